//! Both verifiers accept what `--certify` writes, and neither accepts anything else.

use std::process::Command;

use serde_json::{Value, json};

use crate::program::{Folder, Run, run};

type Verifier = fn(&Folder) -> Run;

fn ours(folder: &Folder) -> Run {
    folder.run("check puzzle.json answer.json")
}

fn python(folder: &Folder) -> Run {
    let files = ["puzzle.json", "answer.json"].map(|name| folder.path(name));
    let output = Command::new("python3").arg("examples/verify.py").args(files).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    assert!(!stderr.contains("Traceback"), "{stderr}");
    Run { code: output.status.code().unwrap(), stdout, stderr }
}

fn verdict(verifier: Verifier, puzzle: &Value, answer: &Value) -> Run {
    let folder = Folder::new();
    folder.write("puzzle.json", puzzle.to_string());
    folder.write("answer.json", answer.to_string());
    verifier(&folder)
}

#[track_caller]
fn certified(puzzle: &Value, aim: &str) -> Value {
    let command = format!("solve - {aim} --certify --format json");
    let run = Folder::new().feed(&command, puzzle.to_string());
    let answer = run.exits(if aim.is_empty() { 1 } else { 0 }).json();
    assert_eq!(answer["proof"]["kind"], "search", "{puzzle}");
    answer
}

/// The cells of a drawing whose rows have `/` between them.
fn cells(drawing: &str) -> Value {
    let rows = drawing.split('/').enumerate();
    let marks = rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| [y + 1, x + 1]));
    json!(Vec::from_iter(marks))
}

fn rectangle(rows: usize, columns: usize, shapes: &[&str]) -> Value {
    let piece = |(shape, n): (&&str, u32)| json!({"name": format!("p{n}"), "shape": cells(shape)});
    let pieces = Vec::from_iter(shapes.iter().zip(0..).map(piece));
    json!({"board": cells(&vec!["#".repeat(columns); rows].join("/")), "piece": pieces})
}

fn with(mut value: Value, key: &str, item: Value) -> Value {
    value[key] = item;
    value
}

/// Gives each piece in turn its own value of `key`.
fn each_with(mut puzzle: Value, key: &str, items: Value) -> Value {
    for (piece, item) in items.as_array().unwrap().iter().enumerate() {
        puzzle["piece"][piece][key] = item.clone();
    }
    puzzle
}

/// Puzzles with no tiling and no short proof, each beside a near one that has a tiling.
fn impossible() -> Vec<[Value; 2]> {
    let (t, l) = ("###/.#.", "####/#...");
    let dominoes = |rows, columns| rectangle(rows, columns, &["##"]);
    let counted = |counts| each_with(rectangle(5, 7, &[l, "###/##."]), "count", counts);
    let turned = |moves| with(rectangle(5, 4, &["###/##."]), "moves", json!(moves));
    let gaps = |drawing| with(rectangle(5, 7, &[l]), "optional", cells(drawing));
    vec![
        [rectangle(8, 10, &[t]), rectangle(8, 10, &[t, "###/#.."])],
        [counted(json!(["1..", 0])), counted(json!(["1..", "..2"]))],
        [gaps("#"), gaps("#######/#######/#######")],
        [with(turned("one-sided"), "fault_free", json!(true)), turned("one-sided")],
        [with(dominoes(6, 6), "fault_free", json!(true)), dominoes(6, 6)],
        [with(dominoes(7, 10), "max_meet", json!(3)), dominoes(7, 10)],
    ]
}

fn holds_for_its_own_puzzle_alone(verifier: Verifier) {
    for [puzzle, near] in impossible() {
        let answer = certified(&puzzle, "");
        verdict(verifier, &puzzle, &answer).exits(0);
        Folder::new().feed("solve -", near.to_string()).exits(0);
        verdict(verifier, &near, &answer).exits(1);
    }
}

fn proves_its_own_bound_alone(verifier: Verifier) {
    let scored =
        each_with(rectangle(5, 6, &["##/##", "#", "###/.#."]), "score", json!([1.5, 1, 2]));
    let bag = each_with(scored.clone(), "count", json!(["..2", "..3", "any"]));
    let bag = with(bag, "optional", cells("######/######"));
    for (puzzle, aim, key) in [
        (rectangle(6, 6, &["###/.#."]), "--max-cover", "lower_bound"),
        (rectangle(7, 7, &[".#./###/.#."]), "--max-cover", "lower_bound"),
        (scored, "--minimise", "bound"),
        (bag, "--maximise", "bound"),
    ] {
        let mut answer = certified(&puzzle, aim);
        assert_eq!(answer["proved_best"], true, "{puzzle}");
        verdict(verifier, &puzzle, &answer).exits(0);
        // The answer's own tiles show that this is untrue.
        let further = if aim == "--maximise" { -1.0 } else { 1.0 };
        answer[key] = match answer[key].as_u64().filter(|_| key == "lower_bound") {
            Some(bare) => json!(bare + 1),
            None => json!(answer[key].as_f64().unwrap() + further),
        };
        verdict(verifier, &puzzle, &with(answer, "proved_best", json!(false))).exits(1);
    }
}

fn is_rejected_when_damaged(verifier: Verifier) {
    let puzzle = rectangle(8, 10, &["###/.#."]);
    let answer = certified(&puzzle, "");
    let steps = Vec::from_iter(answer["proof"]["steps"].as_str().unwrap().split(' '));
    let reference = steps.iter().rposition(|step| step.starts_with('@')).unwrap();
    let changed = |place: usize, step: &str| {
        json!([&steps[..place], &[step], &steps[place + 1..]].concat().join(" "))
    };
    let swapped = Vec::from_iter([1, 0].into_iter().chain(2..80));
    for (key, damage, cause) in [
        ("steps", json!(""), "step 0"),
        ("steps", json!(steps[..5].join(" ")), "step 5"),
        ("steps", json!(steps.join(" ") + " 0"), "step"),
        ("steps", changed(0, "."), "step 0"),
        ("steps", changed(1, "@0"), "step 1"),
        ("steps", changed(1, steps[0]), "step 1"),
        ("steps", changed(2, "-1"), "step 2"),
        ("steps", changed(2, "82"), "step 2"),
        ("steps", changed(reference, "@3"), &format!("step {reference}")),
        ("symmetries", json!([]), "step"),
        ("symmetries", json!([swapped]), "symmetry"),
        ("symmetries", json!([vec![0; 80]]), "symmetry"),
        ("prices", json!(vec![1; 82]), "surcharge"),
        ("prices", json!([1]), "prices"),
        ("scale", json!(0), "scale"),
    ] {
        let proof = with(answer["proof"].clone(), key, damage);
        let run = verdict(verifier, &puzzle, &with(answer.clone(), "proof", proof)).exits(1);
        let said = run.stdout + &run.stderr;
        assert!(said.contains(cause), "{key}, {cause}: {said}");
    }
}

#[test]
fn a_certificate_holds_for_its_own_puzzle_alone() {
    holds_for_its_own_puzzle_alone(ours);
}

#[test]
fn a_certificate_proves_its_own_bound_alone() {
    proves_its_own_bound_alone(ours);
}

#[test]
fn a_damaged_certificate_is_rejected() {
    is_rejected_when_damaged(ours);
}

#[test]
#[ignore = "needs python3"]
fn the_second_verifier_gives_the_same_verdicts() {
    holds_for_its_own_puzzle_alone(python);
    proves_its_own_bound_alone(python);
    is_rejected_when_damaged(python);
}

#[test]
#[ignore = "needs python3"]
fn the_second_verifier_refuses_a_key_that_it_does_not_know() {
    let puzzle = rectangle(8, 10, &["###/.#."]);
    let answer = certified(&puzzle, "");
    for (puzzle, key) in [
        (with(puzzle.clone(), "wrap", json!("both")), "wrap"),
        (each_with(puzzle, "orientations", json!([[1]])), "orientations"),
    ] {
        assert!(verdict(python, &puzzle, &answer).exits(1).stderr.contains(key));
    }
}

#[test]
fn other_grids_and_rules_are_certified() {
    let folder = Folder::new();
    for puzzle in [
        "triangle:15 --pieces stone",
        "hexagon:2 --grid triangle --pieces lozenge --max-meet 3",
        "2x3x4 --pieces domino --max-meet 3",
        "6x6 --pieces domino --max-joint 2",
        "5x7 --pieces L5,P5 --apart same",
        "5x6 --pieces U5 --wrap both",
    ] {
        let answer = folder.run(&format!("solve {puzzle} --certify --format json")).exits(1);
        assert_eq!(answer.json()["proof"]["kind"], "search", "{puzzle}");
        folder.write("proof.json", &answer.stdout);
        folder.run(&format!("check {puzzle} proof.json")).exits(0);
    }
}

#[test]
fn a_short_proof_is_kept_and_a_short_search_is_told_by_cases() {
    let coloured = run("solve checkerboard --certify --format json").exits(1).json();
    assert_eq!(coloured["proof"]["kind"], "weights");
    let told = run("solve 5x7 --pieces L5 --certify").exits(1).stdout;
    for words in ["Start: 6 choices for 1,1.", "Case 1.1: nothing fits on"] {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_no_that_the_limits_leave_uncertified_says_so_in_a_whole_file() {
    let folder = Folder::new();
    let puzzle = "400x402 --pieces T4";
    let run = folder.run(&format!("solve {puzzle} --certify --memory-limit 4M -o no.json"));
    assert!(run.exits(3).stderr.contains("no, but not certified"));
    let answer: Value = serde_json::from_str(&folder.read("no.json")).unwrap();
    assert_eq!(answer["status"], "impossible");
    folder.run(&format!("check {puzzle} no.json")).exits(3);
}

#[test]
#[cfg(unix)]
fn steps_that_cannot_be_filed_leave_the_no_uncertified() {
    let folder = Folder::new();
    let mut command = folder.command("solve triangle:27 --pieces stone --certify -o no.json");
    let output = command.env("TMPDIR", "missing").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        said.contains("no, but not certified: its steps cannot be written in missing"),
        "{said}"
    );
    assert_eq!(output.status.code(), Some(3));
    assert!(folder.read("no.json").contains("impossible"));
}

#[test]
fn a_verified_count_says_how_it_was_confirmed() {
    for (puzzle, count, how) in [
        ("8x8 --pieces domino", "12988816", "the checker counted again"),
        ("6x4 --pieces domino --wrap columns", "1681", "the checker counted again"),
        ("4x4 --pieces domino --up-to symmetry", "9", "methods each give this count"),
        ("checkerboard", "0", "the checker accepts a proof"),
    ] {
        let run = run(&format!("count {puzzle} --verify")).exits(0);
        assert_eq!(run.stdout.trim(), count, "{puzzle}");
        assert!(run.stderr.contains(how), "{puzzle}: {}", run.stderr);
    }
}

#[test]
fn a_count_that_cannot_be_confirmed_is_undecided() {
    let run = run("count 60x60 --pieces domino --verify --time-limit 2 --memory-limit 64M");
    let run = run.exits(3);
    assert!(run.stdout.is_empty(), "{}", run.stdout);
}
