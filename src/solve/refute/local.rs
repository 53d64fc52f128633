//! Refutes a big board from one small part of it.

use super::pockets::{SMALL_FRAME, landmarks, reach_of, widened};
use super::prover::Prover;
use super::trap;
use crate::answer::{Proof, Refutation};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::{Control, Stop};
use crate::solve::portfolio::{self, Request};
use crate::solve::{Attempt, Method};

const WEIGHING_STEPS: u64 = 500_000;
const SEARCH_STEPS: u64 = 200_000;
const MAX_SEARCHED_CELLS: u128 = 4096;

/// Why the cells near `centre` cannot be covered, if a little work shows it. The cost does not
/// depend on the size of the board.
pub(crate) fn around(
    puzzle: &Puzzle,
    centre: Cell,
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    let place = puzzle.grid().show(centre);
    if let Some(mut refutation) = Prover::around(puzzle, centre).run(WEIGHING_STEPS, control)? {
        refutation.reason.insert_str(0, &format!("Look at the cells near {place}. "));
        return Ok(Some(refutation));
    }
    if let Some(refutation) = trap::refute(puzzle, cells_near(puzzle, centre)) {
        return Ok(Some(refutation));
    }
    for radius in if puzzle.grid() == Grid::Cube { [1, 2] } else { [3, 6] } {
        let inner = widened(puzzle, Bounds::between(centre, centre), radius);
        let Some(part) = part(puzzle, inner) else { break };
        let request = Request {
            method: Some(Method::Search),
            steps: Some(SEARCH_STEPS),
            ..Request::default()
        };
        if let Attempt::Impossible(_) = portfolio::decide(&part, request, &control.part())? {
            let [from, to] = [inner.min, inner.max].map(|corner| puzzle.grid().show(corner));
            let reason = format!(
                "A complete search tried every way to cover the cells from {from} to {to}, and \
                 none fits. No shorter proof was found."
            );
            return Ok(Some(Refutation { reason, proof: Proof::Exhausted }));
        }
    }
    Ok(None)
}

/// A trap among the board's first cells or, on a big block or hexagon, by a corner or a hole.
pub(super) fn trap_anywhere(puzzle: &Puzzle) -> Option<Refutation> {
    let board = puzzle.board();
    if board.formula_holes().is_none() || board.frame().volume() <= SMALL_FRAME {
        return trap::refute(puzzle, board.cells());
    }
    trap::refute(puzzle, landmarks(puzzle).into_iter().flat_map(|cell| cells_near(puzzle, cell)))
}

fn cells_near(puzzle: &Puzzle, centre: Cell) -> impl Iterator<Item = Cell> {
    puzzle.board().cells_in(widened(puzzle, Bounds::between(centre, centre), 4))
}

/// The puzzle of covering just the cells in `inner`. Any tiling of the whole gives one of it.
fn part(puzzle: &Puzzle, inner: Bounds) -> Option<Puzzle> {
    let frame =
        Some(reach_of(puzzle, inner)).filter(|frame| frame.volume() <= MAX_SEARCHED_CELLS)?;
    let board = Region::from_fn(puzzle.grid(), frame, |cell| puzzle.is_open(cell)).ok()?;
    let may_stay_empty =
        |cell| board.contains(cell) && (!inner.contains(cell) || puzzle.optional().contains(cell));
    let optional = Region::from_fn(puzzle.grid(), frame, may_stay_empty).ok()?;
    let at_most = |(piece, left): (&Piece, &Count)| Piece {
        count: Count { min: 0, ..*left },
        ..piece.clone()
    };
    let pieces = puzzle.pieces().iter().zip(puzzle.stock()).map(at_most).collect();
    let mut part = Puzzle::new(board, pieces).ok()?;
    part.set_optional(optional);
    Some(part)
}
