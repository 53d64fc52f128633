//! The steps of a count that is shared as slabs, for `_slabs.py`.

use std::sync::Arc;

use polytile::{BigUint, Leg, Relay};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;

use crate::convert::int;
use crate::jobs::Question;
use crate::puzzle::Puzzle;
use crate::work::{self, Limits};

#[pyfunction]
pub(crate) fn has_slabs(
    py: Python<'_>,
    puzzle: &Puzzle,
    question: Question,
    limits: Limits,
) -> PyResult<bool> {
    let (puzzle, options) = (Arc::clone(&puzzle.0), question.counting()?);
    work::run(py, limits, move |control| Relay::new(&puzzle, &options).is_best(control))
}

/// A parcel for each slab, with the share of the board that is crossed; or at the end, a sum.
#[pyfunction]
pub(crate) fn take_leg<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    slabs: usize,
    parcels: Vec<PyBackedBytes>,
    question: Question,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let (puzzle, options) = (Arc::clone(&puzzle.0), question.counting()?);
    let leg = work::run(py, limits, move |control| {
        let parcels = Vec::from_iter(parcels.iter().map(|parcel| &parcel[..]));
        Relay::new(&puzzle, &options).take_leg(slabs, &parcels, control)
    });
    match leg? {
        Leg::Onward(parcels, crossed) => {
            let parcels = parcels.into_iter().map(|parcel| {
                PyBytes::new_with(py, parcel.size(), |bytes| {
                    parcel.fill(bytes);
                    Ok(())
                })
            });
            (parcels.collect::<PyResult<Vec<_>>>()?, crossed).into_bound_py_any(py)
        }
        Leg::Ended(sum) => int(py, &sum),
    }
}

/// `sum` is little-endian.
#[pyfunction]
pub(crate) fn count_from_slabs<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    sum: &[u8],
    question: Question,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let (puzzle, options) = (Arc::clone(&puzzle.0), question.counting()?);
    let sum = BigUint::from_bytes_le(sum);
    let total =
        work::run(py, limits, move |control| Relay::new(&puzzle, &options).total(sum, control));
    int(py, &total?)
}
