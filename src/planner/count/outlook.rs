//! Says early when a count is out of reach, with an estimate and what would help.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::choice::is_shallow;
use crate::methods::SECOND;
use crate::planner::request::Scope;
use crate::planner::thresholds::count::OUT_OF_REACH;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, ErrorKind, Instant};

/// Estimates are far too high for some puzzles, and those end before a warning is due.
const PATIENCE: Duration = Duration::from_secs(1);
const YEAR: f64 = 365.25 * 24.0 * 3600.0 * SECOND;

#[derive(Clone)]
pub(super) struct Outlook {
    /// The bits of the estimated cost.
    cost: Arc<AtomicU64>,
    shards: f64,
}

impl Outlook {
    /// Until a plan is made, it supposes a state for each way to cover half the cells across the board.
    pub(super) fn new(puzzle: &Puzzle, scope: Scope) -> Outlook {
        let longest = puzzle.board().frame().sides().into_iter().fold(1, u64::max);
        let width = puzzle.open_area() as f64 / longest as f64;
        let cost = if is_shallow(puzzle.stock()) { 0.0 } else { (width / 2.0).exp2() };
        Outlook { cost: Arc::new(AtomicU64::new(cost.to_bits())), shards: scope.shard.of.into() }
    }

    /// With no plan there is no better estimate.
    pub(super) fn revise(&self, cost: f64) {
        if cost.is_finite() {
            self.cost.store(cost.to_bits(), Ordering::Relaxed);
        }
    }

    /// The same control, which warns once when the count has run for a while and looks hopeless.
    pub(super) fn watching(&self, control: &Control) -> Control {
        let (outlook, outer, began) = (self.clone(), control.clone(), Instant::now());
        let has_warned = AtomicBool::new(false);
        control.clone().on_progress(move |progress| {
            if began.elapsed() > PATIENCE
                && let Some(warning) = outlook.warning()
                && !has_warned.swap(true, Ordering::Relaxed)
            {
                outer.warn(&warning);
            }
            outer.report(progress.stage, progress.fraction);
        })
    }

    /// Adds the warning to an error that says only that a limit was reached.
    pub(super) fn explain(&self, error: Error) -> Error {
        match self.warning().filter(|_| error.kind() == ErrorKind::Undecided) {
            Some(warning) => error.noting(&warning),
            None => error,
        }
    }

    fn warning(&self) -> Option<String> {
        let cost = f64::from_bits(self.cost.load(Ordering::Relaxed));
        let years = match (cost / YEAR).log10().round() {
            ..1.0 => "years".to_owned(),
            digits @ ..100.0 => format!("10^{digits} years"),
            _ => "over 10^100 years".to_owned(),
        };
        let whose = if self.shards > 1.0 { "shard" } else { "count" };
        (cost > OUT_OF_REACH).then(|| {
            format!(
                "this {whose} looks out of reach: a rough estimate is {years}. The work multiplies \
                 with each cell of the board's width, so a narrower board would help most, and then \
                 fewer kinds of piece. One tiling is far easier to find"
            )
        })
    }
}
