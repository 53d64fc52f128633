//! The puzzle file, in TOML or in JSON.

mod cells;
mod document;
mod json;
mod labels;
mod pieces;
mod room;
mod rules;
mod toml;
mod value;

use std::sync::Arc;

use document::{Fields, Node, usual_key};

use super::draft::{Draft, Placed, Sourced};
use super::drawing::letters::{is_gap, patches};
use super::drawing::mask;
use super::selection::Selection;
use super::{Context, Options, shapes};
use crate::geometry::{Cell, Grid, Region};
use crate::puzzle::Remarks;
use crate::runtime::{Error, Result};

const MAX_LABELS: usize = 10_000;
const TOP_KEYS: &[&str] = &[
    "title",
    "grid",
    "board",
    "holes",
    "optional",
    "moves",
    "pieces",
    "piece",
    "placed",
    "labels",
    "groups",
    "exclude",
    "max_meet",
    "max_joint",
    "fault_free",
    "apart",
    "wrap",
    "colours",
    "colour_pairs",
    "cell_scores",
    "room",
    "unit",
    "obstacles",
    "grout",
    "min_cut",
    "kerf",
    "spares",
    "offset",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Toml,
    Json,
}

/// Whether some line starts as a TOML puzzle file's would.
pub(super) fn is_toml(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let mut keys = start.lines().filter_map(|line| Some(line.split_once(['=', '＝'])?.0));
    start.contains(['=', '＝']) && keys.any(|key| TOP_KEYS.contains(&&*usual_key(key)))
}

pub(super) fn read(name: &str, text: &str, syntax: Syntax, context: Context<'_>) -> Result<Draft> {
    document::parse(name, text, syntax, |root| {
        if !root.is_table() {
            return read_board(root, context.options.grid, context);
        } else if root
            .entries()?
            .iter()
            .any(|(key, _)| matches!(*key, "status" | "tiles" | "layout"))
        {
            return Err(Error::input("it is an answer, not a puzzle; `draw` shows it").within(name));
        }
        let keys = root.fields("a puzzle", TOP_KEYS)?;
        if let Some(draft) = room::read(name, &keys, context.n)? {
            return Ok(draft);
        }
        let mut draft = labelled_board(name, &keys, context)?;
        draft.holes.extend(selections(keys.get("holes"), draft.board.grid())?);
        draft.optional.extend(selections(keys.get("optional"), draft.board.grid())?);
        draft.moves = keys.get("moves").map(keyword).transpose()?;
        draft.rules = rules::read(&keys, draft.board.grid())?;
        for node in
            ["pieces", "piece"].into_iter().flat_map(|key| keys.get(key)).flat_map(Node::items)
        {
            pieces::add(node, &mut draft, context.n)?;
        }
        for node in keys.get("placed").into_iter().flat_map(Node::items) {
            let value = read_placed(node, &draft.board)?;
            draft.placed.push(Sourced { place: node.place(), value });
        }
        Ok(draft)
    })
}

fn labelled_board(name: &str, keys: &Fields<'_>, context: Context<'_>) -> Result<Draft> {
    let (board, labels) = (keys.get("board"), keys.get("labels"));
    let grid = context.options.grid.or(keys.get("grid").map(keyword).transpose()?);
    let mut draft = match (board, labels.filter(|labels| !labels.is_table())) {
        (Some(board), _) => read_board(board, grid, context)?,
        (None, Some(labels)) => board_of_labels(labels, grid.unwrap_or_default())?,
        (None, None) => {
            return Err(Error::input("it has no board, such as board = \"8x8\"").within(name));
        }
    };
    if let Some(node) = labels.filter(|_| board.is_some()) {
        draft.labels.cells = labels::cells(node, &draft.board)?;
    }
    if draft.labels.cells.len() > MAX_LABELS {
        let message = format!("it is past the limit of {MAX_LABELS} labelled cells");
        return Err(Error::limit(message).within(name));
    }
    if let Some(node) = keys.get("groups") {
        draft.labels.groups = labels::groups(node, &draft.labels)?;
    }
    if let Some(node) = keys.get("exclude") {
        draft.labels.exclusions = labels::exclusions(node, &draft.labels)?;
    }
    Ok(draft)
}

fn keyword<T: std::str::FromStr<Err = Error>>(node: Node<'_>) -> Result<T> {
    node.locate(node.word()?.parse())
}

/// Whether a string is a drawing, rather than a name.
fn is_drawing(text: &str) -> bool {
    let is_mark = |c: char| !c.is_alphanumeric() && !":^".contains(c);
    text.trim().contains('\n') || text.chars().all(|c| is_mark(c) || "^v01".contains(c))
}

fn read_board(node: Node<'_>, grid: Option<Grid>, context: Context<'_>) -> Result<Draft> {
    let options = Options { grid, ..context.options.clone() };
    if node.is_lines() || node.as_text().is_some_and(is_drawing) {
        return node.in_drawing(|drawing| drawing.board(&options));
    } else if let Some(text) = node.as_text() {
        return node.locate(shapes::read(text, grid, context.n)).map(Draft::new);
    }
    let (mut remarks, usual) = (Remarks::default(), grid.unwrap_or_default());
    let may_be_solid = node.axes() == Some(3) && grid.is_none();
    let need_grid = "cells with three numbers need grid = \"cube\", \"ball\" or \"triangle\"";
    let board = match node.matrix(usual, false, &mut remarks) {
        Some(rows) => {
            if may_be_solid {
                remarks.warn(format!("{}: it is read as a matrix; {need_grid}", node.place()));
            }
            remarks.legend = Some(mask::legend(&options));
            mask::board(&[rows.len(), rows[0].len()], &rows.concat(), &options)
        }
        None if may_be_solid => return node.refuse(need_grid),
        None => Region::from_cells(usual, &node.cells(usual, false)?).map_err(Error::from),
    };
    Ok(Draft { remarks, ..Draft::new(node.locate(board)?) })
}

/// Without a board, the labelled cells are the board, with `#` for a cell that has no label.
fn board_of_labels(node: Node<'_>, grid: Grid) -> Result<Draft> {
    node.in_drawing(|drawing| {
        let words = drawing.letters(grid, true)?;
        let cells: Vec<Cell> = words.iter().map(|&(_, cell)| cell).collect();
        let mut draft = Draft::new(Region::from_cells(grid, &cells)?);
        let labelled = words.into_iter().filter(|&(word, _)| word != "#");
        draft.labels.cells = labelled.map(|(word, cell)| (word.to_owned(), cell)).collect();
        Ok(draft)
    })
}

fn selections(node: Option<Node<'_>>, grid: Grid) -> Result<Vec<Sourced<Selection>>> {
    let parts =
        node.into_iter().flat_map(|node| if node.is_cells() { vec![node] } else { node.items() });
    let selection = |node: Node<'_>| {
        let value = match node.is_cells() {
            true => Selection::Cells(node.cells(grid, false)?),
            false => Selection::Typed(node.word()?),
        };
        Ok(Sourced { place: node.place(), value })
    };
    parts.map(selection).collect()
}

/// A `[[placed]]` table, or a picture of the board with a letter on each placed piece.
fn read_placed(node: Node<'_>, board: &Region) -> Result<Placed> {
    if !node.is_table() {
        return node.in_drawing(|drawing| {
            let is_tile = |&(word, _): &(&str, Cell)| !is_gap(word) && !["#", "?"].contains(&word);
            let patches = patches(drawing.letters_on(board)?.into_iter().filter(is_tile));
            let owned = patches.into_iter().map(|(word, cells)| (word.to_owned(), cells));
            Ok(Placed::Lettered(owned.collect()))
        });
    }
    let keys = node.fields("a placed piece", &["piece", "cells"])?;
    let (Some(piece), Some(cells)) = (keys.get("piece"), keys.get("cells")) else {
        return node.refuse("a placed piece needs both piece and cells");
    };
    Ok(Placed::Named(piece.word()?, Arc::unwrap_or_clone(cells.cells(board.grid(), false)?)))
}
