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

    /// A convex shape. For each first coordinate, `ends` gives the least and the greatest sum of the
    /// other two, in which a layer of cubes counts for nothing.
    pub(crate) fn from_lines(
        grid: Grid,
        frame: Bounds,
        ends: impl Fn(i64) -> [i64; 2],
    ) -> Result<Region, RegionError> {
        let (mut bitmap, last_kind) = (Bitmap::new(frame)?, grid.kinds() as i64 - 1);
        for line in frame.min[0]..=frame.max[0] {
            let [least, greatest] = ends(line);
            let first = Cell([line, least - last_kind, frame.min[2] + last_kind]);
            let last = Cell([line, greatest, frame.min[2]]);
            bitmap.fill(
                first.max(Cell([line, frame.min[1], frame.min[2]])),
                last.min(Cell([line, frame.max[1], frame.max[2]])),
                true,
            );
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

    /// Takes out a big block a line at a time, if the region is or would then be a bitmap. Tells
    /// whether it did.
    pub(crate) fn remove_block(&mut self, block: Bounds) -> bool {
        let Bounds { min, max } = block.intersection(&self.frame);
        let is_big =
            block.volume() > 64 * FEW_HOLES as u128 && block.volume() << 10 > self.frame.volume();
        if is_big
            && self.formula_holes().is_some()
            && let Ok(stored) = self.stored()
        {
            *self = stored;
        }
        let (Body::Bitmap(bitmap), true) = (&mut self.body, is_big) else { return false };
        let is_through = [min[2], max[2]] == [self.frame.min[2], self.frame.max[2]];
        let last_start = Cell([max[0], if is_through { min[1] } else { max[1] }, min[2]]);
        for start in (Bounds { min, max: last_start }).cells() {
            bitmap.fill(
                start,
                Cell([start[0], if is_through { max[1] } else { start[1] }, max[2]]),
                false,
            );
        }
        self.area = bitmap.len();
        true
    }

    /// About how many bytes it takes.
    pub(crate) fn footprint(&self) -> u64 {
        match &self.body {
            Body::Bitmap(bitmap) => size_of_val(bitmap.words()) as u64,
            Body::Formula { holes: cells, .. } | Body::Scattered(cells) => 48 * cells.len() as u64,
        }
    }

    /// Puts back a cell that was taken out, and tells whether it was missing.
    pub(crate) fn restore(&mut self, cell: Cell) -> bool {
        let was_missing = self.frame.contains(cell) && !self.contains(cell);
        let is_back = was_missing
            && match &mut self.body {
                Body::Formula { holes, .. } => holes.remove(&cell),
                Body::Bitmap(bitmap) => bitmap.insert(cell),
                Body::Scattered(cells) => cells.insert(cell),
            };
        self.area += u128::from(is_back);
        is_back
    }

    /// The same cells, kept one by one, so that any number of them is quick to look up or remove.
    pub(crate) fn stored(&self) -> Result<Region, RegionError> {
        let Body::Formula { hexagon, holes } = &self.body else { return Ok(self.clone()) };
        let radius = self.frame.max[0];
        let mut stored = if *hexagon {
            Region::from_lines(self.grid, self.frame, |x| [-radius - x, radius - x])?
        } else {
            let mut bitmap = Bitmap::new(self.frame)?;
            bitmap.fill(self.frame.min, self.frame.max, true);
            Region::from_bitmap(self.grid, bitmap)
        };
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
    fn a_block_is_taken_out_as_its_cells_would_be() {
        let solid = Region::block(Grid::Cube, Bounds::between(Cell([1; 3]), Cell([40, 37, 3])));
        for (region, low, high) in [
            (Region::hexagon(40), [-30, -9, 0], [5, 60, 0]),
            (solid.clone(), [2, 2, 1], [39, 30, 3]),
            (solid, [1, 3, 2], [40, 37, 2]),
        ] {
            let (mut region, block) = (region.unwrap(), Bounds::between(Cell(low), Cell(high)));
            let left: Vec<Cell> = region.cells().filter(|&cell| !block.contains(cell)).collect();
            assert!(region.remove_block(block));
            assert_eq!((region.area(), region.cells().collect()), (left.len() as u128, left));
        }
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
