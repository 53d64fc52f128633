//! The question: a board, its pieces and their rules.

pub(crate) mod catalogue;
mod colours;
mod constraints;
mod derive;
mod features;
mod labels;
mod piece;
mod pose;
mod reading;
mod room;
mod rules;
mod score;
mod scoring;
#[cfg(test)]
mod tests;
mod tint;
mod wrap;

pub(crate) use colours::{BoardColours, CHECKER, Colour, Colours, Paint};
pub(crate) use constraints::Rules;
pub(crate) use features::Features;
pub(crate) use labels::Labels;
pub(crate) use piece::{Count, MAX_PIECE_CELLS, Orientation, Piece, Placement, Tileset};
pub use pose::Pose;
pub(crate) use reading::Remarks;
pub use rules::Puzzle;
pub use score::Score;
pub(crate) use scoring::{GivenScores, ScoreTable, Scoring};
pub(crate) use tint::Tint;
pub(crate) use wrap::fold;
