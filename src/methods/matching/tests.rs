use super::*;
use crate::answer::{Answer, Outcome, Proof, Verdict};
use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::methods::Attempt;
use crate::planner::{Method, Request, decide};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::testing::{self, assert_tiles, naive, rectangle};

fn pairs(board: Region, moves: Moves) -> Puzzle {
    let grid = board.grid();
    let cells = [Cell::ORIGIN, grid.neighbours(Cell::ORIGIN).next().unwrap()];
    Puzzle::new(board, vec![Piece::new(grid, "pair", &cells, moves, Count::ANY).unwrap()]).unwrap()
}

fn matched(puzzle: &Puzzle, seed: Option<u64>) -> Attempt {
    let look = &Look { seed, ..Look::default() };
    decide(puzzle, Request { look, method: Some(Method::Matching), steps: None }, &Control::new())
        .unwrap()
}

/// Whether there is a tiling. The answer is checked either way.
#[track_caller]
fn decided(puzzle: &Puzzle, seed: Option<u64>) -> Result<(), Proof> {
    match matched(puzzle, seed) {
        Attempt::Tiled(tiling) => {
            assert_tiles(puzzle, &tiling);
            Ok(())
        }
        Attempt::Impossible(refutation) => {
            let answer = Answer::new(puzzle, Outcome::Impossible(refutation.clone()));
            assert_eq!(crate::check(puzzle, &answer), Verdict::Right, "{refutation:?}");
            Err(refutation.proof)
        }
        Attempt::GaveUp => panic!("matching decides every such puzzle"),
    }
}

#[test]
fn small_boards_agree_with_the_naive_twin() {
    for seed in testing::seeds(600) {
        let random = &mut Random::new(seed);
        let frames =
            [(Grid::Square, [3, 4, 0]), (Grid::Triangle, [2, 2, 1]), (Grid::Cube, [1, 2, 2])];
        let (grid, far) = frames[random.below(3)];
        let frame = Bounds::between(Cell::flat(-1, -1), Cell::flat(-1, -1) + Cell(far));
        let board = Region::from_fn(grid, frame, |_| random.below(6) > 0).unwrap();
        let some = |cell| board.contains(cell) && random.below(5) < seed as usize % 3;
        let optional = Region::from_fn(grid, frame, some).unwrap();
        let mut puzzle = pairs(board, if seed % 7 == 0 { Moves::Fixed } else { Moves::Free });
        puzzle.set_optional(optional);
        let found = decided(&puzzle, (seed % 2 == 0).then_some(seed));
        assert_eq!(found.is_ok(), !naive::tilings(&puzzle).is_empty(), "{seed}");
    }
}

#[test]
fn far_apart_holes_are_joined_by_long_paths() {
    let holes: Vec<[i64; 2]> = (0..12).flat_map(|n| [[5, 5 + 6 * n], [95, 4 + 6 * n]]).collect();
    for seed in [None, Some(1)] {
        assert_eq!(decided(&pairs(rectangle(100, 100, &holes), Moves::Free), seed), Ok(()));
    }
}

#[test]
fn a_small_dead_end_on_a_big_board_gets_a_small_proof() {
    // Cells 1,1 and 1,3 have just one neighbour between them.
    let holes = [[2, 1], [2, 3], [1, 4], [50, 50], [60, 70], [80, 30]];
    let found = decided(&pairs(rectangle(100, 100, &holes), Moves::Free), None);
    let Err(Proof::Weights(weights)) = found else { panic!("{found:?}") };
    let expected = [([1, 1], -1), ([1, 2], 1), ([1, 3], -1)];
    assert_eq!(weights.cells(), expected.map(|(cell, weight)| (cell.into(), weight)));
}

#[test]
fn a_seeded_layout_has_no_grain() {
    let puzzle = pairs(rectangle(100, 100, &[]), Moves::Free);
    let attempt = matched(&puzzle, Some(1));
    let Attempt::Tiled(tiling) = attempt else { panic!("there is a tiling") };
    let upright = tiling.placements().filter(|tile| tile.orientation == 0).count();
    assert!((2_350..2_650).contains(&upright), "{upright}");
}
