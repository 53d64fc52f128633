//! Benchmarks, each as a ratio beside a peer in the same run: `cargo bench -- [GROUP…]`.
//!
//! With `--against PROGRAM`, each command is also raced against that build of polytile.

mod certificates;
mod contest;
mod dimers;
mod frontier;
mod hard;
mod large;
mod proofs;
mod puzzles;
mod race;
mod rooms;
mod rules;
mod scores;
mod search;
mod server;
mod workshop;

const GROUPS: &[(&str, fn())] = &[
    ("certificates", certificates::run),
    ("contest", contest::run),
    ("dimers", dimers::run),
    ("frontier", frontier::run),
    ("hard", hard::run),
    ("large", large::run),
    ("proofs", proofs::run),
    ("puzzles", puzzles::run),
    ("rooms", rooms::run),
    ("rules", rules::run),
    ("scores", scores::run),
    ("search", search::run),
    ("server", server::run),
    ("workshop", workshop::run),
];

fn main() {
    let (mut words, mut asked) = (std::env::args().skip(1), Vec::new());
    while let Some(word) = words.next() {
        if word == "--against" {
            let program = std::fs::canonicalize(words.next().unwrap_or_default());
            race::OTHER_BUILD.get_or_init(|| program.expect("--against takes a program's path"));
        } else if !word.starts_with('-') {
            asked.push(word);
        }
    }
    if let Some(unknown) = asked.iter().find(|name| !GROUPS.iter().any(|(group, _)| group == name))
    {
        let groups: Vec<&str> = GROUPS.iter().map(|&(group, _)| group).collect();
        eprintln!("{unknown} is not a benchmark; choose among {}", groups.join(", "));
        std::process::exit(2);
    }
    for (group, run) in GROUPS {
        if asked.is_empty() || asked.iter().any(|name| name == group) {
            println!("\n{group}");
            run();
        }
    }
}
