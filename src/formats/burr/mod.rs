//! BurrTools files: the terms that reading and writing share.

#[cfg(test)]
mod tests;
mod write;

use crate::geometry::{Cell, Grid, Moves};

/// BurrTools' grids by their `type`, each with ours if we have it.
pub(super) const GRIDS: [(&str, Option<Grid>); 5] = [
    ("cubes", Some(Grid::Cube)),
    ("triangular prisms", None),
    ("spheres", Some(Grid::Ball)),
    ("rhombic tetrahedra", None),
    ("tetrahedra and octahedra", None),
];

/// A cell's voxel. Spheres are the voxels whose coordinates add up to an even number. Neither this
/// map nor its inverse makes a mirror image.
fn voxel_of(grid: Grid, cell: Cell) -> Cell {
    let Cell([row, column, layer]) = cell;
    if grid.is_round() { Cell([row - column, row + column + layer, layer]) } else { cell }
}

pub(super) fn cell_of(grid: Grid, voxel: Cell) -> Option<Cell> {
    let Cell([x, y, z]) = voxel;
    if !grid.is_round() {
        return Some(voxel);
    }
    ((x + y + z) % 2 == 0).then(|| Cell([(x + y - z) / 2, (y - x - z) / 2, z]))
}

/// The moves that give every way in which a solid piece can be turned onto the grid. A flat piece
/// is its own mirror image turned over, and among balls that turn is not always one of the grid's.
pub(super) fn solid_moves(grid: Grid, cells: &[Cell]) -> Moves {
    let flips = !grid.has_layers() || grid.is_round() && is_flat(cells);
    if flips { Moves::Free } else { Moves::OneSided }
}

fn is_flat(cells: &[Cell]) -> bool {
    let mut steps = cells.iter().map(|&cell| cell - cells[0]);
    let first = steps.find(|&step| step != Cell::ORIGIN).unwrap_or_default();
    let across =
        |step: Cell| [(1, 2), (2, 0), (0, 1)].map(|(a, b)| first[a] * step[b] - first[b] * step[a]);
    let normal = steps.by_ref().map(across).find(|&normal| normal != [0; 3]).unwrap_or_default();
    steps.all(|step| step.along(normal) == 0)
}
