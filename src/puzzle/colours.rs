//! Colours on the cells of the board and of the pieces, which have to match.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Orientation, Piece, Placement, Puzzle};
use crate::geometry::{Cell, Grid, Shape, Symmetry};

/// The names of the colours of [`BoardColours::Checker`].
pub(crate) const CHECKER: [&str; 2] = ["white", "black"];

/// A place in [`Colours::names`].
pub(crate) type Colour = u16;
/// The colour of each cell of a shape, in sorted order.
pub(crate) type Paint = Vec<Option<Colour>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colours {
    /// Those of the board and those of the pieces.
    pub(crate) names: Vec<String>,
    pub(crate) board: BoardColours,
    /// A colour of a piece, and another that it may lie on too. The list is sorted.
    pub(crate) pairs: Vec<[Colour; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum BoardColours {
    #[default]
    None,
    /// Colours 0 and 1 in turn, with 0 on 1,1, on 1,1,1, and on a triangle that points up.
    Checker,
    Cells(Arc<FxHashMap<Cell, Colour>>),
}

impl Colours {
    /// The colour of a cell of the board.
    #[inline]
    pub(crate) fn at(&self, grid: Grid, cell: Cell) -> Option<Colour> {
        match &self.board {
            BoardColours::None => None,
            BoardColours::Checker if grid.kinds() > 1 => Some(cell[2] as Colour),
            BoardColours::Checker => {
                let sum =
                    cell.0[..grid.axes()].iter().map(|coordinate| coordinate - 1).sum::<i64>();
                Some((sum & 1) as Colour)
            }
            BoardColours::Cells(cells) => cells.get(&cell).copied(),
        }
    }

    #[inline]
    fn lies_on(&self, own: Colour, ground: Colour) -> bool {
        own == ground || self.pairs.binary_search(&[own, ground]).is_ok()
    }

    /// The names in each of the `pairs`.
    pub(crate) fn named_pairs(&self) -> impl ExactSizeIterator<Item = [&str; 2]> {
        self.pairs.iter().map(|pair| pair.map(|colour| &*self.names[usize::from(colour)]))
    }

    /// Whether each coloured cell of `paint` lies on a colour that it may, or on none.
    pub(crate) fn suit(
        &self,
        grid: Grid,
        paint: &Paint,
        cells: impl Iterator<Item = Cell>,
    ) -> bool {
        let suits =
            |colour, cell| self.at(grid, cell).is_none_or(|ground| self.lies_on(colour, ground));
        paint
            .iter()
            .zip(cells)
            .all(|(colour, cell)| colour.is_none_or(|colour| suits(colour, cell)))
    }
}

impl Puzzle {
    #[inline]
    pub(crate) fn colour_at(&self, cell: Cell) -> Option<Colour> {
        self.rules.colours.at(self.grid(), cell)
    }

    /// Whether the tile's piece can lie on its cells with the colours matching.
    #[inline]
    pub(crate) fn suits_colours(&self, tile: Placement) -> bool {
        let colours = &self.rules.colours;
        let suits = |paint| colours.suit(self.grid(), paint, self.tileset.cells(tile));
        matches!(colours.board, BoardColours::None) || {
            let paints = &self.tileset.orientation(tile).paints;
            paints.is_empty() || paints.iter().any(suits)
        }
    }
}

impl Piece {
    /// Its orientations, each with every way in which its moves bring its colours onto that shape.
    pub(crate) fn orientations(&self, grid: Grid, number: usize) -> Vec<Orientation> {
        let plain = |shape: &Shape| Orientation::new(number, shape.clone());
        let mut orientations: Vec<Orientation> = self.orientations.iter().map(plain).collect();
        if !self.colours.is_empty() {
            let given = Orientation { paints: vec![self.colours.clone()], ..plain(&self.shape) };
            for image in self.moves.symmetries(grid).iter().map(|turn| given.moved(grid, turn)) {
                if let Some(orientation) =
                    orientations.iter_mut().find(|orientation| orientation.shape == image.shape)
                {
                    orientation.add_paints(image.paints);
                }
            }
        }
        orientations
    }
}

impl Orientation {
    /// Its image, colours and all. Orientations are equal only if their colours lie alike, so a
    /// symmetry keeps the pieces' colours if it takes each orientation of the tileset to one of the
    /// tileset.
    pub(crate) fn moved(&self, grid: Grid, symmetry: &Symmetry) -> Orientation {
        self.mapped(grid, |cell| symmetry.apply(cell))
    }

    /// The orientation that a map of cells makes of this one, which is anchored by the origin.
    pub(super) fn mapped(&self, grid: Grid, map: impl Fn(Cell) -> Cell) -> Orientation {
        let mut cells: Vec<(Cell, usize)> = self.shape.cells().map(map).zip(0..).collect();
        cells.sort_unstable();
        let mut image =
            Orientation::new(self.piece, Shape::new(grid, cells.iter().map(|pair| pair.0)));
        let reordered = |paint: &Paint| cells.iter().map(|&(_, from)| paint[from]).collect();
        image.add_paints(self.paints.iter().map(reordered));
        image
    }

    pub(super) fn add_paints(&mut self, paints: impl IntoIterator<Item = Paint>) {
        self.paints.extend(paints);
        self.paints.sort_unstable();
        self.paints.dedup();
    }
}
