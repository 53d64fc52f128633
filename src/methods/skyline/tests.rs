use super::*;
use crate::geometry::{Cell, Grid, Moves, Region};
use crate::puzzle::{Count, Piece};
use crate::testing::{assert_tiles, naive, seeds};

/// Boxes of up to 2×3×2 cells, in a box with a few holes.
fn boxes(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed);
    let (grid, far) = [(Grid::Square, [3, 3, 0]), (Grid::Cube, [1, 2, 1])][random.below(2)];
    let frame = Bounds::between(Cell([-1, 2, 0]), Cell([-1, 2, 0]) + Cell(far));
    let board = Region::from_fn(grid, frame, |_| random.below(12) > 0).unwrap();
    let piece = |name: &&str| {
        let far = [2, 3, 1 + far[2] as usize].map(|most| random.below(most) as i64);
        let cells: Vec<Cell> = Bounds::between(Cell::ORIGIN, Cell(far)).cells().collect();
        let max = (cells.len() == 1 || random.below(2) == 0).then_some(2);
        let count = Count { min: random.below(2) as u64, max };
        Piece::new(grid, *name, &cells, Moves::Free, count).unwrap()
    };
    Puzzle::new(board, ["a", "b", "c"].iter().map(piece).collect()).unwrap()
}

#[test]
fn it_lists_what_the_naive_twin_does() {
    let (control, mut tilings) = (Control::new(), 0);
    for seed in seeds(200) {
        let puzzle = boxes(seed);
        let mut scan = Scan::new(&puzzle, &control).unwrap().unwrap();
        let mut listed = Vec::from_iter(std::iter::from_fn(|| scan.next(&control).unwrap()));
        listed.sort();
        assert_eq!(listed, naive::tilings(&puzzle), "{seed}");
        tilings += listed.len();
    }
    assert!(tilings > 1000, "{tilings}");
}

#[test]
fn a_packing_is_right_and_is_never_called_impossible() {
    let (control, mut packed) = (Control::new(), 0);
    for seed in seeds(200) {
        let (mut puzzle, random) = (boxes(seed), Random::new(seed));
        let is_optional = |cell| puzzle.is_open(cell) && (seed % 2 == 0 || cell[1] > 2);
        let optional = Region::from_fn(puzzle.grid(), puzzle.board().frame(), is_optional);
        puzzle.set_optional(optional.unwrap());
        let scan = Scan::new(&puzzle, &control).unwrap().unwrap();
        let mut finder = Finder { puzzle: &puzzle, scan, random, restarts: 0, next_restart: 20 };
        match finder.advance(100_000, &control).unwrap() {
            Some(Attempt::Tiled(tiling)) => {
                assert_tiles(&puzzle, &tiling);
                packed += 1;
            }
            ending => assert!(!matches!(ending, Some(Attempt::Impossible(_))), "{seed}"),
        }
    }
    assert!(packed > 120, "{packed}");
}
