//! Numbers every cell of every form, so that one small number on a cell tells the whole tile.

use std::ops::Range;

use super::{Mark, Spot};
use crate::puzzle::Kit;

/// A form on a [`Floor`](super::Floor).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laid {
    pub(crate) anchor: Spot,
    pub(crate) form: u32,
}

/// One cell of one form.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Code {
    /// From the anchor to this cell.
    pub(crate) step: Spot,
    pub(crate) form: u32,
    /// The [`Grid::kind`](crate::geometry::Grid::kind) of this cell.
    pub(crate) kind: u8,
}

/// The codes of a kit. Those of a form are consecutive, with its anchor's first.
#[derive(Debug)]
pub(crate) struct Codes {
    codes: Vec<Code>,
    /// For each form, its piece and its codes.
    forms: Vec<(usize, Range<usize>)>,
}

impl Codes {
    /// `None` if there are more than a [`Mark`] can hold.
    pub(super) fn of(kit: &Kit) -> Option<Codes> {
        let (mut codes, mut forms) = (Vec::new(), Vec::new());
        for (form, number) in kit.forms.iter().zip(0..) {
            let first = codes.len();
            codes.extend(form.shape.steps().iter().zip(form.shape.cells()).map(|(&step, cell)| {
                Code { step: kit.grid.packed(step), form: number, kind: kit.grid.kind(cell) as u8 }
            }));
            forms.push((form.piece, first..codes.len()));
            if codes.len() > Mark::MAX_CODES {
                return None;
            }
        }
        Some(Codes { codes, forms })
    }

    pub(crate) fn all(&self) -> &[Code] {
        &self.codes
    }

    #[inline]
    pub(crate) fn piece(&self, form: u32) -> usize {
        self.forms[form as usize].0
    }

    /// For each of so many `pieces`, the tiles that have their anchors among these marks.
    pub(super) fn tally(&self, marks: &[Mark], pieces: usize) -> Vec<u64> {
        let mut seen = vec![0; self.codes.len() + 1];
        marks.iter().for_each(|mark| seen[mark.code().map_or(0, |code| code + 1)] += 1);
        let mut tally = vec![0; pieces];
        self.forms.iter().for_each(|(piece, codes)| tally[*piece] += seen[codes.start + 1]);
        tally
    }

    /// The tile that has this code on this spot.
    #[inline]
    pub(crate) fn tile(&self, spot: Spot, code: usize) -> Laid {
        let Code { step, form, .. } = self.codes[code];
        Laid { anchor: spot - step, form }
    }

    /// Each spot of a tile, with the code that it has there.
    #[inline]
    pub(crate) fn spots(&self, tile: Laid) -> impl DoubleEndedIterator<Item = (Spot, usize)> {
        let range = self.forms[tile.form as usize].1.clone();
        self.codes[range.clone()].iter().map(move |code| tile.anchor + code.step).zip(range)
    }
}
