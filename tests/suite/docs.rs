//! The manual's commands are run. Those in `console` blocks must print what they show.

use std::fs;
use std::path::Path;
use std::process::Command;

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
        .case("docs/*.md")
        .run();
    // The pages run in the checkout, and the one on certificates saves this.
    fs::remove_file("proof.json").unwrap();
}

/// What the page's shell block with this `mark` prints, once `smaller` has made its job quick.
fn recipe(folder: &Folder, page: &str, mark: &str, smaller: &[(&str, &str)]) -> String {
    let page = fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let mut blocks = page.split("```").filter_map(|block| block.strip_prefix("sh\n"));
    let block = blocks.find(|block| block.contains(mark)).unwrap().to_owned();
    let script = smaller.iter().fold(block, |script, (old, new)| script.replace(old, new));
    let mut shell = Command::new("bash");
    shell.args(["-ec", &format!("PATH=$0:$PATH\n{script}")]);
    shell.arg(Path::new(env!("CARGO_BIN_EXE_polytile")).parent().unwrap());
    let output = shell.current_dir(folder.path("")).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs bash, GNU parallel, bc and python3"]
fn the_recipes_for_shards_add_up() {
    let (folder, small) = (&Folder::new(), "4x15 --pieces pentominoes");
    assert_eq!(recipe(folder, "clusters", "parallel", &[("bedlam", small)]), "1472\n");
    for task in ["1", "2", "3"] {
        let smaller = [
            ("9x10 --pieces one-sided-pentominoes", small),
            ("/256", "/3"),
            ("$SLURM_ARRAY_TASK_ID", task),
            ("$SLURM_CPUS_PER_TASK", "2"),
        ];
        recipe(folder, "clusters", "SBATCH", &smaller);
    }
    assert_eq!(recipe(folder, "clusters", "python3", &[("257", "4")]), "368\n");
    let joined = recipe(folder, "sweeps", "parallel", &[("25x25", "7x7")]);
    let whole = folder.run("sweep 7x7 --format csv").stdout;
    assert!(joined.lines().eq(whole.lines().skip(1)), "{joined}");
}

#[test]
#[ignore = "needs bash and g++"]
fn the_program_that_confirms_the_records_agrees_on_small_boards() {
    let folder = &Folder::new();
    folder.write("residue.cpp", fs::read("benches/plain/residue.cpp").unwrap());
    let smaller =
        [("benches/plain/", ""), ("square 27", "square 9"), ("straight 24", "straight 9")];
    let residues = recipe(folder, "records", "residue", &smaller);
    let counts =
        ["L3", "I3"].map(|piece| folder.run(&format!("count 9x9 --pieces {piece}")).stdout);
    assert_eq!(residues, counts.concat());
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
