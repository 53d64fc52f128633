//! Turns cells into lines: loops to fill, and straight cuts.

use super::{Scene, Spot};
use crate::geometry::{Bounds, Cell, Point};

/// The loops around some cells of one layer, which are all of those that pass `inside`. Holes run
/// the other way round, and no corner lies on a straight line.
pub(super) fn loops(
    scene: &Scene,
    cells: impl Iterator<Item = Cell>,
    inside: impl Fn(Cell) -> bool,
) -> Vec<Vec<Point>> {
    loops_joining(scene, cells, inside, false)
}

/// The same. Where cells meet only at a corner, a loop passes from one to the other if it `joins`.
pub(super) fn loops_joining(
    scene: &Scene,
    cells: impl Iterator<Item = Cell>,
    inside: impl Fn(Cell) -> bool,
    joins: bool,
) -> Vec<Vec<Point>> {
    let outer = cells.flat_map(|cell| scene.sides(cell)).filter(|&(_, beyond)| !inside(beyond));
    let mut sides: Vec<[Point; 2]> = outer.map(|(side, _)| side).collect();
    sides.sort_unstable();
    let mut walked = vec![false; sides.len()];
    let mut loops = Vec::new();
    for first in 0..sides.len() {
        let mut corners = Vec::new();
        let mut next = Some(first).filter(|&side| !walked[side]);
        // As many sides leave each corner as reach it, so a walk can only end where it began.
        while let Some(side) = next {
            walked[side] = true;
            let [start, end] = sides[side];
            corners.push(start);
            let onward = sides.partition_point(|other| other[0] < end)..sides.len();
            let rightward = |other: usize| {
                let ([x, y], [right, down]) = (step(sides[side]), step(sides[other]));
                let angle = ((x * down - y * right) as f64).atan2((x * right + y * down) as f64);
                if joins { -angle } else { angle }
            };
            let onward = onward.take_while(|&other| sides[other][0] == end);
            next = onward.max_by(|&one, &other| rightward(one).total_cmp(&rightward(other)));
            next = next.filter(|&other| !walked[other]);
        }
        if !corners.is_empty() {
            loops.push(turns(&corners));
        }
    }
    loops
}

fn turns(corners: &[Point]) -> Vec<Point> {
    let around = |place: usize| corners[place % corners.len()];
    let turning = |&place: &usize| {
        let [before, here, after] = [place + corners.len() - 1, place, place + 1].map(around);
        step([before, here]) != step([here, after])
    };
    (0..corners.len()).filter(turning).map(around).collect()
}

#[inline]
fn step([start, end]: [Point; 2]) -> Point {
    [end[0] - start[0], end[1] - start[1]]
}

/// The sides of a layer's cells that lie between a `wanted` pair of spots, in either order. Each
/// is there once, and those that run on from one another are joined.
pub(super) fn lines(
    scene: &Scene,
    layer: Bounds,
    wanted: impl Fn(Spot, Spot) -> bool,
) -> Vec<[Point; 2]> {
    lines_except(scene, layer, wanted, |_, _| false)
}

/// The same, less the sides from a cell to the one beyond it that are `left_out`.
pub(super) fn lines_except(
    scene: &Scene,
    layer: Bounds,
    wanted: impl Fn(Spot, Spot) -> bool,
    left_out: impl Fn(Cell, Cell) -> bool,
) -> Vec<[Point; 2]> {
    let mut lines = Vec::new();
    for (cell, spot) in scene.shown(layer) {
        for ([start, end], beyond) in scene.sides(cell) {
            let other = scene.spot(beyond);
            if (other == Spot::Off || cell < beyond)
                && wanted(spot, other)
                && !left_out(cell, beyond)
            {
                lines.push([start.min(end), start.max(end)]);
            }
        }
    }
    lines.sort_unstable_by_key(|&side| {
        let ([right, down], [x, y]) = (step(side), side[0]);
        (right, down, right * y - down * x, x, y)
    });
    lines.dedup_by(|next, line| {
        let ([x, y], [right, down]) = (step(*line), step(*next));
        let runs_on = line[1] == next[0] && x * down == y * right;
        if runs_on {
            line[1] = next[1];
        }
        runs_on
    });
    lines
}
