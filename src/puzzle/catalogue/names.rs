//! The field's names. Polyhexes and polyiamonds are lettered as in Polyform Puzzler.

use crate::geometry::{Cell, Grid};

/// A piece's names, the usual one first, and its cells as one digit for each coordinate.
pub(super) type Named = (&'static [&'static str], &'static str);

const SQUARES: &[Named] = &[
    (&["monomino", "I1", "O1"], "00"),
    (&["domino", "I2"], "00 01"),
    (&["I3", "I-tromino"], "00 01 02"),
    (&["L3", "L-tromino"], "00 01 10"),
    (&["I4"], "00 01 02 03"),
    (&["O4"], "00 01 10 11"),
    (&["T4"], "00 01 02 11"),
    (&["L4"], "00 10 20 21"),
    (&["J4"], "01 11 20 21"),
    (&["S4"], "01 02 10 11"),
    (&["Z4"], "00 01 11 12"),
    (&["F5"], "01 02 10 11 21"),
    (&["I5"], "00 10 20 30 40"),
    (&["L5"], "00 10 20 30 31"),
    (&["N5"], "01 11 20 21 30"),
    (&["P5"], "00 01 10 11 20"),
    (&["T5"], "00 01 02 11 21"),
    (&["U5"], "00 02 10 11 12"),
    (&["V5"], "00 10 20 21 22"),
    (&["W5"], "00 10 11 21 22"),
    (&["X5"], "01 10 11 12 21"),
    (&["Y5"], "01 10 11 21 31"),
    (&["Z5"], "00 01 11 21 22"),
];

const HEXES: &[Named] = &[
    (&["monohex", "H1", "I1"], "00"),
    (&["dihex", "I2"], "00 10"),
    (&["bone", "I3", "tribone"], "00 10 20"),
    (&["stone", "A3"], "00 01 10"),
    (&["V3"], "00 10 11"),
    (&["I4", "bar"], "00 10 20 30"),
    (&["J4", "worm"], "00 10 20 21"),
    (&["O4", "bee"], "00 01 10 11"),
    (&["P4", "pistol"], "00 10 11 20"),
    (&["S4", "wave"], "00 10 11 21"),
    (&["U4", "arch"], "01 10 20 21"),
    (&["Y4", "propeller"], "01 11 12 20"),
];

const TRIANGLES: &[Named] = &[
    (&["moniamond", "T1"], "000"),
    (&["lozenge", "diamond", "D2"], "000 001"),
    (&["triamond", "I3"], "000 001 100"),
    (&["C4"], "010 011 101 110"),
    (&["I4"], "000 001 100 101"),
    (&["T4"], "000 001 010 100"),
    (&["C6", "chevron"], "000 001 100 101 110 111"),
    (&["E6", "crown"], "010 011 101 110 111 210"),
    (&["F6", "yacht"], "000 001 010 100 101 110"),
    (&["G6", "hook"], "000 001 011 100 101 110"),
    (&["H6", "signpost"], "010 011 101 110 111 200"),
    (&["I6", "bar"], "000 001 100 101 200 201"),
    (&["J6", "crook"], "001 010 011 110 111 210"),
    (&["O6", "hexagon"], "001 010 011 100 101 110"),
    (&["P6", "sphinx"], "000 001 100 101 110 200"),
    (&["S6", "snake"], "001 010 011 110 111 120"),
    (&["V6", "lobster"], "000 001 010 011 100 101"),
    (&["X6", "butterfly"], "010 011 020 101 110 111"),
];

/// The cube grid has the square grid's pieces too, one layer thick.
const CUBES: &[Named] = &[
    (&["A4"], "000 010 100 101"),
    (&["B4"], "000 010 011 100"),
    (&["P4", "tripod"], "000 001 010 100"),
];

/// A set that is sold in a box: its name, and those of its pieces.
type Set = (&'static str, &'static [&'static str]);

/// Piet Hein's seven pieces.
const SOMA: Set = ("soma", &["L3", "L4", "T4", "S4", "A4", "B4", "P4"]);
/// The twelve pieces of Kanoodle and of Lonpos 101, in the order of their letters A to L there.
const KANOODLE: Set =
    ("kanoodle", &["L4", "P5", "L5", "Y5", "N5", "L3", "V5", "W5", "U5", "I4", "O4", "X5"]);

/// What is built in on one grid.
pub(super) struct Shelf {
    /// The piece that is used when none is given.
    pub(super) usual: &'static str,
    named: &'static [&'static [Named]],
    pub(super) sets: &'static [Set],
    /// What one polyform of each size is called, from size 1.
    families: &'static str,
}

pub(super) fn shelf(grid: Grid) -> &'static Shelf {
    match grid {
        Grid::Square => &Shelf {
            usual: "L3",
            named: &[SQUARES],
            sets: &[KANOODLE],
            families: "monomino domino tromino tetromino pentomino hexomino heptomino octomino",
        },
        Grid::Hex => &Shelf {
            usual: "V3",
            named: &[HEXES],
            sets: &[],
            families: "monohex dihex trihex tetrahex pentahex hexahex heptahex",
        },
        Grid::Triangle => &Shelf {
            usual: "lozenge",
            named: &[TRIANGLES],
            sets: &[],
            families: "moniamond diamond triamond tetriamond pentiamond hexiamond heptiamond \
                       octiamond",
        },
        Grid::Cube => &Shelf {
            usual: "L3",
            named: &[SQUARES, CUBES],
            sets: &[SOMA, KANOODLE],
            families: "monocube dicube tricube tetracube pentacube hexacube",
        },
        Grid::Ball => &Shelf { usual: "L3", named: &[SQUARES], sets: &[KANOODLE], families: "" },
    }
}

pub(super) fn named(grid: Grid) -> impl Iterator<Item = &'static Named> {
    shelf(grid).named.iter().copied().flatten()
}

pub(super) fn cells(digits: &str) -> Vec<Cell> {
    let coordinate =
        |word: &str, axis: usize| word.as_bytes().get(axis).map_or(0, |d| (d - b'0').into());
    digits.split(' ').map(|word| Cell(std::array::from_fn(|axis| coordinate(word, axis)))).collect()
}

/// The most cells of any of the [`families`].
pub(super) const LARGEST: usize = 8;

pub(super) fn families(grid: Grid) -> impl Iterator<Item = &'static str> {
    shelf(grid).families.split_whitespace()
}

pub(super) fn plural(family: &str) -> String {
    format!("{family}{}", if family.ends_with(['o', 'x']) { "es" } else { "s" })
}
