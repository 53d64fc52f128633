//! Tells the holes in a board from the space around it.

use super::{Scene, Spot};
use crate::answer::Answer;
use crate::draw::palette::Shade;
use crate::geometry::{Cell, Region};

/// A block that lacks more cells than this is taken to have another shape.
const FEW_HOLES: usize = 16;

impl Scene {
    /// A hole is a cell that the board encloses, or that has a label, or that was taken out of a
    /// block or a hexagon.
    pub(super) fn find_holes(&mut self, answer: &Answer) {
        let (off, hole) = (Spot::Off.packed(), Spot::Empty(Shade::Hole).packed());
        let (grid, view, scope) = (self.grid, self.view, answer.scope());
        let mut outside = Vec::new();
        for (index, spot) in self.spots.iter_mut().enumerate().filter(|(_, spot)| **spot == off) {
            let cell = view.cell_at(index);
            if scope.contains(cell) && grid.neighbours(cell).all(|next| scope.contains(next)) {
                *spot = hole;
            } else {
                outside.push(index as u32);
            }
        }
        while let Some(index) = outside.pop() {
            for next in grid.neighbours(view.cell_at(index as usize)).filter_map(|c| view.index(c))
            {
                if self.spots[next] == hole {
                    self.spots[next] = off;
                    outside.push(next as u32);
                }
            }
        }
        let labelled = answer.labels.cells.iter().map(|&(_, cell)| cell);
        for cell in labelled.chain(taken_out(&answer.board)) {
            if scope.contains(cell) && self.spot(cell) == Spot::Off {
                self.set(cell, Spot::Empty(Shade::Hole));
            }
        }
    }
}

pub(super) fn taken_out(board: &Region) -> Vec<Cell> {
    if board.as_bitmap().is_some() {
        return Vec::new();
    }
    let of_hexagon = board.holes_in_hexagon().map(|(_, holes)| holes);
    of_hexagon.or_else(|| board.holes_in_block(FEW_HOLES)).unwrap_or_default()
}
