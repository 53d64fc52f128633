use super::*;
use crate::geometry::{Cell, Grid, Region};
use crate::puzzle::Count;
use crate::testing::{self, any_puzzle, naive};

fn model(puzzle: &Puzzle) -> Model {
    Model::new(puzzle, &Control::new()).unwrap()
}

#[test]
fn counts_and_lists_match_the_naive_twin() {
    let control = Control::new();
    for seed in testing::seeds(400) {
        let puzzle = any_puzzle(seed);
        let (model, expected) = (model(&puzzle), naive::tilings(&puzzle));
        assert_eq!(count(&model, &control), Ok(expected.len().into()), "{seed}");
        let favourites = (0..model.option_count() as u32).filter(|&n| u64::from(n) % 3 < seed % 3);
        let mut covers = Covers::new(&model, &control).unwrap().favouring(favourites);
        let mut listed = Vec::new();
        while let Some(chosen) = covers.next(&control).unwrap() {
            let mut tiles: Vec<_> = model.tiling(&puzzle, &chosen).placements().collect();
            tiles.sort();
            listed.push(tiles);
        }
        listed.sort();
        assert_eq!(listed, expected, "{seed}");
    }
}

#[test]
fn the_memo_makes_long_counts_short_even_when_it_overflows() {
    // OEIS A084478: 5 × 6 in L-trominoes. A046984: 4 × 15. A351322: 11 × 9.
    for (rows, columns, ways) in [(5, 6, 72u64), (4, 15, 2672), (11, 9, 63_112_256)] {
        let puzzle = testing::puzzle(testing::rectangle(rows, columns, &[]), &["##/#"], Count::ANY);
        let bytes = if rows == 4 { 60_000 } else { 1 << 30 };
        assert_eq!(count(&model(&puzzle), &Control::new().memory_limit(bytes)), Ok(ways.into()));
    }
}

#[test]
fn a_board_wider_than_the_window_is_counted() {
    // A 2 × n strip has a Fibonacci number of domino tilings.
    let puzzle = testing::puzzle(testing::rectangle(2, 400, &[]), &["##"], Count::ANY);
    let start = (BigUint::from(1u8), BigUint::from(1u8));
    let (ways, _) = (0..400).fold(start, |(a, b), _| (b.clone(), a + b));
    assert_eq!(count(&model(&puzzle), &Control::new()), Ok(ways));
}

#[test]
fn failed_positions_are_not_searched_again() {
    // Conway and Lagarias: the triangle of side 27 has no tiling in stones.
    let cells: Vec<Cell> =
        (0..27).flat_map(|x| (0..27 - x).map(move |y| Cell::flat(x, y))).collect();
    let puzzle =
        testing::puzzle(Region::from_cells(Grid::Hex, &cells).unwrap(), &["##/#"], Count::ANY);
    let (model, control) = (model(&puzzle), Control::new());
    let mut finder = Finder::new(&puzzle, &model, None, &control).unwrap();
    assert!(matches!(finder.advance(5_000_000, &control), Ok(Some(Attempt::Impossible(_)))));
}
