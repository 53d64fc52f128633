//! What the Python package needs to share one count among a cluster's workers.

use num_bigint::BigUint;

use super::CountOptions;
use crate::planner::{self, Leg, Scope};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result};

/// A count whose table is divided into slabs, which each take a leg and then exchange parcels.
#[derive(Debug)]
#[doc(hidden)]
pub struct Relay<'a>(&'a Puzzle, Scope);

impl<'a> Relay<'a> {
    /// The options' shard and checkpoint play no part.
    pub fn new(puzzle: &'a Puzzle, options: &CountOptions) -> Relay<'a> {
        Relay(puzzle, Scope { up_to: options.up_to, method: options.method, ..Scope::default() })
    }

    /// Whether this is the way to divide the count.
    pub fn is_best(&self, control: &Control) -> Result<bool> {
        self.0.refuse_room("counting")?;
        planner::has_slabs(self.0, self.1, control)
    }

    /// One slab's next leg, from the parcel that each slab made for it. The first leg has none.
    pub fn take_leg(&self, slabs: usize, parcels: &[&[u8]], control: &Control) -> Result<Leg> {
        planner::take_leg((self.0, self.1), slabs.max(1), parcels, control)
    }

    /// The count, from the sum of what the slabs ended with.
    pub fn total(&self, sum: BigUint, control: &Control) -> Result<BigUint> {
        planner::count_from_covers((self.0, self.1), sum, control)
    }
}
