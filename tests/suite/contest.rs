//! `contest solve` and `contest check`.

use std::io::{Read, Write};

use crate::program::Folder;

const RIGHT: &str = "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n";

fn checked(args: &str, input: &str, output: impl AsRef<[u8]>) -> crate::program::Run {
    let folder = Folder::new();
    folder.write("in", input);
    folder.feed(&format!("contest check {args} in -"), output)
}

#[test]
fn an_answer_goes_to_standard_output_or_a_file() {
    let folder = Folder::new();
    let run = folder.feed("contest solve carpet", "\u{feff}2  \r\n1 1\r\n").exits(0);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (RIGHT, ""));
    folder.write("in", "2 1 1");
    folder.run("contest solve carpet in -o out").exits(0);
    assert_eq!(folder.read("out"), RIGHT);
}

#[test]
fn a_bad_input_is_refused_and_spares_the_old_file() {
    let folder = Folder::new();
    folder.write("out", "good");
    for (input, cause) in [("2 1", "missing"), ("2 1 5", "off the board"), ("17 1 1", "limit")] {
        folder.feed("contest solve carpet -o out", input).is_refused(cause);
        checked("carpet", input, RIGHT).is_refused(cause);
    }
    assert_eq!(folder.read("out"), "good");
    folder.feed("contest solve hexagon --from 0", "3").is_refused("does not apply");
    folder.run("contest check carpet in out ans").is_refused("--judge");
    folder.run("contest check carpet nowhere out").is_refused("nowhere");
}

#[test]
fn a_closed_pipe_ends_a_huge_answer_quietly() {
    for (problem, input) in [("carpet", "16 1 1"), ("chessboard", "16 1 1"), ("hexagon", "30000")] {
        let folder = Folder::new();
        let mut child = folder.command(&format!("contest solve {problem}")).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    Folder::new().feed("contest solve carpet -o /dev/full", "2 1 1").is_refused("No space");
}

#[test]
fn the_verdict_is_the_exit_code_and_the_first_line() {
    assert!(checked("carpet", "2 1 1", RIGHT).exits(0).stdout.starts_with("right"));
    let utf16: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    checked("carpet", "2 1 1", utf16).exits(0);
    let run = checked("carpet", "2 1 1", RIGHT.replace("4 4 1", "3 3 4")).exits(1);
    assert!(run.stdout.starts_with("wrong: fault 3: line 5: "), "{}", run.stdout);
    for strange in [vec![0; 1 << 20], vec![b'7'; 1 << 20], (0..=255).collect(), vec![0xff, 0xfe, 1]]
    {
        for (problem, input) in [("carpet", "2 1 1"), ("chessboard", "2 1 1"), ("hexagon", "3")] {
            checked(problem, input, &strange).exits(1);
        }
    }
}

#[test]
fn the_flags_that_are_offered_accept_the_output() {
    let flags = "--first row --from 1 --count-line no --hole-label -1";
    let output = Folder::new().feed(&format!("contest solve chessboard {flags}"), "3 2 7").stdout;
    let run = checked("chessboard", "3 2 7", &output).exits(1);
    assert!(run.stdout.contains(&format!("accepted with {flags}\n")), "{}", run.stdout);
    checked(&format!("chessboard {flags}"), "3 2 7", &output).exits(0);
}

#[test]
fn a_verdict_in_json_is_one_object_with_no_picture() {
    let right = checked("carpet --format json", "2 1 1", RIGHT).exits(0).json();
    assert_eq!((&right["version"], &right["verdict"]), (&1.into(), &"right".into()));
    let wrong = checked("carpet -f json", "2 1 1", RIGHT.replace("4 4 1", "3 3 4")).exits(1).json();
    let cells = [[3, 3], [4, 3], [3, 4]];
    let fault = serde_json::json!({ "number": 3, "line": 5, "cells": cells, "malformed": false });
    assert_eq!(wrong["fault"], fault);
    let other = checked("chessboard -f json", "1 0 0", "0 1\n1 1\n").exits(1).json();
    assert_eq!(other["accepted_with"], serde_json::json!(["--count-line", "no"]));

    let own = env!("CARGO_BIN_EXE_polytile");
    let test = |flags: &str| {
        let solver = format!("{own} contest solve carpet {flags}");
        Folder::new().run(&format!("contest test carpet --max-size 2 -f json -- {solver}"))
    };
    assert_eq!(test("").exits(0).json()["passed"], 20);
    let failed = test("--first column").exits(1).json();
    assert_eq!((&failed["passed"], &failed["input"]), (&1.into(), &"1\n1 2\n".into()));
}
