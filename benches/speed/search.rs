//! Counting and listing tight puzzles: beside a plain bitboard search, and what threads and
//! shards gain and cost.

use crate::race::{Job, plain_program, race, report, split};

const PENTOMINOES: &str = "6x10 --pieces pentominoes";
const SHARDS: u32 = 64;

pub fn run() {
    let plain = Job::new(plain_program("pentominoes"), [""; 0]);
    race(&format!("count {PENTOMINOES}"), 7, count(PENTOMINOES), "plain bitboard", plain);
    for puzzle in [PENTOMINOES, "3x4x5 --pieces pentominoes"] {
        let list = Job::polytile(&format!("list {puzzle} --format json --threads 1"));
        race(&format!("list {puzzle}"), 5, list, "count", count(puzzle));
    }
    for puzzle in [
        "6x10 --pieces pentominoes --up-to symmetry",
        "8x8 --hole 4,4:5,5 --pieces pentominoes --up-to symmetry",
        "3x30 --pieces one-sided-pentominoes --up-to rotation",
    ] {
        report(&format!("count {puzzle}"), count(puzzle).median_seconds(7), "");
    }
    report("count bedlam --up-to rotation", count("bedlam --up-to rotation").seconds(), "");
    split("count bedlam", 1);
    let whole = count("bedlam").seconds();
    let shard = |number| count(&format!("bedlam --shard {number}/{SHARDS}")).seconds();
    let shards: Vec<f64> = (1..=SHARDS).map(shard).collect();
    let (total, longest) = (shards.iter().sum::<f64>(), shards.iter().copied().fold(0.0, f64::max));
    let remark =
        format!("{:>8.2}× the cost of the whole; the longest {longest:.4} s", total / whole);
    report(&format!("count bedlam in {SHARDS} shards"), total, &remark);
}

fn count(args: &str) -> Job {
    Job::polytile(&format!("count {args} --threads 1"))
}
