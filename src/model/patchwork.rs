//! A tiling made of a few boxes, each filled with copies of one small pattern.

use crate::answer::{Placements, TileSource};
use crate::geometry::{Bounds, Cell};
use crate::puzzle::{Placement, Tileset};

/// The tiles of a small box, with anchors counted from its first corner.
#[derive(Clone, Debug)]
pub(crate) struct Motif {
    pub(crate) sides: Cell,
    pub(crate) tiles: Vec<Placement>,
}

#[derive(Clone, Debug)]
struct Patch {
    corner: Cell,
    /// The copies of the motif, numbered from 0 on each axis.
    copies: Bounds,
    motif: Motif,
}

impl Patch {
    fn tiles(&self, copies: Bounds) -> impl Iterator<Item = Placement> + Send {
        copies.cells().flat_map(move |copy| {
            let corner = self.corner + copy.zip(self.motif.sides, |copy, side| copy * side);
            self.motif
                .tiles
                .iter()
                .map(move |&tile| Placement { anchor: corner + tile.anchor, ..tile })
        })
    }

    /// The copy that holds a cell, or would if the patch went on.
    fn copy_at(&self, cell: Cell) -> Cell {
        (cell - self.corner).zip(self.motif.sides, i64::div_euclid)
    }

    fn len(&self) -> u128 {
        self.copies.volume() * self.motif.tiles.len() as u128
    }

    fn rank(&self, tile: Placement) -> Option<u128> {
        let (copy, sides) = (self.copy_at(tile.anchor), self.copies.sides());
        let anchor = (tile.anchor - self.corner).zip(self.motif.sides, i64::rem_euclid);
        let within = self.motif.tiles.iter().position(|&t| t == Placement { anchor, ..tile })?;
        self.copies.contains(copy).then(|| {
            let before = (0..3).fold(0, |n, axis| n * u128::from(sides[axis]) + copy[axis] as u128);
            before * self.motif.tiles.len() as u128 + within as u128
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Patchwork(Vec<Patch>);

impl Patchwork {
    /// Fills a box, which may be empty, and whose sides are multiples of the motif's.
    pub(crate) fn fill(&mut self, space: Bounds, motif: &Motif) {
        if !space.is_empty() {
            let last = (space.max - space.min).zip(motif.sides, |length, side| length / side);
            let copies = Bounds { min: Cell::ORIGIN, max: last };
            self.0.push(Patch { corner: space.min, copies, motif: motif.clone() });
        }
    }
}

/// The sides of a box, as a step.
pub(crate) fn sides(space: Bounds) -> Cell {
    Cell(space.sides().map(|side| side as i64))
}

/// A box cut in two across an axis, with `length` in the first part.
pub(crate) fn split(space: Bounds, axis: usize, length: i64) -> (Bounds, Bounds) {
    let (mut first, mut second) = (space, space);
    second.min[axis] += length;
    first.max[axis] = second.min[axis] - 1;
    (first, second)
}

impl TileSource for Patchwork {
    fn placements(&self) -> Placements<'_> {
        Box::new(self.0.iter().flat_map(|patch| patch.tiles(patch.copies)))
    }

    fn motifs(&self) -> Option<Vec<Bounds>> {
        let first_copy = |Patch { corner, motif, .. }: &Patch| {
            Bounds::between(*corner, *corner + motif.sides - Cell([1; 3]))
        };
        Some(self.0.iter().map(first_copy).collect())
    }

    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        let mut tally = vec![0; tileset.names.len()];
        for Patch { copies, motif, .. } in &self.0 {
            motif
                .tiles
                .iter()
                .for_each(|&tile| tally[tileset.orientation(tile).piece] += copies.volume());
        }
        tally
    }

    fn touching<'a>(&'a self, tileset: &'a Tileset, window: Bounds) -> Placements<'a> {
        let near = self.0.iter().flat_map(move |patch| {
            let copies = Bounds { min: patch.copy_at(window.min), max: patch.copy_at(window.max) };
            patch.tiles(copies.intersection(&patch.copies))
        });
        Box::new(near.filter(move |&tile| tileset.cells(tile).any(|cell| window.contains(cell))))
    }

    fn has_quick_windows(&self) -> bool {
        true
    }

    fn rank(&self, tile: Placement) -> Option<u128> {
        let mut before = 0;
        self.0.iter().find_map(|patch| {
            let rank = patch.rank(tile).map(|rank| before + rank);
            before += patch.len();
            rank
        })
    }
}
