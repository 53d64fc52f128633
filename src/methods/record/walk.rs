//! A depth-first search that writes each step as it takes it.

use rustc_hash::FxHashMap;

use super::argument::{Note, Step};
use super::budget::Budget;
use super::order::Order;
use super::position::Position;
use super::table::Table;
use crate::answer::{MAX_STEPS, Steps};
use crate::runtime::{Control, Reservation, Stop};

/// The floor of a position from which no cover goes on.
const ENDLESS: i64 = 1 << 61;
/// A search of more steps is not told as an argument.
const NOTED_STEPS: usize = 200;
/// What the table takes for each position that it has room for.
const BYTES_A_POSITION: usize = 40;
/// So many positions are sampled for their median size. With fewer, none are forgotten.
const SAMPLE: usize = 1024;

pub(super) enum Ending {
    Paused,
    Closed,
    /// There is a cover within the limit.
    Tiled,
    TooLong,
    Unfiled(std::io::Error),
}

/// What is remembered of a closed position.
#[derive(Clone, Copy)]
struct Closed {
    step: u32,
    /// The steps that it took.
    size: u32,
    /// The least that finishing it can cost.
    rest: i64,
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
    closed: FxHashMap<[u64; 2], Closed>,
    steps: Steps,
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
        let (splits, closed, steps, notes) = Default::default();
        Ok(Walk { table, budget, order, position, splits, closed, steps, notes, memory })
    }

    pub(super) fn advance(&mut self, steps: usize) -> Result<Ending, Stop> {
        let (wanted, room) =
            (self.closed.len() + self.splits.len() + steps, self.closed.capacity());
        // A table that doubles is held at both sizes while it moves.
        let positions = if wanted > room { 3 * wanted } else { room };
        self.hold(positions)?;
        self.closed.reserve(self.splits.len() + steps);
        if let Err(error) = self.steps.file_if_due() {
            return Ok(Ending::Unfiled(error));
        }
        for _ in 0..steps {
            if self.steps.len() == MAX_STEPS {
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

    fn hold(&mut self, positions: usize) -> Result<(), Stop> {
        self.memory.resize((BYTES_A_POSITION * positions + self.steps.bytes()) as u64)
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn remembered(&self) -> usize {
        self.closed.len()
    }

    /// Makes room by forgetting the positions that were quickest to close, if it knows enough.
    pub(super) fn forget_half(&mut self) -> bool {
        let mut sizes = Vec::from_iter(self.closed.values().take(SAMPLE).map(|closed| closed.size));
        if sizes.len() < SAMPLE {
            return false;
        }
        let median = *sizes.select_nth_unstable(SAMPLE / 2).1;
        self.closed.retain(|_, closed| closed.size > median);
        self.closed.shrink_to_fit();
        self.hold(self.closed.capacity()).is_ok()
    }

    /// Every step, if there are few.
    pub(super) fn notes(&self) -> Option<&[Note]> {
        (self.steps.len() <= NOTED_STEPS).then_some(&self.notes)
    }

    pub(super) fn into_steps(self) -> Steps {
        self.steps
    }

    /// Writes the step for the position, unless that is a cover within the limit.
    fn step(&mut self) -> Option<Split<'a>> {
        let (position, limit) = (&self.position, self.budget.limit);
        let (key, start) = (position.key(), self.splits.last().map_or(0, |split| split.start));
        let number = self.steps.len();
        let mut split =
            Split { step: number as u32, key, users: &[], done: 0, floor: ENDLESS, start };
        let known = self.closed.get(&halves(key)).filter(|c| position.cost + c.rest > limit);
        let step = if let Some(&Closed { step: earlier, rest, .. }) = known {
            split.floor = position.cost + rest;
            self.steps.push("@", Some(earlier as usize));
            Step::Again(earlier as usize)
        } else if let Some(row) = position.choose(self.order, &mut split.start) {
            split.users = &self.table.rows[row].users;
            self.steps.push("", Some(row));
            Step::Split(row)
        } else {
            split.floor = Some(position.cost).filter(|&cost| cost > limit)?;
            self.steps.push(".", None);
            Step::Full
        };
        if number < NOTED_STEPS {
            self.notes.push(Note { tiles: position.tiles().collect(), step });
        }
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
            if let size @ 2.. = self.steps.len() as u32 - step {
                self.closed.insert(halves(key), Closed { step, size, rest: floor - position.cost });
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
