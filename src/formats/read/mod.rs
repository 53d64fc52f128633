//! Reads puzzles as people type and save them. Every source becomes a [`draft::Draft`], to which
//! the [`PuzzleBuilder`] applies its changes before the rules are checked.

mod answer;
mod builder;
mod burr;
#[cfg(feature = "page")]
pub(crate) mod described;
mod draft;
mod drawing;
mod drawn_pieces;
mod file;
mod magnified;
mod matrix;
mod numbers;
mod pieces;
mod room;
mod rules;
mod selection;
mod shapes;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod words;

pub(crate) use answer::{is_answer, read_answers};
pub use builder::PuzzleBuilder;
pub use rules::Wrap;
pub(crate) use selection::cell_block;
pub(crate) use source::read_all;
pub(super) use text::{decode, titled_json};
pub(crate) use text::{guess_text, plain};

use crate::geometry::Grid;
use crate::runtime::{Control, Result};
use numbers::Variable;

/// The choices that change how a source is read.
#[derive(Clone, Debug, Default)]
struct Options {
    grid: Option<Grid>,
    /// The characters that mark a cell, in place of the usual ones.
    marks: Option<String>,
    invert: bool,
    /// The name of the files' encoding, in place of a guess.
    encoding: Option<String>,
    /// Which of a BurrTools file's, from 1.
    problem: Option<usize>,
}

/// All that a reader needs beside its input.
#[derive(Clone, Copy)]
struct Context<'a> {
    options: &'a Options,
    n: &'a Variable,
    control: &'a Control,
}

/// What reading may take beside the memory limit, as the program itself does.
const UNCOUNTED_BYTES: u64 = 8 << 20;

/// Whether the limits leave time, and this much memory, to go on reading.
fn afford(control: &Control, bytes: u64) -> Result<()> {
    control.check()?;
    Ok(control.reserve(bytes.saturating_sub(UNCOUNTED_BYTES)).map(drop)?)
}
