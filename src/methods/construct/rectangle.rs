//! Any rectangle in L-trominoes, whole or less one cell (Chu and Johnsonbaugh; Ash and Golomb).
//!
//! Strips six wide are peeled off until at most 11×11 is left around the hole. That core, and the
//! few small rectangles that the strips are made of, are tiled by a search that ends at once.

use rustc_hash::FxHashSet;

use super::{Orientations, theorem};
use crate::geometry::{Bounds, Cell, Grid, Shape};
use crate::methods::Attempt;
use crate::model::patchwork::{Motif, Patchwork, sides, split};
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::grouped;

const WHOLE: &str = "Chu and Johnsonbaugh's theorem on rectangles in L-trominoes";
const DEFICIENT: &str = "Ash and Golomb's theorem on deficient rectangles in L-trominoes";

pub(super) fn attempt(puzzle: &Puzzle) -> Option<Attempt> {
    let (frame, area) = (puzzle.board().frame(), puzzle.board().area());
    if puzzle.grid() != Grid::Square || area % 3 != 0 {
        return None;
    }
    let hole = puzzle.board().holes_in_block(1)?.pop();
    let square = || Bounds::between(Cell::ORIGIN, Cell::flat(1, 1)).cells();
    let shapes: [Shape; 4] = std::array::from_fn(|left_out| {
        let others = square().enumerate().filter(|&(place, _)| place != left_out);
        Shape::new(Grid::Square, others.map(|(_, cell)| cell))
    });
    let Orientations(orientations) = Orientations::find(puzzle, shapes.clone(), area / 3)?;
    if let Some(why) = exception(frame, hole) {
        let alone = puzzle.pieces().len() == 1 && puzzle.optional().is_empty();
        return alone.then(|| theorem(if hole.is_some() { DEFICIENT } else { WHOLE }, why));
    }
    let mut builder = Builder { shapes, orientations, work: Patchwork::default() };
    match hole {
        Some(hole) => builder.deficient(frame, hole)?,
        None => builder.whole(frame)?,
    }
    Some(Attempt::Tiled(puzzle.tiling(builder.work)))
}

/// Why a rectangle has no tiling, although 3 divides its area.
fn exception(frame: Bounds, hole: Option<Cell>) -> Option<String> {
    let lengths = sides(frame);
    let short = usize::from(lengths[1] < lengths[0]);
    let (width, length) = (lengths[short], lengths[1 - short]);
    let place =
        hole.map(|hole| hole - frame.min).map(|step| (step[short] + 1, step[1 - short] + 1));
    Some(match (width, place) {
        (1, _) => "No L-tromino fits on a board that is one cell wide.".to_owned(),
        (3, None) if length % 2 == 1 => format!(
            "L-trominoes fill a strip that is 3 cells wide only in blocks that are 2 long, and {} \
             is odd.",
            grouped(length)
        ),
        (2, Some((_, along))) if along % 3 == 0 => {
            "L-trominoes fill a strip that is 2 cells wide in blocks that are 3 long, so its hole \
             cannot be a multiple of 3 cells along."
                .to_owned()
        }
        (5, Some((across, along))) if length == 5 && (across % 2 == 0 || along % 2 == 0) => {
            "On a 5×5 board, no L-tromino covers two of the 9 cells in odd rows and columns. There \
             are 8 pieces, so the hole has to be one of those cells."
                .to_owned()
        }
        (5, Some((3, along))) if along == 2 || along == length - 1 => {
            "The piece on the cell between the hole and the end of the board leaves no way to \
             cover both corners there."
                .to_owned()
        }
        _ => return None,
    })
}

struct Builder {
    shapes: [Shape; 4],
    orientations: [u32; 4],
    work: Patchwork,
}

impl Builder {
    fn deficient(&mut self, frame: Bounds, hole: Cell) -> Option<()> {
        // The core starts a multiple of 6 from the edge, and so does what lies beyond it.
        let starts = |axis: usize| {
            let length = sides(frame)[axis];
            let core = if length < 6 { length } else { 6 + length % 6 };
            let last = ((hole[axis] - frame.min[axis]) / 6 * 6).min(length - core);
            [last, (last - 6).max(0)].map(|start| (start, core))
        };
        let cuts = starts(0).into_iter().flat_map(|rows| starts(1).map(|columns| [rows, columns]));
        let (core, strips) = cuts
            .map(|cut| peel(frame, cut))
            .find(|&(core, _)| core.contains(hole) && exception(core, Some(hole)).is_none())?;
        self.repeat(core, sides(core), Some(hole - core.min))?;
        strips.into_iter().try_for_each(|strip| self.whole(strip))
    }

    /// The rectangle is empty, or no exception.
    fn whole(&mut self, space: Bounds) -> Option<()> {
        if space.is_empty() {
            return Some(());
        }
        let lengths = sides(space);
        let thirds = usize::from(lengths[0] % 3 != 0 || lengths[1] % 6 == 0);
        let other = 1 - thirds;
        let block = |a, b| if thirds == 0 { Cell([a, b, 1]) } else { Cell([b, a, 1]) };
        if lengths[other] % 2 == 0 {
            return self.repeat(space, block(3, 2), None);
        }
        if lengths[thirds] % 2 == 0 {
            let (odd, rest) = split(space, other, 3);
            self.repeat(odd, block(2, 3), None)?;
            return self.repeat(rest, block(3, 2), None);
        }
        // Both sides are odd, and 9×5 is the smallest such rectangle that has a tiling.
        let (nine, rest) = split(space, thirds, 9);
        let (corner, even) = split(nine, other, 5);
        self.repeat(corner, block(9, 5), None)?;
        self.whole(even)?;
        self.whole(rest)
    }

    /// Fills a space with copies of a small rectangle, which has at most 121 cells.
    fn repeat(&mut self, space: Bounds, sides: Cell, hole: Option<Cell>) -> Option<()> {
        let frame = Bounds { min: Cell::ORIGIN, max: sides - Cell([1; 3]) };
        let bit = |cell| frame.index(cell).map(|index| 1u128 << index);
        let bare = frame.cells().filter(|&cell| Some(cell) != hole).filter_map(bit).sum();
        let anchored = |anchor| {
            let fitting = self.shapes.iter().zip(self.orientations).filter_map(
                move |(shape, orientation)| {
                    Some((
                        shape.at(anchor).map(bit).sum::<Option<u128>>()?,
                        Placement { anchor, orientation },
                    ))
                },
            );
            fitting.collect()
        };
        let options: Vec<Vec<_>> = frame.cells().map(anchored).collect();
        let mut tiles = cover(bare, &options, &mut FxHashSet::default())?;
        tiles.reverse();
        self.work.fill(space, &Motif { sides, tiles });
        Some(())
    }
}

/// The core with this start and length on each axis, and the four strips around it.
fn peel(frame: Bounds, cut: [(i64, i64); 2]) -> (Bounds, [Bounds; 4]) {
    let (mut core, mut strips) = (frame, [Bounds::EMPTY; 4]);
    for (axis, (start, length)) in cut.into_iter().enumerate() {
        (strips[2 * axis], core) = split(core, axis, start);
        (core, strips[2 * axis + 1]) = split(core, axis, length);
    }
    (core, strips)
}

/// Tiles for the `bare` cells, last first, from the `options` that are anchored on each cell.
fn cover(
    bare: u128,
    options: &[Vec<(u128, Placement)>],
    failed: &mut FxHashSet<u128>,
) -> Option<Vec<Placement>> {
    let Some(first) = options.get(bare.trailing_zeros() as usize) else { return Some(Vec::new()) };
    if !failed.insert(bare) {
        return None;
    }
    first.iter().filter(|&&(cells, _)| cells & bare == cells).find_map(|&(cells, tile)| {
        let mut tiles = cover(bare ^ cells, options, failed)?;
        tiles.push(tile);
        Some(tiles)
    })
}
