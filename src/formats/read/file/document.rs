//! A puzzle file's values, which know their line and column.

use std::cell::OnceCell;

use super::value::{Content, Entry, Unparsed, Value};
use super::{Syntax, json, toml};
use crate::formats::read::drawing::Drawing;
use crate::formats::read::text::{plain, plain_char};
use crate::formats::read::words::unknown;
use crate::runtime::{Error, Result};

struct Document<'a> {
    name: &'a str,
    text: &'a str,
    line_starts: OnceCell<Vec<usize>>,
}

/// Parses `text`, and hands its top value to `read`.
pub(super) fn parse<T>(
    name: &str,
    text: &str,
    syntax: Syntax,
    read: impl Fn(Node<'_>) -> Result<T>,
) -> Result<T> {
    let attempt = |text: &str| -> Result<Result<T>> {
        let document = Document { name, text, line_starts: OnceCell::new() };
        let root = if syntax == Syntax::Json { json::parse(text) } else { toml::parse(text) };
        let root = root.map_err(|unparsed| document.refusal(unparsed))?;
        Ok(read(Node { document: &document, value: &root }))
    };
    // Curly quotes and full-width punctuation are mended only in a file that needs it.
    attempt(text).or_else(|error| match mended(text) {
        mended if mended == text => Err(error),
        mended => attempt(&mended),
    })?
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

impl Document<'_> {
    fn refusal(&self, unparsed: Unparsed) -> Error {
        match unparsed {
            Unparsed::Syntax(offset, cause) => Error::input(cause).within(self.place(offset)),
            Unparsed::TooLong(bytes, terms) => {
                let message = format!("it is past the limit of {} MiB{terms}", bytes >> 20);
                Error::limit(message).within(self.name)
            }
        }
    }

    fn position(&self, offset: usize) -> (usize, usize) {
        let offset = self.text.floor_char_boundary(offset);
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
    value: &'a Value,
}

/// The values of a table whose keys are all known.
pub(super) struct Fields<'a>(Vec<(&'static str, Option<Node<'a>>)>);

impl<'a> Fields<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Node<'a>> {
        self.0.iter().find(|(known, _)| *known == key).expect("the key is among those asked for").1
    }

    /// The same, as if one key had not been given.
    pub(super) fn without(&self, key: &str) -> Fields<'a> {
        Fields(self.0.iter().map(|&(known, node)| (known, node.filter(|_| known != key))).collect())
    }
}

/// A key as the manual spells it, from any letter case, hyphens or American spelling.
pub(super) fn usual_key(typed: &str) -> String {
    plain(typed).trim().to_lowercase().replace(['-', ' '], "_").replace("color", "colour")
}

impl<'a> Node<'a> {
    pub(super) fn content(self) -> &'a Content {
        &self.value.content
    }

    pub(super) fn place(self) -> String {
        self.document.place(self.value.span.start)
    }

    /// Says that an error arose here.
    pub(super) fn locate<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.within(self.place()))
    }

    pub(super) fn refuse<T>(self, message: impl Into<String>) -> Result<T> {
        self.locate(Err(Error::input(message)))
    }

    pub(super) fn as_text(self) -> Option<&'a str> {
        if let Content::Text(text) = self.content() { Some(text) } else { None }
    }

    /// Whether it is a list of strings, as a drawing is in JSON, which has no long strings.
    pub(super) fn is_lines(self) -> bool {
        let is_line = |line: &Value| matches!(line.content, Content::Text(_));
        matches!(self.content(), Content::List(lines) if !lines.is_empty() && lines.iter().all(is_line))
    }

    /// Reads a string, or a list of its lines, as a drawing whose errors name the file's own lines.
    pub(super) fn in_drawing<T>(self, read: impl FnOnce(Drawing<'_>) -> Result<T>) -> Result<T> {
        let lines: Option<Vec<&str>> = self.items().into_iter().map(Node::as_text).collect();
        let Some(text) = lines.map(|lines| lines.join("\n")) else {
            return self.refuse("a drawing is expected here");
        };
        let line_at = |offset| self.document.position(offset).0;
        let start = self.items().first().unwrap_or(&self).value.span.start;
        let end = self.items().last().unwrap_or(&self).value.span.end;
        let (breaks, spanned) = (text.matches('\n').count(), line_at(end) - line_at(start));
        // With `\n` between its rows, a drawing has line numbers of its own.
        let (first_line, place) = match spanned < breaks {
            true => (1, format!("{}: the drawing", self.place())),
            false => (line_at(end) - breaks, self.document.name.to_owned()),
        };
        read(Drawing { text: &text, first_line, is_embedded: true }).map_err(|e| e.within(place))
    }

    /// A string, or a whole number as text.
    pub(super) fn word(self) -> Result<String> {
        match self.content() {
            Content::Text(text) => Ok(text.clone()),
            Content::Integer(_) | Content::Decimal(_) => Ok(self.integer()?.to_string()),
            _ => self.refuse("a string or a whole number is expected here"),
        }
    }

    /// Programs that keep all numbers as decimals write 3 as 3.0.
    pub(super) fn integer(self) -> Result<i64> {
        match *self.content() {
            Content::Integer(Some(number)) => Ok(number),
            Content::Integer(None) => {
                self.locate(Err(Error::limit("the number is past the limit of 2^60")))
            }
            Content::Decimal(number) if number.fract() == 0.0 && number.abs() < 2f64.powi(53) => {
                Ok(number as i64)
            }
            _ => self.refuse("a whole number is expected here"),
        }
    }

    pub(super) fn is_table(self) -> bool {
        matches!(self.content(), Content::Table(_))
    }

    /// A list's items. Any other value, and a long list of cells, is its own only item.
    pub(super) fn items(self) -> Vec<Node<'a>> {
        match self.content() {
            Content::List(items) => items.iter().map(|value| Node { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    fn table(self) -> Result<&'a [Entry]> {
        let Content::Table(entries) = self.content() else {
            return self.refuse("a table is expected here");
        };
        Ok(entries)
    }

    /// A table's keys with their values, in the file's order.
    pub(super) fn entries(self) -> Result<Vec<(&'a str, Node<'a>)>> {
        let entry = |Entry { key, value, .. }: &'a Entry| (&**key, Node { value, ..self });
        Ok(self.table()?.iter().map(entry).collect())
    }

    /// The value of each of `keys`, however it is [spelt](usual_key). Any other key is refused.
    pub(super) fn fields(self, what: &str, keys: &[&'static str]) -> Result<Fields<'a>> {
        let mut fields: Vec<_> = keys.iter().map(|&key| (key, None)).collect();
        for Entry { key, start, value } in self.table()? {
            let refuse = |error: Error| Err(error.within(self.document.place(*start)));
            let usual = usual_key(key);
            match fields.iter_mut().find(|(known, _)| *known == usual) {
                Some((_, field @ None)) => *field = Some(Node { value, ..self }),
                Some(_) => return refuse(Error::input(format!("{key} is given twice"))),
                None if super::TOP_KEYS.contains(&&*usual) => {
                    let advice = format!("belongs at the top of the file, not in {what}");
                    return refuse(Error::input(format!("{key} {advice}")));
                }
                None => {
                    return refuse(unknown(key, &format!("a key of {what}"), keys.iter().copied()));
                }
            }
        }
        Ok(Fields(fields))
    }
}
