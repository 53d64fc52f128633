//! What any long job needs, and none of it about tiling: limits, memory, threads, progress,
//! random numbers and errors.

#[cfg(target_arch = "wasm32")]
mod clock;
mod control;
mod draft;
mod error;
pub(crate) mod field;
mod memory;
mod meter;
pub(crate) mod modular;
pub(crate) mod parallel;
mod random;
mod vectors;
pub(crate) mod words;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use std::time::Instant;

#[cfg(target_arch = "wasm32")]
pub(crate) use clock::Instant;
pub use control::{Control, Progress};
pub(crate) use control::{Stop, none_if_out_of_memory};
pub(crate) use draft::Draft;
pub(crate) use error::Result;
pub use error::{Error, ErrorKind};
pub(crate) use memory::{Reservation, check_memory, resident_bytes};
pub(crate) use meter::Meter;
pub(crate) use random::{Random, RandomBytes};
pub(crate) use vectors::vectorised;
