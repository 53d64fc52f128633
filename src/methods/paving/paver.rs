//! Lays tiles that keep the rules, and lifts a window of them where it gets stuck.

use super::ground::{FREE, Ground, Spot, Tile};
use crate::geometry::{Bounds, Cell};
use crate::methods::Task;
use crate::methods::stock::{Stock, TILE};
use crate::runtime::{Control, Random, Stop};

/// A piece that is behind its share goes first, give or take this many tiles.
const NOISE: usize = 4 * TILE as usize;
/// The tiles that a window's search may try, for each cell that it has to cover.
const TRIES_A_CELL: u64 = 12;
/// A window grows by a cell each way after this many failures, at first. Later it takes more.
const FAILURES_A_RADIUS: u64 = 2;
/// The search of a window recurses, and seldom closes a larger one anyway.
const MAX_WINDOW: usize = 2000;

/// What a window must be left with.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    /// The tile on each cell up to this one is firm.
    pub(super) front: Spot,
    /// Whether the later cells are covered too, by loose tiles.
    pub(super) is_closed: bool,
    /// Whether there have to be fewer [`Paver::defects`]. A closed window never adds to them.
    pub(super) gains: bool,
}

impl Demand {
    pub(super) const ALL_FIRM: Demand = Demand { front: Spot::MAX, is_closed: true, gains: false };
}

pub(super) struct Paver<'a> {
    pub(super) ground: Ground<'a>,
    pub(super) stock: Stock,
    pub(super) random: Random,
    control: &'a Control,
    /// The tiles that have been tried, each about a step.
    pub(super) tries: u64,
    next_check: u64,
    /// The choices at each depth of the search, end to end, each with its priority.
    choices: Vec<(i64, Tile)>,
    lifted: Vec<Tile>,
    targets: Vec<Spot>,
}

impl<'a> Paver<'a> {
    pub(super) fn new(
        task: Task<'a>,
        ground: Ground<'a>,
        round: u64,
        control: &'a Control,
    ) -> Self {
        let stock = Stock::new(task.puzzle, task.look);
        let random = Random::stream(task.look.seed.unwrap_or(0), round);
        let (choices, lifted, targets) = Default::default();
        Paver { ground, stock, random, control, tries: 0, next_check: 0, choices, lifted, targets }
    }

    pub(super) fn lay(&mut self, tile: Tile) {
        self.ground.lay(tile);
        self.stock.take(self.ground.stamps[tile.orientation as usize].piece, 1);
    }

    fn lift(&mut self, tile: Tile) {
        self.ground.lift(tile);
        self.stock.take(self.ground.stamps[tile.orientation as usize].piece, -1);
    }

    /// Lays a tile that has room, unless it is firm and breaks a rule.
    #[inline]
    fn try_lay(&mut self, tile: Tile) -> bool {
        self.tries += 1;
        self.lay(tile);
        let ground = &self.ground;
        let is_kept = !tile.is_firm || (ground.suits_colours(tile) && ground.keeps_rules(tile));
        if !is_kept {
            self.lift(tile);
        }
        is_kept
    }

    /// What only the whole board can put right: copies that are lacking, and fault lines.
    pub(super) fn defects(&self) -> u64 {
        self.stock.total_lack().saturating_add(self.ground.faults.count as u64)
    }

    /// Makes a loose tile firm, if it keeps the rules.
    pub(super) fn settle(&mut self, tile: Tile) -> bool {
        self.lift(tile);
        let is_kept = self.try_lay(Tile { is_firm: true, ..tile });
        if !is_kept {
            self.lay(tile);
        }
        is_kept
    }

    /// Lays a firm tile on a free spot, if one keeps the rules.
    pub(super) fn cover(&mut self, spot: Spot) -> bool {
        self.choices.clear();
        self.gather(spot, true);
        (0..self.choices.len()).any(|place| self.try_lay(self.choices[place].1))
    }

    /// Adds the tiles that have room on a spot to the choices, the most wanted first.
    #[inline]
    fn gather(&mut self, spot: Spot, is_firm: bool) {
        let Paver { ground, stock, random, choices, .. } = self;
        let (start, orientations) = (choices.len(), &ground.puzzle.tileset().orientations);
        let is_anchored = ground.is_anchored();
        let kind = (ground.puzzle.grid().kinds() - 1) as Spot;
        for &orientation in &ground.usable {
            let stamp = &ground.stamps[orientation as usize];
            let cells = if is_anchored { &stamp.cells[..1] } else { &stamp.cells };
            for &cell in cells.iter().filter(|_| stock.has(stamp.piece)) {
                let tile = Tile { anchor: ground.step(spot, -cell), orientation, is_firm };
                // Where cells are of two kinds, they alternate along the array.
                let is_upright = kind == 0
                    || (tile.anchor & 1) as usize
                        == orientations[orientation as usize].shape.kind();
                if is_upright && ground.has_room_for(tile) {
                    let debt = if stock.has_shares() { stock.debt(stamp.piece) } else { 0 };
                    choices.push((-debt - random.below(NOISE) as i64, tile));
                }
            }
        }
        self.tries += (ground.usable.len() / 16) as u64;
        choices[start..].sort_by_key(|&(priority, _)| priority);
    }

    /// Tries ever larger windows around a spot, until one meets the demand or `patience` is spent.
    pub(super) fn mend(&mut self, spot: Spot, demand: Demand, patience: u64) -> Result<bool, Stop> {
        let (centre, end) = (self.ground.cell(spot), self.tries + patience);
        let mut failures = 0;
        while self.tries < end {
            let radius = 1 + (2 * failures / FAILURES_A_RADIUS).isqrt() as i64;
            if self.retile(centre, radius, demand, 1 + failures / 8)? {
                return Ok(true);
            }
            failures += 1;
            if failures % 4 == 0 {
                // The window's own outline may be what fails, so the tiles around it are stirred.
                let near = self.window(centre, radius + 1);
                let near = near.cell_at(self.random.below(near.volume() as usize));
                let front = if demand.gains { demand.front } else { demand.front - 1 };
                self.retile(near, 2, Demand { front, gains: false, ..demand }, 1)?;
            }
        }
        Ok(false)
    }

    /// A random box around a cell, which reaches past the frame only across a seam.
    fn window(&mut self, centre: Cell, radius: i64) -> Bounds {
        let puzzle = self.ground.puzzle;
        let mut reach =
            || radius - self.random.below(radius as usize / 2 + 2) as i64 * i64::from(radius > 1);
        let [back, on] = [(); 2].map(|()| Cell([(); 3].map(|()| reach())));
        let wide = Bounds { min: centre - back, max: centre + on };
        let mut window = wide.intersection(&puzzle.board().frame());
        for axis in (0..2).filter(|&axis| puzzle.rules().wrap[axis]) {
            (window.min[axis], window.max[axis]) = (wide.min[axis], wide.max[axis]);
        }
        window
    }

    /// Lifts the tiles near a cell, and lays others that meet the demand, or else the same again.
    pub(super) fn retile(
        &mut self,
        centre: Cell,
        radius: i64,
        demand: Demand,
        effort: u64,
    ) -> Result<bool, Stop> {
        self.check()?;
        let (window, defects) = (self.window(centre, radius), self.defects());
        self.lifted.clear();
        self.targets.clear();
        for cell in window.cells() {
            let spot = self.ground.spot(self.ground.puzzle.fold(cell));
            if let Some(tile) = self.ground.tile_on(spot) {
                self.targets.extend(self.ground.spots(tile));
                self.lifted.push(tile);
                self.lift(tile);
            } else if self.ground.owner(spot) == FREE {
                self.targets.push(spot);
            }
        }
        self.tries += 1 + self.targets.len() as u64 / 4;
        let Paver { ground, targets, .. } = self;
        targets.retain(|&spot| {
            (demand.is_closed || spot <= demand.front) && !ground.is_optional(spot)
        });
        targets.sort_unstable();
        let end = self.tries + effort * TRIES_A_CELL * (1 + self.targets.len() as u64);
        let most =
            if demand.is_closed { defects.saturating_sub(demand.gains.into()) } else { u64::MAX };
        self.choices.clear();
        let is_met = self.targets.len() <= MAX_WINDOW && self.fill(0, demand.front, most, end);
        if !is_met {
            (0..self.lifted.len()).for_each(|place| self.lay(self.lifted[place]));
        }
        Ok(is_met)
    }

    /// Covers the targets from `next` on, with at `most` so many defects, before the tries `end`.
    fn fill(&mut self, next: usize, front: Spot, most: u64, end: u64) -> bool {
        let is_free = |&place: &usize| self.ground.owner(self.targets[place]) == FREE;
        let Some(next) = (next..self.targets.len()).find(is_free) else {
            return most == u64::MAX || self.defects() <= most;
        };
        let (spot, start) = (self.targets[next], self.choices.len());
        self.gather(spot, spot <= front);
        for place in start..self.choices.len() {
            let (_, tile) = self.choices[place];
            if self.tries < end && self.try_lay(tile) {
                if self.fill(next + 1, front, most, end) {
                    return true;
                }
                self.lift(tile);
            }
        }
        self.choices.truncate(start);
        false
    }

    pub(super) fn check(&mut self) -> Result<(), Stop> {
        if self.tries < self.next_check {
            return Ok(());
        }
        self.next_check = self.tries + 10_000;
        self.control.check()
    }
}
