//! TOML values that know their line and column.

use std::cell::OnceCell;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::long_lists::{self, LongList};
use crate::formats::read::drawing::Drawing;
use crate::formats::read::text::{plain, plain_char};
use crate::formats::read::words::unknown;
use crate::geometry::{Cell, Grid, RegionError};
use crate::runtime::{Error, Result};

/// The most text, beside plain lists of cells, that the TOML parser is given.
const MAX_PARSED_BYTES: usize = 32 << 20;

pub(super) struct Document<'a> {
    name: &'a str,
    text: &'a str,
    lists: &'a [LongList],
    line_starts: OnceCell<Vec<usize>>,
}

/// Parses `text`, and hands its top table to `read`.
pub(super) fn parse<T>(name: &str, text: &str, read: impl Fn(Node<'_>) -> Result<T>) -> Result<T> {
    let attempt = |text: &str, parsed: &str, lists: &[LongList]| {
        let document = Document { name, text, lists, line_starts: OnceCell::new() };
        let root = document.root(parsed)?;
        let is_whole = lists.is_empty() || lifted_arrays(&root, lists) == lists.len();
        Ok(is_whole.then(|| read(Node { document: &document, value: &root })))
    };
    let read_text = |text: &str| -> Result<Option<Result<T>>> {
        let (short, lists) = long_lists::lift(text);
        attempt(text, &short, &lists)?.map_or_else(|| attempt(text, text, &[]), |r| Ok(Some(r)))
    };
    // Curly quotes and full-width punctuation are mended only in a file that needs it.
    let read = read_text(text).or_else(|error| match mended(text) {
        mended if mended == text => Err(error),
        mended => read_text(&mended),
    });
    read?.unwrap_or_else(|| Err(Error::input("it cannot be read").within(name)))
}

/// The text with plain punctuation, but for what stands between straight quotes.
fn mended(text: &str) -> String {
    let mut in_string = false;
    let mend = |c: char| {
        in_string = (in_string != (c == '"')) && c != '\n';
        if in_string { Some(c) } else { plain_char(c) }
    };
    text.chars().filter_map(mend).collect()
}

fn lifted_arrays(value: &Spanned<DeValue<'_>>, lists: &[LongList]) -> usize {
    match value.get_ref() {
        DeValue::Table(table) => table.values().map(|value| lifted_arrays(value, lists)).sum(),
        DeValue::Array(items) if items.is_empty() => lifted(value, lists).into_iter().count(),
        DeValue::Array(items) => items.iter().map(|item| lifted_arrays(item, lists)).sum(),
        _ => 0,
    }
}

fn lifted<'a>(value: &Spanned<DeValue<'_>>, lists: &'a [LongList]) -> Option<&'a LongList> {
    let index = lists.binary_search_by_key(&value.span().start, |list| list.start).ok()?;
    Some(&lists[index])
}

impl Document<'_> {
    fn root<'t>(&self, parsed: &'t str) -> Result<Spanned<DeValue<'t>>> {
        if parsed.len() > MAX_PARSED_BYTES {
            let limit = MAX_PARSED_BYTES >> 20;
            let message =
                format!("it is past the limit of {limit} MiB, well-formed lists of cells aside");
            return Err(Error::limit(message).within(self.name));
        }
        let table = DeTable::parse(parsed).map_err(|error| {
            let place = self.place(error.span().map_or(0, |span| span.start));
            Error::input(error.message().replace('\n', "; ")).within(place)
        })?;
        Ok(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
    }

    /// The line and column, in the file as it was saved, of an offset in what was parsed.
    fn position(&self, offset: usize) -> (usize, usize) {
        let before = self.lists.iter().take_while(|list| list.start < offset);
        let offset = self.text.floor_char_boundary(offset + before.map(|l| l.cut).sum::<usize>());
        let starts = self.line_starts.get_or_init(|| {
            [0].into_iter().chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= offset);
        (line, self.text[starts[line - 1]..offset].chars().count() + 1)
    }

    fn place(&self, offset: usize) -> String {
        let (line, column) = self.position(offset);
        format!("{}: line {line}, column {column}", self.name)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document<'a>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub(super) fn place(self) -> String {
        self.document.place(self.value.span().start)
    }

    /// Says that an error arose here.
    pub(super) fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.within(self.place()))
    }

    pub(super) fn refuse<T>(self, message: impl Into<String>) -> Result<T> {
        self.locate(Err(Error::input(message)))
    }

    pub(super) fn as_text(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// Reads a string as a drawing, whose errors name the file's own lines.
    pub(super) fn in_drawing<T>(self, read: impl FnOnce(Drawing<'a>) -> Result<T>) -> Result<T> {
        let Some(text) = self.as_text() else { return self.refuse("a drawing is expected here") };
        let (last_line, _) = self.document.position(self.value.span().end);
        let first_line = self
            .document
            .position(self.value.span().start)
            .0
            .max(last_line.saturating_sub(text.matches('\n').count()));
        read(Drawing { text, first_line, is_embedded: true })
            .map_err(|error| error.within(self.document.name))
    }

    /// A string, or a whole number as text.
    pub(super) fn word(self) -> Result<String> {
        match (self.as_text(), self.value.get_ref()) {
            (Some(text), _) => Ok(text.to_owned()),
            (_, DeValue::Integer(_)) => Ok(self.integer()?.to_string()),
            _ => self.refuse("a string or a whole number is expected here"),
        }
    }

    pub(super) fn integer(self) -> Result<i64> {
        let Some(digits) = self.value.get_ref().as_integer() else {
            return self.refuse("a whole number is expected here");
        };
        let value = i64::from_str_radix(digits.as_str(), digits.radix());
        self.locate(value.map_err(|_| Error::limit("the number is past the limit of 2^60")))
    }

    pub(super) fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    /// An array's items. Any other value is its own only item.
    pub(super) fn items(self) -> Vec<Node<'a>> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Node { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    /// A table's keys with their values and the keys' places, in the file's order.
    fn keyed(self) -> Result<Vec<(&'a str, usize, Node<'a>)>> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse("a table is expected here");
        };
        let entry = |(key, value): (&'a Spanned<_>, _)| {
            let name: &std::borrow::Cow<'_, str> = key.get_ref();
            (&**name, key.span().start, Node { value, ..self })
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|&(_, start, _)| start);
        Ok(entries)
    }

    pub(super) fn entries(self) -> Result<Vec<(&'a str, Node<'a>)>> {
        Ok(self.keyed()?.into_iter().map(|(key, _, node)| (key, node)).collect())
    }

    /// The value of each of `keys`, in any letter case. Any other key is refused.
    pub(super) fn fields<const N: usize>(
        self,
        what: &str,
        keys: [&str; N],
    ) -> Result<[Option<Node<'a>>; N]> {
        let mut fields = [None; N];
        for (key, start, node) in self.keyed()? {
            let refuse = |error: Error| Err(error.within(self.document.place(start)));
            match keys.iter().position(|known| known.eq_ignore_ascii_case(&plain(key))) {
                Some(index) if fields[index].is_none() => fields[index] = Some(node),
                Some(_) => return refuse(Error::input(format!("{key} is given twice"))),
                None if super::TOP_KEYS.contains(&key) => {
                    let advice = "belongs at the top of the file, above every line in [brackets]";
                    return refuse(Error::input(format!("{key} {advice}")));
                }
                None => return refuse(unknown(key, &format!("a key of {what}"), keys)),
            }
        }
        Ok(fields)
    }

    /// How many numbers the first cell of a list has.
    pub(super) fn axes(self) -> Option<usize> {
        let first = || Some(self.value.get_ref().as_array()?.first()?.get_ref().as_array()?.len());
        lifted(self.value, self.document.lists).map(|list| list.axes).or_else(first)
    }

    /// Whether it is a list of cells, or one cell.
    pub(super) fn is_cells(self) -> bool {
        let items = self.value.get_ref().as_array();
        items.is_some_and(|items| items.iter().all(|item| !item.get_ref().is_str()))
    }

    /// A list of cells, or one cell. A `flat` cell may leave its layer out.
    pub(super) fn cells(self, grid: Grid, flat: bool) -> Result<Arc<Vec<Cell>>> {
        if let Some(list) = lifted(self.value, self.document.lists) {
            self.check_axes(grid, list.axes, flat)?;
            return Ok(Arc::clone(&list.cells));
        }
        let items = self.items();
        let is_one = items.first().is_some_and(|first| !first.value.get_ref().is_array());
        let cells = if is_one { vec![self] } else { items };
        cells.into_iter().map(|cell| cell.cell(grid, flat)).collect::<Result<_>>().map(Arc::new)
    }

    fn cell(self, grid: Grid, flat: bool) -> Result<Cell> {
        let (numbers, mut cell) = (self.items(), Cell::ORIGIN);
        self.check_axes(grid, numbers.len(), flat)?;
        for (axis, number) in numbers.into_iter().enumerate() {
            cell[axis] = number.integer()?;
        }
        let refusal = || Err(RegionError::NoSuchCell(grid, cell).into());
        if grid.has_cell(cell) { Ok(cell) } else { self.locate(refusal()) }
    }

    fn check_axes(self, grid: Grid, axes: usize, flat: bool) -> Result<()> {
        if axes == grid.axes() || flat && grid == Grid::Cube && axes == 2 {
            return Ok(());
        }
        self.refuse(format!("a cell of the {grid} grid is [{}]", grid.axis_names().join(", ")))
    }
}
