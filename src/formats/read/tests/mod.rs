mod answers;
mod drawings;
mod files;
mod flags;
mod headers;
mod rules;

use super::PuzzleBuilder;
use crate::geometry::{Cell, Region};
use crate::puzzle::Puzzle;

fn named(name: &str) -> PuzzleBuilder {
    PuzzleBuilder::from_name(name)
}

fn saved(bytes: impl AsRef<[u8]>) -> PuzzleBuilder {
    PuzzleBuilder::from_bytes("file", bytes.as_ref())
}

#[track_caller]
fn built(builder: PuzzleBuilder) -> Puzzle {
    builder.build().unwrap()
}

fn listed(region: &Region) -> Vec<Cell> {
    region.cells().collect()
}

#[track_caller]
fn cells(builder: PuzzleBuilder) -> Vec<Cell> {
    listed(built(builder).board())
}

#[track_caller]
fn assert_refused(builder: PuzzleBuilder, cause: &str) {
    let message = builder.build().map(|puzzle| puzzle.reading()).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[track_caller]
fn assert_warns(builder: PuzzleBuilder, warning: &str) {
    let warnings = built(builder).warnings().join("\n");
    assert!(warnings.contains(warning), "{warnings}");
}
