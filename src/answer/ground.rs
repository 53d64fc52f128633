//! What a board has besides its cells, which an answer keeps for its pictures.

use std::collections::BTreeMap;

use crate::geometry::{Bounds, Cell};
use crate::puzzle::{Colours, Puzzle, Tint};

#[derive(Clone, Debug, Default)]
pub(crate) struct Ground {
    /// Whether the last row neighbours the first, and the last column.
    pub(crate) wrap: [bool; 2],
    pub(crate) colours: Colours,
    /// By name, for the pieces that have one.
    pub(crate) tints: BTreeMap<String, Tint>,
}

impl Ground {
    pub(super) fn of(puzzle: &Puzzle) -> Ground {
        let tints =
            puzzle.pieces().iter().filter_map(|p| p.tint.map(|tint| (p.name.clone(), tint)));
        Ground {
            wrap: puzzle.rules().wrap,
            colours: puzzle.rules().colours.clone(),
            tints: tints.collect(),
        }
    }

    /// Makes a tile that crosses a seam whole, by moving its first part past the frame's far edge.
    pub(crate) fn unroll(&self, frame: Bounds, cells: &mut [Cell]) {
        for axis in (0..2).filter(|&axis| self.wrap[axis]) {
            let side = frame.sides()[axis] as i64;
            cells.sort_unstable_by_key(|cell| cell[axis]);
            let gap = |next: usize| match next.checked_sub(1) {
                Some(before) => cells[next][axis] - cells[before][axis],
                None => cells[0][axis] + side - cells[cells.len() - 1][axis],
            };
            let start = (0..cells.len()).rev().max_by_key(|&next| gap(next)).unwrap_or(0);
            cells[..start].iter_mut().for_each(|cell| cell[axis] += side);
        }
    }
}
