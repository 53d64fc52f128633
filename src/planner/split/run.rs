//! Searches one part: by bitboard where it has a plan and the memory, and else by the general search.

use num_bigint::BigUint;

use crate::methods::bitboard::{self, Plan};
use crate::methods::search;
use crate::model::Model;
use crate::runtime::{Control, Stop, none_if_out_of_memory};

/// The covers of a model, as the numbers of their options.
pub(in crate::planner) enum Covers {
    Bitboard(bitboard::Covers),
    Search(Box<search::Covers>),
}

impl Covers {
    /// `worth` is the share of the search that is likely to be run. The general search tries its
    /// `favourites` first.
    pub(in crate::planner) fn new(
        model: &Model,
        plan: Option<Plan>,
        worth: f64,
        favourites: impl Iterator<Item = u32>,
        control: &Control,
    ) -> Result<Covers, Stop> {
        Ok(match tuned(model, plan, worth, control, |plan| plan.covers(model, control))? {
            Some(covers) => Covers::Bitboard(covers),
            None => {
                Covers::Search(Box::new(search::Covers::new(model, control)?.favouring(favourites)))
            }
        })
    }

    pub(in crate::planner) fn count(
        model: &Model,
        plan: Option<Plan>,
        control: &Control,
    ) -> Result<BigUint, Stop> {
        match tuned(model, plan, 1.0, control, |plan| plan.count(model, control))? {
            Some(covers) => Ok(covers.into()),
            None => search::count(model, control),
        }
    }

    pub(in crate::planner) fn next(&mut self, control: &Control) -> Result<Option<Vec<u32>>, Stop> {
        match self {
            Covers::Bitboard(covers) => covers.next_within(u64::MAX, control),
            Covers::Search(covers) => covers.next(control),
        }
    }

    /// Hands each cover to `visit`, for as long as it asks for more and about `steps` last. Returns
    /// whether that was every one.
    pub(in crate::planner) fn visit_within(
        model: &Model,
        steps: u64,
        control: &Control,
        visit: impl FnMut(Vec<u32>) -> Result<bool, Stop>,
    ) -> Result<bool, Stop> {
        search::visit_within(model, steps, control, visit)
    }
}

fn tuned<T>(
    model: &Model,
    plan: Option<Plan>,
    worth: f64,
    control: &Control,
    work: impl FnOnce(Plan) -> Result<T, Stop>,
) -> Result<Option<T>, Stop> {
    let run = |mut plan: Plan| plan.tune(model, worth, control).and_then(|()| work(plan));
    none_if_out_of_memory(plan.map(run).transpose())
}
