//! A cell that cannot be covered without stranding another.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::answer::{Proof, Refutation};
use crate::geometry::Cell;
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::{joined, plural};

/// The cells of placements that may be looked at.
const WORK: usize = 1 << 21;
/// With more cases than this, the proof is no easier to follow than a search.
const MAX_CASES: usize = 16;
const NAMED_CELLS: usize = 4;

/// The first of some cells that is a trap, within a bounded effort.
pub(super) fn refute(puzzle: &Puzzle, cells: impl Iterator<Item = Cell>) -> Option<Refutation> {
    let mut finder = Finder { puzzle, covers: FxHashMap::default(), work: 0 };
    for cell in cells {
        if let Some(stranded) = finder.stranded_by(cell) {
            return Some(refutation(puzzle, cell, finder.covers(cell)?.len(), stranded));
        } else if finder.work > WORK {
            break;
        }
    }
    None
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    covers: FxHashMap<Cell, Vec<Placement>>,
    work: usize,
}

impl Finder<'_> {
    /// The placements over a cell, if it has to be covered and there is work left.
    fn covers(&mut self, cell: Cell) -> Option<&[Placement]> {
        let (puzzle, tileset) = (self.puzzle, self.puzzle.tileset());
        self.work += 1;
        if self.work > WORK || !puzzle.is_open(cell) || puzzle.optional().contains(cell) {
            return None;
        }
        let list = || {
            self.work += 2 * tileset.cell_count();
            let in_stock =
                |&tile: &Placement| puzzle.stock()[tileset.orientation(tile).piece].max != Some(0);
            let is_clear = |&tile: &Placement| tileset.cells(tile).all(|cell| puzzle.is_open(cell));
            tileset.placements_over(cell).filter(in_stock).filter(is_clear).collect()
        };
        Some(self.covers.entry(cell).or_insert_with(list))
    }

    /// For each placement over `cell`, a cell beside it that nothing could then cover.
    fn stranded_by(&mut self, cell: Cell) -> Option<Vec<Cell>> {
        let (grid, tileset) = (self.puzzle.grid(), self.puzzle.tileset());
        let cases =
            self.covers(cell).filter(|cases| (1..=MAX_CASES).contains(&cases.len()))?.to_vec();
        let mut stranded = BTreeSet::new();
        for case in cases {
            let taken: Vec<Cell> = tileset.cells(case).collect();
            let is_taken = |cell: Cell| taken.binary_search(&cell).is_ok();
            let beside = taken.iter().flat_map(|&cell| grid.neighbours(cell));
            let mut suspects = stranded.iter().copied().chain(beside).filter(|&c| !is_taken(c));
            let is_blocked = |&tile: &Placement| tileset.cells(tile).any(is_taken);
            let lost =
                suspects.find(|&c| self.covers(c).is_some_and(|all| all.iter().all(is_blocked)))?;
            stranded.insert(lost);
        }
        Some(stranded.into_iter().collect())
    }
}

fn refutation(puzzle: &Puzzle, cell: Cell, cases: usize, stranded: Vec<Cell>) -> Refutation {
    let show = |&cell: &Cell| puzzle.grid().show(cell);
    let which = match stranded.len() {
        1 => format!("the light cell, {}", show(&stranded[0])),
        2..=NAMED_CELLS => {
            format!("one of the light cells, {}", joined(stranded.iter().map(show), "or"))
        }
        _ => "one of the light cells".to_owned(),
    };
    let reason = format!(
        "A piece can cover the dark cell, {}, in just {}. {} leaves no piece that fits over {which}.",
        show(&cell),
        plural(cases, "way"),
        if cases == 1 { "That" } else { "Each" },
    );
    Refutation { reason, proof: Proof::Trap { cell, stranded } }
}
