//! A cell in JSON: a list of its two or three coordinates.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use crate::geometry::{Cell, Grid, RegionError};
use crate::runtime::{Error, Result};

/// A cell as it is written, which may not suit the answer's grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JsonCell {
    pub(super) cell: Cell,
    pub(super) axes: usize,
}

impl JsonCell {
    pub(crate) fn new(grid: Grid, cell: Cell) -> JsonCell {
        JsonCell { cell, axes: grid.axes() }
    }

    pub(crate) fn list(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Vec<JsonCell> {
        cells.into_iter().map(|cell| JsonCell::new(grid, cell)).collect()
    }

    /// The cell, if `grid` has it.
    pub(crate) fn on(self, grid: Grid) -> Result<Cell> {
        if self.axes != grid.axes() {
            let (form, found) = (grid.axis_names().join(", "), &self.cell.0[..self.axes]);
            Err(Error::input(format!("a cell of the {grid} grid is [{form}], not {found:?}")))
        } else if grid.has_cell(self.cell) {
            Ok(self.cell)
        } else {
            Err(RegionError::NoSuchCell(grid, self.cell).into())
        }
    }

    pub(crate) fn all_on(cells: &[JsonCell], grid: Grid) -> Result<Vec<Cell>> {
        cells.iter().map(|cell| cell.on(grid)).collect()
    }
}

impl Serialize for JsonCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cell.0[..self.axes].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for JsonCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<JsonCell, D::Error> {
        deserializer.deserialize_seq(CellVisitor)
    }
}

struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = JsonCell;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a cell, as a list of two or three whole numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut numbers: A) -> Result<JsonCell, A::Error> {
        let (mut cell, mut axes) = (Cell::ORIGIN, 0);
        while let Some(Whole(number)) = numbers.next_element()? {
            if axes < 3 {
                cell[axes] = number;
            }
            axes += 1;
        }
        if !(2..=3).contains(&axes) {
            Err(de::Error::invalid_length(axes, &self))
        } else if cell.is_in_range() {
            Ok(JsonCell { cell, axes })
        } else {
            Err(de::Error::custom("a coordinate is past the limit of 2^60"))
        }
    }
}

/// A whole number, which a program that has only decimals writes as `3.0`.
struct Whole(i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Whole, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        let decimal = || number.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 2f64.powi(53));
        let whole = number.as_i64().or_else(|| decimal().map(|n| n as i64));
        whole.map(Whole).ok_or_else(|| {
            de::Error::custom(format!("{number} is no whole number within the limit of 2^60"))
        })
    }
}
