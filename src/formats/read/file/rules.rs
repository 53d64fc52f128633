//! The rules and the scores of a puzzle file.

use std::sync::Arc;

use super::document::{Fields, Node};
use super::keyword;
use super::value::Content;
use crate::formats::read::draft::Sourced;
use crate::formats::read::rules::{Apart, StatedColours, StatedRules, StatedTable, Table, Traits};
use crate::formats::read::text::plain;
use crate::geometry::Grid;
use crate::runtime::Result;
use crate::runtime::words::plural;

pub(super) fn read(keys: &Fields<'_>, grid: Grid) -> Result<StatedRules> {
    let wrap = keys.get("wrap").filter(|node| !matches!(node.content(), Content::Flag(false)));
    Ok(StatedRules {
        max_meet: keys.get("max_meet").map(|node| limit(node, "max_meet")).transpose()?,
        max_joint: keys.get("max_joint").map(|node| limit(node, "max_joint")).transpose()?,
        fault_free: keys.get("fault_free").map(fault_free).transpose()?,
        apart: keys.get("apart").map(apart).transpose()?.unwrap_or_default(),
        wrap: wrap.map(wrap_word).transpose()?,
        colour_pairs: keys.get("colour_pairs").map(colour_pairs).transpose()?.unwrap_or_default(),
        board: traits(keys, None, grid, false)?,
        pieces: Vec::new(),
    })
}

/// Those of the board, or of a piece, whose cells may be `flat`.
pub(super) fn traits(
    keys: &Fields<'_>,
    score: Option<Node<'_>>,
    grid: Grid,
    flat: bool,
) -> Result<Traits> {
    Ok(Traits {
        colours: sourced(keys.get("colours"), |node| colours(node, grid, flat))?,
        score: sourced(score, number)?,
        cell_scores: sourced(keys.get("cell_scores"), table)?,
    })
}

fn sourced<T>(
    node: Option<Node<'_>>,
    read: impl Fn(Node<'_>) -> Result<T>,
) -> Result<Option<Sourced<T>>> {
    node.map(|node| Ok(Sourced { place: node.place(), value: read(node)? })).transpose()
}

fn limit(node: Node<'_>, key: &str) -> Result<u32> {
    let number = node.word().ok().and_then(|word| plain(&word).trim().parse().ok());
    number.map_or_else(|| node.refuse(format!("{key} is a whole number, such as 3")), Ok)
}

fn fault_free(node: Node<'_>) -> Result<bool> {
    match (node.content(), node.word().unwrap_or_default().to_lowercase().as_str()) {
        (Content::Flag(true), _) | (_, "true" | "yes" | "1") => Ok(true),
        (Content::Flag(false), _) | (_, "false" | "no" | "0") => Ok(false),
        _ => node.refuse("fault_free is true or false"),
    }
}

fn wrap_word(node: Node<'_>) -> Result<crate::formats::Wrap> {
    match node.as_text() {
        Some(_) => keyword(node),
        None => node.refuse("wrap is \"rows\", \"columns\" or \"both\""),
    }
}

fn apart(node: Node<'_>) -> Result<Vec<Sourced<Apart>>> {
    let is_name = |item: &Node<'_>| item.word().is_ok_and(|word| !word.contains(','));
    let is_one_pair = node.items().len() == 2 && node.items().iter().all(is_name);
    let pair = |node: Node<'_>| {
        let value = match (node.as_text(), &node.items()[..]) {
            (Some(text), _) => Apart::Typed(text.to_owned()),
            (None, [one, other]) => Apart::Pair([one.word()?, other.word()?]),
            _ => {
                return node
                    .refuse("apart is \"same\", or pairs of pieces such as [[\"A\", \"B\"]]");
            }
        };
        Ok(Sourced { place: format!("{}: apart", node.place()), value })
    };
    if is_one_pair { vec![node] } else { node.items() }.into_iter().map(pair).collect()
}

fn colour_pairs(node: Node<'_>) -> Result<Vec<Sourced<[String; 2]>>> {
    let pair = |node: Node<'_>| match node.items()[..] {
        [own, ground] => Ok(Sourced { place: node.place(), value: [own.word()?, ground.word()?] }),
        _ => node
            .refuse("colour_pairs lists a piece's colour with the board's: [[\"red\", \"pink\"]]"),
    };
    node.items().into_iter().map(pair).collect()
}

fn text(node: Node<'_>) -> Option<String> {
    let lines: Option<Vec<&str>> = node.items().into_iter().map(Node::as_text).collect();
    lines.filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"))
}

fn colours(node: Node<'_>, grid: Grid, flat: bool) -> Result<StatedColours> {
    if let Some(text) = text(node) {
        return Ok(StatedColours::Typed(text));
    } else if !node.is_table() {
        return node.refuse("colours is a table such as { red = [[1, 1]] }, or a picture");
    }
    let listed = |(name, cells): (&str, Node<'_>)| {
        Ok((name.to_owned(), Arc::unwrap_or_clone(cells.cells(grid, flat)?)))
    };
    node.entries()?.into_iter().map(listed).collect::<Result<_>>().map(StatedColours::Listed)
}

/// A number that is too large is left for [`Score`](crate::Score) to refuse.
fn number(node: Node<'_>) -> Result<f64> {
    match node.content() {
        Content::Integer(number) => Ok(number.unwrap_or(i64::MAX) as f64),
        Content::Decimal(number) => Ok(*number),
        Content::Text(text) if let Ok(number) = plain(text).trim().parse() => Ok(number),
        _ => node.refuse("a score is a number, such as 30 or -2.5"),
    }
}

fn table(node: Node<'_>) -> Result<StatedTable> {
    if let Some(text) = text(node) {
        return Ok(StatedTable::Text(Arc::new(text.into_bytes())));
    }
    let mut numbers = Vec::new();
    let sides = flatten(node, &mut numbers)?;
    if sides.is_empty() {
        return node.refuse("cell_scores is a list of rows, each with a number for each cell");
    }
    Ok(StatedTable::Numbers(Arc::new(Table { sides, numbers })))
}

/// Adds the numbers in a node, and gives its sides: none for a number, one for a row, and so on.
fn flatten(node: Node<'_>, numbers: &mut Vec<f64>) -> Result<Vec<usize>> {
    match node.content() {
        Content::Cells(width, rows) => {
            numbers.extend(rows.iter().flat_map(|row| &row.0[..*width]).map(|&n| n as f64));
            return Ok(vec![rows.len(), *width]);
        }
        Content::List(_) => {}
        content => {
            numbers.push(if matches!(content, Content::Other) { f64::NAN } else { number(node)? });
            return Ok(Vec::new());
        }
    }
    let (items, mut first) = (node.items(), None);
    for &item in &items {
        let sides = flatten(item, numbers)?;
        let [found, usual] = [&sides, &*first.get_or_insert_with(|| sides.clone())];
        if found != usual {
            let [found, usual] =
                [found, usual].map(|sides| plural(sides.iter().product::<usize>(), "score"));
            return item
                .refuse(format!("this row of cell_scores has {found}, and the first has {usual}"));
        }
    }
    Ok([vec![items.len()], first.unwrap_or_default()].concat())
}
