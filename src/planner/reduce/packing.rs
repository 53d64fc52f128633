//! A packing found as a best cover: one that is good enough keeps every rule.

use crate::methods::{Arena, Attempt, CoverStage, Effort, Entrant, Finding, Task};
use crate::model::Incumbent;
use crate::model::floor::Mark;
use crate::planner::request::{Decide, Request};
use crate::planner::table;
use crate::planner::thresholds::cover::WALK_STEPS;
use crate::planner::thresholds::reduce::*;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

pub(super) const UNDERSTANDS: Features = Features::EXACT_COVER;

/// A brief try, where cells may stay empty.
pub(super) fn attempt(
    puzzle: &Puzzle,
    request: Request<'_>,
    _: Decide,
    control: &Control,
) -> Result<Finding, Stop> {
    let is_loose = !puzzle.optional().is_empty() && puzzle.open_area() > LOCAL_BOARD;
    let packing = if is_loose { Packing::new(request.task(puzzle), control)? } else { None };
    let advance = |mut packing: Packing<'_>| {
        packing.advance(PACKING_STEPS * puzzle.open_area() as u64, control)
    };
    Ok(Finding::Ended(packing.map(advance).transpose()?.flatten().unwrap_or(Attempt::GaveUp)))
}

pub(super) fn entrant<'a>(arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
    let puzzle = arena.task.puzzle;
    let (delay, share) = if puzzle.optional().is_empty() { TIGHT_PACKING } else { LOOSE_PACKING };
    let entrant = Entrant::new(|| Packing::new(arena.task, arena.control));
    UNDERSTANDS.contains(puzzle.features()).then_some(Entrant { delay, share, ..entrant })
}

struct Packing<'a> {
    task: Task<'a>,
    loose: Puzzle,
    best: Option<Incumbent>,
    round: u32,
    /// Steps granted and not yet spent. A round starts only when it is paid for.
    credit: u64,
}

impl<'a> Packing<'a> {
    fn new(task: Task<'a>, control: &Control) -> Result<Option<Packing<'a>>, Stop> {
        // Pieces that must be used are drawn onto the board by counting every cell as a gap.
        let mut loose = task.puzzle.without_minima();
        if task.puzzle.features().contains(Features::MINIMUM_COUNTS) {
            loose = loose.without_optional();
        }
        let best = Incumbent::new(&loose, control)?;
        Ok(best.map(|best| Packing { task, loose, best: Some(best), round: 0, credit: 0 }))
    }
}

impl Effort for Packing<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        let (puzzle, loose) = (self.task.puzzle, Task { puzzle: &self.loose, ..self.task });
        self.credit += steps;
        while let Some(mut best) = self.best.take() {
            let steps = (puzzle.open_area() as u64 + WALK_STEPS) << self.round.min(4);
            let Some(credit) = self.credit.checked_sub(steps) else {
                self.best = Some(best);
                return Ok(None);
            };
            let stage = match self.round.checked_sub(1) {
                None => CoverStage::Open,
                Some(round) => CoverStage::Improve { round, steps, bounds: false },
            };
            (self.credit, self.round) = (credit, self.round + 1);
            let mut may_gain = false;
            for method in table::able(loose.puzzle.features(), None) {
                may_gain |= method.cover(loose, &mut best, stage, &control.part())?;
            }
            best.floor.set_optional(puzzle.optional());
            if best.floor.count(|mark| mark == Mark::BARE) == 0
                && puzzle.is_stocked_for(&best.floor)
            {
                return Ok(Some(Attempt::Tiled(table::styled(self.task, best.floor, control)?)));
            }
            best.floor.set_optional(loose.puzzle.optional());
            self.best =
                (may_gain && !best.is_proved() && self.round < PACKING_ROUNDS).then_some(best);
        }
        Ok(Some(Attempt::GaveUp))
    }
}
