//! What is written on tiles, and beside rows and columns.

use rustc_hash::FxHashSet;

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
