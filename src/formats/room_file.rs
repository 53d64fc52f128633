//! Writes a room as a file that reads back the same.

use super::puzzle_file::{count, string};
use crate::puzzle::Puzzle;
use crate::room::{Point, Ring, Room};

pub(super) fn text(puzzle: &Puzzle, room: &Room) -> String {
    let unit = room.unit;
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let point = |point: Point| list(point.map(|length| unit.number(length)).to_vec());
    let ring = |ring: &Ring| list(ring.iter().copied().map(point).collect());
    let obstacles = &room.outline.obstacles;
    let keys = [
        ("unit", Some(string(unit.name))),
        ("room", Some(ring(&room.outline.corners))),
        ("obstacles", (!obstacles.is_empty()).then(|| list(obstacles.iter().map(ring).collect()))),
        ("grout", Some(unit.number(room.grout))),
        ("min_cut", Some(unit.number(room.min_cut))),
        ("kerf", Some(unit.number(room.kerf))),
        ("spares", Some(room.spares.to_string())),
        ("offset", room.offset.map(point)),
        ("max_joint", room.max_joint.map(|length| string(&(unit.number(length) + unit.name)))),
    ];
    let lines = keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    let mut text = lines.collect::<String>() + &super::puzzle_rules::keys(puzzle).0;
    for (piece, size) in puzzle.pieces().iter().zip(&room.sizes) {
        let (name, size, count) = (string(&piece.name), point(size.sides), count(piece.count));
        let moves = piece.moves;
        text += &format!(
            "\n[[piece]]\nname = {name}\nsize = {size}\ncount = {count}\nmoves = \"{moves}\"\n"
        );
    }
    text
}
