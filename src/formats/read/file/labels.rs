//! Names on cells, and the groups and exclusions that a sweep runs over.

use super::document::Node;
use crate::formats::read::drawing::letters::is_gap;
use crate::formats::read::selection::{check_on, labelled_cells};
use crate::geometry::{Cell, Region};
use crate::puzzle::Labels;
use crate::runtime::Result;

/// A picture of the board with a word on each cell, or a table from names to cells.
pub(super) fn cells(node: Node<'_>, board: &Region) -> Result<Vec<(String, Cell)>> {
    let mut labelled = Vec::new();
    if node.is_table() {
        for (name, node) in node.entries()? {
            for &cell in node.cells(board.grid(), false)?.iter() {
                node.locate(check_on(board, cell))?;
                labelled.push((name.to_owned(), cell));
            }
        }
        return Ok(labelled);
    }
    node.in_drawing(|drawing| {
        let words = drawing.letters_on(board)?.into_iter();
        let words = words.filter(|&(word, _)| !is_gap(word) && word != "#");
        labelled.extend(words.map(|(word, cell)| (word.to_owned(), cell)));
        Ok(())
    })?;
    for (word, cell) in &labelled {
        node.locate(check_on(board, *cell).map_err(|error| error.within(word)))?;
    }
    Ok(labelled)
}

pub(super) fn groups(node: Node<'_>, labels: &Labels) -> Result<Vec<(String, Vec<String>)>> {
    let group = |(name, node): (&str, Node<'_>)| Ok((name.to_owned(), names(node, labels)?));
    node.entries()?.into_iter().map(group).collect()
}

pub(super) fn exclusions(node: Node<'_>, labels: &Labels) -> Result<Vec<Vec<String>>> {
    node.items().into_iter().map(|node| names(node, labels)).collect()
}

/// Labels as an array or as one string, each spelt as on the board. `Jan..Dec` is those two and
/// all that were given between them.
fn names(node: Node<'_>, labels: &Labels) -> Result<Vec<String>> {
    let position = |name: &str| {
        let cell = labelled_cells(labels, name)?[0];
        let is_it = |label: &(String, Cell)| {
            label.1 == cell && label.0.to_lowercase() == name.to_lowercase()
        };
        Ok(labels.cells.iter().position(is_it).unwrap_or_default())
    };
    let mut names: Vec<String> = Vec::new();
    for item in node.items() {
        let text = item.word()?;
        let is_label = |name: &str| !labels.find(name).is_empty();
        let words =
            if is_label(&text) { vec![&*text] } else { text.split([',', ' ', '\n']).collect() };
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            let (first, last) =
                word.split_once("..").filter(|_| !is_label(word)).unwrap_or((word, word));
            let (first, last): (usize, usize) =
                (item.locate(position(first))?, item.locate(position(last))?);
            for (name, _) in &labels.cells[first.min(last)..=first.max(last)] {
                names.extend((!names.contains(name)).then(|| name.clone()));
            }
        }
    }
    if names.is_empty() { node.refuse("it names no label") } else { Ok(names) }
}
