//! The ways in which a piece comes to lie as a shape, worked out without the puzzle's tileset.

use rustc_hash::FxHashMap;

use crate::geometry::{Cell, Shape};
use crate::puzzle::{Paint, Piece, Puzzle};

/// For each move and slide, across any seams, that takes the piece onto `shape`, the colours that
/// it puts on the shape's cells. A plain piece has at most one, with no colours.
pub(in crate::check) fn layings(puzzle: &Puzzle, piece: &Piece, shape: &Shape) -> Vec<Paint> {
    let grid = puzzle.grid();
    // Slides along a seam change nothing, so the shape may lie anywhere.
    let cells: Vec<Cell> = shape.cells().map(|cell| puzzle.fold(cell)).collect();
    let places: FxHashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
    let mut paints = Vec::new();
    for turn in piece.moves.symmetries(grid).iter().filter(|_| places.len() == piece.size()) {
        let turned: Vec<Cell> = piece.shape.cells().map(|cell| turn.apply(cell)).collect();
        if !piece.orientations.contains(&Shape::new(grid, turned.iter().copied())) {
            continue;
        }
        let first = turned.iter().copied().min().unwrap_or_default();
        let targets = if puzzle.rules().wraps() { &cells[..] } else { &cells[..1] };
        for &target in targets.iter().filter(|&&target| grid.kind(target) == grid.kind(first)) {
            let place = |&cell: &Cell| places.get(&puzzle.fold(cell - first + target)).copied();
            let Some(landed) = turned.iter().map(place).collect::<Option<Vec<usize>>>() else {
                continue;
            };
            let mut order: Vec<usize> = (0..landed.len()).collect();
            order.sort_unstable_by_key(|&own| landed[own]);
            if order.windows(2).all(|pair| landed[pair[0]] != landed[pair[1]]) {
                paints.push(
                    order.iter().filter_map(|&own| piece.colours.get(own).copied()).collect(),
                );
                if piece.colours.is_empty() {
                    return paints;
                }
            }
        }
    }
    paints
}
