//! What the tests share: a naive twin of the solvers, and puzzles to try them on.

pub(crate) mod answers;
pub(crate) mod naive;
mod naive_rules;
mod random;
mod random_large;
mod random_rules;

pub(crate) use random::random_puzzle;
pub(crate) use random_large::{random_large_puzzle, shrunk, simpler};
pub(crate) use random_rules::random_ruled_puzzle;

use crate::answer::{Answer, Outcome, Tiling, Verdict};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Count, Piece, Puzzle};

/// `rows` × `columns` squares from 1,1, less some holes.
pub(crate) fn rectangle(rows: i64, columns: i64, holes: &[[i64; 2]]) -> Region {
    let frame = Bounds::between(Cell::flat(1, 1), Cell::flat(rows, columns));
    let mut region = Region::block(Grid::Square, frame).unwrap();
    holes.iter().for_each(|&hole| assert!(region.remove(hole.into())));
    region
}

/// The squares marked `#` in rows such as `##/#.`, from 1,1.
pub(crate) fn drawn(rows: &str) -> Vec<Cell> {
    let marks = rows.split('/').zip(1..).flat_map(|(line, row)| {
        line.chars().zip(1..).map(move |(mark, column)| (mark, Cell::flat(row, column)))
    });
    marks.filter(|&(mark, _)| mark == '#').map(|(_, cell)| cell).collect()
}

/// A puzzle with free pieces, each [`drawn`] and named by its drawing, all with one count.
pub(crate) fn puzzle(board: Region, pieces: &[&str], count: Count) -> Puzzle {
    let grid = board.grid();
    let piece = |&rows: &&str| Piece::new(grid, rows, &drawn(rows), grid.default_moves(), count);
    Puzzle::new(board, pieces.iter().map(piece).collect::<Result<_, _>>().unwrap()).unwrap()
}

#[track_caller]
pub(crate) fn assert_tiles(puzzle: &Puzzle, tiling: &Tiling) {
    let answer = Answer::new(puzzle, Outcome::Tiled(tiling.clone()));
    assert_eq!(crate::check(puzzle, &answer), Verdict::Right, "{tiling:?}");
}

/// The seeds of a random test: the first `usual`, or what `POLYTILE_SEEDS` asks for: `N` or `FROM..TO`.
pub(crate) fn seeds(usual: u64) -> std::ops::Range<u64> {
    let Ok(asked) = std::env::var("POLYTILE_SEEDS") else { return 0..usual };
    let (from, to) = asked.split_once("..").unwrap_or(("0", &asked));
    from.parse().unwrap()..to.parse().unwrap()
}

/// A puzzle with no rules for an even seed, and most likely with some for an odd one.
pub(crate) fn any_puzzle(seed: u64) -> Puzzle {
    if seed.is_multiple_of(2) { random_puzzle(seed / 2) } else { random_ruled_puzzle(seed / 2) }
}
