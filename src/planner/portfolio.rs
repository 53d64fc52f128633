//! Methods take turns on one puzzle until one of them knows the answer.
//!
//! Turns are counted in steps, and within a round the earliest entry wins. So the answer is the
//! same on every machine and for any number of threads.

use super::thresholds::BIG_MODEL;
use super::thresholds::decide::*;
use crate::answer::Tiling;
use crate::geometry::MAX_STORED_CELLS;
use crate::methods::{Arena, Attempt, Effort, Entrant};
use crate::runtime::{Control, Stop, parallel};

/// Makes the entrants afresh, each with the name of its method.
type Entrants<'a, 'f> = &'f dyn Fn() -> Vec<(&'static str, Entrant<'a>)>;

struct Entry<'a> {
    method: &'static str,
    delay: u64,
    share: f64,
    seeded: bool,
    waiting: Option<Entrant<'a>>,
    effort: Option<Box<dyn Effort + 'a>>,
}

impl Entry<'_> {
    fn take_turn(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        if let Some(entrant) = self.waiting.take() {
            self.effort = (entrant.start)()?;
        }
        let Some(effort) = &mut self.effort else { return Ok(Some(Attempt::GaveUp)) };
        let ending = effort.advance((steps as f64 * self.share) as u64, control);
        if !matches!(ending, Ok(None)) {
            self.effort = None;
        }
        ending
    }

    fn is_live(&self) -> bool {
        self.waiting.is_some() || self.effort.is_some()
    }
}

/// A big model is made only once the methods that need none have had as long as that takes, and
/// never if the whole budget of `steps` is less.
fn entries<'a>(arena: &Arena<'_>, entrants: Entrants<'a, '_>, steps: u64) -> Vec<Entry<'a>> {
    let model_cost = if arena.size > BIG_MODEL { arena.size } else { 0 };
    let entry = |(method, entrant): (_, Entrant<'a>)| {
        let Entrant { delay, share, is_seeded: seeded, needs_model, .. } = entrant;
        let setting_up = if needs_model { model_cost } else { 0 };
        let (delay, waiting) = (delay + setting_up, Some(entrant));
        (setting_up <= steps).then_some(Entry {
            method,
            delay,
            share,
            seeded,
            waiting,
            effort: None,
        })
    };
    entrants().into_iter().filter_map(entry).collect()
}

/// Gives turns until an entrant knows the answer, or each has had so many `steps`.
pub(super) fn run(
    arena: &Arena<'_>,
    entrants: Entrants<'_, '_>,
    steps: Option<u64>,
) -> Result<Attempt, Stop> {
    let (control, is_seeded) = (arena.control, arena.task.look.seed.is_some());
    let is_stored = arena.task.puzzle.open_area() <= MAX_STORED_CELLS;
    let steps = steps.unwrap_or(u64::MAX).min(if is_stored { u64::MAX } else { UNSTORED_STEPS });
    let mut entries = entries(arena, entrants, steps);
    control.note(|| {
        let names: Vec<&str> = entries.iter().map(|entry| entry.method).collect();
        format!("no offer settled it, so these take turns: {}", names.join(", "))
    });
    let (mut spent, mut turn, mut last_step) = (0, FIRST_TURN, steps);
    let (mut unseeded, mut out_of_memory): (Option<Tiling>, bool) = (None, false);
    while spent < last_step && !entries.is_empty() {
        control.check()?;
        // With nobody else left to wait for, a late starter starts now.
        let now = spent.max(entries.iter().map(|entry| entry.delay).min().unwrap_or(0));
        let threads = if turn < THREADED_TURN { 1 } else { control.thread_count() };
        match play_round(&mut entries, now, turn, threads, control) {
            Ok(dropped) => out_of_memory |= dropped,
            // Even with an unseeded tiling in hand: one seed gives one result, or none.
            Err(Ending::Stopped(stop)) => return Err(stop),
            Err(Ending::Decided { method, seeded, attempt }) => {
                control
                    .note(|| format!("{method} decided it, in its first {} steps", spent + turn));
                match attempt {
                    Attempt::Tiled(tiling) if is_seeded && !seeded => {
                        unseeded = Some(tiling);
                        last_step = last_step.min(4 * spent + SEEDED_GRACE);
                        // The round was cut short, at a point that depends on the threads.
                        entries = self::entries(arena, entrants, steps);
                        entries.retain(|entry| entry.seeded);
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
    Decided { method: &'static str, seeded: bool, attempt: Attempt },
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
    let dropped =
        parallel::try_map(threads, playing, |entry| match entry.take_turn(turn, control) {
            Ok(None | Some(Attempt::GaveUp)) => Ok(false),
            Ok(Some(attempt)) => {
                Err(Ending::Decided { method: entry.method, seeded: entry.seeded, attempt })
            }
            Err(Stop::Memory) => Ok(true),
            Err(stop) => Err(Ending::Stopped(stop)),
        })?;
    Ok(dropped.contains(&true))
}
