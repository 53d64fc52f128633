//! One scene, drawn to each picture format.

mod answer;
mod booklet;
mod caption;
mod cut;
mod dxf;
mod dyes;
mod figure;
mod font;
mod format;
mod html;
#[cfg(feature = "page")]
pub(crate) mod lesson;
mod outline;
mod paint;
pub(crate) mod palette;
pub(crate) mod pdf;
mod plan;
mod png;
mod proof;
mod scene;
mod sheet;
mod solid;
mod style;
mod svg;
pub(crate) mod tags;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod words;

use std::io::{BufWriter, Write};

pub(crate) use answer::{scene_for, write_answer, write_fault};
pub(crate) use booklet::write as write_booklet;
pub use cut::CutOptions;
pub use format::Format;
pub(crate) use palette::Shade;
pub(crate) use plan::{pictures as plan_pictures, write as write_plan};
pub(crate) use proof::focus as proof_focus;
pub(crate) use scene::{Scene, SceneTile, Spot, piece_colours};
pub(crate) use solid::Pile;
pub use style::{CellSize, ColourBy, Style, View};
pub(crate) use text::TextSheet;

use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The most cells that a file of shapes spans: 2,048 × 2,048. Few programs open a bigger one.
const MAX_VECTOR_CELLS: u128 = 1 << 22;

/// Draws one scene, or a sheet of several.
pub(crate) fn write(
    scenes: &[Scene],
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    check_size(scenes.iter().map(|scene| scene.view.volume()).sum(), format)?;
    let scenes = &*solid::staged(scenes, format, style)?;
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match format {
        Format::Text => {
            let mut sheet = TextSheet::new(style, scenes.len() > 1);
            scenes.iter().try_for_each(|scene| sheet.push(scene, &mut out))?;
            sheet.end_row(&mut out)?;
        }
        Format::Svg => svg::write(scenes, style, &mut out)?,
        Format::Html => html::write(scenes, style, &mut out)?,
        Format::Dxf => dxf::write(scenes, style, &mut out)?,
        Format::Pdf => pdf::write(scenes, style, &mut out)?,
        Format::Png => png::write(scenes, &mut out)?,
        Format::Json | Format::Grid | Format::Csv => {
            let message =
                format!("this is a picture: use text, svg, pdf, png, html or dxf, not {format}");
            return Err(Error::input(message));
        }
    }
    Ok(out.flush()?)
}

pub(crate) fn check_size(cells: u128, format: Format) -> Result<()> {
    if cells <= MAX_VECTOR_CELLS || matches!(format, Format::Text | Format::Png) {
        return Ok(());
    }
    Err(Error::limit(format!(
        "the picture spans {} cells, past the limit of {} for {format}; use png, which takes any \
         size, or ask for a part with --window",
        grouped(cells),
        grouped(MAX_VECTOR_CELLS)
    )))
}
