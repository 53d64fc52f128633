//! A piece with a hole that nothing can fill, on a board with no hole to lay it round.

use super::area::the_board;
use crate::answer::{Proof, Refutation};
use crate::puzzle::{Orientation, Puzzle};

/// The most cells of a board and of a piece that are looked at.
const MAX_BOARD: u128 = 1 << 14;
const MAX_PIECE: usize = 64;
/// On any grid, it takes this many cells to shut one in.
const SMALLEST_RING: usize = 6;

pub(super) fn refute(puzzle: &Puzzle) -> Option<Refutation> {
    let (grid, pieces, orientations) =
        (puzzle.grid(), puzzle.pieces(), &puzzle.tileset().orientations);
    let smallest = pieces.iter().map(|piece| piece.size()).min()?;
    let is_stuck = |orientation: &Orientation| {
        let holes = orientation.shape.holes_under(grid, smallest);
        let is_required = |cell| puzzle.is_open(cell) && !puzzle.optional().contains(cell);
        let mut anchors =
            puzzle.cells().filter(|&cell| grid.kind(cell) == orientation.shape.kind());
        !holes.is_empty()
            && anchors.all(|anchor| {
                holes.iter().any(|&step| is_required(anchor + step))
                    || !orientation.shape.at(anchor).all(|cell| puzzle.is_open(cell))
            })
    };
    let is_hopeless = |&piece: &usize| {
        puzzle.stock()[piece].min > 0
            && (SMALLEST_RING..=MAX_PIECE).contains(&pieces[piece].size())
            && orientations.iter().filter(|orientation| orientation.piece == piece).all(is_stuck)
    };
    let piece =
        (0..pieces.len()).filter(|_| puzzle.board().area() <= MAX_BOARD).find(is_hopeless)?;
    // A piece in several parts could reach into the hole.
    orientations.iter().all(|orientation| orientation.shape.is_connected(grid)).then(|| {
        let (name, board) = (&pieces[piece].name, the_board(puzzle));
        let reason = format!(
            "{name} has to be used. It has a hole that no piece can fill, and {board} has no hole \
             to lay it round."
        );
        Refutation { reason, proof: Proof::Misfit(name.clone()) }
    })
}
