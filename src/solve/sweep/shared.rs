//! Answers many positions of the holes in one job, by treating each hole as a piece.
//!
//! A search then meets the tilings of all the cases in one tree, and has only to tally them. The
//! frontier method tells how many tilings use each position of one such piece.

use std::collections::BTreeSet;
use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{Cases, Ledger};
use crate::model::{Choice, Model};
use crate::puzzle::Count;
use crate::runtime::{Control, Meter, Result, parallel};
use crate::solve::bitboard::{self, STEPS_A_SECOND};
use crate::solve::{frontier, list, refute};

/// Fewer cases than this are as quick one by one.
const FEW_CASES: usize = 5;
/// On a board with more cells, one tiling a case is far quicker than any count.
const BIG_BOARD: u128 = 4096;
/// The cost of a pass forward and back, in counts.
const THERE_AND_BACK: f64 = 6.0;
/// Roughly the seconds that it takes to look for a short proof, and to find one tiling.
const PROOF_SECONDS: f64 = 0.0005;
const TILING_SECONDS: f64 = 0.002;
/// A longer search is left to separate counts, which use every thread and can be resumed.
const LONGEST_SEARCH: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
enum Way {
    Search,
    Frontier,
}

pub(super) fn answer(ledger: &Ledger<'_>, control: &Control) -> Result<()> {
    let (cases, pending) = (ledger.cases, ledger.pending());
    if pending.len() < FEW_CASES || (ledger.options.exists && cases.base().open_area() > BIG_BOARD)
    {
        return Ok(());
    }
    let Some((way, seconds)) = cheapest(cases, &pending, control)? else { return Ok(()) };
    control.note(|| format!("rough seconds to share the work, by {way:?}: {seconds:.1e}"));
    if ledger.options.exists && seconds > TILING_SECONDS * pending.len() as f64 {
        return Ok(());
    } else if seconds > PROOF_SECONDS * pending.len() as f64 {
        screen(ledger, control)?;
    }
    let pending = ledger.pending();
    match way {
        _ if pending.len() < FEW_CASES => Ok(()),
        Way::Search => by_search(ledger, &pending, control),
        Way::Frontier => by_frontier(ledger, &pending, control),
    }
}

/// The better way, with its estimated seconds.
fn cheapest(cases: &Cases, pending: &[usize], control: &Control) -> Result<Option<(Way, f64)>> {
    let all = Holed::new(cases, pending, 0, control)?;
    let search =
        bitboard::Plan::new(&all.model, control)?.map(|plan| plan.steps() / STEPS_A_SECOND);
    let runs = runs(cases, pending);
    let one = Holed::new(cases, runs[0], cases.holes.len() - 1, control)?;
    let cut = frontier::Plan::new(&one.model, control)?;
    // With many counted pieces the frontier method is the slower, whatever the estimates say.
    let cut = cut.filter(|plan| search.is_none() || !plan.has_many_counters());
    let cut = cut.map(|plan| THERE_AND_BACK * plan.estimated_seconds() * runs.len() as f64);
    let search = search.filter(|&seconds| seconds <= LONGEST_SEARCH);
    let ways = [search.map(|s| (Way::Search, s)), cut.map(|s| (Way::Frontier, s))];
    Ok(ways.into_iter().flatten().min_by(|a, b| a.1.total_cmp(&b.1)))
}

/// Answers the cases that a short proof rules out.
fn screen(ledger: &Ledger<'_>, control: &Control) -> Result<()> {
    let screened = parallel::try_map(control.thread_count(), ledger.pending(), |case| {
        control.check()?;
        match refute::bounded(&*ledger.cases.puzzle(case)?, &control.part())? {
            Some(_) => ledger.put(case, BigUint::ZERO),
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

fn by_search(ledger: &Ledger<'_>, pending: &[usize], control: &Control) -> Result<()> {
    let holed = Holed::new(ledger.cases, pending, 0, control)?;
    let first = holed.options().start;
    let mut tally: FxHashMap<Vec<usize>, u64> = FxHashMap::default();
    list::visit_covers(&holed.model, control, |cover| {
        let holes = &cover[cover.partition_point(|&option| option < first)..];
        let picks = holes.iter().map(|&option| holed.picks[(option - first) as usize]);
        *tally.entry(picks.collect()).or_default() += 1;
    })?;
    let count = |case: usize| tally.get(&ledger.cases.picks[case]).copied().unwrap_or(0);
    pending.iter().try_for_each(|&case| ledger.put(case, count(case).into()))
}

fn by_frontier(ledger: &Ledger<'_>, pending: &[usize], control: &Control) -> Result<()> {
    let (cases, runs) = (ledger.cases, runs(ledger.cases, pending));
    let meter = Meter::new(control, "sweeping", runs.len() as f64);
    for run in runs {
        let holed = Holed::new(cases, run, cases.holes.len() - 1, control)?;
        let Some(plan) = frontier::Plan::new(&holed.model, control)? else { break };
        let Some(counts) = meter.run(1.0, |control| plan.uses(holed.options(), control))? else {
            break;
        };
        run.iter().zip(counts).try_for_each(|(&case, count)| ledger.put(case, count))?;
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
                model.push(Choice { cells: &cells, stock, copies: 1, form: 0 });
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
