//! The growth rate of a sequence of counts, from its recurrence.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use crate::runtime::{Control, Stop};

/// The binary places of the estimate.
const PLACES: usize = 72;

/// The largest root of the polynomial with these coefficients, highest power first, given that it
/// is at most 2 to the power `bits`.
///
/// No count is negative, so no root has a larger real part than that one (Pringsheim). Newton's
/// method from above then never overshoots. It is exact here, since large terms cancel.
pub(super) fn largest_root(
    polynomial: &[BigInt],
    bits: f64,
    control: &Control,
) -> Result<f64, Stop> {
    if polynomial.len() == 1 {
        return Ok(0.0);
    }
    let start = (bits.fract() + PLACES as f64).exp2() * 1.000_001;
    let mut root = BigInt::from_f64(start).unwrap_or_default() << bits as usize;
    loop {
        control.check()?;
        let (mut value, mut slope) = (BigInt::ZERO, BigInt::ZERO);
        for (power, coefficient) in polynomial.iter().enumerate() {
            slope = slope * &root + &value;
            value = value * &root + (coefficient << (PLACES * power));
        }
        let step = value.checked_div(&slope).unwrap_or_default();
        if !step.is_positive() {
            return Ok(root.to_f64().unwrap_or(f64::INFINITY) / (PLACES as f64).exp2());
        }
        root -= step;
    }
}
