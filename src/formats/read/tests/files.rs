use super::*;
use crate::geometry::{Grid, Moves};
use crate::runtime::Random;
use crate::testing::{drawn, random_puzzle, seeds};

const FILE: &str = r#"
board = """
    ####
    ###?
    ####
"""
holes = [[1, 1]]
moves = "one-sided"

[[piece]]
name = "corner"
shape = [[0, 0], [0, 1], [1, 0]]
count = "0..2"

[[piece]]
shape = "L4"
count = 1
orientations = [1, 5]

[[placed]]
piece = "corner"
cells = [[2, 1], [2, 2], [3, 1]]
"#;

/// All that a solver sees of a puzzle.
fn meaning(puzzle: &Puzzle) -> String {
    let rules =
        (listed(puzzle.board()), listed(puzzle.optional()), puzzle.stock(), puzzle.placed());
    format!("{:?} {rules:?} {:?}", puzzle.tileset(), puzzle.labels)
}

#[test]
fn a_file_is_read_however_it_is_typed() {
    let clean = built(saved(FILE));
    assert_eq!(
        clean.reading(),
        "3 rows × 4 columns, 11 cells (# is a cell; --invert for the reverse), 1 of which may stay \
         empty, 1 piece already placed; corner, at most 2, may be turned but not flipped; L4, \
         exactly 1, only in orientation 1 or 5"
    );
    for (clean_text, typed) in [
        ("\n", "\r\n"),
        ("holes = [[1, 1]]", "Holes ＝ ［［1，1］］"),
        ("[[1, 1]]", "[1, 1]"),
        ("[[1, 1]]", "'1,1'"),
        ("\"one-sided\"", "“One Sided”"),
        ("piece = \"corner\"", "piece = 'CORNER'"),
        ("[[0, 0], [0, 1], [1, 0]]", "\"##\\n#.\""),
        ("shape = \"L4\"", "name = 'l4'"),
    ] {
        assert_eq!(
            meaning(&built(saved(FILE.replace(clean_text, typed)))),
            meaning(&clean),
            "{typed}"
        );
    }
}

const JSON: &str = r#####"{
  "board": [
    "####",
    "###?",
    "####"
  ],
  "holes": [[1, 1]],
  "moves": "one-sided",
  "piece": [
    {"name": "corner", "shape": [[0, 0], [0, 1], [1, 0]], "count": "0..2"},
    {"shape": "L4", "count": 1, "orientations": [1, 5]}
  ],
  "placed": [{"piece": "corner", "cells": [[2, 1], [2, 2], [3, 1]]}]
}"#####;

#[test]
fn json_has_the_keys_of_toml_however_it_is_typed() {
    let clean = meaning(&built(saved(FILE)));
    let utf16 = format!("\u{feff}{JSON}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        JSON.replace('\n', "\r\n"),
        JSON.replace('\n', ""),
        JSON.replace('"', "'"),
        JSON.replace("\"holes\":", "“Holes”："),
        JSON.replace("[1, 5]}", "[1.0, 5,], \"moves\": null}, // the long one"),
        JSON.replace("[[0, 0], [0, 1], [1, 0]]", "[[true, true], [true, false]]"),
        JSON.replace("[[0, 0], [0, 1], [1, 0]]", r###""##\n#.""###),
        format!("Level 1\n\n{JSON}"),
        format!("```json\n{JSON}\n```"),
    ];
    for bytes in typed.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(meaning(&built(saved(&bytes))), clean, "{}", String::from_utf8_lossy(&bytes));
    }
    for (right, wrong, cause) in [
        ("holes", "hoels", "line 7, column 3: \"hoels\" is not a key of a puzzle; did you mean"),
        ("###?", "#x#?", "line 4, column 2: 'x' is not a mark"),
        ("[[1, 1]]", "[[1 1]]", "line 7, column"),
        ("\"moves\"", "\"holes\"", "line 8, column 3: holes is given twice"),
        ("\"moves\"", "\"tiles\"", "an answer, not a puzzle"),
    ] {
        assert_refused(saved(JSON.replace(right, wrong)), cause);
    }
    assert_refused(saved(format!("{{\"board\": {}", "[".repeat(100_000))), "line 1");
    let bare = PuzzleBuilder::from_bytes("cells.json", "[[1, 1], [1, 2], [2, 1]]");
    assert_eq!(cells(bare), drawn("##/#"));
}

#[test]
fn a_matrix_is_read_as_one_unless_it_is_a_list_of_cells() {
    let with = |shape: &str| saved(format!("board = '4x4'\n[[piece]]\nshape = {shape}"));
    let shape = |text: &str| built(with(text)).pieces()[0].shape.clone();
    assert_eq!(shape("[[0, 1, 0], [1, 1, 1]]"), shape("['.#.', '###']"));
    assert_eq!(shape("[[1, 0], [1, 0], [1, 1]]"), shape("'L4'"));
    assert_eq!(shape("[[1, 1], [0, 1]]"), shape("['#', '#']"));
    assert_warns(with("[[1, 1], [0, 1]]"), r###"with 3 cells, write it as ["##", ".#"]"###);
    for plain in ["[[0, 0], [0, 1], [1, 0]]", "[[0, 1], [1, 0], [1, 1]]", "['###', '#.#', '###']"] {
        assert!(built(with(plain)).warnings().is_empty(), "{plain}");
    }
    let board = "board = [[1, 1, 1, 0], [0, 1, 1, 1]]";
    assert_eq!(cells(saved(board)), drawn("###/.###"));
    assert_eq!(cells(saved(board).invert(true)), drawn("...#/#"));
    assert_warns(saved("board = [[1, 1, 0], [1, 1, 1]]"), "need grid");
    assert_warns(saved("board = [[1, 1], [1, 1]]"), "coordinates of 1 cell; if it is a matrix");
}

#[test]
fn flags_add_to_a_file_or_replace_its_parts() {
    let puzzle = built(saved(FILE).hole("1,2").pieces("corner,domino").moves(Moves::Fixed));
    assert!(
        puzzle
            .reading()
            .ends_with("corner and domino, any number of each, neither turned nor flipped")
    );
    assert_eq!(puzzle.board().area(), 10);
    assert_warns(saved(FILE).moves(Moves::Free), "replace those that L4 has");
}

#[test]
fn mistakes_are_shown_by_line_and_column() {
    for (right, wrong, cause) in [
        (
            "holes",
            "hoels",
            "line 7, column 1: \"hoels\" is not a key of a puzzle; did you mean holes?",
        ),
        ("###?", "#x#?", "line 4, column 6: 'x' is not a mark"),
        (
            "[[1, 1]]",
            "[[1, 1, 1]]",
            "line 7, column 10: a cell of the square grid is [row, column]",
        ),
        ("[[1, 1]]", "[[1.5, 1]]", "line 7, column 11: a whole number"),
        ("[[1, 1]]", "[[4, 1]]", "line 7, column 9: cell 4,1 is not on the board"),
        ("one-sided", "onesied", "did you mean one-sided?"),
        ("count = 1", "count = -1", "line 17, column 9: \"-1\" is not a count"),
        ("count = 1", "optional = 'all'", "belongs at the top"),
        ("[1, 5]", "[9]", "L4 has 8 orientations"),
        ("\"L4\"", "\"L44\"", "did you mean L4?"),
        ("[3, 1]]", "[3, 4]]", "line 20, column 1: placed piece corner"),
        ("\"0..2\"", "0..2", "line 13, column"),
    ] {
        assert_refused(saved(FILE.replace(right, wrong)), cause);
    }
    assert_refused(saved(format!("board = {}", "[".repeat(100_000))), "line 1");
    assert_refused(saved("board = [[1, 2, 0]]"), "need grid");
}

#[test]
fn long_lists_read_as_short_ones_do() {
    let all: Vec<Cell> = (-40..40).map(|n| Cell::flat(n, n * n)).collect();
    let list = |between: &str| {
        let cells = all.iter().map(|cell| format!("[{}, {}]", cell[0], cell[1]));
        format!("[{}]", cells.collect::<Vec<_>>().join(between))
    };
    let (plain, spread) = (list(","), list(", # a = 1\n"));
    for text in [
        format!("board = {plain}"),
        format!("board={spread}"),
        format!("board = {}", plain.replace("1600", "+1_600")),
        format!("# board = {plain}\ntitle = '''\nholes = {spread}'''\nboard = {plain}"),
    ] {
        assert_eq!(cells(saved(text)), all);
    }
    assert_refused(saved(format!("board = {spread}\nhoels = 1")), "line 81, column 1");
    assert_refused(saved(format!("board = {}", list(" "))), "line 1, column 22");
    assert_refused(saved(format!("board = {}", plain.replace("[0,", "[00,"))), "line 1");
}

#[test]
fn pieces_and_placed_pieces_may_be_grids_of_letters() {
    let puzzle = built(saved(
        "board = '3x4'\npieces = '''\nAAB\nABB\nCC.\n'''\nplaced = '''\n....\n..x.\n.xx.\n'''",
    ));
    assert!(puzzle.reading().ends_with("A, B and C, exactly 1 of each, may be flipped"));
    assert_eq!(puzzle.tileset().cells(puzzle.placed()[0]).collect::<Vec<_>>(), drawn("/..#/.##"));
    let challenge = built(named("challenge"));
    let placed: Vec<&str> =
        challenge.placed().iter().map(|&tile| challenge.tileset().name(tile)).collect();
    assert_eq!(placed.len(), 4);
    assert!(["U5", "X5", "I5", "F5"].iter().all(|name| placed.contains(name)));
    let hexes =
        built(saved("board = 'hexagon:2'\npieces = 'stone'\nplaced = '''\n . .\n. s s\n . s\n'''"));
    assert_eq!(hexes.placed()[0].anchor, Cell::flat(0, 0));
}

#[test]
fn the_calendar_has_366_dates() {
    let labels = built(named("calendar")).labels;
    let sizes: Vec<_> =
        labels.groups.iter().map(|(name, all)| (name.as_str(), all.len())).collect();
    assert_eq!((&sizes[..], labels.exclusions.len()), (&[("month", 12), ("day", 31)][..], 6));
    let overlaid = built(saved("board = '2x2'\nholes = ['b']\nlabels = '''\nup .\n#  b\n'''"));
    assert_eq!((listed(overlaid.board()), overlaid.labels.find("UP")), (drawn("##/#"), drawn("#")));
    assert_refused(saved("labels = 'a b'\ngroups = {g = ['a', 'c']}"), "\"c\" is not a label");
}

#[test]
fn a_written_puzzle_reads_back_the_same() {
    let examples = PuzzleBuilder::examples().map(|(name, _)| built(named(name)));
    let odd = named("hexagon:3").hole("0,0").piece("a \"b\"\n\\", [[0, 0], [2, 0]], "3..");
    let others = [
        saved(FILE),
        odd,
        named("disc:5"),
        named("2x2").grid(Grid::Cube),
        named("1x1").hole("1,1"),
    ]
    .map(built);
    let random = seeds(200).map(random_puzzle);
    for puzzle in examples.chain(others).chain(random) {
        let text = puzzle.to_toml().unwrap();
        assert_eq!(meaning(&built(saved(&text))), meaning(&puzzle), "{text}");
    }
    assert!(built(named("2^60").hole("5,7")).to_toml().unwrap().contains("holes = [[5, 7]]"));
}

#[test]
fn damaged_files_never_panic() {
    let scraps = [
        "",
        "\n",
        "\n\n",
        " ",
        "#",
        ".",
        "?",
        "0",
        "-1",
        ",",
        "\t",
        "\"",
        "^",
        "é",
        "N",
        "[",
        "9999999999",
    ];
    let extra = [FILE, "1,0,1\n1,1,1\n", " # #\n# # #\n", "a\n^v^\nv^v\n"];
    let texts: Vec<&str> = PuzzleBuilder::examples().map(|(_, text)| text).chain(extra).collect();
    let (board, mut read) = (built(named("hexagon:2")), 0);
    for mut random in seeds(1500).map(Random::new) {
        let mut pick = |count: usize| random.below(count);
        let mut text = texts[pick(texts.len())].to_owned();
        for _ in 0..=pick(3) {
            let start = text.floor_char_boundary(pick(text.len() + 1));
            let end = text.floor_char_boundary(start + pick(4));
            text.replace_range(start..end, scraps[pick(scraps.len())]);
        }
        let builder = saved(&text).invert(pick(8) == 0);
        let builder = Grid::ALL.get(pick(8)).map_or(builder.clone(), |&grid| builder.grid(grid));
        read += usize::from(builder.build().is_ok());
        _ = crate::formats::read_answers(&board, "answer", text.as_bytes(), None);
    }
    assert!(read > 100, "{read}");
}

#[test]
fn the_manual_shows_files_that_work_and_lists_every_example() {
    let manual = include_str!("../../../../docs/puzzles.md");
    let files = manual.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
    let areas: Vec<u128> = files.map(|text| built(saved(text)).open_area()).collect();
    assert_eq!(areas, [60, 6, 7]);
    for (name, _) in PuzzleBuilder::examples() {
        assert!(manual.contains(&format!("| `{name}` |")), "{name}");
    }
}
