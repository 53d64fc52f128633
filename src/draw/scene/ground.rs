//! The colours that pieces have to match, and the seams that tiles go across.

use std::sync::Arc;

use super::{Scene, Spot};
use crate::answer::Ground;
use crate::draw::dyes::{Dye, dyes};
use crate::geometry::{Bounds, Cell};
use crate::puzzle::{BoardColours, Colour, Colours, Paint, fold};

/// A legend names no more colours than this.
const NAMED_COLOURS: usize = 24;

impl Scene {
    pub(super) fn set_ground(&mut self, ground: &Ground, frame: Bounds) {
        (self.ground, self.frame, self.dyes) = (ground.clone(), frame, dyes(&ground.colours.names));
    }

    /// A piece alone, with the colours that it has on its cells.
    #[must_use]
    pub(crate) fn painted(mut self, paint: &Paint, names: &[String]) -> Scene {
        let cells = self.shown(self.view).zip(paint).filter_map(|((cell, _), &c)| Some((cell, c?)));
        let board = BoardColours::Cells(Arc::new(cells.collect()));
        let colours = Colours { names: names.to_vec(), board, pairs: Vec::new() };
        self.set_ground(&Ground { colours, ..Ground::default() }, self.view);
        self
    }

    /// The cell that this one is, if it lies past a seam.
    #[inline]
    pub(super) fn folded(&self, cell: Cell) -> Cell {
        fold(self.frame, self.ground.wrap, cell)
    }

    /// Whether the tile on `cell` goes on at the far edge, in place of the neighbour `beyond`.
    #[inline]
    pub(crate) fn crosses_seam(&self, cell: Cell, beyond: Cell) -> bool {
        let other = self.folded(beyond);
        other != beyond
            && other != cell
            && matches!(self.spot(cell), Spot::Tile(_))
            && self.spot(cell) == self.spot(other)
    }

    /// Says which edges are joined.
    pub(crate) fn seam_note(&self) -> Option<&'static str> {
        match self.ground.wrap {
            [false, false] => None,
            [true, false] => Some("The top and bottom edges are joined."),
            [false, true] => Some("The left and right edges are joined."),
            [true, true] => Some("Opposite edges are joined."),
        }
    }

    fn coloured(&self, layer: Bounds) -> impl Iterator<Item = (Cell, Colour)> {
        let layer = if self.dyes.is_empty() { Bounds::EMPTY } else { layer };
        let cells = self.shown(layer).filter(|(_, spot)| spot.is_on_board());
        cells.filter_map(|(cell, _)| Some((cell, self.ground.colours.at(self.grid, cell)?)))
    }

    /// The cells of a layer that have a colour.
    pub(crate) fn dyed(&self, layer: Bounds) -> impl Iterator<Item = (Cell, &Dye)> {
        self.coloured(layer).map(|(cell, colour)| (cell, &self.dyes[usize::from(colour)]))
    }

    /// The colours in view, for a legend.
    pub(crate) fn dyes_shown(&self) -> Vec<&Dye> {
        let mut is_shown = vec![false; self.dyes.len()];
        self.coloured(self.view).for_each(|(_, colour)| is_shown[usize::from(colour)] = true);
        let mut shown: Vec<&Dye> = self
            .dyes
            .iter()
            .zip(is_shown)
            .filter_map(|(dye, shown)| shown.then_some(dye))
            .collect();
        shown.sort_unstable_by_key(|dye| &dye.name);
        shown.truncate(NAMED_COLOURS);
        shown
    }
}
