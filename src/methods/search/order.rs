//! The order in which the search fills cells.

use std::cmp::Reverse;

use crate::geometry::Bounds;
use crate::model::Model;

/// The model's cells, an island at a time, and along the board's longest side. Few cells then lie
/// between the filled and the empty part, so the same positions come back and are remembered.
pub(super) fn filling_order(model: &Model) -> Vec<u32> {
    let sides = Bounds::around(model.cells.iter().copied()).sides();
    let mut axes = [0, 1, 2];
    axes[..model.grid.dimensions()].sort_by_key(|&axis| Reverse(sides[axis]));
    let islands = model.islands();
    let mut sizes = vec![0u32; islands.len()];
    islands.iter().for_each(|&island| sizes[island as usize] += 1);
    let mut order: Vec<u32> = (0..model.cells.len() as u32).collect();
    // A small island that cannot be tiled should be met before a large one is worked on.
    order.sort_by_cached_key(|&number| {
        let (island, cell) = (islands[number as usize], model.cells[number as usize]);
        (sizes[island as usize], island, axes.map(|axis| cell[axis]))
    });
    order
}
