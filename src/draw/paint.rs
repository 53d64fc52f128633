//! Paints a sheet with shapes, lines and text, for the formats that have those.

use std::collections::BTreeMap;
use std::io;

use super::figure::circle;
use super::palette::{ALARM, FOCUS, INK, Rgb};
use super::sheet::{Board, DOTTED_SCALE, Sheet, Text};
use super::{Spot, outline, solid};
use crate::geometry::{Cell, Point};

/// A bigger layer has no lines between the cells of a tile.
const MAX_RULED_CELLS: u128 = 40_000;

/// Points joined by straight lines, in pixels.
pub(crate) type Path = Vec<[f64; 2]>;

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) colour: Rgb,
    pub(crate) opacity: f32,
    pub(crate) width: f64,
}

pub(crate) trait Canvas {
    /// Fills the inside of some loops, which may be a tile with a `name`.
    fn fill(&mut self, loops: &[Path], colour: Rgb, opacity: f32, name: &str) -> io::Result<()>;
    fn stroke(&mut self, paths: &[Path], pen: Pen) -> io::Result<()>;
    fn text(&mut self, text: &Text) -> io::Result<()>;
}

/// Paints all but the boards.
pub(super) fn notes(canvas: &mut impl Canvas, sheet: &Sheet<'_>) -> io::Result<()> {
    for &([x, y], side, colour) in &sheet.swatches {
        let square = [vec![[x, y], [x + side, y], [x + side, y + side], [x, y + side], [x, y]]];
        canvas.fill(&square, colour, 1.0, "")?;
        canvas.stroke(&square, Pen { colour: INK, opacity: 0.6, width: side / 14.0 })?;
    }
    sheet.figures.iter().try_for_each(|(corner, figure)| figure.paint(canvas, *corner, 1.0))?;
    sheet.notes.iter().try_for_each(|note| canvas.text(note))
}

pub(super) fn board(canvas: &mut impl Canvas, board: &Board<'_>) -> io::Result<()> {
    match board.scene.grid.space() {
        Some(space) if space.is_round => solid::paint_layer(canvas, board)?,
        _ => patches(canvas, board)?,
    }
    marks(canvas, board)?;
    dots(canvas, board)?;
    board.labels().iter().try_for_each(|label| canvas.text(label))
}

fn patches(canvas: &mut impl Canvas, board: &Board<'_>) -> io::Result<()> {
    let Board { scene, layer, scale, .. } = *board;
    let mut cells: Vec<(Spot, Cell)> = scene.shown(layer).map(|(c, spot)| (spot, c)).collect();
    cells.sort_unstable();
    for patch in cells.chunk_by(|one, other| one.0 == other.0) {
        let spot = patch[0].0;
        let loops = outline::loops(scene, patch.iter().map(|p| p.1), |c| scene.spot(c) == spot);
        let name = if let Spot::Tile(tile) = spot { scene.name(tile) } else { "" };
        canvas.fill(&placed(board, &loops), scene.colour(spot).unwrap_or(INK), 1.0, name)?;
    }
    let pen = |opacity, share: f64| Pen { colour: INK, opacity, width: (scale * share).max(1.0) };
    if layer.volume() <= MAX_RULED_CELLS {
        let inner = outline::lines(scene, layer, |a, b| a.is_on_board() && !a.is_parted_from(b));
        canvas.stroke(&placed(board, &inner), pen(0.13, 1.0 / 48.0))?;
    }
    let is_open = |cell, beyond| scene.crosses_seam(cell, beyond);
    let edges = outline::lines_except(scene, layer, Spot::is_parted_from, is_open);
    canvas.stroke(&dashes(board), pen(0.55, 1.0 / 40.0))?;
    canvas.stroke(&placed(board, &edges), pen(1.0, 1.0 / 24.0))
}

/// Along each side where a tile goes on across a seam.
fn dashes(board: &Board<'_>) -> Vec<Path> {
    let (scene, mut dashes) = (board.scene, Vec::new());
    for (cell, _) in scene.shown(board.layer).take_while(|_| scene.seam_note().is_some()) {
        for (side, _) in scene.sides(cell).filter(|&(_, beyond)| scene.crosses_seam(cell, beyond)) {
            let [start, end] = side.map(|corner| board.place(corner));
            let at =
                |share: f64| [0, 1].map(|axis| start[axis] + (end[axis] - start[axis]) * share);
            dashes.extend([0.08, 0.33, 0.58, 0.83].map(|from| vec![at(from), at(from + 0.09)]));
        }
    }
    dashes
}

/// A dot of its colour on each cell that has one, clear of the text in its middle.
pub(super) fn dots(canvas: &mut impl Canvas, board: &Board<'_>) -> io::Result<()> {
    let mut dots: BTreeMap<[u8; 3], Vec<Path>> = BTreeMap::new();
    for (cell, dye) in board.scene.dyed(board.layer).take_while(|_| board.scale >= DOTTED_SCALE) {
        let (centre, radius) = board.dot(cell);
        dots.entry(dye.colour.0).or_default().push(circle(centre, radius));
    }
    let rim = Pen { colour: INK, opacity: 0.8, width: board.scale / 60.0 };
    dots.into_iter().try_for_each(|(colour, circles)| {
        circles.chunks(1000).try_for_each(|some| canvas.fill(some, Rgb(colour), 1.0, ""))?;
        canvas.stroke(&circles, rim)
    })
}

pub(super) fn marks(canvas: &mut impl Canvas, board: &Board<'_>) -> io::Result<()> {
    for part in &board.scene.outlines {
        let inside = |cell| part.binary_search(&cell).is_ok();
        let mut loops = placed(board, &outline::loops(board.scene, part.iter().copied(), inside));
        loops.iter_mut().for_each(|path| path.push(path[0]));
        canvas.stroke(
            &loops,
            Pen { colour: FOCUS, opacity: 1.0, width: (board.scale / 12.0).max(2.0) },
        )?;
    }
    for &cell in &board.scene.rings {
        let ring = circle(board.place_between(board.scene.centre(cell)), 0.36 * board.scale);
        canvas.stroke(&[ring], Pen { colour: ALARM, opacity: 1.0, width: board.scale / 12.0 })?;
    }
    let marks = &board.scene.marks;
    let cells = marks.iter().copied().filter(|&cell| board.layer.contains(cell));
    let mut loops = placed(board, &outline::loops(board.scene, cells, |c| marks.contains(&c)));
    loops.iter_mut().for_each(|path| path.push(path[0]));
    canvas.fill(&loops, ALARM, 0.45, "")?;
    canvas.stroke(&loops, Pen { colour: ALARM, opacity: 1.0, width: (board.scale / 9.0).max(3.0) })
}

fn placed(board: &Board<'_>, paths: &[impl AsRef<[Point]>]) -> Vec<Path> {
    paths.iter().map(|path| path.as_ref().iter().map(|&p| board.place(p)).collect()).collect()
}
