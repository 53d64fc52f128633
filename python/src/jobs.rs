//! The library's long calls.

use std::path::PathBuf;
use std::sync::Arc;

use polytile::{Control, CountOptions, ListOptions, SampleOptions, SolveOptions, Verdict};
use pyo3::prelude::*;

use crate::answer::{Answer, Fault};
use crate::convert::{UndecidedError, int, with};
use crate::puzzle::Puzzle;
use crate::stream::Stream;
use crate::work::{self, Limits};

/// Which tilings are counted or listed, and how, as `_limits.Question` holds it.
#[derive(FromPyObject)]
pub(crate) struct Question {
    pub(crate) up_to: Option<String>,
    method: Option<String>,
    pub(crate) shard: Option<String>,
    pub(crate) checkpoint: Option<PathBuf>,
    verify: bool,
    spill: Option<PathBuf>,
}

impl Question {
    pub(crate) fn counting(&self) -> PyResult<CountOptions> {
        let mut options = with(CountOptions::new(), self.up_to.as_deref(), CountOptions::up_to)?;
        options = with(options, self.method.as_deref(), CountOptions::method)?;
        options = with(options, self.shard.as_deref(), CountOptions::shard)?;
        Ok(self.checkpoint.iter().fold(options, CountOptions::checkpoint))
    }
}

/// `aims` says whether to cover the most, to maximise, to minimise and to certify.
#[pyfunction]
pub(crate) fn solve(
    py: Python<'_>,
    puzzle: &Puzzle,
    seed: Option<u64>,
    mix: Option<Vec<(String, f64)>>,
    aims: [bool; 4],
    method: Option<&str>,
    limits: Limits,
) -> PyResult<Answer> {
    let mut options = with(SolveOptions::new(), method, SolveOptions::method)?;
    options = seed.into_iter().fold(options, SolveOptions::seed);
    options = mix.into_iter().fold(options, SolveOptions::mix);
    let setters = [
        SolveOptions::max_cover,
        SolveOptions::maximise,
        SolveOptions::minimise,
        SolveOptions::certify,
    ];
    let asked = setters.into_iter().zip(aims).filter(|&(_, is_asked)| is_asked);
    let options = asked.fold(options, |options, (set, _)| set(options));
    let puzzle = Arc::clone(&puzzle.0);
    work::run(py, limits, move |control| polytile::solve(&puzzle, &options, control))
        .map(Answer::from)
}

#[pyfunction]
pub(crate) fn layouts(
    py: Python<'_>,
    puzzle: &Puzzle,
    n: usize,
    seed: u64,
    mix: Option<Vec<(String, f64)>>,
    max_cover: bool,
    limits: Limits,
) -> PyResult<Vec<Answer>> {
    let options = mix.into_iter().fold(SolveOptions::new().seed(seed), SolveOptions::mix);
    let options = if max_cover { options.max_cover() } else { options };
    let puzzle = Arc::clone(&puzzle.0);
    let found =
        work::run(py, limits, move |control| polytile::layouts(&puzzle, n, &options, control));
    Ok(found?.into_iter().map(Answer::from).collect())
}

#[pyfunction]
pub(crate) fn count<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    question: Question,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let (puzzle, options) = (Arc::clone(&puzzle.0), question.counting()?);
    let counted = work::run(py, limits, move |control| {
        let control = &question.spill.into_iter().fold(control.clone(), Control::spill);
        if question.verify {
            polytile::verified_count(&puzzle, &options, control).map(|(total, _)| total)
        } else {
            polytile::count(&puzzle, &options, control)
        }
    });
    int(py, &counted?)
}

#[pyfunction]
pub(crate) fn tilings(puzzle: &Puzzle, question: Question, limits: Limits) -> PyResult<Stream> {
    let mut options = with(ListOptions::new(), question.up_to.as_deref(), ListOptions::up_to)?;
    options = with(options, question.method.as_deref(), ListOptions::method)?;
    options = with(options, question.shard.as_deref(), ListOptions::shard)?;
    let puzzle = Arc::clone(&puzzle.0);
    Stream::start(limits, move |control| polytile::list(&puzzle, &options, control))
}

#[pyfunction]
pub(crate) fn sample(
    py: Python<'_>,
    puzzle: &Puzzle,
    n: usize,
    seed: u64,
    limits: Limits,
) -> PyResult<Vec<Answer>> {
    let (puzzle, options) = (Arc::clone(&puzzle.0), SampleOptions::new().seed(seed));
    work::run(py, limits, move |control| {
        polytile::sample(&puzzle, &options, control)?
            .take(n)
            .map(|drawn| drawn.map(Answer::from))
            .collect()
    })
}

/// The first fault, or nothing if the answer is right.
#[pyfunction]
pub(crate) fn check(
    py: Python<'_>,
    puzzle: &Puzzle,
    answer: &Answer,
    limits: Limits,
) -> PyResult<Option<Fault>> {
    let (puzzle, answer) = (Arc::clone(&puzzle.0), Arc::clone(&answer.0));
    let checked = move |_: &_| Ok((polytile::check(&puzzle, &answer), puzzle, answer));
    match work::run(py, limits, checked)? {
        (Verdict::Right, ..) => Ok(None),
        (Verdict::Wrong(fault), puzzle, answer) => Ok(Some(Fault { fault, puzzle, answer })),
        (Verdict::Unverifiable(why), ..) => Err(UndecidedError::new_err(why)),
        _ => Err(UndecidedError::new_err("the answer cannot be checked")),
    }
}
