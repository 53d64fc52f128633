//! Seeded small puzzles with rules and scores.

use std::sync::Arc;

use super::random::pick;
use super::random_puzzle;
use crate::geometry::{Cell, Grid, Region};
use crate::puzzle::{BoardColours, CHECKER, Colour, Colours, GivenScores, Puzzle, Rules, Score};
use crate::runtime::Random;

/// A [`random_puzzle`] under up to three rules, which two times in three has scores too.
pub(crate) fn random_ruled_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::stream(seed, 1);
    // Every rule has a meaning on squares, so they get a larger share.
    let mut bases = (0..).map(|nth| random_puzzle(Random::stream(seed, 2 + nth).bits()));
    let base = bases.find(|base| base.grid() == Grid::Square || random.below(2) == 0).unwrap();
    let (mut rules, mut pieces) = (Rules::default(), base.pieces().to_vec());
    for _ in 0..pick(random, &[0, 1, 1, 1, 1, 2, 2, 3]) {
        let mut offers = std::iter::repeat_with(|| with_a_rule(rules.clone(), &base, random));
        rules = offers.find(|offer| offer.check_on(base.grid()).is_ok()).unwrap();
    }
    for piece in pieces.iter_mut().filter(|_| !rules.colours.names.is_empty()) {
        piece.colours = (0..piece.size()).map(|_| colour(random)).collect();
        if piece.colours.iter().all(Option::is_none) {
            piece.colours.clear();
        }
    }
    let mut puzzle = Puzzle::new(Region::clone(base.board()), pieces).unwrap();
    puzzle.set_optional(Region::clone(base.optional()));
    puzzle.set_rules(rules).unwrap();
    let (tileset, cells) = (puzzle.tileset().clone(), puzzle.cells().collect::<Vec<Cell>>());
    for _ in base.placed() {
        let over: Vec<_> = tileset.placements_over(pick(random, &cells)).collect();
        let fits = |&tile: &_| tileset.cells(tile).all(|cell| puzzle.is_open(cell));
        if let Some(tile) = over.iter().copied().skip(random.below(over.len() + 1)).find(fits) {
            // One that its count or its colours forbid is simply not placed.
            let _ = puzzle
                .place(tileset.orientation(tile).piece, &tileset.cells(tile).collect::<Vec<_>>());
        }
    }
    if random.below(3) > 0 {
        puzzle.set_scores(&scores(&puzzle, random)).unwrap();
    }
    puzzle
}

pub(super) fn colour(random: &mut Random) -> Option<Colour> {
    pick(random, &[None, None, Some(0), Some(1)])
}

pub(super) fn with_a_rule(mut rules: Rules, base: &Puzzle, random: &mut Random) -> Rules {
    let pieces = base.pieces().len();
    match random.below(8) {
        0 => {
            let is_crowded = base.grid().axes() == 3;
            rules.max_meet = Some(pick(random, if is_crowded { &[2, 3, 4] } else { &[2, 3, 3] }));
        }
        1 => rules.max_joint = Some(pick(random, &[0, 1, 2, 2, 2, 3, 3])),
        2 => rules.fault_free = true,
        3 if random.below(3) == 0 => rules.apart.extend((0..pieces).map(|piece| [piece; 2])),
        3 | 4 => rules.apart.push([random.below(pieces), random.below(pieces)]),
        5 | 6 => rules.wrap = pick(random, &[[true, false], [false, true], [true, true]]),
        _ => {
            let cells = base.cells().filter_map(|cell| Some((cell, colour(random)?))).collect();
            let listed = BoardColours::Cells(Arc::new(cells));
            let board = if random.below(3) == 0 { BoardColours::Checker } else { listed };
            let pairs = if base.open_area().is_multiple_of(5) { vec![[0, 1]] } else { Vec::new() };
            rules.colours = Colours { names: CHECKER.map(String::from).to_vec(), board, pairs };
        }
    }
    rules
}

fn scores(puzzle: &Puzzle, random: &mut Random) -> Vec<GivenScores> {
    let places = pick(random, &[0, 0, 1]);
    let score = |random: &mut Random| Score::new(random.below(15) as i64 - 5, places);
    let table = |random: &mut Random| {
        let cells = puzzle.board().frame().cells();
        (random.below(3) == 0).then(|| Arc::new(cells.map(|_| score(random)).collect()))
    };
    let shared = table(random);
    let given = |_| GivenScores { each: score(random), cells: table(random).or(shared.clone()) };
    puzzle.pieces().iter().map(given).collect()
}
