use std::fmt;
use std::sync::Arc;

use crate::geometry::{Bounds, Cell, Grid};
use crate::puzzle::{Placement, Pose, Puzzle, Tileset};

pub(crate) type Placements<'a> = Box<dyn Iterator<Item = Placement> + Send + 'a>;

/// Tiles that are either stored or worked out on demand, so that a huge answer is never held.
pub(crate) trait TileSource: Send + Sync {
    /// Every tile once, always in the same order.
    fn placements(&self) -> Placements<'_>;

    /// The same tiles, many at a time, which costs less for each.
    fn visit(&self, visit: &mut dyn FnMut(&[Placement])) {
        self.placements().for_each(|tile| visit(&[tile]));
    }

    /// For tiles that follow from a formula, windows on all that it repeats and does not derive.
    fn motifs(&self) -> Option<Vec<Bounds>> {
        None
    }

    /// How many tiles there are of each piece. A source that may be huge knows without looking.
    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        let mut tally = vec![0; tileset.names.len()];
        self.placements().for_each(|tile| tally[tileset.orientation(tile).piece] += 1);
        tally
    }

    /// Each tile with a cell in `window`, once. A source that may be huge finds them without
    /// looking at the rest, and cuts the window to its board first.
    fn touching<'a>(&'a self, tileset: &'a Tileset, window: Bounds) -> Placements<'a> {
        Box::new(
            self.placements().filter(move |&tile| tileset.cells(tile).any(|c| window.contains(c))),
        )
    }

    /// Whether [`TileSource::touching`] costs only as much as its window is big.
    fn has_quick_windows(&self) -> bool {
        false
    }

    /// The place of a tile in [`TileSource::placements`], from 0, if that is quick to work out.
    fn rank(&self, _tile: Placement) -> Option<u128> {
        None
    }
}

impl TileSource for Vec<Placement> {
    fn placements(&self) -> Placements<'_> {
        Box::new(self.iter().copied())
    }

    fn visit(&self, visit: &mut dyn FnMut(&[Placement])) {
        visit(self);
    }
}

/// Tiles on a board. Cloning one is cheap, and a constructed one takes no room at any size.
#[derive(Clone)]
pub struct Tiling {
    tileset: Arc<Tileset>,
    /// The pieces that the puzzle came with. They are listed first.
    placed: Vec<Placement>,
    source: Arc<dyn TileSource>,
}

/// One piece on the board.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    tileset: &'a Tileset,
    placement: Placement,
}

impl Tiling {
    pub(crate) fn new(tileset: Arc<Tileset>, source: impl TileSource + 'static) -> Tiling {
        Tiling { tileset, placed: Vec::new(), source: Arc::new(source) }
    }

    /// The grid that the tiles lie on.
    pub fn grid(&self) -> Grid {
        self.tileset.grid
    }

    /// The number of tiles.
    pub fn len(&self) -> u128 {
        self.tally().iter().sum()
    }

    /// Whether there is no tile at all.
    pub fn is_empty(&self) -> bool {
        self.placements().next().is_none()
    }

    /// Every tile, made as it is asked for.
    pub fn tiles(&self) -> impl Iterator<Item = Tile<'_>> {
        self.placements().map(|placement| self.tile(placement))
    }

    pub(super) fn tile(&self, placement: Placement) -> Tile<'_> {
        Tile { tileset: &self.tileset, placement }
    }

    pub(crate) fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    pub(crate) fn placements(&self) -> impl Iterator<Item = Placement> + Send {
        self.placed.iter().copied().chain(self.source.placements())
    }

    /// See [`TileSource::visit`].
    pub(crate) fn visit(&self, visit: &mut dyn FnMut(&[Placement])) {
        visit(&self.placed);
        self.source.visit(visit);
    }

    /// See [`TileSource::motifs`].
    pub(crate) fn motifs(&self) -> Option<Vec<Bounds>> {
        self.source.motifs()
    }

    /// The tiles that the puzzle did not come with.
    pub(crate) fn found(&self) -> Placements<'_> {
        self.source.placements()
    }

    /// See [`TileSource::touching`].
    pub(crate) fn touching(&self, window: Bounds) -> impl Iterator<Item = Placement> + Send {
        self.placed
            .touching(&self.tileset, window)
            .chain(self.source.touching(&self.tileset, window))
    }

    /// See [`TileSource::has_quick_windows`].
    pub(crate) fn has_quick_windows(&self) -> bool {
        self.source.has_quick_windows()
    }

    /// See [`TileSource::rank`].
    pub(crate) fn rank(&self, tile: Placement) -> Option<u128> {
        if self.placed.is_empty() { self.source.rank(tile) } else { None }
    }

    /// How many tiles there are of each of the tileset's pieces.
    pub(crate) fn tally(&self) -> Vec<u128> {
        let mut tally = self.source.tally(&self.tileset);
        self.placed.iter().for_each(|&tile| tally[self.tileset.orientation(tile).piece] += 1);
        tally
    }
}

impl Puzzle {
    /// Whether `rest` has as many copies of each piece as are still to be placed.
    pub(crate) fn is_stocked_for(&self, rest: &impl TileSource) -> bool {
        self.stock()
            .iter()
            .zip(rest.tally(self.tileset()))
            .all(|(count, copies)| count.allows(copies))
    }

    /// The placed pieces together with `rest`, which covers open cells.
    pub(crate) fn tiling(&self, rest: impl TileSource + 'static) -> Tiling {
        Tiling { placed: self.placed().to_vec(), ..Tiling::new(Arc::clone(self.tileset()), rest) }
    }
}

impl<'a> Tile<'a> {
    /// The name of the piece.
    pub fn piece(&self) -> &'a str {
        self.tileset.name(self.placement)
    }

    /// The cells that it covers, in sorted order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + use<'a> {
        self.tileset.cells(self.placement)
    }

    /// The mean of its cells, in the grid's coordinates.
    pub fn centre(&self) -> [f64; 3] {
        self.tileset.centre(self.placement)
    }

    /// How to move its piece's own picture onto it. There is none for a solid, for a tile across a
    /// seam, or in an answer that was read back, which does not hold the pieces.
    pub fn pose(&self) -> Option<Pose> {
        self.tileset.pose(self.placement)
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.tiles().take(100)).finish_non_exhaustive()
    }
}

impl fmt::Debug for Tile<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells().map(|cell| self.tileset.grid.show(cell)).collect();
        write!(formatter, "{} on {}", self.piece(), cells.join(" "))
    }
}
