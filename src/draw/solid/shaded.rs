//! A pile seen from above and a little to the right, painted from the back to the front.

use super::Parts;
use super::balls::add_ball;
use super::pile::{Pile, Vector, dot};
use crate::draw::figure::{Figure, circle};
use crate::draw::paint::{Path, Pen};
use crate::draw::palette::{INK, PAPER, Rgb};
use crate::draw::{Scene, Shade, Spot};
use crate::geometry::Cell;

/// The page's right and down, and the direction of the eye, which is 25° round and 32° up.
const RIGHT: Vector = [-0.4226, 0.9063, 0.0];
const DOWN: Vector = [0.4803, 0.2240, -0.8480];
const EYE: Vector = [0.7686, 0.3584, 0.5299];
/// The colour that a cube's front, right and top are mixed with, and by how much.
const LIGHT: [(Rgb, f32); 3] = [(INK, 0.06), (INK, 0.26), (PAPER, 0.3)];

struct Painter<'a> {
    pile: Pile<'a>,
    figure: Figure,
    scale: f64,
    /// The top left of all that could be shown, in cells.
    corner: [f64; 2],
}

/// Cells with no tile are left out, but for their marks on the table, unless no cell has one.
pub(in crate::draw) fn figure(scene: &Scene, scale: f64) -> Figure {
    let pile = Pile::of(scene);
    let reach = if pile.space.is_round { 0.55 } else { 0.8 };
    let ends = [RIGHT, DOWN].map(|axis| {
        let places = || pile.cells.iter().map(|&(cell, _)| dot(axis, pile.centre(cell)));
        let ends = places().reduce(f64::min).zip(places().reduce(f64::max));
        ends.map_or([0.0; 2], |(least, most)| [least - reach, most + reach])
    });
    let figure = Figure::new(ends.map(|[least, most]| (most - least) * scale));
    let mut cells = pile.cells.clone();
    let nearness = |cell: Cell| dot(EYE, pile.centre(cell));
    cells.sort_by(|one, other| nearness(one.0).total_cmp(&nearness(other.0)));
    let mut painter = Painter { pile, figure, scale, corner: ends.map(|ends| ends[0]) };
    if !scene.tiles.is_empty() {
        cells.iter().for_each(|&(cell, spot)| painter.footprint(cell, spot));
        cells.retain(|(_, spot)| matches!(spot, Spot::Tile(_)));
    }
    let newest = if let Parts::Step(tile) = scene.parts { Some(Spot::Tile(tile)) } else { None };
    let colour = |spot| scene.colour(spot).unwrap_or(PAPER);
    let is_solid =
        |spot: Spot| spot.is_on_board() && (scene.tiles.is_empty() || spot >= Spot::Tile(0));
    for &(cell, spot) in &cells {
        let paleness = if newest.is_some_and(|newest| newest != spot) { 0.65 } else { 0.0 };
        painter.cell(cell, colour(spot).toward(PAPER, paleness), 1.0, &is_solid);
    }
    // The new tile shows through those that stand before it.
    for &(cell, spot) in cells.iter().filter(|&&(_, spot)| Some(spot) == newest) {
        painter.cell(cell, colour(spot), 0.4, &|other| other == spot);
    }
    painter.figure
}

impl Painter<'_> {
    /// Where a point lies on the page, given as an offset from a cell's centre.
    fn place(&self, cell: Cell, offset: Vector) -> [f64; 2] {
        let centre = self.pile.centre(cell);
        let point = std::array::from_fn(|axis| centre[axis] + offset[axis]);
        [0, 1].map(|axis| (dot([RIGHT, DOWN][axis], point) - self.corner[axis]) * self.scale)
    }

    fn pen(&self, opacity: f32, share: f64) -> Pen {
        Pen { colour: INK, opacity, width: self.scale * share }
    }

    fn footprint(&mut self, cell: Cell, spot: Spot) {
        if self.pile.level(cell) > 0 || matches!(spot, Spot::Tile(_)) {
            return;
        }
        let outline = match self.pile.space.is_round {
            true => circle([0.0; 2], 9.0).into_iter().map(|p| p.map(|x| x / 24.0)).collect(),
            false => vec![[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]],
        };
        let path: Path = outline.into_iter().map(|[x, y]| self.place(cell, [x, y, -0.5])).collect();
        self.figure.add_fill(path.clone(), Shade::Plain.colour(), 1.0);
        self.figure.add_stroke(vec![path], self.pen(0.3, 0.02));
    }

    /// `is_solid` tells which spots hide what lies against them.
    fn cell(&mut self, cell: Cell, colour: Rgb, opacity: f32, is_solid: &dyn Fn(Spot) -> bool) {
        let scene = self.pile.scene;
        if !self.pile.space.is_round {
            let bare = (0..3).filter(|&axis| !is_solid(scene.spot(cell + step(axis, 1))));
            bare.for_each(|axis| self.face(cell, axis, colour, opacity, is_solid));
        } else if !scene.grid.neighbours(cell).all(|next| is_solid(scene.spot(next))) {
            let centre = self.place(cell, [0.0; 3]);
            add_ball(&mut self.figure, centre, self.scale / 2.0, colour, opacity);
        }
    }

    /// A cube's face on the high side of an axis. Its sides are faint where the tile runs on.
    fn face(
        &mut self,
        cell: Cell,
        axis: usize,
        colour: Rgb,
        opacity: f32,
        is_solid: &dyn Fn(Spot) -> bool,
    ) {
        let (scene, [first, second]) = (self.pile.scene, [(axis + 1) % 3, (axis + 2) % 3]);
        let outward = [step(first, -1), step(second, -1), step(first, 1), step(second, 1)];
        let corner = |side: usize| {
            let twice = step(axis, 1) + outward[side % 4] + outward[(side + 3) % 4];
            self.place(cell, twice.0.map(|along| along as f64 / 2.0))
        };
        let corners: Path = (0..5).map(corner).collect();
        let runs_on = |&side: &usize| {
            let next = cell + outward[side];
            scene.spot(next) == scene.spot(cell) && !is_solid(scene.spot(next + step(axis, 1)))
        };
        let (inner, edges): (Vec<usize>, Vec<usize>) = (0..4).partition(runs_on);
        let lines = |sides: Vec<usize>| sides.iter().map(|&s| corners[s..s + 2].to_vec()).collect();
        let (inner, edges) = (lines(inner), lines(edges));
        self.figure.add_fill(corners, colour.toward(LIGHT[axis].0, LIGHT[axis].1), opacity);
        self.figure.add_stroke(inner, self.pen(0.15 * opacity, 0.02));
        self.figure.add_stroke(edges, self.pen(opacity, 0.035));
    }
}

fn step(axis: usize, length: i64) -> Cell {
    Cell(std::array::from_fn(|other| if other == axis { length } else { 0 }))
}
