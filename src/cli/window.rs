use crate::formats;
use crate::geometry::{Bounds, Region};
use crate::runtime::{Error, Result};

/// Reads `--window`. It may reach past the board's edge, but not miss the board.
pub(super) fn parse(text: Option<&str>, board: &Region) -> Result<Option<Bounds>> {
    let Some(text) = text else { return Ok(None) };
    let (grid, frame) = (board.grid(), board.frame());
    let window = formats::cell_block(grid, text).map_err(|error| error.within("--window"))?;
    if window.intersection(&frame).is_empty() {
        let (first, last) = (grid.show(frame.min), grid.show(frame.max));
        return Err(Error::input(format!(
            "--window {text} is off the board, which spans {first}:{last}"
        )));
    }
    Ok(Some(window))
}
