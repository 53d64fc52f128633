use std::fmt;
use std::sync::OnceLock;

use super::{Paint, Pose, Scoring, Tint};
use crate::geometry::{Bounds, Cell, Grid, Moves, RegionError, Shape};
use crate::runtime::{Error, Result};

pub(crate) const MAX_PIECE_CELLS: usize = 10_000;
const MAX_PIECE_SPAN: u64 = 10_000;

/// How many copies of a piece a tiling has, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Count {
    pub(crate) min: u64,
    pub(crate) max: Option<u64>,
}

impl Count {
    pub(crate) const ANY: Count = Count { min: 0, max: None };

    pub(crate) const fn exactly(copies: u64) -> Count {
        Count { min: copies, max: Some(copies) }
    }

    pub(crate) fn allows(self, copies: u128) -> bool {
        copies >= self.min.into() && self.max.is_none_or(|max| copies <= max.into())
    }

    /// What remains once `used` copies are on the board, unless that is too many.
    pub(crate) fn less(self, used: u64) -> Option<Count> {
        let max = match self.max {
            Some(max) => Some(max.checked_sub(used)?),
            None => None,
        };
        Some(Count { min: self.min.saturating_sub(used), max })
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.min, self.max) {
            (0, None) => write!(formatter, "any number"),
            (min, None) => write!(formatter, "at least {min}"),
            (min, Some(max)) if min == max => write!(formatter, "exactly {min}"),
            (0, Some(max)) => write!(formatter, "at most {max}"),
            (min, Some(max)) => write!(formatter, "{min} to {max}"),
        }
    }
}

/// A named shape, with the ways it may lie and the number of copies to use.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub(crate) name: String,
    /// The shape as it was given.
    pub(crate) shape: Shape,
    pub(crate) moves: Moves,
    /// The different ways that it may lie: all that `moves` give, unless some were chosen.
    pub(crate) orientations: Vec<Shape>,
    pub(crate) count: Count,
    /// Those of `shape`. It is empty if no cell has one.
    pub(crate) colours: Paint,
    pub(crate) scoring: Scoring,
    pub(crate) tint: Option<Tint>,
}

impl Piece {
    pub(crate) fn new(
        grid: Grid,
        name: impl Into<String>,
        cells: &[Cell],
        moves: Moves,
        count: Count,
    ) -> Result<Piece> {
        let name = name.into();
        let shape =
            checked_shape(grid, cells).map_err(|e| e.within(format_args!("piece {name}")))?;
        let orientations = shape.orientations(grid, moves);
        let (colours, scoring) = Default::default();
        Ok(Piece { name, shape, moves, orientations, count, colours, scoring, tint: None })
    }

    pub(crate) fn size(&self) -> usize {
        self.shape.len()
    }

    /// The numbers, from 1, of its orientations, if they are not just what its moves give.
    pub(crate) fn chosen_orientations(&self, grid: Grid) -> Option<Vec<usize>> {
        (self.orientations != self.shape.orientations(grid, self.moves)).then(|| {
            let all = self.shape.orientations(grid, Moves::Free).into_iter().zip(1..);
            all.filter(|(shape, _)| self.orientations.contains(shape)).map(|(_, n)| n).collect()
        })
    }
}

fn checked_shape(grid: Grid, cells: &[Cell]) -> Result<Shape> {
    if cells.is_empty() {
        return Err(Error::input("it has no cells"));
    }
    if let Some(&cell) = cells.iter().find(|&&cell| !grid.has_cell(cell)) {
        return Err(RegionError::NoSuchCell(grid, cell).into());
    }
    let sides = Bounds::around(cells.iter().copied()).sides();
    if cells.len() > MAX_PIECE_CELLS || sides.iter().any(|&side| side > MAX_PIECE_SPAN) {
        return Err(Error::limit(format!(
            "it is past the limit of {MAX_PIECE_CELLS} cells and {MAX_PIECE_SPAN} cells across"
        )));
    }
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Error::input(format!("it lists cell {} twice", grid.show(pair[0]))));
    }
    Ok(Shape::new(grid, sorted))
}

/// A piece in one orientation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Orientation {
    pub(crate) piece: usize,
    pub(crate) shape: Shape,
    /// Every way in which the piece's colours lie on the shape, sorted. None for a plain piece.
    pub(crate) paints: Vec<Paint>,
}

impl Orientation {
    pub(crate) fn new(piece: usize, shape: Shape) -> Orientation {
        Orientation { piece, shape, paints: Vec::new() }
    }
}

/// An orientation on the board: a tile in a few words, which a [`Tileset`] spells out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Placement {
    /// The tile's first cell in sorted order.
    pub(crate) anchor: Cell,
    pub(crate) orientation: u32,
}

/// The names and orientations that placements refer to by number.
#[derive(Clone, Debug)]
pub(crate) struct Tileset {
    pub(crate) grid: Grid,
    pub(crate) names: Vec<String>,
    pub(crate) orientations: Vec<Orientation>,
    /// Each piece as it was given. A tileset that is read from an answer has none.
    pub(super) shapes: Vec<Shape>,
    pub(super) poses: OnceLock<Vec<Option<Pose>>>,
}

impl Tileset {
    /// Every orientation of every piece, in their order.
    pub(crate) fn of(grid: Grid, pieces: &[Piece]) -> Tileset {
        let orientations =
            pieces.iter().enumerate().flat_map(|(number, piece)| piece.orientations(grid, number));
        let names = pieces.iter().map(|piece| piece.name.clone()).collect();
        let shapes = pieces.iter().map(|piece| piece.shape.clone()).collect();
        Tileset { shapes, ..Tileset::new(grid, names, orientations.collect()) }
    }

    pub(crate) fn new(grid: Grid, names: Vec<String>, orientations: Vec<Orientation>) -> Tileset {
        Tileset { grid, names, orientations, shapes: Vec::new(), poses: OnceLock::new() }
    }

    /// The cells of all the orientations together.
    pub(crate) fn cell_count(&self) -> usize {
        self.orientations.iter().map(|orientation| orientation.shape.len()).sum()
    }

    #[inline]
    pub(crate) fn orientation(&self, tile: Placement) -> &Orientation {
        &self.orientations[tile.orientation as usize]
    }

    pub(crate) fn name(&self, tile: Placement) -> &str {
        &self.names[self.orientation(tile).piece]
    }

    /// A tile's cells, in sorted order.
    #[inline]
    pub(crate) fn cells(&self, tile: Placement) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.orientation(tile).shape.at(tile.anchor)
    }

    /// The placement of `piece` that covers just these cells, if it may lie that way.
    pub(crate) fn placement(&self, piece: usize, cells: &[Cell]) -> Option<Placement> {
        let shape = Shape::new(self.grid, cells.iter().copied());
        let orientation =
            self.orientations.iter().position(|f| f.piece == piece && f.shape == shape)? as u32;
        Some(Placement { anchor: *cells.iter().min()?, orientation })
    }

    /// Every placement that would cover `cell` on an endless board.
    pub(crate) fn placements_over(&self, cell: Cell) -> impl Iterator<Item = Placement> {
        self.orientations.iter().zip(0..).flat_map(
            move |(Orientation { shape, .. }, orientation)| {
                let anchors = shape.steps().iter().map(move |&step| cell - step);
                anchors
                    .filter(|&anchor| self.grid.kind(anchor) == shape.kind())
                    .map(move |anchor| Placement { anchor, orientation })
            },
        )
    }
}
