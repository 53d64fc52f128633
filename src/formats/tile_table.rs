//! The `csv` format: a row for each tile, with its centre.

use std::io::Write;

use super::sink::Sink;
use super::write::check_size;
use crate::answer::Answer;
use crate::draw::Style;
use crate::geometry::{Cell, Grid};
use crate::puzzle::{Placement, Tileset};
use crate::runtime::Result;

/// Centres in the grid's coordinates are written in whole multiples of one over this.
const PRECISION: i128 = 10_000;
/// Without it, Excel reads CSV in the system's own code page.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// In a series of answers each row starts with `serial`, and only the first has the headings.
pub(super) fn write(
    answer: &Answer,
    serial: Option<u64>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    let mut sink = Sink::new(out);
    if serial.is_none_or(|serial| serial == 1) {
        write_headings(answer.grid(), serial.is_some(), style, &mut sink);
    }
    if let Some(tiling) = answer.tiling() {
        check_size(answer.shown_area())?;
        let tileset = tiling.tileset();
        let names: Vec<String> = tileset.names.iter().map(|name| csv_text(name)).collect();
        let scale = style.cell_size.map_or(1.0, |size| size.length);
        let (frame, mut whole) = (answer.board.frame(), Vec::new());
        for (tile, number) in answer.shown_tiles().zip(1u64..) {
            for number in serial.into_iter().chain([number]) {
                sink.number(number);
                sink.text(",");
            }
            sink.text(&names[tileset.orientation(tile).piece]);
            whole.clear();
            whole.extend(tileset.cells(tile));
            answer.ground.unroll(frame, &mut whole);
            write_centre(tileset.grid, &whole, scale, &mut sink);
            write_cells(tileset, tile, &mut sink);
            sink.spill()?;
        }
    }
    Ok(sink.flush()?)
}

fn write_headings(grid: Grid, in_series: bool, style: &Style, sink: &mut Sink<'_>) {
    sink.text(if style.spreadsheet { BYTE_ORDER_MARK } else { "" });
    sink.text(if in_series { "answer,tile,piece" } else { "tile,piece" });
    for axis in &grid.axis_names()[..grid.dimensions()] {
        sink.text(&format!(",centre_{axis}"));
    }
    let unit = style.cell_size.map(|size| format!("_{}", size.unit.name)).unwrap_or_default();
    sink.text(&format!(",right{unit},down{unit},cells\n"));
}

/// A user's text as one field, which a spreadsheet will not take for a formula.
pub(crate) fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\t', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

fn write_centre(grid: Grid, cells: &[Cell], scale: f64, sink: &mut Sink<'_>) {
    let size = cells.len().max(1);
    // A triangle's centre lies one or two thirds of the way along each axis.
    let offset = |cell: Cell| if grid.kinds() > 1 { 1 + cell[2] } else { 0 };
    for axis in 0..grid.dimensions() {
        let thirds: i128 = cells.iter().map(|&c| i128::from(3 * c[axis] + offset(c))).sum();
        let parts = 3 * size as i128;
        write_decimal((2 * thirds * PRECISION + parts).div_euclid(2 * parts), sink);
    }
    let corners = || cells.iter().flat_map(|&cell| grid.corners(cell));
    let count = corners().count().max(1) as f64;
    for (axis, unit) in grid.point_unit().into_iter().enumerate() {
        let sum: i128 = corners().map(|corner| i128::from(corner[axis])).sum();
        let distance = sum as f64 / count * unit * scale;
        write_decimal((distance * PRECISION as f64).round() as i128, sink);
    }
}

fn write_decimal(multiples: i128, sink: &mut Sink<'_>) {
    sink.text(if multiples < 0 { ",-" } else { "," });
    sink.number(multiples.abs() / PRECISION);
    let fraction = multiples.abs() % PRECISION;
    if fraction > 0 {
        sink.text(".");
        sink.text(itoa::Buffer::new().format(PRECISION + fraction)[1..].trim_end_matches('0'));
    }
}

/// The brackets keep a spreadsheet from reading `-1,2` as a formula or a number.
fn write_cells(tileset: &Tileset, tile: Placement, sink: &mut Sink<'_>) {
    sink.text(",\"");
    for (place, cell) in tileset.cells(tile).enumerate() {
        sink.text(if place == 0 { "(" } else { " (" });
        sink.coordinates(tileset.grid, cell);
        sink.text(")");
    }
    sink.text("\"\n");
}
