//! Finds one tiling, or shows that there is none.
//!
//! The offers of methods and reductions are tried from the cheapest up. What they leave goes to
//! the portfolio, which holds the complete searches.

use super::request::Request;
use super::thresholds::decide::{CHEAP_OFFER, OFFER_SLACK};
use super::{portfolio, reduce, table};
use crate::methods::{Arena, Attempt, Finding, Offer};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

/// It gives up only as far as `request` limits it, or on a board too big to store.
pub(crate) fn decide(
    puzzle: &Puzzle,
    request: Request<'_>,
    control: &Control,
) -> Result<Attempt, Stop> {
    let (task, features) = (request.task(puzzle), puzzle.features());
    table::note_declines(features, control);
    let methods = || table::able(features, request.method);
    let mut offers: Vec<(&str, Offer)> = Vec::new();
    for method in methods() {
        offers.extend(method.offers(task).into_iter().map(|offer| (method.name(), offer)));
    }
    if request.method.is_none() {
        offers.extend(
            reduce::offers(puzzle, request.steps, decide).map(|offer| (reduce::NAME, offer)),
        );
    }
    let area = puzzle.open_area() as f64;
    let most = request.steps.map_or(f64::INFINITY, |steps| OFFER_SLACK * steps as f64);
    offers.retain(|(_, offer)| offer.cost <= CHEAP_OFFER || offer.cost * area <= most);
    offers.sort_by(|one, other| one.1.cost.total_cmp(&other.1.cost));
    for (name, Offer { what, cost, run, .. }) in offers {
        control.note(|| {
            format!("{name}: trying {what}, the cheapest left at {:.0e} steps", cost * area)
        });
        let attempt = match run(task, control)? {
            Finding::Ended(attempt) => attempt,
            Finding::Unstyled(floor) => Attempt::Tiled(table::styled(task, *floor, control)?),
            Finding::Stuck(cell) => {
                control.note(|| format!("{name} is stuck at {}", puzzle.grid().show(cell)));
                reduce::refute_near(puzzle, cell, decide, control)?
            }
        };
        if !matches!(attempt, Attempt::GaveUp) {
            control.note(|| format!("{name} decided it"));
            return Ok(attempt);
        }
    }
    let arena = &Arena::new(task, control);
    let entrants = || {
        let methods = methods().filter_map(|method| Some((method.name(), method.entrant(arena)?)));
        let reductions =
            reduce::entrants(arena, request, decide).map(|entrant| (reduce::NAME, entrant));
        methods.chain(reductions).collect()
    };
    portfolio::run(arena, &entrants, request.steps)
}
