//! The three classic problems, their checkers and the judges' protocols.

mod case;
mod check;
mod convention;
mod diagnose;
mod judge;
mod labels;
mod lesson;
#[cfg(feature = "cli")]
mod package;
mod problem;
mod prompts;
mod review;
mod selection;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod utf16;
mod write;

pub(crate) use case::Case;
pub(crate) use check::Flaw;
pub(crate) use convention::{Convention, MAX_LABEL, Notation, Numbering};
pub(crate) use diagnose::{Diagnosis, Sample, diagnose};
pub(crate) use judge::{Call, Judge, Reply, Ruling};
pub(crate) use lesson::lesson;
#[cfg(feature = "cli")]
pub(crate) use package::Package;
pub(crate) use problem::{Format, Problem};
pub(crate) use review::Review;
pub(crate) use selection::Selection;
#[cfg(feature = "cli")]
pub(crate) use utf16::as_ascii;
