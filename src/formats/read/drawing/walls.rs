//! Rooms that are drawn by their walls, as in games and floor plans.

use super::alphabet::Mark;
use super::layout::Row;
use crate::geometry::Grid;
use crate::puzzle::Remarks;

/// A bigger drawing is not searched for a wall just to warn of it.
const SEARCHED_SLOTS: usize = 1 << 18;

/// The slots that can be reached from beyond the drawing's edge.
struct Outside {
    width: usize,
    reached: Vec<bool>,
}

impl Outside {
    fn through(rows: &[Row<Mark>], is_open: impl Fn(Mark) -> bool) -> Outside {
        let (height, width) = (rows.len(), width(rows));
        let mut outside = Outside { width, reached: vec![false; height * width] };
        let sides = (0..height).flat_map(|row| [(row, 0), (row, width.wrapping_sub(1))]);
        let ends = (0..width).flat_map(|column| [(0, column), (height - 1, column)]);
        let mut waiting = std::collections::VecDeque::from_iter(sides.chain(ends));
        while let Some((row, column)) = waiting.pop_front() {
            if row < height
                && column < width
                && is_open(mark_at(rows, row, column))
                && !std::mem::replace(&mut outside.reached[row * width + column], true)
            {
                waiting.extend(around(row, column));
            }
        }
        outside
    }

    fn has(&self, row: usize, column: usize) -> bool {
        self.reached[row * self.width + column]
    }

    /// Whether a slot is at the drawing's edge or beside the outside.
    fn touches(&self, row: usize, column: usize) -> bool {
        let height = self.reached.len() / self.width;
        around(row, column)
            .into_iter()
            .any(|(r, c)| r >= height || c >= self.width || self.has(r, c))
    }

    /// The other slots whose marks pass a test.
    fn inside<'a>(
        &'a self,
        rows: &'a [Row<Mark>],
        test: impl Fn(Mark) -> bool + 'a,
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        let all = (0..rows.len()).flat_map(|row| (0..self.width).map(move |column| (row, column)));
        all.filter(move |&(row, column)| !self.has(row, column) && test(mark_at(rows, row, column)))
    }
}

fn around(row: usize, column: usize) -> [(usize, usize); 4] {
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
}

fn width(rows: &[Row<Mark>]) -> usize {
    rows.iter().map(|row| row.slots.len()).max().unwrap_or(0)
}

fn mark_at(rows: &[Row<Mark>], row: usize, column: usize) -> Mark {
    rows[row].slots.get(column).copied().unwrap_or(Mark::Blank)
}

/// Exchanges cells and gaps. Blank space outside a wall is neither.
pub(super) fn invert(rows: &mut [Row<Mark>], grid: Grid, remarks: &mut Remarks) {
    let outside = grid.is_matrix().then(|| beyond_wall(rows, remarks)).flatten();
    let width = width(rows);
    for (index, row) in
        rows.iter_mut().enumerate().filter(|r| !grid.has_layers() || !r.1.is_empty())
    {
        row.slots.resize(width, Mark::Blank);
        for (column, mark) in row.slots.iter_mut().enumerate() {
            *mark = match *mark {
                // Between hexes a space is only padding.
                Mark::Blank if grid.is_staggered() => Mark::Blank,
                Mark::Blank if outside.as_ref().is_some_and(|o| o.has(index, column)) => Mark::Gap,
                Mark::Blank | Mark::Gap => Mark::Cell,
                Mark::Optional => Mark::Optional,
                _ => Mark::Gap,
            };
        }
    }
}

/// The blank space around a room whose wall is closed, but for a door or two.
fn beyond_wall(rows: &[Row<Mark>], remarks: &mut Remarks) -> Option<Outside> {
    let full = width(rows);
    let is_ragged = |row: &&Row<Mark>| row.slots.len() < full || row.slots.contains(&Mark::Blank);
    let Some(line) = rows.iter().find(is_ragged).map(|row| row.line) else {
        let is_open = |mark: Mark| !mark.is_cell();
        if is_walled(rows) && Outside::through(rows, is_open).reached.contains(&true) {
            remarks.warn(
                "the gaps outside the wall are cells too; write spaces there if they are none",
            );
        }
        return None;
    };
    let outside = Outside::through(rows, |mark| mark == Mark::Blank);
    let floor = || outside.inside(rows, |mark| !mark.is_cell());
    let doors = floor().filter(|&(row, column)| outside.touches(row, column)).count();
    let (has_floor_marks, is_room) = (Mark::Gap.is_in(rows), 4 * doors < floor().count());
    match (outside.reached.contains(&true), is_room, has_floor_marks) {
        (true, true, false) => remarks.warn(
            "only the space inside the wall is read as cells; write . outside it to have that too",
        ),
        (true, false, true) => warn_of_blanks(line, remarks),
        _ => {}
    }
    let enclosed = outside.inside(rows, |mark| mark == Mark::Blank).next();
    if let Some((row, _)) = enclosed.filter(|_| is_room && has_floor_marks) {
        warn_of_blanks(rows[row].line, remarks);
    }
    is_room.then_some(outside)
}

fn warn_of_blanks(line: usize, remarks: &mut Remarks) {
    remarks.warn(format!(
        "blank space, as on line {line}, is read as cells too; --cell . takes just the dots"
    ));
}

/// Where a space is the mark of a cell, those outside a closed wall are none.
pub(super) fn clear_outside(rows: &mut [Row<Mark>], remarks: &mut Remarks) {
    let outside = Outside::through(rows, |mark| mark != Mark::Gap);
    if outside.inside(rows, Mark::is_cell).next().is_none() {
        return;
    }
    let mut cleared = None;
    for (index, row) in rows.iter_mut().enumerate() {
        for (column, mark) in row.slots.iter_mut().enumerate() {
            if mark.is_cell() && outside.has(index, column) {
                (*mark, cleared) = (Mark::Gap, cleared.or(Some(row.line)));
            }
        }
    }
    remarks.warnings.extend(cleared.map(|line| {
        format!("the spaces outside the wall, as on line {line}, are left out; use another mark to keep them")
    }));
}

/// Whether the cells close in much empty room: in many games `#` is a wall.
pub(super) fn is_walled(rows: &[Row<Mark>]) -> bool {
    let cells = |row: &Row<Mark>| row.slots.iter().filter(|mark| mark.is_cell()).count();
    let is_roomy = |inside: usize| 3 * inside > rows.iter().map(cells).sum();
    if rows.len() * width(rows) <= SEARCHED_SLOTS {
        let outside = Outside::through(rows, |mark| !mark.is_cell());
        return is_roomy(outside.inside(rows, |mark| !mark.is_cell()).count());
    }
    let is_solid = |row: &Row<Mark>| cells(row) == row.slots.len();
    let has_ends = |row: &Row<Mark>| matches!(row.slots[..], [Mark::Cell, .., Mark::Cell]);
    is_solid(&rows[0])
        && is_solid(&rows[rows.len() - 1])
        && rows.iter().all(has_ends)
        && is_roomy(rows.iter().map(|row| row.slots.len() - cells(row)).sum())
}
