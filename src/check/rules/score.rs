//! The total that an answer claims. Its bound can only be held against that.

use super::Laid;
use crate::answer::{Fault, Scored};

/// Only a whole tiling has a bound.
pub(super) fn check(laid: &Laid<'_>, scored: Scored, has_bound: bool) -> Result<(), Fault> {
    let scoring = |tile| &laid.puzzle.pieces()[laid.piece(tile)].scoring;
    let under = |(cell, number): (_, u32)| {
        Some(scoring(laid.tiles[number as usize]).cells.as_ref()?.at(cell))
    };
    let cost = |tile| {
        let (costs, cells) =
            (scoring(tile).costs.as_ref()?, Vec::from_iter(laid.tileset.cells(tile)));
        costs.get(&laid.puzzle.tileset().placement(laid.piece(tile), &cells)?).copied()
    };
    let copy = |&tile: &_| scoring(tile).each + cost(tile).unwrap_or(0);
    let copies: i64 = laid.tiles.iter().map(copy).sum();
    let total = laid.puzzle.score(copies + laid.cells().filter_map(under).sum::<i64>());
    let claimed = scored.total;
    let message = match scored.bound.filter(|_| has_bound) {
        _ if claimed != total && !laid.puzzle.has_scores() => {
            format!("the score is given as {claimed}, but the puzzle has no scores")
        }
        _ if claimed != total => {
            format!("the score is given as {claimed}, but the tiles add up to {total}")
        }
        Some(bound) if bound != total && (bound < total) == scored.is_maximum => {
            format!("the bound is given as {bound}, but this very tiling scores {total}")
        }
        Some(bound) if bound != total && scored.proved_best => {
            format!("the score, {total}, is called proved best, but the bound is {bound}")
        }
        _ => return Ok(()),
    };
    Err(Fault::new(message, []))
}
