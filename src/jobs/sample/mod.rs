//! Draws tilings exactly uniformly.

#[cfg(test)]
mod tests;

use std::fmt;

use num_bigint::BigUint;

use crate::answer::{Answer, Outcome, Refutation, Tiling};
use crate::check::Guard;
use crate::planner::{self, Sampling, Scope, Urn};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Random, Result, Stop};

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
    match planner::fill_urn(puzzle, control).map_err(stopped)? {
        Sampling::Ready(urn) => {
            let (seed, control) = (options.seed, control.clone());
            let draws = Draws { urn, guard, seed, drawn: 0, has_failed: false, control };
            Ok(Samples { draws: Some(Box::new(draws)), ready, refutation: None })
        }
        Sampling::Empty(refutation) => {
            refutation
                .clone()
                .map(|refutation| guard.pass(Outcome::Impossible(refutation)))
                .transpose()?;
            Ok(Samples { draws: None, ready, refutation })
        }
        Sampling::TooBig => {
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
    draws: Option<Box<Draws>>,
    /// Tilings that are drawn and not yet given, the next last.
    ready: Vec<Tiling>,
    /// Why there is no tiling, if a proof showed that.
    pub(crate) refutation: Option<Refutation>,
}

struct Draws {
    urn: Box<Urn>,
    guard: Guard,
    seed: u64,
    drawn: u64,
    has_failed: bool,
    control: Control,
}

impl Samples {
    /// The number of tilings that each is drawn from. Dominoes and lozenges may be drawn without
    /// counting them. They are then counted here, with no limit on the time or the memory.
    pub fn total(&self) -> BigUint {
        let Some(draws) = &self.draws else { return BigUint::ZERO };
        draws.urn.total.clone().unwrap_or_else(|| {
            let control =
                Control::new().memory_limit(u64::MAX).threads(draws.control.thread_count());
            let counted = planner::count(&draws.urn.puzzle, Scope::default(), None, &control);
            counted.expect("only a limit stops a count").total
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.draws.is_none()
    }

    /// The total, if there is a tiling and it takes no more work.
    pub(crate) fn known_total(&self) -> Option<&BigUint> {
        self.draws.as_ref()?.urn.total.as_ref()
    }
}

impl Draws {
    /// Batches grow. Each draw has a random stream of its own, so their size changes nothing.
    fn next_batch(&mut self) -> Result<Vec<Tiling>, Stop> {
        let draws =
            self.drawn..self.drawn + (15 * self.drawn).clamp(1, self.urn.batch(&self.control));
        self.drawn = draws.end;
        self.control.check()?;
        self.urn
            .draw(draws.rev().map(|draw| Random::stream(self.seed, draw)).collect(), &self.control)
    }
}

impl Iterator for Samples {
    type Item = Result<Answer>;

    fn next(&mut self) -> Option<Result<Answer>> {
        let draws = self.draws.as_mut().filter(|draws| !draws.has_failed)?;
        if self.ready.is_empty() {
            match draws.next_batch() {
                Ok(tilings) => self.ready = tilings,
                Err(stop) => {
                    draws.has_failed = true;
                    return Some(Err(stop.into()));
                }
            }
        }
        Some(draws.guard.pass(Outcome::Tiled(self.ready.pop()?)))
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Samples")
            .field("total", &self.known_total())
            .finish_non_exhaustive()
    }
}
