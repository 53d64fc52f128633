use std::collections::BTreeMap;

use super::*;
use crate::PuzzleBuilder;
use crate::puzzle::Placement;
use crate::testing::{self, naive, random_puzzle, random_ruled_puzzle};

fn made(puzzle: &Puzzle, number: usize, threads: usize) -> Booklet {
    let options = ChallengeOptions::new().number(number).seed(5);
    let made = challenges(puzzle, &options, &Control::new().threads(threads));
    made.unwrap_or_else(|error| panic!("{error}\n{}", puzzle.to_toml().unwrap()))
}

/// Each set of tiles that lies in exactly one tiling, and is not all of it.
fn all_starts(puzzle: &Puzzle, tilings: &[Vec<Placement>]) -> Vec<Vec<Placement>> {
    let mut tally: BTreeMap<Vec<Placement>, u32> = BTreeMap::new();
    for tiling in tilings {
        let own: Vec<_> = tiling.iter().filter(|tile| !puzzle.placed().contains(tile)).collect();
        for bits in 0..1u32 << own.len() {
            let part = own.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
            let is_whole = bits.count_ones() as usize == own.len();
            *tally.entry(part.map(|(tile, _)| **tile).collect()).or_default() +=
                1 + u32::from(is_whole);
        }
    }
    tally.into_iter().filter_map(|(start, times)| (times == 1).then_some(start)).collect()
}

fn compare_with_the_naive_twin(puzzles: impl Iterator<Item = Puzzle>) -> usize {
    let mut compared = 0;
    for puzzle in puzzles {
        let tilings = naive::tilings(&puzzle);
        if tilings.len() > 40 || tilings.iter().any(|tiles| !(1..8).contains(&tiles.len())) {
            continue;
        }
        let control = Control::new();
        let model = Model::new(&puzzle, &control).unwrap();
        let group = Group::of(&puzzle, &model, &control).unwrap();
        let classes = |starts: Vec<Vec<Placement>>| {
            let mut classes = Classes::new(&group);
            starts.into_iter().for_each(|s| _ = classes.insert(&model.options_of(s.into_iter())));
            classes.least
        };
        let expected = classes(all_starts(&puzzle, &tilings));
        let booklet = made(&puzzle, expected.len() + 1, 1);
        let starts = booklet.challenges.iter().map(|c| c.puzzle.placed().to_vec()).collect();
        assert_eq!(
            (booklet.challenges.len(), &classes(starts)),
            (expected.len(), &expected),
            "{puzzle:?}"
        );
        assert!(booklet.shortfall.is_some_and(|why| why.starts_with("the puzzle has")));
        compared += usize::from(!expected.is_empty());
    }
    compared
}

#[test]
fn asking_for_too_many_gives_every_challenge_once() {
    assert!(compare_with_the_naive_twin(testing::seeds(250).map(random_puzzle)) > 20);
}

#[test]
fn challenges_keep_every_rule() {
    assert!(compare_with_the_naive_twin(testing::seeds(400).map(random_ruled_puzzle)) > 20);
}

#[test]
fn a_booklet_runs_from_forced_moves_to_deep_guesses_on_any_number_of_threads() {
    let puzzle = PuzzleBuilder::from_name("5x12").pieces("pentominoes").build().unwrap();
    let grades =
        |threads| Vec::from_iter(made(&puzzle, 10, threads).challenges.iter().map(|c| c.grade));
    let alone = grades(1);
    assert!(alone.is_sorted() && alone[0].depth == 0 && alone[9].depth > 2, "{alone:?}");
    assert_eq!(alone, grades(2));
}

#[test]
fn a_grade_counts_forced_moves_and_the_tiles_of_wrong_guesses() {
    let grade = |builder: PuzzleBuilder| {
        let (puzzle, control) = (builder.build().unwrap(), Control::new());
        let model = Model::new(&puzzle, &control).unwrap();
        let solution = model.options_of(naive::tilings(&puzzle).remove(0).into_iter());
        let graded = Grader::new(&model).grade(&solution, &[]);
        graded.map(|graded| (graded.grade.forced, graded.grade.depth, graded.grade.half_effort))
    };
    assert_eq!(grade(PuzzleBuilder::from_name("1x6").pieces("domino")), Ok((3, 0, 6)));
    assert_eq!(
        grade(PuzzleBuilder::from_name("2x2").pieces("domino")),
        Err(grader::Flaw::SecondSolution)
    );
    let (forced, depth, effort) = grade(PuzzleBuilder::from_name("4x4").hole("1,1")).unwrap();
    assert!(forced < 5 && depth > 0 && effort > 10, "{forced} {depth} {effort}");
}

#[test]
fn the_starting_pieces_of_a_pile_do_not_float() {
    let puzzle = PuzzleBuilder::from_name("soma").build().unwrap();
    for Challenge { puzzle, .. } in made(&puzzle, 20, 1).challenges {
        for &tile in puzzle.placed() {
            let cells = Vec::from_iter(puzzle.tileset().cells(tile));
            let mut under = cells.iter().map(|&cell| cell - crate::Cell([0, 0, 1]));
            assert!(under.any(|cell| !puzzle.is_open(cell) && !cells.contains(&cell)));
        }
    }
}
