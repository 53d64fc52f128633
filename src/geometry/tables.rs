//! One table for each grid. All that differs from grid to grid stands here.
//!
//! Stored puzzles number orientations by the order of `turns`, and stored shards and checkpoints
//! depend on the orders of `scans` and `fills`. So a released table's lists never change.

use super::{Cell, Moves, Point, Symmetry};

/// A direction, as the factors by which a cell's coordinates add up to its height that way.
pub(crate) type Axis = [i64; 3];

const X: Axis = [1, 0, 0];
const Y: Axis = [0, 1, 0];
const Z: Axis = [0, 0, 1];

/// What a cell looks like in a drawing of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Polygon {
    Square,
    Hexagon,
    Triangle,
}

/// One kind of cell. Its corners run clockwise, and the side from corner `i` to the next faces
/// neighbour `i`. Any further neighbours lie in other layers.
pub(super) struct Face {
    pub(super) neighbours: &'static [Cell],
    pub(super) corners: &'static [Point],
}

/// How the cells of a grid with layers lie in space, where neighbours are 1 apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    /// The step from a cell to the one a layer higher: along the rows' axis, the columns', and up.
    pub(crate) rise: [f64; 3],
    pub(crate) is_round: bool,
    /// The directions that can point up when a pile stands on a table, the usual one first.
    pub(crate) uprights: &'static [Axis],
}

pub(super) struct Table {
    pub(super) name: &'static str,
    pub(super) axis_names: &'static [&'static str],
    pub(super) polygon: Polygon,
    /// If there are two, a cell's third coordinate tells which it is.
    pub(super) faces: &'static [Face],
    pub(super) slides: [Point; 2],
    pub(super) point_unit: [f64; 2],
    pub(super) space: Option<Space>,
    /// They generate the rotations.
    pub(super) turns: &'static [Symmetry],
    pub(super) scans: &'static [[Axis; 3]],
    pub(super) fills: &'static [[Axis; 3]],
    pub(super) two_colouring: Axis,
    pub(super) moves: Moves,
}

const QUARTER_TURN: Symmetry = Symmetry::turn([Y, [-1, 0, 0], Z]);
const SQUARE_CORNERS: &[Point] = &[[-1, -1], [0, -1], [0, 0], [-1, 0]];
const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub(super) const SQUARE: Table = Table {
    name: "square",
    axis_names: &["row", "column"],
    polygon: Polygon::Square,
    faces: &[Face {
        neighbours: &[Cell([-1, 0, 0]), Cell([0, 1, 0]), Cell([1, 0, 0]), Cell([0, -1, 0])],
        corners: SQUARE_CORNERS,
    }],
    slides: [[0, 1], [1, 0]],
    point_unit: [1.0, 1.0],
    space: None,
    turns: &[QUARTER_TURN],
    scans: &[[X, Y, Z], [Y, X, Z], [[1, 1, 0], X, Z], [[1, -1, 0], X, Z]],
    fills: &[[X, Y, Z], [[1, 1, 0], Y, Z]],
    two_colouring: [1, 1, 1],
    moves: Moves::Free,
};

pub(super) const HEX: Table = Table {
    name: "hex",
    axis_names: &["x", "y"],
    polygon: Polygon::Hexagon,
    faces: &[Face {
        neighbours: &[
            Cell([0, 1, 0]),
            Cell([1, 0, 0]),
            Cell([1, -1, 0]),
            Cell([0, -1, 0]),
            Cell([-1, 0, 0]),
            Cell([-1, 1, 0]),
        ],
        corners: &[[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]],
    }],
    slides: [[2, 0], [1, -3]],
    point_unit: [0.5, ROOT_3 / 6.0],
    turns: &[Symmetry::turn([[0, -1, 0], [1, 1, 0], Z])],
    scans: &[
        [X, [0, 2, 1], Z],
        [Y, [2, 0, 1], Z],
        [[1, 1, 1], [1, -1, 0], Z],
        [[1, -1, 0], [2, 0, 1], Z],
        [[2, 1, 1], Y, Z],
        [[1, 2, 1], X, Z],
    ],
    fills: &[[X, Y, Z]],
    ..SQUARE
};

pub(super) const TRIANGLE: Table = Table {
    name: "triangle",
    axis_names: &["x", "y", "t"],
    polygon: Polygon::Triangle,
    faces: &[
        Face {
            neighbours: &[Cell([0, 0, 1]), Cell([0, -1, 1]), Cell([-1, 0, 1])],
            corners: &[[1, -1], [2, 0], [0, 0]],
        },
        Face {
            neighbours: &[Cell([0, 1, -1]), Cell([1, 0, -1]), Cell([0, 0, -1])],
            corners: &[[1, -1], [3, -1], [2, 0]],
        },
    ],
    slides: [[2, 0], [1, -1]],
    point_unit: [0.5, ROOT_3 / 2.0],
    turns: &[Symmetry::turn([[0, -1, 0], [1, 1, 1], [0, 0, -1]]).with_slide(Cell([-1, 0, 1]))],
    two_colouring: Z,
    ..HEX
};

pub(super) const CUBE: Table = Table {
    name: "cube",
    axis_names: &["row", "column", "layer"],
    faces: &[Face {
        neighbours: &[
            Cell([-1, 0, 0]),
            Cell([0, 1, 0]),
            Cell([1, 0, 0]),
            Cell([0, -1, 0]),
            Cell([0, 0, -1]),
            Cell([0, 0, 1]),
        ],
        corners: SQUARE_CORNERS,
    }],
    space: Some(Space { rise: [0.0, 0.0, 1.0], is_round: false, uprights: &[Z] }),
    turns: &[QUARTER_TURN, Symmetry::turn([Y, Z, X])],
    scans: &[
        [X, Y, Z],
        [X, Z, Y],
        [Y, X, Z],
        [Y, Z, X],
        [Z, X, Y],
        [Z, Y, X],
        [[1, 1, 0], X, Y],
        [[1, -1, 0], X, Y],
        [[1, 0, 1], X, Y],
        [[1, 0, -1], X, Y],
        [[0, 1, 1], X, Y],
        [[0, 1, -1], X, Y],
        [[1, 1, 1], X, Y],
        [[1, 1, -1], X, Y],
        [[1, -1, 1], X, Y],
        [[1, -1, -1], X, Y],
    ],
    fills: &[[X, Y, Z]],
    moves: Moves::OneSided,
    ..SQUARE
};

/// The face-centred cubic lattice: the points of the cube grid at `row - column`,
/// `row + column + layer` and `layer`. Its planes of level rows or columns are close-packed.
pub(super) const BALL: Table = Table {
    name: "ball",
    faces: &[Face {
        neighbours: &[
            Cell([-1, 0, 0]),
            Cell([0, 1, 0]),
            Cell([1, 0, 0]),
            Cell([0, -1, 0]),
            Cell([0, 0, -1]),
            Cell([1, 0, -1]),
            Cell([0, 1, -1]),
            Cell([1, 1, -1]),
            Cell([0, 0, 1]),
            Cell([-1, 0, 1]),
            Cell([0, -1, 1]),
            Cell([-1, -1, 1]),
        ],
        corners: SQUARE_CORNERS,
    }],
    space: Some(Space {
        rise: [0.5, 0.5, std::f64::consts::FRAC_1_SQRT_2],
        is_round: true,
        uprights: &[
            Z,
            X,
            Y,
            [1, 0, 1],
            [0, 1, 1],
            [-1, 0, 0],
            [0, -1, 0],
            [-1, 0, -1],
            [0, -1, -1],
        ],
    }),
    turns: &[
        Symmetry::turn([Y, [-1, 0, -1], Z]),
        Symmetry::turn([[0, -1, 0], [0, -1, -1], [1, 1, 1]]),
    ],
    scans: &[
        [Z, X, Y],
        [Z, Y, X],
        [[1, -1, 0], X, Z],
        [[1, 1, 1], X, Z],
        [X, Y, Z],
        [Y, X, Z],
        [[1, 0, 1], Y, Z],
        [[0, 1, 1], X, Z],
        [[2, 0, 1], Y, Z],
        [[0, 2, 1], X, Z],
    ],
    fills: &[[X, Y, Z], [X, Z, Y], [Z, X, Y]],
    ..CUBE
};
