//! Some rows of a floor, to lay tiles on. Threads work on strips that do not overlap.

use super::{Codes, Laid, Spot};
use crate::geometry::{Bounds, Cell};

/// What is on a cell: nothing, or the code of the tile over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u16);

impl Mark {
    const FREE_BIT: u16 = 1 << 15;
    const OPTIONAL_BIT: u16 = 1 << 14;
    /// The low bits hold a code plus one.
    pub(crate) const MAX_CODES: usize = Mark::OPTIONAL_BIT as usize - 1;

    /// Off the board, or under a piece that the puzzle came with.
    pub(crate) const WALL: Mark = Mark(0);
    /// To be covered, and not covered yet.
    pub(crate) const BARE: Mark = Mark(Mark::FREE_BIT);

    #[inline]
    pub(crate) fn is_free(self) -> bool {
        self.0 & Mark::FREE_BIT != 0
    }

    #[inline]
    pub(crate) fn is_optional(self) -> bool {
        self.0 & Mark::OPTIONAL_BIT != 0
    }

    #[inline]
    pub(crate) fn code(self) -> Option<usize> {
        (usize::from(self.0) & Mark::MAX_CODES).checked_sub(1)
    }

    pub(crate) fn with_optional(self, optional: bool) -> Mark {
        Mark(self.0 & !Mark::OPTIONAL_BIT | if optional { Mark::OPTIONAL_BIT } else { 0 })
    }

    #[inline]
    pub(crate) fn covered(self, code: usize) -> Mark {
        Mark(self.0 & Mark::OPTIONAL_BIT | (code as u16 + 1))
    }

    #[inline]
    pub(crate) fn freed(self) -> Mark {
        Mark(self.0 & Mark::OPTIONAL_BIT | Mark::FREE_BIT)
    }
}

/// Consecutive rows of a floor. Everything outside them reads as a wall.
pub(crate) struct Strip<'a> {
    pub(super) marks: &'a mut [Mark],
    pub(super) bounds: Bounds,
    pub(super) sides: [u64; 3],
    pub(crate) codes: &'a Codes,
}

impl Strip<'_> {
    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    fn index(&self, spot: Spot) -> usize {
        let row = (spot[0] - self.bounds.min[0]) as u64;
        ((row * self.sides[1] + spot[1] as u64) * self.sides[2] + spot[2] as u64) as usize
    }

    #[inline]
    pub(crate) fn mark(&self, spot: Spot) -> Mark {
        let inside = ((spot[0] - self.bounds.min[0]) as u64) < self.sides[0]
            && (spot[1] as u64) < self.sides[1]
            && (spot[2] as u64) < self.sides[2];
        if inside { self.marks[self.index(spot)] } else { Mark::WALL }
    }

    pub(crate) fn set_optional(&mut self, spot: Spot, optional: bool) {
        let mark = &mut self.marks[self.index(spot)];
        *mark = mark.with_optional(optional);
    }

    /// For each of so many `pieces`, the tiles that are anchored in these rows.
    pub(crate) fn tally(&self, pieces: usize) -> Vec<u64> {
        self.codes.tally(self.marks, pieces)
    }

    /// The tile over a spot.
    #[inline]
    pub(crate) fn tile(&self, spot: Spot) -> Option<Laid> {
        self.mark(spot).code().map(|code| self.codes.tile(spot, code))
    }

    /// Whether all of a tile lies in these rows.
    #[inline]
    pub(crate) fn holds(&self, tile: Laid) -> bool {
        let last = self.codes.spots(tile).next_back();
        tile.anchor[0] >= self.bounds.min[0]
            && last.is_some_and(|(spot, _)| spot[0] <= self.bounds.max[0])
    }

    /// The tile's spots must be free.
    #[inline]
    pub(crate) fn lay(&mut self, tile: Laid) {
        for (spot, code) in self.codes.spots(tile) {
            let mark = &mut self.marks[self.index(spot)];
            debug_assert!(mark.is_free());
            *mark = mark.covered(code);
        }
    }

    #[inline]
    pub(crate) fn lift(&mut self, tile: Laid) {
        for (spot, _) in self.codes.spots(tile) {
            let mark = &mut self.marks[self.index(spot)];
            *mark = mark.freed();
        }
    }

    /// Of up to 64 spots along the last axis from `start`, a bit for each that is free, and a
    /// bit for each that is optional.
    #[inline]
    pub(crate) fn line(&self, start: Spot, length: i64) -> (u64, u64) {
        let (from, to) = (start[2].max(0), (start[2] + length).min(self.sides[2] as i64));
        let first = Cell([start[0], start[1], from]);
        if from >= to || !self.bounds.contains(first) {
            return (0, 0);
        }
        let marks = &self.marks[self.index(first)..][..(to - from) as usize];
        // One multiplication gathers the same bit of four marks.
        const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;
        let gather = |four: u64| (four & 0x0001_0001_0001_0001).wrapping_mul(GATHER) >> 60;
        let (mut free, mut optional) = (0, 0);
        let (fours, rest) = marks.as_chunks::<4>();
        for mark in rest.iter().rev() {
            free = free << 1 | u64::from(mark.is_free());
            optional = optional << 1 | u64::from(mark.is_optional());
        }
        for four in fours.iter().rev() {
            let four = four.iter().rev().fold(0, |all, mark| all << 16 | u64::from(mark.0));
            free = free << 4 | gather(four >> 15);
            optional = optional << 4 | gather(four >> 14);
        }
        (free << (from - start[2]), optional << (from - start[2]))
    }
}
