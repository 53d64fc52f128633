//! Points, boxes and rings, in whole lengths, with x to the right and y down.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

use super::Length;

pub(crate) type Area = i128;
pub(crate) type Point = [Length; 2];
/// The corners of a closed line. One of positive area has its inside to the right of each side,
/// as seen on the page, and a hole runs the other way.
pub(crate) type Ring = Vec<Point>;
/// One connected piece: its outer ring, and then its holes.
pub(crate) type Part = Vec<Ring>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

impl Rect {
    pub(crate) fn at(min: Point, size: [Length; 2]) -> Rect {
        Rect { min, max: [min[0] + size[0], min[1] + size[1]] }
    }

    pub(crate) fn around<'a>(points: impl IntoIterator<Item = &'a Point>) -> Rect {
        let none = Rect { min: [Length::MAX; 2], max: [Length::MIN; 2] };
        points.into_iter().fold(none, |Rect { min, max }, point| Rect {
            min: [0, 1].map(|axis| min[axis].min(point[axis])),
            max: [0, 1].map(|axis| max[axis].max(point[axis])),
        })
    }

    pub(crate) fn size(&self) -> [Length; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    pub(crate) fn area(&self) -> Area {
        self.size().into_iter().map(Area::from).product()
    }

    pub(crate) fn grown(&self, margin: Length) -> Rect {
        Rect { min: self.min.map(|at| at - margin), max: self.max.map(|at| at + margin) }
    }

    /// Whether they share more than an edge.
    pub(crate) fn overlaps(&self, other: &Rect) -> bool {
        (0..2).all(|axis| self.min[axis] < other.max[axis] && other.min[axis] < self.max[axis])
    }

    /// What they share, if they overlap.
    pub(crate) fn shared(&self, other: &Rect) -> Rect {
        let min = [0, 1].map(|axis| self.min[axis].max(other.min[axis]));
        Rect { min, max: [0, 1].map(|axis| self.max[axis].min(other.max[axis])) }
    }

    pub(crate) fn corners(&self) -> [Point; 4] {
        let Rect { min, max } = *self;
        [min, [max[0], min[1]], max, [min[0], max[1]]]
    }

    pub(crate) fn ring(&self) -> Ring {
        self.corners().to_vec()
    }
}

pub(crate) fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> + Clone {
    (0..ring.len()).map(|corner| [ring[corner], ring[(corner + 1) % ring.len()]])
}

/// Twice the area of a triangle, which is positive if it runs clockwise on the page.
pub(super) fn turn(a: Point, b: Point, c: Point) -> Area {
    let step = |to: Point| [0, 1].map(|axis| Area::from(to[axis] - a[axis]));
    step(b)[0] * step(c)[1] - step(b)[1] * step(c)[0]
}

pub(super) fn area<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Area {
    let twice = |ring: &Ring| sides(ring).map(|[a, b]| turn(ring[0], a, b)).sum::<Area>();
    rings.into_iter().map(twice).sum::<Area>() / 2
}

pub(super) fn distance([a, b]: [Point; 2]) -> f64 {
    (0..2).map(|axis| ((b[axis] - a[axis]) as f64).powi(2)).sum::<f64>().sqrt()
}

/// Whether two segments have a point in common.
pub(super) fn touch([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let straddles = |a, b, c, d| turn(a, b, c).signum() * turn(a, b, d).signum() <= 0;
    Rect::around(&[a, b]).grown(1).overlaps(&Rect::around(&[c, d]))
        && straddles(a, b, c, d)
        && straddles(c, d, a, b)
}

/// Where a side that is not parallel to it reaches `level` on the other axis, along `axis`.
pub(super) fn crossing([a, b]: [Point; 2], axis: usize, level: Length) -> Length {
    let rise = Area::from(b[axis] - a[axis]) * Area::from(level - a[1 - axis]);
    a[axis] + (rise / Area::from(b[1 - axis] - a[1 - axis])) as Length
}

/// The convex hull, by Andrew's monotone chain.
pub(super) fn hull(mut points: Vec<Point>) -> Ring {
    points.sort_unstable();
    let mut ring = Ring::new();
    for _ in 0..2 {
        let start = ring.len();
        for &point in &points {
            while matches!(ring[start..], [.., a, b] if turn(a, b, point) <= 0) {
                ring.pop();
            }
            ring.push(point);
        }
        ring.pop();
        points.reverse();
    }
    ring
}

pub(super) fn intersection<'a>(
    one: impl IntoIterator<Item = &'a Ring>,
    other: &'a Ring,
) -> Vec<Part> {
    overlay(one, [other], OverlayRule::Intersect)
}

pub(super) fn difference<'a>(
    whole: impl IntoIterator<Item = &'a Ring>,
    taken: impl IntoIterator<Item = &'a Ring>,
) -> Vec<Part> {
    overlay(whole, taken, OverlayRule::Difference)
}

fn overlay<'a>(
    subject: impl IntoIterator<Item = &'a Ring>,
    clip: impl IntoIterator<Item = &'a Ring>,
    rule: OverlayRule,
) -> Vec<Part> {
    let mut overlay = Overlay::<Length>::new(16);
    let subject = subject.into_iter().map(|ring| (ring, ShapeType::Subject));
    for (ring, role) in subject.chain(clip.into_iter().map(|ring| (ring, ShapeType::Clip))) {
        overlay.add_path_iter(ring.iter().map(|&[x, y]| IntPoint::new(x, y)), role);
    }
    let ring = |contour: &Vec<IntPoint<Length>>| contour.iter().map(|p| [p.x, p.y]).collect();
    let parts = overlay.overlay(rule, FillRule::NonZero);
    parts.iter().map(|part| part.iter().map(ring).collect()).collect()
}
