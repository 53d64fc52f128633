//! A piece as a form describes it, field by field.

use serde::{Deserialize, Serialize};

use super::numbers::Variable;
use super::pieces::{PieceSpec, twins_warning};
use crate::geometry::{Cell, Grid};
use crate::puzzle::{Count, Piece, Tint};
use crate::runtime::Result;

/// Its count, moves and orientations are written as in a puzzle file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DescribedPiece {
    pub(crate) name: String,
    cells: Vec<[i64; 3]>,
    pub(crate) count: String,
    moves: String,
    orientations: Option<Vec<i64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    colour: Option<Tint>,
}

impl DescribedPiece {
    pub(crate) fn of(grid: Grid, piece: &Piece) -> DescribedPiece {
        let count = match piece.count {
            Count::ANY => "any".to_owned(),
            Count { min, max: None } => format!("{min}.."),
            Count { min, max: Some(max) } if min == max => min.to_string(),
            Count { min, max: Some(max) } => format!("{min}..{max}"),
        };
        let numbers = |chosen: Vec<usize>| chosen.into_iter().map(|n| n as i64).collect();
        DescribedPiece {
            name: piece.name.clone(),
            cells: piece.shape.cells().map(|cell| cell.0).collect(),
            count,
            moves: piece.moves.to_string(),
            orientations: piece.chosen_orientations(grid).map(numbers),
            colour: piece.tint,
        }
    }

    pub(crate) fn piece(&self, grid: Grid) -> Result<Piece> {
        let count = Variable::default().count(&self.count);
        let spec = PieceSpec {
            count: Some(count.map_err(|error| error.within(format_args!("piece {}", self.name)))?),
            orientations: self.orientations.clone(),
            tint: self.colour,
            ..PieceSpec::new(&self.name, self.cells.iter().copied().map(Cell).collect())
        };
        spec.piece(grid, self.moves.parse()?)
    }

    /// What a reader would have warned of, had it been given these pieces.
    pub(crate) fn warnings(pieces: &[Piece]) -> Vec<String> {
        twins_warning(pieces).into_iter().collect()
    }
}
