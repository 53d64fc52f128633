//! Passes one group of states through a stored circuit again, keeping the count at every node.

use super::circuit::{Circuit, DEAD};
use super::digits;
use super::key::{Index, Key};
use super::table::{Chunk, Parts};
use crate::runtime::{Control, Reservation, Stop};

/// A circuit, with the table that entered it.
#[derive(Debug)]
pub(super) struct Stage<const W: usize> {
    pub(super) circuit: Circuit<W>,
    pub(super) table: Parts<W>,
}

/// The records of a part whose passive bits are among `groups`, for each group.
pub(super) fn gather<'a, const W: usize>(
    part: &'a [Chunk],
    digits: usize,
    active: Key<W>,
    groups: &Index<W>,
) -> Vec<Vec<&'a [u64]>> {
    let mut gathered = vec![Vec::new(); groups.len()];
    for record in part.iter().flat_map(|chunk| chunk.records(W + digits)) {
        if let Some(group) = groups.find(Key::of(record) & !active) {
            gathered[group as usize].push(record);
        }
    }
    gathered
}

pub(super) struct Replay<'a, const W: usize> {
    circuit: &'a Circuit<W>,
    pub(super) digits: usize,
    /// For each node, the ways to reach it from the start of the board, with carries pending.
    counts: Vec<u64>,
    /// The nodes whose count is above 0, in order.
    pub(super) reached: Vec<u32>,
    waiting: Vec<u64>,
    _memory: Reservation,
}

impl<'a, const W: usize> Replay<'a, W> {
    pub(super) fn new(stage: &'a Stage<W>, control: &Control) -> Result<Replay<'a, W>, Stop> {
        let Stage { circuit, table } = stage;
        let (digits, nodes) =
            (digits::needed(table.digits, table.top, circuit.gain), circuit.nodes());
        Ok(Replay {
            _memory: control.reserve(8 * (nodes * (digits + 2)) as u64)?,
            counts: vec![0; nodes * digits],
            waiting: vec![0; nodes.div_ceil(64)],
            reached: Vec::new(),
            circuit,
            digits,
        })
    }

    #[inline]
    pub(super) fn count(&self, node: usize) -> &[u64] {
        &self.counts[node * self.digits..][..self.digits]
    }

    /// Forgets the last group, and runs the one with these records.
    pub(super) fn run(&mut self, records: &[&[u64]]) {
        match self.digits {
            1 => self.run_with(records, 1),
            2 => self.run_with(records, 2),
            digits => self.run_with(records, digits),
        }
    }

    #[inline(always)]
    fn run_with(&mut self, records: &[&[u64]], digits: usize) {
        let Replay { circuit, counts, reached, waiting, .. } = self;
        reached.drain(..).for_each(|node| counts[node as usize * digits..][..digits].fill(0));
        for record in records {
            let node = circuit.entry(Key::of(record));
            if node != DEAD {
                digits::widen(&record[W..], &mut counts[node as usize * digits..][..digits]);
                waiting[node as usize / 64] |= 1 << (node % 64);
            }
        }
        for word in 0..waiting.len() {
            while waiting[word] != 0 {
                let node = word * 64 + waiting[word].trailing_zeros() as usize;
                waiting[word] &= waiting[word] - 1;
                reached.push(node as u32);
                for target in circuit.targets[circuit.edges(node)].iter().map(|&t| t as usize) {
                    for digit in 0..digits {
                        counts[target * digits + digit] += counts[node * digits + digit];
                    }
                    waiting[target / 64] |= 1 << (target % 64);
                }
            }
        }
    }
}
