use super::*;
use crate::contest::Selection;
use crate::contest::tests::{answer, case, flaw};
use crate::geometry::Cell;

fn said(case: Case, output: impl Into<Vec<u8>>) -> String {
    diagnose(&[Sample { case, output: output.into() }])
        .lines()
        .map(Text::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Rewrites each line's numbers.
fn rewritten(output: &str, change: impl Fn(Vec<i64>) -> String) -> String {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    output.lines().map(|line| change(numbers(line)) + "\n").collect()
}

/// Rewrites each label of a grid with a count line.
fn relabelled(output: &str, change: impl Fn(i64) -> String) -> String {
    rewritten(output, |row| match row[..] {
        [count] => count.to_string(),
        _ => row.into_iter().map(&change).collect(),
    })
}

#[track_caller]
fn assert_named(case: Case, output: impl Into<Vec<u8>>, words: &[&str]) {
    let said = said(case, output);
    assert!(words.iter().all(|words| said.contains(words)), "{said}");
    assert!(said.is_ascii());
}

#[test]
fn the_carpets_mistakes_are_named() {
    let given = case(Problem::CARPET, "3 2 5");
    let right = answer(&given);
    let lines =
        |change: fn(i64, i64, i64) -> String| rewritten(&right, |n| change(n[0], n[1], n[2]));
    let per_cell = lines(|r, c, s| {
        let (down, across) = (if s > 2 { 1 } else { -1 }, if s % 2 == 0 { 1 } else { -1 });
        format!("{r} {c} {s}\n{} {c} {s}\n{r} {} {s}", r + down, c + across)
    });
    for (output, words) in [
        (
            lines(|r, c, s| format!("{r} {c} {}", [0, 1, 3, 2, 4][s as usize])),
            "2 and 3 are exchanged",
        ),
        (lines(|r, c, s| format!("{r} {c} {}", s % 4 + 1)), "renumbered 4, 1, 2, 3"),
        (lines(|r, c, s| format!("{r} {c} {}", s - 1)), "shapes are counted from 1"),
        (lines(|r, c, s| format!("{c} {r} {s}")), "exchanged in the output"),
        (lines(|r, c, s| format!("{} {} {s}", r - 1, c - 1)), "the output is counted from 1"),
        (lines(|r, c, s| format!("({r},{c}): {s}")), "punctuation"),
        (lines(|r, c, s| format!("{r:02} {c:02} {s}")), "leading zeros"),
        (lines(|r, c, s| format!("at {r} {c} 2\n{r} {c} {s}")), "debugging output"),
        (per_cell, "a line for each piece"),
        (answer(&case(Problem::CARPET, "3 5 2")), "exchanged in the input"),
        (answer(&case(Problem::CARPET, "3 3 6")), "the input is counted from 1"),
        (format!("21\n{right}"), "extra lines"),
        (right.replace("1 1 4", "2 1 2"), "2x2 square from the cell in row 1, column 1"),
        (right[6..].to_owned(), "too short"),
        (
            format!("k: {}", right.replace("1 1 4", "3 3 4")),
            "prompts are left out, but it is still",
        ),
        (String::new(), "empty"),
    ] {
        assert_named(given, output, &[words]);
    }
    let both = lines(|r, c, s| format!("{} {} {}", r - 1, c - 1, [0, 1, 3, 2, 4][s as usize]));
    let prompted = [b"\xc7\xeb\xca\xe4\xc8\xebk:", both.as_bytes()].concat();
    assert_named(given, prompted, &["prompts", "2 and 3", "counted from 1"]);
    let by_side = answer(&case(Problem::CARPET, "2 1 2"));
    assert_named(
        case(Problem::CARPET, "4 1 2"),
        by_side,
        &["as k, not as the side", "with --size side"],
    );
}

#[test]
fn the_grids_mistakes_are_named() {
    let given = case(Problem::CHESSBOARD, "3 5 2");
    let right = answer(&given);
    let labels = |change: fn(i64) -> i64| relabelled(&right, |label| format!("{} ", change(label)));
    for (output, words) in [
        (right[3..].to_owned(), "with --count-line no"),
        (right.replacen("21", "22", 1), "the count line gives"),
        (labels(|label| if label == 0 { -1 } else { label }), "with --hole-label -1"),
        (labels(|label| (label - 1).max(0)), "numbered 0"),
        (labels(|label| 2 * label), "with --max-label 42"),
        (labels(|label| if label == 21 { 3 } else { label }), "used twice"),
        (labels(|label| label.min(4)), "used twice"),
        (right.replace("5 5 6 1 ", "5 5 6 6 ").replace("5 2 6 6", "5 2 6 0"), "wrong hole"),
        (right.replace("5 5 6 1 ", "5 5 6 7 ").replace("3 2 2 4", "3 3 4 4"), "keeps its label"),
        (relabelled(&right, |label| format!("{label:2}")), "run together"),
        (relabelled(&right, |label| label.to_string()), "run together"),
        (format!("{}{right}", "0 0 0 0 0 0 0 0\n".repeat(8)), "extra lines"),
        (answer(&case(Problem::CHESSBOARD, "3 2 5")), "with --first row"),
        (answer(&case(Problem::CHESSBOARD, "3 4 1")), "with --from 1"),
    ] {
        assert_named(given, output, &[words]);
    }
    let homework = answer(&case(Problem::CHESSBOARD, "6 4 8"));
    let homework =
        relabelled(&homework, |label| format!("{:3}", if label == 0 { -1 } else { label }));
    let all = ["prompts", "run together", "count line", "as 0, not -1", "exchanged", "from 0"];
    assert_named(case(Problem::CHESSBOARD, "6 9 5"), format!("k, x, y:{}", &homework[5..]), &all);
}

#[test]
fn the_hexagons_mistakes_are_named() {
    let given = case(Problem::HEXAGON, "4");
    let right = answer(&given);
    let cells = |change: fn(i64, i64) -> [i64; 2]| {
        let cell = |xy: &[i64]| change(xy[0], xy[1]).map(|number| format!("{number} ")).concat();
        rewritten(&right, |piece| piece.chunks(2).map(cell).collect())
    };
    assert_named(given, cells(|x, y| [x + y, y]), &["axes"]);
    assert_named(given, cells(|x, y| [x + 3, 3 - y]), &["axes", "moved from N-1,N-1"]);
    assert_named(given, answer(&case(Problem::HEXAGON, "5")), &["radius is N cells, not N+1"]);
    let small = case(Problem::HEXAGON, "2");
    assert_named(small, "1 0 0 0 0 -1\n0 1 -1 1 -1 0\n", &["centre may be covered"]);
    assert_named(small, "1 0 0 0 0 1\n1 -1 0 -1 -1 0\n", &["centre", "triangular"]);
    let corners =
        "2 0 1 1 1 0/0 2 -1 2 0 1/-2 2 -2 1 -1 1/-2 0 -1 -1 -1 0/0 -2 1 -2 0 -1/2 -2 2 -1 1 -1";
    assert_named(case(Problem::HEXAGON, "3"), corners.replace('/', "\n"), &["triangular"]);
}

#[test]
fn nothing_is_named_without_cause() {
    let given = case(Problem::CARPET, "3 2 5");
    assert_eq!(said(given, answer(&given)), "");
    assert_eq!(said(given, answer(&given).replace("1 1 4", "3 3 4")), "");
    assert_eq!(said(given, b"\xff\x00 1 2".repeat(99)), "");
    // Read another way these boards need no pieces, which no output bears out.
    let smallest = case(Problem::CARPET, "1 1 1");
    assert_eq!(said(smallest, ""), "the output is empty");
    assert_eq!(said(smallest, "oops"), "");
    assert_eq!(said(case(Problem::HEXAGON, "2"), ""), "the output is empty");
    assert!(!said(smallest, "1 1 1").contains("recursion"));
}

#[test]
fn flags_are_found_behind_a_prompt_and_utf16_is_named() {
    let given = case(Problem::CHESSBOARD, "3 5 2");
    let homework = format!("k, x, y: {}", &answer(&case(Problem::CHESSBOARD, "3 2 5"))[3..]);
    assert_named(
        given,
        homework,
        &["it is accepted with --first row --count-line no --ignore-prompts"],
    );
    let wide = "\u{feff}21".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_named(given, wide, &["UTF-16"]);
}

#[test]
fn a_number_in_a_prompt_is_not_taken_for_a_missing_count() {
    let sample = |input| {
        let case = case(Problem::CHESSBOARD, input);
        let grid = answer(&case).split_once('\n').unwrap().1.to_owned();
        Sample { case, output: format!("请输入特殊方格(从0开始):\n{grid}").into() }
    };
    let diagnosis = diagnose(&["0 0 0", "2 1 0", "3 5 2"].map(sample));
    let flags = diagnosis.accepting_flags().unwrap().join(" ");
    assert_eq!(flags, "--count-line no --ignore-prompts");
    assert!(diagnosis.findings[0].to_string().contains("the prompts are left out"));
}

#[test]
fn more_samples_rule_out_a_coincidence() {
    // On a 2 × 2 board, a hole read column first looks like exchanged shapes and coordinates.
    let swapping = |case: Case| {
        let misread = Case { hole: Cell::flat(case.hole[1], case.hole[0]), ..case };
        Sample { case, output: answer(&misread).into() }
    };
    let first = case(Problem::CARPET, "1 1 2");
    let telling = Selection::new(Problem::CARPET, None).unwrap().telling();
    let samples: Vec<Sample> = [first].into_iter().chain(telling).map(swapping).collect();
    assert!(flaw(&first, str::from_utf8(&samples[0].output).unwrap()).is_some());
    assert_eq!(
        diagnose(&samples).findings.iter().map(Text::to_string).collect::<Vec<_>>(),
        ["this is right if row and column are exchanged in the input"]
    );
}

#[test]
fn prompts_are_named_just_when_there_are_some() {
    let given = case(Problem::CARPET, "3 2 5");
    let right = answer(&given);
    for output in [format!("请输入k(1-10)：{}", &right[12..]), "Enter k: ".to_owned()] {
        assert_named(given, output, &["has prompts"]);
    }
    let marked =
        |mark: &str| right.lines().map(|line| format!("{mark}{line}\n")).collect::<String>();
    for output in
        [marked("#"), marked("x "), marked("piece: "), format!("{right}\x1a"), format!("*{right}")]
    {
        assert!(!said(given, output).contains("prompt"));
    }
}

#[test]
fn a_grid_of_orientations_is_offered_its_numbering() {
    let output = "0 4 2 2\n4 4 4 2\n3 4 4 4\n3 3 4 4\n";
    assert_named(
        case(Problem::CHESSBOARD, "2 0 0"),
        output,
        &["--count-line no --numbering shape"],
    );
}
