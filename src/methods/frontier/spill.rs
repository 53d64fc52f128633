//! Carries a table that is too big for memory across the board, a slab at a time.
//!
//! A *leg* of steps touches only some bits of a state. States that differ in the others never meet
//! during it, so each slab of them takes the whole leg alone, and is then dealt out for the next
//! (Jensen, "Counting polyominoes: a parallel implementation for cluster computing", 2003).

use std::fs::File;

use num_bigint::BigUint;

use super::key::Key;
use super::pass::Pass;
use super::slabs::{Filer, Slabs};
use super::table::{Pool, Table, Writer};
use crate::runtime::{Control, Result, Stop};

/// A table or a slab takes at most this share of the memory, so that it has room to grow.
pub(super) const HEADROOM: u64 = 4;
const MAX_SLABS: usize = 1 << 12;
/// A leg leaves so many bits of entropy untouched beyond those that pick a slab, so that the slabs
/// come out even.
const SPARE_BITS: f64 = 4.0;

/// The table, while it is on disk.
pub(super) struct Spilled<const W: usize> {
    pub(super) slabs: Slabs<W>,
    /// The step up to which the slabs keep apart.
    until: usize,
    /// The file of the leg before.
    spare: Option<File>,
}

impl<const W: usize> From<Slabs<W>> for Spilled<W> {
    fn from(slabs: Slabs<W>) -> Spilled<W> {
        Spilled { slabs, until: 0, spare: None }
    }
}

impl<const W: usize> Spilled<W> {
    fn filer(&mut self, count: usize, control: &Control) -> Result<Filer<W>> {
        let file = self.spare.take().map_or_else(|| control.spill_file(), Ok)?;
        Filer::new(file, count, control)
    }

    fn replace(&mut self, filer: Filer<W>, until: usize) -> Result<()> {
        self.spare = Some(std::mem::replace(&mut self.slabs, filer.finish()?).file);
        self.until = until;
        Ok(())
    }

    fn deal_again(
        &mut self,
        (count, until): (usize, usize),
        label: impl Fn(Key<W>) -> Key<W>,
        control: &Control,
    ) -> Result<()> {
        let mut filer = self.filer(count, control)?;
        filer.expect(self.slabs.digits, self.slabs.top)?;
        for slab in 0..self.slabs.count() {
            self.slabs.read(slab, |words| {
                control.check()?;
                Ok(filer.add(words, &label)?)
            })?;
        }
        self.replace(filer, until)
    }

    fn load(&self, slab: usize, pool: &Pool) -> Result<Table<W>> {
        let Slabs { digits, top, .. } = self.slabs;
        let mut writer = Writer::default();
        self.slabs.read(slab, |words| Ok(writer.extend(words, W + digits, pool)?))?;
        Ok(Table { chunks: writer.finish(), digits, top })
    }
}

impl<const W: usize> Pass<'_, W> {
    /// Moves the table to disk.
    pub(super) fn spill(&mut self, stop: usize) -> Result<()> {
        let table = std::mem::replace(&mut self.table, Table::EMPTY);
        self.control.note(|| format!("at cell {}, the table goes to disk in slabs", self.step));
        let count = self.slabs_for(2 * table.bytes());
        let (until, passive) = self.leg(self.step, stop, count);
        let mut filer = Filer::new(self.control.spill_file()?, count, self.control)?;
        self.file(table, &mut filer, passive)?;
        self.spilled = Some(Spilled { slabs: filer.finish()?, until, spare: None });
        Ok(self.free_memory()?)
    }

    /// Takes one leg. If a slab outgrows the memory, it only makes them smaller for another try.
    pub(super) fn take_leg(&mut self, spilled: &mut Spilled<W>, stop: usize) -> Result<()> {
        let (start, done) = (self.step, self.work.0);
        let mut count = self.slabs_for(spilled.slabs.bytes());
        if start < spilled.until {
            match self.take_slabs(spilled, count, stop) {
                Err(error) if error.stop() == Some(Stop::Memory) => {
                    count = 2 * spilled.slabs.count();
                    if count > MAX_SLABS {
                        return Err(error);
                    }
                    (self.step, self.work.0, self.fewest_slabs) = (start, done, count);
                    self.free_memory()?;
                }
                ending => return ending,
            }
        }
        let (until, passive) = self.leg(start, stop, count);
        spilled.deal_again((count, until), |state| state & passive, self.control)
    }

    fn take_slabs(&mut self, spilled: &mut Spilled<W>, count: usize, stop: usize) -> Result<()> {
        let (start, end, slabs) = (self.step, spilled.until, spilled.slabs.count());
        let (until, passive) = self.leg(end, stop, count);
        let mut filer = spilled.filer(count, self.control)?;
        let share = self.plan.order.states[start..end].iter().sum::<f64>() / slabs as f64;
        for slab in 0..slabs {
            (self.table, self.step) = (spilled.load(slab, &self.pool)?, start);
            while self.step < end && self.table.len() > 0 {
                self.advance(end, false)?;
            }
            let table = std::mem::replace(&mut self.table, Table::EMPTY);
            self.file(table, &mut filer, passive)?;
            self.report(share);
        }
        self.step = end;
        spilled.replace(filer, until)
    }

    /// Adds up `value` over tables that together hold every state. States with the same `label` are
    /// in the same one.
    pub(super) fn sum(
        mut self,
        label: impl Fn(Key<W>) -> Key<W>,
        value: impl Fn(Table<W>, &Pool) -> Result<BigUint, Stop>,
    ) -> Result<BigUint> {
        let Some(mut spilled) = self.spilled.take() else {
            return Ok(value(self.table, &self.pool)?);
        };
        self.free_memory()?;
        let count = self.slabs_for(2 * spilled.slabs.bytes());
        spilled.deal_again((count, 0), label, self.control)?;
        let each = |slab| {
            let pool = Pool::new(self.control)?;
            Ok(value(spilled.load(slab, &pool)?, &pool)?)
        };
        (0..count).map(each).sum()
    }

    fn file(&self, table: Table<W>, filer: &mut Filer<W>, passive: Key<W>) -> Result<()> {
        filer.expect(table.digits, table.top)?;
        for chunk in table.chunks {
            filer.add(chunk.words(), |state| state & passive)?;
            self.pool.give(chunk);
        }
        Ok(self.control.check()?)
    }

    fn slabs_for(&self, bytes: u64) -> usize {
        let even = (HEADROOM * bytes).div_ceil(self.room.max(1));
        even.min(MAX_SLABS as u64).max(self.fewest_slabs as u64) as usize
    }

    /// Where the leg from `start` ends, and the bits that it leaves alone.
    pub(super) fn leg(&self, start: usize, stop: usize, slabs: usize) -> (usize, Key<W>) {
        let order = &self.plan.order;
        let is_held = |&&cell: &&u32| {
            self.plan.slots[cell as usize].is_some_and(|slot| (slot.since as usize) < start)
        };
        let held = order.cells[start..].iter().filter(is_held);
        let held = held.fold(Key::<W>::EMPTY, |bits, &cell| bits | self.plan.bit(cell));
        let entropy = order.states[start.saturating_sub(1)].log2() / f64::from(held.ones());
        let needed = ((slabs as f64).log2() + SPARE_BITS) / entropy.min(1.0);
        let (mut end, mut passive) = (start, !Key::EMPTY);
        for step in &self.steps.list[start..stop] {
            let left = passive & !step.touches;
            if end > start && f64::from((left & held).ones()) < needed {
                break;
            }
            (end, passive) = (end + 1, left);
        }
        (end, passive)
    }
}
