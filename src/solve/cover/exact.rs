//! The best cover of a small board, as a tiling with a limited number of one-cell gaps.

use super::bound::area_unit;
use crate::answer::Tiling;
use crate::geometry::{Cell, Moves, Region};
use crate::puzzle::{Count, Piece, Placement, Puzzle};
use crate::runtime::{Control, Result, Stop};
use crate::solve::Attempt;
use crate::solve::portfolio::{self, Request};

/// The puzzle with these `optional` cells, with no count that demands a piece, and perhaps with a
/// last piece that stands for at most so many `gaps`. The other forms keep their numbers.
pub(super) fn loosened(puzzle: &Puzzle, optional: Region, gaps: Option<u64>) -> Result<Puzzle> {
    let at_most = |piece: &Piece| Piece { count: Count { min: 0, ..piece.count }, ..piece.clone() };
    let mut pieces: Vec<Piece> = puzzle.pieces().iter().map(at_most).collect();
    if gaps.is_some() {
        // Longer than any other name, so that it is like none.
        let name = "_".repeat(1 + pieces.iter().map(|piece| piece.name.len()).max().unwrap_or(0));
        let count = Count { min: 0, max: gaps };
        pieces.push(Piece::new(puzzle.grid(), name, &[Cell::ORIGIN], Moves::Free, count)?);
    }
    let mut loose = Puzzle::new(Region::clone(puzzle.board()), pieces)?;
    loose.set_optional(optional);
    for &tile in puzzle.placed() {
        let cells: Vec<Cell> = puzzle.kit().cells(tile).collect();
        loose.place(puzzle.kit().form(tile).piece, &cells)?;
    }
    Ok(loose)
}

/// Decides whether some cover leaves fewer required cells bare than one that leaves `bare`.
pub(super) fn with_fewer_gaps(
    puzzle: &Puzzle,
    bare: u64,
    seed: Option<u64>,
    steps: u64,
    control: &Control,
) -> Result<Attempt, Stop> {
    let least_gain = if puzzle.optional().is_empty() { area_unit(puzzle) } else { 1 };
    let gaps = bare.saturating_sub(least_gain);
    let Ok(gappy) = loosened(puzzle, Region::clone(puzzle.optional()), Some(gaps)) else {
        return Ok(Attempt::GaveUp);
    };
    portfolio::decide(&gappy, Request { seed, method: None, steps: Some(steps) }, &control.part())
}

/// The tiles of such a tiling that are neither placed already nor gaps.
pub(super) fn tiles(puzzle: &Puzzle, tiling: &Tiling) -> impl Iterator<Item = Placement> {
    let forms = puzzle.kit().forms.len();
    tiling.placements().skip(puzzle.placed().len()).filter(move |tile| (tile.form as usize) < forms)
}
