use std::fmt;

use crate::geometry::Cell;
use crate::room::Rect;

/// What the checker makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The tiling, or the proof that there is none, is right.
    Right,
    /// It is wrong, and this is its first fault.
    Wrong(Fault),
    /// It holds nothing that can be checked, for this reason.
    Unverifiable(String),
}

/// What is wrong with an answer, and where. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    message: String,
    cells: Vec<Cell>,
    /// Where to look in a room.
    pub(crate) place: Option<Rect>,
}

impl Fault {
    pub(crate) fn new(message: impl Into<String>, cells: impl IntoIterator<Item = Cell>) -> Fault {
        Fault { message: message.into(), cells: cells.into_iter().collect(), place: None }
    }

    pub(crate) fn at(message: impl Into<String>, place: Rect) -> Fault {
        Fault { place: Some(place), ..Fault::new(message, []) }
    }

    /// The cells to look at. They may lie off the board, and there may be none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}
