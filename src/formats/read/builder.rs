use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::draft::{Draft, Placed, Sourced};
use super::drawing::Drawing;
use super::matrix::{self, Matrix};
use super::numbers::Variable;
use super::pieces::{self, PieceSpec};
use super::room::{RoomChanges, StatedRoom};
use super::rules::StatedRules;
use super::selection::Selection;
use super::source::Source;
use super::{Context, Options, afford, drawn_pieces, text};
use crate::geometry::{Cell, Grid, Moves};
use crate::model::Strip;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, ErrorKind, Result};

/// Makes a [`Puzzle`] as the command line does: from a board, with changes that match its flags.
/// Mistakes are reported by [`PuzzleBuilder::build`], which can be called again after more changes.
///
/// ```
/// # use polytile::PuzzleBuilder;
/// let puzzle = PuzzleBuilder::new("8x8")?.hole("4,4:5,5").pieces("I4,O4:2").build()?;
/// assert!(puzzle.reading().starts_with("8 rows × 8 columns, 60 cells; I4, any number"));
/// # Ok::<(), polytile::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    source: Source,
    options: Options,
    holes: Vec<Sourced<Selection>>,
    optional: Vec<Sourced<Selection>>,
    list: Option<String>,
    /// Files of drawn pieces: the name, the content and any count.
    drawn: Vec<(String, Arc<Vec<u8>>, Option<String>)>,
    /// Each with its count as it was written, and with its rows if it may be a matrix.
    own: Vec<(PieceSpec, String, Option<Matrix>)>,
    placed: Vec<Sourced<Placed>>,
    moves: Option<Moves>,
    pub(super) rules: StatedRules,
    pub(super) room: RoomChanges,
    m: Option<u64>,
    n: Option<u64>,
}

impl PuzzleBuilder {
    /// A shape such as `8x8`, the name of a bundled example, or else a file, which is read now.
    pub fn new(spec: impl AsRef<Path>) -> Result<PuzzleBuilder> {
        Source::open(spec.as_ref()).map(PuzzleBuilder::of)
    }

    /// A shape or the name of a bundled example. The file system is never touched.
    pub fn from_name(name: &str) -> PuzzleBuilder {
        PuzzleBuilder::of(Source::Name(name.to_owned()))
    }

    /// What a file holds: a puzzle in TOML or JSON, a BurrTools file, a drawing, a table or a PNG
    /// mask. The content tells which; `name` is for messages, and its ending settles a doubt.
    pub fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> PuzzleBuilder {
        PuzzleBuilder::of(Source::File { name: name.to_owned(), bytes: Arc::new(bytes.into()) })
    }

    /// A board of these cells, on the square grid unless [`PuzzleBuilder::grid`] says otherwise.
    pub fn from_cells(cells: impl IntoIterator<Item = impl Into<Cell>>) -> PuzzleBuilder {
        PuzzleBuilder::of(Source::Cells(listed(cells)))
    }

    /// A board of the cells that are true, with the last axis running fastest. `sides` are the
    /// numbers of rows and columns, and of layers for cubes; the first cell is 1,1 or 1,1,1.
    pub fn from_mask(sides: &[usize], mask: impl Into<Vec<bool>>) -> PuzzleBuilder {
        PuzzleBuilder::of(Source::Mask { sides: sides.to_vec(), mask: Arc::new(mask.into()) })
    }

    /// The bundled examples' names, each with the text of its puzzle file.
    pub fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
        super::source::EXAMPLES.iter().copied()
    }

    /// The name and the content of the file that the board came from, to send to another machine.
    #[doc(hidden)]
    pub fn file(&self) -> Option<(&str, &[u8])> {
        if let Source::File { name, bytes } = &self.source { Some((name, bytes)) } else { None }
    }

    pub(super) fn of(source: Source) -> PuzzleBuilder {
        PuzzleBuilder {
            source,
            options: Options::default(),
            holes: Vec::new(),
            optional: Vec::new(),
            list: None,
            drawn: Vec::new(),
            own: Vec::new(),
            placed: Vec::new(),
            moves: None,
            rules: StatedRules::default(),
            room: RoomChanges::default(),
            m: None,
            n: None,
        }
    }

    /// Takes out a cell (`3,5`), a block (`3,5:4,6`) or the cells with a label (`Oct`).
    pub fn hole(mut self, cells: &str) -> PuzzleBuilder {
        self.holes.push(typed("hole", cells));
        self
    }

    /// Takes out these cells.
    pub fn hole_cells(mut self, cells: impl IntoIterator<Item = impl Into<Cell>>) -> PuzzleBuilder {
        self.holes.push(Sourced { place: "holes".into(), value: Selection::Cells(listed(cells)) });
        self
    }

    /// Lets cells stay empty: those that [`PuzzleBuilder::hole`] would take, or `all`, or the
    /// `rim`.
    pub fn optional(mut self, cells: &str) -> PuzzleBuilder {
        self.optional.push(typed("optional", cells));
        self
    }

    /// Lets these cells stay empty.
    pub fn optional_cells(
        mut self,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> PuzzleBuilder {
        let value = Selection::Cells(listed(cells));
        self.optional.push(Sourced { place: "optional".into(), value });
        self
    }

    /// Replaces the source's pieces by a list such as `pentominoes` or `L4:2,T4:0..3,domino`.
    pub fn pieces(mut self, list: &str) -> PuzzleBuilder {
        self.list = Some(list.to_owned());
        self
    }

    /// Replaces the source's pieces by those in a file: drawings with blank lines between them,
    /// each under an optional name. There is one of each, unless a `count` is given. `name` is for
    /// messages.
    pub fn drawn_pieces(
        mut self,
        name: &str,
        bytes: impl Into<Vec<u8>>,
        count: Option<&str>,
    ) -> PuzzleBuilder {
        self.drawn.push((name.to_owned(), Arc::new(bytes.into()), count.map(str::to_owned)));
        self
    }

    /// Adds a piece of your own. `count` is `any`, a number, or a range such as `0..2`.
    pub fn piece(
        mut self,
        name: &str,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
        count: &str,
    ) -> PuzzleBuilder {
        self.own.push((
            PieceSpec::new(name, cells.into_iter().map(Into::into).collect()),
            count.into(),
            None,
        ));
        self
    }

    /// Adds a piece from rows of 0 and 1, which are a matrix or cells as they are in a puzzle file.
    #[doc(hidden)]
    pub fn piece_of_bits(mut self, name: &str, rows: Vec<Vec<bool>>, count: &str) -> PuzzleBuilder {
        self.own.push((PieceSpec::new(name, matrix::listed(&rows)), count.into(), Some(rows)));
        self
    }

    /// Puts a copy of a piece on these cells, where every tiling keeps it.
    pub fn place(
        mut self,
        piece: &str,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> PuzzleBuilder {
        let value = Placed::Named(piece.to_owned(), cells.into_iter().map(Into::into).collect());
        self.placed.push(Sourced { place: format!("placement {}", self.placed.len() + 1), value });
        self
    }

    /// Replaces the moves of every piece.
    pub fn moves(mut self, moves: Moves) -> PuzzleBuilder {
        self.moves = Some(moves);
        self
    }

    /// Replaces the grid.
    pub fn grid(mut self, grid: Grid) -> PuzzleBuilder {
        self.options.grid = Some(grid);
        self
    }

    /// Reads just these characters of a drawn board as cells.
    pub fn cell_marks(mut self, marks: &str) -> PuzzleBuilder {
        self.options.marks = Some(marks.to_owned());
        self
    }

    /// Exchanges the cells and the gaps of a drawn board, a table or a mask.
    pub fn invert(mut self, invert: bool) -> PuzzleBuilder {
        self.options.invert = invert;
        self
    }

    /// Reads files in this encoding, such as `big5` or `windows-1251`, in place of a guess.
    pub fn encoding(mut self, name: &str) -> PuzzleBuilder {
        self.options.encoding = Some(name.to_owned());
        self
    }

    /// Takes this problem of a BurrTools file, counting from 1, in place of the first.
    pub fn problem(mut self, number: usize) -> PuzzleBuilder {
        self.options.problem = Some(number);
        self
    }

    /// Gives a value to the `N` in a size, a count or a cell, as in `3x2N` or `domino:N`.
    pub fn n(mut self, value: u64) -> PuzzleBuilder {
        self.n = Some(value);
        self
    }

    /// Gives a value to an `M` that stands as `N` does, for a [table](crate::Cases::table).
    pub fn m(mut self, value: u64) -> PuzzleBuilder {
        self.m = Some(value);
        self
    }

    /// The puzzles for every `N`, to find their [recurrence](crate::recurrence()).
    ///
    /// # Errors
    /// Unless `N` lengthens one side of the board by equal steps, as in `4x3N+1`, and stands
    /// elsewhere only in cells that keep their distance from the far end.
    pub fn strip(&self) -> Result<Strip> {
        Strip::new(|n| {
            let variables = Variable::new(self.m, Some(n as u64));
            Ok((self.build_with(&variables, &Control::new())?, variables.factor()))
        })
    }

    /// Reads the source, applies the changes and checks the result.
    pub fn build(&self) -> Result<Puzzle> {
        self.build_within(&Control::new())
    }

    /// The puzzles for these values of `N`, as far as half of the memory limit goes and while there
    /// is time; and why the rest are missing. The first is always there.
    #[doc(hidden)]
    pub fn build_range(
        &self,
        values: RangeInclusive<u64>,
        control: &Control,
    ) -> Result<(Vec<Puzzle>, Option<Error>)> {
        let (mut puzzles, mut bytes) = (Vec::new(), 0);
        for n in values {
            let built =
                afford(control, 2 * bytes).and_then(|()| self.clone().n(n).build_within(control));
            match built.map_err(|error| error.within(format_args!("N = {n}"))) {
                Ok(puzzle) => {
                    // Each orientation is kept twice, for its piece and in the tileset.
                    let tileset = 3 * size_of::<Cell>() * puzzle.tileset().cell_count() + 2048;
                    bytes +=
                        puzzle.board().footprint() + puzzle.optional().footprint() + tileset as u64;
                    puzzles.push(puzzle);
                }
                Err(stop) if stop.kind() == ErrorKind::Undecided && !puzzles.is_empty() => {
                    return Ok((puzzles, Some(stop)));
                }
                Err(error) => return Err(error),
            }
        }
        Ok((puzzles, None))
    }

    /// As [`PuzzleBuilder::build`], but undecided if that would pass the limits of `control`.
    pub fn build_within(&self, control: &Control) -> Result<Puzzle> {
        self.build_with(&Variable::new(self.m, self.n), control)
    }

    fn build_with(&self, n: &Variable, control: &Control) -> Result<Puzzle> {
        self.options.encoding.as_deref().map(text::encoding_named).transpose()?;
        let mut draft = self.source.read(Context { options: &self.options, n, control })?;
        // A doubtful reading of the source is the likeliest cause of what goes wrong after it.
        let doubts = draft.remarks.warnings.clone();
        let explained =
            |error: Error| doubts.iter().fold(error, |error, doubt| error.noting(doubt));
        let puzzle = self
            .change(&mut draft, n)
            .and_then(|()| draft.finish(n, control))
            .map_err(explained)?;
        n.check_used().map(|()| puzzle)
    }

    fn change_room(&self, room: &mut StatedRoom, n: &Variable) -> Result<()> {
        let is_square = self.options.grid.is_none_or(|grid| grid == Grid::Square);
        if !is_square || !self.drawn.is_empty() || !self.own.is_empty() {
            return Err(Error::input(
                "a room takes no other grid and no drawn piece: its tiles are rectangles, such as 300x600",
            ));
        }
        if let Some(list) = &self.list {
            room.tiles = room.list(list, n).map_err(|error| error.within("pieces"))?;
        }
        if self.moves.is_some() {
            room.tiles.iter_mut().for_each(|(piece_spec, _)| piece_spec.moves = None);
        }
        room.change(&self.room)
    }

    fn change(&self, draft: &mut Draft, n: &Variable) -> Result<()> {
        draft.holes.extend_from_slice(&self.holes);
        draft.optional.extend_from_slice(&self.optional);
        draft.placed.extend_from_slice(&self.placed);
        draft.rules.change(&self.rules);
        if let Some(room) = &mut draft.room {
            draft.moves = self.moves.or(draft.moves);
            return self.change_room(room, n);
        }
        self.room.refuse_for_board()?;
        if let Some(list) = &self.list {
            let (grid, warnings) = (draft.board.grid(), &mut draft.remarks.warnings);
            let listed = pieces::list(grid, list, &draft.pieces, n, warnings);
            draft.pieces = listed.map_err(|error| error.within("pieces"))?;
        } else if !self.drawn.is_empty() {
            draft.pieces.clear();
        }
        for (name, bytes, count) in &self.drawn {
            let count = count.as_deref().map(|count| n.count(count)).transpose()?;
            let (first, place) = (draft.pieces.len(), |error: Error| error.within(name));
            let text = text::decode(bytes, self.options.encoding.as_deref()).map_err(place)?;
            drawn_pieces::add(Drawing::whole_file(&text), name, draft, n).map_err(place)?;
            draft.pieces[first..]
                .iter_mut()
                .for_each(|piece_spec| piece_spec.count = count.or(piece_spec.count));
        }
        for (piece_spec, count, rows) in &self.own {
            let (grid, place) = (draft.board.grid(), format!("piece {}", piece_spec.name));
            let count = Some(n.count(count).map_err(|error| error.within(&place))?);
            let cells = match rows {
                Some(rows) if matrix::is_meant(rows, grid, true, &place, &mut draft.remarks) => {
                    matrix::ones(rows)
                }
                Some(rows)
                    if rows.iter().any(|row| !matrix::is_cell_width(grid, row.len(), true)) =>
                {
                    return Err(Error::input(format!("a matrix is no shape on the {grid} grid"))
                        .within(place));
                }
                _ => piece_spec.cells.clone(),
            };
            draft.pieces.push(PieceSpec { count, cells, ..piece_spec.clone() });
        }
        if self.list.is_some() && draft.pieces.is_empty() {
            return Err(Error::input("pieces: the list names no piece"));
        }
        if let Some(moves) = self.moves {
            draft.impose(moves);
        }
        Ok(())
    }
}

fn listed(cells: impl IntoIterator<Item = impl Into<Cell>>) -> Arc<Vec<Cell>> {
    Arc::new(cells.into_iter().map(Into::into).collect())
}

fn typed(flag: &str, cells: &str) -> Sourced<Selection> {
    Sourced { place: flag.to_owned(), value: Selection::Typed(cells.to_owned()) }
}
