//! The states of the cut with their counts, in no order.
//!
//! Records lie in small chunks that are handed back as they are read, so a table and its
//! successor together take little more room than the larger of them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::key::{Index, Key};
use super::with_stride;
use crate::runtime::{Control, Reservation, Stop, parallel};

const CHUNK_WORDS: usize = 2048;
/// A part of this many words stays in a core's cache while it is sorted.
const PART_WORDS: usize = 1 << 15;
/// Writing to more parts at once than this is slower than having bigger parts.
const MAX_PARTS: usize = 2048;

/// Records end to end: the words of a key, and then the digits of its count.
#[derive(Debug, Default)]
pub(super) struct Chunk {
    words: Box<[u64]>,
    used: usize,
}

impl Chunk {
    pub(super) fn words(&self) -> &[u64] {
        &self.words[..self.used]
    }

    /// Reads a word of each cache line. These loads overlap, as those of a loop that branches do not.
    #[inline]
    pub(super) fn prefetch(&self) {
        std::hint::black_box(self.words().iter().step_by(8).fold(0, |all, word| all | word));
    }

    pub(super) fn into_words(self) -> Vec<u64> {
        let mut words = self.words.into_vec();
        words.truncate(self.used);
        words
    }

    #[inline(always)]
    pub(super) fn records(&self, stride: usize) -> std::slice::ChunksExact<'_, u64> {
        self.words[..self.used].chunks_exact(stride)
    }
}

/// Owns the memory of every chunk, and keeps those not in use.
#[derive(Debug)]
pub(super) struct Pool(Mutex<Stored>);

#[derive(Debug)]
struct Stored {
    free: Vec<Chunk>,
    bytes: u64,
    memory: Reservation,
}

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    pub(super) fn new(control: &Control) -> Result<Pool, Stop> {
        Ok(Pool(Mutex::new(Stored { free: Vec::new(), bytes: 0, memory: control.reserve(0)? })))
    }

    fn take(&self, words: usize) -> Result<Chunk, Stop> {
        let words = words.next_power_of_two().max(CHUNK_WORDS);
        let mut stored = locked(&self.0);
        while let Some(chunk) = stored.free.pop() {
            if chunk.words.len() >= words {
                return Ok(chunk);
            }
            stored.bytes -= Pool::bytes(chunk.words.len());
        }
        let bytes = stored.bytes + Pool::bytes(words);
        stored.memory.resize(bytes)?;
        stored.bytes = bytes;
        drop(stored);
        Ok(Chunk { words: vec![0; words].into(), used: 0 })
    }

    /// A chunk's memory, with its entries in the lists that hold it.
    fn bytes(words: usize) -> u64 {
        8 * words as u64 + 128
    }

    pub(super) fn give(&self, chunk: Chunk) {
        locked(&self.0).free.push(Chunk { used: 0, ..chunk });
    }
}

/// Appends records to a list of chunks.
#[derive(Debug, Default)]
pub(super) struct Writer {
    open: Chunk,
    full: Vec<Chunk>,
}

impl Writer {
    /// Room for `words` more. They count only once they are [kept](Writer::keep).
    #[inline(always)]
    pub(super) fn room(&mut self, words: usize, pool: &Pool) -> Result<&mut [u64], Stop> {
        if self.open.used + words > self.open.words.len() {
            self.turn_over(words, pool)?;
        }
        Ok(&mut self.open.words[self.open.used..][..words])
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, words: usize) {
        self.open.used += words;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, record: &[u64], pool: &Pool) -> Result<(), Stop> {
        self.room(record.len(), pool)?.copy_from_slice(record);
        self.keep(record.len());
        Ok(())
    }

    pub(super) fn extend(&mut self, words: &[u64], stride: usize, pool: &Pool) -> Result<(), Stop> {
        let mut rest = words;
        while !rest.is_empty() {
            self.room(stride, pool)?;
            let fitting = (self.open.words.len() - self.open.used) / stride * stride;
            let (some, later) = rest.split_at(fitting.min(rest.len()));
            self.push(some, pool)?;
            rest = later;
        }
        Ok(())
    }

    #[cold]
    fn turn_over(&mut self, words: usize, pool: &Pool) -> Result<(), Stop> {
        let filled = std::mem::replace(&mut self.open, pool.take(words)?);
        self.full.extend((!filled.words.is_empty()).then_some(filled));
        Ok(())
    }

    pub(super) fn finish(mut self) -> Vec<Chunk> {
        self.full.extend((!self.open.words.is_empty()).then_some(self.open));
        self.full
    }
}

/// Each state once, with a count above 0.
#[derive(Debug)]
pub(super) struct Table<const W: usize> {
    pub(super) chunks: Vec<Chunk>,
    pub(super) digits: usize,
    /// No count's top digit is larger.
    pub(super) top: u64,
}

/// A table in parts, so that states with the same passive bits are in the same part.
#[derive(Debug)]
pub(super) struct Parts<const W: usize> {
    pub(super) parts: Vec<Vec<Chunk>>,
    pub(super) digits: usize,
    pub(super) top: u64,
}

/// The part, out of `parts`, that holds the states with these passive bits.
#[inline(always)]
pub(super) fn part_of<const W: usize>(passive: Key<W>, parts: usize) -> usize {
    (((passive.hash(0xd6e8_feb8_6659_fd93) >> 32) * parts as u64) >> 32) as usize
}

/// The number of records in some chunks.
pub(super) fn records_in(chunks: &[Chunk], stride: usize) -> usize {
    chunks.iter().map(|chunk| chunk.used).sum::<usize>() / stride
}

impl<const W: usize> Table<W> {
    pub(super) const EMPTY: Table<W> = Table { chunks: Vec::new(), digits: 1, top: 0 };

    /// The empty state, with a count of 1.
    pub(super) fn unit(digits: usize, pool: &Pool) -> Result<Table<W>, Stop> {
        let mut writer = Writer::default();
        let mut record = vec![0; W + digits];
        record[W] = 1;
        writer.push(&record, pool)?;
        Ok(Table { chunks: writer.finish(), digits, top: 1 })
    }

    pub(super) fn len(&self) -> usize {
        records_in(&self.chunks, W + self.digits)
    }

    pub(super) fn bytes(&self) -> u64 {
        8 * (self.len() * (W + self.digits)) as u64
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &[u64]> {
        self.chunks.iter().flat_map(|chunk| chunk.records(W + self.digits))
    }

    /// How many parts suit a table of this size.
    pub(super) fn part_count(&self) -> usize {
        (self.len() * (W + self.digits)).div_ceil(PART_WORDS).clamp(1, MAX_PARTS)
    }

    /// Deals the states into parts, and lists the patterns of their active bits in sorted order.
    pub(super) fn split(
        self,
        (active, count): (Key<W>, usize),
        threads: usize,
        pool: &Pool,
        control: &Control,
    ) -> Result<(Parts<W>, Index<W>), Stop> {
        self.split_by(move |state| state & !active, (active, count), threads, pool, control)
    }

    /// As [`Table::split`], where states with the same `label` are to be in the same part.
    pub(super) fn split_by(
        self,
        label: impl Fn(Key<W>) -> Key<W> + Sync,
        (active, count): (Key<W>, usize),
        threads: usize,
        pool: &Pool,
        control: &Control,
    ) -> Result<(Parts<W>, Index<W>), Stop> {
        let Table { chunks, digits, top } = self;
        let queue = Mutex::new(chunks);
        let deal = || {
            let mut dealer = Dealer::new(active, count);
            let mut memory = control.reserve(0)?;
            while let Some(chunk) = { locked(&queue).pop() } {
                control.check()?;
                memory.resize(2 * dealer.patterns.len() as u64 * Index::<W>::BYTES_A_KEY)?;
                with_stride!(W, digits, stride => dealer.deal(&chunk, stride, &label, pool))?;
                pool.give(chunk);
            }
            Ok((dealer, memory))
        };
        let dealers: Result<Vec<_>, Stop> = parallel::workers(threads, deal).into_iter().collect();
        let mut parts: Vec<Vec<Chunk>> = (0..count).map(|_| Vec::new()).collect();
        let mut patterns = Vec::new();
        for (dealer, _memory) in dealers? {
            patterns.extend_from_slice(dealer.patterns.keys());
            parts.iter_mut().zip(dealer.parts).for_each(|(part, new)| part.extend(new.finish()));
        }
        patterns.sort_unstable();
        Ok((Parts { parts, digits, top }, patterns.into_iter().collect()))
    }
}

/// One thread's share of [`Table::split`].
struct Dealer<const W: usize> {
    active: Key<W>,
    parts: Vec<Writer>,
    patterns: Index<W>,
}

impl<const W: usize> Dealer<W> {
    fn new(active: Key<W>, parts: usize) -> Dealer<W> {
        let parts = (0..parts).map(|_| Writer::default()).collect();
        Dealer { active, parts, patterns: Index::new() }
    }

    #[inline(always)]
    fn deal(
        &mut self,
        chunk: &Chunk,
        stride: usize,
        label: &impl Fn(Key<W>) -> Key<W>,
        pool: &Pool,
    ) -> Result<(), Stop> {
        let (active, parts) = (self.active, &mut self.parts[..]);
        chunk.prefetch();
        for record in chunk.records(stride) {
            let state = Key::of(record);
            self.patterns.number(state & active);
            parts[part_of(label(state), parts.len())].push(record, pool)?;
        }
        Ok(())
    }
}
