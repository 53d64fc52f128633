use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use super::*;
use crate::contest::tests::{answer, damaged, flaw};
use crate::contest::{Notation, Problem, Ruling};
use crate::geometry::Cell;
use crate::runtime::Random;
use crate::testing::seeds;

fn compiled(folder: &Path, name: &str, source: String) -> PathBuf {
    let (program, file) = (folder.join(name), folder.join(format!("{name}.cpp")));
    fs::write(&file, source).unwrap();
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++14", "-Wall", "-Wextra", "-Werror", "-o"]).args([&program, &file]);
    assert!(compiler.status().unwrap().success());
    program
}

fn fed(program: &Path, input: &str) -> Output {
    let file = program.with_extension("in");
    fs::write(&file, input).unwrap();
    Command::new(program).stdin(fs::File::open(file).unwrap()).output().unwrap()
}

/// Every format, and every setting of a convention both ways.
fn problems() -> [Problem; 7] {
    let mut unusual = Problem::CARPET;
    unusual.convention.notation = Notation { column_first: true, origin: 0, rows_up: true };
    unusual.convention.gives_side = true;
    let [exact, baekjoon] = ["luogu-p1911", "baekjoon-14601"].map(|n| Problem::named(n).unwrap());
    let mut by_shape = baekjoon;
    by_shape.convention.numbering = Numbering::Shape;
    [Problem::CARPET, Problem::CHESSBOARD, Problem::HEXAGON, unusual, exact, baekjoon, by_shape]
}

/// A right output, or one that is damaged in some way.
fn some_output(case: &Case, random: &mut Random) -> Vec<u8> {
    let right = answer(case);
    let mut lines: Vec<&str> = right.split_inclusive('\n').collect();
    let line = random.below(lines.len());
    match random.below(10) {
        0 => return format!("\u{feff}{}", right.replace('\n', "\t\r\n")).into(),
        1 => return right.as_bytes()[..random.below(right.len())].into(),
        2 => {
            let mut bytes = right.clone().into_bytes();
            bytes[random.below(right.len())] = random.bits() as u8;
            return bytes;
        }
        3 => random.shuffle(&mut lines),
        4 => _ = lines.remove(line),
        5 => lines.push(lines[line]),
        6 => {}
        _ => return damaged(&right, random).into(),
    }
    lines.concat().into()
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_checker_says_what_the_rust_checker_says() {
    let folder = TempDir::new().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    for problem in problems() {
        let largest = if problem.format == Format::Hexagon { 9 } else { 4 };
        let selection = Selection::new(problem, Some(largest)).unwrap();
        let source = programs::checker(&selection, Judge::Testlib);
        let (checker, cases) = (compiled(folder.path(), "checker", source), selection.thorough());
        for seed in seeds(600) {
            let random = &mut Random::new(seed);
            let among = 1 + random.below(cases.len());
            let case = cases[random.below(among)];
            let bytes = some_output(&case, random);
            fs::write(&input, case.input()).unwrap();
            fs::write(&output, &bytes).unwrap();
            let said = Command::new(&checker).args([&input, &output, &input]).output().unwrap();
            let (ruling, message) = match case.check(&mut &bytes[..], |_| ()).unwrap() {
                None => (Ruling::Right, "the board is tiled".to_owned()),
                Some(flaw) if flaw.is_malformed() => (Ruling::Malformed, flaw.to_string()),
                Some(flaw) => (Ruling::Wrong, flaw.to_string()),
            };
            let due = Judge::Testlib.reply(&Default::default(), ruling, &message);
            let said = (said.status.code(), String::from_utf8(said.stderr).unwrap());
            assert_eq!(said, (Some(due.exit.into()), due.stderr), "seed {seed}: {case:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn the_solution_prints_the_answers_and_the_validator_passes_just_the_tests() {
    let folder = TempDir::new().unwrap();
    for problem in problems() {
        let selection = Selection::new(problem, Some(7)).unwrap();
        let solution = compiled(folder.path(), "solution", programs::solution(&selection));
        let validator = programs::validator(&selection, Judge::Luogu);
        let validator = compiled(folder.path(), "validator", validator);
        for case in selection.for_a_judge() {
            let printed = String::from_utf8(fed(&solution, &case.input()).stdout).unwrap();
            assert!(flaw(&case, &printed).is_none(), "{case:?}");
            assert!(fed(&validator, &case.input()).status.success(), "{case:?}");
        }
        let (sample, good) = (selection.sample(), selection.sample().input());
        let too_big = Case { size: 8, ..sample }.input();
        for bad in [too_big, format!("0{good}"), format!("{good}\n"), good.replace('\n', " \n")] {
            assert!(!fed(&validator, &bad).status.success(), "{bad:?}");
        }
    }
}

#[test]
fn the_tests_catch_every_misreading_of_the_hole() {
    for problem in [Problem::CARPET, Problem::CHESSBOARD] {
        let tests = Selection::new(problem, Some(5)).unwrap().for_a_judge_of(17);
        for notation in Notation::all().filter(|&other| other != problem.convention.notation) {
            let misread =
                |case: &Case| notation.cell(case.side(), [1, 2].map(|n| case.numbers()[n]));
            assert!(tests.iter().any(|case| misread(case) != case.hole), "{notation:?}");
        }
        // A wrong comparison shows only with the hole beside the centre, and a wrong hole passed
        // down may show only with the hole in one quadrant.
        for quadrant in 0..4 {
            let is_there = |case: &&Case| case.size >= 3 && case.square().gap() == quadrant;
            let beside_centre = |case: &Case| case.hole == case.square().inner_cell(quadrant);
            let inward = |case: &Case| case.square().quadrant(quadrant).bare_corner().is_none();
            assert!(tests.iter().filter(is_there).any(beside_centre));
            assert!(tests.iter().filter(is_there).any(inward));
        }
        assert!(tests.iter().any(|case| case.size == 5 && case.hole == Cell::flat(32, 1)));
    }
}

#[test]
fn statements_follow_the_convention_and_leave_no_formula_raw() {
    for problem in problems() {
        let selection = Selection::new(problem, Some(6)).unwrap();
        for statement in Language::all().map(|language| wording::statement(&selection, language)) {
            let html = statement.html(&selection.sample()).unwrap();
            assert!(html.contains("≤ 6") && !html.contains(['\\', '^', '$', '_', '{']), "{html}");
            assert_eq!(statement.output.contains("$-1$"), problem.convention.hole_label == -1);
            assert_eq!(statement.input.contains("c\\ r"), problem.convention.notation.column_first);
        }
    }
}

#[test]
fn packages_keep_within_their_judges_limits_or_warn() {
    let package = |problem, judge, size| Package {
        selection: Selection::new(problem, size).unwrap(),
        judge,
        language: Language::ENGLISH,
    };
    for (problem, size) in Problem::ALL.into_iter().flat_map(|p| [(p, None), (p, Some(12))]) {
        let zerojudge = package(problem, Judge::Zerojudge, size);
        let cases = zerojudge.cases();
        assert!(cases.len() <= 20 && cases[0] == zerojudge.selection.sample());
        assert_eq!(cases.last().unwrap().size, zerojudge.selection.largest);
    }
    let warnings =
        |problem, judge, size| package(problem, judge, Some(size)).warnings("name").join(" ");
    assert_eq!(warnings(Problem::CHESSBOARD, Judge::Testlib, 10), "");
    let both = warnings(Problem::CARPET, Judge::Testlib, 12);
    assert!(both.contains("DMOJ") && both.contains("Hydro"));
    assert_eq!(warnings(Problem::CARPET, Judge::Zerojudge, 12), "");
    assert!(warnings(Problem::CHESSBOARD, Judge::Zerojudge, 12).contains("100 MiB"));
}

#[test]
#[ignore = "needs g++"]
fn luogu_is_told_that_a_malformed_output_is_wrong() {
    let (folder, selection) =
        (TempDir::new().unwrap(), Selection::new(Problem::CARPET, None).unwrap());
    let checker = compiled(folder.path(), "checker", programs::checker(&selection, Judge::Luogu));
    let [input, output] = [("in", "1 1 1"), ("out", "k:")].map(|(name, content)| {
        fs::write(folder.path().join(name), content).unwrap();
        folder.path().join(name)
    });
    let said = Command::new(checker).args([&input, &output, &input]).output().unwrap();
    assert!(said.status.code() == Some(1) && said.stderr.starts_with(b"wrong answer line 1"));
}
