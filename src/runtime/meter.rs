//! Adds up the progress of the pieces of a job, which may run side by side.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Control;

/// The whole job, in the units that are added up.
const WHOLE: f64 = (1u64 << 60) as f64;

pub(crate) struct Meter {
    control: Control,
    stage: &'static str,
    total_cost: f64,
    done: Arc<AtomicU64>,
}

impl Meter {
    pub(crate) fn new(control: &Control, stage: &'static str, total_cost: f64) -> Meter {
        Meter { control: control.clone(), stage, total_cost, done: Arc::default() }
    }

    /// A control for a piece of this cost. What is reported to it moves the whole by its share.
    pub(crate) fn piece(&self, cost: f64) -> Control {
        let (whole, stage, done) = (self.control.clone(), self.stage, Arc::clone(&self.done));
        let (share, reported) = (cost / self.total_cost * WHOLE, AtomicU64::new(0));
        self.control.clone().on_progress(move |progress| {
            let now = (progress.fraction.unwrap_or(0.0).clamp(0.0, 1.0) * share) as u64;
            let change = now.wrapping_sub(reported.swap(now, Ordering::Relaxed));
            let sum = done.fetch_add(change, Ordering::Relaxed).wrapping_add(change);
            whole.report(stage, Some((sum as f64 / WHOLE).min(1.0)));
        })
    }

    /// Runs a piece to its end.
    pub(crate) fn run<T, E>(
        &self,
        cost: f64,
        work: impl FnOnce(&Control) -> Result<T, E>,
    ) -> Result<T, E> {
        let control = self.piece(cost);
        let result = work(&control)?;
        control.report(self.stage, Some(1.0));
        Ok(result)
    }
}
