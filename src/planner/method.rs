use std::fmt;
use std::str::FromStr;

use crate::runtime::Error;
use crate::runtime::words::joined;

/// A way to do the work. The planner chooses; forcing one is for tests and comparisons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A formula, with no search.
    Construct,
    /// Covers a big board a block at a time, and mends as it goes.
    Repair,
    /// Pairs cells, for dominoes and lozenges.
    Matching,
    /// Backtracks on the most constrained cell or piece, and remembers where it failed.
    Search,
    /// Backtracks on the first empty cell of a small board.
    Bitboard,
    /// Sums over the states of a cut that moves across the board.
    Frontier,
    /// A SAT solver.
    Sat,
    /// Looks only for a proof that there is no tiling.
    Refute,
    /// Counts dominoes and lozenges in polynomial time.
    Determinant,
}

impl Method {
    pub(crate) const ALL: [Method; 9] = [
        Method::Construct,
        Method::Repair,
        Method::Matching,
        Method::Search,
        Method::Bitboard,
        Method::Frontier,
        Method::Sat,
        Method::Refute,
        Method::Determinant,
    ];

    /// The name that `--method` takes.
    pub fn name(self) -> &'static str {
        match self {
            Method::Construct => "construct",
            Method::Repair => "repair",
            Method::Matching => "matching",
            Method::Search => "search",
            Method::Bitboard => "bitboard",
            Method::Frontier => "frontier",
            Method::Sat => "sat",
            Method::Refute => "refute",
            Method::Determinant => "determinant",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Method, Error> {
        let found = Method::ALL.into_iter().find(|method| method.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::input(format!("{name:?} is not a method; use {}", joined(Method::ALL, "or")))
        })
    }
}
