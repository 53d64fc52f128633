//! Writes a case's answer as it is constructed, in little memory.
//!
//! Formatting numbers is nearly all of a plain writer's time. These writers format each number
//! once, into a [`Word`], and then only copy words.

mod carpet;
mod grid;
mod hexagon;

use std::io::{self, Write};

use super::{Case, Format};
use crate::runtime::Result;

/// The bytes of one write: enough to make the call's cost small, and few enough to stay in cache.
const CHUNK: usize = 128 << 10;
/// The most that a writer may add at once.
const ROOM: usize = 8 << 10;

impl Case {
    pub(crate) fn write_answer(&self, out: &mut dyn Write) -> Result<()> {
        let convention = &self.problem.convention;
        let mut chunks = Chunks { buffer: vec![0; CHUNK + ROOM], used: 0, out };
        match self.problem.format {
            Format::Carpet => carpet::write(self.square(), convention.notation, &mut chunks)?,
            Format::Grid => grid::write(self.square(), convention, &mut chunks)?,
            Format::Hexagon => hexagon::write(self.hexagon(), &mut chunks)?,
        }
        Ok(chunks.out.write_all(&chunks.buffer[..chunks.used])?)
    }
}

/// A number of up to six characters and a space, with their length in the last byte. Storing all
/// eight bytes is one instruction, and whatever follows overwrites the excess.
#[derive(Clone, Copy, Default)]
struct Word([u8; 8]);

impl Word {
    fn of(number: i64) -> Word {
        let mut buffer = itoa::Buffer::new();
        let (digits, mut bytes) = (buffer.format(number).as_bytes(), [b' '; 8]);
        bytes[..digits.len()].copy_from_slice(digits);
        bytes[7] = digits.len() as u8 + 1;
        Word(bytes)
    }

    #[inline]
    fn len(self) -> usize {
        // The mask changes nothing, but lets the compiler drop bounds checks.
        usize::from(self.0[7] & 7)
    }
}

#[inline]
fn store(room: &mut [u8], at: usize, bytes: [u8; 8]) {
    room[at..at + 8].as_chunks_mut().0[0] = bytes;
}

/// A part of a table, of a length that the compiler knows.
#[inline]
fn window<T, const N: usize>(table: &[T], start: usize) -> &[T; N] {
    table[start..].first_chunk().expect("the tables run on past the board")
}

/// A buffer that writers fill in place.
struct Chunks<'a> {
    buffer: Vec<u8>,
    used: usize,
    out: &'a mut dyn Write,
}

impl Chunks<'_> {
    /// Lets `fill` write at the end, and keeps as many bytes as it returns.
    #[inline]
    fn add(&mut self, fill: impl FnOnce(&mut [u8; ROOM]) -> usize) -> io::Result<()> {
        if self.used >= CHUNK {
            self.spill()?;
        }
        let room = self.buffer[self.used..].first_chunk_mut();
        self.used += fill(room.expect("there is room after any part of a chunk"));
        Ok(())
    }

    fn add_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.add(|room| {
            room[..bytes.len()].copy_from_slice(bytes);
            bytes.len()
        })
    }

    /// Writes whole chunks only, so that every write to a file is of whole pages.
    #[cold]
    fn spill(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..CHUNK])?;
        self.buffer.copy_within(CHUNK..self.used, 0);
        self.used -= CHUNK;
        Ok(())
    }
}
