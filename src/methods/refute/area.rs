//! The pieces cannot have as many cells as the board.

use crate::answer::{Proof, Refutation};
use crate::model::Totals;
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, joined, plural};

pub(super) fn refute(puzzle: &Puzzle) -> Option<Refutation> {
    let totals = Totals::of(puzzle);
    let possible = totals.may_reach(puzzle.required_area()..=puzzle.open_area());
    (!possible).then(|| Refutation { reason: reason(puzzle, &totals), proof: Proof::Area })
}

/// What the reasons call the cells that are still to be covered.
pub(super) fn the_board(puzzle: &Puzzle) -> &'static str {
    if puzzle.placed().is_empty() { "the board" } else { "the rest of the board" }
}

fn reason(puzzle: &Puzzle, totals: &Totals) -> String {
    let (required, open) = (puzzle.required_area(), puzzle.open_area());
    let pieces = if puzzle.placed().is_empty() { "pieces" } else { "remaining pieces" };
    let board = the_board(puzzle);
    let (least, most) = (plural(totals.least, "cell"), plural(totals.most(), "cell"));
    let wanted = if required == open {
        format!("has {}", grouped(open))
    } else {
        format!("needs {} to {} covered", grouped(required), grouped(open))
    };
    if totals.spare.is_empty() {
        let wanted = wanted.strip_prefix("has ").unwrap_or(&wanted);
        format!("The {pieces} have {least} and {board} {wanted}.")
    } else if totals.least > open {
        let open = grouped(open);
        format!("The {pieces} that must be used have {least}, and {board} has only {open}.")
    } else if totals.most() < required {
        format!("All the {pieces} together have only {most}, and {board} {wanted}.")
    } else if let Some(rule) = multiples(puzzle, totals.step(), required, open) {
        let which = if required == open { "which is not" } else { "none of which is" };
        format!("{rule}, and {board} {wanted}, {which} a multiple of {}.", grouped(totals.step()))
    } else {
        let sizes = joined(totals.spare.keys(), "or");
        let fixed = format!("The {pieces} that must be used have {least}, and any other has");
        let start = if totals.least > 0 { fixed.as_str() } else { "Each piece has" };
        format!("{start} {sizes} cells. No choice of them adds up, as {board} {wanted}.")
    }
}

/// `Every piece covers 3 cells`, if that alone rules out each number from `low` to `high`.
pub(super) fn multiples(puzzle: &Puzzle, step: u128, low: u128, high: u128) -> Option<String> {
    let usable = puzzle.pieces().iter().zip(puzzle.stock()).filter(|(_, n)| n.max != Some(0));
    let sizes: Vec<u128> = usable.map(|(piece, _)| piece.size() as u128).collect();
    if step < 2 || high / step * step >= low || sizes.iter().any(|size| size % step != 0) {
        return None;
    }
    let some = if sizes.iter().all(|&size| size == step) { "" } else { "a multiple of " };
    Some(format!("Every piece covers {some}{}", plural(step, "cell")))
}
