//! `contest test`, on programs with the mistakes that students make; and the lesson.

use std::process::Command;

use crate::program::{Folder, run};

/// The textbook's two programs, with a mistake chosen by the first argument.
const STUDENT: &str = include_str!("student.cpp");

#[test]
#[ignore = "needs g++"]
fn wrong_programs_are_caught_and_their_mistakes_named() {
    let folder = Folder::new();
    folder.write("student.cpp", STUDENT);
    let built = Command::new("g++")
        .arg(folder.path("student.cpp"))
        .arg("-o")
        .arg(folder.path("student"))
        .status();
    assert!(built.unwrap().success());
    let test = |problem: &str, mistake: &str| {
        let (format, program) = (problem.split(' ').next().unwrap(), folder.path("student"));
        folder.run(&format!(
            "contest test {problem} --max-size 5 -- {} {format} {mistake}",
            program.display()
        ))
    };
    for problem in ["carpet", "chessboard"] {
        assert!(test(problem, "none").exits(0).stdout.starts_with("right: "));
    }
    for (problem, mistake, input, named) in [
        ("carpet", "shapes", "1 1 2", "shapes 2 and 3 are exchanged"),
        ("carpet", "transposed", "1 1 2", "row and column are exchanged in the output"),
        ("carpet", "from-zero", "1 1 1", "the output is counted from 1"),
        ("carpet", "side", "1 1 1", "read as k, not as the side"),
        ("carpet", "prompt", "1 1 1", "the prompts are left out"),
        ("carpet", "wrong-hole", "2 3 4", "wrong hole is passed down"),
        ("chessboard", "wrong-hole", "2 3 2", "wrong hole is passed down"),
        ("chessboard", "shared-label", "2 0 0", "keeps its label"),
        ("chessboard", "label-zero", "1 0 0", "numbered 0"),
        ("chessboard", "narrow", "1 0 0", "run together"),
        ("chessboard", "homework", "0 0 0", "with --first row --count-line no --hole-label -1"),
    ] {
        let said = test(problem, mistake).exits(1).stdout;
        let smallest = said.starts_with(&format!("smallest failing input: {input}\n"));
        assert!(smallest && said.contains(named), "{mistake}: {said}");
    }
    test("chessboard --first row --count-line no --hole-label -1", "homework").exits(0);
}

#[test]
fn our_own_solver_passes_and_a_missing_program_is_refused() {
    let own = env!("CARGO_BIN_EXE_polytile");
    run(&format!("contest test hexagon --max-size 8 -- {own} contest solve hexagon")).exits(0);
    let later = run(&format!(
        "contest test carpet --min-size 5 --max-size 6 -- {own} contest solve carpet"
    ));
    assert!(later.exits(0).stdout.contains("k = 5 to 6"));
    run(&format!("contest test carpet --min-size 11 -- {own}")).is_refused("k = 10");
    run("contest solve hexagon --from 1").is_refused("does not apply");
    run("contest test hexagon -- no-such-program").is_refused("cannot run no-such-program");
    run(&format!("contest test carpet --max-size 13 -- {own}")).is_refused("limit");
}

/// Right for k = 1, with a prompt in each language's own way.
const HOMEWORK: [(&str, &str); 4] = [
    (
        "cover.c",
        r#"#include <stdio.h>
        int main(void) { int k, r, c; printf("请输入k(1-10)："); if (scanf("%d%d%d", &k, &r, &c) < 3) return 1;
        printf("%d %d %d\n", 3 - r, 3 - c, 2 * r + c - 2); }"#,
    ),
    (
        "cover.CPP",
        r#"#include <iostream>
        int main() { int k, r, c; std::cout << "k, r, c = "; std::cin >> k >> r >> c;
        std::cout << 3 - r << ' ' << 3 - c << ' ' << 2 * r + c - 2 << "\n共1块\n"; }"#,
    ),
    (
        "cover.py",
        "input('k：')\nr, c = map(int, input('位置：').split())\nprint(3 - r, 3 - c, 2 * r + c - 2)",
    ),
    (
        "Cover.java",
        r#"package homework; class Main { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in); System.out.println("Enter k 请:");
        int k = in.nextInt(), r = in.nextInt(), c = in.nextInt();
        System.out.println((3 - r) + " " + (3 - c) + " " + (2 * r + c - 2)); } }"#,
    ),
];

#[test]
#[ignore = "needs gcc, g++, python3 and javac"]
fn a_source_file_is_built_and_its_prompts_are_ignored_on_request() {
    let folder = Folder::new();
    for (name, source) in HOMEWORK {
        let test = |flags: &str| {
            folder.run(&format!("contest test carpet --max-size 1 {flags} -- {name}"))
        };
        folder.write(name, source);
        assert!(test("--ignore-prompts").exits(0).stdout.starts_with("right: 4 cases"), "{name}");
        let said = test("").exits(1).stdout;
        assert!(said.contains("it is accepted with --ignore-prompts"), "{said}");
        folder.write(name, source.replace("3 - c", "3 - * )"));
        let said = test("--language zh").exits(1).stdout;
        assert!(said.contains("3 - * )") && said.ends_with("wrong: 编译错误\n"), "{said}");
    }
    folder.run("contest test carpet -- absent.cpp").is_refused("absent.cpp");
}

#[test]
fn verdicts_come_in_chinese_but_for_the_words_that_scripts_read() {
    let folder = Folder::new();
    folder.write("in", "2\n1 1\n");
    folder.write("out", "3 3 1\n2 2 1\n1 4 2\n4 1 3\n4 4 1\n");
    for (language, words) in
        [("zh", "第 0 行第 4 列"), ("zh-Hant", "第 0 橫列第 4 直行"), ("zh-TW", "形狀 2 和 3")]
    {
        let said = folder
            .run(&format!("contest check carpet in out --language {language}"))
            .exits(1)
            .stdout;
        assert!(said.starts_with("wrong: fault 2: ") && said.contains(words), "{said}");
    }
    folder.run("contest check carpet in out --language fr").is_refused("en, zh or zh-Hant");
    folder.run("contest check carpet in out out --judge dmoj --language zh").exits(3);
}

#[cfg(unix)]
fn scripted(folder: &Folder, script: &str) -> crate::program::Run {
    folder.write("script", script);
    folder.run("contest test carpet --time-limit 1 -- sh script").exits(1)
}

#[test]
#[cfg(unix)]
fn floods_and_crashes_are_reported_in_harmless_text() {
    for (script, words) in [
        ("yes", "standard output passed the limit"),
        ("yes >&2", "standard error passed the limit"),
        ("printf '\\033[2Jboom' >&2; exit 7", "exit status: 7"),
        ("true", "the output is empty"),
    ] {
        let said = scripted(&Folder::new(), script).stdout;
        assert!(said.contains(words) && !said.contains('\u{1b}') && said.len() < 3000, "{said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn every_process_is_ended_even_one_that_left_the_group() {
    let folder = Folder::new();
    let script =
        "sleep 20 & echo $! >> ids; (setsid sleep 20 & echo $! >> ids); echo $$ >> ids; wait";
    assert!(scripted(&folder, script).stdout.contains("time limit"));
    let ids = folder.read("ids");
    assert_eq!(ids.lines().count(), 3);
    assert!(ids.lines().all(|id| !std::path::Path::new("/proc").join(id).exists()), "{ids}");
}

#[test]
fn a_lesson_has_a_step_for_each_piece_and_needs_no_other_file() {
    for (board, pieces, stages) in [("8x8 --hole 3,3", 21, 3), ("hexagon:6 --hole 0,0", 30, 3)] {
        let folder = Folder::new();
        folder.run(&format!("solve {board} --steps -o lesson.html")).exits(0);
        let page = folder.read("lesson.html");
        let rest = page.replace("http://www.w3.org/2000/svg", "");
        assert!(!rest.contains("http:") && !rest.contains("https:") && !rest.contains(" src="));
        let data = page.split_once("playLesson(document.body, ").unwrap().1;
        let data: serde_json::Value =
            serde_json::from_str(data.rsplit_once(");").unwrap().0).unwrap();
        let count = |name: &str| data[name].as_array().unwrap().len();
        assert_eq!((count("steps"), count("stages")), (pieces, stages));
    }
    run("solve 6x6 --steps").is_refused("side 2^k");
    run("solve 2^20 --hole 1,1 --steps").is_refused("limit");
    run("solve 8x8 --hole 1,1 --steps -o lesson.dxf").is_refused("lesson.html");
    run("solve 8x8 --hole 1,1 --language zh").is_refused("--steps");
}

#[test]
fn frames_are_numbered_and_of_one_size_and_each_lays_more() {
    for (flags, tiles) in [("", vec![0, 1, 2, 3, 4, 5, 5]), ("--by level", vec![0, 1, 5, 5])] {
        let folder = Folder::new();
        folder
            .run(&format!("solve 4x4 --hole 1,2 --steps {flags} --language zh -o a.svg"))
            .exits(0);
        let frames: Vec<String> =
            (0..tiles.len()).map(|n| folder.read(&format!("a-{n:02}.svg"))).collect();
        assert!(
            frames.iter().map(|svg| svg.matches("<title>L3").count()).eq(tiles.iter().copied())
        );
        assert!(frames.iter().all(|svg| svg.lines().next() == frames[0].lines().next()));
        let captions = folder.read("a-captions.txt");
        assert!(
            captions.lines().count() == tiles.len() && captions.starts_with("00  (1,2) 是特殊方格")
        );
    }
    run("solve 64x64 --hole 1,1 --steps -o a.png").is_refused("--by level");
}

#[test]
fn a_worksheet_gives_nothing_away_before_its_key() {
    let page = run("solve 8x8 --hole 3,3 --worksheet").exits(0).stdout;
    let (sheet, key) = page.split_once("</section>").unwrap();
    assert_eq!([sheet, key].map(|part| part.matches("<title>L3").count()), [0, 21]);
    assert!(key.contains("(4,5) (5,4) (5,5)") && key.contains("= 21") && !sheet.contains("= 21"));
}
