//! Answers many positions of the holes in one job, by treating each hole as a piece.
//!
//! A search then meets the tilings of all the cases in one tree, and has only to tally them. A
//! summation tells how many tilings use each position of one such piece.

use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Answers;
use crate::methods::SECOND;
use crate::model::{Cases, Choice, Group, Model};
use crate::planner::split::bitboard_plan;
use crate::planner::thresholds::family::*;
use crate::planner::{list, table};
use crate::puzzle::{Count, Features};
use crate::runtime::{Control, Meter, Result, parallel};

/// Under any other rule, a piece is not the same as a hole.
const UNDERSTANDS: Features = Features::EXACT_COVER;

#[derive(Clone, Copy, Debug)]
enum Way {
    Search,
    Summation,
}

pub(super) fn answer(answers: &dyn Answers, control: &Control) -> Result<()> {
    let (cases, pending) = (answers.cases(), answers.pending());
    if pending.len() < FEW_CASES
        || !UNDERSTANDS.contains(cases.base().features())
        || (answers.is_existence() && cases.base().open_area() > BIG_BOARD)
    {
        return Ok(());
    }
    let Some((way, cost)) = cheapest(cases, &pending, control)? else { return Ok(()) };
    control.note(|| format!("rough seconds to share the work, by {way:?}: {:.1e}", cost / SECOND));
    if answers.is_existence() && cost > TILING_COST * pending.len() as f64 {
        return Ok(());
    } else if cost > PROOF_COST * pending.len() as f64 {
        screen(answers, control)?;
    }
    let pending = answers.pending();
    match way {
        _ if pending.len() < FEW_CASES => Ok(()),
        Way::Search => by_search(answers, &pending, control),
        Way::Summation => by_summation(answers, &pending, control),
    }
}

/// The better way, with its estimated cost.
fn cheapest(cases: &Cases, pending: &[usize], control: &Control) -> Result<Option<(Way, f64)>> {
    let all = Holed::new(cases, pending, 0, control)?;
    let search = bitboard_plan(&all.model, control)?.map(|plan| plan.cost());
    let runs = runs(cases, pending);
    let one = Holed::new(cases, runs[0], cases.holes.len() - 1, control)?;
    let sum = table::summation(&one.model, &[], None, control)?.map(|(_, sum)| sum);
    let sum = sum.filter(|plan| search.is_none() || !plan.is_strained());
    let sum = sum.map(|plan| THERE_AND_BACK * plan.cost() * runs.len() as f64);
    let search = search.filter(|&cost| cost <= LONGEST_SEARCH);
    let ways = [search.map(|s| (Way::Search, s)), sum.map(|s| (Way::Summation, s))];
    Ok(ways.into_iter().flatten().min_by(|a, b| a.1.total_cmp(&b.1)))
}

/// Answers the cases that a short proof rules out.
fn screen(answers: &dyn Answers, control: &Control) -> Result<()> {
    let screened = parallel::try_map(control.thread_count(), answers.pending(), |case| {
        control.check()?;
        match table::screen(&*answers.cases().puzzle(case)?, &control.part())? {
            Some(_) => answers.put(case, BigUint::ZERO),
            None => Ok(()),
        }
    });
    screened.map(drop)
}

/// The cases in runs that differ only in their last hole.
fn runs<'a>(cases: &Cases, pending: &'a [usize]) -> Vec<&'a [usize]> {
    let last = cases.holes.len() - 1;
    pending.chunk_by(|&a, &b| cases.picks[a][..last] == cases.picks[b][..last]).collect()
}

fn by_search(answers: &dyn Answers, pending: &[usize], control: &Control) -> Result<()> {
    let holed = Holed::new(answers.cases(), pending, 0, control)?;
    let first = holed.options().start;
    let mut tally: FxHashMap<Vec<usize>, u64> = FxHashMap::default();
    list::visit_covers(&holed.model, &Group::trivial(&holed.model, control)?, control, |cover| {
        let holes = &cover[cover.partition_point(|&option| option < first)..];
        let picks = holes.iter().map(|&option| holed.picks[(option - first) as usize]);
        *tally.entry(picks.collect()).or_default() += 1;
        Ok(true)
    })?;
    let count = |case: usize| tally.get(&answers.cases().picks[case]).copied().unwrap_or(0);
    pending.iter().try_for_each(|&case| answers.put(case, count(case).into()))
}

fn by_summation(answers: &dyn Answers, pending: &[usize], control: &Control) -> Result<()> {
    let (cases, runs) = (answers.cases(), runs(answers.cases(), pending));
    let meter = Meter::new(control, "sweeping", runs.len() as f64);
    for run in runs {
        let holed = Holed::new(cases, run, cases.holes.len() - 1, control)?;
        let Some((_, plan)) = table::summation(&holed.model, &[], None, control)? else { break };
        let Some(counts) = meter.run(1.0, |control| plan.marginals(holed.options(), control))?
        else {
            break;
        };
        run.iter().zip(counts).try_for_each(|(&case, count)| answers.put(case, count))?;
    }
    Ok(())
}

/// A model with one more piece for each hole that moves. Their options come last, in order.
struct Holed {
    model: Model,
    /// The hole that each of those options stands for.
    picks: Vec<usize>,
}

impl Holed {
    /// For some cases that agree on their first `fixed` holes, which are simply taken out.
    fn new(cases: &Cases, some: &[usize], fixed: usize, control: &Control) -> Result<Holed> {
        let mut model = Model::new(&cases.holed(some[0], fixed)?, control)?;
        let mut picks = Vec::new();
        for (group, holes) in cases.holes.iter().enumerate().skip(fixed) {
            let stock = model.stock.len() as u32;
            model.stock.push(Count::exactly(1));
            for pick in some.iter().map(|&case| cases.picks[case][group]).collect::<BTreeSet<_>>() {
                let places = holes[pick].iter().flat_map(|cell| model.cells.binary_search(cell));
                let mut cells: Vec<u32> = places.map(|place| place as u32).collect();
                cells.sort_unstable();
                model.push(Choice { cells: &cells, items: &[], stock, copies: 1, orientation: 0 });
                picks.push(pick);
            }
        }
        Ok(Holed { model, picks })
    }

    fn options(&self) -> Range<u32> {
        let end = self.model.option_count() as u32;
        end - self.picks.len() as u32..end
    }
}
