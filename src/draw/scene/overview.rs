//! A board with more cells than a picture has pixels.

use super::build::piece_colours;
use super::colouring::{Colouring, shows_pieces};
use super::holes::taken_out;
use super::{Scene, SceneTile, Spot};
use crate::answer::{Answer, Outcome, Tiling};
use crate::draw::ColourBy;
use crate::draw::palette::{BLANK, Shade, TILE_COLOURS};
use crate::geometry::{Bounds, Cell, Grid};
use crate::puzzle::Placement;
use crate::runtime::words::grouped;

/// The longer side in pixels, when every tile is looked at.
const SIDE: f64 = 2048.0;
/// The same, when the tile under each pixel is asked for; and when that is slow, past 2^40 cells.
const SAMPLED_SIDES: [f64; 2] = [1024.0, 512.0];
/// A long thin board is stretched to this many pixels across.
const THINNEST: f64 = 16.0;

/// How the cells of an answer's scope fall on pixels, which are the cells of a square grid.
struct Lens {
    grid: Grid,
    scope: Bounds,
    /// The top left of the picture, and the size of a pixel, in the steps of a point.
    start: [f64; 2],
    step: [f64; 2],
    pixels: Bounds,
}

impl Scene {
    /// Each pixel shows one of its cells: by its piece, or by the way it lies if all are of one
    /// piece. Bare cells are never left out. Of cubes, it shows the first layer.
    pub(in crate::draw) fn overview(answer: &Answer, by: Option<ColourBy>) -> Scene {
        let sampled = answer.tiling().is_some_and(Tiling::has_quick_windows);
        let sampled_side = SAMPLED_SIDES[usize::from(answer.shown_area() > 1 << 40)];
        let lens = Lens::new(answer, if sampled { sampled_side } else { SIDE });
        let mut scene = Scene::blank(Grid::Square, lens.pixels);
        for pixel in lens.pixels.cells().filter(|&pixel| answer.board.contains(lens.cell(pixel))) {
            scene.set(pixel, Spot::Empty(Shade::Plain));
        }
        if let Some(tiling) = answer.tiling() {
            if shows_pieces(by) {
                scene.ground.tints.clone_from(&answer.ground.tints);
            }
            let colouring = by.and_then(|by| Colouring::new(answer, tiling.tileset(), by));
            scene.sample_tiles(tiling, colouring, &lens, sampled);
        }
        if let Outcome::Partial(cover) = &answer.outcome {
            let bare = cover.bare.iter().filter_map(|&cell| lens.pixel(cell));
            bare.for_each(|pixel| scene.set(pixel, Spot::Empty(Shade::Bare)));
            scene.explain(Shade::Bare, "bare");
        }
        for hole in taken_out(&answer.board).into_iter().filter_map(|cell| lens.pixel(cell)) {
            let dot = Bounds::between(hole - Cell::flat(3, 3), hole + Cell::flat(3, 3));
            dot.cells().for_each(|pixel| scene.set(pixel, Spot::Empty(Shade::Hole)));
        }
        Scene { is_overview: true, caption: lens.caption(), ..scene.measured() }
    }

    fn sample_tiles(
        &mut self,
        tiling: &Tiling,
        colouring: Option<Colouring>,
        lens: &Lens,
        sampled: bool,
    ) {
        let (tileset, hues) = (tiling.tileset(), piece_colours(tiling.tileset()));
        self.names = vec![String::new()];
        self.tiles = (0..=BLANK as u8).map(|colour| SceneTile { piece: 0, colour }).collect();
        // A piece with a colour of its own has a tile after those.
        let tints = tileset.names.iter().map(|name| self.ground.tints.get(name).copied());
        self.tints = [None].into_iter().chain(tints).collect();
        self.names.resize(self.tints.len(), String::new());
        self.tiles.extend((1..self.tints.len() as u32).map(|piece| SceneTile { piece, colour: 0 }));
        let is_tinted: Vec<bool> = self.tints[1..].iter().map(Option::is_some).collect();
        let spot = |tile: Placement| {
            if is_tinted[tileset.orientation(tile).piece] {
                return Spot::Tile((BLANK + 1 + tileset.orientation(tile).piece) as u32);
            }
            let colour = if hues.len() > 1 {
                hues[tileset.orientation(tile).piece]
            } else {
                tile.orientation as usize
            };
            Spot::Tile(colouring.as_ref().map_or(colour % TILE_COLOURS, |by| by.of(tile)) as u32)
        };
        if sampled {
            for pixel in lens.pixels.cells() {
                let cell = Bounds::around([lens.cell(pixel)]).intersection(&lens.scope);
                if let Some(tile) = tiling.touching(cell).next().filter(|_| !cell.is_empty()) {
                    self.set(pixel, spot(tile));
                }
            }
        } else {
            for tile in tiling.touching(lens.scope) {
                let pixels = tileset.cells(tile).filter_map(|cell| lens.pixel(cell));
                pixels.for_each(|pixel| self.set(pixel, spot(tile)));
            }
        }
    }
}

impl Lens {
    fn new(answer: &Answer, longer_side: f64) -> Lens {
        let (grid, mut scope) = (answer.grid(), answer.scope());
        if grid.has_layers() {
            scope.max[2] = scope.min[2];
        }
        let far = scope.max - Cell::flat(scope.min[0], scope.min[1]);
        // In floating point, since a corner of the widest hexagon is past 2^63 steps away.
        let corners = || grid.corners(Cell::ORIGIN).map(|corner| corner.map(|step| step as f64));
        let [first, second] =
            [0, 1].map(|axis| slide(grid, axis).map(|s| s * (far[axis] + 1) as f64));
        let start = [0, 1].map(|axis| {
            let nearest = corners().map(|corner| corner[axis]).fold(0.0, f64::min);
            nearest + first[axis].min(0.0) + second[axis].min(0.0)
        });
        let span = [0, 1].map(|axis| first[axis].abs() + second[axis].abs());
        let size = [0, 1].map(|axis| span[axis] * grid.point_unit()[axis]);
        let scale = (longer_side / size[0].max(size[1])).min(1.0);
        let [width, height] = size.map(|side| (side * scale).max(side.min(THINNEST)).ceil());
        let pixels = Bounds::between(Cell::flat(1, 1), Cell::flat(height as i64, width as i64));
        Lens { grid, scope, start, step: [span[0] / width, span[1] / height], pixels }
    }

    fn origin(&self) -> Cell {
        let min = self.scope.min;
        if self.grid.has_layers() { min } else { Cell::flat(min[0], min[1]) }
    }

    /// The cell at the middle of a pixel.
    fn cell(&self, pixel: Cell) -> Cell {
        let at = |axis: usize| self.start[axis] + (pixel[1 - axis] as f64 - 0.5) * self.step[axis];
        self.grid.cell_at([at(0), at(1)]) + self.origin()
    }

    fn pixel(&self, cell: Cell) -> Option<Cell> {
        let step = self.scope.contains(cell).then(|| cell - self.origin())?;
        let at = |axis: usize| {
            let along = |side: usize| slide(self.grid, side)[axis] * step[side] as f64;
            let place = (along(0) + along(1) - 0.5 - self.start[axis]) / self.step[axis];
            (place as i64 + 1).min(self.pixels.max[1 - axis])
        };
        Some(Cell::flat(at(1), at(0)))
    }

    fn caption(&self) -> String {
        let cells = |axis: usize| self.step[axis] * self.grid.point_unit()[axis];
        let [across, down] = [0, 1].map(|axis| grouped(cells(axis).round().max(1.0) as u128));
        let layer = match self.grid.has_layers() {
            true => format!(" of layer {}", self.scope.min[2]),
            false => String::new(),
        };
        format!("Each pixel shows one of about {down} × {across} cells{layer}.")
    }
}

/// How far a cell moves on the page when one of its coordinates grows by 1.
fn slide(grid: Grid, axis: usize) -> [f64; 2] {
    grid.slides()[axis].map(|steps| steps as f64)
}
