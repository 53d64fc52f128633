//! Tells a table's board from its title, its headings and the names of its rows.

use rustc_hash::FxHashSet;

use super::fields::{
    Record, SAMPLE_WIDTH, counting, counts_up, is_short, is_value, number, word_mark,
};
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

/// Whether the fields are numbers that grow, as a plan's measures do, after any words in the corner.
fn is_scale(record: &Record<'_>) -> bool {
    let measures = record.written().skip_while(|field| number(field).is_none());
    let values: Option<Vec<f64>> = measures.map(number).collect();
    values.is_some_and(|values| values.len() > 2 && values.is_sorted_by(|one, next| one < next))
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
        let is_title = self.is_mask
            && record.fields.len() > 1
            && record.written().count() == 1
            && record.written().all(|field| field.len() > 1 && !is_bit(field));
        !is_title && 2 * record.written().filter(is_mark).count() > record.written().count()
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
            && (below.len() > 1 || record.fields.len() > 2 && next.fields[0] == "0");
        // `0,1` over `True,False`, or `x,y` over numbers.
        let is_foreign = || {
            let used: FxHashSet<&str> = below.iter().flat_map(Record::written).collect();
            let is_over_values = below.iter().all(|row| row.written().take(2).all(is_value));
            let is_gap = |field| word_mark(field).is_some();
            record.written().count() > 1
                && are_distinct(record.written())
                && !record.written().any(|field| used.contains(field) || is_gap(field))
                && (self.is_mask && counting(record.written()).is_some()
                    || is_over_values
                        && record.written().all(|f| f.starts_with(char::is_alphabetic)))
        };
        counts_up(record.written()) && !counts_up(next.written())
            || self.is_mask && (is_over_numbers || is_scale(record))
            || self.is_mask && has_names() && are_distinct(record.written())
            || is_foreign()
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

    /// How many columns at the left name the `rows`, which stand under `above`.
    pub(super) fn name_columns(&self, above: Option<&Record<'_>>, rows: &[Record<'_>]) -> usize {
        let corners = above.zip(rows.first()).map_or(0, |(heading, row)| {
            let is_corner = |field: &&&str| {
                CORNERS.contains(&&*field.to_lowercase())
                    || is_scale(heading) && number(field).is_none()
            };
            let is_shorter = heading.fields.len() + 1 == row.fields.len();
            let is_whole = heading.written().count() + 1 >= row.fields.len().min(SAMPLE_WIDTH);
            let corners = heading.fields.iter().take_while(is_corner).count();
            let is_left_out = is_shorter && counting(heading.written()).is_some();
            if is_whole { corners.max(is_left_out.into()) } else { 0 }
        });
        let are_names = |&column: &usize| {
            let names = rows.iter().map(|row| row.fields.get(column).copied().unwrap_or_default());
            names.clone().all(|name| !name.is_empty()) && are_distinct(names)
        };
        let are_words = self.is_mask && rows.len() > 1 && !firsts(rows).any(is_bit);
        let named = (0..corners.max(are_words.into())).take_while(are_names).count();
        named.max(counts_up(firsts(rows)).into())
    }
}

fn firsts<'a>(rows: &[Record<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().filter_map(|row| row.fields.first().copied())
}
