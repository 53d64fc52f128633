//! The arguments that say which puzzle is meant.

use std::path::PathBuf;

use crate::formats::PuzzleBuilder;
use crate::geometry::{Grid, Moves};
use crate::puzzle::Puzzle;
use crate::runtime::Result;

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A shape (8x8, 2^10, 3x4x5, disc:R, aztec:N, hexagon:N, triangle:N, benzel:A,B), an example
    /// such as calendar, or a file: a drawing, CSV, a PNG mask, TOML or JSON; - is standard input
    #[arg(value_name = "PUZZLE")]
    puzzle: PathBuf,

    /// Take out a cell (3,5), a block (3,5:4,6) or a labelled cell (Oct); may be repeated
    #[arg(
        long,
        alias = "holes",
        value_name = "CELLS",
        allow_hyphen_values = true,
        help_heading = "Puzzle"
    )]
    hole: Vec<String>,

    /// Let cells stay empty: as for --hole, or all, or rim; may be repeated
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true, help_heading = "Puzzle")]
    optional: Vec<String>,

    /// The pieces, as NAME or NAME:COUNT with commas between, such as pentominoes or
    /// L4:2,T4:0..3; `polytile pieces` shows the names
    #[arg(long, alias = "piece", value_name = "LIST", help_heading = "Puzzle")]
    pieces: Vec<String>,

    /// How every piece may move: free (turned and flipped), one-sided (turned) or fixed
    #[arg(long, help_heading = "Puzzle")]
    moves: Option<Moves>,

    /// The kind of cell: square, hex, triangle or cube
    #[arg(long, help_heading = "Puzzle")]
    grid: Option<Grid>,

    /// The characters that mark a cell in a drawing, in place of #
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Puzzle")]
    cell: Option<String>,

    /// Exchange the cells and the gaps of a drawing, a table or a PNG mask
    #[arg(long, help_heading = "Puzzle")]
    invert: bool,
}

impl PuzzleArgs {
    pub(crate) fn builder(&self) -> Result<PuzzleBuilder> {
        Ok(self.apply(self.source()?))
    }

    /// The puzzle, and the board as it was given, from which near misses can be built.
    pub(super) fn read(&self) -> Result<(Puzzle, PuzzleBuilder)> {
        let source = self.source()?;
        Ok((self.apply(source.clone()).build()?, source))
    }

    /// Makes the changes that the flags ask for.
    pub(super) fn apply(&self, source: PuzzleBuilder) -> PuzzleBuilder {
        let mut builder = source.invert(self.invert);
        builder = self.hole.iter().fold(builder, |builder, cells| builder.hole(cells));
        builder = self.optional.iter().fold(builder, |builder, cells| builder.optional(cells));
        if !self.pieces.is_empty() {
            builder = builder.pieces(&self.pieces.join(","));
        }
        if let Some(moves) = self.moves {
            builder = builder.moves(moves);
        }
        if let Some(grid) = self.grid {
            builder = builder.grid(grid);
        }
        if let Some(marks) = &self.cell {
            builder = builder.cell_marks(marks);
        }
        builder
    }

    pub(super) fn is_inverted(&self) -> bool {
        self.invert
    }

    /// The flags with the two numbers of each cell exchanged, if that changes any.
    pub(super) fn with_cells_exchanged(&self) -> Option<PuzzleArgs> {
        let cell = |text: &str| text.rsplit(',').collect::<Vec<_>>().join(",");
        let block = |text: &str| text.split(':').map(cell).collect::<Vec<_>>().join(":");
        let all = |text: &String| text.split(';').map(block).collect::<Vec<_>>().join(";");
        let [hole, optional] =
            [&self.hole, &self.optional].map(|flag| flag.iter().map(all).collect());
        let exchanged = PuzzleArgs { hole, optional, ..self.clone() };
        (exchanged.hole != self.hole || exchanged.optional != self.optional).then_some(exchanged)
    }

    /// Whether the puzzle comes from standard input.
    pub(crate) fn is_piped(&self) -> bool {
        self.puzzle.as_os_str() == "-"
    }

    /// The board as it is given. Standard input can be read only once.
    fn source(&self) -> Result<PuzzleBuilder> {
        if !self.is_piped() {
            return PuzzleBuilder::new(&self.puzzle);
        }
        let (name, bytes) = super::source::read(&self.puzzle)?;
        Ok(PuzzleBuilder::from_bytes(&name, bytes))
    }
}
