//! A board in parts that no tile joins has a tiling exactly if each part has.

use std::collections::BTreeMap;

use crate::answer::{Proof, Refutation, Weights};
use crate::geometry::{Cell, Region};
use crate::methods::{Attempt, Finding, Look};
use crate::model::Components;
use crate::planner::request::{Decide, Request};
use crate::planner::thresholds::reduce::{FACTOR_CELLS, PART_STEPS};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Stop, none_if_out_of_memory};

/// A count would tie the parts together.
pub(super) const UNDERSTANDS: Features =
    Features::GRIDS.union(Features::OPTIONAL_CELLS).union(Features::PLACED_PIECES);

pub(super) fn attempt(
    puzzle: &Puzzle,
    request: Request<'_>,
    decide: Decide,
    control: &Control,
) -> Result<Finding, Stop> {
    let Some(parts) = none_if_out_of_memory(parts(puzzle, control))? else {
        return Ok(None.into());
    };
    let (mut tiles, mut left) = (Vec::new(), Vec::from_iter(parts.iter().zip(0..)));
    for steps in [Some(PART_STEPS), request.steps] {
        for (cells, number) in std::mem::take(&mut left) {
            let optional =
                Vec::from_iter(cells.iter().copied().filter(|&c| puzzle.optional().contains(c)));
            let [Ok(board), Ok(optional)] =
                [cells, &optional].map(|c| Region::from_cells(puzzle.grid(), c))
            else {
                return Ok(None.into());
            };
            // Parts of one shape should not all look alike.
            let seed = request.look.seed.map(|seed| Random::stream(seed, number).bits());
            let (part, look) =
                (puzzle.on_region(board, optional), &Look { seed, ..request.look.clone() });
            match decide(&part, Request { look, method: None, steps }, &control.part())? {
                Attempt::Tiled(tiling) => tiles.extend(tiling.placements()),
                Attempt::Impossible(no) => return Ok(Some(lifted(puzzle, cells, no)).into()),
                Attempt::GaveUp => left.push((cells, number)),
            }
        }
    }
    tiles.sort_unstable();
    Ok(Finding::Ended(if left.is_empty() {
        Attempt::Tiled(puzzle.tiling(tiles))
    } else {
        Attempt::GaveUp
    }))
}

/// The cells of each part, the smallest first; or `None` unless there are several.
fn parts(puzzle: &Puzzle, control: &Control) -> Result<Option<Vec<Vec<Cell>>>, Stop> {
    let frame = puzzle.board().frame();
    if frame.volume() > FACTOR_CELLS || frame.volume() == puzzle.open_area() {
        return Ok(None);
    }
    let open = Region::from_fn(puzzle.grid(), frame, |cell| puzzle.is_open(cell)).ok();
    let Some(open) = open.as_ref().and_then(Region::as_bitmap) else { return Ok(None) };
    let components = Components::of(puzzle, open, control)?;
    if components.is_whole() {
        return Ok(None);
    }
    let _memory = control.reserve(4 * size_of::<Cell>() as u64 * puzzle.open_area() as u64)?;
    let mut parts: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for (part, run) in components.runs() {
        parts.entry(part).or_default().extend(run.map(|index| frame.cell_at(index)));
    }
    let mut parts = Vec::from_iter(parts.into_values());
    parts.sort_by_key(Vec::len);
    Ok(Some(parts))
}

/// A proof about one part, as a proof about the board. The other parts weigh nothing.
fn lifted(puzzle: &Puzzle, cells: &[Cell], Refutation { reason, proof }: Refutation) -> Refutation {
    let proof = match proof {
        Proof::Area => Proof::Pocket(cells.to_vec()),
        Proof::Weights(weights) => {
            let listed = cells.iter().map(|&cell| (cell, weights.at(cell)));
            Proof::Weights(Weights::listed(weights.modulus(), listed.collect()))
        }
        Proof::Exhausted => Proof::Stuck(cells[0]),
        proof => proof,
    };
    let first = puzzle.grid().show(cells[0]);
    let reason = format!(
        "No piece can leave the part that starts at {first}, so take it as the board. {reason}"
    );
    Refutation { reason, proof }
}
