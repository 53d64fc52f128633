//! Challenges and balls, on one thread. With `BURRTOOLS_EXAMPLES` set to the `examples` folder of
//! BurrTools' source, which belongs to its designers, those are counted too.

use std::path::Path;
use std::process::Command;

use crate::race::{Job, report};

/// Each file and problem, with the number of assemblies that it stores, and up to what.
const EXAMPLES: [(&str, u32, u32, &str); 8] = [
    ("AlPackino", 1, 1, "rotation"),
    ("BallRoom", 1, 2, "symmetry"),
    ("BallRoom", 2, 1, "symmetry"),
    ("BallRoom", 3, 3, "symmetry"),
    ("CubeInCage", 1, 96, "rotation"),
    ("DraculasDentalDesaster", 1, 84, "rotation"),
    ("PelikanBurr", 1, 12, "rotation"),
    ("SolidSixPieceBurrs", 1, 1063, "rotation"),
];

pub fn run() {
    for args in [
        "challenges 6x10 --pieces pentominoes -n 100 --seed 1 --format json",
        "challenges 6x10 --pieces pentominoes -n 100 --seed 1 --format pdf",
        "challenges pyramid:5 --pieces kanoodle -n 100 --seed 1 --format json",
        "count pyramid:5 --pieces kanoodle",
        "count 5x11 --pieces kanoodle",
    ] {
        report(args, Job::polytile(&format!("{args} --threads 1")).median_seconds(3), "");
    }
    match std::env::var_os("BURRTOOLS_EXAMPLES") {
        Some(folder) => EXAMPLES.into_iter().for_each(|one| example(Path::new(&folder), one)),
        None => println!("BurrTools' examples are left out, as BURRTOOLS_EXAMPLES is not set"),
    }
}

fn example(folder: &Path, (name, problem, stored, up_to): (&str, u32, u32, &str)) {
    let file = std::path::absolute(folder.join(format!("{name}.xmpuzzle"))).unwrap();
    let flags = format!("--problem {problem} --up-to {up_to} --threads 1");
    let args = ["count", file.to_str().unwrap()].into_iter().chain(flags.split(' '));
    let (args, program) = (Vec::from_iter(args), env!("CARGO_BIN_EXE_polytile"));
    let counted = Command::new(program).args(&args).output().unwrap().stdout;
    assert_eq!(String::from_utf8_lossy(&counted).trim(), stored.to_string(), "{name}");
    let seconds = Job::new(program, args).median_seconds(3);
    report(&format!("count {name}, problem {problem}"), seconds, &format!("{stored}, as stored"));
}
