//! Answers boards that lie one inside the next, such as strips of each length, in one pass.
//!
//! The cut passes each board before it begins on the next. Whenever it has just passed one, the
//! states in which no tile sticks out are that board's tilings.

use super::Ledger;
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result};
use crate::solve::frontier::Plan;

/// The pass may cost this many times a count of the largest board alone.
const WORTH_SHARING: f64 = 3.0;
/// For a yes or a no, a pass of more seconds than this loses to finding one tiling a case.
const BRIEF: f64 = 1.0;
/// The share of a long pass that may first go to counting the smallest boards apart.
const HEAD_START: f64 = 0.1;
/// No larger board is worth making a model of, just to see whether it is narrow.
const MAX_CELLS: u128 = 1 << 20;
/// Nor is one that gains more cells than this with each value of N.
const MAX_GROWTH: u128 = 256;

pub(super) fn answer(ledger: &Ledger<'_>, control: &Control) -> Result<()> {
    let pending = ledger.pending();
    let boards: Vec<&Puzzle> = pending.iter().map(|&case| &ledger.cases.puzzles[case]).collect();
    let [.., before, largest] = boards[..] else { return Ok(()) };
    let growth = largest.open_area().saturating_sub(before.open_area());
    let values = (pending[pending.len() - 1] - pending[pending.len() - 2]) as u128;
    if largest.open_area() > MAX_CELLS
        || growth > MAX_GROWTH * values
        || !boards.iter().all(|board| same_pieces(board, largest))
    {
        return Ok(());
    }
    let model = Model::new(largest, control)?;
    let Some(levels) = levels(&boards, &model, control)? else { return Ok(()) };
    let (Some(nested), Some(alone)) =
        (Plan::nested(&model, &levels, control)?, Plan::new(&model, control)?)
    else {
        return Ok(());
    };
    let seconds = nested.estimated_seconds();
    if seconds > WORTH_SHARING * alone.estimated_seconds()
        || (seconds > BRIEF && (ledger.options.exists || nested.has_many_counters()))
    {
        return Ok(());
    }
    if seconds > BRIEF {
        quick_ones_first(ledger, &pending, HEAD_START * seconds, control)?;
    }
    control.note(|| "each board lies inside the next, so one pass counts them all".to_owned());
    nested.count_levels(control, &mut |level, count| ledger.put(pending[level], count))
}

/// The shortest boards of a wide strip are narrow the other way. Counted apart, they are in hand
/// even if the pass runs out of time.
fn quick_ones_first(
    ledger: &Ledger<'_>,
    pending: &[usize],
    mut seconds: f64,
    control: &Control,
) -> Result<()> {
    for &case in pending {
        let model = Model::new(&ledger.cases.puzzles[case], control)?;
        let Some(plan) = Plan::new(&model, control)? else { break };
        seconds -= plan.estimated_seconds();
        if seconds < 0.0 {
            break;
        }
        ledger.put(case, plan.count(control)?)?;
    }
    Ok(())
}

fn same_pieces(one: &Puzzle, other: &Puzzle) -> bool {
    one.grid() == other.grid()
        && one.kit().forms == other.kit().forms
        && one.stock() == other.stock()
}

/// For each cell of the last board, the first board that has it; or `None` unless each board
/// adds to the one before.
fn levels(boards: &[&Puzzle], model: &Model, control: &Control) -> Result<Option<Vec<u32>>> {
    let mut levels = Vec::with_capacity(model.cells.len());
    let mut added = vec![0; boards.len()];
    for (&cell, &optional) in model.cells.iter().zip(&model.optional) {
        control.check()?;
        let level = boards.partition_point(|board| !board.is_open(cell));
        let agrees =
            |board: &&Puzzle| board.is_open(cell) && board.optional().contains(cell) == optional;
        if level == boards.len() || !boards[level..].iter().all(agrees) {
            return Ok(None);
        }
        levels.push(level as u32);
        added[level] += 1;
    }
    // A board with the right number of cells has none besides those that were found on it.
    let mut area = 0;
    let is_nested = boards.iter().zip(added).all(|(board, added)| {
        area += added;
        added > 0 && board.open_area() == area
    });
    Ok(is_nested.then_some(levels))
}
