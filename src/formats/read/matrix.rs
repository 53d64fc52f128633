//! Lists of lists of 0 and 1, which may be the rows of a shape or the coordinates of its cells.

use super::answer::parts;
use crate::geometry::{Bounds, Cell, Grid};
use crate::puzzle::Remarks;
use crate::runtime::words::plural;

/// The most rows that a warning draws.
const SHOWN_ROWS: usize = 8;

/// Rows of one length.
pub(super) type Matrix = Vec<Vec<bool>>;

/// A `flat` cell may leave its layer out.
pub(super) fn is_cell_width(grid: Grid, width: usize, flat: bool) -> bool {
    width == grid.axes() || flat && grid.has_layers() && width == 2
}

/// The cells that are set, from 1,1.
pub(super) fn ones(matrix: &Matrix) -> Vec<Cell> {
    let cells = matrix.iter().zip(1..).flat_map(|(bits, row)| {
        bits.iter()
            .zip(1..)
            .filter(|(bit, _)| **bit)
            .map(move |(_, column)| Cell::flat(row, column))
    });
    cells.collect()
}

/// The rows as coordinates.
pub(super) fn listed(matrix: &Matrix) -> Vec<Cell> {
    let cell =
        |row: &Vec<bool>| Cell(std::array::from_fn(|axis| (row.get(axis) == Some(&true)).into()));
    matrix.iter().map(cell).collect()
}

/// Whether the rows cannot be a list of cells. Those that can are left as cells, with a warning if
/// the matrix would make sense too. A piece lists no cell twice.
pub(super) fn is_meant(
    matrix: &Matrix,
    grid: Grid,
    is_piece: bool,
    place: &str,
    remarks: &mut Remarks,
) -> bool {
    let width = matrix.first().map_or(0, Vec::len);
    if !is_cell_width(grid, width, is_piece) || !grid.has_rows() {
        return grid.has_rows();
    }
    let (mut cells, ones) = (listed(matrix), ones(matrix));
    cells.sort_unstable();
    cells.dedup();
    let repeats = cells.len() < matrix.len();
    let is_shape = Bounds::around(ones.iter().copied()).sides()[..2]
        == [matrix.len() as u64, width as u64]
        && parts(Grid::Square, &ones).len() == 1;
    if repeats && is_piece {
        return is_shape;
    } else if repeats || is_shape && (width == 2 || parts(grid, &cells).len() > 1) {
        let drawn = |row: &Vec<bool>| row.iter().map(|&bit| if bit { '#' } else { '.' }).collect();
        let rows: Vec<String> = matrix.iter().take(SHOWN_ROWS).map(drawn).collect();
        remarks.warn(format!(
            "{place}: the list is read as the coordinates of {}; if it is a matrix of 0 and 1, with \
             {}, write it as {rows:?}{}",
            plural(cells.len(), "cell"),
            plural(ones.len(), "cell"),
            if matrix.len() > SHOWN_ROWS { " and so on" } else { "" },
        ));
    }
    false
}
