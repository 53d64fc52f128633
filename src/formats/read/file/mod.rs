//! The puzzle file, in TOML.

mod document;
mod labels;
mod long_lists;
mod pieces;

use std::sync::Arc;

use document::Node;

use super::draft::{Draft, Placed, Sourced};
use super::drawing::letters::{is_gap, patches};
use super::selection::Selection;
use super::{Context, Options, shapes};
use crate::geometry::{Cell, Grid, Region};
use crate::runtime::{Error, Result};

const MAX_LABELS: usize = 10_000;
const TOP_KEYS: [&str; 12] = [
    "title", "grid", "board", "holes", "optional", "moves", "pieces", "piece", "placed", "labels",
    "groups", "exclude",
];

/// Whether some line starts as a puzzle file's would.
pub(super) fn is_puzzle_file(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let mut keys = start.lines().filter_map(|line| Some(line.split_once(['=', '＝'])?.0.trim()));
    start.contains(['=', '＝'])
        && keys.any(|key| TOP_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)))
}

pub(super) fn read(name: &str, text: &str, context: Context<'_>) -> Result<Draft> {
    document::parse(name, text, |root| {
        let [_, grid, board, holes, optional, moves, list, piece, placed, labels, groups, exclude] =
            root.fields("a puzzle", TOP_KEYS)?;
        let grid = context.options.grid.or(grid.map(keyword).transpose()?);
        let mut draft = match (board, labels.filter(|labels| !labels.is_table())) {
            (Some(board), _) => read_board(board, grid, context)?,
            (None, Some(labels)) => labelled_board(labels, grid.unwrap_or_default())?,
            (None, None) => {
                return Err(Error::input("it has no board, such as board = \"8x8\"").within(name));
            }
        };
        if let Some(node) = labels.filter(|_| board.is_some()) {
            draft.labels.cells = labels::cells(node, &draft.board)?;
        }
        if draft.labels.cells.len() > MAX_LABELS {
            return Err(Error::limit(format!(
                "it is past the limit of {MAX_LABELS} labelled cells"
            ))
            .within(name));
        }
        draft.labels.groups =
            groups.map_or(Ok(vec![]), |node| labels::groups(node, &draft.labels))?;
        draft.labels.exclusions =
            exclude.map_or(Ok(vec![]), |node| labels::exclusions(node, &draft.labels))?;
        draft.holes.extend(selections(holes, draft.board.grid())?);
        draft.optional.extend(selections(optional, draft.board.grid())?);
        draft.moves = moves.map(keyword).transpose()?;
        for node in [list, piece].into_iter().flatten().flat_map(Node::items) {
            pieces::add(node, &mut draft, context.n)?;
        }
        for node in placed.into_iter().flat_map(Node::items) {
            let value = read_placed(node, &draft.board)?;
            draft.placed.push(Sourced { place: node.place(), value });
        }
        Ok(draft)
    })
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
    let board = match node.as_text() {
        Some(text) if is_drawing(text) => {
            let options = Options { grid, ..context.options.clone() };
            return node.in_drawing(|drawing| drawing.board(&options));
        }
        Some(text) => shapes::read(text, grid, context.n),
        None if node.axes() == Some(3) && grid.is_none() => {
            return node.refuse("cells with three numbers need grid = \"cube\" or \"triangle\"");
        }
        None => {
            let grid = grid.unwrap_or_default();
            Region::from_cells(grid, &node.cells(grid, false)?).map_err(Error::from)
        }
    };
    node.locate(board).map(Draft::new)
}

/// Without a board, the labelled cells are the board, with `#` for a cell that has no label.
fn labelled_board(node: Node<'_>, grid: Grid) -> Result<Draft> {
    let words = node.in_drawing(|drawing| drawing.letters(grid, true))?;
    let cells: Vec<Cell> = words.iter().map(|&(_, cell)| cell).collect();
    let mut draft = Draft::new(Region::from_cells(grid, &cells)?);
    let labelled = words.into_iter().filter(|&(word, _)| word != "#");
    draft.labels.cells = labelled.map(|(word, cell)| (word.to_owned(), cell)).collect();
    Ok(draft)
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
        let words = node.in_drawing(|drawing| drawing.letters_on(board))?;
        let is_tile = |&(word, _): &(&str, Cell)| !is_gap(word) && !["#", "?"].contains(&word);
        let patches = patches(words.into_iter().filter(is_tile)).into_iter();
        return Ok(Placed::Lettered(
            patches.map(|(word, cells)| (word.to_owned(), cells)).collect(),
        ));
    }
    let [Some(piece), Some(cells)] = node.fields("a placed piece", ["piece", "cells"])? else {
        return node.refuse("a placed piece needs both piece and cells");
    };
    Ok(Placed::Named(piece.word()?, Arc::unwrap_or_clone(cells.cells(board.grid(), false)?)))
}
