//! The command line that asks what the page asked.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::design::{Coordinates, Design};
use crate::geometry::Cell;
use crate::puzzle::{Piece, Puzzle};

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
    for cell in holes.iter().map(show) {
        flag("hole", &cell);
        builder = builder.hole(&cell);
    }
    for cell in design.optional.iter().map(show) {
        flag("optional", &cell);
        builder = builder.optional(&cell);
    }
    if let Some(pieces) = &design.pieces {
        let list = piece_list(puzzle, pieces.iter().map(|piece| (&*piece.name, &*piece.count)))?;
        flag("pieces", &list);
        builder = builder.pieces(&list);
        let moves = puzzle.pieces()[0].moves;
        if moves != puzzle.grid().default_moves() {
            flag("moves", moves.name());
            builder = builder.moves(moves);
        }
    }
    words.extend(design.invert.then(|| "--invert".to_owned()));
    // Flags are offered only when they are seen to give this very puzzle.
    let is_safe = words.iter().all(|word| needs_no_quotes(word)) && !design.source.starts_with('-');
    (is_safe && same_rules(&builder.build().ok()?, puzzle)).then_some(words)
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
    word.chars().all(|letter| letter.is_alphanumeric() || "._,:^-".contains(letter))
}

fn same_rules(one: &Puzzle, other: &Puzzle) -> bool {
    let same = |(a, b): (&Piece, &Piece)| {
        (&a.name, a.count, &a.orientations) == (&b.name, b.count, &b.orientations)
    };
    one.pieces().len() == other.pieces().len()
        && one.pieces().iter().zip(other.pieces()).all(same)
        && one.placed() == other.placed()
        && one.optional().area() == other.optional().area()
}
