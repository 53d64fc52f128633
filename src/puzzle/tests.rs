use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::answer::{Answer, Outcome, Scored};
use crate::geometry::{Cell, Region};
use crate::testing::{self, answers, naive, random_ruled_puzzle, rectangle, seeds};
use crate::{Format, Style};

fn dominoes(rows: i64, columns: i64, rules: Rules) -> Puzzle {
    let mut puzzle = testing::puzzle(rectangle(rows, columns, &[]), &["##"], Count::ANY);
    puzzle.set_rules(rules).unwrap();
    puzzle
}

#[test]
fn the_tileset_has_each_tile_once_across_seams_and_on_colours() {
    for seed in seeds(600) {
        let puzzle = random_ruled_puzzle(seed);
        let tileset = puzzle.tileset();
        let tiles: BTreeSet<_> =
            puzzle.cells().flat_map(|cell| tileset.placements_over(cell)).collect();
        let fits = |&tile: &Placement| {
            tileset.cells(tile).all(|cell| puzzle.board().contains(cell))
                && puzzle.suits_colours(tile)
        };
        for piece in 0..puzzle.pieces().len() {
            let own = tiles
                .iter()
                .copied()
                .filter(|&t| tileset.orientation(t).piece == piece)
                .filter(fits);
            let mut found: Vec<Vec<Cell>> = own.map(|tile| tileset.cells(tile).collect()).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(naive::placements(&puzzle, piece)), "{seed}");
        }
    }
}

#[test]
fn the_naive_twin_gives_published_counts() {
    let count = |rows, columns, rules| naive::tilings(&dominoes(rows, columns, rules)).len();
    assert_eq!(count(4, 4, Rules { wrap: [true; 2], ..Rules::default() }), 272);
    assert_eq!(count(6, 4, Rules { wrap: [false, true], ..Rules::default() }), 1681);
    assert_eq!(count(5, 6, Rules { fault_free: true, ..Rules::default() }), 6);
    assert_eq!(count(2, 6, Rules { max_meet: Some(3), ..Rules::default() }), 9);
    // Of the five tilings, only the one with no upright domino has a longer joint.
    assert_eq!(count(2, 4, Rules { max_joint: Some(2), ..Rules::default() }), 4);
}

#[test]
fn random_puzzles_put_each_rule_to_work() {
    let mut solvable: BTreeMap<&str, u32> = BTreeMap::new();
    for puzzle in (0..600).map(random_ruled_puzzle) {
        let Some(tiles) = naive::tilings(&puzzle).pop() else { continue };
        let total: i64 = tiles.iter().map(|&tile| puzzle.tile_score(tile)).sum();
        assert_eq!(total, naive::score(&puzzle, &tiles));
        puzzle.rules().names().into_iter().for_each(|name| *solvable.entry(name).or_default() += 1);
    }
    assert!(solvable.len() == 6 && solvable.values().all(|&puzzles| puzzles > 3), "{solvable:?}");
}

#[test]
fn a_rule_with_no_meaning_on_the_grid_is_refused_by_name() {
    let mut puzzle = testing::puzzle(Region::hexagon(2).unwrap(), &["##"], Count::ANY);
    let refusal = puzzle.set_rules(Rules { fault_free: true, ..Rules::default() }).unwrap_err();
    assert_eq!(refusal.to_string(), "fault_free: the hex grid has no straight lines");
}

#[test]
fn scores_are_exact_or_rounded_with_a_warning_or_refused() {
    let scored = |text: &str| {
        let mut puzzle = dominoes(2, 3, Rules::default());
        puzzle.set_scores(&[GivenScores { each: text.parse()?, cells: None }]).map(|()| puzzle)
    };
    let puzzle = scored("0.1").unwrap();
    let tiles = naive::tilings(&puzzle).remove(0);
    let score = Some(Scored::new(&puzzle, naive::score(&puzzle, &tiles), 4, true));
    let answer = Answer { score, ..Answer::new(&puzzle, Outcome::Tiled(puzzle.tiling(tiles))) };
    let json = answers::written(&answer, Format::Json, &Style::new());
    assert!(json.contains(r#""score":0.3,"bound":0.4,"proved_best":false"#), "{json}");
    assert_eq!(Answer::from_json(json.as_bytes()).unwrap().score, score);
    assert!(answer.summary().ends_with("not proved to be the highest: the upper bound is 0.4."));
    let warning =
        "the scores are rounded to 15 decimal places, since a total has at most 15 digits";
    assert_eq!(scored("0.30000000000000004").unwrap().warnings(), [warning]);
    assert!(scored("900000000000000").is_err());
}
