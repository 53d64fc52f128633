//! A booklet of challenges: a key to the pieces, the challenges by level, and the solutions.

use std::io::{BufWriter, Write};

use super::figure::Figure;
use super::paint::Pen;
use super::palette::{FAINT_INK, INK, Rgb};
use super::pdf::{Document, PRINTED};
use super::sheet::{Sheet, Text};
use super::solid::Parts;
use super::words::{shortened, wrapped};
use super::{Format, Scene, Style, View, html, piece_colours, png, svg};
use crate::answer::{Booklet, Challenge};
use crate::puzzle::Puzzle;
use crate::runtime::words::{joined, plural};
use crate::runtime::{Error, Result};

/// A page is laid out in so many units to the millimetre.
const UNITS: f64 = 4.0;
const PAGE: [f64; 2] = [PRINTED[0] * UNITS, PRINTED[1] * UNITS];
const FOOT: f64 = 24.0;
const CAPTION: f64 = 22.0;
/// The width of a caption's letter, and the most of them that a picture is given room for.
const LETTER: f64 = 6.4;
const LONGEST_CAPTION: usize = 48;
/// Pictures are made with cells of this size, and then scaled.
const SCALE: f64 = 32.0;
/// How big a cell should be at least, in millimetres: in the key, a challenge and a solution.
const CELL_SIZES: [f64; 3] = [4.5, 6.5, 4.0];
/// One picture holds no more pages than this.
const MAX_PAGES_IN_A_PICTURE: usize = 60;

struct Pages {
    title: String,
    done: Vec<Figure>,
    page: Figure,
    /// How far down the page is filled.
    filled: f64,
    /// It waits for the next row of pictures, so that it is never left at the foot of a page.
    heading: Option<String>,
}

pub(crate) fn write(
    booklet: &Booklet,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    if style.cell_size.is_some() || style.colour_by.is_some() || style.view == Some(View::Steps) {
        return Err(Error::input("a booklet takes no cell size, no colour-by and no steps view"));
    } else if format == Format::Text {
        let starts = booklet.challenges.iter().zip(1..).map(|(challenge, number)| {
            Ok(start(challenge)?.captioned(format!("#{number}, {}", rating(challenge))))
        });
        return super::write(&starts.collect::<Result<Vec<_>>>()?, format, style, out);
    }
    let (pages, out) = (pages(booklet, style)?, &mut BufWriter::new(out));
    match format {
        Format::Pdf => {
            let mut document = Document::new();
            for page in &pages {
                document
                    .page(PAGE, Some(1.0 / UNITS), |canvas| page.paint(canvas, [0.0; 2], 1.0))?;
            }
            document.finish(out)?;
        }
        Format::Html => html::write_pages(&pages, out)?,
        Format::Svg => svg::write_figure(&side_by_side(&pages)?, out)?,
        Format::Png => png::write_figure(&side_by_side(&pages)?, 1.25, out)?,
        _ => {
            let formats = "text, json, pdf, html, svg or png";
            return Err(Error::input(format!("challenges are written as {formats}, not {format}")));
        }
    }
    Ok(out.flush()?)
}

fn start(challenge: &Challenge) -> Result<Scene> {
    Ok(Scene::of_puzzle(&challenge.puzzle)?.unruled())
}

fn rating(challenge: &Challenge) -> String {
    format!("{} {:.1}", challenge.level(), challenge.difficulty())
}

fn pages(booklet: &Booklet, style: &Style) -> Result<Vec<Figure>> {
    let title = shortened(&booklet.title, 60);
    let mut pages =
        Pages { title, done: Vec::new(), page: Figure::new(PAGE), filled: 0.0, heading: None };
    pages.write(&booklet.title, 34.0, INK);
    pages.write(&introduction(booklet), 14.0, INK);
    pages.write(&format!("The rules: {}.", booklet.puzzle.reading()), 11.0, FAINT_INK);
    pages.heading("The pieces");
    pages.gallery(key(&booklet.puzzle)?, CELL_SIZES[0], Some(View::Solid))?;
    let numbered: Vec<(&Challenge, usize)> = booklet.challenges.iter().zip(1..).collect();
    pages.turn();
    for level in numbered.chunk_by(|one, other| one.0.level() == other.0.level()) {
        let name = level[0].0.level();
        pages.heading(&(name[..1].to_uppercase() + &name[1..]));
        let picture = |&(challenge, number): &(&Challenge, usize)| {
            let left = challenge.solution.tiling().map_or(0, |tiling| tiling.found().count());
            let (left, difficulty) = (plural(left, "piece"), challenge.difficulty());
            Ok((start(challenge)?, format!("{number}.  {left}, difficulty {difficulty:.1}")))
        };
        pages.gallery(
            level.iter().map(picture).collect::<Result<_>>()?,
            CELL_SIZES[1],
            style.view,
        )?;
    }
    pages.turn();
    pages.heading("Solutions");
    let solution =
        |&(c, number): &(&Challenge, usize)| Ok((Scene::of(&c.solution)?, format!("{number}.")));
    pages.gallery(
        numbered.iter().map(solution).collect::<Result<_>>()?,
        CELL_SIZES[2],
        style.view,
    )?;
    pages.turn();
    Ok(pages.done)
}

fn introduction(booklet: &Booklet) -> String {
    let levels = booklet.challenges.chunk_by(|one, other| one.level() == other.level());
    let levels = levels.map(|level| format!("{} {}", level.len(), level[0].level()));
    let layers = if booklet.puzzle.grid().has_layers() { " Layer 1 is the lowest." } else { "" };
    format!(
        "{}: {}.\nSet out the pieces that a picture shows, and then fit in the rest. There is \
         exactly one way.{layers} A caption says how many are left. Each step up in difficulty \
         is about twice the work. The solutions are at the back.",
        plural(booklet.challenges.len(), "challenge"),
        joined(levels, "and")
    )
}

fn key(puzzle: &Puzzle) -> Result<Vec<(Scene, String)>> {
    let pieces = puzzle.pieces().iter().enumerate().filter(|(_, piece)| piece.count.max != Some(0));
    let colours = piece_colours(puzzle.tileset());
    let entry = |(number, piece): (usize, &crate::puzzle::Piece)| {
        let caption = match (piece.count.min, piece.count.max) {
            (1, Some(1)) => piece.name.clone(),
            (min, Some(max)) if min == max => format!("{} × {max}", piece.name),
            _ => format!("{}, {}", piece.name, piece.count),
        };
        Ok((Scene::of_piece(puzzle, piece, colours[number])?, caption))
    };
    pieces.map(entry).collect()
}

impl Pages {
    fn text(&mut self, text: String, at: [f64; 2], size: f64, colour: Rgb) {
        self.page.add_text(Text { text, at, centred: false, size, colour });
    }

    /// Ends the page, unless it is empty.
    fn turn(&mut self) {
        if self.filled > 0.0 {
            let (text, at) = (
                format!("{}  ·  {}", self.title, self.done.len() + 1),
                [PAGE[0] / 2.0, PAGE[1] - 4.0],
            );
            self.page.add_text(Text { text, at, centred: true, size: 10.0, colour: FAINT_INK });
            self.done.push(std::mem::replace(&mut self.page, Figure::new(PAGE)));
            self.filled = 0.0;
        }
    }

    fn make_room(&mut self, height: f64) {
        if self.filled + height > PAGE[1] - FOOT {
            self.turn();
        }
    }

    fn write(&mut self, paragraphs: &str, size: f64, colour: Rgb) {
        for line in wrapped(paragraphs, (PAGE[0] / (0.56 * size)) as usize) {
            self.make_room(1.5 * size);
            self.text(line, [0.0, self.filled + 1.1 * size], size, colour);
            self.filled += 1.5 * size;
        }
        self.filled += 0.7 * size;
    }

    fn heading(&mut self, heading: &str) {
        self.heading = Some(heading.to_owned());
    }

    /// Sets pictures out in rows, at one scale: the biggest that keeps as many to a row as there is
    /// room for with cells of `least` millimetres.
    fn gallery(
        &mut self,
        pictures: Vec<(Scene, String)>,
        least: f64,
        view: Option<View>,
    ) -> Result<()> {
        const HEADING: f64 = 44.0;
        let figure = |(scene, caption): (Scene, String)| {
            let parts = match view {
                _ if !scene.is_small_solid() => Parts::Layers,
                Some(View::Solid) => Parts::Shaded,
                Some(_) => Parts::Layers,
                None => Parts::Both,
            };
            Ok((Figure::of(&Sheet::new(&[scene.with_parts(parts)], SCALE, 13.0))?, caption))
        };
        let figures = pictures.into_iter().map(figure).collect::<Result<Vec<_>>>()?;
        let most = |axis: usize| figures.iter().map(|f| f.0.size[axis]).fold(1.0, f64::max);
        let least = least * UNITS / SCALE;
        let longest = figures.iter().map(|f| f.1.chars().count()).max().unwrap_or(0);
        let caption = (longest + 2).min(LONGEST_CAPTION) as f64 * LETTER;
        let columns = (PAGE[0] / caption.max(most(0) * least)).floor().clamp(1.0, 6.0);
        let (width, tallest) = (PAGE[0] / columns, PAGE[1] - FOOT - HEADING - CAPTION);
        let zoom = (width / most(0)).min(tallest / most(1)).min(1.1 * least);
        for row in figures.chunks(columns as usize) {
            let height = row.iter().map(|f| f.0.size[1] * zoom).fold(0.0, f64::max) + CAPTION;
            self.make_room(height + if self.heading.is_some() { HEADING } else { 0.0 });
            if let Some(heading) = self.heading.take() {
                let rule = vec![[0.0, self.filled + 34.0], [PAGE[0], self.filled + 34.0]];
                self.text(heading, [0.0, self.filled + 26.0], 20.0, INK);
                self.page
                    .add_stroke(vec![rule], Pen { colour: FAINT_INK, opacity: 1.0, width: 1.0 });
                self.filled += HEADING;
            }
            for ((figure, caption), column) in row.iter().zip(0..) {
                let (left, caption) =
                    (f64::from(column) * width, shortened(caption, (width / LETTER) as usize));
                self.text(caption, [left + 13.0 * zoom, self.filled + 14.0], 12.0, INK);
                figure.paint(&mut self.page, [left, self.filled + 14.0], zoom)?;
            }
            self.filled += height;
        }
        Ok(())
    }
}

fn side_by_side(pages: &[Figure]) -> Result<Figure> {
    const MARGIN: f64 = 40.0;
    if pages.len() > MAX_PAGES_IN_A_PICTURE {
        let (pages, most) = (pages.len(), MAX_PAGES_IN_A_PICTURE);
        return Err(Error::limit(format!(
            "{pages} pages are past the limit of {most} for one picture; use pdf"
        )));
    }
    let columns = (2 * pages.len()).isqrt().clamp(1, pages.len().max(1));
    let corner =
        |places: [usize; 2]| [0, 1].map(|a| MARGIN + places[a] as f64 * (PAGE[a] + MARGIN));
    let mut sheet = Figure::new(corner([columns, pages.len().div_ceil(columns)]));
    for (place, page) in pages.iter().enumerate() {
        page.paint(&mut sheet, corner([place % columns, place / columns]), 1.0)?;
    }
    Ok(sheet)
}
