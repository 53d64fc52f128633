//! A puzzle as the page holds it: a source, and the changes made to it.

use base64::prelude::{BASE64_STANDARD, Engine};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rules::{self, ListedPiece, ListedRules};
use crate::formats::{DescribedPiece, PuzzleBuilder};
use crate::geometry::{Bitmap, Bounds, Cell, Grid, Region, RegionError};
use crate::puzzle::{Piece, Placement, Puzzle, Tileset};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The page is sent every cell and every orientation, and holds coordinates in floating point.
const MAX_CELLS: u128 = 1 << 22;
const MAX_SIDES: [u64; 3] = [8192, 8192, 256];
const MAX_COORDINATE: i64 = 1_000_000_000;
const MAX_PIECE_CELLS: usize = 10_000;

/// Three coordinates, on every grid.
pub(super) type Coordinates = [i64; 3];

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Design {
    /// A shape, an example, or the name that the `file` had. It is never opened.
    pub(super) source: String,
    /// In base 64.
    pub(super) file: Option<String>,
    pub(super) grid: Option<String>,
    pub(super) invert: bool,
    /// The characters that are cells in a drawing, in place of the usual ones.
    pub(super) marks: Option<String>,
    /// Which of a BurrTools file's, from 1.
    pub(super) problem: Option<usize>,
    /// Whether the source gives only the paper, and the board is just the cells that are `added`.
    pub(super) blank: bool,
    pub(super) added: Vec<Coordinates>,
    pub(super) erased: Vec<Coordinates>,
    pub(super) holes: Vec<Coordinates>,
    pub(super) optional: Vec<Coordinates>,
    pub(super) required: Vec<Coordinates>,
    /// These three replace what the source says.
    pub(super) pieces: Option<Vec<ListedPiece>>,
    pub(super) rules: Option<ListedRules>,
    pub(super) placed: Option<Vec<Placed>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Placed {
    piece: String,
    cells: Vec<Coordinates>,
}

impl Placed {
    pub(super) fn of(tileset: &Tileset, tile: Placement) -> Placed {
        Placed {
            piece: tileset.name(tile).to_owned(),
            cells: tileset.cells(tile).map(|c| c.0).collect(),
        }
    }

    pub(super) fn all_of(puzzle: &Puzzle) -> Vec<Placed> {
        puzzle.placed().iter().map(|&tile| Placed::of(puzzle.tileset(), tile)).collect()
    }
}

impl Design {
    /// The source, with no change made yet.
    pub(super) fn builder(&self) -> Result<PuzzleBuilder> {
        let builder = match &self.file {
            Some(file) => {
                let bytes = BASE64_STANDARD.decode(file);
                let bytes = bytes.map_err(|_| Error::input("the file is not in base 64"))?;
                PuzzleBuilder::from_bytes(&self.source, bytes)
            }
            None => PuzzleBuilder::from_name(&self.source),
        };
        let grid = self.grid.as_deref().map(str::parse).transpose()?;
        let builder = self.marks.as_deref().into_iter().fold(builder, PuzzleBuilder::cell_marks);
        let builder = self.problem.into_iter().fold(builder, PuzzleBuilder::problem);
        Ok(grid.into_iter().fold(builder.invert(self.invert), PuzzleBuilder::grid))
    }

    /// Whether nothing is painted on a blank board yet. Its puzzle is then the whole paper.
    pub(super) fn is_empty(&self) -> bool {
        let gone: FxHashSet<_> = self.erased.iter().chain(&self.holes).collect();
        self.blank && self.added.iter().all(|cell| gone.contains(cell))
    }

    /// With the latest of its puzzle's holes filled.
    pub(super) fn less_a_hole(&self, puzzle: &Puzzle) -> Design {
        let mut design = self.clone();
        if design.holes.pop().is_none() {
            design.added.extend(puzzle.remarks.holes.last().map(|hole| hole.0));
        }
        design
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        Ok(self.read()?.0)
    }

    /// The puzzle, and its pieces as the page lists them.
    pub(super) fn read(&self) -> Result<(Puzzle, Vec<ListedPiece>)> {
        let source = self.builder()?.build()?;
        if source.room().is_some() {
            return Err(Error::input(
                "this is a real room, whose tiles are cut; press Room to lay one",
            ));
        }
        let listed = self.pieces.clone().unwrap_or_else(|| ListedPiece::all_of(&source));
        let mut remarks = source.remarks.clone();
        let (board, holes) = self.board(&source)?;
        let pieces = self.pieces(&source, &mut remarks.warnings)?;
        let mut puzzle = Puzzle::new(board, pieces)?;
        (puzzle.labels, puzzle.remarks) = (source.labels.clone(), remarks);
        puzzle.remarks.holes = holes;
        puzzle.set_optional(self.optional_cells(&source, puzzle.board())?);
        let rules = self.rules.clone().unwrap_or_else(|| ListedRules::of(&source));
        rules.impose(&mut puzzle, &source)?;
        rules::set_scores(&mut puzzle, &source, &listed)?;
        for Placed { piece, cells } in
            self.placed.clone().unwrap_or_else(|| Placed::all_of(&source))
        {
            puzzle.place(rules::number(&puzzle, &piece)?, &on_grid(source.grid(), &cells)?)?;
        }
        Ok((puzzle, listed))
    }

    /// The board, and its holes: the source's own that are still open, and then the design's.
    fn board(&self, source: &Puzzle) -> Result<(Region, Vec<Cell>)> {
        let (grid, mut added) = (source.grid(), on_grid(source.grid(), &self.added)?);
        let paper = source.board().frame();
        // Layers cannot be painted past their edges, so they keep those.
        let has_paper = !self.blank || self.is_empty() || grid.has_layers();
        let corners = [paper.min, paper.max].into_iter().filter(|_| has_paper);
        let frame = Bounds::around(added.iter().copied().chain(corners));
        check_frame(frame)?;
        let (mut board, mut holes) = (Region::clone(source.board()), source.remarks.holes.clone());
        if self.is_empty() {
            return Ok((board, Vec::new()));
        }
        added.retain(|cell| !(holes.contains(cell) && board.restore(*cell)));
        holes.retain(|&hole| !board.contains(hole));
        if !added.is_empty() || !self.erased.is_empty() {
            let mut cells = Bitmap::new(frame)?;
            let given = board.cells().filter(|_| !self.blank);
            given.chain(added).for_each(|cell| _ = cells.insert(cell));
            board = Region::from_bitmap(grid, cells);
        }
        on_grid(grid, &self.erased)?.into_iter().for_each(|cell| _ = board.remove(cell));
        holes.extend(on_grid(grid, &self.holes)?.into_iter().filter(|&cell| board.remove(cell)));
        if board.is_empty() {
            return Err(Error::input("the board needs at least one cell"));
        }
        Ok((board, holes))
    }

    fn pieces(&self, source: &Puzzle, warnings: &mut Vec<String>) -> Result<Vec<Piece>> {
        let (mut pieces, mut cells) = (Vec::new(), 0);
        let mut add = |piece: Piece| {
            cells += piece.size();
            pieces.push(piece);
            if cells <= MAX_PIECE_CELLS {
                return Ok(());
            }
            Err(past_limit(format!("pieces of {} cells in all", grouped(MAX_PIECE_CELLS))))
        };
        match &self.pieces {
            Some(own) => {
                warnings.clear();
                own.iter().try_for_each(|piece| add(piece.piece(source, warnings)?))?;
                warnings.extend(DescribedPiece::warnings(&pieces));
            }
            None => source.pieces().iter().cloned().try_for_each(add)?,
        }
        if pieces.is_empty() { Err(Error::input("there is no piece")) } else { Ok(pieces) }
    }

    fn optional_cells(&self, source: &Puzzle, board: &Region) -> Result<Region> {
        let grid = board.grid();
        let listed = source.optional().cells().chain(on_grid(grid, &self.optional)?);
        let listed: Vec<Cell> = listed.filter(|&cell| board.contains(cell)).collect();
        let mut optional = Region::from_cells(grid, &listed)?;
        on_grid(grid, &self.required)?.into_iter().for_each(|cell| _ = optional.remove(cell));
        Ok(optional)
    }
}

fn on_grid(grid: Grid, cells: &[Coordinates]) -> Result<Vec<Cell>> {
    let checked = |cell| {
        if grid.has_cell(cell) { Ok(cell) } else { Err(RegionError::NoSuchCell(grid, cell)) }
    };
    Ok(cells.iter().copied().map(Cell).map(checked).collect::<Result<_, _>>()?)
}

fn check_frame(frame: Bounds) -> Result<()> {
    if frame.volume() > MAX_CELLS {
        Err(past_limit(format!("boards of up to {} cells", grouped(MAX_CELLS))))
    } else if frame.sides().iter().zip(MAX_SIDES).any(|(&side, most)| side > most) {
        let [side, _, layers] = MAX_SIDES.map(grouped);
        Err(past_limit(format!("boards of up to {side} cells a side, and {layers} layers")))
    } else if frame.min.0.iter().chain(&frame.max.0).any(|part| part.abs() > MAX_COORDINATE) {
        Err(past_limit(format!("coordinates of up to {}", grouped(MAX_COORDINATE))))
    } else {
        Ok(())
    }
}

fn past_limit(limit: String) -> Error {
    Error::limit(format!("the page takes {limit}; the command line takes more"))
}
