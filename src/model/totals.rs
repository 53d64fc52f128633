//! Whether some choice of pieces has a given number of cells.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use num_integer::gcd;

use crate::puzzle::Puzzle;

/// Totals up to this far above the least are listed one by one.
const LISTED_TOTALS: u128 = 4096;

/// The numbers of cells that the pieces in stock can have together.
pub(crate) struct Totals {
    /// The cells of the copies that have to be used.
    pub(crate) least: u128,
    /// For each size, how many more copies may be used. None is 0, and `u128::MAX` is no limit.
    pub(crate) spare: BTreeMap<u128, u128>,
}

impl Totals {
    /// For the whole board.
    pub(crate) fn of(puzzle: &Puzzle) -> Totals {
        Totals::with(puzzle, |min| min)
    }

    /// For a part of the board: a piece that has to be used may lie elsewhere.
    pub(crate) fn of_part(puzzle: &Puzzle) -> Totals {
        Totals::with(puzzle, |_| 0)
    }

    fn with(puzzle: &Puzzle, needed: impl Fn(u64) -> u64) -> Totals {
        let mut totals = Totals { least: 0, spare: BTreeMap::new() };
        for (piece, count) in puzzle.pieces().iter().zip(puzzle.stock()) {
            let (size, min) = (piece.size() as u128, needed(count.min));
            totals.least += size * u128::from(min);
            let more = count.max.map_or(u128::MAX, |max| max.saturating_sub(min).into());
            if more > 0 {
                let spare = totals.spare.entry(size).or_default();
                *spare = spare.saturating_add(more);
            }
        }
        totals
    }

    /// `u128::MAX` if there is no limit.
    pub(crate) fn most(&self) -> u128 {
        let spare = self.spare.iter().map(|(size, &copies)| size.saturating_mul(copies));
        spare.fold(self.least, u128::saturating_add)
    }

    /// Any two totals differ by a multiple of this. It is 0 if there is only one.
    pub(crate) fn step(&self) -> u128 {
        self.spare.keys().copied().fold(0, gcd)
    }

    /// Whether a total may lie in `wanted`. "No" is certain; so is "yes" for small numbers.
    pub(crate) fn may_reach(&self, wanted: RangeInclusive<u128>) -> bool {
        if self.least > *wanted.end() || self.most() < *wanted.start() {
            return false;
        }
        let (low, high) = (wanted.start().saturating_sub(self.least), wanted.end() - self.least);
        if low == 0 {
            return true;
        }
        high / self.step() * self.step() >= low
            && (high > LISTED_TOTALS
                || self.spare.len() == 1
                || self.listed(high as usize)[low as usize..].contains(&true))
    }

    /// Which totals the spare copies reach, up to `high`.
    fn listed(&self, high: usize) -> Vec<bool> {
        let mut reached = vec![false; high + 1];
        reached[0] = true;
        for (&size, &copies) in &self.spare {
            // The fewest copies of this size that reach each total.
            let mut used = vec![0; high + 1];
            for total in size as usize..=high {
                let before = total - size as usize;
                if !reached[total] && reached[before] && used[before] < copies {
                    (reached[total], used[total]) = (true, used[before] + 1);
                }
            }
        }
        reached
    }
}

/// The number that divides the area of every choice of pieces.
pub(crate) fn area_unit(puzzle: &Puzzle) -> u64 {
    let usable = puzzle.pieces().iter().zip(puzzle.stock()).filter(|(_, n)| n.max != Some(0));
    usable.map(|(piece, _)| piece.size() as u64).reduce(gcd).unwrap_or(1)
}
