//! Published results about boards that no colouring refutes.

use crate::answer::{Proof, Refutation};
use crate::geometry::{Bounds, Cell, Grid, Moves, Shape};
use crate::puzzle::Puzzle;

pub(super) fn refute(puzzle: &Puzzle) -> Option<Refutation> {
    // Counts and placed pieces only take tilings away, but a seam or an optional cell adds some.
    if !puzzle.optional().is_empty() || puzzle.rules().wraps() {
        return None;
    }
    let (name, reason) = match puzzle.grid() {
        Grid::Square => ("Walkup, 1965", walkup(puzzle)?),
        Grid::Hex => ("Conway and Lagarias, 1990", conway_lagarias(puzzle)?),
        _ => return None,
    };
    Some(Refutation {
        reason: format!("{reason} ({name})."),
        proof: Proof::Theorem(name.to_owned()),
    })
}

/// Whether every piece has this shape.
fn all_are(puzzle: &Puzzle, cells: &[[i64; 2]]) -> bool {
    let grid = puzzle.grid();
    let ways =
        Shape::new(grid, cells.iter().map(|&cell| cell.into())).orientations(grid, Moves::Free);
    puzzle.pieces().iter().all(|piece| ways.contains(&piece.shape))
}

fn walkup(puzzle: &Puzzle) -> Option<String> {
    puzzle.board().holes_in_block(0)?;
    let [rows, columns, _] = puzzle.board().frame().sides();
    (!(rows % 4 == 0 && columns % 4 == 0) && all_are(puzzle, &[[0, 0], [0, 1], [0, 2], [1, 1]])).then(|| {
        format!("This board is {rows} × {columns}, and T-tetrominoes tile a rectangle only if both its sides are multiples of 4")
    })
}

fn conway_lagarias(puzzle: &Puzzle) -> Option<String> {
    let side = triangle_side(puzzle)?;
    if all_are(puzzle, &[[0, 0], [1, 0], [2, 0]]) {
        return Some("Three hexagons in a line tile no triangle of hexagons".to_owned());
    }
    (![0, 2, 9, 11].contains(&(side % 12)) && all_are(puzzle, &[[0, 0], [1, 0], [0, 1]])).then(|| {
        format!("This triangle has side {side}, and triangles of three hexagons tile one only if its side is 0, 2, 9 or 11 more than a multiple of 12")
    })
}

/// The side of the board, if it is a whole triangle of hexagons.
fn triangle_side(puzzle: &Puzzle) -> Option<u64> {
    let board = puzzle.board();
    let (Bounds { min, max }, [side, other, _]) = (board.frame(), board.frame().sides());
    if side != other || board.area() != u128::from(side) * u128::from(side + 1) / 2 {
        return None;
    }
    let is_near = |corner: Cell, cell: Cell| {
        (cell[0] - corner[0]).unsigned_abs() + (cell[1] - corner[1]).unsigned_abs() < side
    };
    [min, max].iter().any(|&corner| board.cells().all(|cell| is_near(corner, cell))).then_some(side)
}
