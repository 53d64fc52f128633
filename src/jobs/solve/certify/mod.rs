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
    let checked = planner::certify(puzzle, claim, near, control).and_then(|recording| {
        Ok(match recording {
            Recording::Done(certificate) => {
                control.report("verifying the certificate", None);
                Some((verify(puzzle, &answer, &certificate, control)?, Some(certificate)))
            }
            Recording::Disproved => Some((Verdict::Unverifiable("it is untrue".to_owned()), None)),
            Recording::TooLong => None,
        })
    });
    let why = match checked {
        Ok(Some((Verdict::Right, certificate))) => {
            return Ok(Answer { certificate: certificate.map(Arc::new), ..answer });
        }
        Ok(Some((verdict, _))) => {
            return Err(Error::internal(format!("{claim:?} was not verified: {verdict:?}")));
        }
        Ok(None) => format!(
            "a certificate has at most {} steps, on at most {} cells",
            grouped(MAX_STEPS),
            grouped(MAX_CERTIFIED_CELLS)
        ),
        Err(Stop::Cancelled) => return Err(Stop::Cancelled.into()),
        Err(stop) => stop.to_string(),
    };
    control.warn(&format!("{what} not certified: {why}"));
    Ok(answer)
}
