//! Chooses among the methods, for every job.
//!
//! `table` lists the methods and `thresholds` holds the numbers by which they are chosen. There is
//! a module for each ask, and `reduce` turns a puzzle into easier ones.

mod blame;
mod checkpoint;
mod count;
mod cover;
mod decide;
mod family;
mod list;
mod method;
mod optimise;
mod portfolio;
mod rank;
mod reduce;
mod request;
mod split;
mod strip;
mod table;
#[cfg(test)]
mod tests;
mod thresholds;

pub(crate) use blame::blamed;
pub(crate) use checkpoint::Checkpoint;
pub(crate) use count::{Counted, count, count_from_covers, has_slabs, take_leg};
pub(crate) use cover::best_cover;
pub(crate) use decide::decide;
pub(crate) use family::{Answers, share_work};
pub(crate) use list::Listing;
pub use method::Method;
pub(crate) use optimise::{Optimum, optimise};
pub(crate) use rank::{Sampling, Urn, fill_urn};
pub(crate) use reduce::stiffness;
pub(crate) use request::{Request, Scope};
pub use split::Shard;
pub(crate) use strip::recurrence;
pub(crate) use table::{certify, plainest, retiler};

pub use crate::methods::Leg;
pub(crate) use crate::methods::{Attempt, Change, Look, Recording, Retiler};
