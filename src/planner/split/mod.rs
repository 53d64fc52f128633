//! Divides the covers of a model into disjoint parts. Symmetry, threads, checkpoints and shards
//! all use these same parts.
//!
//! The parts are made for the two backtracking searches, and weighed by the bitboard's estimates,
//! so this is the one place that names a method's own types.

mod branch;
mod cut;
mod run;
mod shard;

pub(super) use cut::Cut;
pub(super) use run::Covers;
pub use shard::Shard;

use super::thresholds::{DIVIDING, Dividing};
use crate::methods::bitboard::{Bitboard, NODES_A_SECOND, Plan};
use crate::methods::{SECOND, Strategy};
use crate::model::{Group, Model, Part, Rest};
use crate::runtime::{Control, Stop};

/// How to search a model by bitboard, if that applies.
pub(super) fn bitboard_plan(model: &Model, control: &Control) -> Result<Option<Plan>, Stop> {
    plan_with(DIVIDING, model, control)
}

fn plan_with(
    dividing: &'static Dividing,
    model: &Model,
    control: &Control,
) -> Result<Option<Plan>, Stop> {
    if Bitboard.understands().contains(model.features) {
        Plan::new(model, &dividing.care, control)
    } else {
        Ok(None)
    }
}

/// A part, with a plan to search it unless it is too big for bitboards.
#[derive(Clone, Debug)]
pub(super) struct Planned {
    pub(super) part: Part,
    pub(super) plan: Option<Plan>,
}

impl Planned {
    /// The estimated size of the search, setting up included.
    fn nodes(&self) -> Option<f64> {
        self.plan.as_ref().map(|plan| plan.nodes() + 2.0 * plan.expense())
    }

    /// The same, in steps.
    pub(super) fn cost(&self) -> Option<f64> {
        self.nodes().map(|nodes| nodes / NODES_A_SECOND * SECOND)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Splitter<'a> {
    pub(super) model: &'a Model,
    pub(super) group: &'a Group,
    dividing: &'static Dividing,
}

impl<'a> Splitter<'a> {
    pub(super) fn new(model: &'a Model, group: &'a Group) -> Splitter<'a> {
        Splitter { model, group, dividing: DIVIDING }
    }

    pub(super) fn whole(&self) -> Part {
        Part { chosen: Vec::new(), banned: Vec::new(), stabiliser: self.group.all() }
    }

    pub(super) fn plan(&self, part: Part, control: &Control) -> Result<Planned, Stop> {
        let plan = plan_with(self.dividing, &part.rest(self.model, control)?.model, control)?;
        Ok(Planned { part, plan })
    }

    /// Parts that are together quicker to search than this one, if any are found. They come from
    /// its symmetry, or from placing first a piece that the search would otherwise leave too late.
    /// `worth` is the share of the part that will be searched.
    pub(super) fn quicker(
        &self,
        planned: &mut Planned,
        worth: f64,
        control: &Control,
    ) -> Result<Option<Vec<Planned>>, Stop> {
        let Planned { part, plan: Some(plan) } = planned else { return Ok(None) };
        let Dividing { trial_share, least_gain, symmetric, max_planned, roughly, endless, .. } =
            *self.dividing;
        let (share, gain) = if part.is_symmetric() { symmetric } else { (trial_share, least_gain) };
        let affordable = |plan: &Plan| share * worth * plan.nodes() / plan.expense();
        if affordable(plan) < 2.0 || plan.nodes() > endless {
            return Ok(None);
        }
        let rest = part.rest(self.model, control)?;
        let pivots = self.pivots(part, &rest).into_iter();
        let mut divisions: Vec<_> =
            pivots.filter_map(|item| self.branch(part, &rest, item)).collect();
        divisions
            .retain(|children| children.len() as f64 <= affordable(plan).min(max_planned as f64));
        if !divisions.is_empty() && !part.is_symmetric() {
            plan.tune(&rest.model, roughly * worth, control)?;
        }
        let (mut most, mut best) = (plan.nodes() / gain, None);
        for children in divisions {
            if let Some((cost, plans)) = self.plan_within(children, most, worth, control)? {
                (most, best) = (cost, Some(plans));
            }
        }
        Ok(best)
    }

    /// Some division of a symmetric part into less symmetric ones, whatever it costs.
    pub(super) fn unfold(&self, part: &Part, control: &Control) -> Result<Option<Vec<Part>>, Stop> {
        let rest = part.rest(self.model, control)?;
        Ok(self.pivots(part, &rest).into_iter().find_map(|item| self.branch(part, &rest, item)))
    }

    /// The same covers with one more piece placed, if it has only one place, up to symmetry.
    pub(super) fn forced(&self, part: &Part, rest: &Rest<'_>) -> Option<Part> {
        let piece = self.awkward_piece(part, rest)?;
        if piece.options(rest).len() > part.stabiliser.len() {
            return None;
        }
        let [only] = self.branch(part, rest, piece)?.try_into().ok()?;
        Some(only)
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
            let mut plan = plan_with(self.dividing, model, control)?;
            plan.as_mut()
                .map(|plan| plan.tune(model, self.dividing.roughly * worth, control))
                .transpose()?;
            let planned = Planned { part, plan };
            total += planned.nodes().unwrap_or(f64::INFINITY);
            if total > most {
                return Ok(None);
            }
            plans.push(planned);
        }
        Ok(Some((total, plans)))
    }
}
