//! `max_joint` and `fault_free`: the cell sides along each straight line of the grid.

use std::iter::successors;

use rustc_hash::FxHashSet;

use super::{Laid, Owners};
use crate::answer::Fault;
use crate::geometry::{Cell, Grid};
use crate::runtime::words::plural;

/// A fault line is marked among no more than so many cells of the board.
const SEARCHED_CELLS: usize = 1 << 22;

/// Parallel lines, or planes of cubes. A side on one is named by the cell before it, which on
/// triangles is the one that points up.
#[derive(Clone, Copy)]
pub(in crate::check) struct Family {
    /// From that cell to the one across the side.
    pub(in crate::check) across: Cell,
    /// From that cell to the next along the line.
    pub(in crate::check) along: Cell,
    /// The factors by which its coordinates add up to the line's number.
    height: [i64; 3],
}

pub(in crate::check) fn families(grid: Grid) -> Vec<Family> {
    let family =
        |across, along, height| Family { across: Cell(across), along: Cell(along), height };
    let [x, y, z] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    match grid {
        Grid::Triangle => vec![
            family(z, [1, -1, 0], [1, 1, 0]),
            family([0, -1, 1], x, y),
            family([-1, 0, 1], y, x),
        ],
        _ => [family(x, y, x), family(y, x, y), family(z, x, z)][..grid.dimensions()].to_vec(),
    }
}

impl Family {
    pub(in crate::check) fn line(self, cell: Cell) -> i64 {
        (0..3).map(|axis| self.height[axis] * cell[axis]).sum()
    }
}

pub(super) fn check_joints(laid: &Laid<'_>, owners: &Owners<'_>, most: u32) -> Result<(), Fault> {
    let (puzzle, grid) = (laid.puzzle, laid.tileset.grid);
    for Family { across, along, .. } in families(grid) {
        let is_joint = |&cell: &Cell| {
            owners.at(cell).zip(owners.at(cell + across)).is_some_and(|(one, other)| one != other)
        };
        // The run from `first` by `step`, up to its end or once round a ring.
        let run = |first: Cell, step: Cell| {
            let next = move |&cell: &Cell| Some(puzzle.fold(cell + step)).filter(|&c| c != first);
            successors(Some(first), next).take_while(is_joint)
        };
        for (cell, _) in laid.cells().filter(|(c, _)| grid.kind(*c) == 0 && is_joint(c)) {
            // A ring has no first side, so a run is also measured from each seam.
            let before = cell - along;
            let is_start = !is_joint(&before) || puzzle.fold(before) != before;
            if !is_start || run(cell, along).count() <= most as usize {
                continue;
            }
            let first = run(cell, Cell::ORIGIN - along).last().unwrap_or(cell);
            let sides = || run(first, along).map(|cell| [cell, puzzle.fold(cell + across)]);
            let [one, other] = [first, puzzle.fold(first + across)].map(|cell| laid.show(cell));
            let length = plural(sides().count(), "cell side");
            return Err(Fault::new(
                format!(
                    "a joint runs straight for {length}, from between cells {one} and {other}, \
                     and the most is {most}"
                ),
                sides().flatten(),
            ));
        }
    }
    Ok(())
}

pub(super) fn check_crossed(laid: &Laid<'_>, owners: &Owners<'_>) -> Result<(), Fault> {
    let (puzzle, grid) = (laid.puzzle, laid.tileset.grid);
    let crossed = |family: Family| -> FxHashSet<i64> {
        let joins = |&(cell, tile): &(Cell, u32)| {
            grid.kind(cell) == 0 && owners.at(cell + family.across) == Some(tile)
        };
        laid.cells().filter(joins).map(|(cell, _)| family.line(cell)).collect()
    };
    let families: Vec<_> = families(grid).into_iter().map(|f| (f, crossed(f))).collect();
    let side = |cell: Cell, family: Family| {
        let other = puzzle.fold(cell + family.across);
        (grid.kind(cell) == 0 && puzzle.board().contains(other)).then_some([cell, other])
    };
    // On a huge board with few tiles, a line that none crosses comes soon.
    for cell in puzzle.cells() {
        for (family, crossed) in &families {
            let line = family.line(cell);
            let Some(pair) = side(cell, *family).filter(|_| !crossed.contains(&line)) else {
                continue;
            };
            let [one, other] = pair.map(|cell| laid.show(cell));
            let what = if grid.has_layers() { "plane" } else { "line" };
            let beside = puzzle.cells().take(SEARCHED_CELLS).filter(|&c| family.line(c) == line);
            return Err(Fault::new(
                format!("no tile crosses the {what} that runs between cells {one} and {other}"),
                beside.filter_map(|cell| side(cell, *family)).flatten(),
            ));
        }
    }
    Ok(())
}
