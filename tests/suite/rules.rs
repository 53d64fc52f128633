//! Rules and scores, through each command.

use serde_json::json;

use crate::program::{Folder, run};

#[test]
fn published_counts_hold() {
    for (puzzle, count, _source) in [
        ("8x8 --pieces domino --wrap both", "311853312", "OEIS A335586"),
        ("6x4 --pieces domino --wrap columns", "1681", "OEIS A006253"),
        ("12x12 --pieces domino --fault-free", "854818404562894", "OEIS A124997"),
        ("7x9 --fault-free", "16512", "OEIS A351324"),
        ("4x8 --pieces domino:any,monomino:4 --max-meet 3", "437", "OEIS A272473"),
    ] {
        assert_eq!(run(&format!("count {puzzle}")).exits(0).stdout.trim(), count, "{puzzle}");
    }
}

#[test]
fn a_sweep_agrees_with_its_counts() {
    for rule in ["--max-meet 3", "--max-joint 3", "--fault-free", "--wrap both", "--apart L3,L3"] {
        let puzzle = format!("--pieces domino,L3 {rule}");
        let table = run(&format!("sweep 3xN --over N=1..6 {puzzle} --format csv")).exits(0).stdout;
        let holes = run(&format!("sweep 3x4 --over hole {puzzle} --format csv")).exits(0).stdout;
        let count = |board: &str| run(&format!("count {board} {puzzle}")).stdout.trim().to_owned();
        let swept = |table: &str, row: usize| {
            table.lines().nth(row).unwrap().rsplit(',').next().unwrap().to_owned()
        };
        for n in 1..=6 {
            assert_eq!(swept(&table, n), count(&format!("3x{n}")), "{rule}, N = {n}");
        }
        assert_eq!(swept(&holes, 6), count("3x4 --hole 2,2"), "{rule}");
    }
}

#[test]
fn check_names_the_broken_rule_and_marks_its_place() {
    let folder = Folder::new();
    folder.write("answer.txt", "AABB\nCCDD\n");
    for (rule, name, marked) in [
        ("--max-meet 3", "max_meet", 4),
        ("--max-joint 3", "max_joint", 8),
        ("--fault-free", "fault_free", 8),
        ("--apart same", "apart", 4),
    ] {
        let check = format!("check 2x4 --pieces domino {rule} answer.txt");
        let text = folder.run(&check).exits(1).stdout;
        assert!(text.starts_with(&format!("wrong: {name} is broken")), "{text}");
        assert_eq!(text.matches("!!!").count(), marked, "{text}");
    }
}

#[test]
fn a_numbered_grid_tells_twin_pieces_apart_by_their_colours() {
    let folder = Folder::new();
    let piece = |name, colour| json!({"name": name, "shape": "#", "count": 1, "colours": colour});
    let puzzle =
        json!({"board": "1x2", "colours": "BR", "piece": [piece("a", "R"), piece("b", "B")]});
    folder.write("twins.json", puzzle.to_string());
    folder.feed("check twins.json -", "1 2\n").exits(0);
}

#[test]
fn decimal_scores_add_up_exactly_and_are_checked() {
    let folder = Folder::new();
    folder.write("cells.csv", "0.1,0.2,-5\n");
    let puzzle = "1x3 --optional all --pieces monomino:any --cell-scores cells.csv";
    for (aim, total) in [("--maximize", json!(0.3)), ("--minimise", json!(-5))] {
        let mut answer = folder.run(&format!("solve {puzzle} {aim} --format json")).exits(0).json();
        let claims = ["score", "bound", "proved_best"].map(|key| &answer[key]);
        assert_eq!(claims, [&total, &total, &json!(true)]);
        folder.feed(&format!("check {puzzle} -"), answer.to_string()).exits(0);
        answer["score"] = json!(0.4);
        folder.feed(&format!("check {puzzle} -"), answer.to_string()).exits(1);
    }
}

#[test]
fn a_checkpoint_is_for_one_set_of_rules() {
    let folder = Folder::new();
    folder.run("count 4x6 --pieces domino --max-meet 3 --checkpoint saved").exits(0);
    folder.run("count 4x6 --pieces domino --checkpoint saved").is_refused("another puzzle");
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (command, cause) in [
        ("solve hexagon:3 --wrap both", "wrap: "),
        ("count hexagon:3 --fault-free", "fault_free: "),
        ("list 2x2x2 --max-joint 2", "max_joint: "),
        ("solve 6x6 --apart L3,L4", "apart: \"L4\""),
        ("solve 6x6 --score L4=1 --maximise", "score: \"L4\""),
        ("solve 6x6 --maximise", "--score"),
        ("solve 6x6 --score L3=1 --maximise --max-cover", "--optional all"),
        ("solve 4x4 --hole 1,1 --steps --max-meet 3", "max_meet: "),
        ("cut 3x4 --pieces L3:4 --wrap both --format svg", "wrap: "),
    ] {
        run(command).is_refused(cause);
    }
    Folder::new().feed("solve 2x3 --cell-scores -", "1,2\n3,4\n").is_refused("is 2 × 2");
}

#[test]
fn a_symmetry_keeps_the_scores() {
    let folder = Folder::new();
    folder.write("scores.csv", "0,0\n0,0\n9,9\n");
    let classes = "count 3x2 --pieces domino:1 --optional all --up-to symmetry";
    assert_eq!(folder.run(classes).exits(0).stdout.trim(), "3");
    assert_eq!(
        folder.run(&format!("{classes} --cell-scores scores.csv")).exits(0).stdout.trim(),
        "5"
    );
    folder.run(&format!("{classes} --checkpoint saved")).exits(0);
    folder.run(&format!("{classes} --checkpoint saved --cell-scores scores.csv")).exits(2);

    // Every size has a factor of 2.
    folder.write("corner.csv", "0,0,0,1\n0,0,0,0\n0,0,0,0\n0,0,0,0\n");
    let doubled = "count 4x4 --pieces O4,2x4 --up-to symmetry --cell-scores corner.csv";
    assert_eq!(folder.run(doubled).exits(0).stdout.trim(), "4");

    let twins = [("a", "##", 1), ("b", "##", 2), ("c", "#\\n#", 2), ("d", "#\\n#", 1)];
    let piece = |(name, shape, score)| {
        format!("[[piece]]\nname = '{name}'\nshape = \"{shape}\"\nscore = {score}\ncount = 'any'\n")
    };
    let pieces = twins.map(piece).concat();
    folder.write("twins.toml", format!("board = '2x2'\nmoves = 'fixed'\n{pieces}"));
    assert_eq!(folder.run("count twins.toml --up-to symmetry").exits(0).stdout.trim(), "3");
}
