//! Boards that are drawn: as text, as a spreadsheet's table, or as a picture.

mod alphabet;
mod fields;
mod headings;
mod layout;
pub(super) mod letters;
mod literal;
mod margins;
pub(super) mod mask;
mod numbers;
pub(super) mod picture;
mod preamble;
mod table;
mod walls;

use alphabet::{Alphabet, Mark};
use layout::{Layout, Row, Slot};
use margins::Role;

use super::Options;
use super::draft::{Draft, Sourced};
use super::selection::Selection;
use crate::geometry::{Bitmap, Cell, Grid, Region};
use crate::puzzle::{MAX_PIECE_CELLS, Remarks};
use crate::runtime::{Error, Result};

/// A line of text with its number in the file.
pub(super) type Line<'a> = (usize, &'a str);

/// The text of a drawing, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Drawing<'a> {
    pub(super) text: &'a str,
    pub(super) first_line: usize,
    /// Inside a puzzle file, indentation means nothing, and there is no title.
    pub(super) is_embedded: bool,
}

/// What a drawing shows. Only a board can have walls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Board,
    Piece,
}

impl<'a> Drawing<'a> {
    pub(super) fn whole_file(text: &'a str) -> Drawing<'a> {
        Drawing { text, first_line: 1, is_embedded: false }
    }

    pub(super) fn lines(self) -> Vec<Line<'a>> {
        (self.first_line..).zip(self.text.lines()).collect()
    }

    /// The board, with the cells that may stay empty and the remarks on how it was read.
    pub(super) fn board(self, options: &Options) -> Result<Draft> {
        self.read(options, Subject::Board)
    }

    /// A piece's cells, with any warnings on how they were read.
    pub(super) fn piece(self, grid: Grid) -> Result<(Vec<Cell>, Vec<String>)> {
        let drawn =
            self.read(&Options { grid: Some(grid), ..Options::default() }, Subject::Piece)?;
        if !drawn.optional.is_empty() {
            let line = self.lines().iter().find(|(_, text)| text.contains('?')).map(|line| line.0);
            let message = "? is for a board; a piece has all its cells";
            return Err(Error::input(format!(
                "line {}: {message}",
                line.unwrap_or(self.first_line)
            )));
        }
        // One cell past the limit is enough for the piece to be refused.
        Ok((drawn.board.cells().take(MAX_PIECE_CELLS + 1).collect(), drawn.remarks.warnings))
    }

    fn read(self, options: &Options, subject: Subject) -> Result<Draft> {
        let mut remarks = Remarks::default();
        let (mut rows, is_table) = self.rows(options, &mut remarks)?;
        let grid = options.grid.unwrap_or_else(|| guess_grid(&rows, is_table, &mut remarks));
        let has_gap_marks = Mark::Gap.is_in(&rows);
        if !grid.has_layers() {
            settle_empty_rows(&mut rows, has_gap_marks, is_table, &mut remarks);
        }
        if !is_table && !grid.is_staggered() {
            if layout::unspace(&mut rows) && !has_gap_marks {
                remarks.warn("the spaces are read as padding between cells; write . for a gap");
            }
            if has_gap_marks || self.is_embedded {
                layout::unindent(&mut rows);
            }
        }
        if grid.has_layers() {
            rows = layout::stack_layers(rows, !is_table);
        }
        let is_flat_board = subject == Subject::Board && grid.is_matrix();
        match &options.marks {
            _ if options.invert => walls::invert(&mut rows, grid, &mut remarks),
            Some(marks) if is_flat_board && marks.contains(' ') => {
                walls::clear_outside(&mut rows, &mut remarks)
            }
            None if is_flat_board && walls::is_walled(&rows) => remarks
                .warn("the cells form a closed wall; if the room inside it is meant, add --invert"),
            _ => {}
        }
        let flipped = grid.alternates() && triangles_flipped(&rows, &mut remarks)?;
        region(&rows, &Layout::new(grid, &rows, flipped)?, remarks)
    }

    /// The board's rows, and whether they were a table.
    fn rows(self, options: &Options, remarks: &mut Remarks) -> Result<(Vec<Row<Mark>>, bool)> {
        let mut lines = self.lines();
        let first_line = lines.iter().find(|line| !line.1.trim().is_empty()).map(|line| line.0);
        let literal = literal::rows(&lines, options.grid)?;
        let delimiter = if let Some(rows) = &literal {
            lines = rows.iter().map(|(line, text)| (*line, &**text)).collect();
            Some(',')
        } else {
            fields::unrule(&mut lines);
            preamble::strip(&mut lines, options, remarks)?;
            let is_matrix =
                || !options.grid.is_some_and(Grid::is_staggered) && fields::is_matrix(&lines);
            fields::delimiter(&lines, options.marks.as_deref().unwrap_or_default())
                .or_else(|| is_matrix().then_some(' '))
        };
        let rows = match delimiter {
            Some(delimiter) => table::marks(&lines, delimiter, options, remarks)?,
            None => self.marks(&lines, options, remarks)?,
        };
        let start = rows.first().map(|row| row.line).filter(|&line| Some(line) > first_line);
        if let Some((line, legend)) = start.zip(remarks.legend.as_mut()) {
            *legend += &format!("; it starts at line {line}");
        }
        Ok((rows, delimiter.is_some()))
    }

    /// A row of marks for each line, less any title above and any note below.
    fn marks(
        self,
        lines: &[Line<'_>],
        options: &Options,
        remarks: &mut Remarks,
    ) -> Result<Vec<Row<Mark>>> {
        let alphabet = Alphabet::of(lines, options, remarks);
        let is_cube = options.grid.is_some_and(Grid::has_layers);
        let is_rule = |text: &str| text.trim().bytes().all(|byte| byte == b'-');
        let row = |&(line, text): &Line<'_>| {
            let is_break = is_cube && (layout::is_caption(text) || is_rule(text));
            Row::new(line, if is_break { Vec::new() } else { alphabet.marks(text) })
        };
        let mut rows: Vec<Row<Mark>> = lines.iter().map(row).collect();
        let role = |index: usize| match &rows[index].slots[..] {
            [] => Role::Words,
            _ if self.is_embedded => Role::Row,
            marks => margins::role(&alphabet, lines, index, marks),
        };
        let is_row = |&index: &usize| role(index) == Role::Row;
        let first = (0..rows.len()).find(is_row).ok_or_else(|| margins::no_board(lines))?;
        let last = (0..rows.len()).rfind(is_row).unwrap_or(first);
        let is_underline = |index: usize| {
            margins::is_rule(lines[index].1)
                && lines[..index].iter().any(|line| line.1.contains(char::is_alphabetic))
        };
        if first > 0 && role(first - 1) == Role::Doubtful && !is_underline(first - 1) {
            margins::warn_of_title(lines[first - 1], remarks);
        }
        margins::warn_of_note(&lines[last + 1..], remarks);
        let lines = &lines[first..=last];
        remarks.legend = Some(alphabet.legend(lines, options));
        rows.truncate(last + 1);
        rows.drain(..first);
        let margin = shared_indent(lines);
        for (row, &(_, text)) in rows.iter().zip(lines) {
            alphabet.check(row, text, margin)?;
        }
        Ok(rows)
    }
}

/// How many bytes of blanks every written line starts with.
fn shared_indent(lines: &[Line<'_>]) -> usize {
    let written = lines.iter().map(|line| line.1).filter(|text| !text.trim().is_empty());
    let indents =
        written.map(|text| &text[..text.len() - text.trim_start_matches([' ', '\t']).len()]);
    let shared = indents.reduce(|one, other| {
        &one[..one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count()]
    });
    shared.map_or(0, str::len)
}

fn guess_grid(rows: &[Row<Mark>], is_table: bool, remarks: &mut Remarks) -> Grid {
    if Mark::Up.is_in(rows) || Mark::Down.is_in(rows) {
        Grid::Triangle
    } else if !is_table && rows.len() > 1 && layout::is_staggered(rows) {
        remarks
            .warn("the rows are staggered, so they are read as hexes; --grid square reads squares");
        Grid::Hex
    } else {
        Grid::Square
    }
}

/// An empty line is skipped where a row without cells would have been written in another way.
fn settle_empty_rows(
    rows: &mut Vec<Row<Mark>>,
    has_gap_marks: bool,
    is_table: bool,
    remarks: &mut Remarks,
) {
    let Some(line) = rows.iter().find(|row| row.is_empty()).map(|row| row.line) else { return };
    let mut widths = rows.iter().filter(|row| !row.is_empty()).map(|row| row.slots.len());
    let is_rectangular = widths.next().is_some_and(|first| widths.all(|width| width == first));
    let alternates =
        rows.len() > 3 && rows.iter().zip(0..).all(|(row, n)| row.is_empty() == (n % 2 == 1));
    if alternates || has_gap_marks && is_rectangular {
        rows.retain(|row| !row.is_empty());
        remarks.warn(format!(
            "empty lines such as line {line} are skipped; fill a row with gap marks to keep it, or \
             add --grid cube for layers"
        ));
    } else if !is_table {
        remarks.warn(format!(
            "line {line} is read as a row without cells; delete it if it is none, or add --grid \
             cube for layers"
        ));
    }
}

/// See [`Layout::new`]. Marks that point say so; without any, cells join wherever they can.
fn triangles_flipped(rows: &[Row<Mark>], remarks: &mut Remarks) -> Result<bool> {
    let pointing = layout::slots(rows).filter(|&(.., mark)| matches!(mark, Mark::Up | Mark::Down));
    let mut votes = pointing
        .map(|(row, column, mark)| (row, column, ((row + column) % 2 == 1) == (mark == Mark::Up)));
    if let Some((.., flipped)) = votes.next() {
        return match votes.find(|&(.., vote)| vote != flipped) {
            None => Ok(flipped),
            Some((row, column, _)) => Err(rows[row]
                .refuse(column, "triangles point up and down by turns, in rows and in columns")),
        };
    }
    let flipped = layout::joins_better_flipped(rows, |a, b| a.is_cell() && b.is_cell());
    let first = layout::slots(rows).find(|(.., mark)| mark.is_cell());
    let points_up = first.is_none_or(|(row, column, _)| ((row + column) % 2 == 1) == flipped);
    let way = if points_up { "up" } else { "down" };
    remarks
        .warn(format!("the first triangle is taken to point {way}; write it as ^ or v to choose"));
    Ok(flipped)
}

fn region(rows: &[Row<Mark>], layout: &Layout, remarks: Remarks) -> Result<Draft> {
    let frame = layout.frame();
    let mut bitmap = Bitmap::new(frame)?;
    if layout.grid().is_matrix() {
        let width = frame.sides()[1] as usize;
        for (index, row) in rows.iter().enumerate() {
            bitmap.set_run(index * width, &row.slots, Mark::is_cell);
        }
    } else {
        for (row, column, _) in layout::slots(rows).filter(|(.., mark)| mark.is_cell()) {
            bitmap.insert(layout.cell(row, column));
        }
    }
    let mut draft = Draft { remarks, ..Draft::new(Region::from_bitmap(layout.grid(), bitmap)) };
    if Mark::Optional.is_in(rows) {
        let optional = layout::slots(rows).filter(|&(.., mark)| mark == Mark::Optional);
        let cells: Vec<Cell> = optional.map(|(row, column, _)| layout.cell(row, column)).collect();
        draft.optional.push(Sourced { place: "?".into(), value: Selection::Cells(cells.into()) });
    }
    Ok(draft)
}

impl Slot for Mark {
    const BLANK: Mark = Mark::Blank;
}
