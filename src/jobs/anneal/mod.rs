//! A local search on the caller's own objective.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::solve::{SolveOptions, solve};
use super::walk::{Energy, Schedule, Walk};
use crate::answer::{Answer, Outcome, PlacementTable, Status, Verdict};
use crate::check::{Guard, check};
use crate::planner::Change;
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::{Control, Error, Result};

const USUAL_STEPS: u64 = 10_000;

/// What an [`Annealer`] minimises. Tiles are numbers in the puzzle's [`PlacementTable`].
pub trait CostModel {
    /// An error of yours ends the search, which keeps its best tiling.
    type Error: From<Error>;

    /// Takes the `leaving` tiles out of your model, puts the `coming` ones in, and gives the cost
    /// of the whole. The first call brings every tile of the start. Infinity forbids a tiling.
    fn change(&mut self, leaving: &[usize], coming: &[usize]) -> Result<f64, Self::Error>;

    /// Takes back the last change, which had these tiles. By default the opposite change is made.
    fn undo(&mut self, leaving: &[usize], coming: &[usize]) -> Result<(), Self::Error> {
        self.change(coming, leaving).map(drop)
    }
}

/// How long an [`Annealer`] works, and how it cools. By default it makes 10,000 proposals.
#[derive(Clone, Debug, Default)]
pub struct AnnealOptions {
    seed: u64,
    schedule: Schedule,
}

impl AnnealOptions {
    /// The defaults.
    pub fn new() -> AnnealOptions {
        AnnealOptions::default()
    }

    /// One seed gives one search, unless it has a [time limit](AnnealOptions::time_limit).
    #[must_use]
    pub fn seed(self, seed: u64) -> AnnealOptions {
        AnnealOptions { seed, ..self }
    }

    /// Cools over so many proposals.
    #[must_use]
    pub fn steps(mut self, steps: u64) -> AnnealOptions {
        self.schedule.steps = Some(steps);
        self
    }

    /// Cools over this time, or over the steps if they are given and end sooner.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> AnnealOptions {
        self.schedule.duration = Some(limit);
        self
    }

    /// A change that adds the temperature to the cost is kept with a chance of 1 in e. By default
    /// both follow from the size of the first changes. With 0, no change for the worse is kept.
    #[must_use]
    pub fn temperatures(mut self, first: f64, last: f64) -> AnnealOptions {
        self.schedule.temperatures = Some([first, last]);
        self
    }
}

/// Lowers any objective by simulated annealing. It proposes one retiled window after another, and
/// keeps or undoes each. Every count and rule of the puzzle holds throughout.
///
/// ```
/// use polytile::*;
///
/// /// How many tiles stand upright.
/// struct Upright(PlacementTable, f64);
///
/// impl CostModel for Upright {
///     type Error = Error;
///
///     fn change(&mut self, leaving: &[usize], coming: &[usize]) -> Result<f64, Error> {
///         let is_upright = |&&number: &&usize| self.0.tile(number).centre()[0].fract() != 0.0;
///         let upright = |tiles: &[usize]| tiles.iter().filter(is_upright).count() as f64;
///         self.1 += upright(coming) - upright(leaving);
///         Ok(self.1)
///     }
/// }
///
/// let puzzle = PuzzleBuilder::from_name("6x6").pieces("domino").build()?;
/// let control = Control::new();
/// let start = Annealer::first(&puzzle, 1, &control)?;
/// let mut search = Annealer::new(&puzzle, &start, &AnnealOptions::new(), &control)?;
/// search.run(&mut Upright(puzzle.placements()?, 0.0))?;
/// assert_eq!(search.cost(), 0.0);
/// assert_eq!(check(&puzzle, &search.best()?), Verdict::Right);
/// # Ok::<(), Error>(())
/// ```
pub struct Annealer {
    puzzle: Puzzle,
    table: PlacementTable,
    walk: Walk,
    schedule: Schedule,
    control: Control,
    /// The tiles that the objective has yet to be told of.
    start: Option<Vec<Placement>>,
}

impl Annealer {
    /// An irregular tiling to start from. If no cell has to be covered, it covers all that it
    /// soon can.
    ///
    /// # Errors
    ///
    /// As for [`solve`], and if there is no tiling or time runs out.
    pub fn first(puzzle: &Puzzle, seed: u64, control: &Control) -> Result<Answer> {
        let is_free =
            puzzle.required_area() == 0 && puzzle.stock().iter().all(|count| count.min == 0);
        let options = SolveOptions {
            max_cover: is_free,
            is_one_of_many: true,
            ..SolveOptions::new().seed(seed)
        };
        let answer = solve(puzzle, &options, control)?;
        match &answer.outcome {
            Outcome::Tiled(_) => Ok(answer),
            Outcome::Partial(cover) => {
                Guard::new(puzzle).pass(Outcome::Tiled(cover.tiling.clone()))
            }
            Outcome::Impossible(no) => {
                Err(Error::input(format!("there is no tiling. {}", no.reason)))
            }
            Outcome::Undecided(why) => Err(Error::undecided(why)),
        }
    }

    /// A search from any tiling of the puzzle.
    ///
    /// # Errors
    ///
    /// If `start` is not a whole tiling of the puzzle, or the puzzle wraps round or is a room.
    pub fn new(
        puzzle: &Puzzle,
        start: &Answer,
        options: &AnnealOptions,
        control: &Control,
    ) -> Result<Annealer> {
        let mut schedule = options.schedule;
        if schedule.temperatures.iter().flatten().any(|heat| !heat.is_finite() || *heat < 0.0) {
            return Err(Error::input("a temperature is a number of 0 or more"));
        }
        schedule.steps = schedule.steps.or(schedule.duration.is_none().then_some(USUAL_STEPS));
        let table = puzzle.placements()?;
        let all = tiles_of(puzzle, start).map_err(|error| error.within("the start"))?;
        let free: Vec<Placement> =
            all.iter().copied().filter(|t| puzzle.is_open(t.anchor)).collect();
        let walk = Walk::new(puzzle, &free, true, options.seed, control)?;
        let (puzzle, control) = (puzzle.clone(), control.clone());
        Ok(Annealer { puzzle, table, walk, schedule, control, start: Some(all) })
    }

    /// Cools once, or until the time limit. A second call, with the same objective, heats the
    /// tiling that the first one ended with, and cools it again.
    ///
    /// # Errors
    ///
    /// If the objective fails or gives NaN, or the work is cancelled.
    pub fn run<O: CostModel>(&mut self, objective: &mut O) -> Result<(), O::Error> {
        let mut numbered = Numbered { objective, table: &self.table, lists: Default::default() };
        if let Some(coming) = self.start.clone() {
            self.walk.start_at(numbered.change(&Change { leaving: Vec::new(), coming })?);
            self.start = None;
        }
        self.walk.run(&mut numbered, self.schedule, &self.control).map(drop)
    }

    /// The best tiling so far.
    ///
    /// # Errors
    ///
    /// Only if the checker finds a fault in it, which would be a bug.
    pub fn best(&self) -> Result<Answer> {
        Guard::new(&self.puzzle).pass(Outcome::Tiled(self.puzzle.tiling(self.walk.best())))
    }

    /// The cost of the best tiling: infinity, until the objective has given one.
    pub fn cost(&self) -> f64 {
        self.walk.best_cost
    }

    /// How many changes have been proposed. A tiling in which no window can be retiled has none.
    pub fn proposals(&self) -> u64 {
        self.walk.proposals
    }
}

/// The tiles as the puzzle numbers its orientations, which a saved answer does in its own way.
fn tiles_of(puzzle: &Puzzle, answer: &Answer) -> Result<Vec<Placement>> {
    let is_whole = answer.status() == Status::Tiled && answer.window.is_none();
    let Some(tiling) = answer.tiling().filter(|_| is_whole) else {
        let why = answer.reason().unwrap_or("a part of the board is bare, or is left out");
        return Err(Error::input(format!("it is not a tiling: {why}")));
    };
    if let Verdict::Wrong(fault) = check(puzzle, &Answer { score: None, ..answer.clone() }) {
        return Err(Error::input(fault.to_string()));
    }
    let tileset = puzzle.tileset();
    let own = |tile: crate::answer::Tile<'_>| {
        let piece = tileset.names.iter().position(|name| name == tile.piece())?;
        tileset.placement(piece, &tile.cells().collect::<Vec<_>>())
    };
    let tiles: Option<Vec<Placement>> = tiling.tiles().map(own).collect();
    tiles.ok_or_else(|| Error::input("it has a tile that is none of the puzzle's"))
}

/// The caller's objective, which knows tiles by their numbers.
struct Numbered<'a, O> {
    objective: &'a mut O,
    table: &'a PlacementTable,
    lists: [Vec<usize>; 2],
}

impl<O: CostModel> Energy for Numbered<'_, O> {
    type Error = O::Error;

    fn change(&mut self, change: &Change) -> Result<f64, O::Error> {
        for (list, tiles) in self.lists.iter_mut().zip([&change.leaving, &change.coming]) {
            list.clear();
            list.extend(tiles.iter().filter_map(|&tile| self.table.number(tile)));
        }
        let cost = self.objective.change(&self.lists[0], &self.lists[1])?;
        if cost.is_nan() {
            return Err(Error::input("the objective gave NaN, which is no cost").into());
        }
        Ok(cost)
    }

    fn undo(&mut self, _: &Change) -> Result<(), O::Error> {
        self.objective.undo(&self.lists[0], &self.lists[1])
    }
}
