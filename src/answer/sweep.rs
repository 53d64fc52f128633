//! What a sweep found.

use num_bigint::BigUint;

use super::Status;
use crate::geometry::Cell;
use crate::puzzle::Puzzle;

/// What sets one case of a sweep apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Case {
    /// This cell is taken out.
    Hole(Cell),
    /// The cells with these labels are taken out. There is one label from each group.
    Labels(Vec<String>),
    /// `N` has this value.
    N(u64),
    /// `M` and `N` have these values.
    MN(u64, u64),
}

/// The answer to each case of a sweep.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The puzzle before any hole is made, or the first of a range.
    pub(crate) puzzle: Puzzle,
    pub(crate) over: Vec<String>,
    pub(crate) rows: Vec<SweepRow>,
    pub(crate) has_counts: bool,
    pub(crate) is_range: bool,
    pub(crate) is_holes: bool,
    /// The first of all the cases, whether or not it is in this shard.
    pub(crate) origin: Option<Case>,
    pub(crate) reason: Option<String>,
}

/// One case and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SweepRow {
    pub(crate) case: Case,
    pub(crate) status: Status,
    pub(crate) count: Option<BigUint>,
}

impl Sweep {
    /// What varies: `hole`, `N`, `M` and `N`, or the names of groups.
    pub fn over(&self) -> &[String] {
        &self.over
    }

    /// The cases in order; in a shard, just its own.
    pub fn rows(&self) -> &[SweepRow] {
        &self.rows
    }

    /// What ran out, if any case is undecided.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// Whether it is over `M` and `N`.
    pub(crate) fn is_table(&self) -> bool {
        self.is_range && self.over.len() == 2
    }

    pub(crate) fn rows_that_are(&self, status: Status) -> usize {
        self.rows.iter().filter(|row| row.status == status).count()
    }
}

impl SweepRow {
    /// Which case this is.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// Whether it has a tiling: tiled, impossible or undecided.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of tilings or classes, unless it is undecided or only yes or no was asked.
    pub fn count(&self) -> Option<&BigUint> {
        self.count.as_ref()
    }
}
