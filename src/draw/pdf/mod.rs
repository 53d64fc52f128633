//! PDF: pages of A4, or of a picture's own size if it has a real size that A4 cannot hold.

mod fonts;

use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::paint::{self, Canvas, Path, Pen};
use super::palette::Rgb;
use super::sheet::{Sheet, Text, longer_side};
use super::{Scene, Style};
use crate::runtime::{Error, Result};
use fonts::Fonts;

/// Lengths on paper are in millimetres.
pub(crate) const A4: [f64; 2] = [210.0, 297.0];
/// What is printed on, in the middle of the page. It fits US Letter too.
pub(crate) const PRINTED: [f64; 2] = [186.0, 256.0];
const MARGIN: f64 = 12.0;
const POINTS: f64 = 72.0 / 25.4;
/// Readers refuse a page of more than 200 inches.
const LONGEST_PAGE: f64 = 5080.0;
/// A picture with no real size is not enlarged past this much paper to a pixel.
const LARGEST_PIXEL: f64 = 0.4;
/// Pictures of more cells across than this have a page each.
const SMALL_PICTURE: f64 = 24.0;
const SMALL_PICTURES_TO_A_PAGE: usize = 6;

pub(super) fn write(scenes: &[Scene], style: &Style, out: &mut dyn Write) -> Result<()> {
    let is_small = |scene: &Scene| longer_side(std::slice::from_ref(scene)) <= SMALL_PICTURE;
    let share_pages = style.cell_size.is_none() && scenes.iter().all(is_small);
    let pages = scenes.chunks(if share_pages { SMALL_PICTURES_TO_A_PAGE } else { 1 });
    write_pages(pages, style, out)
}

/// Writes a page for each group of scenes.
pub(crate) fn write_pages<'a>(
    pages: impl IntoIterator<Item = &'a [Scene]>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    const SCALE: f64 = 48.0;
    let mut document = Document::new();
    for scenes in pages {
        let font = (longer_side(scenes) * SCALE / 65.0).max(15.0);
        let sheet = Sheet::new(scenes, SCALE, font);
        let pixel = style.cell_size.map(|size| size.millimetres() / SCALE);
        document.page(sheet.size, pixel, |page| {
            sheet.boards.iter().try_for_each(|board| paint::board(page, board))?;
            paint::notes(page, &sheet)
        })?;
    }
    document.finish(out)
}

pub(crate) struct Document {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    /// In hundredths. Each names a graphics state.
    opacities: Vec<u8>,
}

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);

impl Document {
    pub(crate) fn new() -> Document {
        let (pages, fonts, opacities) = Default::default();
        Document { pdf: Pdf::new(), next: Ref::new(3), pages, fonts, opacities }
    }

    /// Adds a page with a picture of `size` pixels. Each is `pixel` millimetres on paper, or as
    /// much as fits the picture to the page.
    pub(crate) fn page(
        &mut self,
        size: [f64; 2],
        pixel: Option<f64>,
        paint: impl FnOnce(&mut Page<'_>) -> io::Result<()>,
    ) -> Result<()> {
        let (paper, pixel) = paper_for(size, pixel)?;
        let [left, top] = [0, 1].map(|axis| (paper[axis] - size[axis] * pixel) / 2.0);
        let onto_paper = [pixel, 0.0, 0.0, -pixel, left, paper[1] - top];
        let mut content = Content::new();
        content.transform(onto_paper.map(|length| (length * POINTS) as f32));
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        let mut page = Page { content, document: self, opacity: 100 };
        paint(&mut page)?;
        let stream = deflated(&page.content.finish());
        let (id, contents) = (self.next.bump(), self.next.bump());
        self.pdf.stream(contents, &stream).filter(Filter::FlateDecode);
        let [width, height] = paper.map(|side| (side * POINTS) as f32);
        let media = Rect::new(0.0, 0.0, width, height);
        self.pdf.page(id).parent(PAGE_TREE).media_box(media).contents(contents);
        self.pages.push(id);
        Ok(())
    }

    pub(crate) fn finish(self, out: &mut dyn Write) -> Result<()> {
        let Document { mut pdf, mut next, pages, fonts, opacities } = self;
        let fonts = fonts.embed(&mut pdf, &mut next)?;
        let mut tree = pdf.pages(PAGE_TREE);
        tree.count(pages.len() as i32).kids(pages);
        let mut resources = tree.resources();
        resources.fonts().pairs(fonts);
        let mut states = resources.ext_g_states();
        for opacity in opacities {
            let share = f32::from(opacity) / 100.0;
            let mut state = states.insert(Name(state_name(opacity).as_bytes())).dict();
            state.pair(Name(b"CA"), share).pair(Name(b"ca"), share);
        }
        states.finish();
        resources.finish();
        tree.finish();
        let mut catalogue = pdf.catalog(CATALOGUE);
        // A printer that fits the page to its paper would spoil the scale.
        catalogue.pages(PAGE_TREE).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
        catalogue.finish();
        pdf.document_info(next).producer(TextStr("polytile"));
        Ok(out.write_all(&pdf.finish())?)
    }
}

/// The paper's size, and the millimetres to a pixel.
fn paper_for(size: [f64; 2], pixel: Option<f64>) -> Result<([f64; 2], f64)> {
    let fitted = |[width, height]: [f64; 2]| (width / size[0]).min(height / size[1]);
    let turned = |[width, height]: [f64; 2]| [height, width];
    let (upright, sideways) = (fitted(PRINTED), fitted(turned(PRINTED)));
    // Turning the page is worth it only for a much bigger picture.
    let usual = if sideways > 1.3 * upright { sideways } else { upright };
    let pixel = pixel.unwrap_or(usual.min(LARGEST_PIXEL));
    let paper = match pixel * (1.0 - 1e-9) {
        needed if needed <= upright => A4,
        needed if needed <= sideways => turned(A4),
        _ => size.map(|side| side * pixel + 2.0 * MARGIN),
    };
    if paper.iter().any(|&side| side > LONGEST_PAGE) {
        return Err(Error::limit(format!(
            "at that size the page is {:.0} by {:.0} mm, past the {LONGEST_PAGE} mm that a PDF \
             holds; give a smaller --cell-size, or use svg or dxf",
            paper[0], paper[1]
        )));
    }
    Ok((paper, pixel))
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 3)
}

fn state_name(opacity: u8) -> String {
    format!("O{opacity}")
}

pub(crate) struct Page<'a> {
    content: Content,
    document: &'a mut Document,
    opacity: u8,
}

impl Page<'_> {
    fn set_opacity(&mut self, share: f32) {
        let opacity = (share * 100.0).round() as u8;
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            self.content.set_parameters(Name(state_name(opacity).as_bytes()));
            if !self.document.opacities.contains(&opacity) {
                self.document.opacities.push(opacity);
            }
        }
    }

    fn set_fill(&mut self, colour: Rgb, opacity: f32) {
        let [red, green, blue] = shares(colour);
        self.set_opacity(opacity);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn trace(&mut self, paths: &[Path]) {
        for path in paths {
            for (place, point) in path.iter().enumerate() {
                let [x, y] = point.map(|length| ((length * 100.0).round() / 100.0) as f32);
                if place == 0 {
                    self.content.move_to(x, y)
                } else {
                    self.content.line_to(x, y)
                };
            }
        }
    }
}

fn shares(colour: Rgb) -> [f32; 3] {
    colour.0.map(|level| (f32::from(level) / 0.255).round() / 1000.0)
}

impl Canvas for Page<'_> {
    fn fill(&mut self, loops: &[Path], colour: Rgb, opacity: f32, _: &str) -> io::Result<()> {
        if !loops.is_empty() {
            self.set_fill(colour, opacity);
            self.trace(loops);
            self.content.fill_nonzero();
        }
        Ok(())
    }

    fn stroke(&mut self, paths: &[Path], pen: Pen) -> io::Result<()> {
        if !paths.is_empty() {
            let [red, green, blue] = shares(pen.colour);
            self.set_opacity(pen.opacity);
            self.content.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32);
            self.trace(paths);
            self.content.stroke();
        }
        Ok(())
    }

    fn text(&mut self, text: &Text) -> io::Result<()> {
        self.set_fill(text.colour, 1.0);
        self.document.fonts.show(text, &mut self.content);
        Ok(())
    }
}
