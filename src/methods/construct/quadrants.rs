//! Golomb's tiling of a square of side 2^k, less any one cell, by L-trominoes.
//!
//! One piece at the centre takes a cell from each quadrant that lacks the hole. Each quadrant is
//! then the same problem, half the size. Quadrants are numbered 0 to 3 in reading order.

use super::Orientations;
use crate::answer::{Placements, TileSource, Tiling};
use crate::geometry::{Bounds, Cell, Grid, Shape};
use crate::puzzle::{Placement, Puzzle, Tileset};

/// One call of the recursion: a square of side 2^level, and the cell that it leaves bare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) top_left: Cell,
    pub(crate) level: u32,
    pub(crate) hole: Cell,
}

/// The pieces in a square of side 2^level.
pub(crate) const fn piece_count(level: u32) -> u128 {
    ((1 << (2 * level)) - 1) / 3
}

/// From the top left of a 2 × 2 block to one of its cells.
#[inline]
fn step_to(quadrant: usize) -> Cell {
    Cell::flat(quadrant as i64 / 2, quadrant as i64 % 2)
}

impl Square {
    /// The puzzle's board, if it is such a square. A whole square may leave an optional cell bare.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Square> {
        let frame = puzzle.board().frame();
        let [side, columns, _] = frame.sides();
        if puzzle.grid() != Grid::Square || side != columns || !side.is_power_of_two() {
            return None;
        }
        let hole = puzzle.board().holes_in_block(1)?.pop();
        let hole = hole.or_else(|| puzzle.optional().cells().next())?;
        Some(Square { top_left: frame.min, level: side.ilog2(), hole })
    }

    /// The puzzle's tiling, if its board is such a square and its rules allow this tiling.
    pub(crate) fn tiling(puzzle: &Puzzle) -> Option<Tiling> {
        let whole = Square::of(puzzle)?;
        let shape = |gap| Shape::new(Grid::Square, (0..4).filter(|&q| q != gap).map(step_to));
        let orientations =
            Orientations::find(puzzle, std::array::from_fn(shape), piece_count(whole.level))?;
        Some(puzzle.tiling(Recursion { whole, orientations }))
    }

    #[inline]
    pub(crate) fn side(&self) -> i64 {
        1 << self.level
    }

    pub(crate) fn bounds(&self) -> Bounds {
        let last = self.side() - 1;
        Bounds { min: self.top_left, max: self.top_left + Cell::flat(last, last) }
    }

    #[inline]
    fn quadrant_of(&self, cell: Cell) -> usize {
        let (step, half) = (cell - self.top_left, self.side() / 2);
        2 * usize::from(step[0] >= half) + usize::from(step[1] >= half)
    }

    /// The quadrant with the hole, which the centre piece leaves alone.
    #[inline]
    pub(crate) fn gap(&self) -> usize {
        self.quadrant_of(self.hole)
    }

    /// The cell of a quadrant that touches the centre. The level is at least 1.
    #[inline]
    pub(crate) fn inner_cell(&self, quadrant: usize) -> Cell {
        let reach = self.side() / 2 - 1;
        self.top_left + Cell::flat(reach, reach) + step_to(quadrant)
    }

    /// The cells of the piece at the centre, in sorted order.
    pub(crate) fn centre_piece(self) -> impl Iterator<Item = Cell> {
        (0..4).filter(move |&q| q != self.gap()).map(move |q| self.inner_cell(q))
    }

    /// The middle cell of the centre piece.
    #[inline]
    pub(crate) fn elbow(&self) -> Cell {
        self.inner_cell(3 - self.gap())
    }

    /// A quadrant, whose hole is this square's or else a cell of the centre piece.
    #[inline]
    pub(crate) fn quadrant(&self, quadrant: usize) -> Square {
        let (step, half) = (step_to(quadrant), self.side() / 2);
        Square {
            top_left: self.top_left + Cell::flat(step[0] * half, step[1] * half),
            level: self.level - 1,
            hole: if quadrant == self.gap() { self.hole } else { self.inner_cell(quadrant) },
        }
    }

    /// The square of this level at the origin, with its hole in one of its corners.
    pub(crate) fn with_bare_corner(level: u32, corner: usize) -> Square {
        let (step, last) = (step_to(corner), (1 << level) - 1);
        Square { top_left: Cell::ORIGIN, level, hole: Cell::flat(step[0] * last, step[1] * last) }
    }

    /// The corner that the hole is in, if it is in one. It is for all squares but those that hold
    /// the board's own hole, so each level has just four patterns.
    #[inline]
    pub(crate) fn bare_corner(&self) -> Option<usize> {
        let (step, last) = (self.hole - self.top_left, self.side() - 1);
        let at_an_end = |axis: usize| step[axis] == 0 || step[axis] == last;
        (at_an_end(0) && at_an_end(1)).then(|| self.gap())
    }

    /// Every call that lays a piece, each before its quadrants.
    pub(crate) fn calls(self) -> impl Iterator<Item = Square> + Send {
        self.calls_meeting(self.bounds())
    }

    /// The calls on squares that meet `window`: a few for each of its cells and each level.
    fn calls_meeting(self, window: Bounds) -> impl Iterator<Item = Square> + Send {
        let wanted = move |square: &Square| {
            square.level > 0 && !square.bounds().intersection(&window).is_empty()
        };
        let mut pending: Vec<Square> = Some(self).into_iter().filter(wanted).collect();
        std::iter::from_fn(move || {
            let square = pending.pop()?;
            if square.level > 1 {
                pending.extend((0..4).rev().map(|q| square.quadrant(q)).filter(wanted));
            }
            Some(square)
        })
    }
}

/// The tiling of a whole board. Its orientations are in the order of their gaps.
struct Recursion {
    whole: Square,
    orientations: Orientations<4>,
}

impl Recursion {
    fn placement(&self, square: Square) -> Placement {
        let gap = square.gap();
        Placement {
            anchor: square.inner_cell(usize::from(gap == 0)),
            orientation: self.orientations.0[gap],
        }
    }
}

impl TileSource for Recursion {
    fn motifs(&self) -> Option<Vec<Bounds>> {
        Some(Vec::new())
    }

    fn placements(&self) -> Placements<'_> {
        Box::new(self.whole.calls().map(|square| self.placement(square)))
    }

    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        self.orientations.tally(tileset, piece_count(self.whole.level))
    }

    fn touching<'a>(&'a self, tileset: &'a Tileset, window: Bounds) -> Placements<'a> {
        let near = self.whole.calls_meeting(window).map(|square| self.placement(square));
        Box::new(near.filter(move |&tile| tileset.cells(tile).any(|cell| window.contains(cell))))
    }

    fn has_quick_windows(&self) -> bool {
        true
    }

    fn rank(&self, tile: Placement) -> Option<u128> {
        let (mut square, mut rank) = (self.whole, 0);
        while square.level > 0 {
            if self.placement(square) == tile {
                return Some(rank);
            }
            let quadrant = square.quadrant_of(tile.anchor);
            square = square.quadrant(quadrant);
            rank += 1 + quadrant as u128 * piece_count(square.level);
        }
        None
    }
}
