//! What the fuzz targets share. Any error is fine; a panic, a hang or a wrong answer is a fault.

use std::time::Duration;

use polytile::{
    Control, Format, Puzzle, PuzzleBuilder, SolveOptions, Style, Verdict, check, solve,
};

/// A bigger board costs time and finds nothing new in a parser.
const MOST_CELLS: usize = 200;

pub fn brief() -> Control {
    Control::new().threads(1).time_limit(Duration::from_millis(5)).memory_limit(64 << 20)
}

/// Whatever is read as a small puzzle can be solved, checked and written. Gives that puzzle.
pub fn try_puzzle(builder: &PuzzleBuilder) -> Option<Puzzle> {
    let puzzle = builder.build().ok().filter(|puzzle| puzzle.cells().nth(MOST_CELLS).is_none())?;
    let answer = solve(&puzzle, &SolveOptions::new(), &brief()).ok()?;
    let verdict = check(&puzzle, &answer);
    assert!(!matches!(verdict, Verdict::Wrong(_)), "{verdict:?}");
    for format in [Format::Text, Format::Json] {
        _ = answer.write(format, &Style::new(), &mut std::io::sink());
    }
    Some(puzzle)
}
