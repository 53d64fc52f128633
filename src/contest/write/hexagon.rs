//! The hexagon's lines, band by band, each with its middle cell second.
//!
//! Along a run, nearly every pair of pieces has x's of one width and y's of one width. Those
//! pairs are written by a loop that is compiled for the two widths.

use std::io;

use super::{Chunks, ROOM, Word, store, window};
use crate::geometry::{Bounds, Cell};
use crate::methods::construct::hexagon::{Hexagon, Run};

/// The bytes that writing a pair of lines may touch.
const PAIR_ROOM: usize = 96;
/// On each axis, a pair's cells lie among this many coordinates in a row.
const REACH: usize = 8;

/// Walks along a run, two pieces at a time.
#[derive(Clone, Copy)]
struct Walk<'a> {
    words: &'a [Word],
    /// The places among the words of the next pair's least x and least y.
    least: [i64; 2],
    step: Cell,
    /// From the least x and y to the cells of the two pieces.
    cells: [[[u8; 2]; 3]; 2],
    pieces_left: i64,
}

/// Writes some of a walk's next lines, and returns their length.
type Stride = fn(&mut Walk<'_>, &mut [u8; ROOM]) -> usize;

/// By the widths of x and of y, each from 2 to 7 with its space.
const STRIDES: [[Stride; 6]; 6] = [
    strides::<2>(),
    strides::<3>(),
    strides::<4>(),
    strides::<5>(),
    strides::<6>(),
    strides::<7>(),
];

const fn strides<const X: usize>() -> [Stride; 6] {
    [even::<X, 2>, even::<X, 3>, even::<X, 4>, even::<X, 5>, even::<X, 6>, even::<X, 7>]
}

pub(super) fn write(board: Hexagon, chunks: &mut Chunks<'_>) -> io::Result<()> {
    let zero = board.side + 2 * REACH as i64;
    let words: Vec<Word> = (-zero..=zero).map(Word::of).collect();
    for run in board.bands().flat_map(|inner| board.runs(inner)) {
        let mut walk = Walk::along(&run, &words, zero);
        while walk.pieces_left > 0 {
            let stride =
                walk.even_widths().map_or(uneven as Stride, |[x, y]| STRIDES[x - 2][y - 2]);
            chunks.add(|room| stride(&mut walk, room))?;
        }
    }
    Ok(())
}

impl<'a> Walk<'a> {
    /// `zero` is the place of 0 among the words.
    fn along(run: &Run, words: &'a [Word], zero: i64) -> Walk<'a> {
        let least = Bounds::around(run.pair.into_iter().flatten()).min;
        let from_least = |cell: Cell| [0, 1].map(|axis| (cell - least)[axis] as u8);
        Walk {
            words,
            least: [zero + least[0], zero + least[1]],
            step: run.step,
            cells: run.pair.map(|piece| piece.map(from_least)),
            pieces_left: run.len,
        }
    }

    #[inline(always)]
    fn near(&self, axis: usize) -> &'a [Word; REACH] {
        window(self.words, self.least[axis] as usize)
    }

    /// The width of every x and of every y in the next two pieces, if there are such.
    #[inline(always)]
    fn even_widths(&self) -> Option<[usize; 2]> {
        let widths = |place: usize| (self.near(0)[place].len(), self.near(1)[place].len());
        (self.pieces_left >= 2 && widths(0) == widths(REACH - 1)).then_some(widths(0).into())
    }

    /// Writes the next `lines`, one or two, and moves on.
    #[inline(always)]
    fn pair(
        &mut self,
        room: &mut [u8],
        lines: usize,
        width: impl Fn(usize, Word) -> usize,
    ) -> usize {
        let (near, mut at) = ([self.near(0), self.near(1)], 0);
        for piece in &self.cells[..lines] {
            for cell in piece {
                for axis in 0..2 {
                    let word = near[axis][usize::from(cell[axis]) % REACH];
                    store(room, at, word.0);
                    at += width(axis, word);
                }
            }
            room[at - 1] = b'\n';
        }
        self.least = [self.least[0] + self.step[0], self.least[1] + self.step[1]];
        self.pieces_left -= 2;
        at
    }
}

fn uneven(walk: &mut Walk<'_>, room: &mut [u8; ROOM]) -> usize {
    walk.pair(room, walk.pieces_left.min(2) as usize, |_, word| word.len())
}

fn even<const X: usize, const Y: usize>(walk: &mut Walk<'_>, room: &mut [u8; ROOM]) -> usize {
    // A copy stays in registers.
    let (mut here, mut at) = (*walk, 0);
    while at <= ROOM - PAIR_ROOM && here.even_widths().is_some_and(|[x, y]| x == X && y == Y) {
        at += here.pair(&mut room[at..at + PAIR_ROOM], 2, |axis, _| [X, Y][axis]);
    }
    *walk = here;
    at
}
