//! What a user can ask for. Each job asks the planner, and checks what it finds before giving it.

#[cfg(test)]
mod agreement_tests;
mod anneal;
mod challenges;
mod count;
mod list;
mod recurrence;
mod room;
mod sample;
mod solve;
mod sweep;
mod walk;

pub use anneal::{AnnealOptions, Annealer, CostModel};
pub use challenges::{ChallengeOptions, challenges};
pub use count::{CountOptions, Relay, count, verified_count};
pub(crate) use count::{confirm, count_with_proof};
pub use list::{ListOptions, Tilings, list};
pub use recurrence::recurrence;
pub use sample::{SampleOptions, Samples, sample};
pub(crate) use solve::{Layouts, near_miss, why_none};
pub use solve::{SolveOptions, layouts, solve};
pub use sweep::{SweepOptions, sweep};

pub use crate::model::Cases;
pub(crate) use crate::planner::stiffness;
pub use crate::planner::{Leg, Method, Shard};
