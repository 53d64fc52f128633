//! Turns a puzzle into easier ones. Like a method, each reduction names what it understands.

mod boxes;
mod draft;
mod factor;
mod local;
mod packing;
mod parts;

pub(super) use self::factor::Shrunk;
pub(super) use self::local::refute_near;
use super::request::{Decide, Request};
use super::table;
use super::thresholds::reduce::*;
use crate::methods::{Arena, Entrant, Finding, Offer, Task};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

/// What `--verbose` calls them.
pub(super) const NAME: &str = "reduction";

type Reduce = fn(&Puzzle, Request<'_>, Decide, &Control) -> Result<Finding, Stop>;

const REDUCTIONS: &[(&str, Features, f64, Reduce)] = &[
    ("a common factor in every size", factor::UNDERSTANDS, FACTOR_COST, factor::attempt),
    ("each part of the board by itself", parts::UNDERSTANDS, PARTS_COST, parts::attempt),
    ("a packing, as a best cover", packing::UNDERSTANDS, PACKING_COST, packing::attempt),
    ("boxes that are known to tile", boxes::UNDERSTANDS, BOXES_COST, boxes::attempt),
];

/// The easier puzzles are given to `decide`, each with so many `steps`.
pub(super) fn offers(
    puzzle: &Puzzle,
    steps: Option<u64>,
    decide: Decide,
) -> impl Iterator<Item = Offer> {
    let features = puzzle.features();
    let is_tight =
        features.intersects((Features::BETWEEN_TILES - Features::FAULT_FREE) | Features::COLOURS);
    let cost = if is_tight { TIGHT_DRAFT_COST } else { LOOSE_DRAFT_COST };
    let draft =
        ("a draft with no rules, mended", draft::UNDERSTANDS, cost, draft::attempt as Reduce);
    let draft = (!Features::EXACT_COVER.contains(features)).then_some(draft);
    let all = REDUCTIONS.iter().copied().chain(draft);
    all.filter(move |reduction| reduction.1.contains(features)).map(
        move |(what, _, cost, reduce)| {
            Offer::new(what, cost, move |Task { puzzle, look, .. }, control| {
                reduce(puzzle, Request { look, method: None, steps }, decide, control)
            })
        },
    )
}

/// The reductions that take turns in the portfolio.
pub(super) fn entrants<'a>(
    arena: &'a Arena<'a>,
    request: Request<'_>,
    decide: Decide,
) -> impl Iterator<Item = Entrant<'a>> {
    let is_free = request.method.is_none();
    [packing::entrant(arena), boxes::entrant(arena, decide)]
        .into_iter()
        .flatten()
        .filter(move |_| is_free)
}

/// Why a seed and a mix may do nothing for this puzzle, even once its common factor is out.
pub(crate) fn stiffness(puzzle: &Puzzle) -> Option<String> {
    let warning = table::stiffness(puzzle)?;
    Shrunk::of(puzzle)
        .is_none_or(|shrunk| table::stiffness(&shrunk.puzzle).is_some())
        .then_some(warning)
}
