use super::*;
use crate::formats::PuzzleBuilder;
use crate::testing::{any_puzzle, assert_tiles, naive, seeds};

fn attempt(puzzle: &Puzzle, steps: u64) -> Option<Attempt> {
    let control = &Control::new();
    Finder::new(puzzle, 0, control).unwrap()?.advance(steps, control).unwrap()
}

#[test]
fn it_tiles_what_the_naive_twin_does_and_nothing_else() {
    let (mut tiled, mut missed) = (0, 0);
    for seed in seeds(3000) {
        let puzzle = any_puzzle(seed);
        let is_connected =
            puzzle.pieces().iter().all(|piece| piece.shape.is_connected(puzzle.grid()));
        if !is_connected || !Beam.understands().contains(puzzle.features()) {
            continue;
        }
        match attempt(&puzzle, 10_000) {
            Some(Attempt::Tiled(tiling)) => {
                assert_tiles(&puzzle, &tiling);
                tiled += 1;
            }
            Some(Attempt::Impossible(_)) => panic!("{seed}"),
            _ => missed += usize::from(!naive::tilings(&puzzle).is_empty()),
        }
    }
    assert!(tiled > 50 && missed == 0, "{tiled} tiled and {missed} missed");
}

#[test]
fn it_lays_all_the_heptominoes() {
    let board = PuzzleBuilder::from_name("11x69").hole("6,12;6,35;6,58");
    let puzzle = board.pieces("heptominoes").build().unwrap();
    let Some(Attempt::Tiled(tiling)) = attempt(&puzzle, 100_000_000) else { panic!() };
    assert_tiles(&puzzle, &tiling);
}
