//! A puzzle in the forms that methods work on.

mod clauses;
mod exact_cover;
mod symmetry;

pub(crate) use clauses::Clauses;
pub(crate) use exact_cover::{Choice, Model};
pub use symmetry::UpTo;
pub(crate) use symmetry::{Group, Motion, Subgroup};
