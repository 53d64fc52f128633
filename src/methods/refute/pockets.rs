//! A piece that fits nowhere, a cell that nothing covers, or a pocket of the wrong size.

use rustc_hash::FxHashMap;

use super::area::{multiples, the_board};
use crate::answer::{Proof, Refutation, Weights};
use crate::geometry::{Bitmap, Bounds, Cell, Region};
use crate::model::Components;
use crate::model::Totals;
use crate::model::anchors_within;
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, joined};
use crate::runtime::{Control, Stop};

/// A block or a hexagon in a frame of up to this many cells is scanned whole.
pub(super) const SMALL_FRAME: u128 = 1 << 13;
/// The most cells of one that is ever stored to look for big pockets.
pub(super) const MAX_SCANNED_CELLS: u128 = 1 << 26;
/// On a big one, the most windows that are scanned, and the most cells in each.
const MAX_WINDOWS: usize = 256;
const MAX_WINDOW_CELLS: u128 = 1 << 16;
/// The most operations on words that one scan may take.
const MAX_SCAN_WORK: usize = 1 << 28;
/// A bigger pocket is too long a list to be anyone's proof.
const MAX_POCKET: u32 = 1 << 22;

pub(super) fn refute(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    let board = puzzle.board();
    if board.as_bitmap().is_some() || board.frame().volume() <= SMALL_FRAME || may_be_cut(puzzle) {
        return scan_whole(puzzle, control);
    }
    let mut framed = vec![false; puzzle.pieces().len()];
    for orientation in &puzzle.tileset().orientations {
        framed[orientation.piece] |= !anchors_within(board.frame(), &orientation.shape).is_empty();
    }
    if let Some(refutation) = misfit(puzzle, &framed) {
        return Ok(Some(refutation));
    }
    for centre in landmarks(puzzle).into_iter().take(MAX_WINDOWS) {
        if let Some(refutation) = scan_around(puzzle, centre, control)? {
            return Ok(Some(refutation));
        }
    }
    Ok(None)
}

/// Whether a block is so narrow that its holes and placed pieces could reach across it.
fn may_be_cut(puzzle: &Puzzle) -> bool {
    let frame = puzzle.board().frame();
    let longest = frame.sides().into_iter().fold(1, u64::max);
    puzzle.board().formula_holes().is_some()
        && frame.volume() <= MAX_SCANNED_CELLS
        && puzzle.board().holes_in_hexagon().is_none()
        && frame.volume() - puzzle.open_area() >= frame.volume() / u128::from(longest)
}

/// Where a board that is not a bitmap may be awkward: its corners, holes and placed pieces.
pub(super) fn landmarks(puzzle: &Puzzle) -> Vec<Cell> {
    let board = puzzle.board();
    let Some(holes) = board.formula_holes() else {
        return board.cells().take(MAX_WINDOWS).collect();
    };
    let Bounds { min, max } = board.frame();
    let mut cells: Vec<Cell> = if board.holes_in_hexagon().is_some() {
        let outward = puzzle.grid().neighbours(Cell::ORIGIN);
        outward.map(|step| Cell(step.0.map(|along| along * max[0]))).collect()
    } else {
        let end = |corner: usize, axis: usize| [min, max][corner >> axis & 1][axis];
        (0..8).map(|corner| Cell(std::array::from_fn(|axis| end(corner, axis)))).collect()
    };
    cells.sort_unstable();
    cells.dedup();
    cells.extend(holes.iter().take(MAX_WINDOWS));
    cells.extend(puzzle.placed().iter().map(|tile| tile.anchor).take(MAX_WINDOWS));
    cells
}

/// Scans the whole board, which has to be small enough to store.
pub(super) fn scan_whole(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    let (open, frame) = (puzzle.open_cells(), puzzle.board().frame());
    if let Some(bitmap) = open.as_bitmap() {
        return scan(puzzle, bitmap, frame, control);
    }
    scan_window(puzzle, frame, frame, control)
}

fn scan_around(
    puzzle: &Puzzle,
    centre: Cell,
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    let radius = if puzzle.grid().has_layers() { 3 } else { 10 };
    let inner = puzzle.widened(Bounds::between(centre, centre), radius);
    let window = puzzle.reach_of(inner);
    if window.volume() > MAX_WINDOW_CELLS {
        return Ok(None);
    }
    scan_window(puzzle, window, inner, control)
}

fn scan_window(
    puzzle: &Puzzle,
    window: Bounds,
    inner: Bounds,
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    let open = Region::from_fn(puzzle.grid(), window, |cell| puzzle.is_open(cell)).ok();
    open.as_ref().and_then(Region::as_bitmap).map_or(Ok(None), |o| scan(puzzle, o, inner, control))
}

/// Looks for a pocket within `inner`. Every placement that touches `inner` lies in `open`.
fn scan(
    puzzle: &Puzzle,
    open: &Bitmap,
    inner: Bounds,
    control: &Control,
) -> Result<Option<Refutation>, Stop> {
    if puzzle.tileset().cell_count().saturating_mul(open.words().len()) > MAX_SCAN_WORK {
        return Ok(None);
    }
    let parts = match Components::of(puzzle, open, control) {
        // The scan is a shortcut, and some method may need less memory than it does.
        Err(Stop::Memory) => return Ok(None),
        parts => parts?,
    };
    if inner == puzzle.board().frame() {
        let refutation = misfit(puzzle, &parts.fits);
        if refutation.is_some() || parts.is_whole() {
            return Ok(refutation);
        }
    }
    Ok(smallest_pocket(puzzle, open, inner, &parts).map(|cells| pocket(puzzle, cells)))
}

fn smallest_pocket(
    puzzle: &Puzzle,
    open: &Bitmap,
    inner: Bounds,
    parts: &Components,
) -> Option<Vec<Cell>> {
    if puzzle.required_area() == 0 {
        return None;
    }
    let frame = open.frame();
    let mut sizes = vec![0u32; parts.names()];
    parts.runs().for_each(|(part, cells)| sizes[part] += cells.len() as u32);
    let mut required = sizes.clone();
    let part_of = |cell| frame.index(cell).filter(|&i| open.get(i)).map(|i| parts.part(i));
    puzzle.optional().cells_in(frame).filter_map(part_of).for_each(|part| required[part] -= 1);
    if inner != frame {
        let outer = frame.cells().filter(|&cell| !inner.contains(cell));
        outer.filter_map(part_of).for_each(|part| required[part] = 0);
    }
    let (totals, mut known) = (Totals::of_part(puzzle), FxHashMap::default());
    let is_hopeless = |&part: &usize| {
        let (low, high) = (required[part], sizes[part]);
        let may_reach = || totals.may_reach(low.into()..=high.into());
        low > 0 && high <= MAX_POCKET && !*known.entry((low, high)).or_insert_with(may_reach)
    };
    let pocket = (0..parts.names()).filter(is_hopeless).min_by_key(|&part| sizes[part])?;
    let indices = parts.runs().filter(|&(part, _)| part == pocket).flat_map(|(_, cells)| cells);
    Some(indices.map(|index| frame.cell_at(index)).collect())
}

pub(super) fn misfit(puzzle: &Puzzle, fits: &[bool]) -> Option<Refutation> {
    let piece = (0..fits.len()).find(|&piece| !fits[piece] && puzzle.stock()[piece].min > 0)?;
    let name = &puzzle.pieces()[piece].name;
    let reason = format!("{name} has to be used, and it fits nowhere on {}.", the_board(puzzle));
    Some(Refutation { reason, proof: Proof::Misfit(name.clone()) })
}

fn pocket(puzzle: &Puzzle, cells: Vec<Cell>) -> Refutation {
    let first = puzzle.grid().show(cells[0]);
    let weighed = |modulus, weight| {
        Proof::Weights(Weights::listed(modulus, cells.iter().map(|&cell| (cell, weight)).collect()))
    };
    if cells.len() == 1 {
        let reason = format!("No piece fits over cell {first}, the dark one.");
        return Refutation { reason, proof: weighed(None, -1) };
    }
    let size = cells.len() as u128;
    let required = cells.iter().filter(|&&cell| !puzzle.optional().contains(cell)).count() as u128;
    let found = format!(
        "The {} dark cells, from {first}, are a pocket: no piece can lie partly in it.",
        grouped(size)
    );
    let totals = Totals::of_part(puzzle);
    let step = totals.step();
    if let Some(rule) = multiples(puzzle, step, required, size).filter(|_| required == size) {
        let reason = format!("{found} {rule}, and {} is not a multiple of {step}.", grouped(size));
        return Refutation { reason, proof: weighed(Some(step as i64), 1) };
    }
    let wanted = match required == size {
        true => grouped(size),
        false => format!("between {} and {}", grouped(required), grouped(size)),
    };
    let sizes = joined(totals.spare.keys(), "or");
    let reason = format!("{found} No choice of the pieces, of {sizes} cells, adds up to {wanted}.");
    Refutation { reason, proof: Proof::Pocket(cells) }
}
