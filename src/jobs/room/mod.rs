//! Lays a real room.
//!
//! Each promising offset of the pattern makes a board, which the planner tiles under the rules.
//! Annealing then changes the tiles at the walls to waste less and leave no slivers. The best of
//! those plans is given.

mod stock;
#[cfg(test)]
mod tests;
mod waste;

use std::sync::Arc;

use super::walk::{Schedule, Walk};
use crate::answer::{Answer, Outcome, Tiling, Verdict};
use crate::check::check;
use crate::geometry::{Grid, Region};
use crate::planner::{self, Attempt, Look, Method, Request};
use crate::puzzle::{Placement, Puzzle};
use crate::room::{Lattice, Plan, Rect, Room};
use crate::runtime::words::joined;
use crate::runtime::{Control, Error, Result, Stop, parallel};
use waste::Waste;

/// Offsets are tried until their boards have about this many cells in all, and at least one is.
const CELLS_TRIED: u128 = 3000;
const MOST_OFFSETS: usize = 4;
/// The planner's steps for a board in the first round: so many, and so many more for each cell.
const STEPS: [u64; 2] = [2_000_000, 2000];
/// Each round is this many times as patient as the one before.
const ROUND_GROWTH: u64 = 8;
/// With a time limit, the rounds go on until it is reached.
const ROUNDS: u32 = 3;
/// The windows that annealing tries, for each cell at the floor's edge and for each cell of it.
const WINDOWS: [u64; 2] = [60, 2];
/// Then so many are tried for each sliver that is left.
const MENDING: u64 = 2500;
/// The first and the last for each of those two stages, in mean tiles of waste.
const TEMPERATURES: [[f64; 2]; 2] = [[0.1, 0.01], [0.4, 0.02]];

struct Job<'a> {
    puzzle: &'a Puzzle,
    room: &'a Room,
    look: Look,
    method: Option<Method>,
    control: &'a Control,
}

/// What became of one offset.
enum Trial {
    Laid(Box<(Tiling, Plan)>),
    Impossible,
    GaveUp,
}

pub(super) fn lay(
    puzzle: &Puzzle,
    room: &Room,
    look: &Look,
    method: Option<Method>,
    control: &Control,
) -> Result<Answer> {
    stock::check(puzzle, room)?;
    let look = Look { seed: look.seed.or(Some(0)), ..look.clone() };
    // The puzzle's cells are of no use to somebody who thinks in lengths.
    let board = Arc::new(Region::empty(Grid::Square));
    let undecided = |why| Ok(Answer { board, ..Answer::new(puzzle, Outcome::Undecided(why)) });
    let (tiling, plan) = match (Job { puzzle, room, look, method, control }).best() {
        Ok(Some(laid)) => laid,
        Ok(None) => {
            return stock::check_with_cuts(puzzle, room).and_then(|()| undecided(why_none(puzzle)));
        }
        Err(error) if error.stop().is_none_or(|stop| stop == Stop::Cancelled) => return Err(error),
        Err(error) => return undecided(error.to_string()),
    };
    let cells: Vec<_> = tiling.tiles().flat_map(|tile| tile.cells()).collect();
    let (board, plan) = (Arc::new(Region::from_cells(Grid::Square, &cells)?), Some(Arc::new(plan)));
    let answer = Answer { board, plan, ..Answer::new(puzzle, Outcome::Tiled(tiling)) };
    match check(puzzle, &answer) {
        Verdict::Wrong(fault) => Err(Error::internal(format!("a wrong layout: {fault}"))),
        _ => Ok(answer),
    }
}

impl Job<'_> {
    fn best(&self) -> Result<Option<(Tiling, Plan)>> {
        let (room, control) = (self.room, self.control);
        let modules = room.modules()?.into_iter();
        let mut open: Vec<Vec<Lattice>> = modules.map(|module| room.lattices(module)).collect();
        for round in (0..).take_while(|&round| round < ROUNDS || control.has_time_limit()) {
            for lattices in &mut open {
                control.check()?;
                let tried: Vec<Lattice> = lattices.drain(..self.batch(lattices)).collect();
                // An offset that runs out of time must not take the others with it.
                let trial = |lattice| match self.trial(lattice, round) {
                    Err(error) if error.stop() == Some(Stop::Time) => Ok(Trial::GaveUp),
                    trial => trial,
                };
                let trials = parallel::try_map(control.thread_count(), &tried, trial)?;
                let mut laid = Vec::new();
                for (lattice, trial) in tried.into_iter().zip(trials).rev() {
                    match trial {
                        Trial::Laid(found) => laid.insert(0, *found),
                        Trial::GaveUp => lattices.insert(0, lattice),
                        Trial::Impossible => {}
                    }
                }
                if !laid.is_empty() {
                    return Ok(laid
                        .into_iter()
                        .min_by(|a, b| demerit(&a.1).total_cmp(&demerit(&b.1))));
                }
            }
            if open.iter().all(Vec::is_empty) {
                break;
            }
        }
        Ok(None)
    }

    /// How many of these offsets to try at once.
    fn batch(&self, lattices: &[Lattice]) -> usize {
        let Some(first) = lattices.first() else { return 0 };
        let cells = self.room.outline.area() / Rect::at([0, 0], first.module).area();
        let most = if self.is_forced(first) { usize::MAX } else { MOST_OFFSETS };
        ((CELLS_TRIED / cells.max(1) as u128) as usize).clamp(1, most).min(lattices.len())
    }

    /// Whether every tile is one cell, so that the offset is all there is to choose.
    fn is_forced(&self, lattice: &Lattice) -> bool {
        matches!(&self.room.sizes[..], [size] if lattice.cells_of(size).volume() == 1)
    }

    fn trial(&self, lattice: &Lattice, round: u32) -> Result<Trial> {
        let (Job { puzzle, room, look, method, .. }, control) = (self, &self.control.part());
        let [walled, floor] = lattice.cells(room)?;
        let board = puzzle.on_lattice(room, lattice, &floor, true)?;
        let steps = STEPS[0] + STEPS[1] * floor.area() as u64;
        let patience = ROUND_GROWTH.saturating_pow(round);
        let request =
            Request { look, method: *method, steps: Some(steps.saturating_mul(patience)) };
        let mut attempt = planner::decide(&board, request, control)?;
        if matches!(attempt, Attempt::GaveUp) {
            // Tiles that overhang can use up a scarce stock.
            let flush = puzzle.on_lattice(room, lattice, &floor, false)?;
            if let tiled @ Attempt::Tiled(_) = planner::decide(&flush, request, control)? {
                attempt = tiled;
            }
        }
        let start = match attempt {
            Attempt::Tiled(tiling) => tiling,
            Attempt::Impossible(_) => return Ok(Trial::Impossible),
            Attempt::GaveUp => return Ok(Trial::GaveUp),
        };
        let mut tiles = on_floor(&board, &start, &floor);
        let waste =
            |tiles: &[Placement]| Waste::new(self, lattice, &board, [&walled, &floor], tiles);
        if !self.is_forced(lattice) {
            for is_mending in [false, true] {
                let mut waste = waste(&tiles);
                waste.is_mending = is_mending;
                let windows = match is_mending {
                    false => WINDOWS[0] * waste.edge() + WINDOWS[1] * floor.area() as u64,
                    true => (MENDING * waste.flaws()).min(WINDOWS[0] * waste.edge()),
                };
                let windows = Some(windows.saturating_mul(1 + u64::from(round)));
                let temperatures = Some(TEMPERATURES[usize::from(is_mending)]);
                let mut walk = Walk::new(&board, &tiles, false, look.seed.unwrap_or(0), control)?;
                walk.start_at(waste.total());
                walk.run(
                    &mut waste,
                    Schedule { windows, temperatures, ..Schedule::default() },
                    control,
                )?;
                tiles = walk.best();
            }
        }
        let mut waste = waste(&tiles);
        tiles.retain(|&tile| waste.has_floor(tile));
        if waste.breaches() > 0 {
            return Ok(if self.is_forced(lattice) { Trial::Impossible } else { Trial::GaveUp });
        }
        let boxes =
            tiles.iter().map(|&tile| (board.tileset().orientation(tile).piece, waste.rect(tile)));
        let plan = Plan::new(room, &boxes.collect::<Vec<_>>());
        Ok(Trial::Laid(Box::new((board.tiling(tiles), plan))))
    }
}

/// The tiles that touch the floor, in sorted order, as the board numbers its orientations.
fn on_floor(board: &Puzzle, tiling: &Tiling, floor: &Region) -> Vec<Placement> {
    let (own, theirs) = (board.tileset(), tiling.tileset());
    let number = |orientation| own.orientations.iter().position(|other| other == orientation);
    let orientations: Vec<Option<usize>> = theirs.orientations.iter().map(number).collect();
    let kept = tiling.placements().filter(|&tile| theirs.cells(tile).any(|c| floor.contains(c)));
    let renumbered = |tile: Placement| {
        Some(Placement { orientation: orientations[tile.orientation as usize]? as u32, ..tile })
    };
    let mut tiles: Vec<Placement> = kept.filter_map(renumbered).collect();
    tiles.sort_unstable();
    tiles
}

/// The mean of the waste before and after reuse, with a whole tile more for each sliver.
fn demerit(plan: &Plan) -> f64 {
    let slivers =
        plan.cuts().filter(|(.., cut)| cut.sliver).map(|(_, tile, _)| tile.width * tile.height);
    slivers.sum::<f64>() + plan.waste.iter().chain(&plan.waste_after_reuse).sum::<f64>() / 2.0
}

/// Tiles off the grid, or a rule that is broken only where they are cut, might yet do.
fn why_none(puzzle: &Puzzle) -> String {
    let mut demands = puzzle.rules().names();
    let is_counted = puzzle.pieces().iter().any(|p| p.count.min > 0 || p.count.max.is_some());
    demands.extend(is_counted.then_some("the counts"));
    match demands[..] {
        [] => "no layout was found".to_owned(),
        _ => format!(
            "no layout was found that keeps {}; ease one, or add a size",
            joined(demands, "and")
        ),
    }
}
