//! Counts again, in some other way.

use std::time::Duration;

use num_bigint::BigUint;

use super::CountOptions;
use crate::answer::{Answer, Outcome, Verdict};
use crate::check::{PRIME, check, recount};
use crate::planner::{self, Counted, Method, Scope, Shard};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, ErrorKind, Result, Stop};

/// Each way has so long at first, and then so many times as long in each round.
const FIRST_TURN: Duration = Duration::from_millis(100);
const GROWTH: u32 = 4;

/// A way to count. `None` is the checker's, which shares nothing with any method.
type Way = Option<Method>;

/// Says how the count was confirmed.
///
/// The planner may have used any method, so it takes two of them to be sure of another.
pub(crate) fn confirm(
    puzzle: &Puzzle,
    options: &CountOptions,
    Counted { total, refutation }: &Counted,
    control: &Control,
) -> Result<String> {
    if let Some(no) = refutation
        && check(puzzle, &Answer::new(puzzle, Outcome::Impossible(no.clone()))) == Verdict::Right
    {
        return Ok("the checker accepts a proof that there is no tiling".to_owned());
    }
    let unconfirmed = |why: &dyn std::fmt::Display| {
        Error::undecided(format!("the count is {total}, but it is not verified: {why}"))
    };
    let &CountOptions { up_to, shard, method: first, .. } = options;
    let mut ways: Vec<Way> =
        vec![None, Some(Method::Frontier), Some(Method::Bitboard), Some(Method::Search)];
    ways.retain(|&way| way.map_or(up_to.is_none() && shard == Shard::WHOLE, |_| way != first));
    let (mut agreed, mut turn) = (first, FIRST_TURN);
    while !ways.is_empty() {
        for way in std::mem::take(&mut ways) {
            control.report("counting again", None);
            let brief = &control.part().time_limit(turn);
            let again = match way {
                None => recount(puzzle, brief).map(BigUint::from).map_err(Error::from),
                method => planner::count(puzzle, Scope { up_to, method, shard }, None, brief)
                    .map(|c| c.total),
            };
            match (again, way) {
                (Ok(again), None) if again == total % PRIME => {
                    return Ok("the checker counted again, from placements of its own and modulo the prime 2^61 - 1".to_owned());
                }
                (Ok(again), Some(method)) if again == *total => {
                    if let Some(other) = agreed.replace(method) {
                        return Ok(format!(
                            "the {other} and {method} methods each give this count"
                        ));
                    }
                }
                (Ok(again), _) => {
                    let who = way.map_or("the checker, modulo 2^61 - 1,", Method::name);
                    return Err(Error::internal(format!(
                        "the count is {total}, but {who} finds {again}"
                    )));
                }
                (Err(error), _) if error.kind() != ErrorKind::Undecided => return Err(error),
                (Err(_), _) => match (control.check(), brief.check()) {
                    (Err(Stop::Cancelled), _) => return Err(Stop::Cancelled.into()),
                    (Err(stop), _) => return Err(unconfirmed(&stop)),
                    // It goes on only if time was all that it lacked.
                    (_, turn) => ways.extend(turn.is_err().then_some(way)),
                },
            }
        }
        turn = turn.saturating_mul(GROWTH);
    }
    Err(unconfirmed(&"no second way can take this puzzle within the memory limit"))
}
