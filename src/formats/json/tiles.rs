//! Reads the list of tiles without holding their cells. Any name and any shape is let through,
//! so that the checker can say what is wrong with it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::{Deserializer, SeqAccess, Visitor};
use smallvec::SmallVec;

use super::cell::JsonCell;
use crate::answer::Tiling;
use crate::geometry::{Cell, Grid, Shape};
use crate::puzzle::{Orientation, Placement, Tileset};
use crate::runtime::Result;

#[derive(Deserialize)]
#[serde(expecting = "a tile, with a piece and its cells")]
struct JsonTile<'a> {
    #[serde(borrow)]
    piece: Cow<'a, str>,
    cells: Vec<JsonCell>,
}

/// The grid may be named after the tiles, so nothing here depends on it.
#[derive(Default)]
pub(super) struct JsonTiles {
    pieces: FxHashMap<String, usize>,
    /// Each piece and its cells, slid so that the first is the origin or the cell above it. That
    /// keeps a triangle's kind.
    orientations: FxHashMap<(usize, SmallVec<[Cell; 6]>), u32>,
    placements: Vec<Placement>,
    /// A cell, with its tile's number, for each way in which a cell may fail to suit a grid.
    samples: [Option<(usize, JsonCell)>; 3],
}

impl JsonTiles {
    fn add(&mut self, JsonTile { piece, cells }: JsonTile<'_>) {
        for &cell in &cells {
            let sort = cell.axes - 2 + usize::from(!(0..=1).contains(&cell.cell[2]));
            self.samples[sort].get_or_insert((self.placements.len() + 1, cell));
        }
        let (next_piece, next_orientation) = (self.pieces.len(), self.orientations.len() as u32);
        let known = self.pieces.get(&*piece).copied();
        let piece = known.unwrap_or_else(|| *self.pieces.entry(piece.into()).or_insert(next_piece));
        let mut cells: SmallVec<[Cell; 6]> = cells.iter().map(|cell| cell.cell).collect();
        cells.sort_unstable();
        let anchor = cells.first().copied().unwrap_or_default();
        let slide = anchor - Cell([0, 0, anchor[2] & 1]);
        cells.iter_mut().for_each(|cell| *cell = *cell - slide);
        let orientation = *self.orientations.entry((piece, cells)).or_insert(next_orientation);
        self.placements.push(Placement { anchor, orientation });
    }

    pub(super) fn on(self, grid: Grid) -> Result<Tiling> {
        for (number, cell) in self.samples.into_iter().flatten() {
            cell.on(grid).map_err(|error| error.within(format_args!("tile {number}")))?;
        }
        let orientation = |(piece, cells)| Orientation::new(piece, Shape::new(grid, cells));
        let orientations = in_order(self.orientations).map(orientation).collect();
        let tileset = Tileset::new(grid, in_order(self.pieces).collect(), orientations);
        Ok(Tiling::new(Arc::new(tileset), self.placements))
    }
}

fn in_order<Key, Number: Ord + Copy>(map: FxHashMap<Key, Number>) -> impl Iterator<Item = Key> {
    let mut entries: Vec<_> = map.into_iter().collect();
    entries.sort_unstable_by_key(|&(_, number)| number);
    entries.into_iter().map(|(key, _)| key)
}

impl<'de> Deserialize<'de> for JsonTiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JsonTiles, D::Error> {
        deserializer.deserialize_seq(JsonTiles::default())
    }
}

impl<'de> Visitor<'de> for JsonTiles {
    type Value = JsonTiles;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of tiles")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut tiles: A) -> Result<JsonTiles, A::Error> {
        while let Some(tile) = tiles.next_element()? {
            self.add(tile);
        }
        Ok(self)
    }
}
