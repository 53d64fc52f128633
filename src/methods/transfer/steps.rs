//! What the cut does at each cell of a long strip, and how its states repeat along the middle.
//!
//! Cells, stocks and items are all *counters*, numbered in that order. A state lists those that the
//! tiles behind the cut have used and that matter ahead of it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::geometry::Cell;
use crate::model::{Middle, Model};
use crate::puzzle::Count;

/// Each counter once for each use, in increasing order. With no maximum it stops at the minimum.
pub(super) type State = SmallVec<[u32; 12]>;

#[derive(Default)]
struct Step {
    /// The counters that each way to deal with the cell uses, besides the cell itself.
    moves: Vec<Vec<u32>>,
    /// The stocks and items that no later step uses.
    closes: Vec<u32>,
}

/// The tiles that use a counter, each once for each use, in order: their first cells and
/// orientations.
type Users = Vec<(Cell, u32)>;

pub(super) struct Steps {
    middle: Middle,
    /// The cell of each step. Its place here is its number as a counter.
    cells: Vec<Cell>,
    list: Vec<Step>,
    counts: Vec<Count>,
    users: Vec<Users>,
    /// Whether some counter has a minimum that no tile helps to meet.
    pub(super) is_hopeless: bool,
}

impl Steps {
    pub(super) fn new(model: &Model, middle: Middle) -> Steps {
        let mut order: Vec<usize> = (0..model.cells.len()).collect();
        order.sort_by_key(|&cell| model.cells[cell][middle.axis]);
        let mut step_of = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&cell, step)| step_of[cell] = step);
        let (stocks, items) = (order.len() as u32, (order.len() + model.stock.len()) as u32);
        let counts =
            [&vec![Count::exactly(1); order.len()][..], &model.stock, &model.items].concat();
        let mut list: Vec<Step> = order.iter().map(|_| Step::default()).collect();
        let (mut users, mut last) = (vec![Users::new(); counts.len()], vec![None; counts.len()]);
        for option in model.options() {
            let mut used: Vec<u32> =
                option.cells.iter().map(|&cell| step_of[cell as usize]).collect();
            used.sort_unstable();
            let step = used.remove(0) as usize;
            used.extend(
                (model.stock[option.stock as usize] != Count::ANY).then_some(stocks + option.stock),
            );
            used.extend(option.items.iter().map(|item| items + item));
            for &counter in used.iter().filter(|&&counter| counter >= stocks) {
                users[counter as usize].push((model.cells[order[step]], option.orientation));
                last[counter as usize] = last[counter as usize].max(Some(step));
            }
            list[step].moves.push(used);
        }
        users.iter_mut().for_each(|users| users.sort_unstable());
        let mut is_hopeless = false;
        for counter in stocks..counts.len() as u32 {
            match last[counter as usize] {
                Some(step) => list[step].closes.push(counter),
                None => is_hopeless |= counts[counter as usize].min > 0,
            }
        }
        for (step, &cell) in list.iter_mut().zip(&order) {
            step.moves.extend(model.optional[cell].then(Vec::new));
        }
        let cells = order.iter().map(|&cell| model.cells[cell]).collect();
        Steps { middle, cells, list, counts, users, is_hopeless }
    }

    /// The first step of the middle, the first after it, and the end of the board.
    pub(super) fn cuts(&self) -> [usize; 3] {
        let Middle { axis, start, period, .. } = self.middle;
        [start, start + period, i64::MAX]
            .map(|at| self.cells.partition_point(|cell| cell[axis] < at))
    }

    /// Calls `reach` with each state that a step leads to.
    pub(super) fn take(&self, step: usize, state: &State, mut reach: impl FnMut(State)) {
        let Step { moves, closes } = &self.list[step];
        let mut finish = |state| self.closed(state, closes).into_iter().for_each(&mut reach);
        match state.split_first() {
            Some((&first, rest)) if first as usize == step => finish(State::from_slice(rest)),
            _ => moves.iter().filter_map(|used| self.with(state, used)).for_each(finish),
        }
    }

    fn with(&self, state: &State, used: &[u32]) -> Option<State> {
        let mut state = state.clone();
        for &counter in used {
            let Count { min, max } = self.counts[counter as usize];
            let place = state.partition_point(|&other| other < counter);
            let uses = state[place..].partition_point(|&other| other == counter) as u64;
            if uses < max.unwrap_or(min) {
                state.insert(place, counter);
            } else if max.is_some() {
                return None;
            }
        }
        Some(state)
    }

    fn closed(&self, mut state: State, closes: &[u32]) -> Option<State> {
        for &counter in closes {
            let before = state.len();
            state.retain(|other| *other != counter);
            if ((before - state.len()) as u64) < self.counts[counter as usize].min {
                return None;
            }
        }
        Some(state)
    }

    /// For each counter that can be in a state after the middle, the one that plays its part before
    /// the middle. One that spans the strip plays its own. `None` if the model does not repeat.
    pub(super) fn shift(&self) -> Option<FxHashMap<u32, u32>> {
        let Middle { axis, start, period, reach } = self.middle;
        let (mut back, [before, after, cells]) = (Cell::ORIGIN, self.cuts());
        back[axis] = period;
        let mut shift = FxHashMap::default();
        for step in after..cells {
            // Further on, only a tile across a seam reaches a cell.
            let is_near = self.cells[step][axis] < start + period + reach;
            let twin = if is_near { step - (after - before) } else { step };
            if is_near && self.cells[twin] != self.cells[step] - back {
                return None;
            }
            shift.insert(step as u32, twin as u32);
        }
        let span = |counter: usize| {
            let along = self.users[counter].iter().map(|(cell, _)| cell[axis]);
            along.clone().min().zip(along.max())
        };
        let open_at = |cut: i64| {
            let counters = cells..self.counts.len();
            counters
                .filter(move |&c| span(c).is_some_and(|(first, last)| first < cut && cut <= last))
        };
        let is_long = |counter| span(counter).is_some_and(|(first, last)| last - first > reach);
        let mut twins: FxHashMap<(Count, Users), Vec<usize>> = FxHashMap::default();
        for counter in open_at(start).filter(|&counter| !is_long(counter)) {
            twins
                .entry((self.counts[counter], self.users[counter].clone()))
                .or_default()
                .push(counter);
        }
        for counter in open_at(start + period) {
            let moved =
                self.users[counter].iter().map(|&(cell, orientation)| (cell - back, orientation));
            let twin = match is_long(counter) {
                true => span(counter).filter(|&(first, _)| first < start).map(|_| counter)?,
                false => twins.get_mut(&(self.counts[counter], moved.collect()))?.pop()?,
            };
            shift.insert(counter as u32, twin as u32);
        }
        twins.values().all(Vec::is_empty).then_some(shift)
    }
}
