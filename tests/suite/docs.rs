//! The manual's commands are run. Those in `console` blocks must print what they show.

use std::fs;

use crate::program::Folder;

/// Files that a reader supplies. A command that names one is only parsed.
const OWN_FILES: [&str; 6] =
    ["cover.cpp", "carpet.cpp", "cover.py", "design.xmpuzzle", "FILE", "输入.txt"];
/// Some of these jobs take minutes, so they are stopped.
const LONG_JOBS: [&str; 4] = ["count", "sweep", "sample", "challenges"];

#[test]
fn the_manual_is_true() {
    trycmd::TestCases::new()
        .register_bin("polytile", std::path::PathBuf::from(env!("CARGO_BIN_EXE_polytile")))
        .case("README.md")
        .case("docs/*.md");
}

/// The arguments of each command on a line of its own or in backticks, up to any shell operator.
fn commands(page: &str) -> impl Iterator<Item = Vec<String>> {
    let spans = page.lines().flat_map(|line| line.trim().trim_end_matches('\\').split('`'));
    let words = spans.filter_map(|span| shlex::split(span.strip_prefix("polytile ")?));
    let is_argument = |word: &String| ![">", ">>", "|"].contains(&word.as_str());
    let commands =
        words.map(move |words| Vec::from_iter(words.into_iter().take_while(is_argument)));
    // The rest are mentions, with no puzzle.
    commands.filter(|args| args.get(1).is_some_and(|second| !second.starts_with('-')))
}

#[test]
fn every_other_command_in_the_manual_is_accepted() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let mut ran = 0;
    for page in pages.filter(|path| path.is_file()).chain(["README.md".into()]) {
        let folder = Folder::new();
        fs::create_dir(folder.path("examples")).unwrap();
        fs::copy("examples/room.toml", folder.path("examples/room.toml")).unwrap();
        for args in commands(&fs::read_to_string(&page).unwrap()) {
            let mut command = folder.command(&args[0]);
            if args.iter().any(|arg| OWN_FILES.contains(&arg.as_str())) {
                command.args(args[1..].iter().take_while(|&arg| arg != "--")).arg("--help");
            } else {
                command.args(args[1..].iter().map(|arg| arg.replace("/var/tmp", ".")));
            }
            if LONG_JOBS.contains(&args[0].as_str()) {
                command.args(["--time-limit", "0.3"]);
            }
            let output = command.output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(matches!(output.status.code(), Some(0 | 1 | 3)), "{page:?}: {args:?}: {said}");
            ran += 1;
        }
    }
    assert!(ran >= 50, "only {ran} commands were found");
}
