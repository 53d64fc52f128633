//! The `grid` format: each cell of a square board holds the number of its tile.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::sink::Sink;
use super::write::check_size;
use crate::answer::{Answer, Tiling};
use crate::draw::Format;
use crate::geometry::{Bounds, Cell};
use crate::puzzle::Placement;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The cells held at once, when each band costs a pass over all the tiles. No row is longer.
const BIG_BAND: u64 = 1 << 24;
/// The cells held at once, when a band's tiles can be asked for.
const SMALL_BAND: u64 = 1 << 21;
/// Columns are lined up in a grid that is narrow enough for a person to read.
const ALIGNED_COLUMNS: u64 = 64;

pub(super) fn write(answer: &Answer, out: &mut dyn Write) -> Result<()> {
    Format::Grid.check_grid(answer.grid())?;
    let Some(tiling) = answer.tiling() else { return Ok(()) };
    let band_cells = if tiling.has_quick_windows() { SMALL_BAND } else { BIG_BAND };
    write_in_bands(answer, tiling, band_cells, out)
}

pub(super) fn write_in_bands(
    answer: &Answer,
    tiling: &Tiling,
    band_cells: u64,
    out: &mut dyn Write,
) -> Result<()> {
    let scope = answer.scope();
    check_size(scope.volume())?;
    let [rows, columns, _] = scope.sides();
    if scope.is_empty() {
        return Ok(());
    } else if columns > BIG_BAND {
        return Err(Error::limit(format!(
            "a row of the grid format is limited to {} cells; use --window, or json",
            grouped(BIG_BAND)
        )));
    }
    let height = (band_cells / columns).clamp(1, rows) as i64;
    let in_one_pass = answer.window.is_none() && height as u64 == rows;
    let mut numbering = Numbering { tiling, met: 0, straddling: FxHashMap::default() };
    let (mut band, mut sink) = (Band::default(), Sink::new(out));
    let mut bounds = scope;
    while bounds.min[0] <= scope.max[0] {
        bounds.max[0] = scope.max[0].min(bounds.min[0] + height - 1);
        if in_one_pass || !tiling.has_quick_windows() {
            band.fill(tiling, bounds, answer.shown_tiles().zip(1..));
        } else {
            let number = |tile| (tile, numbering.number(tile, bounds.max[0]));
            band.fill(tiling, bounds, tiling.touching(bounds).map(number));
            numbering.straddling.retain(|&tile, _| last_row(tiling, tile) > bounds.max[0]);
        }
        band.write(columns, &mut sink)?;
        bounds.min[0] += height;
    }
    Ok(sink.flush()?)
}

fn last_row(tiling: &Tiling, tile: Placement) -> i64 {
    tile.anchor[0]
        + tiling.tileset().orientation(tile).shape.steps().last().unwrap_or(&Cell::ORIGIN)[0]
}

/// Numbers tiles that are met band by band: by their rank if they have one, or else as they come.
struct Numbering<'a> {
    tiling: &'a Tiling,
    met: u128,
    /// The tiles that will be met again in the next band.
    straddling: FxHashMap<Placement, u128>,
}

impl Numbering<'_> {
    fn number(&mut self, tile: Placement, band_end: i64) -> u128 {
        let ranked = self.tiling.rank(tile).map(|rank| rank + 1);
        ranked.or_else(|| self.straddling.get(&tile).copied()).unwrap_or_else(|| {
            self.met += 1;
            if last_row(self.tiling, tile) > band_end {
                self.straddling.insert(tile, self.met);
            }
            self.met
        })
    }
}

/// Some whole rows of the grid.
#[derive(Default)]
struct Band {
    /// For each cell, its place in `numbers`.
    owners: Vec<u32>,
    /// 0 for no tile, then the numbers of the tiles in the band.
    numbers: Vec<u128>,
}

impl Band {
    fn fill(
        &mut self,
        tiling: &Tiling,
        bounds: Bounds,
        tiles: impl Iterator<Item = (Placement, u128)>,
    ) {
        self.owners.clear();
        self.owners.resize(bounds.volume() as usize, 0);
        self.numbers.clear();
        self.numbers.push(0);
        for (tile, number) in tiles {
            let owner = self.numbers.len();
            for index in tiling.tileset().cells(tile).filter_map(|cell| bounds.index(cell)) {
                self.owners[index] = owner as u32;
                if self.numbers.len() == owner {
                    self.numbers.push(number);
                }
            }
        }
    }

    fn write(&self, columns: u64, sink: &mut Sink<'_>) -> Result<()> {
        let digits = |number: u128| number.checked_ilog10().unwrap_or(0);
        let widest = || self.numbers.iter().copied().max().map_or(0, digits);
        let width = (columns <= ALIGNED_COLUMNS).then(widest);
        for row in self.owners.chunks(columns as usize) {
            for (column, &owner) in row.iter().enumerate() {
                let number = self.numbers[owner as usize];
                if column > 0 {
                    sink.text(" ");
                }
                if let Some(width) = width {
                    (digits(number)..width).for_each(|_| sink.text(" "));
                }
                sink.number(number);
                sink.spill()?;
            }
            sink.text("\n");
        }
        Ok(())
    }
}
