//! Holds the limits that the user gave where the work does not look at them itself: in a read that
//! blocks, in a library's parser, or while a picture is drawn and written.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Exit, console, interrupt};
use crate::runtime::{Stop, resident_bytes};

const TICK: Duration = Duration::from_millis(20);
/// The least time that work is given to stop by itself, and to say what it has found.
const GRACE: Duration = Duration::from_secs(1);
/// The program's own memory, and what its allocator has not given back.
const SPARE_BYTES: u64 = 64 << 20;

static WRITING_BEGAN: Mutex<Option<Instant>> = Mutex::new(None);

/// Watches until it is dropped.
pub(super) struct Watchdog {
    _leash: Sender<()>,
}

impl Watchdog {
    pub(super) fn start(time: Option<Duration>, memory: Option<u64>) -> Watchdog {
        let (began, (leash, released)) = (Instant::now(), mpsc::channel());
        let watch = move || {
            while released.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let writing = *WRITING_BEGAN.lock().unwrap_or_else(PoisonError::into_inner);
                let writing = writing.map(|start| start.saturating_duration_since(began));
                let is_late = time.is_some_and(|limit| began.elapsed() > allowance(limit, writing));
                let most = memory.map(|limit| limit.saturating_add(limit / 4 + SPARE_BYTES));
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

/// How long the program may run. The best that was found when time ran out is worth more, so
/// writing it may take as long again.
fn allowance(limit: Duration, writing_began: Option<Duration>) -> Duration {
    match writing_began.filter(|&start| start >= limit) {
        Some(start) => start.saturating_add(limit.max(GRACE)),
        None => limit.saturating_add((limit / 10).max(GRACE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_limit_cut_short_gets_longer_to_be_written() {
        let seconds = Duration::from_secs;
        let allowed = |limit, began: Option<u64>| allowance(seconds(limit), began.map(seconds));
        assert_eq!(
            [allowed(2, None), allowed(60, Some(5)), allowed(60, Some(61))],
            [3, 66, 121].map(seconds)
        );
    }
}
