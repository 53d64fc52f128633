//! The question: a board, its pieces and their rules.

pub(crate) mod catalogue;
mod labels;
mod piece;
mod reading;
mod rules;

pub(crate) use labels::Labels;
pub(crate) use piece::{Count, Form, Kit, MAX_PIECE_CELLS, Piece, Placement};
pub(crate) use reading::Remarks;
pub use rules::Puzzle;
