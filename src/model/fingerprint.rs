//! Names for puzzles and models that are the same on every machine and in every release.
//!
//! Checkpoints store these names, so what goes into each is part of their format.

use std::fmt;

use crate::geometry::{Cell, Region};
use crate::model::Model;
use crate::puzzle::{Count, Puzzle};

const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
const PRIME: u128 = (1 << 88) + 0x13b;
/// No board with more cells can be counted, so the rest need not be told apart.
const MOST_CELLS: usize = 1 << 25;

/// 128-bit FNV-1a, which is proof against accidents. It displays in hex.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fingerprint(pub(crate) u128);

impl Fingerprint {
    pub(crate) const EMPTY: Fingerprint = Fingerprint(BASIS);

    /// Stands for everything about a puzzle that bears on its tilings.
    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Fingerprint {
        let mut print = Fingerprint::EMPTY.text(puzzle.grid().name());
        for (piece, &count) in puzzle.pieces().iter().zip(puzzle.stock()) {
            let mut forms: Vec<_> = piece.orientations.iter().collect();
            forms.sort_unstable();
            print = forms.into_iter().fold(print.count(count), |print, shape| {
                print.list([shape.kind() as u64]).cells(shape.steps().iter().copied())
            });
        }
        for &tile in puzzle.placed() {
            print = print.list([puzzle.kit().form(tile).piece as u64]);
            print = print.cells(puzzle.kit().cells(tile));
        }
        print.region(puzzle.board()).region(puzzle.optional())
    }

    /// Stands for a model with its numbering, so that a saved result which speaks of options by
    /// their numbers is never taken for a result about others.
    pub(crate) fn of_model(model: &Model) -> Fingerprint {
        let print = Fingerprint::EMPTY.list(model.optional.iter().copied());
        let print = model.stock.iter().fold(print, |print, &count| print.count(count));
        model.options().fold(print, |print, option| {
            print.list([option.stock, option.copies].iter().chain(option.cells).copied())
        })
    }

    pub(crate) fn bytes(self, bytes: impl IntoIterator<Item = u8>) -> Fingerprint {
        let mix = |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul(PRIME);
        Fingerprint(bytes.into_iter().fold(self.0, mix))
    }

    /// Adds the numbers and then how many they were, so that two lists never run together.
    pub(crate) fn list(self, numbers: impl IntoIterator<Item = impl Into<u64>>) -> Fingerprint {
        let (print, length) = numbers.into_iter().fold((self, 0u64), |(print, length), number| {
            (print.bytes(number.into().to_le_bytes()), length + 1)
        });
        print.bytes(length.to_le_bytes())
    }

    pub(crate) fn text(self, text: &str) -> Fingerprint {
        self.list(text.bytes())
    }

    fn count(self, Count { min, max }: Count) -> Fingerprint {
        self.list([min].into_iter().chain(max))
    }

    fn cells(self, cells: impl Iterator<Item = Cell>) -> Fingerprint {
        self.list(cells.flat_map(|cell| cell.0).map(i64::cast_unsigned))
    }

    fn region(self, region: &Region) -> Fingerprint {
        self.bytes(region.area().to_le_bytes()).cells(region.cells().take(MOST_CELLS))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}
