//! Whole numbers and counts, in which a sweep's `M` and `N` may stand.

use std::cell::Cell;
use std::num::IntErrorKind;

use super::text::plain;
use super::words::quoted;
use crate::geometry::MAX_COORDINATE;
use crate::puzzle::Count;
use crate::runtime::{Error, ErrorKind, Result};

/// The values of `M` and `N`, if they have any, and how they have been asked for.
#[derive(Debug, Default)]
pub(super) struct Variable {
    values: [Option<u64>; 2],
    used: [Cell<bool>; 2],
    factor: Cell<Option<i128>>,
    /// Whether a variable has stood in a power, or with two different factors.
    is_uneven: Cell<bool>,
}

impl Variable {
    const NAMES: [char; 2] = ['M', 'N'];

    pub(super) fn new(m: Option<u64>, n: Option<u64>) -> Variable {
        Variable { values: [m, n], ..Variable::default() }
    }

    pub(super) fn is_used(&self) -> bool {
        self.used.iter().any(Cell::get)
    }

    /// Refuses a value that nothing has asked for.
    pub(super) fn check_used(&self) -> Result<()> {
        match [1, 0].into_iter().find(|&v| self.values[v].is_some() && !self.used[v].get()) {
            Some(0) => Err(Error::input("no size or count in the puzzle holds an M, as MxN does")),
            Some(_) => Err(Error::input("no size or count in the puzzle holds an N, as 3xN does")),
            None => Ok(()),
        }
    }

    /// The factor of `N`, if it has had the same one everywhere and stood in no power.
    pub(super) fn factor(&self) -> Option<i128> {
        self.factor.get().filter(|_| !self.is_uneven.get())
    }

    /// Reads `12`, `-3`, `2^10`, `N`, `2N+1` or `2^N`, from text that is already [`compact`].
    pub(super) fn number(&self, text: &str) -> Result<i64> {
        let value = match text.split_once('^') {
            Some((base, power)) => {
                self.is_uneven.update(|was| was || text.contains('n'));
                let power = u32::try_from(self.linear(power)?).map_err(|_| not_a_number(text))?;
                self.linear(base)?.checked_pow(power).ok_or_else(|| too_big(text))?
            }
            None => self.linear(text)?,
        };
        let in_range = value.unsigned_abs() <= MAX_COORDINATE as u128;
        if in_range { Ok(value as i64) } else { Err(too_big(text)) }
    }

    fn linear(&self, text: &str) -> Result<i128> {
        let whole = |digits: &str| match digits.parse::<i64>() {
            Ok(value) => Ok(i128::from(value)),
            Err(error) => Err(match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => too_big(text),
                _ => not_a_number(text),
            }),
        };
        let Some((factor, offset)) = text.split_once(['m', 'n']) else { return whole(text) };
        let variable = usize::from(text[factor.len()..].starts_with('n'));
        let factor = match factor {
            "" => 1,
            "-" => -1,
            digits => whole(digits)?,
        };
        let offset = match offset {
            "" => 0,
            signed if signed.starts_with(['+', '-']) => whole(signed)?,
            _ => return Err(not_a_number(text)),
        };
        self.used[variable].set(true);
        if variable == 1 && self.factor.replace(Some(factor)).is_some_and(|other| other != factor) {
            self.is_uneven.set(true);
        }
        let value = self.values[variable].ok_or_else(|| {
            let example = ["M=1..9,N=1..9", "N=1..9, and in a recurrence"][variable];
            let name = Variable::NAMES[variable];
            Error::input(format!("{name} has a value only in a sweep, as over {example}"))
        })?;
        Ok(factor * i128::from(value) + offset)
    }

    /// Reads `any`, `3`, `0..2`, `1..` or `..2`.
    pub(super) fn count(&self, typed: &str) -> Result<Count> {
        let text = compact(typed).replace("..=", "..");
        if matches!(&*text, "any" | "unlimited" | "*") {
            return Ok(Count::ANY);
        }
        let refuse = |why: &str| Error::input(format!("{} is not a count: {why}", quoted(typed)));
        let advice = "write any, a number from 0 up, or a range such as 0..2";
        let end = |text: &str| match self.number(text) {
            Err(error) if is_number(text) => Err(error),
            number => number.ok().and_then(|n| u64::try_from(n).ok()).ok_or_else(|| refuse(advice)),
        };
        let Some((min, max)) = text.split_once("..") else { return end(&text).map(Count::exactly) };
        let min = if min.is_empty() { 0 } else { end(min)? };
        let max = if max.is_empty() { None } else { Some(end(max)?) };
        if max.is_some_and(|max| max < min) {
            return Err(refuse("the smaller number comes first"));
        }
        Ok(Count { min, max })
    }
}

/// Lower case, with `2*N` as `2n`, and without blanks or brackets unless they part two digits.
pub(super) fn compact(typed: &str) -> String {
    let (lower, mut text) = (plain(typed).to_lowercase(), String::new());
    for word in lower.split(|c: char| c.is_whitespace() || "()[]".contains(c)) {
        let is_digit = |c: char| c.is_ascii_digit();
        text.extend((text.ends_with(is_digit) && word.starts_with(is_digit)).then_some(' '));
        text.push_str(word);
    }
    text.replace("*n", "n").replace("*m", "m")
}

/// Whether [`compact`] text has the form of a number, whatever its size.
pub(super) fn is_number(text: &str) -> bool {
    let read = Variable::new(Some(1), Some(1)).number(text);
    read.is_ok() || read.is_err_and(|error| error.kind() == ErrorKind::Limit)
}

fn not_a_number(text: &str) -> Error {
    Error::input(match text {
        "" => "a number is missing".to_owned(),
        _ => format!("{} is not a whole number", quoted(text)),
    })
}

fn too_big(text: &str) -> Error {
    Error::limit(format!("{} is past the limit of 2^60", quoted(text)))
}
