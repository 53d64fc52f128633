use std::ops::{Add, Index, IndexMut, Sub};

/// No coordinate is further from 0, so a sum of a few of them cannot overflow.
pub(crate) const MAX_COORDINATE: i64 = 1 << 60;

/// A cell of any grid, in that grid's coordinates. The third is 0 on grids that have two.
///
/// ```
/// let cell = polytile::Cell::from([3, 5]);
/// assert_eq!((cell[0], cell[1]), (3, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) [i64; 3]);

impl Cell {
    pub(crate) const ORIGIN: Cell = Cell([0; 3]);

    pub(crate) const fn flat(first: i64, second: i64) -> Cell {
        Cell([first, second, 0])
    }

    pub(crate) fn is_in_range(self) -> bool {
        self.0.iter().all(|value| (-MAX_COORDINATE..=MAX_COORDINATE).contains(value))
    }

    /// Its height in a direction. Mind that the sum fits.
    #[inline]
    pub(crate) fn along(self, axis: super::Axis) -> i64 {
        axis[0] * self[0] + axis[1] * self[1] + axis[2] * self[2]
    }

    #[inline]
    pub(crate) fn zip(self, other: Cell, combine: impl Fn(i64, i64) -> i64) -> Cell {
        Cell([combine(self[0], other[0]), combine(self[1], other[1]), combine(self[2], other[2])])
    }
}

impl From<[i64; 2]> for Cell {
    fn from([first, second]: [i64; 2]) -> Cell {
        Cell::flat(first, second)
    }
}

impl From<[i64; 3]> for Cell {
    fn from(coordinates: [i64; 3]) -> Cell {
        Cell(coordinates)
    }
}

impl Index<usize> for Cell {
    type Output = i64;

    #[inline]
    fn index(&self, axis: usize) -> &i64 {
        &self.0[axis]
    }
}

impl IndexMut<usize> for Cell {
    #[inline]
    fn index_mut(&mut self, axis: usize) -> &mut i64 {
        &mut self.0[axis]
    }
}

impl Add for Cell {
    type Output = Cell;

    #[inline]
    fn add(self, step: Cell) -> Cell {
        self.zip(step, |a, b| a + b)
    }
}

impl Sub for Cell {
    type Output = Cell;

    #[inline]
    fn sub(self, step: Cell) -> Cell {
        self.zip(step, |a, b| a - b)
    }
}
