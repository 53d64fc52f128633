//! Sweeps windows across the board, and gives each its cheapest cover.
//!
//! Thin windows are quick and take the easy gains. When those run out, the windows grow thicker and
//! their search wider.

use super::Best;
use crate::geometry::{Bounds, Cell};
use crate::methods::Bargain;
use crate::model::{Laying, Model, Priced};
use crate::planner::table;
use crate::planner::thresholds::optimise::*;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

pub(super) struct Windows {
    random: Random,
    level: u32,
    sweeps: usize,
    /// What is left of this sweep.
    pending: Vec<Bounds>,
    /// The windows tried at this level since it was last judged, and those that gained.
    tried: u64,
    gains: u64,
    /// The steps of a round are halved for each of the last few that gained nothing.
    idle_rounds: u32,
}

impl Windows {
    pub(super) fn new(best: &Best<'_>) -> Windows {
        let random = Random::new(best.look.seed.unwrap_or(0));
        Windows {
            random,
            level: 0,
            sweeps: 0,
            pending: Vec::new(),
            tried: 0,
            gains: 0,
            idle_rounds: 0,
        }
    }

    pub(super) fn improve(
        &mut self,
        model: &Model,
        priced: &Priced,
        best: &mut Best<'_>,
        steps: u64,
        control: &Control,
    ) -> Result<(), Stop> {
        let mut laying = Laying::new(model, &model.options_of(best.tiling.found()));
        let (mut gap, mut spent, mut ending) = (best.cost - best.bound, 0, Ok(()));
        while gap > 0 && spent < steps >> self.idle_rounds && ending.is_ok() {
            if self.pending.is_empty() {
                self.plan_sweep(best.puzzle, model);
            }
            let frame = self.pending.pop().unwrap_or(Bounds::EMPTY);
            let places =
                frame.cells().flat_map(|c| model.cells.binary_search(&best.puzzle.fold(c)));
            let window = laying.window(places.map(|place| place as u32).collect(), priced);
            spent += 100 + 4 * window.model.option_count() as u64 + frame.volume() as u64 / 4;
            // A cover that costs the same is taken too, since it opens the way for others.
            let (width, seed) = (WINDOW_WIDTH << self.level, self.random.bits());
            let bargain = Bargain { priced: &window.priced, most: window.cost, width, seed };
            ending = control.check().and_then(|()| {
                let Some(found) = table::cheapest(&window.model, bargain, control)? else {
                    return Ok(());
                };
                (spent, self.tried) = (spent + found.steps, self.tried + 1);
                if let Some(cover) = found.cover {
                    let gain = window.cost - window.priced.cost_of(&cover);
                    (gap, self.gains) = (gap - gain, self.gains + u64::from(gain > 0));
                    laying.replace(&window, &cover);
                }
                Ok(())
            });
        }
        self.idle_rounds =
            if gap < best.cost - best.bound { 0 } else { 3.min(self.idle_rounds + 1) };
        best.offer(model.tiling(best.puzzle, &laying.cover()));
        ending
    }

    /// Windows that lie side by side, from a random start, along one axis after another.
    fn plan_sweep(&mut self, puzzle: &Puzzle, model: &Model) {
        let (dimensions, frame) = (puzzle.grid().dimensions(), puzzle.board().frame());
        if self.sweeps.is_multiple_of(dimensions) && self.tried >= 4 * HELPFUL {
            let is_stale = HELPFUL * self.gains < self.tried;
            self.level = WINDOW_LEVELS.min(self.level + u32::from(is_stale));
            (self.tried, self.gains) = (0, 0);
        }
        self.sweeps += 1;
        let thickness = match dimensions {
            2 => THINNEST_WINDOW + i64::from(self.level) * 3 / 2,
            _ => (THINNEST_WINDOW + i64::from(self.level)) / 2,
        };
        let size = Cell(std::array::from_fn(|axis| match axis {
            _ if axis >= dimensions => 2,
            _ if axis == self.sweeps % dimensions => WINDOW_LENGTH.max(2 * thickness),
            _ => thickness,
        }));
        let mut origin = frame.min;
        for axis in 0..dimensions {
            origin[axis] -= self.random.below(size[axis] as usize) as i64;
        }
        // Only where there are cells, as a board may be scattered.
        let corner = |&cell: &Cell| cell - (cell - origin).zip(size, i64::rem_euclid);
        let mut corners: Vec<Cell> = model.cells.iter().map(corner).collect();
        corners.sort_unstable();
        corners.dedup();
        self.pending
            .extend(corners.iter().map(|&min| Bounds { min, max: min + size - Cell([1; 3]) }));
    }
}
