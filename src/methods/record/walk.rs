//! A depth-first search that writes each step as it takes it.

use rustc_hash::FxHashMap;

use super::argument::{Note, Step};
use super::budget::Budget;
use super::order::Order;
use super::position::Position;
use super::table::Table;
use crate::answer::MAX_STEPS;
use crate::runtime::{Control, Reservation, Stop};

/// The floor of a position from which no cover goes on.
const ENDLESS: i64 = 1 << 61;
/// A search of more steps is not told as an argument.
const NOTED_STEPS: usize = 200;

pub(super) enum Ending {
    Paused,
    Closed,
    /// There is a cover within the limit.
    Tiled,
    TooLong,
}

/// A step whose cases are being tried.
struct Split<'a> {
    step: u32,
    key: u128,
    /// The words of its row's users that are left, and the bits of the first that are done.
    users: &'a [(u32, u64)],
    done: u64,
    /// The least that a cover from here can cost, by the cases so far.
    floor: i64,
    /// No cell before this place in the order is open.
    start: usize,
}

pub(super) struct Walk<'a> {
    table: &'a Table,
    budget: &'a Budget,
    order: &'a Order,
    position: Position<'a>,
    splits: Vec<Split<'a>>,
    /// For each closed position: its step, and the least that finishing it can cost.
    closed: FxHashMap<[u64; 2], (u32, i64)>,
    steps: String,
    count: usize,
    notes: Vec<Note>,
    memory: Reservation,
}

fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        table: &'a Table,
        budget: &'a Budget,
        order: &'a Order,
        control: &Control,
    ) -> Result<Walk<'a>, Stop> {
        let (position, memory) = (Position::new(table, budget), control.reserve(0)?);
        let (splits, closed, steps, count, notes) = Default::default();
        Ok(Walk { table, budget, order, position, splits, closed, steps, count, notes, memory })
    }

    pub(super) fn advance(&mut self, steps: usize) -> Result<Ending, Stop> {
        // A table that grows is held at both sizes while it moves.
        let entries = (self.closed.len() + steps).next_power_of_two().max(self.closed.capacity());
        self.memory.resize((80 * entries + 3 * self.steps.len()) as u64)?;
        for _ in 0..steps {
            if self.count == MAX_STEPS {
                return Ok(Ending::TooLong);
            }
            let Some(split) = self.step() else { return Ok(Ending::Tiled) };
            self.splits.push(split);
            if !self.next_case() {
                return Ok(Ending::Closed);
            }
        }
        Ok(Ending::Paused)
    }

    /// Every step, if there are few.
    pub(super) fn notes(&self) -> Option<&[Note]> {
        (self.count <= NOTED_STEPS).then_some(&self.notes)
    }

    pub(super) fn into_steps(mut self) -> String {
        self.steps.pop();
        self.steps
    }

    /// Writes the step for the position, unless that is a cover within the limit.
    fn step(&mut self) -> Option<Split<'a>> {
        let (position, limit) = (&self.position, self.budget.limit);
        let (key, start) = (position.key(), self.splits.last().map_or(0, |split| split.start));
        let mut split =
            Split { step: self.count as u32, key, users: &[], done: 0, floor: ENDLESS, start };
        let known = self.closed.get(&halves(key)).filter(|(_, rest)| position.cost + rest > limit);
        let (step, mut digits) = (known.copied(), itoa::Buffer::new());
        let step = if let Some((earlier, rest)) = step {
            split.floor = position.cost + rest;
            self.steps.extend(["@", digits.format(earlier), " "]);
            Step::Again(earlier as usize)
        } else if let Some(row) = position.choose(self.order, &mut split.start) {
            split.users = &self.table.rows[row].users;
            self.steps.extend([digits.format(row), " "]);
            Step::Split(row)
        } else {
            split.floor = Some(position.cost).filter(|&cost| cost > limit)?;
            self.steps.push_str(". ");
            Step::Full
        };
        if self.count < NOTED_STEPS {
            self.notes.push(Note { tiles: position.tiles().collect(), step });
        }
        self.count += 1;
        Some(split)
    }

    /// Lays the tile of the next case, and closes each step that has none left.
    fn next_case(&mut self) -> bool {
        let position = &mut self.position;
        while let Some(split) = self.splits.last_mut() {
            while let [(word, bits), later @ ..] = split.users {
                let left = bits & position.live[*word as usize] & !split.done;
                if left == 0 {
                    (split.users, split.done) = (later, 0);
                    continue;
                }
                split.done |= 1 << left.trailing_zeros();
                let tile = 64 * *word as usize + left.trailing_zeros() as usize;
                let charged = position.charged + self.budget.surcharges[tile];
                if charged <= self.budget.limit {
                    position.lay(tile);
                    return true;
                }
                split.floor = split.floor.min(charged);
            }
            let Split { step, key, floor, .. } = *split;
            self.splits.pop();
            // A step with no cases is as short as a reference to it.
            if self.count > step as usize + 1 {
                self.closed.insert(halves(key), (step, floor - position.cost));
            }
            if let Some((parent, tile)) = self.splits.last_mut().zip(position.lift()) {
                parent.floor = parent.floor.min(floor);
                if parent.step == 0 {
                    position.ban(tile);
                }
            }
        }
        false
    }
}
