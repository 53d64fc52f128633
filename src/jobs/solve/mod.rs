//! One tiling, the best cover, or the reason that there is no tiling.

mod certify;
mod layouts;
pub(crate) mod near_miss;
mod options;
#[cfg(test)]
mod tests;

pub(crate) use self::layouts::Layouts;
pub use self::layouts::layouts;
pub use self::options::SolveOptions;
use crate::answer::{Answer, Objective, Outcome, Refutation, Scored};
use crate::check::Guard;
use crate::geometry::MAX_STORED_CELLS;
use crate::planner::{self, Attempt, Method, Optimum, Request};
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
    if !options.certify {
        return find(puzzle, options, control);
    }
    puzzle.refuse_room("a certificate")?;
    let is_open_ended = options.max_cover || options.objective.is_some();
    let first = if is_open_ended { &control.first_half() } else { control };
    certify::certified(puzzle, find(puzzle, options, first)?, control)
}

fn find(puzzle: &Puzzle, options: &SolveOptions, control: &Control) -> Result<Answer> {
    let look = &options.look(puzzle);
    if let Some(room) = puzzle.room() {
        options.validate_for_room()?;
        let answer = super::room::lay(puzzle, room, look, options.method, control)?;
        options.warn_of_mix(puzzle, &answer, control);
        return Ok(answer);
    }
    let is_patient = control.has_time_limit() && !options.is_one_of_many;
    if options.max_cover {
        let answer =
            Guard::new(puzzle).pass(planner::best_cover(puzzle, look, is_patient, control)?)?;
        options.warn_of_mix(puzzle, &answer, control);
        return Ok(answer);
    }
    if puzzle.required_area() == 0
        && options.objective.is_none()
        && !puzzle.rules().fault_free
        && puzzle.placed().is_empty()
        && puzzle.stock().iter().all(|count| count.min == 0)
    {
        return Err(Error::input(
            "nothing has to be placed: no cell must be covered and no piece must be used. \
             Give some piece a count, or use solve --max-cover to cover as much as possible",
        ));
    }
    let request = Request { look, method: options.method, steps: None };
    let mut score = None;
    let attempt = match options.objective {
        None => planner::decide(puzzle, request, control),
        Some(objective) => {
            planner::optimise(puzzle, objective, look, is_patient, control).map(|optimum| {
                match optimum {
                    Optimum::Missing(attempt) => attempt,
                    Optimum::Found { tiling, total, bound } => {
                        score = Some(Scored::new(
                            puzzle,
                            total,
                            bound,
                            objective == Objective::Maximise,
                        ));
                        Attempt::Tiled(tiling)
                    }
                }
            })
        }
    };
    let outcome = match attempt {
        Ok(Attempt::Tiled(tiling)) => Outcome::Tiled(tiling),
        Ok(Attempt::Impossible(no))
            if !options.certify && options.method.is_some_and(|m| m != Method::Refute) =>
        {
            Outcome::Impossible(no)
        }
        Ok(Attempt::Impossible(no)) => Outcome::Impossible(explained(puzzle, no, control)),
        Ok(Attempt::GaveUp) => gave_up(puzzle, options)?,
        Err(stop @ (Stop::Time | Stop::Memory)) => Outcome::Undecided(stop.to_string()),
        Err(stop) => return Err(stop.into()),
    };
    let answer = Guard::new(puzzle).pass(outcome)?;
    options.warn_of_mix(puzzle, &answer, control);
    Ok(Answer { score: score.or(answer.score), ..answer })
}

/// The plainest reason, once another job has found no tiling. `known` is that job's proof.
pub(crate) fn why_none(
    puzzle: &Puzzle,
    known: Option<Refutation>,
    control: &Control,
) -> Result<Refutation> {
    let refutation = explained(puzzle, known.unwrap_or_else(Refutation::exhausted), control);
    Guard::new(puzzle).pass(Outcome::Impossible(refutation.clone()))?;
    Ok(refutation)
}

fn explained(puzzle: &Puzzle, known: Refutation, control: &Control) -> Refutation {
    planner::blamed(puzzle, planner::plainest(puzzle, known, control), control)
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
    Ok(Outcome::Undecided(match options.method {
        Some(method) => format!("the {method} method does not settle this puzzle"),
        None => "no method settles this puzzle".to_owned(),
    }))
}
