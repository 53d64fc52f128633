use super::*;
use crate::answer::{Answer, Outcome, Tiling, Verdict};
use crate::draw::Format;
use crate::formats::read_answers;
use crate::geometry::Moves;
use crate::testing::{naive, random_puzzle, seeds};

fn verdict(puzzle: &Puzzle, text: &str) -> String {
    match crate::check(puzzle, &read_answers(puzzle, "answer", text.as_bytes(), None).unwrap()[0]) {
        Verdict::Right => "right".to_owned(),
        Verdict::Wrong(fault) => fault.to_string(),
        Verdict::Unverifiable(why) => why,
    }
}

#[test]
fn a_right_answer_is_right_however_it_is_typed() {
    let puzzle = built(named("4x4").hole("2,1"));
    for text in [
        "AABB/.ACB/DCCE/DDEE",
        "aabb/ acb/bcca/bbaa",
        "  A A B B/  * A C B/  D C C E/  D D E E",
        "5/2 2 3 3 /0 2 1 3 /4 1 1 5 /4 4 5 5 /",
        "My answer//10 10 2 2/-1 10 0 2/33 0 0 4/33 33 4 4//five tiles",
        "10 10  2  2/   10  7  2/33  7  7  4/33 33  4  4",
        "1,1,2,2\r/,1,3,2\r/4,3,3,5\r/4,4,5,5\r/",
        "１１２２/X１３２/４３３５/４４５５",
        "[[2, 2, 3, 3],/ [0, 2, 1, 3],/ [4, 1, 1, 5],/ [4, 4, 5, 5]]",
        "# by: me/# on: Monday/1.0 1.0 2.0 2.0/0.0 1.0 3.0 2.0/4.0 3.0 3.0 5.0/4.0 4.0 5.0 5.0",
        "2E+00,2,3,3/0,2.0,1,3/4,1,1,5/4,4,5,5",
        "[[2,2,3,3],[0,2,1,3],[4,1,1,5],[4,4,5,5]]",
        "LLLL/.LLL/LLLL/LLLL",
        "1 1 2 2/A 1 3 2/4 3 3 5/4 4 5 5",
        "Test/AABB/.ACB/DCCE/DDEE",
        "0,1,2,3/1,1,2,2/0,1,3,2/4,3,3,5/4,4,5,5",
        "A,B,C,D/1,1,2,2/0,1,3,2/4,3,3,5/4,4,5,5",
    ] {
        assert_eq!(verdict(&puzzle, &text.replace('/', "\n")), "right", "{text}");
    }
}

#[test]
fn our_own_outputs_are_read_or_refused_but_never_misread() {
    let puzzle = built(named("4x4").hole("2,1"));
    let answer = crate::solve(&puzzle, &Default::default(), &Default::default()).unwrap();
    let written = |format| {
        let mut bytes = Vec::new();
        answer.write(format, &Default::default(), &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(verdict(&puzzle, &format!("// mine\n{}", written(Format::Json))), "right");
    for format in [Format::Text, Format::Csv, Format::Svg, Format::Html, Format::Dxf] {
        let refusal =
            read_answers(&puzzle, "answer", written(format).as_bytes(), None).unwrap_err();
        assert!(refusal.to_string().contains("save the answer as JSON"), "{format}: {refusal}");
    }
}

#[test]
fn text_that_is_no_picture_of_the_board_is_refused() {
    let puzzle = built(named("2x2").pieces("domino"));
    for text in ["+-+-+\n|   |\n+-+-+\n|   |\n+-+-+", "impossible", "1", "1 1 1 2\n2 1 2 2"] {
        let refusal = read_answers(&puzzle, "answer", text.as_bytes(), None).map(drop).unwrap_err();
        assert!(refusal.to_string().contains("save the answer as JSON"), "{text}");
    }
}

#[test]
fn the_whole_answer_is_judged() {
    let puzzle = built(named("2x2").pieces("domino"));
    let grids =
        read_answers(&puzzle, "answer", b"Mine\n\naa\nbb\n\nab\nba\n\nthe end", None).unwrap();
    let verdicts = grids.iter().map(|grid| matches!(crate::check(&puzzle, grid), Verdict::Right));
    assert_eq!(verdicts.collect::<Vec<_>>(), [true, false]);
    assert_eq!(read_answers(&puzzle, "answer", b"aa\nbb\n\nab\n", None).unwrap().len(), 2);
    let top = r#"{"piece": "domino", "cells": [[1,1],[1.0,2]]}"#;
    let windowed = |tiles: &str| format!(r#"{{"window": [[1,1],[1,2]], "tiles": [{tiles}]}}"#);
    assert_eq!(verdict(&puzzle, &windowed(top)), "right");
    assert_eq!(verdict(&puzzle, &format!("[{}]", windowed(top))), "right");
    let junk = format!(r#"{top}, {{"piece": "domino", "cells": [[2,2],[2,3]]}}"#);
    assert!(verdict(&puzzle, &windowed(&junk)).contains("not on the board"));
    assert!(
        verdict(&built(named("1x2").pieces("domino:2")), &windowed(top)).contains("used 1 time")
    );
}

#[test]
fn a_wrong_answer_shows_its_fault() {
    let puzzle = built(named("4x4").hole("2,1"));
    for (text, fault) in [
        ("AAAA/.AAA/DAAE/DDEE", "has 9 cells, but L3 has 3"),
        ("AAAB/.CCB/DCEB/DDEE", "does not have the shape of L3"),
        ("AABB/A.CB/DCCE/DDEE", "covers cell 2,1, which is not on the board"),
        ("1122/0132/0335/0055", "cell 3,1 is not covered"),
        ("AABB/.ACB/DCCE/DDEE/FF../F...", "not on the board"),
        ("AABB/.ACB", "has 1 cell"),
    ] {
        let said = verdict(&puzzle, &text.replace('/', "\n"));
        assert!(said.contains(fault), "{text}: {said}");
    }
    let handed = built(named("2x4").pieces("L4").moves(Moves::OneSided));
    assert!(verdict(&handed, "abbb\naaab").contains("flipped over"));
    assert!(
        verdict(&built(named("2x4").pieces("L4:1,O4:1")), "abbb\naaab")
            .contains("L4 is used 2 times")
    );
}

#[test]
fn tiles_of_one_shape_are_shared_out_by_the_counts() {
    let across = "[[piece]]\nname = 'across'\nshape = 'domino'\nmoves = 'fixed'\ncount = 2\n";
    let puzzle = built(saved(format!("board = '2x4'\npieces = 'domino:1..2'\n{across}")));
    assert_eq!(verdict(&puzzle, "aacd\nbbcd"), "right");
    assert_ne!(verdict(&puzzle, "abcd\nabcd"), "right");
    let apart = |count| named("1x3").pieces("monomino").piece("pair", [[0, 0], [0, 2]], count);
    assert_eq!(
        [verdict(&built(apart("1")), "aba"), verdict(&built(apart("0")), "aba")],
        ["right"; 2]
    );
}

/// A tiling as a person would type it, with `name` for each tile's number.
fn typed(tiling: &Tiling, board: &Region, name: fn(usize) -> String) -> String {
    let grid = board.grid();
    let place = |cell: Cell| match grid.has_rows() {
        true => (cell[2] * 20 + cell[0], cell[1]),
        false => (-cell[1], 2 * cell[0] + cell[1] + cell[2]),
    };
    let shown = board.frame().cells().filter(|&cell| grid.has_layers() || board.contains(cell));
    let mut words: std::collections::BTreeMap<_, _> =
        shown.map(|cell| (place(cell), ".".to_owned())).collect();
    for (number, tile) in tiling.tiles().enumerate() {
        words.extend(tile.cells().map(|cell| (place(cell), name(number))));
    }
    let (mut rows, width) = (vec![String::new(); 120], name(0).len() * 2 - 1);
    for ((row, column), word) in words {
        let row = &mut rows[(row + 30) as usize];
        *row += &format!("{word:>0$}", width * (column + 20) as usize - row.len());
    }
    rows.join("\n")
}

#[test]
fn every_typed_tiling_of_a_random_puzzle_is_right() {
    let names: [fn(usize) -> String; 2] =
        [|n| char::from(b'A' + n as u8).into(), |n| (10 + n).to_string()];
    for puzzle in seeds(300).map(random_puzzle) {
        for tiling in naive::tilings(&puzzle).into_iter().take(3) {
            let tiling = Tiling::new(puzzle.tileset().clone(), tiling);
            let mut texts = names.map(|name| typed(&tiling, puzzle.board(), name)).to_vec();
            let answer = Answer::new(&puzzle, Outcome::Tiled(tiling));
            for format in [Format::Json, Format::Grid] {
                let mut out = Vec::new();
                if answer.write(format, &crate::Style::new(), &mut out).is_ok() {
                    texts.push(String::from_utf8(out).unwrap());
                }
            }
            for text in texts {
                assert_eq!(
                    verdict(&puzzle, &text),
                    "right",
                    "{}\n{}",
                    text.trim_matches('\n'),
                    puzzle.to_toml().unwrap()
                );
            }
        }
    }
}
