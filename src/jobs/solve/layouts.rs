//! Many different layouts of one puzzle.

use rustc_hash::FxHashSet;

use super::{SolveOptions, solve};
use crate::answer::{Answer, Status, Tiling};
use crate::jobs::{ListOptions, Tilings, list};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Random, Result};

/// After this many repeats in a row, seeds are taken to have found all that they will.
const REPEATS: u32 = 24;

/// `count` different irregular tilings, as `solve -n` finds them. They are fewer if the puzzle has
/// no more, and none if it has no tiling.
///
/// # Errors
/// As for [`solve`], and if time or memory runs out.
pub fn layouts(
    puzzle: &Puzzle,
    count: usize,
    options: &SolveOptions,
    control: &Control,
) -> Result<Vec<Answer>> {
    let (mut layouts, mut found) = (Layouts::new(puzzle, options, control), Vec::new());
    while found.len() < count
        && let Some(answer) = layouts.next()?
    {
        match answer.status() {
            Status::Impossible => break,
            Status::Undecided => return Err(Error::undecided(answer.reason().unwrap_or_default())),
            Status::Tiled | Status::Partial => found.push(answer),
        }
        control.report("laying out", Some(found.len() as f64 / count as f64));
    }
    Ok(found)
}

/// The answer for a seed, and then for seeds that follow from it, with the repeats left out.
///
/// When seeds find nothing new, a complete search lists the tilings that are left. So the layouts
/// of a puzzle with a tiling end only when every tiling has been given.
pub(crate) struct Layouts<'a> {
    puzzle: &'a Puzzle,
    options: &'a SolveOptions,
    control: &'a Control,
    seen: FxHashSet<u128>,
    tried: u64,
    listing: Option<Tilings>,
}

impl<'a> Layouts<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, options: &'a SolveOptions, control: &'a Control) -> Self {
        Layouts { puzzle, options, control, seen: FxHashSet::default(), tried: 0, listing: None }
    }

    /// The next layout. The first answer may instead say why there is none.
    pub(crate) fn next(&mut self) -> Result<Option<Answer>> {
        if self.listing.is_none() {
            for _ in 0..REPEATS {
                let answer = self.solve_again()?;
                if self.options.max_cover && !self.seen.is_empty() {
                    // A cover that the time limit cut short is not up to the others.
                    self.control.check()?;
                }
                match answer.tiling() {
                    Some(tiling) if !self.seen.insert(fingerprint(tiling)) => {}
                    None if !self.seen.is_empty() => {
                        return Err(Error::undecided(answer.reason().unwrap_or_default()));
                    }
                    _ => return Ok(Some(answer)),
                }
            }
        }
        let can_list = !self.options.max_cover && self.puzzle.room().is_none();
        if can_list { self.list() } else { Ok(None) }
    }

    fn solve_again(&mut self) -> Result<Answer> {
        let first = self.options.seed.unwrap_or_default();
        let seed = if self.tried == 0 { first } else { Random::stream(first, self.tried).bits() };
        if self.tried > 0 {
            self.control.check()?;
        }
        self.tried += 1;
        let options = SolveOptions { is_one_of_many: true, ..self.options.clone().seed(seed) };
        solve(self.puzzle, &options, &self.control.part())
    }

    fn list(&mut self) -> Result<Option<Answer>> {
        let tilings = match &mut self.listing {
            Some(tilings) => tilings,
            none => none.insert(list(self.puzzle, &ListOptions::new(), self.control)?),
        };
        let is_seen =
            |answer: &Answer| answer.tiling().is_some_and(|t| self.seen.contains(&fingerprint(t)));
        tilings.find(|found| !found.as_ref().is_ok_and(is_seen)).transpose()
    }
}

/// The same for the same tiles in any order: the sum of 128 random bits for each.
fn fingerprint(tiling: &Tiling) -> u128 {
    tiling.placements().fold(0, |sum, tile| {
        let key = tile
            .anchor
            .0
            .into_iter()
            .fold(tile.orientation.into(), |key, along| scramble(key) ^ along as u64);
        sum.wrapping_add(u128::from(scramble(key)) << 64 | u128::from(scramble(!key)))
    })
}

/// The output function of Steele, Lea and Flood's SplitMix.
fn scramble(key: u64) -> u64 {
    let key = key.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, any_puzzle, naive};

    #[test]
    fn the_layouts_are_all_the_tilings_once_each() {
        let (options, control) = (SolveOptions::new().seed(1), Control::new().threads(1));
        for seed in testing::seeds(60) {
            let puzzle = any_puzzle(seed);
            let all = naive::tilings(&puzzle);
            if !(1..200).contains(&all.len()) || all[0].is_empty() {
                continue;
            }
            let (mut layouts, mut found) = (Layouts::new(&puzzle, &options, &control), Vec::new());
            while let Some(answer) = layouts.next().unwrap() {
                let mut tiles: Vec<_> = answer.tiling().unwrap().placements().collect();
                tiles.sort();
                found.push(tiles);
            }
            found.sort();
            assert_eq!(found, all, "{seed}");
        }
    }
}
