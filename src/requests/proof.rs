//! A proof in words that can be translated. They are made from the proof itself, so they match its
//! picture whichever method found it.

use std::collections::BTreeSet;

use crate::answer::{Proof, Weights};
use crate::geometry::Cell;
use crate::language::{Text, text};
use crate::puzzle::{Count, Puzzle};
use crate::runtime::words::grouped;

pub(super) fn explained(puzzle: &Puzzle, proof: &Proof) -> Option<Text> {
    Some(match proof {
        Proof::Area if puzzle.optional().is_empty() => {
            let sizes: BTreeSet<usize> = puzzle.pieces().iter().map(|piece| piece.size()).collect();
            let sizes = Text::joined(sizes.into_iter().map(Text::from), "list");
            text!("proof-area", cells = Text::counted("cells", puzzle.open_area()), sizes)
        }
        Proof::Pocket(cells) => text!("proof-pocket", cells = Text::counted("cells", cells.len())),
        Proof::Misfit(name) => text!("proof-misfit", name = name.as_str()),
        Proof::Weights(weights) => {
            text!("sentences", first = values(weights), second = sums(puzzle, weights))
        }
        Proof::Trap { cell, .. } => text!("proof-trap", cell = puzzle.grid().show(*cell)),
        Proof::Theorem(name) => text!("proof-theorem", name = name.as_str()),
        Proof::Exhausted | Proof::Stuck(_) => text!("proof-search"),
        _ => return None,
    })
}

fn values(weights: &Weights) -> Text {
    let Some(dark) = weights.dark() else { return text!("proof-numbers") };
    match weights.cells().iter().find(|&&(_, weight)| weight != dark) {
        Some(&(_, light)) => text!("proof-shades", dark, light),
        None => text!("proof-darks", dark),
    }
}

/// With any number of each piece, the proof has to hold of each placement by itself.
fn sums(puzzle: &Puzzle, weights: &Weights) -> Text {
    let heaviest = |cell: Cell| match puzzle.optional().contains(cell) {
        true => i128::from(weights.at(cell).max(0)),
        false => i128::from(weights.at(cell)),
    };
    let total = grouped(puzzle.open_cells().cells().map(heaviest).sum::<i128>());
    let is_unlimited = puzzle.stock().iter().all(|&count| count == Count::ANY);
    match (weights.modulus(), is_unlimited) {
        (None, true) => text!("proof-negative", total),
        (None, false) => text!("proof-heavier", total),
        (Some(modulus), true) => text!("proof-multiple", total, modulus),
        (Some(modulus), false) => text!("proof-remainder", total, modulus),
    }
}
