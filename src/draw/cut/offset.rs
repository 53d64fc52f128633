//! The outline of some cells, moved outward or inward.

use crate::draw::paint::Path;
use crate::draw::{Scene, outline};
use crate::geometry::Cell;

/// The loops around the cells that are `inside`, where a cell is `size` across, each side moved
/// out by `distance`. No loop crosses itself or another while that is under a tenth of a cell.
pub(super) fn outlines(
    scene: &Scene,
    inside: impl Fn(Cell) -> bool,
    size: f64,
    distance: f64,
) -> Vec<Path> {
    let cells = scene.view.cells().filter(|&cell| inside(cell));
    // Two cells that meet only at a corner merge there as they grow, and part as they shrink.
    let loops = outline::loops_joining(scene, cells, &inside, distance > 0.0);
    let unit = scene.grid.point_unit();
    let real = |point: &[i64; 2]| [0, 1].map(|axis| point[axis] as f64 * unit[axis] * size);
    loops
        .iter()
        .map(|corners| mitred(&corners.iter().map(real).collect::<Path>(), distance))
        .collect()
}

/// The loop runs clockwise around what is inside, so outward is to its left.
fn mitred(corners: &[[f64; 2]], distance: f64) -> Path {
    let outward = |side: usize| {
        let [from, to] = [side, side + 1].map(|place| corners[place % corners.len()]);
        let (right, down) = (to[0] - from[0], to[1] - from[1]);
        [down, -right].map(|part| part / right.hypot(down))
    };
    let moved = |place: usize| {
        let (before, after) = (outward(place + corners.len() - 1), outward(place));
        let reach = distance / (1.0 + before[0] * after[0] + before[1] * after[1]);
        [0, 1].map(|axis| corners[place][axis] + reach * (before[axis] + after[axis]))
    };
    (0..corners.len()).map(moved).collect()
}

/// Above 0 for the outside of a part, and below 0 for a hole in it.
pub(super) fn area(corners: &[[f64; 2]]) -> f64 {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.map(|(from, to)| from[0] * to[1] - from[1] * to[0]).sum::<f64>() / 2.0
}
