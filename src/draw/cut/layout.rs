//! The parts of a puzzle side by side on one sheet, in millimetres.

use super::CutOptions;
use super::offset::{area, outlines};
use crate::draw::paint::Path;
use crate::draw::palette::INK;
use crate::draw::sheet::{Board, Text};
use crate::draw::{Scene, Shade, Spot, outline, tags};
use crate::geometry::{Cell, Shape};
use crate::puzzle::{Piece, Puzzle};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

const MAX_CELLS: u128 = 40_000;
const MAX_PARTS: u64 = 20_000;
/// The width of the tray's rim, and of the waste between parts, in cells.
const RIM: f64 = 0.75;
const SPACING: f64 = 0.25;
/// Text is fitted to cells of this many pixels, and then scaled.
const TEXT_SCALE: f64 = 1000.0;

/// One part, or a sheet of them.
#[derive(Clone, Default)]
pub(super) struct Layout {
    pub(super) size: [f64; 2],
    /// Closed outlines to cut.
    pub(super) pieces: Vec<Path>,
    pub(super) tray: Vec<Path>,
    /// To engrave: where the board's edge lies on the base, and the names of pieces and cells.
    pub(super) guides: Vec<Path>,
    pub(super) labels: Vec<Text>,
}

impl Layout {
    pub(super) fn of(puzzle: &Puzzle, options: &CutOptions) -> Result<Layout> {
        if puzzle.grid().has_layers() {
            let grid = puzzle.grid();
            return Err(Error::input(format!("cut files are for flat grids, not the {grid} grid")));
        } else if puzzle.rules().wraps() {
            return Err(Error::input("wrap: a flat tray has no seam"));
        }
        // As many copies as a tiling could use.
        let fitting = |piece: &Piece| (puzzle.board().area() / piece.size() as u128) as u64;
        let copies = |piece: &Piece| {
            piece.count.max.unwrap_or(u64::MAX).min(fitting(piece)).max(piece.count.min)
        };
        let total = puzzle.pieces().iter().map(copies).fold(0, u64::saturating_add);
        if puzzle.board().frame().volume() > MAX_CELLS || total > MAX_PARTS {
            return Err(Error::limit(format!(
                "a cut file is limited to a board that spans {} cells, and to {} pieces",
                grouped(MAX_CELLS),
                grouped(MAX_PARTS)
            )));
        }
        let mut parts = Vec::new();
        for piece in puzzle.pieces().iter().filter(|&piece| copies(piece) > 0) {
            let part = Layout::piece(puzzle, piece, options)?;
            parts.extend(std::iter::repeat_n(part, copies(piece) as usize));
        }
        parts.sort_by(|one, other| other.size[1].total_cmp(&one.size[1]));
        let [frame, base] = Layout::tray(puzzle, options)?;
        let gap = SPACING * options.cell_size.millimetres() + options.kerf;
        let spread: f64 =
            parts.iter().map(|part| (part.size[0] + gap) * (part.size[1] + gap)).sum();
        let width = (2.0 * frame.size[0] + gap).max(spread.sqrt());
        Ok(Layout::in_rows([frame, base].into_iter().chain(parts), width, gap))
    }

    fn in_rows(parts: impl Iterator<Item = Layout>, width: f64, gap: f64) -> Layout {
        let (mut sheet, mut corner) = (Layout::default(), [gap; 2]);
        for part in parts {
            if corner[0] + part.size[0] > width + 1.01 * gap {
                corner = [gap, sheet.size[1]];
            }
            let far = [0, 1].map(|axis| corner[axis] + part.size[axis] + gap);
            sheet.size = [0, 1].map(|axis| sheet.size[axis].max(far[axis]));
            sheet.add(part, corner);
            corner[0] = far[0];
        }
        sheet
    }

    fn add(&mut self, mut part: Layout, [right, down]: [f64; 2]) {
        let paths = [&mut part.pieces, &mut part.tray, &mut part.guides].into_iter().flatten();
        for point in paths.flatten().chain(part.labels.iter_mut().map(|label| &mut label.at)) {
            *point = [point[0] + right, point[1] + down];
        }
        self.pieces.append(&mut part.pieces);
        self.tray.append(&mut part.tray);
        self.guides.append(&mut part.guides);
        self.labels.append(&mut part.labels);
    }

    /// It lies as it was given if it may not be turned, or else as low as it can without a flip.
    fn piece(puzzle: &Puzzle, piece: &Piece, options: &CutOptions) -> Result<Layout> {
        let (grid, size) = (puzzle.grid(), options.cell_size.millimetres());
        let scene = |shape: &Shape| Scene::of_shape(grid, shape, 0);
        let mut lowest = scene(&piece.shape)?;
        if piece.colours.is_empty() && piece.orientations.contains(&piece.shape) {
            let turns = piece.shape.orientations(grid, crate::geometry::Moves::OneSided);
            for turned in turns.iter().filter(|shape| piece.orientations.contains(shape)) {
                let turned = scene(turned)?;
                if turned.span()[1] < lowest.span()[1] {
                    lowest = turned;
                }
            }
        } else if piece.colours.is_empty() {
            lowest = scene(&piece.orientations[0])?;
        }
        let scene = lowest;
        let inside = |cell| scene.spot(cell) != Spot::Off;
        if outlines(&scene, inside, 1.0, 0.0).iter().filter(|path| area(path) > 0.0).count() > 1 {
            let name = &piece.name;
            return Err(Error::input(format!(
                "piece {name} is not in one part, so it cannot be cut"
            )));
        }
        let cells: Vec<(u32, Cell)> = scene.shown(scene.view).map(|(cell, _)| (0, cell)).collect();
        let names = &puzzle.rules().colours.names;
        let colours = cells.iter().zip(&piece.colours);
        let mut words: Vec<(Cell, String)> = colours
            .filter_map(|(c, colour)| Some((c.1, names[usize::from((*colour)?)].clone())))
            .collect();
        let plain: Vec<_> =
            cells.into_iter().filter(|c| words.iter().all(|w| w.0 != c.1)).collect();
        if !plain.is_empty() {
            words.push((tags::innermost(&scene, &plain), piece.name.clone()));
        }
        Ok(Layout {
            size: scene.size().map(|side| side * size),
            pieces: outlines(&scene, inside, size, (options.kerf - options.clearance) / 2.0),
            labels: labels(&scene, words, size),
            ..Layout::default()
        })
    }

    /// The frame, whose opening is the board, and the base. A hole in the board comes out of the
    /// frame as a loose block, to be glued where the base shows it.
    fn tray(puzzle: &Puzzle, options: &CutOptions) -> Result<[Layout; 2]> {
        let (scene, size) = (Scene::of_puzzle(puzzle)?, options.cell_size.millimetres());
        let outer = scene.size().map(|side| (side + 2.0 * RIM) * size);
        let ([width, height], edge) = (outer, options.kerf / 2.0);
        let (right, bottom) = (width + edge, height + edge);
        let rim = vec![[-edge, -edge], [right, -edge], [right, bottom], [-edge, bottom]];
        let on_board = |cell| scene.spot(cell).is_on_board();
        let opening = outlines(&scene, on_board, size, (options.clearance - options.kerf) / 2.0);
        let board = Board { scene: &scene, layer: scene.view, corner: [0.0; 2], scale: size };
        // Placed pieces and optional cells are marked out as well as the edge.
        let is_spare = |spot| spot == Spot::Empty(Shade::Optional);
        let marked =
            |one: Spot, other| one.is_parted_from(other) || is_spare(one) != is_spare(other);
        let guides = outline::lines(&scene, scene.view, marked).into_iter();
        let guides = guides.map(|ends| ends.map(|end| board.place(end)).to_vec()).collect();
        let colour =
            |cell| Some(&puzzle.rules().colours.names[usize::from(puzzle.colour_at(cell)?)]);
        let word = |cell| {
            let label = puzzle.labels.cells.iter().find(|label| label.1 == cell);
            Some((cell, label.map(|label| &label.0).or(colour(cell))?.clone()))
        };
        let labels = labels(&scene, puzzle.cells().filter_map(word).collect(), size);
        let insides = [
            Layout { tray: opening, ..Layout::default() },
            Layout { guides, labels, ..Layout::default() },
        ];
        Ok(insides.map(|inside| {
            let mut part = Layout { size: outer, ..Layout::default() };
            // What lies within a part is cut before the part comes loose.
            part.add(inside, [RIM * size; 2]);
            part.tray.push(rim.clone());
            part
        }))
    }
}

fn labels(scene: &Scene, words: Vec<(Cell, String)>, size: f64) -> Vec<Text> {
    let board = Board { scene, layer: scene.view, corner: [0.0; 2], scale: TEXT_SCALE };
    let zoom = size / TEXT_SCALE;
    let real = |text: Text| Text {
        at: text.at.map(|x| x * zoom),
        size: text.size * zoom,
        colour: INK,
        ..text
    };
    words.into_iter().filter_map(|(cell, word)| board.label(cell, &word)).map(real).collect()
}
