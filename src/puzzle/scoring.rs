//! What each tile adds to the total. Methods see whole numbers of one unit, a power of ten.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::score::SCORE_DIGITS;
use super::{Piece, Placement, Puzzle, Score};
use crate::geometry::{Bounds, Cell};
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// Scores that do not fit are rounded, with a warning, but never to fewer places than this.
const FEWEST_ROUNDED_PLACES: u32 = 6;

/// What a copy of a piece adds, in the puzzle's units.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scoring {
    pub(crate) each: i64,
    /// The piece's own table, or else the puzzle's.
    pub(crate) cells: Option<Arc<ScoreTable>>,
    /// What each placement adds. With these, no two tiles need score alike.
    pub(crate) costs: Option<Arc<FxHashMap<Placement, i64>>>,
}

/// A number for each cell of the board's frame, in sorted order.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ScoreTable {
    pub(crate) frame: Bounds,
    pub(crate) units: Vec<i64>,
}

impl ScoreTable {
    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> i64 {
        self.frame.index(cell).map_or(0, |index| self.units[index])
    }
}

/// A piece's scores as they were given. A table has one for each cell of the board's frame.
#[derive(Clone, Debug, Default)]
pub(crate) struct GivenScores {
    pub(crate) each: Score,
    pub(crate) cells: Option<Arc<Vec<Score>>>,
}

impl Puzzle {
    /// Whether any score was given, even one of 0.
    pub(crate) fn has_scores(&self) -> bool {
        self.score_places.is_some()
    }

    /// Whether a tile's score may depend on where it lies.
    pub(crate) fn has_scores_by_place(&self) -> bool {
        self.has_costs() || self.pieces.iter().any(|piece| piece.scoring.cells.is_some())
    }

    /// In the puzzle's units. Over tiles that do not overlap, the sizes of these add up to less
    /// than 10^15, so no sum overflows, and each is exact as a float.
    #[inline]
    pub(crate) fn tile_score(&self, tile: Placement) -> i64 {
        let Scoring { each, cells, costs } =
            &self.pieces[self.tileset.orientation(tile).piece].scoring;
        let under =
            |table: &Arc<ScoreTable>| self.tileset.cells(tile).map(|c| table.at(c)).sum::<i64>();
        let cost = costs.as_ref().and_then(|costs| costs.get(&tile));
        each + cells.as_ref().map_or(0, under) + cost.unwrap_or(&0)
    }

    /// The decimal that so many of the puzzle's units make.
    pub(crate) fn score(&self, units: i64) -> Score {
        Score::new(units, self.score_places.unwrap_or(0))
    }

    /// Whether some placements have costs of their own.
    pub(crate) fn has_costs(&self) -> bool {
        self.pieces.iter().any(|piece| piece.scoring.costs.is_some())
    }

    /// Adds a cost to the score of each of all the placements, to as many places as a total holds.
    pub(crate) fn add_costs(&mut self, tiles: &[Placement], costs: &[f64]) -> Result<()> {
        let before = |tile| self.has_scores().then(|| self.score(self.tile_score(tile)).to_f64());
        let total = |(&tile, cost): (_, &f64)| Score::from_f64(before(tile).unwrap_or(0.0) + cost);
        let totals = tiles.iter().zip(costs).map(total).collect::<Result<Vec<Score>>>()?;
        let largest = totals.iter().min().into_iter().chain(totals.iter().max());
        let smallest_piece = self.pieces.iter().map(Piece::size).min().unwrap_or(1);
        let most_tiles = self.board.area().div_ceil(smallest_piece as u128);
        let fits = |&places: &u32| {
            let size =
                |score: &Score| score.units(places).unsigned_abs().saturating_mul(most_tiles);
            largest.clone().all(|score| size(score) < 10u128.pow(SCORE_DIGITS))
        };
        let exact = totals.iter().map(|total| total.places()).max().unwrap_or(0);
        let Some(places) = (0..=exact).rev().find(fits) else {
            let limit = format!("a total has at most {SCORE_DIGITS} digits");
            return Err(Error::limit(format!("the costs are too large for this board: {limit}")));
        };
        let units = totals.iter().map(|total| total.units(places) as i64);
        let costs = Some(Arc::new(tiles.iter().copied().zip(units).collect()));
        for piece in &mut self.pieces {
            piece.scoring = Scoring { costs: costs.clone(), ..Scoring::default() };
        }
        self.score_places = Some(places);
        Ok(())
    }

    /// Gives each piece its scores, in the largest unit that leaves them all whole.
    pub(crate) fn set_scores(&mut self, given: &[GivenScores]) -> Result<()> {
        let tables: FxHashMap<_, _> =
            given.iter().flat_map(|g| &g.cells).map(|table| (Arc::as_ptr(table), table)).collect();
        let all =
            tables.values().flat_map(|table| table.iter()).chain(given.iter().map(|g| &g.each));
        let exact = all.map(|score| score.places()).max().unwrap_or(0);
        let extremes: FxHashMap<_, _> =
            tables.iter().map(|(&key, t)| (key, [t.iter().min(), t.iter().max()])).collect();
        let fits = |&places: &u32| {
            let size = |score: &Score| score.units(places).unsigned_abs();
            self.pieces.iter().zip(given).all(
                |(piece, GivenScores { each, cells }): (&Piece, _)| {
                    let ends =
                        cells.iter().flat_map(|table| extremes[&Arc::as_ptr(table)]).flatten();
                    let rate = size(each).div_ceil(piece.size() as u128);
                    let rate = rate.saturating_add(ends.map(size).max().unwrap_or(0));
                    let area = self.board.area().max(piece.size() as u128);
                    rate.saturating_mul(area) < 10u128.pow(SCORE_DIGITS)
                },
            )
        };
        let limit = format!("a total has at most {SCORE_DIGITS} digits");
        let Some(places) = (exact.min(FEWEST_ROUNDED_PLACES)..=exact).rev().find(fits) else {
            return Err(Error::limit(format!("the scores are too large for this board: {limit}")));
        };
        if places < exact {
            let kept = plural(places, "decimal place");
            self.remarks.warn(format!("the scores are rounded to {kept}, since {limit}"));
        }
        let (frame, whole) = (self.board.frame(), |score: &Score| score.units(places) as i64);
        let scaled =
            |table: &[Score]| ScoreTable { frame, units: table.iter().map(whole).collect() };
        let tables: FxHashMap<_, _> =
            tables.into_iter().map(|(key, table)| (key, Arc::new(scaled(table)))).collect();
        for (piece, GivenScores { each, cells }) in self.pieces.iter_mut().zip(given) {
            let cells = cells.as_ref().map(|table| Arc::clone(&tables[&Arc::as_ptr(table)]));
            piece.scoring = Scoring { each: whole(each), cells, costs: None };
        }
        self.score_places = Some(places);
        Ok(())
    }
}
