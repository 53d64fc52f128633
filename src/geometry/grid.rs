use std::fmt;
use std::sync::OnceLock;

use super::tables::{self, Axis, Face, Polygon, Space, Table};
use super::{Cell, Moves, Period, Symmetry};

/// The kind of cell that a board is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Squares at `row,column`, from 1,1 at the top left.
    #[default]
    Square,
    /// Hexagons at `x,y`: x grows toward 3 o'clock, and y toward 1 o'clock.
    Hex,
    /// Triangles at `x,y,t` on the hex grid's axes: t = 0 points up, and t = 1 down.
    Triangle,
    /// Cubes at `row,column,layer`, from 1,1,1.
    Cube,
    /// Close-packed balls at `row,column,layer`. Each rests on four of the layer below: the one
    /// with its own row and column, and those with 1 more of either or both.
    Ball,
}

/// A corner of a cell as `[right, down]`, in whole multiples of [`Grid::point_unit`], so that
/// two cells name their shared corner exactly alike.
pub(crate) type Point = [i64; 2];

/// In the order of [`Grid::ALL`].
static TABLES: [Table; Grid::ALL.len()] =
    [tables::SQUARE, tables::HEX, tables::TRIANGLE, tables::CUBE, tables::BALL];

impl Grid {
    pub(crate) const ALL: [Grid; 5] =
        [Grid::Square, Grid::Hex, Grid::Triangle, Grid::Cube, Grid::Ball];

    #[inline]
    fn table(self) -> &'static Table {
        &TABLES[self as usize]
    }

    /// The name used in flags and files.
    pub fn name(self) -> &'static str {
        self.table().name
    }

    /// What each of a cell's coordinates is called; there are two or three.
    pub fn axis_names(self) -> &'static [&'static str] {
        self.table().axis_names
    }

    /// How many coordinates a cell has.
    pub(crate) fn axes(self) -> usize {
        self.axis_names().len()
    }

    /// How many of them a slide can change.
    pub(crate) fn dimensions(self) -> usize {
        2 + usize::from(self.has_layers())
    }

    #[inline]
    pub(crate) fn has_layers(self) -> bool {
        self.table().space.is_some()
    }

    /// How the layers lie on one another, if there are any.
    pub(crate) fn space(self) -> Option<&'static Space> {
        self.table().space.as_ref()
    }

    /// Whether its cells are balls.
    pub(crate) fn is_round(self) -> bool {
        self.space().is_some_and(|space| space.is_round)
    }

    /// The direction that is up when these cells stand on their widest base.
    pub(crate) fn upright(self, cells: impl Iterator<Item = Cell> + Clone) -> Axis {
        let first = cells.clone().next().unwrap_or_default();
        let base = |upright: &Axis| {
            let levels = cells.clone().map(|cell| (cell - first).along(*upright));
            let ground = levels.clone().min();
            levels.filter(|&level| Some(level) == ground).count()
        };
        let uprights = self.space().into_iter().flat_map(|space| space.uprights);
        uprights.copied().rev().max_by_key(base).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn polygon(self) -> Polygon {
        self.table().polygon
    }

    /// Whether cells lie in rows and columns, numbered from 1 at the top left.
    #[inline]
    pub(crate) fn has_rows(self) -> bool {
        self.polygon() == Polygon::Square
    }

    /// Whether a board is one table of rows and columns.
    #[inline]
    pub(crate) fn is_matrix(self) -> bool {
        self.has_rows() && !self.has_layers()
    }

    /// Whether each line of cells lies half a cell along from the next, as bricks do.
    pub(crate) fn is_staggered(self) -> bool {
        !self.has_rows() && !self.alternates()
    }

    /// Whether cells of two kinds take turns along a line.
    #[inline]
    pub(crate) fn alternates(self) -> bool {
        self.kinds() > 1
    }

    /// Whether the sides of cells join into straight lines or planes, so that a block of cells can
    /// have the shape of one.
    pub(crate) fn has_straight_cuts(self) -> bool {
        !self.is_staggered() && !self.is_round()
    }

    /// Whether neighbours always differ in their [`Grid::two_colour`].
    pub(crate) fn is_bipartite(self) -> bool {
        self.neighbours(Cell::ORIGIN).all(|next| self.two_colour(next) == 1)
    }

    /// Whether the axes are at right angles, so that every turn of a block is a block.
    pub(crate) fn is_rectangular(self) -> bool {
        self.has_rows() && self.space().is_none_or(|space| space.rise[..2] == [0.0; 2])
    }

    /// How many kinds of cell there are that no slide turns into one another: 1 or 2.
    #[inline]
    pub(crate) fn kinds(self) -> usize {
        self.table().faces.len()
    }

    #[inline]
    pub(crate) fn kind(self, cell: Cell) -> usize {
        if self.kinds() > 1 { cell[2] as usize } else { 0 }
    }

    pub(crate) fn has_cell(self, cell: Cell) -> bool {
        cell.is_in_range() && (self.has_layers() || (0..self.kinds() as i64).contains(&cell[2]))
    }

    pub(crate) fn default_moves(self) -> Moves {
        self.table().moves
    }

    #[inline]
    fn face(self, cell: Cell) -> &'static Face {
        &self.table().faces[usize::from(self.kind(cell) != 0)]
    }

    /// The cells that touch `cell` along a side or a face, in the order of its [`Grid::corners`].
    #[inline]
    pub(crate) fn neighbours(self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.face(cell).neighbours.iter().map(move |&step| cell + step)
    }

    /// A cell's outline in a drawing of its layer, clockwise on the page.
    pub(crate) fn corners(self, cell: Cell) -> impl ExactSizeIterator<Item = Point> + Clone {
        let [first, second] = self.slides();
        let [right, down] = [0, 1].map(|axis| first[axis] * cell[0] + second[axis] * cell[1]);
        self.face(cell).corners.iter().map(move |corner| [right + corner[0], down + corner[1]])
    }

    /// How far a cell's corners move when its first coordinate grows by 1, and its second.
    #[inline]
    pub(crate) fn slides(self) -> [Point; 2] {
        self.table().slides
    }

    /// The cell at a position on the page, in the steps of a [`Point`], and in layer 0.
    #[inline]
    pub(crate) fn cell_at(self, [right, down]: [f64; 2]) -> Cell {
        let floor = |value: f64| value as i64 - i64::from(value < (value as i64) as f64);
        if self.has_rows() {
            return Cell::flat(floor(down) + 1, floor(right) + 1);
        }
        let y = down / self.slides()[1][1] as f64;
        let x = (right - y) / 2.0;
        let (corner, [u, v]) =
            (Cell::flat(floor(x), floor(y)), [x, y].map(|a| a - floor(a) as f64));
        corner
            + match self.polygon() {
                Polygon::Triangle => Cell([0, 0, i64::from(u + v >= 1.0)]),
                // The nearest of the four centres around the position.
                _ if 2.0 * u + v < 1.0 && u + 2.0 * v < 1.0 => Cell::ORIGIN,
                _ if 2.0 * u + v >= 2.0 && u + 2.0 * v >= 2.0 => Cell::flat(1, 1),
                _ if u > v => Cell::flat(1, 0),
                _ => Cell::flat(0, 1),
            }
    }

    /// The length of one step of a [`Point`], right and down. A square's or a triangle's side
    /// is 1, and so is a hexagon's width from flat to flat.
    pub(crate) fn point_unit(self) -> [f64; 2] {
        self.table().point_unit
    }

    /// Every rotation and reflection about the origin: the identity first, then the other
    /// rotations, then the reflections. Puzzle files number orientations in this order.
    pub(crate) fn symmetries(self) -> &'static [Symmetry] {
        static GROUPS: [OnceLock<Vec<Symmetry>>; Grid::ALL.len()] = [const { OnceLock::new() }; _];
        GROUPS[self as usize].get_or_init(|| Symmetry::group(self.table().turns))
    }

    /// The straight ways for a cut to cross a board: the direction in which it moves, and then
    /// those along it.
    pub(crate) fn scans(self) -> &'static [[Axis; 3]] {
        self.table().scans
    }

    /// The ways to fill a board from a corner, each of which the symmetries turn into more.
    pub(crate) fn fills(self) -> &'static [[Axis; 3]] {
        self.table().fills
    }

    /// 0 or 1, as on a chessboard, for a cell or for a [`Grid::packed`] one. Neighbours differ
    /// on the grids that allow it.
    #[inline]
    pub(crate) fn two_colour(self, cell: Cell) -> usize {
        let factors = self.table().two_colouring;
        (((factors[0] & cell[0]) ^ (factors[1] & cell[1]) ^ (factors[2] & cell[2])) & 1) as usize
    }

    /// How far the [`Grid::two_colour`]s run before they repeat.
    pub(crate) fn two_colour_period(self) -> Period {
        let factors = self.table().two_colouring;
        Period(std::array::from_fn(|axis| if axis < self.axes() { 1 + factors[axis] } else { 1 }))
    }

    /// A cell or a step, moved so that cells which follow one another in sorted order differ in
    /// the last coordinate: `[x, 0, y]` in the plane, or `[x, 0, 2y + t]` with two kinds of cell.
    #[inline]
    pub(crate) fn packed(self, cell: Cell) -> Cell {
        let Cell([first, second, third]) = cell;
        if self.has_layers() {
            cell
        } else {
            Cell([first, 0, second * self.kinds() as i64 + third])
        }
    }

    /// The cell that was [`Grid::packed`].
    #[inline]
    pub(crate) fn unpacked(self, spot: Cell) -> Cell {
        let bit = self.kinds() as i64 - 1;
        if self.has_layers() { spot } else { Cell([spot[0], spot[2] >> bit, spot[2] & bit]) }
    }

    /// A cell as flags and messages write it, such as `3,5`.
    pub(crate) fn show(self, cell: Cell) -> String {
        let coordinates: Vec<String> = cell.0[..self.axes()].iter().map(i64::to_string).collect();
        coordinates.join(",")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(grid: Grid) -> impl Iterator<Item = Cell> {
        (0..grid.kinds() as i64).map(|kind| Cell([4, -7, kind]))
    }

    #[test]
    fn each_side_is_shared_with_its_neighbour() {
        for grid in Grid::ALL {
            for cell in samples(grid) {
                let corners: Vec<Point> = grid.corners(cell).collect();
                for (side, other) in grid.neighbours(cell).take(corners.len()).enumerate() {
                    for end in [corners[side], corners[(side + 1) % corners.len()]] {
                        assert!(grid.corners(other).any(|corner| corner == end), "{grid} {side}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_cell_is_found_just_inside_each_of_its_corners() {
        for grid in Grid::ALL {
            for cell in samples(grid) {
                let corners = grid.corners(cell);
                let sum = |axis: usize| corners.clone().map(|c| c[axis] as f64).sum::<f64>();
                for corner in corners.clone() {
                    let inward =
                        |a: usize| 0.9 * corner[a] as f64 + 0.1 * sum(a) / corners.len() as f64;
                    assert_eq!(grid.cell_at([inward(0), inward(1)]), cell, "{grid}");
                }
            }
        }
    }

    #[test]
    fn symmetries_keep_neighbours_together() {
        for (grid, order) in Grid::ALL.into_iter().zip([8, 12, 12, 48, 48]) {
            assert_eq!(grid.symmetries().len(), order);
            for symmetry in grid.symmetries() {
                for cell in samples(grid) {
                    let image = symmetry.apply(cell);
                    assert!(grid.has_cell(image));
                    for other in grid.neighbours(cell) {
                        assert!(grid.neighbours(image).any(|next| next == symmetry.apply(other)));
                    }
                }
            }
        }
    }

    #[test]
    fn each_property_holds_on_just_its_grids() {
        let those = |has: fn(Grid) -> bool| {
            Vec::from_iter(Grid::ALL.into_iter().filter(|&grid| has(grid)).map(Grid::name))
                .join(" ")
        };
        assert_eq!(
            [Grid::is_matrix, Grid::is_staggered, Grid::alternates, Grid::is_round].map(those),
            ["square", "hex", "triangle", "ball"]
        );
        assert_eq!(
            [Grid::has_straight_cuts, Grid::is_bipartite].map(those),
            ["square triangle cube"; 2]
        );
    }

    #[test]
    fn packing_keeps_a_cell_and_its_colour() {
        for grid in Grid::ALL {
            for cell in samples(grid).flat_map(|cell| grid.neighbours(cell)) {
                assert_eq!(grid.unpacked(grid.packed(cell)), cell);
                assert_eq!(grid.two_colour(grid.packed(cell)), grid.two_colour(cell));
                let period = grid.two_colour_period();
                let place = period.block().cell_at(period.place(cell));
                assert_eq!(grid.two_colour(place), grid.two_colour(cell));
            }
        }
    }
}
