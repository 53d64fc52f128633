//! Finds the reason that a puzzle has no tiling.
//!
//! [`quick`] counts cells. The [`Prover`] looks for weights: it sorts the cells into classes, by a
//! repeating colouring or one to a cell, and then tries two shades, linear programming and
//! elimination modulo m. Whatever finds a proof, exact integers have confirmed it.

mod area;
mod bare;
mod colouring;
mod explain;
mod local;
mod modular;
mod parts;
mod pockets;
mod prover;
mod shades;
mod simplex;
mod system;
#[cfg(test)]
mod tests;
mod theorems;
mod trap;

pub(crate) use bare::least_bare;
pub(crate) use local::around;
pub(crate) use parts::Parts;
pub(crate) use prover::Prover;

use crate::answer::{Proof, Refutation};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};
use system::{System, Weighting};

/// The steps that [`bounded`] spends on colourings: a few, and one for so many cells, up to a limit.
const FIRST_STEPS: u64 = 1_000;
const CELLS_A_STEP: u128 = 24;
const MOST_STEPS: u128 = 20_000_000;
/// The fewest cells for which [`before_search`] does anything, and its steps for each at first.
const BIG_BOARD: u128 = 1_000;
const STEPS_A_CELL: u64 = 32;
/// The steps spent on a plainer proof once the answer is known to be no.
const IMPROVING_STEPS: u64 = 2_000_000;
/// A proof that marks no more cells than this is as plain as a colouring.
const FEW_MARKS: usize = 24;

/// The reasons that cost next to nothing: the area, a piece that fits nowhere, a cell that nothing
/// covers, and a pocket. A big block or hexagon is looked at only around its holes and corners.
pub(crate) fn quick(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    match area::refute(puzzle) {
        Some(refutation) => Ok(Some(refutation)),
        None => pockets::refute(puzzle, control),
    }
}

/// [`quick`], the plainest colourings and the theorems, for a small share of any method's cost.
pub(crate) fn bounded(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    if let Some(refutation) = quick(puzzle, control)? {
        return Ok(Some(refutation));
    }
    let shaded = Prover::of_shades(puzzle).run(FIRST_STEPS + walking_steps(puzzle), control)?;
    Ok(shaded.or_else(|| theorems::refute(puzzle)))
}

/// Every kind of weights, briefly, on a board so big that a search costs far more.
pub(crate) fn before_search(
    puzzle: &Puzzle,
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    if puzzle.open_area() < BIG_BOARD {
        return Ok(None);
    }
    let cells = puzzle.open_area().min(MOST_STEPS) as u64;
    Prover::new(puzzle).run(cells + IMPROVING_STEPS.min(STEPS_A_CELL * cells), control)
}

/// Enough steps to walk the board a few times, if it has to be walked.
fn walking_steps(puzzle: &Puzzle) -> u64 {
    let most =
        if puzzle.board().formula_holes().is_some() { FIRST_STEPS.into() } else { MOST_STEPS };
    (puzzle.open_area() / CELLS_A_STEP).min(most) as u64
}

/// The plainest reason that a bounded effort finds for a puzzle that is known to have no tiling:
/// a proof in place of a search or a theorem, and a colouring in place of a long list of cells.
pub(crate) fn improve(puzzle: &Puzzle, known: Refutation, control: &Control) -> Refutation {
    // Running out of time here takes nothing from the answer.
    plainer(puzzle, &known.proof, control).ok().flatten().unwrap_or(known)
}

fn plainer(puzzle: &Puzzle, known: &Proof, control: &Control) -> Result<Option<Refutation>, Stop> {
    let steps = IMPROVING_STEPS + 4 * walking_steps(puzzle);
    match known {
        Proof::Exhausted | Proof::Theorem(_) | Proof::Trap { .. } => {
            let found = match quick(puzzle, control)? {
                None => Prover::new(puzzle).run(steps, control)?,
                found => found,
            };
            let is_unchecked = !matches!(known, Proof::Trap { .. });
            let trap = || is_unchecked.then(|| local::trap_anywhere(puzzle))?;
            let theorem = || (*known == Proof::Exhausted).then(|| theorems::refute(puzzle))?;
            Ok(found.or_else(trap).or_else(theorem))
        }
        Proof::Weights(weights)
            if weights.period().is_none()
                && weights.modulus().is_none()
                && weights.cells().len() > FEW_MARKS =>
        {
            Prover::of_shades(puzzle).run(steps, control)
        }
        _ => Ok(None),
    }
}

/// A way to find weights for the classes of a system, in small steps.
trait Search: Send {
    fn step(&mut self, system: &System) -> Step;
}

enum Step {
    /// It did this many simple operations, and has more to do.
    Worked(u64),
    Done(Option<Weighting>),
}
