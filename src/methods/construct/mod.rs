//! Tilings that follow from a formula, with no search and no board in memory.

#[cfg(test)]
mod box_tests;
mod bricks;
pub(crate) mod hexagon;
pub(crate) mod quadrants;
mod rectangle;
#[cfg(test)]
mod tests;

use self::hexagon::Hexagon;
use self::quadrants::Square;
use super::{Attempt, Finding, Offer, Strategy, Task};
use crate::answer::{Proof, Refutation};
use crate::geometry::Shape;
use crate::puzzle::{Features, Puzzle, Tileset};

pub(crate) struct Construct;

impl Strategy for Construct {
    fn name(&self) -> &'static str {
        "construct"
    }

    fn understands(&self) -> Features {
        Features::LATTICES | Features::COUNTS | Features::OPTIONAL_CELLS
    }

    fn offers(&self, _: Task<'_>) -> Vec<Offer> {
        vec![Offer::new("a formula", 0.0, |Task { puzzle, look, is_forced }, _| {
            Ok(Finding::Ended(match attempt(puzzle) {
                // A construction is anything but irregular.
                Attempt::Tiled(_) if look.seed.is_some() && !is_forced => Attempt::GaveUp,
                attempt => attempt,
            }))
        })]
    }
}

/// Tiles the puzzle if one of the constructions fits it, and gives up at once if none does.
pub(crate) fn attempt(puzzle: &Puzzle) -> Attempt {
    let tiling = Square::tiling(puzzle).or_else(|| Hexagon::tiling(puzzle));
    (tiling.map(Attempt::Tiled))
        .or_else(|| rectangle::attempt(puzzle))
        .or_else(|| bricks::attempt(puzzle))
        .unwrap_or(Attempt::GaveUp)
}

fn theorem(name: &str, reason: String) -> Attempt {
    Attempt::Impossible(Refutation { reason, proof: Proof::Theorem(name.to_owned()) })
}

/// The tileset's numbers for the `N` orientations of one piece that a construction needs.
#[derive(Clone, Copy, Debug)]
struct Orientations<const N: usize>([u32; N]);

impl<const N: usize> Orientations<N> {
    /// Finds a piece that may lie in all these `shapes`, and of which `copies` alone, with no
    /// other piece, keep the puzzle's counts.
    fn find(puzzle: &Puzzle, shapes: [Shape; N], copies: u128) -> Option<Orientations<N>> {
        let (stock, orientations) = (puzzle.stock(), &puzzle.tileset().orientations);
        let needed = stock.iter().filter(|count| count.min > 0).count();
        let suits = |&piece: &usize| {
            stock[piece].allows(copies)
                && needed == usize::from(stock[piece].min > 0)
                && shapes.iter().all(|shape| puzzle.pieces()[piece].orientations.contains(shape))
        };
        let piece = (0..stock.len()).find(suits).filter(|_| puzzle.placed().is_empty())?;
        let mut numbers = [0; N];
        for (number, shape) in numbers.iter_mut().zip(&shapes) {
            *number =
                orientations.iter().position(|f| f.piece == piece && f.shape == *shape)? as u32;
        }
        Some(Orientations(numbers))
    }

    /// The tally of a tiling with `copies` of this piece and no other.
    fn tally(&self, tileset: &Tileset, copies: u128) -> Vec<u128> {
        let mut tally = vec![0; tileset.names.len()];
        tally[tileset.orientations[self.0[0] as usize].piece] = copies;
        tally
    }
}
