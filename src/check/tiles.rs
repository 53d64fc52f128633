//! Checks that tiles are the puzzle's pieces, in their numbers, and cover its board.

use rustc_hash::{FxHashMap, FxHashSet};

use super::rules::layings;
use crate::answer::{Fault, Tiling, Verdict};
use crate::geometry::{Bounds, Cell, MAX_STORED_CELLS, Moves, Region, Shape};
use crate::puzzle::{Piece, Placement, Puzzle, Tileset};
use crate::runtime::words::{joined, nearest, plural};

/// The most bare cells that a fault marks.
const MARKED_CELLS: usize = 1000;

/// `bare` is what a partial cover says that it leaves. With a `window`, the tiles are only those
/// that touch it, so cells outside it may be bare and counts may fall short.
pub(super) fn check(
    puzzle: &Puzzle,
    tiling: &Tiling,
    bare: Option<&[Cell]>,
    window: Option<Bounds>,
) -> Verdict {
    let whole = puzzle.board().frame();
    let scope = window.map_or(whole, |window| window.intersection(&whole));
    if window.is_some() && scope.is_empty() {
        return Verdict::Wrong(Fault::new("the answer's window is off the board", []));
    }
    // A window over all of the board excuses nothing.
    let area = puzzle.board().area();
    let is_whole = |window: &Bounds| {
        scope == whole
            || area <= tiling.len().saturating_mul(64).min(scope.volume())
                && puzzle.board().cells().all(|cell| window.contains(cell))
    };
    let window = window.filter(|window| !is_whole(window));
    let work = if window.is_some() { scope.volume().min(tiling.len()) } else { tiling.len() };
    if work > MAX_STORED_CELLS {
        return Verdict::Unverifiable(format!(
            "the answer has more than {MAX_STORED_CELLS} tiles; check a window of it"
        ));
    }
    let mut board = Board::new(puzzle, tiling.tileset(), window.is_none());
    // Only a construction is too big to lay whole.
    let laid = match window.filter(|_| tiling.has_quick_windows()) {
        Some(window) => tiling.touching(window).try_for_each(|tile| board.lay(tile)),
        None => tiling.placements().try_for_each(|tile| board.lay(tile)),
    };
    let result = laid
        .and_then(|()| board.check_placed(scope))
        .and_then(|()| board.check_bare(scope, bare))
        .and_then(|()| {
            board.check_counts((window.is_none() || board.uncovered.is_empty()) && bare.is_none())
        });
    result.map_or_else(Verdict::Wrong, |()| Verdict::Right)
}

/// The board, as the answer's tiles are laid on it one by one.
struct Board<'a> {
    puzzle: &'a Puzzle,
    tileset: &'a Tileset,
    /// For each of the answer's orientations, the puzzle's piece that it is, or why it is none.
    pieces: Vec<Result<usize, String>>,
    uncovered: Region,
    tally: Vec<u128>,
    laid: u64,
    /// The puzzle's placed pieces that have not been seen yet, by their first cell.
    awaited: FxHashMap<Cell, Placement>,
}

impl<'a> Board<'a> {
    fn new(puzzle: &'a Puzzle, tileset: &'a Tileset, whole: bool) -> Board<'a> {
        let by_name: FxHashMap<&str, usize> =
            puzzle.pieces().iter().map(|piece| piece.name.as_str()).zip(0..).collect();
        let identify = |name: &str, shape: &Shape| {
            let piece = *by_name.get(name).ok_or_else(|| unknown_piece(puzzle, name))?;
            misfit(puzzle, &puzzle.pieces()[piece], shape).map_or(Ok(piece), Err)
        };
        let stored = whole.then(|| puzzle.board().stored().ok()).flatten();
        Board {
            puzzle,
            tileset,
            pieces: tileset
                .orientations
                .iter()
                .map(|f| identify(&tileset.names[f.piece], &f.shape))
                .collect(),
            uncovered: stored.unwrap_or_else(|| Region::clone(puzzle.board())),
            tally: vec![0; puzzle.pieces().len()],
            laid: 0,
            awaited: puzzle.placed().iter().map(|&tile| (tile.anchor, tile)).collect(),
        }
    }

    fn lay(&mut self, tile: Placement) -> Result<(), Fault> {
        self.laid += 1;
        let grid = self.puzzle.grid();
        let (tileset, number) = (self.tileset, self.laid);
        let title = || format!("tile {number}, at {},", grid.show(tile.anchor));
        let piece = match &self.pieces[tile.orientation as usize] {
            Ok(piece) => *piece,
            Err(why) => return Err(Fault::new(format!("{} {why}", title()), tileset.cells(tile))),
        };
        if let Some(cell) = tileset.cells(tile).find(|&cell| !self.uncovered.remove(cell)) {
            let on_board = self.puzzle.board().contains(cell);
            let why = if on_board { "is covered already" } else { "is not on the board" };
            let message = format!("{} covers cell {}, which {why}", title(), grid.show(cell));
            return Err(Fault::new(message, [cell]));
        }
        self.tally[piece] += 1;
        if let Some(&placed) = self.awaited.get(&tile.anchor) {
            let orientation = self.puzzle.tileset().orientation(placed);
            if orientation.piece == piece && orientation.shape == tileset.orientation(tile).shape {
                self.awaited.remove(&tile.anchor);
            }
        }
        Ok(())
    }

    fn check_placed(&self, scope: Bounds) -> Result<(), Fault> {
        let tileset = self.puzzle.tileset();
        let in_scope = |&tile: &Placement| tileset.cells(tile).any(|cell| scope.contains(cell));
        let Some(tile) = self.awaited.values().copied().filter(in_scope).min() else {
            return Ok(());
        };
        let (name, place) = (tileset.name(tile), tileset.grid.show(tile.anchor));
        Err(Fault::new(
            format!("the {name} that was placed at {place} is missing"),
            tileset.cells(tile),
        ))
    }

    fn check_bare(&self, scope: Bounds, declared: Option<&[Cell]>) -> Result<(), Fault> {
        let grid = self.puzzle.grid();
        let declared = declared.unwrap_or_default();
        let in_scope = || declared.iter().copied().filter(|&cell| scope.contains(cell));
        let off_board = declared.iter().copied().find(|&cell| !self.puzzle.board().contains(cell));
        if let Some(cell) =
            off_board.or_else(|| declared.iter().copied().find(|&c| !self.uncovered.contains(c)))
        {
            let message = format!("cell {} is listed as bare, but is not", grid.show(cell));
            return Err(Fault::new(message, [cell]));
        }
        if self.uncovered.is_empty() || self.puzzle.optional().area() == self.puzzle.board().area()
        {
            return Ok(());
        }
        let declared: FxHashSet<Cell> = in_scope().collect();
        let excused =
            |cell: &Cell| self.puzzle.optional().contains(*cell) || declared.contains(cell);
        let bare = self.uncovered.cells_in(scope).filter(|cell| !excused(cell));
        let bare: Vec<Cell> = bare.take(MARKED_CELLS).collect();
        let Some(&first) = bare.first() else { return Ok(()) };
        let others = match bare.len() {
            1 => String::new(),
            MARKED_CELLS => ", nor are many more".to_owned(),
            2 => ", nor is one more".to_owned(),
            more => format!(", nor are {} more", more - 1),
        };
        Err(Fault::new(format!("cell {} is not covered{others}", grid.show(first)), bare))
    }

    /// A part of a tiling may have too few copies of a piece, but never too many.
    fn check_counts(&self, complete: bool) -> Result<(), Fault> {
        for (Piece { name, count, .. }, &used) in self.puzzle.pieces().iter().zip(&self.tally) {
            if !count.allows(used) && (complete || used > count.min.into()) {
                let times = plural(used, "time");
                return Err(Fault::new(format!("{name} is used {times}, not {count}"), []));
            }
        }
        Ok(())
    }
}

fn unknown_piece(puzzle: &Puzzle, name: &str) -> String {
    let names = || puzzle.pieces().iter().map(|piece| piece.name.as_str());
    let hint = match nearest(name, names()) {
        Some(near) => format!("; did you mean {near}?"),
        None if names().len() <= 12 => format!("; the puzzle has {}", joined(names(), "and")),
        None => String::new(),
    };
    format!("is a {name:?}, which is not one of the pieces{hint}")
}

/// Why `shape` is not a way that `piece` may lie, if it is not.
fn misfit(puzzle: &Puzzle, piece: &Piece, shape: &Shape) -> Option<String> {
    let name = &piece.name;
    let reached = |moves| piece.shape.orientations(puzzle.grid(), moves).contains(shape);
    let crosses_a_seam = || puzzle.rules().wraps() && !layings(puzzle, piece, shape).is_empty();
    if piece.orientations.contains(shape) || crosses_a_seam() {
        None
    } else if shape.len() != piece.size() {
        Some(format!("has {}, but {name} has {}", plural(shape.len(), "cell"), piece.size()))
    } else if reached(Moves::OneSided) {
        Some(format!("is {name} turned in a way that is not allowed"))
    } else if reached(Moves::Free) {
        Some(format!("is {name} flipped over, in a way that is not allowed"))
    } else {
        Some(format!("does not have the shape of {name}"))
    }
}
