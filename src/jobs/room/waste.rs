//! What is wrong with a room's layout, as one number to be annealed. Its unit is a mean tile.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Job;
use crate::geometry::{Cell, Grid, Region};
use crate::jobs::walk::Energy;
use crate::model::Crossings;
use crate::planner::Change;
use crate::puzzle::{Count, Placement, Puzzle, Tileset};
use crate::room::{Lattice, Rect, Remnant, Room};
use crate::runtime::{Error, Random, Result};

/// For a sliver, and as much again for the very thinnest; or for a tile in two parts.
const FLAW: f64 = 2.0;
/// For a cut with a notch or a slant, which takes longer than a straight one.
const SHAPED: f64 = 0.05;
/// How far an offcut that could make the same cut again is counted on to do so.
const REUSED: f64 = 0.3;
/// For each tile by which a size misses its share.
const OFF_MIX: f64 = 0.1;
/// For each fault line, and each tile that a count demands in vain.
const BREACH: f64 = 8.0;

pub(super) struct Waste<'a> {
    room: &'a Room,
    lattice: &'a Lattice,
    tileset: &'a Tileset,
    walled: &'a Region,
    floor: &'a Region,
    /// The cells of the floor that are at a wall.
    edge: Vec<Cell>,
    mean_tile: f64,
    known: FxHashMap<Placement, Worth>,
    /// Of the tiles that are laid.
    sum: f64,
    /// The laid tiles that are slivers or in two parts; and those, with all that overhang by a
    /// cell.
    flawed: Bag,
    troubled: Bag,
    /// Whether only the flawed tiles are worked on.
    pub(super) is_mending: bool,
    tally: Vec<f64>,
    wanted: Vec<f64>,
    counts: Vec<Count>,
    crossings: Option<Crossings>,
}

/// Tiles from which one can be drawn at random.
#[derive(Default)]
struct Bag {
    tiles: Vec<Placement>,
    places: FxHashMap<Placement, usize>,
}

impl Bag {
    /// Takes a tile out if it is in, and else puts it in.
    fn toggle(&mut self, tile: Placement) {
        if let Some(place) = self.places.remove(&tile) {
            self.tiles.swap_remove(place);
            self.places.extend(self.tiles.get(place).map(|&moved| (moved, place)));
        } else {
            self.places.insert(tile, self.tiles.len());
            self.tiles.push(tile);
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Worth {
    cost: f64,
    overhangs: bool,
    is_flawed: bool,
    is_void: bool,
}

impl<'a> Waste<'a> {
    pub(super) fn new(
        job: &Job<'a>,
        lattice: &'a Lattice,
        board: &'a Puzzle,
        [walled, floor]: [&'a Region; 2],
        tiles: &[Placement],
    ) -> Waste<'a> {
        let counts: Vec<Count> = job.puzzle.pieces().iter().map(|piece| piece.count).collect();
        let sizes: Vec<f64> = board.pieces().iter().map(|piece| piece.size() as f64).collect();
        let wanted = wanted(&counts, &sizes, |size| job.look.share(size), floor.area() as f64);
        let is_edge = |&cell: &Cell| {
            walled.contains(cell) || Grid::Square.neighbours(cell).any(|next| !floor.contains(next))
        };
        let module = Rect::at([0, 0], lattice.module).area() as f64;
        let mut waste = Waste {
            room: job.room,
            lattice,
            tileset: board.tileset(),
            walled,
            floor,
            edge: floor.cells().filter(is_edge).collect(),
            mean_tile: module * sizes.iter().sum::<f64>() / sizes.len() as f64,
            known: FxHashMap::default(),
            sum: 0.0,
            flawed: Bag::default(),
            troubled: Bag::default(),
            is_mending: false,
            tally: vec![0.0; counts.len()],
            wanted,
            counts,
            crossings: job
                .puzzle
                .rules()
                .fault_free
                .then(|| Crossings::new(Arc::new(floor.clone()))),
        };
        waste.exchange(&[], tiles);
        waste
    }

    pub(super) fn edge(&self) -> u64 {
        self.edge.len() as u64
    }

    pub(super) fn flaws(&self) -> u64 {
        self.flawed.tiles.len() as u64
    }

    pub(super) fn rect(&self, tile: Placement) -> Rect {
        let steps = self.tileset.orientation(tile).shape.steps();
        self.lattice.rect(tile.anchor, tile.anchor + steps[steps.len() - 1])
    }

    /// A wall may clip a cell so narrowly that nothing is left of it.
    pub(super) fn has_floor(&mut self, tile: Placement) -> bool {
        !self.worth(tile).is_void
    }

    /// The fault lines and the missing tiles, which a finished layout may not have.
    pub(super) fn breaches(&self) -> u64 {
        let missing = |(count, &used): (&Count, &f64)| count.min.saturating_sub(used as u64);
        let faults = self.crossings.as_ref().map_or(0, Crossings::faults);
        self.counts.iter().zip(&self.tally).map(missing).sum::<u64>() + faults as u64
    }

    pub(super) fn total(&self) -> f64 {
        // A miss that chance would explain costs little.
        let miss = |(used, wanted): (&f64, &f64)| ((used - wanted).powi(2) + wanted).sqrt();
        let off_mix: f64 = self.tally.iter().zip(&self.wanted).map(miss).sum();
        self.sum + OFF_MIX * off_mix + BREACH * self.breaches() as f64
    }

    fn worth(&mut self, tile: Placement) -> Worth {
        let overhangs = self.tileset.cells(tile).any(|cell| !self.floor.contains(cell));
        if !overhangs && !self.tileset.cells(tile).any(|cell| self.walled.contains(cell)) {
            return Worth::default();
        }
        let (rect, room) = (self.rect(tile), self.room);
        let may_turn = room.sizes[self.tileset.orientation(tile).piece].may_turn;
        *self.known.entry(tile).or_insert_with(|| {
            let remnant = Remnant::of(rect, &room.outline);
            let is_cut = remnant.area < rect.area();
            let lack = 1.0 - remnant.narrowest() as f64 / room.min_cut as f64;
            let sliver = if is_cut && lack > 0.0 { FLAW * (1.0 + lack) } else { 0.0 };
            let flaws = sliver + if remnant.is_broken() { FLAW } else { 0.0 };
            let shaped = if remnant.corners().count() == 4 { 0.0 } else { SHAPED };
            let kept = Rect::around(remnant.corners()).size();
            let is_half = |axis: usize| 2 * kept[axis] + room.kerf <= rect.size()[axis];
            let is_paired = remnant.area > 0 && may_turn && (is_half(0) || is_half(1));
            let saved = if is_paired { REUSED * rect.area() as f64 / 2.0 } else { 0.0 };
            let waste = (rect.area() - remnant.area) as f64 - saved;
            let cost = waste / self.mean_tile + flaws + shaped;
            Worth { cost, overhangs, is_flawed: flaws > 0.0, is_void: remnant.area == 0 }
        })
    }

    fn exchange(&mut self, leaving: &[Placement], coming: &[Placement]) {
        let signed =
            leaving.iter().map(|&tile| (tile, -1.0)).chain(coming.iter().map(|&t| (t, 1.0)));
        for (tile, sign) in signed {
            let worth = self.worth(tile);
            self.sum += sign * worth.cost;
            self.tally[self.tileset.orientation(tile).piece] +=
                if worth.is_void { 0.0 } else { sign };
            if worth.is_flawed {
                self.flawed.toggle(tile);
            }
            if worth.is_flawed || worth.overhangs {
                self.troubled.toggle(tile);
            }
        }
        self.crossings.iter_mut().for_each(|lines| lines.exchange(self.tileset, leaving, coming));
    }
}

impl Energy for Waste<'_> {
    type Error = Error;

    fn change(&mut self, change: &Change) -> Result<f64> {
        self.exchange(&change.leaving, &change.coming);
        Ok(self.total())
    }

    fn undo(&mut self, change: &Change) -> Result<()> {
        self.exchange(&change.coming, &change.leaving);
        Ok(())
    }

    /// Half the time a troubled tile, and else the edge or anywhere.
    fn focus(&self, random: &mut Random) -> Option<Cell> {
        let troubled = &if self.is_mending { &self.flawed } else { &self.troubled }.tiles;
        match if self.is_mending { 0 } else { random.below(4) } {
            0 | 1 if !troubled.is_empty() => {
                let mut cells = self.tileset.cells(troubled[random.below(troubled.len())]);
                cells.nth(random.below(cells.len()))
            }
            2 => Some(self.edge[random.below(self.edge.len())]),
            _ => None,
        }
    }
}

/// How many of each size cover an area, in their shares as far as their counts allow.
fn wanted(counts: &[Count], sizes: &[f64], share: impl Fn(usize) -> f64, area: f64) -> Vec<f64> {
    let all: f64 = (0..counts.len()).map(&share).sum();
    let numbers = |scale: f64| -> Vec<f64> {
        let within = |(size, count): (usize, &Count)| {
            let most = count.max.map_or(f64::INFINITY, |max| max as f64);
            (scale * share(size) / all).clamp(count.min as f64, most)
        };
        counts.iter().enumerate().map(within).collect()
    };
    let [mut low, mut high] = [0.0, 1e6 * area];
    for _ in 0..64 {
        let middle = f64::midpoint(low, high);
        let covered: f64 = numbers(middle).iter().zip(sizes).map(|(n, size)| n * size).sum();
        *if covered < area { &mut low } else { &mut high } = middle;
    }
    numbers(high)
}
