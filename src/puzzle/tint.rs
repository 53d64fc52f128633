//! The colour that a piece is drawn in. It is no rule, unlike the colours of its cells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::runtime::{Error, Result};

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Tint(pub(crate) [u8; 3]);

impl FromStr for Tint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tint> {
        let parsed = color::parse_color(text.trim()).map(|any| any.to_alpha_color::<color::Srgb>());
        match parsed.map(|colour| colour.to_rgba8().to_u8_array()) {
            Ok([red, green, blue, u8::MAX]) => Ok(Tint([red, green, blue])),
            _ => Err(Error::input(
                "colour is a solid one as CSS writes it, such as \"teal\" or \"#e8a838\"; cells that \
                 have to match the board go under colours",
            )),
        }
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Tint {
    type Error = Error;

    fn try_from(text: String) -> Result<Tint> {
        text.parse()
    }
}

impl From<Tint> for String {
    fn from(tint: Tint) -> String {
        tint.to_string()
    }
}
