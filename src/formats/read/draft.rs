//! A puzzle as its source states it, and the step from there to a checked [`Puzzle`].

use super::answer::identify;
use super::numbers::Variable;
use super::pieces::{self, PieceSpec};
use super::room::StatedRoom;
use super::rules::StatedRules;
use super::selection::{self, Part, Scope, Selection};
use super::words::unknown;
use crate::geometry::{Cell, Moves, Region};
use crate::puzzle::{Labels, Piece, Puzzle, Remarks, catalogue};
use crate::runtime::{Control, Result};

/// More holes than this are a part of the board's shape.
const FEW_HOLES: u128 = 16;

/// Something, and the flag or the place in a file that it came from.
#[derive(Clone, Debug)]
pub(super) struct Sourced<T> {
    pub(super) place: String,
    pub(super) value: T,
}

/// Pieces that are on the board from the start.
#[derive(Clone, Debug)]
pub(super) enum Placed {
    Named(String, Vec<Cell>),
    /// The cells of each letter of a grid, which need not be a piece's name.
    Lettered(Vec<(String, Vec<Cell>)>),
}

pub(super) struct Draft {
    pub(super) board: Region,
    pub(super) room: Option<StatedRoom>,
    pub(super) holes: Vec<Sourced<Selection>>,
    pub(super) optional: Vec<Sourced<Selection>>,
    /// For the pieces that do not say.
    pub(super) moves: Option<Moves>,
    pub(super) pieces: Vec<PieceSpec>,
    pub(super) placed: Vec<Sourced<Placed>>,
    pub(super) rules: StatedRules,
    pub(super) labels: Labels,
    pub(super) remarks: Remarks,
    /// Whether its source is a file of problems, which `--problem` chooses among.
    pub(super) is_one_problem: bool,
}

impl Draft {
    pub(super) fn new(board: Region) -> Draft {
        Draft {
            board,
            room: None,
            holes: Vec::new(),
            optional: Vec::new(),
            moves: None,
            pieces: Vec::new(),
            placed: Vec::new(),
            rules: StatedRules::default(),
            labels: Labels::default(),
            remarks: Remarks::default(),
            is_one_problem: false,
        }
    }

    /// Gives every piece these moves, whatever it says itself.
    pub(super) fn impose(&mut self, moves: Moves) {
        let differs =
            |w: &&PieceSpec| w.orientations.is_some() || w.moves.is_some_and(|own| own != moves);
        if let Some(PieceSpec { name, .. }) = self.pieces.iter().find(differs) {
            let warning = format!("{moves} moves replace those that {name} has of its own");
            self.remarks.warnings.push(warning);
        }
        self.moves = Some(moves);
        self.pieces.iter_mut().for_each(|spec| (spec.moves, spec.orientations) = (None, None));
    }

    pub(super) fn finish(mut self, n: &Variable, control: &Control) -> Result<Puzzle> {
        if let Some(room) = self.room.take() {
            return room.finish(self, n, control);
        }
        let mut pieces = self.checked_pieces(n)?;
        let optional = self.cut_board(n, control)?;
        let rules =
            self.rules.checked(&self.board, &self.pieces, &mut pieces, &mut self.remarks)?;
        let mut puzzle = Puzzle::new(self.board, pieces)?;
        puzzle.set_optional(optional);
        (puzzle.labels, puzzle.remarks) = (self.labels, self.remarks);
        rules.impose(&mut puzzle)?;
        for Sourced { place, value } in self.placed {
            lay(&mut puzzle, value).map_err(|error| error.within(place))?;
        }
        Ok(puzzle)
    }

    fn checked_pieces(&mut self, n: &Variable) -> Result<Vec<Piece>> {
        let grid = self.board.grid();
        if self.pieces.is_empty() {
            self.pieces = pieces::built_in(grid, catalogue::default_piece(grid), &[], n)?;
        }
        let moves = self.moves.unwrap_or(grid.default_moves());
        let (mut pieces, mut tileset_cells) = (Vec::new(), 0);
        for spec in &self.pieces {
            let piece = spec.piece(grid, moves)?;
            tileset_cells += piece.size() * piece.orientations.len();
            pieces.push(piece);
            Puzzle::check_tileset(self.pieces.len(), tileset_cells)?;
        }
        if !self.rules.tell_pieces_apart(&self.pieces) {
            self.remarks.warnings.extend(pieces::twins_warning(&pieces));
        }
        self.remarks.warnings.extend(pieces::mixed_counts_warning(&self.pieces));
        Ok(pieces)
    }

    /// Makes the holes, and gives the optional cells that are left. Every cell is looked up on the
    /// whole board first, so that it may be named twice.
    fn cut_board(&mut self, n: &Variable, control: &Control) -> Result<Region> {
        let scope = Scope { board: &self.board, labels: &self.labels, n };
        let look_up = |part: &Sourced<Selection>| {
            part.value.parts(scope).map_err(|error| error.within(&part.place))
        };
        let keyword = |word| self.optional.iter().find(|o| o.value.is_keyword(word, &self.labels));
        let is_listed = |o: &&Sourced<Selection>| {
            !["all", "rim"].iter().any(|word| o.value.is_keyword(word, &self.labels))
        };
        let holes = self.holes.iter().map(look_up).collect::<Result<Vec<_>>>()?;
        let listed = self.optional.iter().filter(is_listed).map(look_up);
        let listed = listed.collect::<Result<Vec<_>>>()?;
        let are_few = holes.iter().flatten().map(Part::volume).sum::<u128>() <= FEW_HOLES;
        for part in holes.iter().flatten() {
            if are_few {
                self.remarks.holes.extend(part.cells(&self.board, control)?);
            }
            part.remove_from(&mut self.board, control)?;
        }
        if keyword("all").is_some() {
            return Ok(self.board.clone());
        }
        let mut optional = match keyword("rim") {
            Some(rim) => {
                selection::rim(&self.board, control).map_err(|error| error.within(&rim.place))?
            }
            None => Vec::new(),
        };
        for part in listed.iter().flatten() {
            optional.extend(part.cells(&self.board, control)?);
        }
        if optional.is_empty() {
            return Ok(Region::empty(self.board.grid()));
        }
        Ok(Region::from_cells(self.board.grid(), &optional)?)
    }
}

fn lay(puzzle: &mut Puzzle, placed: Placed) -> Result<()> {
    match placed {
        Placed::Named(name, cells) => {
            let names = puzzle.pieces().iter().map(|piece| piece.name.as_str());
            let piece = pieces::position(names.clone(), &name);
            let piece = piece.ok_or_else(|| unknown(&name, "one of the puzzle's pieces", names))?;
            puzzle.place(piece, &cells)
        }
        Placed::Lettered(patches) => {
            let patches = patches.iter().map(|(word, cells)| (word.as_str(), cells.clone()));
            let tiles = identify(puzzle, patches.collect(), false);
            tiles.into_iter().try_for_each(|(piece, cells)| puzzle.place(piece, &cells))
        }
    }
}
