//! A search that was written down, so that anyone can go through it. docs/certificates.md gives
//! the format.

use super::{Answer, Outcome, Proof, Steps, Tiling};
use crate::geometry::Cell;
use crate::puzzle::Puzzle;

/// The most open cells that a certificate speaks of, and the most steps that it has.
pub(crate) const MAX_CERTIFIED_CELLS: u128 = 1 << 20;
pub(crate) const MAX_STEPS: usize = 40_000_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Certificate {
    /// Each gives the image of every open cell, by its number.
    pub(crate) symmetries: Vec<Vec<u32>>,
    /// What costs are multiplied by, so that the prices are whole.
    pub(crate) scale: u32,
    /// One for each row, or none.
    pub(crate) prices: Vec<i64>,
    pub(crate) steps: Steps,
    /// The same search in pictures, if it is short. It is not saved, and proves nothing by itself.
    pub(crate) argument: Vec<Branch>,
}

/// One picture of an argument by cases.
#[derive(Clone, Debug)]
pub(crate) struct Branch {
    pub(crate) caption: String,
    pub(crate) tiling: Tiling,
    /// The optional cells that stay empty in this case.
    pub(crate) empty: Vec<Cell>,
    /// The cell that the caption speaks of.
    pub(crate) cell: Option<Cell>,
}

/// What an answer says of the tilings that it does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    NoTiling,
    /// No cover leaves fewer cells bare.
    Bare(u64),
    /// No tiling has a better total, in the puzzle's units.
    Total {
        bound: i64,
        is_maximum: bool,
    },
}

impl Answer {
    /// `None` if it claims nothing, or its bound is no total that the puzzle's scores could have.
    pub(crate) fn claim(&self, puzzle: &Puzzle) -> Option<Claim> {
        match &self.outcome {
            Outcome::Impossible(_) => Some(Claim::NoTiling),
            Outcome::Partial(cover) => Some(Claim::Bare(cover.lower_bound)),
            Outcome::Tiled(_) => {
                let (given, is_maximum) = (self.score?.bound?, self.score?.is_maximum);
                let bound = given.units(puzzle.score(1).places()).try_into().ok()?;
                (puzzle.score(bound) == given).then_some(Claim::Total { bound, is_maximum })
            }
            Outcome::Undecided(_) => None,
        }
    }

    /// Whether the answer holds a proof of its "no" or of its bound, for [`check`](crate::check) to
    /// verify. A tiling with no bound needs none.
    pub fn is_certified(&self) -> bool {
        self.certificate.is_some()
            || match &self.outcome {
                Outcome::Impossible(no) => {
                    !matches!(no.proof, Proof::Theorem(_) | Proof::Exhausted | Proof::Stuck(_))
                }
                Outcome::Partial(cover) => cover.lower_bound == 0,
                Outcome::Tiled(_) => self.bound().is_none(),
                Outcome::Undecided(_) => false,
            }
    }
}
