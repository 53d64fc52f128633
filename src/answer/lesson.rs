//! How a construction goes, a piece at a time, for teaching.

use super::Answer;
use crate::geometry::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) title: String,
    /// The idea of the construction.
    pub(crate) introduction: String,
    pub(crate) conclusion: String,
    /// The finished tiling.
    pub(crate) answer: Answer,
    /// What a stage is called, such as `level`.
    pub(crate) stage_name: &'static str,
    pub(crate) stages: Vec<Stage>,
    /// One for each piece, in the order that they are laid.
    pub(crate) steps: Vec<Step>,
}

/// Steps that can be shown at once: a level of the recursion, or a band of the hexagon.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) caption: String,
    /// Where all its steps work, if they share a place.
    pub(crate) part: Option<Part>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) caption: String,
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
