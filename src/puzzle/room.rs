//! A puzzle that is a real room, and the boards of cells that stand for it.

use std::sync::Arc;

use super::{Piece, Puzzle, Rules};
use crate::geometry::{Bitmap, Bounds, Cell, Grid, Region};
use crate::room::{Lattice, Room};
use crate::runtime::{Error, Result};

impl Puzzle {
    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_deref()
    }

    /// Its sizes are the puzzle's pieces, in their order.
    pub(crate) fn set_room(&mut self, room: Room) {
        self.room = Some(Arc::new(room));
    }

    /// For a job whose result would depend on where the pattern starts, and how far tiles overhang.
    pub(crate) fn refuse_room(&self, job: &str) -> Result<()> {
        match self.room {
            None => Ok(()),
            Some(_) => Err(Error::input(format!(
                "{job} takes a board of whole cells, and this is a room, whose tiles are cut; \
                 `solve` lays it"
            ))),
        }
    }

    /// The room as a board. The `floor` has to be covered, and if tiles may `overhang` it, the
    /// cells around it are optional.
    ///
    /// It has no `fault_free` and no minimum counts, which only tiles on the floor can meet.
    pub(crate) fn on_lattice(
        &self,
        room: &Room,
        lattice: &Lattice,
        floor: &Region,
        overhang: bool,
    ) -> Result<Puzzle> {
        let piece = |(piece, size): (&Piece, _)| {
            let cells: Vec<Cell> = lattice.cells_of(size).cells().collect();
            Piece::new(Grid::Square, &piece.name, &cells, piece.moves, piece.count)
        };
        let pieces = self.pieces.iter().zip(&room.sizes).map(piece).collect::<Result<_>>()?;
        let longest = room.sizes.iter().flat_map(|size| lattice.cells_of(size).max.0).max();
        let margin = margin(floor, longest.filter(|_| overhang).unwrap_or(0))?;
        let is_on_board = |cell| floor.contains(cell) || margin.contains(cell);
        let frame = if margin.is_empty() { floor.frame() } else { margin.frame() };
        let board = Region::from_fn(Grid::Square, frame, is_on_board)?;
        let mut puzzle = self.with_pieces(pieces)?.on_region(board, margin).without_minima();
        let max_joint = room.max_joint.map(|length| lattice.sides_within(length));
        puzzle.set_rules(Rules { max_joint, fault_free: false, ..self.rules.clone() })?;
        Ok(puzzle)
    }
}

/// The other cells within `reach` of the floor, along both axes.
fn margin(floor: &Region, reach: i64) -> Result<Region> {
    let (Bounds { min, max }, step) = (floor.frame(), Cell::flat(reach, reach));
    let mut near = Bitmap::new(Bounds { min: min - step, max: max + step })?;
    let is_edge = |&cell: &Cell| Grid::Square.neighbours(cell).any(|next| !floor.contains(next));
    for cell in floor.cells().filter(is_edge) {
        let around = Bounds::between(cell - step, cell + step).cells();
        around.filter(|&other| !floor.contains(other)).for_each(|other| _ = near.insert(other));
    }
    Ok(Region::from_bitmap(Grid::Square, near))
}
