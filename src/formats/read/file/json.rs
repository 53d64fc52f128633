//! A puzzle file in JSON, which may have comments, single quotes and a comma at the end of a list.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast, parse_to_ast};

use super::value::{Content, Entry, Unparsed, Value};

/// The parser takes about 50 bytes of memory for each byte of a list.
const MAX_PARSED_BYTES: usize = 32 << 20;

pub(super) fn parse(text: &str) -> Result<Value, Unparsed> {
    if text.len() > MAX_PARSED_BYTES {
        return Err(Unparsed::TooLong(MAX_PARSED_BYTES, " for JSON; TOML or a drawing holds more"));
    }
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options)
        .map_err(|error| Unparsed::Syntax(error.range().start, error.kind().to_string()))?;
    parsed.value.map(value).ok_or_else(|| Unparsed::Syntax(0, "it is empty".to_owned()))
}

fn value(parsed: ast::Value<'_>) -> Value {
    let span = parsed.start()..parsed.end();
    let content = match parsed {
        ast::Value::StringLit(text) => Content::Text(text.value.into_owned()),
        ast::Value::NumberLit(number) if number.value.contains(['.', 'e', 'E']) => {
            number.value.parse().map_or(Content::Other, Content::Decimal)
        }
        // `NaN` and `Infinity`.
        ast::Value::NumberLit(number) if number.value.contains(char::is_alphabetic) => {
            Content::Other
        }
        ast::Value::NumberLit(number) => Content::Integer(number.value.parse().ok()),
        ast::Value::BooleanLit(flag) => Content::Flag(flag.value),
        ast::Value::NullKeyword(_) => Content::Other,
        ast::Value::Array(array) => Content::List(array.elements.into_iter().map(value).collect()),
        ast::Value::Object(object) => {
            // Programs write `null` for a key that they leave out.
            let given =
                object.properties.into_iter().filter(|p| p.value.as_null_keyword().is_none());
            let entry = |property: ast::ObjectProp<'_>| Entry {
                start: property.start(),
                key: property.name.into_string(),
                value: value(property.value),
            };
            Content::Table(given.map(entry).collect())
        }
    };
    Value { span, content }
}
