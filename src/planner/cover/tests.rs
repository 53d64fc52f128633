use super::*;
use crate::answer::{Answer, Verdict};
use crate::geometry::{Grid, Region};
use crate::methods::refute::Refute;
use crate::methods::repair::Repair;
use crate::methods::{CoverStage, Strategy};
use crate::puzzle::Count;
use crate::runtime::Random;
use crate::testing::{self, puzzle, random_puzzle, rectangle};

const L3: &str = "##/#.";

/// The fewest of `counted` that any choice of tiles leaves bare.
fn naive_fewest(puzzle: &Puzzle, counted: &[Cell], free: &[Cell], stock: &mut [Count]) -> usize {
    let Some((&first, rest)) = counted.split_first() else { return 0 };
    if !free.contains(&first) {
        return naive_fewest(puzzle, rest, free, stock);
    }
    let without = |cells: &[Cell]| -> Vec<Cell> {
        free.iter().copied().filter(|cell| !cells.contains(cell)).collect()
    };
    let mut fewest = 1 + naive_fewest(puzzle, rest, &without(&[first]), stock);
    for tile in puzzle.tileset().placements_over(first) {
        let cells: Vec<Cell> = puzzle.tileset().cells(tile).collect();
        let piece = puzzle.tileset().orientation(tile).piece;
        let count = stock[piece];
        if let Some(left) = count.less(1).filter(|_| cells.iter().all(|cell| free.contains(cell))) {
            stock[piece] = left;
            fewest = fewest.min(naive_fewest(puzzle, rest, &without(&cells), stock));
            stock[piece] = count;
        }
        if fewest == 0 {
            break;
        }
    }
    fewest
}

fn fewest(puzzle: &Puzzle) -> u64 {
    let free: Vec<Cell> = puzzle.open_cells().cells().collect();
    let mut counted = free.clone();
    counted.retain(|&cell| puzzle.required_area() == 0 || !puzzle.optional().contains(cell));
    naive_fewest(puzzle, &counted, &free, &mut puzzle.stock().to_vec()) as u64
}

/// The bare cells and the lower bound of a cover that the checker accepts.
#[track_caller]
fn covered(puzzle: &Puzzle, seed: Option<u64>, control: &Control) -> (Vec<Cell>, u64) {
    let outcome = best_cover(puzzle, &Look { seed, ..Look::default() }, false, control).unwrap();
    assert_eq!(crate::check(puzzle, &Answer::new(puzzle, outcome.clone())), Verdict::Right);
    let Outcome::Partial(cover) = outcome else { return (Vec::new(), 0) };
    assert_eq!(cover.proved_best, cover.lower_bound == cover.bare.len() as u64);
    (cover.bare, cover.lower_bound)
}

#[track_caller]
fn assert_proved(puzzle: &Puzzle, seed: Option<u64>, gaps: u64) {
    let (bare, bound) = covered(puzzle, seed, &Control::new().threads(1));
    assert_eq!((bare.len() as u64, bound), (gaps, gaps), "{puzzle:?}");
}

#[test]
fn small_puzzles_agree_with_the_naive_twin() {
    for seed in testing::seeds(400) {
        let puzzle = random_puzzle(seed);
        assert_proved(&puzzle, (seed % 2 == 0).then_some(seed), fewest(&puzzle));
    }
}

#[test]
fn the_bound_by_parts_is_never_too_high() {
    let (control, mut raised) = (Control::new(), 0);
    for seed in testing::seeds(400) {
        let loose = random_puzzle(seed).without_minima();
        let task = Task { puzzle: &loose, look: Look::ANY, is_forced: false };
        let [mut best, mut coloured] =
            [(); 2].map(|()| Incumbent::new(&loose, &control).unwrap().unwrap());
        let stage = CoverStage::Improve { round: 0, steps: 10_000, bounds: true };
        Repair.cover(task, &mut best, stage, &control).unwrap();
        Refute.cover(task, &mut coloured, CoverStage::Open, &control).unwrap();
        assert!(best.bound <= fewest(&loose), "{seed}");
        raised += u32::from(best.bound > coloured.bound);
    }
    assert!(raised > 0);
}

#[test]
fn classic_boards_are_proved() {
    assert_proved(&puzzle(rectangle(100, 100, &[]), &[L3], Count::ANY), None, 1);
    assert_proved(&puzzle(rectangle(3, 101, &[]), &[L3], Count::ANY), None, 3);
    assert_proved(&puzzle(rectangle(102, 102, &[]), &["####"], Count::ANY), None, 4);
    assert_proved(&puzzle(rectangle(60, 60, &[[1, 1], [60, 60]]), &["##"], Count::ANY), Some(1), 2);
    assert_proved(&puzzle(rectangle(60, 60, &[]), &[L3], Count::exactly(1000)), None, 600);
}

#[test]
fn the_gaps_of_a_ragged_board_are_explained_one_by_one() {
    let mut random = Random::new(2);
    let inside = |cell: Cell| cell[0] > 2 || random.below(2) == 0;
    let board = Region::from_fn(Grid::Square, rectangle(30, 150, &[]).frame(), inside).unwrap();
    let (bare, bound) = covered(&puzzle(board, &[L3], Count::ANY), None, &Control::new());
    assert!(bound > 10 && bare.len() as u64 == bound, "{} {bound}", bare.len());
}

#[test]
fn the_seed_moves_the_gaps() {
    let puzzle = puzzle(rectangle(40, 40, &[]), &[L3], Count::ANY);
    let mut gaps: Vec<_> =
        (0..6).map(|seed| covered(&puzzle, Some(seed), &Control::new()).0).collect();
    assert!(gaps.iter().all(|gaps| gaps.len() == 1));
    gaps.sort();
    gaps.dedup();
    assert!(gaps.len() > 4, "{gaps:?}");
}

#[test]
fn optional_cells_are_covered_where_there_is_room() {
    let mut puzzle = puzzle(rectangle(8, 8, &[]), &[L3], Count::ANY);
    let frame = puzzle.board().frame();
    puzzle.set_optional(Region::from_fn(Grid::Square, frame, |cell| cell[0] < 4).unwrap());
    let outcome = best_cover(&puzzle, Look::ANY, false, &Control::new()).unwrap();
    assert!(matches!(outcome, Outcome::Tiled(tiling) if tiling.len() == 21));
}

#[test]
fn with_no_time_there_is_still_a_cover() {
    let puzzle = puzzle(rectangle(200, 200, &[]), &["###/.#"], Count::ANY);
    let (bare, bound) = covered(&puzzle, None, &Control::new().time_limit(Default::default()));
    assert!(bound == 0 && (1..40_000).contains(&bare.len()));
}
