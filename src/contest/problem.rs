//! The problems by name. Each is one of three formats under a convention.

use std::ops::RangeInclusive;

use super::{Convention, MAX_LABEL, Notation, Numbering};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// What an output is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// A line for each L-tromino: its corner cell and its shape.
    Carpet,
    /// The square board, with each cell labelled by its piece.
    Grid,
    /// A line for each bent piece of the hexagon: its three cells.
    Hexagon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) name: &'static str,
    pub(crate) format: Format,
    pub(crate) convention: Convention,
    /// The least and the greatest size that its judge tests: k, or the hexagon's N.
    judged: [i64; 2],
}

impl Problem {
    pub(crate) const CARPET: Problem = Problem {
        name: "carpet",
        format: Format::Carpet,
        convention: Convention::PLAIN,
        judged: [1, 10],
    };
    pub(crate) const CHESSBOARD: Problem = Problem {
        name: "chessboard",
        format: Format::Grid,
        convention: Convention {
            notation: Notation { column_first: true, origin: 0, rows_up: false },
            count_line: true,
            ..Convention::PLAIN
        },
        judged: [0, 10],
    };
    pub(crate) const HEXAGON: Problem =
        Problem { name: "hexagon", format: Format::Hexagon, judged: [2, 100], ..Problem::CARPET };

    const BAEKJOON: Convention = Convention {
        notation: Notation { column_first: true, origin: 1, rows_up: true },
        hole_label: -1,
        max_label: 19_000,
        ..Convention::PLAIN
    };

    pub(crate) const ALL: [Problem; 7] = [
        Problem::CARPET,
        Problem::CHESSBOARD,
        Problem::HEXAGON,
        Problem::grid(
            "luogu-p1911",
            Convention { numbering: Numbering::Rows, ..Convention::PLAIN },
            10,
        ),
        Problem::grid("baekjoon-14600", Problem::BAEKJOON, 2),
        Problem::grid("baekjoon-14601", Problem::BAEKJOON, 7),
        Problem::grid("timus-1401", Convention::PLAIN, 9),
    ];

    const fn grid(name: &'static str, convention: Convention, largest: i64) -> Problem {
        Problem { name, format: Format::Grid, convention, judged: [1, largest] }
    }

    pub(crate) fn named(name: &str) -> Option<Problem> {
        Problem::ALL.into_iter().find(|problem| problem.name == name)
    }

    pub(crate) fn under(self, convention: Convention) -> Problem {
        Problem { convention, ..self }
    }

    /// The problem under a convention that someone has asked for, if all of that applies to it.
    pub(crate) fn checked_under(self, asked: Convention) -> Result<Problem> {
        let Convention { notation, gives_side, ignores_prompts, .. } = asked;
        let meaningful = match self.format {
            Format::Grid if asked.numbering == Numbering::Shape => {
                Convention { max_label: self.convention.max_label, ..asked }
            }
            Format::Grid => asked,
            Format::Carpet => {
                Convention { notation, gives_side, ignores_prompts, ..self.convention }
            }
            Format::Hexagon => Convention { ignores_prompts, ..self.convention },
        };
        if let Some(flag) = asked.flags_from(&meaningful).first() {
            let what = if self.format == Format::Grid { "--numbering shape" } else { self.name };
            return Err(Error::input(format!("{flag} does not apply to {what}")));
        } else if !(0..=1).contains(&notation.origin) || !(0..=MAX_LABEL).contains(&asked.max_label)
        {
            let limit = grouped(MAX_LABEL);
            return Err(Error::input(format!("cells count from 0 or 1, and labels up to {limit}")));
        }
        Ok(self.under(asked))
    }

    /// The sizes that its judge tests.
    pub(crate) fn judged_sizes(&self) -> RangeInclusive<i64> {
        self.judged[0]..=self.judged[1]
    }

    /// The sizes that are solved and checked. Every coordinate then has at most five digits, and
    /// every label fits 32 bits.
    pub(crate) fn sizes(&self) -> RangeInclusive<i64> {
        if self.format == Format::Hexagon { 1..=30_000 } else { 0..=16 }
    }

    /// The letter for the size.
    pub(crate) fn size_name(&self) -> &'static str {
        if self.format == Format::Hexagon { "N" } else { "k" }
    }

    /// The flags that make this problem out of the one that has its name.
    pub(crate) fn flags(&self) -> Vec<String> {
        let named = Problem::named(self.name).unwrap_or(*self);
        self.convention.flags_from(&named.convention)
    }
}
