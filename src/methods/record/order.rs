//! The orders in which a walk looks at the cells.

use rustc_hash::FxHashMap;

use super::position::tiles_in;
use super::table::Table;
use crate::geometry::{Axis, Cell};

/// How many open cells a walk looks at in each step: of a scan, and around a cell that resisted.
const SCAN_SIGHT: usize = 512;
const NEAR_SIGHT: usize = 48;

pub(super) struct Order {
    pub(super) cells: Vec<u32>,
    pub(super) sight: usize,
    /// Whether to split on the row with the fewest cases, which makes the fewest positions. If not,
    /// it is the first open cell, which makes the most of them equal.
    pub(super) is_greedy: bool,
}

pub(super) fn all(table: &Table, near: Option<Cell>) -> Vec<Order> {
    let near = near.and_then(|cell| table.model.cells.binary_search(&cell).ok());
    let (cells, sight) = match near {
        Some(cell) => (outwards(table, cell), NEAR_SIGHT),
        None => (scan(table), SCAN_SIGHT),
    };
    [true, false].map(|is_greedy| Order { cells: cells.clone(), sight, is_greedy }).into()
}

/// The way across the board with the shortest cut.
fn scan(table: &Table) -> Vec<u32> {
    let cells = &table.model.cells;
    let width = |scan: &&[Axis; 3]| {
        let mut levels: FxHashMap<i64, usize> = FxHashMap::default();
        cells.iter().for_each(|cell| *levels.entry(cell.along(scan[0])).or_default() += 1);
        levels.into_values().max()
    };
    let mut order: Vec<u32> = (0..cells.len() as u32).collect();
    if let Some(scan) = table.model.grid.scans().iter().min_by_key(width) {
        order.sort_by_key(|&cell| scan.map(|axis| cells[cell as usize].along(axis)));
    }
    order
}

/// By the number of tiles that it takes to get there, and then the cells that no tiles lead to.
fn outwards(table: &Table, start: usize) -> Vec<u32> {
    let mut is_seen = vec![false; table.model.cells.len()];
    let (mut order, mut next) = (vec![start as u32], 0);
    is_seen[start] = true;
    while let Some(&cell) = order.get(next) {
        for tile in
            table.rows[cell as usize].users.iter().flat_map(|&(word, bits)| tiles_in(word, bits))
        {
            let cells = table.model.option(tile).cells.iter();
            order.extend(cells.filter(|&&c| !std::mem::replace(&mut is_seen[c as usize], true)));
        }
        next += 1;
    }
    order.extend((0..is_seen.len() as u32).filter(|&cell| !is_seen[cell as usize]));
    order
}
