//! The walls and the obstacles, and the floor that lies between them.

use super::polygon::{self, Part, crossing, difference, sides, touch, turn};
use super::{Area, Length, MILLIMETRE, Point, Rect, Ring, Unit};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

const MAX_CORNERS: usize = 10_000;
/// How far an obstacle may reach into a wall. A corner on a slanted wall is never given exactly.
const SLACK: Length = MILLIMETRE;

#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub(crate) corners: Ring,
    pub(crate) obstacles: Vec<Ring>,
    /// The rings of the floor itself, each in its box.
    floor: Vec<(Rect, Ring)>,
}

impl Outline {
    /// Corners may run either way round, and the first may be repeated at the end. Obstacles may
    /// touch the walls, and overlap one another.
    pub(crate) fn new(corners: &[Point], obstacles: &[Ring], unit: Unit) -> Result<Outline> {
        if corners.len() + obstacles.iter().map(Vec::len).sum::<usize>() > MAX_CORNERS {
            let limit = grouped(MAX_CORNERS);
            return Err(Error::limit(format!("the room is past the limit of {limit} corners")));
        }
        let corners = simple_ring(corners, unit).map_err(|error| error.within("the room"))?;
        let obstacle = |(given, number): (&Ring, usize)| {
            let ring = simple_ring(given, unit);
            let inside =
                ring.and_then(|ring| check_inside(given, &ring, &corners, unit).map(|()| ring));
            inside.map_err(|error| error.within(format_args!("obstacle {number}")))
        };
        let obstacles = obstacles.iter().zip(1..).map(obstacle).collect::<Result<Vec<Ring>>>()?;
        let rings = difference([&corners], &obstacles).into_iter().flatten();
        let floor: Vec<_> = rings.map(|ring| (Rect::around(&ring), ring)).collect();
        if floor.is_empty() {
            return Err(Error::input("the obstacles leave no floor"));
        }
        Ok(Outline { corners, obstacles, floor })
    }

    pub(crate) fn frame(&self) -> Rect {
        Rect::around(&self.corners)
    }

    pub(crate) fn area(&self) -> Area {
        polygon::area(self.rings())
    }

    fn rings(&self) -> impl Iterator<Item = &Ring> + Clone {
        self.floor.iter().map(|(_, ring)| ring)
    }

    /// Every edge of the floor, which lies to its right.
    pub(crate) fn walls(&self) -> impl Iterator<Item = [Point; 2]> + Clone {
        self.rings().flat_map(|ring| sides(ring))
    }

    /// Whether a box is plainly all floor: no wall comes into it, and its middle is inside.
    pub(crate) fn holds(&self, rect: Rect) -> bool {
        let (corners, mut is_inside) = (rect.corners(), false);
        let [x, y] = [0, 1].map(|axis| rect.min[axis].midpoint(rect.max[axis]));
        // An obstacle that is not near can change neither answer.
        let near = self.floor.iter().filter(|(frame, _)| frame.overlaps(&rect));
        for [a, b] in near.flat_map(|(_, ring)| sides(ring)) {
            let is_on = |side| corners.iter().any(|&corner| turn(a, b, corner).signum() == side);
            if Rect::around(&[a, b]).overlaps(&rect) && is_on(1) && is_on(-1) {
                return false;
            }
            is_inside ^= (a[1] <= y) != (b[1] <= y) && crossing([a, b], 0, y) < x;
        }
        is_inside
    }

    /// The floor within a box.
    pub(crate) fn clip(&self, rect: Rect) -> Vec<Part> {
        let near = self.floor.iter().filter(|(frame, _)| frame.overlaps(&rect));
        polygon::intersection(near.map(|(_, ring)| ring), &rect.ring())
    }

    /// The floor that none of these boxes covers.
    pub(crate) fn left_by(&self, rects: impl Iterator<Item = Rect>) -> Vec<Part> {
        difference(self.rings(), &rects.map(|rect| rect.ring()).collect::<Vec<Ring>>())
    }

    /// The stretches of floor along `axis`, just past `level` on the other one, in order.
    pub(crate) fn spans(&self, axis: usize, level: Length) -> Vec<[Length; 2]> {
        let crosses = |[a, b]: &[Point; 2]| (a[1 - axis] <= level) != (b[1 - axis] <= level);
        let mut ends: Vec<Length> =
            self.walls().filter(crosses).map(|wall| crossing(wall, axis, level)).collect();
        ends.sort_unstable();
        ends.as_chunks().0.to_vec()
    }
}

/// The corners once each and clockwise, unless the line through them meets itself.
fn simple_ring(given: &[Point], unit: Unit) -> Result<Ring> {
    let mut numbered: Vec<(Point, usize)> = given.iter().copied().zip(1..).collect();
    numbered.dedup_by_key(|corner| corner.0);
    if numbered.len() > 1 && numbered[0].0 == numbered[numbered.len() - 1].0 {
        numbered.pop();
    }
    if numbered.len() < 3 {
        let count = numbered.len();
        return Err(Error::input(format!(
            "it needs at least 3 different corners, and has {count}"
        )));
    }
    let named =
        |(point, number): (Point, usize)| format!("corner {number} ({})", unit.point(point));
    let all: Vec<[(Point, usize); 2]> = sides(&numbered).collect();
    for [[a, b], [_, c]] in sides(&all) {
        let onward =
            |axis: usize| (b.0[axis] - a.0[axis]).signum() * (c.0[axis] - b.0[axis]).signum();
        if turn(a.0, b.0, c.0) == 0 && onward(0) + onward(1) < 0 {
            return Err(Error::input(format!(
                "the outline crosses itself: it doubles back at {}",
                named(b)
            )));
        }
    }
    for (place, &[a, b]) in all.iter().enumerate() {
        let apart = all[..all.len() - usize::from(place == 0)].iter().skip(place + 2);
        if let Some(&[c, d]) = { apart }.find(|[c, d]| touch([a.0, b.0], [c.0, d.0])) {
            let [a, b, c, d] = [a, b, c, d].map(named);
            return Err(Error::input(format!(
                "the outline crosses itself: the side from {a} to {b} meets the side from {c} to \
                 {d}; list the corners in order along the walls"
            )));
        }
    }
    let mut ring: Ring = numbered.into_iter().map(|corner| corner.0).collect();
    if polygon::area([&ring]) < 0 {
        ring[1..].reverse();
    }
    Ok(ring)
}

fn check_inside(given: &Ring, obstacle: &Ring, room: &Ring, unit: Unit) -> Result<()> {
    let outside = difference([obstacle], [room]);
    if outside.is_empty() {
        return Ok(());
    }
    let is_outside = |point: Point| {
        polygon::intersection([room], &Rect::at(point, [0, 0]).grown(SLACK).ring()).is_empty()
    };
    if let Some((&corner, number)) = given.iter().zip(1..).find(|(corner, _)| is_outside(**corner))
    {
        let corner = unit.point(corner);
        return Err(Error::input(format!("its corner {number} ({corner}) is outside the room")));
    }
    let is_thick = |part: &&Part| {
        let length: f64 = sides(&part[0]).map(polygon::distance).sum();
        polygon::area(*part) as f64 > length * SLACK as f64
    };
    let Some(part) = outside.iter().find(is_thick) else { return Ok(()) };
    let corner =
        unit.point(*part[0].iter().find(|point| room.contains(point)).unwrap_or(&part[0][0]));
    Err(Error::input(format!("it passes outside the room at the corner {corner}")))
}
