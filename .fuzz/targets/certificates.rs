//! A certificate. The verifier must reject any "no" for a puzzle that has a tiling.
#![no_main]

use std::sync::LazyLock;

use polytile::{Answer, Puzzle, PuzzleBuilder, Status, Verdict, check};

/// The boards of the stored samples, and whether these pieces tile them.
static PUZZLES: LazyLock<[(Puzzle, bool); 5]> = LazyLock::new(|| {
    let all = [
        ("8x10", "T4", false),
        ("6x6", "T4", false),
        ("8x10", "L4", true),
        ("8x10", "T4,O4", true),
        ("6x6", "T4,O4", true),
    ];
    all.map(|(board, pieces, tiles)| {
        (PuzzleBuilder::from_name(board).pieces(pieces).build().expect("it is built in"), tiles)
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(answer) = Answer::from_json(bytes) else { return };
    for (puzzle, tiles) in PUZZLES.iter() {
        let is_accepted = matches!(check(puzzle, &answer), Verdict::Right);
        assert!(!(*tiles && is_accepted && answer.status() == Status::Impossible));
    }
});
