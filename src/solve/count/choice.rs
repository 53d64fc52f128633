//! Chooses among the frontier method and the two searches, by their estimated costs.
//!
//! Every method gives the same number, so this choice alone may look at the clock and the memory.

use std::time::Duration;

use num_bigint::BigUint;

use super::Counter;
use crate::model::Model;
use crate::runtime::{Control, Error, Result, Stop};
use crate::solve::bitboard::{self, STEPS_A_SECOND};
use crate::solve::split::{Part, Planned};
use crate::solve::{Method, frontier};

const FRONTIER_STEPS_A_SECOND: f64 = 1e7;
/// A count that takes fewer seconds than this is not worth a second opinion.
const INSTANT: f64 = 0.002;
/// Nor, for a set of pieces, is a search that takes fewer than this.
const BRIEF: f64 = 0.25;
/// How many times too high the frontier method's estimate may be.
const FRONTIER_DOUBT: f64 = 1000.0;
/// With more limited pieces than this to keep track of, few partial tilings share a state.
const FEW_LIMITED: usize = 4;

/// The plans that are worth considering for a model.
struct Candidates<'a> {
    sweep: Option<frontier::Plan<'a>>,
    search: Option<bitboard::Plan>,
    /// How many times its symmetry will shorten a search.
    symmetry: f64,
    is_a_set: bool,
}

impl<'a> Candidates<'a> {
    /// The likelier method is planned first, and the other only if that one is not instant.
    fn new(
        model: &'a Model,
        part: &Part,
        method: Option<Method>,
        control: &Control,
    ) -> Result<Candidates<'a>, Stop> {
        let limited = model.stock.iter().filter(|count| count.max.is_some_and(|max| max > 0));
        let (symmetry, is_a_set) = (part.keepers.len() as f64, limited.count() > FEW_LIMITED);
        let mut plans = Candidates { sweep: None, search: None, symmetry, is_a_set };
        let sweep = || unless_starved(frontier::Plan::new(model, control));
        let search = || unless_starved(bitboard::Plan::new(model, control));
        match method {
            Some(Method::Frontier) => plans.sweep = sweep()?,
            Some(Method::Bitboard) => plans.search = search()?,
            Some(_) => {}
            None if is_a_set => {
                plans.search = search()?;
                plans.sweep = if plans.search_seconds() > BRIEF { sweep()? } else { None };
            }
            None => {
                plans.sweep = sweep()?;
                plans.search = if plans.sweep_seconds() > INSTANT { search()? } else { None };
            }
        }
        Ok(plans)
    }

    fn sweep_seconds(&self) -> f64 {
        let seconds = |plan: &frontier::Plan<'_>| plan.estimated_steps() / FRONTIER_STEPS_A_SECOND;
        self.sweep.as_ref().map_or(f64::INFINITY, seconds)
    }

    fn search_seconds(&self) -> f64 {
        let seconds = |plan: &bitboard::Plan| plan.steps() / STEPS_A_SECOND / self.symmetry;
        self.search.as_ref().map_or(f64::INFINITY, seconds)
    }

    /// How long to let the frontier method try, if at all.
    fn patience(&self) -> Option<Duration> {
        let (sweep, search) = (self.sweep_seconds(), self.search_seconds());
        if sweep <= search {
            return Some(Duration::MAX);
        }
        let may_win = !self.is_a_set && sweep / FRONTIER_DOUBT < search && search > 10.0 * INSTANT;
        may_win.then(|| Duration::try_from_secs_f64(search / 4.0).unwrap_or(Duration::MAX))
    }

    fn describe(&self) -> String {
        let costs = [("frontier", self.sweep_seconds()), ("bitboard", self.search_seconds())];
        let known = costs.into_iter().filter(|(_, seconds)| seconds.is_finite());
        let known: Vec<_> =
            known.map(|(name, seconds)| format!("{name} {seconds:.0e} s")).collect();
        format!(
            "rough estimates: {}",
            if known.is_empty() { "none".to_owned() } else { known.join(", ") }
        )
    }
}

impl Counter<'_> {
    pub(super) fn tally(&self, part: Part, control: &Control) -> Result<BigUint> {
        let rest = part.rest(self.splitter.model, control)?;
        let plans = Candidates::new(&rest.model, &part, self.method, control)?;
        control.note(|| plans.describe());
        let (patience, Candidates { sweep, search, .. }) = (plans.patience(), plans);
        if let Some((sweep, patience)) = sweep.zip(patience) {
            control.note(|| "counting by frontier".to_owned());
            let checkpoint = self.checkpoint.map(|checkpoint| checkpoint.path());
            match sweep.count_saving(checkpoint, &control.clone().time_limit(patience))? {
                Ok(covers) => return self.tally_from(&part, covers, control),
                Err(stop) if self.method.is_some() => return Err(stop.into()),
                Err(stop) => {
                    control.check()?;
                    let why =
                        if stop == Stop::Memory { "ran out of memory" } else { "is too slow" };
                    control.note(|| format!("frontier {why}, so a search takes over"));
                }
            }
        }
        self.search(Planned { part, plan: search }, control)
    }
}

/// A method that has no room even for its plan does not apply.
pub(in crate::solve) fn unless_starved<T>(
    plan: Result<Option<T>, Stop>,
) -> Result<Option<T>, Stop> {
    match plan {
        Err(Stop::Memory) => Ok(None),
        plan => plan,
    }
}

/// Refuses a forced method that cannot take the model.
pub(in crate::solve) fn check_fit(
    method: Option<Method>,
    model: &Model,
    control: &Control,
) -> Result<()> {
    let fits = match method {
        _ if model.cells.is_empty() => true,
        Some(Method::Bitboard) => bitboard::Plan::new(model, control)?.is_some(),
        Some(Method::Frontier) => frontier::Plan::new(model, control)?.is_some(),
        _ => true,
    };
    match method.filter(|_| !fits) {
        Some(method) => Err(Error::undecided(format!("the puzzle is too big for {method}"))),
        None => Ok(()),
    }
}
