//! A beam search, for big sets with a few of each piece, and for jigsaws. It cannot say "no".
//!
//! It covers the first free cell in every way, and goes on from only the best positions: those with
//! a smooth edge, which have used up the awkward pieces. Each run that fails is followed by a wider one.

mod layout;
mod pockets;
mod run;
#[cfg(test)]
mod tests;

use self::layout::{Layout, Stencil};
use self::run::{Run, Survey};
use super::{Arena, Attempt, Effort, Entrant, Strategy, Task};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Stop};

/// With fewer kinds of limited piece, the complete searches are as quick.
const BIG_SET: usize = 16;
/// Up to twice that many, they still have so many steps in which to end first.
const HEAD_START: u64 = 20_000;
const LARGEST_SHARE: f64 = 32.0;
/// For other puzzles it waits so many steps, and has this share of a turn.
const LATE_START: (u64, f64) = (100_000, 0.3);
/// So many narrow runs come first, to learn how often each piece fits.
const PRACTICE: (u32, usize) = (2, 8);
/// The widths of the first run after those, and of the last.
const WIDTHS: (usize, usize) = (32, 1 << 16);
/// In sixteenths of a cell's side: what a piece is worth for fitting half as often, and for each
/// side of its outline; and the most that it gains by being left over.
const WORTH_OF_RARITY: f64 = 32.0;
const WORTH_OF_OUTLINE: i32 = 4;
const WORTH_OF_LEFTOVERS: f64 = 16.0;

pub(crate) struct Beam;

impl Strategy for Beam {
    fn name(&self) -> &'static str {
        "beam"
    }

    fn understands(&self) -> Features {
        Features::GRIDS | Features::COUNTS | Features::PLACED_PIECES
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        let limited = puzzle.stock().iter().filter(|count| count.max.is_some_and(|max| max > 0));
        // The bigger the set, the less hope the complete searches have.
        let size = limited.count() as f64 / BIG_SET as f64;
        let early = (if size < 2.0 { HEAD_START } else { 0 }, LARGEST_SHARE.min(2.0 * size * size));
        let (delay, share) = if size >= 1.0 { early } else { LATE_START };
        let start = move || Finder::new(puzzle, look.seed.unwrap_or_default(), control);
        Some(Entrant { delay, share, ..Entrant::new(start) })
    }
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    layout: Layout,
    random: Random,
    /// For each piece, what laying it adds to a position's score.
    worth: Vec<i32>,
    survey: Survey,
    run: Option<Run>,
    runs: u32,
    width: usize,
}

impl<'a> Finder<'a> {
    fn new(puzzle: &'a Puzzle, seed: u64, control: &Control) -> Result<Option<Finder<'a>>, Stop> {
        let (mut random, pieces) = (Random::new(seed), puzzle.pieces().len());
        Ok(Layout::new(puzzle, &mut random, control)?.map(|layout| Finder {
            puzzle,
            layout,
            random,
            worth: vec![0; pieces],
            survey: Survey {
                is_practice: true,
                ease: vec![0.0; pieces],
                left_over: vec![0.0; pieces],
            },
            run: None,
            runs: 0,
            width: PRACTICE.1,
        }))
    }

    fn learn_from_failure(&mut self) {
        self.runs += 1;
        if self.runs == PRACTICE.0 {
            // The bits of a float are its logarithm, nearly, and alike on every machine.
            let log2 = |ease: f64| ease.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0;
            let rarest =
                self.survey.ease.iter().copied().filter(|&ease| ease > 0.0).fold(1.0, f64::min);
            for &Stencil { piece, ref outline, .. } in &self.layout.stencils {
                let rarity = -log2(self.survey.ease[piece].max(rarest));
                self.worth[piece] =
                    (WORTH_OF_RARITY * rarity) as i32 + WORTH_OF_OUTLINE * outline.len() as i32;
            }
            (self.width, self.survey.is_practice) = (WIDTHS.0, false);
        } else if self.runs > PRACTICE.0 {
            for (worth, share) in self.worth.iter_mut().zip(&self.survey.left_over) {
                *worth += (WORTH_OF_LEFTOVERS * share) as i32;
            }
            self.width += self.width / 2;
        }
    }
}

impl Effort for Finder<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        let mut spent = 0;
        while spent < steps {
            if self.width > WIDTHS.1 {
                return Ok(Some(Attempt::GaveUp));
            }
            let mut run = match self.run.take() {
                Some(run) => run,
                None => Run::new(&self.layout, self.width, &mut self.random, control)?,
            };
            spent += run.advance(&self.layout, &self.worth, &mut self.survey, control)?;
            if let Some(tiles) = run.tiles(&self.layout) {
                return Ok(Some(Attempt::Tiled(self.puzzle.tiling(tiles))));
            } else if run.has_failed() {
                self.learn_from_failure();
            } else {
                self.run = Some(run);
            }
        }
        Ok(None)
    }
}
