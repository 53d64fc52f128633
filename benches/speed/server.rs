//! The web page: the server's answer to a click, its memory over many requests, and the browser,
//! on the server and on the static site.

#[path = "../../tests/suite/served.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod served;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use self::served::Served;
use crate::race::{Job, builds, median, report, scratch};

const REQUESTS: usize = 10_000;

pub fn run() {
    for (program, build) in builds() {
        println!("  the server{build}");
        serve(program);
    }
    in_browser();
}

fn serve(program: &Path) {
    let server = Served::of(program, "");
    let clicks = |turns: std::ops::Range<usize>| median(turns.map(|t| click(&server, t)).collect());
    clicks(0..500);
    let before = resident_memory(&server);
    let seconds = clicks(0..REQUESTS);
    let command =
        Job::new(program, "solve 64x64 --hole 5,7 --format svg".split(' ')).median_seconds(21);
    let ratio = format!("{:>8.2}× the command, to SVG ({command:.4} s)", command / seconds);
    report("the answer to a click, 64 × 64", seconds, &ratio);
    let after = resident_memory(&server);
    println!("  memory before and after {REQUESTS} of them: {before} KiB, {after} KiB");
}

fn click(server: &Served, turn: usize) -> f64 {
    let (row, column) = (1 + turn % 64, 1 + turn / 64 % 64);
    let design = format!(r#"{{"source":"64x64","holes":[[{row},{column},0]]}}"#);
    let body = format!(r#"{{"design":{design},"task":{{"kind":"solve"}}}}"#);
    let start = Instant::now();
    let response = server.ask("POST /api/v1/run", &body);
    let seconds = start.elapsed().as_secs_f64();
    assert!(response.contains("1,365 tiles"), "{response}");
    seconds
}

fn resident_memory(server: &Served) -> String {
    let id = server.process.id().to_string();
    let listing = Command::new("ps").args(["-o", "rss=", "-p", &id]).output();
    listing.map_or("?".into(), |listing| String::from_utf8_lossy(&listing.stdout).trim().into())
}

fn in_browser() {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
    if !web.join("node_modules").exists() {
        return println!("  run scripts/test web once, to time the page in a browser too");
    }
    for (program, build) in builds() {
        println!("  the page{build}");
        browse(&web, program, Path::new(""));
    }
    let site = scratch("site");
    let built = Command::new("bash").arg(web.join("../scripts/site")).arg(&site).status();
    assert!(built.expect("bash is installed").success());
    browse(&web, Path::new(env!("CARGO_BIN_EXE_polytile")), &site);
}

fn browse(web: &Path, program: &Path, site: &Path) {
    let mut node = Command::new("node");
    node.arg(web.join("bench.js")).env("POLYTILE", program).env("SITE", site);
    assert!(node.status().expect("node is installed").success());
}
