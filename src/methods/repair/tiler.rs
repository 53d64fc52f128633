//! Lays tiles on a strip, a window at a time.

use super::Context;
use super::search::{Move, Search};
use super::window::{Place, Tables, Window};
use crate::geometry::{Bounds, Cell};
use crate::methods::stock::Stock;
use crate::model::floor::{Laid, Spot, Strip};
use crate::runtime::{Control, Random, Stop};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Cover,
    /// It tried everything.
    Nothing,
    Unknown,
}

/// The state of the work on one strip.
pub(super) struct Tiler<'a> {
    pub(super) strip: Strip<'a>,
    pub(super) tables: &'a Tables,
    pub(super) stock: Stock,
    pub(super) random: Random,
    /// The work done so far: a step is a dead end, a spot lifted, or a move proposed.
    pub(super) steps: u64,
    control: &'a Control,
    /// The steps when the control was last checked.
    checked: u64,
    pub(super) window: Window,
    /// The places to cover, in order.
    pub(super) due: Vec<Place>,
    moves: Vec<Move>,
    found: Vec<Move>,
}

impl<'a> Tiler<'a> {
    pub(super) fn new(
        strip: Strip<'a>,
        context: &'a Context<'a>,
        stock: Stock,
        random: Random,
    ) -> Self {
        let Context { tables, control, .. } = context;
        let (due, moves, found) = Default::default();
        Tiler {
            strip,
            tables,
            stock,
            random,
            steps: 0,
            control,
            checked: 0,
            window: Window::new(),
            due,
            moves,
            found,
        }
    }

    /// Whether to go on. It is cheap enough to call at every step.
    #[inline]
    pub(super) fn check(&mut self) -> Result<(), Stop> {
        if self.steps - self.checked < 1 << 13 {
            return Ok(());
        }
        self.checked = self.steps;
        self.control.check()
    }

    #[inline]
    pub(super) fn lay(&mut self, tile: Laid) {
        self.strip.lay(tile);
        self.stock.take(self.strip.codes.piece(tile.orientation), 1);
    }

    #[inline]
    pub(super) fn lift(&mut self, tile: Laid) {
        self.strip.lift(tile);
        self.stock.take(self.strip.codes.piece(tile.orientation), -1);
    }

    /// Searches the window for a cover of what is due, and tells how much of that it reached.
    pub(super) fn search(&mut self, is_random: bool, patience: u64) -> usize {
        let mut search = Search {
            tables: self.tables,
            window: &mut self.window,
            stock: &mut self.stock,
            random: &mut self.random,
            due: &self.due,
            patience,
            moves: &mut self.moves,
            best: &mut self.found,
            reached: 0,
            is_random,
            groups: 0,
        };
        search.run();
        self.steps += patience - search.patience;
        search.reached
    }

    /// Lays the tiles that the last search found.
    pub(super) fn lay_found(&mut self) {
        for number in 0..self.found.len() {
            self.lay(self.found_tile(number));
        }
    }

    #[inline]
    fn found_tile(&self, number: usize) -> Laid {
        let (place, code) = self.found[number];
        self.strip.codes.tile(self.window.origin + self.tables.spot(place), code)
    }

    /// Lays a tile over a free spot, if one fits.
    pub(super) fn cover_spot(&mut self, spot: Spot) -> bool {
        self.window.load(&self.strip, self.tables, Bounds { min: spot, max: spot }, false);
        self.due.clear();
        self.due.push(self.tables.place(spot - self.window.origin));
        let covered = self.search(true, 1) == 1;
        self.lay_found();
        covered
    }

    /// Lays tiles on free spots, for as long as any fits.
    pub(super) fn fill(&mut self) -> Result<(), Stop> {
        for spot in self.strip.bounds().cells() {
            if self.strip.mark(spot).is_free() {
                self.steps += 1;
                self.check()?;
                if self.cover_spot(spot) && self.stock.is_spent() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes back the tiles that the last search found.
    pub(super) fn lift_found(&mut self) {
        for number in 0..self.found.len() {
            self.lift(self.found_tile(number));
        }
    }

    /// Searches for a cover of `spots`, and takes last those that lie furthest `toward`, which
    /// has no part longer than 32.
    pub(super) fn search_toward(&mut self, spots: &[Spot], toward: Spot, patience: u64) -> Found {
        // A place takes 18 bits, and its distance along the way fits the 14 above them.
        const PLACE_BITS: u32 = 18;
        let inner = Bounds::around(spots.iter().copied());
        self.steps += spots.len() as u64;
        if !Window::holds(self.tables, inner) {
            return Found::Unknown;
        }
        self.window.load(&self.strip, self.tables, inner, false);
        self.due.clear();
        for &spot in spots {
            let step = spot - self.window.origin;
            let place = self.tables.place(step);
            self.window.watched.set(place);
            self.due.push(((along(step, toward) + (1 << 13)) as Place) << PLACE_BITS | place);
        }
        self.due.sort_unstable();
        self.due.iter_mut().for_each(|entry| *entry %= 1 << PLACE_BITS);
        let limit = self.steps + patience;
        match self.search(true, patience) == spots.len() {
            true => Found::Cover,
            false if self.steps < limit => Found::Nothing,
            false => Found::Unknown,
        }
    }

    /// A direction, with no part longer than `length`.
    pub(super) fn any_direction(&mut self, length: i64) -> Spot {
        let part = |unit| unit * (self.random.below(2 * length as usize + 1) as i64 - length);
        Cell(self.tables.unit.0.map(part))
    }
}

/// How far a step goes in a direction, times the direction's length.
#[inline]
pub(super) fn along(step: Spot, direction: Spot) -> i64 {
    step.zip(direction, |a, b| a * b).0.iter().sum()
}
