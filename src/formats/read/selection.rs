//! The ways to point at cells: by coordinates, as a block, by label, or as `all` or `rim`.

use std::sync::Arc;

use super::afford;
use super::numbers::{Variable, compact, is_number};
use super::text::plain;
use super::words::{quoted, unknown};
use crate::geometry::{Bounds, Cell, Grid, Region, RegionError};
use crate::puzzle::Labels;
use crate::runtime::words::{grouped, joined};
use crate::runtime::{Control, Error, Result};

/// The most cells that one block or rim may take in.
const MAX_SELECTED_CELLS: u128 = 25_000_000;
/// The cells between two looks at the limits.
const BATCH: usize = 1 << 16;

/// Some cells of a board that is not known yet.
#[derive(Clone, Debug)]
pub(super) enum Selection {
    /// As a flag writes it.
    Typed(String),
    Cells(Arc<Vec<Cell>>),
}

/// What a selection is looked up in.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub(super) board: &'a Region,
    pub(super) labels: &'a Labels,
    pub(super) n: &'a Variable,
}

impl Selection {
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Selection::Cells(cells) if cells.is_empty())
    }

    /// Whether it is this word, and no label has the same name.
    pub(super) fn is_keyword(&self, word: &str, labels: &Labels) -> bool {
        matches!(self, Selection::Typed(text) if compact(text) == word)
            && labels.find(word).is_empty()
    }

    pub(super) fn parts(&self, scope: Scope<'_>) -> Result<Vec<Part>> {
        match self {
            Selection::Cells(cells) => {
                cells.iter().try_for_each(|&cell| check_on(scope.board, cell))?;
                Ok(vec![Part::Cells(Arc::clone(cells))])
            }
            Selection::Typed(text) => scope.typed(text),
        }
    }
}

/// Some of a selection's cells, which were on the board when it was looked up.
pub(super) enum Part {
    Cells(Arc<Vec<Cell>>),
    Block(Bounds),
}

impl Part {
    /// At least as many as its cells.
    pub(super) fn volume(&self) -> u128 {
        match self {
            Part::Cells(cells) => cells.len() as u128,
            Part::Block(block) => block.volume(),
        }
    }

    /// The cells that are still on the board.
    pub(super) fn cells(&self, board: &Region, control: &Control) -> Result<Vec<Cell>> {
        match self {
            Part::Cells(cells) => gathered(cells.iter().copied(), |c| board.contains(c), control),
            Part::Block(block) => gathered(board.cells_in(*block), |_| true, control),
        }
    }

    pub(super) fn remove_from(&self, board: &mut Region, control: &Control) -> Result<()> {
        if !matches!(self, Part::Block(block) if board.remove_block(*block)) {
            for batch in self.cells(board, control)?.chunks(BATCH) {
                afford(control, board.footprint())?;
                batch.iter().for_each(|&cell| _ = board.remove(cell));
            }
        }
        Ok(())
    }
}

/// The cells that pass a test, if the limits allow.
fn gathered(
    cells: impl Iterator<Item = Cell>,
    test: impl Fn(Cell) -> bool,
    control: &Control,
) -> Result<Vec<Cell>> {
    let mut passed = Vec::new();
    for (cell, number) in cells.zip(1..) {
        passed.extend(test(cell).then_some(cell));
        if number % BATCH == 0 {
            // A list that grows takes up to twice its size.
            afford(control, 2 * size_of_val(&passed[..]) as u64)?;
        }
    }
    Ok(passed)
}

impl Scope<'_> {
    fn typed(&self, typed: &str) -> Result<Vec<Part>> {
        let text = plain(typed);
        let labelled = [typed, &text].map(|name| self.labels.find(name.trim()));
        if let Some(cells) = labelled.into_iter().find(|cells| !cells.is_empty()) {
            return Ok(vec![Part::Cells(cells.into())]);
        }
        let (mut cells, mut found) = (Vec::new(), Vec::new());
        let is_whole = |part: &str| part.split(':').all(|end| is_cell(self.board.grid(), end));
        let is_spaced = text.trim().contains(' ') && text.split_whitespace().all(is_whole);
        if text.contains(';') || is_spaced {
            let parts = text.split(if is_spaced { ' ' } else { ';' });
            for part in parts.filter(|part| !part.trim().is_empty()) {
                found.extend(self.typed(part)?);
            }
        } else if text.contains(':') {
            found.push(self.block(corners(self.board.grid(), &text, self.n)?)?);
        } else if self.labels.cells.is_empty() || is_cell(self.board.grid(), &text) {
            cells.push(cell(self.board.grid(), &text, self.n)?);
            check_on(self.board, cells[0])?;
        } else {
            for name in text.split([',', ' ']).filter(|name| !name.is_empty()) {
                cells.extend(labelled_cells(self.labels, name)?);
            }
        }
        found.push(Part::Cells(cells.into()));
        Ok(found)
    }

    /// A block may pass over gaps in the board, but not over its edge.
    fn block(&self, block: Bounds) -> Result<Part> {
        for corner in [block.min, block.max] {
            if !self.board.frame().contains(corner) {
                check_on(self.board, corner)?;
            }
        }
        check_size(block.volume())?;
        match self.board.cells_in(block).next() {
            Some(_) => Ok(Part::Block(block)),
            None => Err(Error::input("none of its cells is on the board")),
        }
    }
}

pub(super) fn labelled_cells(labels: &Labels, name: &str) -> Result<Vec<Cell>> {
    let cells = labels.find(name);
    if !cells.is_empty() {
        return Ok(cells);
    }
    Err(unknown(name, "a label on this board", labels.cells.iter().map(|(name, _)| name.as_str())))
}

/// The cells that have a side on the board's edge or on a hole.
pub(super) fn rim(board: &Region, control: &Control) -> Result<Vec<Cell>> {
    check_size(board.area())?;
    let on_rim = |cell: Cell| board.grid().neighbours(cell).any(|next| !board.contains(next));
    gathered(board.cells(), on_rim, control)
}

fn check_size(cells: u128) -> Result<()> {
    if cells <= MAX_SELECTED_CELLS {
        return Ok(());
    }
    let (cells, limit) = (grouped(cells), grouped(MAX_SELECTED_CELLS));
    Err(Error::limit(format!("it spans {cells} cells, past the limit of {limit}")))
}

pub(super) fn check_on(board: &Region, cell: Cell) -> Result<()> {
    let (grid, frame) = (board.grid(), board.frame());
    if board.contains(cell) {
        return Ok(());
    } else if !grid.has_cell(cell) {
        return Err(RegionError::NoSuchCell(grid, cell).into());
    }
    let mut message = format!("cell {} is not on the board", grid.show(cell));
    if !frame.contains(cell) && !frame.is_empty() {
        let axes = grid.axis_names().iter().zip(0..grid.dimensions());
        let ranges =
            axes.map(|(name, axis)| format!("{name} {} to {}", frame.min[axis], frame.max[axis]));
        message += &format!(", which has {}", joined(ranges, "and"));
    }
    Err(Error::input(message))
}

fn is_cell(grid: Grid, text: &str) -> bool {
    let text = compact(text);
    text.split(',').count() == grid.axes() && text.split(',').all(is_number)
}

fn cell(grid: Grid, text: &str, n: &Variable) -> Result<Cell> {
    if !is_cell(grid, text) {
        let (text, form) = (quoted(text.trim()), grid.axis_names().join(","));
        return Err(Error::input(format!("{text} is not a cell; the {grid} grid's are {form}")));
    }
    let mut cell = Cell::ORIGIN;
    for (axis, number) in compact(text).split(',').enumerate() {
        cell[axis] = n.number(number)?;
    }
    if grid.has_cell(cell) { Ok(cell) } else { Err(RegionError::NoSuchCell(grid, cell).into()) }
}

fn corners(grid: Grid, text: &str, n: &Variable) -> Result<Bounds> {
    let (one, other) = text.split_once(':').unwrap_or((text, text));
    Ok(Bounds::between(cell(grid, one, n)?, cell(grid, other, n)?))
}

/// Reads a block such as `3,5:4,6`, or one cell.
pub(crate) fn cell_block(grid: Grid, text: &str) -> Result<Bounds> {
    corners(grid, &plain(text), &Variable::default())
}
