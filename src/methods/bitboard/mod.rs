//! The fast search for tight puzzles: it always fills the first empty cell of a fixed order.
//!
//! `order` proposes orders and `layout` turns the model into bits along one. `kernel` searches, a
//! `batch` of states at a time, with a `table` that tests every move and every one of the
//! `dead_ends` at once. The same kernel, run on a thinned tree, estimates what a search will cost.

mod batch;
mod counters;
mod dead_ends;
mod engine;
mod kernel;
mod layout;
mod order;
mod round;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::counters::Counters;
use self::engine::{Run, Sample, Settings};
use self::layout::Layout;
use super::{Arena, Attempt, Effort, Entrant, SECOND, Strategy, Task};
use crate::answer::Refutation;
use crate::model::Model;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop, parallel};

const MAX_CELLS: usize = 1024;
/// A state names its last move in 16 bits, and each cell may add a move that leaves it bare.
const MAX_OPTIONS: usize = u16::MAX as usize - MAX_CELLS;
/// The kernel knows no rule between tiles, so its covers are sifted. That suits a set of pieces,
/// which has few. Any other search is left to the methods that the rules prune, unless it is short.
const MOST_SIFTED: f64 = 1e6;
/// Far more nodes than the estimates of all orders take, and the most memory that one does.
const BOUNDLESS_BUDGET: f64 = 1e14;
const BYTES_A_SAMPLE: u64 = 256 << 20;
/// Roughly the nodes that the kernel visits in a second.
pub(crate) const NODES_A_SECOND: f64 = 5e7;

pub(crate) struct Bitboard;

impl Strategy for Bitboard {
    fn name(&self) -> &'static str {
        "bitboard"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, .. }, control) = (arena.task, arena.control);
        let start = move |model| Finder::new(puzzle, model, control);
        let delay = 10_000 + 2 * arena.size;
        Some(Entrant { delay, is_seeded: false, ..Entrant::on_model(arena, start) })
    }
}

/// How much care goes into a plan.
#[derive(Debug)]
pub(crate) struct Care {
    /// The share of a search's cost that may go into choosing its order.
    pub(crate) share: f64,
    /// A budget is spread over this many orders before it buys closer estimates.
    pub(crate) rivals: f64,
    /// How many states a level of the thinned tree keeps, at least and at most.
    pub(crate) narrowest: usize,
    pub(crate) widest: usize,
}

impl Care {
    pub(crate) const USUAL: Care = Care { share: 0.06, rivals: 8.0, narrowest: 96, widest: 4096 };
}

/// How to search one model, and what that will cost. Its methods must be given that same model.
///
/// A plan depends on nothing but the model, so it is the same on every machine.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    care: &'static Care,
    counters: Counters,
    /// The best so far comes first.
    orders: Vec<Vec<u32>>,
    /// How many of the orders have been measured, and with how wide a sample.
    measured: usize,
    width: usize,
    estimate: Estimate,
    /// What the first, hasty estimate took.
    expense: f64,
}

#[derive(Clone, Debug)]
struct Estimate {
    /// Each way to deal with the first cell, with its share of the steps.
    openings: Vec<(Option<u32>, f64)>,
    steps: f64,
    /// What making this estimate took, in steps.
    expense: f64,
}

impl Plan {
    /// A plan made in haste, or `None` if the model is too big for bitboards.
    pub(crate) fn new(
        model: &Model,
        care: &'static Care,
        control: &Control,
    ) -> Result<Option<Plan>, Stop> {
        if !(1..=MAX_CELLS).contains(&model.cells.len()) || model.option_count() > MAX_OPTIONS {
            return Ok(None);
        }
        let Some(counters) = Counters::new(model) else { return Ok(None) };
        let mut orders = order::candidates(model);
        while let Some(order) = orders.first() {
            if let Some(estimate) = estimate(model, &counters, order, care.narrowest, control)? {
                let (width, expense) = (care.narrowest, estimate.expense);
                let plan = Plan { care, counters, orders, measured: 1, width, estimate, expense };
                let is_a_set =
                    model.stock.iter().all(|count| count.max.is_some_and(|max| max <= 2));
                let suits = model.items.is_empty() || is_a_set || plan.nodes() <= MOST_SIFTED;
                return Ok(suits.then_some(plan));
            }
            orders.remove(0);
        }
        Ok(None)
    }

    /// Looks for a better order, as far as that pays if only `worth` of the search will be run.
    pub(crate) fn tune(
        &mut self,
        model: &Model,
        worth: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        let budget = |plan: &Plan| plan.care.share * worth * plan.nodes();
        let affordable =
            budget(self) / self.care.rivals / self.expense * self.care.narrowest as f64;
        let width = self.care.widest.min(affordable as usize);
        if width > 2 * self.width {
            (self.width, self.measured) = (width, 0);
        }
        let mut early = self.measured_early(model, budget(self), control)?.into_iter();
        let mut spent = 0.0;
        while self.measured < self.orders.len()
            && (self.measured == 0 || spent + self.expense < budget(self))
        {
            let place = self.measured;
            self.measured += 1;
            let measure =
                || estimate(model, &self.counters, &self.orders[place], self.width, control);
            if let Some(rival) = early.next().map_or_else(measure, Ok)? {
                spent += rival.expense;
                if place == 0 || rival.steps < self.estimate.steps {
                    self.orders[..=place].rotate_right(1);
                    self.estimate = rival;
                }
            }
        }
        Ok(())
    }

    /// The orders that are left, measured side by side, if the budget is sure to buy them all.
    fn measured_early(
        &self,
        model: &Model,
        budget: f64,
        control: &Control,
    ) -> Result<Vec<Option<Estimate>>, Stop> {
        if budget < BOUNDLESS_BUDGET {
            return Ok(Vec::new());
        }
        let threads = control.thread_count().min((control.memory_left() / BYTES_A_SAMPLE) as usize);
        parallel::try_map(threads, &self.orders[self.measured..], |order| {
            estimate(model, &self.counters, order, self.width, control)
        })
    }

    /// Estimates the best order again with a wider sample, if `budget` nodes buy one.
    pub(crate) fn sharpen(
        &mut self,
        model: &Model,
        budget: f64,
        control: &Control,
    ) -> Result<(), Stop> {
        let width =
            self.care.widest.min((budget / self.expense * self.care.narrowest as f64) as usize);
        if width > 2 * self.width
            && let Some(closer) = estimate(model, &self.counters, &self.orders[0], width, control)?
        {
            (self.width, self.measured, self.estimate) = (width, 1, closer);
        }
        Ok(())
    }

    /// The estimated size of the search. Merged states and dead ends make the real one less.
    pub(crate) fn nodes(&self) -> f64 {
        self.estimate.steps
    }

    /// The same, in steps.
    pub(crate) fn cost(&self) -> f64 {
        self.nodes() / NODES_A_SECOND * SECOND
    }

    /// What it costs, in nodes, to plan a model like this one.
    pub(crate) fn expense(&self) -> f64 {
        self.expense
    }

    /// The memory that the plan itself takes.
    pub(crate) fn bytes(&self) -> u64 {
        let orders: usize = self.orders.iter().map(|order| size_of_val(&order[..])).sum();
        (orders + size_of_val(&self.estimate.openings[..])) as u64
    }

    /// The cell that is filled first.
    pub(crate) fn first_cell(&self) -> u32 {
        self.orders[0][0]
    }

    /// The share of the search that follows from an option on the first cell, or leaving it bare.
    pub(crate) fn share_after(&self, opening: Option<u32>) -> f64 {
        let found = self.estimate.openings.iter().find(|&&(option, _)| option == opening);
        found.map_or(0.0, |&(_, share)| share)
    }

    /// The number of ways to cover the model.
    pub(crate) fn count(&self, model: &Model, control: &Control) -> Result<u128, Stop> {
        let is_sifted = !model.items.is_empty();
        let settings = if is_sifted { Settings::LISTING } else { Settings::counting(self.nodes()) };
        self.start(model, settings, control)?.count(control)
    }

    /// Each way to cover the model.
    pub(crate) fn covers(&self, model: &Model, control: &Control) -> Result<Run, Stop> {
        self.start(model, Settings::LISTING, control)
    }

    fn start(&self, model: &Model, settings: Settings, control: &Control) -> Result<Run, Stop> {
        let layout = Layout::new(model, &self.counters, &self.orders[0]);
        let layout = Arc::new(layout.expect("the order was measured on this model"));
        Ok(Run::new(layout, settings, control)?.sifted_by(model))
    }
}

pub(crate) type Covers = Run;

/// `None` if the model does not fit this order.
fn estimate(
    model: &Model,
    counters: &Counters,
    order: &[u32],
    width: usize,
    control: &Control,
) -> Result<Option<Estimate>, Stop> {
    control.check()?;
    let Some(layout) = Layout::new(model, counters, order).map(Arc::new) else { return Ok(None) };
    let (Sample { steps, openings }, expense) = engine::sample(&layout, width, control)?;
    let options = layout.moves[layout.moves_at(0)].iter().map(|step| step.option);
    let total = openings.iter().fold(1.0, |total, weight| total + weight);
    let openings = options.zip(openings.iter().map(|weight| weight / total)).collect();
    Ok(Some(Estimate { openings, steps: 1.0 + steps, expense }))
}

/// Looks for one tiling.
pub(crate) struct Finder<'a> {
    puzzle: &'a Puzzle,
    model: &'a Model,
    run: Run,
}

impl<'a> Finder<'a> {
    /// `None` if the model is too big for bitboards.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        model: &'a Model,
        control: &Control,
    ) -> Result<Option<Finder<'a>>, Stop> {
        /// The first tiling usually comes early, so the plan is made for a search no longer.
        const LONGEST: f64 = NODES_A_SECOND / 50.0;
        let Some(mut plan) = Plan::new(model, &Care::USUAL, control)? else { return Ok(None) };
        plan.tune(model, (LONGEST / plan.nodes()).min(1.0), control)?;
        Ok(Some(Finder { puzzle, model, run: plan.covers(model, control)? }))
    }
}

impl Effort for Finder<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        const NODES_A_STEP: u64 = 5;
        Ok(match self.run.next_within(steps.saturating_mul(NODES_A_STEP), control)? {
            Some(cover) => Some(Attempt::Tiled(self.model.tiling(self.puzzle, &cover))),
            None => self.run.is_over().then(|| Attempt::Impossible(Refutation::exhausted())),
        })
    }
}
