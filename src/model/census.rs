//! A puzzle seen through a pattern that repeats.

use crate::geometry::{Bounds, Period, Shape};
use crate::puzzle::{Placement, Puzzle};

/// How many open cells there are of each sort, such as each place in a period.
#[derive(Clone, Debug, Default)]
pub(crate) struct Census {
    pub(crate) required: Vec<u128>,
    pub(crate) optional: Vec<u128>,
}

impl Census {
    pub(crate) fn by_place(puzzle: &Puzzle, period: Period) -> Census {
        let (mut all, mut optional) =
            (period.census(puzzle.board()), period.census(puzzle.optional()));
        for cell in puzzle.placed().iter().flat_map(|&tile| puzzle.tileset().cells(tile)) {
            all[period.place(cell)] -= 1;
            optional[period.place(cell)] -= u128::from(puzzle.optional().contains(cell));
        }
        let required = all.iter().zip(&optional).map(|(all, optional)| all - optional).collect();
        Census { required, optional }
    }
}

/// The anchors that keep `shape` within `frame`.
pub(crate) fn anchors_within(frame: Bounds, shape: &Shape) -> Bounds {
    let reach = Bounds::around(shape.steps().iter().copied());
    Bounds { min: frame.min - reach.min, max: frame.max - reach.max }
}

/// Placements of an orientation within the board's frame, one for each place in `period` that its
/// anchor can take. Every placement on the board is one of these, slid by whole periods.
pub(crate) fn placements_by_place(
    puzzle: &Puzzle,
    period: Period,
    orientation: u32,
) -> impl Iterator<Item = Placement> {
    let (grid, shape) = (puzzle.grid(), &puzzle.tileset().orientations[orientation as usize].shape);
    let all = anchors_within(puzzle.board().frame(), shape);
    let mut span = period.block().max;
    if grid.kinds() > 1 {
        // Both kinds of triangle are looked at, whatever the period.
        span[2] = 1;
    }
    let first = all.intersection(&Bounds { min: all.min, max: all.min + span });
    let anchors = first.cells().filter(move |&anchor| grid.kind(anchor) == shape.kind());
    anchors.map(move |anchor| Placement { anchor, orientation })
}
