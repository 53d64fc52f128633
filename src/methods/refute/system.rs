//! A puzzle seen through a colouring: how many cells each class has, and which classes each
//! placement covers. Weights are sought for the classes.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::colouring::Colouring;
use crate::geometry::Cell;
use crate::model::{Census, placements_by_place};
use crate::puzzle::{Count, Puzzle};

pub(super) struct System {
    pub(super) census: Census,
    /// Every placement on the board is one of these. There may be more.
    pub(super) rows: Vec<Row>,
    pub(super) stock: Vec<Count>,
    /// Whether every open cell has a class. Any that has none weighs 0.
    pub(super) is_whole: bool,
}

/// The class of each cell of a placement, in order of class.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Row {
    pub(super) piece: usize,
    pub(super) classes: SmallVec<[u32; 8]>,
}

/// A weight for each class, which may or may not be a proof.
#[derive(Clone, Debug)]
pub(super) struct Weighting {
    pub(super) modulus: Option<i64>,
    pub(super) weights: Vec<i64>,
}

impl System {
    /// `by_place` is the board's census in the colouring's period.
    pub(super) fn periodic(puzzle: &Puzzle, colouring: Colouring, by_place: &Census) -> System {
        let (period, classes) = (colouring.period(), colouring.classes());
        let mut rows = Rows::default();
        let mut seen = vec![false; classes];
        for (orientation, number) in puzzle.tileset().orientations.iter().zip(0..) {
            // The anchor's class settles those of the other cells.
            seen.fill(false);
            let tiles = placements_by_place(puzzle, period, number)
                .filter(|tile| !std::mem::replace(&mut seen[colouring.class(tile.anchor)], true));
            for tile in tiles.take(classes) {
                let classes =
                    orientation.shape.at(tile.anchor).map(|cell| colouring.class(cell) as u32);
                rows.add(puzzle, orientation.piece, classes.collect());
            }
        }
        let census = merged(by_place, period.block().cells().map(|c| colouring.class(c)), classes);
        System { census, rows: rows.list, stock: puzzle.stock().to_vec(), is_whole: true }
    }

    /// A class for each of some open cells. Every placement over them starts on one of `anchors`.
    pub(super) fn of_cells(puzzle: &Puzzle, cells: &[Cell], anchors: &[Cell]) -> System {
        let is_whole = cells.len() as u128 == puzzle.open_area();
        let mut classes: FxHashMap<Cell, Option<u32>> =
            anchors.iter().map(|&c| (c, None)).collect();
        classes.extend(cells.iter().copied().zip((0..).map(Some)));
        let mut rows = Rows::default();
        for &anchor in anchors {
            let orientations = puzzle.tileset().orientations.iter();
            for orientation in orientations
                .filter(|orientation| orientation.shape.kind() == puzzle.grid().kind(anchor))
            {
                let covered = orientation.shape.at(anchor).map(|cell| classes.get(&cell).copied());
                if let Some(covered) = covered.collect::<Option<SmallVec<[_; 8]>>>() {
                    rows.add(puzzle, orientation.piece, covered.into_iter().flatten().collect());
                }
            }
        }
        if !is_whole {
            (0..puzzle.pieces().len()).for_each(|piece| rows.add(puzzle, piece, SmallVec::new()));
        }
        let optional: Vec<u128> =
            cells.iter().map(|&c| puzzle.optional().contains(c).into()).collect();
        let census = Census { required: optional.iter().map(|one| 1 - one).collect(), optional };
        System { census, rows: rows.list, stock: puzzle.stock().to_vec(), is_whole }
    }

    pub(super) fn classes(&self) -> usize {
        self.census.required.len()
    }

    /// The work of one pass over the rows, in simple operations.
    pub(super) fn size(&self) -> u64 {
        let entries: usize = self.rows.iter().map(|row| row.classes.len() + 2).sum();
        (entries + self.classes() + self.stock.len()) as u64
    }

    /// What the placements of each piece weigh, if it has any.
    pub(super) fn spans(&self, weight: impl Fn(usize) -> i64) -> Vec<Option<Span>> {
        let mut spans = vec![None; self.stock.len()];
        for Row { piece, classes } in &self.rows {
            let total = classes.iter().map(|&class| weight(class as usize)).sum();
            let (one, span) = (Span::of(total), &mut spans[*piece]);
            *span = Some(span.map_or(one, |span: Span| span.joined(one)));
        }
        spans
    }

    /// The most that the covered cells can weigh, unless that overflows.
    pub(super) fn heaviest_board(&self, weights: &[i64]) -> Option<i128> {
        let cells = self.census.required.iter().zip(&self.census.optional);
        weights.iter().zip(cells).try_fold(0i128, |sum, (&weight, (required, optional))| {
            let covered = required + if weight > 0 { *optional } else { 0 };
            sum.checked_add((covered as i128).checked_mul(weight.into())?)
        })
    }

    /// Whether the pieces outweigh the board. This is exact, so it decides what is a proof.
    pub(super) fn is_outweighed(&self, weights: &[i64]) -> bool {
        let lows = self.spans(|class| weights[class]).into_iter().map(|span| Some(span?.low));
        let least = lightest_pieces(lows, &self.stock);
        least.zip(self.heaviest_board(weights)).is_some_and(|(least, most)| least > most)
    }
}

/// The least that the pieces in stock weigh, given each one's lightest placement, if it is bounded.
pub(super) fn lightest_pieces(
    lows: impl Iterator<Item = Option<i64>>,
    stock: &[Count],
) -> Option<i128> {
    let mut pieces = lows.zip(stock).filter_map(|(low, count)| Some((low?, count)));
    pieces.try_fold(0i128, |sum, (low, count)| {
        let copies = if low >= 0 { count.min } else { count.max? };
        sum.checked_add(i128::from(low) * i128::from(copies))
    })
}

/// A census with fewer sorts of cell: `into` gives the new sort for each old one.
pub(super) fn merged(census: &Census, into: impl Iterator<Item = usize>, sorts: usize) -> Census {
    let mut merged = Census { required: vec![0; sorts], optional: vec![0; sorts] };
    for (old, new) in into.enumerate() {
        merged.required[new] += census.required[old];
        merged.optional[new] += census.optional[old];
    }
    merged
}

/// Some whole numbers: they lie from `low` to `high`, and differ by multiples of `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) step: i64,
}

impl Span {
    pub(super) fn of(number: i64) -> Span {
        Span { low: number, high: number, step: 0 }
    }

    #[inline]
    pub(super) fn joined(self, other: Span) -> Span {
        let gcd = num_integer::gcd;
        let step = match self.step {
            1 => 1,
            step => gcd(gcd(step, other.step), self.low - other.low),
        };
        Span { low: self.low.min(other.low), high: self.high.max(other.high), step }
    }
}

/// Rows without repeats, in the order in which they came.
#[derive(Default)]
struct Rows {
    list: Vec<Row>,
    seen: FxHashSet<Row>,
}

impl Rows {
    fn add(&mut self, puzzle: &Puzzle, piece: usize, mut classes: SmallVec<[u32; 8]>) {
        classes.sort_unstable();
        let row = Row { piece, classes };
        if puzzle.stock()[piece].max != Some(0) && !self.seen.contains(&row) {
            self.seen.insert(row.clone());
            self.list.push(row);
        }
    }
}
