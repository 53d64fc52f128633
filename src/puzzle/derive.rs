//! Puzzles that are made from another. What is not said to change is kept.

use std::sync::Arc;

use super::{Count, Piece, Puzzle};
use crate::geometry::{Bounds, Cell, Region};
use crate::runtime::Result;

impl Puzzle {
    /// With other pieces. The first of them stand for the old ones, placed copies included.
    pub(crate) fn with_pieces(&self, pieces: Vec<Piece>) -> Result<Puzzle> {
        let Puzzle { pieces, tileset, stock, placed, taken, .. } =
            Puzzle::new(Region::empty(self.grid()), pieces)?;
        let mut puzzle = Puzzle { pieces, tileset, stock, placed, taken, ..self.clone() };
        puzzle.set_rules(self.rules.clone())?;
        for &tile in self.placed() {
            let cells: Vec<Cell> = self.tileset.cells(tile).collect();
            puzzle.place(self.tileset.orientation(tile).piece, &cells)?;
        }
        Ok(puzzle)
    }

    /// With no count that demands a piece.
    pub(crate) fn without_minima(&self) -> Puzzle {
        let mut puzzle = self.clone();
        puzzle.pieces.iter_mut().for_each(|piece| piece.count.min = 0);
        puzzle.stock.iter_mut().for_each(|count| count.min = 0);
        puzzle
    }

    /// With exactly so many more copies of each piece.
    pub(crate) fn with_stock(&self, copies: &[u64]) -> Puzzle {
        let mut puzzle = self.clone();
        puzzle.stock = copies.iter().copied().map(Count::exactly).collect();
        let mut totals = copies.to_vec();
        self.placed.iter().for_each(|&tile| totals[self.tileset.orientation(tile).piece] += 1);
        puzzle.pieces.iter_mut().zip(totals).for_each(|(piece, n)| piece.count = Count::exactly(n));
        puzzle
    }

    /// With every cell to be covered.
    pub(crate) fn without_optional(&self) -> Puzzle {
        Puzzle { optional: Arc::new(Region::empty(self.grid())), ..self.clone() }
    }

    /// The pieces that are left, on other cells. Labels and placed pieces stay behind.
    pub(crate) fn on_region(&self, board: Region, optional: Region) -> Puzzle {
        let left = |(piece, &count): (&Piece, &Count)| Piece { count, ..piece.clone() };
        Puzzle {
            board: Arc::new(board),
            optional: Arc::new(optional),
            pieces: self.pieces.iter().zip(&self.stock).map(left).collect(),
            tileset: Arc::clone(&self.tileset),
            stock: self.stock.clone(),
            placed: Vec::new(),
            taken: Default::default(),
            labels: Default::default(),
            remarks: Default::default(),
            rules: self.rules.clone(),
            score_places: self.score_places,
            room: None,
        }
    }

    /// The cells of the board's frame within `radius` of some others along each axis.
    pub(crate) fn widened(&self, Bounds { min, max }: Bounds, radius: i64) -> Bounds {
        let step = Cell([radius; 3]);
        Bounds { min: min - step, max: max + step }.intersection(&self.board.frame())
    }

    /// Bounds that hold every placement that touches `inner`.
    pub(crate) fn reach_of(&self, inner: Bounds) -> Bounds {
        let spans =
            self.tileset.orientations.iter().flat_map(|f| Bounds::around(f.shape.cells()).sides());
        self.widened(inner, spans.max().unwrap_or(1) as i64 - 1)
    }
}
