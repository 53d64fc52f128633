//! The total of a tiling, and how near it is to the best.

use super::Answer;
use crate::puzzle::{Puzzle, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scored {
    pub(crate) total: Score,
    /// No tiling does better. An answer that was not asked to be the best has none.
    pub(crate) bound: Option<Score>,
    pub(crate) proved_best: bool,
    pub(crate) is_maximum: bool,
}

impl Scored {
    /// `total` and `bound` are in the units of [`Puzzle::tile_score`], placed pieces included.
    pub(crate) fn new(puzzle: &Puzzle, total: i64, bound: i64, is_maximum: bool) -> Scored {
        let (total, bound) = (puzzle.score(total), puzzle.score(bound));
        Scored { total, bound: Some(bound), proved_best: total == bound, is_maximum }
    }
}

impl Answer {
    /// The total of the tiles' scores, if the best was asked for.
    pub fn score(&self) -> Option<Score> {
        self.score.map(|scored| scored.total)
    }

    /// A total that no tiling does better than. It is the score, once that is proved best.
    pub fn bound(&self) -> Option<Score> {
        self.score?.bound
    }
}
