//! Pictures for the terminal, at the biggest size that fits.

mod blocks;
mod plain;
mod screen;

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use self::screen::{Colours, Screen};
use super::caption::span;
use super::words::{shortened, wrapped};
use super::{ColourBy, Scene, Shade, Spot, Style, tags};
use crate::geometry::{Bounds, Cell, Grid, Polygon};

/// The columns and lines that a picture may take in a file or a pipe.
const PIPED_ROOM: [usize; 2] = [300, 300];
/// The columns of prose, and of a row of small pictures, in a file or a pipe.
const PIPED_PAGE: usize = 100;
/// A picture may be this many screens high, since terminals scroll.
const SCREENS: usize = 3;
/// No terminal shows a board that spans more cells.
const MAX_CELLS: u128 = 1 << 20;
const GAP: usize = 3;
const RULER_WIDTH: usize = 4;
const FAINT: u8 = 244;

/// A way to draw a layer, at one size.
struct Look {
    /// The columns and lines to one step of a point.
    step: [f64; 2],
    /// The columns for text on a cell.
    room: usize,
    /// The extra column and line that outlines take.
    border: usize,
    draw: fn(&Scene, Bounds, &Look) -> Screen,
}

impl Look {
    fn size(&self, scene: &Scene) -> [usize; 2] {
        [0, 1].map(|a| (scene.span()[a] as f64 * self.step[a]).ceil() as usize + self.border)
    }
}

/// Pictures side by side, written a row at a time.
pub(crate) struct TextSheet {
    style: Style,
    row: Screen,
    rows_written: usize,
    /// Whether there are several pictures, which are then drawn smaller.
    crowded: bool,
}

impl TextSheet {
    pub(crate) fn new(style: &Style, crowded: bool) -> TextSheet {
        TextSheet { style: *style, row: Screen::default(), rows_written: 0, crowded }
    }

    pub(crate) fn push(&mut self, scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
        let panel = panel(scene, &self.style, self.crowded);
        if self.row.width() + GAP + panel.width() > page_width(&self.style) {
            self.end_row(out)?;
        }
        let left = if self.row.height() == 0 { 0 } else { self.row.width() + GAP };
        self.row.paste(panel, [left, 0]);
        Ok(())
    }

    pub(crate) fn end_row(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.row.height() > 0 {
            let gap = if self.rows_written > 0 { "\n" } else { "" };
            write!(out, "{gap}{}", std::mem::take(&mut self.row).text())?;
            self.rows_written += 1;
        }
        Ok(())
    }
}

fn page_width(style: &Style) -> usize {
    style.room.map_or(PIPED_PAGE, |[columns, _]| columns.max(20))
}

/// Whether it is worth making the scene of so many cells, which `span` so many, to see if it fits.
pub(super) fn may_fit(cells: u128, span: u128, style: &Style) -> bool {
    let [columns, lines] = scrolling_room(style);
    // The smallest look has two cells to a character.
    span <= MAX_CELLS && cells <= 2 * columns as u128 * lines as u128
}

fn scrolling_room(style: &Style) -> [usize; 2] {
    style.room.map_or(PIPED_ROOM, |[columns, lines]| [columns, SCREENS * lines.max(24)])
}

pub(super) fn fits(scene: &Scene, style: &Style) -> bool {
    choose_look(scene, style, false).is_some()
}

/// What to say in place of a picture that does not fit.
pub(super) fn too_big(grid: Grid, view: Bounds) -> String {
    let middle = view.min.zip(view.max, i64::midpoint);
    let start =
        if grid.point_unit()[0] < 1.0 { Cell::flat(middle[0], middle[1]) } else { view.min };
    let window = view.intersection(&Bounds::between(start, start + Cell([11, 11, 1])));
    format!(
        "Too big to draw as text. Save a picture with -o tiling.png, or see a part with --window {}",
        span(grid, window)
    )
}

fn choose_look(scene: &Scene, style: &Style, crowded: bool) -> Option<Look> {
    let text = scene.texts.values().map(|text| text.width()).max().unwrap_or(0);
    let text = if scene.names.len() > 1 && scene.grid.polygon() == Polygon::Triangle {
        text.max(2)
    } else {
        text
    };
    // With one colour for all, only outlines tell the tiles apart.
    let is_painted = style.colour && style.colour_by != Some(ColourBy::None);
    let looks = if is_painted { blocks::looks } else { plain::looks };
    let [columns, lines] = style.room.unwrap_or(PIPED_ROOM);
    let margin = if tags::rulers(scene).is_some() { RULER_WIDTH } else { 0 };
    let fits = |look: &Look, [columns, lines]: [usize; 2]| {
        let [width, height] = look.size(scene);
        let per_row = (page_width(style) + GAP) / (width + margin + GAP);
        width + margin <= columns && scene.layers().len().div_ceil(per_row.max(1)) * height <= lines
    };
    // Colour reads as well small as big, so it is kept to one screen if it can be.
    let snug = if crowded { [columns / 3, 10] } else { [columns, lines.min(40).saturating_sub(3)] };
    let is_snug = |look: &Look| style.colour && look.room >= text.max(1) && fits(look, snug);
    let mut possible = looks(scene.grid, text);
    possible.retain(|look| fits(look, scrolling_room(style)));
    let smallest_legible =
        possible.iter().rposition(|look| style.colour && look.room >= text.max(1));
    let chosen = possible.iter().position(is_snug).or(smallest_legible).unwrap_or(0);
    possible.into_iter().nth(chosen)
}

/// A scene's layers, with its legend and its caption below them.
fn panel(scene: &Scene, style: &Style, crowded: bool) -> Screen {
    let (mut panel, page) = (Screen::default(), page_width(style));
    let mut caption = scene.caption.clone();
    if let Some(look) = choose_look(scene, style, crowded) {
        let mut corner = [0, 0];
        for layer in scene.layers() {
            let block = ruled_layer(scene, layer, &look, style);
            if corner[0] > 0 && corner[0] + block.width() > page {
                corner = [0, panel.height() + 1];
            }
            let next = corner[0] + block.width() + GAP - 1;
            panel.paste(block, corner);
            corner[0] = next;
        }
        add_legend(&mut panel, scene, style);
        if let Some(note) = scene.seam_note().filter(|_| !crowded) {
            panel.write([0, panel.height()], note, Colours::default());
        }
    } else {
        caption = format!("{caption}\n{}", too_big(scene.grid, scene.view));
    }
    let columns = match style.room {
        _ if crowded => panel.width().max(24),
        Some(_) => page.min(PIPED_PAGE),
        // Lines are left whole for programs that search them.
        None => usize::from(u16::MAX),
    };
    for line in wrapped(&caption, columns) {
        panel.write([0, panel.height()], &line, Colours::default());
    }
    panel
}

fn ruled_layer(scene: &Scene, layer: Bounds, look: &Look, style: &Style) -> Screen {
    let (mut screen, mut corner) = (Screen::default(), [0, 0]);
    let faint = Colours { ink: style.colour.then_some(FAINT), paper: None };
    if let Some(heading) = tags::layer_heading(scene, layer) {
        screen.write(corner, &heading, faint);
        corner[1] += 1;
    }
    if let Some([rows, columns]) = tags::rulers(scene).filter(|_| look.step[1] >= 1.0) {
        let digits = |range: &std::ops::Range<i64>| {
            range.start.to_string().len().max((range.end - 1).to_string().len())
        };
        let (width, every) =
            (digits(&rows), (digits(&columns) + 1).div_ceil(look.step[0] as usize));
        corner = [width + 1, corner[1] + 1];
        let start = (corner[0] as f64) + (look.border as f64 + look.step[0]) / 2.0;
        for (place, column) in columns.enumerate().step_by(every) {
            let middle = start + place as f64 * look.step[0];
            screen.centre(middle, corner[1] - 1, &column.to_string(), faint);
        }
        for (place, row) in rows.enumerate() {
            let line = corner[1] + look.border + place * look.step[1] as usize;
            screen.write([0, line], &format!("{row:>width$}"), faint);
        }
    }
    screen.paste((look.draw)(scene, layer, look), corner);
    screen
}

fn add_legend(panel: &mut Screen, scene: &Scene, style: &Style) {
    for (shade, meaning) in &scene.legend {
        let line = panel.height();
        let is_key = |(cell, spot)| spot == Spot::Empty(*shade) && !scene.texts.contains_key(&cell);
        if style.colour {
            panel.write([0, line], "  ", Colours { ink: None, paper: Some(shade.ansi()) });
        } else if scene.shown(scene.view).any(is_key) {
            panel.put([0, line], shade.glyph(), Colours::default());
        }
        panel.write([3, line], meaning, Colours::default());
    }
    // A small picture has no room for the signs.
    let picture = LazyCell::new(|| panel.text());
    let signs = scene.dyes_shown().into_iter().filter(|dye| picture.contains(dye.sign));
    for dye in signs.collect::<Vec<_>>() {
        panel.write(
            [0, panel.height()],
            &format!("{}  {}", dye.sign, dye.name),
            Colours::default(),
        );
    }
}

/// What stands on the cells of a layer, within `room` columns each: a mark, a text, a tile's
/// name, or the sign of a shade that `has_glyph`; and then the sign of the cell's colour.
fn words_on(
    scene: &Scene,
    layer: Bounds,
    room: usize,
    has_glyph: impl Fn(Shade) -> bool,
) -> BTreeMap<Cell, String> {
    let mut words = BTreeMap::new();
    if room == 0 {
        return words;
    }
    let names = tags::on_tiles(scene, layer);
    let is_dyed = scene.dyed(layer).next().is_some();
    if room > 2 || names.iter().all(|(_, name)| name.width() <= room) {
        let room = room - usize::from(is_dyed && room > 2);
        let short = tags::abbreviations(&scene.names, room);
        let label = |name: &str| short.get(name).cloned().unwrap_or_else(|| shortened(name, room));
        words.extend(names.into_iter().map(|(cell, name)| (cell, label(&name))));
    }
    for (cell, spot) in scene.shown(layer) {
        let word = match (scene.texts.get(&cell), spot) {
            _ if scene.marks.contains(&cell) => "!".to_owned(),
            (Some(text), _) if text.width() <= room => text.clone(),
            (_, Spot::Empty(shade)) if has_glyph(shade) => shade.glyph().to_string(),
            _ => continue,
        };
        words.insert(cell, word);
    }
    for (cell, dye) in scene.dyed(layer).filter(|(cell, _)| !scene.marks.contains(cell)) {
        let word = words.entry(cell).or_default();
        if word.chars().eq([Shade::Plain.glyph()]) {
            word.clear();
        }
        if word.width() < room {
            word.push(dye.sign);
        }
    }
    words
}
