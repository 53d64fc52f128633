//! How to move a piece's own picture onto a tile.

use super::{Orientation, Placement, Tileset};
use crate::geometry::{Cell, Grid, Shape, Symmetry};

/// How a flat piece lies: mirror its shape from left to right if `flip` says so, turn it, and
/// slide it until the first cell of the shape is on `anchor`.
///
/// Where the piece's symmetry leaves a choice, there is no flip if none is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pose {
    /// In degrees, clockwise on the page.
    pub turn: u16,
    /// Whether it is mirrored.
    pub flip: bool,
    /// Where the shape's first cell, in sorted order, lies on the board.
    pub anchor: Cell,
}

impl Tileset {
    pub(crate) fn knows_pieces(&self) -> bool {
        !self.shapes.is_empty()
    }

    /// There is none for a solid, for a tile across a seam, or in a tileset read from an answer.
    pub(crate) fn pose(&self, tile: Placement) -> Option<Pose> {
        let of_orientation = |orientation: &Orientation| {
            pose(self.grid, self.shapes.get(orientation.piece)?, &orientation.shape)
        };
        let poses =
            self.poses.get_or_init(|| self.orientations.iter().map(of_orientation).collect());
        poses[tile.orientation as usize]
            .map(|pose| Pose { anchor: tile.anchor + pose.anchor, ..pose })
    }

    /// The mean of a tile's cells, in the grid's coordinates.
    pub(crate) fn centre(&self, tile: Placement) -> [f64; 3] {
        // A triangle's centre lies one or two thirds of the way along each axis.
        let offset = |cell: Cell| if self.grid.kinds() > 1 { 1 + cell[2] } else { 0 };
        let thirds = |axis: usize| {
            self.cells(tile).map(|c| i128::from(3 * c[axis] + offset(c))).sum::<i128>()
        };
        let parts = 3.0 * self.cells(tile).len().max(1) as f64;
        std::array::from_fn(|axis| {
            if axis < self.grid.dimensions() { thirds(axis) as f64 / parts } else { 0.0 }
        })
    }
}

/// With the anchor as a step from the first cell of `lying`.
fn pose(grid: Grid, given: &Shape, lying: &Shape) -> Option<Pose> {
    let fitting =
        grid.symmetries().iter().filter(|s| !grid.has_layers() && given.moved(grid, s) == *lying);
    let posed = |symmetry: &Symmetry| {
        let images = || given.cells().map(|cell| symmetry.apply(cell));
        let (flip, step) = (symmetry.is_mirrored(), Cell::flat(1, 0));
        let before = if flip { 180.0 - bearing(grid, step) } else { bearing(grid, step) };
        let after = bearing(grid, symmetry.apply(step) - symmetry.apply(Cell::ORIGIN));
        let turn = ((after - before).round() as i64).rem_euclid(360) as u16;
        Some(Pose { turn, flip, anchor: images().next()? - images().min()? })
    };
    fitting.filter_map(posed).min_by_key(|pose| (pose.flip, pose.turn))
}

/// The direction of a slide on the page, in degrees clockwise from the right.
fn bearing(grid: Grid, slide: Cell) -> f64 {
    let ([first, second], unit) = (grid.slides(), grid.point_unit());
    let [right, down] =
        [0, 1].map(|axis| (first[axis] * slide[0] + second[axis] * slide[1]) as f64 * unit[axis]);
    down.atan2(right).to_degrees()
}
