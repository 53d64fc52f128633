//! The scores of pieces and of cells, held against the board.

use std::sync::Arc;

use super::{Traits, score};
use crate::formats::read::draft::Sourced;
use crate::formats::read::drawing::Drawing;
use crate::formats::read::text::decode;
use crate::geometry::{Cell, Region};
use crate::puzzle::{GivenScores, Remarks, Score};
use crate::runtime::{Error, Result};

/// Numbers in lists within lists, the last axis running fastest. One that is missing is NaN.
#[derive(Clone, Debug)]
pub(in crate::formats::read) struct Table {
    pub(in crate::formats::read) sides: Vec<usize>,
    pub(in crate::formats::read) numbers: Vec<f64>,
}

#[derive(Clone, Debug)]
pub(in crate::formats::read) enum StatedTable {
    Numbers(Arc<Table>),
    /// As a file holds it.
    Text(Arc<Vec<u8>>),
}

/// Each piece's scores, if there are any at all.
pub(super) fn given(
    board: &Region,
    own: &Traits,
    pieces: &[Traits],
    remarks: &mut Remarks,
) -> Result<Option<Vec<GivenScores>>> {
    let has_scores = |traits: &Traits| traits.score.is_some() || traits.cell_scores.is_some();
    if !pieces.iter().chain([own]).any(has_scores) {
        return Ok(None);
    }
    if own.cell_scores.is_some() && pieces.iter().all(|piece| piece.cell_scores.is_some()) {
        remarks.warn("each piece has cell scores of its own, so the puzzle's are never used");
    }
    let mut table = |traits: &Traits| {
        let read = |Sourced { place, value }: &Sourced<_>| {
            cell_scores(board, value, remarks).map_err(|error| error.within(place))
        };
        traits.cell_scores.as_ref().map(read).transpose()
    };
    let shared = table(own)?;
    let given = |traits: &Traits| {
        let each = traits.score.as_ref().map(score).transpose()?.unwrap_or_default();
        Ok(GivenScores { each, cells: table(traits)?.or(shared.clone()) })
    };
    pieces.iter().map(given).collect::<Result<_>>().map(Some)
}

fn cell_scores(
    board: &Region,
    stated: &StatedTable,
    remarks: &mut Remarks,
) -> Result<Arc<Vec<Score>>> {
    let (grid, frame) = (board.grid(), board.frame());
    let wanted: Vec<usize> =
        frame.sides()[..grid.axes()].iter().map(|&side| side as usize).collect();
    let table = match stated {
        StatedTable::Numbers(table) => Arc::clone(table),
        StatedTable::Text(bytes) => Arc::new(
            Drawing::whole_file(&decode(bytes, None)?).numbers([wanted[0], wanted[1]], remarks)?,
        ),
    };
    if table.sides != wanted || table.numbers.len() as u128 != frame.volume() {
        let size =
            |sides: &[usize]| sides.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ");
        return Err(Error::input(format!(
            "the table of cell scores is {}, and the board is {}, by {}",
            size(&table.sides),
            size(&wanted),
            grid.axis_names().join(" and then ")
        )));
    }
    let score = |(cell, &number): (Cell, &f64)| match board.contains(cell) {
        false => Ok(Score::default()),
        true if number.is_nan() => {
            Err(Error::input(format!("cell {} has no score", grid.show(cell))))
        }
        true => {
            Score::from_f64(number).map_err(|e| e.within(format_args!("cell {}", grid.show(cell))))
        }
    };
    frame.cells().zip(&table.numbers).map(score).collect::<Result<_>>().map(Arc::new)
}
