//! Writes a recurrence for the OEIS, SymPy and LaTeX, and as JSON.

use std::fmt;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use serde_json::json;

use crate::answer::Recurrence;

/// The OEIS asks for about this many characters of terms.
const DATA_CHARACTERS: usize = 260;
const MAX_TERMS: usize = 40;

impl Recurrence {
    /// The generating function as an expression in `x`, for SymPy or Python.
    pub fn to_sympy(&self) -> String {
        self.fraction(|power| format!("x**{power}"))
    }

    /// The generating function for LaTeX's mathematics mode.
    pub fn to_latex(&self) -> String {
        let [above, below] = self.polynomials(" ", |power| format!("x^{{{power}}}"));
        if self.denominator.len() == 1 { above } else { format!("\\frac{{{above}}}{{{below}}}") }
    }

    /// One object. Coefficients and terms are strings, since many readers round a large number.
    pub fn to_json(&self) -> String {
        let strings =
            |numbers: &[BigInt]| json!(Vec::from_iter(numbers.iter().map(BigInt::to_string)));
        format!(
            r#"{{"version":1,"numerator":{},"denominator":{},"order":{},"holds_from":{},"order_bound":{},"growth_rate":{},"terms":{}}}"#,
            strings(&self.numerator),
            strings(&self.denominator),
            self.denominator.len() - 1,
            self.holds_from(),
            self.order_bound,
            json!(self.growth_rate),
            json!(self.data()),
        )
    }

    /// The first term that those before it give.
    fn holds_from(&self) -> usize {
        let past_numerator =
            self.numerator.iter().rposition(|p| !p.is_zero()).map_or(0, |top| top + 1);
        past_numerator.max(self.denominator.len() - 1)
    }

    /// The first few terms.
    fn data(&self) -> Vec<String> {
        let mut length = 0;
        let fits = |term: &String| {
            let is_first = length == 0;
            length += term.len() + 2;
            is_first || length <= DATA_CHARACTERS
        };
        self.terms().take(MAX_TERMS).map(|term| term.to_string()).take_while(fits).collect()
    }

    fn polynomials(&self, times: &str, power: fn(usize) -> String) -> [String; 2] {
        let monomial = |exponent| match exponent {
            0 => String::new(),
            1 => "x".to_owned(),
            _ => power(exponent),
        };
        [&self.numerator, &self.denominator]
            .map(|all| sum(all.iter().cloned().zip((0..).map(monomial)), times))
    }

    fn fraction(&self, power: fn(usize) -> String) -> String {
        match self.polynomials("*", power) {
            [above, _] if self.denominator.len() == 1 => above,
            [above, below] if above.contains(' ') => format!("({above})/({below})"),
            [above, below] => format!("{above}/({below})"),
        }
    }
}

impl fmt::Display for Recurrence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let earlier = self.denominator.iter().enumerate().skip(1);
        let formula = sum(earlier.map(|(back, q)| (-q, format!("a(n-{back})"))), "*");
        writeln!(formatter, "{}", self.data().join(", "))?;
        writeln!(formatter, "G.f.: {}.", self.fraction(|power| format!("x^{power}")))?;
        writeln!(formatter, "a(n) = {formula} for n >= {}.", self.holds_from())?;
        let rate = format!("{:.11e}", self.growth_rate).parse().unwrap_or(self.growth_rate);
        let root = "lim sup_{n->oo} a(n)^(1/n)";
        match rate {
            ..1e12 => write!(formatter, "Growth rate: {root} = {rate}."),
            _ => write!(formatter, "Growth rate: {root} = {rate:e}."),
        }
    }
}

/// Such as `1 - x + 3*x^2`, from each coefficient and what it multiplies.
fn sum(terms: impl Iterator<Item = (BigInt, String)>, times: &str) -> String {
    let mut text = String::new();
    for (coefficient, factor) in terms.filter(|(coefficient, _)| !coefficient.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match coefficient.magnitude() {
            size if factor.is_empty() => size.to_string(),
            size if size.is_one() => factor,
            size => format!("{size}{times}{factor}"),
        };
    }
    if text.is_empty() { "0".to_owned() } else { text }
}
