//! What the jobs ask for.

use super::method::Method;
use super::split::{self, Shard};
use super::table;
use crate::methods::{Attempt, Look, Task};
use crate::model::{Model, UpTo};
use crate::puzzle::Puzzle;
use crate::runtime::words::joined;
use crate::runtime::{Control, Error, Result, Stop};

/// A request for one tiling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request<'a> {
    pub(crate) look: &'a Look,
    /// Runs this method alone.
    pub(crate) method: Option<Method>,
    /// Gives up once each method has had about this many steps.
    pub(crate) steps: Option<u64>,
}

impl<'a> Request<'a> {
    /// Any tiling, however long that takes.
    pub(crate) const ANY: Request<'static> = Request { look: Look::ANY, method: None, steps: None };

    pub(super) fn within(steps: u64) -> Request<'static> {
        Request { steps: Some(steps), ..Request::ANY }
    }

    pub(super) fn task(self, puzzle: &'a Puzzle) -> Task<'a> {
        Task { puzzle, look: self.look, is_forced: self.method.is_some() }
    }
}

/// Decides a puzzle. A reduction is handed this, so that it does not depend on what calls it.
pub(super) type Decide = fn(&Puzzle, Request<'_>, &Control) -> Result<Attempt, Stop>;

/// Which tilings are counted or listed, and by what.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    pub(crate) up_to: Option<UpTo>,
    pub(crate) method: Option<Method>,
    pub(crate) shard: Shard,
}

impl Scope {
    /// Whether the planner has a free hand. A shard is cut from the puzzle's own model.
    pub(super) fn is_free(self) -> bool {
        self.method.is_none() && self.shard == Shard::WHOLE
    }

    /// Refuses a forced method that cannot do the job at all.
    pub(super) fn check_method(self, able: &[Method], job: &str) -> Result<()> {
        match self.method.filter(|method| !able.contains(method)) {
            Some(method) => {
                Err(Error::input(format!("{method} cannot {job}; use {}", joined(able, "or"))))
            }
            None => Ok(()),
        }
    }

    /// Refuses a forced method that cannot take the model.
    pub(super) fn check_fit(self, model: &Model, control: &Control) -> Result<()> {
        let Some(method) = self.method.filter(|_| !model.cells.is_empty()) else { return Ok(()) };
        let fits = match method {
            Method::Search => true,
            Method::Bitboard => split::bitboard_plan(model, control)?.is_some(),
            _ => table::summation(model, &[], self.method, control)?.is_some(),
        };
        if fits {
            Ok(())
        } else if method == Method::Determinant {
            Err(Error::undecided(
                "a determinant counts only pieces of two cells on a flat board, with no optional cell",
            ))
        } else {
            Err(Error::undecided(format!("the puzzle is too big for {method}")))
        }
    }
}
