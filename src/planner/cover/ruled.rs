//! The best cover under rules, found as the best total where each covered cell scores 1.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::answer::{Cover, Objective, Outcome, Refutation};
use crate::geometry::{Cell, MAX_STORED_CELLS, Region};
use crate::methods::{Attempt, Look};
use crate::planner::optimise::{Optimum, optimise};
use crate::puzzle::{GivenScores, Puzzle, Score};
use crate::runtime::{Control, Result, Stop};

/// The cells that count as bare are those that `loose` requires.
pub(super) fn best_cover(
    puzzle: &Puzzle,
    loose: &Puzzle,
    look: &Look,
    is_patient: bool,
    control: &Control,
) -> Result<Outcome> {
    let frame = puzzle.board().frame();
    if frame.volume() > MAX_STORED_CELLS {
        return Err(super::too_big(puzzle));
    }
    let _memory = match control.reserve(96 * frame.volume() as u64) {
        Ok(memory) => memory,
        Err(stop) => return Ok(Outcome::Undecided(stop.to_string())),
    };
    let counts = |cell: Cell| puzzle.board().contains(cell) && !loose.optional().contains(cell);
    let table = || Arc::new(frame.cells().map(|cell| Score::new(counts(cell).into(), 0)).collect());
    let cells = (!loose.optional().is_empty()).then(table);
    let scores = puzzle.pieces().iter().map(|piece| GivenScores {
        each: Score::new(if cells.is_some() { 0 } else { piece.size() as i64 }, 0),
        cells: cells.clone(),
    });
    let mut scored = loose.clone();
    scored.set_optional(Region::clone(puzzle.board()));
    scored.set_scores(&Vec::from_iter(scores))?;
    Ok(match optimise(&scored, Objective::Maximise, look, is_patient, control) {
        Ok(Optimum::Found { tiling, total, bound }) => {
            let covered: FxHashSet<Cell> =
                tiling.placements().flat_map(|t| puzzle.kit().cells(t)).collect();
            let bare =
                Vec::from_iter(puzzle.cells().filter(|&c| counts(c) && !covered.contains(&c)));
            if bare.is_empty() && puzzle.is_stocked_for(&Vec::from_iter(tiling.found())) {
                return Ok(Outcome::Tiled(tiling));
            }
            let lower_bound = (bare.len() as u64).saturating_sub((bound - total) as u64);
            Outcome::Partial(Cover { tiling, bare, lower_bound, proved_best: bound == total })
        }
        // Not even a few tiles keep the rules.
        Ok(Optimum::Missing(Attempt::Impossible(_))) => {
            Outcome::Impossible(Refutation::exhausted())
        }
        Ok(Optimum::Missing(_)) => Outcome::Undecided("no method settles this puzzle".to_owned()),
        Err(stop @ (Stop::Time | Stop::Memory)) => Outcome::Undecided(stop.to_string()),
        Err(stop) => return Err(stop.into()),
    })
}
