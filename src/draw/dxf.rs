//! DXF, in the plain form of release 12 that every CAD program and cutter reads.

use std::io::{self, Write};

use super::sheet::{Board, Sheet, Text};
use super::{CellSize, Scene, Spot, Style, outline};

/// The sheet is laid out at this many pixels to a cell, and then scaled to the real size.
const SCALE: f64 = 48.0;
/// Each layer with its colour number: the board's edge, the cuts between tiles, text on cells,
/// and other text.
const LAYERS: [(&str, u8); 4] = [("OUTLINE", 5), ("CUTS", 1), ("LABELS", 3), ("NOTES", 8)];

pub(super) fn write(scenes: &[Scene], style: &Style, out: &mut impl Write) -> io::Result<()> {
    let size = style.cell_size.unwrap_or(CellSize::USUAL);
    let sheet = Sheet::new(scenes, SCALE, 15.0);
    let bottom_left = |board: &Board<'_>| board.place([0, board.scene.span()[1]]);
    let origin =
        sheet.boards.iter().map(bottom_left).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
    let mut dxf = Dxf::begin(out, origin.unwrap_or_default(), size, SCALE, &LAYERS)?;
    for board in &sheet.boards {
        let is_rim = |one: Spot, other: Spot| one.is_on_board() != other.is_on_board();
        dxf.lines("OUTLINE", board, is_rim)?;
        dxf.lines("CUTS", board, |one, other| one.is_parted_from(other) && !is_rim(one, other))?;
        board.labels().iter().try_for_each(|label| dxf.text("LABELS", label))?;
        for (cell, dye) in board.scene.dyed(board.layer) {
            let ((at, size), text) = (board.dot(cell), dye.name.clone());
            dxf.text("LABELS", &Text { text, at, centred: true, size, colour: dye.colour })?;
        }
    }
    sheet.notes.iter().try_for_each(|note| dxf.text("NOTES", note))?;
    dxf.end()
}

pub(super) struct Dxf<'a, W> {
    out: &'a mut W,
    /// The bottom left of the boards, on the sheet.
    origin: [f64; 2],
    factor: f64,
}

impl<'a, W: Write> Dxf<'a, W> {
    /// For a sheet on which a cell of this `size` is `scale` across.
    pub(super) fn begin(
        out: &'a mut W,
        origin: [f64; 2],
        size: CellSize,
        scale: f64,
        layers: &[(&str, u8)],
    ) -> io::Result<Dxf<'a, W>> {
        // Many readers tell only millimetres from inches.
        let is_metric = size.unit.name.ends_with('m');
        let length = size.millimetres() / if is_metric { 1.0 } else { 25.4 };
        let mut dxf = Dxf { out, origin, factor: length / scale };
        dxf.header(is_metric, layers)?;
        Ok(dxf)
    }

    pub(super) fn end(self) -> io::Result<()> {
        write!(self.out, "0\nENDSEC\n0\nEOF\n")
    }

    pub(super) fn polyline(
        &mut self,
        layer: &str,
        path: &[[f64; 2]],
        is_closed: bool,
    ) -> io::Result<()> {
        let flag = u8::from(is_closed);
        write!(self.out, "0\nPOLYLINE\n8\n{layer}\n66\n1\n10\n0\n20\n0\n70\n{flag}\n")?;
        for &corner in path {
            write!(self.out, "0\nVERTEX\n8\n{layer}\n")?;
            self.point(0, corner)?;
        }
        write!(self.out, "0\nSEQEND\n8\n{layer}\n")
    }

    fn header(&mut self, is_metric: bool, layers: &[(&str, u8)]) -> io::Result<()> {
        let (measurement, unit) = if is_metric { (1, 4) } else { (0, 1) };
        write!(self.out, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n")?;
        write!(self.out, "9\n$MEASUREMENT\n70\n{measurement}\n")?;
        write!(self.out, "9\n$INSUNITS\n70\n{unit}\n0\nENDSEC\n0\nSECTION\n2\nTABLES\n")?;
        write!(self.out, "0\nTABLE\n2\nLTYPE\n70\n1\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n")?;
        write!(self.out, "3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n")?;
        write!(self.out, "0\nTABLE\n2\nLAYER\n70\n{}\n", layers.len())?;
        for (name, colour) in layers {
            write!(self.out, "0\nLAYER\n2\n{name}\n70\n0\n62\n{colour}\n6\nCONTINUOUS\n")?;
        }
        write!(self.out, "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n")
    }

    fn length(&self, pixels: f64) -> f64 {
        // Adding 0 turns -0 into 0.
        (pixels * self.factor * 1e9).round() / 1e9 + 0.0
    }

    /// An entity's first point or its second. In DXF, y grows upward.
    fn point(&mut self, number: u8, [right, down]: [f64; 2]) -> io::Result<()> {
        let (x, y) = (self.length(right - self.origin[0]), self.length(self.origin[1] - down));
        write!(self.out, "1{number}\n{x}\n2{number}\n{y}\n")
    }

    fn lines(
        &mut self,
        layer: &str,
        board: &Board<'_>,
        wanted: impl Fn(Spot, Spot) -> bool,
    ) -> io::Result<()> {
        for [start, end] in outline::lines(board.scene, board.layer, wanted) {
            write!(self.out, "0\nLINE\n8\n{layer}\n")?;
            self.point(0, board.place(start))?;
            self.point(1, board.place(end))?;
        }
        Ok(())
    }

    pub(super) fn text(&mut self, layer: &str, text: &Text) -> io::Result<()> {
        // DXF measures text by the height of its capitals.
        let (height, words) = (self.length(0.7 * text.size), dxf_text(&text.text));
        write!(self.out, "0\nTEXT\n8\n{layer}\n")?;
        self.point(0, text.at)?;
        write!(self.out, "40\n{height}\n1\n{words}\n72\n{}\n", u8::from(text.centred))?;
        self.point(1, text.at)
    }
}

/// Writes by number all that is not ASCII, and the marks that start DXF's own codes.
fn dxf_text(text: &str) -> String {
    let written = |unit: u16| match u8::try_from(unit).map(char::from) {
        Ok('%') => "%%%".to_owned(),
        Ok(plain @ ' '..='~') if !matches!(plain, '\\' | '^') => plain.to_string(),
        _ => format!("\\U+{unit:04X}"),
    };
    text.encode_utf16().map(written).collect()
}
