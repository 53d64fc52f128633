//! A board as an array of true and false.

use crate::formats::read::Options;
use crate::geometry::{Bitmap, Bounds, Cell, Grid, Region};
use crate::runtime::{Error, Result};

pub(in crate::formats::read) fn legend(options: &Options) -> String {
    super::alphabet::legend("1", options)
}

/// The last axis runs fastest.
pub(in crate::formats::read) fn board(
    sides: &[usize],
    mask: &[bool],
    options: &Options,
) -> Result<Region> {
    let volume = sides.iter().try_fold(1usize, |volume, &side| volume.checked_mul(side));
    let (grid, first, last) = match *sides {
        _ if volume != Some(mask.len()) => {
            return Err(Error::input("the mask is not of that size"));
        }
        _ if mask.is_empty() => return Err(Error::input("the board has no cells")),
        [rows, columns] => (Grid::Square, [1, 1, 0], [rows, columns, 0]),
        [rows, columns, layers] => (Grid::Cube, [1; 3], [rows, columns, layers]),
        _ => return Err(Error::input("a mask has two axes, or three for cubes")),
    };
    let (grid, first, last) = match options.grid.unwrap_or(grid) {
        asked if asked.has_layers() => (asked, [1; 3], [last[0], last[1], last[2].max(1)]),
        asked if asked.alternates() && last[2] == 2 => (asked, [1, 1, 0], [last[0], last[1], 1]),
        asked if asked.axes() == sides.len() && !asked.alternates() => (asked, first, last),
        asked => return Err(Error::input(format!("this mask does not fit the {asked} grid"))),
    };
    let mut bitmap = Bitmap::new(Bounds::between(Cell(first), Cell(last.map(|side| side as i64))))?;
    bitmap.set_run(0, mask, |set| set != options.invert);
    Ok(Region::from_bitmap(grid, bitmap))
}
