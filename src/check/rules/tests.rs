use std::collections::BTreeSet;

use crate::answer::{Answer, Outcome, Scored, Tiling, Verdict};
use crate::puzzle::{Colours, Count, Placement, Puzzle, Rules};
use crate::testing::{self, answers, naive, random_ruled_puzzle, rectangle, seeds};
use crate::{Format, Style, check};

/// As it would be read from a file, with a tileset of its own.
fn answer(puzzle: &Puzzle, tiles: Vec<Placement>) -> Answer {
    let answer = Answer::new(puzzle, Outcome::Tiled(Tiling::new(puzzle.tileset().clone(), tiles)));
    Answer::from_json(answers::written(&answer, Format::Json, &Style::new()).as_bytes()).unwrap()
}

fn fault(puzzle: &Puzzle, answer: &Answer) -> Option<String> {
    match check(puzzle, answer) {
        Verdict::Wrong(fault) => Some(fault.to_string()),
        verdict => {
            assert_eq!(verdict, Verdict::Right);
            None
        }
    }
}

#[test]
fn each_exact_cover_is_faulted_for_the_rule_that_the_naive_twin_names() {
    let mut seen = BTreeSet::new();
    for seed in seeds(500) {
        let puzzle = random_ruled_puzzle(seed);
        let mut free = puzzle.clone();
        let colours = Colours { board: Default::default(), ..puzzle.rules().colours.clone() };
        free.set_rules(Rules { wrap: puzzle.rules().wrap, colours, ..Rules::default() }).unwrap();
        let covers = naive::tilings(&free);
        for tiles in covers.iter().step_by(1 + covers.len() / 8) {
            let clashes = tiles.iter().any(|&tile| !puzzle.suits_colours(tile));
            let broken = if clashes { Some("colours") } else { naive::broken_rule(&puzzle, tiles) };
            let mut answer = answer(&puzzle, tiles.clone());
            let total = naive::score(&puzzle, tiles);
            answer.score = Some(Scored::new(&puzzle, total, total, true));
            let fault = fault(&puzzle, &answer);
            assert_eq!(
                fault.as_ref().and_then(|f| f.split(' ').next()),
                broken,
                "{seed} {fault:?}"
            );
            seen.insert((broken, puzzle.grid().name()));
        }
    }
    assert!(seen.len() >= 20, "{seen:?}");
}

#[test]
fn a_joint_runs_on_round_a_seam_and_a_tile_crosses_only_where_there_is_one() {
    let plain = testing::puzzle(rectangle(2, 5, &[]), &["##"], Count::ANY);
    let with = |max_joint| {
        let mut puzzle = plain.clone();
        puzzle.set_rules(Rules { max_joint, wrap: [false, true], ..Rules::default() }).unwrap();
        puzzle
    };
    let typed = |text| Answer::from_grid(&with(None), text).unwrap();
    assert_eq!(fault(&with(Some(4)), &typed("aabcc\nddbee")), None);
    assert_eq!(
        fault(&with(Some(3)), &typed("aabcc\nddbee")).unwrap(),
        "max_joint is broken: a joint runs straight for 4 cell sides, from between cells 1,4 and \
         2,4, and the most is 3"
    );
    assert_eq!(fault(&with(None), &typed("abbca\nbaacb")), None);
    assert!(fault(&plain, &typed("abbca\nbaacb")).unwrap().contains("does not have the shape"));
}

#[test]
fn a_score_and_its_bound_are_held_against_the_tiles() {
    let mut puzzle = testing::puzzle(rectangle(2, 3, &[]), &["##"], Count::ANY);
    let each = "0.1".parse().unwrap();
    puzzle.set_scores(&[crate::puzzle::GivenScores { each, cells: None }]).unwrap();
    let tiled = answer(&puzzle, naive::tilings(&puzzle).remove(0));
    let claim = |scored| fault(&puzzle, &Answer { score: Some(scored), ..tiled.clone() });
    let scored = |total, bound, is_maximum| Scored::new(&puzzle, total, bound, is_maximum);
    assert_eq!([claim(scored(3, 5, true)), claim(scored(3, 1, false))], [None, None]);
    assert!(claim(scored(4, 4, true)).unwrap().ends_with("the tiles add up to 0.3"));
    assert!(claim(scored(3, 2, true)).unwrap().starts_with("the bound is given as 0.2"));
    assert!(claim(Scored { proved_best: true, ..scored(3, 5, true) }).is_some());
}
