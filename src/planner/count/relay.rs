//! A count that the workers of a cluster share as slabs of one table.

use num_bigint::BigUint;

use super::Counter;
use super::choice::whole_summation;
use crate::methods::Leg;
use crate::model::{Group, Model};
use crate::planner::reduce::Shrunk;
use crate::planner::request::Scope;
use crate::planner::split::Splitter;
use crate::planner::table;
use crate::planner::thresholds::BIG_MODEL;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Result};

/// If not, the count is better left whole, or cut into shards.
pub(crate) fn has_slabs(puzzle: &Puzzle, scope: Scope, control: &Control) -> Result<bool> {
    let has_short_cut = Model::bytes_for(puzzle) / 16 > BIG_MODEL
        || table::screen(puzzle, control)?.is_some()
        || table::formula(puzzle, control)?.is_some()
        || Shrunk::within(puzzle, scope).is_some();
    if has_short_cut {
        return Ok(false);
    }
    let model = Model::new(puzzle, control)?;
    let group = Group::up_to(puzzle, &model, scope.up_to, control)?;
    let sum =
        whole_summation(&model, Splitter::new(&model, &group).whole(), scope.method, control)?;
    Ok(sum.is_some_and(|(_, sum)| sum.has_slabs()))
}

/// See [`Summation::take_leg`](crate::methods::Summation::take_leg).
pub(crate) fn take_leg(
    (puzzle, scope): (&Puzzle, Scope),
    slabs: usize,
    parcels: &[&[u8]],
    control: &Control,
) -> Result<Leg> {
    let model = Model::new(puzzle, control)?;
    let sum = table::summation(&model, &[], scope.method, control)?;
    let (_, sum) = sum.ok_or_else(|| Error::undecided("the puzzle is too big for slabs"))?;
    sum.take_leg(slabs, parcels, control)
}

/// The count that was asked for, from the number of all the covers.
pub(crate) fn count_from_covers(
    (puzzle, scope): (&Puzzle, Scope),
    covers: BigUint,
    control: &Control,
) -> Result<BigUint> {
    let model = Model::new(puzzle, control)?;
    let group = Group::up_to(puzzle, &model, scope.up_to, control)?;
    let (splitter, identifying) = (Splitter::new(&model, &group), group.identifying(scope.up_to));
    let counter = Counter::new(splitter, identifying, scope.method, None);
    let tally = counter.tally_from(&counter.splitter.whole(), covers, control)?;
    Ok(tally / counter.identifying.len())
}
