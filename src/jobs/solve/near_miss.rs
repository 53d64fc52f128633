//! Puzzles that differ from a given one by a common slip.

use std::time::Duration;

use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::planner::{self, Attempt, Request};
use crate::puzzle::{Features, Piece, Puzzle};
use crate::runtime::Control;

/// A near miss is a remark and no part of the answer, so the clock may limit it.
const PATIENCE: Duration = Duration::from_millis(500);
/// Just to copy a board that is stored with more cells would take too long.
const MAX_COPIED_CELLS: u128 = 1 << 22;

/// Whether a tiling with something in it is found at once.
pub(crate) fn is_soon_tiled(puzzle: &Puzzle, control: &Control) -> bool {
    let attempt = planner::decide(puzzle, Request::ANY, &control.part().time_limit(PATIENCE));
    matches!(attempt, Ok(Attempt::Tiled(tiling)) if !tiling.is_empty())
}

/// Whether the board is quick to read again or to copy.
pub(crate) fn is_light(puzzle: &Puzzle) -> bool {
    let is_light = |region: &Region| {
        region.as_bitmap().is_none() || region.frame().volume() <= MAX_COPIED_CELLS
    };
    is_light(puzzle.board()) && is_light(puzzle.optional())
}

/// The puzzle with these moves for every piece, if that takes no way to lie away and adds some.
pub(crate) fn with_moves(puzzle: &Puzzle, moves: Moves) -> Option<Puzzle> {
    let (mut pieces, mut is_new) = (Vec::new(), false);
    for piece in puzzle.pieces() {
        let orientations = piece.shape.orientations(puzzle.grid(), moves);
        if !piece.orientations.iter().all(|way| orientations.contains(way)) {
            return None;
        }
        is_new |= orientations.len() > piece.orientations.len();
        pieces.push(Piece { moves, orientations, ..piece.clone() });
    }
    is_new.then(|| puzzle.with_pieces(pieces).ok())?
}

/// The puzzle with the row and the column of each hole exchanged, if its board is a rectangle.
pub(crate) fn with_holes_exchanged(puzzle: &Puzzle) -> Option<Puzzle> {
    let holes = puzzle.board().formula_holes().filter(|holes| !holes.is_empty())?;
    on_board(puzzle, block_less(puzzle.board().frame(), holes.iter().copied().map(exchanged))?)
}

/// The puzzle with the rows of its board as columns, if the pieces can tell the difference.
pub(crate) fn with_board_exchanged(puzzle: &Puzzle) -> Option<Puzzle> {
    with_moves(puzzle, Moves::Free).filter(|_| puzzle.grid().is_matrix())?;
    let board = puzzle.board();
    let frame = Bounds { min: exchanged(board.frame().min), max: exchanged(board.frame().max) };
    let turned = match board.formula_holes() {
        Some(holes) => block_less(frame, holes.iter().copied().map(exchanged))?,
        None => {
            let cells: Vec<Cell> = board.cells().map(exchanged).collect();
            Region::from_cells(Grid::Square, &cells).ok()?
        }
    };
    on_board(puzzle, turned)
}

fn exchanged(cell: Cell) -> Cell {
    Cell([cell[1], cell[0], cell[2]])
}

fn block_less(frame: Bounds, mut holes: impl Iterator<Item = Cell>) -> Option<Region> {
    let mut block = Region::block(Grid::Square, frame).ok()?;
    holes.all(|hole| block.remove(hole)).then_some(block)
}

/// The same pieces on another board of squares, if nothing else is tied to the old one's cells.
fn on_board(puzzle: &Puzzle, board: Region) -> Option<Puzzle> {
    let is_bare = (Features::SQUARES | Features::COUNTS).contains(puzzle.features());
    is_bare.then(|| puzzle.on_region(board, Region::empty(Grid::Square)))
}
