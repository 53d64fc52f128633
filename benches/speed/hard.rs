//! Big sets, rectangles of many sizes, and counts that strain the memory. No peer that installs by
//! name finishes these, so race them with `--against`.

use crate::race::{Job, race, report};

const TILINGS: [(&str, &str); 5] = [
    ("108 heptominoes on 11×69", "11x69 --hole 6,12;6,35;6,58 --pieces heptominoes"),
    ("108 heptominoes on 23×33", "23x33 --hole 12,9;12,17;12,25 --pieces heptominoes"),
    (
        "369 octominoes on 29×102",
        "29x102 --hole 15,10;15,26;15,42;15,59;15,75;15,91 --pieces octominoes",
    ),
    ("the partridge puzzle", "36x36 --pieces 1x1:1,2x2:2,3x3:3,4x4:4,5x5:5,6x6:6,7x7:7,8x8:8"),
    (
        "the same, of order 9",
        "45x45 --pieces 1x1:1,2x2:2,3x3:3,4x4:4,5x5:5,6x6:6,7x7:7,8x8:8,9x9:9",
    ),
];

const COUNTS: [&str; 7] = [
    "4x20 --pieces pentominoes,tetrominoes --up-to symmetry",
    "5x16 --pieces pentominoes,tetrominoes --up-to symmetry",
    "6x15 --pieces one-sided-pentominoes --up-to symmetry",
    "9x10 --pieces one-sided-pentominoes --up-to symmetry",
    "12x12 --pieces tetrominoes:any",
    "10x10 --pieces pentominoes:any",
    "24x24",
];

pub fn run() {
    for (label, puzzle) in TILINGS {
        report(label, Job::polytile(&format!("solve {puzzle} --format json")).seconds(), "");
    }
    for puzzle in COUNTS {
        report(&format!("count {puzzle}"), Job::polytile(&format!("count {puzzle}")).seconds(), "");
    }
    let spilled = Job::polytile("count 24x24 --memory-limit 150M --spill .");
    race("count 24x24 in 150 MB", 1, spilled, "all in memory", Job::polytile("count 24x24"));
}
