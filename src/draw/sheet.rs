//! Lays scenes out on a page, in pixels: layers side by side, then the legend and the caption.

use unicode_width::UnicodeWidthStr;

use super::figure::{Figure, circle};
use super::paint::Pen;
use super::palette::{FAINT_INK, INK, Rgb};
use super::solid::{self, Parts};
use super::words::{shortened, wrapped};
use super::{Scene, Shade, Spot, tags};
use crate::geometry::{Bounds, Cell, Point, Polygon};

/// The width of an average letter, as a share of the font's size.
pub(super) const LETTER: f64 = 0.58;
/// Smaller text than this is left out.
const SMALLEST_TEXT: f64 = 5.0;
/// Cells of fewer pixels have no room for a dot of colour.
pub(super) const DOTTED_SCALE: f64 = 8.0;

pub(super) struct Sheet<'a> {
    pub(super) size: [f64; 2],
    pub(super) boards: Vec<Board<'a>>,
    /// Squares of colour for a legend: the top left, the side and the colour.
    pub(super) swatches: Vec<([f64; 2], f64, Rgb)>,
    /// All the text that is not on a cell.
    pub(super) notes: Vec<Text>,
    /// Shaded pictures, each with its top left.
    pub(super) figures: Vec<([f64; 2], Figure)>,
}

/// One layer of a scene, in its place.
pub(super) struct Board<'a> {
    pub(super) scene: &'a Scene,
    pub(super) layer: Bounds,
    pub(super) corner: [f64; 2],
    /// The pixels across a cell.
    pub(super) scale: f64,
}

#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) text: String,
    /// The left end of its baseline, or the middle if it is `centred`.
    pub(crate) at: [f64; 2],
    pub(crate) centred: bool,
    pub(crate) size: f64,
    pub(crate) colour: Rgb,
}

impl Text {
    pub(super) fn around(text: String, [x, y]: [f64; 2], size: f64, colour: Rgb) -> Text {
        Text { text, at: [x, y + 0.36 * size], centred: true, size, colour }
    }
}

/// How many of `count` things of this size to put in a row, for a block a little wider than tall.
fn per_row(count: usize, [width, height]: [f64; 2]) -> usize {
    let ideal = (2.0 * count as f64 * height / width.max(1e-9)).sqrt().ceil() as usize;
    let fits_one_row = count as f64 * width <= 4.5 * height;
    let rows = if fits_one_row { 1 } else { count.div_ceil(ideal.max(1)) };
    count.div_ceil(rows.max(1)).max(1)
}

/// About how many cells a sheet of these scenes measures along its longer side.
pub(super) fn longer_side(scenes: &[Scene]) -> f64 {
    // A shaded picture takes about the room of three layers.
    let boards = |scene: &Scene| match scene.parts {
        Parts::Layers => scene.layers().len(),
        Parts::Both => scene.layers().len() + 3,
        Parts::Shaded | Parts::Step(_) => 3,
    };
    let boards: usize = scenes.iter().map(boards).sum();
    let gap = if boards > 1 { 1.0 } else { 0.0 };
    let size = [0, 1].map(|axis| scenes.iter().map(|s| s.size()[axis] + gap).fold(1.0, f64::max));
    let columns = per_row(boards, size);
    (columns as f64 * size[0]).max(boards.div_ceil(columns) as f64 * size[1])
}

impl<'a> Sheet<'a> {
    /// `font` is the size of captions. Boards start on whole pixels, to keep their lines sharp.
    pub(super) fn new(scenes: &'a [Scene], scale: f64, font: f64) -> Sheet<'a> {
        let least_width = font * if scenes.len() > 1 { 9.0 } else { 30.0 };
        let panels = scenes.iter().map(|scene| Sheet::panel(scene, scale, font, least_width));
        let mut sheet = Sheet::empty();
        sheet.add_in_rows(panels.collect(), [font.round(); 2], 1.8 * font);
        sheet.size = sheet.size.map(|side| (side + font.round()).ceil().max(1.0));
        sheet
    }

    fn empty() -> Sheet<'a> {
        let (size, boards, swatches, notes, figures) = Default::default();
        Sheet { size, boards, swatches, notes, figures }
    }

    fn add(&mut self, mut part: Sheet<'a>, offset: [f64; 2]) {
        let offset = offset.map(f64::round);
        let corners = part.boards.iter_mut().map(|board| &mut board.corner);
        let corners = corners.chain(part.swatches.iter_mut().map(|swatch| &mut swatch.0));
        let corners = corners.chain(part.figures.iter_mut().map(|figure| &mut figure.0));
        for place in corners.chain(part.notes.iter_mut().map(|note| &mut note.at)) {
            *place = [place[0] + offset[0], place[1] + offset[1]];
        }
        self.size = [0, 1].map(|axis| self.size[axis].max(offset[axis] + part.size[axis]));
        self.boards.append(&mut part.boards);
        self.swatches.append(&mut part.swatches);
        self.notes.append(&mut part.notes);
        self.figures.append(&mut part.figures);
    }

    fn add_in_rows(&mut self, parts: Vec<Sheet<'a>>, start: [f64; 2], gap: f64) {
        let most = [0, 1].map(|axis| parts.iter().map(|part| part.size[axis]).fold(0.0, f64::max));
        let columns = per_row(parts.len(), most.map(|side| side + gap));
        let mut top = start[1];
        for (place, part) in parts.into_iter().enumerate() {
            if place > 0 && place % columns == 0 {
                top = self.size[1] + gap;
            }
            self.add(part, [start[0] + (place % columns) as f64 * (most[0] + gap), top]);
        }
    }

    fn panel(scene: &'a Scene, scale: f64, font: f64, least_width: f64) -> Sheet<'a> {
        let mut panel = Sheet::empty();
        let gap = font.max(0.5 * scale);
        if scene.parts != Parts::Layers {
            let figure = solid::figure(scene, scale);
            panel.size = figure.size;
            panel.figures.push(([0.0; 2], figure));
        }
        if matches!(scene.parts, Parts::Layers | Parts::Both) {
            let left = if panel.figures.is_empty() { 0.0 } else { panel.size[0] + 1.5 * gap };
            let layers = scene.layers().into_iter().map(|l| Sheet::layer(scene, l, scale, font));
            let mut block = Sheet::empty();
            block.add_in_rows(layers.collect(), [0.0; 2], gap);
            let top = ((panel.size[1] - block.size[1]) / 2.0).max(0.0);
            panel.add(block, [left, top]);
        }
        let columns = (panel.size[0].max(least_width) / (LETTER * font)).min(110.0) as usize;
        let is_dotted = scale >= DOTTED_SCALE && !panel.boards.is_empty();
        let dyes = if is_dotted { scene.dyes_shown() } else { Vec::new() };
        let note = scene.seam_note().unwrap_or_default();
        if scene.legend.len() + dyes.len() + note.len() + scene.caption.len() > 0 {
            panel.size[1] += 0.5 * font;
        }
        for (shade, meaning) in &scene.legend {
            panel.swatches.push(([0.0, panel.size[1] + 0.3 * font], font, shade.colour()));
            panel.add_lines(meaning, columns, 1.5 * font, font, INK);
        }
        for dye in dyes {
            let (mut dot, outline) = (Figure::new([font; 2]), circle([0.5 * font; 2], 0.4 * font));
            dot.add_fill(outline.clone(), dye.colour, 1.0);
            dot.add_stroke(vec![outline], Pen { colour: INK, opacity: 0.8, width: font / 16.0 });
            panel.figures.push(([0.0, panel.size[1] + 0.3 * font], dot));
            panel.add_lines(&dye.name, columns, 1.5 * font, font, INK);
        }
        panel.add_lines(note, columns, 0.0, font, FAINT_INK);
        panel.add_lines(&scene.caption, columns, 0.0, font, INK);
        panel
    }

    fn add_lines(&mut self, text: &str, columns: usize, left: f64, size: f64, colour: Rgb) {
        for text in wrapped(text, columns) {
            let right = left + text.width() as f64 * LETTER * size;
            let at = [left, self.size[1] + 1.15 * size];
            self.size = [self.size[0].max(right), self.size[1] + 1.45 * size];
            self.notes.push(Text { text, at, centred: false, size, colour });
        }
    }

    fn layer(scene: &'a Scene, layer: Bounds, scale: f64, font: f64) -> Sheet<'a> {
        let mut part = Sheet::empty();
        if let Some(heading) = tags::layer_heading(scene, layer) {
            part.add_lines(&heading, usize::from(u8::MAX), 0.0, 0.85 * font, FAINT_INK);
            part.size[1] += 0.2 * font;
        }
        let mut corner = [0.0, part.size[1].round()];
        let size = (0.8 * font).min(0.5 * scale);
        if let Some([rows, columns]) = tags::rulers(scene).filter(|_| size >= SMALLEST_TEXT) {
            corner = [corner[0] + 2.2 * size, corner[1] + 1.6 * size].map(f64::round);
            let middle = |axis: usize, place: usize| corner[axis] + (place as f64 + 0.5) * scale;
            let left = rows.enumerate().map(|(place, row)| (row, [size, middle(1, place)]));
            let above = columns.enumerate().map(|(p, n)| (n, [middle(0, p), corner[1] - size]));
            let note =
                |(number, at): (i64, _)| Text::around(number.to_string(), at, size, FAINT_INK);
            part.notes.extend(left.chain(above).map(note));
        }
        part.size =
            [0, 1].map(|axis| part.size[axis].max(corner[axis] + scene.size()[axis] * scale));
        part.boards.push(Board { scene, layer, corner, scale });
        part
    }
}

impl Board<'_> {
    pub(super) fn place(&self, point: Point) -> [f64; 2] {
        self.place_between(point.map(|steps| steps as f64))
    }

    pub(super) fn place_between(&self, steps: [f64; 2]) -> [f64; 2] {
        let unit = self.scene.grid.point_unit();
        [0, 1].map(|axis| self.corner[axis] + steps[axis] * unit[axis] * self.scale)
    }

    /// The centre and the radius of the dot that shows a cell's colour.
    pub(super) fn dot(&self, cell: Cell) -> ([f64; 2], f64) {
        let (reach, radius) = match self.scene.grid.polygon() {
            Polygon::Square => (0.54, 0.14),
            Polygon::Hexagon => (0.58, 0.14),
            Polygon::Triangle => (0.48, 0.1),
        };
        let centre = self.place_between(self.scene.centre(cell));
        let corner = self.place(self.scene.corners(cell).next().unwrap_or_default());
        ([0, 1].map(|a| centre[a] + reach * (corner[a] - centre[a])), radius * self.scale)
    }

    /// Text on a cell, sized to fit, unless that would be too small to read.
    pub(super) fn label(&self, cell: Cell, text: &str) -> Option<Text> {
        let scene = self.scene;
        let room = self.scale * if scene.grid.polygon() == Polygon::Triangle { 0.5 } else { 0.9 };
        let text = shortened(text, 24);
        let size = (0.46 * room).min(room / (1.1 * LETTER * text.width() as f64));
        let ink = scene.colour(scene.spot(cell))?.ink();
        let at = self.place_between(scene.centre(cell));
        (size >= SMALLEST_TEXT).then(|| Text::around(text, at, size, ink))
    }

    /// The text on this layer's cells, each sized to fit.
    pub(super) fn labels(&self) -> Vec<Text> {
        let scene = self.scene;
        let written = scene.texts.iter().filter(|(cell, _)| self.layer.contains(**cell));
        let written = written.map(|(&cell, text)| (cell, text.clone()));
        // Without a mark, bare cells that tiles surround would look like one more tile.
        let is_bare = |&(cell, spot): &(Cell, Spot)| {
            spot == Spot::Empty(Shade::Bare) && !scene.texts.contains_key(&cell)
        };
        let crosses = scene.shown(self.layer).filter(is_bare).map(|(cell, _)| (cell, "×".into()));
        written
            .chain(crosses)
            .chain(tags::on_tiles(scene, self.layer))
            .filter_map(|(cell, text)| self.label(cell, &text))
            .collect()
    }
}
