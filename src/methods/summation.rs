//! Sums over all the covers of a model, which are never listed.

use std::ops::Range;
use std::path::Path;

use num_bigint::BigUint;

use crate::answer::Tiling;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Random, Result, Stop};

/// One method's plan for one model.
pub(crate) trait Summation {
    /// The estimated steps of a count.
    fn cost(&self) -> f64;

    /// Whether the model is of a kind on which a search wins, whatever the estimates say.
    fn is_strained(&self) -> bool;

    /// It may save its work beside the job's `checkpoint`, and carry on from what is there.
    fn count(&self, checkpoint: Option<&Path>, control: &Control) -> Result<BigUint>;

    /// Whether the count can be shared out as slabs, which [take legs](Summation::take_leg).
    fn has_slabs(&self) -> bool {
        false
    }

    /// Takes one of so many `slabs` through its next leg, from the parcel that each made for it.
    /// The first leg has no parcels, and is taken only once.
    fn take_leg(&self, _slabs: usize, _parcels: &[&[u8]], _control: &Control) -> Result<Leg> {
        Err(Error::undecided("this count cannot be divided into slabs"))
    }

    /// For boards that lie one inside the next, gives `found` each level in turn, with its count.
    fn count_levels(
        &self,
        control: &Control,
        found: &mut dyn FnMut(usize, BigUint) -> Result<()>,
    ) -> Result<()>;

    /// The steps that each cover of a [ranking](Summation::ranking) takes, if they are not few.
    fn draw_cost(&self) -> f64 {
        0.0
    }

    /// The covers in a numbered order, or `None` if that is too big to hold.
    fn ranking(&self, control: &Control) -> Result<Option<Box<dyn Ranking>>, Stop>;

    /// How many covers use each of `options`, or `None` if that is too big to hold.
    fn marginals(
        &self,
        options: Range<u32>,
        control: &Control,
    ) -> Result<Option<Vec<BigUint>>, Stop>;
}

/// How one slab's leg of a count ended. All the slabs end a leg in the same way.
#[derive(Debug)]
#[doc(hidden)]
pub enum Leg {
    /// A parcel for each slab, and the share of the board that is crossed.
    Onward(Vec<Packed>, f64),
    /// This slab's share of the covers.
    Ended(BigUint),
}

/// A parcel, still in the blocks of words that the table had, so that it is copied only once.
#[derive(Debug)]
#[doc(hidden)]
pub struct Packed(pub(super) Vec<Vec<u64>>);

impl Packed {
    /// How many bytes it fills.
    pub fn size(&self) -> usize {
        self.0.iter().map(|block| 8 * block.len()).sum()
    }

    /// Fills the bytes that the next leg takes.
    pub fn fill(self, bytes: &mut [u8]) {
        let mut rest = bytes.as_chunks_mut().0;
        for block in self.0 {
            let (own, later) = rest.split_at_mut(block.len());
            own.iter_mut().zip(block).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
            rest = later;
        }
    }
}

/// The tilings of a model, in an order that is the same on every machine.
pub(crate) trait Ranking: Send + Sync {
    fn total(&self) -> &BigUint;

    /// The options of the tilings with these numbers, each of which is under the total.
    fn covers(&self, ranks: Vec<BigUint>, control: &Control) -> Result<Vec<Vec<u32>>, Stop>;
}

/// Draws the tilings of one puzzle, each exactly as likely as any other.
pub(crate) trait Sampler: Send + Sync {
    /// The estimated steps of a draw.
    fn cost(&self) -> f64;

    fn draw(&self, puzzle: &Puzzle, random: &mut Random, control: &Control)
    -> Result<Tiling, Stop>;
}
