//! Big boards, irregular layouts and the best cover.

use std::collections::BTreeSet;

use crate::program::{Folder, run};

#[test]
fn answers_of_every_method_pass_the_checker() {
    let folder = Folder::new();
    for (puzzle, flags) in [
        ("disc:40 --hole 40,40 --hole 30,31", ""),
        ("aztec:30 --pieces domino", "--seed 2"),
        ("100x103 --hole 50,7", ""),
        ("12x12x12 --pieces 1x2x4", ""),
        ("40x40 --pieces L4,T4,O4:30", "--mix l4=3"),
        ("disc:20 --pieces I3", "--max-cover --time-limit 0.2"),
    ] {
        folder.run(&format!("solve {puzzle} {flags} -o answer.json")).exits(0);
        folder.run(&format!("check {puzzle} answer.json")).exits(0);
    }
}

#[test]
fn the_best_cover_is_a_tiling_where_a_small_box_repeats() {
    assert_eq!(
        run("solve 60x60 --pieces Y5 --max-cover -f json").exits(0).json()["status"],
        "tiled"
    );
    run("solve 50x50 --pieces octominoes --max-cover").is_refused("in all their orientations");
}

#[test]
fn a_seed_that_cannot_steer_is_warned_of() {
    let warns = |args| run(args).exits(0).stderr.contains("more than 14 cells across");
    assert!(warns("solve 48x48 --pieces 1x16,1x8 --seed 1 -f json"));
    assert!(!warns("solve 48x48 --pieces 1x12,1x8 --seed 1 -f json"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn what_has_no_room_in_memory_is_refused() {
    for (args, exit, cause) in [
        ("solve 2046x2046 -f svg", 2, "not free"),
        ("solve 4095x4095 -f png", 2, "not free"),
        ("solve 6000x6000 --hole 1,1:4998,5000 --seed 1 -f json", 3, "memory limit"),
    ] {
        let line = format!("ulimit -v 300000; exec {} {args}", env!("CARGO_BIN_EXE_polytile"));
        let ending = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
        let message = String::from_utf8_lossy(&ending.stderr);
        assert!(ending.status.code() == Some(exit) && message.contains(cause), "{message}");
    }
}

#[test]
fn layouts_differ_and_start_with_the_seed_s_own() {
    let many = run("solve 9x9 --seed 4 -n 50 --format json").exits(0);
    assert_eq!(many.stdout.lines().collect::<BTreeSet<_>>().len(), 50);
    assert!(many.stdout.starts_with(&run("solve 9x9 --seed 4 --format json").exits(0).stdout));
}

#[test]
fn too_few_layouts_are_all_given() {
    let all = run("solve 4x4 --pieces domino -n 100 --format json").exits(0);
    assert_eq!(all.stdout.lines().count(), 36);
    assert!(all.stderr.contains("only 36 tilings"), "{}", all.stderr);
    assert_eq!(run("solve 3x5 -n 5 --format json").exits(1).json()["status"], "impossible");
}

#[test]
fn a_mix_is_followed_or_refused() {
    let answer = run("solve 60x60 --pieces L4,T4,O4 --mix O4=50% --format json").exits(0).json();
    let squares = answer["tiles"].as_array().unwrap().iter().filter(|tile| tile["piece"] == "O4");
    assert!((400..500).contains(&squares.count()));
    run("solve 8x8 --pieces L4,T4 --mix L5=1").is_refused("did you mean L4?");
    run("solve 8x8 --pieces L4,T4 --mix L4").is_refused("as in L4=3");
    run("solve 8x8 --pieces L4,T4 --mix L4=-1").is_refused("0 or more");
    run("solve 8x8 --pieces L4,T4 --mix L4=0,T4=0").is_refused("every share is 0");
}

#[test]
fn the_best_cover_says_that_it_is_proved() {
    let answer = run("solve 10x10 --pieces I4 --max-cover --format json").exits(0).json();
    assert_eq!((&answer["status"], &answer["proved_best"]), (&"partial".into(), &true.into()));
    assert_eq!(answer["bare"].as_array().unwrap().len(), 4);
    assert_eq!(run("solve 6x6 --max-cover --format json").exits(0).json()["status"], "tiled");
}

#[test]
fn boards_past_the_limit_are_refused() {
    run("solve 30000x30000 --seed 1").is_refused("past the limit");
    run("solve 30001x30001 --max-cover").is_refused("past the limit of 400,000,000");
    run("solve 3000x3000 --seed 1 --memory-limit 1M").exits(3);
}
