//! The tiling with the best total, and a bound on any other.
//!
//! Here a tile has a *cost*, which is its score or the negative of it, and less is better. Any
//! tiling starts the work. Rounds that double then close the gap from both ends: by the `models`
//! of the board and of its `windows`, and by the `tallies` of the pieces where only those matter.

mod models;
mod tallies;
#[cfg(test)]
mod tests;
mod windows;

use self::models::Modelled;
use self::tallies::Tallies;
use super::decide::decide;
use super::request::Request;
use super::thresholds::optimise::*;
use crate::answer::{Objective, Tiling};
use crate::geometry::Cell;
use crate::methods::{Attempt, Look, Task};
use crate::model::Model;
use crate::puzzle::{Piece, Placement, Puzzle};
use crate::runtime::{Control, Stop, none_if_out_of_memory};

pub(crate) enum Optimum {
    /// In the puzzle's units, with the placed pieces.
    Found { tiling: Tiling, total: i64, bound: i64 },
    /// No tiling was found at all.
    Missing(Attempt),
}

/// The best so far. Its costs leave out the placed pieces.
struct Best<'a> {
    puzzle: &'a Puzzle,
    look: &'a Look,
    /// What a score is multiplied by to give a cost.
    sign: i64,
    tiling: Tiling,
    cost: i64,
    bound: i64,
}

/// If it `is_patient`, it goes on until it has proved its tiling best, or the time is up.
pub(crate) fn optimise(
    puzzle: &Puzzle,
    objective: Objective,
    look: &Look,
    is_patient: bool,
    control: &Control,
) -> Result<Optimum, Stop> {
    let tiling = match decide(puzzle, Request { look, ..Request::ANY }, control)? {
        Attempt::Tiled(tiling) => tiling,
        other => return Ok(Optimum::Missing(other)),
    };
    let sign = if objective == Objective::Maximise { -1 } else { 1 };
    let last_steps = if is_patient { u64::MAX } else { LAST_STEPS };
    let (tiling, total, bound) =
        Best::new(puzzle, look, sign, tiling).improved(last_steps, control)?;
    Ok(Optimum::Found { tiling, total, bound })
}

/// Works up from a tiling, in rounds of up to so many steps, toward a total that is known to be the
/// `most`. Gives a tiling, its total and a bound.
pub(super) fn maximise_from(
    Task { puzzle, look, .. }: Task<'_>,
    (tiling, most): (Tiling, i64),
    last_steps: u64,
    control: &Control,
) -> Result<(Tiling, i64, i64), Stop> {
    let mut best = Best::new(puzzle, look, -1, tiling);
    best.raise(-most - best.placed_cost());
    best.improved(last_steps, control)
}

fn improve(best: &mut Best<'_>, last_steps: u64, control: &Control) -> Result<(), Stop> {
    if best.is_proved() {
        return Ok(());
    }
    let (puzzle, quiet) = (best.puzzle, &control.part());
    let (mut tallies, mut steps, mut idle_rounds) = (Tallies::new(best, quiet)?, FIRST_STEPS, 0);
    // A big model is made only once the rounds are as long as that takes.
    let (model_cost, model, mut modelled) = (Model::bytes_for(puzzle) / 64, &mut None, None);
    let mut unmade = Some(model);
    while !best.is_proved() {
        let before = (best.cost, best.bound);
        let [total, bound] = [best.cost, best.bound].map(|cost| puzzle.score(best.score(cost)));
        control.note(|| format!("the best total so far is {total}, and the bound {bound}"));
        control.report(&format!("improving on {total}, toward {bound}"), None);
        if let Some(place) = unmade.take_if(|_| steps >= model_cost || tallies.is_none()) {
            *place = none_if_out_of_memory(Model::new(puzzle, quiet).map(Some))?;
            let made = place.as_ref().map(|model| Modelled::new(model, best, quiet));
            modelled = none_if_out_of_memory(made.transpose())?;
        }
        modelled.iter_mut().try_for_each(|modelled| modelled.improve(best, steps, quiet))?;
        tallies.iter_mut().try_for_each(|tallies| tallies.improve(best, steps, quiet))?;
        control.check()?;
        idle_rounds = if before == (best.cost, best.bound) { idle_rounds + 1 } else { 0 };
        let is_stalled = steps >= last_steps / 2 && idle_rounds >= 2;
        if steps >= last_steps || is_stalled || (modelled.is_none() && tallies.is_none()) {
            break;
        }
        steps = MOST_STEPS.min(2 * steps);
    }
    Ok(())
}

impl<'a> Best<'a> {
    fn new(puzzle: &'a Puzzle, look: &'a Look, sign: i64, tiling: Tiling) -> Best<'a> {
        let best = Best { puzzle, look, sign, tiling, cost: 0, bound: 0 };
        Best { cost: best.cost_of(&best.tiling), bound: best.bound_by_cells(), ..best }
    }

    /// When time or memory runs out, the work so far stands.
    fn improved(mut self, last_steps: u64, control: &Control) -> Result<(Tiling, i64, i64), Stop> {
        if let Err(Stop::Cancelled) = improve(&mut self, last_steps, control) {
            return Err(Stop::Cancelled);
        }
        let (total, bound) = (self.score(self.cost), self.score(self.bound));
        Ok((self.tiling, total, bound))
    }

    fn is_proved(&self) -> bool {
        self.bound >= self.cost
    }

    fn raise(&mut self, bound: i64) {
        self.bound = self.bound.max(bound.min(self.cost));
    }

    /// Keeps a tiling that is no worse.
    fn offer(&mut self, tiling: Tiling) {
        let cost = self.cost_of(&tiling);
        if cost <= self.cost {
            (self.tiling, self.cost) = (tiling, cost);
        }
    }

    fn tile_cost(&self, tile: Placement) -> i64 {
        self.sign * self.puzzle.tile_score(tile)
    }

    fn placed_cost(&self) -> i64 {
        self.puzzle.placed().iter().map(|&tile| self.tile_cost(tile)).sum()
    }

    fn cost_of(&self, tiling: &Tiling) -> i64 {
        self.sign * tiling.total(self.puzzle) - self.placed_cost()
    }

    fn score(&self, cost: i64) -> i64 {
        self.sign * (cost + self.placed_cost())
    }

    /// As if each cell had the piece that is cheapest there, by its share of a tile's cost.
    fn bound_by_cells(&self) -> i64 {
        const PARTS: i128 = 1 << 60;
        let puzzle = self.puzzle;
        let usable = puzzle.pieces().iter().zip(puzzle.stock()).filter(|(_, n)| n.max != Some(0));
        let shared = |(piece, _): (&Piece, _)| {
            let own = piece.scoring.costs.iter().flat_map(|costs| costs.values());
            let least_own = own.fold(0, |least, &cost| least.min(self.sign * cost));
            let each = i128::from(self.sign * piece.scoring.each + least_own) * PARTS;
            (each.div_euclid(piece.size() as i128), piece.scoring.cells.clone())
        };
        let pieces: Vec<_> = usable.map(shared).collect();
        let least = |cell: Cell| {
            if puzzle.has_costs() {
                // One that does not fit has no cost, which can only weaken the bound.
                let size = |tile| puzzle.tileset().orientation(tile).shape.len() as i128;
                let share =
                    |tile| (i128::from(self.tile_cost(tile)) * PARTS).div_euclid(size(tile));
                return puzzle.tileset().placements_over(cell).map(share).min().unwrap_or(0);
            }
            let shares = pieces.iter().map(|(each, table)| {
                each + i128::from(self.sign * table.as_ref().map_or(0, |t| t.at(cell))) * PARTS
            });
            shares.min().unwrap_or(0)
        };
        let total = if puzzle.has_scores_by_place() {
            let open = puzzle.cells().filter(|&cell| puzzle.is_open(cell));
            open.map(|c| if puzzle.optional().contains(c) { least(c).min(0) } else { least(c) })
                .sum()
        } else {
            let each = least(Cell::ORIGIN);
            each * if each < 0 { puzzle.open_area() } else { puzzle.required_area() } as i128
        };
        (total + PARTS - 1).div_euclid(PARTS) as i64
    }
}
