//! Finds a tiling within a shard, to guide its list.
//!
//! Any part of a shard may have no tiling, and be slow to show it. So the parts take turns, with
//! more steps in each round, and the first to be tiled is listed first.

use super::Searching;
use crate::methods::Attempt;
use crate::model::Part;
use crate::planner::Method;
use crate::planner::decide::decide;
use crate::planner::request::Request;
use crate::planner::split::Splitter;
use crate::planner::thresholds::list::GUIDE_STEPS;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop, none_if_out_of_memory};

/// A part by its number, with the options that a try at it starts from.
type Start = (usize, Vec<u32>);

/// A start that fails mostly does so close by. The search sees that at once, where the methods for
/// large boards first go all over the board.
fn attempt(started: &Puzzle, steps: u64, control: &Control) -> Result<Attempt, Stop> {
    let request = Request::within(steps);
    match decide(started, Request { method: Some(Method::Search), ..request }, control)? {
        Attempt::GaveUp => decide(started, request, control),
        known => Ok(known),
    }
}

impl Searching {
    pub(super) fn guide_shard(&mut self, puzzle: &Puzzle, control: &Control) -> Result<(), Stop> {
        control.note(|| "the search looks long, so first: which part of the shard tiles?".into());
        let (mut parts, mut undecided, mut steps) = (Vec::new(), Vec::new(), GUIDE_STEPS);
        while steps <= u64::from(u32::MAX) {
            let fresh = self.covers.take_parts(Splitter::new(&self.model, &self.group))?;
            let mut starts: Vec<Start> =
                (parts.len()..).zip(fresh.iter().map(|(part, _)| part.chosen.clone())).collect();
            if fresh.is_empty() {
                (starts, steps) = (std::mem::take(&mut undecided), 4 * steps);
            }
            parts.extend(fresh.into_iter().map(Some));
            if let Some((number, cover)) =
                self.round(puzzle, &mut parts, &mut starts, steps, control)?
            {
                let part = parts[number].iter().map(|(part, _)| part);
                let identifying = part.flat_map(|part| self.covers.identifying_within(part));
                self.follow(identifying.map(|m| self.group.image(m, &cover)).min());
                parts[..=number].rotate_right(1);
                break;
            }
            undecided.extend(starts);
        }
        self.covers.put_back(parts.into_iter().flatten().collect());
        Ok(())
    }

    /// Tries each start, and leaves those that are undecided. Returns a cover, with its part. A part
    /// that is shown to have none is struck out.
    fn round(
        &self,
        puzzle: &Puzzle,
        parts: &mut [Option<(Part, f64)>],
        starts: &mut Vec<Start>,
        steps: u64,
        control: &Control,
    ) -> Result<Option<(usize, Vec<u32>)>, Stop> {
        let mut untried = Vec::from_iter(starts.drain(..).rev());
        while let Some((number, chosen)) = untried.pop() {
            let (Some((part, _)), Some(started)) = (&parts[number], self.started(puzzle, &chosen))
            else {
                continue;
            };
            control.report("searching", None);
            match none_if_out_of_memory(attempt(&started, steps, &control.part()).map(Some))? {
                Some(Attempt::Tiled(tiling)) => {
                    let found = self.model.options_of(tiling.found());
                    let part = Part { chosen, ..part.clone() };
                    let Some(&banned) = found.iter().find(|o| part.banned.contains(o)) else {
                        return Ok(Some((number, [part.chosen, found].concat())));
                    };
                    let with = |rival| (number, [&part.chosen[..], &[rival]].concat());
                    untried.extend(self.rivals(&part, banned, control)?.into_iter().map(with));
                }
                Some(Attempt::GaveUp) => starts.push((number, chosen)),
                Some(Attempt::Impossible(_)) if chosen == part.chosen => parts[number] = None,
                Some(Attempt::Impossible(_)) | None => {}
            }
        }
        Ok(None)
    }

    /// The puzzle with these options placed.
    fn started(&self, puzzle: &Puzzle, chosen: &[u32]) -> Option<Puzzle> {
        let (mut started, tileset) = (puzzle.clone(), puzzle.tileset());
        for tile in chosen.iter().map(|&option| self.model.placement(option as usize)) {
            let cells = Vec::from_iter(tileset.cells(tile));
            started.place(tileset.orientation(tile).piece, &cells).ok()?;
        }
        Some(started)
    }

    /// A puzzle cannot ban a tile, but it can have another placed in its way. These are the part's
    /// options on the cell of the `banned` one that has fewest.
    fn rivals(&self, part: &Part, banned: u32, control: &Control) -> Result<Vec<u32>, Stop> {
        let live = part.rest(&self.model, control)?.options;
        let on = |cell: &u32| {
            let covers = |&option: &u32| self.model.option(option as usize).cells.contains(cell);
            Vec::from_iter(live.iter().copied().filter(covers))
        };
        let cells = self.model.option(banned as usize).cells.iter();
        Ok(cells.map(on).min_by_key(Vec::len).unwrap_or_default())
    }
}
