//! What scripts, spreadsheets and other programs give and get.

use serde_json::json;

use crate::program::{Folder, run};

const NAMED: &str = r#"{"board": "2x3", "piece": [{"name": "拐角🙂", "shape": "L3"}]}"#;

#[test]
fn a_count_is_json_only_when_that_is_asked_for() {
    let folder = Folder::new();
    let count = folder.feed("count - --format json", NAMED).exits(0);
    assert_eq!(count.json(), json!({"version": 1, "count": "2"}));
    folder.run("count 2x3 -o x.json").exits(0);
    assert_eq!(folder.read("x.json"), "2\n");
}

#[test]
fn pieces_are_listed_as_json_and_read_from_a_file() {
    let domino = json!({"name": "domino", "cells": [[0, 0], [0, 1]], "orientations": [[[0, 0], [0, 1]], [[0, 0], [1, 0]]]});
    assert_eq!(run("pieces domino --format json").json()["pieces"], json!([domino]));
    let folder = Folder::new();
    folder.write("p.txt", "a:\n##\n#.\n\nb:\n###\n#..\n");
    assert_eq!(folder.run("count 2x5 --pieces p.txt,I3:1").stdout, "4\n");
    assert_eq!(folder.run("count 2x3 --pieces p.txt:any").stdout, "2\n");
    assert_eq!(folder.run("pieces p.txt --format json").json()["pieces"][1]["name"], "b");
    folder.run("count 2x3 --pieces q.txt").is_refused("q.txt");
}

#[test]
fn json_is_ascii_and_csv_can_survive_a_spreadsheet() {
    let solved = |flags: &str| Folder::new().feed(&format!("solve - {flags}"), NAMED).exits(0);
    let answer = solved("--format json --color never");
    assert!(answer.stdout.is_ascii());
    assert_eq!(answer.json()["tiles"][0]["piece"], "拐角🙂");
    let plain = solved("--format csv").stdout;
    assert_eq!(solved("--format csv --spreadsheet").stdout, format!("\u{feff}{plain}"));
    let sweep = run("sweep 2xN --pieces domino --over N=72..73 --format csv --spreadsheet");
    assert_eq!(sweep.stdout, "\u{feff}N,count\n72,806515533049393\n73,1_304_969_544_928_657\n");
}

#[test]
fn what_another_program_would_not_take_is_warned_of() {
    let b_file = "sweep 2xN --pieces domino --format bfile -q --over";
    for (args, warning) in [
        (format!("{b_file} N=1..9 --shard 1/3"), "consecutive N"),
        (format!("{b_file} N=4800..4800"), "1000 characters"),
        ("export 40x40 --format dlx -q".into(), "533 tiles, and DLX1 and DLX3 hold 500 levels"),
        ("export 101x100 --pieces domino:2 --optional all --format dlx -q".into(), "10,101 items"),
    ] {
        let said = run(&args).exits(0).stderr;
        assert!(said.contains(warning), "{args}: {said}");
    }
    assert_eq!(run(&format!("{b_file} N=1..9")).stderr, "");
}

#[test]
fn a_piece_keeps_its_colour() {
    let fills = |svg: &str| {
        let fills = svg.split("fill=\"").skip(1).map(|rest| rest[..7].to_owned());
        fills.collect::<std::collections::BTreeSet<String>>()
    };
    let (folder, pieces) = (Folder::new(), "--pieces F5:0,L3:1,P5:1,T4:0");
    folder.run(&format!("solve 2x4 {pieces} -o saved.json")).exits(0);
    let solved = folder.run(&format!("solve 2x4 {pieces} --format svg")).stdout;
    assert_eq!(fills(&folder.run("draw saved.json --format svg").stdout), fills(&solved));
}
