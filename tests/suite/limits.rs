//! The limits hold in every phase, and flags are refused before any work.

use crate::program::{Folder, run};

#[test]
fn time_runs_out_while_input_is_awaited() {
    let folder = Folder::new();
    let mut child = folder.command("solve - --time-limit 0.1").spawn().unwrap();
    let _open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn time_runs_out_while_writing_and_leaves_the_old_file() {
    for args in ["solve 2^16 --hole 1,1 --format csv", "export 4000x4000 --format dlx"] {
        let folder = Folder::new();
        folder.write("result", "old");
        let ending = folder.run(&format!("{args} -o result --time-limit 0.2")).exits(3);
        assert!(ending.stderr.contains("time limit"), "{}", ending.stderr);
        assert_eq!(folder.read("result"), "old");
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_sweep_answers_the_cases_that_memory_lets_it_make() {
    let args = "sweep 1xN --over N=1..3000 --pieces hexominoes:any --exists --memory-limit 2M";
    let sweep = run(&format!("{args} --format csv")).exits(3);
    assert!(sweep.stderr.contains("memory limit"), "{}", sweep.stderr);
    assert!(sweep.stdout.contains("\n6,yes\n7,no\n") && sweep.stdout.ends_with("3000,undecided\n"));
}

#[test]
fn output_that_cannot_be_written_is_refused_before_the_work() {
    for (args, cause) in [
        ("solve 9x9x9 --pieces 1x2x4 --max-cover --format grid", "for square boards"),
        ("list 9x9x9 --pieces 1x2x4,1x1x1:25 --format grid", "for square boards"),
        ("solve disc:1500 --pieces X5 --max-cover -o big.svg", "use png"),
        ("sample 60x60 -n 3000 -o sheet.png", "a sheet is limited"),
        ("sweep disc:N --over N=1..9000 -o map.svg", "map"),
        ("solve 2x3 --spreadsheet", "is for CSV"),
    ] {
        run(args).is_refused(cause);
    }
    run("solve 2^40 --format json").exits(1);
}
