//! The best cover as the best total, where each cell that is covered scores 1.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::answer::{Cover, Objective, Outcome, Refutation, TileSource};
use crate::geometry::{Cell, Region};
use crate::methods::{Attempt, Look, Task};
use crate::model::Incumbent;
use crate::planner::optimise::{Optimum, maximise_from, optimise};
use crate::puzzle::{GivenScores, Puzzle, Score};
use crate::runtime::{Control, Reservation, Result, Stop};

/// The puzzle with every cell optional, and a score on each that was not.
fn scored(loose: &Puzzle, control: &Control) -> Result<(Puzzle, Reservation), Stop> {
    let frame = loose.board().frame();
    let memory =
        control.reserve(u64::try_from(frame.volume()).unwrap_or(u64::MAX).saturating_mul(96))?;
    let table = frame.cells().map(|cell| Score::new(counts(loose, cell).into(), 0));
    let given = GivenScores { each: Score::default(), cells: Some(Arc::new(table.collect())) };
    let mut scored = loose.clone();
    scored.set_optional(Region::clone(loose.board()));
    // No board that fits in memory has a total past the limit.
    scored.set_scores(&vec![given; loose.pieces().len()]).map_err(|_| Stop::Memory)?;
    Ok((scored, memory))
}

fn counts(loose: &Puzzle, cell: Cell) -> bool {
    loose.board().contains(cell) && !loose.optional().contains(cell)
}

/// Works on a cover and its bound, in rounds of up to so many steps.
pub(super) fn improve(
    task: Task<'_>,
    best: &mut Incumbent,
    steps: u64,
    control: &Control,
) -> Result<(), Stop> {
    let (puzzle, _memory) = &scored(task.puzzle, control)?;
    let tiling = puzzle.tiling(Vec::from_iter(best.floor.placements()));
    let whole = tiling.total(puzzle) + best.bare() as i64;
    let start = (tiling, whole - best.bound as i64);
    let (tiling, total, bound) =
        maximise_from(Task { puzzle, ..task }, start, steps, &control.part())?;
    best.bound = (whole - bound) as u64;
    if ((whole - total) as u64) < best.bare() {
        best.floor.clear(task.puzzle);
        best.floor.lay_all(tiling.found());
    }
    Ok(())
}

/// For a puzzle with rules. The cells that count as bare are those that `loose` requires.
pub(super) fn best_cover(
    puzzle: &Puzzle,
    loose: &Puzzle,
    look: &Look,
    is_patient: bool,
    control: &Control,
) -> Result<Outcome> {
    let best =
        |(scored, _memory)| optimise(&scored, Objective::Maximise, look, is_patient, control);
    Ok(match scored(loose, control).and_then(best) {
        Ok(Optimum::Found { tiling, total, bound }) => {
            let covered: FxHashSet<Cell> =
                tiling.placements().flat_map(|t| puzzle.tileset().cells(t)).collect();
            let bare = Vec::from_iter(
                puzzle.cells().filter(|&c| counts(loose, c) && !covered.contains(&c)),
            );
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
