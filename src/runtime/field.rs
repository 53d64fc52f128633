//! Arithmetic modulo several primes at once, one to each lane of a vector.
//!
//! Residues are whole numbers held in floats, between about -p/2 and p/2. No product or sum here
//! reaches 2^53, so nothing is ever rounded. A lane in which a pivot is 0 is *lost*: it turns to
//! NaN, which spreads to every result that depends on it.

use num_bigint::BigUint;

use super::modular::{Residue, primes_below, remainder};

pub(crate) const LANES: usize = 16;
/// Each prime is under 2^25, so a product of two residues is at most a little over 2^48.
const PRIME_BITS: u32 = 25;
/// How many such products may be added to a residue before the sum is reduced.
pub(crate) const MAX_TERMS: usize = 30;
/// Adding this and taking it away rounds to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Lanes([f64; LANES]);

impl Lanes {
    pub(crate) const ZERO: Lanes = Lanes::all(0.0);

    pub(crate) const fn all(value: f64) -> Lanes {
        Lanes([value; LANES])
    }

    #[inline(always)]
    fn zip(mut self, other: &Lanes, combine: impl Fn(f64, f64) -> f64) -> Lanes {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// The sum, not reduced.
    #[inline(always)]
    pub(crate) fn plus(self, other: &Lanes) -> Lanes {
        self.zip(other, |a, b| a + b)
    }

    /// The product, not reduced.
    #[inline(always)]
    pub(crate) fn times(self, other: &Lanes) -> Lanes {
        self.zip(other, |a, b| a * b)
    }

    /// Whether it is 0 in each lane that is not lost.
    #[inline(always)]
    pub(crate) fn is_zero(&self) -> bool {
        !self.0.iter().fold(false, |any, value| any | (value.abs() > 0.5))
    }
}

/// A prime for each lane.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    primes: Lanes,
    reciprocals: Lanes,
    /// Each p - 2, since that power of a residue is its inverse.
    exponents: [u64; LANES],
}

impl Field {
    /// Each prime adds more than this many bits to the range of a result.
    pub(crate) const BITS_A_PRIME: f64 = 24.0;

    /// Fields with no prime in common: enough for 20 million bits.
    pub(crate) fn all() -> impl Iterator<Item = Field> {
        let mut primes = primes_below(1 << PRIME_BITS).take_while(|p| p >> (PRIME_BITS - 1) == 1);
        std::iter::from_fn(move || {
            let primes: Vec<u32> = primes.by_ref().take(LANES).collect();
            primes.try_into().ok().map(Field::new)
        })
    }

    pub(crate) fn new(primes: [u32; LANES]) -> Field {
        Field {
            primes: Lanes(primes.map(f64::from)),
            reciprocals: Lanes(primes.map(|prime| 1.0 / f64::from(prime))),
            exponents: primes.map(|prime| u64::from(prime) - 2),
        }
    }

    #[inline(always)]
    pub(crate) fn reduce(&self, sum: Lanes) -> Lanes {
        let quotient =
            sum.zip(&self.reciprocals, |x, reciprocal| x * reciprocal + ROUNDER - ROUNDER);
        sum.zip(&quotient.times(&self.primes), |x, multiple| x - multiple)
    }

    #[inline(always)]
    pub(crate) fn product(&self, one: Lanes, other: &Lanes) -> Lanes {
        self.reduce(one.times(other))
    }

    /// The pivot, with each lane lost in which it is 0, and its inverse.
    #[inline(always)]
    pub(crate) fn invert(&self, pivot: Lanes) -> (Lanes, Lanes) {
        if pivot.0.iter().fold(true, |all, value| all & (value.abs() == 1.0)) {
            return (pivot, pivot);
        }
        let pivot = pivot.zip(&pivot, |value, _| if value == 0.0 { f64::NAN } else { value });
        let (mut inverse, mut square) = (pivot, pivot);
        for bit in 1..PRIME_BITS {
            square = self.product(square, &square);
            let mut factor = square;
            for (factor, exponent) in factor.0.iter_mut().zip(&self.exponents) {
                *factor = if exponent & (1 << bit) == 0 { 1.0 } else { *factor };
            }
            inverse = self.product(inverse, &factor);
        }
        (pivot, inverse)
    }

    pub(crate) fn of(&self, number: &BigUint) -> Lanes {
        self.reduce(Lanes(self.primes.0.map(|prime| remainder(number, prime as u64) as f64)))
    }

    /// The sum of the products of some pairs, reduced.
    #[inline(always)]
    pub(crate) fn dot<'a>(&self, pairs: impl Iterator<Item = (&'a Lanes, &'a Lanes)>) -> Lanes {
        let (mut sum, mut terms) = (Lanes::ZERO, 0);
        for (one, other) in pairs {
            (sum, terms) = (sum.plus(&one.times(other)), terms + 1);
            if terms == MAX_TERMS {
                (sum, terms) = (self.reduce(sum), 0);
            }
        }
        self.reduce(sum)
    }

    /// The lanes of a reduced value that are not lost.
    pub(crate) fn residues(&self, value: Lanes) -> impl Iterator<Item = Residue> + use<> {
        let lanes = value.0.into_iter().zip(self.primes.0).filter(|(value, _)| !value.is_nan());
        lanes.map(|(value, prime)| Residue {
            prime: prime as u32,
            value: if value < 0.0 { value + prime } else { value } as u32,
        })
    }
}
