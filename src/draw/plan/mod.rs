//! A room's plan: the floor to scale, what to buy, and how to cut.

mod cad;
mod floor;
mod list;
mod words;

use std::io::{BufWriter, Write};

use super::figure::Figure;
use super::palette::{self, Rgb};
use super::pdf::{Document, PRINTED};
use super::words::xml_text;
use super::{Format, Style, html, png, svg};
use crate::answer::Fault;
use crate::room::{Corner, LaidTile, Plan, Survey, Unit};
use crate::runtime::{Error, Result};

/// On paper, in millimetres.
const PIXEL: f64 = 0.25;
const PAGE: [f64; 2] = [PRINTED[0] / PIXEL, PRINTED[1] / PIXEL];
const GUTTER: f64 = 32.0;
/// The pixels along the longer side of a PNG, at most.
const LARGEST_PNG: f64 = 8000.0;

/// A plan that knows its room.
#[derive(Clone, Copy)]
struct Drawn<'a> {
    plan: &'a Plan,
    survey: &'a Survey,
    unit: Unit,
}

/// With a `fault`, the floor alone is drawn, and the fault is marked on it.
pub(crate) fn write(
    plan: &Plan,
    fault: Option<&Fault>,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    let drawn = Drawn::new(plan)?;
    if style.cell_size.is_some() || style.view.is_some() {
        return Err(Error::input("a room is drawn to scale, with no --cell-size or --view"));
    } else if style.colour_by.is_some() {
        return Err(Error::input("a room's colours tell its sizes, so it takes no --colour-by"));
    }
    let blocks = || if fault.is_some() { Vec::new() } else { drawn.list() };
    let sheet = || sheet(drawn.floor(fault), blocks());
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match format {
        Format::Text if fault.is_some() => {}
        Format::Text => drawn.write_text(style, &mut out)?,
        Format::Svg => svg::write_sized(&sheet(), PIXEL, "mm", &mut out)?,
        Format::Png => {
            let sheet = sheet();
            let zoom = (LARGEST_PNG / sheet.size[0].max(sheet.size[1])).min(2.0);
            png::write_figure(&sheet, zoom, &mut out)?;
        }
        Format::Html => {
            html::begin(false, &mut out)?;
            for (place, page) in pages(drawn.floor(fault), blocks()).enumerate() {
                writeln!(out, "<figure>")?;
                svg::write_sized(&page, PIXEL, "mm", &mut out)?;
                if place == 0 {
                    writeln!(out, "<figcaption>{}</figcaption>", xml_text(&plan.summary()))?;
                }
                writeln!(out, "</figure>")?;
            }
            writeln!(out, "</html>")?;
        }
        Format::Pdf => {
            let mut document = Document::new();
            for figure in pages(drawn.floor(fault), blocks()) {
                document
                    .page(figure.size, Some(PIXEL), |page| figure.paint(page, [0.0; 2], 1.0))?;
            }
            document.finish(&mut out)?;
        }
        Format::Dxf => drawn.write_dxf(&mut out)?,
        Format::Json | Format::Grid | Format::Csv => {
            let formats = "text, svg, pdf, png, html or dxf";
            return Err(Error::input(format!("a room is drawn as {formats}, not {format}")));
        }
    }
    Ok(out.flush()?)
}

/// The floor and each page of cuts, in SVG.
pub(crate) fn pictures(plan: &Plan) -> Result<Vec<String>> {
    let drawn = Drawn::new(plan)?;
    let picture = |figure: Figure| {
        let mut bytes = Vec::new();
        svg::write_figure(&figure, &mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    [drawn.floor(None)].into_iter().chain(columns(drawn.cut_list(), PAGE[1])).map(picture).collect()
}

/// The floor, and then the list on as many pages as it takes.
fn pages(floor: Figure, blocks: Vec<Figure>) -> impl Iterator<Item = Figure> {
    let whole_page = |mut column: Figure| {
        column.size = PAGE;
        column
    };
    [floor].into_iter().chain(columns(blocks, PAGE[1]).into_iter().map(whole_page))
}

/// The floor, with the list beside it.
fn sheet(floor: Figure, blocks: Vec<Figure>) -> Figure {
    let mut sheet = Figure::default();
    let columns = columns(blocks, floor.size[1].max(PAGE[1]));
    for part in [floor].iter().chain(&columns) {
        sheet.add_figure(part, [sheet.size[0] + GUTTER, GUTTER]);
    }
    sheet.size = sheet.size.map(|side| (side + GUTTER).ceil());
    sheet
}

fn columns(blocks: Vec<Figure>, height: f64) -> Vec<Figure> {
    let mut columns: Vec<Figure> = Vec::new();
    for block in blocks {
        match columns.last_mut().filter(|column| column.size[1] + block.size[1] <= height) {
            Some(column) => column.add_figure(&block, [0.0, column.size[1]]),
            None => columns.push(block),
        }
    }
    columns
}

impl Drawn<'_> {
    fn new(plan: &Plan) -> Result<Drawn<'_>> {
        let unknown =
            || Error::input("the layout was saved without its room; `check` draws it in one");
        let survey = plan.survey.as_ref().ok_or_else(unknown)?;
        Ok(Drawn { plan, survey, unit: survey.unit.parse()? })
    }

    fn colour(&self, piece: &str) -> Rgb {
        let size = self.plan.buy.iter().position(|line| line.piece == piece);
        palette::tile_colour(size.unwrap_or(0)).toward(palette::PAPER, 0.3)
    }
}

/// What is laid of a tile, from its top left.
fn rings(tile: &LaidTile) -> Vec<Vec<Corner>> {
    tile.cut.as_ref().map_or_else(|| vec![whole(tile)], |cut| cut.outline.clone())
}

fn whole(&LaidTile { width, height, .. }: &LaidTile) -> Vec<Corner> {
    vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
}

fn closed(ring: impl IntoIterator<Item = Corner>) -> Vec<Corner> {
    let mut path: Vec<Corner> = ring.into_iter().collect();
    path.extend(path.first().copied());
    path
}

fn length([a, b]: [Corner; 2]) -> f64 {
    (b[0] - a[0]).hypot(b[1] - a[1])
}
