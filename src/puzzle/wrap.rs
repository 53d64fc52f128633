//! Cylinders and tori. A tile that crosses a seam is one more orientation of its piece, whose cells
//! lie apart, at both edges of the frame. Wherever that orientation fits in the frame, it is a
//! tile.

use rustc_hash::FxHashMap;

use super::{Puzzle, Tileset};
use crate::geometry::{Bounds, Cell, Shape};
use crate::runtime::Result;

/// The cell of `frame` that stands for `cell`, along the axes that wrap.
#[inline]
pub(crate) fn fold(frame: Bounds, wrap: [bool; 2], mut cell: Cell) -> Cell {
    for axis in 0..2 {
        let (first, last) = (frame.min[axis], frame.max[axis]);
        if wrap[axis] && first <= last && !(first..=last).contains(&cell[axis]) {
            cell[axis] = first + (cell[axis] - first).rem_euclid(last - first + 1);
        }
    }
    cell
}

impl Puzzle {
    /// Takes a cell past a seam back onto the board's frame. Any other cell stays.
    #[inline]
    pub(crate) fn fold(&self, cell: Cell) -> Cell {
        fold(self.board.frame(), self.rules.wrap, cell)
    }
}

impl Tileset {
    /// Adds, after the ordinary orientations, each new shape that a piece takes across a seam.
    pub(super) fn add_seam_orientations(&mut self, frame: Bounds, wrap: [bool; 2]) -> Result<()> {
        if wrap == [false; 2] || frame.is_empty() {
            return Ok(());
        }
        let ordinary = self.orientations.clone();
        let slides: Vec<_> = ordinary.iter().map(|f| seam_slides(&f.shape, frame, wrap)).collect();
        let cells = ordinary.iter().zip(&slides).map(|(orientation, [rows, columns])| {
            orientation.shape.len().saturating_mul(rows.len() * columns.len())
        });
        Puzzle::check_tileset(self.names.len(), cells.fold(0, usize::saturating_add))?;
        let mut numbers: FxHashMap<(usize, Shape), usize> = ordinary
            .iter()
            .map(|orientation| (orientation.piece, orientation.shape.clone()))
            .zip(0..)
            .collect();
        for (orientation, [rows, columns]) in ordinary.iter().zip(slides) {
            for slide in rows.iter().flat_map(|&r| columns.iter().map(move |&c| Cell::flat(r, c))) {
                let folded = orientation.mapped(self.grid, |cell| fold(frame, wrap, cell + slide));
                if folded.shape.steps().windows(2).any(|pair| pair[0] == pair[1]) {
                    continue;
                }
                let next = self.orientations.len();
                let number =
                    *numbers.entry((orientation.piece, folded.shape.clone())).or_insert(next);
                match self.orientations.get_mut(number) {
                    Some(known) => known.add_paints(folded.paints),
                    None => self.orientations.push(folded),
                }
            }
        }
        Ok(())
    }
}

/// Along each axis, the slide that starts the shape at the frame's edge, and each that takes it
/// over the far edge.
fn seam_slides(shape: &Shape, frame: Bounds, wrap: [bool; 2]) -> [Vec<i64>; 2] {
    let extent = Bounds::around(shape.cells());
    [0, 1].map(|axis| {
        let (side, span) = (frame.sides()[axis] as i64, extent.sides()[axis] as i64);
        let crossing = if wrap[axis] { (side - span + 1).max(1)..side } else { 0..0 };
        let starts = std::iter::once(0).chain(crossing);
        starts.map(|start| frame.min[axis] + start - extent.min[axis]).collect()
    })
}
