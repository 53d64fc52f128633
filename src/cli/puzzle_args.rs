//! The arguments that say which puzzle is meant.

use std::path::{Path, PathBuf};

use super::room_args::RoomArgs;
use super::rule_args::RuleArgs;
use crate::formats::PuzzleBuilder;
use crate::geometry::{Grid, Moves};
use crate::puzzle::{Puzzle, catalogue};
use crate::runtime::{Control, Result};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub(crate) struct PuzzleArgs {
    /// A shape (8x8, 2^10, 3x4x5, disc:R, aztec:N, hexagon:N, hexagon:A,B,C, triangle:N,
    /// benzel:A,B, pyramid:N, tetrahedron:N, X5*3), a real room (room:3600x4250, in millimetres), an
    /// example such as calendar, or a file: a drawing, CSV, a PNG mask, TOML, JSON or BurrTools; - is
    /// standard input
    #[arg(value_name = "PUZZLE")]
    puzzle: PathBuf,

    /// The pieces, as NAME or NAME:COUNT with commas between, such as pentominoes or
    /// L4:2,T4:0..3; -NAME leaves one out, and a file holds drawn pieces; `polytile pieces` shows
    /// the names
    #[arg(
        long,
        alias = "piece",
        value_name = "LIST",
        allow_hyphen_values = true,
        help_heading = None,
        display_order = 0
    )]
    pieces: Vec<String>,

    /// Take out a cell (3,5), a block (3,5:4,6) or a labelled cell (Oct); may be repeated
    #[arg(
        long,
        alias = "holes",
        value_name = "CELLS",
        allow_hyphen_values = true,
        help_heading = None,
        display_order = 0
    )]
    hole: Vec<String>,

    /// Let cells stay empty: as for --hole, or all, or rim; may be repeated
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true, help_heading = "Puzzle")]
    optional: Vec<String>,

    /// How every piece may move: free (turned and flipped), one-sided (turned) or fixed
    #[arg(long, help_heading = "Puzzle")]
    moves: Option<Moves>,

    /// The kind of cell: square, hex, triangle, cube or ball
    #[arg(long, help_heading = "Puzzle")]
    grid: Option<Grid>,

    /// The characters that mark a cell in a drawing, in place of #
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = "Puzzle")]
    cell: Option<String>,

    /// Exchange the cells and the gaps of a drawing, a table or a PNG mask
    #[arg(long, help_heading = "Puzzle")]
    invert: bool,

    /// Which problem of a BurrTools file, from 1 [default: the first]
    #[arg(long, value_name = "N", help_heading = "Puzzle")]
    problem: Option<usize>,

    /// The encoding of the files that are read, such as big5 or windows-1251 [default: a guess]
    #[arg(long, value_name = "NAME", help_heading = "Puzzle")]
    encoding: Option<String>,

    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    pub(super) room: RoomArgs,
}

impl PuzzleArgs {
    pub(crate) fn builder(&self) -> Result<PuzzleBuilder> {
        Ok(self.apply(self.source()?))
    }

    /// The puzzle, and the board as it was given, from which near misses can be built.
    pub(super) fn read(&self, control: &Control) -> Result<(Puzzle, PuzzleBuilder)> {
        let source = self.source()?;
        Ok((self.apply(source.clone()).build_within(control)?, source))
    }

    /// Makes the changes that the flags ask for.
    pub(super) fn apply(&self, source: PuzzleBuilder) -> PuzzleBuilder {
        let mut builder = self.room.apply(source).invert(self.invert);
        builder = self.problem.into_iter().fold(builder, PuzzleBuilder::problem);
        builder = self.hole.iter().fold(builder, |builder, cells| builder.hole(cells));
        builder = self.optional.iter().fold(builder, |builder, cells| builder.optional(cells));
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

    pub(super) fn has_changes(&self) -> bool {
        *self != PuzzleArgs { puzzle: self.puzzle.clone(), ..PuzzleArgs::default() }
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

    pub(super) fn encoding(&self) -> Option<&str> {
        self.encoding.as_deref()
    }

    /// The board, the rules and the pieces as they are given. Standard input can be read only once.
    pub(super) fn source(&self) -> Result<PuzzleBuilder> {
        let board = if self.is_piped() {
            let (name, bytes) = super::source::read(&self.puzzle)?;
            PuzzleBuilder::from_bytes(&name, bytes)
        } else {
            PuzzleBuilder::new(&self.puzzle)?
        };
        let board = self.rules.apply(board)?;
        with_pieces(self.encoding().into_iter().fold(board, PuzzleBuilder::encoding), &self.pieces)
    }
}

/// Gives a builder the pieces of some lists, in which an item may be a file, or `FILE:COUNT`.
pub(super) fn with_pieces(mut builder: PuzzleBuilder, lists: &[String]) -> Result<PuzzleBuilder> {
    // A name is never taken for a file that happens to lie in the folder.
    let is_file = |path: &str| {
        let is_built_in = Grid::ALL.into_iter().any(|grid| catalogue::find(grid, path).is_some());
        let ending = Path::new(path).extension().map(|ending| ending.to_ascii_lowercase());
        let is_meant = ending.is_some_and(|ending| ending == "txt" || ending == "csv");
        !is_built_in
            && (is_meant && !path.contains(',')
                || Path::new(path).exists() && !Path::new(path).is_dir())
    };
    let items = lists
        .iter()
        .flat_map(|list| if is_file(list) { vec![&**list] } else { list.split(',').collect() });
    let mut names = Vec::new();
    for item in items {
        let counted = item.rsplit_once(':').map(|(path, count)| (path, Some(count)));
        match [(item, None)].into_iter().chain(counted).find(|(path, _)| is_file(path.trim())) {
            Some((path, count)) => {
                let (name, bytes) = super::source::read(Path::new(path.trim()))?;
                builder = builder.drawn_pieces(&name, bytes, count);
            }
            None => names.push(item),
        }
    }
    Ok(if names.is_empty() { builder } else { builder.pieces(&names.join(",")) })
}
