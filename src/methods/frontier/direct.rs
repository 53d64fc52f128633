//! Takes steps with no circuit, for a table whose states have little in common.
//!
//! With one of each piece, every step touches nearly every bit, so a circuit would be as large as
//! the table. Here a state waits for the step of its first open cell, and meets its equals there.

use std::ops::Range;
use std::sync::Mutex;

use super::key::{Index, Key};
use super::steps::{ForwardCheck, Step};
use super::table::{Chunk, Pool, Table, Writer, locked, records_in};
use super::{Plan, digits};
use crate::runtime::{Control, Stop, parallel};

/// Progress is reported, and a snapshot may be saved, after so many steps.
pub(super) const SPAN: usize = 12;

pub(super) struct Direct<'a, const W: usize> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) steps: &'a [Step<W>],
    pub(super) span: Range<usize>,
    pub(super) threads: usize,
    pub(super) pool: &'a Pool,
    pub(super) control: &'a Control,
}

/// What one thread has sent on to each step of the span, and past its end.
struct Sent {
    writers: Vec<Writer>,
    top: u64,
}

impl<const W: usize> Direct<'_, W> {
    pub(super) fn run(&self, table: Table<W>) -> Result<Table<W>, Stop> {
        let Table { chunks, mut digits, mut top } = table;
        let mut waiting = Vec::from_iter((0..=self.span.len()).map(|_| Vec::new()));
        waiting[0] = chunks;
        for place in self.span.start..=self.span.end {
            let here = place - self.span.start;
            let records = records_in(&waiting[here], W + digits) as u64;
            if digits::needed(digits, top, records.max(1)) > digits {
                for chunks in &mut waiting {
                    *chunks = self.widened(std::mem::take(chunks), digits)?;
                }
                (digits, top) = (digits + 1, digits::top_when_widened(top, 1));
            }
            let table = Table::<W> { chunks: std::mem::take(&mut waiting[here]), digits, top };
            for sent in self.take(table, place)? {
                top |= sent.top;
                let lists = waiting.iter_mut().zip(sent.writers);
                lists.for_each(|(chunks, writer)| chunks.extend(writer.finish()));
            }
        }
        Ok(Table { chunks: waiting.pop().unwrap_or_default(), digits, top })
    }

    fn widened(&self, chunks: Vec<Chunk>, digits: usize) -> Result<Vec<Chunk>, Stop> {
        let mut writer = Writer::default();
        for chunk in chunks {
            for record in chunk.records(W + digits) {
                let room = writer.room(record.len() + 1, self.pool)?;
                room[..W].copy_from_slice(&record[..W]);
                digits::widen(&record[W..], &mut room[W..]);
                writer.keep(record.len() + 1);
            }
            self.pool.give(chunk);
        }
        Ok(writer.finish())
    }

    /// Adds up the equal states that wait for a step, and sends each on.
    fn take(&self, table: Table<W>, place: usize) -> Result<Vec<Sent>, Stop> {
        let Direct { pool, control, .. } = *self;
        let (digits, count) = (table.digits, table.part_count());
        let threads = self.threads.min(count);
        let (parts, _) = table.split((Key::EMPTY, count), threads, pool, control)?;
        let check = ForwardCheck::after(self.plan, place.saturating_sub(SPAN)..place, !Key::EMPTY);
        let queue = Mutex::new(parts.parts);
        let work = || {
            let writers = Vec::from_iter((0..=self.span.len()).map(|_| Writer::default()));
            let (mut sent, mut memory) = (Sent { writers, top: 0 }, control.reserve(0)?);
            let (mut states, mut counts) = (Index::new(), Vec::new());
            while let Some(part) = { locked(&queue).pop() } {
                let each = Index::<W>::BYTES_A_KEY + 16 * digits as u64;
                memory.resize(records_in(&part, W + digits) as u64 * each)?;
                states.clear();
                counts.clear();
                for chunk in part {
                    control.check()?;
                    add_up(&chunk, digits, &mut states, &mut counts);
                    pool.give(chunk);
                }
                for (&state, count) in states.keys().iter().zip(counts.chunks_exact(digits)) {
                    if !check.fails(state) {
                        self.step(state, count, place, &mut sent)?;
                    }
                }
            }
            Ok(sent)
        };
        parallel::workers(threads, work).into_iter().collect()
    }

    #[inline(always)]
    fn step(&self, state: Key<W>, count: &[u64], at: usize, sent: &mut Sent) -> Result<(), Stop> {
        sent.top |= count[count.len() - 1];
        if at == self.span.end || state.meets(self.steps[at].own) {
            return self.send(state, count, at, sent);
        }
        let step = &self.steps[at];
        for some in step.moves.chunks(64) {
            // Few moves fit, and a branch on each would be mispredicted for every one that does.
            let fits = |bits, way: &_| 2 * bits + u64::from(step.may_take(state, way));
            let mut fitting = some.iter().rev().fold(0u64, fits);
            while fitting != 0 {
                if let Some(next) = step.take(state, &some[fitting.trailing_zeros() as usize]) {
                    self.send(next, count, at + 1, sent)?;
                }
                fitting &= fitting - 1;
            }
        }
        Ok(())
    }

    /// Takes a state past its covered cells, and leaves it there to wait.
    #[inline(always)]
    fn send(
        &self,
        mut state: Key<W>,
        count: &[u64],
        mut place: usize,
        sent: &mut Sent,
    ) -> Result<(), Stop> {
        while place < self.span.end && state.meets(self.steps[place].own) {
            let Some(next) = self.steps[place].pass(state) else { return Ok(()) };
            (state, place) = (next, place + 1);
        }
        let writer = &mut sent.writers[place - self.span.start];
        let room = writer.room(W + count.len(), self.pool)?;
        room[..W].copy_from_slice(&state.0);
        match count {
            [only] => room[W] = *only,
            _ => room[W..].copy_from_slice(count),
        }
        writer.keep(W + count.len());
        Ok(())
    }
}

fn add_up<const W: usize>(
    chunk: &Chunk,
    digits: usize,
    states: &mut Index<W>,
    counts: &mut Vec<u64>,
) {
    counts.resize(counts.len().max(digits * states.len() + chunk.words().len()), 0);
    for record in chunk.records(W + digits) {
        let sum = &mut counts[states.number(Key::of(record)) as usize * digits..][..digits];
        sum.iter_mut().zip(&record[W..]).for_each(|(sum, digit)| *sum += digit);
        digits::settle(sum);
    }
}
