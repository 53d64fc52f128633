//! Writes the rules and the scores of a puzzle file.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Wrap;
use super::puzzle_file::{cell_list, key, string};
use crate::geometry::Cell;
use crate::puzzle::{BoardColours, Colour, Piece, Puzzle, Rules, ScoreTable};

/// The keys for the top of the file, and those for each `[[piece]]`.
pub(super) fn keys(puzzle: &Puzzle) -> (String, impl Iterator<Item = String>) {
    let shared = shared_table(puzzle);
    (of_puzzle(puzzle, shared), puzzle.pieces().iter().map(move |p| of_piece(puzzle, p, shared)))
}

fn of_puzzle(puzzle: &Puzzle, shared: Option<&Arc<ScoreTable>>) -> String {
    let Rules { max_meet, max_joint, fault_free, apart, wrap, colours } = puzzle.rules();
    let name = |piece: usize| string(&puzzle.pieces()[piece].name);
    let pairs: Vec<String> =
        apart.iter().map(|&[one, other]| format!("[{}, {}]", name(one), name(other))).collect();
    // A colour that is left only on holes is not written.
    let shown: FxHashSet<Colour> = match colours.pairs.is_empty() {
        true => FxHashSet::default(),
        false => puzzle.cells().filter_map(|cell| puzzle.colour_at(cell)).collect(),
    };
    let painted = |own| puzzle.pieces().iter().any(|piece| piece.colours.contains(&Some(own)));
    let also = colours.pairs.iter().zip(colours.named_pairs());
    let also = also.filter(|(pair, _)| painted(pair[0]) && shown.contains(&pair[1]));
    let also: Vec<String> =
        also.map(|(_, names)| format!("[{}]", names.map(string).join(", "))).collect();
    let keys = [
        ("max_meet", max_meet.map(|most| most.to_string())),
        ("max_joint", max_joint.filter(|_| puzzle.room().is_none()).map(|most| most.to_string())),
        ("fault_free", fault_free.then(|| "true".to_owned())),
        ("apart", (!pairs.is_empty()).then(|| format!("[{}]", pairs.join(", ")))),
        ("wrap", Wrap::of(*wrap).map(|wrap| string(wrap.name()))),
        ("colours", (colours.board == BoardColours::Checker).then(|| string("checker"))),
        ("colour_pairs", (!also.is_empty()).then(|| format!("[{}]", also.join(", ")))),
        ("cell_scores", shared.map(|table| rows(puzzle, table))),
    ];
    let mut listed = Vec::new();
    if let BoardColours::Cells(cells) = &colours.board {
        listed.extend(cells.iter().map(|(&cell, &colour)| (colour, cell)));
        listed.retain(|&(_, cell)| puzzle.board().contains(cell));
    }
    lines(keys) + &colour_lines(puzzle, listed)
}

fn of_piece(puzzle: &Puzzle, piece: &Piece, shared: Option<&Arc<ScoreTable>>) -> String {
    let table = piece.scoring.cells.as_ref();
    let is_shared = |table: &&Arc<_>| shared.is_some_and(|t| Arc::ptr_eq(t, table));
    let keys = [
        ("colour", piece.tint.map(|tint| string(&tint.to_string()))),
        ("score", puzzle.has_scores().then(|| puzzle.score(piece.scoring.each).to_string())),
        ("cell_scores", table.filter(|table| !is_shared(table)).map(|table| rows(puzzle, table))),
    ];
    let coloured = piece.colours.iter().zip(piece.shape.cells());
    lines(keys)
        + &colour_lines(puzzle, coloured.filter_map(|(&c, cell)| Some((c?, cell))).collect())
}

fn lines<const N: usize>(keys: [(&str, Option<String>); N]) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn colour_lines(puzzle: &Puzzle, mut cells: Vec<(Colour, Cell)>) -> String {
    cells.sort_unstable();
    let line = |alike: &[(Colour, Cell)]| {
        let name = key(&puzzle.rules().colours.names[usize::from(alike[0].0)]);
        format!("colours.{name} = {}\n", cell_list(puzzle.grid(), alike.iter().map(|c| c.1)))
    };
    cells.chunk_by(|one, other| one.0 == other.0).map(line).collect()
}

/// A table for the top of the file, if every piece has one: the one that most of them share.
pub(crate) fn shared_table(puzzle: &Puzzle) -> Option<&Arc<ScoreTable>> {
    let tables = puzzle.pieces().iter().map(|piece| piece.scoring.cells.as_ref());
    let mut tables: Vec<_> = tables.collect::<Option<_>>()?;
    tables.sort_by_key(|table| Arc::as_ptr(table));
    let alike = tables.chunk_by(|one, other| Arc::ptr_eq(one, other));
    let most = alike.max_by_key(|alike| alike.len())?;
    (most.len() > 1 || tables.len() == 1).then(|| most[0])
}

fn rows(puzzle: &Puzzle, table: &ScoreTable) -> String {
    let mut items: Vec<String> =
        table.units.iter().map(|&units| puzzle.score(units).to_string()).collect();
    for &side in table.frame.sides()[1..puzzle.grid().axes()].iter().rev() {
        items =
            items.chunks(side.max(1) as usize).map(|row| format!("[{}]", row.join(", "))).collect();
    }
    format!("[\n{}]", items.iter().map(|row| format!("    {row},\n")).collect::<String>())
}
