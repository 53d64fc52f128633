//! Lists of lists in a puzzle file: cells, or the rows of a matrix of 0 and 1.

use std::sync::Arc;

use super::document::Node;
use super::value::Content;
use crate::formats::read::matrix::{self, Matrix, is_cell_width};
use crate::geometry::{Cell, Grid, RegionError};
use crate::puzzle::Remarks;
use crate::runtime::Result;

impl Node<'_> {
    /// How many numbers the first cell of a list has.
    pub(super) fn axes(self) -> Option<usize> {
        match self.content() {
            Content::Cells(axes, _) => Some(*axes),
            Content::List(items) => match &items.first()?.content {
                Content::List(numbers) => Some(numbers.len()),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether it is a list of cells, or one cell.
    pub(super) fn is_cells(self) -> bool {
        match self.content() {
            Content::List(items) => !items.iter().any(|i| matches!(i.content, Content::Text(_))),
            content => matches!(content, Content::Cells(..)),
        }
    }

    /// A list of cells, or one cell. A `flat` cell may leave its layer out.
    pub(super) fn cells(self, grid: Grid, flat: bool) -> Result<Arc<Vec<Cell>>> {
        if let Content::Cells(axes, cells) = self.content() {
            self.check_axes(grid, *axes, flat)?;
            return Ok(Arc::clone(cells));
        }
        let items = self.items();
        let cells = if self.axes().is_none() && !items.is_empty() { vec![self] } else { items };
        cells.into_iter().map(|cell| cell.cell(grid, flat)).collect::<Result<_>>().map(Arc::new)
    }

    fn cell(self, grid: Grid, flat: bool) -> Result<Cell> {
        let (numbers, mut cell) = (self.items(), Cell::ORIGIN);
        self.check_axes(grid, numbers.len(), flat)?;
        for (axis, number) in numbers.into_iter().enumerate() {
            cell[axis] = number.integer()?;
        }
        let refusal = || Err(RegionError::NoSuchCell(grid, cell).into());
        if grid.has_cell(cell) { Ok(cell) } else { self.locate(refusal()) }
    }

    fn check_axes(self, grid: Grid, axes: usize, flat: bool) -> Result<()> {
        if is_cell_width(grid, axes, flat) {
            return Ok(());
        }
        self.refuse(format!("a cell of the {grid} grid is [{}]", grid.axis_names().join(", ")))
    }

    fn bits(self) -> Option<Matrix> {
        let bit = |number: f64| (number == 0.0 || number == 1.0).then_some(number == 1.0);
        let width = self.axes()?;
        if let Content::Cells(_, cells) = self.content() {
            let row = |cell: &Cell| cell.0[..width].iter().map(|&n| bit(n as f64)).collect();
            return cells.iter().map(row).collect();
        }
        let entry = |entry: Node<'_>| match *entry.content() {
            Content::Flag(flag) => Some(flag),
            Content::Integer(number) => bit(number? as f64),
            Content::Decimal(number) => bit(number),
            _ => None,
        };
        let row = |row: Node<'_>| row.items().into_iter().map(entry).collect::<Option<Vec<_>>>();
        self.items().into_iter().map(|node| row(node).filter(|row| row.len() == width)).collect()
    }

    /// The rows, if it is to be [read](matrix::is_meant) as a matrix of 0 and 1.
    pub(super) fn matrix(
        self,
        grid: Grid,
        is_piece: bool,
        remarks: &mut Remarks,
    ) -> Option<Matrix> {
        let rows = self.bits()?;
        // With true and false in it, it is no list of cells.
        let is_meant = self.cells(grid, is_piece).is_err() && grid.has_rows()
            || matrix::is_meant(&rows, grid, is_piece, &self.place(), remarks);
        is_meant.then_some(rows)
    }
}
