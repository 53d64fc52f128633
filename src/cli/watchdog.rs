//! Holds the limits that the user gave where the work does not look at them itself: in a read that
//! blocks, in a library's parser, or while a picture is drawn and written.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Exit, console, interrupt};
use crate::runtime::{Stop, resident_bytes};

const TICK: Duration = Duration::from_millis(20);
/// The time that work is given to stop by itself, and to say what it has found.
const GRACE: Duration = Duration::from_secs(1);
/// The same for work that has something to keep when it stops.
const WRAPPING_UP: [Duration; 2] = [Duration::from_millis(1500), Duration::from_secs(60)];
/// The program's own memory, and what its allocator has not given back.
const SPARE_BYTES: u64 = 64 << 20;

static KEEPS_RESULTS: AtomicBool = AtomicBool::new(false);
static WRITING_BEGAN: Mutex<Option<Instant>> = Mutex::new(None);

/// Watches until it is dropped.
pub(super) struct Watchdog {
    _leash: Sender<()>,
}

impl Watchdog {
    pub(super) fn start(time: Option<Duration>, memory: Option<u64>) -> Watchdog {
        let (began, (leash, released)) = (Instant::now(), mpsc::channel());
        let watch = move || {
            // Wine, or a Python that calls the program, has taken much before the work begins.
            let spare = memory.map_or(0, |_| resident_bytes() + SPARE_BYTES);
            while released.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let writing = *WRITING_BEGAN.lock().unwrap_or_else(PoisonError::into_inner);
                let writing = writing.map(|start| start.saturating_duration_since(began));
                let keeps = KEEPS_RESULTS.load(Ordering::Relaxed);
                let is_late =
                    time.is_some_and(|limit| began.elapsed() > allowance(limit, keeps, writing));
                let most = memory.map(|limit| limit.saturating_add(limit / 4 + spare));
                if is_late || most.is_some_and(|most| resident_bytes() > most) {
                    let stop = if is_late { Stop::Time } else { Stop::Memory };
                    console::announce(console::RED, "undecided", stop);
                    interrupt::end_now(Exit::UNDECIDED);
                }
            }
        };
        if time.is_some() || memory.is_some() {
            _ = std::thread::Builder::new().spawn(watch);
        }
        Watchdog { _leash: leash }
    }
}

pub(super) fn writing_begins() {
    WRITING_BEGAN.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(Instant::now);
}

/// Says that the work will have something to save or to write when its time runs out.
pub(super) fn keeps_results() {
    KEEPS_RESULTS.store(true, Ordering::Relaxed);
}

/// How long the program may run. What was found when time ran out is worth waiting for.
fn allowance(limit: Duration, keeps_results: bool, writing_began: Option<Duration>) -> Duration {
    let grace = if keeps_results { limit.clamp(WRAPPING_UP[0], WRAPPING_UP[1]) } else { GRACE };
    writing_began.map_or(limit, |start| start.max(limit)).saturating_add(grace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_results_that_the_limit_cut_short_are_waited_for() {
        let seconds = Duration::from_secs;
        let allowed =
            |limit, keeps, began: Option<u64>| allowance(seconds(limit), keeps, began.map(seconds));
        assert_eq!([allowed(2, false, None), allowed(60, false, Some(5))], [3, 61].map(seconds));
        assert_eq!([allowed(5, true, Some(7)), allowed(600, true, None)], [12, 660].map(seconds));
    }
}
