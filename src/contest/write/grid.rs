//! The numbered grid. A label is written as its last four digits and those before them; across a
//! block, those before seldom change.

use std::io;

use super::{Chunks, ROOM, Word, store};
use crate::contest::labels::{self, BLOCK_LEVEL, Rows, Stretch};
use crate::contest::{Convention, Numbering};
use crate::methods::construct::quadrants::{Square, piece_count};

const TAILS: usize = 10_000;
/// A power of 2 that exceeds every offset in a block.
const SPAN: usize = (piece_count(BLOCK_LEVEL) as usize).next_power_of_two();
const BLOCK_SIDE: usize = 1 << BLOCK_LEVEL;

struct Digits {
    /// The labels under [`TAILS`], which have no head.
    short: Vec<Word>,
    /// By a label over [`TAILS`], its digits but the last four.
    heads: Vec<Word>,
    /// By a label modulo [`TAILS`], its last four digits.
    tails: Vec<[u8; 4]>,
    hole: String,
}

pub(super) fn write(
    board: Square,
    convention: &Convention,
    chunks: &mut Chunks<'_>,
) -> io::Result<()> {
    let count = piece_count(board.level) as usize;
    if convention.count_line {
        chunks.add_bytes(format!("{count}\n").as_bytes())?;
    }
    let digits = Digits::up_to(count.max(4), convention.hole_label);
    if convention.numbering != Numbering::Any {
        return labels::rows(board, convention.numbering).try_for_each(|row| {
            for part in row.chunks(BLOCK_SIDE) {
                chunks.add(|room| digits.write_each(room, part.iter().copied()))?;
            }
            chunks.add_bytes(b"\n")
        });
    }
    let mut rows = Rows::new(board);
    (0..board.side()).try_for_each(|_| {
        rows.next_row().try_for_each(|stretch| chunks.add(|room| digits.write(room, stretch)))?;
        chunks.add_bytes(b"\n")
    })
}

impl Digits {
    fn up_to(count: usize, hole_label: i32) -> Digits {
        let words = |last: usize| (0..=last as i64).map(Word::of).collect();
        let tail = |number: usize| [1000, 100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8);
        Digits {
            short: words(count.min(TAILS - 1)),
            heads: words(count / TAILS),
            tails: (0..count.min(TAILS) + SPAN).map(tail).collect(),
            hole: format!("{hole_label} "),
        }
    }

    #[inline]
    fn write(&self, room: &mut [u8; ROOM], stretch: Stretch<'_>) -> usize {
        let first = stretch.block.first as usize;
        let (head, tail) = (first / TAILS, first % TAILS);
        let one_head = head > 0 && tail + piece_count(BLOCK_LEVEL) as usize <= TAILS;
        if one_head
            && stretch.hole.is_none()
            && let Some(offsets) = stretch.offsets.first_chunk::<BLOCK_SIDE>()
            && let Some(tails) = self.tails[tail..].first_chunk::<SPAN>()
        {
            let write = match self.heads[head].len() - 1 {
                1 => write_alike::<1>,
                2 => write_alike::<2>,
                3 => write_alike::<3>,
                4 => write_alike::<4>,
                5 => write_alike::<5>,
                _ => write_alike::<6>,
            };
            return write(room, self.heads[head], tails, offsets);
        }
        self.write_each(room, stretch.labels())
    }

    fn write_each(&self, room: &mut [u8; ROOM], labels: impl Iterator<Item = i32>) -> usize {
        labels.fold(0, |at, label| match label as usize {
            0 => {
                room[at..][..self.hole.len()].copy_from_slice(self.hole.as_bytes());
                at + self.hole.len()
            }
            label @ ..TAILS => {
                store(room, at, self.short[label].0);
                at + self.short[label].len()
            }
            label => {
                let (head, [a, b, c, d]) = (self.heads[label / TAILS], self.tails[label % TAILS]);
                store(room, at, head.0);
                store(room, at + head.len() - 1, [a, b, c, d, b' ', 0, 0, 0]);
                at + head.len() + 4
            }
        })
    }
}

/// Writes labels that share a head of `DIGITS` digits. With every place known, a label costs two
/// stores: its tail, and then its space together with the next label's head.
fn write_alike<const DIGITS: usize>(
    room: &mut [u8; ROOM],
    head: Word,
    tails: &[[u8; 4]; SPAN],
    offsets: &[u16; BLOCK_SIDE],
) -> usize {
    let spaced_head = (u64::from_le_bytes(head.0) << 8 | u64::from(b' ')).to_le_bytes();
    store(room, 0, head.0);
    for (place, &offset) in offsets.iter().enumerate() {
        let at = place * (DIGITS + 5) + DIGITS;
        room[at..at + 4].as_chunks_mut().0[0] = tails[usize::from(offset) % SPAN];
        store(room, at + 4, spaced_head);
    }
    BLOCK_SIDE * (DIGITS + 5)
}
