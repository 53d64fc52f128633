//! Sorts a part of a table into batches, each a few groups of states side by side.
//!
//! A group is the states with the same passive bits. It takes one lane of a batch.

use super::circuit::{Circuit, DEAD};
use super::digits;
use super::key::{Index, Key};
use super::table::{Chunk, records_in};
use crate::runtime::{Control, Reservation, Stop};

#[derive(Debug)]
pub(super) struct Groups<const W: usize> {
    passive: Index<W>,
    /// For each group: its lowest node, its number of states, and its number.
    summaries: Vec<(u32, u32, u32)>,
    /// For each record in turn, its node and its group.
    tags: Vec<(u32, u32)>,
    /// For each group, its lane and where its next entry goes.
    places: Vec<(u32, u32)>,
    /// The passive bits of each lane of each batch.
    lanes: Vec<Key<W>>,
    /// Where each batch's entries end.
    ends: Vec<u32>,
    /// For each state a word with its node in the high half and its lane in the low, and then
    /// its digits.
    entries: Vec<u64>,
    bytes: u64,
    memory: Reservation,
}

impl<const W: usize> Groups<W> {
    pub(super) fn new(control: &Control) -> Result<Groups<W>, Stop> {
        Ok(Groups {
            passive: Index::new(),
            summaries: Vec::new(),
            tags: Vec::new(),
            places: Vec::new(),
            lanes: Vec::new(),
            ends: Vec::new(),
            entries: Vec::new(),
            bytes: 0,
            memory: control.reserve(0)?,
        })
    }

    /// Sorts the states that enter `circuit`, widening their counts from `digits.0` to `digits.1`.
    #[inline(always)]
    pub(super) fn sort(
        &mut self,
        part: &[Chunk],
        circuit: &Circuit<W>,
        digits: (usize, usize),
        lanes: usize,
    ) -> Result<(), Stop> {
        let records = records_in(part, W + digits.0);
        if records > i32::MAX as usize {
            return Err(Stop::Memory);
        }
        let bytes = records as u64 * 16 * (2 + digits.1 as u64);
        self.passive.clear();
        self.summaries.clear();
        self.tags.clear();
        for chunk in part {
            let group_bytes = self.passive.len() as u64 * (2 * Index::<W>::BYTES_A_KEY);
            self.hold(bytes + group_bytes)?;
            self.tag(chunk, circuit, W + digits.0);
        }
        self.arrange(lanes);
        let length = records * (1 + digits.1);
        self.entries.resize(length.max(self.entries.len()), 0);
        let mut tags = self.tags.iter();
        for chunk in part {
            for (record, &(node, group)) in chunk.records(W + digits.0).zip(&mut tags) {
                if node != DEAD {
                    let (lane, next) = &mut self.places[group as usize];
                    let entry = &mut self.entries[*next as usize * (1 + digits.1)..][..=digits.1];
                    *next += 1;
                    entry[0] = u64::from(node) << 32 | u64::from(*lane);
                    digits::widen(&record[W..], &mut entry[1..]);
                }
            }
        }
        Ok(())
    }

    fn hold(&mut self, bytes: u64) -> Result<(), Stop> {
        if bytes > self.bytes {
            self.memory.resize(bytes)?;
            self.bytes = bytes;
        }
        Ok(())
    }

    #[inline(always)]
    fn tag(&mut self, chunk: &Chunk, circuit: &Circuit<W>, stride: usize) {
        let Groups { passive, summaries, tags, .. } = self;
        chunk.prefetch();
        // Two short loops keep more loads in flight than one long one.
        let first = tags.len();
        tags.extend(chunk.records(stride).map(|record| (circuit.entry(Key::of(record)), 0)));
        let mask = !circuit.active;
        for (record, (node, group)) in chunk.records(stride).zip(&mut tags[first..]) {
            if *node != DEAD {
                *group = passive.number(Key::of(record) & mask);
                match summaries.get_mut(*group as usize) {
                    Some((lowest, size, _)) => (*lowest, *size) = (*node.min(lowest), *size + 1),
                    None => summaries.push((*node, 1, *group)),
                }
            }
        }
    }

    /// Groups with the same lowest node tend to have all the same nodes, as when the area ties
    /// the active bits to the passive ones. Side by side, they leave no lane idle.
    fn arrange(&mut self, lanes: usize) {
        self.summaries.sort_unstable_by_key(|&(lowest, size, _)| (lowest, size));
        self.places.resize(self.summaries.len(), (0, 0));
        self.lanes.clear();
        self.ends.clear();
        let mut end = 0;
        for batch in self.summaries.chunks(lanes) {
            for (&(_, size, group), lane) in batch.iter().zip(0..) {
                self.places[group as usize] = (lane, end);
                self.lanes.push(self.passive.keys()[group as usize]);
                end += size;
            }
            self.ends.push(end);
        }
    }

    /// The passive bits and the entries of each batch.
    #[inline(always)]
    pub(super) fn batches(
        &self,
        digits: usize,
        lanes: usize,
    ) -> impl Iterator<Item = (&[Key<W>], &[u64])> {
        let starts = std::iter::once(&0).chain(&self.ends);
        let word = move |entry: u32| entry as usize * (1 + digits);
        let entries = starts.zip(&self.ends).map(move |(&a, &b)| &self.entries[word(a)..word(b)]);
        self.lanes.chunks(lanes).zip(entries)
    }
}
