//! Draws tilings exactly uniformly: it numbers them all, and draws a number.
//!
//! The frontier method numbers tilings without listing them. A tight puzzle has too many states
//! for that, but few enough tilings to list. Which way is taken depends on the puzzle alone, never
//! on the clock or the memory, so a seed gives the same tilings on every machine.

mod listed;
#[cfg(test)]
mod tests;

use std::fmt;

use num_bigint::BigUint;

use self::listed::Listed;
use super::bitboard::{self, STEPS_A_SECOND};
use super::frontier::{self, MAX_KEPT_STATES, Ranking};
use super::refute;
use crate::answer::{Answer, Outcome};
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Random, Result, Stop};

/// No board with more cells can have its tilings numbered.
const MAX_CELLS: u128 = 1 << 20;
/// The longest search, in estimated seconds, that is begun in order to list the tilings.
const LONGEST_LISTING: f64 = 20_000.0;
/// Tilings are drawn in growing batches, of up to about this many cells.
const BATCH_CELLS: usize = 1 << 20;
const INSTEAD: &str = "`solve --seed N` gives an irregular tiling, though not a uniform one";

/// How [`sample`] draws.
#[derive(Clone, Debug, Default)]
pub struct SampleOptions {
    seed: u64,
}

impl SampleOptions {
    /// The defaults, with a seed of 0.
    pub fn new() -> SampleOptions {
        SampleOptions::default()
    }

    /// One seed gives one sequence of tilings, on every machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> SampleOptions {
        SampleOptions { seed }
    }
}

/// An endless sequence of tilings, each drawn independently and exactly uniformly. It is empty if
/// the puzzle has no tiling.
///
/// ```
/// use polytile::{Control, PuzzleBuilder, SampleOptions, sample};
///
/// let puzzle = PuzzleBuilder::from_name("6x6").build()?;
/// let samples = sample(&puzzle, &SampleOptions::new().seed(7), &Control::new())?;
/// assert_eq!(samples.total(), 162u32.into());
/// for answer in samples.take(3) {
///     assert_eq!(answer?.tiling().map(|tiling| tiling.len()), Some(12));
/// }
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// If the board is [too big](crate::ErrorKind::Limit) to sample exactly, time or memory runs out,
/// or the work is cancelled. When that happens midway, the error is the last item.
pub fn sample(puzzle: &Puzzle, options: &SampleOptions, control: &Control) -> Result<Samples> {
    if refute::bounded(puzzle, control)?.is_some() {
        return Ok(Samples { urn: None, ready: Vec::new() });
    }
    let too_big = || Error::limit(format!("the board is too big to sample exactly; {INSTEAD}"));
    if puzzle.open_area() > MAX_CELLS {
        return Err(too_big());
    }
    let model = Model::new(puzzle, control).map_err(stopped)?;
    let ranking = numbered(puzzle, &model, control).map_err(stopped)?.ok_or_else(too_big)?;
    let (puzzle, seed, control) = (puzzle.clone(), options.seed, control.clone());
    let urn = Urn { puzzle, model, ranking, seed, drawn: 0, has_failed: false, control };
    let urn = (*urn.ranking.total() != BigUint::ZERO).then(|| Box::new(urn));
    Ok(Samples { urn, ready: Vec::new() })
}

fn stopped(stop: Stop) -> Error {
    match stop {
        Stop::Cancelled => stop.into(),
        Stop::Time | Stop::Memory => Error::undecided(format!("{stop}; {INSTEAD}")),
    }
}

/// `None` if the puzzle is too big for every way.
fn numbered(
    puzzle: &Puzzle,
    model: &Model,
    control: &Control,
) -> Result<Option<Box<dyn Ranking>>, Stop> {
    let boxed = |listed: Listed| Box::new(listed) as Box<dyn Ranking>;
    let cut = frontier::Plan::new(model, control)?;
    let search = bitboard::Plan::new(model, control)?.map(|plan| plan.steps() / STEPS_A_SECOND);
    let can_list = search.is_some_and(|seconds| seconds <= LONGEST_LISTING);
    let should_list = |plan: &frontier::Plan<'_>| {
        can_list && plan.has_many_counters() && search < Some(plan.estimated_seconds())
    };
    if let Some(plan) = cut.filter(|plan| !should_list(plan)) {
        control.note(|| "numbering the tilings by frontier".to_owned());
        if let Some(ranking) = plan.ranking(MAX_KEPT_STATES, control)? {
            return Ok(Some(ranking));
        }
    }
    control.note(|| "numbering the tilings by listing them".to_owned());
    let listed =
        if can_list { Listed::all(puzzle, model, control) } else { Listed::if_few(model, control) };
    Ok(listed?.map(boxed))
}

/// The iterator that [`sample`] returns. Each item is a [tiled](crate::Status::Tiled) answer.
pub struct Samples {
    urn: Option<Box<Urn>>,
    /// Covers that are drawn and not yet given, the next last.
    ready: Vec<Vec<u32>>,
}

struct Urn {
    puzzle: Puzzle,
    model: Model,
    ranking: Box<dyn Ranking>,
    seed: u64,
    drawn: u64,
    has_failed: bool,
    control: Control,
}

impl Samples {
    /// The number of tilings that each is drawn from.
    pub fn total(&self) -> BigUint {
        self.urn.as_ref().map_or(BigUint::ZERO, |urn| urn.ranking.total().clone())
    }
}

impl Urn {
    /// Each draw has a random stream of its own, so the size of a batch changes nothing.
    fn draw_batch(&mut self) -> Result<Vec<Vec<u32>>, Stop> {
        let most = (BATCH_CELLS / self.model.cells.len().max(1)).max(1) as u64;
        let draws = self.drawn..self.drawn + (15 * self.drawn).clamp(1, most);
        self.drawn = draws.end;
        let rank = |draw| below(self.ranking.total(), &mut Random::stream(self.seed, draw));
        self.control.check()?;
        self.ranking.covers(draws.rev().map(rank).collect(), &self.control)
    }
}

/// A number under `bound`, each exactly as likely: random bits, drawn again if they are too large.
fn below(bound: &BigUint, random: &mut Random) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let bits = BigUint::new((0..words).map(|_| random.bits() as u32).collect());
        let number = bits >> (32 * words - bound.bits());
        if number < *bound {
            return number;
        }
    }
}

impl Iterator for Samples {
    type Item = Result<Answer>;

    fn next(&mut self) -> Option<Result<Answer>> {
        let urn = self.urn.as_mut().filter(|urn| !urn.has_failed)?;
        if self.ready.is_empty() {
            match urn.draw_batch() {
                Ok(covers) => self.ready = covers,
                Err(stop) => {
                    urn.has_failed = true;
                    return Some(Err(stop.into()));
                }
            }
        }
        let tiling = urn.model.tiling(&urn.puzzle, &self.ready.pop()?);
        Some(Ok(Answer::new(&urn.puzzle, Outcome::Tiled(tiling))))
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Samples").field("total", &self.total()).finish_non_exhaustive()
    }
}
