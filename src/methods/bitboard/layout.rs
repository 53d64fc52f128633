//! A model laid along one order of its cells: the moves that start at each cell, as bits.

use std::ops::Range;

use super::counters::Counters;
use crate::model::Model;

/// The widest window. Its top bit stays clear, so that a first empty cell is always in it.
const MAX_SPAN: u32 = u128::BITS - 1;
/// The widest row of the table has 16 words, and keeps two for dead ends.
const MAX_MOVES_AT_A_CELL: usize = 14 * 64;

/// A way to deal with the first empty cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Move {
    /// Bit 0 is the cell where it starts.
    pub(super) cells: u128,
    /// What it adds to the counters.
    pub(super) takes: u64,
    /// The counter bit that rules it out.
    pub(super) spent: u64,
    /// `None` leaves an optional cell bare.
    pub(super) option: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Layout {
    pub(super) counters: Counters,
    /// In order of the cell where they start.
    pub(super) moves: Vec<Move>,
    /// Where each cell's moves begin. There is a cell past the end, with none.
    pub(super) starts: Vec<u32>,
    /// For each cell, the counter bits that must be on by then, as no later move can set them.
    pub(super) due: Vec<u64>,
    /// The most cells from the start of a move to its end.
    pub(super) span: u32,
    /// The most moves that start at one cell.
    widest: usize,
}

impl Layout {
    /// `None` if a move is too long for the window, or a cell has too many.
    pub(super) fn new(model: &Model, counters: &Counters, order: &[u32]) -> Option<Layout> {
        let placed = placed_moves(model, counters, &places(order))?;
        let mut starts = vec![0; order.len() + 2];
        placed.iter().for_each(|&(start, _)| starts[start as usize + 1] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut moves, mut next) = (vec![Move::default(); placed.len()], starts.clone());
        for (start, step) in placed {
            moves[next[start as usize] as usize] = step;
            next[start as usize] += 1;
        }
        let reach = moves.iter().fold(1, |reach, step| reach | step.cells);
        let mut layout = Layout {
            counters: counters.clone(),
            moves,
            widest: starts.windows(2).map(|pair| (pair[1] - pair[0]) as usize).max().unwrap_or(0),
            starts,
            due: Vec::new(),
            span: reach.ilog2() + 1,
        };
        layout.due = layout.deadlines();
        (layout.widest <= MAX_MOVES_AT_A_CELL).then_some(layout)
    }

    pub(super) fn cells(&self) -> usize {
        self.starts.len() - 2
    }

    pub(super) fn moves_at(&self, cell: usize) -> Range<usize> {
        self.starts[cell] as usize..self.starts[cell + 1] as usize
    }

    /// The words that it takes to give each move of a cell a bit.
    pub(super) fn move_words(&self) -> usize {
        self.widest.div_ceil(64).max(1)
    }

    /// The most moves in a tiling.
    pub(super) fn depth(&self) -> usize {
        let smallest = self.moves.iter().map(|step| step.cells.count_ones()).min();
        self.cells() / smallest.unwrap_or(1) as usize
    }

    fn deadlines(&self) -> Vec<u64> {
        let exact = self.counters.each.iter().filter(|counter| counter.is_exact());
        let mut due = vec![exact.fold(0, |bits, counter| bits | counter.spent); self.cells() + 1];
        for cell in (0..self.cells()).rev() {
            let moves = self.moves[self.moves_at(cell)].iter();
            due[cell] = moves.fold(due[cell + 1], |bits, step| bits & !step.spent);
        }
        due
    }
}

/// For each cell of the model, its place in `order`.
pub(super) fn places(order: &[u32]) -> Vec<u32> {
    let mut places = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(&cell, place)| places[cell as usize] = place);
    places
}

/// Each move, after the place where it starts.
fn placed_moves(model: &Model, counters: &Counters, places: &[u32]) -> Option<Vec<(u32, Move)>> {
    let mut moves = Vec::with_capacity(model.option_count());
    let mut add = |cells: &[u32], stock: usize, copies: u64, option| {
        if copies <= counters.most[stock] {
            let mut covered = cells.iter().map(|&cell| places[cell as usize]);
            let start = covered.clone().min()?;
            let cells = covered.try_fold(0, |bits, place| {
                (place - start < MAX_SPAN).then(|| bits | 1 << (place - start))
            })?;
            let counter = counters.each[stock];
            let (takes, spent) = (copies * counter.unit, counter.spent);
            moves.push((start, Move { cells, takes, spent, option }));
        }
        Some(())
    };
    for (option, number) in model.options().zip(0..) {
        add(option.cells, option.stock as usize, option.copies.into(), Some(number))?;
    }
    for cell in (0..places.len() as u32).filter(|&cell| model.optional[cell as usize]) {
        add(&[cell], model.stock.len(), 1, None)?;
    }
    Some(moves)
}
