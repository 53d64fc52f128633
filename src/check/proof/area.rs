//! Whether some choice of pieces has a given number of cells.

use num_bigint::BigUint;
use num_integer::gcd;

use crate::puzzle::Puzzle;

/// Sums up to this are worked out one by one.
const LARGEST_SUM: u128 = 4096;

/// Whether the stock may have from `low` to `high` cells. "No" is certain. Unless the cells are the
/// whole board, a piece that has to be used may lie elsewhere.
pub(super) fn may_add_up(puzzle: &Puzzle, is_whole: bool, low: u128, high: u128) -> bool {
    // The cells of the copies that must be used, and the size and number of the others.
    let (mut fixed, mut spare) = (0, Vec::new());
    for (piece, count) in puzzle.pieces().iter().zip(puzzle.stock()) {
        let (size, needed) = (piece.size() as u128, if is_whole { count.min } else { 0 });
        fixed += size * u128::from(needed);
        let more = count.max.map_or(high, |max| max.saturating_sub(needed).into());
        spare.extend((more > 0).then_some((size, more)));
    }
    let Some(high) = high.checked_sub(fixed) else { return false };
    let Some(low) = low.checked_sub(fixed).filter(|&low| low > 0) else { return true };
    if high <= LARGEST_SUM {
        return sums(&spare, high) >> low != BigUint::ZERO;
    }
    let all =
        spare.iter().fold(0u128, |all, &(size, n)| all.saturating_add(size.saturating_mul(n)));
    let unit = spare.iter().fold(0, |unit, &(size, _)| gcd(unit, size));
    all >= low && low.next_multiple_of(unit) <= high
}

/// A bit for each sum up to `high`.
fn sums(spare: &[(u128, u128)], high: u128) -> BigUint {
    let within = (BigUint::from(2u8) << high) - 1u8;
    let sizes = spare.iter().flat_map(|&(size, n)| (0..n.min(high / size)).map(move |_| size));
    sizes.fold(BigUint::from(1u8), |sums, size| (&sums << size | sums) & &within)
}
