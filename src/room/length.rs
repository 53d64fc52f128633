//! Lengths, as people write them.

use std::str::FromStr;

use num_integer::gcd;

use super::Area;
use crate::runtime::{Error, Result};

/// In nanometres, of which both 0.001 mm and 1/64 inch are whole numbers.
pub(crate) type Length = i64;

pub(crate) const MILLIMETRE: Length = 1_000_000;
const INCH: Length = 25_400_000;
/// No length is longer, so that each is exact as a float.
const LONGEST: Length = 1_000_000_000 * MILLIMETRE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) name: &'static str,
    pub(crate) length: Length,
    /// The decimal places that a tape measure could show.
    places: usize,
}

const UNITS: [(Unit, &[&str]); 5] = [
    (Unit::MM, &["millimetre", "millimeter"]),
    (Unit { name: "cm", length: 10 * MILLIMETRE, places: 2 }, &["centimetre", "centimeter"]),
    (Unit { name: "m", length: 1000 * MILLIMETRE, places: 4 }, &["metre", "meter"]),
    (Unit::IN, &["inch", "inche", "\"", "″", "''"]),
    (Unit { name: "ft", length: 12 * INCH, places: 4 }, &["foot", "feet", "'", "′"]),
];

impl FromStr for Unit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Unit> {
        let word = text.trim().to_lowercase();
        let singular = word.strip_suffix('s').unwrap_or(&word);
        let named = UNITS.iter().find(|(unit, long)| unit.name == word || long.contains(&singular));
        let unknown = || Error::input(format!("{text:?} is no unit; choose mm, cm, m, in or ft"));
        named.map(|named| named.0).ok_or_else(unknown)
    }
}

impl Unit {
    pub(crate) const MM: Unit = Unit { name: "mm", length: MILLIMETRE, places: 1 };
    const IN: Unit = Unit { name: "in", length: INCH, places: 4 };

    pub(crate) fn is_metric(self) -> bool {
        self.length % INCH != 0
    }

    /// The unit in which tiles are measured in a room of this one.
    pub(crate) fn fine(self) -> Unit {
        match self.name {
            "m" => Unit::MM,
            "ft" => Unit::IN,
            _ => self,
        }
    }

    /// So many of this unit.
    pub(crate) fn times(self, number: f64) -> Result<Length> {
        let length = (number * self.length as f64).round();
        if length.is_nan() {
            return Err(Error::input("a length is a number, not NaN"));
        } else if length.abs() > LONGEST as f64 {
            return Err(Error::limit(format!(
                "{number:e} {} is past the limit of 1,000 km",
                self.name
            )));
        }
        Ok(length as Length)
    }

    /// Reads `3600`, `3.6 m`, `1/8in`, `3 1/2"` or `11ft 6in`. A bare number is in this unit.
    pub(crate) fn read(self, text: &str) -> Result<Length> {
        let wrong = || {
            let forms = "write it as 3600, 3.6m, 1/8in or 11ft 6in";
            Error::input(format!("{:?} is not a length; {forms}", text.trim()))
        };
        let (sign, mut rest) = text.trim().strip_prefix('-').map_or((1, text.trim()), |r| (-1, r));
        let is_numeric = |c: char| c.is_ascii_digit() || "./ ".contains(c);
        let mut terms: Vec<(f64, Unit)> = Vec::new();
        while !rest.is_empty() {
            let (number, after) =
                rest.split_at(rest.find(|c| !is_numeric(c)).unwrap_or(rest.len()));
            let (word, after) = after.split_at(after.find(is_numeric).unwrap_or(after.len()));
            let unit = match (word.trim_end_matches('-'), terms.last()) {
                ("", None) => self,
                ("", Some((_, unit))) if unit.name == "ft" => Unit::IN,
                (word, _) => word.parse().map_err(|_| wrong())?,
            };
            if terms.last().is_some_and(|last| last.1.length <= unit.length) {
                return Err(wrong());
            }
            terms.push((mixed_number(number).ok_or_else(wrong)?, unit));
            rest = after.trim_start();
        }
        let lengths = terms.iter().map(|&(number, unit)| unit.times(number));
        if terms.is_empty() { Err(wrong()) } else { Ok(sign * lengths.sum::<Result<Length>>()?) }
    }

    /// Reads `200x400`, or `12x24in`, whose unit goes for both.
    pub(crate) fn read_size(self, text: &str) -> Result<[Length; 2]> {
        let sides: Vec<&str> = text.split(['x', 'X', '×', '*']).collect();
        let [width, height] = sides[..] else {
            return Err(Error::input(format!("{:?} is not a size, such as 200x400", text.trim())));
        };
        let unit = height.trim_start_matches(|c: char| c.is_ascii_digit() || "./ ".contains(c));
        let unit = unit.parse().unwrap_or(self);
        let size = [unit.read(width)?, unit.read(height)?];
        if size.iter().any(|&side| side <= 0) {
            return Err(Error::input(format!("the sides of {} must be above 0", text.trim())));
        }
        Ok(size)
    }

    /// How many of this unit a length is.
    pub(crate) fn count(self, length: Length) -> f64 {
        length as f64 / self.length as f64
    }

    /// How many squares of this unit an area is. A whole number comes out whole.
    pub(crate) fn squares(self, area: Area) -> f64 {
        let square = Area::from(self.length).pow(2);
        (area / square) as f64 + (area % square) as f64 / square as f64
    }

    /// A length without its unit, in as many digits as it takes to read it back.
    pub(crate) fn number(self, length: Length) -> String {
        decimal(self.count(length), 10)
    }

    /// A number of this unit, as finely as it can be measured.
    pub(crate) fn measured(self, number: f64) -> String {
        decimal(number, self.places)
    }

    /// A number of this unit as a tape shows it: in the [fine](Unit::fine) unit, and in sixteenths
    /// if that is the inch.
    pub(crate) fn taped(self, number: f64) -> String {
        let number = number * (self.length / self.fine().length) as f64;
        if self.is_metric() {
            return self.fine().measured(number);
        }
        let sixteenths = (number.abs() * 16.0).round() as u64;
        let (sign, common) = (if number < 0.0 { "-" } else { "" }, gcd(sixteenths, 16));
        match (sixteenths / 16, sixteenths % 16 / common, 16 / common) {
            (whole, 0, _) => format!("{sign}{whole}"),
            (0, above, below) => format!("{sign}{above}/{below}"),
            (whole, above, below) => format!("{sign}{whole} {above}/{below}"),
        }
    }

    /// What [`Unit::taped`] counts, as prose names it.
    pub(crate) fn taped_name(self) -> &'static str {
        if self.is_metric() { self.fine().name } else { "inches" }
    }

    pub(crate) fn show(self, length: Length) -> String {
        format!("{} {}", self.measured(self.count(length)), self.name)
    }

    pub(crate) fn size(self, [width, height]: [Length; 2]) -> String {
        format!("{} × {}", self.measured(self.count(width)), self.show(height))
    }

    pub(crate) fn point(self, point: [Length; 2]) -> String {
        point.map(|along| self.measured(self.count(along))).join(",")
    }

    /// Squares of this unit, as floors are sold: in square metres or square feet.
    pub(crate) fn floor_area(self, squares: f64) -> String {
        let (side, name) =
            if self.is_metric() { (1000 * MILLIMETRE, "m²") } else { (12 * INCH, "ft²") };
        let area = squares * (self.length as f64 / side as f64).powi(2);
        format!("{} {name}", decimal(area, if area.abs() < 0.1 { 6 } else { 2 }))
    }
}

/// `3`, `3.5`, `1/2` or `3 1/2`.
fn mixed_number(text: &str) -> Option<f64> {
    let fraction = |text: &str| {
        let (above, below) = text.split_once('/')?;
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok().filter(|&below| below > 0.0)?)
    };
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [alone] => alone.parse().ok().or_else(|| fraction(alone)),
        [whole, part] => Some(whole.parse::<f64>().ok()? + fraction(part)?),
        _ => None,
    }
}

/// A number to at most so many places.
pub(crate) fn decimal(number: f64, places: usize) -> String {
    let scale = 10f64.powi(places as i32);
    // Adding 0 turns -0 into 0.
    ((number * scale).round() / scale + 0.0).to_string()
}
