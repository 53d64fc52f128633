//! What a picture shows, whatever its format.

mod build;
mod colouring;
mod ground;
mod holes;
mod overview;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::build::piece_colours;
use super::dyes::Dye;
use super::palette::{Rgb, Shade, tile_colour};
use super::solid::Parts;
use super::words::{printable, shortened};
use crate::answer::Ground;
use crate::geometry::{Bounds, Cell, Grid, Point};
use crate::puzzle::Tint;

/// The most cells in the frame of a scene: 4,096 × 4,096.
pub(super) const MAX_CELLS: u128 = 1 << 24;
/// The widest text on a cell, in columns.
const MAX_TEXT: usize = 24;

/// A board with its tiles, shades, marks and words.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) grid: Grid,
    pub(crate) view: Bounds,
    /// A packed [`Spot`] for each cell of the view.
    spots: Vec<u32>,
    pub(crate) tiles: Vec<SceneTile>,
    pub(crate) names: Vec<String>,
    /// For each of the names, or for none: the colour that the puzzle gives that piece.
    pub(crate) tints: Vec<Option<Tint>>,
    /// The top left and bottom right of all that is shown, with the view slid to the origin.
    extent: [Point; 2],
    pub(crate) texts: BTreeMap<Cell, String>,
    /// The cells at fault.
    pub(crate) marks: BTreeSet<Cell>,
    /// Parts of the board with a bold line around each. The cells of each are sorted.
    pub(crate) outlines: Vec<Vec<Cell>>,
    /// Cells that a lesson points to.
    pub(crate) rings: Vec<Cell>,
    pub(crate) legend: Vec<(Shade, String)>,
    pub(crate) caption: String,
    /// Whether rows and columns are numbered, for a caption that speaks of cells.
    pub(crate) rulers: bool,
    /// Whether each cell stands for a pixel of a board that is too big to show cell by cell.
    pub(super) is_overview: bool,
    pub(super) parts: Parts,
    ground: Ground,
    /// The whole board's, along whose edges the seams run.
    frame: Bounds,
    /// One for each of the ground's colours.
    dyes: Vec<Dye>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SceneTile {
    pub(crate) piece: u32,
    /// For [`tile_colour`]. Tiles that touch have different ones, unless the style says otherwise.
    pub(crate) colour: u8,
}

/// What is at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spot {
    Off,
    Empty(Shade),
    Tile(u32),
}

const FIRST_TILE: u32 = 1 + Shade::ALL.len() as u32;

impl Spot {
    #[inline]
    fn packed(self) -> u32 {
        match self {
            Spot::Off => 0,
            Spot::Empty(shade) => 1 + shade.number() as u32,
            Spot::Tile(number) => FIRST_TILE + number,
        }
    }

    #[inline]
    fn unpacked(code: u32) -> Spot {
        match code {
            0 => Spot::Off,
            1..FIRST_TILE => Spot::Empty(Shade::ALL[code as usize - 1]),
            _ => Spot::Tile(code - FIRST_TILE),
        }
    }

    #[inline]
    pub(crate) fn is_on_board(self) -> bool {
        !matches!(self, Spot::Off | Spot::Empty(Shade::Hole))
    }

    /// Whether a line runs between two cells: the edge of a tile, or of the board.
    #[inline]
    pub(crate) fn is_parted_from(self, other: Spot) -> bool {
        match (self, other) {
            (Spot::Tile(_), _) | (_, Spot::Tile(_)) => self != other,
            _ => self.is_on_board() != other.is_on_board(),
        }
    }
}

impl Scene {
    #[inline]
    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.view.index(cell).map_or(Spot::Off, |index| Spot::unpacked(self.spots[index]))
    }

    pub(super) fn set(&mut self, cell: Cell, spot: Spot) {
        if let Some(index) = self.view.index(cell) {
            self.spots[index] = spot.packed();
        }
    }

    /// Whether a cell is in view, on the board and under no tile.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.spot(cell), Spot::Empty(shade) if shade != Shade::Hole)
    }

    /// Leaves a cell empty.
    pub(super) fn uncover(&mut self, cell: Cell) {
        self.set(cell, Spot::Empty(Shade::Plain));
    }

    /// Shades a cell that has no tile.
    pub(crate) fn shade(&mut self, cell: Cell, shade: Shade) {
        if matches!(self.spot(cell), Spot::Empty(_)) {
            self.set(cell, Spot::Empty(shade));
        }
    }

    /// Puts a short text on a cell that has no tile, in place of any label.
    pub(crate) fn write_on(&mut self, cell: Cell, text: impl AsRef<str>) {
        if matches!(self.spot(cell), Spot::Empty(_)) {
            self.texts.insert(cell, shortened(&printable(text.as_ref()), MAX_TEXT));
        }
    }

    /// Marks a cell as the place to look.
    pub(crate) fn mark(&mut self, cell: Cell) {
        if self.spot(cell) != Spot::Off {
            self.marks.insert(cell);
            self.rulers = true;
        }
    }

    /// Gives every cell other coordinates, as the rulers show them. Nothing moves on the page.
    pub(crate) fn renumber(&mut self, step: Cell) {
        self.view = Bounds { min: self.view.min + step, max: self.view.max + step };
        self.marks = self.marks.iter().map(|&cell| cell + step).collect();
        self.texts = self.texts.iter().map(|(&cell, text)| (cell + step, text.clone())).collect();
    }

    /// Adds a line to the legend.
    pub(crate) fn explain(&mut self, shade: Shade, meaning: impl AsRef<str>) {
        self.legend.push((shade, printable(meaning.as_ref())));
    }

    #[must_use]
    pub(crate) fn captioned(self, caption: impl Into<String>) -> Scene {
        Scene { caption: caption.into(), ..self }
    }

    #[must_use]
    pub(super) fn unruled(self) -> Scene {
        Scene { rulers: false, ..self }
    }

    #[must_use]
    pub(super) fn with_parts(self, parts: Parts) -> Scene {
        // A legend is for the layers: no shaded picture shows shades.
        let legend =
            if matches!(parts, Parts::Layers | Parts::Both) { self.legend } else { Vec::new() };
        Scene { parts, legend, ..self }
    }

    pub(super) fn colour(&self, spot: Spot) -> Option<Rgb> {
        match spot {
            Spot::Off => None,
            Spot::Empty(shade) => Some(shade.colour()),
            Spot::Tile(number) => {
                let usual = || tile_colour(self.tiles[number as usize].colour.into());
                Some(self.tint(number).unwrap_or_else(usual))
            }
        }
    }

    /// The colour that the puzzle gives a tile's piece.
    #[inline]
    pub(crate) fn tint(&self, tile: u32) -> Option<Rgb> {
        self.tints.get(self.tiles[tile as usize].piece as usize)?.map(|tint| Rgb(tint.0))
    }

    pub(super) fn name(&self, tile: u32) -> &str {
        &self.names[self.tiles[tile as usize].piece as usize]
    }

    /// The parts of the view that are drawn apart: each layer of cubes, or else all of it.
    pub(crate) fn layers(&self) -> Vec<Bounds> {
        let Bounds { min, max } = self.view;
        let layer = |z| Bounds { min: Cell([min[0], min[1], z]), max: Cell([max[0], max[1], z]) };
        if self.grid.has_layers() {
            (min[2]..=max[2]).map(layer).collect()
        } else {
            vec![self.view]
        }
    }

    /// The cells of a layer that show something, in sorted order.
    pub(crate) fn shown(&self, layer: Bounds) -> impl Iterator<Item = (Cell, Spot)> {
        layer.cells().map(|cell| (cell, self.spot(cell))).filter(|&(_, spot)| spot != Spot::Off)
    }

    /// The width and height of a layer, in the steps of a [`Point`].
    pub(crate) fn span(&self) -> Point {
        [0, 1].map(|axis| self.extent[1][axis] - self.extent[0][axis])
    }

    /// The width and height of a layer, in cells.
    pub(crate) fn size(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.span()[axis] as f64 * self.grid.point_unit()[axis])
    }

    /// Positions are taken from here, so that they stay small and exact on a 2^60 board.
    fn origin(&self) -> Cell {
        Cell::flat(self.view.min[0], self.view.min[1])
    }

    /// The top left of a layer, among the grid's own points.
    pub(crate) fn top_left(&self) -> Point {
        let ([first, second], origin) = (self.grid.slides(), self.origin());
        [0, 1].map(|a| self.extent[0][a] + first[a] * origin[0] + second[a] * origin[1])
    }

    /// A cell's corners, from the top left of its layer.
    pub(crate) fn corners(&self, cell: Cell) -> impl ExactSizeIterator<Item = Point> + Clone {
        let [left, top] = self.extent[0];
        self.grid.corners(cell - self.origin()).map(move |[x, y]| [x - left, y - top])
    }

    pub(super) fn centre(&self, cell: Cell) -> [f64; 2] {
        let corners = self.corners(cell);
        let sum = |axis: usize| corners.clone().map(|corner| corner[axis]).sum::<i64>();
        [0, 1].map(|axis| sum(axis) as f64 / corners.len() as f64)
    }

    /// Each side of a cell, clockwise, with the cell beyond it.
    pub(super) fn sides(&self, cell: Cell) -> impl Iterator<Item = ([Point; 2], Cell)> {
        let corners = self.corners(cell);
        let ends = corners.clone().zip(corners.cycle().skip(1));
        ends.map(<[Point; 2]>::from).zip(self.grid.neighbours(cell))
    }

    /// The cell of a layer at a position from its top left.
    #[inline]
    pub(super) fn cell_at(&self, layer: Bounds, [right, down]: [f64; 2]) -> Cell {
        let [left, top] = self.extent[0];
        let flat = self.grid.cell_at([right + left as f64, down + top as f64]) + self.origin();
        if self.grid.has_layers() { Cell([flat[0], flat[1], layer.min[2]]) } else { flat }
    }
}
