use std::sync::Arc;

use polytile::{BigUint, Case, Grid, Status, SweepOptions, SweepRow};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{InputError, exception, int, rendered, tuple, with};
use crate::jobs::Question;
use crate::puzzle::{Builder, Puzzle};
use crate::work::{self, Limits};

/// Each decided case with its count, or 1 for yes; and why the others are undecided.
type Findings<'py> = (Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>, Option<String>);

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Cases {
    cases: Arc<polytile::Cases>,
    grid: Grid,
}

impl Cases {
    fn new(cases: Result<polytile::Cases, polytile::Error>, puzzle: &Puzzle) -> PyResult<Cases> {
        Ok(Cases { cases: Arc::new(cases.map_err(exception)?), grid: puzzle.0.grid() })
    }

    fn key<'py>(&self, py: Python<'py>, case: &Case) -> PyResult<Bound<'py, PyAny>> {
        match case {
            Case::Hole(cell) => tuple(py, self.grid, *cell).map(Bound::into_any),
            Case::Labels(labels) => PyTuple::new(py, labels).map(Bound::into_any),
            Case::N(n) => n.into_bound_py_any(py),
            Case::MN(m, n) => (m, n).into_bound_py_any(py),
            _ => Err(InputError::new_err("this kind of sweep is not known to Python")),
        }
    }
}

#[pymethods]
impl Cases {
    #[staticmethod]
    fn of(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Cases> {
        Cases::new(py.detach(|| polytile::Cases::of(&puzzle.0)), puzzle)
    }

    #[staticmethod]
    fn holes(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Cases> {
        Cases::new(py.detach(|| polytile::Cases::holes(&puzzle.0)), puzzle)
    }

    #[staticmethod]
    fn groups(py: Python<'_>, puzzle: &Puzzle, names: Vec<String>) -> PyResult<Cases> {
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        Cases::new(py.detach(|| polytile::Cases::groups(&puzzle.0, &names)), puzzle)
    }

    /// `puzzle` is any one of the range.
    #[staticmethod]
    fn range(
        py: Python<'_>,
        puzzle: &Puzzle,
        builder: &Builder,
        first: u64,
        last: u64,
        limits: Limits,
    ) -> PyResult<Cases> {
        let builder = builder.0.clone();
        let cases = work::run(py, limits, move |control| {
            polytile::Cases::check_range(&(first..=last))?;
            let (puzzles, stop) = builder.build_range(first..=last, control)?;
            let mut puzzles = puzzles.into_iter();
            let next = |_| Ok(puzzles.next().expect("there is one for each value"));
            stop.map_or_else(|| polytile::Cases::range(first..=last, next), Err)
        });
        Cases::new(Ok(cases?), puzzle)
    }

    /// Each range is its first and last value.
    #[staticmethod]
    fn table(
        py: Python<'_>,
        puzzle: &Puzzle,
        builder: &Builder,
        m: (u64, u64),
        n: (u64, u64),
        limits: Limits,
    ) -> PyResult<Cases> {
        let builder = builder.0.clone();
        let cases = work::run(py, limits, move |control| {
            let built = |m, n| builder.clone().m(m).n(n).build_within(control);
            polytile::Cases::table(m.0..=m.1, n.0..=n.1, built)
        });
        Cases::new(Ok(cases?), puzzle)
    }

    fn keys<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.cases.list().iter().map(|case| self.key(py, case)).collect()
    }

    fn sweep<'py>(
        &self,
        py: Python<'py>,
        exists: bool,
        question: Question,
        limits: Limits,
    ) -> PyResult<Findings<'py>> {
        let mut options = SweepOptions::new().exists(exists);
        options = with(options, question.up_to.as_deref(), SweepOptions::up_to)?;
        options = with(options, question.shard.as_deref(), SweepOptions::shard)?;
        options = question.checkpoint.into_iter().fold(options, SweepOptions::checkpoint);
        let cases = Arc::clone(&self.cases);
        let found =
            work::run(py, limits, move |control| polytile::sweep(&cases, &options, control))?;
        let finding = |row: &SweepRow| {
            let is_tiled = BigUint::from(row.status() == Status::Tiled);
            Ok((self.key(py, row.case())?, int(py, row.count().unwrap_or(&is_tiled))?))
        };
        let decided = found.rows().iter().filter(|row| row.status() != Status::Undecided);
        Ok((decided.map(finding).collect::<PyResult<_>>()?, found.reason().map(str::to_owned)))
    }

    /// Draws a number for each of the `keys`, as little-endian bytes, or none.
    fn render(
        &self,
        py: Python<'_>,
        values: Vec<Option<Vec<u8>>>,
        exists: bool,
        format: &str,
    ) -> PyResult<Vec<u8>> {
        let known = values.iter().enumerate().filter(|(_, bytes)| bytes.is_some());
        let values =
            known.map(|(case, bytes)| (case, bytes.as_deref().map(BigUint::from_bytes_le)));
        let sweep = self.cases.answered(values, !exists);
        rendered(py, format, |format, style, out| sweep.write(format, style, out))
    }
}
