//! Counts a part by search, as jobs that threads share and a checkpoint records.

use num_bigint::BigUint;

use super::choice::unless_starved;
use super::{Counter, STAGE};
use crate::runtime::words::plural;
use crate::runtime::{Control, ErrorKind, Meter, Result, Stop, parallel};
use crate::solve::bitboard::{Plan, STEPS_A_SECOND};
use crate::solve::split::Planned;
use crate::solve::{Method, Shard, search};

/// No job is cut shorter than this many steps, since each must set itself up.
const SHORTEST_JOB: f64 = STEPS_A_SECOND / 4.0;
/// More jobs would end more evenly, but positions are merged only within a job.
const JOBS_A_THREAD: usize = 3;
/// A checkpoint cuts the work into this many jobs, or more if they would be longer than this.
const SAVED_JOBS: f64 = 64.0;
const LONGEST_SAVED_JOB: f64 = 60.0 * STEPS_A_SECOND;
const MAX_JOBS: f64 = 100_000.0;
/// Past this many parts, no more are divided for speed.
const MAX_DIVIDED: usize = 64;

/// One slice of a part.
struct Job<'a> {
    leaf: &'a Planned,
    slice: Shard,
    cost: f64,
}

impl Counter<'_> {
    /// The tally of a part, by bitboard where there is a plan and by the general search elsewhere.
    pub(super) fn search(&self, planned: Planned, control: &Control) -> Result<BigUint> {
        let part = planned.part.clone();
        match self.search_in_jobs(planned, control) {
            // The time is not up, so it was memory that ran out.
            Err(error) if error.kind() == ErrorKind::Undecided && control.check().is_ok() => {
                control.note(|| "memory is short, so one general search takes over".to_owned());
                let covers =
                    search::count(&part.rest(self.splitter.model, control)?.model, control)?;
                self.tally_from(&part, covers, control)
            }
            tally => tally,
        }
    }

    fn search_in_jobs(&self, planned: Planned, control: &Control) -> Result<BigUint> {
        let method = if planned.plan.is_some() { Method::Bitboard } else { Method::Search };
        let leaves = self.leaves(planned, control)?;
        let _memory = control
            .reserve(leaves.iter().filter_map(|leaf| leaf.plan.as_ref()).map(Plan::bytes).sum())?;
        let jobs = self.jobs(&leaves, control.thread_count());
        control.note(|| {
            format!(
                "counting by {method}, in {} and {}",
                plural(leaves.len(), "part"),
                plural(jobs.len(), "job")
            )
        });
        let cost = jobs.iter().map(|job| job.cost).sum();
        let threads = if cost < STEPS_A_SECOND / 1000.0 { 1 } else { control.thread_count() };
        let meter = Meter::new(control, STAGE, cost);
        let run = |job: &Job<'_>| meter.run(job.cost, |control| self.run(job, control));
        let counts = parallel::try_map(threads, &jobs, run)?;
        let (mut tally, mut counts) = (BigUint::ZERO, counts.into_iter());
        for slices in jobs.chunk_by(|one, next| std::ptr::eq(one.leaf, next.leaf)) {
            let covers = counts.by_ref().take(slices.len()).sum();
            tally += self.tally_from(&slices[0].leaf.part, covers, control)?;
        }
        Ok(tally)
    }

    /// Divides a part for as long as that makes it quicker. The dearest come first.
    fn leaves(&self, planned: Planned, control: &Control) -> Result<Vec<Planned>, Stop> {
        let (mut leaves, mut level) = (Vec::new(), vec![planned]);
        while !level.is_empty() && leaves.len() + level.len() <= MAX_DIVIDED {
            let is_long = |planned: &Planned| planned.steps() > Some(SHORTEST_JOB);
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

    /// With a checkpoint the jobs must not depend on the threads, or it would not know them again.
    fn jobs<'a>(&self, leaves: &'a [Planned], threads: usize) -> Vec<Job<'a>> {
        let total: f64 = leaves.iter().map(cost).sum();
        // Where pieces repeat, the general search lives on its memo, which jobs do not share.
        let pieces_repeat = self.splitter.model.stock.iter().any(|count| count.max.is_none());
        let divisible = !pieces_repeat || leaves.iter().all(|leaf| leaf.plan.is_some());
        let length = match self.checkpoint {
            Some(_) => (total / SAVED_JOBS).min(LONGEST_SAVED_JOB),
            None if threads > 1 && divisible => total / (threads * JOBS_A_THREAD) as f64,
            None => total,
        };
        let length = length.max(SHORTEST_JOB).max(total / MAX_JOBS);
        let slices = |leaf: &'a Planned| {
            let of = (cost(leaf) / length).round().max(1.0) as u32;
            (0..of).map(move |index| Job {
                leaf,
                slice: Shard { index, of },
                cost: cost(leaf) / f64::from(of),
            })
        };
        leaves.iter().flat_map(slices).collect()
    }

    fn run(&self, job: &Job<'_>, control: &Control) -> Result<BigUint> {
        if job.slice == Shard::WHOLE {
            let key = self.key([&job.leaf.part], "covers");
            return self.saved(&key, || Ok(self.covers(job.leaf.clone(), control)?));
        }
        let parts = self.splitter.slice(job.leaf.part.plain(), job.slice, control)?;
        self.saved(&self.key(parts.iter().map(|(part, _)| part), "covers"), || {
            let meter = Meter::new(control, STAGE, parts.iter().map(|(_, share)| share).sum());
            let mut covers = BigUint::ZERO;
            for (part, share) in parts {
                let planned = match job.leaf.plan {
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
        let model = &part.rest(self.splitter.model, control)?.model;
        let by_bitboard = plan.map(|mut plan| {
            plan.tune(model, 1.0, control)?;
            plan.count(model, control)
        });
        match unless_starved(by_bitboard.transpose())? {
            Some(covers) => Ok(covers.into()),
            None => search::count(model, control),
        }
    }
}

/// The general search has no estimate. It is taken to be long.
fn cost(planned: &Planned) -> f64 {
    planned.steps().unwrap_or(SAVED_JOBS * SHORTEST_JOB).min(1e100)
}
