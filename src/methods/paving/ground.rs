//! Which tile covers each cell, on an array with a margin all round.
//!
//! A tile is *firm* once it is known to keep the rules, and *loose* until then. The rules see a
//! loose tile as free cells, which some other tile will cover.

use super::faults::Faults;
use super::stamp::{Offset, Stamp};
use crate::geometry::{Bounds, Cell};
use crate::puzzle::{Colour, Features, Placement, Puzzle};
use crate::runtime::{Control, Reservation, Stop};

/// A place in the array.
pub(super) type Spot = u32;

/// An owner is one of these, or a tile's anchor, with `LOOSE` added unless it is firm.
pub(super) const WALL: u32 = 0;
pub(super) const FREE: u32 = u32::MAX;
pub(super) const LOOSE: u32 = 1 << 31;
/// Added to the orientation of a placed piece, which is never lifted.
const FIXED: u32 = 1 << 31;

/// Windows around wider pieces are too big to search.
const MAX_SPAN: u64 = 64;
const MAX_SPOTS: u128 = 1 << 29;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) anchor: Spot,
    pub(super) orientation: u32,
    pub(super) is_firm: bool,
}

pub(super) struct Ground<'a> {
    pub(super) puzzle: &'a Puzzle,
    padded: Bounds,
    pub(super) owners: Vec<u32>,
    /// At each anchor, its tile's orientation.
    orientations: Vec<u32>,
    /// These three are empty unless the puzzle has seams, optional cells, or colours.
    folds: Vec<Spot>,
    optional: Vec<bool>,
    pub(super) colours: Vec<Option<Colour>>,
    pub(super) stamps: Vec<Stamp>,
    /// The orientations that may be laid. One that is bent round a seam is laid as its ordinary
    /// orientation.
    pub(super) usable: Vec<u32>,
    pub(super) faults: Faults,
    _memory: Reservation,
}

impl<'a> Ground<'a> {
    /// With the placed pieces on it. `None` if the pieces are too wide or the board too scattered.
    pub(super) fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Option<Ground<'a>>, Stop> {
        let (grid, tileset, frame) = (puzzle.grid(), puzzle.tileset(), puzzle.board().frame());
        let spans = |orientation: u32| {
            Bounds::around(tileset.orientations[orientation as usize].shape.cells()).sides()
        };
        let ordinary = puzzle.pieces().iter().map(|piece| piece.orientations.len() as u32).sum();
        let is_usable = |&orientation: &u32| {
            let is_short =
                |axis: usize| spans(orientation)[axis] <= frame.sides()[axis].min(MAX_SPAN);
            (0..3).all(is_short)
                && puzzle.stock()[tileset.orientations[orientation as usize].piece].max != Some(0)
        };
        let usable: Vec<u32> = (0..ordinary).filter(is_usable).collect();
        let margin = Cell(std::array::from_fn(|axis| {
            let widest =
                usable.iter().map(|&orientation| spans(orientation)[axis]).max().unwrap_or(1);
            if axis < grid.dimensions() { widest as i64 + 1 } else { 0 }
        }));
        let mut padded = Bounds { min: frame.min - margin, max: frame.max + margin };
        if grid.kinds() > 1 {
            (padded.min[2], padded.max[2]) = (0, 1);
        }
        let most_spots = MAX_SPOTS.min(puzzle.board().area().saturating_mul(64).max(1 << 20));
        if frame.is_empty() || padded.volume() > most_spots {
            return Ok(None);
        }
        let (spots, features) = (padded.volume() as usize, puzzle.features());
        // Most of it is for the tiles, once they are listed.
        let _memory = control.reserve(32 * spots as u64 + 256 * tileset.cell_count() as u64)?;
        let each =
            |feature| padded.cells().take(if features.contains(feature) { spots } else { 0 });
        let fold = |cell| padded.index(puzzle.fold(cell)).unwrap_or(0) as Spot;
        let (stars, families) = (grid.stars(), grid.lines());
        let stamp = |orientation| Stamp::new(puzzle, orientation, (&stars, &families), padded);
        let mut ground = Ground {
            owners: vec![WALL; spots],
            orientations: vec![0; spots],
            folds: each(Features::WRAP).map(fold).collect(),
            optional: each(Features::OPTIONAL_CELLS)
                .map(|c| puzzle.optional().contains(c))
                .collect(),
            colours: each(Features::COLOURS).map(|cell| puzzle.colour_at(cell)).collect(),
            stamps: tileset.orientations.iter().map(stamp).collect(),
            faults: Faults::new(puzzle, control)?,
            puzzle,
            padded,
            usable,
            _memory,
        };
        control.check()?;
        for spot in puzzle.cells().filter_map(|cell| padded.index(cell)) {
            ground.owners[spot] = FREE;
        }
        for &placed in puzzle.placed() {
            let tile = ground.tile(placed, true);
            ground.lay(tile);
            ground.orientations[tile.anchor as usize] |= FIXED;
        }
        Ok(Some(ground))
    }

    /// `placement` is on the board.
    pub(super) fn tile(&self, Placement { anchor, orientation }: Placement, is_firm: bool) -> Tile {
        Tile { anchor: self.spot(anchor), orientation, is_firm }
    }

    /// `cell` is in the board's frame.
    pub(super) fn spot(&self, cell: Cell) -> Spot {
        self.padded.index(cell).unwrap_or(0) as Spot
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        self.padded.cell_at(spot as usize)
    }

    /// The spot so far from another, round any seam.
    #[inline]
    pub(super) fn step(&self, spot: Spot, offset: Offset) -> Spot {
        let spot = spot.wrapping_add_signed(offset);
        self.folds.get(spot as usize).copied().unwrap_or(spot)
    }

    #[inline]
    pub(super) fn owner(&self, spot: Spot) -> u32 {
        self.owners[spot as usize]
    }

    #[inline]
    pub(super) fn is_optional(&self, spot: Spot) -> bool {
        self.optional.get(spot as usize) == Some(&true)
    }

    /// Whether the first cell that has to be covered is always the anchor of its tile.
    pub(super) fn is_anchored(&self) -> bool {
        self.folds.is_empty() && self.optional.is_empty()
    }

    #[inline]
    pub(super) fn piece_at(&self, anchor: Spot) -> usize {
        self.stamps[(self.orientations[anchor as usize] & !FIXED) as usize].piece
    }

    /// The tile on a spot, unless there is none or it is a placed piece.
    #[inline]
    pub(super) fn tile_on(&self, spot: Spot) -> Option<Tile> {
        let owner = Some(self.owner(spot)).filter(|&owner| owner != WALL && owner != FREE)?;
        let (anchor, is_firm) = (owner & !LOOSE, owner < LOOSE);
        let orientation = self.orientations[anchor as usize];
        (orientation < FIXED).then_some(Tile { anchor, orientation, is_firm })
    }

    #[inline]
    pub(super) fn spots(&self, tile: Tile) -> impl Iterator<Item = Spot> {
        self.stamps[tile.orientation as usize]
            .cells
            .iter()
            .map(move |&cell| self.step(tile.anchor, cell))
    }

    /// The anchor is looked at first, so that no other spot can lie past the margin.
    #[inline]
    pub(super) fn has_room_for(&self, tile: Tile) -> bool {
        self.spots(tile).all(|spot| self.owner(spot) == FREE)
    }

    #[inline]
    pub(super) fn lay(&mut self, tile: Tile) {
        self.orientations[tile.anchor as usize] = tile.orientation;
        self.mark(tile, tile.anchor | if tile.is_firm { 0 } else { LOOSE }, 1);
    }

    #[inline]
    pub(super) fn lift(&mut self, tile: Tile) {
        self.mark(tile, FREE, -1);
    }

    #[inline]
    fn mark(&mut self, tile: Tile, owner: u32, change: i32) {
        let stamp = &self.stamps[tile.orientation as usize];
        for &cell in &stamp.cells {
            let spot = self.step(tile.anchor, cell);
            self.owners[spot as usize] = owner;
        }
        for &(cell, family) in &stamp.crossings {
            self.faults.cross(self.cell(self.step(tile.anchor, cell)), family, change);
        }
    }

    /// The tiles that have been laid, with the tileset's own orientations for those that cross a
    /// seam.
    pub(super) fn placements(&self) -> Option<Vec<Placement>> {
        let anchors = (1..self.owners.len() as Spot).filter(|&spot| self.owner(spot) == spot);
        let placement = |tile: Tile| {
            let plain = Placement { anchor: self.cell(tile.anchor), orientation: tile.orientation };
            let tileset = self.puzzle.tileset();
            if self.folds.is_empty() || tileset.cells(plain).all(|c| self.puzzle.fold(c) == c) {
                return Some(plain);
            }
            let cells: Vec<Cell> = self.spots(tile).map(|spot| self.cell(spot)).collect();
            tileset.placement(tileset.orientation(plain).piece, &cells)
        };
        anchors.filter_map(|spot| self.tile_on(spot)).map(placement).collect()
    }
}
