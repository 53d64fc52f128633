//! One algorithm to a folder. None uses another, and none chooses: that is the planner's job.

pub(crate) mod beam;
pub(crate) mod bitboard;
pub(crate) mod construct;
pub(crate) mod coupling;
pub(crate) mod determinant;
mod entrant;
pub(crate) mod frontier;
pub(crate) mod macmahon;
pub(crate) mod matching;
pub(crate) mod paving;
pub(crate) mod record;
pub(crate) mod refute;
pub(crate) mod repair;
pub(crate) mod retile;
pub(crate) mod sat;
pub(crate) mod search;
pub(crate) mod shuffling;
pub(crate) mod skyline;
mod stock;
mod strategy;
mod summation;
pub(crate) mod transfer;
pub(crate) mod valleys;

pub(crate) use entrant::{Arena, Effort, Entrant};
pub(crate) use strategy::{
    Attempt, Bargain, Change, Cheapest, CoverStage, Finding, Lister, Look, Offer, Recording,
    Retiler, SECOND, Strategy, Task,
};
pub use summation::{Leg, Packed};
pub(crate) use summation::{Ranking, Sampler, Summation};
