//! Rules, colours and scores.

use polytile::PuzzleBuilder;
use pyo3::prelude::*;

use crate::convert::{cells, with};

/// A piece's name, or nothing for the board.
type Owner = Option<String>;
/// A colour's name, and its cells.
type Coloured = (String, Vec<u8>);

/// As `_constraints.Constraints` holds them.
#[derive(FromPyObject)]
pub(crate) struct Constraints {
    max_meet: Option<u32>,
    max_joint: Option<String>,
    fault_free: Option<bool>,
    wrap: Option<String>,
    apart_same: bool,
    apart: Vec<(String, String)>,
    colour_pairs: Vec<(String, String)>,
    pictures: Vec<(Owner, String)>,
    colour_cells: Vec<(Owner, Vec<Coloured>)>,
    scores: Vec<(String, f64)>,
    /// Each with its sides, and the items of a NumPy array of `float64`.
    cell_scores: Vec<(Owner, Vec<usize>, Vec<u8>)>,
}

impl Constraints {
    pub(crate) fn apply(&self, mut builder: PuzzleBuilder) -> PyResult<PuzzleBuilder> {
        builder = self.max_meet.into_iter().fold(builder, PuzzleBuilder::max_meet);
        builder = self.max_joint.iter().fold(builder, PuzzleBuilder::max_joint);
        builder = self.fault_free.into_iter().fold(builder, PuzzleBuilder::fault_free);
        builder = if self.apart_same { builder.apart_same() } else { builder };
        for (one, other) in &self.apart {
            builder = builder.apart(one, other);
        }
        for (piece, board) in &self.colour_pairs {
            builder = builder.colour_pair(piece, board);
        }
        for (owner, picture) in &self.pictures {
            builder = builder.colours(owner.as_deref(), picture);
        }
        for (owner, colours) in &self.colour_cells {
            let colours = colours.iter().map(|(name, listed)| (name, cells(listed)));
            builder = builder.colour_cells(owner.as_deref(), colours);
        }
        for (piece, score) in &self.scores {
            builder = builder.score(piece, *score);
        }
        for (owner, sides, items) in &self.cell_scores {
            let numbers = items.as_chunks().0.iter().map(|&item| f64::from_ne_bytes(item));
            builder = builder.cell_scores(owner.as_deref(), sides, numbers.collect::<Vec<_>>());
        }
        with(builder, self.wrap.as_deref(), PuzzleBuilder::wrap)
    }
}
