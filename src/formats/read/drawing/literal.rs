//! A matrix in brackets, as Python, NumPy, MATLAB, R or C writes it.

use super::Line;
use super::fields::{is_value, number};
use super::table::LIST_OF_CELLS;
use crate::geometry::Grid;
use crate::runtime::{Error, Result};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Its rows with commas between their entries, if the lines hold such a matrix. An empty row
/// stands between layers.
pub(super) fn rows(lines: &[Line<'_>], grid: Option<Grid>) -> Result<Option<Vec<(usize, String)>>> {
    let Some(rows) = numbered(lines).or_else(|| scan(lines)).filter(|rows| !rows.is_empty()) else {
        return Ok(None);
    };
    let (line, width) = (rows[0].0, rows[0].1.len());
    let entries = || rows.iter().flat_map(|(_, row)| row);
    let is_bit = |entry: &&str| number(entry).is_none_or(|n| [0.0, 1.0].contains(&n));
    let is_narrow = rows.len() > 1 && rows.iter().all(|(_, row)| matches!(row.len(), 2 | 3));
    let cell = entries().find(|entry| number(entry) != Some(0.0));
    let has_one_mark = || entries().all(|entry| Some(entry) == cell || number(entry) == Some(0.0));
    let is_one_line =
        rows.iter().all(|row| row.0 == line) && !lines.iter().any(|l| l.1.contains(';'));
    if let Some((line, _)) =
        rows.iter().find(|(_, row)| row.is_empty() && !grid.is_some_and(Grid::has_layers))
    {
        return Err(Error::input(format!("line {line}: the array has layers; add --grid cube")));
    } else if let Some((line, _)) = rows.iter().find(|(_, row)| row.contains(&"...")) {
        let cause = "the matrix is cut short here; save it whole, as CSV";
        return Err(Error::input(format!("line {line}: {cause}")));
    } else if is_narrow && (!entries().all(is_bit) && !has_one_mark() || is_one_line && width == 2)
    {
        return Err(Error::input(format!("line {line} {LIST_OF_CELLS}")));
    }
    Ok(Some(rows.into_iter().map(|(line, row)| (line, row.join(","))).collect()))
}

/// R starts each row with its number, as in `[2,]`, and prints a wide matrix in several blocks.
fn numbered<'a>(lines: &[Line<'a>]) -> Option<Vec<(usize, Vec<&'a str>)>> {
    lines.iter().take(8).find(|(_, text)| text.trim_start().starts_with("[1,]"))?;
    let mut rows: Vec<(usize, Vec<&str>)> = Vec::new();
    for &(line, text) in lines {
        let Some((number, entries)) = text.split_once(",]") else { continue };
        let index = number.trim().strip_prefix('[')?.parse::<usize>().ok()?.checked_sub(1)?;
        rows.extend((index == rows.len()).then(|| (line, Vec::new())));
        rows.get_mut(index)?.1.extend(entries.split_whitespace());
    }
    Some(rows)
}

fn is_quoted_mark(entry: &str) -> bool {
    matches!(entry.as_bytes(), [b'\'', _, b'\''] | [b'"', _, b'"'])
}

/// The line at which the brackets open, and the text from there. A name may come first, as in
/// `mask = np.array(` or `int a[2][3] =`.
fn start<'a>(lines: &[Line<'a>]) -> Option<(usize, &'a str)> {
    lines.iter().take(8).enumerate().find_map(|(index, (_, text))| {
        let head = &text[..text.floor_char_boundary(80)];
        let named =
            head.find('=').filter(|&at| head[at..].contains(OPENING)).map_or(0, |at| at + 1);
        let rest =
            text[named..].trim_start().trim_start_matches(|c: char| c.is_alphabetic() || c == '.');
        let inner = rest.trim_start_matches(|c: char| OPENING.contains(&c) || c.is_whitespace());
        let first = inner.split(|c: char| !c.is_alphanumeric() && c != '-').next()?;
        (rest.starts_with(OPENING)
            && (inner.is_empty() || is_value(first) || inner.get(..3).is_some_and(is_quoted_mark)))
        .then_some((index, rest))
    })
}

pub(super) fn scan<'a>(lines: &[Line<'a>]) -> Option<Vec<(usize, Vec<&'a str>)>> {
    let (index, first) = start(lines)?;
    if lines[..index]
        .iter()
        .any(|(_, text)| !text.contains(char::is_alphabetic) && !text.trim().is_empty())
    {
        return None;
    }
    let texts = [(lines[index].0, first)].into_iter().chain(lines[index + 1..].iter().copied());
    let (mut rows, mut row, mut depth, mut has_closed) = (Vec::new(), Vec::new(), 0, false);
    let is_call = first.starts_with("([");
    // Inside a row's own brackets, a line may end anywhere.
    let (mut row_depth, mut row_line) = (0, 0);
    for (line, text) in texts {
        let text = text.split('%').next()?.split("# ").next()?.split("//").next()?;
        let is_end = |c: char| c.is_whitespace() || "[]{}(),;".contains(c);
        for token in text.split_inclusive(is_end) {
            let entry = token.trim_end_matches(is_end);
            if entry.starts_with("dtype") || entry.starts_with("shape") {
                return Some(rows);
            } else if !entry.is_empty() {
                (depth > 0
                    && (matches!(entry, "0" | "1" | "...")
                        || is_value(entry)
                        || is_quoted_mark(entry)))
                .then_some(())?;
                if row.is_empty() {
                    if has_closed && !rows.is_empty() {
                        rows.push((line, Vec::new()));
                    }
                    (row_line, row_depth, has_closed) = (line, depth, false);
                }
                row.push(entry);
            }
            if token.ends_with(CLOSING) || token.ends_with(';') {
                has_closed |= row.is_empty() && depth + 1 == row_depth;
                rows.extend((!row.is_empty()).then(|| (row_line, std::mem::take(&mut row))));
            }
            depth += i32::from(token.ends_with(OPENING)) - i32::from(token.ends_with(CLOSING));
        }
        let is_flat = row_depth == 1 + i32::from(is_call);
        rows.extend((is_flat && !row.is_empty()).then(|| (row_line, std::mem::take(&mut row))));
    }
    row.is_empty().then_some(rows)
}
