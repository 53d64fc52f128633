//! `sweep` and `sample`.

use crate::program::{Folder, run};

#[test]
fn a_hole_sweep_gives_the_same_answers_in_each_format() {
    let csv = run("sweep 5x5 --over hole --format csv").exits(0).stdout;
    assert!(csv.starts_with("row,column,count\n1,1,8\n1,2,0\n1,3,16\n"), "{csv}");
    let json = run("sweep 5x5 --format json").exits(0).json();
    assert_eq!(
        json["cases"][2],
        serde_json::json!({"case": [[1, 3]], "status": "tiled", "count": "16"})
    );
    let answers = run("sweep 5x5 --exists --format table").exits(0).stdout;
    assert_eq!((answers.matches("yes").count(), answers.matches("no").count()), (9, 16));
    let folder = Folder::new();
    folder.run("sweep 5x5 -o map.svg").exits(0);
    assert!(folder.read("map.svg").contains(">32<"));
}

#[test]
fn a_range_makes_a_b_file() {
    let folder = Folder::new();
    folder.run("sweep 4x3N --over N=1..5 -o b046984.txt").exits(0);
    assert_eq!(folder.read("b046984.txt"), "1 4\n2 18\n3 88\n4 468\n5 2672\n");
}

#[test]
fn labels_stay_text_and_excluded_pairs_are_left_out() {
    let folder = Folder::new();
    let puzzle = "labels = '''\n=a b\n1 2\n'''\npieces = 'domino'\nexclude = ['b 2']\n\
                  [groups]\ntop = ['=a', 'b']\nbottom = ['1', '2']\n";
    folder.write("p.toml", puzzle);
    let csv = folder.run("sweep p.toml --format csv").exits(0).stdout;
    assert_eq!(csv, "top,bottom,count\n'=a,1,1\n'=a,2,0\nb,1,0\n");
}

#[test]
fn time_running_out_keeps_the_finished_cases_and_exits_3() {
    let (folder, args) =
        (Folder::new(), "sweep NxN --pieces L3,monomino --checkpoint saved -f csv");
    folder.run(&format!("{args} --over N=1..2")).exits(0);
    let sweep = folder.run(&format!("{args} --over N=1..60 --time-limit 0.2")).exits(3);
    assert!(sweep.stdout.starts_with("N,count\n1,1\n2,5\n"), "{}", sweep.stdout);
    assert!(sweep.stdout.ends_with("60,undecided\n") && sweep.stderr.contains("time limit"));
}

#[test]
fn a_killed_sweep_carries_on_from_its_checkpoint() {
    let (folder, sweep) = (Folder::new(), "sweep NxN --pieces L3,O4 --over N=1..15 -f bfile");
    let saving = format!("{sweep} --checkpoint saved");
    for milliseconds in [0, 15, 40, 130] {
        let mut child = folder.command(&saving).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(folder.run(&saving).exits(0).stdout, folder.run(sweep).exits(0).stdout);
    folder.run(&format!("{saving} --exists")).is_refused("the checkpoint is for");
}

#[test]
fn sweeps_that_make_no_sense_are_refused() {
    for (args, cause) in [
        ("8x8 --over N=1..3", "holds an N"),
        ("3xN --over hole", "N has a value only"),
        ("3xN --over N=5..2", "range of N is empty"),
        ("3xN --over N=1..999999999", "100,000 values"),
        ("calendar --over mouth", "did you mean month?"),
        ("calendar --over day,day", "named twice"),
        ("8x8 --over month", "no groups"),
        ("calendar -o dates.svg", "has a map"),
        ("8x8 --format bfile", "needs a range"),
        ("2^20", "past the limit"),
    ] {
        run(&format!("sweep {args}")).is_refused(cause);
    }
}

#[test]
fn samples_pass_the_checker_and_follow_their_seed() {
    let folder = Folder::new();
    let draw = |flags: &str| folder.run(&format!("sample 9x9 --format json {flags}")).exits(0);
    let three = draw("--seed 4 -n 3").stdout;
    assert!(three.lines().count() == 3 && three.starts_with(&draw("--seed 4 --threads 1").stdout));
    let fresh = draw("");
    assert!(fresh.stderr.contains("1 draw from 1,193,600 tilings"), "{}", fresh.stderr);
    let seed = fresh.stderr.split_whitespace().last().unwrap();
    assert_eq!(draw(&format!("--seed {seed}")).stdout, fresh.stdout);
    folder.write("answer.json", fresh.stdout);
    folder.run("check 9x9 answer.json").exits(0);
}

#[test]
fn sampling_says_why_it_cannot() {
    let none = run("sample 3x7").exits(1);
    assert!(none.stdout.is_empty() && none.stderr.contains("impossible"));
    run("sample 3000x3000").is_refused("solve --seed");
}

#[test]
fn a_calendar_guides_its_user() {
    assert!(run("sweep calendar --hole Feb --exists -f csv").exits(0).stderr.contains("29 of 29"));
    assert!(run("solve calendar").exits(1).stderr.contains("--hole Jan --hole 1;"));
    run("solve calendar --hole October").is_refused("did you mean Oct?");
}

#[test]
fn a_table_is_written_across_by_antidiagonals_and_as_a_map() {
    let table = |format| run(&format!("sweep MxN --pieces domino --over M=1..4,N=1..4 {format}"));
    assert!(table("-f csv").exits(0).stdout.starts_with("M,N,count\n1,1,0\n1,2,1\n"));
    assert_eq!(table("-f json").exits(0).json()["cases"][15]["case"], serde_json::json!([4, 4]));
    // OEIS A099390.
    let b_file = table("-f bfile").exits(0);
    assert_eq!(b_file.stdout, "1 0\n2 1\n3 1\n4 0\n5 2\n6 0\n7 1\n8 3\n9 3\n10 1\n");
    assert!(b_file.stderr.contains("holds 10 of 16 cases"), "{}", b_file.stderr);
    assert!(table("--exists -f svg").exits(0).stdout.contains("12 of 16 cases"));
    assert!(run("sweep 3xN --over M=1..2,N=1..2").exits(2).stderr.contains("holds an M"));
}

#[test]
fn colours_tell_what_is_asked() {
    let fills = |by: &str| {
        let command = format!("sample aztec:12 --pieces domino --seed 1 -f svg --colour-by {by}");
        let svg = run(&command).exits(0).stdout;
        let tiles = svg.lines().filter(|line| line.contains("domino"));
        let fills = tiles.filter_map(|line| Some(line.split_once("fill=")?.1[..9].to_owned()));
        std::collections::BTreeSet::from_iter(fills).len()
    };
    assert_eq!(["piece", "orientation", "none"].map(fills), [1, 4, 1]);
    assert!(fills("tile") > 4);
    assert!(run("sample 6x6 -f json --colour-by piece").exits(2).stderr.contains("for pictures"));
}

#[test]
fn a_recurrence_is_written_as_json_or_refused() {
    let found = run("count 4x3N --recurrence -f json").exits(0).json();
    assert_eq!(found["denominator"], serde_json::json!(["1", "-10", "22", "4"]));
    assert!(run("count NxN --recurrence").exits(2).stderr.contains("no strip"));
    run("count 4x3N --recurrence --up-to symmetry").exits(2);
    run("count 4x3 -f latex").exits(2);
    assert_eq!(run("count 24xN --recurrence --time-limit 0.2").exits(3).stdout, "");
}
