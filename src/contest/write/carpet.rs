//! The carpet's lines: the centre piece, then each quadrant. A whole block is stamped at once.

use std::io;

use super::{Chunks, ROOM, Word, store, window};
use crate::contest::Notation;
use crate::methods::construct::quadrants::Square;

const BLOCK_LEVEL: u32 = 5;
/// A byte indexes a table this long with no bounds check.
const WINDOW: usize = 256;

/// A line of a block, as steps into [`Writer::leads`] and [`Writer::ends`].
type Line = [u8; 2];

struct Writer<'a, 'b> {
    axes: [usize; 2],
    /// By its coordinate, a line's first number.
    leads: Vec<Word>,
    /// By its coordinate, a line's second number.
    seconds: Vec<Word>,
    /// By four times that coordinate plus the gap, the rest of the line: number, shape, line end.
    ends: Vec<[u8; 8]>,
    /// The lines of a block, by its bare corner.
    patterns: [Vec<Line>; 4],
    chunks: &'a mut Chunks<'b>,
}

pub(super) fn write(board: Square, notation: Notation, chunks: &mut Chunks<'_>) -> io::Result<()> {
    let (axes, side) = (notation.axes(), board.side());
    let [leads, seconds]: [Vec<Word>; 2] = axes.map(|axis| {
        let numbers = (0..=side + WINDOW as i64).map(|place| notation.number(side, axis, place));
        numbers.map(Word::of).collect()
    });
    let ends = seconds.iter().flat_map(|&word| (b'1'..=b'4').map(move |shape| end(word, shape)));
    let patterns = std::array::from_fn(|corner| {
        let calls = Square::with_bare_corner(BLOCK_LEVEL, corner).calls();
        calls.map(|call| line(&call, axes).map(|step| step as u8)).collect()
    });
    Writer { axes, leads, ends: ends.collect(), seconds, patterns, chunks }.square(board)
}

fn end(number: Word, shape: u8) -> [u8; 8] {
    let mut bytes = number.0;
    bytes[number.len()..][..2].copy_from_slice(&[shape, b'\n']);
    bytes
}

/// Where the two parts of a centre piece's line are in the tables. Its shape is its gap plus 1.
fn line(square: &Square, axes: [usize; 2]) -> [usize; 2] {
    let [first, second] = axes.map(|axis| square.elbow()[axis] as usize);
    [first, 4 * second + square.gap()]
}

impl Writer<'_, '_> {
    fn square(&mut self, square: Square) -> io::Result<()> {
        if square.level == 0 {
            return Ok(());
        }
        if square.level == BLOCK_LEVEL
            && let Some(corner) = square.bare_corner()
        {
            return self.block(square, corner);
        }
        let [lead, end] = line(&square, self.axes);
        self.chunks.add(|room| {
            store(room, 0, self.leads[lead].0);
            store(room, self.leads[lead].len(), self.ends[end]);
            self.leads[lead].len() + self.seconds[end / 4].len() + 2
        })?;
        (0..4).try_for_each(|quadrant| self.square(square.quadrant(quadrant)))
    }

    fn block(&mut self, square: Square, corner: usize) -> io::Result<()> {
        let [first, second] = self.axes.map(|axis| square.top_left[axis] as usize);
        let (leads, seconds) = (window(&self.leads, first), &self.seconds[second..]);
        let (ends, lines) = (window(&self.ends, 4 * second), &self.patterns[corner]);
        let even = |words: &[Word]| words[0].len() == words[square.side() as usize - 1].len();
        self.chunks.add(|room| {
            if even(leads) && even(seconds) {
                let widths = (leads[0].len(), seconds[0].len());
                stamp(room, lines, leads, ends, |_| widths)
            } else {
                stamp(room, lines, leads, ends, |[a, b]| (leads[a].len(), seconds[b / 4].len()))
            }
        })
    }
}

/// Writes a block's lines, given the `widths` of each one's two numbers.
#[inline(never)]
fn stamp(
    room: &mut [u8; ROOM],
    lines: &[Line],
    leads: &[Word; WINDOW],
    ends: &[[u8; 8]; WINDOW],
    widths: impl Fn([usize; 2]) -> (usize, usize),
) -> usize {
    let mut at = 0;
    for &[lead, end] in lines {
        let (lead, end) = (usize::from(lead), usize::from(end));
        let (first, second) = widths([lead, end]);
        let slot = &mut room[at..at + 16];
        store(slot, 0, leads[lead].0);
        store(slot, first, ends[end]);
        at += first + second + 2;
    }
    at
}
