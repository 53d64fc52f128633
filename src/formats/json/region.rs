//! A region in JSON, in about as few words as it takes in memory.

use serde::{Deserialize, Serialize};

use super::cell::JsonCell;
use crate::geometry::{Bitmap, Bounds, Grid, Region};
use crate::runtime::{Error, Result};

/// A `block`, a `hexagon` or some `cells`, less any `holes`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct JsonRegion {
    #[serde(skip_serializing_if = "Option::is_none")]
    block: Option<[JsonCell; 2]>,
    /// Through the block in sorted order: so many cells are in, then so many out, and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hexagon: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<JsonCell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    holes: Vec<JsonCell>,
}

impl JsonRegion {
    /// A region that is kept cell by cell is cut to the `window`.
    pub(crate) fn of(region: &Region, window: Option<Bounds>) -> JsonRegion {
        let (grid, frame, mut json) = (region.grid(), region.frame(), JsonRegion::default());
        let scope = window.map_or(frame, |window| window.intersection(&frame));
        let corners = |bounds: Bounds| [bounds.min, bounds.max].map(|c| JsonCell::new(grid, c));
        let few = usize::try_from(region.area()).unwrap_or(usize::MAX);
        if let Some(bitmap) = region.as_bitmap().filter(|_| !scope.is_empty()) {
            json.block = Some(corners(scope));
            json.runs = Some(match window {
                None => runs((0..frame.volume() as usize).map(|index| bitmap.get(index))),
                Some(_) => runs(scope.cells().map(|cell| bitmap.contains(cell))),
            });
        } else if let Some((side, holes)) = region.holes_in_hexagon() {
            (json.hexagon, json.holes) = (Some(side), JsonCell::list(grid, holes));
        } else if let Some(holes) = region.holes_in_block(few) {
            (json.block, json.holes) = (Some(corners(frame)), JsonCell::list(grid, holes));
        } else {
            json.cells = Some(JsonCell::list(grid, region.cells_in(scope)));
        }
        json
    }

    pub(crate) fn on(&self, grid: Grid) -> Result<Region> {
        let mut region = match (self.block, self.hexagon, &self.cells) {
            (Some([one, other]), None, None) => {
                let frame = Bounds::between(one.on(grid)?, other.on(grid)?);
                match &self.runs {
                    Some(runs) => Region::from_bitmap(grid, bitmap(frame, runs)?),
                    None => Region::block(grid, frame)?,
                }
            }
            (None, Some(side @ 1..), None) if grid == Grid::Hex => Region::hexagon(side)?,
            (None, None, Some(cells)) => Region::from_cells(grid, &JsonCell::all_on(cells, grid)?)?,
            _ => return Err(Error::input("it needs one of block, cells or (on hexes) hexagon")),
        };
        for hole in &self.holes {
            region.remove(hole.on(grid)?);
        }
        Ok(region)
    }
}

fn runs(bits: impl Iterator<Item = bool>) -> Vec<usize> {
    let (mut runs, mut inside, mut length) = (Vec::new(), true, 0);
    for bit in bits {
        if bit != inside {
            runs.push(length);
            (inside, length) = (bit, 0);
        }
        length += 1;
    }
    runs.push(length);
    runs
}

fn bitmap(frame: Bounds, runs: &[usize]) -> Result<Bitmap> {
    if runs.iter().map(|&length| length as u128).sum::<u128>() != frame.volume() {
        return Err(Error::input("its runs do not add up to the cells of its block"));
    }
    let (mut bitmap, mut start) = (Bitmap::new(frame)?, 0);
    for pair in runs.chunks(2) {
        (start..start + pair[0]).for_each(|index| bitmap.set(index));
        start += pair.iter().sum::<usize>();
    }
    Ok(bitmap)
}
