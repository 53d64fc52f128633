//! The three problems' writers beside printf and `cat`, and their checkers beside `wc -w`.

use std::fs;
use std::path::PathBuf;

use crate::race::{Job, file, plain_program, race, report, scratch};

const RUNS: usize = 7;

/// Each problem, with an input to write the answer to and one to check the answer to.
const PROBLEMS: [(&str, &str, &str); 3] = [
    ("carpet", "13 1234 5678", "12 1234 567"),
    ("chessboard", "13 1234 5678", "12 1234 567"),
    ("hexagon", "3000", "1500"),
];

pub fn run() {
    let printf = plain_program("carpet");
    for (k, runs) in [(10, RUNS), (13, 3)] {
        let input = file("contest.in", format!("{k} 123 567"));
        let (ours, theirs) = (solving("carpet"), Job::new(&printf, [""; 0]).input(&input));
        race(&format!("carpet, k = {k}"), runs, ours, "printf", theirs);
    }
    let mut carpet_rate = None;
    for (problem, written, checked) in PROBLEMS {
        let answer = saved_answer(problem, written);
        let label = format!("{problem} {written}");
        race(&label, RUNS, solving(problem), "cat", Job::new("cat", [&answer]));
        let seconds = solving(problem).median_seconds(RUNS);
        let rate = fs::metadata(&answer).expect("it was written").len() as f64 / seconds / 1e9;
        let share = rate / *carpet_rate.get_or_insert(rate);
        report(&label, seconds, &format!("{rate:.1} GB/s, {share:.2}× the carpet's"));

        let answer = saved_answer(problem, checked);
        let ours = Job::polytile(&format!("contest check {problem} contest.in contest.out"));
        let words = Job::new("env", ["LC_ALL=C", "wc", "-w", "contest.out"]);
        race(&format!("check {problem} {checked}"), RUNS, ours, "wc -w", words);
        fs::remove_file(answer).expect("it was written");
    }
}

fn solving(problem: &str) -> Job {
    Job::polytile(&format!("contest solve {problem} contest.in"))
}

/// Makes `input` the current one, and saves its answer.
fn saved_answer(problem: &str, input: &str) -> PathBuf {
    file("contest.in", input);
    Job::polytile(&format!("contest solve {problem} contest.in -o contest.out")).alone();
    scratch("contest.out")
}
