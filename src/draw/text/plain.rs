//! A layer without colour: the tiles' outlines, or a letter a cell where those do not fit.

use std::collections::BTreeMap;

use super::screen::{Colours, Screen};
use super::{Look, words_on};
use crate::draw::{Scene, Shade, Spot};
use crate::geometry::{Bounds, Grid, Point, Polygon};

/// The corner with lines going up (1), right (2), down (4) and left (8).
const JUNCTIONS: [char; 16] =
    [' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const SLANTED: usize = 16;
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNPQRSTUVWYZabcdefghijkmnpqrstuvwyz";

/// The sizes to try, biggest first, with room for `text` columns on each cell if it can be had.
pub(super) fn looks(grid: Grid, text: usize) -> Vec<Look> {
    let outlined = |across: usize, down: f64, room| Look {
        step: [across as f64, down],
        room,
        draw: outlines,
        border: 1,
    };
    let lettered = |step, room| Look { step, room, draw: letters, border: 0 };
    match grid.polygon() {
        Polygon::Square => vec![
            outlined(text.max(3) + 1, 2.0, text.max(3)),
            lettered([text.max(1) as f64 + 1.0, 1.0], text.max(1)),
            lettered([2.0, 1.0], 1),
        ],
        Polygon::Hexagon => {
            let across = text.max(3) / 2 + 1;
            vec![outlined(across, 2.0 / 3.0, 2 * across - 1), lettered([1.0, 1.0 / 3.0], 1)]
        }
        Polygon::Triangle => {
            let side = if text > 1 { text.max(3) + 1 } else { 2 };
            vec![outlined(side, side as f64, side - 1), outlined(2, 2.0, 1), lettered([1.0; 2], 1)]
        }
    }
}

fn outlines(scene: &Scene, layer: Bounds, look: &Look) -> Screen {
    let mut screen = Screen::default();
    let mut junctions = BTreeMap::new();
    for (cell, spot) in scene.shown(layer) {
        let parted = scene.sides(cell).filter(|&(_, other)| spot.is_parted_from(scene.spot(other)));
        for (side, beyond) in parted {
            if scene.grid.polygon() == Polygon::Hexagon {
                hexagon_side(&mut screen, side, look);
            } else {
                let letter = match (stroke(side), scene.crosses_seam(cell, beyond)) {
                    (solid, false) => solid,
                    ('─', true) => '·',
                    (_, true) => ':',
                };
                straight_side(&mut screen, &mut junctions, side, letter, look);
            }
        }
    }
    for (corner, lines) in junctions {
        screen.put(corner, JUNCTIONS.get(lines).copied().unwrap_or('·'), Colours::default());
    }
    // A hexagon's first line is that of its sloping sides, half a step below its tip.
    let lift = if scene.grid.polygon() == Polygon::Hexagon { 0.0 } else { 0.5 };
    for (cell, word) in words_on(scene, layer, look.room, |_| true) {
        let [right, down] = scene.centre(cell);
        let solid = [Shade::Hole, Shade::Dark].map(Shade::glyph).contains(&only_letter(&word));
        let word = if solid || word == "!" { word.repeat(look.room) } else { word };
        let line = (down * look.step[1] + lift) as usize;
        screen.centre(right * look.step[0] + 0.5, line, &word, Colours::default());
    }
    screen
}

fn only_letter(word: &str) -> char {
    word.parse().unwrap_or_default()
}

fn stroke([start, end]: [Point; 2]) -> char {
    match [0, 1].map(|axis| (end[axis] - start[axis]).signum()) {
        [_, 0] => '─',
        [0, _] => '│',
        [right, down] if right == down => '\\',
        _ => '/',
    }
}

/// One character, at the middle of the side.
fn hexagon_side(screen: &mut Screen, side: [Point; 2], look: &Look) {
    let middle = |axis: usize| (side[0][axis] + side[1][axis]) as f64 / 2.0 * look.step[axis];
    screen.put([middle(0) as usize, middle(1) as usize], stroke(side), Colours::default());
}

fn straight_side(
    screen: &mut Screen,
    junctions: &mut BTreeMap<[usize; 2], usize>,
    side: [Point; 2],
    letter: char,
    look: &Look,
) {
    let ends = [side[0].min(side[1]), side[0].max(side[1])];
    let [start, end] = ends.map(|end| [0, 1].map(|axis| end[axis] * look.step[axis] as i64));
    let length = (end[0] - start[0]).max(end[1] - start[1]);
    let at = |step: i64| [0, 1].map(|a| (start[a] + (end[a] - start[a]) * step / length) as usize);
    (1..length).for_each(|step| screen.put(at(step), letter, Colours::default()));
    let (leaving, reaching) = match stroke(side) {
        '─' => (2, 8),
        '│' => (4, 1),
        _ => (SLANTED, SLANTED),
    };
    *junctions.entry(at(0)).or_default() |= leaving;
    *junctions.entry(at(length)).or_default() |= reaching;
}

/// Each colour has its letter, so touching tiles differ.
fn letters(scene: &Scene, layer: Bounds, look: &Look) -> Screen {
    let mut screen = Screen::default();
    let mut words: BTreeMap<_, _> = words_on(scene, layer, look.room, |_| true);
    for (cell, spot) in scene.shown(layer) {
        if let (Spot::Tile(tile), false) = (spot, scene.marks.contains(&cell)) {
            let colour = usize::from(scene.tiles[tile as usize].colour);
            words.insert(cell, char::from(LETTERS[colour % LETTERS.len()]).to_string());
        }
    }
    for (cell, word) in words {
        let [right, down] = scene.centre(cell);
        let line = (down * look.step[1]) as usize;
        screen.centre(right * look.step[0], line, &word, Colours::default());
    }
    screen
}
