//! Every tile that a puzzle allows, by number.

use std::sync::Arc;

use super::{Tile, Tiling};
use crate::geometry::Cell;
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result, check_memory};

const MAX_PLACEMENTS: u128 = 50_000_000;

/// Every way in which a piece fits the board, and the pieces that are placed on it. They are
/// numbered from 0, by first cell, then by piece, then by orientation.
#[derive(Clone)]
pub struct PlacementTable {
    placements: Arc<Vec<Placement>>,
    /// Spells them out.
    empty: Tiling,
}

impl Puzzle {
    /// The least and the greatest of each coordinate of the board, as
    /// [`Answer::corners`](crate::Answer::corners) has them.
    pub fn corners(&self) -> [Cell; 2] {
        [self.board().frame().min, self.board().frame().max]
    }

    /// The tiles that a tiling is chosen from.
    ///
    /// # Errors
    ///
    /// If there could be more than 50 million, or the puzzle is a room.
    pub fn placements(&self) -> Result<PlacementTable> {
        self.refuse_room("listing the placements")?;
        let (tileset, grid) = (self.tileset(), self.grid());
        let most = self.open_area().saturating_mul(tileset.orientations.len() as u128);
        if most > MAX_PLACEMENTS {
            let (most, limit) = (grouped(most), grouped(MAX_PLACEMENTS));
            return Err(Error::limit(format!(
                "up to {most} placements are past the limit of {limit}"
            )));
        }
        check_memory(most as u64 * size_of::<Placement>() as u64, "the placements")?;
        let mut placements = self.placed().to_vec();
        for anchor in self.cells() {
            let orientations = tileset.orientations.iter().zip(0..).filter(|(orientation, _)| {
                orientation.shape.kind() == grid.kind(anchor)
                    && self.stock()[orientation.piece].max != Some(0)
            });
            let fits = |&tile: &Placement| {
                tileset.cells(tile).all(|cell| self.is_open(cell)) && self.suits_colours(tile)
            };
            placements.extend(
                orientations.map(|(_, orientation)| Placement { anchor, orientation }).filter(fits),
            );
        }
        placements.sort();
        Ok(PlacementTable {
            placements: Arc::new(placements),
            empty: Tiling::new(Arc::clone(tileset), Vec::new()),
        })
    }

    /// The same puzzle, in which each of its [placements](Puzzle::placements) adds a cost to the
    /// score, beside what its piece and its cells add. Costs are rounded so that any total has at
    /// most 15 digits.
    ///
    /// # Errors
    ///
    /// If there is not one finite cost for each placement, or a total could pass 15 digits.
    pub fn with_costs(&self, costs: &[f64]) -> Result<Puzzle> {
        let table = self.placements()?;
        if costs.len() != table.len() {
            let (given, wanted) = (grouped(costs.len()), grouped(table.len()));
            return Err(Error::input(format!("there are {given} costs for {wanted} placements")));
        } else if let Some((number, cost)) = costs.iter().enumerate().find(|(_, c)| !c.is_finite())
        {
            return Err(Error::input(format!("the cost of placement {number} is {cost}")));
        }
        let mut puzzle = self.clone();
        puzzle.add_costs(&table.placements, costs)?;
        Ok(puzzle)
    }
}

impl PlacementTable {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.placements.len()
    }

    /// Whether no piece fits anywhere.
    pub fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// The placement with this number.
    ///
    /// # Panics
    ///
    /// If the number is not under [`PlacementTable::len`].
    pub fn tile(&self, number: usize) -> Tile<'_> {
        self.empty.tile(self.placements[number])
    }

    /// All of them, in order.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile<'_>> {
        self.placements.iter().map(|&placement| self.empty.tile(placement))
    }

    /// The number of a tile of an answer, if it is one of these.
    pub fn number_of(&self, tile: Tile<'_>) -> Option<usize> {
        let anchor = tile.cells().next()?;
        let first = self.placements.partition_point(|other| other.anchor < anchor);
        let mut anchored =
            (first..self.len()).take_while(|&at| self.placements[at].anchor == anchor);
        anchored.find(|&at| {
            self.tile(at).piece() == tile.piece() && self.tile(at).cells().eq(tile.cells())
        })
    }

    pub(crate) fn number(&self, placement: Placement) -> Option<usize> {
        self.placements.binary_search(&placement).ok()
    }
}
