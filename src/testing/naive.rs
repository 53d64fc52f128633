//! The slow and obvious solver that every fast one is compared with.

pub(crate) use super::naive_rules::{broken_rule, placements, score};
use crate::geometry::Cell;
use crate::puzzle::{Placement, Puzzle};

/// Every tiling that keeps the rules, each as a sorted list that includes the placed pieces; in
/// sorted order. The puzzle has at most 128 open cells.
pub(crate) fn tilings(puzzle: &Puzzle) -> Vec<Vec<Placement>> {
    let cells: Vec<Cell> = puzzle.open_cells().cells().collect();
    assert!(cells.len() <= 128);
    let tileset = puzzle.tileset();
    let bit = |cell| cells.binary_search(&cell).ok().map(|place| 1u128 << place);
    let is_coloured = puzzle.rules().names().contains(&"colours");
    let matching: Vec<_> = (0..tileset.names.len())
        .map(|piece| is_coloured.then(|| placements(puzzle, piece)))
        .collect();
    let matches = |tile| {
        let allowed = matching[tileset.orientation(tile).piece].as_ref();
        allowed.is_none_or(|allowed| allowed.contains(&tileset.cells(tile).collect::<Vec<_>>()))
    };
    let fit = |tile| {
        Some((tile, tileset.cells(tile).map(bit).sum::<Option<u128>>().filter(|_| matches(tile))?))
    };
    let mut twin = Twin {
        puzzle,
        over: cells
            .iter()
            .map(|&cell| tileset.placements_over(cell).filter_map(fit).collect())
            .collect(),
        optional: cells.iter().map(|&cell| puzzle.optional().contains(cell)).collect(),
        tiles: puzzle.placed().to_vec(),
        used: vec![0; puzzle.pieces().len()],
        found: Vec::new(),
    };
    twin.extend(0);
    twin.found.retain(|tiles| broken_rule(puzzle, tiles).is_none());
    twin.found.iter_mut().for_each(|tiles| tiles.sort());
    twin.found.sort();
    twin.found
}

struct Twin<'a> {
    puzzle: &'a Puzzle,
    /// For each cell, the placements that cover it, each with a bit for each of its cells.
    over: Vec<Vec<(Placement, u128)>>,
    optional: Vec<bool>,
    tiles: Vec<Placement>,
    used: Vec<u64>,
    found: Vec<Vec<Placement>>,
}

impl Twin<'_> {
    fn extend(&mut self, filled: u128) {
        let (first, stock) = (filled.trailing_ones() as usize, self.puzzle.stock());
        if first == self.over.len() {
            if stock.iter().zip(&self.used).all(|(count, &used)| count.allows(used.into())) {
                self.found.push(self.tiles.clone());
            }
            return;
        }
        for place in 0..self.over[first].len() {
            let (tile, cells) = self.over[first][place];
            let piece = self.puzzle.tileset().orientation(tile).piece;
            if cells & filled == 0 && stock[piece].max != Some(self.used[piece]) {
                self.tiles.push(tile);
                self.used[piece] += 1;
                self.extend(filled | cells);
                self.used[piece] -= 1;
                self.tiles.pop();
            }
        }
        if self.optional[first] {
            self.extend(filled | 1 << first);
        }
    }
}
