//! A line for each L-tromino: its corner cell, and a shape that says where its arms point.

use super::floor::Floor;
use super::numbers::Numbers;
use super::{Checked, Flaw, Kind, Trio};
use crate::contest::Case;
use crate::geometry::Cell;
use crate::language::text;

/// The piece with this corner cell. Shapes 1 and 2 reach up, and shapes 1 and 3 reach left.
#[inline]
pub(in crate::contest) fn cells(elbow: Cell, shape: i64) -> Option<Trio> {
    let (down, right) = (((shape - 1) & 2) - 1, 1 - 2 * (shape & 1));
    let arms = [elbow + Cell::flat(down, 0), elbow + Cell::flat(0, right)];
    (1..=4).contains(&shape).then_some([elbow, arms[0], arms[1]])
}

pub(super) fn check(
    case: &Case,
    numbers: &mut impl Numbers,
    on_piece: impl FnMut(Trio),
) -> Checked {
    let (side, notation) = (case.side(), case.problem.convention.notation);
    let on_board = |cell: Cell| (1..=side).contains(&cell[0]) && (1..=side).contains(&cell[1]);
    let [first, second] = notation.axes().map(|axis| ["due-row", "due-column"][axis]);
    let cells_of = |[first, second, shape]: [i64; 3]| {
        let elbow = notation.cell(side, [first, second]);
        cells(elbow, shape).ok_or_else(|| no_such_shape(case, elbow, shape))
    };
    let floor = Floor::new(case, case.square().bounds(), on_board);
    floor.lay_all(numbers, [first, second, "due-shape"], cells_of, on_piece)
}

#[cold]
fn no_such_shape(case: &Case, elbow: Cell, shape: i64) -> Box<Flaw> {
    let message = text!("fault-shape", cell = case.show(elbow), shape);
    Flaw::new(Kind::Shape, message, [elbow])
}
