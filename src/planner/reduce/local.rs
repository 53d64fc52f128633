//! Refutes a big board from the cells near one that resisted.

use crate::answer::{Proof, Refutation};
use crate::geometry::{Bounds, Cell, Region};
use crate::methods::Attempt;
use crate::planner::request::{Decide, Request};
use crate::planner::thresholds::reduce::{LOCAL_BOARD, LOCAL_CELLS, LOCAL_STEPS};
use crate::planner::{Method, table};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

const UNDERSTANDS: Features = Features::EXACT_COVER;

pub(in crate::planner) fn refute_near(
    puzzle: &Puzzle,
    centre: Cell,
    decide: Decide,
    control: &Control,
) -> Result<Attempt, Stop> {
    if puzzle.open_area() <= LOCAL_BOARD || !UNDERSTANDS.contains(puzzle.features()) {
        return Ok(Attempt::GaveUp);
    }
    for method in table::able(puzzle.features(), None) {
        if let Some(refutation) = method.refute_near(puzzle, centre, control)? {
            return Ok(Attempt::Impossible(refutation));
        }
    }
    let request = Request { method: Some(Method::Search), ..Request::within(LOCAL_STEPS) };
    for radius in if puzzle.grid().dimensions() == 3 { [1, 2] } else { [3, 6] } {
        let inner = puzzle.widened(Bounds::between(centre, centre), radius);
        let Some(part) = part(puzzle, inner) else { break };
        if let Attempt::Impossible(_) = decide(&part, request, &control.part())? {
            let [from, to] = [inner.min, inner.max].map(|corner| puzzle.grid().show(corner));
            let reason = format!(
                "A complete search tried every way to cover the cells from {from} to {to}, and \
                 none fits. No shorter proof was found."
            );
            return Ok(Attempt::Impossible(Refutation { reason, proof: Proof::Stuck(centre) }));
        }
    }
    Ok(Attempt::GaveUp)
}

/// The puzzle of covering just the cells in `inner`. Any tiling of the whole gives one of it.
fn part(puzzle: &Puzzle, inner: Bounds) -> Option<Puzzle> {
    let frame = Some(puzzle.reach_of(inner)).filter(|frame| frame.volume() <= LOCAL_CELLS)?;
    let board = Region::from_fn(puzzle.grid(), frame, |cell| puzzle.is_open(cell)).ok()?;
    let may_stay_empty =
        |cell| board.contains(cell) && (!inner.contains(cell) || puzzle.optional().contains(cell));
    let optional = Region::from_fn(puzzle.grid(), frame, may_stay_empty).ok()?;
    Some(puzzle.on_region(board, optional).without_minima())
}
