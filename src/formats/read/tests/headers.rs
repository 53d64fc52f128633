//! What stands around a drawing is never read as cells, and no row is taken for a title.

use super::*;
use crate::geometry::Grid;
use crate::testing::drawn;

#[track_caller]
fn assert_reads(builder: PuzzleBuilder, rows: &str) {
    let text = builder.file().map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned());
    let read = builder.build().map(|puzzle| listed(puzzle.board()));
    assert_eq!(read.map_err(|error| error.to_string()), Ok(drawn(rows)), "{}", text.unwrap());
}

#[test]
fn a_mask_is_the_same_from_any_program() {
    for text in [
        "# a,b,c\n1,1,0\n1,1,1\n",
        "# 0 1 2\n1.0e+00 1.0e+00 0.0e+00\n1.0e+00 1.0e+00 1.0e+00\n",
        "#x,y,z\n1,1,0\n1,1,1\n",
        "# Created by Octave\n# name: m\n# type: matrix\n# rows: 2\n# columns: 3\n 1 1 0\n 1 1 1\n\n",
        "% mask\n1 1 0\n1 1 1\n",
        "m =\n\n  2×3 logical array\n\n   1   1   0\n   1   1   1\n",
        "[1 1 0;\n 1 1 1]",
        "m = [1, 1, 0; 1, 1, 1];",
        "m = [\n1 1 0\n1 1 1\n];",
        "logical([1 1 0\n1 1 1])",
        "[[1, 1, 0], [1, 1, 1]]",
        "[[1. 1.\n  0.]\n [1. 1.\n  1.]]",
        "array([[ True,  True, False],\n       [ True,  True,  True]])",
        "array([[1, 1, 0],\n       [1, 1, 1]], dtype=uint8)",
        "int a[2][3] = {{1,1,0},\n{1,1,1}};",
        "[1, 1, 0]\n[1, 1, 1]",
        ",0,1,2\n0,1,1,0\n1,1,1,1\n",
        "0,1,2\n1,1,0\n1,1,1\n",
        "index,a,b,c\n0,1,1,0\n1,1,1,1\n",
        "x,y,z\n1,1,0\n1,1,1\n",
        "p,n,w\n1,1,0\n1,1,1\n",
        "   0  1  2\n0  1  1  0\n1  1  1  1\n",
        "   a  b  c\n0  1  1  0\n1  1  1  1\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",1,1,1\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 1 1 0\n\"2\" 1 1 1\n",
        ",Column 1,Column 2,Column 3\nRow 1,1,1,0\nRow 2,1,1,1\n",
        "north,1,1,0\nsouth,1,1,1\n",
        "\"Hall, \"\"east\"\"\nground floor\",,\n1,1,0\n1,1,1\n",
        "WAHR;WAHR;FALSCH\r\nWAHR;WAHR;WAHR\r\n",
        "ИСТИНА;ИСТИНА;ЛОЖЬ\nИСТИНА;ИСТИНА;ИСТИНА",
        "     [,1] [,2]\n[1,]    1    1\n[2,]    1    1\n     [,3]\n[1,]    0\n[2,]    1\n",
        "P1\n3 2\n1 1 0\n1 1 1\n",
        "2 3 7\n1 1 0\n1 1 1\n",
        "2,3\n1,1,0\n1,1,1\n",
        "2\n3\n110\n111\n",
        "1\n2 3\n110\n111\n1 1\n",
        "2 3 1 1\n##.\n###\n",
        "AB\n2 3\nOO.\nOOO\n",
        "#1\n##.\n###",
        "[['#', '#', '.'], ['#', '#', '#']]",
        "[\n \"##.\",\n \"###\"\n]",
        "y\\x,0,1,2\n0,1,1,0\n1,1,1,1",
        ",0.5,1.0,1.5\n0.5,1,1,0\n1.0,1,1,1",
        ",Unnamed: 0,0,1,2\n0,0,1,1,0\n1,1,1,1,1",
        "2024,,\n1,1,0\n1,1,1",
        "|   | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 1 | 1 | 0 |\n| 1 | 1 | 1 | 1 |",
        "Fig. 2\n------\n##.\n###",
    ] {
        assert_reads(saved(text), "##/###");
    }
    assert_reads(saved(",0,1\n0,1,1\n1,1,0\n2,1,1\n"), "##/#/##");
    assert_reads(saved(",0,1\n0,1,1\n1,1,0\n"), "##/#");
    assert_reads(saved(",0,1\n0,1,1\n"), "##");
    assert_reads(saved("0,1\nTrue,True\nTrue,False\n"), "##/#");
    assert_reads(saved("x,y\n1,1\n1,0\n"), "##/#");
    assert_reads(saved("a,b\n1,1\n1,0\n"), "##/#");
    assert_reads(saved("1\n11\n111\n"), "#/##/###");
    assert_reads(saved("[[[1 1]\n  [1 0]]]").grid(Grid::Square), "##/#");
    let layers = saved("[[[1 1]]\n\n [[1 0]]]");
    assert_eq!(cells(layers.clone().grid(Grid::Cube)), cells(named("1x2x2").hole("1,2,2")));
    assert_refused(layers, "add --grid cube");
}

#[test]
fn a_contests_sizes_are_no_cells() {
    let ten = "1111111111\n".repeat(10);
    for size in ["10", "10 10", "1\n10 10"] {
        assert_eq!(cells(saved(format!("{size}\n{ten}"))), cells(named("10x10")), "{size}");
    }
    assert_warns(saved(format!("10\n{ten}")), "line 1 is read as the board's size");
    assert_reads(saved("2 5 1 2\n#....\n#....\n").invert(true), ".####/.####");
    assert_reads(saved("2\nXX___\nXX___\n").cell_marks("_"), "..###/..###");
    assert_reads(saved("2 3 1\n001\n000\n").cell_marks("0"), "##/###");
}

#[test]
fn what_could_be_two_things_is_refused_by_its_line() {
    for (text, cause) in [
        ("__####__\n########\n", "line 1, column 1: '_' is not a mark"),
        ("XX##\nXX##\n####\n####\n", "line 1, column 1: 'X'"),
        ("####\n####\n#ooo\n", "line 3, column 2: 'o'"),
        ("XXXX\n####\n####\n", "line 1, column 1: 'X'"),
        ("#abc#\n#####\n", "line 1, column 2: 'a'"),
        ("#123\n####\n", "line 1, column 2: '1'"),
        ("2\nXX___\nXX___\n", "--cell"),
        ("\t####\n########\n", "line 1, column 1: a tab"),
        ("2 3\n", "written 2x3"),
        ("10 10", "written 10x10"),
        ("8 8 1\n1 1\n", "written 8x8 --hole"),
        ("4 4\n2\n1 1\n4 4\n", "written 4x4 --hole"),
        ("[['ab', 'cd'], ['ab', 'ab']]", "line 1 holds several rows"),
        ("3\n1 1\n", "contest solve"),
        ("[(1, 1), (1, 2), (2, 1)]", "line 1 may be rows or a list of cells"),
        ("(1, 1)\n(1, 2)\n(2, 1)", "list of cells"),
        ("row,column\n1,1\n1,2\n2,1\n", "list of cells"),
        ("floor,floor,wall\nfloor,floor,floor", "as in --cell \"floor\""),
        ("door,window,1\n1,1,1\n1,0,1", "line 1 has both marks and words"),
        ("[[1 1 ... 1]\n [1 1 ... 0]]", "line 1: the matrix is cut short"),
        ("# type: bool matrix\n# ndims: 2\n 2 2\n 1\n 1\n 0\n 1\n", "line 2: \"# ndims: 2\""),
        ("1 1 0\n1 1 1\nColumns 4 through 6\n1 1 0\n1 1 1", "line 3, column 1"),
    ] {
        assert_refused(saved(text), cause);
    }
    assert_warns(saved("Hall\n####\n####"), "line 1, \"Hall\", is read as a title");
    assert_warns(saved("Hall\n  X\n ###\n#####"), "line 2, \"X\", is read as a title");
    assert_warns(saved("0,0\n0,1\n1,1"), "board = [[0, 0], [0, 1], [1, 1]]");
    assert_warns(saved("0,1\n1,1\n1,0"), "line 1 is read as a row");
}

#[test]
fn a_walled_room_is_what_lies_inside() {
    let room = "  ####\n###..#\n#....#\n#...##\n#####\n";
    for text in [room.to_owned(), room.replace('.', " ")] {
        assert_reads(saved(&text).invert(true), "/...##/.####/.###");
        assert_warns(saved(&text), "add --invert");
    }
    assert_reads(saved(room.replace('.', " ")).cell_marks(" "), "/...##/.####/.###");
    assert_reads(saved(room.replace("#....#", ".....#")).invert(true), "/...##/#####/.###");
    assert_warns(saved("..####\n###..#\n#....#\n#....#\n######").invert(true), "outside the wall");
    let courtyard = "#######\n#.....#\n#.###.#\n#.# #.#\n#.###.#\n#.....#\n#######";
    assert_warns(saved(courtyard).invert(true), "line 4, is read as cells too");
    let open = saved("..##\n.##\n").invert(true);
    assert_reads(open.clone(), "##/#..#");
    assert_warns(open, "line 2, is read as cells too");
}
