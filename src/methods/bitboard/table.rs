//! Tests hundreds of patterns against a state at once.
//!
//! A pattern asks that some bits of the state be on and others off. The state is cut into chunks
//! of a few bits, and the table has a row for each value of each chunk, with one bit for each
//! pattern: whether that value suits it. The AND of one row a chunk leaves the patterns that match.

use std::ops::{Add, Range, Shr};

use super::batch::State;
use super::layout::Layout;
use super::round::Round;

const CHUNK_BITS: u32 = 5;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;
/// The most chunks that one pass over a round looks up.
const PASS: usize = 5;

/// The cells from the first empty one on: a bit is on where a cell is covered.
pub(super) trait Window:
    Copy + Default + Eq + Send + Into<u128> + Add<Output = Self> + Shr<u32, Output = Self>
{
    fn cut(bits: u128) -> Self;
    fn trailing_ones(self) -> u32;
}

impl Window for u64 {
    #[inline(always)]
    fn cut(bits: u128) -> u64 {
        bits as u64
    }

    #[inline(always)]
    fn trailing_ones(self) -> u32 {
        self.trailing_ones()
    }
}

impl Window for u128 {
    #[inline(always)]
    fn cut(bits: u128) -> u128 {
        bits
    }

    #[inline(always)]
    fn trailing_ones(self) -> u32 {
        self.trailing_ones()
    }
}

/// Some bits of a window and of the counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bits {
    pub(super) cells: u128,
    pub(super) counters: u64,
}

/// Aligned, so that a vector load never straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Row<WORDS> {
    pub(super) const FULL: Self = Row([u64::MAX; WORDS]);

    #[inline(always)]
    pub(super) fn and(mut self, other: &Self) -> Self {
        for word in 0..WORDS {
            self.0[word] &= other.0[word];
        }
        self
    }
}

type Chunk<const WORDS: usize> = [Row<WORDS>; CHUNK_VALUES];

/// How a state is cut into chunks: first the window, then the counters.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    window: usize,
    pub(super) all: usize,
}

impl Cuts {
    pub(super) fn of(layout: &Layout) -> Cuts {
        // The first cell of a window is always empty, so no chunk holds it.
        let window = (layout.span - 1).div_ceil(CHUNK_BITS).max(1) as usize;
        Cuts { window, all: window + layout.counters.bits.div_ceil(CHUNK_BITS) as usize }
    }

    pub(super) fn table_bytes(self, layout: &Layout, words: usize) -> u64 {
        ((layout.cells() + 1) * self.all * CHUNK_VALUES * words * size_of::<u64>()) as u64
    }

    fn value(self, bits: Bits, chunk: usize) -> usize {
        let shifted = match chunk.checked_sub(self.window) {
            None => (bits.cells >> 1 >> (chunk as u32 * CHUNK_BITS)) as usize,
            Some(chunk) => (bits.counters >> (chunk as u32 * CHUNK_BITS)) as usize,
        };
        shifted % CHUNK_VALUES
    }
}

/// For each cell, the patterns for states in which it is the first empty one. The low words of a
/// row are the cell's moves, which match when they fit; the rest are free for dead ends.
pub(super) struct Table<const WORDS: usize> {
    chunks: Vec<Chunk<WORDS>>,
    cuts: Cuts,
}

impl<const WORDS: usize> Table<WORDS> {
    pub(super) fn new(layout: &Layout) -> Table<WORDS> {
        let cuts = Cuts::of(layout);
        let mut chunks = Vec::with_capacity((layout.cells() + 1) * cuts.all);
        for cell in 0..=layout.cells() {
            // For each bit of the state, the moves that it rules out.
            let mut blocked = [[0; WORDS]; 256];
            let mut every = [0; WORDS];
            for (slot, step) in layout.moves[layout.moves_at(cell)].iter().enumerate() {
                let (word, bit) = (slot / 64, 1 << (slot % 64));
                every[word] |= bit;
                let counters =
                    ones(step.spent.into()).map(|n| n + cuts.window * CHUNK_BITS as usize);
                ones(step.cells >> 1).chain(counters).for_each(|n| blocked[n][word] |= bit);
            }
            let due = Bits { cells: 0, counters: layout.due[cell] };
            for (number, blocked) in blocked.chunks(CHUNK_BITS as usize).take(cuts.all).enumerate()
            {
                // An unused slot is off in the first chunk, and so matches nothing.
                let empty = if number == 0 { every } else { [u64::MAX; WORDS] };
                chunks.push([Row(empty); CHUNK_VALUES]);
                let last = chunks.len() - 1;
                fill(&mut chunks[last], blocked, cuts.value(due, number));
            }
        }
        Table { chunks, cuts }
    }

    /// The patterns of `cell` that a state matches.
    pub(super) fn matches(&self, cell: usize, state: Bits) -> [u64; WORDS] {
        let chunks = self.chunks[cell * self.cuts.all..][..self.cuts.all].iter().enumerate();
        let rows = chunks.map(|(number, chunk)| &chunk[self.cuts.value(state, number)]);
        rows.fold(Row::FULL, Row::and).0
    }

    /// The same for every state of a round, a few chunks at a pass.
    #[inline(always)]
    pub(super) fn look_up<W: Window>(&self, round: &mut Round<W, WORDS>) {
        let Cuts { window, all } = self.cuts;
        for first in (0..window).step_by(PASS) {
            let shift = 1 + first as u32 * CHUNK_BITS;
            self.pass(round, first..window, |state| (state.window >> shift).into() as u64);
        }
        for first in (window..all).step_by(PASS) {
            let shift = (first - window) as u32 * CHUNK_BITS;
            self.pass(round, first..all, |state| state.counters >> shift);
        }
    }

    #[inline(always)]
    fn pass<W: Window>(
        &self,
        round: &mut Round<W, WORDS>,
        chunks: Range<usize>,
        bits: impl Fn(&State<W>) -> u64,
    ) {
        match chunks.len() {
            1 => self.unrolled::<W, 1>(round, chunks.start, bits),
            2 => self.unrolled::<W, 2>(round, chunks.start, bits),
            3 => self.unrolled::<W, 3>(round, chunks.start, bits),
            4 => self.unrolled::<W, 4>(round, chunks.start, bits),
            _ => self.unrolled::<W, PASS>(round, chunks.start, bits),
        }
    }

    #[inline(always)]
    fn unrolled<W: Window, const CHUNKS: usize>(
        &self,
        round: &mut Round<W, WORDS>,
        first: usize,
        bits: impl Fn(&State<W>) -> u64,
    ) {
        let (table, stride) = (&self.chunks[first..], self.cuts.all);
        for (state, found) in round.states[..round.len].iter().zip(&mut round.found) {
            let start = usize::from(state.cell) * stride;
            let (mut bits, mut row) = (bits(state), if first == 0 { Row::FULL } else { *found });
            for chunk in &table[start..start + CHUNKS] {
                row = row.and(&chunk[bits as usize % CHUNK_VALUES]);
                bits >>= CHUNK_BITS;
            }
            *found = row;
        }
    }

    /// Makes `slot` of `cell` match the states that have all of `on` and none of `off`.
    pub(super) fn set(&mut self, cell: usize, slot: usize, on: Bits, off: Bits) {
        let (cuts, word, shift) = (self.cuts, slot / 64, slot % 64);
        for (number, chunk) in self.chunks[cell * cuts.all..][..cuts.all].iter_mut().enumerate() {
            let (on, off) = (cuts.value(on, number), cuts.value(off, number));
            let is_on = |row: &Row<WORDS>| row.0[word] >> shift & 1 == 1;
            // The first and the last row both suit only a pattern that ignores this chunk.
            if on | off == 0 && is_on(&chunk[0]) && is_on(&chunk[CHUNK_VALUES - 1]) {
                continue;
            }
            for (value, Row(row)) in chunk.iter_mut().enumerate() {
                let suits = u64::from(value & (on | off) == on);
                row[word] = row[word] & !(1 << shift) | suits << shift;
            }
        }
    }
}

/// Works each row out from the one with a bit less, and clears those that lack a bit of `due`.
fn fill<const WORDS: usize>(chunk: &mut Chunk<WORDS>, blocked: &[[u64; WORDS]], due: usize) {
    for value in 1..CHUNK_VALUES {
        let (Row(mut row), lost) =
            (chunk[value & (value - 1)], blocked[value.trailing_zeros() as usize]);
        for word in 0..WORDS {
            row[word] &= !lost[word];
        }
        chunk[value] = Row(row);
    }
    for value in (0..CHUNK_VALUES).filter(|value| value & due != due) {
        chunk[value] = Row([0; WORDS]);
    }
}

/// The places of the bits that are on, from the lowest.
pub(super) fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
