//! SVG: a path for each tile, and the lines between them drawn once.

use std::io::{self, Write};

use super::figure::Figure;
use super::paint::{self, Canvas, Path, Pen};
use super::palette::Rgb;
use super::sheet::{Sheet, Text, longer_side};
use super::words::xml_text;
use super::{Scene, Style};

/// A picture with no real size is shown at most this many pixels across.
const WIDEST: f64 = 1200.0;
/// In a bigger picture, tiles do not carry their names.
const MAX_TITLED_TILES: usize = 20_000;
/// Some readers refuse an attribute of many megabytes.
const PATHS_PER_ELEMENT: usize = 10_000;

pub(super) fn write(scenes: &[Scene], style: &Style, out: &mut impl Write) -> io::Result<()> {
    let across = longer_side(scenes);
    let scale = (WIDEST / across).clamp(24.0, 48.0).floor();
    let zoom = (WIDEST / (across * scale)).clamp(if scenes.len() > 1 { 0.6 } else { 0.0 }, 1.0);
    let sheet = Sheet::new(scenes, scale, 15.0 / zoom);
    let (factor, unit) = match style.cell_size {
        Some(size) => (size.millimetres() / scale, "mm"),
        None => (zoom, ""),
    };
    begin(sheet.size, factor, unit, out)?;
    let titled = scenes.iter().map(|scene| scene.tiles.len()).sum::<usize>() <= MAX_TITLED_TILES;
    let svg = &mut Svg { out, titled };
    sheet.boards.iter().try_for_each(|board| paint::board(svg, board))?;
    paint::notes(svg, &sheet)?;
    writeln!(out, "</svg>")
}

/// A figure at its own size.
pub(super) fn write_figure(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    write_sized(figure, 1.0, "", out)
}

/// A figure whose pixels are each `factor` of a `unit`.
pub(super) fn write_sized(
    figure: &Figure,
    factor: f64,
    unit: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    begin(figure.size, factor, unit, out)?;
    figure.paint(&mut Svg { out, titled: true }, [0.0; 2], 1.0)?;
    writeln!(out, "</svg>")
}

fn begin(size: [f64; 2], factor: f64, unit: &str, out: &mut impl Write) -> io::Result<()> {
    let [width, height] = size;
    let [shown_width, shown_height] = size.map(|side| (side * factor) as f32);
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}{unit}\" \
         height=\"{shown_height}{unit}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"system-ui, Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>"
    )
}

pub(super) struct Svg<'a, W> {
    pub(super) out: &'a mut W,
    pub(super) titled: bool,
}

impl<W: Write> Svg<'_, W> {
    /// Each step is taken between rounded points, so that rounding does not add up.
    fn path_data(&mut self, paths: &[Path], ending: &[u8]) -> io::Result<()> {
        for path in paths {
            let mut last = None;
            for point in path.iter().map(|point| point.map(hundredths)) {
                match last.replace(point).map(|last| [point[0] - last[0], point[1] - last[1]]) {
                    None => self.command(b"M", &point)?,
                    Some([right, 0]) => self.command(b"h", &[right])?,
                    Some([0, down]) => self.command(b"v", &[down])?,
                    Some(step) => self.command(b"l", &step)?,
                }
            }
            self.out.write_all(ending)?;
        }
        Ok(())
    }

    fn command(&mut self, letter: &[u8], numbers: &[i64]) -> io::Result<()> {
        for (place, &number) in numbers.iter().enumerate() {
            self.out.write_all(if place == 0 { letter } else { b" " })?;
            if number % 100 == 0 {
                self.out.write_all(itoa::Buffer::new().format(number / 100).as_bytes())?;
            } else {
                write!(self.out, "{}", number as f64 / 100.0)?;
            }
        }
        Ok(())
    }
}

fn hundredths(length: f64) -> i64 {
    (length * 100.0).round() as i64
}

fn rounded(length: f64) -> f64 {
    hundredths(length) as f64 / 100.0
}

fn opacity(share: f32) -> String {
    if share < 1.0 { format!(" opacity=\"{share}\"") } else { String::new() }
}

impl<W: Write> Canvas for Svg<'_, W> {
    fn fill(&mut self, loops: &[Path], colour: Rgb, share: f32, name: &str) -> io::Result<()> {
        if loops.is_empty() {
            return Ok(());
        }
        write!(self.out, "<path fill=\"{colour}\"{} d=\"", opacity(share))?;
        self.path_data(loops, b"z")?;
        if self.titled && !name.is_empty() {
            writeln!(self.out, "\"><title>{}</title></path>", xml_text(name))
        } else {
            writeln!(self.out, "\"/>")
        }
    }

    fn stroke(&mut self, paths: &[Path], pen: Pen) -> io::Result<()> {
        let (colour, width, opacity) = (pen.colour, rounded(pen.width), opacity(pen.opacity));
        for paths in paths.chunks(PATHS_PER_ELEMENT) {
            write!(self.out, "<path fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"")?;
            write!(self.out, "{opacity} d=\"")?;
            self.path_data(paths, b"")?;
            writeln!(self.out, "\"/>")?;
        }
        Ok(())
    }

    fn text(&mut self, Text { text, at, centred, size, colour }: &Text) -> io::Result<()> {
        let ([x, y], size, text) = (at.map(rounded), rounded(*size), xml_text(text));
        let anchor = if *centred { " text-anchor=\"middle\"" } else { "" };
        writeln!(
            self.out,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\"{anchor}>{text}</text>"
        )
    }
}
