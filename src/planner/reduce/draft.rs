//! Tiles the board as if there were no rules, and has a method mend that draft.

use crate::methods::{Attempt, Finding};
use crate::planner::request::{Decide, Request};
use crate::planner::table;
use crate::planner::thresholds::reduce::DRAFT_STEPS;
use crate::puzzle::{Features, Puzzle, Rules};
use crate::runtime::{Control, Stop};

pub(super) const UNDERSTANDS: Features = Features::MODELLED;

pub(super) fn attempt(
    puzzle: &Puzzle,
    request: Request<'_>,
    decide: Decide,
    control: &Control,
) -> Result<Finding, Stop> {
    let mut plain = puzzle.clone();
    // A placed piece that crosses a seam has no place in the draft.
    if plain.set_rules(Rules::default()).is_err() {
        return Ok(Finding::Ended(Attempt::GaveUp));
    }
    let steps = DRAFT_STEPS * puzzle.open_area().min(u32::MAX.into()) as u64;
    let steps = Some(request.steps.map_or(steps, |most| most.min(steps)));
    Ok(Finding::Ended(match decide(&plain, Request { steps, ..request }, &control.part())? {
        Attempt::Tiled(draft) => {
            let mended = table::mended(request.task(puzzle), &draft, control)?;
            mended.map_or(Attempt::GaveUp, Attempt::Tiled)
        }
        // Every rule but `wrap` only takes tilings away.
        no @ Attempt::Impossible(_) if !puzzle.rules().wraps() => no,
        _ => Attempt::GaveUp,
    }))
}
