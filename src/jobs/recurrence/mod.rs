//! Proves the recurrence of a strip.

#[cfg(test)]
mod tests;

use crate::answer::Recurrence;
use crate::model::Strip;
use crate::planner;
use crate::runtime::{Control, Error, Result};

/// The generating function of a strip's counts, proved for every `N` and in lowest terms. A value
/// of `N` that is too small to make a puzzle has the count 0.
///
/// ```
/// use polytile::{Control, PuzzleBuilder, recurrence};
///
/// let strip = PuzzleBuilder::from_name("2xN").pieces("domino").strip()?;
/// let fibonacci = recurrence(&strip, &Control::new())?;
/// assert_eq!(fibonacci.to_sympy(), "1/(1 - x - x**2)");
/// assert_eq!(fibonacci.terms().nth(10), Some(89u32.into()));
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// It is [undecided](crate::ErrorKind::Undecided) if the strip is too wide, the recurrence too
/// long, or time or memory runs out. A guess is never returned.
pub fn recurrence(strip: &Strip, control: &Control) -> Result<Recurrence> {
    let (recurrence, counts) = planner::recurrence(strip, control)?;
    let wrong = recurrence.terms().zip(counts).position(|(term, count)| term != count);
    match wrong {
        Some(n) => Err(Error::internal(format!("a recurrence that is wrong at N = {n}"))),
        None => Ok(recurrence),
    }
}
