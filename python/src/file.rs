//! Writes to a file that Python has opened.

use std::io::{self, Write};

use polytile::{Error, Format};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{InputError, exception, parse};

/// Streams what `write` makes, in the format that is given or that `name` ends in.
pub(crate) fn save(
    py: Python<'_>,
    file: Py<PyAny>,
    name: &str,
    format: Option<&str>,
    write: impl FnOnce(Format, &mut dyn Write) -> Result<(), Error> + Send,
) -> PyResult<()> {
    let unnamed = || InputError::new_err(format!("the ending of {name} names no format"));
    let format = format.map_or_else(|| Format::from_path(name).ok_or_else(unnamed), parse)?;
    let mut out = PythonFile { file, failure: None };
    let written = py.detach(|| write(format, &mut out));
    out.failure.map_or(written.map_err(exception), Err)
}

/// A binary file of Python's. Each write also looks for Ctrl-C.
struct PythonFile {
    file: Py<PyAny>,
    failure: Option<PyErr>,
}

impl Write for PythonFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write = |py: Python<'_>| {
            py.check_signals()?;
            self.file.call_method1(py, "write", (PyBytes::new(py, bytes),))
        };
        if self.failure.is_none() {
            self.failure = Python::attach(write).err();
        }
        if self.failure.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
