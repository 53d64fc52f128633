//! `max_meet`: the tiles around each corner.

use smallvec::SmallVec;

use super::{Laid, Owners};
use crate::answer::Fault;
use crate::geometry::{Bounds, Cell, Grid};

/// For each kind of corner, the cells around one.
pub(in crate::check) fn stars(grid: Grid) -> Vec<Vec<Cell>> {
    let listed = |cells: &[[i64; 3]]| cells.iter().copied().map(Cell).collect();
    match grid {
        Grid::Hex => vec![
            listed(&[[0, 0, 0], [0, 1, 0], [1, 0, 0]]),
            listed(&[[0, 1, 0], [1, 0, 0], [1, 1, 0]]),
        ],
        Grid::Triangle => {
            vec![listed(&[[0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0]])]
        }
        _ => {
            let far = Cell([1, 1, i64::from(grid.has_layers())]);
            vec![Bounds::between(Cell::ORIGIN, far).cells().collect()]
        }
    }
}

pub(super) fn check_meets(laid: &Laid<'_>, owners: &Owners<'_>, most: u32) -> Result<(), Fault> {
    let grid = laid.tileset.grid;
    let stars = stars(grid);
    for (cell, _) in laid.cells() {
        for (star, place) in stars.iter().flat_map(|s| (0..s.len()).map(move |place| (s, place))) {
            let around = star.iter().map(|&member| member + (cell - star[place]));
            // Each corner is looked at once, from the first of its cells that is covered.
            let is_first = || around.clone().take(place).all(|cell| owners.at(cell).is_none());
            if grid.kind(star[place]) != grid.kind(cell) || !is_first() {
                continue;
            }
            let mut tiles: SmallVec<[u32; 8]> =
                around.clone().filter_map(|c| owners.at(c)).collect();
            tiles.sort_unstable();
            tiles.dedup();
            if tiles.len() > most as usize {
                let (tiles, cell) = (tiles.len(), laid.show(cell));
                let covered = around.filter(|&cell| owners.at(cell).is_some());
                return Err(Fault::new(
                    format!(
                        "{tiles} tiles meet at a corner of cell {cell}, and at most {most} may"
                    ),
                    covered.map(|cell| laid.puzzle.fold(cell)),
                ));
            }
        }
    }
    Ok(())
}
