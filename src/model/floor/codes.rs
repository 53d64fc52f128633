//! Numbers every cell of every orientation, so that one small number on a cell tells the whole
//! tile.

use std::ops::Range;

use super::{Mark, Spot};
use crate::puzzle::Tileset;

/// An orientation on a [`Floor`](super::Floor).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Laid {
    pub(crate) anchor: Spot,
    pub(crate) orientation: u32,
}

/// One cell of one orientation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Code {
    /// From the anchor to this cell.
    pub(crate) step: Spot,
    pub(crate) orientation: u32,
    /// The [`Grid::kind`](crate::geometry::Grid::kind) of this cell.
    pub(crate) kind: u8,
}

/// The codes of a tileset. Those of an orientation are consecutive, with its anchor's first.
#[derive(Debug)]
pub(crate) struct Codes {
    codes: Vec<Code>,
    /// For each orientation, its piece and its codes.
    orientations: Vec<(usize, Range<usize>)>,
}

impl Codes {
    /// `None` if there are more than a [`Mark`] can hold.
    pub(super) fn of(tileset: &Tileset) -> Option<Codes> {
        let (mut codes, mut orientations) = (Vec::new(), Vec::new());
        for (orientation, number) in tileset.orientations.iter().zip(0..) {
            let first = codes.len();
            codes.extend(orientation.shape.steps().iter().zip(orientation.shape.cells()).map(
                |(&step, cell)| Code {
                    step: tileset.grid.packed(step),
                    orientation: number,
                    kind: tileset.grid.kind(cell) as u8,
                },
            ));
            orientations.push((orientation.piece, first..codes.len()));
            if codes.len() > Mark::MAX_CODES {
                return None;
            }
        }
        Some(Codes { codes, orientations })
    }

    pub(crate) fn all(&self) -> &[Code] {
        &self.codes
    }

    #[inline]
    pub(crate) fn piece(&self, orientation: u32) -> usize {
        self.orientations[orientation as usize].0
    }

    /// For each of so many `pieces`, the tiles that have their anchors among these marks.
    pub(super) fn tally(&self, marks: &[Mark], pieces: usize) -> Vec<u64> {
        let mut seen = vec![0; self.codes.len() + 1];
        marks.iter().for_each(|mark| seen[mark.code().map_or(0, |code| code + 1)] += 1);
        let mut tally = vec![0; pieces];
        self.orientations.iter().for_each(|(piece, codes)| tally[*piece] += seen[codes.start + 1]);
        tally
    }

    /// The tile that has this code on this spot.
    #[inline]
    pub(crate) fn tile(&self, spot: Spot, code: usize) -> Laid {
        let Code { step, orientation, .. } = self.codes[code];
        Laid { anchor: spot - step, orientation }
    }

    /// Each spot of a tile, with the code that it has there.
    #[inline]
    pub(crate) fn spots(&self, tile: Laid) -> impl DoubleEndedIterator<Item = (Spot, usize)> {
        let range = self.orientations[tile.orientation as usize].1.clone();
        self.codes[range.clone()].iter().map(move |code| tile.anchor + code.step).zip(range)
    }
}
