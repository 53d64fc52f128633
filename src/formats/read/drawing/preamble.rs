//! What programs and contests write around a matrix: comments, and its size.

use super::Line;
use super::fields::{SAMPLE_LINES, SAMPLE_WIDTH, counting, is_value};
use crate::formats::read::Options;
use crate::formats::read::text::plain;
use crate::formats::read::words::quoted;
use crate::puzzle::Remarks;
use crate::runtime::{Error, Result};

/// Words in a comment which say that the numbers below are not the matrix, row by row.
const OTHER_LAYOUTS: [&str; 3] = ["# ndims:", "# nnz:", "%%MatrixMarket"];

/// Takes out the lines that are no part of the board.
pub(super) fn strip(
    lines: &mut Vec<Line<'_>>,
    options: &Options,
    remarks: &mut Remarks,
) -> Result<()> {
    drop_comments(lines)?;
    let written: Vec<Line<'_>> = lines.iter().copied().filter(|l| !l.1.trim().is_empty()).collect();
    if options.marks.is_none() {
        refuse_size_alone(&written)?;
        refuse_size_and_holes(&written)?;
    }
    let is_title = |(_, text): &&Line<'_>| {
        text.len() < SAMPLE_WIDTH
            && text.starts_with(char::is_alphabetic)
            && form(text) != body_form(&written)
    };
    let written = &written[written.iter().take(4).take_while(is_title).count()..];
    let (above, below) = sizes(written, remarks);
    if above > 0 {
        let (header, trailer) =
            (written[0].0..=written[above - 1].0, &written[written.len() - below..]);
        super::margins::warn_of_note(trailer, remarks);
        let end = trailer.first().map_or(usize::MAX, |line| line.0);
        lines.retain(|(line, _)| !header.contains(line) && *line < end);
    }
    Ok(())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;，".contains(c)).filter(|word| !word.is_empty())
}

/// Above numbers, `#` starts a comment.
fn drop_comments(lines: &mut Vec<Line<'_>>) -> Result<()> {
    let is_comment = |text: &str| {
        let rest = text
            .trim_start()
            .strip_prefix(['#', '%'])
            .filter(|rest| !rest.starts_with([',', ';', '\t']));
        let is_error = words(text).next().is_some_and(|w| w.ends_with(['!', '?']) || w == "#N/A");
        rest.is_some_and(|rest| rest.trim().is_empty() || !rest.contains('#')) && !is_error
    };
    let count =
        lines.iter().take_while(|(_, text)| text.trim().is_empty() || is_comment(text)).count();
    let (comments, rest) = lines.split_at(count);
    let is_numeric =
        |(_, text): &Line<'_>| words(text).take(4).all(is_value) && !text.contains('#');
    if comments.iter().any(|(_, text)| text.contains(char::is_alphanumeric))
        && rest.first().is_some_and(is_numeric)
    {
        let is_other = |(_, text): &&Line<'_>| OTHER_LAYOUTS.iter().any(|w| text.starts_with(w));
        if let Some((line, text)) = comments.iter().find(is_other) {
            return Err(Error::input(format!(
                "line {line}: {} says that the numbers are not laid out in rows; save the matrix \
                 as CSV, as with csvwrite",
                quoted(text)
            )));
        }
        lines.drain(..count);
    }
    Ok(())
}

/// The few whole numbers that are all of a line.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let text = plain(text.get(..64).is_none().then_some(text)?);
    let number = |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'));
    words(&text)
        .map(number)
        .collect::<Option<Vec<usize>>>()
        .filter(|all| (1..=6).contains(&all.len()))
}

fn has_high_digit(text: &str) -> bool {
    plain(text).contains(|c| ('2'..='9').contains(&c))
}

fn refuse_size_alone(written: &[Line<'_>]) -> Result<()> {
    let all: Option<Vec<Vec<usize>>> = written.iter().take(4).map(|line| numbers(line.1)).collect();
    let Some((all, &(line, text))) = all.zip(written.first()) else { return Ok(()) };
    let (sides, is_spaced) = (all.concat(), all.iter().any(|numbers| numbers.len() > 1));
    let is_size = has_high_digit(text) && (is_spaced || sides.iter().all(|&side| side < 11));
    if sides.len() > 3 || sides[0] < 2 || !is_size && all[0].len() < 2 {
        return Ok(());
    }
    let shape = format!("{}x{}", sides[0], sides.get(1).unwrap_or(&sides[0]));
    Err(Error::input(format!(
        "line {line}: there are only numbers, and no board is drawn; a rectangle is written {shape}, \
         and a contest's input goes to `polytile contest solve`"
    )))
}

/// A contest's input is often a size and then the coordinates of some holes.
fn refuse_size_and_holes(written: &[Line<'_>]) -> Result<()> {
    let all: Option<Vec<Vec<usize>>> =
        written.iter().take(SAMPLE_LINES).map(|l| numbers(l.1)).collect();
    let Some([first, rest @ ..]) = all.as_deref() else { return Ok(()) };
    let (sizes, rows) = match rest {
        [second, rows @ ..] if first.len() == 1 && second.len() == 1 => {
            ([first[0], second[0]], rows)
        }
        _ => ([first[0], *first.get(1).unwrap_or(&first[0])], rest),
    };
    let has_rows = |height: usize, width: usize| {
        written.len() > height && rows.iter().take(height).all(|row| row.len() == width)
    };
    let is_cell =
        |numbers: &Vec<usize>| numbers.len() < 4 && numbers.iter().max() <= first.iter().max();
    let is_mask = rest.len() > 1
        && rest
            .iter()
            .all(|row| row.len() == rest[0].len() && row.iter().all(|&number| number < 2));
    let is_list = !is_mask
        && rest.iter().all(is_cell)
        && rest.iter().any(|numbers| numbers.len() > 1)
        && rest.iter().any(|numbers| numbers.len() != first.len())
        && rest.iter().flatten().any(|&number| number != 0 && number != first[0]);
    let [height, width] = sizes;
    if !is_list || height < 2 || has_rows(height, width) || has_rows(width, height) {
        return Ok(());
    }
    Err(Error::input(format!(
        "line {}: the numbers below are no {height} rows of {width}; a board with holes is written \
         {height}x{width} --hole ROW,COLUMN",
        written[0].0
    )))
}

/// Whether a line has gaps between its marks, and how many marks.
fn form(text: &str) -> (bool, usize) {
    match text.trim().split([',', ';', '\t']).count() {
        1 if text.trim().contains(' ') => (true, words(text).count()),
        1 => (false, text.trim().chars().count()),
        fields => (true, fields),
    }
}

/// The commonest form, or the longer of two.
fn body_form(written: &[Line<'_>]) -> (bool, usize) {
    let forms: Vec<_> = written.iter().take(SAMPLE_LINES).map(|line| form(line.1)).collect();
    let uses = |form: &&(bool, usize)| (forms.iter().filter(|other| other == form).count(), form.1);
    forms.iter().max_by_key(uses).copied().unwrap_or_default()
}

/// How many lines of numbers stand above the board, and how many below.
fn sizes(written: &[Line<'_>], remarks: &mut Remarks) -> (usize, usize) {
    let Some(first) = written.first().and_then(|line| numbers(line.1)) else { return (0, 0) };
    let (body, (line, text)) = (body_form(written), written[0]);
    let is_apart = |line: &&Line<'_>| form(line.1) != body && numbers(line.1).is_some();
    let above = written.iter().take(3).take_while(is_apart).count();
    let below = written[above..].iter().rev().take_while(is_apart).count();
    let rows = &written[above..written.len() - below];
    let sample = || rows.iter().take(SAMPLE_LINES);
    let given: Vec<usize> = written[..above].iter().flat_map(|l| numbers(l.1)).flatten().collect();
    let is_heading = first[0] < 2 && first.len() > 1 && counting(words(text)).is_some();
    if above > 0
        && !rows.is_empty()
        && !(is_heading && body.0)
        && sample().all(|l| form(l.1) == body)
    {
        let names = |size: usize| size > 1 && given.contains(&size);
        let is_plain = written[..above].iter().any(|line| has_high_digit(line.1));
        if names(rows.len()) || names(body.1) || is_plain && !sample().any(|l| has_high_digit(l.1))
        {
            if !is_plain && given.len() == 1 {
                remarks.warn(format!(
                    "line {line} is read as the board's size; if it is a row, fill it up with 0"
                ));
            }
            return (above, if names(rows.len()) { below } else { 0 });
        }
    }
    let (height, width) = (written.len() - 1, body.1);
    let is_size = match first[..] {
        [one, other] => one.min(other) > 1 && [one, other].contains(&height),
        [one, other, ..] => {
            [[height, width], [width, height]].contains(&[one, other])
                && !written[1..].iter().take(SAMPLE_LINES).any(|line| has_high_digit(line.1))
                && has_high_digit(text)
        }
        _ => false,
    };
    (is_size.into(), 0)
}
