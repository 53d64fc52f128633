//! Finds the reason that a puzzle has no tiling.
//!
//! [`quick`] counts cells. The [`Prover`] looks for weights: it sorts the cells into classes, by a
//! repeating colouring or one to a cell, and then tries two colours, linear programming and
//! elimination modulo m. Whatever finds a proof, exact integers have confirmed it.

mod area;
mod bare;
mod colouring;
mod explain;
mod hollow;
mod local;
mod modular;
mod pockets;
mod prover;
mod simplex;
mod system;
#[cfg(test)]
mod tests;
mod theorems;
mod trap;
mod two_colouring;

use self::bare::least_bare;
use self::prover::Prover;
use super::{Arena, CoverStage, Entrant, Offer, Strategy, Task};
use crate::answer::{Proof, Refutation};
use crate::geometry::Cell;
use crate::model::Incumbent;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};
use system::{System, Weighting};

/// The steps that [`bounded`] spends on colourings: a few, and one for so many cells, up to a
/// limit.
const FIRST_STEPS: u64 = 1_000;
const CELLS_A_STEP: u128 = 24;
const MOST_STEPS: u128 = 20_000_000;
/// The fewest cells for which [`before_search`] is offered, and its steps for each at first.
const BIG_BOARD: u128 = 1_000;
const STEPS_A_CELL: u64 = 32;
/// The steps spent on a plainer proof once the answer is known to be no.
const IMPROVING_STEPS: u64 = 2_000_000;
/// A proof that marks no more cells than this is as plain as a colouring.
const FEW_MARKS: usize = 24;

pub(crate) struct Refute;

impl Strategy for Refute {
    fn name(&self) -> &'static str {
        "refute"
    }

    /// The tileset holds the tiles that cross a seam, and every other rule only takes tilings away.
    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn offers(&self, task: Task<'_>) -> Vec<Offer> {
        let short = Offer::new("a short proof", 0.05, |task, control| {
            bounded(task.puzzle, control).map(Into::into)
        });
        let weights = Offer::new("every kind of weights", 20.0, |task, control| {
            before_search(task.puzzle, control).map(Into::into)
        });
        let weights = (task.puzzle.open_area() >= BIG_BOARD).then_some(weights);
        [Offer { is_screen: true, ..short }].into_iter().chain(weights).collect()
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let start = || Ok(Some(Prover::new(arena.task.puzzle)));
        Some(Entrant { share: 0.06, is_seeded: false, ..Entrant::new(start) })
    }

    fn cover(
        &self,
        task: Task<'_>,
        best: &mut Incumbent,
        stage: CoverStage,
        control: &Control,
    ) -> Result<bool, Stop> {
        if let CoverStage::Open = stage {
            best.bound = best.bound.max(least_bare(task.puzzle, control) as u64);
        }
        Ok(false)
    }

    fn refute_near(
        &self,
        puzzle: &Puzzle,
        cell: Cell,
        control: &Control,
    ) -> Result<Option<Refutation>, Stop> {
        local::around(puzzle, cell, control)
    }

    fn explain(
        &self,
        puzzle: &Puzzle,
        known: &Proof,
        control: &Control,
    ) -> Result<Option<Refutation>, Stop> {
        plainer(puzzle, known, control)
    }
}

/// The reasons that cost next to nothing: the area, a piece that fits nowhere, a cell that nothing
/// covers, and a pocket. A big block or hexagon is looked at only around its holes and corners.
fn quick(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    match area::refute(puzzle) {
        Some(refutation) => Ok(Some(refutation)),
        None => Ok(pockets::refute(puzzle, control)?.or_else(|| hollow::refute(puzzle))),
    }
}

/// [`quick`], the plainest colourings and the theorems, for a small share of any method's cost.
fn bounded(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    if let Some(refutation) = quick(puzzle, control)? {
        return Ok(Some(refutation));
    }
    let shaded =
        Prover::of_two_colourings(puzzle).run(FIRST_STEPS + walking_steps(puzzle), control)?;
    Ok(shaded.or_else(|| theorems::refute(puzzle)))
}

/// Every kind of weights, briefly, on a board so big that a search costs far more.
fn before_search(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    let cells = puzzle.open_area().min(MOST_STEPS) as u64;
    Prover::new(puzzle).run(cells + IMPROVING_STEPS.min(STEPS_A_CELL * cells), control)
}

/// Enough steps to walk the board a few times, if it has to be walked.
fn walking_steps(puzzle: &Puzzle) -> u64 {
    let most =
        if puzzle.board().formula_holes().is_some() { FIRST_STEPS.into() } else { MOST_STEPS };
    (puzzle.open_area() / CELLS_A_STEP).min(most) as u64
}

/// A proof in place of a search or a theorem, and a colouring in place of a long list of cells.
fn plainer(puzzle: &Puzzle, known: &Proof, control: &Control) -> Result<Option<Refutation>, Stop> {
    let steps = IMPROVING_STEPS + 4 * walking_steps(puzzle);
    match known {
        Proof::Exhausted | Proof::Stuck(_) | Proof::Theorem(_) | Proof::Trap { .. } => {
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
            Prover::of_two_colourings(puzzle).run(steps, control)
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
