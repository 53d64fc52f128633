//! The frontier count beside the plain one, and sweeps and samples beside single counts.

use crate::race::{Job, plain_program, race, report, split};

const RUNS: usize = 5;

/// Each sweep, with a count of one of its cases and the number of cases.
const SWEEPS: [(&str, &str, u32); 3] = [
    ("calendar", "calendar --hole Jun --hole 15", 366),
    ("16x16", "16x16 --hole 5,7", 256),
    ("12xN --over N=1..200", "12x100", 200),
];

pub fn run() {
    let plain = plain_program("frontier");
    for (side, runs) in [(15, RUNS), (18, 1)] {
        let (board, theirs) = (format!("{side}x{side}"), Job::new(&plain, [side.to_string()]));
        race(&format!("count {board}"), runs, alone("count", &board), "plain hash map", theirs);
    }
    for puzzle in ["24x24", "12x12 --pieces tetrominoes:any", "9x10 --pieces pentominoes:any"] {
        split(&format!("count {puzzle}"), 3);
    }
    for (sweep, case, cases) in SWEEPS {
        let seconds = alone("sweep", sweep).median_seconds(RUNS);
        let ratio = seconds / alone("count", case).median_seconds(RUNS);
        report(
            &format!("sweep {sweep}"),
            seconds,
            &format!("{cases} cases in the time of {ratio:.1}"),
        );
    }
    for (puzzle, draws) in [("18x18", 1), ("18x18", 1000), ("6x10 --pieces pentominoes", 1000)] {
        let ours = alone("sample", &format!("{puzzle} -n {draws} --seed 1 --format json"));
        race(&format!("sample {puzzle} -n {draws}"), 3, ours, "its count", alone("count", puzzle));
    }
}

/// A command on one thread.
fn alone(command: &str, puzzle: &str) -> Job {
    Job::polytile(&format!("{command} {puzzle} --threads 1"))
}
