//! An answer as a person types it: a grid with a letter or a number on each tile.

mod array;
mod cutting;
mod naming;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use cutting::parts;
pub(super) use naming::identify;

use super::drawing::Drawing;
use super::drawing::letters::{Lettering, is_gap, is_zero, may_mark_hole, patches};
use super::text::{decode, plain};
use crate::answer::{Answer, Outcome, Tiling};
use crate::geometry::{Cell, Shape};
use crate::puzzle::{Form, Kit, Placement, Puzzle};
use crate::runtime::{Error, Result};

/// Reads at least one answer to `puzzle`, saved as JSON or typed as a grid. `name` is for messages.
pub(crate) fn read_answers(puzzle: &Puzzle, name: &str, bytes: &[u8]) -> Result<Vec<Answer>> {
    let answers = decode(bytes).and_then(|text| match json_in(&text) {
        Some(json) => Answer::all_from_json(json.as_bytes()),
        None => Ok(vec![Answer::from_grid(puzzle, &text)?]),
    });
    answers.map_err(|error| error.within(name))
}

/// The text from its first brace, if that is its start or only a title or a comment comes first.
fn json_in(text: &str) -> Option<&str> {
    let (before, json) = text.split_at(text.find('{')?);
    (before.trim().is_empty() || json.contains("\":")).then_some(json)
}

/// What the text is, if it is one of our outputs that would be misread as a grid.
fn unreadable_output(text: &str) -> Option<&'static str> {
    let start = text.trim_start();
    let first_line = start.lines().next().unwrap_or_default();
    let is_markup = ["<svg", "<?xml", "<!"].iter().any(|tag| start.starts_with(tag));
    if is_markup || text.contains(['─', '│', '━', '┃']) || text.contains("ENDSEC") {
        Some("a picture")
    } else {
        (first_line.contains("piece") && first_line.contains("centre_"))
            .then_some("a table of tiles")
    }
}

impl Answer {
    /// Reads a tiling of `puzzle` that is typed as a grid of letters or numbers, with `.` or `0`
    /// where there is no tile. Which piece each tile is, is worked out. Whether the tiling is
    /// right is for [`check`](crate::check) to say.
    ///
    /// # Errors
    ///
    /// If the text holds no such grid.
    pub fn from_grid(puzzle: &Puzzle, text: &str) -> Result<Answer> {
        let text = plain(text);
        if let Some(kind) = unreadable_output(&text) {
            return Err(Error::input(format!("{kind} cannot be checked; save the answer as JSON")));
        }
        let words = Drawing::whole_file(&text).letters_on(puzzle.board())?;
        let tiles = identify(puzzle, patches(tile_cells(puzzle, words)), true);
        Ok(Answer::new(puzzle, Outcome::Tiled(tiling(puzzle, tiles))))
    }
}

/// The words that stand for tiles, rather than for holes or bare cells.
fn tile_cells<'a>(puzzle: &Puzzle, mut words: Lettering<'a>) -> Lettering<'a> {
    let is_sign = |word: &str| !word.contains(char::is_alphanumeric) || word.starts_with('-');
    let (mut on_holes, mut on_required) = (FxHashSet::default(), FxHashSet::default());
    for &(word, cell) in words.iter().filter(|(word, _)| may_mark_hole(word)) {
        if !puzzle.board().contains(cell) {
            on_holes.insert(word);
        } else if !puzzle.optional().contains(cell) {
            on_required.insert(word);
        }
    }
    // 0 numbers a tile only where holes are marked in some other way.
    let zero_is_tile = !on_holes.is_empty() && !on_holes.iter().any(|word| is_zero(word));
    words.retain(|&(word, cell)| match word {
        _ if !may_mark_hole(word) => true,
        _ if is_gap(word) => false,
        _ if is_zero(word) => zero_is_tile && on_required.contains(word),
        _ if is_sign(word) && on_holes.contains(word) => false,
        _ => puzzle.board().contains(cell) || on_required.contains(word),
    });
    words
}

fn tiling(puzzle: &Puzzle, tiles: Vec<(usize, Vec<Cell>)>) -> Tiling {
    let (grid, names) = (puzzle.grid(), puzzle.kit().names.clone());
    let (mut forms, mut numbers) = (Vec::new(), FxHashMap::default());
    let placement = |(piece, cells): (usize, Vec<Cell>)| {
        let anchor = cells.iter().copied().min().unwrap_or_default();
        let form = Form::new(piece, Shape::new(grid, cells));
        let number = numbers.entry(form).or_insert_with_key(|form: &Form| {
            forms.push(form.clone());
            forms.len() as u32 - 1
        });
        Placement { anchor, form: *number }
    };
    let placements: Vec<Placement> = tiles.into_iter().map(placement).collect();
    Tiling::new(Arc::new(Kit { grid, names, forms }), placements)
}
