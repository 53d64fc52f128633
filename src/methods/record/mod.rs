//! Searches, and writes the search down as a certificate. docs/certificates.md gives the format.

mod argument;
mod budget;
mod order;
mod position;
mod table;
mod walk;

use self::budget::Budget;
use self::table::Table;
use self::walk::{Ending, Walk};
use super::{Recording, Strategy};
use crate::answer::{Certificate, Claim, MAX_CERTIFIED_CELLS};
use crate::geometry::Cell;
use crate::model::{Priced, Relaxation};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

/// The steps of one walk's turn.
const TURN: usize = 256;
/// The least that a step takes in the verifier, on average. Forgetting stops where that would not fit.
const VERIFYING_BYTES: u64 = 8;
/// The iterations of the linear relaxation in the first round, and in the last.
const ITERATIONS: [u64; 2] = [32, 8_192];

pub(crate) struct Record;

impl Strategy for Record {
    fn name(&self) -> &'static str {
        "record"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn certify(
        &self,
        puzzle: &Puzzle,
        claim: Claim,
        near: Option<Cell>,
        control: &Control,
    ) -> Result<Option<Recording>, Stop> {
        if puzzle.open_area() > MAX_CERTIFIED_CELLS {
            return Ok(Some(Recording::TooLong));
        }
        let table = Table::new(puzzle, claim, control)?;
        let search = |budget: &Budget, steps| search(puzzle, &table, budget, near, steps, control);
        if claim == Claim::NoTiling {
            return search(&Budget::of_waste(&table), usize::MAX).map(Some);
        }
        // Better prices shorten the search, so the two take turns.
        let mut priced = Priced::plain(&table.model, table.costs.clone());
        let mut relaxation = Relaxation::new(&table.model, &priced, control)?;
        let mut iterations = ITERATIONS[0];
        while iterations <= ITERATIONS[1] {
            let steps = (iterations * relaxation.iteration_cost() / 16) as usize;
            match search(&Budget::of(&table, &priced), steps)? {
                Recording::TooLong => relaxation.advance(iterations, control)?,
                ending => return Ok(Some(ending)),
            }
            let next = relaxation.priced(&table.model, &table.costs);
            priced = if next.beats(&priced) { next } else { priced };
            iterations *= 2;
        }
        search(&Budget::of(&table, &priced), usize::MAX).map(Some)
    }
}

fn make_room(walks: &mut [Walk<'_>]) -> bool {
    walks.iter_mut().max_by_key(|walk| walk.remembered()).is_some_and(Walk::forget_half)
}

/// Walks in different orders take turns, until one ends or each has had about so many `steps`.
fn search(
    puzzle: &Puzzle,
    table: &Table,
    budget: &Budget,
    near: Option<Cell>,
    steps: usize,
    control: &Control,
) -> Result<Recording, Stop> {
    let priced =
        Certificate { scale: budget.scale, prices: budget.prices.clone(), ..Default::default() };
    if budget.base > budget.limit {
        return Ok(Recording::Done(priced));
    } else if let Some(row) = table.unmet_rule() {
        return Ok(Recording::Done(Certificate {
            scale: 1,
            steps: row.to_string().into(),
            ..Default::default()
        }));
    }
    let orders = order::all(table, near);
    let start = |order| Walk::new(table, budget, order, control);
    let mut walks = orders.iter().map(start).collect::<Result<Vec<_>, _>>()?;
    let (mut turn, mut has_forgotten) = (0, false);
    let verifiable = control.memory_left() / VERIFYING_BYTES;
    for _ in 0..steps.div_ceil(TURN).saturating_mul(orders.len()) {
        control.check()?;
        control.report("recording the search", None);
        turn %= walks.len();
        if has_forgotten && walks[turn].len() as u64 > verifiable {
            return Err(Stop::Memory);
        }
        match walks[turn].advance(TURN) {
            Ok(Ending::Paused) => turn += 1,
            Ok(Ending::Tiled) => return Ok(Recording::Disproved),
            Ok(Ending::Closed) => {
                let walk = walks.swap_remove(turn);
                let is_plain = budget.prices.is_empty();
                let argument =
                    walk.notes().filter(|_| is_plain).map(|n| argument::of(puzzle, table, n));
                let (symmetries, steps) = (table.symmetries.clone(), walk.into_steps());
                let argument = argument.unwrap_or_default();
                return Ok(Recording::Done(Certificate { symmetries, steps, argument, ..priced }));
            }
            Err(Stop::Memory) if make_room(&mut walks) => has_forgotten = true,
            // Its memory goes to the others.
            Ok(Ending::TooLong) | Err(Stop::Memory) if walks.len() > 1 => drop(walks.remove(turn)),
            Ok(Ending::TooLong) if has_forgotten => return Err(Stop::Memory),
            Ok(Ending::TooLong) => break,
            Ok(Ending::Unfiled(error)) => return Ok(Recording::Unfiled(error)),
            Err(stop) => return Err(stop),
        }
    }
    Ok(Recording::TooLong)
}
