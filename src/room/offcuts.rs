//! Takes several cuts from one tile.
//!
//! A sawn edge belongs against a wall, and a factory edge against the next tile. So a cut keeps
//! its place in its tile, and only the tile is turned. Two cuts share a tile if a straight pass of
//! the saw can part them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::polygon::{self, distance, hull, sides, turn};
use super::{Area, Length, Point, Rect, Remnant, Ring, Size};

/// A cut is tried on this many of the tightest offcuts.
const OFFCUTS_TRIED: usize = 400;

/// The convex piece that is sawn off to make a cut, measured on a tile that lies as its size is
/// written.
pub(crate) struct Blank {
    hull: Ring,
    sides: [Length; 2],
    may_turn: bool,
}

impl Blank {
    pub(crate) fn new(tile: Rect, remnant: &Remnant, size: &Size) -> Blank {
        let corners = remnant.corners().map(|at| [at[0] - tile.min[0], at[1] - tile.min[1]]);
        let blank =
            Blank { hull: hull(corners.collect()), sides: tile.size(), may_turn: size.may_turn };
        let off = |axis: usize, other: usize| (blank.sides[axis] - size.sides[other]).abs();
        if off(0, 0) <= off(1, 0) { blank } else { blank.turned(1) }
    }

    /// The same, after so many quarter turns of the tile.
    pub(crate) fn turned(&self, quarters: u8) -> Blank {
        let (mut hull, mut sides) = (self.hull.clone(), self.sides);
        for _ in 0..quarters % 4 {
            hull.iter_mut().for_each(|corner| *corner = [sides[1] - corner[1], corner[0]]);
            sides.reverse();
        }
        Blank { hull, sides, ..*self }
    }

    /// The quarter turns that leave the tile looking the same.
    pub(crate) fn turns(&self) -> &'static [u8] {
        match (self.may_turn, self.sides[0] == self.sides[1]) {
            (false, _) => &[0],
            (true, false) => &[0, 2],
            (true, true) => &[0, 2, 1, 3],
        }
    }

    pub(crate) fn is_clear_of(&self, other: &Blank, kerf: Length) -> bool {
        let parts = |one: &Ring, other: &Ring| {
            let is_beyond = |[a, b]: [Point; 2], c| {
                -turn(a, b, c) as f64 / distance([a, b]) > kerf as f64 - 2.0
            };
            sides(one).any(|side| other.iter().all(|&corner| is_beyond(side, corner)))
        };
        parts(&self.hull, &other.hull) || parts(&other.hull, &self.hull)
    }

    fn area(&self) -> Area {
        polygon::area([&self.hull])
    }
}

/// For each blank of one size, the blank whose offcut it comes from, if any, and the quarter turns
/// that it is given there. The biggest go first, each to the tightest offcut that holds it.
pub(super) fn share_tiles(blanks: &[Blank], kerf: Length) -> Vec<Option<(usize, u8)>> {
    let mut order: Vec<usize> = (0..blanks.len()).collect();
    order.sort_by_cached_key(|&number| Reverse(blanks[number].area()));
    let mut sources = vec![None; blanks.len()];
    let mut taken: Vec<Vec<Blank>> = blanks.iter().map(|_| Vec::new()).collect();
    let mut offcuts: BTreeSet<(Area, usize)> = BTreeSet::new();
    for number in order {
        let (blank, area) = (&blanks[number], blanks[number].area());
        let ways: Vec<(u8, Blank)> = blank.turns().iter().map(|&q| (q, blank.turned(q))).collect();
        let fit = |&(left, first): &(Area, usize)| {
            let is_clear =
                |way: &Blank| taken[first].iter().all(|other| way.is_clear_of(other, kerf));
            ways.iter().find(|way| is_clear(&way.1)).map(|way| (left, first, way.0))
        };
        let found = offcuts.range((area, 0)..).take(OFFCUTS_TRIED).find_map(fit);
        let (left, first, quarters) =
            found.unwrap_or((Rect::at([0, 0], blank.sides).area(), number, 0));
        offcuts.remove(&(left, first));
        offcuts.insert((left - area, first));
        taken[first].push(blank.turned(quarters));
        sources[number] = found.map(|_| (first, quarters));
    }
    sources
}
