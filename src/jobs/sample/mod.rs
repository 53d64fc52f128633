//! Draws tilings exactly uniformly: it numbers them all, and draws a number.

#[cfg(test)]
mod tests;

use std::fmt;

use num_bigint::BigUint;

use crate::answer::{Answer, Outcome, Refutation, Tiling};
use crate::check::Guard;
use crate::planner::{self, Numbered, Numbering};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Random, Result, Stop};

/// Tilings are drawn in growing batches, of up to about this many cells.
const BATCH_CELLS: u128 = 1 << 20;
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
    puzzle.refuse_room("sampling")?;
    let (mut guard, ready) = (Guard::new(puzzle), Vec::new());
    match planner::number(puzzle, control).map_err(stopped)? {
        Numbering::Numbered(numbered) => {
            let batch = (BATCH_CELLS / puzzle.open_area().max(1)).max(1) as u64;
            let (seed, control) = (options.seed, control.clone());
            let urn = Urn { numbered, guard, batch, seed, drawn: 0, has_failed: false, control };
            Ok(Samples { urn: Some(Box::new(urn)), ready, refutation: None })
        }
        Numbering::Empty(refutation) => {
            refutation
                .clone()
                .map(|refutation| guard.pass(Outcome::Impossible(refutation)))
                .transpose()?;
            Ok(Samples { urn: None, ready, refutation })
        }
        Numbering::TooBig => {
            Err(Error::limit(format!("the board is too big to sample exactly; {INSTEAD}")))
        }
    }
}

fn stopped(stop: Stop) -> Error {
    match stop {
        Stop::Cancelled => stop.into(),
        Stop::Time | Stop::Memory => Error::undecided(format!("{stop}; {INSTEAD}")),
    }
}

/// The iterator that [`sample`] returns. Each item is a [tiled](crate::Status::Tiled) answer.
pub struct Samples {
    urn: Option<Box<Urn>>,
    /// Tilings that are drawn and not yet given, the next last.
    ready: Vec<Tiling>,
    /// Why there is no tiling, if a proof showed that.
    pub(crate) refutation: Option<Refutation>,
}

struct Urn {
    numbered: Box<Numbered>,
    guard: Guard,
    /// The most tilings in a batch.
    batch: u64,
    seed: u64,
    drawn: u64,
    has_failed: bool,
    control: Control,
}

impl Samples {
    /// The number of tilings that each is drawn from.
    pub fn total(&self) -> BigUint {
        self.urn.as_ref().map_or(BigUint::ZERO, |urn| urn.numbered.total().clone())
    }
}

impl Urn {
    /// Each draw has a random stream of its own, so the size of a batch changes nothing.
    fn draw_batch(&mut self) -> Result<Vec<Tiling>, Stop> {
        let draws = self.drawn..self.drawn + (15 * self.drawn).clamp(1, self.batch);
        self.drawn = draws.end;
        let rank = |draw| below(self.numbered.total(), &mut Random::stream(self.seed, draw));
        self.control.check()?;
        self.numbered.tilings(draws.rev().map(rank).collect(), &self.control)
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
                Ok(tilings) => self.ready = tilings,
                Err(stop) => {
                    urn.has_failed = true;
                    return Some(Err(stop.into()));
                }
            }
        }
        Some(urn.guard.pass(Outcome::Tiled(self.ready.pop()?)))
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Samples").field("total", &self.total()).finish_non_exhaustive()
    }
}
