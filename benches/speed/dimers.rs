//! Determinants beside FLINT, shuffling beside the plain program, and recurrences.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use polytile::{Control, PuzzleBuilder, SampleOptions, sample};

use crate::race::{Job, file, median, plain_program, python_with, report, scratch};

pub fn run() {
    let python = python_with("python-flint");
    for side in [60, 100] {
        let board = file(&format!("holed-{side}.txt"), holed_square(side));
        let command = format!("count holed-{side}.txt --pieces domino --threads 1 -o count.txt");
        let ours = Job::polytile(&command).median_seconds(5);
        let remark = if side == 60 { beside_flint(&python, &board, ours) } else { String::new() };
        report(&format!("count {side}x{side} with 1% holes"), ours, &remark);
    }
    let plain = plain_program("shuffle");
    let pair = |_| (shuffle(), Job::new(&plain, ["1000"]).seconds());
    let (ours, theirs) = (0..5).map(pair).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    let remark = format!("{:>8.2}× plain shuffle ({theirs:.4} s)", theirs / ours);
    report("sample aztec:1000, not written", ours, &remark);
    for command in [
        "sample aztec:1000 --pieces domino --seed 1 --colour-by orientation --format png",
        "sample hexagon:100 --grid triangle --seed 1 --format json",
        "sample holed-60.txt --pieces domino --seed 1 --format json",
        "sample holed-100.txt --pieces domino --seed 1 --format json",
        "count 64x64 --pieces domino --wrap both",
        "sweep 41x41 --pieces domino --format csv",
        "count 8x3N --recurrence",
        "count 9xN --recurrence",
        "count 12xN --recurrence",
    ] {
        report(command, Job::polytile(&format!("{command} --threads 1")).median_seconds(3), "");
    }
}

/// One cell in a hundred is a hole, as many on each colour.
fn holed_square(side: usize) -> String {
    let (mut rows, mut state) = (vec![vec!["#"; side]; side], 1u64);
    let mut holes = 0;
    while holes < side * side / 100 {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let (row, column) = ((state >> 48) as usize % side, (state >> 32) as u16 as usize % side);
        if (row + column) % 2 == holes % 2 && rows[row][column] == "#" {
            (rows[row][column], holes) = (".", holes + 1);
        }
    }
    rows.iter().map(|row| row.concat() + "\n").collect()
}

fn beside_flint(python: &Path, board: &Path, ours: f64) -> String {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/flint_determinant.py");
    let output = Command::new(python).arg(script).arg(board).output().expect("Python runs");
    let said = String::from_utf8_lossy(&output.stdout);
    let (count, seconds) = said.trim().split_once(' ').unwrap_or_else(|| panic!("{output:?}"));
    let written = std::fs::read_to_string(scratch("count.txt")).expect("the count was written");
    assert!(count == written.trim() && count != "0", "the counts differ, or are 0");
    let theirs: f64 = seconds.parse().expect("a time");
    format!("{:>8.2}× FLINT ({theirs:.4} s)", theirs / ours)
}

/// The seconds to make the board, draw a tiling and check it, in this process.
fn shuffle() -> f64 {
    let start = Instant::now();
    let puzzle = PuzzleBuilder::from_name("aztec:1000").pieces("domino").build().expect("a puzzle");
    let samples = sample(&puzzle, &SampleOptions::new(), &Control::new().threads(1));
    samples
        .expect("it can be sampled")
        .next()
        .expect("it has a tiling")
        .expect("there is no limit");
    start.elapsed().as_secs_f64()
}
