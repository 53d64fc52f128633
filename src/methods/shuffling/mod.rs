//! The Aztec diamond in dominoes: exactly uniform samples of any order, and their number.

mod diamond;

use num_bigint::BigUint;

use self::diamond::Diamond;
use super::{Sampler, Strategy};
use crate::answer::Tiling;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Stop};

pub(crate) struct Shuffling;

impl Strategy for Shuffling {
    fn name(&self) -> &'static str {
        "shuffling"
    }

    fn understands(&self) -> Features {
        Features::SQUARES | Features::COUNTS | Features::PLACED_PIECES
    }

    /// Each order takes as many more tosses of a coin than it undoes.
    fn formula(&self, puzzle: &Puzzle, _: &Control) -> Result<Option<BigUint>, Stop> {
        Ok(Diamond::of(puzzle)
            .map(|Diamond { order, .. }| BigUint::from(1u8) << (order * (order + 1) / 2)))
    }

    fn sampler(&self, puzzle: &Puzzle, _: &Control) -> Result<Option<Box<dyn Sampler>>, Stop> {
        Ok(Diamond::of(puzzle).map(|diamond| Box::new(diamond) as Box<dyn Sampler>))
    }
}

impl Sampler for Diamond {
    fn cost(&self) -> f64 {
        (self.order as f64).powi(3) / 5000.0 + (self.order as f64).powi(2) / 4.0
    }

    fn draw(
        &self,
        puzzle: &Puzzle,
        random: &mut Random,
        control: &Control,
    ) -> Result<Tiling, Stop> {
        let _memory = control.reserve(self.bytes())?;
        Ok(puzzle.tiling(self.shuffle(random, control)?))
    }
}
