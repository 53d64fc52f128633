//! What is written on tiles, and beside rows and columns.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

use super::words::shortened;
use super::{Scene, Spot};
use crate::geometry::{Bounds, Cell};

/// With more tiles than this, none is named.
const MAX_NAMED_TILES: usize = 2000;
/// Longer numbers do not fit over a column.
const RULED: std::ops::RangeInclusive<i64> = -99..=999;

/// The words on a layer's tiles. A flat tile has its piece's name on its innermost cell, if there
/// are several pieces. Every cube of a tile has a word that no other tile has.
pub(crate) fn on_tiles(scene: &Scene, layer: Bounds) -> Vec<(Cell, String)> {
    let in_layers = scene.grid.has_layers() && scene.view.sides()[2] > 1 && scene.tiles.len() > 1;
    if scene.tiles.len() > MAX_NAMED_TILES || (scene.names.len() < 2 && !in_layers) {
        return Vec::new();
    }
    let mut cells: Vec<(u32, Cell)> = scene
        .shown(layer)
        .filter_map(
            |(cell, spot)| if let Spot::Tile(tile) = spot { Some((tile, cell)) } else { None },
        )
        .collect();
    if in_layers {
        let pieces: FxHashSet<u32> = scene.tiles.iter().map(|tile| tile.piece).collect();
        let by_name = pieces.len() == scene.tiles.len();
        let word =
            |tile| if by_name { scene.name(tile).to_owned() } else { (tile + 1).to_string() };
        return cells.into_iter().map(|(tile, cell)| (cell, word(tile))).collect();
    }
    cells.sort_unstable();
    let named = |tile: &[(u32, Cell)]| (innermost(scene, tile), scene.name(tile[0].0).to_owned());
    cells.chunk_by(|one, other| one.0 == other.0).map(named).collect()
}

/// For each name that is wider than `columns`, a short form that no other name has.
pub(super) fn abbreviations(names: &[String], columns: usize) -> FxHashMap<&str, String> {
    let mut long: Vec<&str> =
        names.iter().map(String::as_str).filter(|n| n.width() > columns).collect();
    long.sort_unstable();
    let mut taken: FxHashSet<String> = names.iter().cloned().collect();
    let mut short = FxHashMap::default();
    let forms: [&dyn Fn(&str) -> String; 4] = [
        // The `7` of `hexomino-7`, and `F5'` for the mirror image of `F5`.
        &|name| {
            let (stem, mark) = name.strip_suffix("-mirror").map_or((name, ""), |stem| (stem, "'"));
            let number =
                stem.rsplit_once('-').map(|(_, end)| end).filter(|end| end.parse::<u32>().is_ok());
            format!("{}{mark}", number.unwrap_or(stem))
        },
        &|name| shortened(name, columns),
        &|name| name.chars().take(columns).collect(),
        &|name| {
            let last = name.chars().count().saturating_sub(columns.saturating_sub(1));
            name.chars().take(1).chain(name.chars().skip(last)).collect()
        },
    ];
    for form in forms {
        let mut uses: FxHashMap<String, usize> = FxHashMap::default();
        long.iter().for_each(|name| *uses.entry(form(name)).or_default() += 1);
        long.retain(|&name| {
            let label = form(name);
            let is_free =
                uses[&label] == 1 && label.width() <= columns && taken.insert(label.clone());
            !is_free || short.insert(name, label).is_some()
        });
    }
    let numbers = (1..).map(|number: usize| number.to_string()).filter(|n| !taken.contains(n));
    short.extend(long.into_iter().zip(numbers).filter(|(_, number)| number.len() <= columns));
    short
}

pub(super) fn innermost(scene: &Scene, tile: &[(u32, Cell)]) -> Cell {
    let centres = || tile.iter().map(|&(_, cell)| scene.centre(cell));
    let middle = [0, 1].map(|axis| centres().map(|c| c[axis]).sum::<f64>() / tile.len() as f64);
    let distance = |cell: Cell| {
        let apart =
            |axis: usize| (scene.centre(cell)[axis] - middle[axis]) * scene.grid.point_unit()[axis];
        (1000.0 * (apart(0) * apart(0) + apart(1) * apart(1))) as i64
    };
    tile.iter().map(|&(_, cell)| cell).min_by_key(|&cell| distance(cell)).unwrap_or_default()
}

/// The numbers of the rows and of the columns from the top left, if the scene shows them.
pub(crate) fn rulers(scene: &Scene) -> Option<[std::ops::Range<i64>; 2]> {
    let ([columns, rows], first) = (scene.span(), scene.cell_at(scene.view, [0.5, 0.5]));
    let ranges = [first[0]..first[0] + rows, first[1]..first[1] + columns];
    let short =
        ranges.iter().all(|range| RULED.contains(&range.start) && RULED.contains(&range.end));
    let in_rows = scene.grid.has_rows();
    (scene.rulers && in_rows && short && rows > 0).then_some(ranges)
}

pub(crate) fn layer_heading(scene: &Scene, layer: Bounds) -> Option<String> {
    scene.grid.has_layers().then(|| format!("layer {}", layer.min[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_labels_tell_pieces_apart() {
        let names = "hexomino-7 hexomino-12-mirror F5 F5-mirror sword shield shovel piece1 piece2";
        let names: Vec<String> = names.split(' ').map(str::to_owned).collect();
        let short = abbreviations(&names, 3);
        let labels = names.iter().map(|name| &**short.get(&**name).unwrap_or(name));
        assert_eq!(labels.collect::<Vec<_>>().join(" "), "7 12' F5 F5' sw… shi sho pe1 pe2");
    }
}
