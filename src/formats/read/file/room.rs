//! A puzzle file that gives a room in place of a board.

use super::document::{Fields, Node};
use super::value::Content;
use super::{keyword, rules};
use crate::formats::read::draft::{Draft, Sourced};
use crate::formats::read::numbers::Variable;
use crate::formats::read::pieces::PieceSpec;
use crate::formats::read::room::{SETTINGS, StatedRoom, ring};
use crate::formats::read::text::plain;
use crate::geometry::Grid;
use crate::room::{Length, Point, Rect, Ring, Unit};
use crate::runtime::Result;

const ROOM_ONLY: [&str; 7] = ["unit", "obstacles", "grout", "min_cut", "kerf", "spares", "offset"];
const BOARD_ONLY: [&str; 8] =
    ["board", "grid", "holes", "optional", "placed", "labels", "groups", "exclude"];

/// Nothing, if the file has no room.
pub(super) fn read(name: &str, keys: &Fields<'_>, n: &Variable) -> Result<Option<Draft>> {
    let first = |among: &[&'static str]| among.iter().find_map(|&key| Some((key, keys.get(key)?)));
    let Some(walls) = keys.get("room") else {
        let stray = |(key, node): (_, Node<'_>)| {
            node.refuse(format!("{key} is for a room, and the file has none"))
        };
        return first(&ROOM_ONLY).map_or(Ok(None), stray);
    };
    if let Some((key, node)) = first(&BOARD_ONLY) {
        return node.refuse(format!("{key} is for a board of cells, and the file has a room"));
    }
    let unit = keys.get("unit").map_or(Ok(Unit::MM), keyword)?;
    let mut room =
        StatedRoom { place: Some(name.to_owned()), ..StatedRoom::new(unit, polygon(walls, unit)?) };
    if let Some(node) = keys.get("obstacles") {
        let is_corner = |item: &Node<'_>| item.axes().is_none() && item.items().len() == 2;
        let is_one = matches!(node.content(), Content::Cells(..))
            || node.items().first().is_some_and(is_corner);
        let all = if is_one { vec![node] } else { node.items() };
        room.obstacles = all.into_iter().map(|node| polygon(node, unit)).collect::<Result<_>>()?;
    }
    for (key, node) in SETTINGS.into_iter().filter_map(|key| Some((key, keys.get(key)?))) {
        let parts = node.items().into_iter().map(text).collect::<Result<Vec<String>>>()?;
        room.settings.push(Sourced { place: node.place(), value: (key, parts.join(",")) });
    }
    for node in ["pieces", "piece"].into_iter().flat_map(|key| keys.get(key)).flat_map(Node::items)
    {
        let tiles = match node.as_text() {
            Some(list) => node.locate(room.list(list, n))?,
            None if node.is_table() => vec![piece(node, &room, n)?],
            None => vec![sized(node, &room)?],
        };
        room.tiles.extend(tiles);
    }
    let mut draft = room.draft()?;
    draft.moves = keys.get("moves").map(keyword).transpose()?;
    draft.rules = rules::read(&keys.without("max_joint"), Grid::Square)?;
    Ok(Some(draft))
}

fn text(node: Node<'_>) -> Result<String> {
    match node.content() {
        Content::Text(text) => Ok(plain(text).into_owned()),
        Content::Decimal(number) => Ok(number.to_string()),
        Content::Integer(_) => node.word(),
        _ => node.refuse("a length is expected here, such as 3600 or \"3.6m\""),
    }
}

fn point(node: Node<'_>, unit: Unit) -> Result<Point> {
    let length = |node: Node<'_>| -> Result<Length> { node.locate(unit.read(&text(node)?)) };
    match node.items()[..] {
        [x, y] => Ok([length(x)?, length(y)?]),
        _ => node.refuse("two lengths are expected here, across and down, such as [3600, 0]"),
    }
}

/// `"300x400"`, or `[300, 400]`.
fn size(node: Node<'_>) -> Result<String> {
    Ok(node.items().into_iter().map(text).collect::<Result<Vec<String>>>()?.join("x"))
}

/// A list of corners; or a rectangle, by its size alone or as `{ at = [x, y], size = "WxH" }`.
fn polygon(node: Node<'_>, unit: Unit) -> Result<Ring> {
    let rectangle =
        |at, node: Node<'_>| Ok(Rect::at(at, node.locate(unit.read_size(&size(node)?))?).ring());
    match node.content() {
        Content::Text(_) => rectangle([0, 0], node),
        Content::Table(_) => {
            let keys = node.fields("a rectangle", &["at", "size"])?;
            match (keys.get("at"), keys.get("size")) {
                (Some(at), Some(size)) => rectangle(point(at, unit)?, size),
                _ => node.refuse("a rectangle needs both at, its top left corner, and size"),
            }
        }
        Content::Cells(2, cells) => {
            let corners: Vec<_> =
                cells.iter().map(|cell| [cell[0] as f64, cell[1] as f64]).collect();
            node.locate(ring(unit, &corners))
        }
        _ => node.items().into_iter().map(|corner| point(corner, unit)).collect(),
    }
}

fn sized(node: Node<'_>, room: &StatedRoom) -> Result<(PieceSpec, [Length; 2])> {
    node.locate(room.tile(&size(node)?))
}

fn piece(node: Node<'_>, room: &StatedRoom, n: &Variable) -> Result<(PieceSpec, [Length; 2])> {
    let keys = node.fields("a room's piece", &["name", "size", "shape", "count", "moves"])?;
    let [name, size, shape] = ["name", "size", "shape"].map(|key| keys.get(key));
    let (mut spec, sides) = match (size, shape, name) {
        (Some(_), Some(shape), _) => return shape.refuse("give size or shape, not both"),
        (Some(size), ..) | (_, Some(size), _) | (.., Some(size)) => sized(size, room)?,
        (None, None, None) => return node.refuse("the piece has no size"),
    };
    if let Some(name) = name {
        spec.name = name.word()?;
        if spec.name.trim().is_empty() {
            return name.refuse("the name is empty");
        }
    }
    spec.count = keys.get("count").map(|node| node.locate(n.count(&node.word()?))).transpose()?;
    spec.moves = keys.get("moves").map(keyword).transpose()?;
    Ok((spec, sides))
}
