use std::io::Write;

use flate2::write::GzEncoder;

use crate::runtime::Result;
use crate::testing::{self, naive, random_puzzle, random_ruled_puzzle};
use crate::{ErrorKind, Moves, Puzzle, PuzzleBuilder};

/// A file of these shapes, each as `x y z marks`, with two colours.
fn file(grid: u32, shapes: &[&str], problems: &str) -> String {
    let voxel = |shape: &&str| {
        let [x, y, z, marks] = shape.split(' ').collect::<Vec<_>>()[..] else { panic!("{shape}") };
        format!("<voxel x='{x}' y='{y}' z='{z}' type='0'>{marks}</voxel>\n")
    };
    let shapes: String = shapes.iter().map(voxel).collect();
    format!(
        "<?xml version='1.0'?>\n<puzzle version='2'><gridType type='{grid}'/>\
         <colors><color/><color/></colors><shapes>{shapes}</shapes>\
         <problems>{problems}</problems></puzzle>"
    )
}

/// Shape 0 is the result.
fn problem(attributes: &str, parts: &[&str], pairs: &[[u32; 2]]) -> String {
    let parts: String = parts.iter().map(|part| format!("<shape {part}/>")).collect();
    let pair = |[piece, result]: &[u32; 2]| format!("<pair piece='{piece}' result='{result}'/>");
    let pairs: String = pairs.iter().map(pair).collect();
    format!(
        "<problem {attributes}><shapes>{parts}</shapes><result id='0'/><bitmap>{pairs}</bitmap>\
         <solutions><solution><shapes><shape id='9'/></shapes></solution></solutions></problem>"
    )
}

fn packed(content: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(content).unwrap();
    packer.finish().unwrap()
}

fn read(content: impl Into<Vec<u8>>) -> Result<Puzzle> {
    PuzzleBuilder::from_bytes("f", content).build()
}

/// The number of tilings, which a puzzle file and an exported file have to keep.
fn assemblies(text: &str) -> usize {
    let puzzle = read(packed(text.as_bytes())).unwrap();
    let copies = [puzzle.to_toml().unwrap().into_bytes(), puzzle.to_xmpuzzle().unwrap()];
    let count = naive::tilings(&puzzle).len();
    assert_eq!(copies.map(|copy| naive::tilings(&read(copy).unwrap()).len()), [count; 2]);
    count
}

#[test]
fn an_exported_puzzle_keeps_its_count_or_is_refused() {
    let mut exported = 0;
    let puzzles =
        testing::seeds(400).flat_map(|seed| [random_puzzle(seed), random_ruled_puzzle(seed)]);
    for puzzle in puzzles {
        match puzzle.to_xmpuzzle().map(read) {
            Ok(Ok(again)) => {
                assert_eq!(
                    naive::tilings(&again).len(),
                    naive::tilings(&puzzle).len(),
                    "{puzzle:?}"
                );
                exported += 1;
            }
            Ok(Err(error)) => panic!("{error}: {puzzle:?}"),
            Err(error) => assert_eq!(error.kind(), ErrorKind::Input),
        }
    }
    assert!(exported > 100, "{exported}");
}

#[test]
fn what_the_format_cannot_say_is_refused_by_name() {
    let refusal =
        |builder: PuzzleBuilder| builder.build().unwrap().to_xmpuzzle().unwrap_err().to_string();
    let named = PuzzleBuilder::from_name;
    assert!(refusal(named("hexagon:2")).contains("not the hex grid"));
    assert!(refusal(named("4x4").max_meet(3)).starts_with("max_meet"));
    assert!(refusal(named("4x4").pieces("L4").moves(Moves::OneSided)).contains("piece L4"));
    assert!(refusal(named("soma").moves(Moves::Free)).contains("one-sided moves"));
}

#[test]
fn a_colour_lies_only_where_a_pair_lets_it() {
    // A domino of colour 1 and none, and a plain cube, on a row coloured 1, 2 and none.
    let count = |pairs| {
        let problem = problem("", &["id='1'", "id='2' count='1'"], pairs);
        assemblies(&file(0, &["3 1 1 #1#2#", "2 1 1 #1#", "1 1 1 #"], &problem))
    };
    assert_eq!([&[][..], &[[1, 0]], &[[0, 0]], &[[0, 1]]].map(count), [1, 1, 2, 2]);
    let count = |pairs| {
        let problem = problem("", &["id='1'", "id='2'", "id='3'"], pairs);
        assemblies(&file(0, &["3 1 1 #1#2#2", "1 1 1 #1", "1 1 1 #2", "1 1 1 #"], &problem))
    };
    let cases = [&[[0, 0], [1, 1]][..], &[[0, 0], [0, 1], [1, 1]], &[[0, 1], [1, 0]], &[[0, 0]]];
    assert_eq!(cases.map(count), [2, 4, 2, 0]);
}

#[test]
fn max_holes_limits_the_optional_cells_that_stay_empty() {
    let count = |holes: u32, part| {
        let problem = problem(&format!("maxHoles='{holes}'"), &[part], &[]);
        assemblies(&file(0, &["4 1 1 #+++", "1 1 1 #"], &problem))
    };
    assert_eq!([0, 1, 2, 3].map(|holes| count(holes, "id='1' min='0' max='4'")), [1, 4, 7, 8]);
    assert_eq!(count(0, "id='1' count='2'"), 3);
}

#[test]
fn a_flat_piece_of_spheres_can_be_turned_over() {
    // Three in a row and one against the first two, in a close-packed plane; and its image in a
    // point, which no rotation of the grid gives.
    let hook = [[1, 1, 1], [1, 2, 1], [1, 3, 1], [1, 1, 2]];
    for board in [hook, hook.map(|cell| cell.map(|coordinate| 5 - coordinate))] {
        let puzzle = PuzzleBuilder::from_cells(board).grid(crate::Grid::Ball).piece("J", hook, "1");
        assert!(puzzle.build().unwrap().to_xmpuzzle().is_err());
        let file = puzzle.moves(Moves::Free).build().unwrap().to_xmpuzzle().unwrap();
        assert_eq!(naive::tilings(&read(file).unwrap()).len(), 1);
    }
}

#[test]
fn a_problem_is_chosen_by_its_number() {
    let problems =
        problem("name='A &amp; B'", &["id='1'"], &[]) + &problem("", &["id='2' count='2'"], &[]);
    let mut text = file(0, &["2 1 1 ##", "1 2 1 ##", "1 1 1 #"], &problems).into_bytes();
    text.splice(text.len() - 9..text.len() - 9, *b"<comment>R\xf6ver</comment>");
    let builder = PuzzleBuilder::from_bytes("f", text);
    assert!(builder.build().unwrap().warnings()[0].contains("2 problems (1 is \"A & B\")"));
    let second = builder.clone().problem(2).build().unwrap();
    assert!(
        second.reading().contains("problem 2 of 2") && second.reading().contains("S3, exactly 2")
    );
    assert!(second.warnings().is_empty());
    for number in [0, 3] {
        assert!(
            builder.clone().problem(number).build().unwrap_err().to_string().contains("no problem")
        );
    }
    assert!(PuzzleBuilder::from_name("soma").problem(1).build().is_err());
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let one = problem("", &["id='1'"], &[]);
    let good = file(0, &["1 1 1 #", "1 1 1 #"], &one);
    let with_piece = |grid, piece| file(grid, &["1 1 1 #", piece], &one).into_bytes();
    let nested = good.replace("<colors>", &("<a>".repeat(100_000) + "<colors>"));
    for (content, cause) in [
        (packed(good.as_bytes())[..60].to_vec(), "damaged or cut short"),
        (packed(b"8x8"), "is no BurrTools file"),
        (good[..good.len() - 9].into(), "line 4: this BurrTools file is damaged: it is cut short"),
        (nested.into(), "damaged"),
        (good.replace("id='1'", "id='7'").into(), "shape S8: the file has 2 shapes"),
        (good.replace("id='1'", "id='1' count='-1'").into(), "count is \"-1\""),
        (good.replace("id='1'", "id='1' min='2' max='1'").into(), "above its max"),
        (good.replace("<result id='0'/>", "").into(), "no result shape"),
        (with_piece(1, "1 1 1 #"), "triangular prisms"),
        (with_piece(2, "2 1 1 ##"), "no sphere at 1,0,0"),
        (with_piece(0, "2 1 1 #"), "2 × 1 × 1, but has 1 voxel"),
        (with_piece(0, "0 1 1 #"), "but has 1 voxel"),
        (with_piece(0, "1 1 1 +"), "variable voxels"),
        (with_piece(0, "1 1 1 #3"), "has colour 3"),
        (with_piece(0, "1 1 1 _"), "it is empty"),
        (with_piece(0, "4000000000 4000000000 4000000000 #"), "limited to"),
        (packed(&vec![b' '; 129 << 20]), "past the limit of 128 MiB"),
    ] {
        let said = read(content).unwrap_err().to_string();
        assert!(said.contains(cause), "{cause}: {said}");
    }
}
