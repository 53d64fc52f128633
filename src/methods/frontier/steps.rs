//! What the cut does at each cell, as operations on the bits of a state.
//!
//! A step covers its cell, if no earlier tile has, with an option that has no earlier cell. A
//! cell holds a bit of the state from the first step that can cover it until its own step.

use std::ops::Range;

use super::Plan;
use super::counter::Counter;
use super::key::Key;
use crate::model::{Model, amounts};
use crate::runtime::{Control, Reservation, Stop};

/// In place of an option's number: no tile is placed.
pub(super) const NO_OPTION: u32 = u32::MAX;

/// The bit that a cell holds, and the first step that may set it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) bit: u32,
    pub(super) since: u32,
}

/// One way to deal with a step's cell.
#[derive(Clone, Debug)]
pub(super) struct Move<const W: usize> {
    /// The bits that must be clear, and are then set.
    takes: Key<W>,
    counts: Option<(Counter, u32)>,
    uses: Option<Box<Uses<W>>>,
    pub(super) option: u32,
}

/// What a move does to the rules' items, besides taking those that are single.
#[derive(Clone, Debug)]
struct Uses<const W: usize> {
    flags: Key<W>,
    counts: Vec<(Counter, u32)>,
}

#[derive(Clone, Debug)]
pub(super) struct Step<const W: usize> {
    /// The cell's bit; none if no earlier step reaches the cell.
    pub(super) own: Key<W>,
    /// The same, unless the state is to go on telling whether the cell is covered.
    frees: Key<W>,
    pub(super) moves: Vec<Move<W>>,
    /// The counters that no later step adds to.
    closes: Vec<Counter>,
    /// The same for the items of one bit: those that must be set, and all of them.
    needs: Key<W>,
    clears: Key<W>,
    /// Every bit that this step reads or writes.
    pub(super) touches: Key<W>,
}

impl<const W: usize> Step<W> {
    /// The next state, when an earlier tile covers the cell.
    #[inline]
    pub(super) fn pass(&self, state: Key<W>) -> Option<Key<W>> {
        self.close(state & !self.frees)
    }

    /// Whether the bits that `way` sets are clear. Its counters may still forbid it.
    #[inline(always)]
    pub(super) fn may_take(&self, state: Key<W>, way: &Move<W>) -> bool {
        !state.meets(way.takes)
    }

    /// The next state, when the cell is still open and `way` is taken.
    #[inline]
    pub(super) fn take(&self, mut state: Key<W>, way: &Move<W>) -> Option<Key<W>> {
        if !self.may_take(state, way) {
            return None;
        }
        if let Some(uses) = &way.uses {
            let add = |state, &(counter, amount): &(Counter, u32)| counter.add(state, amount);
            state = uses.counts.iter().try_fold(state | uses.flags, add)?;
        }
        self.close(match way.counts {
            Some((counter, copies)) => counter.add(state | way.takes, copies)?,
            None => state | way.takes,
        })
    }

    #[inline]
    fn close(&self, state: Key<W>) -> Option<Key<W>> {
        let state = (!self.needs.meets(!state)).then_some(state & !self.clears)?;
        self.closes.iter().try_fold(state, |state, counter| counter.close(state))
    }

    fn add(&mut self, cells: Key<W>, counter: Option<Counter>, copies: u32, option: u32) {
        let field = counter.map_or(Key::EMPTY, |counter| counter.mask());
        self.touches = self.touches | cells | field;
        self.moves.push(match counter {
            Some(counter) if counter.is_single() && copies == 1 => {
                Move { takes: cells | field, counts: None, uses: None, option }
            }
            _ => Move {
                takes: cells,
                counts: counter.map(|counter| (counter, copies)),
                uses: None,
                option,
            },
        });
    }

    /// Has the last move use an item.
    fn add_use(&mut self, counter: Counter, amount: u32) {
        self.touches = self.touches | counter.mask();
        let Some(way) = self.moves.last_mut() else { return };
        if counter.is_single() {
            way.takes = way.takes | counter.mask();
            return;
        }
        let uses = way
            .uses
            .get_or_insert_with(|| Box::new(Uses { flags: Key::EMPTY, counts: Vec::new() }));
        if counter.is_flag() {
            uses.flags = uses.flags | counter.mask();
        } else {
            uses.counts.push((counter, amount));
        }
    }

    fn close_item(&mut self, counter: Counter) {
        if counter.is_flag() {
            self.needs = self.needs | counter.mask();
        } else if !counter.is_single() {
            return self.closes.push(counter);
        }
        self.clears = self.clears | counter.mask();
    }
}

/// Every step of a plan. The state is empty before the first, and after the last of a whole board.
#[derive(Debug)]
pub(super) struct Steps<const W: usize> {
    pub(super) list: Vec<Step<W>>,
    /// The steps that close a counter.
    closing: Vec<usize>,
    _memory: Reservation,
}

impl<const W: usize> Steps<W> {
    pub(super) fn new(plan: &Plan<'_>, control: &Control) -> Result<Steps<W>, Stop> {
        let Plan { model, order, counters, fields, .. } = plan;
        let bytes = 2 * model.option_count() * size_of::<Move<W>>()
            + model.cells.len() * (size_of::<Step<W>>() + 4 * size_of::<Move<W>>());
        let uses = if model.items.is_empty() { 0 } else { 10 * model.option_bytes() };
        let memory = control.reserve(bytes as u64 + uses)?;
        let is_kept = |cell: u32| plan.is_half() && model.optional[cell as usize];
        let blank = |&cell: &u32| {
            let own = plan.bit(cell);
            let frees = if is_kept(cell) { Key::EMPTY } else { own };
            let (needs, clears) = (Key::EMPTY, Key::EMPTY);
            Step { own, frees, moves: Vec::new(), closes: Vec::new(), needs, clears, touches: own }
        };
        let mut list: Vec<Step<W>> = order.cells.iter().map(blank).collect();
        let mut last_use = vec![None; counters.fields.len()];
        let mut add = |step: u32, cells, stock: usize, copies, option, items| {
            list[step as usize].add(cells, counters.fields[stock], copies, option);
            for (item, amount) in amounts(items) {
                if let Some((counter, _)) = fields.list[item as usize] {
                    list[step as usize].add_use(counter, amount);
                }
            }
            last_use[stock] = last_use[stock].max(Some(step));
        };
        for (option, number) in model.options().zip(0..) {
            let step = plan.step_of_option(number);
            let is_held = |&&cell: &&u32| order.step_of[cell as usize] > step || is_kept(cell);
            let cells =
                option.cells.iter().filter(is_held).fold(Key::EMPTY, |k, &c| k | plan.bit(c));
            add(step, cells, option.stock as usize, option.copies, number, option.items);
        }
        for (&step, _) in order.step_of.iter().zip(&model.optional).filter(|&(_, &bare)| bare) {
            add(step, Key::EMPTY, model.stock.len(), 1, NO_OPTION, &[]);
        }
        for (counter, step) in counters.fields.iter().zip(last_use) {
            if let (Some(counter), Some(step), false) = (counter, step, plan.is_half()) {
                list[step as usize].closes.push(*counter);
            }
        }
        for &(counter, step) in fields.list.iter().flatten() {
            list[step as usize].close_item(counter);
        }
        let closing = |(place, step): (usize, &Step<W>)| (!step.closes.is_empty()).then_some(place);
        let closing = list.iter().enumerate().filter_map(closing).collect();
        Ok(Steps { list, closing, _memory: memory })
    }

    /// Whether a state before step `stop` is that of a whole tiling of the cells so far.
    pub(super) fn is_whole(&self, state: Key<W>, stop: usize) -> bool {
        let mut later = self.closing.iter().filter(|&&place| place >= stop);
        later.try_fold(state, |state, &place| self.list[place].close(state)) == Some(Key::EMPTY)
    }
}

/// Gives each cell a bit from `first_bit` up, and says how many bits a state then has. A cell
/// that is `kept` never gives its bit up.
pub(super) fn assign_slots(
    model: &Model,
    covering: &[Vec<u32>],
    cells: &[u32],
    first_bit: u32,
    kept: &[bool],
) -> (Vec<Option<Slot>>, u32) {
    let mut slots: Vec<Option<Slot>> = vec![None; cells.len()];
    let (mut passed, mut placed) = (vec![false; cells.len()], vec![false; model.option_count()]);
    let (mut free, mut width) = (Vec::new(), first_bit);
    for (&cell, since) in cells.iter().zip(0..) {
        // A step places a tile only while its own bit is clear, so the tile may reuse that bit.
        if kept.get(cell as usize) != Some(&true) {
            free.extend(slots[cell as usize].map(|slot| slot.bit));
            passed[cell as usize] = true;
        }
        let options = covering[cell as usize].iter().map(|&number| number as usize);
        for number in options.filter(|&number| !std::mem::replace(&mut placed[number], true)) {
            for other in model.option(number).cells.iter().map(|&other| other as usize) {
                if !passed[other] && slots[other].is_none() {
                    let bit = free.pop().unwrap_or(width);
                    width = width.max(bit + 1);
                    slots[other] = Some(Slot { bit, since });
                }
            }
        }
    }
    (slots, width)
}

/// A test for states in which some open cell can no longer be covered.
#[derive(Debug, Default)]
pub(super) struct ForwardCheck<const W: usize> {
    /// A cell's bit, and the bits of each option that is still to come and covers it.
    cells: Vec<(Key<W>, Vec<Key<W>>)>,
}

impl<const W: usize> ForwardCheck<W> {
    /// For states after the steps of `span`, of which only the `known` bits are given.
    pub(super) fn after(plan: &Plan<'_>, span: Range<usize>, known: Key<W>) -> ForwardCheck<W> {
        let end = span.end as u32;
        let bit = |cell: u32| match plan.slots[cell as usize] {
            Some(slot) if slot.since < end => Key::bit(slot.bit) & known,
            _ => Key::EMPTY,
        };
        let cells_of = |&number: &u32| plan.model.option(number as usize).cells;
        let options = plan.order.cells[span].iter().flat_map(|&c| &plan.covering[c as usize]);
        let mut near: Vec<u32> = options.flat_map(cells_of).copied().collect();
        // A cell past the next stop is no part of the board that is counted there.
        let stop = plan.stops.iter().copied().find(|&stop| stop >= end).unwrap_or(end);
        near.retain(|&cell| match plan.model.optional[cell as usize] {
            true => plan.is_half(),
            false => (end..stop).contains(&plan.order.step_of[cell as usize]),
        });
        near.retain(|&cell| bit(cell) != Key::EMPTY);
        near.sort_unstable();
        near.dedup();
        let watch = |cell: u32| {
            let later = plan.covering[cell as usize].iter();
            let later = later.filter(|&&number| plan.step_of_option(number) >= end);
            let others = plan.other_half.iter().flat_map(|(model, covering)| {
                covering[cell as usize].iter().map(|&number| model.option(number as usize).cells)
            });
            let bits = |cells: &[u32]| cells.iter().fold(Key::EMPTY, |k, &c| k | bit(c));
            let ways = least(later.map(cells_of).chain(others).map(bits).collect());
            (ways != [bit(cell)]).then_some((bit(cell), ways))
        };
        ForwardCheck { cells: near.into_iter().filter_map(watch).collect() }
    }

    pub(super) fn fails(&self, state: Key<W>) -> bool {
        let is_blocked = |ways: &[Key<W>]| ways.iter().all(|&way| state.meets(way));
        self.cells.iter().any(|(cell, ways)| !state.meets(*cell) && is_blocked(ways))
    }
}

/// The sets that contain no other.
fn least<const W: usize>(mut sets: Vec<Key<W>>) -> Vec<Key<W>> {
    sets.sort_unstable_by_key(|set| set.ones());
    let mut kept: Vec<Key<W>> = Vec::new();
    for set in sets {
        if kept.iter().all(|&smaller| smaller.meets(!set)) {
            kept.push(set);
        }
    }
    kept
}
