//! What is wrong with a contestant's output.

use std::fmt;

use super::numbers::Gap;
use crate::answer::Fault;
use crate::geometry::Cell;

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
    pub(crate) fault: Fault,
    /// Whether the problem's judge numbers its faults.
    pub(super) numbered: bool,
    /// Whether it comes after a whole right answer.
    pub(super) surplus: bool,
}

impl Flaw {
    #[cold]
    pub(super) fn new(
        kind: Kind,
        message: impl Into<String>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Box<Flaw> {
        let fault = Fault::new(message, cells);
        Box::new(Flaw { kind, line: None, fault, numbered: false, surplus: false })
    }

    /// `due` names the number that should have come.
    #[cold]
    pub(super) fn of_gap(gap: Gap, due: &str, line: u64) -> Box<Flaw> {
        let message = match gap {
            Gap::End => format!("the output ends where {due} should be"),
            Gap::Text => format!("there is text where {due} should be"),
            Gap::Spelling => format!("{due} has a leading zero, or a sign that it does not need"),
            Gap::Overflow => format!("{due} is too big for a 32-bit integer"),
        };
        Flaw::new(Kind::Malformed, message, []).on_line(line)
    }

    #[cold]
    pub(super) fn of_surplus(line: u64) -> Box<Flaw> {
        let message = "the answer is complete, but the output goes on";
        Flaw::new(Kind::Malformed, message, []).on_line(line)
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
    pub(crate) fn unnumbered(&self) -> String {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let remark = if self.surplus { "; the answer was complete before this piece" } else { "" };
        format!("{line}{}{remark}", self.fault)
    }

    /// Whether testlib would call it a wrong format, and not a wrong answer.
    pub(crate) fn is_malformed(&self) -> bool {
        self.surplus || self.kind == Kind::Malformed
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.number() {
            write!(formatter, "fault {number}: ")?;
        }
        formatter.write_str(&self.unnumbered())
    }
}
