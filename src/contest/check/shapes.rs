//! A grid whose labels tell only how each piece lies, under any one numbering of the four ways.
//!
//! The first cell that no piece has claimed starts a piece, and its label says which: so a
//! numbering leaves no choice. Every numbering that still fits is followed, and seldom more than one
//! does for long.

use super::grid::misread;
use super::numbers::Numbers;
use super::{Checked, Flaw, Kind, Trio};
use crate::contest::Case;
use crate::geometry::Cell;
use crate::language::text;

/// For each way, the steps down and right from a piece's first cell to its other two.
const WAYS: [[(usize, isize); 2]; 4] =
    [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, -1), (1, 0)], [(1, 0), (1, 1)]];

/// A row's labels by column, with none at each end, nor in the hole.
type Labels = Vec<Option<i32>>;

/// A numbering, and what it has made of the grid so far.
#[derive(Clone)]
struct Reading {
    label_of_way: [Option<i32>; 4],
    /// For this row and the next.
    claimed: [Vec<bool>; 2],
    /// The pieces that are not yet told of, since another reading may be the right one.
    untold: Vec<Trio>,
}

pub(super) fn check_rows(
    case: &Case,
    numbers: &mut impl Numbers,
    mut on_piece: impl FnMut(Trio),
) -> Checked {
    let width = case.side() as usize + 2;
    let claimed = [(); 2].map(|()| vec![false; width]);
    let mut readings = vec![Reading { label_of_way: [None; 4], claimed, untold: Vec::new() }];
    let (mut above, mut lines) = read_row(case, 1, numbers)?;
    for row in 1..=case.side() {
        let (below, next_lines) = read_row(case, row + 1, numbers)?;
        for (column, label) in
            above.iter().enumerate().filter_map(|(at, label)| Some((at, (*label)?)))
        {
            let first = Cell::flat(row, column as i64);
            let mut forks = Vec::new();
            readings
                .retain_mut(|reading| reading.cover(first, label, [&above, &below], &mut forks));
            readings.append(&mut forks);
            match &mut readings[..] {
                [] => {
                    let message = text!("fault-orientation", cell = case.show(first), label);
                    return Err(Flaw::new(Kind::Shape, message, [first]).on_line(lines[column]));
                }
                [only] => only.untold.drain(..).for_each(&mut on_piece),
                _ => {}
            }
        }
        for Reading { claimed, .. } in &mut readings {
            claimed.swap(0, 1);
            claimed[1].fill(false);
        }
        (above, lines) = (below, next_lines);
    }
    readings.swap_remove(0).untold.into_iter().for_each(on_piece);
    Ok(())
}

/// The labels, and the line of each. A row past the board is empty.
fn read_row(case: &Case, row: i64, numbers: &mut impl Numbers) -> Checked<(Labels, Vec<u64>)> {
    let width = case.side() as usize + 2;
    let (mut labels, mut lines) = (vec![None; width], vec![0; width]);
    for column in (1..width - 1).filter(|_| row <= case.side()) {
        let (cell, found) = (Cell::flat(row, column as i64), numbers.next());
        let is_hole = cell == case.hole;
        lines[column] = numbers.line();
        match found {
            Ok(label) if (label == case.problem.convention.hole_label) == is_hole => {
                labels[column] = (!is_hole).then_some(label);
            }
            _ => return Err(misread(case, cell, found, i32::MAX, numbers.line())),
        }
    }
    Ok((labels, lines))
}

impl Reading {
    /// Whether it goes on past this cell. At a new label it gives way to a fork for each meaning.
    fn cover(
        &mut self,
        first: Cell,
        label: i32,
        rows: [&Labels; 2],
        forks: &mut Vec<Reading>,
    ) -> bool {
        if self.claimed[0][first[1] as usize] {
            return true;
        } else if let Some(way) = self.label_of_way.iter().position(|&known| known == Some(label)) {
            return self.lay(first, way, rows);
        }
        for way in (0..4).filter(|&way| self.label_of_way[way].is_none()) {
            let mut fork = self.clone();
            fork.label_of_way[way] = Some(label);
            if fork.lay(first, way, rows) {
                forks.push(fork);
            }
        }
        false
    }

    fn lay(&mut self, first: Cell, way: usize, rows: [&Labels; 2]) -> bool {
        let [second, third] =
            WAYS[way].map(|(down, right)| first + Cell::flat(down as i64, right as i64));
        let fits = WAYS[way].into_iter().all(|(down, right)| {
            let column = (first[1] as usize).wrapping_add_signed(right);
            rows[down][column] == self.label_of_way[way]
                && !std::mem::replace(&mut self.claimed[down][column], true)
        });
        self.untold.push([first, second, third]);
        fits
    }
}
