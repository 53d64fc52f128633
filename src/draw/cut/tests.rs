use super::layout::Layout;
use super::offset::area;
use super::*;
use crate::PuzzleBuilder;
use crate::draw::paint::Path;
use crate::geometry::Grid;

fn layout(builder: PuzzleBuilder, kerf: f64, clearance: f64) -> Result<Layout> {
    Layout::of(&builder.build()?, &CutOptions::new().kerf(kerf).clearance(clearance))
}

fn crossings(paths: &[Path]) -> usize {
    let sides = |path: &Path| {
        Vec::from_iter((0..path.len()).map(|k| [path[k], path[(k + 1) % path.len()]]))
    };
    let sides: Vec<[[f64; 2]; 2]> = paths.iter().flat_map(sides).collect();
    let parts =
        |[a, b]: [[f64; 2]; 2], [c, d]: [[f64; 2]; 2]| area(&[a, b, c]) * area(&[a, b, d]) < -1e-9;
    let pairs = sides.iter().flat_map(|&one| sides.iter().map(move |&other| (one, other)));
    pairs.filter(|&(one, other)| parts(one, other) && parts(other, one)).count()
}

#[test]
fn kerf_grows_a_piece_and_shrinks_the_opening_and_clearance_does_the_reverse() {
    for (kerf, clearance) in [(0.0, 0.0), (0.3, 0.0), (0.1, 0.5)] {
        let parts =
            layout(PuzzleBuilder::from_name("2x3").pieces("domino"), kerf, clearance).unwrap();
        let grown = kerf - clearance;
        assert_eq!((parts.pieces.len(), parts.tray.len()), (3, 3));
        assert!((area(&parts.pieces[0]) - (40.0 + grown) * (20.0 + grown)).abs() < 1e-9);
        assert!((area(&parts.tray[0]) - (60.0 - grown) * (40.0 - grown)).abs() < 1e-9);
    }
}

#[test]
fn no_two_cuts_cross_even_where_a_piece_touches_itself() {
    let ring = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
    let puzzles = [
        PuzzleBuilder::from_name("4x4").hole("2,2").hole("3,3").piece("ring", ring, "2"),
        PuzzleBuilder::from_name("hexagon:2").grid(Grid::Triangle).pieces("hexiamonds"),
        PuzzleBuilder::from_name("tetrahexes"),
    ];
    for (puzzle, (kerf, clearance)) in
        puzzles.iter().flat_map(|p| [(p, (4.0, 0.0)), (p, (0.0, 4.0))])
    {
        let parts = layout(puzzle.clone(), kerf, clearance).unwrap();
        assert_eq!(crossings(&[parts.pieces, parts.tray].concat()), 0, "{puzzle:?} {kerf}");
    }
}

#[test]
fn what_cannot_be_cut_is_refused_by_name() {
    let refusal = |builder: PuzzleBuilder, kerf| {
        let options = CutOptions::new().kerf(kerf);
        builder
            .build()
            .unwrap()
            .cut(Format::Dxf, &options, &mut Vec::new())
            .unwrap_err()
            .to_string()
    };
    let board = || PuzzleBuilder::from_name("4x4");
    assert!(refusal(PuzzleBuilder::from_name("soma"), 0.0).contains("not the cube grid"));
    assert!(
        refusal(board().piece("two", [[0, 0], [1, 1]], "1"), 0.0)
            .contains("two is not in one part")
    );
    assert!(refusal(board(), 5.0).contains("kerf is from 0 to a fifth of a cell, which is 4mm"));
    assert!(refusal(PuzzleBuilder::from_name("2^40"), 0.0).contains("limited"));
}
