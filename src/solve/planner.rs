//! Chooses how to solve a puzzle. Specialists come first and may decline; the portfolio, which
//! holds the complete search, comes last.

use super::portfolio::{self, Request};
use super::{Attempt, Method, SolveOptions, construct, cover, matching, refute, repair};
use crate::answer::{Answer, Outcome};
use crate::geometry::MAX_STORED_CELLS;
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Result, Stop};

/// Finds one tiling, or the reason that there is none.
///
/// When time or memory runs out the answer is [undecided](crate::Status::Undecided).
///
/// # Errors
/// If nothing has to be placed, the board is past the limit for its method, or the work is
/// cancelled.
pub fn solve(puzzle: &Puzzle, options: &SolveOptions, control: &Control) -> Result<Answer> {
    options.validate(puzzle)?;
    if options.max_cover {
        return Ok(Answer::new(puzzle, cover::best(puzzle, options, control)?));
    }
    if puzzle.required_area() == 0
        && puzzle.placed().is_empty()
        && puzzle.stock().iter().all(|count| count.min == 0)
    {
        return Err(Error::input(
            "nothing has to be placed: no cell must be covered and no piece must be used. \
             Use --max-cover to cover as much as possible",
        ));
    }
    let outcome = match plan(puzzle, options, control) {
        Ok(Attempt::Tiled(tiling)) => Outcome::Tiled(tiling),
        Ok(Attempt::Impossible(no)) if options.method.is_some_and(|m| m != Method::Refute) => {
            Outcome::Impossible(no)
        }
        Ok(Attempt::Impossible(no)) => Outcome::Impossible(refute::improve(puzzle, no, control)),
        Ok(Attempt::GaveUp) => gave_up(puzzle, options)?,
        Err(stop @ (Stop::Time | Stop::Memory)) => Outcome::Undecided(stop.to_string()),
        Err(stop) => return Err(stop.into()),
    };
    Ok(Answer::new(puzzle, outcome))
}

/// One step of the plan.
type Step = fn(&Puzzle, &SolveOptions, &Control) -> Result<Attempt, Stop>;

/// The specialists, in the order in which they are tried.
const SPECIALISTS: &[(Method, Step)] = &[
    (Method::Construct, constructed),
    (Method::Refute, |puzzle, _, control| refute::bounded(puzzle, control).map(Attempt::from)),
    (Method::Matching, matching::attempt),
    (Method::Repair, repair::attempt),
    (Method::Refute, |puzzle, _, control| {
        refute::before_search(puzzle, control).map(Attempt::from)
    }),
    (Method::Construct, construct::repeats::attempt),
    (Method::Repair, repair::persist),
];

pub(crate) fn plan(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    for &(method, step) in SPECIALISTS {
        if options.method.is_none_or(|forced| forced == method) {
            match step(puzzle, options, control)? {
                Attempt::GaveUp => control.note(|| format!("{method} does not settle this puzzle")),
                attempt => {
                    control.note(|| format!("{method} decided it"));
                    return Ok(attempt);
                }
            }
        }
    }
    if puzzle.open_area() > MAX_STORED_CELLS {
        return Ok(Attempt::GaveUp);
    }
    let request = Request { seed: options.seed, method: options.method, steps: None };
    portfolio::decide(puzzle, request, control)
}

fn constructed(puzzle: &Puzzle, options: &SolveOptions, _: &Control) -> Result<Attempt, Stop> {
    Ok(match construct::attempt(puzzle) {
        // A construction is anything but irregular.
        Attempt::Tiled(_) if options.seed.is_some() && options.method.is_none() => Attempt::GaveUp,
        attempt => attempt,
    })
}

fn gave_up(puzzle: &Puzzle, options: &SolveOptions) -> Result<Outcome> {
    if puzzle.open_area() > MAX_STORED_CELLS {
        return Err(Error::limit(format!(
            "the board has {} cells, past the limit of {} for {}",
            grouped(puzzle.open_area()),
            grouped(MAX_STORED_CELLS),
            if options.seed.is_some() {
                "an irregular tiling"
            } else {
                "a puzzle that no construction tiles"
            },
        )));
    }
    let method = options.method.unwrap_or(Method::Search);
    Ok(Outcome::Undecided(format!("the {method} method does not settle this puzzle")))
}
