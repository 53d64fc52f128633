//! Cuts the cells that share one letter into tiles.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::geometry::{Cell, Grid, Shape};

/// The most tiles that are tried in one patch, beyond a few for each cell.
const SPARE_STEPS: usize = 1_000_000;

/// The connected parts, in the order of their first cells.
pub(in crate::formats::read) fn parts(grid: Grid, cells: &[Cell]) -> Vec<Vec<Cell>> {
    parts_across(grid, cells, |cell| cell)
}

/// The connected parts, where `fold` takes a cell past a seam back onto the board.
pub(super) fn parts_across(
    grid: Grid,
    cells: &[Cell],
    fold: impl Fn(Cell) -> Cell,
) -> Vec<Vec<Cell>> {
    let mut left: FxHashSet<Cell> = cells.iter().copied().collect();
    let mut parts = Vec::new();
    for &first in cells {
        let mut part: Vec<Cell> = left.take(&first).into_iter().collect();
        let mut next = 0;
        while let Some(&cell) = part.get(next) {
            part.extend(
                grid.neighbours(cell).map(&fold).filter(|neighbour| left.remove(neighbour)),
            );
            next += 1;
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

/// Cuts touching copies of a piece apart, by trying each shape on the first cell that is left.
pub(super) fn into_shapes(grid: Grid, cells: &[Cell], shapes: &[&Shape]) -> Option<Vec<Vec<Cell>>> {
    let mut left: BTreeSet<Cell> = cells.iter().copied().collect();
    let mut laid: Vec<(Cell, usize)> = Vec::new();
    let mut untried = 0;
    for _ in 0..SPARE_STEPS + 4 * cells.len() {
        let Some(&anchor) = left.first() else {
            return Some(
                laid.iter().map(|&(anchor, shape)| shapes[shape].at(anchor).collect()).collect(),
            );
        };
        let fits = |shape: &Shape| {
            shape.kind() == grid.kind(anchor) && shape.at(anchor).all(|cell| left.contains(&cell))
        };
        if let Some(shape) = (untried..shapes.len()).find(|&shape| fits(shapes[shape])) {
            shapes[shape].at(anchor).for_each(|cell| _ = left.remove(&cell));
            laid.push((anchor, shape));
            untried = 0;
        } else {
            let (anchor, shape) = laid.pop()?;
            left.extend(shapes[shape].at(anchor));
            untried = shape + 1;
        }
    }
    None
}
