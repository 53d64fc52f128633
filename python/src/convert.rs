//! Values that cross between the two languages.

use std::str::FromStr;

use polytile::{BigUint, Cell, Error, ErrorKind, Format, Grid, Style};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyTuple};

pyo3::import_exception!(polytile._errors, InputError);
pyo3::import_exception!(polytile._errors, LimitError);
pyo3::import_exception!(polytile._errors, PuzzleWarning);
pyo3::import_exception!(polytile._errors, UndecidedError);

pub(crate) fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Limit => LimitError::new_err(message),
        ErrorKind::Io => PyOSError::new_err(message),
        ErrorKind::Undecided | ErrorKind::Cancelled => UndecidedError::new_err(message),
        ErrorKind::Internal => PyRuntimeError::new_err(message),
        _ => InputError::new_err(message),
    }
}

pub(crate) fn parse<T: FromStr<Err = Error>>(word: &str) -> PyResult<T> {
    word.parse().map_err(exception)
}

/// Applies an option's setter, if a word was given for it.
pub(crate) fn with<O, T: FromStr<Err = Error>>(
    options: O,
    word: Option<&str>,
    set: impl FnOnce(O, T) -> O,
) -> PyResult<O> {
    Ok(match word {
        Some(word) => set(options, parse(word)?),
        None => options,
    })
}

/// The items of a NumPy array of `int64`.
pub(crate) fn integers(bytes: &[u8]) -> Vec<i64> {
    bytes.as_chunks().0.iter().map(|&item| i64::from_ne_bytes(item)).collect()
}

/// The rows of a NumPy array of `int64` with three columns.
pub(crate) fn cells(bytes: &[u8]) -> Vec<Cell> {
    integers(bytes).as_chunks::<3>().0.iter().map(|&cell| cell.into()).collect()
}

pub(crate) fn tuple(py: Python<'_>, grid: Grid, cell: Cell) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, (0..grid.axis_names().len()).map(|axis| cell[axis]))
}

/// By way of bytes, since Python refuses to read a long decimal.
pub(crate) fn int<'py>(py: Python<'py>, number: &BigUint) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyBytes::new(py, &number.to_bytes_le());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

/// What `write` makes in a format, with the GIL released.
pub(crate) fn rendered(
    py: Python<'_>,
    format: &str,
    write: impl FnOnce(Format, &Style, &mut Vec<u8>) -> Result<(), Error> + Send,
) -> PyResult<Vec<u8>> {
    let (format, mut bytes) = (parse(format)?, Vec::new());
    py.detach(|| write(format, &Style::new(), &mut bytes)).map_err(exception)?;
    Ok(bytes)
}
