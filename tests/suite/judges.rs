//! `contest check --judge`: each judge's protocol.

use crate::program::{Folder, Run};

/// Has a right answer as the jury's file, and a right, a wrong and a malformed output.
fn folder() -> Folder {
    let (folder, right) = (Folder::new(), "2 2 1\n");
    for (name, content) in [("in", "1\n1 1\n"), ("ans", right), ("right", right)] {
        folder.write(name, content);
    }
    folder.write("wrong", "2 2 2\n");
    folder.write("malformed", "$JUDGE_RESULT=AC\nstatus(AC) score(100)\n");
    folder.write("bad", "1 \u{e9} 1");
    folder
}

fn call(folder: &Folder, judge: &str, args: &str) -> Run {
    let run = folder.run(&format!("contest check carpet --judge {judge} {args}"));
    assert!(run.stderr.is_ascii() && run.stderr.lines().count() <= 1, "{}", run.stderr);
    run
}

#[test]
fn testlib_gets_a_code_a_prefix_and_a_report() {
    let folder = folder();
    for judge in ["testlib", "luogu"] {
        for (args, code, prefix) in [
            ("in right wrong", 0, "ok "),
            ("in wrong ans", 1, "wrong answer fault 2"),
            ("in malformed ans", 2, "wrong output format "),
            ("in absent ans", 2, "wrong output format "),
            ("bad right ans", 3, "FAIL "),
            ("in right", 3, "FAIL "),
            ("in right ans --nonsense", 3, "FAIL "),
            ("in right ans absent/report", 3, "FAIL "),
        ] {
            let run = call(&folder, judge, args).exits(code);
            assert!(run.stderr.starts_with(prefix) && !run.stderr.contains("AC"), "{}", run.stderr);
        }
    }
    call(&folder, "testlib", "in wrong ans report").exits(1);
    assert!(folder.read("report").starts_with("fault 2"));
    call(&folder, "testlib", "in wrong ans report -appes").exits(1);
    assert!(folder.read("report").contains("<result outcome = \"wrong-answer\">fault 2"));
}

#[test]
fn the_other_judges_get_their_own_verdicts() {
    let folder = folder();
    for (judge, args, code, stdout, stderr) in [
        ("dmoj", "in right wrong", 0, "the board is tiled", ""),
        ("dmoj", "in malformed ans", 1, "line 1", ""),
        ("dmoj", "bad right ans", 3, "", "jury error"),
        ("cms", "in wrong right", 0, "1.0\n", "the board is tiled"),
        ("cms", "in ans wrong", 0, "0.0\n", "fault 2"),
        ("cms", "bad ans right", 2, "", "jury error"),
        ("hustoj", "in wrong right", 0, "", "the board is tiled"),
        ("hustoj", "in ans wrong", 1, "", "fault 2"),
        ("zerojudge", "in wrong right", 0, "$JUDGE_RESULT=AC\n", ""),
        ("zerojudge", "in ans malformed", 0, "$JUDGE_RESULT=WA\n$MESSAGE=line 1", ""),
        ("zerojudge", "bad ans right", 2, "", "jury error"),
        ("lemon", "in right ans ten score message", 2, "", "jury error"),
    ] {
        let run = call(&folder, judge, args).exits(code);
        for (said, start) in [(run.stdout, stdout), (run.stderr, stderr)] {
            assert!(
                said.starts_with(start) && said.is_empty() == start.is_empty(),
                "{args}: {said}"
            );
        }
    }
}

#[test]
fn kattis_and_lemon_get_files() {
    let folder = folder();
    let kattis = |input, output| {
        let args = format!("contest check carpet --judge kattis {input} ans . case_sensitive");
        (folder.feed(&args, folder.read(output)).code, folder.read("judgemessage.txt"))
    };
    assert_eq!([kattis("in", "right").0, kattis("bad", "right").0], [42, 2]);
    assert!(matches!(kattis("in", "wrong"), (43, message) if message.starts_with("fault 2")));
    for (output, score) in [("right", "25\n"), ("wrong", "0\n")] {
        call(&folder, "lemon", &format!("in {output} ans 25 score message")).exits(0);
        assert_eq!(folder.read("score"), score);
    }
    assert!(folder.read("message").starts_with("fault 2"));
}

#[test]
fn a_package_has_its_judges_layout_and_overwrites_nothing() {
    let folder = Folder::new();
    for (judge, files) in [
        ("luogu", ["checker.cpp", "data.zip", "tests/test01.out", "statement/statement.md"]),
        ("zerojudge", ["checker.cpp", "wrong.cpp", "tests/test00.out", "statement/statement.html"]),
        ("testlib", ["checker.cpp", "init.yml", "tests/test01.ans", "statement/board.png"]),
        (
            "kattis",
            ["problem.html", ".timelimit", "data/sample/test01.ans", "data/secret/test02.in"],
        ),
    ] {
        let args = format!("contest package carpet --judge {judge} --max-size 2 -o {judge}");
        folder.run(&args).exits(0);
        assert!(files.iter().all(|file| folder.path(judge).join(file).is_file()), "{judge}");
        folder.write(&format!("{judge}/README.md"), "mine");
        folder.run(&args).is_refused("exists already");
        assert_eq!(folder.read(&format!("{judge}/README.md")), "mine");
    }
    folder.run("contest check carpet luogu/tests/test05.in luogu/tests/test05.out").exits(0);
    folder.run("contest package carpet --judge cms -o other").is_refused("luogu");
}
