//! Text as shapes, in DejaVu Sans, so that a PNG is the same on every machine.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder, Transform};

use super::sheet::Text;

pub(super) static FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::new(dejavu::sans::regular()).expect("the built-in font is valid"));

/// A letter that the font lacks comes out as a box.
pub(super) fn outline(text: &Text) -> Option<Path> {
    let (size, style) = (Size::unscaled(), LocationRef::default());
    let (glyphs, outlines) = (FONT.charmap(), FONT.outline_glyphs());
    let advances = FONT.glyph_metrics(size, style);
    let mut line = Line { path: PathBuilder::new(), width: 0.0 };
    for glyph in text.text.chars().map(|letter| glyphs.map(letter).unwrap_or_default()) {
        outlines.get(glyph)?.draw(size, &mut line).ok()?;
        line.width += advances.advance_width(glyph).unwrap_or(0.0);
    }
    let scale = text.size as f32 / f32::from(FONT.metrics(size, style).units_per_em);
    let left = text.at[0] as f32 - if text.centred { line.width * scale / 2.0 } else { 0.0 };
    let onto_page = Transform::from_row(scale, 0.0, 0.0, -scale, left, text.at[1] as f32);
    line.path.finish()?.transform(onto_page)
}

/// The letters so far, in the font's own units.
struct Line {
    path: PathBuilder,
    width: f32,
}

impl OutlinePen for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.width + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.width + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.width + x1, y1, self.width + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.width + x1, y1, self.width + x2, y2, self.width + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
