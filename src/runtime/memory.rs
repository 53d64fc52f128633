//! Memory is counted before it is taken, so that a job ends undecided and is never killed.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{Error, Stop};

/// Any machine has this much, so small jobs need not ask the system.
const ALWAYS_FREE: u64 = 32 << 20;
/// The limit when the system does not tell.
const UNKNOWN_MACHINE: u64 = 2 << 30;

#[derive(Debug, Default)]
pub(super) struct MemoryBudget {
    limit: OnceLock<u64>,
    used: AtomicU64,
}

impl MemoryBudget {
    pub(super) fn of(bytes: u64) -> MemoryBudget {
        let limit = if bytes <= ALWAYS_FREE { bytes } else { bytes.min(hard_limit()) };
        MemoryBudget { limit: limit.into(), used: AtomicU64::new(0) }
    }

    fn limit(&self) -> u64 {
        *self.limit.get_or_init(|| hard_limit() / 5 * 4)
    }

    pub(super) fn left(&self) -> u64 {
        self.limit().saturating_sub(self.used.load(Ordering::Relaxed))
    }

    fn allows(&self, total: u64) -> bool {
        (self.limit.get().is_none() && total <= ALWAYS_FREE) || total <= self.limit()
    }
}

/// Refuses work outside any job, such as reading or drawing, that the machine has no room for.
pub(crate) fn check_memory(bytes: u64, what: &str) -> Result<(), Error> {
    if MemoryBudget::default().allows(bytes) {
        return Ok(());
    }
    Err(Error::limit(format!("{what} needs about {} MiB, and that much is not free", bytes >> 20)))
}

/// The most that this process could take now, by the machine, its container and `ulimit -v`.
fn hard_limit() -> u64 {
    let mut limits = vec![address_space_left()];
    if let Ok(mut system) = System::new() {
        system.refresh_memory();
        limits.push(Some(system.available_memory()).filter(|&bytes| bytes > 0));
        // Slurm and systemd put a job in a group of its own, which only the process knows.
        let groups = [system.cgroup_limits(), own(&mut system).and_then(Process::cgroup_limits)];
        limits.extend(groups.map(|group| group.map(|g| g.total_memory.saturating_sub(g.rss))));
    }
    limits.into_iter().flatten().min().unwrap_or(UNKNOWN_MACHINE)
}

/// The memory that this process holds now, or 0 if the system does not tell.
pub(crate) fn resident_bytes() -> u64 {
    System::new().ok().and_then(|mut system| own(&mut system).map(Process::memory)).unwrap_or(0)
}

/// This process, as it is now.
fn own(system: &mut System) -> Option<&Process> {
    let id = sysinfo::get_current_pid().ok()?;
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
    system.process(id)
}

/// Only Linux enforces a cap on address space, and only Linux has this file.
fn address_space_left() -> Option<u64> {
    // Thread stacks and the allocator's arenas take address space without taking memory.
    const OVERHEAD: u64 = 256 << 20;
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let line = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    let cap: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(cap.saturating_sub(OVERHEAD).max(cap / 4))
}

/// Bytes set aside from a job's memory limit, until this is dropped.
#[derive(Debug)]
pub(crate) struct Reservation {
    budget: Arc<MemoryBudget>,
    bytes: u64,
}

impl Reservation {
    pub(super) fn empty(budget: Arc<MemoryBudget>) -> Reservation {
        Reservation { budget, bytes: 0 }
    }

    /// Grows or shrinks to `bytes`. On failure the reservation stays as it was.
    pub(crate) fn resize(&mut self, bytes: u64) -> Result<(), Stop> {
        let change = |used: u64| {
            let total = (used - self.bytes).checked_add(bytes)?;
            (bytes <= self.bytes || self.budget.allows(total)).then_some(total)
        };
        self.budget
            .used
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, change)
            .map_err(|_| Stop::Memory)?;
        self.bytes = bytes;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
