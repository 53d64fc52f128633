use super::local::around;
use super::*;
use crate::answer::{Answer, Outcome, Status, Verdict};
use crate::geometry::{Cell, Grid, Moves, Region};
use crate::methods::{Attempt, Effort};
use crate::model::Model;
use crate::puzzle::{Count, Piece, Placement};
use crate::runtime::Random;
use crate::testing::{drawn, naive, puzzle, random_puzzle, rectangle, seeds};
use crate::{Method, SolveOptions};

const L3: &str = "##/#.";

fn verdict(puzzle: &Puzzle, refutation: &Refutation) -> Verdict {
    crate::check(puzzle, &Answer::new(puzzle, Outcome::Impossible(refutation.clone())))
}

#[track_caller]
fn quick_reason(puzzle: &Puzzle) -> String {
    let refutation = quick(puzzle, &Control::new()).unwrap().unwrap();
    assert_eq!(verdict(puzzle, &refutation), Verdict::Right);
    refutation.reason
}

fn board(rows: &str) -> Region {
    Region::from_cells(Grid::Square, &drawn(rows)).unwrap()
}

#[test]
fn quick_proofs_are_right_and_find_every_dead_cell() {
    for seed in seeds(1500) {
        let puzzle = random_puzzle(seed);
        if let Some(refutation) = quick(&puzzle, &Control::new()).unwrap() {
            assert!(naive::tilings(&puzzle).is_empty(), "{seed}");
            assert_eq!(verdict(&puzzle, &refutation), Verdict::Right, "{seed}");
            continue;
        }
        let model = Model::new(&puzzle, &Control::new()).unwrap();
        let is_dead = |(options, &optional): (&Vec<u32>, &bool)| options.is_empty() && !optional;
        let has_monomino = puzzle.pieces().iter().any(|piece| piece.size() == 1);
        assert!(
            has_monomino || !model.covering().iter().zip(&model.optional).any(is_dead),
            "{seed}"
        );
    }
}

#[test]
fn the_area_is_given_in_numbers() {
    assert_eq!(
        quick_reason(&puzzle(rectangle(5, 8, &[]), &["####"], Count::exactly(11))),
        "The pieces have 44 cells and the board 40."
    );
    assert_eq!(
        quick_reason(&puzzle(rectangle(8, 8, &[]), &[L3], Count::ANY)),
        "Every piece covers 3 cells, and the board has 64, which is not a multiple of 3."
    );
    assert!(
        quick_reason(&puzzle(rectangle(1, 7, &[]), &["###", "#####"], Count::ANY))
            .contains("3 or 5")
    );
}

#[test]
fn a_misfit_and_pockets_are_named() {
    let bar = puzzle(rectangle(2, 2, &[]), &["####"], Count::exactly(1));
    assert_eq!(quick_reason(&bar), "#### has to be used, and it fits nowhere on the board.");
    let tail = puzzle(board("####/##.."), &[L3], Count::ANY);
    assert!(quick_reason(&tail).contains("cell 1,4"));
    let rooms = puzzle(board("#######.#########"), &["###", "#####"], Count::ANY);
    let refutation = quick(&rooms, &Control::new()).unwrap().unwrap();
    assert_eq!(refutation.proof, Proof::Pocket(drawn("#######")));
    assert_eq!(verdict(&rooms, &refutation), Verdict::Right);
}

#[test]
fn a_small_pocket_is_found_on_a_board_of_any_size() {
    let walls = [[1, 3], [2, 3], [3, 1], [3, 2], [50, 50], [60, 50]];
    for mut board in [300, 3 << 58].map(|side| rectangle(side, side, &walls)) {
        if board.area() < 1 << 20 {
            board = board.stored().unwrap();
        }
        assert!(board.contains(Cell::flat(2, 2)));
        assert!(
            quick_reason(&puzzle(board, &[L3], Count::ANY))
                .starts_with("The 4 dark cells, from 1,1,")
        );
    }
}

fn proved(puzzle: &Puzzle) -> Option<Refutation> {
    Prover::new(puzzle).run(u64::MAX, &Control::new()).unwrap()
}

#[test]
fn no_proof_is_found_where_the_naive_twin_finds_a_tiling() {
    let (control, mut impossible, mut shown) = (Control::new(), 0, 0);
    for seed in seeds(3000) {
        let puzzle = crate::testing::any_puzzle(seed);
        let has_tiling = !naive::tilings(&puzzle).is_empty();
        let centre = puzzle.board().cells().next().unwrap();
        let found = [
            bounded(&puzzle, &control).unwrap(),
            proved(&puzzle),
            around(&puzzle, centre, &control).unwrap(),
        ];
        for refutation in found.iter().flatten() {
            assert!(!has_tiling, "{seed}: {refutation:?}");
            let verdict = verdict(&puzzle, refutation);
            assert!(verdict == Verdict::Right, "{seed}: {refutation:?} {verdict:?}");
        }
        // These proofs know nothing of the rules between tiles.
        if puzzle.rules().names().is_empty() {
            impossible += usize::from(!has_tiling);
            shown += usize::from(found[0].is_some() || found[1].is_some());
        }
    }
    assert!(shown * 10 > impossible * 9, "{shown} of {impossible}");
}

/// Boards big enough for patterns to matter, with pieces of one size that divides their area.
fn patterned_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed);
    let sets: [&[&str]; 7] = [
        &["##"],
        &[L3],
        &["###"],
        &["###/#"],
        &["###/.#"],
        &["##/.##", "####"],
        &["##/##", "###/.#"],
    ];
    let pieces = sets[random.below(sets.len())];
    let (rows, columns) = (3 + random.below(3), 4 + random.below(3));
    let mut board = rectangle(rows as i64, columns as i64, &[]);
    while !board.area().is_multiple_of(drawn(pieces[0]).len() as u128)
        || random.below(3) == 0 && board.area() > 9
    {
        board.remove(Cell::flat(1 + random.below(rows) as i64, 1 + random.below(columns) as i64));
    }
    puzzle(board, pieces, Count::ANY)
}

#[test]
fn every_kind_of_weights_is_found_on_random_boards_and_passes_the_checker() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in seeds(300) {
        let puzzle = patterned_puzzle(seed);
        let Some(refutation) = proved(&puzzle) else { continue };
        assert!(naive::tilings(&puzzle).is_empty(), "{seed}");
        assert_eq!(verdict(&puzzle, &refutation), Verdict::Right, "{seed}");
        let Proof::Weights(weights) = refutation.proof else { panic!("{seed}") };
        kinds.insert((weights.period().is_some(), weights.modulus().is_some()));
    }
    assert_eq!(kinds.len(), 4, "{kinds:?}");
}

#[test]
fn the_bound_on_bare_cells_is_never_too_high() {
    for seed in seeds(150) {
        let puzzle = random_puzzle(seed);
        let pieces = puzzle.pieces().iter().zip(puzzle.stock());
        let pieces =
            pieces.map(|(piece, &left)| Piece { count: Count { min: 0, ..left }, ..piece.clone() });
        let mut relaxed = Puzzle::new(puzzle.open_cells().into_owned(), pieces.collect()).unwrap();
        relaxed.set_optional(Region::clone(relaxed.board()));
        let bare = |tiles: &Vec<Placement>| {
            let covered = tiles.iter().flat_map(|&tile| relaxed.tileset().cells(tile));
            puzzle.required_area()
                - covered.filter(|&c| !puzzle.optional().contains(c)).count() as u128
        };
        if puzzle.open_area() <= 10 {
            let fewest = naive::tilings(&relaxed).iter().map(bare).min().unwrap();
            assert!(least_bare(&puzzle, &Control::new()) <= fewest, "{seed}");
        }
    }
}

#[test]
fn colourings_bound_the_bare_cells() {
    let bound = |rows, columns, piece| {
        least_bare(&puzzle(rectangle(rows, columns, &[]), &[piece], Count::ANY), &Control::new())
    };
    assert_eq!([bound(10, 10, "####"), bound(1002, 1002, "####")], [4, 4]);
    assert_eq!([bound(3, 101, L3), bound(100, 100, L3), bound(6, 6, L3)], [3, 1, 0]);
}

#[test]
fn a_trap_is_found_where_no_weights_are() {
    for columns in [11, 5003] {
        let puzzle = puzzle(rectangle(5, columns, &[[3, 2]]), &[L3], Count::ANY);
        let refutation = local::trap_anywhere(&puzzle).unwrap();
        assert!(refutation.reason.contains("the dark cell, 3,1, in just 2 ways"), "{refutation:?}");
        assert_eq!(verdict(&puzzle, &refutation), Verdict::Right);
    }
}

#[test]
fn a_crowded_corner_of_a_huge_board_is_refuted_from_nearby() {
    let side = 1 << 40;
    let puzzle =
        puzzle(rectangle(side, side, &[[2, 1], [2, 3], [1, 4], [3, 4]]), &["##"], Count::ANY);
    let refutation = around(&puzzle, Cell::flat(1, 1), &Control::new()).unwrap().unwrap();
    assert_eq!(refutation.proof.cells(), drawn("###"));
    assert_eq!(verdict(&puzzle, &refutation), Verdict::Right);
    assert!(around(&puzzle, Cell::flat(99, 99), &Control::new()).unwrap().is_none());
}

#[test]
fn a_proof_does_not_depend_on_the_length_of_the_turns() {
    let puzzle = puzzle(rectangle(4, 6, &[]), &["###/.#"], Count::ANY);
    let mut prover = Prover::new(&puzzle);
    let mut turns = std::iter::repeat_with(|| prover.advance(3, &Control::new()).unwrap());
    let Some(Attempt::Impossible(slowly)) = turns.find_map(|ending| ending) else { panic!() };
    assert_eq!(slowly.proof, proved(&puzzle).unwrap().proof);
}

#[test]
fn the_theorems_agree_with_search() {
    let hexes = |side: i64, flip: i64, cells: [[i64; 2]; 3]| {
        let triangle =
            (0..side).flat_map(|x| (0..side - x).map(move |y| Cell::flat(flip * x, flip * y)));
        let board = Region::from_cells(Grid::Hex, &triangle.collect::<Vec<_>>()).unwrap();
        let piece = Piece::new(Grid::Hex, "three", &cells.map(Cell::from), Moves::Free, Count::ANY);
        Puzzle::new(board, vec![piece.unwrap()]).unwrap()
    };
    let triangles = (1..=12).flat_map(|side| {
        [hexes(side, 1, [[0, 0], [1, 0], [0, 1]]), hexes(side, -1, [[0, 0], [1, 0], [2, 0]])]
    });
    let sides = (2..=8).flat_map(|rows| (rows..=8).map(move |columns| (rows, columns)));
    let rectangles = sides.map(|(r, c)| puzzle(rectangle(r, c, &[]), &["###/.#"], Count::ANY));
    for puzzle in triangles.chain(rectangles) {
        let options = SolveOptions::new().method(Method::Search);
        let status = crate::solve(&puzzle, &options, &Control::new()).unwrap().status();
        assert_eq!(theorems::refute(&puzzle).is_some(), status == Status::Impossible, "{puzzle:?}");
    }
}
