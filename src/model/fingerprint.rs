//! Names for puzzles and models that are the same on every machine and in every release.
//!
//! Checkpoints store these names, so what goes into each is part of their format.

use std::fmt;

use crate::geometry::{Cell, Region};
use crate::model::{Choice, Model};
use crate::puzzle::{BoardColours, Colour, Count, Puzzle, Rules};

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
            let mut orientations: Vec<_> = piece.orientations.iter().collect();
            orientations.sort_unstable();
            print = orientations.into_iter().fold(print.count(count), |print, shape| {
                print.list([shape.kind() as u64]).cells(shape.steps().iter().copied())
            });
        }
        for &tile in puzzle.placed() {
            print = print.list([puzzle.tileset().orientation(tile).piece as u64]);
            print = print.cells(puzzle.tileset().cells(tile));
        }
        print = print.region(puzzle.board()).region(puzzle.optional());
        print = if puzzle.has_scores() { print.scores(puzzle) } else { print };
        if puzzle.rules().names().is_empty() { print } else { print.rules(puzzle) }
    }

    /// They decide which tilings are one class.
    fn scores(self, puzzle: &Puzzle) -> Fingerprint {
        puzzle.pieces().iter().map(|piece| &piece.scoring).fold(self, |print, scoring| {
            let table = scoring.cells.iter().flat_map(|table| &table.units);
            let print = print.list([&scoring.each].into_iter().chain(table).map(|&u| u as u64));
            let mut costs = Vec::from_iter(scoring.costs.iter().flat_map(|costs| costs.iter()));
            costs.sort_unstable();
            costs.into_iter().fold(print, |print, (&tile, &cost)| {
                print.cells(puzzle.tileset().cells(tile)).list([cost as u64])
            })
        })
    }

    /// Stands for a model with its numbering, so that a saved result which speaks of options by
    /// their numbers is never taken for a result about others.
    pub(crate) fn of_model(model: &Model) -> Fingerprint {
        let print = Fingerprint::EMPTY.list(model.optional.iter().copied());
        let counts = model.stock.iter().chain(&model.items);
        let print = counts.fold(print, |print, &count| print.count(count));
        model.options().fold(print, |print, Choice { cells, items, stock, copies, .. }| {
            let print = print.list([stock, copies].iter().chain(cells).copied());
            if model.items.is_empty() { print } else { print.list(items.iter().copied()) }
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

    fn rules(self, puzzle: &Puzzle) -> Fingerprint {
        let Rules { max_meet, max_joint, fault_free, apart, wrap, colours } = puzzle.rules();
        let mut print = self.list(*max_meet).list(*max_joint).list([*fault_free]).list(*wrap);
        print = print.list(apart.iter().flatten().map(|&piece| piece as u64));
        if puzzle.rules().wraps() {
            // A seam follows the frame, whose edge may be all holes.
            let frame = puzzle.board().frame();
            print = print.cells([frame.min, frame.max].into_iter());
        }
        if colours.board != BoardColours::None {
            // By name, since colours are numbered in the order that a file happens to list them.
            let names: Vec<_> =
                colours.names.iter().map(|name| Self::EMPTY.text(name).0 as u64).collect();
            let named = |colour: Option<Colour>| colour.map_or(0, |c| names[usize::from(c)]);
            print = print
                .list(puzzle.cells().take(MOST_CELLS).map(|cell| named(puzzle.colour_at(cell))));
            for piece in puzzle.pieces() {
                print = print.text(piece.moves.name()).cells(piece.shape.cells());
                print = print.list(piece.colours.iter().copied().map(named));
            }
            let mut pairs: Vec<_> = colours.named_pairs().collect();
            pairs.sort_unstable();
            print = pairs.iter().flatten().fold(print, |print, name| print.text(name));
        }
        print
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

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::testing::{naive, random_ruled_puzzle, seeds};

    #[test]
    fn rules_that_change_the_tilings_change_the_name() {
        let mut known = FxHashMap::default();
        for ruled in seeds(300).map(random_ruled_puzzle) {
            let mut plain = ruled.clone();
            plain.set_rules(Rules::default()).ok();
            for puzzle in [ruled, plain] {
                let count = naive::tilings(&puzzle).len();
                assert_eq!(*known.entry(Fingerprint::of_puzzle(&puzzle).0).or_insert(count), count);
            }
        }
    }
}
