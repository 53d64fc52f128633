//! What a certificate costs beside the plain "no", and beside CaDiCaL writing an LRAT proof.
//!
//! CaDiCaL's proof is not checked, since no LRAT checker is packaged. That favours CaDiCaL.

use crate::race::{Job, report};

const SMALL: [&str; 5] = [
    "5x7 --pieces L5",
    "8x10 --pieces T4",
    "triangle:15 --pieces stone",
    "15x15 --pieces 1x1:1,2x2:2,3x3:3,4x4:4,5x5:5",
    "6x6 --pieces domino --fault-free",
];
const LARGE: [&str; 3] = [
    "11x15 --pieces Y5",
    "triangle:27 --pieces stone",
    "21x21 --pieces 1x1:1,2x2:2,3x3:3,4x4:4,5x5:5,6x6:6",
];
const PEER_SECONDS: &str = "60";

pub fn run() {
    let times = SMALL.map(|puzzle| compare(puzzle, 9));
    let (ours, theirs) = times.iter().fold((0.0, 0.0), |(a, b), (c, d)| (a + c, b + d));
    report("those five, certified and checked", ours, &beside_cadical(ours, theirs));
    for puzzle in LARGE {
        compare(puzzle, 1);
    }
}

/// The time to certify and to check, and CaDiCaL's.
fn compare(puzzle: &str, runs: usize) -> (f64, f64) {
    let solve = |flag: &str| {
        let command = format!("solve {puzzle} {flag} -q --threads 1 -o proof.json");
        Job::polytile(&command).exits(&[1]).median_seconds(runs)
    };
    let (plain, certify) = (solve(""), solve("--certify"));
    let check = Job::polytile(&format!("check {puzzle} proof.json -q")).median_seconds(runs);
    Job::polytile(&format!("export {puzzle} -o no.cnf")).alone();
    // CaDiCaL exits with 20 for a refutation, and with 0 when its time is up.
    let cadical = Job::new("cadical", ["-q", "-t", PEER_SECONDS, "--lrat", "no.cnf", "no.lrat"]);
    let theirs = cadical.exits(&[0, 20]).median_seconds(runs);
    println!("  {puzzle}");
    report("  certify", certify, &format!("{:>8.2} of the plain no's time", certify / plain));
    report("  check", check, &format!("{:>8.2} of the time to certify", check / certify));
    report("  both", certify + check, &beside_cadical(certify + check, theirs));
    (certify + check, theirs)
}

fn beside_cadical(ours: f64, theirs: f64) -> String {
    format!("{:>8.2}× CaDiCaL ({theirs:.4} s, of at most {PEER_SECONDS})", theirs / ours)
}
