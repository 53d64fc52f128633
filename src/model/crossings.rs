//! Which grid lines no tile crosses, kept up to date as tiles come and go.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::geometry::{Cell, Grid, Region};
use crate::puzzle::{Placement, Tileset};

/// A line's direction, and its place among those of that direction.
type Line = (usize, i64);

pub(crate) struct Crossings {
    cells: Arc<Region>,
    /// For each line with two of the cells across it, how many such pairs lie in one tile.
    pairs: FxHashMap<Line, i64>,
    faults: usize,
}

impl Crossings {
    /// With no tile yet. Only the lines between these `cells` matter.
    pub(crate) fn new(cells: Arc<Region>) -> Crossings {
        let grid = cells.grid();
        let mut pairs = FxHashMap::default();
        for cell in cells.cells() {
            let neighbours = grid.neighbours(cell).filter(|&other| cells.contains(other));
            pairs.extend(neighbours.map(|other| (line_between(grid, cell, other), 0)));
        }
        Crossings { faults: pairs.len(), pairs, cells }
    }

    /// How many lines no tile crosses.
    pub(crate) fn faults(&self) -> usize {
        self.faults
    }

    pub(crate) fn exchange(
        &mut self,
        tileset: &Tileset,
        leaving: &[Placement],
        coming: &[Placement],
    ) {
        let signed = coming.iter().map(|&tile| (tile, 1)).chain(leaving.iter().map(|&t| (t, -1)));
        for (tile, sign) in signed {
            let steps = tileset.orientation(tile).shape.steps();
            for cell in tileset.cells(tile).filter(|&cell| self.cells.contains(cell)) {
                for other in tileset.grid.neighbours(cell).filter(|&other| other > cell) {
                    if self.cells.contains(other)
                        && steps.binary_search(&(other - tile.anchor)).is_ok()
                    {
                        let pairs =
                            self.pairs.entry(line_between(tileset.grid, cell, other)).or_default();
                        self.faults =
                            self.faults + usize::from(*pairs == -sign) - usize::from(*pairs == 0);
                        *pairs += sign;
                    }
                }
            }
        }
    }
}

fn line_between(grid: Grid, one: Cell, other: Cell) -> Line {
    match (0..grid.dimensions()).find(|&axis| one[axis] != other[axis]) {
        Some(axis) => (axis, one[axis].max(other[axis])),
        // The two triangles of a rhombus.
        None => (2, one[0] + one[1]),
    }
}
