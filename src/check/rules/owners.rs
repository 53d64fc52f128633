//! Which tile covers each cell.

use rustc_hash::FxHashMap;

use super::Laid;
use crate::geometry::{Bounds, Cell};
use crate::puzzle::Puzzle;

/// An array is used if the tiles cover at least one in so many of the cells that they span.
const SPARSEST_ARRAY: u128 = 16;
const NO_TILE: u32 = u32::MAX;

pub(super) struct Owners<'a> {
    puzzle: &'a Puzzle,
    /// The cells of `array`. It is empty if the tiles are `scattered`.
    frame: Bounds,
    array: Vec<u32>,
    scattered: FxHashMap<Cell, u32>,
}

impl<'a> Owners<'a> {
    pub(super) fn new(laid: &Laid<'a>) -> Owners<'a> {
        let (puzzle, frame) = (laid.puzzle, Bounds::around(laid.cells().map(|(cell, _)| cell)));
        let covered: usize =
            laid.tiles.iter().map(|&tile| laid.tileset.orientation(tile).shape.len()).sum();
        if frame.volume() > SPARSEST_ARRAY * covered as u128 {
            let scattered = laid.cells().collect();
            return Owners { puzzle, frame: Bounds::EMPTY, array: Vec::new(), scattered };
        }
        let mut array = vec![NO_TILE; frame.volume() as usize];
        for (index, number) in laid.cells().filter_map(|(c, n)| Some((frame.index(c)?, n))) {
            array[index] = number;
        }
        Owners { puzzle, frame, array, scattered: FxHashMap::default() }
    }

    /// The tile on a cell, which may lie past a seam.
    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Option<u32> {
        let look_up = |cell| match self.frame.index(cell) {
            Some(index) => Some(self.array[index]).filter(|&tile| tile != NO_TILE),
            None => self.scattered.get(&cell).copied(),
        };
        look_up(cell).or_else(|| look_up(self.puzzle.fold(cell)))
    }
}
