//! Takes tiles off one solution, for as long as there is no other way to put them back.

use rustc_hash::FxHashSet;

use super::grader::{Flaw, Graded, Grader};
use crate::geometry::{Axis, Cell};
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

pub(super) struct Maker<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) model: &'a Model,
    pub(super) grader: Grader,
    /// The direction that is up. In the plane there is none, and it is zero.
    pub(super) upright: Axis,
    pub(super) control: &'a Control,
}

impl Maker<'_> {
    /// Challenges with this solution, each with one tile fewer than the one before.
    pub(super) fn ladder(&self, solution: &[u32], mut random: Random) -> Result<Vec<Graded>, Stop> {
        let (mut placed, mut untried) = (solution.to_vec(), solution.to_vec());
        random.shuffle(&mut untried);
        let mut rungs = Vec::new();
        let without =
            |placed: &[u32], tile| Vec::from_iter(placed.iter().copied().filter(|&t| t != tile));
        while let Some(next) = untried.iter().position(|&tile| self.stands(&without(&placed, tile)))
        {
            self.control.check()?;
            if let Ok(rung) = self.grader.grade(solution, &without(&placed, untried.remove(next))) {
                placed.clone_from(&rung.placed);
                rungs.push(rung);
            }
        }
        Ok(rungs)
    }

    /// Whether no tile floats: each has a cell with nothing open or of its own under it.
    fn stands(&self, placed: &[u32]) -> bool {
        let grid = self.puzzle.grid();
        if !grid.has_layers() {
            return true;
        }
        let cells = |&tile: &u32| self.puzzle.tileset().cells(self.model.placement(tile as usize));
        let filled: FxHashSet<Cell> = placed.iter().flat_map(cells).collect();
        placed.iter().all(|tile| {
            let bears = |under: Cell| {
                !self.puzzle.is_open(under)
                    || filled.contains(&under) && cells(tile).all(|own| own != under)
            };
            cells(tile).any(|cell| {
                grid.neighbours(cell)
                    .filter(|&next| (next - cell).along(self.upright) < 0)
                    .all(bears)
            })
        })
    }

    /// Shows `visit` every challenge with this solution while it asks for more, floating ones too.
    /// Returns whether that was all of them, with none left out as too hard.
    pub(super) fn visit_all(
        &self,
        solution: &[u32],
        visit: &mut impl FnMut(Graded) -> bool,
    ) -> Result<bool, Stop> {
        // Tiles come off in order, so each set is met once. A start with a second solution keeps it
        // as more come off.
        let (mut stack, mut is_all) = (vec![(solution.to_vec(), 0)], true);
        while let Some((placed, first)) = stack.pop() {
            for place in first..placed.len() {
                self.control.check()?;
                let fewer = [&placed[..place], &placed[place + 1..]].concat();
                match self.grader.grade(solution, &fewer).map(&mut *visit) {
                    Ok(true) => stack.push((fewer, place)),
                    Ok(false) => return Ok(false),
                    Err(flaw) => is_all &= flaw != Flaw::TooHard,
                }
            }
        }
        Ok(is_all)
    }
}
