//! A layer in colour, in pixels that are one column wide and half a line high.

use super::screen::{Colours, Screen};
use super::{Look, words_on};
use crate::draw::palette::{PAPER, Shade, tile_ansi};
use crate::draw::{Scene, Spot};
use crate::geometry::{Bounds, Cell, Grid, Polygon};

const ALARM: u8 = 160;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

/// The sizes to try, biggest first, with room for `text` columns on each cell if it can be had.
pub(super) fn looks(grid: Grid, text: usize) -> Vec<Look> {
    let look = |across: usize, pixels: f64, room| Look {
        step: [across as f64, pixels / 2.0],
        room,
        draw,
        border: 0,
    };
    let square = |across: usize, pixels| look(across, pixels, across.max(2) - 1);
    let hex = |across: usize, pixels: f64| look(across, pixels / 3.0, 2 * across - 1);
    let triangle = |across: usize| look(across, 2.0 * across as f64, across);
    match grid.polygon() {
        Polygon::Square => {
            let wide = |least: usize| least.max(text + 1);
            vec![square(wide(4), 4.0), square(wide(2), 2.0), square(2, 2.0), look(1, 1.0, 0)]
        }
        Polygon::Hexagon => {
            let wide = |least: usize| least.max(text / 2 + 1);
            vec![hex(wide(3), 6.0), hex(wide(2), 4.0), hex(1, 2.0)]
        }
        Polygon::Triangle => vec![triangle(text.max(4)), triangle(3), triangle(2), look(1, 2.0, 0)],
    }
}

fn draw(scene: &Scene, layer: Bounds, look: &Look) -> Screen {
    let mut screen = Screen::default();
    let [columns, lines] = look.size(scene);
    for (column, line) in (0..lines).flat_map(|line| (0..columns).map(move |c| (c, line))) {
        let [upper, lower] = [0.25, 0.75].map(|part| {
            let at = [(column as f64 + 0.5) / look.step[0], (line as f64 + part) / look.step[1]];
            colour(scene, scene.cell_at(layer, at))
        });
        let (letter, ink, paper) = match (upper, lower) {
            _ if upper == lower => (' ', None, upper),
            (Some(_), None) => ('▀', upper, None),
            _ => ('▄', lower, upper),
        };
        screen.put([column, line], letter, Colours { ink, paper });
    }
    let glyph = |shade| matches!(shade, Shade::Plain | Shade::Optional | Shade::Bare);
    for (cell, word) in words_on(scene, layer, look.room, glyph) {
        let [right, down] = scene.centre(cell);
        let dark = scene.colour(scene.spot(cell)).is_some_and(|colour| colour.ink() == PAPER);
        let ink = Some(if dark || scene.marks.contains(&cell) { WHITE } else { BLACK });
        let colours = Colours { ink, paper: colour(scene, cell) };
        screen.centre(right * look.step[0], (down * look.step[1] - 0.1) as usize, &word, colours);
    }
    screen
}

fn colour(scene: &Scene, cell: Cell) -> Option<u8> {
    match scene.spot(cell) {
        Spot::Off => None,
        _ if scene.marks.contains(&cell) => Some(ALARM),
        Spot::Empty(shade) => Some(shade.ansi()),
        Spot::Tile(tile) => {
            let number = scene.tiles[tile as usize].colour.into();
            Some(scene.tint(tile).map_or_else(|| tile_ansi(number), |own| own.ansi(number)))
        }
    }
}
