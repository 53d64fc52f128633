//! The complete search. It takes any model of any size, so it is the last resort of every job.
//!
//! `links` keeps the options that still fit, `position` adds the stock and the rules' `items`
//! and chooses where to branch, `memo` remembers finished positions, and `walk` is the backtracking itself.

mod items;
mod links;
mod memo;
mod order;
mod position;
#[cfg(test)]
mod tests;
mod walk;

use num_bigint::BigUint;

use super::{Arena, Attempt, Effort, Entrant, Strategy, Task};
use crate::answer::Refutation;
use crate::model::Model;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};
use walk::{Event, Goal, Walk};

pub(crate) struct Search;

impl Strategy for Search {
    fn name(&self) -> &'static str {
        "search"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        Some(Entrant::on_model(arena, move |model| {
            Finder::new(puzzle, model, look.seed, control).map(Some)
        }))
    }
}

/// The number of ways to cover the model.
pub(crate) fn count(model: &Model, control: &Control) -> Result<BigUint, Stop> {
    let mut walk = Walk::new(model, Goal::Count, None, control)?;
    while walk.advance(1 << 20, control)? != Event::Exhausted {
        control.report("counting", Some(walk.fraction_done()));
    }
    Ok(walk.into_total())
}

/// Hands each cover to `visit`, for as long as it asks for more and about `steps` last. Returns
/// whether that was every one.
pub(crate) fn visit_within(
    model: &Model,
    steps: u64,
    control: &Control,
    mut visit: impl FnMut(Vec<u32>) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    let mut walk = Walk::new(model, Goal::List, None, control)?;
    loop {
        match walk.advance(steps.saturating_sub(walk.steps), control)? {
            Event::Found if visit(walk.chosen())? => {}
            event => return Ok(event == Event::Exhausted),
        }
    }
}

/// Each way to cover a model, as the numbers of its options.
pub(crate) struct Covers {
    walk: Walk,
}

impl Covers {
    pub(crate) fn new(model: &Model, control: &Control) -> Result<Covers, Stop> {
        Ok(Covers { walk: Walk::new(model, Goal::List, None, control)? })
    }

    /// Tries these options before their rivals. If they make a cover, it is the first.
    pub(crate) fn favouring(mut self, options: impl IntoIterator<Item = u32>) -> Covers {
        self.walk.favourites.extend(options);
        self
    }

    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<Vec<u32>>, Stop> {
        loop {
            match self.walk.advance(u64::MAX, control)? {
                Event::Found => return Ok(Some(self.walk.chosen())),
                Event::Exhausted => return Ok(None),
                Event::Paused => {}
            }
        }
    }
}

/// Looks for one tiling.
pub(crate) struct Finder<'a> {
    puzzle: &'a Puzzle,
    model: &'a Model,
    walk: Walk,
}

impl<'a> Finder<'a> {
    /// A `seed` shuffles the order in which options are tried.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        model: &'a Model,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Finder<'a>, Stop> {
        Ok(Finder { puzzle, model, walk: Walk::new(model, Goal::Find, seed, control)? })
    }
}

impl Effort for Finder<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        Ok(match self.walk.advance(steps, control)? {
            Event::Found => {
                Some(Attempt::Tiled(self.model.tiling(self.puzzle, &self.walk.chosen())))
            }
            Event::Exhausted => Some(Attempt::Impossible(Refutation::exhausted())),
            Event::Paused => None,
        })
    }
}
