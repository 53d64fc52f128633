//! A short search as an argument by cases, with a picture for each.

use super::table::Table;
use crate::answer::Branch;
use crate::puzzle::Puzzle;

const MAX_PICTURES: usize = 30;
/// The most cells that a picture spans.
const MAX_SPAN: u128 = 400;

/// A step, with the tiles that were laid before it.
pub(super) struct Note {
    pub(super) tiles: Vec<u32>,
    pub(super) step: Step,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Split(usize),
    Again(usize),
    Full,
}

/// Nothing, if it would be too long to read. A step with one case has no picture: its tile is
/// forced.
pub(super) fn of(puzzle: &Puzzle, table: &Table, notes: &[Note]) -> Vec<Branch> {
    let (model, mut branches) = (&table.model, Vec::new());
    let mut names = vec![String::new(); notes.len()];
    for (number, Note { tiles, step }) in notes.iter().enumerate() {
        let below = (number + 1..notes.len()).take_while(|&n| notes[n].tiles.len() > tiles.len());
        let cases = Vec::from_iter(below.filter(|&n| notes[n].tiles.len() == tiles.len() + 1));
        let name = names[number].clone();
        if let [forced] = cases[..] {
            names[forced] = name;
            continue;
        }
        let dot = if name.is_empty() { "" } else { "." };
        cases.iter().zip(1..).for_each(|(&case, nth)| names[case] = format!("{name}{dot}{nth}"));
        let words = match *step {
            Step::Split(row) => split(puzzle, table, row, cases.len()),
            Step::Again(earlier) => format!("the same is left as in case {}", names[earlier]),
            Step::Full => "the board is full".to_owned(),
        };
        let (gaps, laid): (Vec<u32>, Vec<u32>) =
            tiles.iter().partition(|&&tile| table.is_gap(model.option(tile as usize)));
        branches.push(Branch {
            caption: if name.is_empty() {
                format!("Start: {words}.")
            } else {
                format!("Case {name}: {words}.")
            },
            tiling: model.tiling(puzzle, &laid),
            empty: gaps.iter().map(|&gap| model.placement(gap as usize).anchor).collect(),
            cell: if let Step::Split(row) = *step { model.cells.get(row).copied() } else { None },
        });
    }
    let is_short = branches.len() <= MAX_PICTURES && puzzle.board().frame().volume() <= MAX_SPAN;
    if is_short { branches } else { Vec::new() }
}

fn split(puzzle: &Puzzle, table: &Table, row: usize, cases: usize) -> String {
    let cell = table.model.cells.get(row).map(|&cell| puzzle.grid().show(cell));
    let piece =
        row.checked_sub(table.model.cells.len()).and_then(|n| puzzle.tileset().names.get(n));
    match (cell, piece, cases) {
        (Some(cell), _, 0) => format!("nothing fits on {cell}"),
        (Some(cell), ..) => format!("{cases} choices for {cell}"),
        (_, Some(piece), 0) => format!("{piece} fits nowhere"),
        (_, Some(piece), _) => format!("{cases} places for {piece}"),
        (.., 0) => "a line cannot be crossed".to_owned(),
        _ => format!("{cases} ways to cross a line"),
    }
}
