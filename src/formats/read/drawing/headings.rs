//! Tells a table's board from its title, its headings and the names of its rows.

use rustc_hash::FxHashSet;

use super::fields::{Record, counting, counts_up, is_short, number, word_mark};
use crate::formats::read::words::quoted;
use crate::puzzle::Remarks;
use crate::runtime::{Error, Result};

/// What programs write above a column of row numbers.
const CORNERS: [&str; 5] = ["", "id", "index", "row", "unnamed: 0"];

/// The words that a table's first records use for its cells and gaps.
pub(super) struct Vocabulary<'a> {
    repeated: FxHashSet<&'a str>,
    is_all_words: bool,
    /// Away from the first row and column, there is nothing but yes and no.
    is_mask: bool,
}

/// Whether it is one of the usual ways to write a cell or a gap.
fn is_bit(field: &str) -> bool {
    matches!(field, "0" | "1" | "x" | "X" | "#" | "?")
        || number(field).is_some_and(|number| [0.0, 1.0, 255.0].contains(&number))
        || word_mark(field).is_some()
}

fn are_distinct<'a>(mut fields: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = FxHashSet::default();
    fields.all(|field| seen.insert(field))
}

impl<'a> Vocabulary<'a> {
    pub(super) fn of(sample: &[Record<'a>], delimiter: char) -> Vocabulary<'a> {
        // A word is a mark if it is used more than once, or if there is nothing but words.
        let mut seen = FxHashSet::default();
        let words = sample.iter().flat_map(Record::written);
        let repeated: FxHashSet<&str> = words.filter(|&word| !seen.insert(word)).collect();
        let is_all_words = repeated.is_empty() && delimiter != ' ' && seen.len() > 8;
        let has_short = |record: &&Record<'_>| record.written().skip(1).any(is_short);
        let rows: Vec<&Record<'_>> = sample.iter().filter(has_short).collect();
        let lower = &rows[usize::from(rows.len() > 1)..];
        let is_mask =
            !lower.is_empty() && lower.iter().all(|row| row.written().skip(1).all(is_bit));
        Vocabulary { repeated, is_all_words: is_all_words && !is_mask, is_mask }
    }

    /// Whether a record is mostly marks, or is a name and then a row of a mask.
    pub(super) fn is_row(&self, record: &Record<'_>) -> bool {
        let is_mark = |field: &&str| match self.is_mask {
            true => is_short(field),
            false => self.is_all_words || self.repeated.contains(field) || is_short(field),
        };
        let is_named_row = || record.fields.len() == 2 && is_bit(record.fields[1]);
        2 * record.written().filter(is_mark).count() > record.written().count()
            || self.is_mask && is_named_row()
    }

    fn is_heading(&self, record: &Record<'_>, below: &[Record<'_>]) -> bool {
        let Some(next) = below.first() else { return false };
        let has_names = || record.written().count() > 1 && !record.written().any(is_bit);
        // Too few numbers to be sure of, but for the numbers of the rows beside them.
        let starts_low = |values: Vec<f64>| matches!(values[..], [0.0, ..] | [1.0, _, ..]);
        let is_over_numbers = (record.fields[0].is_empty()
            || record.fields.len() < next.fields.len())
            && counting(record.written()).is_some_and(starts_low)
            && counting(firsts(below)).is_some_and(starts_low)
            && firsts(below).all(|first| !first.is_empty())
            && below.len() > 1;
        counts_up(record.written()) && !counts_up(next.written())
            || self.is_mask && (is_over_numbers || has_names() && are_distinct(record.written()))
    }

    /// The place of the board's first row among the records.
    pub(super) fn first_row(&self, sample: &[Record<'_>], remarks: &mut Remarks) -> Result<usize> {
        let first = sample.iter().position(|r| self.is_row(r)).unwrap_or(sample.len());
        let end = sample.iter().rposition(|record| self.is_row(record)).map_or(0, |last| last + 1);
        if let [top, below @ ..] = &sample[first.min(end)..end] {
            if self.is_heading(top, below) {
                return Ok(first + 1);
            } else if top.fields == ["0", "1"] && !below.is_empty() {
                remarks.warn(format!(
                    "line {} is read as a row; delete it if 0 and 1 are the columns' headings",
                    top.line
                ));
            }
        }
        if first > 0 && first < end {
            self.check_beside(&sample[first - 1], &sample[first], remarks)?;
        }
        Ok(first)
    }

    /// Refuses, or warns of, a record that is left out although it has marks in it.
    pub(super) fn check_beside(
        &self,
        record: &Record<'_>,
        row: &Record<'_>,
        remarks: &mut Remarks,
    ) -> Result<()> {
        let is_mark = |field: &str| is_bit(field) || !self.is_mask && self.repeated.contains(field);
        let word = record.written().find(|field| !is_mark(field));
        let (Some(word), true) = (word, record.written().any(is_mark)) else { return Ok(()) };
        let (line, word) = (record.line, quoted(word));
        if record.fields.len() == row.fields.len() && record.fields.iter().all(|f| !f.is_empty()) {
            return Err(Error::input(format!(
                "line {line} has both marks and words such as {word}: delete it if it is a \
                 heading, or write 1 for a cell and 0 for none"
            )));
        }
        remarks.warn(format!(
            "line {line} is left out for its word {word}; if it is a row, write 1 for each cell"
        ));
        Ok(())
    }

    /// Whether the first column names the `rows`, which stand under `above`.
    pub(super) fn has_row_names(&self, above: Option<&Record<'_>>, rows: &[Record<'_>]) -> bool {
        let has_corner = above.zip(rows.first()).is_some_and(|(heading, row)| {
            let is_corner = |field: &&str| CORNERS.contains(&&*field.to_lowercase());
            let is_shorter = heading.fields.len() + 1 == row.fields.len();
            heading.written().count() + 1 >= row.fields.len()
                && (heading.fields.first().is_some_and(is_corner)
                    || is_shorter && counting(heading.written()).is_some())
        });
        let are_words = self.is_mask && rows.len() > 1 && !firsts(rows).any(is_bit);
        let are_names = firsts(rows).all(|first| !first.is_empty()) && are_distinct(firsts(rows));
        counts_up(firsts(rows)) || are_names && (has_corner || are_words)
    }
}

fn firsts<'a>(rows: &[Record<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().filter_map(|row| row.fields.first().copied())
}
