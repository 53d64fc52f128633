//! How many cells any cover leaves bare.

use super::colouring::{self, Surveyor};
use super::two_colouring::TwoColouring;
use crate::model::Totals;
use crate::puzzle::{Count, Puzzle};
use crate::runtime::Control;

/// The work that may be spent, in simple operations, and how much more for each cell.
const WORK: u64 = 2_000_000;
const WORK_A_CELL: u64 = 16;

/// A lower bound on the cells that have to be covered and that a cover leaves bare, from the area
/// and from repeating colourings. A cover may use fewer copies of a piece than its count asks for.
pub(crate) fn least_bare(puzzle: &Puzzle, control: &Control) -> u128 {
    let stock: Vec<Count> = puzzle.stock().iter().map(|&count| Count { min: 0, ..count }).collect();
    let (required, totals) = (puzzle.required_area(), Totals::of_part(puzzle));
    let mut bound = required.saturating_sub(totals.most());
    let mut surveyor = Surveyor::new(puzzle);
    let mut work = WORK + WORK_A_CELL * puzzle.open_area().min(1 << 30) as u64;
    for colouring in colouring::simple(puzzle) {
        match work.checked_sub(surveyor.cost(colouring)) {
            Some(left) if control.check().is_ok() => work = left,
            _ => break,
        }
        let system = surveyor.system(colouring);
        let two_colouring = |dark| TwoColouring::new(puzzle, &system, |class| class == dark);
        bound = (0..system.classes())
            .map(|dark| two_colouring(dark).least_bare(&stock))
            .fold(bound, u128::max);
    }
    // The covered cells are those of some choice of pieces.
    let optional = puzzle.open_area() - required;
    let is_reached = |&bare: &u128| totals.may_reach(required - bare..=required - bare + optional);
    (bound..required).find(is_reached).unwrap_or(required)
}
