//! Numbers all the tilings of a puzzle, so that a uniform number gives a uniform tiling.
//!
//! A summation numbers them without listing them. A tight puzzle has too many states for that, but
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
use super::thresholds::list::{LONGEST_HOLDING, MAX_NUMBERED_CELLS};
use crate::answer::{Refutation, Tiling};
use crate::methods::{Attempt, Ranking};
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop, none_if_out_of_memory};

pub(crate) enum Numbering {
    Numbered(Box<Numbered>),
    /// There is no tiling, perhaps with a proof.
    Empty(Option<Refutation>),
    TooBig,
}

pub(crate) struct Numbered {
    puzzle: Puzzle,
    /// The smaller puzzle that the model is of, if it is not the puzzle's own.
    shrunk: Option<Shrunk>,
    model: Model,
    ranking: Box<dyn Ranking>,
}

impl Numbered {
    pub(crate) fn total(&self) -> &BigUint {
        self.ranking.total()
    }

    /// The tilings with these numbers, each of which is under the total.
    pub(crate) fn tilings(
        &self,
        ranks: Vec<BigUint>,
        control: &Control,
    ) -> Result<Vec<Tiling>, Stop> {
        let tiling = |cover: Vec<u32>| match &self.shrunk {
            Some(small) => {
                self.puzzle.tiling(small.tiles(&self.model.tiling(&small.puzzle, &cover)))
            }
            None => self.model.tiling(&self.puzzle, &cover),
        };
        Ok(self.ranking.covers(ranks, control)?.into_iter().map(tiling).collect())
    }
}

pub(crate) fn number(puzzle: &Puzzle, control: &Control) -> Result<Numbering, Stop> {
    table::note_declines(puzzle.features(), control);
    if let Some(refutation) = table::screen(puzzle, control)? {
        return Ok(Numbering::Empty(Some(refutation)));
    }
    let shrunk = Shrunk::of(puzzle).filter(|shrunk| shrunk.is_same);
    let small = shrunk.as_ref().map_or(puzzle, |shrunk| &shrunk.puzzle);
    if small.open_area() <= MAX_NUMBERED_CELLS {
        let model = Model::new(small, control)?;
        if let Some(ranking) = ranking(small, &model, control)? {
            return Ok(match *ranking.total() == BigUint::ZERO {
                true => Numbering::Empty(None),
                false => Numbering::Numbered(Box::new(Numbered {
                    puzzle: puzzle.clone(),
                    shrunk,
                    model,
                    ranking,
                })),
            });
        }
    }
    let attempt = decide(puzzle, Request::within(DECIDING_STEPS), &control.part());
    Ok(match none_if_out_of_memory(attempt.map(Some))? {
        Some(Attempt::Impossible(refutation)) => Numbering::Empty(Some(refutation)),
        _ => Numbering::TooBig,
    })
}

/// `None` if the puzzle is too big for every way.
fn ranking(
    puzzle: &Puzzle,
    model: &Model,
    control: &Control,
) -> Result<Option<Box<dyn Ranking>>, Stop> {
    let sum = table::summation(model, &[], None, control)?;
    let search = bitboard_plan(model, control)?.map(|plan| plan.cost());
    let can_list = search.is_some_and(|cost| cost <= LONGEST_HOLDING);
    let should_list =
        |(_, sum): &Sum<'_>| can_list && sum.is_strained() && search < Some(sum.cost());
    if let Some((name, sum)) = sum.filter(|sum| !should_list(sum)) {
        control.note(|| format!("numbering the tilings by {name}"));
        if let Some(ranking) = sum.ranking(control)? {
            return Ok(Some(ranking));
        }
    }
    control.note(|| "numbering the tilings by listing them".to_owned());
    let listed =
        if can_list { Listed::all(puzzle, model, control) } else { Listed::if_few(model, control) };
    Ok(listed?.map(|listed| Box::new(listed) as Box<dyn Ranking>))
}
