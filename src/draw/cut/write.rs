//! A layout in each format. Cuts are red and blue, and what is engraved is green and black.

use std::io::{self, Write};

use super::layout::Layout;
use crate::draw::dxf::Dxf;
use crate::draw::figure::Figure;
use crate::draw::paint::{Canvas, Path, Pen};
use crate::draw::palette::Rgb;
use crate::draw::pdf::Document;
use crate::draw::svg::Svg;
use crate::draw::{CellSize, Format, png};
use crate::runtime::{Error, Result};

/// Each layer with its colour number in DXF, in the order in which to work them.
const LAYERS: [(&str, u8); 4] = [("LABELS", 7), ("GUIDES", 3), ("PIECES", 1), ("TRAY", 5)];
/// In millimetres. Laser drivers cut along lines that are no wider, and engrave the rest.
const HAIRLINE: f64 = 0.025;

/// The lines of all layers but the first, each with its colour and whether its paths are closed.
fn lines(layout: &Layout) -> [(&'static str, &[Path], Rgb, bool); 3] {
    [
        (LAYERS[1].0, &layout.guides, Rgb([0, 160, 0]), false),
        (LAYERS[2].0, &layout.pieces, Rgb([255, 0, 0]), true),
        (LAYERS[3].0, &layout.tray, Rgb([0, 0, 255]), true),
    ]
}

pub(super) fn write(
    layout: &Layout,
    format: Format,
    cell: CellSize,
    out: &mut dyn Write,
) -> Result<()> {
    match format {
        Format::Dxf => Ok(dxf(layout, cell, &mut io::BufWriter::new(out))?),
        Format::Svg => Ok(svg(layout, &mut io::BufWriter::new(out))?),
        Format::Png => {
            let zoom = 1800.0 / layout.size[0].max(layout.size[1]);
            png::write_figure(&figure(layout, 1.5 / zoom), zoom, out)
        }
        Format::Pdf => {
            let mut document = Document::new();
            let figure = figure(layout, HAIRLINE);
            document.page(layout.size, Some(1.0), |page| figure.paint(page, [0.0; 2], 1.0))?;
            document.finish(out)
        }
        _ => Err(Error::input(format!("a cut file is dxf, svg, pdf or png, not {format}"))),
    }
}

fn dxf(layout: &Layout, cell: CellSize, out: &mut impl Write) -> io::Result<()> {
    let mut dxf = Dxf::begin(out, [0.0, layout.size[1]], cell, cell.millimetres(), &LAYERS)?;
    layout.labels.iter().try_for_each(|label| dxf.text(LAYERS[0].0, label))?;
    for (layer, paths, _, is_closed) in lines(layout) {
        paths.iter().try_for_each(|path| dxf.polyline(layer, path, is_closed))?;
    }
    dxf.end()?;
    out.flush()
}

fn svg(layout: &Layout, out: &mut impl Write) -> io::Result<()> {
    let [width, height] = layout.size.map(|side| side as f32);
    let group =
        |name| format!("<g id=\"{name}\" inkscape:groupmode=\"layer\" inkscape:label=\"{name}\"");
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" \
         xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" width=\"{width}mm\" \
         height=\"{height}mm\" viewBox=\"0 0 {width} {height}\">\n{} font-family=\"sans-serif\">",
        group(LAYERS[0].0)
    )?;
    layout.labels.iter().try_for_each(|label| Svg { out, titled: false }.text(label))?;
    for (layer, paths, colour, is_closed) in lines(layout) {
        let pen = format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{HAIRLINE}\"");
        writeln!(out, "</g>\n{} {pen}>", group(layer))?;
        for path in paths {
            let points: Vec<String> = path.iter().map(|[x, y]| format!("{x:.4},{y:.4}")).collect();
            let kind = if is_closed { "polygon" } else { "polyline" };
            writeln!(out, "<{kind} points=\"{}\"/>", points.join(" "))?;
        }
    }
    writeln!(out, "</g>\n</svg>")?;
    out.flush()
}

fn figure(layout: &Layout, width: f64) -> Figure {
    let mut figure = Figure::new(layout.size);
    layout.labels.iter().for_each(|label| figure.add_text(label.clone()));
    for (_, paths, colour, is_closed) in lines(layout) {
        let drawn = |path: &Path| [path, &path[..usize::from(is_closed)]].concat();
        figure.add_stroke(paths.iter().map(drawn).collect(), Pen { colour, opacity: 1.0, width });
    }
    figure
}
