//! Answers a whole family of puzzles: every position of a hole, every date, or every size.
//!
//! Cases that are mirror images are answered once. The planner then answers together what it
//! can, and what is left is answered case by case.

mod ledger;
mod options;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;

use self::ledger::Ledger;
pub use self::options::SweepOptions;
use super::{CountOptions, count};
use crate::answer::{Case, Outcome, Sweep};
use crate::check::Guard;
use crate::model::{Cases, Group, Model};
use crate::planner::{self, Answers, Attempt, Request};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Result, Stop, parallel};

/// Counts the tilings of every case, or tells whether it has any.
///
/// When time or memory runs out the cases that were not reached are
/// [undecided](crate::Status::Undecided), and the others keep their answers.
///
/// ```
/// use polytile::{Cases, Control, PuzzleBuilder, Status, SweepOptions, sweep};
///
/// let puzzle = PuzzleBuilder::from_name("5x5").build()?;
/// let holes = sweep(&Cases::holes(&puzzle)?, &SweepOptions::new(), &Control::new())?;
/// assert_eq!(holes.rows().iter().filter(|row| row.status() == Status::Tiled).count(), 9);
///
/// let strip = PuzzleBuilder::from_name("2xN").pieces("domino");
/// let sizes = Cases::range(1..=10, |n| strip.clone().n(n).build())?;
/// let counts = sweep(&sizes, &SweepOptions::new(), &Control::new())?;
/// assert_eq!(counts.rows()[9].count(), Some(&89u32.into()));
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// If the work is cancelled, or the checkpoint cannot be used.
pub fn sweep(cases: &Cases, options: &SweepOptions, control: &Control) -> Result<Sweep> {
    cases.base().refuse_room("a sweep")?;
    if options.exists && options.up_to.is_some() {
        return Err(Error::input("a sweep for yes or no has no classes to count"));
    }
    let ledger = Ledger::open(cases, representatives(cases, control)?, options)?;
    let ending = answer(&ledger, control);
    ledger.flush()?;
    if let Err(error) = ending {
        ledger.record_undecided(error)?;
    }
    Ok(ledger.into_sweep())
}

/// For each case, the first that a symmetry of the puzzle takes it to.
fn representatives(cases: &Cases, control: &Control) -> Result<Vec<usize>, Stop> {
    if !matches!(cases.list.first(), Some(Case::Hole(_))) {
        return Ok(cases.transposes());
    }
    // The holes are the model's cells, in the same order.
    let model = Model::new(cases.base(), control)?;
    let members = Group::of(cases.base(), &model, control)?.members;
    let first =
        |cell: usize| members.iter().fold(cell, |first, m| first.min(m.cells[cell] as usize));
    Ok((0..model.cells.len()).map(first).collect())
}

fn answer(ledger: &Ledger<'_>, control: &Control) -> Result<()> {
    let is_range = ledger.cases.is_range();
    // Each case has symmetries of its own, so classes are counted apart.
    if ledger.options.up_to.is_none()
        && let Err(error) = planner::share_work(ledger, control)
    {
        if error.stop() != Some(Stop::Memory) {
            return Err(error);
        }
        control.note(|| "there is no room to share work between the cases".to_owned());
    }
    let (pending, threads) = (ledger.pending(), control.thread_count());
    control.note(|| format!("{} cases are left to answer one by one", pending.len()));
    // Holes cost about the same, so they run side by side. Sizes grow, so they come in order.
    if !is_range && threads > 1 && pending.len() >= 2 * threads {
        one_by_one(ledger, threads, &control.clone().threads(1))?;
    }
    one_by_one(ledger, 1, control)
}

/// A case that runs out of memory, or is past a limit, stays pending.
fn one_by_one(ledger: &Ledger<'_>, threads: usize, control: &Control) -> Result<()> {
    let mut pending = ledger.pending();
    if ledger.cases.is_range() {
        pending.sort_by_key(|&case| ledger.cases.puzzles[case].open_area());
    }
    let done = parallel::try_map(threads, pending, |case| {
        control.check()?;
        let stage = ledger.report(case, control);
        let (puzzle, whole) = (ledger.cases.puzzle(case)?, control.clone());
        let part = control.part().on_progress(move |progress| {
            stage.iter().for_each(|stage| whole.report(stage, progress.fraction));
        });
        match answer_one(&puzzle, ledger.options, &part) {
            Ok(value) => ledger.put(case, value),
            Err(error) => ledger.record_undecided(error),
        }
    });
    done.map(drop)
}

/// The count; or 1 for yes and 0 for no.
fn answer_one(puzzle: &Puzzle, options: &SweepOptions, control: &Control) -> Result<BigUint> {
    if !options.exists {
        return count(
            puzzle,
            &CountOptions { up_to: options.up_to, ..CountOptions::new() },
            control,
        );
    } else if puzzle.required_area() == 0 && puzzle.stock().iter().all(|count| count.min == 0) {
        return Ok(1u32.into());
    }
    let outcome = match planner::decide(puzzle, Request::ANY, control)? {
        Attempt::Tiled(tiling) => Outcome::Tiled(tiling),
        Attempt::Impossible(refutation) => Outcome::Impossible(refutation),
        Attempt::GaveUp => return Err(Error::limit("a board is too big for every method")),
    };
    Ok(u8::from(Guard::new(puzzle).pass(outcome)?.tiling().is_some()).into())
}
