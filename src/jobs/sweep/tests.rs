use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::*;
use crate::answer::{Status, SweepRow};
use crate::formats::PuzzleBuilder;
use crate::jobs::Shard;
use crate::model::UpTo;
use crate::testing::{any_puzzle, naive, seeds};

fn swept(cases: &Cases, options: &SweepOptions) -> Vec<SweepRow> {
    sweep(cases, options, &Control::new().threads(2)).unwrap().rows
}

fn range(board: &str, pieces: &str, last: u64) -> Cases {
    Cases::range(1..=last, |n| PuzzleBuilder::from_name(board).pieces(pieces).n(n).build()).unwrap()
}

/// Checks each row against a count of that case alone, and returns what the sweep said it did.
fn compare_with_counts(cases: &Cases, options: &SweepOptions) -> String {
    let notes = Arc::new(Mutex::new(String::new()));
    let heard = Arc::clone(&notes);
    let control = Control::new().on_note(move |note| heard.lock().unwrap().push_str(note));
    let rows = sweep(cases, options, &control).unwrap().rows;
    assert_eq!(rows.len(), cases.list.len());
    for (case, row) in rows.iter().enumerate() {
        let alone = answer_one(&cases.puzzle(case).unwrap(), options, &Control::new()).unwrap();
        assert_eq!(row.count(), Some(&alone), "{:?}", row.case());
    }
    notes.lock().unwrap().clone()
}

fn assert_naive(cases: &Cases, seed: u64) {
    let counts = swept(cases, &SweepOptions::new());
    let answers = swept(cases, &SweepOptions::new().exists(true));
    for case in 0..cases.list.len() {
        let expected = naive::tilings(&cases.puzzle(case).unwrap()).len();
        assert_eq!(counts[case].count(), Some(&expected.into()), "{seed}");
        assert_eq!(answers[case].status() == Status::Tiled, expected > 0, "{seed}");
    }
}

#[test]
fn every_hole_agrees_with_the_naive_twin() {
    seeds(120).for_each(|seed| assert_naive(&Cases::holes(&any_puzzle(seed)).unwrap(), seed));
}

#[test]
fn groups_that_share_a_label_or_spread_one_agree_with_the_naive_twin() {
    for seed in seeds(80) {
        let mut puzzle = any_puzzle(seed);
        let cells = puzzle.board().cells().zip("abcdefa".chars());
        puzzle.labels.cells = cells.map(|(cell, label)| (label.to_string(), cell)).collect();
        let group = |name: &str| {
            let present =
                name.chars().map(String::from).filter(|l| !puzzle.labels.find(l).is_empty());
            (name.to_owned(), present.collect())
        };
        puzzle.labels.groups = vec![group("abc"), group("cdef")];
        if let Ok(cases) = Cases::groups(&puzzle, &[]) {
            assert!(!cases.list.contains(&Case::Labels(vec!["c".into(), "c".into()])));
            assert_naive(&cases, seed);
        }
    }
}

#[test]
fn a_loose_board_shares_one_pass_forward_and_back() {
    let puzzle = PuzzleBuilder::from_name("8x10").hole("2,3").optional("1,1").build().unwrap();
    let notes = compare_with_counts(&Cases::holes(&puzzle).unwrap(), &SweepOptions::new());
    assert!(notes.contains("by Summation") && notes.contains("0 cases are left"), "{notes}");
}

#[test]
fn the_calendar_has_its_published_total() {
    let calendar = PuzzleBuilder::from_name("calendar");
    let rows =
        swept(&Cases::groups(&calendar.build().unwrap(), &[]).unwrap(), &SweepOptions::new());
    let total: BigUint = rows.iter().flat_map(SweepRow::count).sum();
    assert_eq!((rows.len(), total), (366, 24_405u32.into()));
    let february = calendar.hole("Feb").build().unwrap();
    assert_eq!(Cases::groups(&february, &["Day"]).unwrap().list.len(), 29);
}

#[test]
fn nested_boards_share_one_pass_and_others_do_not() {
    for (board, pieces, last, is_shared) in [
        ("4xN", "L3", 16, true),
        ("Nx5", "L3,monomino:1", 10, true),
        ("6xN", "L4,T4:0..2,S4,domino:1..", 8, true),
        ("2x2x2N", "domino", 5, true),
        ("4x4", "domino:N,monomino", 9, false),
    ] {
        let notes = compare_with_counts(&range(board, pieces, last), &SweepOptions::new());
        assert_eq!(notes.contains("one pass"), is_shared, "{board}: {notes}");
    }
    compare_with_counts(&range("aztec:N", "domino", 6), &SweepOptions::new());
    compare_with_counts(&range("2xN", "domino", 8), &SweepOptions::new().up_to(UpTo::Symmetry));
}

#[test]
fn a_moving_hole_or_rim_is_not_taken_for_nesting() {
    let strip = || PuzzleBuilder::from_name("4xN").pieces("L3,monomino:0..2");
    for builder in [strip().hole("1,N"), strip().optional("rim")] {
        let cases = Cases::range(2..=6, |n| builder.clone().n(n).build()).unwrap();
        compare_with_counts(&cases, &SweepOptions::new());
    }
}

#[test]
fn shards_hold_each_case_once() {
    let holes = Cases::holes(&PuzzleBuilder::from_name("7x7").build().unwrap()).unwrap();
    for cases in [holes, range("3xN", "domino", 12)] {
        let whole = swept(&cases, &SweepOptions::new());
        for of in [2, 5, 40] {
            let shard =
                |one| swept(&cases, &SweepOptions::new().shard(Shard::new(one, of).unwrap()));
            let parts: Vec<SweepRow> = (1..=of).flat_map(shard).collect();
            assert!(parts.len() == whole.len() && whole.iter().all(|row| parts.contains(row)));
        }
    }
}

#[test]
fn a_checkpoint_answers_when_there_is_no_time_to_work() {
    let folder = tempfile::tempdir().unwrap();
    let saving = SweepOptions::new().checkpoint(folder.path().join("saved"));
    let first = swept(&range("NxN", "domino", 4), &saving);
    let no_time = Control::new().time_limit(Duration::ZERO);
    let resumed = sweep(&range("NxN", "domino", 6), &saving, &no_time).unwrap();
    assert_eq!(resumed.rows[..4], first);
    assert_eq!((resumed.rows[5].status(), resumed.rows[5].count()), (Status::Undecided, None));
    assert!(resumed.reason().unwrap().contains("time limit"));
    let other = sweep(&range("NxN", "L3", 4), &saving, &Control::new()).unwrap_err();
    assert!(other.to_string().contains("another puzzle"));
}

#[test]
fn a_table_has_the_count_of_each_of_its_cases() {
    let named = |pieces| PuzzleBuilder::from_name("MxN").pieces(pieces);
    let (control, fixed) = (Control::new(), crate::Moves::Fixed);
    for (builder, distinct) in [
        (named("L3,domino"), 20),
        (named("domino,I3").moves(fixed), 30),
        (named("domino:M,monomino"), 30),
        (named("domino").hole("1,N"), 30),
    ] {
        let cases = Cases::table(1..=5, 1..=6, |m, n| builder.clone().m(m).n(n).build()).unwrap();
        let counts = sweep(&cases, &SweepOptions::new(), &control).unwrap();
        let exists = sweep(&cases, &SweepOptions::new().exists(true), &control).unwrap();
        for ((row, yes), puzzle) in counts.rows().iter().zip(exists.rows()).zip(&cases.puzzles) {
            assert_eq!(row.count(), count(puzzle, &CountOptions::new(), &control).ok().as_ref());
            assert_eq!(row.status(), yes.status());
        }
        let own = cases.transposes().into_iter().enumerate().filter(|(case, twin)| case == twin);
        assert_eq!(own.count(), distinct);
    }
}
