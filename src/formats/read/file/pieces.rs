//! The pieces of a puzzle file.

use std::sync::Arc;

use super::document::Node;
use super::keyword;
use crate::formats::read::draft::Draft;
use crate::formats::read::drawing::letters::patches;
use crate::formats::read::drawn_pieces;
use crate::formats::read::numbers::Variable;
use crate::formats::read::pieces::{self, PieceSpec};
use crate::geometry::Grid;
use crate::puzzle::{Count, Puzzle};
use crate::runtime::Result;

const KEYS: &[&str] = &[
    "name",
    "shape",
    "letters",
    "count",
    "moves",
    "orientations",
    "colour",
    "colours",
    "score",
    "cell_scores",
];

/// Adds a `[[piece]]` table, a list such as `L4:2,T4`, or a set drawn as one grid of letters.
pub(super) fn add(node: Node<'_>, draft: &mut Draft, n: &Variable) -> Result<()> {
    if node.as_text().is_some_and(drawn_pieces::are_in) {
        return node.in_drawing(|drawing| drawn_pieces::add(drawing, "pieces", draft, n));
    }
    let grid = draft.board.grid();
    let specs = if node.is_table() {
        table(node, draft, n)?
    } else if node.as_text().is_some_and(is_letter_grid) {
        lettered(node, grid)?
    } else if node.axes().is_some() {
        shaped(node, draft, n)?
    } else {
        node.locate(pieces::list(grid, &node.word()?, &[], n, &mut draft.remarks.warnings))?
    };
    if specs.is_empty() {
        return node.refuse("it names no piece");
    }
    draft
        .pieces
        .extend(specs.into_iter().map(|spec| PieceSpec { place: Some(node.place()), ..spec }));
    Puzzle::check_tileset(
        draft.pieces.len(),
        draft.pieces.iter().map(|spec| spec.cells.len()).sum(),
    )
}

fn is_letter_grid(text: &str) -> bool {
    text.contains('\n') && !text.contains([',', ':'])
}

/// One of each letter.
fn lettered(node: Node<'_>, grid: Grid) -> Result<Vec<PieceSpec>> {
    let spec = |(name, cells): (&str, _)| PieceSpec {
        count: Some(Count::exactly(1)),
        ..PieceSpec::new(name, cells)
    };
    node.in_drawing(|drawing| {
        Ok(patches(drawing.letters(grid, false)?).into_iter().map(spec).collect())
    })
}

fn table(node: Node<'_>, draft: &mut Draft, n: &Variable) -> Result<Vec<PieceSpec>> {
    let grid = draft.board.grid();
    let keys = node.fields("a piece", KEYS)?;
    let [name, shape, letters] = ["name", "shape", "letters"].map(|key| keys.get(key));
    let mut specs = match (letters, shape, name) {
        (Some(_), Some(shape), _) => return shape.refuse("give shape or letters, not both"),
        (Some(letters), ..) => lettered(letters, grid)?,
        (None, Some(shape), _) | (None, None, Some(shape)) => shaped(shape, draft, n)?,
        (None, None, None) => return node.refuse("the piece has no shape"),
    };
    match (name.filter(|_| shape.or(letters).is_some()), &mut specs[..]) {
        (Some(name), _) if name.word()?.trim().is_empty() => {
            return name.refuse("the name is empty");
        }
        (Some(name), [spec]) => spec.name = name.word()?,
        (Some(name), _) => return name.refuse("the pieces of a set keep their own names"),
        (None, _) => {}
    }
    let count = keys.get("count").map(|node| node.locate(n.count(&node.word()?))).transpose()?;
    let moves = keys.get("moves").map(keyword).transpose()?;
    let numbers =
        keys.get("orientations").map(|node| node.items().into_iter().map(Node::integer).collect());
    let orientations: Option<Vec<i64>> = numbers.transpose()?;
    let traits = super::rules::traits(&keys, keys.get("score"), grid, true)?;
    let tint = |node: Node<'_>| node.locate(node.word().unwrap_or_default().parse());
    let tint = keys.get("colour").map(tint).transpose()?;
    let with_rules = |spec: PieceSpec| PieceSpec {
        count: count.or(spec.count),
        moves: moves.or(spec.moves),
        orientations: orientations.clone(),
        traits: traits.clone(),
        tint,
        ..spec
    };
    Ok(specs.into_iter().map(with_rules).collect())
}

/// A list of cells, a matrix, a drawing, or the name of a built-in piece or set.
fn shaped(node: Node<'_>, draft: &mut Draft, n: &Variable) -> Result<Vec<PieceSpec>> {
    let (grid, name) = (draft.board.grid(), format!("piece{}", draft.pieces.len() + 1));
    let cells = if node.is_lines() || node.as_text().is_some_and(super::is_drawing) {
        let (cells, warnings) = node.in_drawing(|drawing| drawing.piece(grid))?;
        warnings.iter().for_each(|text| draft.remarks.warn(format!("{}: {text}", node.place())));
        cells
    } else if let Some(text) = node.as_text() {
        return node.locate(pieces::built_in(grid, text, &[], n));
    } else if let Some(rows) = node.matrix(grid, true, &mut draft.remarks) {
        crate::formats::read::matrix::ones(&rows)
    } else {
        Arc::unwrap_or_clone(node.cells(grid, true)?)
    };
    Ok(vec![PieceSpec::new(name, cells)])
}
