//! Puts a weights proof into words that match its picture.

mod darks;
mod groups;
mod sums;

use super::colouring::{Colouring, remainder};
use super::system::{System, Weighting};
use super::two_colouring::TwoColouring;
use crate::puzzle::Puzzle;
use crate::runtime::words::joined;
use darks::darks;
use sums::{balance, sums};

/// `dark` is the weight that the picture shows as dark, unless it shows numbers.
pub(super) fn reason(
    puzzle: &Puzzle,
    system: &System,
    proof: &Weighting,
    colouring: Option<Colouring>,
    dark: Option<i64>,
) -> String {
    let weights = &proof.weights;
    let Some(dark) = dark else {
        let blanks =
            if system.is_whole && !weights.contains(&0) { "" } else { ", or 0 if it has none" };
        return format!(
            "Count each cell as the number on it{blanks}. {}",
            sums(puzzle, system, proof)
        );
    };
    let light = weights.iter().copied().find(|&weight| weight != dark && weight != 0);
    let has_blanks = !system.is_whole || (light.is_some() && weights.contains(&0));
    let rule = colouring.filter(|_| !has_blanks).and_then(|c| rule(puzzle, c, weights, dark));
    let two_colouring =
        (!has_blanks).then(|| TwoColouring::new(puzzle, system, |at| weights[at] == dark));
    let argument =
        two_colouring.and_then(|two_colouring| darks(puzzle, &two_colouring, light.is_some()));
    let argument = argument.or_else(|| balance(puzzle, system, proof, dark, light));
    let argument = argument.unwrap_or_else(|| {
        let light = light.map(|light| format!("each light cell as {light}"));
        let rest = (has_blanks || light.is_none()).then(|| "the rest as 0".to_owned());
        let values = [Some(format!("each dark cell as {dark}")), light, rest].into_iter().flatten();
        format!("Count {}. {}", joined(values, "and"), sums(puzzle, system, proof))
    });
    rule.unwrap_or_default() + &argument
}

/// Which cells are dark, if that is quickly said.
fn rule(puzzle: &Puzzle, colouring: Colouring, weights: &[i64], dark: i64) -> Option<String> {
    let only = |is_dark: bool| {
        let mut classes = (0..weights.len()).filter(|&class| (weights[class] == dark) == is_dark);
        classes.next().filter(|_| classes.next().is_none())
    };
    let (class, word) =
        only(true).map(|class| (class, "when")).or(only(false).map(|c| (c, "unless")))?;
    Some(format!("Colour a cell dark {word} {}. ", colouring.describe(puzzle.grid(), class)))
}

/// `an odd number`, or `1 more than a multiple of 3`.
fn number_that_leaves(rest: i64, modulus: i64) -> String {
    let words = remainder(rest, modulus);
    if modulus == 2 { format!("an {words} number") } else { words }
}
