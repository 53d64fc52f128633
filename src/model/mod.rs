//! A puzzle in the forms that methods work on.

mod cases;
mod census;
mod clauses;
mod components;
mod crossings;
mod exact_cover;
mod fingerprint;
pub(crate) mod floor;
mod incumbent;
mod islands;
mod items;
mod part;
pub(crate) mod patchwork;
mod permutation;
mod pinning;
pub(crate) mod quotient;
mod symmetry;
mod totals;

pub use cases::Cases;
pub(crate) use census::{Census, anchors_within, placements_by_place};
pub(crate) use clauses::Clauses;
pub(crate) use components::Components;
pub(crate) use crossings::Crossings;
pub(crate) use exact_cover::{Choice, Model};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use incumbent::Incumbent;
pub(crate) use items::amounts;
pub(crate) use part::{Part, Rest};
pub(crate) use permutation::Permutation;
pub(crate) use pinning::pinned;
pub use symmetry::UpTo;
pub(crate) use symmetry::{Group, Subgroup};
pub(crate) use totals::{Totals, area_unit};
