use std::collections::BTreeMap;

use super::*;
use crate::formats::PuzzleBuilder;
use crate::puzzle::Placement;
use crate::runtime::ErrorKind;
use crate::testing::{any_puzzle, assert_tiles, naive, seeds};

fn built(board: &str, pieces: &str) -> Puzzle {
    PuzzleBuilder::from_name(board).pieces(pieces).build().unwrap()
}

fn drawn(puzzle: &Puzzle, seed: u64, many: usize, threads: usize) -> Vec<Vec<Placement>> {
    let samples =
        sample(puzzle, &SampleOptions::new().seed(seed), &Control::new().threads(threads));
    let sorted = |answer: Result<Answer>| {
        let mut tiles: Vec<_> = answer.unwrap().tiling().unwrap().placements().collect();
        tiles.sort();
        tiles
    };
    samples.unwrap().take(many).map(sorted).collect()
}

#[test]
fn samples_are_the_tilings_of_the_naive_twin() {
    for seed in seeds(150) {
        let puzzle = any_puzzle(seed);
        let every = naive::tilings(&puzzle);
        let mut seen = drawn(&puzzle, seed, 200, 1);
        seen.sort();
        seen.dedup();
        assert!(seen.iter().all(|tiles| every.binary_search(tiles).is_ok()), "{seed}");
        // 200 draws miss one of 8 tilings less than once in 10^10 times.
        assert!(every.len() > 8 || seen == every, "{seed}");
    }
}

#[test]
fn loose_and_tight_puzzles_pass_a_chi_square_test() {
    // The bounds leave out one case in a million at each end.
    for (board, pieces, tilings, bounds) in
        [("6x6", "L3", 162, 89.0..262.0), ("3x20", "pentominoes", 8, 0.07..41.0)]
    {
        let mut times: BTreeMap<_, f64> = BTreeMap::new();
        for tiles in drawn(&built(board, pieces), 1, 50 * tilings, 2) {
            *times.entry(tiles).or_default() += 1.0;
        }
        let chi_square: f64 = times.values().map(|times| (times - 50.0).powi(2) / 50.0).sum();
        assert!(times.len() == tilings && bounds.contains(&chi_square), "{board}: {chi_square}");
    }
}

#[test]
fn a_seed_gives_one_sequence_for_any_threads() {
    let puzzle = built("12x15", "L3");
    assert_eq!(drawn(&puzzle, 5, 3, 1), drawn(&puzzle, 5, 20, 3)[..3]);
    assert_ne!(drawn(&puzzle, 5, 1, 1), drawn(&puzzle, 6, 1, 1));
}

#[test]
fn numbers_of_several_words_are_drawn_from_their_whole_range() {
    let (bound, mut random) = (BigUint::from(3u32) << 100u32, Random::new(1));
    let mut thirds = [0; 3];
    (0..900)
        .for_each(|_| thirds[usize::try_from(random.below_big(&bound) >> 100u32).unwrap()] += 1);
    assert!(thirds.iter().all(|times| (230..370).contains(times)), "{thirds:?}");
}

#[test]
fn a_wide_board_with_few_tilings_is_sampled() {
    let puzzle = built("40x40", "20x20,20x40");
    let mut samples = sample(&puzzle, &SampleOptions::new(), &Control::new()).unwrap();
    assert_eq!(samples.total(), 7u32.into());
    assert_tiles(&puzzle, samples.next().unwrap().unwrap().tiling().unwrap());
}

#[test]
fn a_board_that_is_too_big_points_to_seeded_solving() {
    let refusal = |board, control| sample(&built(board, "L3"), &SampleOptions::new(), &control);
    let too_big = refusal("3000x3000", Control::new()).unwrap_err();
    let starved = refusal("18x18", Control::new().memory_limit(1 << 20)).unwrap_err();
    assert_eq!([too_big.kind(), starved.kind()], [ErrorKind::Limit, ErrorKind::Undecided]);
    assert!([too_big, starved].iter().all(|error| error.to_string().contains("solve --seed")));
}
