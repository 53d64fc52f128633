//! Backtracking within a window.

use super::window::{Candidate, Group, Place, Tables, Window};
use crate::methods::stock::{Stock, TILE};
use crate::runtime::Random;

/// A piece may be this many tiles less in debt than another, and still be tried first. Without
/// the slack the pieces would take strict turns, which shows.
const SLACK_TILES: i64 = 4;

/// A tile, as the code that it has on a place.
pub(super) type Move = (Place, usize);

/// One search for tiles that cover the `due` places. They may cover other free places too.
pub(super) struct Search<'a> {
    pub(super) tables: &'a Tables,
    pub(super) window: &'a mut Window,
    /// As it was when the search ends.
    pub(super) stock: &'a mut Stock,
    pub(super) random: &'a mut Random,
    /// Whether to try the candidates in random order, or in their own.
    pub(super) is_random: bool,
    pub(super) due: &'a [Place],
    /// The search ends after this many more dead ends.
    pub(super) patience: u64,
    pub(super) moves: &'a mut Vec<Move>,
    /// The moves that covered the longest start of `due`, and its length.
    pub(super) best: &'a mut Vec<Move>,
    pub(super) reached: usize,
    /// A bit for each group that may be used.
    pub(super) groups: u128,
}

impl Search<'_> {
    /// Leaves its result in `best` and `reached`. Pieces that are well past their share are
    /// left out of a first try.
    pub(super) fn run(&mut self) {
        self.moves.clear();
        self.best.clear();
        let (groups, patience) = (&self.tables.groups, self.patience);
        let all = u128::MAX >> (128 - groups.len());
        if self.stock.has_shares() {
            let is_wanted = |group: &Group| self.stock.debt(group.piece) > -2 * SLACK_TILES * TILE;
            self.groups = groups.iter().rev().fold(0, |set, g| set << 1 | u128::from(is_wanted(g)));
            if self.groups != all {
                self.patience *= 4;
                let done = self.extend(0, None);
                self.patience = patience;
                if done {
                    return;
                }
            }
        }
        self.groups = all;
        self.extend(0, None);
    }

    /// Everything due before `next` is covered. A `forced` place has just one tile that fits.
    fn extend(&mut self, mut next: usize, forced: Option<Place>) -> bool {
        while next < self.due.len() && !self.window.free.has(self.due[next]) {
            next += 1;
        }
        let done = next == self.due.len();
        if !done && self.cover(forced.unwrap_or(self.due[next]), next) {
            return true;
        }
        if next > self.reached {
            self.reached = next;
            self.best.clone_from(self.moves);
        }
        self.patience = self.patience.saturating_sub(1);
        done
    }

    #[inline]
    fn cover(&mut self, place: Place, next: usize) -> bool {
        let groups = &self.tables.groups;
        let mut untried = self.groups;
        for turn in 0..self.groups.count_ones() as usize {
            let group =
                &groups[if self.stock.has_shares() { self.neediest(&mut untried) } else { turn }];
            let mut fits = group.fits(&self.window.free, place);
            while fits != 0 && self.stock.has(group.piece) {
                let choice =
                    if self.is_random { pick(fits, self.random) } else { fits.trailing_zeros() };
                fits ^= 1 << choice;
                self.stock.take(group.piece, 1);
                let done = self.attempt(place, &group.candidates[choice as usize], next);
                self.stock.take(group.piece, -1);
                if done || self.patience == 0 {
                    return done;
                }
            }
        }
        false
    }

    #[inline]
    fn attempt(&mut self, place: Place, candidate: &Candidate, next: usize) -> bool {
        let toggle = |window: &mut Window| {
            candidate.cells.iter().for_each(|&step| window.free.toggle(place.wrapping_add(step)));
        };
        toggle(self.window);
        self.moves.push((place, candidate.code));
        if self.outlook(place, candidate).is_ok_and(|forced| self.extend(next, forced)) {
            return true;
        }
        self.moves.pop();
        toggle(self.window);
        false
    }

    /// Among the watched cells next to a new tile: an error if nothing fits on one, or else one
    /// on which a single tile fits.
    fn outlook(&self, place: Place, candidate: &Candidate) -> Result<Option<Place>, ()> {
        let Window { free, watched, .. } = &*self.window;
        let mut forced = None;
        for other in candidate.halo.iter().map(|&step| place.wrapping_add(step)) {
            if !(free.has(other) & watched.has(other)) {
                continue;
            }
            let mut ways = 0;
            for group in &self.tables.groups {
                let fits = group.fits(free, other);
                ways += u32::from(fits != 0) + u32::from(fits & fits.wrapping_sub(1) != 0);
                if ways > 1 {
                    break;
                }
            }
            match ways {
                0 => return Err(()),
                1 => forced = Some(other),
                _ => {}
            }
        }
        Ok(forced)
    }

    /// Takes out of `untried` the group whose piece is furthest behind its share, more or less.
    fn neediest(&mut self, untried: &mut u128) -> usize {
        let mut best = (i64::MIN, 0);
        for (number, group) in self.tables.groups.iter().enumerate() {
            if *untried >> number & 1 == 1 {
                let luck = (self.random.bits() % (SLACK_TILES * TILE) as u64) as i64;
                best = best.max((self.stock.debt(group.piece) + luck, number));
            }
        }
        *untried ^= 1 << best.1;
        best.1
    }
}

/// The place of one of the set bits, each as likely.
#[inline]
fn pick(mut set: u64, random: &mut Random) -> u32 {
    if set & (set - 1) != 0 {
        for _ in 0..random.below(set.count_ones() as usize) {
            set &= set - 1;
        }
    }
    set.trailing_zeros()
}
