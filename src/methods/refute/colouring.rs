//! Colourings that repeat, listed from the fewest colours up.

use std::collections::BTreeSet;

use num_integer::{Integer, gcd};
use rustc_hash::FxHashMap;

use super::system::{System, merged};
use crate::geometry::{Bounds, Cell, Grid, Period};
use crate::model::Census;
use crate::puzzle::Puzzle;
use crate::runtime::words::joined;

/// A rule that sorts the cells of an endless board into classes. Sliding two cells of one class
/// by the same step keeps them in one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colouring {
    /// By the remainder of a sum of multiples of the coordinates: stripes or diagonals.
    Stripes { factors: Cell, colours: i64, period: Period },
    /// By the place in a block.
    Block(Period),
}

impl Colouring {
    pub(super) fn period(self) -> Period {
        let (Colouring::Stripes { period, .. } | Colouring::Block(period)) = self;
        period
    }

    pub(super) fn classes(self) -> usize {
        match self {
            Colouring::Stripes { colours, .. } => colours as usize,
            Colouring::Block(period) => period.places(),
        }
    }

    #[inline]
    pub(super) fn class(self, cell: Cell) -> usize {
        match self {
            Colouring::Stripes { factors, colours, .. } => {
                let term = |axis: usize| factors[axis] * (cell[axis] % colours);
                (0..3).map(term).sum::<i64>().rem_euclid(colours) as usize
            }
            Colouring::Block(period) => period.place(cell),
        }
    }

    /// What the cells of a class have in common, such as `row + column is even`.
    pub(super) fn describe(self, grid: Grid, class: usize) -> String {
        let names = grid.axis_names().iter().enumerate();
        match self {
            Colouring::Stripes { factors, colours, .. } => {
                let mut sum = String::new();
                for (axis, name) in names.filter(|&(axis, _)| factors[axis] != 0) {
                    if !sum.is_empty() {
                        sum += if factors[axis] < 0 { " - " } else { " + " };
                    }
                    sum += &match factors[axis].abs() {
                        1 => name.to_string(),
                        factor => format!("{factor} × {name}"),
                    };
                }
                if sum == "t" && colours == 2 {
                    return pointing(class as i64);
                }
                let whose = if grid.axis_names().contains(&sum.as_str()) { "its " } else { "" };
                format!("{whose}{sum} is {}", remainder(class as i64, colours))
            }
            Colouring::Block(period) => {
                let place = period.block().cell_at(class);
                let says = |(axis, name): (usize, _)| match (grid.kinds(), axis) {
                    (2, 2) => pointing(place[axis]),
                    _ => format!("its {name} is {}", remainder(place[axis], period.0[axis])),
                };
                joined(names.filter(|&(axis, _)| period.0[axis] > 1).map(says), "and")
            }
        }
    }
}

fn pointing(t: i64) -> String {
    format!("it points {}", if t == 0 { "up" } else { "down" })
}

/// `odd`, `a multiple of 3`, or `1 more than a multiple of 3`.
pub(super) fn remainder(remainder: i64, modulus: i64) -> String {
    match (remainder, modulus) {
        (0, 2) => "even".to_owned(),
        (_, 2) => "odd".to_owned(),
        (0, _) => format!("a multiple of {modulus}"),
        _ => format!("{remainder} more than a multiple of {modulus}"),
    }
}

/// The colourings in which to try one class as the dark cells: all that have few classes, and
/// then stripes and diagonals as far apart as a piece is long.
pub(super) fn simple(puzzle: &Puzzle) -> impl Iterator<Item = Colouring> + Send {
    let grid = puzzle.grid();
    let (few, most) = if grid.has_layers() { (8, 32) } else { (16, 256) };
    let long = std::iter::once_with(move || lengths(puzzle, most)).flatten();
    // Other primes than 2 and 3 seldom tell anything unless they measure a piece.
    let smooth = move |colours: &i64| (1 << 4) * 9 % colours == 0 && *colours <= few;
    let (first, then) = (2..=4, (5..=few).filter(smooth));
    let counts = first.chain(long.filter(move |colours| !smooth(colours))).chain(then);
    // With only a few cells to a class, a weight for each cell is as plain and tells more.
    let area = puzzle.open_area();
    let counts = counts.filter(move |&colours| colours == 2 || 3 * colours as u128 <= area);
    counts.flat_map(move |colours| stripes(grid, colours).chain(blocks(grid, colours)))
}

/// The periods in which to seek a weight for each place.
pub(super) fn general(puzzle: &Puzzle) -> Vec<Colouring> {
    let (grid, frame) = (puzzle.grid(), puzzle.board().frame().sides());
    let most = if grid.has_layers() { 6 } else { 12 };
    let mut sides = lengths(puzzle, most);
    sides.extend([2, 3, 4, 6, 8, 12].into_iter().filter(|&side| side <= most));
    let period =
        |side: i64| Period(limits(grid, side).zip(Cell(frame.map(|s| s as i64)), i64::min).0);
    let mut periods: Vec<Period> = sides.into_iter().map(period).collect();
    periods.dedup();
    periods.retain(|period| (2..=puzzle.open_area() / 2).contains(&(period.places() as u128)));
    periods.into_iter().map(Colouring::Block).collect()
}

/// The numbers from 2 to `most` that divide a piece's size or its length along an axis.
fn lengths(puzzle: &Puzzle, most: i64) -> BTreeSet<i64> {
    let measures = puzzle.pieces().iter().flat_map(|piece| {
        let [a, b, c] = Bounds::around(piece.shape.cells()).sides();
        [a, b, c, piece.size() as u64]
    });
    let measures: BTreeSet<i64> = measures.map(|measure| measure as i64).collect();
    (2..=most).filter(|length| measures.iter().any(|measure| measure % length == 0)).collect()
}

/// The period that is `side` along every axis that has room for it.
fn limits(grid: Grid, side: i64) -> Cell {
    Cell([side, side, if grid.has_layers() { side } else { grid.kinds() as i64 }])
}

/// Every way to stripe a grid in so many colours, once each. A chessboard comes first.
fn stripes(grid: Grid, colours: i64) -> impl Iterator<Item = Colouring> + Send {
    let steep = if grid.axes() == 3 { 5 } else { 13 };
    let top = if colours <= steep { colours / 2 } else { 1 };
    let third = if grid.axes() == 3 { top } else { 0 };
    let centred =
        move |factor: i64| (factor + (colours - 1) / 2).mod_floor(&colours) - (colours - 1) / 2;
    // Small factors first, then few zeros, then plus before minus.
    let rank = |Cell(factors): Cell| {
        let largest = factors.map(i64::abs).into_iter().max();
        (largest, factors.iter().filter(|&&f| f == 0).count(), factors.map(|f| (f < 0, f.abs())))
    };
    // Multiplying by a unit only renames the colours.
    let is_first_of_its_kind = |factors: &Cell| {
        let units = (1..colours).filter(|&unit| gcd(unit, colours) == 1);
        let images = units.map(|unit| Cell(factors.0.map(|factor| centred(factor * unit))));
        factors.0.into_iter().fold(colours, gcd) == 1
            && images.min_by_key(|&image| rank(image)) == Some(*factors)
    };
    let all = Bounds::between(Cell([0, -top, -third]), Cell([top, top, third])).cells();
    let mut kept: Vec<Cell> = all.filter(is_first_of_its_kind).collect();
    kept.sort_by_key(|&factors| rank(factors));
    kept.into_iter().map(move |factors| {
        let period = limits(grid, colours).zip(factors, |side, f| if f == 0 { 1 } else { side });
        Colouring::Stripes { factors, colours, period: Period(period.0) }
    })
}

/// The blocks with so many places that are not stripes in disguise.
fn blocks(grid: Grid, places: i64) -> impl Iterator<Item = Colouring> + Send {
    let divisors = move || (1..=places.min(8)).filter(move |side| places % side == 0);
    let pairs = divisors().flat_map(move |a| divisors().map(move |b| (a, b)));
    let blocks = pairs
        .filter(move |(a, b)| places % (a * b) == 0)
        .map(move |(a, b)| [a, b, places / (a * b)]);
    blocks
        .filter(move |&[a, b, c]| c <= limits(grid, 8)[2] && gcd(a, b) * gcd(a * b, c) > 1)
        .map(|sides| Colouring::Block(Period(sides)))
}

/// Counts the board's cells by place, walking a big bitmap as seldom as it can.
pub(super) struct Surveyor<'a> {
    puzzle: &'a Puzzle,
    known: FxHashMap<Period, Census>,
    /// The cells that one census walks.
    walk: u64,
    tileset_cells: u64,
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Surveyor<'a> {
        let walks =
            [puzzle.board(), puzzle.optional()].map(|region| match region.formula_holes() {
                Some(holes) => 8 * holes.len() as u128,
                None if region.as_bitmap().is_some() => region.frame().volume(),
                None => 8 * region.area(),
            });
        let walk = walks.iter().sum::<u128>() as u64 + 64 * puzzle.placed().len() as u64;
        let tileset_cells = puzzle.tileset().cell_count() as u64;
        Surveyor { puzzle, known: FxHashMap::default(), walk, tileset_cells }
    }

    /// The period to count in: on a big board, one that most others divide.
    fn counted(&self, period: Period) -> Period {
        let common = limits(self.puzzle.grid(), 12);
        let divides = (0..3).all(|axis| common[axis] % period.0[axis] == 0);
        if divides && self.walk > 1 << 12 { Period(common.0) } else { period }
    }

    /// About how many simple operations [`Surveyor::system`] takes, and a look at each class.
    pub(super) fn cost(&self, colouring: Colouring) -> u64 {
        let (counted, classes) = (self.counted(colouring.period()), colouring.classes() as u64);
        let walk = if self.known.contains_key(&counted) { 0 } else { 2 * self.walk };
        1500 + walk
            + 30 * counted.places() as u64
            + self.tileset_cells * classes * (25 + classes / 2)
    }

    pub(super) fn system(&mut self, colouring: Colouring) -> System {
        let (puzzle, period) = (self.puzzle, colouring.period());
        let counted = self.counted(period);
        let census = self.known.entry(counted).or_insert_with(|| Census::by_place(puzzle, counted));
        let places = counted.block().cells().map(|cell| period.place(cell));
        System::periodic(puzzle, colouring, &merged(census, places, period.places()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_plane_pattern_is_listed_once() {
        // The plane's grid has as many sublattices of index n as the divisors of n add up to.
        let count = |n| stripes(Grid::Square, n).chain(blocks(Grid::Square, n)).count();
        assert_eq!([2, 3, 4, 5, 6, 9].map(count), [3, 4, 7, 6, 12, 13]);
        let first = stripes(Grid::Square, 2).next().unwrap();
        assert_eq!(first.describe(Grid::Square, 1), "row + column is odd");
    }
}
