//! Answers to write and draw.

use super::{drawn, naive, random_puzzle};
use crate::answer::{Answer, Outcome};
use crate::geometry::{Cell, Grid, Moves, Region};
use crate::methods::{Attempt, construct};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::{Format, Style};

/// The founding construction on a square of side 2^k or on a hexagon, less one cell.
pub(crate) fn constructed(mut board: Region, hole: [i64; 2]) -> Answer {
    let (name, cells) = match board.grid() {
        Grid::Hex => ("V3", [[0, 0], [1, 0], [1, 1]].map(Cell::from).to_vec()),
        _ => ("L3", drawn("##/#.")),
    };
    let piece = Piece::new(board.grid(), name, &cells, Moves::Free, Count::ANY).unwrap();
    board.remove(hole.into());
    let puzzle = Puzzle::new(board, vec![piece]).unwrap();
    let Attempt::Tiled(tiling) = construct::attempt(&puzzle) else { panic!("no construction") };
    Answer::new(&puzzle, Outcome::Tiled(tiling))
}

/// The random puzzles below this seed that have a tiling, each with one.
pub(crate) fn random(seeds: u64) -> impl Iterator<Item = (Puzzle, Answer)> {
    (0..seeds).map(random_puzzle).filter_map(|puzzle| {
        let mut tiles = naive::tilings(&puzzle).pop()?;
        tiles.retain(|tile| !puzzle.placed().contains(tile));
        let answer = Answer::new(&puzzle, Outcome::Tiled(puzzle.tiling(tiles)));
        Some((puzzle, answer))
    })
}

pub(crate) fn written(answer: &Answer, format: Format, style: &Style) -> String {
    let mut bytes = Vec::new();
    answer.write(format, style, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
