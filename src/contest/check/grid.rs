//! The numbered grid, checked two rows at a time.
//!
//! Once a row and the one below it are read, each of its cells that no piece has claimed is the
//! first cell of a new piece: that piece must be an L, and its label must be new.

use super::numbers::{Gap, Numbers};
use super::{Checked, Flaw, Kind, Marks, Trio, shapes};
use crate::contest::{Case, Numbering, labels};
use crate::geometry::Cell;
use crate::language::text;

/// Stands for the hole, a claimed cell, or a place beyond the board. No label is 0.
const TAKEN: i32 = 0;

/// One row by column, with a [`TAKEN`] place at each end.
struct Row {
    labels: Vec<i32>,
    lines: Vec<u64>,
}

pub(super) fn check(
    case: &Case,
    numbers: &mut impl Numbers,
    on_piece: impl FnMut(Trio),
) -> Checked {
    if case.problem.convention.count_line {
        read_count(case, numbers)?;
    }
    match case.problem.convention.numbering {
        Numbering::Shape => shapes::check_rows(case, numbers, on_piece)?,
        Numbering::Any | Numbering::Rows => check_rows(case, numbers, on_piece)?,
    }
    match numbers.next() {
        Err(Gap::End) => Ok(()),
        _ => Err(Flaw::of_surplus(numbers.line())),
    }
}

fn check_rows(case: &Case, numbers: &mut impl Numbers, mut on_piece: impl FnMut(Trio)) -> Checked {
    let (side, convention) = (case.side(), case.problem.convention);
    let highest = convention.max_label.max(case.piece_count() as i32);
    let mut used = Marks::below(highest as usize + 1);
    let width = side as usize + 2;
    let [mut above, mut below] =
        [(); 2].map(|()| Row { labels: vec![TAKEN; width], lines: vec![0; width] });
    let mut only_answer = (convention.numbering == Numbering::Rows)
        .then(|| labels::rows(case.square(), Numbering::Rows));
    for row in 1..=side + 1 {
        if row <= side {
            below.read(case, row, highest, numbers)?;
        }
        if let Some(expected) = only_answer.as_mut().and_then(Iterator::next) {
            below.compare(case, row, &expected)?;
        }
        claim(case, row - 1, &mut above, &mut below, &mut used, &mut on_piece)?;
        std::mem::swap(&mut above, &mut below);
        below.labels.fill(TAKEN);
    }
    Ok(())
}

fn read_count(case: &Case, numbers: &mut impl Numbers) -> Checked {
    let given =
        numbers.next().map_err(|gap| Flaw::of_gap(gap, text!("due-count"), numbers.line()))?;
    if i64::from(given) == case.piece_count() {
        return Ok(());
    }
    let message = text!("fault-count", due = case.piece_count(), given);
    Err(Flaw::new(Kind::Label, message, []).on_line(numbers.line()))
}

impl Row {
    fn read(&mut self, case: &Case, row: i64, highest: i32, numbers: &mut impl Numbers) -> Checked {
        let hole = if row == case.hole[0] { case.hole[1] } else { 0 };
        let places = self.labels[1..].iter_mut().zip(&mut self.lines[1..]);
        for (column, (place, line)) in (1..=case.side()).zip(places) {
            let found = numbers.next();
            *line = numbers.line();
            *place = match found {
                Ok(label) if column != hole && (1..=highest).contains(&label) => label,
                Ok(label) if column == hole && label == case.problem.convention.hole_label => TAKEN,
                _ => return Err(misread(case, Cell::flat(row, column), found, highest, *line)),
            };
        }
        Ok(())
    }

    /// Compares a row that has just been read with that of the one grid that is right.
    fn compare(&self, case: &Case, row: i64, expected: &[i32]) -> Checked {
        for (column, &due) in (1..).zip(expected) {
            let label = self.labels[column];
            if label != due {
                let cell = Cell::flat(row, column as i64);
                let message = text!("fault-not-recursive", cell = case.show(cell), label, due);
                return Err(Flaw::new(Kind::Label, message, [cell]).on_line(self.lines[column]));
            }
        }
        Ok(())
    }
}

#[cold]
pub(super) fn misread(
    case: &Case,
    cell: Cell,
    found: Result<i32, Gap>,
    highest: i32,
    line: u64,
) -> Box<Flaw> {
    let (place, due) = (case.show(cell), case.problem.convention.hole_label);
    let message = match found {
        Err(gap) => return Flaw::of_gap(gap, text!("due-label", cell = place), line),
        Ok(label) if cell == case.hole => text!("fault-hole-label", cell = place, due, label),
        Ok(label) if label == due => {
            text!("fault-other-hole", cell = place, label, hole = case.show(case.hole))
        }
        Ok(label) => text!("fault-label-range", cell = place, label, highest),
    };
    Flaw::new(Kind::Label, message, [cell]).on_line(line)
}

/// Claims the cells of every piece that starts in `row`, which is `above`.
fn claim(
    case: &Case,
    row: i64,
    above: &mut Row,
    below: &mut Row,
    used: &mut Marks,
    on_piece: &mut impl FnMut(Trio),
) -> Checked {
    let width = above.labels.len();
    let mut rows = [&mut above.labels[..width], &mut below.labels[..width]];
    for column in 1..width - 1 {
        let label = rows[0][column];
        if label == TAKEN {
            continue;
        }
        let cell = |(down, column): (usize, usize)| Cell::flat(row + down as i64, column as i64);
        let (first, right, under) = ((0, column), (0, column + 1), (1, column));
        let (under_left, under_right) = ((1, column - 1), (1, column + 1));
        let has = |(down, column): (usize, usize)| rows[down][column] == label;
        let rest = match (has(right), has(under)) {
            (true, true) => Some([right, under]),
            (true, false) if has(under_right) => Some([right, under_right]),
            (false, true) if has(under_left) => Some([under_left, under]),
            (false, true) if has(under_right) => Some([under, under_right]),
            _ => None,
        };
        let is_new = used.add(label as usize);
        let Some([second, third]) = rest.filter(|_| is_new) else {
            return Err(misshapen(case, cell(first), label, is_new).on_line(above.lines[column]));
        };
        [second, third].into_iter().for_each(|(down, column)| rows[down][column] = TAKEN);
        on_piece([first, second, third].map(cell));
    }
    Ok(())
}

#[cold]
fn misshapen(case: &Case, cell: Cell, label: i32, is_new: bool) -> Box<Flaw> {
    let (kind, why) = if is_new {
        (Kind::Shape, text!("fault-no-l", label))
    } else {
        (Kind::Label, text!("fault-label-twice", label))
    };
    Flaw::new(kind, why.with("cell", case.show(cell)), [cell])
}
