//! Closes the difference between a cover and its bound from both ends, in rounds that grow.

use super::scored;
use crate::answer::{Cover, Outcome};
use crate::geometry::{Cell, Moves};
use crate::methods::{Attempt, CoverStage, Task};
use crate::model::floor::Mark;
use crate::model::{Incumbent, area_unit};
use crate::planner::decide::decide;
use crate::planner::reduce::Shrunk;
use crate::planner::request::Request;
use crate::planner::table;
use crate::planner::thresholds::cover::*;
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::{Control, Stop, none_if_out_of_memory};

/// The work on one puzzle, in which no count demands a piece.
#[derive(Clone, Copy)]
pub(super) struct Rounds<'a> {
    pub(super) task: Task<'a>,
    pub(super) is_patient: bool,
    pub(super) control: &'a Control,
}

impl Rounds<'_> {
    pub(super) fn improve(self, best: &mut Incumbent) -> Result<(), Stop> {
        let Rounds { task, is_patient, control } = self;
        self.stage(best, CoverStage::Open)?;
        let area = task.puzzle.open_area();
        for round in 0.. {
            let (before, growth) = (best.bare(), 1 << MAX_DOUBLINGS.min(round));
            control
                .note(|| format!("{before} cells are bare, and at least {} must be", best.bound));
            control.report("improving the cover", None);
            if best.is_proved() {
                break;
            }
            let (steps, is_small) = (self.walk_steps() * growth, area <= SEARCHED_AREA);
            let may_gain =
                self.stage(best, CoverStage::Improve { round, steps, bounds: round < ROUNDS })?;
            let is_scored = round == SCORED_ROUND || (is_patient && round > SCORED_ROUND);
            if is_small && is_scored && !best.is_proved() {
                none_if_out_of_memory(
                    scored::improve(task, best, SCORED_STEPS * growth, control).map(Some),
                )?;
            }
            if is_patient || area <= TINY_AREA || round < SEARCH_ROUNDS {
                self.search(best, SEARCH_STEPS * growth, is_small)?;
            }
            control.check()?;
            let helped = HELPFUL * (before - best.bare()) >= before;
            let goes_on = match is_patient {
                true => is_small || may_gain,
                false if is_small => round + 1 < SMALL_ROUNDS,
                false => round + 1 < ROUNDS && (round == 0 || helped),
            };
            if !goes_on {
                break;
            }
        }
        if area <= SEARCHED_AREA && best.bare() == best.bound + self.unit() {
            none_if_out_of_memory(scored::improve(task, best, LAST_GAP_STEPS, control).map(Some))?;
        }
        self.on_blocks(best)?;
        table::restyle(task, &mut best.floor, control)
    }

    /// Gives each method its turn, even after one is stopped, so that there is always some cover.
    fn stage(self, best: &mut Incumbent, stage: CoverStage) -> Result<bool, Stop> {
        let methods = table::able(self.task.puzzle.features(), None);
        let turns = Vec::from_iter(
            methods.map(|method| method.cover(self.task, best, stage, self.control)),
        );
        turns.into_iter().try_fold(false, |may_gain, turn| Ok(may_gain | turn?))
    }

    /// The least by which two covers can differ, in bare cells.
    fn unit(self) -> u64 {
        if self.task.puzzle.optional().is_empty() { area_unit(self.task.puzzle) } else { 1 }
    }

    /// A tiny board is soon searched, so it gets few.
    fn walk_steps(self) -> u64 {
        let area = self.task.puzzle.open_area() as u64;
        area + WALK_STEPS.min(4 * area * area)
    }

    /// Big pieces have little room to move, but their blocks have, and so can take the look.
    fn on_blocks(self, best: &mut Incumbent) -> Result<(), Stop> {
        let Task { puzzle, look, .. } = self.task;
        let wanted = look.seed.is_some() || !best.is_proved();
        let Some(shrunk) = wanted.then(|| Shrunk::of(puzzle)).flatten() else { return Ok(()) };
        let small = super::best_cover(&shrunk.puzzle, look, false, &self.control.part());
        self.control.check()?;
        let Ok(Outcome::Tiled(tiling) | Outcome::Partial(Cover { tiling, .. })) = small else {
            return Ok(());
        };
        best.compare(puzzle, self.control, |floor| {
            floor.lay_all(shrunk.tiles(&tiling).into_iter());
            Ok(())
        })
    }

    /// Asks for a tiling with a limited number of one-cell gaps. A proof that there is none raises
    /// the bound. A big board is asked only whether it has a tiling with no gap.
    fn search(self, best: &mut Incumbent, steps: u64, is_small: bool) -> Result<(), Stop> {
        let (Task { puzzle, look, .. }, orientations) =
            (self.task, self.task.puzzle.tileset().orientations.len());
        let unit = self.unit();
        let request = Request { look, method: None, steps: Some(steps) };
        while !best.is_proved() && (is_small || best.bound == 0) {
            let gaps = if is_small { best.bare().saturating_sub(unit) } else { 0 };
            let Some(gappy) = with_gaps(puzzle, gaps) else { break };
            match decide(&gappy, request, &self.control.part())? {
                Attempt::Tiled(tiling) => {
                    best.floor.clear(puzzle);
                    best.floor.lay_all(
                        tiling.found().filter(|tile| (tile.orientation as usize) < orientations),
                    );
                }
                Attempt::Impossible(_) => best.bound = best.bare().min(gaps + unit),
                Attempt::GaveUp => break,
            }
        }
        Ok(())
    }

    /// Covers optional cells too. In the `strict` puzzle they count as the others do.
    pub(super) fn fill(self, best: &mut Incumbent, strict: Rounds<'_>) -> Result<(), Stop> {
        self.stage(best, CoverStage::Fill { steps: 4 * self.walk_steps() })?;
        let Some(mut other) = Incumbent::new(strict.task.puzzle, self.control)? else {
            return Ok(());
        };
        let ending = strict.improve(&mut other);
        other.floor.set_optional(self.task.puzzle.optional());
        let score = |best: &Incumbent| (best.bare(), best.floor.count(Mark::is_free));
        if score(&other) < score(best) {
            best.floor = other.floor;
        }
        ending
    }
}

/// The puzzle with a last piece that stands for at most so many gaps. Orientations keep their
/// numbers.
fn with_gaps(puzzle: &Puzzle, gaps: u64) -> Option<Puzzle> {
    if gaps == 0 {
        return Some(puzzle.clone());
    }
    // Longer than any other name, so that it is like none.
    let name = "_".repeat(1 + puzzle.pieces().iter().map(|piece| piece.name.len()).max()?);
    let gap = Piece::new(
        puzzle.grid(),
        name,
        &[Cell::ORIGIN],
        Moves::Free,
        Count { min: 0, max: Some(gaps) },
    );
    puzzle.with_pieces([puzzle.pieces(), &[gap.ok()?]].concat()).ok()
}
