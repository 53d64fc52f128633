//! The verdict on an output, with all that helps its author: the diagnosis and a picture.

use std::io::Read;

use super::{Case, Diagnosis, Flaw, Sample, diagnose, prompts};
use crate::answer::{Answer, Fault, Outcome, Tiling};
use crate::draw::{Format, Scene};
use crate::geometry::Cell;
use crate::language::{Language, Text, text};
use crate::runtime::{Error, Result};

/// The most pieces of a case that is diagnosed and drawn: k = 10, or N = 632.
const MOST_PIECES: i64 = 400_000;
/// Prompts are found in the whole output at once. This is twice a grid at k = 12.
const MOST_PROMPTED_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) case: Case,
    /// The first fault. The output is right just when there is none.
    pub(crate) flaw: Option<Flaw>,
    pub(crate) diagnosis: Diagnosis,
    /// The output, if it was small enough to keep.
    pub(crate) output: Option<Vec<u8>>,
}

impl Case {
    /// Checks an output of any size. One of at most `keep` bytes is also diagnosed.
    pub(crate) fn review(&self, output: &mut dyn Read, keep: u64) -> Result<Review> {
        if !self.problem.convention.ignores_prompts {
            return self.review_as_it_is(output, keep);
        }
        let mut whole = Vec::new();
        if output.take(MOST_PROMPTED_BYTES + 1).read_to_end(&mut whole)? as u64
            > MOST_PROMPTED_BYTES
        {
            let limit = MOST_PROMPTED_BYTES >> 20;
            return Err(Error::limit(format!(
                "prompts are left out of outputs of up to {limit} MiB"
            )));
        }
        self.review_as_it_is(&mut &self.sample(whole).output[..], keep)
    }

    /// What is judged of an output.
    pub(crate) fn sample(&self, output: Vec<u8>) -> Sample {
        let is_prompted = self.problem.convention.ignores_prompts;
        let bare = is_prompted.then(|| prompts::left_out(self, &output).into_owned());
        Sample { case: *self, output: bare.unwrap_or(output) }
    }

    fn review_as_it_is(&self, output: &mut dyn Read, keep: u64) -> Result<Review> {
        let keep = if self.piece_count() <= MOST_PIECES { keep + 1 } else { 0 };
        let mut start = Vec::new();
        let is_whole = (output.take(keep).read_to_end(&mut start)? as u64) < keep;
        let flaw = match is_whole {
            true => self.check(&mut &start[..], |_| ())?,
            false => self.check(&mut start.chain(output), |_| ())?,
        };
        let sample = is_whole.then_some(Sample { case: *self, output: start });
        let diagnosis = flaw.as_ref().map(|_| diagnose(sample.as_slice())).unwrap_or_default();
        Ok(Review { case: *self, flaw, diagnosis, output: sample.map(|sample| sample.output) })
    }

    /// A cell in the problem's own numbers; on the hexagon, its x and y.
    pub(crate) fn row_and_column(&self, cell: Cell) -> [i64; 2] {
        let notation = self.problem.convention.notation;
        [0, 1].map(|axis| notation.number(self.side(), axis, cell[axis]))
    }

    /// The pieces of an output that come before its first fault.
    pub(super) fn pieces_in(&self, mut output: &[u8]) -> Result<Tiling> {
        let (puzzle, mut tiles) = (self.puzzle()?, Vec::new());
        self.check(&mut output, |cells| tiles.extend(puzzle.tileset().placement(0, &cells)))?;
        Ok(puzzle.tiling(tiles))
    }
}

impl Review {
    /// What a person's own output may weigh and still be diagnosed.
    pub(crate) const USUAL_BYTES: u64 = 16 << 20;

    /// The first fault, or that there is none, in one line.
    pub(crate) fn summary(&self) -> Text {
        let pieces = Text::counted("pieces", self.case.piece_count());
        self.flaw.as_ref().map_or_else(|| text!("verdict-right", pieces), Flaw::text)
    }

    /// A picture of the pieces before the first fault, with the fault marked; on a big board, just
    /// its surroundings. There is none of an output that was too big to keep.
    pub(crate) fn scene(&self, format: Format, language: Language) -> Result<Option<Scene>> {
        let Some(output) = &self.output else { return Ok(None) };
        let puzzle = self.case.puzzle()?;
        let answer = Answer::new(&puzzle, Outcome::Tiled(self.case.pieces_in(output)?));
        let fault = &Fault::new("", self.flaw.iter().flat_map(|flaw| flaw.cells.clone()));
        let (most_cells, reach) = if format == Format::Text { (256, 5) } else { (40_000, 20) };
        let mut scene = Scene::of_fault(&puzzle, &answer, fault, most_cells, reach)?;
        // The rulers must agree with the verdict, which uses the problem's own numbers.
        let notation = self.case.problem.convention.notation;
        scene.renumber(Cell::flat(notation.origin - 1, notation.origin - 1));
        scene.rulers &= !notation.rows_up;
        // Text comes right after the verdict, so it need not repeat it.
        let repeats = format != Format::Text || self.flaw.is_none();
        let caption = if repeats { self.summary() } else { text!("verdict-key") };
        // The built-in font has no Chinese.
        let language =
            if matches!(format, Format::Png | Format::Pdf) { Language::ENGLISH } else { language };
        Ok(Some(scene.captioned(caption.said(language))))
    }
}
