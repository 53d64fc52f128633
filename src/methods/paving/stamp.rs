//! An orientation as offsets on the ground, with the corners and sides at which it can break a
//! rule.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::geometry::{Bounds, Cell, Lines};
use crate::puzzle::{Orientation, Puzzle};

/// How far one spot of the ground lies from another.
pub(super) type Offset = i32;

pub(super) struct Stamp {
    pub(super) piece: usize,
    /// From its anchor, in sorted order.
    pub(super) cells: Vec<Offset>,
    /// For each corner at which too many tiles could meet, the cells there that are not its own.
    pub(super) corners: Vec<SmallVec<[Offset; 7]>>,
    /// The cells beside it, if it keeps apart from some piece.
    pub(super) neighbours: Vec<Offset>,
    pub(super) borders: Vec<Border>,
    /// For `fault_free`, the cells that name the sides within it, each with its family of lines.
    pub(super) crossings: Vec<(Offset, usize)>,
}

/// A side of an orientation's outline, on a straight line.
pub(super) struct Border {
    pub(super) cells: [Offset; 2],
    pub(super) along: Offset,
    /// Whether the side before it on the line is on the outline too.
    pub(super) follows: bool,
}

impl Stamp {
    /// `padded` numbers the spots.
    pub(super) fn new(
        puzzle: &Puzzle,
        Orientation { piece, shape, .. }: &Orientation,
        (stars, families): (&[Vec<Cell>], &[Lines]),
        padded: Bounds,
    ) -> Stamp {
        let (grid, rules, [_, columns, layers]) = (puzzle.grid(), puzzle.rules(), padded.sides());
        let slide =
            |step: Cell| step.along([(columns * layers) as i64, layers as i64, 1]) as Offset;
        let anchor = Cell([0, 0, shape.kind() as i64]);
        let offset = |cell: Cell| slide(cell - anchor);
        let own: FxHashSet<Cell> = shape.at(anchor).collect();
        let is_shy = rules.apart.iter().flatten().any(|other| other == piece);
        let (mut corners, mut neighbours) = (Vec::new(), Vec::new());
        let (mut borders, mut crossings) = (Vec::new(), Vec::new());
        for cell in shape.at(anchor) {
            for star in stars {
                for &member in star.iter().filter(|&&member| grid.kind(member) == grid.kind(cell)) {
                    let around = star.iter().map(|&other| other + (cell - member));
                    let others: SmallVec<_> =
                        around.filter(|c| !own.contains(c)).map(offset).collect();
                    if rules.max_meet.is_some_and(|most| others.len() >= most as usize) {
                        corners.push(others);
                    }
                }
            }
            let beside = grid.neighbours(cell).filter(|other| is_shy && !own.contains(other));
            neighbours.extend(beside.map(offset));
            for (family, &Lines { across, along, .. }) in families.iter().enumerate() {
                let is_border =
                    |named: Cell| own.contains(&named) != own.contains(&(named + across));
                for named in [cell, cell - across].into_iter().filter(|&c| grid.kind(c) == 0) {
                    if let (true, Some(along), Some(_)) = (is_border(named), along, rules.max_joint)
                    {
                        let (cells, follows) =
                            ([named, named + across].map(offset), is_border(named - along));
                        borders.push(Border { cells, along: slide(along), follows });
                    } else if rules.fault_free && named == cell && !is_border(named) {
                        crossings.push((offset(cell), family));
                    }
                }
            }
        }
        corners.sort_unstable();
        corners.dedup();
        let cells = shape.at(anchor).map(offset).collect();
        Stamp { piece: *piece, cells, corners, neighbours, borders, crossings }
    }
}
