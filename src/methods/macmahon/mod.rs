//! The lozenge tilings of a hexagon are the plane partitions in a box, which MacMahon counted.

use num_bigint::BigUint;

use super::Strategy;
use crate::geometry::{Bounds, Cell};
use crate::model::pair_orientations;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::modular::primes_below;
use crate::runtime::{Control, Stop};

/// A larger board takes too long to look over.
const MAX_CELLS: u128 = 1 << 26;

pub(crate) struct MacMahon;

impl Strategy for MacMahon {
    fn name(&self) -> &'static str {
        "macmahon"
    }

    fn understands(&self) -> Features {
        Features::TRIANGLES | Features::COUNTS | Features::PLACED_PIECES
    }

    fn formula(&self, puzzle: &Puzzle, control: &Control) -> Result<Option<BigUint>, Stop> {
        sides(puzzle).map(|sides| plane_partitions(sides, control)).transpose()
    }
}

/// `None` unless the open cells are a hexagon with equal opposite sides, and there is one way to
/// lay each lozenge.
fn sides(puzzle: &Puzzle) -> Option<[u32; 3]> {
    let orientations = pair_orientations(puzzle).filter(|orientations| orientations.len() == 3)?;
    let is_lozenge = |place: usize| {
        let (shape, before) = (orientations[place].1, &orientations[..place]);
        let cells: Vec<Cell> = shape.cells().collect();
        puzzle.grid().neighbours(cells[0]).any(|cell| cell == cells[1])
            && before.iter().all(|(_, other)| *other != shape)
    };
    if !(0..3).all(is_lozenge) || !(1..=MAX_CELLS).contains(&puzzle.open_area()) {
        return None;
    }
    // A cell lies in a band of each of three directions. Those that the board meets hold a hexagon.
    let open = puzzle.board().cells().filter(|&cell| puzzle.is_open(cell));
    let bands = Bounds::around(open.map(|Cell([x, y, kind])| Cell([x, y, x + y + kind])));
    let [across, along, slanted] = bands.sides().map(i128::from);
    let b = i128::from(bands.min[2] - bands.min[0] - bands.min[1]);
    let (a, c) = (across - b, along - b);
    let is_full = a.min(b).min(c) >= 0
        && slanted == a + c
        && slanted + b <= MAX_CELLS as i128
        && 2 * (a * b + b * c + c * a) == puzzle.open_area() as i128;
    is_full.then(|| [a, b, c].map(|side| side as u32))
}

/// The product of (i + j + c - 1) / (i + j - 1), for i up to a and j up to b, a prime at a time.
fn plane_partitions([a, b, c]: [u32; 3], control: &Control) -> Result<BigUint, Stop> {
    let times = |sum: u32| i64::from(sum.min(a).min(b).min((a + b).saturating_sub(sum)));
    let (mut product, end) = (BigUint::from(1u8), a + b + c);
    for prime in primes_below(end + 1).chain([2]) {
        control.check()?;
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        let multiples = powers.flat_map(|power| (power..end).step_by(power as usize));
        let exponent: i64 = multiples.map(|n| times(n.saturating_sub(c)) - times(n)).sum();
        product *= BigUint::from(prime).pow(exponent as u32);
    }
    Ok(product)
}
