//! From a place in a drawing's rows to a cell of each grid.

use num_integer::Integer;

use crate::geometry::{Bounds, Cell, Grid, Polygon};
use crate::runtime::{Error, Result};

/// What stands at one place of a row.
pub(super) trait Slot: Copy + PartialEq {
    /// Nothing is written there.
    const BLANK: Self;
}

/// A line of a drawing. Its last slot is never blank.
#[derive(Clone, Debug)]
pub(super) struct Row<T> {
    pub(super) line: usize,
    pub(super) slots: Vec<T>,
}

impl<T: Slot> Row<T> {
    pub(super) fn new(line: usize, mut slots: Vec<T>) -> Row<T> {
        slots.truncate(slots.iter().rposition(|&slot| slot != T::BLANK).map_or(0, |last| last + 1));
        Row { line, slots }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub(super) fn refuse(&self, column: usize, message: &str) -> Error {
        Error::input(format!("line {}, column {}: {message}", self.line, column + 1))
    }
}

/// Everything that is written, with its row and column from 0.
pub(super) fn slots<T: Slot>(rows: &[Row<T>]) -> impl Iterator<Item = (usize, usize, T)> + Clone {
    rows.iter().enumerate().flat_map(|(index, row)| {
        let written = row.slots.iter().enumerate().filter(|&(_, &slot)| slot != T::BLANK);
        written.map(move |(column, &slot)| (index, column, slot))
    })
}

/// The greatest step that leads from each written column to every other, or 0 for one column.
fn pitch<T: Slot>(rows: &[Row<T>]) -> usize {
    let mut columns = slots(rows).map(|(_, column, _)| column);
    let first = columns.next().unwrap_or(0);
    let widen =
        |pitch: usize, column: usize| Some(pitch.gcd(&column.abs_diff(first))).filter(|&p| p != 1);
    columns.try_fold(0, widen).unwrap_or(1)
}

/// Drops the padding of rows such as `# # . #`, and tells whether there was any.
pub(super) fn unspace<T: Slot>(rows: &mut [Row<T>]) -> bool {
    let (pitch, first) = (pitch(rows), slots(rows).next().map_or(0, |(_, column, _)| column));
    for row in rows.iter_mut().filter(|_| pitch > 1) {
        row.slots = row.slots.iter().copied().skip(first % pitch).step_by(pitch).collect();
    }
    pitch > 1
}

pub(super) fn unindent<T: Slot>(rows: &mut [Row<T>]) {
    let indents = rows.iter().filter_map(|row| row.slots.iter().position(|&slot| slot != T::BLANK));
    let indent = indents.min().unwrap_or(0);
    rows.iter_mut().filter(|row| !row.is_empty()).for_each(|row| _ = row.slots.drain(..indent));
}

/// Whether a line stands between two layers of cubes, as `layer 2` or `===` does.
pub(super) fn is_caption(text: &str) -> bool {
    let is_rule = text.trim().len() > 2 && text.trim().bytes().all(|byte| byte == b'=');
    let text = text.trim_matches(|c: char| c.is_whitespace() || "-=#,;\"".contains(c));
    let starts =
        |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    ["layer", "level", "z=", "z ="].into_iter().any(starts) || text.starts_with('第') || is_rule
}

/// Leaves one empty row between layers, which may also have been drawn side by side.
pub(super) fn stack_layers<T: Slot>(mut rows: Vec<Row<T>>, may_be_abreast: bool) -> Vec<Row<T>> {
    rows.dedup_by(|one, other| one.is_empty() && other.is_empty());
    if !may_be_abreast || rows.iter().any(Row::is_empty) {
        return rows;
    }
    let mut used = vec![false; rows.iter().map(|row| row.slots.len()).max().unwrap_or(0)];
    slots(&rows).for_each(|(_, column, _)| used[column] = true);
    let (mut stacked, mut start) = (Vec::new(), 0);
    for run in used.chunk_by(|one, other| one == other) {
        if run[0] {
            let part =
                |row: &Row<T>| row.slots.iter().copied().skip(start).take(run.len()).collect();
            stacked.extend(rows.iter().map(|row| Row::new(row.line, part(row))));
            stacked.push(Row::new(0, Vec::new()));
        }
        start += run.len();
    }
    stacked.pop();
    // A row that is blank in one layer would pass for the end of that layer.
    let layers = used.chunk_by(|one, other| one == other).filter(|run| run[0]).count();
    if stacked.iter().filter(|row| row.is_empty()).count() + 1 == layers { stacked } else { rows }
}

/// Half the distance between two hexes of a row, or the first place that is out of step.
fn half_step<T: Slot>(rows: &[Row<T>]) -> Result<usize, (usize, usize)> {
    let out_of_step = |half: usize| {
        let phase = |(row, column, _): (usize, usize, T)| (column / half + row) % 2;
        let first = slots(rows).next().map(phase);
        slots(rows).find(|&slot| Some(phase(slot)) != first).map(|(row, column, _)| (row, column))
    };
    let pitch = pitch(rows).max(1);
    let half = if rows.len() > 1 { pitch } else { pitch.div_ceil(2) };
    // A single row has no stagger to get wrong.
    if rows.len() == 1 && pitch % 2 == 1 {
        return Ok(0);
    }
    out_of_step(half).map_or(Ok(half), Err)
}

pub(super) fn is_staggered<T: Slot>(rows: &[Row<T>]) -> bool {
    let has_pair =
        || rows.iter().any(|row| row.slots.iter().filter(|&&s| s != T::BLANK).count() > 1);
    half_step(rows).is_ok() && has_pair()
}

/// Whether more triangles that belong together share a level side when the drawing is flipped
/// (see [`Layout::new`]). In a tie the first one points up.
pub(super) fn joins_better_flipped<T: Slot>(
    rows: &[Row<T>],
    belong: impl Fn(T, T) -> bool,
) -> bool {
    let mut joins = [0usize; 2];
    for (row, column, slot) in slots(rows) {
        let below = rows.get(row + 1).and_then(|below| below.slots.get(column));
        joins[(row + column) % 2] += usize::from(below.is_some_and(|&below| belong(slot, below)));
    }
    let first = slots(rows).find(|&(.., slot)| belong(slot, slot));
    let first_is_odd = first.is_some_and(|(row, column, _)| (row + column) % 2 == 1);
    if joins[0] == joins[1] { first_is_odd } else { joins[1] > joins[0] }
}

/// Squares and cubes count from 1 at the top left. On the other grids the lowest row has y = 0,
/// and the least x of anything written is 0.
pub(super) struct Layout {
    grid: Grid,
    /// For each row of the drawing, its row or y, and its layer.
    rows: Vec<(i64, i64)>,
    /// See [`half_step`]; 0 where each column is a whole step.
    half_step: usize,
    /// Added to a column, on hexes and triangles.
    shift: i64,
    frame: Bounds,
}

impl Layout {
    /// A triangle points up where its row and column add up to an even number, unless `flipped`.
    pub(super) fn new<T: Slot>(grid: Grid, rows: &[Row<T>], flipped: bool) -> Result<Layout> {
        let top = rows.len() as i64 - 1;
        let mut layout =
            Layout { grid, rows: Vec::new(), half_step: 0, shift: 0, frame: Bounds::EMPTY };
        let (mut place, mut layer) = (0, i64::from(grid.has_layers()));
        for (row, index) in rows.iter().zip(0..) {
            (place, layer) = if grid.has_layers() && row.is_empty() {
                (0, layer + 1)
            } else {
                (place + 1, layer)
            };
            let is_slanted = !grid.has_rows();
            layout.rows.push((if is_slanted { top - index } else { place }, layer));
        }
        if grid.is_staggered() {
            let advice =
                "hexes are drawn with a space between them, and each row half a step aside";
            layout.half_step =
                half_step(rows).map_err(|(row, column)| rows[row].refuse(column, advice))?;
        } else if grid.alternates() {
            layout.shift = (top + i64::from(flipped)) % 2;
        }
        layout.frame = layout.span(rows);
        if !grid.has_rows() {
            layout.shift -= 2 * layout.frame.min[0];
            layout.frame = layout.span(rows);
        }
        Ok(layout)
    }

    fn span<T: Slot>(&self, rows: &[Row<T>]) -> Bounds {
        let written = rows.iter().enumerate().filter(|(_, row)| !row.is_empty());
        let ends = written.flat_map(|(index, row)| {
            let first = row.slots.iter().take_while(|&&slot| slot == T::BLANK).count();
            [first, row.slots.len() - 1].map(|column| self.cell(index, column))
        });
        let Bounds { min, max } = Bounds::around(ends);
        match self.grid.polygon() {
            Polygon::Square => Bounds { min: Cell([1, 1, min[2]]), max },
            Polygon::Hexagon => Bounds { min, max },
            Polygon::Triangle => {
                Bounds { min: Cell::flat(min[0], min[1]), max: Cell([max[0], max[1], 1]) }
            }
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.grid
    }

    /// Bounds that hold everything written.
    pub(super) fn frame(&self) -> Bounds {
        self.frame
    }

    #[inline]
    pub(super) fn cell(&self, row: usize, column: usize) -> Cell {
        let (level, layer) = self.rows[row];
        let halves = match self.grid.polygon() {
            Polygon::Square => return Cell([level, column as i64 + 1, layer]),
            Polygon::Hexagon => column.checked_div(self.half_step).unwrap_or(2 * column),
            Polygon::Triangle => column,
        };
        let (x, t) = (halves as i64 + self.shift - level).div_mod_floor(&2);
        Cell([x, level, if self.grid.alternates() { t } else { 0 }])
    }
}
