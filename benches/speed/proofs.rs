//! Proofs that there is no tiling, beside CP-SAT; and what looking for them costs a "yes".

use std::path::Path;
use std::process::Command;

use crate::race::{Job, python_with, race, report, scratch};

const PEER_SECONDS: &str = "20";

pub fn run() {
    let python = python_with("ortools");
    for puzzle in [
        "16x16 --hole 1,1 --hole 16,16 --pieces domino",
        "30x30 --hole 1,1 --hole 30,30 --pieces domino",
        "30x30 --pieces I4",
        "10x10 --pieces T4",
        "10x10 --pieces L4",
        "3x101",
        "6x6x6 --pieces 1x2x4",
        "triangle:27 --pieces stone",
    ] {
        // A theorem settles the triangle, and looking it up is no measure of anything.
        let method = if puzzle.contains("stone") { " --method search" } else { "" };
        let ours = refutation(&format!("{puzzle}{method}")).median_seconds(9);
        let (is_decided, theirs) = cp_sat(&python, puzzle);
        let remark = if is_decided { "" } else { ", undecided" };
        report(puzzle, ours, &format!("{:>8.2}× CP-SAT ({theirs:.4} s{remark})", theirs / ours));
    }
    for puzzle in [
        "1000x1000 --hole 1,1 --hole 1000,1000 --pieces domino",
        "102x102 --pieces I4",
        "2^60 --hole 1,1 --hole 2,2 --pieces domino",
    ] {
        report(puzzle, refutation(puzzle).median_seconds(5), "");
    }
    for (puzzle, method) in [
        ("triangle:26 --pieces stone", "search"),
        ("3x20 --pieces pentominoes", "search"),
        ("disc:500 --pieces domino,L3", "repair"),
    ] {
        let solve = format!("solve {puzzle} --threads 1 --format csv");
        let alone = Job::polytile(&format!("{solve} --method {method}"));
        race(puzzle, 15, Job::polytile(&solve), &format!("{method} with no proofs"), alone);
    }
}

/// The whole run, with the proof written out.
fn refutation(puzzle: &str) -> Job {
    Job::polytile(&format!("solve {puzzle} -q --threads 1 --format json")).exits(&[1])
}

/// Whether CP-SAT showed that there is no tiling, and its own measure of the time.
fn cp_sat(python: &Path, puzzle: &str) -> (bool, f64) {
    Job::polytile(&format!("export {puzzle} --format dlx -o puzzle.dlx")).alone();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers/cp_sat.py");
    let mut command = Command::new(python);
    let output = command.arg(script).arg(scratch("puzzle.dlx")).arg(PEER_SECONDS).output();
    let output = output.expect("Python runs");
    let said = String::from_utf8_lossy(&output.stdout);
    let (status, seconds) = said.trim().split_once(' ').unwrap_or_else(|| panic!("{output:?}"));
    assert!(["INFEASIBLE", "UNKNOWN"].contains(&status), "CP-SAT says {status} on {puzzle}");
    (status == "INFEASIBLE", seconds.parse().expect("a time"))
}
