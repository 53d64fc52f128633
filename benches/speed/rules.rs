//! Tilings that keep rules: a floor beside CaDiCaL and as it grows, and published counts.

use crate::race::{Job, race, report};

/// Four sizes round a pillar: no four corners meet, joints are short, and the smallest keep apart.
const FLOOR: &str =
    "--hole 7,9:8,10 --pieces 1x1,1x2,2x2,2x3 --max-meet 3 --max-joint 6 --apart 1x1,1x1";

pub fn run() {
    let floor = |size: &str, look: &str| {
        Job::polytile(&format!("solve {size} {FLOOR} {look} --threads 1 --format grid"))
    };
    for size in ["18x21", "100x100"] {
        Job::polytile(&format!("export {size} {FLOOR} -o floor.cnf")).alone();
        // CaDiCaL exits with 10 for a solution, and with 0 when its time is up.
        let theirs = Job::new("cadical", ["-q", "-n", "-t", "120", "floor.cnf"]).exits(&[0, 10]);
        race(&format!("a floor of {size}"), 3, floor(size, ""), "CaDiCaL", theirs);
    }
    for look in ["", "--seed 1 --mix 1x1=1,1x2=1,2x2=1,2x3=1"] {
        let small = floor("100x100", look).median_seconds(5);
        let large = floor("1000x1000", look).seconds();
        let label = if look.is_empty() { "" } else { ", in an even mix" };
        let remark =
            format!("{:>8.2}× the time a cell at 100x100 ({small:.4} s)", large / small / 100.0);
        report(&format!("a floor of 1000x1000{label}"), large, &remark);
    }
    for puzzle in [
        "8x8 --pieces domino --wrap both",
        "6x4 --pieces domino --wrap columns",
        "12x12 --pieces domino --fault-free",
        "7x9 --fault-free",
        "4x8 --pieces domino:any,monomino:4 --max-meet 3",
    ] {
        let mut count = Job::polytile(&format!("count {puzzle} --threads 1"));
        report(&format!("count {puzzle}"), count.median_seconds(5), "");
    }
}
