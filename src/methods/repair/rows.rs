//! The plainest cover: each free spot in turn gets the first orientation that fits there.
//!
//! Pieces that leave no room to move, such as long bars and big squares, pack best in rows, which
//! a random search does not find.

use std::cmp::Reverse;

use crate::methods::stock::Stock;
use crate::methods::{Attempt, Finding, Task};
use crate::model::floor::{Floor, Laid, Mark, Spot};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

/// The most orders of the orientations that are tried.
const ROW_ORDERS: usize = 4;

/// Tries to tile the puzzle in plain rows, which suits the pieces that repair is worst at.
pub(super) fn in_rows(Task { puzzle, .. }: Task<'_>, control: &Control) -> Result<Finding, Stop> {
    let gave_up = Ok(Finding::Ended(Attempt::GaveUp));
    let Some(mut floor) = Floor::new(puzzle, control)? else { return gave_up };
    for orientations in row_orders(puzzle) {
        let mut stock = Stock::of(puzzle.stock().to_vec());
        if lay_rows(&mut floor, &orientations, &mut stock, true, control)?
            && stock.total_lack() == 0
        {
            return Ok(Finding::Unstyled(Box::new(floor)));
        }
        floor.clear(puzzle);
    }
    gave_up
}

/// The orientations with the largest first, each time led by another of those.
pub(super) fn row_orders(puzzle: &Puzzle) -> impl Iterator<Item = Vec<u32>> {
    let orientations = &puzzle.tileset().orientations;
    let mut order: Vec<u32> = (0..orientations.len() as u32).collect();
    order.sort_by_key(|&orientation| Reverse(orientations[orientation as usize].shape.len()));
    (0..ROW_ORDERS.min(orientations.len())).map(move |leader| {
        let mut order = order.clone();
        order[..=leader].rotate_right(1);
        order
    })
}

/// Covers what it can of an empty floor, with the `orientations` in this order.
pub(super) fn first_fit(
    puzzle: &Puzzle,
    orientations: &[u32],
    floor: &mut Floor,
    control: &Control,
) -> Result<(), Stop> {
    lay_rows(floor, orientations, &mut Stock::of(puzzle.stock().to_vec()), false, control).map(drop)
}

/// Tries the `orientations` in their order. With `stops`, it ends at the first spot that stays
/// bare, and then returns `false`.
fn lay_rows(
    floor: &mut Floor,
    orientations: &[u32],
    stock: &mut Stock,
    stops: bool,
    control: &Control,
) -> Result<bool, Stop> {
    let kinds = floor.grid().kinds() as i64;
    let mut strip = floor.whole();
    let codes = strip.codes;
    for (anchor, number) in strip.bounds().cells().zip(1u64..) {
        if number % 4096 == 0 {
            control.check()?;
        }
        if !strip.mark(anchor).is_free() {
            continue;
        }
        let fits = |&tile: &Laid| {
            let is_free = |(spot, code): (Spot, usize)| {
                strip.mark(spot).is_free()
                    && i64::from(codes.all()[code].kind) == spot[2] & (kinds - 1)
            };
            stock.has(codes.piece(tile.orientation)) && codes.spots(tile).all(is_free)
        };
        if let Some(tile) =
            orientations.iter().map(|&orientation| Laid { anchor, orientation }).find(fits)
        {
            strip.lay(tile);
            stock.take(codes.piece(tile.orientation), 1);
        } else if stops && strip.mark(anchor) == Mark::BARE {
            return Ok(false);
        }
    }
    Ok(true)
}
