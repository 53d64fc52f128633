//! Tiles as arrays.

use std::sync::Arc;

use polytile::{PlacementTable, Tile};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::answer::Answer;
use crate::convert::{InputError, exception};
use crate::puzzle::Puzzle;

/// The pieces' names, and then the bytes of three arrays. For each tile: its piece's place among
/// those names, its size, its turn or -1, its flip and its anchor; its centre; and its cells.
pub(crate) type Arrays<'py> = (Vec<String>, [Bound<'py, PyByteArray>; 3]);

pub(crate) fn arrays<'py, 'a>(
    py: Python<'py>,
    tiles: impl Iterator<Item = Tile<'a>>,
) -> Arrays<'py> {
    let (mut names, mut bytes) = (Vec::<String>::new(), [const { Vec::new() }; 3]);
    for tile in tiles {
        let piece = names.iter().position(|name| name == tile.piece()).unwrap_or_else(|| {
            names.push(tile.piece().to_owned());
            names.len() - 1
        });
        let (turn, flip, anchor) = match tile.pose() {
            Some(pose) => (pose.turn.into(), pose.flip.into(), pose.anchor),
            None => (-1, 0, tile.cells().next().unwrap_or_default()),
        };
        let row =
            [piece as i64, tile.cells().len() as i64, turn, flip, anchor[0], anchor[1], anchor[2]];
        bytes[0].extend(row.into_iter().flat_map(i64::to_ne_bytes));
        bytes[1].extend(tile.centre().into_iter().flat_map(f64::to_ne_bytes));
        bytes[2].extend(tile.cells().flat_map(|c| [c[0], c[1], c[2]]).flat_map(i64::to_ne_bytes));
    }
    (names, bytes.map(|bytes| PyByteArray::new(py, &bytes)))
}

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Table(PlacementTable);

#[pymethods]
impl Table {
    #[staticmethod]
    fn of(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Table> {
        py.detach(|| puzzle.0.placements()).map(Table).map_err(exception)
    }

    fn arrays<'py>(&self, py: Python<'py>) -> Arrays<'py> {
        arrays(py, self.0.tiles())
    }

    fn numbers(&self, answer: &Answer) -> PyResult<Vec<usize>> {
        let stray = |tile| InputError::new_err(format!("the {tile:?} is none of the placements"));
        let number = |tile| self.0.number_of(tile).ok_or_else(|| stray(tile));
        answer.0.tiles().map_err(exception)?.map(number).collect()
    }
}

/// `costs` are the items of a NumPy array of `float64`.
#[pyfunction]
pub(crate) fn with_costs(py: Python<'_>, puzzle: &Puzzle, costs: &[u8]) -> PyResult<Puzzle> {
    let costs: Vec<f64> =
        costs.as_chunks().0.iter().map(|&item| f64::from_ne_bytes(item)).collect();
    py.detach(|| puzzle.0.with_costs(&costs)).map(|made| Puzzle(Arc::new(made))).map_err(exception)
}
