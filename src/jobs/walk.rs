//! Simulated annealing over retiled windows.

use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::geometry::Cell;
use crate::planner::{self, Change, Retiler};
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::{Control, Error, Instant, Random, Result, Stop};

/// After this many windows in a row with no other tiling, the tiling is taken to be rigid.
const RIGID_WINDOWS: u32 = 5000;
/// With no temperatures given, this many changes for the worse are first measured, and undone.
const MEASURED_RISES: usize = 40;
/// The first and the last temperature, as shares of the median of those.
const USUAL_TEMPERATURES: [f64; 2] = [0.2, 0.01];

/// What is minimised.
pub(super) trait Energy {
    type Error: From<Error>;

    /// The cost once the change is made.
    fn change(&mut self, change: &Change) -> Result<f64, Self::Error>;

    fn undo(&mut self, change: &Change) -> Result<(), Self::Error>;

    /// Where a change is most likely to help, if that is known.
    fn focus(&self, _: &mut Random) -> Option<Cell> {
        None
    }
}

/// The walk ends with whichever of its limits comes first, and cools by that one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Schedule {
    /// Windows in which another tiling is found.
    pub(super) steps: Option<u64>,
    /// All the windows that are tried.
    pub(super) windows: Option<u64>,
    pub(super) duration: Option<Duration>,
    pub(super) temperatures: Option<[f64; 2]>,
}

pub(super) struct Walk {
    retiler: Box<dyn Retiler>,
    random: Random,
    /// Whether a tile may lie on optional cells alone.
    may_add: bool,
    /// Each tile that the present tiling has (1) or lacks (-1), unlike the best one.
    since_best: FxHashMap<Placement, i8>,
    current_cost: f64,
    pub(super) best_cost: f64,
    pub(super) proposals: u64,
}

impl Walk {
    /// `tiles` leave out the placed pieces.
    pub(super) fn new(
        puzzle: &Puzzle,
        tiles: &[Placement],
        may_add: bool,
        seed: u64,
        control: &Control,
    ) -> Result<Walk> {
        let Some(retiler) = planner::retiler(puzzle, tiles, control)? else {
            let rules = crate::runtime::words::joined(puzzle.rules().names(), "and");
            return Err(Error::input(format!("a local search cannot keep {rules} on this board")));
        };
        let (random, since_best, cost) = (Random::new(seed), FxHashMap::default(), f64::INFINITY);
        Ok(Walk {
            retiler,
            random,
            may_add,
            since_best,
            current_cost: cost,
            best_cost: cost,
            proposals: 0,
        })
    }

    /// Gives the present tiling its cost, and makes it the best so far.
    pub(super) fn start_at(&mut self, cost: f64) {
        (self.current_cost, self.best_cost) = (cost, cost);
        self.since_best.clear();
    }

    /// In sorted order, without the placed pieces.
    pub(super) fn best(&self) -> Vec<Placement> {
        let mut tiles = self.retiler.tiles();
        tiles.retain(|tile| !self.since_best.contains_key(tile));
        tiles.extend(self.since_best.iter().filter(|(_, sign)| **sign < 0).map(|(tile, _)| tile));
        tiles.sort_unstable();
        tiles
    }

    /// Tells whether it came to its end before the time limit.
    pub(super) fn run<E: Energy>(
        &mut self,
        energy: &mut E,
        schedule: Schedule,
        control: &Control,
    ) -> Result<bool, E::Error> {
        let started = schedule.duration.map(|duration| (Instant::now(), duration));
        let (mut temperatures, mut rises) = (schedule.temperatures, Vec::new());
        let (mut steps, mut windows, mut failures) = (0, 0, 0);
        while failures < RIGID_WINDOWS {
            match control.check() {
                Err(Stop::Time) => return Ok(false),
                stop => stop.map_err(Error::from)?,
            }
            let share = |part: u64, all: Option<u64>| all.map(|all| part as f64 / all as f64);
            let by_time = started.map(|(start, all)| start.elapsed().div_duration_f64(all));
            let shares = [share(steps, schedule.steps), share(windows, schedule.windows), by_time];
            if shares.iter().flatten().any(|done| *done >= 1.0 || done.is_nan()) {
                break;
            }
            let done = shares.into_iter().flatten().fold(0.0, f64::max);
            windows += 1;
            let cooled = |[first, last]: [f64; 2]| first.powf(1.0 - done) * last.powf(done);
            let Some(rise) = self.step(energy, temperatures.map_or(0.0, cooled))? else {
                failures += 1;
                continue;
            };
            (steps, failures) = (steps + 1, 0);
            if temperatures.is_none() && rise > 0.0 && rise.is_finite() {
                rises.push(rise);
                temperatures = (rises.len() == MEASURED_RISES).then(|| {
                    rises.sort_by(f64::total_cmp);
                    USUAL_TEMPERATURES.map(|share| share * rises[MEASURED_RISES / 2])
                });
            }
        }
        Ok(true)
    }

    /// Keeps or undoes one proposal by the Metropolis rule, and tells how much it added.
    fn step<E: Energy>(
        &mut self,
        energy: &mut E,
        temperature: f64,
    ) -> Result<Option<f64>, E::Error> {
        let near = energy.focus(&mut self.random);
        let Some(change) = self.retiler.propose(near, self.may_add, &mut self.random) else {
            return Ok(None);
        };
        self.proposals += 1;
        let luck = ((self.random.bits() >> 11) + 1) as f64 / (1u64 << 53) as f64;
        let (before, highest) = (self.current_cost, self.current_cost - temperature * luck.ln());
        match energy.change(change) {
            Ok(cost) if cost <= highest => {
                let leaving = change.leaving.iter().map(|&tile| (tile, -1));
                for (tile, sign) in leaving.chain(change.coming.iter().map(|&tile| (tile, 1))) {
                    if self.since_best.remove(&tile).is_none() {
                        self.since_best.insert(tile, sign);
                    }
                }
                self.current_cost = cost;
                if cost < self.best_cost {
                    self.start_at(cost);
                }
                Ok(Some(cost - before))
            }
            refused => {
                let undone = refused.and_then(|cost| energy.undo(change).map(|()| cost));
                self.retiler.undo();
                undone.map(|cost| Some(cost - before))
            }
        }
    }
}
