use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Count, Labels, Piece, Placement, Remarks, Rules, Tileset};
use crate::geometry::{Cell, Grid, Region, RegionError};
use crate::room::Room;
use crate::runtime::{Error, Result};

const MAX_PIECES: usize = 10_000;
/// The most cells in all the orientations of all the pieces together.
const MAX_TILESET_CELLS: usize = 5_000_000;

/// A board, the pieces to cover it with, and the rules.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) board: Arc<Region>,
    /// The cells of the board that may stay empty.
    pub(super) optional: Arc<Region>,
    pub(super) pieces: Vec<Piece>,
    pub(super) tileset: Arc<Tileset>,
    pub(super) placed: Vec<Placement>,
    /// The cells of the placed pieces.
    pub(super) taken: FxHashSet<Cell>,
    /// Each piece's count, less its placed copies.
    pub(super) stock: Vec<Count>,
    pub(crate) labels: Labels,
    pub(crate) remarks: Remarks,
    /// The tileset depends on them, so they change only through [`Puzzle::set_rules`].
    pub(super) rules: Rules,
    /// With scores, their unit is 10 to the minus this.
    pub(super) score_places: Option<u32>,
    /// If there is one, the board and the pieces only stand for it and its tiles.
    pub(super) room: Option<Arc<Room>>,
}

impl Puzzle {
    pub(crate) fn new(board: Region, pieces: Vec<Piece>) -> Result<Puzzle> {
        let tileset_cells: usize = pieces.iter().map(|p| p.size() * p.orientations.len()).sum();
        Puzzle::check_tileset(pieces.len(), tileset_cells)?;
        let mut names = FxHashSet::default();
        if let Some(twice) = pieces.iter().find(|piece| !names.insert(&piece.name)) {
            return Err(Error::input(format!("two pieces are named {}", twice.name)));
        }
        Ok(Puzzle {
            optional: Arc::new(Region::empty(board.grid())),
            tileset: Arc::new(Tileset::of(board.grid(), &pieces)),
            board: Arc::new(board),
            stock: pieces.iter().map(|piece| piece.count).collect(),
            pieces,
            placed: Vec::new(),
            taken: FxHashSet::default(),
            labels: Labels::default(),
            remarks: Remarks::default(),
            rules: Rules::default(),
            score_places: None,
            room: None,
        })
    }

    /// Refuses too many pieces, or too many cells in all their orientations.
    pub(crate) fn check_tileset(pieces: usize, tileset_cells: usize) -> Result<()> {
        if pieces > MAX_PIECES || tileset_cells > MAX_TILESET_CELLS {
            return Err(Error::limit(format!(
                "the pieces are past the limit of {MAX_PIECES} kinds, with {MAX_TILESET_CELLS} \
                 cells in all their orientations"
            )));
        }
        Ok(())
    }

    /// Sets the cells that may stay empty, which are all on the board.
    pub(crate) fn set_optional(&mut self, optional: Region) {
        self.optional = Arc::new(optional);
    }

    /// Makes a hole, unless the cell is off the board or under a placed piece.
    pub(crate) fn remove(&mut self, cell: Cell) -> Result<()> {
        self.check_open(cell)?;
        Arc::make_mut(&mut self.board).remove(cell);
        if self.optional.contains(cell) {
            Arc::make_mut(&mut self.optional).remove(cell);
        }
        Ok(())
    }

    /// Puts a copy of a piece on the board, where every tiling keeps it.
    pub(crate) fn place(&mut self, piece: usize, cells: &[Cell]) -> Result<()> {
        let Piece { name, count, moves, .. } = &self.pieces[piece];
        let refuse = |error: Error| error.within(format_args!("placed piece {name}"));
        cells.iter().try_for_each(|&cell| self.check_open(cell)).map_err(refuse)?;
        let tile = self.tileset.placement(piece, cells).ok_or_else(|| {
            refuse(Error::input(format!("its cells are not a way that it may lie ({moves})")))
        })?;
        if !self.suits_colours(tile) {
            return Err(refuse(Error::input("its colours do not match those of the board")));
        }
        self.stock[piece] = self.stock[piece].less(1).ok_or_else(|| {
            refuse(Error::input(format!("more are placed than its count allows ({count})")))
        })?;
        self.placed.push(tile);
        self.taken.extend(cells);
        Ok(())
    }

    fn check_open(&self, cell: Cell) -> Result<()> {
        if self.is_open(cell) {
            return Ok(());
        }
        let why = if self.board.contains(cell) { "under a placed piece" } else { "off the board" };
        Err(Error::input(format!("cell {} is {why}", self.grid().show(cell))))
    }

    /// The grid that the board lies on.
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The board's cells, in sorted order, made as they are asked for.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board.cells()
    }

    /// Every cell, those under placed pieces too.
    pub(crate) fn board(&self) -> &Arc<Region> {
        &self.board
    }

    pub(crate) fn optional(&self) -> &Arc<Region> {
        &self.optional
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    pub(crate) fn placed(&self) -> &[Placement] {
        &self.placed
    }

    /// How many more copies of each piece are to be placed.
    pub(crate) fn stock(&self) -> &[Count] {
        &self.stock
    }

    /// Whether a cell is on the board and under no placed piece.
    #[inline]
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.board.contains(cell) && (self.taken.is_empty() || !self.taken.contains(&cell))
    }

    /// The board less the placed pieces.
    pub(crate) fn open_cells(&self) -> Cow<'_, Region> {
        let mut open = Cow::Borrowed(&*self.board);
        for &cell in &self.taken {
            open.to_mut().remove(cell);
        }
        open
    }

    pub(crate) fn open_area(&self) -> u128 {
        self.board.area() - self.taken.len() as u128
    }

    /// How many open cells have to be covered.
    pub(crate) fn required_area(&self) -> u128 {
        let taken = self.taken.iter().filter(|&&cell| self.optional.contains(cell)).count();
        self.open_area() - (self.optional.area() - taken as u128)
    }
}

impl From<RegionError> for Error {
    fn from(error: RegionError) -> Error {
        match error {
            RegionError::NoSuchCell(..) => Error::input(error.to_string()),
            RegionError::TooBig | RegionError::TooBigToStore(_) => Error::limit(error.to_string()),
        }
    }
}
