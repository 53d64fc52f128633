//! Finds another tiling of a window, in random order.

use super::surface::{Laid, Surface};
use crate::runtime::Random;

pub(super) struct Search<'a> {
    pub(super) surface: &'a mut Surface,
    /// In sorted order. Tiles may reach out of it, onto bare optional cells.
    pub(super) window: &'a [usize],
    /// The tiling that it had, in sorted order.
    pub(super) lifted: &'a [Laid],
    /// What is on the surface when the search ends: nothing, if it fails.
    pub(super) laid: &'a mut Vec<Laid>,
    /// The untried tiles of every level, one level after another.
    pub(super) choices: &'a mut Vec<Laid>,
    pub(super) random: &'a mut Random,
    /// Whether a tile may lie on optional cells alone.
    pub(super) may_add: bool,
    pub(super) patience: usize,
}

impl Search<'_> {
    pub(super) fn run(&mut self) -> bool {
        self.choices.clear();
        self.cover(0)
    }

    /// Every spot of the window before `from` is covered or optional.
    fn cover(&mut self, from: usize) -> bool {
        let Some(next) = (from..self.window.len()).find(|&at| self.surface.is_due(self.window[at]))
        else {
            return self.finish();
        };
        let level = self.choices.len();
        self.surface.tiles_over(self.window[next], self.choices);
        while self.lay_one(level) {
            if self.cover(next + 1) {
                return true;
            }
            self.take_back(self.laid.len() - 1);
        }
        false
    }

    /// Lays a random one of the choices from `level` on that keeps the rules. If none does, they
    /// are all dropped.
    fn lay_one(&mut self, level: usize) -> bool {
        while self.choices.len() > level && self.patience > 0 {
            self.patience -= 1;
            let tile =
                self.choices.swap_remove(level + self.random.below(self.choices.len() - level));
            self.surface.lay(tile);
            if self.surface.keeps_rules(tile) {
                self.laid.push(tile);
                return true;
            }
            self.surface.lift(tile);
        }
        self.choices.truncate(level);
        false
    }

    fn take_back(&mut self, kept: usize) {
        self.laid.drain(kept..).for_each(|tile| self.surface.lift(tile));
    }

    /// Lays tiles on none, half or all of the optional spots that are left, and tells whether the
    /// result is a new tiling.
    fn finish(&mut self) -> bool {
        let (covering, level) = (self.laid.len(), self.choices.len());
        if self.may_add && self.window.iter().any(|&spot| self.surface.is_bare(spot)) {
            let halves = self.random.below(3);
            let (before, after) = self.window.split_at(self.random.below(self.window.len()));
            for &spot in after.iter().chain(before) {
                let is_wanted = self.surface.lacks_pieces() || self.random.below(2) < halves;
                if is_wanted && self.surface.is_bare(spot) {
                    self.surface.tiles_over(spot, self.choices);
                    self.lay_one(level);
                    self.choices.truncate(level);
                }
            }
        }
        let was_there = |tile: &Laid| self.lifted.binary_search(tile).is_ok();
        let is_old = self.laid.len() == self.lifted.len() && self.laid.iter().all(was_there);
        if is_old || self.surface.lacks_pieces() {
            self.take_back(covering);
            return false;
        }
        true
    }
}
