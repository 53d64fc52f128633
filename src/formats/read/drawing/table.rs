//! A board as a spreadsheet or a program saves it: a field for each cell.

use rustc_hash::FxHashSet;

use super::alphabet::{Mark, legend};
use super::layout::Row;
use super::{Line, note_skipped};
use crate::formats::read::Options;
use crate::formats::read::text::plain;
use crate::formats::read::words::quoted;
use crate::geometry::Grid;
use crate::puzzle::Remarks;
use crate::runtime::{Error, Result};

/// How many lines, and fields or characters of each, are looked at to tell how a table is written.
const SAMPLE_LINES: usize = 32;
const SAMPLE_WIDTH: usize = 128;

/// The fields of a line, bare of quotes, brackets and blanks. A space stands for any blanks.
pub(super) fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_end = move |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && (c == delimiter || delimiter == ' ' && c.is_whitespace())
    };
    let is_wrapping =
        |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '[' | ']' | '{' | '}');
    let bare = move |field| str::trim_matches(field, is_wrapping);
    text.split(is_end).map(bare).filter(move |field| delimiter != ' ' || !field.is_empty())
}

fn number(field: &str) -> Option<f64> {
    plain(field).replace(',', ".").parse().ok()
}

fn is_short(field: &str) -> bool {
    field.chars().nth(1).is_none() || number(field).is_some() || word_mark(field).is_some()
}

fn word_mark(field: &str) -> Option<Mark> {
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(field));
    if is_among(&[".", "-", "·", "□", "false", "no", "none", "null", "na", "n/a", "#n/a", "nan"])
    {
        Some(Mark::Gap)
    } else {
        is_among(&["true", "yes"]).then_some(Mark::Cell)
    }
}

/// What stands between fields, if the lines are a table.
pub(super) fn delimiter(lines: &[Line<'_>], options: &Options) -> Option<char> {
    let written = lines.iter().filter(|(_, text)| !text.trim().is_empty()).take(SAMPLE_LINES);
    let sample: Vec<&str> =
        written.map(|(_, text)| &text[..text.floor_char_boundary(SAMPLE_WIDTH)]).collect();
    let is_drawn =
        |field: &str| field.chars().nth(1).is_some() && field.chars().all(|c| "#.?█■ ".contains(c));
    let is_bits = |field: &str| field.len() > 2 && field.bytes().all(|byte| b"01 ".contains(&byte));
    let separates = |&delimiter: &char| {
        let split = || sample.iter().filter(|line| line.contains(delimiter));
        let is_row = |line: &&str| {
            fields(line, delimiter).all(is_short) && fields(line, delimiter).any(|f| !f.is_empty())
        };
        let is_run = |line: &&str| {
            fields(line, delimiter).filter(|f| !f.is_empty()).all(|f| is_drawn(f) || is_bits(f))
                && fields(line, delimiter).any(|f| !f.is_empty())
        };
        let is_mark = options.marks.as_ref().is_some_and(|marks| marks.contains(delimiter));
        !is_mark
            && !sample.iter().any(is_run)
            && (split().any(is_row) || 2 * split().count() > sample.len())
    };
    let found = ['\t', ';', '；', ',', '，', '|'].into_iter().find(separates);
    found.or_else(|| (options.grid != Some(Grid::Hex) && is_matrix(lines)).then_some(' '))
}

/// Whether the last lines are rows of numbers, all of one length, with blanks between them.
fn is_matrix(lines: &[Line<'_>]) -> bool {
    let is_value =
        |field: &str| number(field).is_some() || field.len() > 1 && word_mark(field).is_some();
    let numeric = lines.iter().rev().filter(|(_, text)| {
        let mut start =
            fields(&text[..text.floor_char_boundary(SAMPLE_WIDTH)], ' ').take(4).peekable();
        start.peek().is_some()
            && start.all(|field| {
                is_value(field)
                    && (field.len() < 2 || !field.bytes().all(|byte| b"01".contains(&byte)))
            })
    });
    let mut lengths = numeric.take(SAMPLE_LINES).map(|(_, text)| fields(text, ' ').count());
    lengths.next().is_some_and(|first| first > 1 && lengths.all(|length| length == first))
}

fn mark(field: &str, options: &Options) -> Mark {
    match (field, &options.marks) {
        ("", _) => Mark::Blank,
        (_, Some(marks)) if plain(marks).contains(&*plain(field)) => Mark::Cell,
        (_, Some(_)) | ("0", _) => Mark::Gap,
        ("1" | "x" | "X" | "#", _) => Mark::Cell,
        ("?" | "？", _) => Mark::Optional,
        _ if field.starts_with('#') && field.ends_with(['!', '?']) => Mark::Unknown,
        _ if number(field) == Some(0.0) => Mark::Gap,
        _ => word_mark(&plain(field)).unwrap_or(Mark::Cell),
    }
}

/// Whether the fields count up one by one, as the headings of rows or columns do.
pub(super) fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let value = |field: &str| match field.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(f64::from(*letter)),
        _ => number(field.trim_start_matches(char::is_alphabetic)),
    };
    let values: Option<Vec<f64>> =
        fields.filter(|field| !field.is_empty()).take(26).map(value).collect();
    values.is_some_and(|values| {
        values.len() > 2 && values.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
    })
}

/// The lines from the first row of the board to the last.
fn body<'a>(lines: &[Line<'a>], delimiter: char) -> std::ops::Range<usize> {
    let written = |text| fields(text, delimiter).filter(|field| !field.is_empty());
    // A word is a mark if it is used more than once, or if there is nothing but words.
    let (mut seen, mut repeated) = (FxHashSet::default(), FxHashSet::default());
    let sample =
        lines.iter().take(SAMPLE_LINES).flat_map(|(_, text)| written(text).take(SAMPLE_WIDTH));
    repeated.extend(sample.filter(|&field| !seen.insert(field)));
    let is_mark = |field| {
        repeated.is_empty() && delimiter != ' ' && seen.len() > 8
            || repeated.contains(field)
            || is_short(field)
    };
    let is_row = |&(_, text): &Line<'a>| {
        let sample = || written(text).take(SAMPLE_WIDTH);
        2 * sample().filter(|&field| is_mark(field)).count() > sample().count()
    };
    let end = lines.iter().rposition(is_row).map_or(0, |last| last + 1);
    let mut first = lines[..end].iter().position(is_row).unwrap_or(end);
    let is_heading = |index: usize| counts_up(fields(lines[index].1, delimiter));
    if first + 1 < end && is_heading(first) && !is_heading(first + 1) {
        first += 1;
    }
    first..end
}

pub(super) fn marks(
    lines: &[Line<'_>],
    delimiter: char,
    options: &Options,
    remarks: &mut Remarks,
) -> Result<Vec<Row<Mark>>> {
    if let Some((line, _)) =
        lines.iter().take(SAMPLE_LINES).find(|(_, text)| text.matches(']').count() > 2)
    {
        return Err(Error::input(format!(
            "line {line} may be rows or a list of cells: put each row on a line of its own, or \
             write board = before a list of cells"
        )));
    }
    let body = body(lines, delimiter);
    let mark = options.marks.as_ref().map_or("any mark but 0".into(), |marks| format!("{marks:?}"));
    remarks.legend = Some(legend(&mark, options));
    note_skipped(&lines[..body.start], &lines[body.end..], remarks);
    // Headings with none over the first column say that it numbers the rows, however few.
    let has_corner = lines[..body.start].last().is_some_and(|(_, text)| {
        fields(text, delimiter).next() == Some("") && counts_up(fields(text, delimiter))
    });
    let lines = &lines[body];
    let firsts = || lines.iter().filter_map(|(_, text)| fields(text, delimiter).next());
    let is_numbered = counts_up(firsts()) || has_corner && firsts().all(|first| !first.is_empty());
    if is_numbered {
        remarks.warn("the first column counts up, so it is read as the rows' numbers");
    }
    let table = Table::new(delimiter, usize::from(is_numbered), options);
    remarks.warnings.extend(table.mixed_marks_warning(lines));
    let is_row = |(_, text): &&Line<'_>| {
        options.grid.is_some_and(Grid::has_layers)
            || text.contains(delimiter)
            || !text.trim().is_empty()
    };
    lines.iter().filter(is_row).map(|&line| table.row(line)).collect()
}

struct Table<'a> {
    delimiter: char,
    /// The columns at the left that are no part of the board.
    skipped: usize,
    options: &'a Options,
    /// The mark of each field that is one letter or digit.
    single: [Mark; 256],
}

impl Table<'_> {
    fn new(delimiter: char, skipped: usize, options: &Options) -> Table<'_> {
        let single = std::array::from_fn(|byte| match char::from(byte as u8) {
            c if c.is_ascii_alphanumeric() => mark(c.encode_utf8(&mut [0; 4]), options),
            _ => Mark::Unknown,
        });
        Table { delimiter, skipped, options, single }
    }

    fn row(&self, (line, text): Line<'_>) -> Result<Row<Mark>> {
        // A big table has one character in each field, and needs no splitting.
        let pairs = text.as_bytes().chunks(2).map(|pair| match *pair {
            [_, after] if char::from(after) != self.delimiter => Mark::Unknown,
            _ => self.single[usize::from(pair[0])],
        });
        let mut row = Row::new(line, pairs.collect());
        if self.skipped > 0 || Mark::Unknown.is_in(std::slice::from_ref(&row)) {
            row =
                Row::new(line, self.fields(text).map(|field| mark(field, self.options)).collect());
            if let Some(column) = row.slots.iter().position(|&mark| mark == Mark::Unknown) {
                return Err(row.refuse(column + self.skipped, "the spreadsheet has an error here"));
            }
        }
        Ok(row)
    }

    fn fields<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'t> {
        fields(text, self.delimiter).skip(self.skipped)
    }

    /// A list of coordinates, or a table with notes in it, would also pass for a board.
    fn mixed_marks_warning(&self, lines: &[Line<'_>]) -> Option<String> {
        let sample = lines.iter().take(SAMPLE_LINES).flat_map(|&(line, text)| {
            self.fields(text).take(SAMPLE_WIDTH).map(move |field| (line, field))
        });
        let mut cells = sample.filter(|(_, field)| mark(field, self.options) == Mark::Cell);
        let (_, first) = cells.next().filter(|_| self.options.marks.is_none())?;
        let (line, other) = cells.find(|(_, field)| !field.eq_ignore_ascii_case(first))?;
        Some(format!(
            "the table has several marks, such as {} and {} on line {line}, and each is read as a \
             cell; --cell chooses among them",
            quoted(first),
            quoted(other)
        ))
    }
}
