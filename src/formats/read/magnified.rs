//! A piece's shape as a board, several times as wide: `X5*3`.

use super::numbers::{compact, is_number};
use super::text::plain;
use crate::geometry::{Bitmap, Bounds, Cell, Grid, MAX_STORED_CELLS, Region};
use crate::puzzle::catalogue::{self, Entry};
use crate::runtime::{Error, Result};

fn cells_of(grid: Grid, name: &str) -> Option<Vec<Cell>> {
    if let Entry::Piece(piece) = catalogue::find(grid, name)? { Some(piece.cells) } else { None }
}

/// The name of a built-in piece and a [`compact`] number, if that is what the text holds.
pub(super) fn parts(typed: &str) -> Option<(String, String)> {
    let text = plain(typed);
    let (name, factor) = text.split_once(['*', '×'])?;
    let (name, factor) = (name.trim(), compact(factor));
    let is_piece = || Grid::ALL.into_iter().any(|grid| cells_of(grid, name).is_some());
    (is_number(&factor) && is_piece()).then(|| (name.to_owned(), factor))
}

/// On the first grid that has the piece, unless one is given.
pub(super) fn board(name: &str, factor: i64, grid: Option<Grid>) -> Result<Region> {
    let grids = Grid::ALL.into_iter().filter(|&other| grid.is_none_or(|grid| grid == other));
    let Some((grid, cells)) = grids.filter_map(|grid| Some((grid, cells_of(grid, name)?))).next()
    else {
        return Err(Error::input(format!(
            "the {} grid has no piece {name}",
            grid.unwrap_or_default()
        )));
    };
    let is_triangle = grid.alternates();
    if !grid.has_straight_cuts() {
        return Err(Error::input(format!(
            "cells of the {grid} grid make no bigger cell of their shape, so {name} cannot be magnified"
        )));
    } else if factor < 1 {
        return Err(Error::input("a piece is magnified at least 1 time, as in X5*3"));
    } else if factor as u128 > MAX_STORED_CELLS {
        return Err(Error::limit(format!("it is past the limit of {MAX_STORED_CELLS} cells")));
    }
    let (small, first) = (Bounds::around(cells.iter().copied()), i64::from(!is_triangle));
    // The first cell of the block that a cell becomes.
    let corner = |cell: Cell| {
        Cell(std::array::from_fn(|axis| match axis < grid.dimensions() {
            true => first + factor * (cell[axis] - small.min[axis]),
            false => 0,
        }))
    };
    let last = factor - 1;
    let depth = if grid.has_layers() { last } else { is_triangle.into() };
    let frame =
        Bounds { min: corner(small.min), max: corner(small.max) + Cell([last, last, depth]) };
    let mut bitmap = Bitmap::new(frame)?;
    for (cell, line) in cells.iter().flat_map(|&cell| (0..factor).map(move |line| (cell, line))) {
        let mut fill = |from: [i64; 2], to: [i64; 2]| {
            let at = |[column, layer]: [i64; 2]| corner(cell) + Cell([line, column, layer]);
            bitmap.fill(at(from), at(to), true);
        };
        match (is_triangle, cell[2]) {
            (true, 0) => fill([0, 0], [last - line, 0]),
            (true, _) => fill([last - line, 1], [last, 1]),
            _ if depth == 0 => fill([0, 0], [last, 0]),
            _ => (0..factor).for_each(|column| fill([column, 0], [column, depth])),
        }
    }
    Ok(Region::from_bitmap(grid, bitmap))
}
