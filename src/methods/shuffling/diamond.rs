//! Domino shuffling (Elkies, Kuperberg, Larsen and Propp, 1992), 64 blocks to a word.
//!
//! Turned by 45 degrees, a diamond of order n is an n × n array of blocks of 2 × 2 cells, and each
//! domino is the north, south, east or west half of just one block. To grow by one order, each
//! domino slides to the block on its own side. Two that meet there vanish, and a block that none
//! reaches gets a pair, one way or the other by the toss of a coin.

use crate::answer::{Placements, TileSource};
use crate::geometry::Cell;
use crate::model::pair_orientations;
use crate::puzzle::{Placement, Puzzle, Tileset};
use crate::runtime::{Control, Random, Stop};

/// Where an Aztec diamond lies, and the orientations that tile it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Diamond {
    pub(super) order: usize,
    /// The top left corner of the square around it.
    pub(super) corner: Cell,
    pub(super) flat: u32,
    pub(super) upright: u32,
}

/// A tiling, as a bit for each half of each block. Block (i, j) has its top left cell `i + j` rows
/// and `order - 1 + j - i` columns from the corner.
pub(super) struct Shuffled {
    diamond: Diamond,
    north_east: Vec<[u64; 2]>,
    south_west: Vec<[u64; 2]>,
}

impl Diamond {
    /// `None` unless the open cells are an Aztec diamond, with one way to lay each domino.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Diamond> {
        let (orientations, area) = (pair_orientations(puzzle)?, puzzle.open_area());
        let order = (area / 2).isqrt();
        if orientations.len() != 2 || area != 2 * order * (order + 1) {
            return None;
        }
        let orientation =
            |step| Some(orientations.iter().find(|(_, shape)| shape.steps()[1] == step)?.0);
        let (flat, upright) = (orientation(Cell::flat(0, 1))?, orientation(Cell::flat(1, 0))?);
        let first = puzzle.board().cells().find(|&cell| puzzle.is_open(cell))?;
        let corner = first - Cell::flat(0, order as i64 - 1);
        let diamond = Diamond { order: usize::try_from(order).ok()?, corner, flat, upright };
        let is_open = |(row, column)| puzzle.is_open(corner + Cell::flat(row, column));
        diamond.cells().all(is_open).then_some(diamond)
    }

    /// How far each cell is from the corner, in sorted order.
    fn cells(self) -> impl Iterator<Item = (i64, i64)> + Send {
        let order = self.order as i64;
        (0..2 * order).flat_map(move |row| {
            let half = (row + 1).min(2 * order - row);
            (order - half..order + half).map(move |column| (row, column))
        })
    }

    fn stride(&self) -> usize {
        self.order.div_ceil(64)
    }

    pub(super) fn bytes(&self) -> u64 {
        (self.order * self.stride()) as u64 * 32
    }

    pub(super) fn shuffle(self, random: &mut Random, control: &Control) -> Result<Shuffled, Stop> {
        let stride = self.stride();
        let mut north_east = vec![[0; 2]; self.order * stride];
        let mut south_west = north_east.clone();
        for order in 1..=self.order {
            control.check()?;
            control.report("shuffling", Some((order as f64 / self.order as f64).powi(3)));
            // South and west dominoes go down a row at each step, so their rows start one earlier.
            let lower = south_west[(self.order - order) * stride..].chunks_mut(stride);
            for (upper, lower) in north_east.chunks_mut(stride).zip(lower) {
                grow_row(&mut upper[..order.div_ceil(64)], lower, order, random);
            }
        }
        Ok(Shuffled { diamond: self, north_east, south_west })
    }
}

#[inline]
fn grow_row(upper: &mut [[u64; 2]], lower: &mut [[u64; 2]], blocks: usize, random: &mut Random) {
    let (mut east_carry, mut south_carry) = (0, 0);
    for (word, (upper, lower)) in upper.iter_mut().zip(lower).enumerate() {
        let (north, east) = (upper[0], upper[1] << 1 | east_carry);
        let (south, west) = (lower[0] << 1 | south_carry, lower[1]);
        (east_carry, south_carry) = (upper[1] >> 63, lower[0] >> 63);
        let inside = u64::MAX >> (64 * (word + 1)).saturating_sub(blocks);
        let empty = inside & !(north | south | east | west);
        let flat = empty & random.bits();
        let upright = empty ^ flat;
        *upper = [north & !south | flat, east & !west | upright];
        *lower = [south & !north | flat, west & !east | upright];
    }
}

impl Shuffled {
    /// A word's bit for the block whose top left cell is so far from the corner.
    #[inline]
    fn has(&self, halves: &[[u64; 2]], half: usize, row: i64, column: i64) -> bool {
        let order = self.diamond.order as i64;
        let (i, j) = ((row - column + order - 1) / 2, (row + column - order + 1) / 2);
        let is_block = (0..order).contains(&i) && (0..order).contains(&j);
        let word = || halves[i as usize * self.diamond.stride() + j as usize / 64][half];
        is_block && word() >> (j % 64) & 1 == 1
    }

    /// The domino whose first cell is so far from the corner.
    #[inline]
    fn starting_at(&self, row: i64, column: i64) -> Option<Placement> {
        let Shuffled { diamond, north_east, south_west } = self;
        let (is_flat, is_upright) = if (row + column + diamond.order as i64) % 2 == 1 {
            (self.has(north_east, 0, row, column), self.has(south_west, 1, row, column))
        } else {
            (self.has(south_west, 0, row - 1, column), self.has(north_east, 1, row, column - 1))
        };
        let orientation = if is_flat { diamond.flat } else { diamond.upright };
        let anchor = diamond.corner + Cell::flat(row, column);
        (is_flat | is_upright).then_some(Placement { anchor, orientation })
    }
}

impl TileSource for Shuffled {
    fn placements(&self) -> Placements<'_> {
        Box::new(self.diamond.cells().filter_map(|(row, column)| self.starting_at(row, column)))
    }

    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        let mut tally = vec![0; tileset.names.len()];
        let Diamond { flat, upright, .. } = self.diamond;
        for ([north, east], [south, west]) in self.north_east.iter().zip(&self.south_west) {
            for (orientation, word) in
                [(flat, north), (flat, south), (upright, east), (upright, west)]
            {
                tally[tileset.orientations[orientation as usize].piece] +=
                    u128::from(word.count_ones());
            }
        }
        tally
    }
}
