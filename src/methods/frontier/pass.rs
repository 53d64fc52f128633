//! Carries the table across the board, a circuit at a time.

use std::sync::Mutex;

use num_bigint::BigUint;

use super::circuit::{Circuit, MOST_GROWTH};
use super::direct::{self, Direct};
use super::kernel::{Kernel, Shared};
use super::key::Key;
use super::replay::Stage;
use super::snapshot::{Held, Place, Snapshots};
use super::spill::{HEADROOM, Spilled};
use super::steps::Steps;
use super::table::{Parts, Pool, Table, locked};
use super::{Plan, digits, span};
use crate::methods::Summation;
use crate::runtime::{Control, Result, Stop, parallel};

/// Each thread needs this many parts to repay its start.
const PARTS_A_THREAD: usize = 3;
/// The steps in a typical circuit.
const TYPICAL_SPAN: usize = 8;
/// A circuit is not worth compiling for fewer states than this to each pattern, unless it is small.
const WORTH_SHARING: usize = 8;
const SMALL_TABLE: usize = 4096;

/// Every stage of a pass that reached the end.
pub(super) struct Record<const W: usize> {
    pub(super) stages: Vec<Stage<W>>,
    pub(super) pool: Pool,
    pub(super) total: BigUint,
    /// The states in all the stages together.
    pub(super) states: u64,
}

pub(super) struct Pass<'a, const W: usize> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) steps: Steps<W>,
    pub(super) control: &'a Control,
    cores: usize,
    pub(super) pool: Pool,
    kernels: Vec<Kernel<W>>,
    /// The states before step `step`. While they are `spilled`, it holds at most a slab of them.
    pub(super) table: Table<W>,
    pub(super) spilled: Option<Spilled<W>>,
    pub(super) step: usize,
    /// The bytes that tables may take before they go to disk. With no folder for that, it is all.
    pub(super) room: u64,
    /// Fewer than this have proved too big.
    pub(super) fewest_slabs: usize,
    /// Whether the states have been found to share too little for circuits.
    pub(super) is_direct: bool,
    /// The estimated work that is done, and all of it.
    pub(super) work: (f64, f64),
    snapshots: Option<&'a mut Snapshots>,
}

impl<'a, const W: usize> Pass<'a, W> {
    pub(super) fn new(plan: &'a Plan<'a>, control: &'a Control) -> Result<Pass<'a, W>, Stop> {
        let (steps, pool) = (Steps::new(plan, control)?, Pool::new(control)?);
        let table = if plan.counters.is_hopeless { Table::EMPTY } else { Table::unit(1, &pool)? };
        Ok(Pass {
            cores: control.thread_count(),
            kernels: Vec::new(),
            spilled: None,
            step: 0,
            room: if control.may_spill() { control.memory_left() } else { u64::MAX },
            fewest_slabs: 1,
            is_direct: false,
            work: (0.0, plan.order.cost()),
            snapshots: None,
            plan,
            steps,
            control,
            pool,
            table,
        })
    }

    /// Takes up the table in `snapshots` if there is one, and saves there from now on. Returns
    /// the place that the pass has then come to.
    pub(super) fn resume(&mut self, snapshots: Option<&'a mut Snapshots>) -> Result<Place> {
        let load =
            |file: &&mut Snapshots| file.load(self.room / HEADROOM, &self.pool, self.control);
        let saved = snapshots.as_ref().map(load).transpose()?;
        self.snapshots = snapshots;
        let Some((table, slabs, place)) = saved.flatten() else { return Ok(self.place()) };
        self.control.note(|| format!("carrying on from a table saved at cell {}", place.step));
        (self.table, self.spilled, self.step) = (table, slabs.map(Spilled::from), place.step);
        self.work.0 = self.plan.order.states.iter().take(place.step).sum();
        Ok(place)
    }

    fn place(&self) -> Place {
        Place { step: self.step, is_half: self.plan.is_half() }
    }

    pub(super) fn states(&self) -> usize {
        self.held().len()
    }

    fn held(&self) -> Held<'_, W> {
        self.spilled.as_ref().map_or(Held::Memory(&self.table), |on| Held::Disk(&on.slabs))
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

    pub(super) fn free_memory(&mut self) -> Result<(), Stop> {
        self.kernels.clear();
        (self.table, self.pool) = (Table::EMPTY, Pool::new(self.control)?);
        Ok(())
    }

    pub(super) fn run_to(&mut self, stop: usize) -> Result<()> {
        while self.is_before(stop) {
            if let Some(mut spilled) = self.spilled.take() {
                self.take_leg(&mut spilled, stop)?;
                self.spilled = Some(spilled);
            } else if self.table.bytes() > self.room / HEADROOM {
                self.spill(stop)?;
            } else if self.is_direct {
                self.take_direct(stop)?;
            } else {
                let states = self.table.len();
                let patterns = self.take_stage(stop, false)?.circuit.inputs.len();
                // Direct steps cannot stop short, as a table that is bound for disk must.
                self.is_direct = (SMALL_TABLE..WORTH_SHARING * patterns).contains(&states)
                    && self.plan.is_strained()
                    && !self.control.may_spill();
            }
            if let Some(snapshots) = self.snapshots.take() {
                snapshots.save_if_due(self.held(), self.place())?;
                self.snapshots = Some(snapshots);
            }
        }
        Ok(())
    }

    /// The number of tilings of the cells before step `stop`, which is the plan's next stop.
    pub(super) fn count_to(&mut self, stop: usize) -> Result<BigUint> {
        self.run_to(stop)?;
        let (held, mut total) = (self.held(), BigUint::ZERO);
        held.read(|words| {
            total += self.tilings_among(words.chunks_exact(W + held.digits().0), stop);
            Ok(())
        })?;
        Ok(total)
    }

    fn tilings_among<'r>(&self, records: impl Iterator<Item = &'r [u64]>, stop: usize) -> BigUint {
        let whole = records.filter(|record| self.steps.is_whole(Key::of(record), stop));
        whole.map(|record| digits::value(&record[W..])).sum()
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
            stages.push(self.take_stage(end, true)?);
        }
        let total = self.tilings_among(self.table.records(), end);
        Ok(Some(Record { stages, pool: self.pool, total, states }))
    }

    fn is_before(&self, stop: usize) -> bool {
        self.step < stop && self.states() > 0
    }

    fn take_stage(&mut self, stop: usize, keep: bool) -> Result<Stage<W>, Stop> {
        let stage = self.advance(stop, keep)?;
        self.report(self.plan.order.states[stage.circuit.span.clone()].iter().sum());
        Ok(stage)
    }

    fn take_direct(&mut self, stop: usize) -> Result<(), Stop> {
        let Pass { plan, control, cores: threads, ref pool, .. } = *self;
        let span = self.step..stop.min(self.step + direct::SPAN);
        let work = plan.order.states[span.clone()].iter().sum();
        let direct = Direct { plan, steps: &self.steps.list, span, threads, pool, control };
        self.table = direct.run(std::mem::replace(&mut self.table, Table::EMPTY))?;
        self.step = direct.span.end;
        self.report(work);
        Ok(())
    }

    pub(super) fn report(&mut self, more_work: f64) {
        self.work.0 += more_work;
        self.control.report("counting", Some((self.work.0 / self.work.1).min(1.0)));
    }

    /// Takes the table through one more circuit. The old table is used up, unless it is to `keep`.
    pub(super) fn advance(&mut self, stop: usize, keep: bool) -> Result<Stage<W>, Stop> {
        let (steps, control) = (&self.steps.list[..], self.control);
        let table = std::mem::replace(&mut self.table, Table::EMPTY);
        let (states, parts) = (table.len(), table.part_count());
        let growth = (self.room / table.bytes().max(1) / 2).clamp(2, MOST_GROWTH as u64) as usize;
        let threads = (parts / PARTS_A_THREAD).clamp(1, self.cores);
        let (span, active) = span::choose(steps, self.step..stop, &table, (threads, keep));
        let (mut table, inputs) = table.split((active, parts), threads, &self.pool, control)?;
        // Fewer active bits still leave each group in one part. But a walk back through a table
        // that is kept finds a state's part by the circuit's own bits.
        let (span, active, inputs) = match keep {
            true => (span, active, inputs),
            false => span::shorten(steps, (span, active), inputs, (states, table.digits)),
        };
        let circuit = Circuit::compile(
            (self.plan, steps),
            (span, active),
            inputs,
            (states, growth),
            control,
        )?;
        self.table = self.run(&circuit, &mut table, (lanes(&circuit, states), threads), keep)?;
        self.step = circuit.span.end;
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
