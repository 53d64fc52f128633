//! A box tiled by repeating a smaller one, which a short search tiles.
//!
//! Some pieces, such as the Y pentomino, leave repair too little room, and yet fill a small box.

use super::patchwork::{Motif, Patchwork, sides};
use crate::answer::TileSource;
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::{Control, Stop};
use crate::solve::floor::Floor;
use crate::solve::portfolio::{self, Request};
use crate::solve::{Attempt, Method, SolveOptions, refute, repair};

/// The most cells of the smaller box. A board of no more is searched whole.
const MAX_CELLS: i64 = 400;
/// How many boxes are searched, smallest first, and for how many steps each.
const MAX_SEARCHES: usize = 24;
const STEPS: u64 = 60_000;

pub(crate) fn attempt(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    let (board, grid) = (puzzle.board(), puzzle.grid());
    let is_box = grid != Grid::Triangle && board.holes_in_block(0).is_some();
    if !is_box || !puzzle.is_plain() || board.area() <= MAX_CELLS as u128 {
        return Ok(Attempt::GaveUp);
    }
    let mut searches = 0;
    for frame in divisors(sides(board.frame())) {
        let small = Region::block(grid, frame).map(|b| Puzzle::new(b, puzzle.pieces().to_vec()));
        let Ok(Ok(small)) = small else { break };
        if refute::bounded(&small, control)?.is_some() {
            continue;
        }
        let request = Request { seed: None, method: Some(Method::Search), steps: Some(STEPS) };
        if let Attempt::Tiled(tiling) = portfolio::decide(&small, request, &control.part())? {
            return repeated(puzzle, frame, tiling.placements().collect(), options, control);
        }
        searches += 1;
        if searches == MAX_SEARCHES {
            break;
        }
    }
    Ok(Attempt::GaveUp)
}

/// The small boxes whose sides divide these, smallest first.
fn divisors(lengths: Cell) -> Vec<Bounds> {
    let of = |axis: usize| (1..=MAX_CELLS).filter(move |side| lengths[axis] % side == 0);
    let mut boxes = Vec::new();
    for (rows, columns) in of(0).flat_map(|rows| of(1).map(move |columns| (rows, columns))) {
        let depths = of(2).take_while(|layers| rows * columns * layers <= MAX_CELLS);
        let far = |layers| Cell([rows, columns, layers]) - Cell([1; 3]);
        boxes.extend(depths.map(|layers| Bounds { min: Cell::ORIGIN, max: far(layers) }));
    }
    boxes.sort_by_key(Bounds::volume);
    boxes
}

fn repeated(
    puzzle: &Puzzle,
    frame: Bounds,
    tiles: Vec<Placement>,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    let mut work = Patchwork::default();
    work.fill(puzzle.board().frame(), &Motif { sides: sides(frame), tiles });
    if options.seed.is_none() {
        return Ok(Attempt::Tiled(puzzle.tiling(work)));
    }
    let Some(mut floor) = Floor::new(puzzle, control)? else { return Ok(Attempt::GaveUp) };
    floor.lay_all(work.placements());
    repair::restyle(puzzle, options, &mut floor, control)?;
    Ok(Attempt::Tiled(puzzle.tiling(floor)))
}
