//! The recursive tiling as rows of labels, with no board in memory.
//!
//! Pieces are labelled from 1 in the order of the recursion, and the hole is 0. The pieces of any
//! one square then have consecutive labels, so a block is a pattern plus its first label.

use super::Numbering;
use crate::methods::construct::quadrants::{Square, piece_count};

/// A board is cut into blocks of this level, or is one smaller block.
pub(super) const BLOCK_LEVEL: u32 = 5;

/// A square of the recursion, with the labels of its centre piece and of its hole.
#[derive(Clone, Copy)]
pub(super) struct Block {
    square: Square,
    pub(super) first: i32,
    hole_label: i32,
}

impl Block {
    fn quadrant(&self, quadrant: usize) -> Block {
        let square = self.square.quadrant(quadrant);
        Block {
            square,
            first: self.first + 1 + quadrant as i32 * piece_count(square.level) as i32,
            hole_label: if quadrant == self.square.gap() { self.hole_label } else { self.first },
        }
    }
}

/// One row of one block.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub(super) block: &'a Block,
    /// For each cell, its label less the block's first.
    pub(super) offsets: &'a [u16],
    /// The place of the block's hole, if it is in this row.
    pub(super) hole: Option<usize>,
}

impl Stretch<'_> {
    #[inline]
    pub(super) fn labels(self) -> impl Iterator<Item = i32> {
        self.offsets.iter().enumerate().map(move |(place, &offset)| {
            let Block { first, hole_label, .. } = *self.block;
            if self.hole == Some(place) { hole_label } else { first + i32::from(offset) }
        })
    }
}

/// Walks down the board a row at a time.
pub(super) struct Rows {
    whole: Block,
    level: u32,
    /// The four patterns with a bare corner, then that of the block with the board's hole.
    patterns: Vec<Vec<u16>>,
    /// The blocks across the current row, each with the number of its pattern.
    blocks: Vec<(Block, usize)>,
    next_row: i64,
}

impl Rows {
    pub(super) fn new(square: Square) -> Rows {
        let level = square.level.min(BLOCK_LEVEL);
        let mut around_hole = square;
        while around_hole.level > level {
            around_hole = around_hole.quadrant(around_hole.gap());
        }
        let cornered = (0..4).map(|corner| Square::with_bare_corner(level, corner));
        Rows {
            whole: Block { square, first: 1, hole_label: 0 },
            level,
            patterns: cornered.chain([around_hole]).map(pattern).collect(),
            blocks: Vec::new(),
            next_row: square.top_left[0],
        }
    }

    /// The next row, from left to right.
    #[inline]
    pub(super) fn next_row(&mut self) -> impl Iterator<Item = Stretch<'_>> {
        let (row, side) = (self.next_row, 1 << self.level);
        let depth = (row - self.whole.square.top_left[0]) as usize % side;
        if depth == 0 {
            self.blocks.clear();
            self.gather(self.whole, row);
        }
        self.next_row += 1;
        let patterns = &self.patterns;
        self.blocks.iter().map(move |(block, pattern)| {
            let Square { hole, top_left, .. } = block.square;
            Stretch {
                block,
                offsets: &patterns[*pattern][depth * side..][..side],
                hole: (hole[0] == row).then_some((hole[1] - top_left[1]) as usize),
            }
        })
    }

    fn gather(&mut self, block: Block, row: i64) {
        let square = block.square;
        if square.level == self.level {
            let pattern = if block.hole_label == 0 { None } else { square.bare_corner() };
            return self.blocks.push((block, pattern.unwrap_or(4)));
        }
        let left = if row < square.inner_cell(2)[0] { 0 } else { 2 };
        self.gather(block.quadrant(left), row);
        self.gather(block.quadrant(left + 1), row);
    }
}

fn pattern(square: Square) -> Vec<u16> {
    let bounds = square.bounds();
    let mut offsets = vec![0; bounds.volume() as usize];
    for (call, offset) in square.calls().zip(0..) {
        for index in call.centre_piece().filter_map(|cell| bounds.index(cell)) {
            offsets[index] = offset;
        }
    }
    offsets
}

/// Every row of the recursive tiling, under a numbering.
pub(super) fn rows(square: Square, numbering: Numbering) -> impl Iterator<Item = Vec<i32>> {
    let (mut rows, mut renumbering) = (Rows::new(square), Renumbering::default());
    let plain =
        (0..square.side()).map(move |_| rows.next_row().flat_map(Stretch::labels).collect());
    let (mut plain, mut above) = (plain.peekable(), Vec::new());
    std::iter::from_fn(move || {
        let row: Vec<i32> = plain.next()?;
        Some(match numbering {
            Numbering::Any => row,
            Numbering::Rows => renumbering.apply(row, 0).to_vec(),
            Numbering::Shape => {
                let shapes =
                    shapes([&above, &row, plain.peek().map_or(&[], |below: &Vec<i32>| below)]);
                above = row;
                shapes
            }
        })
    })
}

/// For each cell of the middle row, its piece's shape as the carpet numbers it: by the cell that the
/// piece lacks of its 2 × 2 block.
fn shapes(rows: [&[i32]; 3]) -> Vec<i32> {
    let shape = |(column, label): (usize, &i32)| {
        let in_block = |block: usize| {
            let cell = |q: usize| {
                rows[block / 2 + q / 2].get((column + block % 2 + q % 2).wrapping_sub(1))
            };
            let mut lacking = (0..4).filter(|&quadrant| cell(quadrant) != Some(label));
            lacking.next().filter(|_| lacking.next().is_none())
        };
        (0..4).find_map(in_block).map_or(0, |gap| gap as i32 + 1)
    };
    rows[1].iter().enumerate().map(shape).collect()
}

/// Numbers the L-trominoes of a grid from 1, in order of first appearance. Cells are of one piece
/// when they touch and have one label, so a label may have been used more than once.
#[derive(Default)]
pub(super) struct Renumbering {
    old_above: Vec<i32>,
    new_above: Vec<i32>,
    pieces: i32,
}

impl Renumbering {
    /// The next row's new labels. The `hole` label is kept.
    pub(super) fn apply(&mut self, old: Vec<i32>, hole: i32) -> &[i32] {
        let mut new: Vec<i32> = Vec::with_capacity(old.len());
        for (place, &label) in old.iter().enumerate() {
            let has = |row: &[i32], place: usize| row.get(place) == Some(&label);
            new.push(if label == hole {
                hole
            } else if has(&self.old_above, place) {
                self.new_above[place]
            } else if has(&old, place.wrapping_sub(1)) {
                new[place - 1]
            } else if has(&old, place + 1) && has(&self.old_above, place + 1) {
                self.new_above[place + 1]
            } else {
                self.pieces += 1;
                self.pieces
            });
        }
        (self.old_above, self.new_above) = (old, new);
        &self.new_above
    }
}
