//! The flags for rules and scores.

use std::path::PathBuf;

use crate::formats::{PuzzleBuilder, Wrap, plain};
use crate::runtime::Result;

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub(super) struct RuleArgs {
    /// At most this many tiles touch at a corner; on squares, 3 lets no four corners meet
    #[arg(long, value_name = "TILES", help_heading = HEADING)]
    max_meet: Option<u32>,

    /// No joint between tiles runs straight for more than this many cell sides; in a room,
    /// this length
    #[arg(long, value_name = "SIDES", help_heading = HEADING)]
    max_joint: Option<String>,

    /// Some tile crosses each grid line that runs between cells
    #[arg(long, help_heading = HEADING)]
    fault_free: bool,

    /// No tile of A shares a side with one of B; same says so of each piece and itself; may be
    /// repeated
    #[arg(long, value_name = "A,B", help_heading = HEADING)]
    apart: Vec<String>,

    /// Join the board's edges into a cylinder or a torus: rows, columns or both
    #[arg(long, value_name = "EDGES", help_heading = HEADING)]
    wrap: Option<Wrap>,

    /// What each copy of a piece adds to the total, such as ring=30,rock=-1.5
    #[arg(
        long,
        alias = "scores",
        value_name = "PIECE=SCORE",
        value_delimiter = ',',
        value_parser = parse_score,
        help_heading = HEADING
    )]
    score: Vec<(String, f64)>,

    /// A table, such as CSV, of what each cell adds when a tile covers it
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    cell_scores: Option<PathBuf>,
}

const HEADING: &str = "Rules and scores";

impl RuleArgs {
    /// Reads the table of scores, which may be standard input and so is read only once.
    pub(super) fn apply(&self, mut builder: PuzzleBuilder) -> Result<PuzzleBuilder> {
        builder = self.max_meet.into_iter().fold(builder, PuzzleBuilder::max_meet);
        builder = self.max_joint.iter().fold(builder, PuzzleBuilder::max_joint);
        builder = if self.fault_free { builder.fault_free(true) } else { builder };
        builder = self.apart.iter().fold(builder, |builder, pair| builder.apart_typed(pair));
        builder = self.wrap.into_iter().fold(builder, PuzzleBuilder::wrap);
        builder =
            self.score.iter().fold(builder, |builder, (name, score)| builder.score(name, *score));
        let Some(path) = &self.cell_scores else { return Ok(builder) };
        let (name, bytes) = super::source::read(path)?;
        Ok(builder.cell_scores_file(&name, bytes))
    }
}

fn parse_score(text: &str) -> Result<(String, f64), String> {
    let (name, score) = text
        .rsplit_once(['=', '＝'])
        .ok_or("write a piece's name and its score, as in ring=30 or rock=2.5")?;
    let number = plain(score).trim().parse().map_err(|_| format!("{score:?} is not a number"))?;
    Ok((name.to_owned(), number))
}
