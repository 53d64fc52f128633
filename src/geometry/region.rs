use std::collections::BTreeSet;
use std::fmt;

use super::{Bitmap, Bounds, Cell, Grid, MAX_COORDINATE};

/// The most cells in the frame of a region that is kept cell by cell: 20,000 × 20,000.
pub(crate) const MAX_STORED_CELLS: u128 = 400_000_000;
/// The most cells of any region: 2^60 × 2^60.
const MAX_AREA: u128 = 1 << 120;
/// With no more holes than this, a block or a hexagon stays a formula.
const FEW_HOLES: usize = 16;

/// Why some cells make no region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionError {
    NoSuchCell(Grid, Cell),
    TooBig,
    TooBigToStore(u128),
}

impl fmt::Display for RegionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            RegionError::NoSuchCell(grid, cell) if !cell.is_in_range() => {
                write!(formatter, "cell {} is past the limit of 2^60", grid.show(cell))
            }
            RegionError::NoSuchCell(grid, cell) if grid.kinds() > 1 => {
                write!(formatter, "a triangle's third number is 0 or 1, not {}", cell[2])
            }
            RegionError::NoSuchCell(grid, _) => {
                write!(formatter, "a cell of the {grid} grid has two coordinates")
            }
            RegionError::TooBig => {
                write!(formatter, "the board is past the limit of 2^60 a side and 2^120 cells")
            }
            RegionError::TooBigToStore(cells) => write!(
                formatter,
                "the board spans {cells} cells, past the limit of {MAX_STORED_CELLS} for a board \
                 that is kept cell by cell"
            ),
        }
    }
}

/// A set of cells. A block or a hexagon with a few holes takes a few words at any size.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    grid: Grid,
    frame: Bounds,
    area: u128,
    body: Body,
}

#[derive(Clone, Debug)]
enum Body {
    /// All of the frame, or the hexagon that fills it, less some holes.
    Formula {
        hexagon: bool,
        holes: BTreeSet<Cell>,
    },
    Bitmap(Bitmap),
    /// Cells too far apart for a bitmap.
    Scattered(BTreeSet<Cell>),
}

impl Region {
    pub(crate) fn empty(grid: Grid) -> Region {
        Region { grid, frame: Bounds::EMPTY, area: 0, body: Body::Scattered(BTreeSet::new()) }
    }

    /// Every cell of `frame`.
    pub(crate) fn block(grid: Grid, frame: Bounds) -> Result<Region, RegionError> {
        if !frame.min.is_in_range() || !frame.max.is_in_range() || frame.volume() > MAX_AREA {
            return Err(RegionError::TooBig);
        }
        let body = Body::Formula { hexagon: false, holes: BTreeSet::new() };
        Ok(Region { grid, frame, area: frame.volume(), body })
    }

    /// The hexagon with `side` hexes to a side, at least 1, centred on the origin.
    pub(crate) fn hexagon(side: u64) -> Result<Region, RegionError> {
        if side > MAX_COORDINATE as u64 {
            return Err(RegionError::TooBig);
        }
        let radius = side as i64 - 1;
        Ok(Region {
            grid: Grid::Hex,
            frame: Bounds::between(Cell::flat(-radius, -radius), Cell::flat(radius, radius)),
            area: 3 * u128::from(side) * radius as u128 + 1,
            body: Body::Formula { hexagon: true, holes: BTreeSet::new() },
        })
    }

    pub(crate) fn from_bitmap(grid: Grid, bitmap: Bitmap) -> Region {
        Region { grid, frame: bitmap.frame(), area: bitmap.len(), body: Body::Bitmap(bitmap) }
    }

    /// The cells of `frame` that pass a test.
    pub(crate) fn from_fn(
        grid: Grid,
        frame: Bounds,
        mut inside: impl FnMut(Cell) -> bool,
    ) -> Result<Region, RegionError> {
        let mut bitmap = Bitmap::new(frame)?;
        for (index, cell) in frame.cells().enumerate() {
            if inside(cell) {
                bitmap.set(index);
            }
        }
        Ok(Region::from_bitmap(grid, bitmap))
    }

    /// The cells may come in any order, and more than once.
    pub(crate) fn from_cells(grid: Grid, cells: &[Cell]) -> Result<Region, RegionError> {
        if let Some(&cell) = cells.iter().find(|&&cell| !grid.has_cell(cell)) {
            return Err(RegionError::NoSuchCell(grid, cell));
        }
        let frame = Bounds::around(cells.iter().copied());
        if frame.volume() <= MAX_STORED_CELLS.min(256 * cells.len() as u128) {
            let mut bitmap = Bitmap::new(frame)?;
            for &cell in cells {
                bitmap.insert(cell);
            }
            return Ok(Region::from_bitmap(grid, bitmap));
        }
        let cells: BTreeSet<Cell> = cells.iter().copied().collect();
        Ok(Region { grid, frame, area: cells.len() as u128, body: Body::Scattered(cells) })
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    /// Bounds that hold every cell: the board as it was given, before any hole was made.
    pub(crate) fn frame(&self) -> Bounds {
        self.frame
    }

    pub(crate) fn area(&self) -> u128 {
        self.area
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.area == 0
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        match &self.body {
            Body::Formula { hexagon, holes } => {
                self.frame.contains(cell)
                    && (!hexagon || (cell[0] + cell[1]).abs() <= self.frame.max[0])
                    && !holes.contains(&cell)
            }
            Body::Bitmap(bitmap) => bitmap.contains(cell),
            Body::Scattered(cells) => cells.contains(&cell),
        }
    }

    /// Every cell, in sorted order. Mind the [`Region::area`] first.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Send {
        self.cells_in(self.frame)
    }

    /// The cells within `window`, in sorted order.
    pub(crate) fn cells_in(&self, window: Bounds) -> impl Iterator<Item = Cell> + Send {
        let (listed, scanned) = match &self.body {
            Body::Scattered(cells) => (Some(cells), Bounds::EMPTY),
            _ => (None, self.frame.intersection(&window)),
        };
        let listed = listed.into_iter().flatten().copied().filter(move |&c| window.contains(c));
        listed.chain(scanned.cells().filter(|&cell| self.contains(cell)))
    }

    /// Takes a cell out, and tells whether it was there.
    pub(crate) fn remove(&mut self, cell: Cell) -> bool {
        if !self.contains(cell) {
            return false;
        }
        self.area -= 1;
        match &mut self.body {
            Body::Formula { holes, .. } => {
                holes.insert(cell);
                let enough = holes.len() > FEW_HOLES
                    && self.frame.volume() <= MAX_STORED_CELLS.min((holes.len() as u128) << 14);
                if enough && let Ok(stored) = self.stored() {
                    *self = stored;
                }
            }
            Body::Bitmap(bitmap) => _ = bitmap.remove(cell),
            Body::Scattered(cells) => _ = cells.remove(&cell),
        }
        true
    }

    /// The same cells, kept one by one, so that any number of them is quick to look up or remove.
    pub(crate) fn stored(&self) -> Result<Region, RegionError> {
        let Body::Formula { hexagon, holes } = &self.body else { return Ok(self.clone()) };
        let body = Body::Formula { hexagon: *hexagon, holes: BTreeSet::new() };
        let whole = Region { body, ..*self };
        let mut stored = Region::from_fn(self.grid, self.frame, |cell| whole.contains(cell))?;
        for &hole in holes {
            stored.remove(hole);
        }
        Ok(stored)
    }

    /// The cells as a bitmap over the frame, if that is how they are kept.
    pub(crate) fn as_bitmap(&self) -> Option<&Bitmap> {
        if let Body::Bitmap(bitmap) = &self.body { Some(bitmap) } else { None }
    }

    /// The holes, if the region is kept as a block or a hexagon less some cells.
    pub(crate) fn formula_holes(&self) -> Option<&BTreeSet<Cell>> {
        if let Body::Formula { holes, .. } = &self.body { Some(holes) } else { None }
    }

    /// The holes, if the region is all of its frame but for at most `most` cells.
    pub(crate) fn holes_in_block(&self, most: usize) -> Option<Vec<Cell>> {
        if self.is_empty() || self.frame.volume() - self.area > most as u128 {
            return None;
        }
        Some(match &self.body {
            Body::Formula { hexagon: false, holes } => holes.iter().copied().collect(),
            _ => self.frame.cells().filter(|&cell| !self.contains(cell)).collect(),
        })
    }

    /// The side and the holes, if the region is a [`Region::hexagon`] with few holes.
    pub(crate) fn holes_in_hexagon(&self) -> Option<(u64, Vec<Cell>)> {
        let Body::Formula { hexagon: true, holes } = &self.body else { return None };
        Some((self.frame.max[0] as u64 + 1, holes.iter().copied().collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_and_its_bitmap_agree_as_holes_are_made() {
        let mut region = Region::hexagon(6).unwrap();
        let mut expected: Vec<Cell> = region.cells().collect();
        assert_eq!(expected.len(), 91);
        while expected.len() > 40 {
            let hole = expected.remove(expected.len() / 3);
            assert!(region.remove(hole) && !region.remove(hole));
            assert_eq!(region.cells().collect::<Vec<_>>(), expected);
            assert_eq!(region.area(), expected.len() as u128);
        }
        assert!(region.as_bitmap().is_some());
    }

    #[test]
    fn huge_and_scattered_regions_take_no_room() {
        let far = Cell::flat(MAX_COORDINATE, MAX_COORDINATE);
        let mut block =
            Region::block(Grid::Square, Bounds::between(Cell::flat(1, 1), far)).unwrap();
        block.remove(far);
        assert_eq!((block.area(), block.holes_in_block(1)), (MAX_AREA - 1, Some(vec![far])));
        let pair = Region::from_cells(Grid::Square, &[far, Cell::ORIGIN, far]).unwrap();
        assert_eq!(pair.cells().collect::<Vec<_>>(), [Cell::ORIGIN, far]);
    }
}
