use std::fmt;
use std::str::FromStr;

use crate::runtime::{Error, Result};

/// How pictures are drawn. By default text has no colour, and a cell has no real size.
///
/// ```
/// let style = polytile::Style::new().colour(true).cell_size("25mm".parse()?);
/// # Ok::<(), polytile::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub(crate) colour: bool,
    pub(crate) spreadsheet: bool,
    pub(crate) cell_size: Option<CellSize>,
    pub(crate) view: Option<View>,
    pub(crate) colour_by: Option<ColourBy>,
    pub(crate) poses: bool,
    /// The terminal's columns and lines.
    pub(crate) room: Option<[usize; 2]>,
}

impl Style {
    /// The default style.
    pub fn new() -> Style {
        Style::default()
    }

    /// Whether text is coloured with ANSI codes. Other pictures always have colour.
    #[must_use]
    pub fn colour(self, colour: bool) -> Style {
        Style { colour, ..self }
    }

    /// What the colour of a tile tells. By default it is the piece, in tones that part its tiles.
    #[must_use]
    pub fn colour_by(self, by: ColourBy) -> Style {
        Style { colour_by: Some(by), ..self }
    }

    /// The real size of a cell in SVG, PDF, HTML, DXF and CSV.
    #[must_use]
    pub fn cell_size(self, size: CellSize) -> Style {
        Style { cell_size: Some(size), ..self }
    }

    /// How cubes and balls are shown. By default a small pile is shaded, beside its layers.
    #[must_use]
    pub fn view(self, view: View) -> Style {
        Style { view: Some(view), ..self }
    }

    /// Whether CSV is made to survive a spreadsheet: it starts with a byte-order mark, and a count
    /// of more than 15 digits is text, grouped as in `1_000`.
    #[must_use]
    pub fn spreadsheet(self, spreadsheet: bool) -> Style {
        Style { spreadsheet, ..self }
    }

    /// Whether JSON gives each tile's [centre](crate::Tile::centre) and [pose](crate::Tile::pose).
    #[must_use]
    pub fn poses(self, poses: bool) -> Style {
        Style { poses, ..self }
    }

    /// The size of the terminal. Text that is too big for it gives way to a summary.
    #[must_use]
    pub fn room(self, columns: usize, lines: usize) -> Style {
        Style { room: Some([columns, lines]), ..self }
    }
}

/// What the colour of a tile tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColourBy {
    /// Which piece it is.
    Piece,
    /// Which way it lies. A domino has two tones, by the colour of a chessboard that it starts on.
    Orientation,
    /// Nothing, but it differs from those of its neighbours.
    Tile,
    /// Tiles are white, with only their outlines.
    None,
}

impl ColourBy {
    pub(crate) const ALL: [ColourBy; 4] =
        [ColourBy::Piece, ColourBy::Orientation, ColourBy::Tile, ColourBy::None];

    /// The name that `--colour-by` takes.
    pub fn name(self) -> &'static str {
        match self {
            ColourBy::Piece => "piece",
            ColourBy::Orientation => "orientation",
            ColourBy::Tile => "tile",
            ColourBy::None => "none",
        }
    }
}

impl FromStr for ColourBy {
    type Err = Error;

    fn from_str(name: &str) -> Result<ColourBy> {
        let found = ColourBy::ALL.into_iter().find(|by| by.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Error::input(format!("{name:?} is not piece, orientation, tile or none"))
        })
    }
}

/// A way to show cubes or balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// Each layer from above, the lowest first.
    Layers,
    /// One shaded picture.
    Solid,
    /// A picture for each tile, in an order to build them from the bottom up.
    Steps,
}

impl View {
    pub(crate) const ALL: [View; 3] = [View::Layers, View::Solid, View::Steps];

    /// The name that `--view` takes.
    pub fn name(self) -> &'static str {
        match self {
            View::Layers => "layers",
            View::Solid => "solid",
            View::Steps => "steps",
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// The side of a square or a triangle, or a hexagon's width from flat to flat. It is read from
/// text such as `25mm`, `2.5 cm`, `0.3m`, `1in` or `2ft`; a bare number is in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellSize {
    pub(crate) length: f64,
    pub(crate) unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unit {
    pub(crate) name: &'static str,
    pub(crate) millimetres: f64,
}

const UNITS: [Unit; 5] = [
    Unit { name: "mm", millimetres: 1.0 },
    Unit { name: "cm", millimetres: 10.0 },
    Unit { name: "m", millimetres: 1000.0 },
    Unit { name: "in", millimetres: 25.4 },
    Unit { name: "ft", millimetres: 304.8 },
];

impl CellSize {
    /// The millimetres in a length that is written as a cell's size is, but may be 0.
    #[doc(hidden)]
    pub fn gap(text: &str) -> Result<f64> {
        let number = text.trim_end_matches(|mark: char| mark.is_alphabetic() || mark == '"');
        match number.trim().parse() {
            Ok(0.0) => Ok(0.0),
            _ => text.parse().map(CellSize::millimetres),
        }
    }

    /// For a format that must have a size when none is given.
    pub(crate) const USUAL: CellSize = CellSize { length: 10.0, unit: UNITS[0] };

    pub(crate) fn millimetres(self) -> f64 {
        self.length * self.unit.millimetres
    }
}

impl FromStr for CellSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<CellSize> {
        let lower = text.trim().to_ascii_lowercase();
        let number = lower.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '"');
        let name = match &lower[number.len()..] {
            "" => "mm",
            "\"" | "inch" | "inches" => "in",
            name => name,
        };
        let unit = UNITS.into_iter().find(|unit| unit.name == name);
        let (Ok(length), Some(unit)) = (number.trim().parse(), unit) else {
            return Err(Error::input(format!(
                "{text:?} is not a length; write a number with mm, cm, m, in or ft, such as 2.5cm"
            )));
        };
        let size = CellSize { length, unit };
        if !(0.001..=1e6).contains(&size.millimetres()) {
            return Err(Error::limit(format!("a length is from 0.001mm to 1000m, not {size}")));
        }
        Ok(size)
    }
}

impl fmt::Display for CellSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.length, self.unit.name)
    }
}
