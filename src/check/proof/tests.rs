use super::*;
use crate::answer::Weights;
use crate::geometry::{Period, Region};
use crate::model::{Model, Totals};
use crate::puzzle::{Count, Features};
use crate::runtime::{Control, Random};
use crate::testing::{self, drawn, naive, puzzle, random_puzzle, rectangle};

/// Any claim at all about the puzzle's cells.
fn random_proof(puzzle: &Puzzle, random: &mut Random) -> Proof {
    let mut cells: Vec<Cell> = puzzle.board().cells().collect();
    let cell = cells[random.below(cells.len())];
    let share = 1 + random.below(5);
    cells.retain(|_| random.below(share) == 0);
    let modulus = [None, None, Some(2), Some(3), Some(4)][random.below(5)];
    let period = Period([1 + random.below(3) as i64, 1 + random.below(3) as i64, 2]);
    let kind = random.below(8);
    let mut weigh = |cell| (cell, random.below(4) as i64 - 1);
    match kind {
        0 => Proof::Area,
        1 => Proof::Pocket(cells),
        2 => Proof::Misfit(puzzle.pieces()[0].name.clone()),
        3 => Proof::Trap { cell, stranded: cells },
        4 | 5 => Proof::Weights(Weights::listed(modulus, cells.into_iter().map(weigh).collect())),
        _ => Proof::Weights(
            Weights::listed(modulus, period.block().cells().map(&mut weigh).collect())
                .repeated(period),
        ),
    }
}

#[test]
fn no_proof_is_accepted_for_a_puzzle_that_has_a_tiling() {
    let mut accepted = 0;
    for seed in testing::seeds(500) {
        let (puzzle, random) = (random_puzzle(seed), &mut Random::new(seed));
        let has_tiling = !naive::tilings(&puzzle).is_empty();
        for proof in (0..60).map(|_| random_proof(&puzzle, random)) {
            let is_right = check(&puzzle, &proof) == Verdict::Right;
            assert!(!(is_right && has_tiling), "{seed}: {proof:?}");
            accepted += usize::from(is_right);
        }
    }
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn weights_on_a_plain_puzzle_are_judged_as_their_definition_says() {
    for seed in testing::seeds(600) {
        let (puzzle, random) = (random_puzzle(seed), &mut Random::new(seed));
        let model = Model::new(&puzzle, &Control::new()).unwrap();
        for _ in 0..if Features::GRIDS.contains(puzzle.features()) { 60 } else { 0 } {
            let proof = random_proof(&puzzle, random);
            let Proof::Weights(weights) = &proof else { continue };
            let is_possible = |total: i64| weights.modulus().map_or(total >= 0, |m| total % m == 0);
            let weight = |&cell: &u32| weights.at(model.cells[cell as usize]);
            let holds =
                model.options().all(|option| is_possible(option.cells.iter().map(weight).sum()))
                    && !is_possible(model.cells.iter().map(|&cell| weights.at(cell)).sum());
            assert_eq!(check(&puzzle, &proof) == Verdict::Right, holds, "{seed}: {proof:?}");
        }
    }
}

fn chessboard(dark: i64, light: i64) -> Proof {
    let period = Period([2, 2, 1]);
    let cells = period.block().cells().zip([light, dark, dark, light]).collect();
    Proof::Weights(Weights::listed(None, cells).repeated(period))
}

#[track_caller]
fn fault(puzzle: &Puzzle, proof: &Proof) -> String {
    let Verdict::Wrong(fault) = check(puzzle, proof) else { panic!("{proof:?} was not refused") };
    fault.to_string()
}

#[test]
fn a_pattern_is_checked_on_a_board_of_any_size_and_with_any_weights() {
    let side = 1 << 60;
    let dominoes = |holes: &[[i64; 2]]| puzzle(rectangle(side, side, holes), &["##"], Count::ANY);
    let mutilated = dominoes(&[[1, 1], [side, side]]);
    assert_eq!(check(&mutilated, &chessboard(-1, 1)), Verdict::Right);
    assert_eq!(check(&mutilated, &chessboard(-i64::MAX, i64::MAX)), Verdict::Right);
    assert_eq!(
        fault(&mutilated, &chessboard(-2, 1)),
        "the ## that fits at 1,2 weighs -1, less than 0"
    );
    assert!(fault(&mutilated, &chessboard(1, -1)).contains("the board can weigh 2"));
    assert!(fault(&dominoes(&[[1, 1], [1, 2]]), &chessboard(-1, 1)).contains("prove nothing"));
}

#[test]
fn totals_agree_with_trying_every_choice() {
    let board = Region::from_cells(crate::Grid::Square, &drawn("#")).unwrap();
    let limited = puzzle(board, &["####", "#######"], Count { min: 1, max: Some(3) });
    for total in 0..40 {
        let expected = (1..=3).any(|fours| (1..=3).any(|sevens| 4 * fours + 7 * sevens == total));
        assert_eq!(Totals::of(&limited).may_reach(total..=total), expected, "{total}");
        assert_eq!(area::may_add_up(&limited, true, total, total), expected, "{total}");
    }
}
