//! Carries the table across the board, a circuit at a time.

use std::sync::Mutex;

use num_bigint::BigUint;

use super::circuit::Circuit;
use super::kernel::{Kernel, Shared};
use super::key::Key;
use super::replay::Stage;
use super::snapshot::{Place, Snapshots};
use super::steps::Steps;
use super::table::{Parts, Pool, Table, locked};
use super::{Plan, digits, span};
use crate::runtime::{Control, Stop, parallel};

/// Each thread needs this many parts to repay its start.
const PARTS_A_THREAD: usize = 3;
/// The steps in a typical circuit.
const TYPICAL_SPAN: usize = 8;

/// Every stage of a pass that reached the end.
pub(super) struct Record<const W: usize> {
    pub(super) stages: Vec<Stage<W>>,
    pub(super) pool: Pool,
    pub(super) total: BigUint,
    /// The states in all the stages together.
    pub(super) states: u64,
}

pub(super) struct Pass<'a, const W: usize> {
    plan: &'a Plan<'a>,
    steps: Steps<W>,
    control: &'a Control,
    cores: usize,
    pool: Pool,
    kernels: Vec<Kernel<W>>,
    /// The states before step `step`.
    table: Table<W>,
    step: usize,
    /// The estimated work that is done, and all of it.
    work: (f64, f64),
    snapshots: Option<&'a mut Snapshots>,
}

impl<'a, const W: usize> Pass<'a, W> {
    pub(super) fn new(plan: &'a Plan<'a>, control: &'a Control) -> Result<Pass<'a, W>, Stop> {
        let (steps, pool) = (Steps::new(plan, control)?, Pool::new(control)?);
        let table = if plan.counters.is_hopeless { Table::EMPTY } else { Table::unit(1, &pool)? };
        let (cores, work) = (control.thread_count(), (0.0, plan.order.cost()));
        let (kernels, snapshots) = (Vec::new(), None);
        Ok(Pass { plan, steps, control, cores, pool, kernels, table, step: 0, work, snapshots })
    }

    /// Takes up the table in `snapshots` if there is one, and saves there from now on. Returns
    /// the place that the pass has then come to.
    pub(super) fn resume(
        &mut self,
        mut snapshots: Option<&'a mut Snapshots>,
    ) -> Result<Place, Stop> {
        let saved =
            snapshots.as_mut().map(|file| file.load(&self.pool, self.control)).transpose()?;
        self.snapshots = snapshots;
        let Some((table, place)) = saved.flatten() else { return Ok(self.place()) };
        self.control.note(|| format!("carrying on from a table saved at cell {}", place.step));
        (self.table, self.step) = (table, place.step);
        self.work.0 = self.plan.order.states.iter().take(place.step).sum();
        Ok(place)
    }

    fn place(&self) -> Place {
        Place { step: self.step, is_half: self.plan.is_half }
    }

    pub(super) fn states(&self) -> usize {
        self.table.len()
    }

    /// Tells the progress reports how far the pass will go.
    pub(super) fn expect_to_end_at(&mut self, stop: usize) {
        self.work.1 = self.plan.order.states[..stop].iter().sum();
    }

    /// Goes on by another plan, which agrees with this one on the steps so far.
    pub(super) fn follow(&mut self, plan: &'a Plan<'a>) -> Result<(), Stop> {
        (self.plan, self.steps) = (plan, Steps::new(plan, self.control)?);
        Ok(())
    }

    pub(super) fn finish(self) -> (Table<W>, Pool) {
        (self.table, self.pool)
    }

    pub(super) fn run_to(&mut self, stop: usize) -> Result<(), Stop> {
        while self.is_before(stop) {
            self.advance(stop, false)?;
            let place = self.place();
            if let Some(snapshots) = &mut self.snapshots {
                snapshots.save_if_due(&self.table, place)?;
            }
        }
        Ok(())
    }

    /// The number of tilings of the cells before step `stop`, which is the plan's next stop.
    pub(super) fn count_to(&mut self, stop: usize) -> Result<BigUint, Stop> {
        self.run_to(stop)?;
        let whole = self.table.records().filter(|r| self.steps.is_whole(Key::of(r), stop));
        Ok(whole.map(|record| digits::value(&record[W..])).sum())
    }

    /// Goes to the end, keeping every stage; or gives up once that looks like taking more than
    /// `most` states.
    pub(super) fn record(mut self, most: u64) -> Result<Option<Record<W>>, Stop> {
        let (end, expected) = (self.steps.list.len(), &self.plan.order.states);
        let (mut stages, mut states) = (Vec::new(), 0);
        while self.is_before(end) {
            let now = self.table.len() as u64;
            states += now;
            // The table is unlikely to shrink for as long as the cut stays this wide.
            let width = expected[self.step.saturating_sub(1)];
            let wide = || expected[self.step..].iter().filter(|&&later| later >= width).count();
            let may_pass = states + now * (end / TYPICAL_SPAN) as u64 > most;
            if may_pass && states + now * (wide() / TYPICAL_SPAN) as u64 > most {
                return Ok(None);
            }
            stages.push(self.advance(end, true)?);
        }
        let total = self.count_to(end)?;
        Ok(Some(Record { stages, pool: self.pool, total, states }))
    }

    fn is_before(&self, stop: usize) -> bool {
        self.step < stop && self.table.len() > 0
    }

    /// Takes the table through one more circuit. The old table is used up, unless it is to `keep`.
    fn advance(&mut self, stop: usize, keep: bool) -> Result<Stage<W>, Stop> {
        let (steps, control) = (&self.steps.list[..], self.control);
        let table = std::mem::replace(&mut self.table, Table::EMPTY);
        let (states, parts) = (table.len(), table.part_count());
        let threads = (parts / PARTS_A_THREAD).clamp(1, self.cores);
        let (span, active) = span::choose(steps, self.step..stop, &table, threads);
        let (mut table, inputs) = table.split((active, parts), threads, &self.pool, control)?;
        let circuit =
            Circuit::compile((self.plan, steps), (span, active), inputs, states, control)?;
        self.table = self.run(&circuit, &mut table, (lanes(&circuit, states), threads), keep)?;
        self.step = circuit.span.end;
        self.work.0 += self.plan.order.states[circuit.span.clone()].iter().sum::<f64>();
        control.report("counting", Some((self.work.0 / self.work.1).min(1.0)));
        Ok(Stage { circuit, table })
    }

    fn run(
        &mut self,
        circuit: &Circuit<W>,
        table: &mut Parts<W>,
        (lanes, threads): (usize, usize),
        keep: bool,
    ) -> Result<Table<W>, Stop> {
        let (pool, control) = (&self.pool, self.control);
        let digits = (table.digits, digits::needed(table.digits, table.top, circuit.gain));
        let shared = Shared { circuit, digits, lanes, vectors: self.plan.vectors, pool, control };
        while self.kernels.len() < threads {
            self.kernels.push(Kernel::new(control)?);
        }
        let queue = Mutex::new(table.parts.iter_mut());
        let results = parallel::try_map(threads, &mut self.kernels[..threads], |kernel| {
            while let Some(part) = { locked(&queue).next() } {
                kernel.run(part, shared)?;
                if !keep {
                    part.drain(..).for_each(|chunk| pool.give(chunk));
                }
            }
            Ok((std::mem::take(&mut kernel.written), std::mem::take(&mut kernel.top)))
        })?;
        let top = results.iter().fold(0, |all, (_, top)| all | top);
        let chunks = results.into_iter().flat_map(|(written, _)| written.finish()).collect();
        Ok(Table { chunks, digits: digits.1, top })
    }
}

/// How many groups go through the circuit side by side.
fn lanes<const W: usize>(circuit: &Circuit<W>, states: usize) -> usize {
    match states / circuit.inputs.len() {
        0..4 => 1,
        _ => 8,
    }
}
