//! The arguments from adding up the weights.

use num_integer::{Integer, gcd};

use super::groups::{Group, LISTED_GROUPS, groups};
use super::number_that_leaves;
use crate::methods::refute::area::the_board;
use crate::methods::refute::system::{Span, System, Weighting, lightest_pieces};
use crate::puzzle::{Count, Puzzle};
use crate::runtime::words::{grouped, plural};

/// The argument for any number of pieces, none of which covers more than its share of dark cells.
pub(super) fn balance(
    puzzle: &Puzzle,
    system: &System,
    proof: &Weighting,
    dark: i64,
    light: Option<i64>,
) -> Option<String> {
    let weights = &proof.weights;
    let cells = |weight: i64| {
        let classes = (0..weights.len()).filter(|&class| weights[class] == weight);
        let optional = |class: usize| if weight > 0 { system.census.optional[class] } else { 0 };
        classes.map(|class| system.census.required[class] + optional(class)).sum::<u128>()
    };
    let spans: Vec<Span> = system.spans(|class| weights[class]).into_iter().flatten().collect();
    match (proof.modulus, light) {
        (Some(modulus), None) if spans.iter().all(|span| span.low % modulus == 0) => {
            let amount = match modulus / gcd(dark, modulus) {
                2 => "an even number of".to_owned(),
                step => format!("a multiple of {step}"),
            };
            let (board, darks) = (the_board(puzzle), grouped(cells(dark)));
            Some(format!(
                "Wherever a piece lies, it covers {amount} dark cells. But {board} has {darks}."
            ))
        }
        (None, _)
            if spans.iter().any(|span| span.low < 0) || system.heaviest_board(weights)? >= 0 =>
        {
            None
        }
        (None, None) => {
            Some(format!("No piece fits over any of the {}.", plural(cells(dark), "dark cell")))
        }
        (None, Some(light)) if dark < 0 && light > 0 && dark % light == 0 => {
            let rule = match -dark / light {
                1 => "at least as many light cells as dark".to_owned(),
                times => format!("at least {times} light cells for each dark one"),
            };
            let (darks, lights) =
                (plural(cells(dark), "dark cell"), plural(cells(light), "light cell"));
            Some(format!(
                "Wherever a piece lies, it covers {rule}. But {darks} must be covered, with only {lights} to hand."
            ))
        }
        _ => None,
    }
}

/// The argument that fits every proof: what the pieces add up to, and what the board does.
pub(super) fn sums(puzzle: &Puzzle, system: &System, proof: &Weighting) -> String {
    let spans = system.spans(|class| proof.weights[class]);
    let reduced = |low: i64| proof.modulus.map_or(low, |modulus| low.mod_floor(&modulus));
    let lows = || spans.iter().map(|&span| Some(reduced(span?.low)));
    let copies = |span: Span, count: Count| match span.low {
        0 => Some(0),
        1.. => Some(count.min),
        _ => count.max,
    };
    let groups = groups(puzzle, lows().map(|low| low.map(Span::of)), copies).unwrap_or_default();
    let total = amount(proof, lightest_pieces(lows(), puzzle.stock()).unwrap_or(0));
    let board = format!("But {} adds up to {}.", the_board(puzzle), board_total(system, proof));
    if groups.is_empty() {
        return format!(
            "Wherever a piece lies, its cells add up to {total}, and so would a tiling's. {board}"
        );
    }
    let says = |group: &Group<'_>| {
        format!("{} {}", group.does("add", " up to"), amount(proof, group.span.low.into()))
    };
    let mut each: Vec<String> = groups.iter().map(says).collect();
    if lows().flatten().count() > groups.iter().map(|group| group.names.len()).sum() {
        each.push(format!("any other piece adds up to {}", amount(proof, 0)));
    }
    let pieces = match groups.len() {
        ..=LISTED_GROUPS => format!("{}. Together they", each.join("; ")),
        _ => "the pieces together".to_owned(),
    };
    format!("Wherever they lie, {pieces} add up to {total}. {board}")
}

/// What is known of some pieces' weight, from the least that it can be.
fn amount(proof: &Weighting, least: i128) -> String {
    match proof.modulus {
        None => format!("at least {}", grouped(least)),
        Some(modulus) => number_that_leaves((least % i128::from(modulus)) as i64, modulus),
    }
}

fn board_total(system: &System, proof: &Weighting) -> String {
    let (weights, census) = (&proof.weights, &system.census);
    let total = system.heaviest_board(weights).map(grouped);
    let Some(modulus) = proof.modulus.map(i128::from) else {
        let may_vary = weights.iter().zip(&census.optional).any(|(&w, &cells)| w != 0 && cells > 0);
        return format!("{}{}", if may_vary { "at most " } else { "" }, total.unwrap_or_default());
    };
    let term = |(&weight, &cells): (&i64, &u128)| cells as i128 % modulus * i128::from(weight);
    let rest = amount(proof, weights.iter().zip(&census.required).map(term).sum());
    total.map(|total| format!("{total}, which is {rest}")).unwrap_or(rest)
}
