//! What is left of a tile once it is cut to the walls.

use super::polygon::{self, Part, distance, hull, sides, turn};
use super::{Area, Length, Outline, Point, Rect};

pub(crate) struct Remnant {
    /// More than one if a wall runs right through the tile.
    pub(crate) parts: Vec<Part>,
    pub(crate) area: Area,
}

impl Remnant {
    pub(crate) fn of(tile: Rect, outline: &Outline) -> Remnant {
        let parts = outline.clip(tile);
        Remnant { area: polygon::area(parts.iter().flatten()), parts }
    }

    /// Nothing, if the tile is all on the floor.
    pub(crate) fn if_cut(tile: Rect, outline: &Outline) -> Option<Remnant> {
        let remnant = (!outline.holds(tile)).then(|| Remnant::of(tile, outline));
        remnant.filter(|remnant| remnant.area < tile.area())
    }

    /// Whether a wall parts it in two, or it would have to be lowered over an obstacle.
    pub(crate) fn is_broken(&self) -> bool {
        self.parts.iter().map(Vec::len).sum::<usize>() > 1
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = &Point> {
        self.parts.iter().flat_map(|part| &part[0])
    }

    /// The width of its thinnest part, or of its thinnest arm beside a notch or a hole.
    pub(crate) fn narrowest(&self) -> Length {
        self.parts.iter().map(|part| width(part).min(thinnest_arm(part))).min().unwrap_or(0)
    }
}

/// The least distance between two parallel lines that hold a part between them.
fn width(part: &Part) -> Length {
    let hull = hull(part[0].clone());
    let height = |[a, b]: [Point; 2]| {
        hull.iter().map(|&c| turn(a, b, c)).max().unwrap_or(0) as f64 / distance([a, b])
    };
    sides(&hull).map(|side| height(side).round() as Length).min().unwrap_or(0)
}

/// The least distance between two level or upright sides that face each other across the part.
fn thinnest_arm(part: &Part) -> Length {
    let all = || part.iter().flat_map(|ring| sides(ring));
    let across = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let axis = (0..2).find(|&axis| a[axis] == b[axis] && c[axis] == d[axis])?;
        let along = 1 - axis;
        let face = a[along] < b[along] && d[along] < c[along];
        let abreast = a[along].max(d[along]) < b[along].min(c[along]);
        (face && abreast && turn(a, b, c) > 0).then(|| (c[axis] - a[axis]).abs())
    };
    all()
        .flat_map(|one| all().filter_map(move |other| across(one, other)))
        .min()
        .unwrap_or(Length::MAX)
}
