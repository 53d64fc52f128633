//! Works on the puzzle's model: prices first, then windows, and then the whole board at once.

use super::Best;
use super::windows::Windows;
use crate::methods::Bargain;
use crate::model::{Group, Model, Priced, Relaxation};
use crate::planner::list::visit_covers;
use crate::planner::split::{Covers, bitboard_plan};
use crate::planner::table;
use crate::planner::thresholds::optimise::*;
use crate::runtime::{Control, Reservation, Stop, none_if_out_of_memory};

pub(super) struct Modelled<'a> {
    model: &'a Model,
    priced: Priced,
    relaxation: Relaxation,
    iterations: u64,
    /// How far the last iterations raised the bound.
    last_rise: f64,
    windows: Windows,
    /// The steps that it takes to list every cover, once that has been estimated.
    listing_cost: Option<f64>,
    /// The steps of a pass over the whole board are halved so many times, or doubled if negative.
    idle_passes: i32,
    _memory: Reservation,
}

impl<'a> Modelled<'a> {
    pub(super) fn new(model: &'a Model, best: &Best<'_>, control: &Control) -> Result<Self, Stop> {
        let _memory = control.reserve(4 * model.option_bytes() + 128 * model.cells.len() as u64)?;
        let costs = (0..model.option_count()).map(|number| best.tile_cost(model.placement(number)));
        let priced = Priced::plain(model, costs.collect());
        Ok(Modelled {
            relaxation: Relaxation::new(model, &priced, control)?,
            windows: Windows::new(best),
            iterations: 0,
            last_rise: 0.0,
            listing_cost: None,
            idle_passes: 0,
            model,
            priced,
            _memory,
        })
    }

    pub(super) fn improve(
        &mut self,
        best: &mut Best<'_>,
        steps: u64,
        control: &Control,
    ) -> Result<(), Stop> {
        self.reprice(best, steps, control)?;
        best.raise(self.priced.bound(0));
        if !best.is_proved() {
            self.windows.improve(self.model, &self.priced, best, steps, control)?;
        }
        if !best.is_proved() && !self.pass(best, steps, control)? {
            self.list(best, steps, false, control)?;
        }
        if !best.is_proved() && self.is_soon_listed(best, steps, control)? {
            self.list(best, steps, true, control)?;
        }
        Ok(())
    }

    fn reprice(&mut self, best: &Best<'_>, steps: u64, control: &Control) -> Result<(), Stop> {
        let gap = best.cost as f64 - self.priced.rough_bound();
        let is_slow = self.iterations >= ITERATIONS.0 && self.last_rise < WORTHWHILE_RISE * gap;
        if is_slow || self.iterations >= ITERATIONS.1 {
            return Ok(());
        }
        let iterations =
            (steps / self.relaxation.iteration_cost()).clamp(1, self.iterations + ITERATIONS.0);
        self.relaxation.advance(iterations, control)?;
        self.iterations += iterations;
        let priced = self.relaxation.priced(self.model, &self.priced.costs);
        self.last_rise = priced.rough_bound() - self.priced.rough_bound();
        if self.last_rise > 0.0 {
            self.priced = priced;
        }
        Ok(())
    }

    /// Tells whether some method can take the whole board.
    fn pass(&mut self, best: &mut Best<'_>, steps: u64, control: &Control) -> Result<bool, Stop> {
        let width = ((4 * steps) >> (2 + self.idle_passes)) / (1 + self.model.cells.len() as u64);
        if width < NARROWEST_PASS {
            return Ok(true);
        }
        let (priced, width) = (&self.priced, width.min(u32::MAX.into()) as usize);
        let bargain = Bargain { priced, most: best.cost - 1, width, seed: steps };
        let Some(found) = table::cheapest(self.model, bargain, control)? else { return Ok(false) };
        // A bound that closes so much of the gap will close the rest in a few rounds.
        let gains = found.cover.is_some()
            || NEAR_PROOF * (found.bound - best.bound) >= best.cost - best.bound;
        self.idle_passes = if gains { -2 } else { (self.idle_passes + 1).min(2) };
        found.cover.iter().for_each(|cover| best.offer(self.model.tiling(best.puzzle, cover)));
        best.raise(found.bound);
        Ok(true)
    }

    fn is_soon_listed(
        &mut self,
        best: &Best<'_>,
        steps: u64,
        control: &Control,
    ) -> Result<bool, Stop> {
        if self.listing_cost.is_none() && steps > FIRST_STEPS {
            let plan = none_if_out_of_memory(bitboard_plan(self.model, control))?;
            self.listing_cost = Some(plan.map_or(f64::INFINITY, |plan| plan.cost()));
        }
        // A search meets only one of each set of symmetric covers.
        let most = (steps * best.puzzle.grid().symmetries().len() as u64) as f64;
        Ok(self.listing_cost.is_some_and(|cost| cost <= most))
    }

    /// Goes through the covers, which suits a tight puzzle. Unless it `is_quick`, the general search
    /// does so for as long as the steps last.
    fn list(
        &mut self,
        best: &mut Best<'_>,
        steps: u64,
        is_quick: bool,
        control: &Control,
    ) -> Result<(), Stop> {
        let (model, puzzle, mut left) = (self.model, best.puzzle, steps / 10);
        let visit = |cover: Vec<u32>| {
            if self.priced.cost_of(&cover) < best.cost {
                best.offer(model.tiling(puzzle, &cover));
            }
            left -= 1;
            Ok(left > 0)
        };
        let is_whole = match is_quick {
            true => visit_covers(model, &Group::of(puzzle, model, control)?, control, visit)?,
            false => Covers::visit_within(model, steps / 4, control, visit)?,
        };
        if is_whole {
            best.raise(best.cost);
        }
        Ok(())
    }
}
