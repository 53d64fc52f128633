//! Recognises outputs that come from the textbook's recursion, gone wrong.
//!
//! Whatever hole a call is given, it lays its piece in the 2 × 2 block at its centre. So a wrong
//! hole leaves every piece in its block, and only turns some of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::undo::Confirmed;
use crate::contest::Case;
use crate::geometry::Cell;
use crate::language::text;
use crate::methods::construct::quadrants::Square;

/// Whether the block with this top left cell is at the centre of some call.
fn is_centre(case: &Case, block: Cell) -> bool {
    let inside = |axis: usize| (1..case.side()).contains(&block[axis]);
    inside(0) && inside(1) && block[0].trailing_zeros() == block[1].trailing_zeros()
}

/// Names the first call whose piece is turned wrongly, if there is one. On a 2 × 2 board no hole
/// is passed down, so none can be blamed.
fn blaming(case: &Case, is_turned: impl Fn(&Square) -> bool) -> Option<Confirmed> {
    let detail = case.square().calls().find(is_turned).map(|call| {
        let (side, start, hole) = (call.side(), case.show(call.top_left), case.show(call.hole));
        text!("wrong-call", side, start, hole)
    });
    (detail.is_none() || case.side() > 2).then_some(Confirmed { detail })
}

/// Confirms that the pieces, of which there are not too many, are the recursion's but for turns.
pub(super) fn of_carpet(
    case: &Case,
    pieces: impl Iterator<Item = (Cell, i64)>,
) -> Option<Confirmed> {
    let mut gaps = FxHashMap::default();
    for (elbow, shape) in pieces {
        let gap = shape - 1;
        let block = elbow + Cell::flat(gap / 2 - 1, gap % 2 - 1);
        if !is_centre(case, block) || gaps.insert(block, gap as usize).is_some() {
            return None;
        }
    }
    let complete = gaps.len() as i64 == case.piece_count();
    complete.then(|| blaming(case, |call| gaps[&call.inner_cell(0)] != call.gap()))?
}

/// The same for a grid, where a piece may have overwritten another, and a missed cell is still 0.
/// The smallest pieces are laid last, so they are all whole.
pub(super) fn of_grid(case: &Case, grid: &[i32]) -> Option<Confirmed> {
    let at = |cell| label(case, grid, cell);
    let mut blocks = FxHashMap::default();
    let mut belongs = |label: i32, block: Cell| {
        (1..=case.piece_count() as i32).contains(&label)
            && is_centre(case, block)
            && *blocks.entry(label).or_insert(block) == block
    };
    for call in case.square().calls().filter(|call| call.level == 1) {
        let labels = [0, 1, 2, 3].map(|quadrant| at(call.inner_cell(quadrant)));
        let is_spare =
            |&spare: &usize| (0..4).all(|q| (labels[q] == labels[3 - spare]) != (q == spare));
        let spare = (0..4).find(is_spare)?;
        let (cell, label) = (call.inner_cell(spare), labels[spare]);
        // A larger piece reaches the spare cell from the block that lies diagonally outward.
        let outer_block = cell + (cell - call.inner_cell(3));
        let unset =
            label == 0 || (cell == case.hole && label == case.problem.convention.hole_label);
        if !belongs(labels[3 - spare], call.top_left) || !(unset || belongs(label, outer_block)) {
            return None;
        }
    }
    let is_turned = |call: &Square| {
        let left = at(call.inner_cell(call.gap()));
        left != 0 && call.centre_piece().any(|cell| at(cell) == left)
    };
    let confirmed = blaming(case, is_turned)?;
    let holed = at(case.hole) == case.problem.convention.hole_label;
    let unset_cells = grid.iter().filter(|&&label| label == 0).count();
    let sound = holed && unset_cells == usize::from(at(case.hole) == 0);
    (sound || confirmed.detail.is_some()).then_some(confirmed)
}

fn label(case: &Case, grid: &[i32], cell: Cell) -> i32 {
    grid[((cell[0] - 1) * case.side() + cell[1] - 1) as usize]
}

/// The label of a call's piece, if its three cells agree.
fn label_of_piece(case: &Case, grid: &[i32], call: Square) -> Option<i32> {
    let first = label(case, grid, call.elbow());
    call.centre_piece().all(|cell| label(case, grid, cell) == first).then_some(first)
}

/// Whether the smallest pieces are all right, and each cell of a larger one has the label of some
/// piece within its call, as happens when the calls share one variable for the label.
pub(super) fn has_shared_label(case: &Case, grid: &[i32]) -> bool {
    let mut used = FxHashSet::default();
    case.square().calls().zip(1..).all(|(call, first): (Square, i64)| {
        if call.level == 1 {
            return label_of_piece(case, grid, call).is_some_and(|label| used.insert(label));
        }
        let within = first..first + call.side() * call.side() / 3 + 1;
        call.centre_piece().all(|cell| within.contains(&label(case, grid, cell).into()))
    })
}

/// Tells apart touching pieces with one label, if the grid is the recursive tiling.
pub(super) fn separate_pieces(case: &Case, grid: &mut [i32]) {
    let square = case.square();
    if square.calls().all(|call| label_of_piece(case, grid, call).is_some()) {
        for (call, label) in square.calls().zip(1..) {
            for index in call.centre_piece().filter_map(|cell| square.bounds().index(cell)) {
                grid[index] = label;
            }
        }
    }
}
