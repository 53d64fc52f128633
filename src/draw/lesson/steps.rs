//! How a construction goes, a piece at a time, for teaching.

use crate::answer::Answer;
use crate::geometry::{Cell, Grid};
use crate::language::Text;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) title: Text,
    /// The idea of the construction.
    pub(crate) introduction: Text,
    pub(crate) conclusion: Text,
    /// The finished tiling.
    pub(crate) answer: Answer,
    /// Such as "Level 1 of 3", less its `number` and `count`.
    pub(crate) stage_heading: Text,
    /// Such as "By level".
    pub(crate) by_stage: Text,
    pub(crate) stages: Vec<Stage>,
    /// One for each piece, in the order that they are laid.
    pub(crate) steps: Vec<Step>,
    /// What a worksheet asks for, and then its questions, each with its answer.
    pub(crate) task: Text,
    pub(crate) questions: Vec<(Text, String)>,
}

/// Steps that can be shown at once: a level of the recursion, or a band of the hexagon.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) caption: Text,
    /// Where all its steps work, if they share a place.
    pub(crate) part: Option<Part>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) caption: Text,
    pub(crate) stage: usize,
    pub(crate) piece: Vec<Cell>,
    /// The smaller problems that this piece leaves.
    pub(crate) parts: Vec<Part>,
}

/// A part of the board that is tiled by itself.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// In sorted order.
    pub(crate) cells: Vec<Cell>,
    /// The cell that it treats as its hole.
    pub(crate) hole: Option<Cell>,
}

impl Lesson {
    /// The step, or the stage, with this number from 0, in words.
    pub(super) fn heading(&self, by_stage: bool, number: usize) -> Text {
        let (heading, count) = match by_stage {
            true => (self.stage_heading.clone(), self.stages.len()),
            false => (Text::named("lesson-piece-of"), self.steps.len()),
        };
        heading.with("number", number + 1).with("count", count)
    }
}

impl Step {
    /// The cell that joins the piece's other two.
    pub(super) fn middle(&self, grid: Grid) -> Cell {
        let neighbours =
            |cell: &Cell| grid.neighbours(*cell).filter(|c| self.piece.contains(c)).count();
        self.piece.iter().copied().max_by_key(neighbours).unwrap_or_default()
    }
}
