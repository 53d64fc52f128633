use std::fmt;
use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::memory::{MemoryBudget, Reservation};
use super::{Error, Instant};

/// More threads than any machine has cores; a larger request is cut to this.
const MAX_THREADS: usize = 1024;

/// Why work ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Time,
    Memory,
    Cancelled,
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Stop::Time => "the time limit was reached",
            Stop::Memory => "the memory limit was reached",
            Stop::Cancelled => "the work was cancelled",
        })
    }
}

/// For work that is only one way among others: with no room for it, it does not apply.
pub(crate) fn none_if_out_of_memory<T>(work: Result<Option<T>, Stop>) -> Result<Option<T>, Stop> {
    match work {
        Err(Stop::Memory) => Ok(None),
        work => work,
    }
}

/// How far some long work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being done, such as `counting`.
    pub stage: &'a str,
    /// The estimated share of that stage that is done, from 0 to 1, if there is an estimate.
    pub fraction: Option<f64>,
}

type ProgressHandler = dyn Fn(Progress<'_>) + Send + Sync;
type NoteHandler = dyn Fn(&str) + Send + Sync;

/// The limits on a job, and the way to watch it or stop it. Clones control the same job.
///
/// By default there is no time limit, every core is used, and memory is limited to most of
/// what the machine has free.
///
/// ```
/// # use std::time::Duration;
/// let control = polytile::Control::new().time_limit(Duration::from_secs(10)).threads(1);
/// ```
#[derive(Clone, Default)]
pub struct Control {
    deadline: Option<Instant>,
    threads: Option<NonZeroUsize>,
    memory: Arc<MemoryBudget>,
    spill: Option<Arc<Path>>,
    cancelled: Arc<AtomicBool>,
    /// The flags of the jobs that this one is part of.
    outer: Vec<Arc<AtomicBool>>,
    on_progress: Option<Arc<ProgressHandler>>,
    on_note: Option<Arc<NoteHandler>>,
    on_warning: Option<Arc<NoteHandler>>,
}

impl Control {
    /// The default limits.
    pub fn new() -> Control {
        Control::default()
    }

    /// Ends the work, undecided, this long from now. An earlier limit stays in force.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Control {
        self.deadline = self.deadline.into_iter().chain(Instant::now().checked_add(limit)).min();
        self
    }

    /// Keeps the work's tables within this many bytes.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Control {
        self.memory = Arc::new(MemoryBudget::of(bytes));
        self
    }

    /// Lets a count keep its table in this folder, if it outgrows the memory limit. No file is left
    /// there, even after a kill.
    #[must_use]
    pub fn spill(mut self, folder: impl Into<PathBuf>) -> Control {
        self.spill = Some(folder.into().into());
        self
    }

    /// Uses at most this many threads, or every core for 0. Results do not depend on it.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Control {
        self.threads = NonZeroUsize::new(threads.min(MAX_THREADS));
        self
    }

    /// Calls `handler` often during long work, from any thread.
    #[must_use]
    pub fn on_progress(
        mut self,
        handler: impl Fn(Progress<'_>) + Send + Sync + 'static,
    ) -> Control {
        self.on_progress = Some(Arc::new(handler));
        self
    }

    /// Stops the work soon, from any thread.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Calls `handler` with each remark on the choice of method.
    pub(crate) fn on_note(mut self, handler: impl Fn(&str) + Send + Sync + 'static) -> Control {
        self.on_note = Some(Arc::new(handler));
        self
    }

    /// Calls `handler` with what the user should know before the work ends, from any thread.
    #[must_use]
    #[doc(hidden)]
    pub fn on_warning(mut self, handler: impl Fn(&str) + Send + Sync + 'static) -> Control {
        self.on_warning = Some(Arc::new(handler));
        self
    }

    /// A silent control for a part of this job: it keeps these limits, and can be cancelled alone.
    pub(crate) fn part(&self) -> Control {
        let mut part =
            Control { on_progress: None, on_note: None, on_warning: None, ..self.clone() };
        part.outer.push(std::mem::take(&mut part.cancelled));
        part
    }

    /// Whether to go on. It reads the clock, so call it every millisecond or so, not every step.
    pub(crate) fn check(&self) -> Result<(), Stop> {
        if self.outer.iter().chain([&self.cancelled]).any(|flag| flag.load(Ordering::Relaxed)) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// The same job, with half of the time that is left.
    pub(crate) fn first_half(&self) -> Control {
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        left.into_iter().fold(self.clone(), |control, left| control.time_limit(left / 2))
    }

    pub(crate) fn has_time_limit(&self) -> bool {
        self.deadline.is_some()
    }

    pub(crate) fn thread_count(&self) -> usize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.or_else(cores).map_or(1, NonZeroUsize::get)
    }

    /// Sets memory aside, before a big table is made, until the result is dropped.
    pub(crate) fn reserve(&self, bytes: u64) -> Result<Reservation, Stop> {
        let mut reservation = Reservation::empty(Arc::clone(&self.memory));
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    pub(crate) fn memory_left(&self) -> u64 {
        self.memory.left()
    }

    pub(crate) fn may_spill(&self) -> bool {
        self.spill.is_some()
    }

    /// A new file with no name, in the folder that was given to [`Control::spill`].
    pub(crate) fn spill_file(&self) -> Result<File, Error> {
        let folder = self.spill.as_deref().ok_or(Stop::Memory)?;
        let place = format!("the folder to spill to, {}", folder.display());
        tempfile::tempfile_in(folder).map_err(|error| Error::from(error).within(place))
    }

    pub(crate) fn report(&self, stage: &str, fraction: Option<f64>) {
        if let Some(handler) = &self.on_progress {
            handler(Progress { stage, fraction });
        }
    }

    pub(crate) fn warn(&self, warning: &str) {
        self.on_warning.iter().for_each(|handler| handler(warning));
    }

    /// Says which method was chosen and why, if anyone is listening.
    pub(crate) fn note(&self, remark: impl FnOnce() -> String) {
        if let Some(handler) = &self.on_note {
            handler(&remark());
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Control")
            .field("deadline", &self.deadline)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_stops_with_the_whole_but_not_the_reverse() {
        let whole = Control::new();
        whole.part().cancel();
        assert_eq!(whole.check(), Ok(()));
        let part = whole.part().part();
        whole.cancel();
        assert_eq!(part.check(), Err(Stop::Cancelled));
    }

    #[test]
    fn memory_comes_back_when_a_reservation_is_dropped() {
        let control = Control::new().memory_limit(100);
        let held = control.part().reserve(60).unwrap();
        assert_eq!(control.reserve(41).err(), Some(Stop::Memory));
        assert_eq!(control.reserve(u64::MAX).err(), Some(Stop::Memory));
        drop(held);
        assert!(control.reserve(100).is_ok());
    }
}
