//! The rectangles and the bricks, against the checker and a complete search.

use super::*;
use crate::answer::{Answer, Outcome, Verdict};
use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::jobs::{Method, SolveOptions};
use crate::puzzle::{Count, Piece, Placement};
use crate::runtime::{Control, Random};
use crate::testing::{assert_tiles, puzzle, rectangle};

const L3: &str = "##/#.";

/// Whether the construction decided the puzzle, in which case it is right.
#[track_caller]
fn is_decided(puzzle: &Puzzle, attempt: Option<Attempt>) -> bool {
    match attempt {
        Some(Attempt::Tiled(tiling)) => {
            assert_tiles(puzzle, &tiling);
            assert!(tiling.placements().zip(0..).all(|(tile, n)| tiling.rank(tile) == Some(n)));
        }
        Some(Attempt::Impossible(refutation)) => {
            let options = SolveOptions::new().method(Method::Search);
            let searched = crate::solve(puzzle, &options, &Control::new().threads(1)).unwrap();
            assert_eq!(searched.status(), crate::Status::Impossible, "{refutation:?}");
        }
        _ => return false,
    }
    true
}

fn bricks(grid: Grid, sides: [i64; 3], brick: [i64; 3]) -> Puzzle {
    let block = |sides| Bounds::between(Cell::ORIGIN, Cell(sides) - Cell([1; 3]));
    let cells: Vec<Cell> = block(brick).cells().collect();
    let piece = Piece::new(grid, "brick", &cells, Moves::Free, Count::ANY).unwrap();
    Puzzle::new(Region::block(grid, block(sides)).unwrap(), vec![piece]).unwrap()
}

#[test]
fn every_rectangle_with_at_most_one_hole_is_decided() {
    for size in rectangle(27, 27, &[]).cells() {
        let (rows, columns) = (size[0], size[1]);
        let holes: Vec<Vec<[i64; 2]>> = match rows * columns % 3 {
            0 => vec![Vec::new()],
            1 if rows * columns > 1 && (rows.min(columns) <= 5 || rows.max(columns) <= 14) => {
                rectangle(rows, columns, &[]).cells().map(|hole| vec![[hole[0], hole[1]]]).collect()
            }
            _ => Vec::new(),
        };
        for holes in holes {
            let puzzle = puzzle(rectangle(rows, columns, &holes), &[L3], Count::ANY);
            assert!(is_decided(&puzzle, rectangle::attempt(&puzzle)), "{size:?} {holes:?}");
        }
    }
}

#[test]
fn an_exception_needs_the_theorem_s_rules() {
    let with_monomino = puzzle(rectangle(3, 5, &[]), &[L3, "#"], Count::ANY);
    assert!(rectangle::attempt(&with_monomino).is_none());
    let mut loose = puzzle(rectangle(3, 5, &[]), &[L3], Count::ANY);
    loose.set_optional(rectangle(3, 1, &[]));
    assert!(rectangle::attempt(&loose).is_none());
}

#[test]
fn every_rectangle_of_the_right_area_is_decided_for_bricks() {
    for brick in [[1, 3, 1], [1, 4, 1], [2, 2, 1], [2, 3, 1], [2, 4, 1], [3, 4, 1]] {
        for size in rectangle(12, 12, &[]).cells() {
            let puzzle = bricks(Grid::Square, [size[0], size[1], 1], brick);
            let divides = size[0] * size[1] % (brick[0] * brick[1]) == 0;
            assert_eq!(
                is_decided(&puzzle, bricks::attempt(&puzzle)),
                divides,
                "{size:?} {brick:?}"
            );
        }
    }
    for (sides, brick) in [([4, 6, 3], [1, 2, 4]), ([5, 6, 2], [2, 2, 3]), ([2, 2, 6], [1, 2, 4])] {
        let puzzle = bricks(Grid::Cube, sides, brick);
        assert!(is_decided(&puzzle, bricks::attempt(&puzzle)), "{sides:?}");
    }
}

#[test]
fn windows_are_right_at_any_size() {
    let (side, mut random) = (1_000_000_000_000_003, Random::new(1));
    let hole = [side / 3, side - 9];
    let huge = puzzle(rectangle(side, side + 3, &[hole]), &[L3], Count::ANY);
    let Attempt::Tiled(tiling) = attempt(&huge) else { panic!("there is a tiling") };
    assert_eq!(tiling.len() * 3, huge.board().area());
    for centre in [hole, [1, 1], [side, side], [hole[0], 5], [7, hole[1]]].map(Cell::from) {
        let window = Bounds::between(centre - Cell::flat(20, 20), centre + Cell::flat(20, 20));
        let whole = Answer::new(&huge, Outcome::Tiled(tiling.clone()));
        assert_eq!(crate::check(&huge, &Answer { window: Some(window), ..whole }), Verdict::Right);
    }
    let Attempt::Tiled(small) = attempt(&puzzle(rectangle(21, 25, &[]), &[L3], Count::ANY)) else {
        panic!("there is a tiling")
    };
    for _ in 0..100 {
        let mut corner = || Cell::flat(random.below(30) as i64 - 3, random.below(30) as i64 - 3);
        let window = Bounds::between(corner(), corner());
        let touches = |&tile: &Placement| small.tileset().cells(tile).any(|c| window.contains(c));
        assert!(small.touching(window).eq(small.placements().filter(touches)));
    }
}
