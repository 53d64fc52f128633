//! PNG: smooth shapes while cells are big, and plain pixels once they are small.

use std::io::{self, Write};

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::figure::Figure;
use super::paint::{self, Canvas, Path, Pen};
use super::palette::{INK, PAPER, Rgb};
use super::sheet::{Board, Sheet, Text, longer_side};
use super::{Scene, Spot, font};
use crate::geometry::Polygon;
use crate::runtime::{Error, Result};

/// The most cells along a side that are drawn one by one.
pub(super) const MAX_SIDE: u64 = 8192;
const MAX_PIXELS: f64 = 150e6;
/// Cells of fewer pixels than this are not drawn as shapes.
const SMOOTH_SCALE: f64 = 12.0;
/// With fewer than this, there is no room for lines between tiles either.
const OUTLINED_SCALE: f64 = 6.0;

pub(super) fn write(scenes: &[Scene], out: &mut dyn Write) -> Result<()> {
    let (across, scale) = (longer_side(scenes), scale(scenes));
    let font = if scenes.len() > 1 { 18.0 } else { (across * scale / 80.0).clamp(20.0, 60.0) };
    let sheet = Sheet::new(scenes, scale, font);
    let mut pixmap = blank(sheet.size)?;
    for board in &sheet.boards {
        if scale >= SMOOTH_SCALE {
            paint::board(&mut pixmap, board)?;
        } else {
            set_pixels(&mut pixmap, board);
            paint::marks(&mut pixmap, board)?;
            paint::dots(&mut pixmap, board)?;
        }
    }
    paint::notes(&mut pixmap, &sheet)?;
    Ok(encode(&pixmap, out)?)
}

pub(super) fn write_figure(figure: &Figure, zoom: f64, out: &mut dyn Write) -> Result<()> {
    let mut pixmap = blank(figure.size.map(|side| (side * zoom).ceil()))?;
    figure.paint(&mut pixmap, [0.0; 2], zoom)?;
    Ok(encode(&pixmap, out)?)
}

fn blank([width, height]: [f64; 2]) -> Result<Pixmap> {
    let pixmap = (width * height <= MAX_PIXELS).then(|| Pixmap::new(width as u32, height as u32));
    let mut pixmap = pixmap.flatten().ok_or_else(|| {
        Error::limit("the picture is past the limit of 150 million pixels; use --window or --limit")
    })?;
    pixmap.fill(Color::WHITE);
    Ok(pixmap)
}

/// A whole number of pixels to a cell, so that all cells look alike.
fn scale(scenes: &[Scene]) -> f64 {
    if scenes.iter().any(|scene| scene.is_overview) {
        return 1.0;
    }
    let across = longer_side(scenes);
    let has_triangles = scenes.iter().any(|scene| scene.grid.polygon() == Polygon::Triangle);
    let has_texts = scenes.iter().any(|scene| !scene.texts.is_empty());
    let (biggest, legible) = if has_triangles { (96.0, 16.0) } else { (72.0, 8.0) };
    let legible = if has_texts || scenes.len() > 1 { 3.0 * legible } else { legible };
    (1800.0 / across).min(biggest).max((4200.0 / across).min(legible)).floor().max(1.0)
}

/// Gives each pixel the colour of the cell at its middle, or darkens it if a tile starts there.
fn set_pixels(pixmap: &mut Pixmap, board: &Board<'_>) {
    let Board { scene, layer, corner, scale } = *board;
    let [width, height] = scene.size().map(|side| (side * scale).ceil() as usize + 1);
    let [across, down] = scene.grid.point_unit().map(|unit| 1.0 / (unit * scale));
    let stride = pixmap.width() as usize;
    let rows = pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(stride);
    let mut above = vec![Spot::Off; width];
    for (y, row) in rows.skip(corner[1] as usize).take(height).enumerate() {
        let (mut before, mut colour) = (Spot::Off, PAPER);
        for (x, (pixel, above)) in row[corner[0] as usize..].iter_mut().zip(&mut above).enumerate()
        {
            let middle = [(x as f64 + 0.5) * across, (y as f64 + 0.5) * down];
            let spot = scene.spot(scene.cell_at(layer, middle));
            if spot != before {
                colour = scene.colour(spot).unwrap_or(PAPER);
            }
            let on_line = scale >= OUTLINED_SCALE
                && (spot.is_parted_from(before) || spot.is_parted_from(*above));
            pixel[..3].copy_from_slice(&if on_line { INK } else { colour }.0);
            (before, *above) = (spot, spot);
        }
    }
}

fn encode(pixmap: &Pixmap, out: &mut dyn Write) -> io::Result<()> {
    let pixels = pixmap.data().as_chunks::<4>().0;
    let opaque = |&[red, green, blue, _]: &[u8; 4]| [red, green, blue];
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let data = if let Some((palette, numbers)) = indexed(pixels) {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.iter().flat_map(opaque).collect::<Vec<u8>>());
        numbers
    } else {
        encoder.set_color(png::ColorType::Rgb);
        pixels.iter().flat_map(opaque).collect()
    };
    let mut writer = encoder.write_header().map_err(io_error)?;
    writer.write_image_data(&data).and_then(|()| writer.finish()).map_err(io_error)
}

/// The colours and each pixel's place among them, if there are few enough for a byte.
fn indexed(pixels: &[[u8; 4]]) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    let (mut palette, mut numbers) = (Vec::new(), Vec::with_capacity(pixels.len()));
    for run in pixels.chunk_by(|one, other| one == other) {
        let number = palette.iter().position(|&colour| colour == run[0]).unwrap_or_else(|| {
            palette.push(run[0]);
            palette.len() - 1
        });
        numbers.resize(numbers.len() + run.len(), u8::try_from(number).ok()?);
    }
    Some((palette, numbers))
}

/// Keeps the kind of a failed write, by which a closed pipe is known.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

fn skia_paint(Rgb([red, green, blue]): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn skia_path(paths: &[Path]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for path in paths {
        builder.move_to(path[0][0] as f32, path[0][1] as f32);
        path[1..].iter().for_each(|&[x, y]| builder.line_to(x as f32, y as f32));
    }
    builder.finish()
}

fn fill(pixmap: &mut Pixmap, path: Option<tiny_skia::Path>, paint: &Paint<'_>) {
    if let Some(path) = path {
        pixmap.fill_path(&path, paint, FillRule::Winding, Transform::identity(), None);
    }
}

impl Canvas for Pixmap {
    fn fill(&mut self, loops: &[Path], colour: Rgb, opacity: f32, _: &str) -> io::Result<()> {
        fill(self, skia_path(loops), &skia_paint(colour, opacity));
        Ok(())
    }

    fn stroke(&mut self, paths: &[Path], pen: Pen) -> io::Result<()> {
        let stroke = Stroke {
            width: pen.width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let paint = skia_paint(pen.colour, pen.opacity);
        for path in paths.chunks(64).filter_map(skia_path) {
            self.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
        Ok(())
    }

    fn text(&mut self, text: &Text) -> io::Result<()> {
        fill(self, font::outline(text), &skia_paint(text.colour, 1.0));
        Ok(())
    }
}
