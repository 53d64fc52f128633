//! Checks a weights proof, in exact integers.
//!
//! The tiles of a tiling weigh together what the cells under them weigh. The proof holds if the
//! pieces in stock cannot.

use num_bigint::BigInt;
use num_integer::Integer;

use super::{fault_at, fits, framed_anchors};
use crate::answer::{Fault, Weights};
use crate::geometry::{Cell, Period};
use crate::puzzle::{Count, Placement, Puzzle};

/// A board with no more cells than this is walked when that can tell more.
const WALKED_CELLS: u128 = 1 << 22;

pub(super) fn check(puzzle: &Puzzle, weights: &Weights) -> Result<(), Fault> {
    if let Some(modulus) = weights.modulus().filter(|&modulus| modulus < 2) {
        return Err(Fault::new(format!("the modulus is {modulus}, and must be at least 2"), []));
    }
    // Both shortcuts allow for placements that the board may not have, so "right" is certain.
    let mut scales = Scales::new(puzzle, weights);
    match weights.period() {
        Some(period) => scales.weigh_each_place(period),
        None if puzzle.open_area() < 4 * weights.cells().len() as u128 => scales.weigh_all(),
        None => scales.weigh_near_listed(),
    }
    let verdict = scales.verdict();
    let board = puzzle.board();
    let walk = if board.formula_holes().is_some() { board.frame().volume() } else { board.area() };
    if verdict.is_ok() || scales.is_exact || walk > WALKED_CELLS {
        return verdict;
    }
    let mut scales = Scales::new(puzzle, weights);
    scales.weigh_all();
    scales.verdict()
}

/// A placement's weight. No tile stands for any that lies far from the listed cells.
#[derive(Clone, Copy)]
struct Reading {
    weight: i128,
    tile: Option<Placement>,
}

/// What one piece's placements weigh.
#[derive(Clone, Copy)]
struct Readings {
    lightest: Reading,
    first: Reading,
    /// One that leaves another remainder than the first.
    other: Option<Reading>,
}

struct Scales<'a> {
    puzzle: &'a Puzzle,
    weights: &'a Weights,
    pieces: Vec<Option<Readings>>,
    /// Whether just the placements on the board were weighed.
    is_exact: bool,
}

impl<'a> Scales<'a> {
    fn new(puzzle: &'a Puzzle, weights: &'a Weights) -> Scales<'a> {
        Scales { puzzle, weights, pieces: vec![None; puzzle.pieces().len()], is_exact: false }
    }

    fn weigh_all(&mut self) {
        self.is_exact = true;
        let puzzle = self.puzzle;
        for anchor in puzzle.board().cells() {
            let tiles = (0..puzzle.tileset().orientations.len() as u32)
                .map(|orientation| Placement { anchor, orientation });
            tiles.filter(|&tile| fits(puzzle, tile)).for_each(|tile| self.weigh(tile));
        }
    }

    fn weigh_near_listed(&mut self) {
        let puzzle = self.puzzle;
        for piece in 0..puzzle.pieces().len() {
            self.record(piece, Reading { weight: 0, tile: None });
        }
        for &(cell, _) in self.weights.cells() {
            let tiles = puzzle.tileset().placements_over(cell);
            tiles.filter(|&tile| fits(puzzle, tile)).for_each(|tile| self.weigh(tile));
        }
    }

    /// Sliding a tile by a whole period keeps its weight, so the first anchors stand for all.
    fn weigh_each_place(&mut self, period: Period) {
        let grid = self.puzzle.grid();
        for (orientation, number) in self.puzzle.tileset().orientations.iter().zip(0..) {
            let mut anchors = framed_anchors(self.puzzle, &orientation.shape);
            for axis in 0..grid.dimensions() {
                anchors.max[axis] = anchors.max[axis].min(anchors.min[axis] + period.0[axis] - 1);
            }
            for anchor in
                anchors.cells().filter(|&cell| grid.kind(cell) == orientation.shape.kind())
            {
                self.weigh(Placement { anchor, orientation: number });
            }
        }
    }

    fn weigh(&mut self, tile: Placement) {
        let tileset = self.puzzle.tileset();
        let weight = tileset.cells(tile).map(|cell| i128::from(self.weights.at(cell))).sum();
        self.record(tileset.orientation(tile).piece, Reading { weight, tile: Some(tile) });
    }

    fn record(&mut self, piece: usize, reading: Reading) {
        let is_real = |reading: Reading| reading.tile.is_some_and(|tile| fits(self.puzzle, tile));
        let fresh = Readings { lightest: reading, first: reading, other: None };
        let readings = self.pieces[piece].get_or_insert(fresh);
        // Of two that are as light, a fault should show one that is really on the board.
        let is_tied =
            !self.is_exact && reading.weight < 0 && reading.weight == readings.lightest.weight;
        if reading.weight < readings.lightest.weight || (is_tied && !is_real(readings.lightest)) {
            readings.lightest = reading;
        }
        if let Some(modulus) = self.weights.modulus()
            && (reading.weight - readings.first.weight) % i128::from(modulus) != 0
        {
            readings.other.get_or_insert(reading);
        }
    }

    fn verdict(&self) -> Result<(), Fault> {
        let stock = || self.pieces.iter().zip(self.puzzle.stock());
        if stock().any(|(readings, count)| readings.is_none() && count.min > 0) {
            return Ok(());
        }
        let usable = stock().filter(|(_, count)| count.max != Some(0));
        let usable = usable.filter_map(|(&readings, &count)| Some((readings?, count)));
        match self.weights.modulus() {
            None => self.too_heavy(usable),
            Some(modulus) => self.other_remainder(usable, modulus),
        }
    }

    /// The lightest choice of pieces outweighs the heaviest choice of cells.
    fn too_heavy(&self, pieces: impl Iterator<Item = (Readings, Count)>) -> Result<(), Fault> {
        let mut least = BigInt::ZERO;
        for (Readings { lightest, .. }, count) in pieces {
            let copies = if lightest.weight >= 0 { Some(count.min) } else { count.max };
            let copies = copies.ok_or_else(|| self.fault(lightest, "less than 0"))?;
            least += BigInt::from(lightest.weight) * copies;
        }
        let mut most = BigInt::ZERO;
        for Group { weight, required, optional, .. } in self.groups() {
            most += BigInt::from(weight) * (required + if weight > 0 { optional } else { 0 });
        }
        if most >= least {
            let message = format!(
                "the weights prove nothing: the board can weigh {most}, and the pieces as little \
                 as {least}"
            );
            return Err(Fault::new(message, []));
        }
        Ok(())
    }

    /// Every choice of pieces leaves one remainder, and every choice of cells another.
    fn other_remainder(
        &self,
        pieces: impl Iterator<Item = (Readings, Count)>,
        modulus: i64,
    ) -> Result<(), Fault> {
        let mut total = BigInt::ZERO;
        for (Readings { first, other, .. }, count) in pieces {
            if count.max == Some(count.min) {
                if let Some(other) = other {
                    let unlike = format!("and elsewhere {}, modulo {modulus}", first.weight);
                    return Err(self.fault(other, &unlike));
                }
                total += BigInt::from(first.weight) * count.min;
            } else if let Some(odd) =
                Some(first).filter(|first| first.weight % i128::from(modulus) != 0).or(other)
            {
                return Err(self.fault(odd, &format!("which is not a multiple of {modulus}")));
            }
        }
        let mut board = BigInt::ZERO;
        for Group { cell, weight, required, optional } in self.groups() {
            if optional > 0 && weight % modulus != 0 {
                let message = format!(
                    "a cell that may stay empty weighs {weight}, which is not a multiple of \
                     {modulus}"
                );
                return Err(Fault::new(message, self.weights.period().is_none().then_some(cell)));
            }
            board += BigInt::from(weight) * required;
        }
        let [board, total] = [board, total].map(|sum| sum.mod_floor(&modulus.into()));
        if board == total {
            let message = format!(
                "the weights prove nothing: the board and the pieces both weigh {board}, modulo \
                 {modulus}"
            );
            return Err(Fault::new(message, []));
        }
        Ok(())
    }

    /// Each listed weight, with the open cells that bear it.
    fn groups(&self) -> impl Iterator<Item = Group> {
        let puzzle = self.puzzle;
        let census = self.weights.period().map(|period| (period, census(puzzle, period)));
        self.weights.cells().iter().map(move |&(cell, weight)| {
            let (required, optional) = match &census {
                Some((period, census)) => census[period.place(cell)],
                None if !puzzle.is_open(cell) => (0, 0),
                None if puzzle.optional().contains(cell) => (0, 1),
                None => (1, 0),
            };
            Group { cell, weight, required, optional }
        })
    }

    fn fault(&self, Reading { weight, tile }: Reading, why: &str) -> Fault {
        let what = format!("weighs {weight}, {why}");
        match tile {
            Some(tile) => fault_at(self.puzzle, tile, &what),
            None => Fault::new(format!("a piece far from the listed cells {what}"), []),
        }
    }
}

/// For each place in the period, its open cells that have to be covered, and those that need not.
fn census(puzzle: &Puzzle, period: Period) -> Vec<(u128, u128)> {
    let counts = period.census(puzzle.board()).into_iter().zip(period.census(puzzle.optional()));
    let mut census: Vec<_> = counts.map(|(all, optional)| (all - optional, optional)).collect();
    for cell in puzzle.placed().iter().flat_map(|&tile| puzzle.tileset().cells(tile)) {
        let (required, optional) = &mut census[period.place(cell)];
        *if puzzle.optional().contains(cell) { optional } else { required } -= 1;
    }
    census
}

struct Group {
    cell: Cell,
    weight: i64,
    required: u128,
    optional: u128,
}
