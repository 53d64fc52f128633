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
use crate::puzzle::{Orientation, Placement, Puzzle, Tileset};
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Error, Result};

/// Reads at least one answer to `puzzle`, saved as JSON or typed as grids. `name` is for messages.
pub(crate) fn read_answers(
    puzzle: &Puzzle,
    name: &str,
    bytes: &[u8],
    encoding: Option<&str>,
) -> Result<Vec<Answer>> {
    let answers = decode(bytes, encoding).and_then(|text| match has_json(&text) {
        true => Answer::all_from_json(text.as_bytes()),
        false => grids(puzzle, &text).iter().map(|grid| Answer::from_grid(puzzle, grid)).collect(),
    });
    answers.map_err(|error| error.within(name))
}

/// Whether a file is meant as an answer in JSON, rather than as a puzzle.
pub(crate) fn is_answer(bytes: &[u8]) -> bool {
    let text = super::guess_text(bytes);
    let has_key = |key| text.split(key).skip(1).any(|rest| rest.trim_start().starts_with(':'));
    text.trim_start().starts_with('{')
        && ["\"version\"", "\"status\"", "\"tiles\""].into_iter().any(has_key)
}

/// The text, or each of its paragraphs if several are whole grids, as `list` writes them.
fn grids(puzzle: &Puzzle, text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let paragraphs: Vec<&[&str]> =
        lines.split(|line| line.trim().is_empty()).filter(|lines| !lines.is_empty()).collect();
    let fits = |lines: &[&str]| Drawing::whole_file(&plain(&lines.join("\n"))).fits(puzzle.board());
    let model = paragraphs.iter().take(if paragraphs.len() > 1 { 4 } else { 0 }).find(|p| fits(p));
    let is_one =
        || Drawing { text: &plain(text), first_line: 1, is_embedded: true }.fits(puzzle.board());
    let Some(model) = model.filter(|_| !is_one()) else { return vec![text.to_owned()] };
    let outline = |text: &str| (text.split_whitespace().count(), text.trim().len());
    let is_like_a_row = |text: &str| {
        outline(text) == outline(model[0])
            || outline(text).0 > 1 && text.chars().all(|c| c.is_ascii_digit() || c == ' ')
    };
    // Below the first grid, one that is cut short is no note.
    let first = paragraphs.iter().position(|lines| lines == model).unwrap_or(0);
    let is_grid = |&(place, lines): &(usize, &&[&str])| {
        lines.len() == model.len() && lines.len() > 1
            || place > first && is_like_a_row(lines[0])
            || fits(lines)
    };
    paragraphs.iter().enumerate().filter(is_grid).map(|(_, lines)| lines.join("\n")).collect()
}

/// Whether a brace is its start, or starts a table after a title or a comment.
fn has_json(text: &str) -> bool {
    let is_json = |(before, json): (&str, &str)| before.trim().is_empty() || json.contains("\":");
    text.split_once('{').is_some_and(is_json)
}

/// What the text is, if it is a picture or an output of ours that would be misread as a grid.
fn unreadable_output(text: &str) -> Option<&'static str> {
    let start = text.trim_start();
    let first_line = start.lines().next().unwrap_or_default();
    let is_markup = ["<svg", "<?xml", "<!"].iter().any(|tag| start.starts_with(tag));
    let is_border = |line: &&str| {
        let is_drawn = line.chars().all(|c| "+-_| ".contains(c)) && line.contains(['-', '_']);
        is_drawn && (line.contains('+') || line.contains('_'))
    };
    let is_line_art = text.contains('|') && text.lines().filter(is_border).count() > 1;
    if is_markup || is_line_art || text.contains(['─', '│', '━', '┃']) || text.contains("ENDSEC")
    {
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
        let mut text = plain(text);
        if text.starts_with("[[") && !text.starts_with("[[[") {
            text = text.replace("], [", "],\n[").replace("],[", "],\n[").into();
        }
        if let Some(kind) = unreadable_output(&text) {
            return Err(Error::input(format!(
                "{kind} cannot be checked; save the answer as JSON, or type a letter on each cell"
            )));
        }
        let mut words = Drawing::whole_file(&text).letters_on(puzzle.board())?;
        if text.contains(['.', '+']) {
            spell_numbers_alike(&mut words);
        }
        check_size(puzzle, &words)?;
        let tiles = identify(puzzle, patches(tile_cells(puzzle, words)), true);
        Ok(Answer::new(puzzle, Outcome::Tiled(tiling(puzzle, tiles))))
    }
}

/// `2`, `2.0` and `2E+00` are one tile.
fn spell_numbers_alike(words: &mut Lettering<'_>) {
    let mut spellings = FxHashMap::default();
    for (word, _) in
        words.iter_mut().filter(|(word, _)| word.starts_with(|c| ('1'..='9').contains(&c)))
    {
        let is_label = word.contains(['e', 'E']) && !word.contains('+');
        if let Some(number) =
            word.parse::<f64>().ok().filter(|n| !is_label && n.fract() == 0.0 && *n < 1e15)
        {
            *word = *spellings.entry(number as u64).or_insert(*word);
        }
    }
}

/// Text that is nothing like the board is no wrong answer, but something else.
fn check_size(puzzle: &Puzzle, words: &Lettering<'_>) -> Result<()> {
    let board = puzzle.board();
    let on_board = words.iter().filter(|&&(_, cell)| board.contains(cell)).count() as u128;
    let is_astray =
        |&&(word, cell): &&(&str, Cell)| !board.frame().contains(cell) && !may_mark_hole(word);
    let astray = words.iter().filter(is_astray).count() as u128;
    if (4 * on_board > puzzle.required_area() || puzzle.required_area() == 0)
        && astray < board.area().max(1)
    {
        return Ok(());
    }
    Err(Error::input(format!(
        "it is no picture of this board: it marks {} of its {}, and {} beyond it; type a letter or a \
         number on each cell, or save the answer as JSON",
        grouped(on_board),
        plural(board.area(), "cell"),
        grouped(astray)
    )))
}

/// The words that stand for tiles, rather than for holes or bare cells.
fn tile_cells<'a>(puzzle: &Puzzle, mut words: Lettering<'a>) -> Lettering<'a> {
    // A word that stands on all the holes and nowhere else only marks them.
    let board = puzzle.board();
    let is_hole = |cell: Cell| !board.contains(cell) && board.frame().contains(cell);
    let on_board: FxHashSet<&str> = words.iter().filter(|w| !is_hole(w.1)).map(|w| w.0).collect();
    let mut strays = words.iter().filter(|w| is_hole(w.1) && !may_mark_hole(w.0)).map(|w| w.0);
    if let Some(mark) =
        strays.next().filter(|&mark| strays.all(|w| w == mark) && !on_board.contains(mark))
    {
        words.iter_mut().filter(|(word, _)| *word == mark).for_each(|(word, _)| *word = "*");
    }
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
    let (grid, names) = (puzzle.grid(), puzzle.tileset().names.clone());
    let (mut orientations, mut numbers) = (Vec::new(), FxHashMap::default());
    let placement = |(piece, cells): (usize, Vec<Cell>)| {
        let anchor = cells.iter().copied().min().unwrap_or_default();
        let orientation = Orientation::new(piece, Shape::new(grid, cells));
        let number = numbers.entry(orientation).or_insert_with_key(|orientation: &Orientation| {
            orientations.push(orientation.clone());
            orientations.len() as u32 - 1
        });
        Placement { anchor, orientation: *number }
    };
    let placements: Vec<Placement> = tiles.into_iter().map(placement).collect();
    Tiling::new(Arc::new(Tileset::new(grid, names, orientations)), placements)
}
