//! A puzzle file in TOML.

use rustc_hash::FxHashMap;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::{Lexer, TokenKind};

use super::value::{Content, Entry, Unparsed, Value};
use crate::geometry::Cell;

/// The parser takes about 60 bytes of memory for each byte of a list.
const MAX_PARSED_BYTES: usize = 32 << 20;
/// A shorter list of cells is left to the parser.
const FEWEST_CELLS: usize = 64;

/// Long lists of cells, by the byte at which each starts.
type LongLists = FxHashMap<usize, Content>;

pub(super) fn parse(text: &str) -> Result<Value, Unparsed> {
    let (mut rest, mut lists, mut parsed_bytes) =
        (text.to_owned(), LongLists::default(), text.len());
    // A saved board may list millions of cells, too many for the parser's tree. Those come straight
    // from its lexer, and it sees an empty list of the same length.
    let mut tokens = Source::new(text).lex();
    while tokens.any(|token| token.kind() == TokenKind::Equals) {
        if let Some(Value { span, content }) = long_list(text, &mut tokens) {
            rest.replace_range(span.start + 1..span.end - 1, &" ".repeat(span.len() - 2));
            parsed_bytes -= span.len();
            lists.insert(span.start, content);
        }
    }
    if parsed_bytes > MAX_PARSED_BYTES {
        return Err(Unparsed::TooLong(MAX_PARSED_BYTES, ", well-formed lists of cells aside"));
    }
    let table = DeTable::parse(&rest).map_err(|error| {
        let start = error.span().map_or(0, |span| span.start);
        Unparsed::Syntax(start, error.message().replace('\n', "; "))
    })?;
    Ok(value(Spanned::new(table.span(), DeValue::Table(table.into_inner())), &mut lists))
}

fn value(parsed: Spanned<DeValue<'_>>, lists: &mut LongLists) -> Value {
    let span = parsed.span();
    let content = match parsed.into_inner() {
        DeValue::String(text) => Content::Text(text.into_owned()),
        DeValue::Integer(n) => Content::Integer(i64::from_str_radix(n.as_str(), n.radix()).ok()),
        DeValue::Float(number) => number.as_str().parse().map_or(Content::Other, Content::Decimal),
        DeValue::Boolean(flag) => Content::Flag(flag),
        DeValue::Datetime(_) => Content::Other,
        DeValue::Array(items) => lists.remove(&span.start).unwrap_or_else(|| {
            Content::List(items.into_iter().map(|item| value(item, lists)).collect())
        }),
        DeValue::Table(table) => {
            let entries = table.into_iter().map(|(key, item)| Entry {
                start: key.span().start,
                key: key.into_inner().into_owned(),
                value: value(item, lists),
            });
            let mut entries: Vec<Entry> = entries.collect();
            entries.sort_by_key(|entry| entry.start);
            Content::Table(entries)
        }
    };
    Value { span, content }
}

fn long_list(text: &str, tokens: &mut Lexer<'_>) -> Option<Value> {
    use TokenKind::{Comment, LeftSquareBracket, Newline, Whitespace};
    let open = tokens.find(|token| token.kind() != Whitespace)?;
    (open.kind() == LeftSquareBracket).then_some(())?;
    let mut next = || {
        let span = tokens.find(|t| !matches!(t.kind(), Whitespace | Newline | Comment))?.span();
        Some((&text[span.start()..span.end()], span.end()))
    };
    let (mut cells, mut axes, mut token) = (Vec::new(), None, next()?);
    while token.0 == "[" {
        let (mut cell, mut length) = (Cell::ORIGIN, 0);
        while token.0 == if length == 0 { "[" } else { "," } {
            let (digits, _) =
                next().filter(|(digits, _)| *digits == "0" || !digits.starts_with('0'))?;
            *cell.0.get_mut(length)? = digits.parse().ok()?;
            (length, token) = (length + 1, next()?);
        }
        (token.0 == "]" && *axes.get_or_insert(length) == length).then(|| cells.push(cell))?;
        token = next().filter(|(after, _)| matches!(*after, "," | "]"))?;
        token = if token.0 == "," { next()? } else { token };
    }
    let span = open.span().start()..token.1;
    (token.0 == "]" && cells.len() >= FEWEST_CELLS).then_some(())?;
    Some(Value { span, content: Content::Cells(axes?, cells.into()) })
}
