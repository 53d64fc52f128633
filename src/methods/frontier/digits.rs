//! Counts of any size as digits with room to spare, so that adding them needs no carries.
//!
//! Between circuits every digit but the top one is under 2^48. A circuit multiplies a digit by
//! at most its gain, and a count gets another digit before its top one could overflow.

use num_bigint::BigUint;

const DIGIT_BITS: u32 = 48;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;
/// A full digit times this, plus a carry, fits in a word.
pub(super) const MAX_GAIN: u64 = 1 << (63 - DIGIT_BITS);

/// How many digits counts need to pass a circuit, if they have `digits` with a top one of at
/// most `top`.
pub(super) fn needed(digits: usize, top: u64, gain: u64) -> usize {
    digits + usize::from(top > (1 << 63) / gain)
}

/// Copies a count to `to`, which is as long or one digit longer.
#[inline(always)]
pub(super) fn widen(from: &[u64], to: &mut [u64]) {
    let top = from.len() - 1;
    to[..=top].copy_from_slice(from);
    if let Some(extra) = to.get_mut(top + 1) {
        *extra = from[top] >> DIGIT_BITS;
        to[top] &= DIGIT_MASK;
    }
}

/// A bound on the top digit of a count, once it has so many `more`.
pub(super) fn top_when_widened(top: u64, more: usize) -> u64 {
    (0..more).fold(top, |top, _| top >> DIGIT_BITS)
}

/// Copies a count, passing its carries up. Returns whether it is more than 0.
#[inline(always)]
pub(super) fn carry(from: &[u64], to: &mut [u64]) -> bool {
    let top = from.len() - 1;
    let (mut carried, mut any) = (0, from[top]);
    for (place, &digit) in from[..top].iter().enumerate() {
        to[place] = (digit + carried) & DIGIT_MASK;
        carried = (digit + carried) >> DIGIT_BITS;
        any |= digit;
    }
    to[top] = from[top] + carried;
    any != 0
}

/// Passes a count's carries up, in place.
#[inline(always)]
pub(super) fn settle(count: &mut [u64]) {
    for place in 1..count.len() {
        count[place] += count[place - 1] >> DIGIT_BITS;
        count[place - 1] &= DIGIT_MASK;
    }
}

/// How many full digits `number` needs.
pub(super) fn to_hold(number: &BigUint) -> usize {
    number.bits().div_ceil(DIGIT_BITS.into()).max(1) as usize
}

/// The number that the digits stand for, with carries pending or not.
pub(super) fn value(digits: &[u64]) -> BigUint {
    let mut halves = Vec::with_capacity(2 * digits.len() + 2);
    let (mut pending, mut bits) = (0u128, 0);
    for &digit in digits {
        pending += u128::from(digit) << bits;
        bits += DIGIT_BITS;
        while bits >= 32 {
            halves.push(pending as u32);
            (pending, bits) = (pending >> 32, bits - 32);
        }
    }
    halves.extend([pending as u32, (pending >> 32) as u32]);
    BigUint::new(halves)
}

/// A sum of products of counts. Each place holds its low and its high words apart, so it has room
/// for 2^64 terms.
#[derive(Clone, Debug, Default)]
pub(super) struct Products(Vec<[u128; 2]>);

impl Products {
    #[inline(always)]
    pub(super) fn add(&mut self, one: &[u64], other: &[u64]) {
        if self.0.len() < one.len() + other.len() {
            self.0.resize(one.len() + other.len(), [0; 2]);
        }
        for (place, &first) in one.iter().enumerate() {
            for ([low, high], &second) in self.0[place..].iter_mut().zip(other) {
                let product = u128::from(first) * u128::from(second);
                *low += u128::from(product as u64);
                *high += product >> 64;
            }
        }
    }

    pub(super) fn value(&self) -> BigUint {
        let places = self.0.iter().rev().map(|&[low, high]| (BigUint::from(high) << 64u32) + low);
        places.fold(BigUint::ZERO, |sum, place| (sum << DIGIT_BITS) + place)
    }
}
