//! Seeded puzzles that are too big for the naive twin, and the way to shrink one that fails.

use super::random::{pick, piece_cells};
use super::random_rules::{colour, with_a_rule};
use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::puzzle::{Count, Piece, Puzzle, Rules};
use crate::runtime::Random;

/// From 30 to 150 cells on any grid, and narrow enough to count. Half have rules.
pub(crate) fn random_large_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::stream(seed, 1);
    // A quarter are the plain puzzles that the constructions and the matching are for.
    let is_classic = random.below(4) == 0;
    let grid = if random.below(3) == 0 { Grid::Square } else { pick(random, &Grid::ALL) };
    let [columns, depth] = match grid.axes() {
        2 => [3 + random.below(4), 1],
        _ => [2 + random.below(2), 2],
    };
    let area = pick(random, &[33, 33, 40, 48, 60, 90, 138]) + random.below(2);
    let far = Cell([area.div_ceil(columns * depth), columns, depth].map(|side| side as i64 - 1));
    let mut cells: Vec<Cell> = Bounds::between(Cell::ORIGIN, far).cells().collect();
    random.shuffle(&mut cells);
    cells.drain(..pick(random, &[0, 0, 0, 1, 2, 3]));
    let board = Region::from_cells(grid, &cells).unwrap();
    if is_classic {
        let shape = match (grid, random.below(3)) {
            (Grid::Square, 0) => super::drawn("##/#."),
            (Grid::Square | Grid::Cube, 1) => super::drawn("###"),
            _ => vec![Cell::ORIGIN, grid.neighbours(Cell::ORIGIN).next().unwrap()],
        };
        let piece = Piece::new(grid, "a", &shape, Moves::Free, Count::ANY).unwrap();
        return Puzzle::new(board, vec![piece]).unwrap();
    }
    let piece = |name| {
        let shape = piece_cells(grid, random);
        let (min, max) =
            pick(random, &[(0, None), (0, None), (0, None), (2, None), (1, Some(4)), (0, Some(2))]);
        let max = if shape.len() == 1 { max.or(Some(3)) } else { max };
        let moves = pick(random, &[Moves::Free, Moves::Free, Moves::OneSided]);
        Piece::new(grid, name, &shape, moves, Count { min, max }).unwrap()
    };
    let mut pieces = Vec::from(["a", "b", "c"].map(piece));
    pieces.truncate(1 + random.below(3));
    let (base, mut rules) = (Puzzle::new(board.clone(), pieces.clone()).unwrap(), Rules::default());
    for _ in 0..pick(random, &[0, 1, 1, 2]) {
        let mut offers = std::iter::repeat_with(|| with_a_rule(rules.clone(), &base, random));
        rules = offers.find(|offer| offer.check_on(grid).is_ok()).unwrap();
    }
    if !rules.colours.names.is_empty() {
        pieces[0].colours = (0..pieces[0].size()).map(|_| colour(random)).collect();
        pieces[0].colours[0] = Some(0);
    }
    let mut puzzle = Puzzle::new(board, pieces).unwrap();
    puzzle.set_optional(Region::from_cells(grid, &cells[..pick(random, &[0, 0, 2, 8])]).unwrap());
    puzzle.set_rules(rules).unwrap();
    let tileset = puzzle.tileset().clone();
    for tile in tileset.placements_over(pick(random, &cells)).take(pick(random, &[0, 0, 0, 3])) {
        // One that does not fit is simply not placed.
        let _ =
            puzzle.place(tileset.orientation(tile).piece, &tileset.cells(tile).collect::<Vec<_>>());
    }
    puzzle
}

/// The puzzles that have one rule, one piece or one cell less.
pub(crate) fn simpler(puzzle: &Puzzle) -> Vec<Puzzle> {
    let changed = |change: &dyn Fn(&mut Puzzle) -> crate::runtime::Result<()>| {
        let mut copy = puzzle.clone();
        change(&mut copy).ok().map(|()| copy)
    };
    let rules =
        puzzle.rules().names().into_iter().filter_map(|name| {
            changed(&|copy| copy.set_rules(puzzle.rules().clone().without(name)))
        });
    let usable = (0..puzzle.pieces().len()).filter(|&n| puzzle.pieces()[n].count.max != Some(0));
    let pieces = usable.filter_map(|piece| {
        let mut pieces = puzzle.pieces().to_vec();
        pieces[piece].count = Count::exactly(0);
        puzzle.with_pieces(pieces).ok()
    });
    let cells = puzzle.cells().filter_map(|cell| changed(&|copy| copy.remove(cell)));
    rules.chain(pieces).chain(cells).collect()
}

/// A puzzle that `fails`, and of which no [`simpler`] one does.
pub(crate) fn shrunk(mut puzzle: Puzzle, fails: impl Fn(&Puzzle) -> bool) -> Puzzle {
    while let Some(smaller) = simpler(&puzzle).into_iter().find(&fails) {
        puzzle = smaller;
    }
    puzzle
}
