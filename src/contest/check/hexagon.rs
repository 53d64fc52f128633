//! A line for each bent piece: its three cells, in any order.

use super::floor::Floor;
use super::numbers::Numbers;
use super::{Checked, Flaw, Kind, Trio};
use crate::contest::Case;
use crate::geometry::{Bounds, Cell};
use crate::language::text;

/// The ways in which three hexes can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::contest) enum Outline {
    Bent,
    Straight,
    Triangle,
    /// They are not joined, or not three.
    Scattered,
}

impl Outline {
    /// The squared distances between three centres are 1, 1 and 3 for a bend of 120°.
    #[inline]
    fn of([a, b, c]: Trio) -> Outline {
        let squared = |step: Cell| {
            let [x, y] = [step[0], step[1]].map(|length| length.clamp(-9, 9));
            x * x + x * y + y * y
        };
        let distances = [squared(a - b), squared(b - c), squared(c - a)];
        let sides = distances.iter().filter(|&&distance| distance == 1).count();
        match (sides, distances.iter().sum()) {
            (2, 5) => Outline::Bent,
            (2, 6) => Outline::Straight,
            (3, _) => Outline::Triangle,
            _ => Outline::Scattered,
        }
    }
}

/// The `excused` outlines pass as if they were bent.
pub(in crate::contest) fn check(
    case: &Case,
    numbers: &mut impl Numbers,
    excused: &[Outline],
    on_piece: impl FnMut(Trio),
) -> Checked {
    let reach = case.side() - 1;
    let frame = Bounds::between(Cell::flat(-reach, -reach), Cell::flat(reach, reach));
    let near = |coordinate: i64| (-reach..=reach).contains(&coordinate);
    let on_board = |cell: Cell| near(cell[0]) && near(cell[1]) && near(cell[0] + cell[1]);
    let cells_of = |[a, b, c, d, e, f]: [i64; 6]| {
        let cells = [Cell::flat(a, b), Cell::flat(c, d), Cell::flat(e, f)];
        match Outline::of(cells) {
            outline if outline == Outline::Bent || excused.contains(&outline) => Ok(cells),
            outline => Err(not_bent(case, cells, outline)),
        }
    };
    Floor::new(case, frame, on_board).lay_all(numbers, ["due-coordinate"; 6], cells_of, on_piece)
}

#[cold]
fn not_bent(case: &Case, cells: Trio, outline: Outline) -> Box<Flaw> {
    let what = match outline {
        Outline::Straight => text!("fault-straight"),
        Outline::Triangle => text!("fault-triangle"),
        Outline::Bent | Outline::Scattered => text!("fault-scattered"),
    };
    Flaw::new(Kind::Shape, what.with("cell", case.show(cells[0])), cells)
}
