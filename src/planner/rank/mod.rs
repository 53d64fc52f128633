//! Makes ready to draw the tilings of a puzzle exactly uniformly.
//!
//! A sampler needs no count. Otherwise all the tilings are numbered, and a number is drawn. A
//! summation numbers them without listing them. A tight puzzle has too many states for that, but
//! few enough tilings to list. Which way is taken depends on the puzzle alone, never on the clock
//! or the memory, so a seed gives the same tilings on every machine.

mod listed;

use num_bigint::BigUint;

use self::listed::Listed;
use super::decide::decide;
use super::reduce::Shrunk;
use super::request::Request;
use super::split::bitboard_plan;
use super::table::{self, Sum};
use super::thresholds::count::DECIDING_STEPS;
use super::thresholds::list::*;
use crate::answer::{Refutation, Tiling};
use crate::methods::{Attempt, Ranking, Sampler};
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop, none_if_out_of_memory, parallel};

pub(crate) enum Sampling {
    Ready(Box<Urn>),
    /// There is no tiling, perhaps with a proof.
    Empty(Option<Refutation>),
    TooBig,
}

/// All the tilings of a puzzle that has some.
pub(crate) struct Urn {
    pub(crate) puzzle: Puzzle,
    /// The smaller puzzle whose tilings are drawn, if it is not the puzzle itself.
    shrunk: Option<Shrunk>,
    source: Source,
    /// How many there are, if that was found on the way.
    pub(crate) total: Option<BigUint>,
}

enum Source {
    Sampler(Box<dyn Sampler>),
    /// With the steps of a draw.
    Numbered(Model, Box<dyn Ranking>, f64),
}

impl Urn {
    /// The most tilings that are worth drawing before they are asked for.
    pub(crate) fn batch(&self, control: &Control) -> u64 {
        let (cells, steps) = BATCH;
        let cost = match &self.source {
            Source::Sampler(sampler) => sampler.cost(),
            Source::Numbered(.., cost) => *cost,
        };
        let by_cost = ((steps / cost) as u64).max(control.thread_count() as u64);
        by_cost.min((cells / self.puzzle.open_area().max(1)).max(1) as u64)
    }

    /// A tiling from each of these streams of random numbers.
    pub(crate) fn draw(
        &self,
        streams: Vec<Random>,
        control: &Control,
    ) -> Result<Vec<Tiling>, Stop> {
        let small = self.shrunk.as_ref().map_or(&self.puzzle, |shrunk| &shrunk.puzzle);
        let tilings = match &self.source {
            Source::Sampler(sampler) => {
                let draw = |mut random| sampler.draw(small, &mut random, control);
                parallel::try_map(control.thread_count(), streams, draw)?
            }
            Source::Numbered(model, ranking, _) => {
                let ranks = streams.into_iter().map(|mut random| random.below_big(ranking.total()));
                let covers = ranking.covers(ranks.collect(), control)?;
                covers.iter().map(|cover| model.tiling(small, cover)).collect()
            }
        };
        Ok(match &self.shrunk {
            Some(shrunk) => tilings.iter().map(|t| self.puzzle.tiling(shrunk.tiles(t))).collect(),
            None => tilings,
        })
    }
}

pub(crate) fn fill_urn(puzzle: &Puzzle, control: &Control) -> Result<Sampling, Stop> {
    table::note_declines(puzzle.features(), control);
    if let Some(refutation) = table::screen(puzzle, control)? {
        return Ok(Sampling::Empty(Some(refutation)));
    }
    let shrunk = Shrunk::of(puzzle).filter(|shrunk| shrunk.is_same);
    let small = shrunk.as_ref().map_or(puzzle, |shrunk| &shrunk.puzzle);
    if let Some(source) = source(small, control)? {
        let total = match &source {
            Source::Sampler(_) => table::formula(small, control)?,
            Source::Numbered(_, ranking, _) => Some(ranking.total().clone()),
        };
        return Ok(match total == Some(BigUint::ZERO) {
            true => Sampling::Empty(None),
            false => {
                Sampling::Ready(Box::new(Urn { puzzle: puzzle.clone(), shrunk, source, total }))
            }
        });
    }
    let attempt = decide(puzzle, Request::within(DECIDING_STEPS), &control.part());
    Ok(match none_if_out_of_memory(attempt.map(Some))? {
        Some(Attempt::Impossible(refutation)) => Sampling::Empty(Some(refutation)),
        _ => Sampling::TooBig,
    })
}

/// `None` if the puzzle is too big for every way.
fn source(puzzle: &Puzzle, control: &Control) -> Result<Option<Source>, Stop> {
    if puzzle.open_area() > SMALL_SAMPLED
        && let Some(sampler) = table::sampler(puzzle, control)?
    {
        return Ok(Some(Source::Sampler(sampler)));
    } else if puzzle.open_area() > MAX_NUMBERED_CELLS {
        return Ok(None);
    }
    let model = Model::new(puzzle, control)?;
    let found = ranking(puzzle, &model, control)?;
    Ok(found.map(|(ranking, cost)| Source::Numbered(model, ranking, cost)))
}

/// The tilings in order, and the steps that it takes to draw one.
type Ranked = (Box<dyn Ranking>, f64);

fn ranking(puzzle: &Puzzle, model: &Model, control: &Control) -> Result<Option<Ranked>, Stop> {
    let cost = |(_, sum): &Sum<'_>| sum.cost() + USUAL_DRAWS * sum.draw_cost();
    let mut sums = table::summations(model, &[], None, control)?;
    sums.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
    let search = bitboard_plan(model, control)?.map(|plan| plan.cost());
    let can_list = search.is_some_and(|cost| cost <= LONGEST_HOLDING);
    let should_list =
        |(_, sum): &Sum<'_>| can_list && sum.is_strained() && search < Some(sum.cost());
    for (name, sum) in sums.into_iter().filter(|sum| !should_list(sum)) {
        control.note(|| format!("numbering the tilings by {name}"));
        if let Some(ranking) = sum.ranking(control)? {
            return Ok(Some((ranking, sum.draw_cost())));
        }
    }
    control.note(|| "numbering the tilings by listing them".to_owned());
    let listed =
        if can_list { Listed::all(puzzle, model, control) } else { Listed::if_few(model, control) };
    Ok(listed?.map(|listed| (Box::new(listed) as Box<dyn Ranking>, 0.0)))
}
