//! A sample of each stored format still opens whole. The shared link's is in `web/tests`.

use std::fs;

use serde_json::Value;

use crate::program::Folder;

/// A folder with a copy of every sample.
fn samples() -> Folder {
    let folder = Folder::new();
    for entry in fs::read_dir("tests/suite/promises/samples").unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    folder
}

fn saved_results(folder: &Folder, name: &str) -> serde_json::Map<String, Value> {
    let contents: Value = serde_json::from_str(folder.read(name).lines().nth(1).unwrap()).unwrap();
    contents["results"].as_object().unwrap().clone()
}

#[test]
fn a_puzzle_file_keeps_its_meaning() {
    let folder = samples();
    let count = folder.run("count puzzle-1.toml").exits(0);
    let sweep = folder.run("sweep puzzle-1.toml --format csv -q").exits(0);
    insta::assert_snapshot!("puzzle", format!("{}{}", count.stdout, sweep.stdout));
}

#[test]
fn rules_json_and_burrtools_files_keep_their_meaning() {
    let folder = samples();
    let counts = ["puzzle-1-rules.toml", "puzzle-1.json", "soma.xmpuzzle"]
        .map(|file| folder.run(&format!("count {file} -q")).exits(0).stdout);
    assert_eq!(counts, ["945\n", "0\n", "11520\n"]);
}

#[test]
fn each_kind_of_answer_is_checked_and_drawn() {
    let folder = samples();
    for (name, puzzle, exit) in [
        ("tiled", "puzzle-1.toml", 0),
        ("cubes", "soma", 0),
        ("triangles", "lozenges", 0),
        ("partial", "hexagon:2 --pieces V3", 0),
        ("window", "2^40 --hole 3,3", 0),
        ("area", "5x5", 0),
        ("weights", "checkerboard", 0),
        ("limited", "4x5 --pieces tetrominoes", 0),
        ("theorem", "12x10 --pieces T4", 3),
        ("search", "8x10 --pieces T4", 0),
        ("bound", "6x6 --pieces T4", 0),
        ("scored", "puzzle-1-rules.toml", 0),
        ("certificate", "puzzle-1.json", 0),
        ("plan", "puzzle-1-room.toml", 0),
        ("balls", "pyramid:5 --pieces kanoodle", 0),
    ] {
        let file = format!("answer-1-{name}.json");
        folder.run(&format!("check {puzzle} {file}")).exits(exit);
        folder.run(&format!("draw {file} -o {name}.svg"));
        assert!(folder.read(&format!("{name}.svg")).contains("<path"), "{name}");
        let again = folder.run(&format!("draw {file} --format json")).json();
        let stored: Value = serde_json::from_str(&folder.read(&file)).unwrap();
        for (field, value) in stored.as_object().unwrap() {
            assert_eq!(&again[field], value, "{name}: {field}");
        }
    }
}

#[test]
fn a_checkpoint_holds_just_what_the_same_work_saves_now() {
    for (name, command) in [
        ("count-1.saved", "count 6x10 --pieces pentominoes --up-to symmetry --method bitboard"),
        ("sweep-1.saved", "sweep 5x5 --over hole --format csv"),
        ("sizes-1.saved", "sweep 4x3N --over N=1..4 --format csv"),
    ] {
        let folder = samples();
        let fresh = folder.run(&format!("{command} --checkpoint fresh")).exits(0);
        let (stored, now) = (saved_results(&folder, name), saved_results(&folder, "fresh"));
        assert!(stored.len() > 1, "{name}");
        assert!(stored.iter().all(|(key, value)| now.get(key) == Some(value)), "{name}");
        let resumed = folder.run(&format!("{command} --checkpoint {name}")).exits(0);
        assert_eq!(resumed.stdout, fresh.stdout, "{name}");
    }
}

#[test]
fn a_saved_table_is_taken_up_and_finished() {
    let folder = samples();
    let tables = || {
        let files = fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|path| path.extension().unwrap() == "table").count()
    };
    assert_eq!(tables(), 1);
    let resumed = folder.run("count 9x300 --method frontier --checkpoint table-1.saved").exits(0);
    assert_eq!((resumed.stdout, tables()), (folder.run("count 9x300").stdout, 0));
}

/// A resumed shard is added to others that an earlier release counted, so the cut may never move.
#[test]
fn shards_are_cut_as_checkpoint_format_1_cuts_them() {
    let folder = samples();
    for line in folder.read("shards-1.txt").lines() {
        let (puzzle, counts) = line.split_once(" = ").unwrap();
        let of = counts.split(' ').count();
        for (stored, number) in counts.split(' ').zip(1..) {
            let now = folder.run(&format!("count {puzzle} -q --shard {number}/{of}")).exits(0);
            assert_eq!(now.stdout.trim(), stored, "{puzzle}, shard {number}/{of}");
        }
    }
}

#[test]
fn a_shard_that_was_cut_short_is_finished_from_its_saved_parts() {
    let folder = samples();
    let command = "count 3x4x5 --pieces pentominoes --up-to symmetry --shard 2/3 -q --checkpoint";
    let stored = saved_results(&folder, "shard-1.saved");
    assert!(!stored.is_empty() && !stored.contains_key("total"));
    let fresh = folder.run(&format!("{command} fresh")).exits(0);
    let now = saved_results(&folder, "fresh");
    assert!(stored.iter().all(|(key, value)| now.get(key) == Some(value)));
    assert_eq!(folder.run(&format!("{command} shard-1.saved")).exits(0).stdout, fresh.stdout);
}
