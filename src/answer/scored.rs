//! The total of a tiling, and how near it is to the best.

use super::{Answer, Tiling};
use crate::puzzle::{Piece, Puzzle, Score};

/// Which total is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    Maximise,
    Minimise,
}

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

    /// The total of a tiling in the puzzle's own tileset, if the puzzle has scores.
    pub(crate) fn of(puzzle: &Puzzle, tiling: &Tiling) -> Option<Scored> {
        let total = puzzle.score(puzzle.has_scores().then(|| tiling.total(puzzle))?);
        Some(Scored { total, bound: None, proved_best: false, is_maximum: true })
    }
}

impl Tiling {
    /// In the units of [`Puzzle::tile_score`]. The tileset is the puzzle's own.
    pub(crate) fn total(&self, puzzle: &Puzzle) -> i64 {
        if puzzle.has_scores_by_place() {
            return self.placements().map(|tile| puzzle.tile_score(tile)).sum();
        }
        // A constructed tiling may have too many tiles to visit.
        let adds = |(piece, copies): (&Piece, u128)| piece.scoring.each * copies as i64;
        puzzle.pieces().iter().zip(self.tally()).map(adds).sum()
    }
}

impl Answer {
    /// The total of the tiles' scores, if the puzzle has scores.
    pub fn score(&self) -> Option<Score> {
        self.score.map(|scored| scored.total)
    }

    /// A total that no tiling does better than. It is the score, once that is proved best.
    pub fn bound(&self) -> Option<Score> {
        self.score?.bound
    }
}
