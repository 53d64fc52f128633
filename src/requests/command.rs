//! The command line that asks what the page asked.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::design::{Coordinates, Design};
use super::rules::ListedRules;
use crate::geometry::Cell;
use crate::puzzle::{Piece, Puzzle, Rules};

/// Past this many cells or pieces, a file is easier to read than flags.
const MAX_LISTED: usize = 12;

#[derive(Clone, Default, Serialize)]
pub(super) struct Command {
    pub(super) command: Option<String>,
    /// The file that it reads, if that has first to be saved from the page.
    command_file: Option<String>,
}

impl Command {
    /// It gives the puzzle as a source and flags, if those can say it, or else as the saved file.
    pub(super) fn new(verb: &str, design: &Design, puzzle: &Puzzle) -> Command {
        let words = flags(design, puzzle).map(|words| words.join(" "));
        let command_file = words.is_none().then(|| file_name(design));
        let command =
            words.or(command_file.clone()).map(|puzzle| format!("polytile {verb} {puzzle}"));
        Command { command, command_file }
    }

    pub(super) fn with(self, flags: &str) -> Command {
        Command { command: self.command.map(|command| command + flags), ..self }
    }
}

/// Each puzzle has a name of its own. Under one name, a browser would save the second as
/// `puzzle (1).toml`, and its command would read the first.
pub(super) fn file_name(design: &Design) -> String {
    let digest = FxBuildHasher.hash_one(serde_json::to_vec(design).unwrap_or_default());
    format!("puzzle-{:06x}.toml", digest & 0xff_ffff)
}

fn flags(design: &Design, puzzle: &Puzzle) -> Option<Vec<String>> {
    let holes = [&design.holes[..], &design.erased].concat();
    let is_short = holes.len() + design.optional.len() <= MAX_LISTED;
    if !is_short || design.blank || !design.added.is_empty() || !design.required.is_empty() {
        return None;
    }
    let (mut builder, mut words) = (design.builder().ok()?, vec![design.source.clone()]);
    let mut flag = |name: &str, value: &str| words.extend([format!("--{name}"), value.to_owned()]);
    let show = |&cell: &Coordinates| puzzle.grid().show(Cell(cell));
    let is_usual =
        || Design { source: design.source.clone(), ..Design::default() }.builder()?.build();
    if design.file.is_some() || !is_usual().is_ok_and(|usual| usual.grid() == puzzle.grid()) {
        design.grid.iter().for_each(|grid| flag("grid", grid));
    }
    design.marks.iter().for_each(|marks| flag("cell", marks));
    design.problem.iter().for_each(|number| flag("problem", &number.to_string()));
    for cell in holes.iter().map(show) {
        flag("hole", &cell);
        builder = builder.hole(&cell);
    }
    for cell in design.optional.iter().map(show) {
        flag("optional", &cell);
        builder = builder.optional(&cell);
    }
    let source = builder.build().ok()?;
    if let Some(pieces) = design.pieces.as_ref().filter(|_| !same_pieces(&source, puzzle)) {
        let counts = pieces.iter().map(|piece| (&*piece.described.name, &*piece.described.count));
        let list = piece_list(puzzle, counts)?;
        flag("pieces", &list);
        builder = builder.pieces(&list);
        let moves = puzzle.pieces()[0].moves;
        if moves != puzzle.grid().default_moves() {
            flag("moves", moves.name());
            builder = builder.moves(moves);
        }
    }
    // Flags are offered only when they are seen to give this very puzzle. They can add rules and
    // scores to a source that has none, but take none away.
    let built = builder.build().ok()?;
    if !same_pieces(&built, puzzle)
        || built.placed() != puzzle.placed()
        || built.optional().area() != puzzle.optional().area()
    {
        return None;
    }
    if built.has_scores() {
        same_scores(&built, puzzle).then_some(())?;
    } else if puzzle.has_scores() {
        flag("score", &score_list(puzzle)?);
    }
    if built.rules() != puzzle.rules() {
        (*built.rules() == Rules::default()).then_some(())?;
        for (name, value) in ListedRules::of(puzzle).flags() {
            words.extend([format!("--{name}")].into_iter().chain(value));
        }
    }
    words.extend(design.invert.then(|| "--invert".to_owned()));
    let is_safe = words.iter().all(|word| needs_no_quotes(word)) && !design.source.starts_with('-');
    // A comma in a name would part it in two.
    let has_lists = puzzle.has_scores() || !puzzle.rules().apart.is_empty();
    let is_plain = |piece: &Piece| !piece.name.contains([',', '=']);
    (is_safe && (!has_lists || puzzle.pieces().iter().all(is_plain))).then_some(words)
}

fn score_list(puzzle: &Puzzle) -> Option<String> {
    let scored = puzzle.pieces().iter().filter(|piece| piece.scoring.each != 0);
    let item = |piece: &Piece| format!("{}={}", piece.name, puzzle.score(piece.scoring.each));
    let items: Vec<String> = scored.map(item).collect();
    let has_table = puzzle.pieces().iter().any(|piece| piece.scoring.cells.is_some());
    (!has_table && (1..=MAX_LISTED).contains(&items.len())).then(|| items.join(","))
}

fn piece_list<'a>(
    puzzle: &Puzzle,
    pieces: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let item = |(name, count): (&str, &str)| match count {
        "any" => name.to_owned(),
        _ => format!("{name}:{count}"),
    };
    (puzzle.pieces().len() <= MAX_LISTED).then(|| pieces.map(item).collect::<Vec<_>>().join(","))
}

fn needs_no_quotes(word: &str) -> bool {
    word.chars().all(|letter| letter.is_alphanumeric() || "._,:^=-".contains(letter))
}

fn same_pieces(one: &Puzzle, other: &Puzzle) -> bool {
    fn facts(piece: &Piece) -> impl PartialEq {
        (&piece.name, piece.count, &piece.orientations, &piece.colours)
    }
    one.pieces().iter().map(facts).eq(other.pieces().iter().map(facts))
}

fn same_scores(one: &Puzzle, other: &Puzzle) -> bool {
    let same = |(a, b): (&Piece, &Piece)| {
        let at = |piece: &Piece, cell| piece.scoring.cells.as_ref().map(|table| table.at(cell));
        a.scoring.each == b.scoring.each && one.cells().all(|cell| at(a, cell) == at(b, cell))
    };
    (other.has_scores() && one.score(1) == other.score(1))
        && one.pieces().iter().zip(other.pieces()).all(same)
}
