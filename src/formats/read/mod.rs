//! Reads puzzles as people type and save them. Every source becomes a [`draft::Draft`], to which
//! the [`PuzzleBuilder`] applies its changes before the rules are checked.

mod answer;
mod builder;
#[cfg(feature = "cli")]
pub(crate) mod described;
mod draft;
mod drawing;
mod file;
mod numbers;
mod pieces;
mod selection;
mod shapes;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub(crate) use answer::read_answers;
pub use builder::PuzzleBuilder;
pub(crate) use selection::cell_block;
pub(crate) use source::read_all;
pub(crate) use text::{guess_text, plain};

use crate::geometry::Grid;
use numbers::Variable;

/// The choices that change how a source is read.
#[derive(Clone, Debug, Default)]
struct Options {
    grid: Option<Grid>,
    /// The characters that mark a cell, in place of the usual ones.
    marks: Option<String>,
    invert: bool,
}

/// All that a reader needs beside its input.
#[derive(Clone, Copy)]
struct Context<'a> {
    options: &'a Options,
    n: &'a Variable,
}
