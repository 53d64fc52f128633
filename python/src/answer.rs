use std::sync::Arc;

use polytile::{Style, Tile};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};

use crate::convert::{InputError, cells, exception, integers, rendered, tuple, with};
use crate::file::save;
use crate::placements::{Arrays, arrays};
use crate::puzzle::Puzzle;

/// Tiles are listed in Python this many at a time, between looks for Ctrl-C.
const TILES_BETWEEN_SIGNALS: usize = 4096;

type Cells<'py> = Vec<Bound<'py, PyTuple>>;

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Answer(pub(crate) Arc<polytile::Answer>);

impl From<polytile::Answer> for Answer {
    fn from(answer: polytile::Answer) -> Answer {
        Answer(Arc::new(answer))
    }
}

#[pymethods]
impl Answer {
    #[staticmethod]
    fn from_json(py: Python<'_>, content: &[u8]) -> PyResult<Answer> {
        py.detach(|| polytile::Answer::from_json(content)).map(Answer::from).map_err(exception)
    }

    #[staticmethod]
    fn from_grid(py: Python<'_>, puzzle: &Puzzle, text: &str) -> PyResult<Answer> {
        py.detach(|| polytile::Answer::from_grid(&puzzle.0, text))
            .map(Answer::from)
            .map_err(exception)
    }

    #[staticmethod]
    fn from_numbers(
        py: Python<'_>,
        puzzle: &Puzzle,
        sides: Vec<usize>,
        numbers: &[u8],
    ) -> PyResult<Answer> {
        let read = || polytile::Answer::from_numbers(&puzzle.0, &sides, &integers(numbers));
        py.detach(read).map(Answer::from).map_err(exception)
    }

    fn status(&self) -> &'static str {
        self.0.status().name()
    }

    fn reason(&self) -> Option<&str> {
        self.0.reason()
    }

    fn tile_count(&self) -> u128 {
        self.0.tiling().map_or(0, polytile::Tiling::len)
    }

    fn proved_best(&self) -> Option<bool> {
        self.0.proved_best()
    }

    fn certified(&self) -> bool {
        self.0.is_certified()
    }

    fn score(&self) -> Option<String> {
        self.0.score().map(|score| score.to_string())
    }

    fn bound(&self) -> Option<String> {
        self.0.bound().map(|bound| bound.to_string())
    }

    fn bare<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        self.0.bare().iter().map(|&cell| tuple(py, self.0.grid(), cell)).collect()
    }

    /// The first cell and the last of the array that `numbers` gives.
    fn corners<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        self.0.corners().into_iter().map(|cell| tuple(py, self.0.grid(), cell)).collect()
    }

    fn window(&self, corners: &[u8]) -> PyResult<Answer> {
        let [one, other] = cells(corners)[..] else {
            return Err(InputError::new_err("a window has two corners"));
        };
        self.0.window(one, other).map(Answer::from).map_err(exception)
    }

    fn numbers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let numbers = py.detach(|| self.0.numbers()).map_err(exception)?;
        PyByteArray::new_with(py, size_of_val(&*numbers), |bytes| {
            let items = bytes.as_chunks_mut().0.iter_mut();
            items.zip(&numbers).for_each(|(item, number)| *item = number.to_ne_bytes());
            Ok(())
        })
    }

    fn tiles<'a, 'py>(&'a self, py: Python<'py>) -> PyResult<Vec<(&'a str, Cells<'py>)>> {
        let listed = |(index, tile): (usize, Tile<'a>)| {
            if index % TILES_BETWEEN_SIGNALS == 0 {
                py.check_signals()?;
            }
            let cells = tile.cells().map(|cell| tuple(py, self.0.grid(), cell));
            Ok((tile.piece(), cells.collect::<PyResult<_>>()?))
        };
        self.0.tiles().map_err(exception)?.enumerate().map(listed).collect()
    }

    fn arrays<'py>(&self, py: Python<'py>) -> PyResult<Arrays<'py>> {
        Ok(arrays(py, self.0.tiles().map_err(exception)?))
    }

    fn grid(&self) -> &'static str {
        self.0.grid().name()
    }

    fn has_plan(&self) -> bool {
        self.0.plan().is_some()
    }

    fn posed_json(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        rendered(py, "json", |format, style, out| self.0.write(format, &style.poses(true), out))
    }

    #[pyo3(signature = (format, colour_by = None))]
    fn render(&self, py: Python<'_>, format: &str, colour_by: Option<&str>) -> PyResult<Vec<u8>> {
        let style = with(Style::new(), colour_by, Style::colour_by)?;
        rendered(py, format, |format, _, out| self.0.write(format, &style, out))
    }

    /// Streams the answer to a Python file, in the format that is given or that `name` ends in.
    fn write(
        &self,
        py: Python<'_>,
        file: Py<PyAny>,
        name: &str,
        format: Option<&str>,
        looks: [Option<String>; 3],
        spreadsheet: bool,
    ) -> PyResult<()> {
        let [cell_size, view, colour_by] = looks.each_ref().map(Option::as_deref);
        let style = with(with(Style::new(), cell_size, Style::cell_size)?, view, Style::view)?;
        let style = with(style, colour_by, Style::colour_by)?.spreadsheet(spreadsheet);
        save(py, file, name, format, |format, out| self.0.write(format, &style, out))
    }
}

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Fault {
    pub(crate) fault: polytile::Fault,
    pub(crate) puzzle: Arc<polytile::Puzzle>,
    pub(crate) answer: Arc<polytile::Answer>,
}

#[pymethods]
impl Fault {
    fn message(&self) -> String {
        self.fault.to_string()
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        self.fault.cells().iter().map(|&cell| tuple(py, self.puzzle.grid(), cell)).collect()
    }

    fn render(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let Fault { fault, puzzle, answer } = self;
        rendered(py, format, |format, style, out| fault.draw(puzzle, answer, format, style, out))
    }
}
