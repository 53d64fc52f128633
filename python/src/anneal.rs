//! A local search on a Python function. It runs on the caller's thread, where Ctrl-C arrives.

use std::sync::Arc;
use std::time::Duration;

use polytile::{AnnealOptions, Control, CostModel};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::convert::exception;
use crate::puzzle::Puzzle;
use crate::work::{self, Limits};

#[pyclass(module = "polytile._native")]
pub(crate) struct Annealer(polytile::Annealer);

#[pymethods]
impl Annealer {
    #[staticmethod]
    fn first(py: Python<'_>, puzzle: &Puzzle, seed: u64, limits: Limits) -> PyResult<Answer> {
        let puzzle = Arc::clone(&puzzle.0);
        work::run(py, limits, move |control| polytile::Annealer::first(&puzzle, seed, control))
            .map(Answer::from)
    }

    #[staticmethod]
    fn start(
        py: Python<'_>,
        puzzle: &Puzzle,
        start: &Answer,
        seed: u64,
        steps: Option<u64>,
        time_limit: Option<Duration>,
        temperatures: Option<(f64, f64)>,
    ) -> PyResult<Annealer> {
        let mut options = AnnealOptions::new().seed(seed);
        options = steps.into_iter().fold(options, AnnealOptions::steps);
        options = time_limit.into_iter().fold(options, AnnealOptions::time_limit);
        if let Some((first, last)) = temperatures {
            options = options.temperatures(first, last);
        }
        let new = || polytile::Annealer::new(&puzzle.0, &start.0, &options, &Control::new());
        py.detach(new).map(Annealer).map_err(exception)
    }

    fn run(&mut self, change: Bound<'_, PyAny>, undo: Option<Bound<'_, PyAny>>) -> PyResult<()> {
        self.0.run(&mut Callbacks { change, undo }).map_err(|Raised(error)| error)
    }

    /// The best tiling, its cost, and the number of proposals.
    fn best(&self) -> PyResult<(Answer, f64, u64)> {
        Ok((self.0.best().map_err(exception)?.into(), self.0.cost(), self.0.proposals()))
    }
}

struct Callbacks<'py> {
    change: Bound<'py, PyAny>,
    undo: Option<Bound<'py, PyAny>>,
}

struct Raised(PyErr);

impl From<polytile::Error> for Raised {
    fn from(error: polytile::Error) -> Raised {
        Raised(exception(error))
    }
}

impl CostModel for Callbacks<'_> {
    type Error = Raised;

    fn change(&mut self, leaving: &[usize], coming: &[usize]) -> Result<f64, Raised> {
        // A function that is not written in Python would never look for Ctrl-C.
        self.change.py().check_signals().map_err(Raised)?;
        self.change.call1((leaving, coming)).and_then(|cost| cost.extract()).map_err(Raised)
    }

    fn undo(&mut self, leaving: &[usize], coming: &[usize]) -> Result<(), Raised> {
        let undone = match &self.undo {
            Some(undo) => undo.call1((leaving, coming)),
            None => self.change.call1((coming, leaving)),
        };
        undone.map(drop).map_err(Raised)
    }
}
