//! The package's C++ programs. Each is one source for every judge and convention, with the
//! problem's settings put in as constants.

use crate::contest::{Convention, Format, Judge, Numbering, Selection};

const CHECKER: &str = include_str!("cpp/checker.cpp");
const CHECK_LIST: &str = include_str!("cpp/check_list.h");
const CHECK_GRID: &str = include_str!("cpp/check_grid.h");
const VALIDATOR: &str = include_str!("cpp/validator.cpp");
const SQUARE_SOLUTION: &str = include_str!("cpp/square_solution.cpp");
const HEXAGON_SOLUTION: &str = include_str!("cpp/hexagon_solution.cpp");

pub(super) fn checker(selection: &Selection, judge: Judge) -> String {
    let source =
        included(&included(CHECKER, "check_list.h", CHECK_LIST), "check_grid.h", CHECK_GRID);
    let judge = format!("#define JUDGE {}", judge.name().to_ascii_uppercase());
    with_settings(&source, selection).replace("#define JUDGE TESTLIB", &judge)
}

pub(super) fn validator(selection: &Selection, judge: Judge) -> String {
    let exit = format!("EXIT_IF_VALID = {}", if judge == Judge::Kattis { 42 } else { 0 });
    with_settings(VALIDATOR, selection).replace("EXIT_IF_VALID = 0", &exit)
}

pub(super) fn solution(selection: &Selection) -> String {
    match selection.problem.format {
        Format::Hexagon => HEXAGON_SOLUTION.to_owned(),
        Format::Carpet | Format::Grid => with_settings(SQUARE_SOLUTION, selection),
    }
}

/// The solution with a usual mistake, to show that the tests and the checker catch it.
pub(super) fn wrong_solution(selection: &Selection) -> String {
    let mut mistaken = *selection;
    mistaken.problem.convention.notation.column_first ^= true;
    let (mistake, source) = match selection.problem.format {
        Format::Hexagon => ("y points the other way", HEXAGON_SOLUTION.replace("x, y,", "x, -y,")),
        Format::Carpet | Format::Grid => ("row and column are exchanged", solution(&mistaken)),
    };
    format!("// WRONG on purpose: {mistake}. It is otherwise the same as this:\n{source}")
}

fn included(source: &str, name: &str, content: &str) -> String {
    source.replace(&format!("#include \"{name}\""), content.trim_end())
}

fn with_settings(source: &str, selection: &Selection) -> String {
    let Convention { notation, gives_side, count_line, hole_label, max_label, numbering, .. } =
        selection.problem.convention;
    let format = format!("{:?}", selection.problem.format).to_ascii_uppercase();
    let (column_first, origin, rows_up) =
        (notation.column_first, notation.origin, notation.rows_up);
    let [by_rows, by_shape] = [Numbering::Rows, Numbering::Shape].map(|way| numbering == way);
    let [smallest, largest] = selection.first_numbers();
    let settings = format!(
        "\
// The problem: a line for each L-shaped piece, a numbered grid, or the hexagon.
enum Format {{ CARPET, GRID, HEXAGON }};
const Format FORMAT = {format};
// The limits of the input's first number, and whether it is the side and not k.
const int SMALLEST = {smallest}, LARGEST = {largest};
const bool GIVES_SIDE = {gives_side};
// How a square's cell is written: its order, its first number, and whether rows count upward.
const bool COLUMN_FIRST = {column_first};
const int ORIGIN = {origin};
const bool ROWS_UP = {rows_up};
// A grid's labels run from 1 to MAX_LABEL or the number of pieces, whichever is more.
const bool COUNT_LINE = {count_line}, NUMBERED_BY_ROWS = {by_rows}, NUMBERED_BY_SHAPE = {by_shape};
const int HOLE_LABEL = {hole_label}, MAX_LABEL = {max_label};"
    );
    included(source, "settings.h", &settings)
}
