//! A challenge to play on the page.

use super::Job;
use super::design::Placed;
use super::report::{Report, Tone};
use super::wording::word;
use crate::answer::{Challenge, LEVELS};
use crate::jobs::{ChallengeOptions, challenges};
use crate::language::text;
use crate::puzzle::Puzzle;
use crate::runtime::{Error, Result};

/// So many are made, to have some of each level that the puzzle has.
pub(super) const CHALLENGES: usize = 15;

/// One of this level, or of the nearest that there is.
pub(super) fn nearest(puzzle: &Puzzle, level: &str, seed: u32, job: &Job<'_>) -> Result<Report> {
    let rank = |level: &str| LEVELS.iter().position(|known| known.0 == level);
    let wanted = rank(level).ok_or_else(|| Error::input(format!("{level:?} is no level")))?;
    let options = ChallengeOptions::new().number(CHALLENGES).seed(seed.into());
    let booklet = challenges(puzzle, &options, job.control)?;
    let miss = |challenge: &Challenge| rank(challenge.level()).map(|rank| rank.abs_diff(wanted));
    let least = booklet.challenges().iter().map(miss).min();
    let near: Vec<_> = booklet.challenges().iter().filter(|c| Some(miss(c)) == least).collect();
    let Some(challenge) = near.get(seed as usize % near.len().max(1)) else {
        return Ok(job.report(Tone::No, text!("answer-no"), text!("answer-no-challenge")));
    };
    let level = word(job.language, "page", challenge.level());
    let difficulty = format!("{:.1}", challenge.difficulty());
    let detail = text!("answer-one-way", difficulty);
    let report = job.report(Tone::Open, text!("answer-challenge", level), detail);
    Ok(Report { challenge: Some(Placed::all_of(challenge.puzzle())), ..report })
}
