use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::runtime::words::{joined, nearest};
use crate::runtime::{Error, Result};

/// A way to write an answer.
///
/// ```
/// use polytile::Format;
/// assert_eq!("SVG".parse::<Format>()?, Format::Svg);
/// assert_eq!(Format::from_path("floor.png"), Some(Format::Png));
/// # Ok::<(), polytile::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A picture for the terminal.
    #[default]
    Text,
    /// One line that holds the whole answer, and can be read back.
    Json,
    /// A number for each cell of a square board, 0 where there is no tile.
    Grid,
    /// A row for each tile, with its centre.
    Csv,
    /// A picture at any scale.
    Svg,
    /// A picture in pixels, for a board of any size.
    Png,
    /// A web page that needs no other file.
    Html,
    /// The lines to cut, for CAD programs and laser cutters.
    Dxf,
    /// Pages to print.
    Pdf,
}

impl Format {
    pub(crate) const ALL: [Format; 9] = {
        use Format::*;
        [Text, Json, Grid, Csv, Svg, Png, Html, Dxf, Pdf]
    };

    /// The name used in flags.
    pub fn name(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Json => "json",
            Format::Grid => "grid",
            Format::Csv => "csv",
            Format::Svg => "svg",
            Format::Png => "png",
            Format::Html => "html",
            Format::Dxf => "dxf",
            Format::Pdf => "pdf",
        }
    }

    /// Refuses to send a terminal what it would show as noise.
    pub(crate) fn check_for_terminal(self) -> Result<()> {
        if !matches!(self, Format::Png | Format::Pdf) {
            return Ok(());
        }
        let kind = self.name().to_ascii_uppercase();
        Err(Error::input(format!("a terminal cannot show a {kind}; add -o FILE.{self}")))
    }

    /// The format that a file's ending stands for, in any letter case.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Format> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" => Some(Format::Text),
            "htm" => Some(Format::Html),
            "jsonl" | "ndjson" => Some(Format::Json),
            ending => ending.parse().ok(),
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Format> {
        let named = |format: &Format| format.name().eq_ignore_ascii_case(name.trim());
        Format::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Format::ALL.map(Format::name);
            let hint = match nearest(name, names) {
                Some(near) => format!("did you mean {near}?"),
                None => format!("choose {}", joined(names, "or")),
            };
            Error::input(format!("there is no format named {name:?}; {hint}"))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
