//! Verifies answers from first principles. It shares no code with the methods that find them.

mod certificate;
mod guard;
mod proof;
mod recount;
mod room;
mod rules;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use certificate::verify;
pub(crate) use guard::Guard;
pub(crate) use recount::{PRIME, recount};

use crate::answer::{Answer, Fault, Outcome, Verdict};
use crate::puzzle::Puzzle;
use crate::runtime::Control;

/// Whether `answer` is right for `puzzle`: a tiling or a cover that keeps every rule, or a proof
/// that there is no tiling. A bound is verified if it has a certificate. Any valid answer is
/// accepted, whoever found it.
pub fn check(puzzle: &Puzzle, answer: &Answer) -> Verdict {
    check_within(puzzle, answer, &Control::new())
}

/// The same, with limits on the work that a certificate takes.
pub(crate) fn check_within(puzzle: &Puzzle, answer: &Answer, control: &Control) -> Verdict {
    let verdict = check_shown(puzzle, answer);
    match answer
        .certificate
        .as_ref()
        .filter(|_| verdict == Verdict::Right && puzzle.room().is_none())
    {
        Some(certificate) => verify(puzzle, answer, certificate, control).unwrap_or_else(|stop| {
            Verdict::Unverifiable(format!("{stop} before the end of the certificate"))
        }),
        None => verdict,
    }
}

/// All but a certificate.
fn check_shown(puzzle: &Puzzle, answer: &Answer) -> Verdict {
    if let Some(verdict) = room::check(puzzle, answer) {
        return verdict;
    } else if answer.grid() != puzzle.grid() {
        let (theirs, ours) = (answer.grid(), puzzle.grid());
        let message = format!("the answer is on the {theirs} grid, and the puzzle on the {ours}");
        return Verdict::Wrong(Fault::new(message, []));
    }
    let verdict = match &answer.outcome {
        Outcome::Tiled(tiling) => tiles::check(puzzle, tiling, None, answer.window),
        Outcome::Partial(cover) => {
            tiles::check(puzzle, &cover.tiling, Some(&cover.bare), answer.window)
        }
        Outcome::Impossible(_) if answer.certificate.is_some() && puzzle.room().is_none() => {
            Verdict::Right
        }
        Outcome::Impossible(refutation) => proof::check(puzzle, &refutation.proof),
        Outcome::Undecided(_) => Verdict::Unverifiable("the answer is undecided".to_owned()),
    };
    match answer.tiling().filter(|_| verdict == Verdict::Right) {
        Some(tiling) => {
            rules::check(puzzle, answer, tiling).map_or_else(Verdict::Wrong, |()| verdict)
        }
        None => verdict,
    }
}
