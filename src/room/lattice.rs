//! A grid of modules over the room: where to start it, and which of its cells the floor reaches.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::polygon::{crossing, distance};
use super::{Area, Length, Point, Rect, Room, Size};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// Enough for a hectare in modules of 50 mm.
const MAX_MODULES: Area = 5_000_000;
/// Offsets are tried against this many of the longest walls.
const WALLS_WEIGHED: usize = 200;
/// The best offsets along each axis that are paired up.
const OFFSETS_KEPT: usize = 4;
/// What a strip of slivers counts as, in modules of waste: when a longer tile can take the strip
/// in, and when there is none.
const SLIVER_WEIGHTS: [f64; 2] = [0.15, 8.0];

/// A cell is a module, less one joint of grout along its right and its lower side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lattice {
    /// The top left corner of the cell 0,0.
    origin: Point,
    pub(crate) module: [Length; 2],
    grout: Length,
}

impl Lattice {
    /// The box of a tile that has these first and last cells.
    pub(crate) fn rect(&self, first: Cell, last: Cell) -> Rect {
        let corner =
            |cell: Cell| [0, 1].map(|axis| self.origin[axis] + cell[1 - axis] * self.module[axis]);
        Rect { min: corner(first), max: corner(last + Cell::flat(1, 1)).map(|at| at - self.grout) }
    }

    /// The cells of a tile that lies as its size is written, from 0,0.
    pub(crate) fn cells_of(&self, size: &Size) -> Bounds {
        let last = |axis: usize| (size.sides[axis] + self.grout) / self.module[axis] - 1;
        Bounds::between(Cell::ORIGIN, Cell::flat(last(1), last(0)))
    }

    /// The most cell sides in a row that are no longer than this, in either direction.
    pub(crate) fn sides_within(&self, length: Length) -> u32 {
        let sides = (length + self.grout) / self.module[0].max(self.module[1]);
        u32::try_from(sides).unwrap_or(u32::MAX)
    }

    /// The columns or the rows that reach in between two places.
    fn between(&self, axis: usize, [from, to]: [Length; 2]) -> RangeInclusive<i64> {
        let number = |at: Length| (at - self.origin[axis]).div_euclid(self.module[axis]);
        number(from + self.grout)..=number(to - 1)
    }

    /// The cells that a wall passes through, and all those with floor in them.
    pub(crate) fn cells(&self, room: &Room) -> Result<[Region; 2]> {
        let frame = room.outline.frame();
        let along = |axis: usize| Area::from(frame.size()[axis] / self.module[axis] + 2);
        if along(0) * along(1) > MAX_MODULES {
            return Err(Error::limit(format!(
                "the room spans {} modules of {}, past the limit of {}; check its unit",
                grouped(along(0) * along(1)),
                room.unit.size(self.module),
                grouped(MAX_MODULES)
            )));
        }
        let band = |row: i64| self.rect(Cell::flat(row, 0), Cell::flat(row, 0));
        let cells =
            |row: i64, span| self.between(0, span).map(move |column| Cell::flat(row, column));
        let mut walled = Vec::new();
        for wall in room.outline.walls() {
            let Rect { min, max } = Rect::around(&wall);
            for row in self.between(1, [min[1], max[1]]) {
                let levels = [band(row).min[1].max(min[1]), band(row).max[1].min(max[1])];
                let [one, other] = match min[1] == max[1] {
                    true => [min[0], max[0]],
                    false => levels.map(|level| crossing(wall, 0, level)),
                };
                walled.extend(cells(row, [one.min(other), one.max(other)]));
            }
        }
        let mut floored = walled.clone();
        for row in self.between(1, [frame.min[1], frame.max[1]]) {
            let spans = room.outline.spans(0, band(row).min[1].midpoint(band(row).max[1]));
            floored.extend(spans.into_iter().flat_map(|span| cells(row, span)));
        }
        let region = |cells: &[Cell]| Region::from_cells(Grid::Square, cells);
        Ok([region(&walled)?, region(&floored)?])
    }
}

impl Room {
    /// The grids of this module that promise the least waste and the fewest slivers, best first.
    pub(crate) fn lattices(&self, module: [Length; 2]) -> Vec<Lattice> {
        let corner = self.outline.frame().min;
        let lattice = |offset: Point| {
            // The room then starts in the first row and the first column.
            let back = |axis: usize| (corner[axis] - offset[axis]).rem_euclid(module[axis]);
            let origin = [0, 1].map(|axis| corner[axis] - back(axis) - module[axis]);
            Lattice { origin, module, grout: self.grout }
        };
        if let Some(offset) = self.offset {
            return vec![lattice(offset)];
        }
        let [across, down] = [0, 1].map(|axis| self.offsets(axis, module[axis]));
        let mut pairs: Vec<(f64, Point)> =
            across.iter().flat_map(|x| down.iter().map(|y| (x.0 + y.0, [x.1, y.1]))).collect();
        pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
        pairs.into_iter().map(|(_, offset)| lattice(offset)).collect()
    }

    /// The best places for a tile to start along one axis, each with the waste that it promises.
    ///
    /// That is linear in the offset, except where a wall's cut becomes a whole cell, half of one,
    /// or a sliver. So only those offsets are tried. A slanted wall costs the same at any.
    fn offsets(&self, axis: usize, module: Length) -> Vec<(f64, Length)> {
        let (cell, frame) = (module - self.grout, self.outline.frame());
        // Each wall's place, its length, and whether the floor lies past it.
        let square = self.outline.walls().filter(|[a, b]| a[axis] == b[axis]);
        let mut walls: Vec<(Length, Length, bool)> = square
            .map(|[a, b]| {
                (a[axis], distance([a, b]) as Length, (b[1 - axis] < a[1 - axis]) == (axis == 0))
            })
            .collect();
        walls.sort_by_key(|wall| Reverse(wall.1));
        walls.truncate(WALLS_WEIGHED);
        let lengths = || self.sizes.iter().flat_map(Size::ways).map(|way| way[axis]);
        let has_longer = lengths().max() > lengths().min();
        let sliver = SLIVER_WEIGHTS[usize::from(!has_longer)] * module as f64;
        let half = (cell - self.kerf) / 2;
        let cost = |offset: Length| {
            let strip = |&(place, length, is_before): &(Length, Length, bool)| {
                let inside = (place - offset).rem_euclid(module);
                let cut = if is_before { cell - inside } else { inside };
                if cut <= 0 || cut >= cell {
                    return 0.0;
                }
                // The mean of the waste as it is cut, and once two cuts share a tile.
                let shared = if cut <= half { cell / 2 - cut } else { cell - cut };
                let waste = (cell - cut + shared) as f64 / 2.0;
                length as f64 * (waste + if cut < self.min_cut { sliver } else { 0.0 })
            };
            walls.iter().map(strip).sum::<f64>()
        };
        let starts = |&(place, _, is_before): &(Length, Length, bool)| {
            [cell, half, self.min_cut]
                .map(|cut| if is_before { place + cut - cell } else { place - cut })
        };
        let centred = frame.min[axis].midpoint(frame.max[axis]) - cell / 2;
        let others = [frame.min[axis], frame.max[axis] - cell, centred];
        let mut offsets: Vec<(f64, Length)> = Vec::new();
        for offset in walls.iter().flat_map(starts).chain(others).map(|at| at.rem_euclid(module)) {
            if offsets.iter().all(|known| known.1 != offset) {
                offsets.push((cost(offset), offset));
            }
        }
        offsets.sort_by(|one, other| one.0.total_cmp(&other.0));
        offsets.truncate(OFFSETS_KEPT);
        offsets
    }
}
