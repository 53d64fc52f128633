//! Checks that a map of the cells takes every tiling to another of the same cost.

use super::system::{Row, System, Tile};
use super::{Refusal, wrong};
use crate::runtime::Control;

/// So many generate any group that a board has.
const MAX_SYMMETRIES: usize = 32;

/// For each symmetry, the image of each tile.
pub(super) fn images(
    system: &System,
    costs: &[i128],
    symmetries: &[Vec<u32>],
    control: &Control,
) -> Result<Vec<Vec<u32>>, Refusal> {
    if symmetries.len() > MAX_SYMMETRIES {
        return wrong(format!("the certificate has more than {MAX_SYMMETRIES} symmetries"));
    }
    let mut all = Vec::new();
    for (symmetry, number) in symmetries.iter().zip(1..) {
        control.check()?;
        match image(system, costs, symmetry) {
            Ok(image) => all.push(image),
            Err(why) => return wrong(format!("symmetry {number} of the certificate {why}")),
        }
    }
    Ok(all)
}

fn image(system: &System, costs: &[i128], symmetry: &[u32]) -> Result<Vec<u32>, &'static str> {
    let mut listed = symmetry.to_vec();
    listed.sort_unstable();
    if !listed.into_iter().eq(0..system.cells.len() as u32) {
        return Err("does not list each of the board's cells once");
    }
    let moved = |(tile, &cost): (&Tile, &i128)| {
        let mut cells = Vec::from_iter(tile.cells.iter().map(|&cell| symmetry[cell as usize]));
        cells.sort_unstable();
        let number = system.tiles.binary_search(&Tile { cells, piece: tile.piece }).ok()?;
        (costs[number] == cost).then_some(number as u32)
    };
    let image: Option<Vec<u32>> = system.tiles.iter().zip(costs).map(moved).collect();
    let image = image.ok_or("does not take each tile to one of the same piece and cost")?;
    let ruled = &system.rows[system.cells.len() + system.pieces + 1..];
    let is_kept = |row: &Row| {
        let users = row.users.iter().map(|&(tile, amount)| (image[tile as usize], amount));
        let mut moved = Row { users: users.collect(), min: row.min, max: row.max };
        moved.users.sort_unstable();
        ruled.binary_search(&moved).is_ok()
    };
    if ruled.iter().all(is_kept) { Ok(image) } else { Err("does not keep the rules") }
}
