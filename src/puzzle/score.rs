//! Exact decimals.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::runtime::{Error, Result};

/// No total has more digits, so each passes unchanged through the 64-bit floats of other programs.
pub(crate) const SCORE_DIGITS: u32 = 15;

/// An exact decimal: what a tile adds, or the total of a tiling.
///
/// ```
/// let score: polytile::Score = "2.50".parse()?;
/// assert_eq!((score.to_string(), score.to_f64()), ("2.5".to_owned(), 2.5));
/// # Ok::<(), polytile::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    /// It does not end in 0, unless `places` is 0.
    units: i64,
    places: u32,
}

impl Score {
    /// `units` / 10^`places`.
    pub(crate) fn new(mut units: i64, mut places: u32) -> Score {
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        Score { units, places }
    }

    /// The shortest decimal that reads as `number`, so 0.1 is exactly a tenth.
    pub(crate) fn from_f64(number: f64) -> Result<Score> {
        if !number.is_finite() {
            return Err(Error::input(format!("a score is a number, not {number}")));
        } else if number.abs() >= 10f64.powi(SCORE_DIGITS as i32) {
            return Err(Error::limit(format!(
                "a score is past the limit of {SCORE_DIGITS} digits"
            )));
        } else if number.fract() == 0.0 {
            return Ok(Score::new(number as i64, 0));
        }
        let text = number.to_string();
        let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
        let units = [whole, fraction].concat().parse().expect("a float has at most 17 digits");
        Ok(Score::new(units, fraction.len() as u32))
    }

    /// The nearest float, which prints as the same decimal.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }

    /// How many digits follow the point.
    pub(crate) fn places(self) -> u32 {
        self.places
    }

    /// The nearest whole number of 10^-`places`, or a huge one if that is past 128 bits.
    pub(crate) fn units(self, places: u32) -> i128 {
        let (units, power) = (i128::from(self.units), places.abs_diff(self.places));
        let factor = 10i128.saturating_pow(power);
        match places >= self.places {
            true => units.saturating_mul(factor),
            false => (units + units.signum() * (factor / 2)) / factor,
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        let places = self.places.max(other.places);
        self.units(places).cmp(&other.units(places))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Score {
    type Err = Error;

    fn from_str(text: &str) -> Result<Score> {
        let number = text.trim().replace('−', "-").parse();
        Score::from_f64(number.map_err(|_| Error::input(format!("{text:?} is not a number")))?)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let mut digits = format!("{:01$}", self.units.unsigned_abs(), places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        formatter.pad_integral(self.units >= 0, "", &digits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_read_and_written_exactly() {
        let read = |text: &str| text.parse::<Score>().unwrap();
        let typed = ["0", "-0.050", "1e3", "2.5E-7", "1.000000000000000056e-01", "−4"];
        let shown = ["0", "-0.05", "1000", "0.00000025", "0.1", "-4"];
        assert_eq!(typed.map(|text| read(text).to_string()), shown);
        assert_eq!(
            [read("-0.25").units(1), read("0.24").units(1), read("7").units(2)],
            [-3, 2, 700]
        );
        assert!(read("-1") < read("1e-300") && read("1e-300") < read("0.5"));
        assert!(
            ["nan", "inf", "1e15", "1,5", ""].iter().all(|text| text.parse::<Score>().is_err())
        );
    }
}
