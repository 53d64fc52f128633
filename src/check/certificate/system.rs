//! A puzzle as tiles and rows: a tiling is a choice of tiles that uses each row within its limits.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::rules;
use crate::check::rules::layings;
use crate::geometry::{Cell, Shape};
use crate::puzzle::{BoardColours, Piece, Puzzle};
use crate::runtime::{Control, Reservation, Stop};

/// More than any tiling uses of any row.
pub(super) const NO_LIMIT: i64 = 1 << 32;
const BYTES_A_CELL: u64 = 256;
const BYTES_A_TILE: u64 = 256;
const BYTES_A_USE: u64 = 48;

/// Tiles are numbered in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) struct Tile {
    /// By their numbers, in increasing order.
    pub(in crate::check) cells: Vec<u32>,
    /// One past the last piece stands for an optional cell that stays empty.
    pub(super) piece: usize,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) struct Row {
    /// Each tile that uses it, in increasing order, with the amount.
    pub(in crate::check) users: Vec<(u32, u32)>,
    pub(in crate::check) min: i64,
    pub(in crate::check) max: i64,
}

pub(in crate::check) struct System {
    /// The open cells, in sorted order.
    pub(in crate::check) cells: Vec<Cell>,
    pub(in crate::check) tiles: Vec<Tile>,
    /// For the cells, the pieces, the empty cells, and then the rules.
    pub(in crate::check) rows: Vec<Row>,
    /// For each tile, the rows that it uses, in increasing order, with the amount.
    pub(in crate::check) uses: Vec<Vec<(u32, u32)>>,
    pub(super) pieces: usize,
    _memory: Reservation,
}

impl Row {
    pub(in crate::check) fn has_maximum(&self) -> bool {
        self.max < NO_LIMIT
    }
}

impl System {
    pub(in crate::check) fn new(puzzle: &Puzzle, control: &Control) -> Result<System, Stop> {
        let mut memory = control.reserve(0)?;
        let mut bytes = 0u64;
        let mut hold = |more: u64| {
            bytes = bytes.saturating_add(more);
            memory.resize(bytes).and_then(|()| control.check())
        };
        hold(u64::try_from(puzzle.open_area()).unwrap_or(u64::MAX).saturating_mul(BYTES_A_CELL))?;
        let cells: Vec<Cell> = puzzle.cells().filter(|&cell| puzzle.is_open(cell)).collect();
        // The cells of the placed pieces matter to the rules, and are numbered after the others.
        let taken = puzzle.placed().iter().flat_map(|&tile| puzzle.tileset().cells(tile));
        let numbers: FxHashMap<Cell, u32> = cells.iter().copied().chain(taken).zip(0..).collect();
        let pieces = puzzle.pieces().len();

        let mut tiles = Vec::new();
        for &cell in &cells {
            let known = tiles.len();
            tiles.extend(tiles_from(puzzle, &numbers, cells.len(), cell));
            if puzzle.optional().contains(cell) {
                tiles.push(Tile { cells: vec![numbers[&cell]], piece: pieces });
            }
            let size = |tile: &Tile| BYTES_A_TILE + BYTES_A_USE * tile.cells.len() as u64;
            hold(tiles[known..].iter().map(size).sum())?;
        }
        tiles.sort_unstable();
        tiles.dedup();
        let ruled = rules::rows(puzzle, &numbers, &tiles, &mut |uses| hold(BYTES_A_USE * uses))?;
        let (tiles, ruled) = tidied(tiles, ruled);

        let row = |min, max| Row { users: Vec::new(), min, max };
        let limit = |count: u64| count.min(NO_LIMIT as u64) as i64;
        let mut rows = vec![row(1, 1); cells.len()];
        rows.extend(
            puzzle.stock().iter().map(|n| row(limit(n.min), n.max.map_or(NO_LIMIT, limit))),
        );
        rows.push(row(0, NO_LIMIT));
        for (tile, number) in tiles.iter().zip(0..) {
            let own =
                tile.cells.iter().map(|&cell| cell as usize).chain([cells.len() + tile.piece]);
            own.for_each(|row| rows[row].users.push((number, 1)));
        }
        rows.extend(ruled);
        let mut uses = vec![Vec::new(); tiles.len()];
        for (row, number) in rows.iter().zip(0..) {
            row.users.iter().for_each(|&(tile, amount)| uses[tile as usize].push((number, amount)));
        }
        Ok(System { cells, tiles, rows, uses, pieces, _memory: memory })
    }

    /// For each tile, `cost` of its piece and its cells. An empty cell costs nothing.
    pub(super) fn costs(&self, cost: impl Fn(usize, &[Cell]) -> i128) -> Vec<i128> {
        let each = |tile: &Tile| {
            if tile.piece < self.pieces { cost(tile.piece, &self.cells_of(tile)) } else { 0 }
        };
        self.tiles.iter().map(each).collect()
    }

    pub(super) fn cells_of(&self, tile: &Tile) -> Vec<Cell> {
        tile.cells.iter().map(|&cell| self.cells[cell as usize]).collect()
    }
}

/// The tiles that start at `anchor`. Cells whose numbers are below `open` may be covered.
fn tiles_from(
    puzzle: &Puzzle,
    numbers: &FxHashMap<Cell, u32>,
    open: usize,
    anchor: Cell,
) -> Vec<Tile> {
    let number = |cell| numbers.get(&puzzle.fold(cell)).copied().filter(|&n| (n as usize) < open);
    let mut tiles = Vec::new();
    for (piece, own) in puzzle.pieces().iter().enumerate() {
        for shape in own.orientations.iter().filter(|_| puzzle.stock()[piece].max != Some(0)) {
            let covered: Option<Vec<u32>> = shape.at(anchor).map(number).collect();
            let Some(mut cells) = covered.filter(|_| puzzle.grid().kind(anchor) == shape.kind())
            else {
                continue;
            };
            cells.sort_unstable();
            cells.dedup();
            if cells.len() == shape.len() && colours_match(puzzle, own, shape.at(anchor)) {
                tiles.push(Tile { cells, piece });
            }
        }
    }
    tiles
}

fn colours_match(puzzle: &Puzzle, piece: &Piece, cells: impl Iterator<Item = Cell>) -> bool {
    let colours = &puzzle.rules().colours;
    if colours.board == BoardColours::None || piece.colours.is_empty() {
        return true;
    }
    let cells: BTreeSet<Cell> = cells.map(|cell| puzzle.fold(cell)).collect();
    let shape = Shape::new(puzzle.grid(), cells.iter().copied());
    layings(puzzle, piece, &shape).iter().any(|paint| {
        let mut both =
            cells.iter().zip(paint).filter_map(|(&c, &own)| own.zip(puzzle.colour_at(c)));
        both.all(|(own, ground)| own == ground || colours.pairs.contains(&[own, ground]))
    })
}

/// Leaves out each tile that breaks a rule by itself, and each row that cannot be broken. The
/// rest are sorted, so their numbers do not depend on how they were found.
fn tidied(tiles: Vec<Tile>, mut rows: Vec<Row>) -> (Vec<Tile>, Vec<Row>) {
    let mut fits = vec![true; tiles.len()];
    for row in &rows {
        for &(tile, amount) in &row.users {
            fits[tile as usize] &= i64::from(amount) <= row.max;
        }
    }
    let (mut kept, mut numbers) = (Vec::new(), Vec::new());
    for (tile, &fits) in tiles.into_iter().zip(&fits) {
        numbers.push(kept.len() as u32);
        kept.extend(fits.then_some(tile));
    }
    for row in &mut rows {
        row.users.retain(|&(tile, _)| fits[tile as usize]);
        row.users.iter_mut().for_each(|(tile, _)| *tile = numbers[*tile as usize]);
    }
    let all = |row: &Row| row.users.iter().map(|&(_, amount)| i64::from(amount)).sum::<i64>();
    rows.retain(|row| row.min > 0 || all(row) > row.max);
    rows.sort_unstable();
    rows.dedup();
    (kept, rows)
}
