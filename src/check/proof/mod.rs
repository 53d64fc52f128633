//! Checks a proof that there is no tiling.

mod area;
#[cfg(test)]
mod tests;
mod weights;

use std::cell::LazyCell;

use crate::answer::{Fault, Proof, Verdict};
use crate::geometry::{Bounds, Cell, MAX_STORED_CELLS, Shape};
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::plural;

pub(super) fn check(puzzle: &Puzzle, proof: &Proof) -> Verdict {
    let checked = match proof {
        Proof::Area => area(puzzle),
        Proof::Pocket(cells) => pocket(puzzle, cells),
        Proof::Misfit(name) => return misfit(puzzle, name),
        Proof::Weights(weights) => weights::check(puzzle, weights),
        Proof::Trap { cell, stranded } => trap(puzzle, *cell, stranded),
        Proof::Theorem(name) => {
            let why = format!(
                "the answer cites a theorem ({name}), and holds no proof to check; `solve --certify` gives one"
            );
            return Verdict::Unverifiable(why);
        }
        Proof::Exhausted | Proof::Stuck(_) => {
            let why = "the answer holds no proof that can be checked; `solve --certify` gives one";
            return Verdict::Unverifiable(why.to_owned());
        }
    };
    checked.map_or_else(Verdict::Wrong, |()| Verdict::Right)
}

/// Whether a copy of the tile's piece is left, and all the tile's cells are open.
fn fits(puzzle: &Puzzle, tile: Placement) -> bool {
    let orientation = puzzle.tileset().orientation(tile);
    puzzle.stock()[orientation.piece].max != Some(0)
        && puzzle.grid().kind(tile.anchor) == orientation.shape.kind()
        && orientation.shape.at(tile.anchor).all(|cell| puzzle.is_open(cell))
}

/// The anchors from which each cell of `shape` is in the board's frame.
fn framed_anchors(puzzle: &Puzzle, shape: &Shape) -> Bounds {
    let frame = puzzle.board().frame();
    shape.steps().iter().fold(frame, |anchors, &step| {
        anchors.intersection(&Bounds { min: frame.min - step, max: frame.max - step })
    })
}

/// A fault that points to a placement, such as `the L3 at 2,3 weighs -1`.
fn fault_at(puzzle: &Puzzle, tile: Placement, what: &str) -> Fault {
    let (name, place) = (puzzle.tileset().name(tile), puzzle.grid().show(tile.anchor));
    Fault::new(format!("the {name} that fits at {place} {what}"), puzzle.tileset().cells(tile))
}

fn area(puzzle: &Puzzle) -> Result<(), Fault> {
    if area::may_add_up(puzzle, true, puzzle.required_area(), puzzle.open_area()) {
        let cells = plural(puzzle.open_area(), "cell");
        return Err(Fault::new(format!("the board's area, {cells}, does not rule it out"), []));
    }
    Ok(())
}

fn pocket(puzzle: &Puzzle, cells: &[Cell]) -> Result<(), Fault> {
    if let Some(&cell) = cells.iter().find(|&&cell| !puzzle.is_open(cell)) {
        let message = format!("cell {} is not open to a piece", puzzle.grid().show(cell));
        return Err(Fault::new(message, [cell]));
    }
    let tileset = puzzle.tileset();
    let leaves = |tile| tileset.cells(tile).any(|cell| cells.binary_search(&cell).is_err());
    let mut touching = cells.iter().flat_map(|&cell| tileset.placements_over(cell));
    if let Some(tile) = touching.find(|&tile| fits(puzzle, tile) && leaves(tile)) {
        return Err(fault_at(puzzle, tile, "lies partly in the pocket"));
    }
    let required = cells.iter().filter(|&&cell| !puzzle.optional().contains(cell)).count();
    if area::may_add_up(puzzle, false, required as u128, cells.len() as u128) {
        let message = format!("pieces can add up to the pocket's {}", plural(cells.len(), "cell"));
        return Err(Fault::new(message, cells.iter().copied()));
    }
    Ok(())
}

fn trap(puzzle: &Puzzle, cell: Cell, stranded: &[Cell]) -> Result<(), Fault> {
    let is_spare = |&cell: &Cell| !puzzle.is_open(cell) || puzzle.optional().contains(cell);
    if let Some(spare) = stranded.iter().copied().chain([cell]).find(is_spare) {
        let message = format!("cell {} does not have to be covered", puzzle.grid().show(spare));
        return Err(Fault::new(message, [spare]));
    }
    let tileset = puzzle.tileset();
    let covers = |cell| tileset.placements_over(cell).filter(|&tile| fits(puzzle, tile));
    for case in covers(cell) {
        let taken: Vec<Cell> = tileset.cells(case).collect();
        let is_taken = |cell: Cell| taken.binary_search(&cell).is_ok();
        let is_lost = |&other: &Cell| {
            !is_taken(other) && covers(other).all(|tile| tileset.cells(tile).any(is_taken))
        };
        if !stranded.iter().any(is_lost) {
            return Err(fault_at(puzzle, case, "strands none of the listed cells"));
        }
    }
    Ok(())
}

fn misfit(puzzle: &Puzzle, name: &str) -> Verdict {
    let piece = puzzle.pieces().iter().position(|piece| piece.name == name);
    let Some(piece) = piece.filter(|&piece| puzzle.stock()[piece].min > 0) else {
        return Verdict::Wrong(Fault::new(format!("no piece {name:?} has to be placed"), []));
    };
    let board = puzzle.board();
    for (orientation, number) in
        puzzle.tileset().orientations.iter().zip(0..).filter(|(f, _)| f.piece == piece)
    {
        let anchors = framed_anchors(puzzle, &orientation.shape);
        let is_huge = board.formula_holes().is_some() && anchors.volume() > MAX_STORED_CELLS;
        // On a board too big to walk, only the likeliest place is tried.
        let middle = anchors.min.zip(anchors.max, i64::midpoint);
        let tried: Box<dyn Iterator<Item = Cell>> = if is_huge {
            Box::new([middle].into_iter())
        } else {
            Box::new(board.cells_in(anchors))
        };
        let mut tiles = tried.map(|anchor| Placement { anchor, orientation: number });
        let shut_in = LazyCell::new(|| shut_in(puzzle, &orientation.shape));
        let is_required = |cell| puzzle.is_open(cell) && !puzzle.optional().contains(cell);
        let strands = |tile: Placement| shut_in.iter().any(|&step| is_required(tile.anchor + step));
        if let Some(tile) = tiles.find(|&tile| fits(puzzle, tile) && !strands(tile)) {
            return Verdict::Wrong(fault_at(puzzle, tile, "shows that the piece has a place"));
        }
        if is_huge {
            return Verdict::Unverifiable("the board is too big to try every place".to_owned());
        }
    }
    Verdict::Right
}

/// The steps from a shape's anchor to each cell beside it that no tile can cover without
/// overlapping it.
fn shut_in(puzzle: &Puzzle, shape: &Shape) -> Vec<Cell> {
    let (tileset, own) = (puzzle.tileset(), Vec::from_iter(shape.cells()));
    let is_own = |cell: Cell| own.binary_search(&cell).is_ok();
    let is_lost = |&cell: &Cell| {
        !is_own(cell) && tileset.placements_over(cell).all(|tile| tileset.cells(tile).any(is_own))
    };
    let beside = own.iter().flat_map(|&cell| puzzle.grid().neighbours(cell));
    beside.filter(is_lost).map(|cell| cell - own[0]).collect()
}
