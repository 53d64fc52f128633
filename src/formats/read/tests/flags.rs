use super::*;
use crate::geometry::{Bounds, Grid, Moves};
use crate::runtime::Control;
use crate::testing::drawn;

#[test]
fn shapes_have_their_grids_and_areas() {
    for (shape, grid, area) in [
        ("6x10", Grid::Square, 60),
        ("６ × １０", Grid::Square, 60),
        ("6X10", Grid::Square, 60),
        ("2^60", Grid::Square, 1 << 120),
        ("2^0", Grid::Square, 1),
        ("3x4x5", Grid::Cube, 60),
        ("disc:4", Grid::Square, 52),
        ("aztec:5", Grid::Square, 60),
        ("Hexagon:3", Grid::Hex, 19),
        ("triangle:9", Grid::Hex, 45),
    ] {
        let puzzle = built(named(shape));
        assert_eq!((puzzle.grid(), puzzle.board().area()), (grid, area), "{shape}");
    }
    for (shape, area) in [("hexagon:3", 54), ("triangle:5", 25), ("2x3", 12)] {
        assert_eq!(built(named(shape).grid(Grid::Triangle)).board().area(), area, "{shape}");
    }
}

#[test]
fn benzels_have_propps_areas() {
    for a in 2..30i64 {
        for b in (a + 1) / 2..=2 * a {
            let twice = 4 * a * b - a * a - b * b - a - b + if (a + b) % 3 == 1 { 2 } else { 0 };
            let area =
                named(&format!("benzel:{a},{b}")).build().map(|p| 2 * p.board().area() as i64);
            assert_eq!(area.ok(), (b > 1).then_some(twice), "{a},{b}");
        }
    }
}

#[test]
fn shapes_are_the_cells_of_their_definitions() {
    let those = |grid: Grid, test: &dyn Fn(Cell) -> bool| {
        let all = Bounds::between(Cell([-30, -30, 0]), Cell([30, 30, grid.kinds() as i64 - 1]));
        all.cells().filter(|&cell| test(cell)).collect::<Vec<Cell>>()
    };
    type Contains<'a> = &'a dyn Fn(Cell) -> bool;
    for n in 1..12i64 {
        let offsets = |cell: Cell| [0, 1].map(|axis| (2 * (cell[axis] - n) - 1).abs());
        let sum = |cell: Cell| cell.0.iter().sum::<i64>();
        let in_benzel = |Cell([i, j, _]): Cell| {
            [j - i, 1 - i - 2 * j, 2 * i + j - 1].iter().all(|step| (-n - 1..n + 3).contains(step))
        };
        let shapes: [(String, Grid, Contains); 5] = [
            (format!("disc:{n}"), Grid::Square, &|c| {
                offsets(c).iter().map(|a| a * a).sum::<i64>() <= 4 * n * n
            }),
            (format!("aztec:{n}"), Grid::Square, &|c| offsets(c).iter().sum::<i64>() <= 2 * n),
            (format!("hexagon:{n}"), Grid::Triangle, &|c| {
                [c[0], c[1], sum(c)].iter().all(|a| (-n..n).contains(a))
            }),
            (format!("triangle:{n}"), Grid::Triangle, &|c| c[0].min(c[1]) >= 0 && sum(c) < n),
            (format!("benzel:{},{}", n + 2, n + 3), Grid::Hex, &in_benzel),
        ];
        for (name, grid, test) in shapes {
            assert_eq!(cells(named(&name).grid(grid)), those(grid, test), "{name}");
        }
    }
}

#[test]
fn a_magnified_piece_is_a_board() {
    assert_eq!(cells(named("L3*2")), drawn("####/####/##/##"));
    assert_eq!(cells(named("L-tromino * N").n(1)), drawn("##/#"));
    assert_eq!(cells(named("moniamond*4")), cells(named("triangle:4").grid(Grid::Triangle)));
    assert_eq!(cells(named("domino*3").grid(Grid::Cube)), cells(named("3x6x3")));
    let count = |builder| crate::count(&built(builder), &<_>::default(), &<_>::default()).unwrap();
    // OEIS A279887.
    assert_eq!(count(named("sphinx*4").pieces("sphinx")), 16u8.into());
    assert_refused(named("stone*2"), "cannot be magnified");
    assert_refused(named("X5*0"), "at least 1");
    assert_refused(named("X5*99999"), "past the limit");
}

#[test]
fn pieces_have_long_names_and_can_be_left_out() {
    let names = |builder| built(builder).tileset().names.join(" ");
    let with = |list| named("8x8").pieces(list);
    assert_eq!(names(with("y pentomino,skew-tetromino")), "Y-pentomino skew-tetromino");
    assert_eq!(built(with("L-tetromino")).pieces()[0].shape, built(with("L4")).pieces()[0].shape);
    assert_eq!(names(with("tetrominoes -o4 -T-tetromino")), "I4 L4 S4");
    assert_eq!(names(with("tetrominoes,trominoes,-tetrominoes")), "I3 L3");
    assert_eq!(names(named("soma").pieces("-L3")), "L4 T4 S4 A4 B4 P4");
    assert_refused(with("tetrominoes,-X5"), "not among the pieces that are listed before it");
    assert_refused(with("T:4"), "write T4 or T5");
    assert_warns(with("3x3,1x1,1x1,1x1"), "write 1x1:3");
}

#[test]
fn pieces_may_be_drawn_one_under_another() {
    let with = |text: &str| named("2x5").drawn_pieces("p", text, None);
    let shapes = |builder| {
        built(builder).pieces().iter().map(|p| (p.shape.clone(), p.count)).collect::<Vec<_>>()
    };
    let clean = "a:\n##\n#.\n\nb:\n###\n#..\n\nc:\n###\n";
    assert!(
        built(with(clean)).reading().ends_with("a, b and c, exactly 1 of each, may be flipped")
    );
    for text in [
        "##\r\n#\r\n\r\n\r\n###\r\n#\r\n\r\n###",
        "My set\n\n1\n##\n#\n\n# long one\n###\n#\n\nbar\n\n###",
        "a:\n XX\n X.\nb:\n XXX\n X\nc: 1\n XXX",
        "1 1\n1 0\n\n1 1 1\n1 0 0\n\n1 1 1",
        "VV\nV\n\nLLL\nL\n\nIII",
    ] {
        assert_eq!(shapes(with(text)), shapes(with(clean)), "{text}");
    }
    assert_eq!(
        shapes(saved(format!("board = '2x5'\npieces = '''\n{clean}'''"))),
        shapes(with(clean))
    );
    assert_warns(with("## ##\n#  ##"), "p: line 1: piece1 is one piece in 2 parts");
    assert_refused(with("a:\n##\n#x"), "p: line 3, column 2");
    assert_refused(with("##\n\na:\n\nb:\n#"), "line 3: no piece is drawn under this name");
}

#[test]
fn reading_keeps_to_the_limits() {
    let stop =
        |builder: PuzzleBuilder, control| builder.build_within(&control).unwrap_err().to_string();
    let small = || Control::new().memory_limit(1 << 20);
    assert!(stop(named("disc:9000"), small()).contains("memory limit"));
    assert!(stop(named("2^40").hole("1,1:5000,5000"), small()).contains("memory limit"));
    assert!(stop(named("5000x5000").optional("1,1:5000,5000"), small()).contains("memory limit"));
    assert!(stop(named("8x8"), Control::new().time_limit(<_>::default())).contains("time limit"));
    let cut = named("6000x6000").hole("1,1:5000,5000").build_within(&small()).unwrap();
    assert_eq!(cut.board().area(), 11_000_000);
}

#[test]
fn bad_names_are_refused_with_their_cause() {
    for (name, cause) in [
        ("8x", "shapes are written ROWSxCOLUMNS"),
        ("0x5", "at least 1"),
        ("2^200", "past the limit"),
        ("99999999999999999999999x2", "past the limit"),
        ("disc:1000000", "past the limit"),
        ("disc:1152921504606846976", "past the limit"),
        ("benzel:1152921504606846976,1152921504606846976", "past the limit"),
        ("hexagon:", "a number is missing"),
        ("hexagon:2.5", "not a whole number"),
        ("benzel:4", "benzel:A,B"),
        ("2x2x2x2", "two sides"),
        ("hexgon:3", "did you mean hexagon:N?"),
        ("calender", "did you mean calendar?"),
        ("3xN", "only in a sweep"),
    ] {
        assert_refused(named(name), cause);
    }
}

#[test]
fn holes_are_cells_blocks_or_labels() {
    let board = named("3x4").hole("(1, 1)").hole("3,4:2,3").hole("1,1;3,1").hole("1,1 3,3:3,4");
    assert_eq!(cells(board), drawn(".###/##../.#.."));
    assert_eq!(cells(named("hexagon:3").hole("-1,2")).len(), 18);
    let by_label = cells(named("calendar").hole("OCT").hole("6"));
    assert_eq!(by_label, cells(named("calendar").hole("2,4").hole("3,6")));
    assert_eq!(by_label, cells(named("calendar").hole("oct 6")));
    assert_refused(named("8x8").hole("9,1"), "not on the board, which has row 1 to 8");
    assert_refused(named("8x8").hole("1,1:9,9"), "cell 9,9 is not on the board");
    assert_refused(named("20x20").hole("1,1 2"), "not a cell");
    assert_refused(named("3x3x3").hole("1,1"), "row,column,layer");
    assert_refused(named("calendar").hole("Okt"), "did you mean Oct?");
    assert_refused(named("2^40").hole("1,1:9999999,9999999"), "past the limit");
}

#[test]
fn optional_cells_are_looked_up_after_the_holes() {
    let optional = |builder| listed(built(builder).optional());
    assert_eq!(
        optional(named("4x5").hole("1,2").optional("Rim")),
        drawn("#.###/##..#/#...#/#####")
    );
    assert_eq!(optional(named("2x2").hole("1,1").optional("1,1:1,2")), drawn(".#"));
    assert_eq!(built(named("2^50").optional("all")).required_area(), 0);
}

#[test]
fn the_reading_says_what_was_assumed() {
    for (builder, reading) in [
        (
            named("10x7").hole("1,1:2,2"),
            "10 rows × 7 columns, 66 cells; L3, any number, may be flipped",
        ),
        (
            named("hexagon:2").pieces("STONE:1..2, bone:..1").moves(Moves::Fixed).optional("0,0"),
            "hex grid, 7 cells, 1 of which may stay empty; stone, 1 to 2, neither turned nor \
             flipped; bone, at most 1, neither turned nor flipped",
        ),
        (
            named("3x30").pieces("one-sided-pentominoes"),
            "3 rows × 30 columns, 90 cells; 18 pieces from F5 to Z5-mirror, exactly 1 of each, \
             may be turned but not flipped",
        ),
        (
            named("2x2x1").pieces("trominoes:2,1x1x2:1.."),
            "2 rows × 2 columns × 1 layer, 4 cells; I3 and L3, exactly 2 of each, may be turned \
             but not mirrored; 1x1x2, at least 1, may be turned but not mirrored",
        ),
    ] {
        let puzzle = built(builder);
        assert_eq!((puzzle.reading().as_str(), puzzle.warnings()), (reading, &[][..]));
    }
}

#[test]
fn doubtful_piece_lists_are_warned_of_and_bad_ones_refused() {
    let with = |list| named("8x8").pieces(list);
    assert_warns(with("L4,J4"), "L4 and J4 are one shape");
    assert!(built(with("L4,J4").moves(Moves::OneSided)).warnings().is_empty());
    assert_warns(with("pentominoes,O4"), "no count is given for O4");
    assert!(built(with("pentominoes,O4:any")).warnings().is_empty());
    assert!(built(with("L4:1,l4:2")).reading().contains("L4, exactly 3"));
    assert_eq!(built(with("L3:1 I3:2, 2 x 3 : 1, one sided tetrominoes")).pieces().len(), 10);
    assert_refused(named("8x8").pieces(&"octominoes,".repeat(10_000)), "past the limit");
    for (list, cause) in [
        ("pentominos5", "did you mean pentominoes?"),
        ("stone", "belongs to the hex grid"),
        ("L3:-1", "not a count"),
        ("L3:3..1", "smaller number"),
        ("999999x999999", "past the limit"),
        ("2x2x2", "no piece on the square grid"),
        (",", "names no piece"),
    ] {
        assert_refused(with(list), cause);
    }
}

#[test]
fn n_stands_in_sizes_counts_and_cells() {
    let builder = named("Nx2N+1").hole("N,2*N+1").pieces("domino:N-1");
    assert!(
        built(builder.clone().n(3))
            .reading()
            .starts_with("3 rows × 7 columns, 20 cells; domino, exactly 2")
    );
    assert_eq!(built(named("3xN").n(0)).board().area(), 0);
    assert_refused(named("3x3").n(2), "holds an N");
}

#[test]
fn a_board_may_be_cells_or_a_mask() {
    let mask = [true, false, true, true, true, false];
    assert_eq!(cells(PuzzleBuilder::from_mask(&[2, 3], mask)), drawn("#.#/##."));
    assert_eq!(cells(PuzzleBuilder::from_mask(&[2, 3], mask).invert(true)), drawn(".#./..#"));
    assert_eq!(cells(PuzzleBuilder::from_mask(&[1, 2, 3], mask))[1], Cell([1, 1, 3]));
    assert_refused(PuzzleBuilder::from_mask(&[2, 2], mask), "not of that size");
    let own = PuzzleBuilder::from_cells([[-1, 0], [0, 0]]).piece("pair", [[5, 5], [5, 6]], "1");
    assert_eq!(built(own.clone().place("PAIR", [[0, 0], [-1, 0]])).open_area(), 0);
    assert_refused(own.place("pear", [[0, 0]]), "did you mean pair?");
}
