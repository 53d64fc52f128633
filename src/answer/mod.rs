//! What a job gives back: tilings, proofs that there is none, and the checker's verdicts.

mod certificate;
mod challenge;
mod fault;
mod ground;
mod outcome;
mod placements;
mod proof;
mod recurrence;
mod scored;
mod steps;
mod sweep;
mod tiling;

pub(crate) use certificate::{Branch, Certificate, Claim, MAX_CERTIFIED_CELLS, MAX_STEPS};
pub(crate) use challenge::Grade;
pub(crate) use challenge::LEVELS;
pub use challenge::{Booklet, Challenge};
pub use fault::{Fault, Verdict};
pub(crate) use ground::Ground;
pub use outcome::{Answer, Status};
pub(crate) use outcome::{Cover, Outcome};
pub use placements::PlacementTable;
pub(crate) use proof::{Mark, Proof, Refutation, Weights};
pub use recurrence::Recurrence;
pub(crate) use recurrence::trimmed;
pub(crate) use scored::{Objective, Scored};
pub(crate) use steps::Steps;
pub use sweep::{Case, Sweep, SweepRow};
pub(crate) use tiling::{Placements, TileSource};
pub use tiling::{Tile, Tiling};
