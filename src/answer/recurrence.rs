//! The counts of a strip for every length, as a rational function.

use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

/// The generating function of a strip's counts, in lowest terms. It prints as the OEIS writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Recurrence {
    pub(crate) numerator: Vec<BigInt>,
    pub(crate) denominator: Vec<BigInt>,
    pub(crate) growth_rate: f64,
    pub(crate) order_bound: usize,
}

impl Recurrence {
    /// Its coefficients, by rising power. If there is never a tiling, it has just a 0.
    pub fn numerator(&self) -> &[BigInt] {
        &self.numerator
    }

    /// Its coefficients, by rising power. The first is 1, and the others, negated, are the recurrence.
    pub fn denominator(&self) -> &[BigInt] {
        &self.denominator
    }

    /// The upper limit of the Nth root of the Nth count.
    pub fn growth_rate(&self) -> f64 {
        self.growth_rate
    }

    /// The counts were first proved to obey some recurrence of at most this order, from `N` = 0 on.
    pub fn order_bound(&self) -> usize {
        self.order_bound
    }

    /// The counts, from `N` = 0 on, without end.
    pub fn terms(&self) -> impl Iterator<Item = BigUint> {
        let mut recent = std::collections::VecDeque::<BigInt>::new();
        (0..).map(move |n| {
            let known: BigInt = self.denominator[1..].iter().zip(&recent).map(|(q, a)| q * a).sum();
            let term = self.numerator.get(n).unwrap_or(&BigInt::ZERO) - known;
            recent.push_front(term.clone());
            recent.truncate(self.denominator.len());
            term.into_parts().1
        })
    }

    /// The function with some terms put before its own. It stays in lowest terms.
    pub(crate) fn after(mut self, early: &[BigUint]) -> Recurrence {
        let mut numerator = [vec![BigInt::ZERO; early.len()], self.numerator].concat();
        numerator.resize(numerator.len().max(early.len() + self.denominator.len()), BigInt::ZERO);
        for (power, term) in early.iter().cloned().map(BigInt::from).enumerate() {
            numerator[power..]
                .iter_mut()
                .zip(&self.denominator)
                .for_each(|(sum, q)| *sum += &term * q);
        }
        self.numerator = trimmed(numerator);
        Recurrence { order_bound: self.order_bound + early.len(), ..self }
    }
}

/// A polynomial without the zeros at its high end, but for a lone one.
pub(crate) fn trimmed(mut polynomial: Vec<BigInt>) -> Vec<BigInt> {
    let degree = polynomial.iter().rposition(|coefficient| !coefficient.is_zero());
    polynomial.resize(degree.unwrap_or(0) + 1, BigInt::ZERO);
    polynomial
}
