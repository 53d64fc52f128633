//! The answers so far, and the cases that still need one.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;

use super::{Cases, SweepOptions};
use crate::answer::{Case, Sweep};
use crate::model::Fingerprint;
use crate::planner::{Answers, Checkpoint, Shard};
use crate::runtime::{Control, Error, ErrorKind, Result};

pub(super) struct Ledger<'a> {
    pub(super) cases: &'a Cases,
    pub(super) options: &'a SweepOptions,
    /// For each case, the one that answers for it.
    representatives: Vec<usize>,
    /// The representatives in this shard, in order.
    wanted: Vec<usize>,
    values: Vec<OnceLock<BigUint>>,
    answered: AtomicUsize,
    /// Why the first case to fail has no answer.
    first_failure: OnceLock<String>,
    checkpoint: Option<Checkpoint>,
}

impl<'a> Ledger<'a> {
    pub(super) fn open(
        cases: &'a Cases,
        representatives: Vec<usize>,
        options: &'a SweepOptions,
    ) -> Result<Ledger<'a>> {
        let open = |path| Checkpoint::open(path, cases.base(), &question(cases, options));
        let all = (0..cases.list.len()).filter(|&case| representatives[case] == case).collect();
        let ledger = Ledger {
            wanted: share(all, options.shard, cases.is_range()),
            values: vec![OnceLock::new(); cases.list.len()],
            checkpoint: options.checkpoint.as_deref().map(open).transpose()?,
            answered: AtomicUsize::new(0),
            first_failure: OnceLock::new(),
            cases,
            options,
            representatives,
        };
        if let Some(checkpoint) = &ledger.checkpoint {
            for &case in &ledger.wanted {
                checkpoint.get(&ledger.key(case)).into_iter().for_each(|v| ledger.hold(case, v));
            }
        }
        Ok(ledger)
    }

    /// Names a case by what it is, so that a saved answer is never taken for another's.
    fn key(&self, case: usize) -> String {
        if self.cases.is_range() {
            return Fingerprint::of_puzzle(&self.cases.puzzles[case]).to_string();
        }
        let grid = self.cases.base().grid();
        let cells: Vec<_> =
            self.cases.cells(case, usize::MAX).map(|cell| grid.show(cell)).collect();
        cells.join(" ")
    }

    fn hold(&self, case: usize, value: BigUint) {
        let is_new = self.values[case].set(value).is_ok();
        self.answered.fetch_add(is_new.into(), Ordering::Relaxed);
    }

    /// Notes an error that only leaves cases undecided, and hands back any other.
    pub(super) fn record_undecided(&self, error: Error) -> Result<()> {
        if !matches!(error.kind(), ErrorKind::Undecided | ErrorKind::Limit) {
            return Err(error);
        }
        self.first_failure.get_or_init(|| error.to_string());
        Ok(())
    }

    /// Reports that `case` is begun. Sizes are too unlike for a share of them to mean anything, so
    /// each is a stage of its own, whose name is returned.
    pub(super) fn report(&self, case: usize, control: &Control) -> Option<String> {
        match self.cases.list[case] {
            Case::N(n) => return Some(format!("N = {n}")),
            Case::MN(m, n) => return Some(format!("M = {m}, N = {n}")),
            _ => {}
        }
        let share = self.answered.load(Ordering::Relaxed) as f64 / self.wanted.len() as f64;
        control.report("sweeping", Some(share));
        None
    }

    pub(super) fn flush(&self) -> Result<()> {
        self.checkpoint.iter().try_for_each(Checkpoint::flush)
    }

    pub(super) fn into_sweep(self) -> Sweep {
        let value = |(case, &representative): (usize, &usize)| {
            self.wanted.binary_search(&representative).ok()?;
            Some((case, self.values[representative].get().cloned()))
        };
        let values = self.representatives.iter().enumerate().filter_map(value);
        let reason = self.first_failure.get().filter(|_| !self.pending().is_empty()).cloned();
        Sweep { reason, ..self.cases.answered(values, !self.options.exists) }
    }
}

impl Answers for Ledger<'_> {
    fn cases(&self) -> &Cases {
        self.cases
    }

    fn is_existence(&self) -> bool {
        self.options.exists
    }

    fn pending(&self) -> Vec<usize> {
        self.wanted.iter().copied().filter(|&case| self.values[case].get().is_none()).collect()
    }

    fn put(&self, case: usize, value: BigUint) -> Result<()> {
        if let Some(checkpoint) = &self.checkpoint {
            checkpoint.put(&self.key(case), &value)?;
        }
        self.hold(case, value);
        Ok(())
    }
}

fn question(cases: &Cases, options: &SweepOptions) -> String {
    let asked = match options.up_to {
        _ if options.exists => "yes or no".to_owned(),
        Some(up_to) => format!("counts up to {}", up_to.name()),
        None => "counts".to_owned(),
    };
    format!("sweep over {} for {asked}, shard {}", cases.over.join(","), options.shard)
}

/// A shard's part of the cases. Sizes are dealt out in turn, to even out their costs. Holes go in
/// runs, because neighbouring cases share the most work.
fn share(all: Vec<usize>, Shard { index, of }: Shard, in_turn: bool) -> Vec<usize> {
    let (index, of, cases) = (u64::from(index), u64::from(of), all.len() as u64);
    let is_ours = |place: u64| index == if in_turn { place % of } else { place * of / cases };
    all.into_iter().zip(0..).filter(|&(_, place)| is_ours(place)).map(|(case, _)| case).collect()
}
