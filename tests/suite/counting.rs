//! `count` and `list`, with their shards and checkpoints.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::program::{Folder, run};

const PENTOMINOES: &str = "4x15 --pieces pentominoes";

fn counted(args: &str) -> u128 {
    run(&format!("count {args}")).exits(0).stdout.trim().parse().unwrap()
}

fn listed(args: &str) -> Vec<String> {
    run(&format!("list {args} -f json")).exits(0).stdout.lines().map(str::to_owned).collect()
}

#[test]
fn published_counts() {
    // David Goodger's Polyform Puzzler.
    assert_eq!(counted("8x8 --hole 4,4:5,5 --pieces pentominoes --up-to symmetry"), 65);
    assert_eq!(counted("soma --up-to symmetry"), 240);
    // Mirror twins double the Soma cube's classes when only rotations count.
    assert_eq!(counted("soma --up-to rotation"), 480);
    // OEIS A233807, past 2^64.
    assert_eq!(counted("15x15"), 458_324_092_996_867_592_192);
}

#[test]
fn a_count_of_zero_is_an_answer_with_a_reason_but_an_empty_list_is_a_no() {
    let board = "8x8 --hole 1,1 --hole 8,8 --pieces domino";
    let zero = run(&format!("count {board}")).exits(0);
    assert_eq!(zero.stdout, "0\n");
    assert!(zero.stderr.contains("30") && zero.stderr.contains("32"), "{}", zero.stderr);
    assert_eq!(run(&format!("list {board}")).exits(1).stdout, "");
    assert_eq!(run(&format!("list {board} --shard 1/2")).exits(0).stdout, "");
}

#[test]
fn a_count_that_runs_out_prints_nothing() {
    let late = run("count 60x60 --pieces pentominoes:any --time-limit 0.2").exits(3);
    assert!(late.stdout.is_empty() && late.stderr.contains("time limit"), "{}", late.stderr);
    assert_eq!(run("count 30x30 --memory-limit 10K").exits(3).stdout, "");
}

#[test]
fn a_list_says_whether_it_is_complete() {
    assert!(run("list 2x3 --limit 3").exits(0).stderr.contains("2 tilings, and no more"));
    let cut = run("list 30x30 --limit 3 --up-to symmetry -f json").exits(0);
    assert_eq!(cut.stdout.lines().collect::<BTreeSet<_>>().len(), 3);
    assert!(cut.stderr.contains("there may be more"));
}

#[test]
fn a_wide_board_is_listed_too() {
    for board in ["90x90", "hexagon:40 --hole 0,0", "40x40 --pieces T4"] {
        let tilings = listed(&format!("{board} --limit 20 --time-limit 300"));
        assert_eq!(tilings.iter().collect::<BTreeSet<_>>().len(), 20);
        let folder = Folder::new();
        folder.write("last.json", &tilings[19]);
        folder.run(&format!("check {board} last.json")).exits(0);
    }
}

#[test]
fn a_shard_of_a_wide_board_is_listed_too() {
    // Some of these shards start with a part that has no tiling, or that bans the quickest one.
    for question in [
        "60x60 --shard 1/5",
        "60x60 --shard 2/5",
        "60x60 --shard 5/5 --up-to symmetry",
        "20x21 --shard 3/8",
        "hexagon:40 --hole 0,0 --shard 2/3",
        "40x40 --pieces T4 --shard 2/2",
        "40x40 --pieces L4 --shard 3/4",
    ] {
        let tilings = listed(&format!("{question} --limit 5 --time-limit 300"));
        assert_eq!(tilings.iter().collect::<BTreeSet<_>>().len(), 5);
    }
}

#[test]
fn no_shard_of_a_board_too_long_to_estimate_is_empty() {
    let shard = |number| run(&format!("count 4x300 --shard {number}/4")).exits(0).stdout;
    assert!((1..=4).all(|number| shard(number) != "0\n"));
}

#[test]
fn shards_add_up_whatever_the_threads() {
    for (question, total) in [("", 1472), ("--up-to rotation", 736), ("--up-to symmetry", 368)] {
        let (mut sum, mut tilings) = (0, BTreeSet::new());
        for number in 1..=5 {
            let shard = format!("{PENTOMINOES} {question} --shard {number}/5");
            let (count, own) = (counted(&format!("{shard} --threads {number}")), listed(&shard));
            assert!(count == own.len() as u128 && count < total * 2 / 3, "{shard}: {count}");
            sum += count;
            tilings.extend(own);
        }
        assert_eq!((sum, tilings.len() as u128), (total, total));
    }
}

#[test]
fn bad_flags_are_refused() {
    run("count 6x6 --shard 0/4").is_refused("numbered 1 to 4");
    run("count 6x6 --shard 5/4").is_refused("numbered 1 to 4");
    run("count 6x6 --shard 3").is_refused("I/N");
    run("count 6x6 --shard 1/99999999999").is_refused("limit");
    run("count 6x6 --method sat").is_refused("sat cannot count");
    run("list 6x6 --method frontier").is_refused("frontier cannot list");
    run("count 6x6 --checkpoint nowhere/saved").is_refused("folder does not exist");
}

#[test]
fn a_killed_count_carries_on_to_the_same_number() {
    // 3,940 classes (C. J. Bouwkamp, 1967), none of them symmetric.
    let (folder, args) = (Folder::new(), "count 3x4x5 --pieces pentominoes --checkpoint saved");
    let size = || std::fs::metadata(folder.path("saved")).map_or(0, |file| file.len());
    let mut sizes = vec![0];
    for threads in [1, 2, 1, 2] {
        let mut child = folder.command(&format!("{args} --threads {threads}")).spawn().unwrap();
        let patience = Instant::now() + Duration::from_secs(120);
        while Some(&size()) == sizes.last() && child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < patience, "nothing was saved");
            std::thread::sleep(Duration::from_millis(2));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        sizes.push(size());
    }
    assert!(sizes.is_sorted() && sizes[4] > sizes[1], "{sizes:?}");
    assert_eq!(folder.run(args).exits(0).stdout, "31520\n");
    // With too little memory for any search, the answer can only come from the file.
    assert_eq!(
        folder.run(&format!("{args} --memory-limit 400K --time-limit 5")).exits(0).stdout,
        "31520\n"
    );
}

#[test]
fn a_wrong_or_damaged_checkpoint_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("count 6x6 --checkpoint saved").exits(0);
    let good = folder.read("saved");
    let cases = [
        ("6x9", good.clone(), "another puzzle"),
        ("6x6 --pieces domino", good.clone(), "another puzzle"),
        ("6x6 --optional 1,1", good.clone(), "another puzzle"),
        ("6x6 --up-to rotation", good.clone(), "up to rotation"),
        ("6x6 --shard 1/2", good.clone(), "shard 1/2"),
        ("6x6", good.replace("\"162\"", "\"163\""), "damaged"),
        ("6x6", good[..good.len() / 2].to_owned(), "damaged"),
        ("6x6", good.replace("checkpoint 1", "checkpoint 2"), "format 2"),
        ("6x6", "my thesis".to_owned(), "not a checkpoint"),
        ("6x6", String::new(), "not a checkpoint"),
    ];
    for (args, content, cause) in cases {
        folder.write("saved", &content);
        folder.run(&format!("count {args} --checkpoint saved")).is_refused(cause);
        assert_eq!(folder.read("saved"), content);
    }
}

#[test]
fn no_shard_of_a_symmetric_board_holds_much_more_than_its_share() {
    let shard = |number| run(&format!("count 12x12 --shard {number}/5")).exits(0).stdout;
    let counts: Vec<u64> = (1..=5).map(|number| shard(number).trim().parse().unwrap()).collect();
    assert_eq!(counts.iter().sum::<u64>(), 2_033_502_499_954);
    assert!(counts.iter().all(|&count| count < 800_000_000_000), "{counts:?}");
}
