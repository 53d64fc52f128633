//! The planner, and the methods that it chooses among.

mod bitboard;
pub(crate) mod checkpoint;
pub(crate) mod construct;
pub(crate) mod count;
mod cover;
mod fingerprint;
mod floor;
pub(crate) mod frontier;
mod layouts;
pub(crate) mod list;
mod matching;
mod method;
pub(crate) mod near_miss;
mod options;
mod pinning;
mod planner;
mod portfolio;
pub(crate) mod refute;
mod repair;
mod sample;
mod sat;
pub(crate) mod search;
mod split;
mod sweep;
#[cfg(test)]
mod tests;

pub use count::{CountOptions, count};
pub(crate) use layouts::Layouts;
pub use list::{ListOptions, Tilings, list};
pub use method::Method;
pub(crate) use method::{Attempt, Effort};
pub use options::SolveOptions;
pub use planner::solve;
pub(crate) use repair::stiffness;
pub use sample::{SampleOptions, Samples, sample};
pub use split::Shard;
pub use sweep::{Cases, SweepOptions, sweep};
