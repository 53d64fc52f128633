//! Tells which rule a "no" is the fault of.

use super::decide::decide;
use super::request::Request;
use super::thresholds::decide::BLAMING_STEPS;
use crate::answer::{Proof, Refutation};
use crate::methods::Attempt;
use crate::puzzle::Puzzle;
use crate::runtime::Control;
use crate::runtime::words::joined;

/// Adds to the reason each rule without which a tiling is soon found. A short proof needs no rule,
/// and running out of time here takes nothing from the answer.
pub(crate) fn blamed(puzzle: &Puzzle, mut no: Refutation, control: &Control) -> Refutation {
    let names = puzzle.rules().names();
    if no.proof != Proof::Exhausted || names.is_empty() {
        return no;
    }
    let is_tiled_without = |names: &[&str]| {
        let mut looser = puzzle.clone();
        let rules = names.iter().fold(puzzle.rules().clone(), |rules, name| rules.without(name));
        let request = Request::within(BLAMING_STEPS);
        looser.set_rules(rules).is_ok()
            && matches!(decide(&looser, request, &control.part()), Ok(Attempt::Tiled(_)))
    };
    let guilty: Vec<&str> = names.iter().copied().filter(|&n| is_tiled_without(&[n])).collect();
    let blame = match guilty[..] {
        [rule] => format!("The rule {rule} is the cause: without it there is a tiling."),
        [_, ..] => {
            format!(
                "The rules {} clash: without one of them there is a tiling.",
                joined(guilty, "and")
            )
        }
        [] if names.len() > 1 && is_tiled_without(&names) => {
            format!("Without the rules {} there is a tiling.", joined(names, "and"))
        }
        [] => return no,
    };
    no.reason = format!("{blame} {}", no.reason);
    no
}
