use std::path::PathBuf;
use std::sync::Arc;

use polytile::{CellSize, CutOptions, PuzzleBuilder, Style};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{cells, exception, parse, rendered, tuple, with};
use crate::file::save;
use crate::rules::Constraints;

/// The changes to a board, as `_rules.Changes` holds them.
#[derive(FromPyObject)]
pub(crate) struct Changes {
    holes: Selection,
    optional: Selection,
    piece_list: Option<String>,
    /// Each with its name, its cells and 0 or its bits and their width, and its count.
    own_pieces: Vec<(String, Vec<u8>, usize, String)>,
    drawn_pieces: Vec<(String, Vec<u8>)>,
    encoding: Option<String>,
    problem: Option<usize>,
    placed: Vec<(String, Vec<u8>)>,
    moves: Option<String>,
    grid: Option<String>,
    cell: Option<String>,
    invert: bool,
    rules: Constraints,
    /// A room's grout, narrowest cut, kerf and offset.
    lengths: [Option<String>; 4],
    spares: Option<f64>,
}

/// Cells as the flags write them, and listed cells.
type Selection = (Vec<String>, Vec<u8>);

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Builder(pub(crate) PuzzleBuilder);

#[pymethods]
impl Builder {
    #[staticmethod]
    fn open(py: Python<'_>, spec: PathBuf) -> PyResult<Builder> {
        py.detach(|| PuzzleBuilder::new(spec)).map(Builder).map_err(exception)
    }

    #[staticmethod]
    fn from_bytes(name: &str, content: &[u8]) -> Builder {
        Builder(PuzzleBuilder::from_bytes(name, content))
    }

    #[staticmethod]
    fn from_cells(listed: &[u8]) -> Builder {
        Builder(PuzzleBuilder::from_cells(cells(listed)))
    }

    #[staticmethod]
    fn from_mask(sides: Vec<usize>, mask: &[u8]) -> Builder {
        Builder(PuzzleBuilder::from_mask(
            &sides,
            mask.iter().map(|&byte| byte != 0).collect::<Vec<_>>(),
        ))
    }

    fn file(&self) -> Option<(&str, &[u8])> {
        self.0.file()
    }

    fn changed(&self, changes: Changes) -> PyResult<Builder> {
        let Changes { holes, optional, .. } = &changes;
        let mut builder = self.0.clone().invert(changes.invert);
        builder = holes.0.iter().fold(builder, |builder, typed| builder.hole(typed));
        builder = optional.0.iter().fold(builder, |builder, typed| builder.optional(typed));
        builder = builder.hole_cells(cells(&holes.1)).optional_cells(cells(&optional.1));
        builder = changes.piece_list.iter().fold(builder, |builder, list| builder.pieces(list));
        builder = changes.problem.into_iter().fold(builder, PuzzleBuilder::problem);
        builder = changes.cell.iter().fold(builder, |builder, marks| builder.cell_marks(marks));
        builder = changes.encoding.iter().fold(builder, |builder, name| builder.encoding(name));
        for (name, content) in &changes.drawn_pieces {
            builder = builder.drawn_pieces(name, &content[..], None);
        }
        for (name, shape, width, count) in &changes.own_pieces {
            let row = |bits: &[u8]| bits.iter().map(|&bit| bit != 0).collect();
            builder = match width {
                0 => builder.piece(name, cells(shape), count),
                _ => builder.piece_of_bits(name, shape.chunks(*width).map(row).collect(), count),
            };
        }
        for (name, covered) in &changes.placed {
            builder = builder.place(name, cells(covered));
        }
        let setters = [
            PuzzleBuilder::grout,
            PuzzleBuilder::min_cut,
            PuzzleBuilder::kerf,
            PuzzleBuilder::offset,
        ];
        for (set, length) in setters.into_iter().zip(&changes.lengths) {
            builder = length.as_deref().into_iter().fold(builder, set);
        }
        builder = changes.spares.into_iter().fold(builder, PuzzleBuilder::spares);
        builder = changes.rules.apply(builder)?;
        builder = with(builder, changes.moves.as_deref(), PuzzleBuilder::moves)?;
        with(builder, changes.grid.as_deref(), PuzzleBuilder::grid).map(Builder)
    }

    fn build(&self, py: Python<'_>, n: Option<u64>, m: Option<u64>) -> PyResult<Puzzle> {
        let builder = n.into_iter().fold(self.0.clone(), PuzzleBuilder::n);
        let builder = m.into_iter().fold(builder, PuzzleBuilder::m);
        py.detach(|| builder.build()).map(|puzzle| Puzzle(Arc::new(puzzle))).map_err(exception)
    }
}

#[pyclass(frozen, module = "polytile._native")]
pub(crate) struct Puzzle(pub(crate) Arc<polytile::Puzzle>);

#[pymethods]
impl Puzzle {
    fn grid(&self) -> &'static str {
        self.0.grid().name()
    }

    fn axis_names(&self) -> Vec<&'static str> {
        self.0.grid().axis_names().to_vec()
    }

    fn reading(&self) -> String {
        self.0.reading()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    fn cells<'py>(&self, py: Python<'py>, most: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        self.0.cells().take(most).map(|cell| tuple(py, self.0.grid(), cell)).collect()
    }

    fn corners<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        self.0.corners().into_iter().map(|cell| tuple(py, self.0.grid(), cell)).collect()
    }

    fn to_toml(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.0.to_toml()).map_err(exception)
    }

    fn to_xmpuzzle(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| self.0.to_xmpuzzle()).map_err(exception)
    }

    fn write(
        &self,
        py: Python<'_>,
        file: Py<PyAny>,
        name: &str,
        format: Option<&str>,
        cell_size: Option<&str>,
        view: Option<&str>,
    ) -> PyResult<()> {
        let style = with(with(Style::new(), cell_size, Style::cell_size)?, view, Style::view)?;
        save(py, file, name, format, |format, out| self.0.draw(format, &style, out))
    }

    /// The `lengths` are a cell's size, the kerf and the clearance.
    fn cut(
        &self,
        py: Python<'_>,
        file: Py<PyAny>,
        name: &str,
        format: Option<&str>,
        lengths: [String; 3],
    ) -> PyResult<()> {
        let gap = |length: &str| CellSize::gap(length).map_err(exception);
        let options = CutOptions::new().cell_size(parse(&lengths[0])?);
        let options = options.kerf(gap(&lengths[1])?).clearance(gap(&lengths[2])?);
        save(py, file, name, format, |format, out| self.0.cut(format, &options, out))
    }

    fn render(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        rendered(py, format, |format, style, out| self.0.draw(format, style, out))
    }
}
