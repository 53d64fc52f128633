//! A tiling as a height at each corner (Thurston, 1990), with the lowest and the highest of them.
//!
//! Going clockwise round a dark cell, the height rises by 1 along the side that its tile crosses,
//! and falls by 1 along its first side. The rim has one set of heights in every tiling, unless the
//! board has a hole: the rim of a hole can rise and fall as a whole, which no local move does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::geometry::{Bounds, Cell, Grid};

/// A board whose corners are spread over more sites than this many each is left to other methods.
const MAX_SPREAD: u128 = 64;

/// The side of a cell, as seen from one of its corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub(super) to: u32,
    /// The change of height along it when no tile crosses it, and when one does.
    pub(super) bare: i8,
    pub(super) crossed: i8,
    pub(super) option: Option<u32>,
}

impl Side {
    pub(super) fn least(&self) -> i32 {
        self.bare.min(self.crossed).into()
    }

    fn most(&self) -> i32 {
        self.bare.max(self.crossed).into()
    }
}

/// The corners of a board, numbered row by row as *sites*.
#[derive(Debug)]
pub(super) struct Lattice {
    /// Sites whose numbers are equal modulo this are never neighbours, and have sides alike.
    pub(super) classes: usize,
    pub(super) sides: Vec<SmallVec<[Side; 6]>>,
    pub(super) lowest: Vec<i32>,
    pub(super) highest: Vec<i32>,
    /// About how many corners lie on a line across the board, the shorter way.
    pub(super) width: usize,
}

impl Lattice {
    /// The memory that it takes to make one, or `None` if the cells lie too far apart.
    pub(super) fn bytes_for(cells: &[Cell]) -> Option<u64> {
        let (sites, cells) = (Bounds::around(cells.iter().copied()).volume(), cells.len() as u128);
        (sites <= MAX_SPREAD * cells).then(|| (128 * sites + 256 * cells) as u64)
    }

    /// `None` if the board has a hole or no tiling, or the pairs of cells are not different
    /// dominoes or lozenges.
    pub(super) fn new(grid: Grid, cells: &[Cell], pairs: &[([u32; 2], u32)]) -> Option<Lattice> {
        let classes = [(Grid::Square, 2), (Grid::Triangle, 3)].iter().find(|g| g.0 == grid)?.1;
        let origin = Cell::flat(cells.first()?[0], cells[0][1]);
        let mut options = FxHashMap::default();
        for &(pair, option) in pairs {
            let [one, other] = pair.map(|cell| cells[cell as usize] - origin);
            let are_neighbours = grid.neighbours(one).any(|cell| cell == other);
            if !are_neighbours || options.insert((one, other), option).is_some() {
                return None;
            }
        }
        let corners = |cell: Cell| {
            let shear = move |[right, down]: [i64; 2]| {
                if classes == 2 { right } else { (right + down) / 2 }
            };
            grid.corners(cell).map(move |point| Cell::flat(point[1], shear(point)))
        };
        let frame = Bounds::around(cells.iter().flat_map(|&cell| corners(cell - origin)));
        let [rows, columns, _] = frame.sides().map(|side| side as usize);
        let stride = (columns - 1).next_multiple_of(classes) + 1;
        let site = |corner: Cell| {
            let step = corner - frame.min;
            (step[0] as usize * stride + step[1] as usize) as u32
        };
        let mut sides = vec![SmallVec::<[Side; 6]>::new(); rows * stride];
        for cell in cells.iter().map(|&cell| cell - origin) {
            let is_dark = if classes == 2 { (cell[0] + cell[1]) % 2 == 0 } else { cell[2] == 0 };
            let ends: SmallVec<[u32; 4]> = corners(cell).map(site).collect();
            for (place, other) in grid.neighbours(cell).enumerate() {
                let (dark, light) = if is_dark { (cell, other) } else { (other, cell) };
                let bare = -i8::from(grid.neighbours(dark).next() == Some(light));
                let option = options.get(&(cell.min(other), cell.max(other))).copied();
                let crossed = bare + i8::from(option.is_some());
                let (from, to) = (ends[place], ends[(place + 1) % ends.len()]);
                let sign = if is_dark { 1 } else { -1 };
                for (from, to, sign) in [(from, to, sign), (to, from, -sign)] {
                    let known = &mut sides[from as usize];
                    if known.iter().all(|side| side.to != to) {
                        known.push(Side { to, bare: sign * bare, crossed: sign * crossed, option });
                    }
                }
            }
        }
        let width = rows.min(columns).min(cells.len().isqrt() + 1);
        let mut lattice =
            Lattice { classes, sides, lowest: Vec::new(), highest: Vec::new(), width };
        let rim = lattice.rim()?;
        lattice.highest = lattice.extreme(&rim, 1, Side::most)?;
        lattice.lowest = lattice.extreme(&rim, -1, Side::least)?;
        Some(lattice)
    }

    /// Whether a site is a corner that is not on the rim.
    pub(super) fn is_free(&self, site: usize) -> bool {
        let sides = &self.sides[site];
        !sides.is_empty() && sides.iter().all(|side| side.option.is_some())
    }

    /// The heights of the sites on the rim, if each part of the board has just one rim.
    fn rim(&self) -> Option<Vec<Option<i32>>> {
        let mut heights = vec![None; self.sides.len()];
        let mut is_reached = vec![false; self.sides.len()];
        // The first corner of each part is on its outer rim.
        for first in (0..self.sides.len()).filter(|&site| !self.sides[site].is_empty()) {
            if std::mem::replace(&mut is_reached[first], true) {
                continue;
            }
            heights[first] = Some(0);
            let mut stack = vec![(first, 0)];
            while let Some((site, height)) = stack.pop() {
                for side in self.sides[site].iter().filter(|side| side.option.is_none()) {
                    let next = height + i32::from(side.bare);
                    match heights[side.to as usize].replace(next) {
                        None => stack.push((side.to as usize, next)),
                        Some(known) if known != next => return None,
                        Some(_) => {}
                    }
                }
            }
            let mut stack = vec![first];
            while let Some(site) = stack.pop() {
                if heights[site].is_none() && !self.is_free(site) {
                    return None;
                }
                let next = self.sides[site].iter().map(|side| side.to as usize);
                stack.extend(next.filter(|&to| !std::mem::replace(&mut is_reached[to], true)));
            }
        }
        Some(heights)
    }

    /// The heights that go furthest in a direction, 1 or -1, by shortest paths from the rim.
    fn extreme(
        &self,
        rim: &[Option<i32>],
        direction: i32,
        step: fn(&Side) -> i32,
    ) -> Option<Vec<i32>> {
        let mut limits: Vec<i32> =
            rim.iter().map(|h| h.map_or(i32::MAX, |h| h * direction)).collect();
        let on_rim = (0..rim.len()).filter(|&site| rim[site].is_some());
        let mut queue: BinaryHeap<_> = on_rim.map(|site| Reverse((limits[site], site))).collect();
        while let Some(Reverse((limit, site))) = queue.pop() {
            for side in &self.sides[site] {
                let (to, next) = (side.to as usize, limit + direction * step(side));
                if next < limits[to] {
                    if rim[to].is_some() {
                        return None;
                    }
                    limits[to] = next;
                    queue.push(Reverse((next, to)));
                }
            }
        }
        Some(
            limits
                .iter()
                .map(|&limit| if limit == i32::MAX { 0 } else { limit * direction })
                .collect(),
        )
    }
}
