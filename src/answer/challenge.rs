//! Ways to start a puzzle that each leave one way to finish it.

use super::Answer;
use crate::puzzle::Puzzle;

/// Each level, with the most effort that it takes.
pub(crate) const LEVELS: [(&str, u64); 5] =
    [("starter", 6), ("easy", 24), ("medium", 120), ("hard", 800), ("expert", u64::MAX)];

/// What it takes a person to finish a challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade {
    /// Two for each right tile, and for each wrong tile one for each guess that it stands on.
    pub(crate) half_effort: u64,
    /// The most guesses that are open at once.
    pub(crate) depth: u32,
    /// The right tiles that take no guess.
    pub(crate) forced: u32,
}

impl Grade {
    pub(crate) fn difficulty(self) -> f64 {
        (100.0 * (self.half_effort as f64).log2()).round() / 100.0
    }
}

/// A puzzle with some pieces placed, and the only way to finish it.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Answer,
    pub(crate) grade: Grade,
}

impl Challenge {
    /// The puzzle, with the starting pieces placed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every tile: the starting pieces, and then the rest in the order that a person finds them.
    pub fn solution(&self) -> &Answer {
        &self.solution
    }

    /// It is 1 for one forced move, and 1 more for each doubling of a person's effort.
    pub fn difficulty(&self) -> f64 {
        self.grade.difficulty()
    }

    /// `starter`, `easy`, `medium`, `hard` or `expert`.
    pub fn level(&self) -> &'static str {
        LEVELS[LEVELS.partition_point(|&(_, most)| most < self.grade.half_effort.div_ceil(2))].0
    }

    /// How many of the pieces that are left go in without a guess.
    pub fn forced_moves(&self) -> u32 {
        self.grade.forced
    }

    /// The most guesses that a person has to hold open at once. It is 0 if every move is forced.
    pub fn guess_depth(&self) -> u32 {
        self.grade.depth
    }
}

/// What [`challenges`](crate::challenges()) gives.
#[derive(Clone, Debug)]
pub struct Booklet {
    pub(crate) title: String,
    pub(crate) puzzle: Puzzle,
    pub(crate) challenges: Vec<Challenge>,
    pub(crate) shortfall: Option<String>,
}

impl Booklet {
    /// The easiest is first.
    pub fn challenges(&self) -> &[Challenge] {
        &self.challenges
    }

    /// Why there are fewer challenges than were asked for, if that is so.
    pub fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_deref()
    }
}
