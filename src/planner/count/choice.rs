//! Chooses between a summation and a search, by their estimated costs.
//!
//! Every method gives the same number, so this choice alone may look at the clock and the memory.

use std::time::Duration;

use num_bigint::BigUint;

use super::Counter;
use crate::methods::SECOND;
use crate::model::{Model, Part};
use crate::planner::Method;
use crate::planner::split::{Planned, bitboard_plan};
use crate::planner::table::{self, Sum};
use crate::planner::thresholds::count::*;
use crate::puzzle::Count;
use crate::runtime::{Control, Result, Stop, none_if_out_of_memory};

/// The plans that are worth considering for a part.
struct Candidates<'a> {
    sum: Option<Sum<'a>>,
    search: Planned,
    is_a_set: bool,
}

impl<'a> Candidates<'a> {
    /// The likelier kind is planned first, and the other only if that one is not instant.
    fn new(
        model: &'a Model,
        part: Part,
        method: Option<Method>,
        control: &Control,
    ) -> Result<Candidates<'a>, Stop> {
        let limited = model.stock.iter().filter(|count| count.max.is_some_and(|max| max > 0));
        let is_a_set = limited.count() > FEW_LIMITED;
        let mut plans = Candidates { sum: None, search: Planned { part, plan: None }, is_a_set };
        let sum = || none_if_out_of_memory(table::summation(model, &[], method, control));
        let search = || none_if_out_of_memory(bitboard_plan(model, control));
        match method {
            Some(Method::Bitboard) => plans.search.plan = search()?,
            Some(_) => plans.sum = sum()?,
            None if is_a_set => {
                plans.search.plan = search()?;
                plans.sum = if plans.search_cost() > BRIEF { sum()? } else { None };
            }
            None => {
                plans.sum = sum()?;
                plans.search.plan = if plans.sum_cost() > INSTANT { search()? } else { None };
            }
        }
        Ok(plans)
    }

    fn sum_cost(&self) -> f64 {
        self.sum.as_ref().map_or(f64::INFINITY, |(_, sum)| sum.cost())
    }

    /// Symmetry shortens a search.
    fn search_cost(&self) -> f64 {
        let Planned { part, plan } = &self.search;
        plan.as_ref().map_or(f64::INFINITY, |plan| plan.cost() / part.stabiliser.len() as f64)
    }

    /// How long to let the summation try, if at all.
    fn patience(&self, has_checkpoint: bool) -> Option<Duration> {
        let (sum, search) = (self.sum_cost(), self.search_cost());
        if sum <= search {
            return Some(Duration::MAX);
        }
        let may_win = match self.is_a_set {
            // A checkpoint may hold slices of the search.
            true => sum / SET_ERROR_FACTOR < search && !has_checkpoint,
            false => sum / ERROR_FACTOR < search && search > 10.0 * INSTANT,
        };
        may_win.then(|| {
            Duration::try_from_secs_f64(TRIAL_SHARE * search / SECOND).unwrap_or(Duration::MAX)
        })
    }

    fn describe(&self) -> String {
        let sum = self.sum.as_ref().map_or("", |&(name, _)| name);
        let costs = [(sum, self.sum_cost()), (Method::Bitboard.name(), self.search_cost())];
        let known = costs.into_iter().filter(|(_, cost)| cost.is_finite());
        let known =
            Vec::from_iter(known.map(|(name, cost)| format!("{name} {:.0e} s", cost / SECOND)));
        format!(
            "rough estimates: {}",
            if known.is_empty() { "none".to_owned() } else { known.join(", ") }
        )
    }
}

/// The summation that would count this part from end to end, if there is one.
pub(super) fn whole_summation<'a>(
    model: &'a Model,
    part: Part,
    method: Option<Method>,
    control: &Control,
) -> Result<Option<Sum<'a>>, Stop> {
    let plans = Candidates::new(model, part, method, control)?;
    let is_chosen = plans.sum_cost() < OUT_OF_REACH
        && plans.sum_cost() <= plans.search_cost()
        && model.island_models().is_empty();
    Ok(plans.sum.filter(|_| is_chosen))
}

impl Counter<'_> {
    pub(super) fn tally(&self, part: Part, control: &Control) -> Result<BigUint> {
        let rest = part.rest(self.splitter.model, control)?;
        // A box or a cage is too big for bitboards, and what it holds may not be. A checkpoint
        // knows the slices of the undivided part.
        if self.method.is_none()
            && self.checkpoint.is_none()
            && is_shallow(&rest.model.stock)
            && let Some(part) = self.splitter.forced(&part, &rest)
        {
            drop(rest);
            return self.tally(part, control);
        }
        let plans = Candidates::new(&rest.model, part, self.method, control)?;
        control.note(|| plans.describe());
        let cost = plans.sum_cost().min(plans.search_cost());
        if cost > INSTANT
            && let Some(covers) = self.by_islands(&rest.model, control)?
        {
            return self.tally_from(&plans.search.part, covers, control);
        }
        if cost > OUT_OF_REACH
            && plans.search.plan.is_none()
            && self.method.is_none()
            && is_shallow(&rest.model.stock)
        {
            let trial =
                if plans.is_a_set || plans.sum.is_none() { Duration::MAX } else { SHALLOW_TRIAL };
            match self.search(plans.search.clone(), &control.clone().time_limit(trial)) {
                Err(error) if error.stop() == Some(Stop::Time) => control.check()?,
                tally => return tally,
            }
        }
        self.outlook.inspect(|outlook| outlook.revise(cost));
        if cost > WORTH_DECIDING && self.is_refuted.map_or(Ok(false), |is_refuted| is_refuted())? {
            return Ok(BigUint::ZERO);
        }
        let (patience, Candidates { sum, search, .. }) =
            (plans.patience(self.checkpoint.is_some()), plans);
        if let Some(((name, sum), patience)) = sum.zip(patience) {
            control.note(|| format!("counting by {name}"));
            let checkpoint = self.checkpoint.map(|checkpoint| checkpoint.path());
            match sum.count(checkpoint, &control.clone().time_limit(patience)) {
                Ok(covers) => return self.tally_from(&search.part, covers, control),
                Err(error) if self.method.is_some() || error.stop().is_none() => return Err(error),
                Err(error) => {
                    control.check()?;
                    let why = if error.stop() == Some(Stop::Memory) {
                        "ran out of memory"
                    } else {
                        "is too slow"
                    };
                    control.note(|| format!("{name} {why}, so a search takes over"));
                }
            }
        }
        self.search(search, control)
    }

    /// The product of the counts of the model's islands, if it has several and no count ties them.
    fn by_islands(&self, model: &Model, control: &Control) -> Result<Option<BigUint>> {
        let is_free = |&count: &Count| count == Count::ANY || count == Count::exactly(0);
        // A table that an earlier run saved is for the whole model.
        if self.checkpoint.is_some() || !model.stock.iter().all(is_free) {
            return Ok(None);
        }
        let Ok(_memory) = control.reserve(2 * model.option_bytes()) else { return Ok(None) };
        let mut islands = model.island_models();
        if islands.is_empty() {
            return Ok(None);
        }
        control.note(|| format!("counting {} parts of the board apart", islands.len()));
        self.outlook.inspect(|outlook| outlook.revise(0.0));
        islands.sort_by_key(|island| island.cells.len());
        let mut product = BigUint::from(1u8);
        for (island, done) in islands.iter().zip(0u32..) {
            control.report(super::STAGE, Some(f64::from(done) / islands.len() as f64));
            if product != BigUint::ZERO {
                product *= self.covers_of(island, &control.part())?;
            }
        }
        Ok(Some(product))
    }
}

/// Whether a tiling has few tiles, as in a packing or an interlocking puzzle. The board's width then
/// says nothing of what a count costs.
pub(super) fn is_shallow(stock: &[Count]) -> bool {
    let copies = stock.iter().map(|count| count.max.unwrap_or(u64::MAX));
    copies.fold(0, u64::saturating_add) <= FEW_TILES
}
