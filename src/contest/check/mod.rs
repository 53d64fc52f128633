//! Checks a contestant's output as it is read. Any valid tiling is right, and the memory taken
//! depends on the case alone: a bit for each cell, or for each label.

pub(super) mod carpet;
mod flaw;
mod floor;
mod grid;
pub(super) mod hexagon;
pub(super) mod numbers;
mod shapes;

use std::io::Read;

pub(crate) use self::flaw::Flaw;
pub(super) use self::flaw::Kind;
use self::numbers::{Numbers, Scanner};
use super::{Case, Format};
use crate::geometry::Cell;
use crate::runtime::{Result, Stop};

/// A piece's cells.
pub(super) type Trio = [Cell; 3];
pub(super) type Checked<T = ()> = Result<T, Box<Flaw>>;

impl Case {
    /// The output's first fault, if it has one. `on_piece` sees each good piece before that.
    pub(crate) fn check(
        &self,
        output: &mut dyn Read,
        on_piece: impl FnMut(Trio),
    ) -> Result<Option<Flaw>> {
        // Zeroed memory cannot be asked for without the risk of an abort, so ask for plain first.
        let most_bits = (4 * self.piece_count()).max(self.problem.convention.max_label.into());
        Vec::<u8>::new().try_reserve_exact(most_bits as usize / 8).map_err(|_| Stop::Memory)?;
        let mut scanner = Scanner::new(output);
        let checked = self.check_numbers(&mut scanner, on_piece);
        scanner.finish()?;
        Ok(checked
            .err()
            .map(|flaw| Flaw { numbered: self.problem.format == Format::Carpet, ..*flaw }))
    }

    pub(super) fn check_numbers(
        &self,
        numbers: &mut impl Numbers,
        on_piece: impl FnMut(Trio),
    ) -> Checked {
        match self.problem.format {
            Format::Carpet => carpet::check(self, numbers, on_piece),
            Format::Grid => grid::check(self, numbers, on_piece),
            Format::Hexagon => hexagon::check(self, numbers, &[], on_piece),
        }
    }
}

/// A set of small numbers. Its pages cost nothing until they are touched.
struct Marks(Vec<u64>);

impl Marks {
    fn below(bound: usize) -> Marks {
        Marks(vec![0; bound.div_ceil(64)])
    }

    fn has(&self, number: usize) -> bool {
        self.0[number / 64] & 1 << (number % 64) != 0
    }

    /// Tells whether the number is new.
    #[inline]
    fn add(&mut self, number: usize) -> bool {
        let (word, bit) = (&mut self.0[number / 64], 1 << (number % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
