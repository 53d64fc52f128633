//! Methods take turns on one puzzle until one of them knows the answer.
//!
//! Turns are counted in steps, and within a round the earliest entry wins. So the answer is the
//! same on every machine and for any number of threads.

use super::pinning::pinned;
use super::refute::Prover;
use super::sat::Sat;
use super::search::Finder;
use super::{Attempt, Effort, Method, bitboard, frontier};
use crate::answer::Tiling;
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop, parallel};

const FIRST_TURN: u64 = 4_000;
/// About a twentieth of a second, which bounds the wait for the others once one has won.
const LONGEST_TURN: u64 = 512_000;
/// Shorter turns do not pay for a thread.
const THREADED_TURN: u64 = 32_000;
/// How long seeded methods may go on after one that takes no seed has found a tiling.
const SEEDED_GRACE: u64 = 10_000_000;

type Started<'a> = Option<Box<dyn Effort + 'a>>;
type Start<'a> = Box<dyn FnOnce() -> Result<Started<'a>, Stop> + Send + 'a>;

/// A method in the portfolio. It is set up only when its first turn comes.
struct Entry<'a> {
    method: Method,
    /// It joins once the others have had this many steps each.
    delay: u64,
    /// Its turns, as a share of a full one.
    share: f64,
    seeded: bool,
    start: Option<Start<'a>>,
    effort: Started<'a>,
}

impl<'a> Entry<'a> {
    /// `start` gives `None` if the method does not apply.
    fn new<E: Effort + 'a>(
        method: Method,
        start: impl FnOnce() -> Result<Option<E>, Stop> + Send + 'a,
    ) -> Entry<'a> {
        let start =
            Box::new(|| Ok(start()?.map(|effort| Box::new(effort) as Box<dyn Effort + 'a>)));
        Entry { method, delay: 0, share: 1.0, seeded: false, start: Some(start), effort: None }
    }

    fn take_turn(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        if let Some(start) = self.start.take() {
            self.effort = start()?;
        }
        let Some(effort) = &mut self.effort else { return Ok(Some(Attempt::GaveUp)) };
        let ending = effort.advance((steps as f64 * self.share) as u64, control);
        if !matches!(ending, Ok(None)) {
            self.effort = None;
        }
        ending
    }

    fn is_live(&self) -> bool {
        self.start.is_some() || self.effort.is_some()
    }
}

fn entries<'a>(
    puzzle: &'a Puzzle,
    model: &'a Model,
    seed: Option<u64>,
    control: &'a Control,
) -> Vec<Entry<'a>> {
    // What it costs to go through the model once: dearer methods wait for a multiple of this.
    let size = model.option_bytes() / 16;
    let search = move || Finder::new(puzzle, model, seed, control).map(Some);
    let bits = move || bitboard::Finder::new(puzzle, model, control);
    let cut = move || frontier::Finder::new(puzzle, model, seed, control);
    let sat = move || Sat::new(puzzle, model, seed, control).map(Some);
    vec![
        Entry { seeded: true, ..Entry::new(Method::Search, search) },
        Entry { delay: 10_000 + 2 * size, ..Entry::new(Method::Bitboard, bits) },
        Entry {
            seeded: true,
            delay: 20_000 + 20 * size,
            share: 0.5,
            ..Entry::new(Method::Frontier, cut)
        },
        Entry { share: 0.06, ..Entry::new(Method::Refute, || Ok(Some(Prover::new(puzzle)))) },
        Entry {
            seeded: true,
            delay: 500_000 + 20 * size,
            share: 0.5,
            ..Entry::new(Method::Sat, sat)
        },
    ]
}

/// What is asked of the portfolio.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Request {
    pub(crate) seed: Option<u64>,
    /// Runs this method alone.
    pub(crate) method: Option<Method>,
    /// Gives up once each method has had this many steps.
    pub(crate) steps: Option<u64>,
}

/// Finds a tiling or shows that there is none. It gives up only as far as `request` limits it.
pub(crate) fn decide(
    puzzle: &Puzzle,
    request: Request,
    control: &Control,
) -> Result<Attempt, Stop> {
    let mut model = Model::new(puzzle, control)?;
    // Seeded tilings should come in every orientation.
    if request.seed.is_none() {
        model = pinned(puzzle, model, control)?;
    }
    control.note(|| format!("{} placements on {} cells", model.option_count(), model.cells.len()));
    let mut entries = entries(puzzle, &model, request.seed, control);
    entries.retain(|entry| request.method.is_none_or(|method| method == entry.method));
    let (mut spent, mut turn, mut last_step) = (0, FIRST_TURN, request.steps.unwrap_or(u64::MAX));
    let (mut unseeded, mut out_of_memory): (Option<Tiling>, bool) = (None, false);
    while spent < last_step && !entries.is_empty() {
        // With nobody else left to wait for, a late starter starts now.
        let now = spent.max(entries.iter().map(|entry| entry.delay).min().unwrap_or(0));
        let threads = if turn < THREADED_TURN { 1 } else { control.thread_count() };
        match play_round(&mut entries, now, turn, threads, control) {
            Ok(starved) => out_of_memory |= starved,
            Err(Ending::Stopped(_)) if unseeded.is_some() => break,
            Err(Ending::Stopped(stop)) => return Err(stop),
            Err(Ending::Decided { method, seeded, attempt }) => {
                control
                    .note(|| format!("{method} decided it, in its first {} steps", spent + turn));
                match attempt {
                    Attempt::Tiled(tiling) if request.seed.is_some() && !seeded => {
                        unseeded = Some(tiling);
                        last_step = last_step.min(4 * spent + SEEDED_GRACE);
                        // The round was cut short, at a point that depends on the threads.
                        entries = self::entries(puzzle, &model, request.seed, control);
                        entries.retain(|entry| entry.seeded && request.method.is_none());
                    }
                    attempt => return Ok(attempt),
                }
            }
        }
        entries.retain(Entry::is_live);
        spent += turn;
        turn = LONGEST_TURN.min(2 * turn);
        control.report("searching", None);
    }
    match unseeded {
        Some(tiling) => Ok(Attempt::Tiled(tiling)),
        None if out_of_memory && entries.is_empty() => Err(Stop::Memory),
        None => Ok(Attempt::GaveUp),
    }
}

enum Ending {
    Decided { method: Method, seeded: bool, attempt: Attempt },
    Stopped(Stop),
}

/// Gives a turn to each entry that has joined, and tells whether any dropped out for memory.
fn play_round(
    entries: &mut [Entry<'_>],
    now: u64,
    turn: u64,
    threads: usize,
    control: &Control,
) -> Result<bool, Ending> {
    let playing: Vec<_> = entries.iter_mut().filter(|entry| entry.delay <= now).collect();
    let starved =
        parallel::try_map(threads, playing, |entry| match entry.take_turn(turn, control) {
            Ok(None | Some(Attempt::GaveUp)) => Ok(false),
            Ok(Some(attempt)) => {
                Err(Ending::Decided { method: entry.method, seeded: entry.seeded, attempt })
            }
            Err(Stop::Memory) => Ok(true),
            Err(stop) => Err(Ending::Stopped(stop)),
        })?;
    Ok(starved.contains(&true))
}
