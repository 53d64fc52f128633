//! Divides the covers of a model into disjoint parts. Symmetry, threads, checkpoints and shards
//! all use these same parts.
//!
//! Nothing here may depend on the machine, the method, the clock or the memory limit: a shard
//! that was cut another way would add up wrongly with the rest. So costs are seeded estimates,
//! worked out by IEEE arithmetic alone, and running out of memory is an error, never a change of
//! plan.

mod branch;
mod part;
mod shard;
mod slice;

pub(crate) use part::{Part, Rest};
pub use shard::Shard;

use super::bitboard::{Plan, STEPS_A_SECOND};
use crate::model::{Group, Model};
use crate::runtime::{Control, Stop};

/// A search of more steps than this will never end, however it is divided.
pub(crate) const ENDLESS: f64 = 1e7 * STEPS_A_SECOND;
/// The share of a search's cost that may go into trying one way to divide it.
const TRIAL_SHARE: f64 = 0.015;
/// Estimates are rough, so a division must promise at least this much.
const LEAST_GAIN: f64 = 2.0;
/// The most children of one part that are each given a plan.
const MAX_PLANNED: usize = 400;
/// Parts are compared after this share of their tuning.
const ROUGHLY: f64 = 0.3;

/// A part, with a plan to search it unless it is too big for bitboards.
#[derive(Clone, Debug)]
pub(crate) struct Planned {
    pub(crate) part: Part,
    pub(crate) plan: Option<Plan>,
}

impl Planned {
    /// The estimated cost, setting up included.
    pub(crate) fn steps(&self) -> Option<f64> {
        self.plan.as_ref().map(|plan| plan.steps() + 2.0 * plan.expense())
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Splitter<'a> {
    pub(crate) model: &'a Model,
    pub(crate) group: &'a Group,
}

impl<'a> Splitter<'a> {
    pub(crate) fn whole(&self) -> Part {
        Part { chosen: Vec::new(), banned: Vec::new(), keepers: self.group.all() }
    }

    pub(crate) fn plan(&self, part: Part, control: &Control) -> Result<Planned, Stop> {
        let plan = Plan::new(&part.rest(self.model, control)?.model, control)?;
        Ok(Planned { part, plan })
    }

    /// Parts that are together quicker to search than this one, if any are found. They come from
    /// its symmetry, or from placing first a piece that the search would otherwise leave too late.
    /// `worth` is the share of the part that will be searched.
    pub(crate) fn quicker(
        &self,
        planned: &mut Planned,
        worth: f64,
        control: &Control,
    ) -> Result<Option<Vec<Planned>>, Stop> {
        let Planned { part, plan: Some(plan) } = planned else { return Ok(None) };
        // Symmetry is nearly sure to pay, so more may be spent on it and less is asked of it.
        let (share, gain) =
            if part.is_symmetric() { (0.5, 1.0) } else { (TRIAL_SHARE, LEAST_GAIN) };
        let affordable = |plan: &Plan| share * worth * plan.steps() / plan.expense();
        if affordable(plan) < 2.0 || plan.steps() > ENDLESS {
            return Ok(None);
        }
        let rest = part.rest(self.model, control)?;
        let pivots = self.pivots(part, &rest).into_iter();
        let mut divisions: Vec<_> =
            pivots.filter_map(|item| self.branch(part, &rest, item)).collect();
        divisions
            .retain(|children| children.len() as f64 <= affordable(plan).min(MAX_PLANNED as f64));
        if !divisions.is_empty() && !part.is_symmetric() {
            plan.tune(&rest.model, ROUGHLY * worth, control)?;
        }
        let (mut most, mut best) = (plan.steps() / gain, None);
        for children in divisions {
            if let Some((cost, plans)) = self.plan_within(children, most, worth, control)? {
                (most, best) = (cost, Some(plans));
            }
        }
        Ok(best)
    }

    /// Some division of a symmetric part into less symmetric ones, whatever it costs.
    pub(crate) fn unfold(&self, part: &Part, control: &Control) -> Result<Option<Vec<Part>>, Stop> {
        let rest = part.rest(self.model, control)?;
        Ok(self.pivots(part, &rest).into_iter().find_map(|item| self.branch(part, &rest, item)))
    }

    /// The items that it may pay to branch on ahead of the search's own order.
    fn pivots(&self, part: &Part, rest: &Rest<'_>) -> Vec<branch::Item> {
        match self.awkward_piece(part, rest) {
            Some(piece) => vec![piece],
            None if part.is_symmetric() => self.telling_cells(part, rest),
            None => Vec::new(),
        }
    }

    /// The total cost and the plans of some parts, unless the cost is over `most`.
    fn plan_within(
        &self,
        parts: Vec<Part>,
        most: f64,
        worth: f64,
        control: &Control,
    ) -> Result<Option<(f64, Vec<Planned>)>, Stop> {
        let (mut total, mut plans) = (0.0, Vec::new());
        for part in parts {
            let model = &part.rest(self.model, control)?.model;
            let mut plan = Plan::new(model, control)?;
            plan.as_mut().map(|plan| plan.tune(model, ROUGHLY * worth, control)).transpose()?;
            let planned = Planned { part, plan };
            total += planned.steps().unwrap_or(f64::INFINITY);
            if total > most {
                return Ok(None);
            }
            plans.push(planned);
        }
        Ok(Some((total, plans)))
    }
}
