//! A board as a spreadsheet or a program saves it: a field for each cell.

use rustc_hash::{FxHashMap, FxHashSet};

use super::alphabet::{Mark, legend};
use super::fields::{Record, SAMPLE_LINES, is_value, number, records, word_mark};
use super::headings::Vocabulary;
use super::layout::Row;
use super::{Line, margins};
use crate::formats::read::Options;
use crate::formats::read::text::plain;
use crate::formats::read::words::quoted;
use crate::geometry::Grid;
use crate::puzzle::Remarks;
use crate::runtime::{Error, Result};

pub(super) const LIST_OF_CELLS: &str = "may be rows or a list of cells: write 1 and 0 for rows, \
     each on a line of its own, or a TOML file such as board = [[1, 1], [1, 2]] for cells";

pub(super) fn marks(
    lines: &[Line<'_>],
    delimiter: char,
    options: &Options,
    remarks: &mut Remarks,
) -> Result<Vec<Row<Mark>>> {
    let mark = options.marks.as_ref().map_or("any mark but 0".into(), |marks| format!("{marks:?}"));
    remarks.legend = Some(legend(&mark, options));
    if let Some(rows) = bits(lines, delimiter).filter(|_| options.marks.is_none()) {
        return Ok(rows);
    }
    let has_two_rows =
        |text: &str| text.split_once(']').is_some_and(|(_, rest)| rest.contains('['));
    if let Some((line, _)) =
        lines.iter().find(|(_, text)| text.starts_with("[[") && has_two_rows(text))
    {
        return Err(Error::input(format!("line {line} holds several rows; give each a line")));
    }
    let is_kept = |record: &Record<'_>| {
        options.grid.is_some_and(Grid::has_layers) || !record.fields.is_empty()
    };
    let mut records = records(lines, delimiter).filter(is_kept).peekable();
    // A sheet may have any number of empty rows above its first.
    while records.next_if(|record| record.written().next().is_none()).is_some() {}
    let sample: Vec<Record<'_>> = records.by_ref().take(SAMPLE_LINES).collect();
    let vocabulary = Vocabulary::of(&sample, delimiter);
    let first = vocabulary.first_row(&sample, remarks)?;
    let end = sample.iter().rposition(|r| vocabulary.is_row(r)).map_or(first, |last| last + 1);
    let (above, top) = (sample[..first].last(), &sample[first..end.max(first)]);
    let skipped = vocabulary.name_columns(above, top);
    if let Some(row) = top.first().filter(|_| skipped > 0) {
        let name = quoted(row.fields[0]);
        remarks.warn(format!(
            "the first column, from {name} down, is read as the rows' numbers or names"
        ));
    }
    let mut table = Table { delimiter, skipped, options, known: <_>::default() };
    table.check_marks(top, remarks)?;
    let (mut rows, mut length, mut last, mut note) = (Vec::new(), 0, None, None);
    for record in sample.into_iter().skip(first).chain(records) {
        let is_row = vocabulary.is_row(&record);
        if is_row || length > 0 {
            rows.push(table.row(&record));
        }
        if is_row {
            (length, last, note) = (rows.len(), Some(record), None);
        } else {
            note = note.or(Some(record));
        }
    }
    let Some(last) = last else { return Err(margins::no_board(lines)) };
    note.iter().try_for_each(|note| vocabulary.check_beside(note, &last, remarks))?;
    margins::warn_of_note(&lines[lines.partition_point(|line| line.0 <= last.line)..], remarks);
    rows.into_iter().take(length).collect()
}

/// A big table is most often nothing but 0 and 1, each in a field of one character.
fn bits(lines: &[Line<'_>], delimiter: char) -> Option<Vec<Row<Mark>>> {
    let row = |&(line, text): &Line<'_>| {
        let pairs = text.as_bytes().chunks(2).map(|pair| match *pair {
            [_, after] if char::from(after) != delimiter => Mark::Unknown,
            [b'0', ..] => Mark::Gap,
            [b'1', ..] => Mark::Cell,
            _ => Mark::Unknown,
        });
        let row = [Row::new(line, pairs.collect())];
        (row[0].slots.len() > 3 && !Mark::Unknown.is_in(&row)).then_some(row).map(|[row]| row)
    };
    lines.iter().map(row).collect()
}

struct Table<'a> {
    delimiter: char,
    /// The columns at the left that are no part of the board.
    skipped: usize,
    options: &'a Options,
    known: FxHashMap<&'a str, Mark>,
}

impl<'a> Table<'a> {
    fn mark(&mut self, field: &'a str) -> Mark {
        let (delimiter, marks) = (self.delimiter, &self.options.marks);
        let is_several = || field.contains([' ', ',', ';']) && !field.contains(char::is_alphabetic);
        *self.known.entry(field).or_insert_with(|| match (field, marks) {
            ("", _) => Mark::Blank,
            (_, Some(marks)) if plain(marks).contains(&*plain(field)) => Mark::Cell,
            (_, Some(_)) => Mark::Gap,
            ("?" | "？", _) => Mark::Optional,
            ("..." | "…", _) => Mark::Unknown,
            _ if field.starts_with('#') && field.ends_with(['!', '?']) => Mark::Unknown,
            _ if number(field) == Some(0.0) => Mark::Gap,
            _ if is_value(field) || field.chars().nth(1).is_none() => {
                word_mark(field).unwrap_or(Mark::Cell)
            }
            _ if delimiter == ' ' || is_several() => Mark::Unknown,
            _ => Mark::Cell,
        })
    }

    fn row(&mut self, record: &Record<'a>) -> Result<Row<Mark>> {
        let fields = record.fields.get(self.skipped..).unwrap_or_default();
        let row = Row::new(record.line, fields.iter().map(|field| self.mark(field)).collect());
        let Some(column) = row.slots.iter().position(|&mark| mark == Mark::Unknown) else {
            return Ok(row);
        };
        let cause = match fields[column] {
            "..." | "…" => "the matrix is cut short here; save it whole, as CSV".to_owned(),
            error if error.starts_with('#') => "the spreadsheet has an error here".to_owned(),
            field => format!("{} is not a mark; write 1 for a cell and 0 for none", quoted(field)),
        };
        Err(row.refuse(column + self.skipped, &cause))
    }

    /// A list of coordinates, or words for yes and no, would also pass for a board.
    fn check_marks(&mut self, rows: &[Record<'a>], remarks: &mut Remarks) -> Result<()> {
        let (mut marks, mut has_gaps) = (Vec::<(usize, &str)>::new(), false);
        for row in rows.iter().filter(|_| self.options.marks.is_none()) {
            for &field in row.fields.iter().skip(self.skipped) {
                let is_same = |known: &str| {
                    known.eq_ignore_ascii_case(field)
                        || number(field).is_some() && number(known) == number(field)
                };
                match self.mark(field) {
                    Mark::Cell if marks.len() > 2 || marks.iter().any(|m| is_same(m.1)) => {}
                    Mark::Cell => marks.push((row.line, field)),
                    _ => has_gaps = true,
                }
            }
        }
        let is_cell = |row: &Record<'_>| {
            matches!(row.fields.len() - self.skipped.min(row.fields.len()), 2 | 3)
                && row.fields.iter().skip(self.skipped).all(|field| field.parse::<i64>().is_ok())
        };
        let different = rows.iter().map(|row| &row.fields).collect::<FxHashSet<_>>().len();
        let may_be_cells = rows.len() > 2 && different == rows.len() && rows.iter().all(is_cell);
        let [(_, first), (line, other), ..] = marks[..] else {
            if may_be_cells && rows.iter().all(|row| row.fields.len() == 2) {
                let cells: Vec<String> = rows.iter().map(|row| row.fields.join(", ")).collect();
                remarks.warn(format!(
                    "from line {} on, each line is read as a row; if they list cells, write a TOML file \
                     with board = [[{}]]",
                    rows[0].line,
                    cells.join("], [")
                ));
            }
            return Ok(());
        };
        if may_be_cells {
            return Err(Error::input(format!("line {line} {LIST_OF_CELLS}")));
        } else if marks.len() == 2 && !has_gaps {
            return Err(Error::input(format!(
                "line {line}: the table has just {} and {}; say which is a cell, as in --cell {0}",
                quoted(first),
                quoted(other)
            )));
        }
        remarks.warn(format!(
            "the table has several marks, such as {} and {} on line {line}, and each is read as a \
             cell; --cell chooses among them, or delete those that are headings or notes",
            quoted(first),
            quoted(other)
        ));
        Ok(())
    }
}
