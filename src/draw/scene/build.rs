//! Makes a scene of an answer, a puzzle or a piece.

use std::collections::{BTreeMap, BTreeSet};

use super::colouring::{Colouring, shows_pieces};
use super::{MAX_CELLS, Scene, SceneTile, Spot};
use crate::answer::{Answer, Outcome};
use crate::draw::ColourBy;
use crate::draw::palette::{Shade, Wish, free_colour};
use crate::draw::words::printable;
use crate::geometry::{Bounds, Cell, Grid, Shape};
use crate::puzzle::{Piece, Puzzle, Tileset};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// How far past the board or the window a tile is followed.
const OVERHANG: Cell = Cell([32; 3]);
/// Colours are chosen with more care in a view of at most this many cells.
const FUSSY_CELLS: usize = 20_000;

impl Scene {
    /// The answer within its window, with its proof if it has one, and no caption.
    pub(crate) fn of(answer: &Answer) -> Result<Scene> {
        Scene::coloured_by(answer, None)
    }

    pub(in crate::draw) fn coloured_by(answer: &Answer, by: Option<ColourBy>) -> Result<Scene> {
        let mut scene = Scene::blank(answer.grid(), view(answer)?);
        scene.set_ground(&answer.ground, answer.board.frame());
        scene.lay_board(answer);
        if let Some(tiling) = answer.laid() {
            scene.lay_tiles(answer, tiling.tileset(), by);
        }
        scene.find_holes(answer);
        for (label, cell) in &answer.labels.cells {
            scene.write_on(*cell, label);
        }
        scene.explain_gaps(answer);
        scene.rulers = answer.window.is_some() || answer.tiling().is_none();
        if let Outcome::Impossible(refutation) = &answer.outcome {
            crate::draw::proof::show(&mut scene, &refutation.proof);
        }
        Ok(scene.measured())
    }

    /// The board, with the pieces that are placed on it.
    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Result<Scene> {
        Scene::of_puzzle_in(puzzle, None)
    }

    pub(crate) fn of_puzzle_in(puzzle: &Puzzle, window: Option<Bounds>) -> Result<Scene> {
        let placed = Answer::new(puzzle, Outcome::Tiled(puzzle.tiling(Vec::new())));
        Ok(Scene { rulers: true, ..Scene::of(&Answer { window, ..placed })? })
    }

    /// One piece alone, in the colour with this number.
    pub(crate) fn of_shape(grid: Grid, shape: &Shape, colour: usize) -> Result<Scene> {
        let bounds = Bounds::around(shape.cells());
        check_size(bounds)?;
        let lift = Cell([0, 0, if grid.has_layers() { 1 - bounds.min[2] } else { 0 }]);
        let mut scene =
            Scene::blank(grid, Bounds { min: bounds.min + lift, max: bounds.max + lift });
        scene.names.push(String::new());
        scene.lay(shape.cells().map(|cell| cell + lift), 0, Wish::Piece(colour));
        Ok(scene.measured())
    }

    /// One of a puzzle's pieces as it was given, in the colour with this number unless it has its
    /// own.
    pub(crate) fn of_piece(puzzle: &Puzzle, piece: &Piece, colour: usize) -> Result<Scene> {
        let scene = Scene::of_shape(puzzle.grid(), &piece.shape, colour)?.tinted(piece);
        Ok(scene.painted(&piece.colours, &puzzle.rules().colours.names))
    }

    /// A lone shape in the piece's own colour, if it has one.
    pub(crate) fn tinted(self, piece: &Piece) -> Scene {
        Scene { tints: vec![piece.tint], ..self }
    }

    /// A caption with no picture.
    pub(in crate::draw) fn words_alone(caption: String) -> Scene {
        Scene::blank(Grid::Square, Bounds::EMPTY).captioned(caption)
    }

    pub(super) fn blank(grid: Grid, view: Bounds) -> Scene {
        Scene {
            grid,
            view,
            spots: vec![Spot::Off.packed(); view.volume() as usize],
            tiles: Vec::new(),
            names: Vec::new(),
            tints: Vec::new(),
            extent: [[0; 2]; 2],
            texts: BTreeMap::new(),
            marks: BTreeSet::new(),
            outlines: Vec::new(),
            rings: Vec::new(),
            legend: Vec::new(),
            caption: String::new(),
            rulers: false,
            is_overview: false,
            parts: Default::default(),
            ground: Default::default(),
            frame: view,
            dyes: Vec::new(),
        }
    }

    fn lay_board(&mut self, answer: &Answer) {
        let [plain, optional] = [Shade::Plain, Shade::Optional].map(|s| Spot::Empty(s).packed());
        for (region, code) in [(&answer.board, plain), (&answer.optional, optional)] {
            for index in region.cells_in(answer.scope()).filter_map(|c| self.view.index(c)) {
                self.spots[index] = code;
            }
        }
        if let Outcome::Partial(cover) = &answer.outcome {
            cover.bare.iter().for_each(|&cell| self.shade(cell, Shade::Bare));
        }
    }

    fn lay_tiles(&mut self, answer: &Answer, tileset: &Tileset, by: Option<ColourBy>) {
        self.names = tileset.names.iter().map(|name| printable(name)).collect();
        let tint = |name| self.ground.tints.get(name).copied().filter(|_| shows_pieces(by));
        self.tints = tileset.names.iter().map(tint).collect();
        let hues = piece_colours(tileset);
        let colouring = by.and_then(|by| Colouring::new(answer, tileset, by));
        for (number, tile) in answer.shown_tiles().enumerate() {
            let piece = tileset.orientation(tile).piece;
            let wish = match &colouring {
                Some(colouring) => Wish::Exactly(colouring.of(tile)),
                None if hues.len() > 1 && by.is_none() => Wish::Piece(hues[piece]),
                // Colour is what ties a tile's layers together, so it is seldom used twice.
                None if self.grid.has_layers() => Wish::Piece(number),
                None => Wish::Any(scatter(tile.anchor)),
            };
            self.lay(tileset.cells(tile), piece, wish);
        }
    }

    /// Adds a tile, in a colour that none of its neighbours so far has.
    fn lay(&mut self, cells: impl Iterator<Item = Cell> + Clone, piece: usize, wish: Wish) {
        let beside = |cell| self.grid.neighbours(cell).map(|next| self.folded(next));
        let taken = if let Wish::Exactly(_) = wish {
            0
        } else {
            self.colours_on(cells.clone().flat_map(beside))
        };
        // Where there are no outlines, tiles of one colour that meet at a corner look like one.
        let near = match wish {
            Wish::Any(_) if self.spots.len() <= FUSSY_CELLS => {
                self.colours_on(cells.clone().flat_map(beside).flat_map(beside))
            }
            _ => 0,
        };
        let spot = Spot::Tile(self.tiles.len() as u32);
        self.tiles.push(SceneTile { piece: piece as u32, colour: free_colour(wish, taken, near) });
        cells.for_each(|cell| self.set(cell, spot));
    }

    /// A bit for the colour of each tile on these cells.
    fn colours_on(&self, cells: impl Iterator<Item = Cell>) -> u128 {
        cells.fold(0, |bits, cell| match self.spot(cell) {
            Spot::Tile(tile) => bits | 1 << self.tiles[tile as usize].colour,
            _ => bits,
        })
    }

    fn explain_gaps(&mut self, answer: &Answer) {
        let shows = |scene: &Scene, shade| scene.spots.contains(&Spot::Empty(shade).packed());
        if !answer.optional.is_empty() && shows(self, Shade::Optional) {
            self.explain(Shade::Optional, "may stay empty");
        }
        if matches!(answer.outcome, Outcome::Partial(_)) && shows(self, Shade::Bare) {
            self.explain(Shade::Bare, "bare");
        }
    }

    /// Finds the extent, from the first and the last cells shown in each line of the view.
    pub(super) fn measured(mut self) -> Scene {
        let [_, columns, depth] = self.view.sides().map(|side| side as usize);
        let line_length = (columns * depth).max(1);
        let ends = self.spots.chunks(line_length).enumerate().flat_map(|(line, spots)| {
            let shown = |&code: &u32| code != Spot::Off.packed();
            let ends = [spots.iter().position(shown), spots.iter().rposition(shown)];
            ends.into_iter().flatten().map(move |place| line * line_length + place)
        });
        let corners = ends.flat_map(|index| self.corners(self.view.cell_at(index)));
        let Bounds { min, max } = Bounds::around(corners.map(Cell::from));
        self.extent = [[min[0], min[1]], [max[0].max(min[0]), max[1].max(min[1])]];
        self
    }
}

/// Each piece's place among the names in sorted order, which saving an answer does not change.
pub(crate) fn piece_colours(tileset: &Tileset) -> Vec<usize> {
    let mut sorted: Vec<&String> = tileset.names.iter().collect();
    sorted.sort_unstable();
    tileset.names.iter().map(|name| sorted.partition_point(|&other| other < name)).collect()
}

/// A number with no pattern to it, which a tile keeps when tiles elsewhere change.
fn scatter(anchor: Cell) -> usize {
    let mixed = anchor.0.iter().fold(0u64, |hash, &coordinate| {
        let hash = (hash ^ coordinate as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash ^ hash >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    (mixed >> 40) as usize
}

/// The answer's scope, grown to hold the tiles that stick out of it.
fn view(answer: &Answer) -> Result<Bounds> {
    let scope = answer.scope();
    check_size(scope)?;
    let Some(tiling) = answer.tiling().filter(|_| !scope.is_empty()) else { return Ok(scope) };
    let cells = answer.shown_tiles().flat_map(|tile| tiling.tileset().cells(tile));
    let reach = Bounds { min: scope.min - OVERHANG, max: scope.max + OVERHANG };
    let near = cells.filter(|&cell| !scope.contains(cell) && reach.contains(cell));
    let view = Bounds::around(near.chain([scope.min, scope.max]));
    Ok(if view.volume() <= 2 * MAX_CELLS { view } else { scope })
}

fn check_size(view: Bounds) -> Result<()> {
    if view.volume() <= MAX_CELLS {
        return Ok(());
    }
    Err(Error::limit(format!(
        "the picture spans {} cells, past the limit of {}; ask for a part with --window",
        grouped(view.volume()),
        grouped(MAX_CELLS)
    )))
}
