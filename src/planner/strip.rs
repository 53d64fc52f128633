//! The recurrence of a strip. Its shortest boards, whose two ends interfere, are counted apart.

use num_bigint::BigUint;

use super::count::count;
use super::request::Scope;
use super::table;
use crate::answer::Recurrence;
use crate::model::{Model, Strip};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Result};

/// With the counts of all the strip's puzzles, from `N` = 0. The last few played no part in it.
pub(crate) fn recurrence(strip: &Strip, control: &Control) -> Result<(Recurrence, Vec<BigUint>)> {
    let regular = &strip.puzzles[strip.regular..][..strip.stride];
    let model = |puzzle| Ok((Model::new(puzzle, control)?, strip.middle(puzzle)));
    let models = regular.iter().map(model).collect::<Result<Vec<_>>>()?;
    let mut methods = table::able(regular[0].features(), None);
    let found = methods.find_map(|method| method.recurrence(&models, control).transpose());
    let found =
        found.ok_or_else(|| Error::input("no method finds a recurrence under these rules"))??;
    let counted = |(place, puzzle): (usize, &Puzzle)| {
        control.report("counting short strips", Some(place as f64 / strip.puzzles.len() as f64));
        Ok(count(puzzle, Scope::default(), None, &control.part())?.total)
    };
    let counts = strip.puzzles.iter().enumerate().map(counted).collect::<Result<Vec<_>>>()?;
    let counts = [vec![BigUint::ZERO; strip.first], counts].concat();
    Ok((found.after(&counts[..strip.first + strip.regular]), counts))
}
