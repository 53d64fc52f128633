//! Counts a part by search, as slices that threads share and a checkpoint records.

use num_bigint::BigUint;

use super::{Counter, STAGE};
use crate::methods::SECOND;
use crate::planner::split::{Covers, Planned};
use crate::planner::thresholds::count::{MAX_DIVIDED, SHORTEST_SLICE, SLICES_A_THREAD, THREADED};
use crate::planner::{Method, Shard};
use crate::runtime::words::plural;
use crate::runtime::{Control, Meter, Result, Stop, parallel};

/// A checkpoint cuts the work into this many slices, or more if they would be longer than this.
const SAVED_SLICES: f64 = 64.0;
const LONGEST_SAVED_SLICE: f64 = 60.0 * SECOND;
const MAX_SLICES: f64 = 100_000.0;

/// A share of a part.
struct Slice<'a> {
    leaf: &'a Planned,
    share: Shard,
    cost: f64,
}

impl Counter<'_> {
    /// The tally of a part, by bitboard where there is a plan and by the general search elsewhere.
    pub(super) fn search(&self, planned: Planned, control: &Control) -> Result<BigUint> {
        let part = planned.part.clone();
        match self.search_in_slices(planned, control) {
            Err(error) if error.stop() == Some(Stop::Memory) => {
                control.note(|| "memory is short, so one general search takes over".to_owned());
                let covers =
                    Covers::count(&part.rest(self.splitter.model, control)?.model, None, control)?;
                self.tally_from(&part, covers, control)
            }
            tally => tally,
        }
    }

    fn search_in_slices(&self, planned: Planned, control: &Control) -> Result<BigUint> {
        let method = if planned.plan.is_some() { Method::Bitboard } else { Method::Search };
        let leaves = self.leaves(planned, control)?;
        let _memory = control.reserve(
            leaves.iter().filter_map(|leaf| leaf.plan.as_ref()).map(|plan| plan.bytes()).sum(),
        )?;
        let slices = self.slices(&leaves, control.thread_count());
        control.note(|| {
            format!(
                "counting by {method}, in {} and {}",
                plural(leaves.len(), "part"),
                plural(slices.len(), "slice")
            )
        });
        let cost = slices.iter().map(|slice| slice.cost).sum();
        let threads = if cost < THREADED { 1 } else { control.thread_count() };
        let meter = Meter::new(control, STAGE, cost);
        let run = |slice: &Slice<'_>| meter.run(slice.cost, |control| self.run(slice, control));
        let counts = parallel::try_map(threads, &slices, run)?;
        let (mut tally, mut counts) = (BigUint::ZERO, counts.into_iter());
        for own in slices.chunk_by(|one, next| std::ptr::eq(one.leaf, next.leaf)) {
            let covers = counts.by_ref().take(own.len()).sum();
            tally += self.tally_from(&own[0].leaf.part, covers, control)?;
        }
        Ok(tally)
    }

    /// Divides a part for as long as that makes it quicker. The dearest come first.
    fn leaves(&self, planned: Planned, control: &Control) -> Result<Vec<Planned>, Stop> {
        let (mut leaves, mut level) = (Vec::new(), vec![planned]);
        while !level.is_empty() && leaves.len() + level.len() <= MAX_DIVIDED {
            let is_long = |planned: &Planned| planned.cost() > Some(SHORTEST_SLICE);
            let threads = if level.iter().any(is_long) { control.thread_count() } else { 1 };
            let divisions = parallel::try_map(threads, &mut level, |planned| {
                control.report(STAGE, None);
                self.splitter.quicker(planned, 1.0, control)
            })?;
            for (planned, division) in std::mem::take(&mut level).into_iter().zip(divisions) {
                match division {
                    Some(children) => level.extend(children),
                    None => leaves.push(planned),
                }
            }
        }
        leaves.extend(level);
        leaves.sort_by(|one, other| cost(other).total_cmp(&cost(one)));
        Ok(leaves)
    }

    /// With a checkpoint the slices must not depend on the threads, or it would not know them again.
    fn slices<'a>(&self, leaves: &'a [Planned], threads: usize) -> Vec<Slice<'a>> {
        let total: f64 = leaves.iter().map(cost).sum();
        // Where pieces repeat, the general search lives on its memo, which slices do not share.
        let pieces_repeat = self.splitter.model.stock.iter().any(|count| count.max.is_none());
        let divisible = !pieces_repeat || leaves.iter().all(|leaf| leaf.plan.is_some());
        let length = match self.checkpoint {
            Some(_) => (total / SAVED_SLICES).min(LONGEST_SAVED_SLICE),
            None if threads > 1 && divisible => total / (threads * SLICES_A_THREAD) as f64,
            None => total,
        };
        let length = length.max(SHORTEST_SLICE).max(total / MAX_SLICES);
        let of_leaf = |leaf: &'a Planned| {
            let of = (cost(leaf) / length).round().max(1.0) as u32;
            (0..of).map(move |index| Slice {
                leaf,
                share: Shard { index, of },
                cost: cost(leaf) / f64::from(of),
            })
        };
        leaves.iter().flat_map(of_leaf).collect()
    }

    fn run(&self, slice: &Slice<'_>, control: &Control) -> Result<BigUint> {
        if slice.share == Shard::WHOLE {
            let key = self.key([&slice.leaf.part], "covers");
            return self.saved(&key, || Ok(self.covers(slice.leaf.clone(), control)?));
        }
        let parts = self.splitter.cut(slice.leaf.part.plain(), slice.share, control)?;
        self.saved(&self.key(parts.iter().map(|(part, _)| part), "covers"), || {
            let meter = Meter::new(control, STAGE, parts.iter().map(|(_, share)| share).sum());
            let mut covers = BigUint::ZERO;
            for (part, share) in parts {
                let planned = match slice.leaf.plan {
                    Some(_) => self.splitter.plan(part, control)?,
                    None => Planned { part, plan: None },
                };
                covers += meter.run(share, |control| self.covers(planned, control))?;
            }
            Ok(covers)
        })
    }

    /// The covers of the part itself, without its images.
    fn covers(&self, Planned { part, plan }: Planned, control: &Control) -> Result<BigUint, Stop> {
        Covers::count(&part.rest(self.splitter.model, control)?.model, plan, control)
    }
}

/// The general search has no estimate. It is taken to be long.
fn cost(planned: &Planned) -> f64 {
    planned.cost().unwrap_or(SAVED_SLICES * SHORTEST_SLICE).min(1e100)
}
