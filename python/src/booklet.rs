//! Challenges.

use std::sync::Arc;

use polytile::{ChallengeOptions, Style};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::convert::with;
use crate::file::save;
use crate::puzzle::Puzzle;
use crate::work::{self, Limits};

/// As `_challenges.Challenge` holds it.
type Challenge = (Puzzle, Answer, &'static str, f64, u32, u32);

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Booklet(polytile::Booklet);

#[pyfunction]
pub(crate) fn challenges(
    py: Python<'_>,
    puzzle: &Puzzle,
    n: usize,
    seed: u64,
    title: &str,
    limits: Limits,
) -> PyResult<Booklet> {
    let (puzzle, options) =
        (Arc::clone(&puzzle.0), ChallengeOptions::new().number(n).seed(seed).title(title));
    work::run(py, limits, move |control| polytile::challenges(&puzzle, &options, control))
        .map(Booklet)
}

#[pymethods]
impl Booklet {
    fn challenges(&self) -> Vec<Challenge> {
        let parts = |one: &polytile::Challenge| {
            let (puzzle, solution) =
                (Puzzle(Arc::new(one.puzzle().clone())), one.solution().clone().into());
            (puzzle, solution, one.level(), one.difficulty(), one.forced_moves(), one.guess_depth())
        };
        self.0.challenges().iter().map(parts).collect()
    }

    fn shortfall(&self) -> Option<&str> {
        self.0.shortfall()
    }

    fn write(
        &self,
        py: Python<'_>,
        file: Py<PyAny>,
        name: &str,
        format: Option<&str>,
        view: Option<&str>,
    ) -> PyResult<()> {
        let style = with(Style::new(), view, Style::view)?;
        save(py, file, name, format, |format, out| self.0.write(format, &style, out))
    }
}
