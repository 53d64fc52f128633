//! A board as a PNG mask, with a pixel for each cell.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::alphabet::legend;
use crate::formats::read::Options;
use crate::formats::read::draft::Draft;
use crate::geometry::{Bitmap, Bounds, Cell, Grid, Region};
use crate::runtime::{Error, Result};

pub(in crate::formats::read) const SIGNATURE: &[u8] = b"\x89PNG";
/// An interlaced picture has to be held whole.
const MAX_INTERLACED_BYTES: usize = 512 << 20;

pub(in crate::formats::read) fn board(bytes: &[u8], options: &Options) -> Result<Draft> {
    if let Some(grid) = options.grid.filter(|grid| !grid.is_matrix()) {
        return Err(Error::input(format!("a PNG mask is on the square grid, not the {grid} grid")));
    }
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut bitmap =
        Bitmap::new(Bounds::between(Cell::flat(1, 1), Cell::flat(height.into(), width.into())))?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let colour = reader.output_color_type().0;
    let (mut start, mut cells) = (0, Vec::new());
    let mut add_row = |pixels: &[u8]| {
        cells.clear();
        cells.extend(pixels.chunks_exact(colour.samples()).map(|pixel| is_dark(colour, pixel)));
        bitmap.set_run(start, &cells, |dark| dark != options.invert);
        start += cells.len();
    };
    if reader.info().interlaced {
        let size = reader.output_buffer_size().filter(|&size| size <= MAX_INTERLACED_BYTES);
        let size =
            size.ok_or_else(|| Error::limit("it is too big to read interlaced; save it without"))?;
        let mut pixels = vec![0; size];
        let line_size = reader.next_frame(&mut pixels).map_err(damaged)?.line_size;
        pixels.chunks_exact(line_size).for_each(add_row);
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            add_row(row.data());
        }
    }
    let mut draft = Draft::new(Region::from_bitmap(Grid::Square, bitmap));
    draft.remarks.legend = Some(legend("a dark pixel", options));
    Ok(draft)
}

/// Dark and opaque: below half in luma, and above half in alpha.
#[inline]
fn is_dark(colour: ColorType, pixel: &[u8]) -> bool {
    let luma = match *pixel {
        [red, green, blue, ..] => (2 * u32::from(red) + 5 * u32::from(green) + u32::from(blue)) / 8,
        _ => pixel[0].into(),
    };
    let has_alpha = matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba);
    luma < 128 && (!has_alpha || pixel[pixel.len() - 1] >= 128)
}

fn damaged(error: DecodingError) -> Error {
    match error {
        DecodingError::LimitsExceeded => Error::limit("the picture's rows are too long to read"),
        _ => Error::input(format!("the PNG file is damaged: {error}")),
    }
}
