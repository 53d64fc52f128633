//! Counts tilings without listing them, by moving a cut across the board.
//!
//! All that the tiles behind the cut mean to those ahead is a *state*: which cells ahead they
//! cover, how many of each counted piece they use, and how they use the rules' `items` on the cut.
//! A table holds the number of ways to reach
//! each state, so the work grows with the width of the board and not with its tilings.
//!
//! `order` and `steps` make the plan. A `pass` compiles a few steps at a time into a `circuit`,
//! which the `kernel` runs on the whole `table`. `halves` stops at the middle of a symmetric board.
//! States with little in common take the steps `direct`ly. A table that outgrows the memory
//! may `spill` to disk in `slabs`, or go by `relay` among machines.
//! `rank` and `uses` walk back through a recorded pass, for samples and for sweeps.
//! `find` and `cheapest` take the same steps in search of one cover.

mod cheapest;
mod circuit;
mod counter;
mod digits;
mod direct;
mod find;
mod groups;
mod halves;
mod items;
mod kernel;
mod key;
mod order;
mod parcel;
mod pass;
mod rank;
mod relay;
mod replay;
mod slabs;
mod snapshot;
mod span;
mod spill;
mod steps;
mod table;
mod uses;

use std::ops::Range;
use std::path::Path;

use num_bigint::BigUint;

use self::counter::Counters;
use self::find::Finder;
use self::halves::Half;
use self::items::Fields;
use self::key::Key;
use self::order::Order;
use self::pass::Pass;
use self::relay::Relay;
use self::snapshot::Snapshots;
use self::steps::Slot;
use super::{Arena, Bargain, Cheapest, Entrant, Leg, Ranking, Strategy, Summation, Task};
use crate::model::Model;
use crate::puzzle::Features;
use crate::runtime::{Control, Error, Reservation, Stop};

/// The most bits that a state may have.
const MAX_WIDTH: u32 = 512;
/// A search for the cheapest cover that is no wider takes less time than a careful plan does.
const HASTY_WIDTH: usize = 512;
/// The most states, in all its tables together, that a pass keeps in order to walk back.
const MAX_KEPT_STATES: u64 = 400_000_000;
/// Fewer states than this are not worth sending to other machines.
const WORTH_DEALING: usize = 200_000;

/// Evaluates `$work` with `$words` as the constant number of words in a state of `$plan`.
macro_rules! with_words {
    ($plan:expr, $words:ident => $work:expr) => {
        match $plan.width {
            0..=64 => {
                const $words: usize = 1;
                $work
            }
            65..=128 => {
                const $words: usize = 2;
                $work
            }
            _ => {
                const $words: usize = $crate::methods::frontier::MAX_WIDTH as usize / 64;
                $work
            }
        }
    };
}
use with_words;

/// Evaluates `$work` with `$stride` as the words in a record. It is a constant for the usual numbers
/// of digits, which makes each copy a few moves.
macro_rules! with_stride {
    ($words:expr, $digits:expr, $stride:ident => $work:expr) => {
        with_stride!($words, $digits, $stride => $work, for 1 2 3)
    };
    ($words:expr, $digits:expr, $stride:ident => $work:expr, for $($usual:literal)*) => {
        match $digits {
            $($usual => {
                let $stride = $words + $usual;
                $work
            })*
            digits => {
                let $stride = $words + digits;
                $work
            }
        }
    };
}
use with_stride;

pub(crate) struct Frontier;

impl Strategy for Frontier {
    fn name(&self) -> &'static str {
        "frontier"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        let start = move |model| Finder::new(puzzle, model, look.seed, control);
        let delay = 20_000 + 20 * arena.size;
        Some(Entrant { delay, share: 0.5, ..Entrant::on_model(arena, start) })
    }

    fn cheapest(
        &self,
        model: &Model,
        bargain: Bargain<'_>,
        control: &Control,
    ) -> Result<Option<Cheapest>, Stop> {
        let plan = match bargain.width > HASTY_WIDTH {
            true => Plan::new(model, control)?,
            false => {
                Plan::ordered(model, |covering| Ok(Order::hasty(model, covering)), &[], control)?
            }
        };
        let Some(plan) = plan else { return Ok(None) };
        with_words!(plan, W => cheapest::search::<W>(&plan, bargain, control).map(Some))
    }

    fn summation<'a>(
        &self,
        model: &'a Model,
        levels: &[u32],
        control: &Control,
    ) -> Result<Option<Box<dyn Summation + 'a>>, Stop> {
        Ok(Plan::with(model, 0, levels, control)?.map(|plan| Box::new(plan) as Box<dyn Summation>))
    }
}

/// A model, with the order in which the cut will pass its cells.
#[derive(Debug)]
struct Plan<'a> {
    model: &'a Model,
    covering: Vec<Vec<u32>>,
    order: Order,
    counters: Counters,
    fields: Fields,
    slots: Vec<Option<Slot>>,
    /// The steps before which a count may be read. The last is the end of the board.
    stops: Vec<u32>,
    /// The bits in a state.
    width: u32,
    /// The options of another half, and those of them that cover each cell. That half is to cover the
    /// optional cells that stay open and use the rest of the stock, so the last states tell of both.
    other_half: Option<(&'a Model, Vec<Vec<u32>>)>,
    /// Whether to use the processor's vector instructions, if it has them.
    vectors: bool,
    _memory: Reservation,
}

impl<'a> Plan<'a> {
    /// The best plan found, or `None` if the cut is too wide to hold.
    fn new(model: &'a Model, control: &Control) -> Result<Option<Plan<'a>>, Stop> {
        Plan::with(model, 0, &[], control)
    }

    /// As [`Plan::new`], with the cell order of this rank. The best has rank 0.
    #[cfg(test)]
    fn ranked(model: &'a Model, rank: usize, control: &Control) -> Result<Option<Plan<'a>>, Stop> {
        Plan::with(model, rank, &[], control)
    }

    /// If the cells have `levels`, the plan is for boards that lie one inside the next. A cell's
    /// level is that of the first board that holds it, from 0.
    fn with(
        model: &'a Model,
        rank: usize,
        levels: &[u32],
        control: &Control,
    ) -> Result<Option<Plan<'a>>, Stop> {
        let choose =
            |covering: &[Vec<u32>]| Order::choose(model, covering, (rank, levels), control);
        Plan::ordered(model, choose, levels, control)
    }

    fn ordered(
        model: &'a Model,
        choose: impl FnOnce(&[Vec<u32>]) -> Result<Order, Stop>,
        levels: &[u32],
        control: &Control,
    ) -> Result<Option<Plan<'a>>, Stop> {
        let mut plan = Plan::along(model, choose, Counters::new(model), None, control)?;
        let cells = &plan.order.cells;
        let below = |level| cells.partition_point(|&cell| levels[cell as usize] <= level) as u32;
        let inner_levels = 0..levels.iter().copied().max().unwrap_or(0);
        plan.stops = inner_levels.map(below).chain([cells.len() as u32]).collect();
        let is_crowded = |options: &Vec<u32>| options.len() as u64 >= digits::MAX_GAIN;
        Ok((plan.width <= MAX_WIDTH && !plan.covering.iter().any(is_crowded)).then_some(plan))
    }

    /// A plan with no stops yet. `order` is given the options that cover each cell.
    fn along(
        model: &'a Model,
        order: impl FnOnce(&[Vec<u32>]) -> Result<Order, Stop>,
        counters: Counters,
        other_half: Option<&'a Model>,
        control: &Control,
    ) -> Result<Plan<'a>, Stop> {
        let _memory = control.reserve(3 * model.option_bytes() + 256 * model.cells.len() as u64)?;
        let covering = model.covering();
        let order = order(&covering)?;
        let kept = if other_half.is_some() { &model.optional[..] } else { &[] };
        let fields = Fields::new(model, &order, counters.bits);
        let (slots, width) = steps::assign_slots(model, &covering, &order.cells, fields.end, kept);
        let (stops, vectors) = (Vec::new(), true);
        Ok(Plan {
            model,
            covering,
            order,
            counters,
            fields,
            slots,
            stops,
            width,
            other_half: other_half.map(|half| (half, half.covering())),
            vectors,
            _memory,
        })
    }

    fn is_half(&self) -> bool {
        self.other_half.is_some()
    }

    fn count_with(
        &self,
        snapshots: Option<&mut Snapshots>,
        control: &Control,
    ) -> Result<BigUint, Error> {
        if let Some(half) = Half::of(self, control)? {
            return half.count(self, snapshots, control);
        }
        with_words!(self, W => {
            let mut pass = Pass::<W>::new(self, control)?;
            pass.resume(snapshots)?;
            pass.count_to(self.order.cells.len())
        })
    }

    /// The tilings in a numbered order, or `None` if that takes more than `most` states.
    fn ranking_within(
        &self,
        most: u64,
        control: &Control,
    ) -> Result<Option<Box<dyn Ranking>>, Stop> {
        with_words!(self, W => {
            let record = Pass::<W>::new(self, control)?.record(most)?;
            Ok(record.map(|record| Box::new(record) as Box<dyn Ranking>))
        })
    }

    /// The bit that a cell holds; none if only its own step covers it.
    fn bit<const W: usize>(&self, cell: u32) -> Key<W> {
        self.slots[cell as usize].map_or(Key::EMPTY, |slot| Key::bit(slot.bit))
    }

    fn step_of_option(&self, number: u32) -> u32 {
        self.order.step_of_option(self.model.option(number as usize))
    }
}

impl Summation for Plan<'_> {
    /// It is far too high for pieces that seldom fit together, and for sets with one of each.
    fn cost(&self) -> f64 {
        const STATES_A_STEP: f64 = 100.0;
        let cells = self.order.cells.len() as f64;
        let with_counters = |(states, step): (&f64, u32)| {
            let bits = self.counters.entropy(f64::from(step) / cells) + self.fields.entropy(step);
            states * order::power_of_two(bits)
        };
        let states: f64 = self.order.states.iter().zip(0..).map(with_counters).sum();
        states / STATES_A_STEP + 5.0 * cells + self.model.option_count() as f64
    }

    /// With so many pieces counted, few partial tilings share a state.
    fn is_strained(&self) -> bool {
        self.counters.fields.iter().flatten().count() > 4
    }

    fn count(&self, checkpoint: Option<&Path>, control: &Control) -> Result<BigUint, Error> {
        let mut snapshots = checkpoint.map(|checkpoint| Snapshots::beside(checkpoint, self));
        let count = self.count_with(snapshots.as_mut(), control);
        snapshots.into_iter().for_each(|snapshots| snapshots.close(count.is_ok()));
        count
    }

    fn has_slabs(&self) -> bool {
        true
    }

    fn take_leg(&self, slabs: usize, parcels: &[&[u8]], control: &Control) -> Result<Leg, Error> {
        Relay::new(self, (slabs, WORTH_DEALING), parcels, control)?.take()
    }

    fn count_levels(
        &self,
        control: &Control,
        found: &mut dyn FnMut(usize, BigUint) -> Result<(), Error>,
    ) -> Result<(), Error> {
        with_words!(self, W => {
            let mut pass = Pass::<W>::new(self, control)?;
            for (level, &stop) in self.stops.iter().enumerate() {
                found(level, pass.count_to(stop as usize)?)?;
            }
            Ok(())
        })
    }

    fn ranking(&self, control: &Control) -> Result<Option<Box<dyn Ranking>>, Stop> {
        self.ranking_within(MAX_KEPT_STATES, control)
    }

    fn marginals(
        &self,
        options: Range<u32>,
        control: &Control,
    ) -> Result<Option<Vec<BigUint>>, Stop> {
        with_words!(self, W => {
            let record = Pass::<W>::new(self, control)?.record(MAX_KEPT_STATES)?;
            record.map(|record| uses::tally(record, options, control)).transpose()
        })
    }
}

#[cfg(test)]
mod tests;
