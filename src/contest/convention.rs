//! The ways in which one homework or judge differs from the next.

use serde::{Deserialize, Serialize};

use crate::geometry::Cell;

/// The highest label that a convention may allow beyond the number of pieces.
pub(crate) const MAX_LABEL: i32 = 100_000_000;

/// How a cell of a square board is written as two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Notation {
    pub(crate) column_first: bool,
    /// The number of the first row and the first column: 0 or 1.
    pub(crate) origin: i64,
    /// Whether the first row is the bottom one.
    pub(crate) rows_up: bool,
}

impl Notation {
    /// The square grid's own: row, then column, from 1 at the top left.
    pub(crate) const PLAIN: Notation = Notation { column_first: false, origin: 1, rows_up: false };

    /// Every notation there is.
    pub(super) fn all() -> impl Iterator<Item = Notation> {
        (0..8).map(|bits| Notation {
            column_first: bits & 1 != 0,
            origin: bits >> 1 & 1,
            rows_up: bits & 4 != 0,
        })
    }

    /// A cell's axes, in the order that they are written.
    pub(super) fn axes(self) -> [usize; 2] {
        if self.column_first { [1, 0] } else { [0, 1] }
    }

    /// The number written for one coordinate of a cell.
    pub(super) fn number(self, side: i64, axis: usize, coordinate: i64) -> i64 {
        self.origin + if axis == 0 && self.rows_up { side - coordinate } else { coordinate - 1 }
    }

    pub(super) fn numbers(self, side: i64, cell: Cell) -> [i64; 2] {
        self.axes().map(|axis| self.number(side, axis, cell[axis]))
    }

    /// The inverse of [`Notation::numbers`].
    #[inline]
    pub(super) fn cell(self, side: i64, [first, second]: [i64; 2]) -> Cell {
        let (row, column) = if self.column_first { (second, first) } else { (first, second) };
        let (row, column) = (row - self.origin, column - self.origin);
        Cell::flat(if self.rows_up { side - row } else { row + 1 }, column + 1)
    }
}

/// Which labels a numbered grid may give its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Numbering {
    /// Any tiling is right, with a label of its own for each piece.
    Any,
    /// Only the recursive tiling is right, numbered in order of first appearance, row by row.
    Rows,
    /// Any tiling is right, with a label for each of the four orientations.
    Shape,
}

impl Numbering {
    pub(crate) const ALL: [Numbering; 3] = [Numbering::Any, Numbering::Rows, Numbering::Shape];

    pub(crate) fn name(self) -> &'static str {
        ["any", "rows", "shape"][self as usize]
    }
}

/// The details of a problem's input and output. From `count_line` to `numbering` they apply to
/// grids alone, and only the last applies to the hexagon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Convention {
    #[serde(flatten)]
    pub(crate) notation: Notation,
    /// Whether the input gives the side in place of k.
    pub(crate) gives_side: bool,
    pub(crate) count_line: bool,
    pub(crate) hole_label: i32,
    /// Labels run from 1 to this or to the number of pieces, whichever is more.
    pub(crate) max_label: i32,
    pub(crate) numbering: Numbering,
    pub(crate) ignores_prompts: bool,
}

impl Convention {
    pub(super) const PLAIN: Convention = Convention {
        notation: Notation::PLAIN,
        gives_side: false,
        count_line: false,
        hole_label: 0,
        max_label: 0,
        numbering: Numbering::Any,
        ignores_prompts: false,
    };

    /// The flags that make this convention out of `base`.
    pub(crate) fn flags_from(&self, base: &Convention) -> Vec<String> {
        let differing = self.flags().into_iter().zip(base.flags()).filter(|(a, b)| a != b);
        differing.map(|(flag, _)| flag).filter(|flag| !flag.is_empty()).collect()
    }

    fn flags(&self) -> [String; 9] {
        let either = |is: bool, yes, no| if is { yes } else { no };
        [
            format!("--first {}", either(self.notation.column_first, "column", "row")),
            format!("--from {}", self.notation.origin),
            format!("--rows {}", either(self.notation.rows_up, "up", "down")),
            format!("--size {}", either(self.gives_side, "side", "k")),
            format!("--count-line {}", either(self.count_line, "yes", "no")),
            format!("--hole-label {}", self.hole_label),
            format!("--max-label {}", self.max_label),
            format!("--numbering {}", self.numbering.name()),
            either(self.ignores_prompts, "--ignore-prompts", "").to_owned(),
        ]
    }
}
