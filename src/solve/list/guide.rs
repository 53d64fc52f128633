//! One tiling for a listing to start from. On a wide board an unguided search makes early mistakes
//! that show only many rows later, and may never reach its first tiling.

use rustc_hash::FxHashSet;

use crate::model::Model;
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::{Control, Stop};
use crate::solve::count::unless_starved;
use crate::solve::planner::plan;
use crate::solve::{Attempt, Method, SolveOptions};

/// The search soon finds its own way on a board of up to this many cells.
const SMALL_BOARD: usize = 1024;

/// The tiles of some tiling, if the board is large and a quick method has one; or else none.
pub(super) fn tiles(
    puzzle: &Puzzle,
    model: &Model,
    control: &Control,
) -> Result<FxHashSet<Placement>, Stop> {
    if model.cells.len() > SMALL_BOARD && model.stock.iter().any(|count| count.max.is_none()) {
        for method in [Method::Construct, Method::Matching, Method::Repair] {
            let attempt = plan(puzzle, &SolveOptions::new().method(method), control);
            if let Some(Attempt::Tiled(tiling)) = unless_starved(attempt.map(Some))? {
                return Ok(tiling.placements().collect());
            }
        }
    }
    Ok(FxHashSet::default())
}
