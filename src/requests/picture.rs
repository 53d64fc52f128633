//! A scene for the page's canvas. The grid goes as data, so that the page needs no geometry.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::design::Coordinates;
use super::wording::word;
use crate::draw::palette::{Rgb, TILE_COLOURS, tile_colour};
use crate::draw::{Scene, SceneTile, Shade, Spot, tags};
use crate::geometry::{Bounds, Cell, Grid, Point};
use crate::language::{Language, text};
use crate::puzzle::Puzzle;

/// In a cell's edges, bit i is a line along side i; these two bits say more about the cell.
const OPTIONAL: u8 = 64;
const PLACED: u8 = 128;
/// The space between layers, in cells.
const GAP: f64 = 1.0;

/// Right and down, in cells.
pub(super) type Place = [f64; 2];

/// Cell `[i, j, k]` is face `k - min[2]`, moved by i times one slide and j times the other.
#[derive(Serialize)]
pub(super) struct Picture {
    min: Coordinates,
    sides: [u64; 3],
    axes: Vec<String>,
    /// Whether the words that go with it may quote a cell.
    numbered: bool,
    /// If rows count from the bottom, a row's number is this less its coordinate.
    pub(super) rows_below: Option<i64>,
    slides: [Place; 2],
    faces: Vec<Face>,
    layered: bool,
    #[serde(rename = "box")]
    extent: [f64; 4],
    palette: Vec<Colour>,
    /// A byte a cell each, in base 64. A fill is a place in the palette: 0 is nothing, 1 a hole.
    fills: String,
    edges: String,
    texts: Vec<(Coordinates, String)>,
    marks: Vec<Coordinates>,
    legend: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Face {
    corners: Vec<Place>,
    heading: Option<String>,
}

#[derive(Serialize)]
struct Colour {
    fill: String,
    ink: String,
}

pub(super) fn place(grid: Grid, point: Point) -> Place {
    [0, 1].map(|axis| point[axis] as f64 * grid.point_unit()[axis])
}

impl Picture {
    /// The scene is one of `puzzle`. Its holes show as such, even at the edge of a drawn board.
    pub(super) fn new(scene: &Scene, puzzle: &Puzzle, language: Language) -> Picture {
        let (grid, mut view) = (scene.grid, scene.view);
        if grid.kinds() > 1 {
            (view.min[2], view.max[2]) = (0, 1);
        }
        let (mut fills, mut edges): (Vec<u8>, Vec<u8>) =
            view.cells().map(|cell| (fill(scene, scene.spot(cell)), lines(scene, cell))).unzip();
        let index = |cell| view.index(cell);
        for hole in puzzle.remarks.holes.iter().copied().filter_map(index) {
            fills[hole] = fill(scene, Spot::Empty(Shade::Hole));
        }
        puzzle.optional().cells().filter_map(index).for_each(|cell| edges[cell] |= OPTIONAL);
        let placed = puzzle.placed().iter().flat_map(|&tile| puzzle.tileset().cells(tile));
        placed.filter_map(index).for_each(|cell| edges[cell] |= PLACED);
        let (faces, extent) = faces(scene, view, language);
        let key = |(shade, text): &(Shade, String)| {
            (shade.colour().to_string(), word(language, "key", text))
        };
        let dyes = scene.dyes_shown().into_iter();
        let dyes = dyes.map(|dye| (dye.colour.to_string(), format!("{} {}", dye.sign, dye.name)));
        Picture {
            min: view.min.0,
            sides: view.sides(),
            axes: grid.axis_names().iter().map(|name| word(language, "axis", name)).collect(),
            numbered: scene.rulers,
            rows_below: None,
            slides: grid.slides().map(|slide| place(grid, slide)),
            faces,
            layered: grid.has_layers(),
            extent,
            palette: palette(scene),
            fills: BASE64_STANDARD.encode(fills),
            edges: BASE64_STANDARD.encode(edges),
            texts: texts(scene, puzzle),
            marks: scene.marks.iter().map(|cell| cell.0).collect(),
            legend: scene.legend.iter().map(key).chain(dyes).collect(),
        }
    }

    /// Just the place where the cells were.
    pub(super) fn erase(&mut self) {
        self.fills = BASE64_STANDARD.encode(vec![0; self.sides.iter().product::<u64>() as usize]);
        self.edges = self.fills.clone();
    }
}

/// Labels show through the tiles, in place of their names, so that a hole can be put on one.
fn texts(scene: &Scene, puzzle: &Puzzle) -> Vec<(Coordinates, String)> {
    let mut texts = scene.texts.clone();
    if puzzle.labels.cells.is_empty() {
        texts.extend(scene.layers().into_iter().flat_map(|layer| tags::on_tiles(scene, layer)));
    }
    for (label, cell) in &puzzle.labels.cells {
        if matches!(scene.spot(*cell), Spot::Tile(_)) {
            texts.insert(*cell, label.clone());
        }
    }
    for (cell, dye) in scene.dyed(scene.view) {
        texts.entry(cell).or_default().push(dye.sign);
    }
    texts.into_iter().map(|(cell, text)| (cell.0, text)).collect()
}

/// The shades, the usual colours of tiles, and the first pieces' own.
fn palette(scene: &Scene) -> Vec<Colour> {
    let shades = Shade::ALL.into_iter().map(Shade::colour);
    let all = [Rgb([0; 3])].into_iter().chain(shades).chain((0..TILE_COLOURS).map(tile_colour));
    let tinted = scene.tints.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let own = scene.tints[..tinted].iter().map(|tint| Rgb(tint.map_or([0; 3], |tint| tint.0)));
    all.chain(own)
        .take(256)
        .map(|colour| Colour { fill: colour.to_string(), ink: colour.ink().to_string() })
        .collect()
}

fn fill(scene: &Scene, spot: Spot) -> u8 {
    match spot {
        Spot::Off => 0,
        Spot::Empty(shade) => 1 + shade.number() as u8,
        Spot::Tile(tile) => {
            let (first, SceneTile { piece, colour }) =
                (1 + Shade::ALL.len(), scene.tiles[tile as usize]);
            let own =
                scene.tint(tile).and(u8::try_from(first + TILE_COLOURS + piece as usize).ok());
            own.unwrap_or(first as u8 + colour)
        }
    }
}

/// A line belongs to the first of its two cells that is drawn.
fn lines(scene: &Scene, cell: Cell) -> u8 {
    let (grid, spot) = (scene.grid, scene.spot(cell));
    let sides = grid.neighbours(cell).take(grid.corners(cell).len()).enumerate();
    sides.fold(0, |bits, (side, beyond)| {
        let other = scene.spot(beyond);
        let is_own = other == Spot::Off || cell < beyond;
        bits | u8::from(is_own && spot.is_parted_from(other) && !scene.crosses_seam(cell, beyond))
            << side
    })
}

/// The faces, with layers set out in rows; and the left, top, right and bottom of all that shows.
fn faces(scene: &Scene, view: Bounds, language: Language) -> (Vec<Face>, [f64; 4]) {
    let (grid, layers) = (scene.grid, scene.layers());
    let ([mut left, mut top], [mut width, mut height]) =
        (place(grid, scene.top_left()), scene.size());
    // A layer takes the room of its whole frame, where cells may yet be painted.
    if grid.has_layers() {
        let corners = [view.min, view.max].into_iter().flat_map(|cell| grid.corners(cell));
        let Bounds { min, max } = Bounds::around(corners.map(Cell::from));
        [[left, top], [width, height]] =
            [min, max - min].map(|point| place(grid, [point[0], point[1]]));
    }
    let columns = (layers.len() as f64 * (height + GAP) / (width + GAP)).sqrt().round() as usize;
    let columns = columns.clamp(1, layers.len());
    let shift = |layer: usize| {
        [(layer % columns) as f64 * (width + GAP), (layer / columns) as f64 * (height + GAP)]
    };
    let face = |(number, third): (usize, i64)| {
        let layer = number.min(layers.len() - 1);
        let corners = grid.corners(Cell([0, 0, third])).map(|corner| place(grid, corner));
        let corners = corners.map(|[x, y]| [x + shift(layer)[0], y + shift(layer)[1]]).collect();
        Face {
            corners,
            heading: grid.has_layers().then(|| text!("board-layer", layer = third).said(language)),
        }
    };
    let (right, bottom) = (shift(columns - 1)[0] + width, shift(layers.len() - 1)[1] + height);
    let faces = (view.min[2]..=view.max[2]).enumerate().map(face).collect();
    (faces, [left, top, left + right, top + bottom])
}
