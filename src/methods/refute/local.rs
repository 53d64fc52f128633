//! Refutes a big board from one small part of it.

use super::pockets::{SMALL_FRAME, landmarks};
use super::prover::Prover;
use super::trap;
use crate::answer::Refutation;
use crate::geometry::{Bounds, Cell};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

const WEIGHING_STEPS: u64 = 500_000;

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
    Ok(trap::refute(puzzle, cells_near(puzzle, centre)))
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
    puzzle.board().cells_in(puzzle.widened(Bounds::between(centre, centre), 4))
}
