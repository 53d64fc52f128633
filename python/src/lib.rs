//! The native half of the Python package. Arguments arrive checked and flattened by the Python
//! half, and arrays cross as bytes, so that no Python object is made for a cell.

mod anneal;
mod answer;
mod booklet;
mod convert;
mod file;
mod jobs;
mod placements;
mod puzzle;
mod recurrence;
mod relay;
mod rules;
mod stream;
mod sweep;
mod work;

use pyo3::prelude::*;

#[pymodule(module = "polytile")]
mod _native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::anneal::Annealer;
    #[pymodule_export]
    use crate::answer::{Answer, Fault};
    #[pymodule_export]
    use crate::booklet::{Booklet, challenges};
    #[pymodule_export]
    use crate::jobs::{check, count, layouts, sample, solve, tilings};
    #[pymodule_export]
    use crate::placements::{Table, with_costs};
    #[pymodule_export]
    use crate::puzzle::{Builder, Puzzle};
    #[pymodule_export]
    use crate::recurrence::recurrence;
    #[pymodule_export]
    use crate::relay::{count_from_slabs, has_slabs, take_leg};
    #[pymodule_export]
    use crate::stream::Stream;
    #[pymodule_export]
    use crate::sweep::Cases;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command line, and returns its exit code.
    #[pyfunction]
    fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
        let code = py.detach(|| polytile::run(args));
        // Python's exit does not flush Rust's buffer, and a failure has nowhere to go by now.
        _ = std::io::stdout().flush();
        code
    }
}
