//! What the colour of each tile tells.

use super::build::piece_colours;
use crate::answer::Answer;
use crate::draw::ColourBy;
use crate::draw::palette::{BLANK, DARKER, TILE_COLOURS};
use crate::geometry::{Cell, Grid, Shape};
use crate::puzzle::{Placement, Tileset};

/// The colour of each orientation, when its first cell is on a light square and on a dark one.
pub(super) struct Colouring(Vec<[usize; 2]>);

impl Colouring {
    /// `None` if a tile's colour is to differ from its neighbours'.
    pub(super) fn new(answer: &Answer, tileset: &Tileset, by: ColourBy) -> Option<Colouring> {
        let (orientations, hues) = (tileset.orientations.iter(), piece_colours(tileset));
        Some(Colouring(match by {
            ColourBy::Tile => return None,
            ColourBy::None => vec![[BLANK; 2]; orientations.len()],
            ColourBy::Piece => orientations
                .map(|orientation| [hues[orientation.piece] % TILE_COLOURS; 2])
                .collect(),
            ColourBy::Orientation => {
                let shapes: Vec<Shape> =
                    orientations.map(|orientation| unfolded(answer, &orientation.shape)).collect();
                let mut sorted: Vec<&Shape> = shapes.iter().collect();
                sorted.sort_unstable();
                sorted.dedup();
                let tones = |shape: &Shape| {
                    let colour = sorted.partition_point(|&other| other < shape) % TILE_COLOURS;
                    // The frozen corners of a diamond differ in this alone.
                    let has_two =
                        tileset.grid == Grid::Square && shape.len() == 2 && sorted.len() <= 2;
                    [colour, colour + if has_two { DARKER } else { 0 }]
                };
                shapes.iter().map(tones).collect()
            }
        }))
    }

    pub(super) fn of(&self, Placement { anchor, orientation }: Placement) -> usize {
        self.0[orientation as usize][((anchor[0] ^ anchor[1]) & 1) as usize]
    }
}

/// Whether a piece that has a colour of its own is shown in it.
pub(super) fn shows_pieces(by: Option<ColourBy>) -> bool {
    by.is_none_or(|by| by == ColourBy::Piece)
}

/// The shape that a tile has before a seam parts it.
fn unfolded(answer: &Answer, shape: &Shape) -> Shape {
    let mut cells: Vec<Cell> = shape.cells().collect();
    for axis in (0..2).filter(|&axis| answer.ground.wrap[axis]) {
        let side = answer.board.frame().sides()[axis] as i64;
        let mut places: Vec<i64> = cells.iter().map(|cell| cell[axis]).collect();
        places.sort_unstable();
        places.push(places[0] + side);
        let widest = places.windows(2).max_by_key(|gap| gap[1] - gap[0]).map_or(0, |gap| gap[0]);
        cells.iter_mut().filter(|cell| cell[axis] <= widest).for_each(|cell| cell[axis] += side);
    }
    Shape::new(answer.grid(), cells)
}
