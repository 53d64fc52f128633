//! A table on disk, in *slabs* that each fit in memory.
//!
//! The file has no name, so the system removes it even if the process is killed.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use super::key::Key;
use super::{digits, with_stride};
use crate::runtime::{Control, Reservation, Result};

/// The fewest and the most words that are written at once.
const BLOCK_WORDS: (usize, usize) = (1 << 8, 1 << 15);

/// Records end to end, with so many digits each.
#[derive(Clone, Copy, Debug)]
struct Block {
    start: u64,
    words: usize,
    digits: usize,
}

#[derive(Debug)]
pub(super) struct Slabs<const W: usize> {
    pub(super) file: File,
    blocks: Vec<Vec<Block>>,
    pub(super) len: usize,
    /// Records are read with this many digits, and no top digit is larger than `top`.
    pub(super) digits: usize,
    pub(super) top: u64,
}

impl<const W: usize> Slabs<W> {
    pub(super) fn count(&self) -> usize {
        self.blocks.len()
    }

    pub(super) fn bytes(&self) -> u64 {
        8 * self.len as u64 * (W + self.digits) as u64
    }

    /// Gives the records of a slab, some at a time.
    pub(super) fn read(
        &self,
        slab: usize,
        mut take: impl FnMut(&[u64]) -> Result<()>,
    ) -> Result<()> {
        let (mut file, mut words) = (&self.file, Vec::new());
        for block in &self.blocks[slab] {
            words.resize(block.words, 0);
            file.seek(SeekFrom::Start(block.start))?;
            file.read_exact(bytemuck::cast_slice_mut(&mut words))?;
            for digits in block.digits..self.digits {
                words = widened::<W>(&words, digits);
            }
            take(&words)?;
        }
        Ok(())
    }
}

/// The slab, out of `slabs`, for the states with this label.
#[inline(always)]
pub(super) fn slab_of<const W: usize>(label: Key<W>, slabs: usize) -> usize {
    // One product spreads a few bits badly, and a leg may leave only a few alone.
    let hash = label.hash(0xe703_7ed1_a0b4_28db);
    (((Key([hash ^ hash >> 32]).hash(0xe703_7ed1_a0b4_28db) >> 32) * slabs as u64) >> 32) as usize
}

/// The same records with one more digit.
pub(super) fn widened<const W: usize>(words: &[u64], digits: usize) -> Vec<u64> {
    let mut wide = vec![0; words.len() / (W + digits) * (W + digits + 1)];
    for (from, to) in words.chunks_exact(W + digits).zip(wide.chunks_exact_mut(W + digits + 1)) {
        to[..W].copy_from_slice(&from[..W]);
        digits::widen(&from[W..], &mut to[W..]);
    }
    wide
}

/// Deals records into slabs.
pub(super) struct Filer<const W: usize> {
    slabs: Slabs<W>,
    /// For each slab, the records that are not written yet. All have `digits` digits.
    waiting: Vec<Vec<u64>>,
    digits: usize,
    block_words: usize,
    end: u64,
    _memory: Reservation,
}

impl<const W: usize> Filer<W> {
    /// It writes over what `file` holds, which is quicker than making a new one.
    pub(super) fn new(mut file: File, count: usize, control: &Control) -> Result<Filer<W>> {
        let block_words = (control.memory_left() / 8 / 16 / count as u64)
            .clamp(BLOCK_WORDS.0 as u64, BLOCK_WORDS.1 as u64) as usize;
        file.rewind()?;
        Ok(Filer {
            _memory: control.reserve(8 * (count as u64 + 2) * block_words as u64)?,
            slabs: Slabs { file, blocks: vec![Vec::new(); count], len: 0, digits: 1, top: 0 },
            waiting: (0..count).map(|_| Vec::with_capacity(block_words)).collect(),
            digits: 0,
            block_words,
            end: 0,
        })
    }

    /// Says how many digits the records have from now on, and bounds their top digits.
    pub(super) fn expect(&mut self, digits: usize, top: u64) -> io::Result<()> {
        if digits != self.digits {
            self.write_all()?;
            self.digits = digits;
        }
        let slabs = &mut self.slabs;
        let most = digits.max(slabs.digits);
        slabs.top = digits::top_when_widened(slabs.top, most - slabs.digits)
            | digits::top_when_widened(top, most - digits);
        slabs.digits = most;
        Ok(())
    }

    /// States with the same `label` go to the same slab.
    pub(super) fn add(
        &mut self,
        words: &[u64],
        label: impl Fn(Key<W>) -> Key<W>,
    ) -> io::Result<()> {
        with_stride!(W, self.digits, stride => self.add_with(words, stride, label))
    }

    #[inline(always)]
    fn add_with(
        &mut self,
        words: &[u64],
        stride: usize,
        label: impl Fn(Key<W>) -> Key<W>,
    ) -> io::Result<()> {
        for record in words.chunks_exact(stride) {
            let slab = slab_of(label(Key::of(record)), self.waiting.len());
            if self.waiting[slab].len() + stride > self.block_words {
                self.write(slab)?;
            }
            self.waiting[slab].extend_from_slice(record);
        }
        self.slabs.len += words.len() / stride;
        Ok(())
    }

    fn write(&mut self, slab: usize) -> io::Result<()> {
        let words = &mut self.waiting[slab];
        if !words.is_empty() {
            self.slabs.file.write_all(bytemuck::cast_slice(words)).map_err(|error| {
                io::Error::new(error.kind(), format!("cannot spill the table to disk: {error}"))
            })?;
            let block = Block { start: self.end, words: words.len(), digits: self.digits };
            self.slabs.blocks[slab].push(block);
            self.end += 8 * words.len() as u64;
            words.clear();
        }
        Ok(())
    }

    fn write_all(&mut self) -> io::Result<()> {
        (0..self.waiting.len()).try_for_each(|slab| self.write(slab))
    }

    pub(super) fn finish(mut self) -> io::Result<Slabs<W>> {
        self.write_all()?;
        Ok(self.slabs)
    }
}
