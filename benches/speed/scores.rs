//! The best total, on one thread, beside CP-SAT on every core.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::race::{Job, file, python_with, report, scratch};

const PEER_SECONDS: f64 = 50.0;
/// CP-SAT's own choice, which is one for each core; and enough for all its kinds of search.
const PEER_WORKERS: [&str; 2] = ["0", "8"];

/// How a run ended.
struct Total {
    score: f64,
    is_proved: bool,
    seconds: f64,
}

pub fn run() {
    let python = python_with("ortools");
    for (label, aim, puzzle) in [
        ("the most value in a bag of 6x8", "maximise", bag()),
        ("the fewest squares that make 11x13", "minimise", squares()),
        ("trominoes on scored cells, 9x40", "maximise", scored_cells(9, 40)),
        ("trominoes on scored cells, 48x48", "maximise", scored_cells(48, 48)),
    ] {
        file("scored.json", puzzle.to_string());
        Job::polytile("export scored.json -o scored.dlx").alone();
        let sign = if aim == "maximise" { 1.0 } else { -1.0 };
        let rank = |total: &Total| (total.is_proved, sign * total.score, -total.seconds);
        let [one, other] = PEER_WORKERS.map(|workers| cp_sat(&python, aim, workers));
        let theirs = if rank(&one) >= rank(&other) { one } else { other };
        let ours = polytile(aim, if theirs.is_proved { PEER_SECONDS } else { PEER_SECONDS / 10.0 });
        assert!(!ours.is_proved || sign * ours.score >= sign * theirs.score, "{label}");
        assert!(!theirs.is_proved || sign * theirs.score >= sign * ours.score, "{label}");
        let [we, they] = [&ours, &theirs].map(|total| {
            format!("{}, {}", total.score, if total.is_proved { "proved" } else { "not proved" })
        });
        let ratio = theirs.seconds / ours.seconds;
        let remark = format!("{ratio:>8.2}× CP-SAT ({:.4} s): {we}, beside {they}", theirs.seconds);
        report(label, ours.seconds, &remark);
    }
}

fn polytile(aim: &str, limit: f64) -> Total {
    let args = format!("solve scored.json --{aim} --threads 1 --time-limit {limit} -o best.json");
    let mut job = Job::polytile(&args);
    let first = job.seconds();
    let seconds = if first < 1.0 { job.median_seconds(5) } else { first };
    let saved = fs::read(scratch("best.json")).expect("the answer was written");
    let answer: Value = serde_json::from_slice(&saved).expect("it is JSON");
    let score = answer["score"].as_f64().expect("it has a score");
    Total { score, is_proved: answer["proved_best"] == true, seconds }
}

/// By its own timer, which leaves out starting Python and building the model.
fn cp_sat(python: &Path, aim: &str, workers: &str) -> Total {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/cp_sat_best.py");
    let mut command = Command::new(python);
    command.arg(script).arg(scratch("scored.dlx")).args([aim, workers, &PEER_SECONDS.to_string()]);
    let output = command.output().expect("Python runs");
    let said = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let (score, is_proved, seconds): (Option<f64>, bool, f64) = said;
    let worst = if aim == "maximise" { f64::NEG_INFINITY } else { f64::INFINITY };
    Total { score: score.unwrap_or(worst), is_proved, seconds }
}

/// The same numbers below any bound on every run.
fn dice() -> impl FnMut(u64) -> u64 {
    let mut state = 1u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    }
}

/// Twelve kinds of item, up to three of each, which together take far more room than there is.
fn bag() -> Value {
    let mut roll = dice();
    let shapes = ["1x1", "1x2", "1x3", "1x4", "2x2", "2x3", "2x4", "3x3", "L3", "L4", "T4", "S4"];
    let item = |name| json!({"name": name, "count": format!("0..{}", 1 + roll(3)), "score": 10 + roll(60)});
    json!({"board": "6x8", "optional": "all", "moves": "one-sided", "piece": shapes.map(item)})
}

fn squares() -> Value {
    let square = |side| json!({"name": format!("{side}x{side}"), "count": "any", "score": 1});
    json!({"board": "11x13", "piece": (1..=11).map(square).collect::<Vec<_>>()})
}

/// Each of the two trominoes has its own digit for each cell.
fn scored_cells(rows: usize, columns: usize) -> Value {
    let mut roll = dice();
    let piece = |name| {
        let row = |_| (0..columns).map(|_| roll(10)).collect();
        let table: Vec<Vec<u64>> = (0..rows).map(row).collect();
        json!({"name": name, "count": "any", "cell_scores": table})
    };
    json!({"board": format!("{rows}x{columns}"), "piece": (["L3", "I3"].map(piece))})
}
