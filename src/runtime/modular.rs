//! Big integers by their remainders: small primes, and the Chinese remainder theorem.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// The odd primes under `limit`, largest first.
pub(crate) fn primes_below(limit: u32) -> impl Iterator<Item = u32> + Clone {
    // Miller and Rabin's test to these bases is exact below 2^32 (Jaeschke).
    let is_prime = |&odd: &u32| {
        let (odd, twos) = (u64::from(odd), (odd - 1).trailing_zeros());
        [2, 7, 61].into_iter().all(|base| {
            let first = power(base, (odd - 1) >> twos, odd);
            let squares = std::iter::successors(Some(first), |x| Some(x * x % odd));
            base == odd || first == 1 || squares.take(twos as usize).any(|x| x == odd - 1)
        })
    };
    (1..limit / 2).rev().map(|half| 2 * half + 1).filter(is_prime)
}

/// `modulus` is under 2^32.
fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, |result, bit| {
        let square = result * result % modulus;
        if exponent >> bit & 1 == 1 { square * base % modulus } else { square }
    })
}

/// The inverse of `value`, which has no factor in common with `modulus`.
pub(crate) fn inverse(value: u64, modulus: u64) -> u64 {
    let modulus = i128::from(modulus);
    i128::from(value).extended_gcd(&modulus).x.rem_euclid(modulus) as u64
}

pub(crate) fn remainder(number: &BigUint, modulus: u64) -> u64 {
    (number % modulus).to_u64().unwrap_or(0)
}

/// What a number leaves when it is divided by a prime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Residue {
    pub(crate) prime: u32,
    pub(crate) value: u32,
}

/// Garner's algorithm. It is quickest when each call has the same primes, or the first of them.
#[derive(Debug, Default)]
pub(crate) struct Garner {
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// The product of two primes.
    modulus: u64,
    /// The inverse of the product of the moduli before it.
    of_product: u64,
    /// The inverse of its first prime, modulo its second.
    of_first: u64,
}

impl Garner {
    /// The integer nearest to 0 that has these residues, whose primes differ and are under 2^31.
    pub(crate) fn combine(&mut self, residues: &[Residue]) -> BigInt {
        let (mut number, mut product) = (BigUint::ZERO, BigUint::from(1u32));
        // Two primes fill a word, which halves the passes over the long numbers.
        for (step, pair) in residues.chunks(2).enumerate() {
            let (first, last) = (pair[0], pair[pair.len() - 1]);
            let modulus = pair.iter().map(|residue| u64::from(residue.prime)).product();
            let [p, q, low, high] =
                [first.prime, last.prime, first.value, last.value].map(u64::from);
            if self.steps.get(step).is_none_or(|known| known.modulus != modulus) {
                let of_product = inverse(remainder(&product, modulus), modulus);
                self.steps.truncate(step);
                self.steps.push(Step { modulus, of_product, of_first: inverse(p, q) });
            }
            let Step { of_product, of_first, .. } = self.steps[step];
            let wanted = low + p * ((high + q - low % q) * of_first % q);
            let missing = u128::from(wanted + modulus - remainder(&number, modulus));
            number += &product * (missing * u128::from(of_product) % u128::from(modulus)) as u64;
            product *= modulus;
        }
        let is_negative = &number << 1u8 > product;
        if is_negative { -BigInt::from(product - number) } else { number.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_primes_are_those_of_trial_division() {
        let is_prime = |&n: &u32| (2..=n.isqrt()).all(|factor| n % factor != 0);
        assert!(primes_below(5000).eq((3..5000).rev().filter(is_prime)));
        assert!(primes_below(1 << 31).take(40).eq((0..1u32 << 31).rev().filter(is_prime).take(40)));
    }

    #[test]
    fn a_number_comes_back_from_any_list_of_its_residues() {
        let mut garner = Garner::default();
        for (skipped, sign) in [(0, 1), (0, -1), (3, 1), (1, 0)] {
            let number: BigInt = BigInt::from(3).pow(200) * sign;
            let residue = |prime: u32| Residue {
                prime,
                value: number.mod_floor(&prime.into()).to_u32().unwrap(),
            };
            let primes = primes_below(1 << 31).skip(skipped).take(11 + skipped);
            assert_eq!(garner.combine(&primes.map(residue).collect::<Vec<_>>()), number);
        }
    }
}
