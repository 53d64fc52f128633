//! The corners and the straight lines of a grid, worked out from the outlines of its cells.

use super::{Axis, Bounds, Cell, Grid};

/// Parallel grid lines, or planes of cubes. A side on one is named by its cell of the first kind,
/// and if both are, by the earlier.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    /// From that cell to the one across the side.
    pub(crate) across: Cell,
    /// From that cell to the one that names the next side. A plane between layers has none.
    pub(crate) along: Option<Cell>,
    /// The direction in which a cell's height is the number of its line.
    pub(crate) height: Axis,
}

impl Grid {
    /// For each kind of corner, the cells around one, in sorted order. Slides give all the rest.
    pub(crate) fn stars(self) -> Vec<Vec<Cell>> {
        let last_kind = self.kinds() as i64 - 1;
        let near = Bounds::between(Cell([-1, -1, 0]), Cell([1, 1, last_kind]));
        let star = |corner| {
            let around = near.cells().filter(|&cell| self.corners(cell).any(|c| c == corner));
            let first = around.clone().min().map_or(Cell::ORIGIN, |c| Cell::flat(c[0], c[1]));
            let layers = 0..=i64::from(self.has_layers());
            let piled = |cell: Cell| layers.clone().map(move |up| cell - first + Cell([0, 0, up]));
            around.flat_map(piled).collect()
        };
        let mut stars: Vec<Vec<Cell>> = self.corners(Cell::ORIGIN).map(star).collect();
        stars.sort_unstable();
        stars.dedup();
        stars
    }

    /// None on a grid whose sides zigzag.
    pub(crate) fn lines(self) -> Vec<Lines> {
        let corners: Vec<_> = self.corners(Cell::ORIGIN).collect();
        let slides = Bounds::between(Cell::flat(-1, -1), Cell::flat(1, 1)).cells();
        let lines = |(across, side): (Cell, usize)| {
            if side >= corners.len() {
                return Some(Lines { across, along: None, height: across.0 });
            }
            let follows = |&slide: &Cell| {
                self.corners(slide).nth(side) == Some(corners[(side + 1) % corners.len()])
            };
            let along = slides.clone().find(follows)?;
            Some(Lines { across, along: Some(along), height: [along[1], -along[0], 0] })
        };
        let is_named_here = |&(other, _): &(Cell, _)| self.kind(other) != 0 || other > Cell::ORIGIN;
        self.neighbours(Cell::ORIGIN).zip(0..).filter(is_named_here).filter_map(lines).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grid_has_its_corners_and_lines() {
        let known: [(Grid, &[usize], usize); 4] = [
            (Grid::Square, &[4], 2),
            (Grid::Hex, &[3, 3], 0),
            (Grid::Triangle, &[6], 3),
            (Grid::Cube, &[8], 3),
        ];
        for (grid, stars, lines) in known {
            assert_eq!(Vec::from_iter(grid.stars().iter().map(Vec::len)), stars, "{grid}");
            assert_eq!(grid.lines().len(), lines, "{grid}");
        }
    }
}
