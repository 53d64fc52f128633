//! What is wrong with a contestant's output.

use std::fmt;

use super::numbers::Gap;
use crate::geometry::Cell;
use crate::language::{Text, text};

/// The first four are numbered as the carpet's judge numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::contest) enum Kind {
    Shape = 1,
    OffBoard = 2,
    Overlap = 3,
    Bare = 4,
    /// A wrong label or count in a grid.
    Label,
    /// Something other than a number, or none where one is due.
    Malformed,
}

/// An output's first fault. It displays as one line of ASCII, which holds none of the output's
/// text, since some judges read commands in a checker's message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(in crate::contest) kind: Kind,
    /// The line of the output, from 1. A cell that is never covered has none.
    pub(crate) line: Option<u64>,
    pub(super) message: Text,
    /// The cells to look at. They may lie off the board, and there may be none.
    pub(crate) cells: Vec<Cell>,
    /// Whether the problem's judge numbers its faults.
    pub(super) numbered: bool,
    /// Whether it comes after a whole right answer.
    pub(super) surplus: bool,
}

impl Flaw {
    #[cold]
    pub(super) fn new(
        kind: Kind,
        message: Text,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Box<Flaw> {
        let cells = cells.into_iter().collect();
        Box::new(Flaw { kind, line: None, message, cells, numbered: false, surplus: false })
    }

    /// `due` names the number that should have come.
    #[cold]
    pub(super) fn of_gap(gap: Gap, due: Text, line: u64) -> Box<Flaw> {
        let message = match gap {
            Gap::End => text!("fault-end", due),
            Gap::Text => text!("fault-text", due),
            Gap::Spelling => text!("fault-spelling", due),
            Gap::Overflow => text!("fault-overflow", due),
        };
        Flaw::new(Kind::Malformed, message, []).on_line(line)
    }

    #[cold]
    pub(super) fn of_surplus(line: u64) -> Box<Flaw> {
        Flaw::new(Kind::Malformed, text!("fault-surplus"), []).on_line(line)
    }

    pub(super) fn on_line(mut self: Box<Flaw>, line: u64) -> Box<Flaw> {
        self.line = Some(line);
        self
    }

    /// The carpet judge's number for it.
    pub(crate) fn number(&self) -> Option<u8> {
        Some(self.kind as u8).filter(|&number| self.numbered && number <= Kind::Bare as u8)
    }

    /// Where it is and what it is, without the judge's number.
    pub(crate) fn unnumbered(&self) -> Text {
        let mut fault = self.message.clone();
        if let Some(line) = self.line {
            fault = text!("fault-on-line", line, fault);
        }
        if self.surplus { text!("fault-after-answer", fault) } else { fault }
    }

    pub(crate) fn text(&self) -> Text {
        let fault = self.unnumbered();
        let Some(number) = self.number() else { return fault };
        text!("fault-numbered", number, fault)
    }

    /// Whether testlib would call it a wrong format, and not a wrong answer.
    pub(crate) fn is_malformed(&self) -> bool {
        self.surplus || self.kind == Kind::Malformed
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(formatter)
    }
}
