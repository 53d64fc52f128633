//! Gives a "no" or a bound a proof that the checker verifies.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::answer::{Answer, MAX_CERTIFIED_CELLS, MAX_STEPS, Outcome, Proof, Verdict};
use crate::check::{check, verify};
use crate::planner::{self, Recording};
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Result, Stop};

/// If the limits come first, the answer stays as it is, and a warning says why.
pub(super) fn certified(puzzle: &Puzzle, mut answer: Answer, control: &Control) -> Result<Answer> {
    let (mut near, mut what) = (None, "the bound is");
    if let Outcome::Impossible(no) = &answer.outcome {
        (near, what) =
            (if let Proof::Stuck(cell) = no.proof { Some(cell) } else { None }, "no, but");
        // On a huge board the checker cannot try every place for a piece.
        if matches!(no.proof, Proof::Misfit(_))
            && check(puzzle, &answer) != Verdict::Right
            && let Outcome::Impossible(no) = &mut answer.outcome
        {
            no.proof = Proof::Exhausted;
        }
    }
    let Some(claim) = answer.claim(puzzle).filter(|_| !answer.is_certified()) else {
        return Ok(answer);
    };
    let unverified = |verdict| Error::internal(format!("{claim:?} was not verified: {verdict:?}"));
    let why = match planner::certify(puzzle, claim, near, control) {
        Ok(Recording::Done(certificate)) => {
            control.report("verifying the certificate", None);
            match verify(puzzle, &answer, &certificate, control) {
                Ok(Verdict::Right) => {
                    return Ok(Answer { certificate: Some(Arc::new(certificate)), ..answer });
                }
                Ok(verdict) => return Err(unverified(verdict)),
                Err(stop) => limit_reached(stop)?,
            }
        }
        Ok(Recording::Disproved) => {
            return Err(unverified(Verdict::Unverifiable("it is untrue".to_owned())));
        }
        Ok(Recording::TooLong) => format!(
            "a certificate has at most {} steps, on at most {} cells",
            grouped(MAX_STEPS),
            grouped(MAX_CERTIFIED_CELLS)
        ),
        Ok(Recording::Unfiled(error)) => {
            format!("its steps cannot be written in {}: {error}", std::env::temp_dir().display())
        }
        Err(stop) => limit_reached(stop)?,
    };
    control.warn(&format!("{what} not certified: {why}"));
    Ok(answer)
}

/// A limit leaves the answer uncertified, but a cancel ends the job.
fn limit_reached(stop: Stop) -> Result<String, Stop> {
    match stop {
        Stop::Cancelled => Err(stop),
        _ => Ok(stop.to_string()),
    }
}
