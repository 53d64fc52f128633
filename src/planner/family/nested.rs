//! Answers boards that lie one inside the next, such as strips of each length, in one pass.
//!
//! The cut passes each board before it begins on the next. Whenever it has just passed one, the
//! states in which no tile sticks out are that board's tilings.

use super::Answers;
use crate::answer::Case;
use crate::model::Model;
use crate::planner::table;
use crate::planner::thresholds::family::*;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Result};

/// Under any other rule, a small board's tilings are not just those that stay within it.
const UNDERSTANDS: Features = Features::EXACT_COVER;

pub(super) fn answer(answers: &dyn Answers, control: &Control) -> Result<()> {
    let row = |&case: &usize| if let Case::MN(m, _) = answers.cases().list[case] { m } else { 0 };
    let pending = answers.pending();
    let mut rows = pending.chunk_by(|one, other| row(one) == row(other));
    rows.try_for_each(|row| answer_row(answers, row, control))
}

/// For cases that differ only in `N`.
fn answer_row(answers: &dyn Answers, pending: &[usize], control: &Control) -> Result<()> {
    let boards: Vec<&Puzzle> = pending.iter().map(|&case| &answers.cases().puzzles[case]).collect();
    let [.., before, largest] = boards[..] else { return Ok(()) };
    let growth = largest.open_area().saturating_sub(before.open_area());
    let values = (pending[pending.len() - 1] - pending[pending.len() - 2]) as u128;
    if largest.open_area() > MAX_CELLS
        || growth > MAX_GROWTH * values
        || !boards
            .iter()
            .all(|board| same_pieces(board, largest) && UNDERSTANDS.contains(board.features()))
    {
        return Ok(());
    }
    let model = Model::new(largest, control)?;
    let Some(levels) = levels(&boards, &model, control)? else { return Ok(()) };
    let (Some((_, nested)), Some((_, alone))) = (
        table::summation(&model, &levels, None, control)?,
        table::summation(&model, &[], None, control)?,
    ) else {
        return Ok(());
    };
    let cost = nested.cost();
    if cost > WORTH_SHARING.max(boards.len() as f64 / BOARDS_A_COUNT) * alone.cost()
        || (cost > BRIEF && (answers.is_existence() || nested.is_strained()))
    {
        return Ok(());
    }
    if cost > BRIEF {
        quick_ones_first(answers, pending, HEAD_START * cost, control)?;
    }
    control.note(|| "each board lies inside the next, so one pass counts them all".to_owned());
    nested.count_levels(control, &mut |level, count| answers.put(pending[level], count))
}

/// The shortest boards of a wide strip are narrow the other way. Counted apart, they are in hand
/// even if the pass runs out of time.
fn quick_ones_first(
    answers: &dyn Answers,
    pending: &[usize],
    mut cost: f64,
    control: &Control,
) -> Result<()> {
    for &case in pending {
        let model = Model::new(&answers.cases().puzzles[case], control)?;
        let Some((_, plan)) = table::summation(&model, &[], None, control)? else { break };
        cost -= plan.cost();
        if cost < 0.0 {
            break;
        }
        answers.put(case, plan.count(None, control)?)?;
    }
    Ok(())
}

fn same_pieces(one: &Puzzle, other: &Puzzle) -> bool {
    one.grid() == other.grid()
        && one.tileset().orientations == other.tileset().orientations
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
