use super::*;
use crate::answer::{Answer, Outcome, Tiling, Verdict};
use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::puzzle::{Count, Piece};
use crate::runtime::Random;
use crate::testing::{assert_tiles, drawn, puzzle, rectangle};

const L3: &str = "##/#.";
/// On the hex grid, these cells bend by 120°.
const V3: &str = "#./##";

fn square(level: u32, hole: [i64; 2]) -> Puzzle {
    puzzle(rectangle(1 << level, 1 << level, &[hole]), &[L3], Count::ANY)
}

fn hexagon(side: u64) -> Puzzle {
    let mut board = Region::hexagon(side).unwrap();
    board.remove(Cell::ORIGIN);
    puzzle(board, &[V3], Count::ANY)
}

fn tiling(puzzle: &Puzzle) -> Option<Tiling> {
    Square::tiling(puzzle).or_else(|| Hexagon::tiling(puzzle))
}

#[test]
fn every_hole_of_small_squares_is_tiled_and_ranked() {
    for level in 1..=4 {
        for hole in rectangle(1 << level, 1 << level, &[]).cells() {
            let puzzle = square(level, [hole[0], hole[1]]);
            let tiling = tiling(&puzzle).unwrap();
            assert_tiles(&puzzle, &tiling);
            assert_eq!(tiling.len(), tiling.placements().count() as u128);
            assert!(tiling.placements().zip(0..).all(|(tile, n)| tiling.rank(tile) == Some(n)));
        }
    }
}

#[test]
fn hexagons_are_tiled_wherever_they_lie() {
    for side in 2..=20 {
        let named = hexagon(side);
        let moved: Vec<Cell> = named.board().cells().map(|c| c + Cell::flat(7, -40)).collect();
        let listed = puzzle(Region::from_cells(Grid::Hex, &moved).unwrap(), &[V3], Count::ANY);
        for puzzle in [named, listed] {
            let tiling = tiling(&puzzle).unwrap();
            assert_tiles(&puzzle, &tiling);
            assert_eq!(tiling.len(), tiling.placements().count() as u128);
        }
    }
}

#[test]
fn windows_hold_just_the_tiles_that_touch_them() {
    let mut random = Random::new(1);
    for puzzle in [square(4, [5, 7]), hexagon(12), hexagon(13)] {
        let tiling = tiling(&puzzle).unwrap();
        for _ in 0..500 {
            let mut cell = || Cell::from([(); 2].map(|()| random.below(34) as i64 - 15));
            let window = Bounds::between(cell(), cell());
            let touches =
                |&tile: &_| tiling.tileset().cells(tile).any(|cell| window.contains(cell));
            let expected: Vec<_> = tiling.placements().filter(touches).collect();
            assert_eq!(tiling.touching(window).collect::<Vec<_>>(), expected, "{window:?}");
        }
    }
}

#[test]
fn windows_on_the_largest_boards_are_right() {
    let (far, half) = (1 << 60, 1 << 59);
    let squares = [[1, 1], [half - 4, half - 4], [far - 9, far - 9], [half - 4, 12_345]];
    let hexagons = [[-4, -4], [far - 9, -5], [-far, far - 9], [half - 4, half - 4], [-half, 77]];
    for (puzzle, corners) in [(square(60, [5, 7]), &squares[..]), (hexagon(1 << 60), &hexagons)] {
        for &corner in corners {
            let mut answer = Answer::new(&puzzle, Outcome::Tiled(tiling(&puzzle).unwrap()));
            let corner = Cell::from(corner);
            answer.window = Some(Bounds::between(corner, corner + Cell::flat(9, 9)));
            assert_eq!(crate::check(&puzzle, &answer), Verdict::Right);
        }
    }
}

#[test]
fn the_rules_of_the_puzzle_are_kept() {
    let board = || rectangle(4, 4, &[[1, 2]]);
    let with_domino = puzzle(board(), &["##", L3], Count::ANY);
    assert_tiles(&with_domino, &tiling(&with_domino).unwrap());
    assert!(tiling(&puzzle(board(), &[L3], Count::exactly(5))).is_some());

    let mut optional = puzzle(rectangle(4, 4, &[]), &[L3], Count::ANY);
    optional.set_optional(Region::from_cells(Grid::Square, &[Cell::flat(2, 3)]).unwrap());
    assert_tiles(&optional, &tiling(&optional).unwrap());

    let mut placed = puzzle(board(), &[L3], Count::ANY);
    placed.place(0, &drawn("/##/#")).unwrap();
    let fixed = Piece::new(Grid::Square, "L", &drawn(L3), Moves::Fixed, Count::ANY).unwrap();
    let mut off_centre = Region::hexagon(3).unwrap();
    off_centre.remove(Cell::flat(1, 0));
    for other in [
        placed,
        Puzzle::new(board(), vec![fixed]).unwrap(),
        puzzle(board(), &[L3], Count::exactly(4)),
        puzzle(board(), &["###", L3], Count { min: 1, max: None }),
        puzzle(rectangle(4, 4, &[]), &[L3], Count::ANY),
        puzzle(off_centre, &[V3], Count::ANY),
        puzzle(Region::clone(hexagon(3).board()), &[L3], Count::ANY),
    ] {
        assert!(tiling(&other).is_none(), "{other:?}");
    }
}
