//! JSON in ASCII alone, which survives a pipe in any code page.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => out.write_all(&[byte]),
            _ => write!(out, "\\u{unit:04x}"),
        })
    }
}

pub(super) fn write_ascii(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Escaping))?)
}

/// A small value as JSON.
pub(crate) fn ascii(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    write_ascii(value, &mut bytes).expect("strings and JSON values can always be written");
    bytes.into_iter().map(char::from).collect()
}
