//! A tiling engine: give it a board and pieces, and it tiles, counts, checks and draws, or shows
//! why no tiling exists.
//!
//! A [`PuzzleBuilder`] makes a [`Puzzle`] from a shape, a drawing, a file or a list of cells. Each
//! job takes the puzzle, its own options, and a [`Control`] that limits and cancels the work:
//!
//! | job | result |
//! |---|---|
//! | [`solve()`] | one tiling, the best cover, or the reason that there is no tiling |
//! | [`layouts()`] | many different irregular tilings |
//! | [`Annealer`] | a tiling that is good by your own measure |
//! | [`count()`] | the exact number of tilings |
//! | [`recurrence()`] | the counts of a strip for every length, as a generating function |
//! | [`list()`] | every tiling, lazily |
//! | [`sample()`] | tilings drawn exactly uniformly |
//! | [`sweep()`] | a result for every hole, date or size |
//! | [`challenges()`] | graded ways to start, each with one way to finish |
//! | [`check()`] | whether a tiling or a proof is right |
//!
//! ```
//! use polytile::{Control, Format, PuzzleBuilder, SolveOptions, Status, Style, solve};
//!
//! let puzzle = PuzzleBuilder::from_name("8x8").hole("3,3").build()?;
//! let answer = solve(&puzzle, &SolveOptions::new(), &Control::new())?;
//! assert_eq!(answer.tiling().map(|tiling| tiling.len()), Some(21));
//!
//! let mut picture = Vec::new();
//! answer.write(Format::Svg, &Style::new(), &mut picture)?;
//!
//! let mutilated = PuzzleBuilder::from_name("8x8").hole("1,1").hole("8,8").pieces("domino");
//! let answer = solve(&mutilated.build()?, &SolveOptions::new(), &Control::new())?;
//! assert_eq!(answer.status(), Status::Impossible);
//! assert!(answer.reason().is_some_and(|reason| reason.contains("32 dark and 30 light")));
//! # Ok::<(), polytile::Error>(())
//! ```
//!
//! The library neither prints nor exits. The default `cli` feature adds only the program, so
//! depend on the crate with `default-features = false`.

// Some of the lower layers serve only the program. The default build finds what is truly unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod answer;
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod browser;
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "page")]
mod contest;
mod draw;
mod formats;
mod geometry;
mod jobs;
#[cfg(feature = "page")]
mod language;
mod methods;
mod model;
mod planner;
mod puzzle;
#[cfg(feature = "page")]
mod requests;
mod room;
mod runtime;
#[cfg(feature = "cli")]
mod server;
#[cfg(test)]
mod testing;

pub use answer::{
    Answer, Booklet, Case, Challenge, Fault, PlacementTable, Recurrence, Status, Sweep, SweepRow,
    Tile, Tiling, Verdict,
};
pub use check::check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use draw::{CellSize, ColourBy, CutOptions, Format, Style, View};
pub use formats::{PuzzleBuilder, Wrap};
pub use geometry::{Cell, Grid, Moves};
pub use jobs::{
    AnnealOptions, Annealer, Cases, ChallengeOptions, CostModel, CountOptions, ListOptions, Method,
    SampleOptions, Samples, Shard, SolveOptions, SweepOptions, Tilings, challenges, count, layouts,
    list, recurrence, sample, solve, sweep, verified_count,
};
#[doc(hidden)]
pub use jobs::{Leg, Relay};
pub use model::{Strip, UpTo};
pub use num_bigint::{BigInt, BigUint};
pub use puzzle::{Pose, Puzzle, Score};
pub use room::{LaidTile, Plan, Purchase, TileCut};
pub use runtime::{Control, Error, ErrorKind, Progress};
