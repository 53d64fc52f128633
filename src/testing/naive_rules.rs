//! The rules and the scores, straight from their definitions and from the cells' outlines.

use std::collections::{BTreeMap, BTreeSet};

use crate::geometry::{Cell, Point};
use crate::puzzle::{Placement, Puzzle};

/// The key of a rule between tiles that these break, if any. Each is among the [`placements`].
pub(crate) fn broken_rule(puzzle: &Puzzle, tiles: &[Placement]) -> Option<&'static str> {
    let (tileset, rules) = (puzzle.tileset(), puzzle.rules());
    if rules.names().is_empty() {
        return None;
    }
    let owners: BTreeMap<Cell, Placement> =
        tiles.iter().flat_map(|&tile| tileset.cells(tile).map(move |cell| (cell, tile))).collect();
    let sides = sides(puzzle);
    let tiles_at = |side: &Side| Some([*owners.get(&side.cells[0])?, *owners.get(&side.cells[1])?]);
    let joints: Vec<&Side> =
        sides.iter().filter(|side| tiles_at(side).is_some_and(|[a, b]| a != b)).collect();
    let is_crossed = |side: &Side| {
        sides.iter().any(|s| s.line == side.line && tiles_at(s).is_some_and(|[a, b]| a == b))
    };
    let is_forbidden = |side: &&Side| {
        let [a, b] = side.cells.map(|cell| tileset.orientation(owners[&cell]).piece);
        rules.apart.contains(&[a, b]) || rules.apart.contains(&[b, a])
    };
    let is_over = |most: Option<u32>, found: &dyn Fn() -> usize| {
        most.is_some_and(|most| found() > most as usize)
    };
    let broken = [
        ("max_meet", is_over(rules.max_meet, &|| most_at_a_corner(puzzle, &owners))),
        ("max_joint", is_over(rules.max_joint, &|| longest_run(&joints))),
        ("apart", joints.iter().any(is_forbidden)),
        ("fault_free", rules.fault_free && !sides.iter().all(is_crossed)),
    ];
    broken.into_iter().find(|&(_, is_broken)| is_broken).map(|(name, _)| name)
}

/// The total, in the puzzle's units.
pub(crate) fn score(puzzle: &Puzzle, tiles: &[Placement]) -> i64 {
    let mut total = 0;
    for &tile in tiles {
        let scoring = &puzzle.pieces()[puzzle.tileset().orientation(tile).piece].scoring;
        total += scoring.each + scoring.costs.as_ref().map_or(0, |costs| costs[&tile]);
        for table in scoring.cells.iter() {
            let is_under = |cell| puzzle.tileset().cells(tile).any(|covered| covered == cell);
            let under = table.frame.cells().zip(&table.units).filter(|&(cell, _)| is_under(cell));
            total += under.map(|(_, units)| units).sum::<i64>();
        }
    }
    total
}

/// Each set of the board's cells that a piece can cover, under `wrap` and `colours`.
pub(crate) fn placements(puzzle: &Puzzle, piece: usize) -> BTreeSet<Vec<Cell>> {
    let (grid, piece) = (puzzle.grid(), &puzzle.pieces()[piece]);
    let mut found = BTreeSet::new();
    for turn in piece.moves.symmetries(grid) {
        let turned: Vec<Cell> = piece.shape.cells().map(|cell| turn.apply(cell)).collect();
        for first in puzzle.cells().filter(|&cell| grid.kind(cell) == grid.kind(turned[0])) {
            let laid: Vec<Cell> =
                turned.iter().map(|&c| puzzle.fold(c - turned[0] + first)).collect();
            let matches = laid.iter().zip(&piece.colours).all(|(&cell, &colour)| {
                let is_paired = |pair: &[_; 2]| pair.map(Some) == [colour, puzzle.colour_at(cell)];
                colour.is_none()
                    || [None, colour].contains(&puzzle.colour_at(cell))
                    || puzzle.rules().colours.pairs.iter().any(is_paired)
            });
            let cells: BTreeSet<Cell> =
                laid.iter().copied().filter(|&cell| puzzle.board().contains(cell)).collect();
            let is_allowed = piece.orientations.contains(&piece.shape.moved(grid, turn));
            if matches && is_allowed && cells.len() == laid.len() {
                found.insert(cells.into_iter().collect());
            }
        }
    }
    found
}

/// What two neighbouring cells of the board share.
struct Side {
    cells: [Cell; 2],
    ends: [Point; 2],
    /// The direction and the offset of its line or plane.
    line: (Point, i64),
}

/// A corner of a square names the square above it and to its left, so it folds as that does.
fn folded(puzzle: &Puzzle, [right, down]: Point) -> Point {
    let cell = puzzle.fold(Cell::flat(down, right));
    [cell[1], cell[0]]
}

fn sides(puzzle: &Puzzle) -> Vec<Side> {
    let (grid, mut sides) = (puzzle.grid(), Vec::new());
    for cell in puzzle.cells() {
        let corners: Vec<Point> = grid.corners(cell).collect();
        for (place, other) in grid.neighbours(cell).enumerate() {
            let cells = [cell, puzzle.fold(other)];
            if other < cell || !puzzle.board().contains(cells[1]) {
                continue;
            } else if place >= corners.len() {
                sides.push(Side { cells, ends: [[0; 2]; 2], line: ([0; 2], cell[2]) });
                continue;
            }
            let mut ends = [corners[place], corners[(place + 1) % corners.len()]];
            ends.sort();
            let along = [ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]];
            let line = (along, along[0] * ends[0][1] - along[1] * ends[0][0]);
            sides.push(Side { cells, ends: ends.map(|end| folded(puzzle, end)), line });
        }
    }
    sides
}

fn longest_run(joints: &[&Side]) -> usize {
    let run_from = |&first: &&Side| {
        let next = |last: &&Side| {
            let follows = |side: &&Side| side.line == last.line && side.ends[0] == last.ends[1];
            joints.iter().copied().find(follows).filter(|side| side.ends != first.ends)
        };
        std::iter::successors(Some(first), next).count()
    };
    joints.iter().map(run_from).max().unwrap_or(0)
}

fn most_at_a_corner(puzzle: &Puzzle, owners: &BTreeMap<Cell, Placement>) -> usize {
    let mut touching: BTreeMap<(Point, i64), BTreeSet<Placement>> = BTreeMap::new();
    for (&cell, &tile) in owners {
        let levels = if puzzle.grid().has_layers() { [cell[2] - 1, cell[2]] } else { [0; 2] };
        for corner in puzzle.grid().corners(cell) {
            for level in levels {
                touching.entry((folded(puzzle, corner), level)).or_default().insert(tile);
            }
        }
    }
    touching.values().map(BTreeSet::len).max().unwrap_or(0)
}
