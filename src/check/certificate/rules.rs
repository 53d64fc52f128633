//! A row for each place where a rule between tiles could break.

use std::collections::BTreeMap;
use std::iter::successors;

use rustc_hash::FxHashMap;

use super::system::{NO_LIMIT, Row, Tile};
use crate::check::rules::{families, stars};
use crate::geometry::Cell;
use crate::puzzle::Puzzle;
use crate::runtime::Stop;

/// The two cells of the board that a side lies between.
type Side = [u32; 2];

impl Tile {
    fn covers(&self, cell: u32) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    fn ends_at(&self, [inside, outside]: Side) -> bool {
        self.covers(inside) && !self.covers(outside)
    }
}

/// `numbers` has every cell of the board. `hold` is told how many uses each row has.
pub(super) fn rows(
    puzzle: &Puzzle,
    numbers: &FxHashMap<Cell, u32>,
    tiles: &[Tile],
    hold: &mut dyn FnMut(u64) -> Result<(), Stop>,
) -> Result<Vec<Row>, Stop> {
    let (grid, rules, tileset) = (puzzle.grid(), puzzle.rules(), puzzle.tileset());
    let placed = puzzle.placed().iter().map(|&tile| Tile {
        cells: sorted(tileset.cells(tile).map(|cell| numbers[&cell])),
        piece: tileset.orientation(tile).piece,
    });
    let placed: Vec<Tile> = placed.collect();
    let tile = |number: u32| {
        tiles.get(number as usize).unwrap_or_else(|| &placed[number as usize - tiles.len()])
    };
    let mut over = vec![Vec::new(); numbers.len()];
    for (tile, number) in tiles.iter().chain(&placed).zip(0u32..) {
        let cells = tile.cells.iter().filter(|_| tile.piece < puzzle.pieces().len());
        cells.for_each(|&cell| over[cell as usize].push(number));
    }
    let mut rows = Vec::new();
    // Only the tiles on `cells` use the row, and the placed pieces have their share first.
    let mut add = |cells: &[u32], [min, max]: [i64; 2], amount: &dyn Fn(&Tile) -> usize| {
        let mut row = Row { users: Vec::new(), min, max };
        for number in sorted(cells.iter().flat_map(|&cell| over[cell as usize].iter().copied())) {
            match amount(tile(number)) as i64 {
                0 => {}
                amount if (number as usize) < tiles.len() => {
                    row.users.push((number, amount as u32))
                }
                amount if min > 0 => row.min = (row.min - amount).max(0),
                amount => row.max -= amount,
            }
        }
        let uses = 2 + row.users.len() as u64;
        rows.push(if row.max < 0 { Row { users: Vec::new(), min: 1, max: NO_LIMIT } } else { row });
        hold(uses)
    };

    let number = |cell: Cell| numbers.get(&puzzle.fold(cell)).copied();
    let shy = sorted(rules.apart.iter().flatten().copied());
    let (stars, families) = (stars(grid), families(grid));
    let mut lines: BTreeMap<_, Vec<Side>> = BTreeMap::new();
    for (&cell, &own) in numbers {
        for (star, most) in stars.iter().filter_map(|star| Some((star, rules.max_meet?))) {
            for &place in star.iter().filter(|&&place| grid.kind(place) == grid.kind(cell)) {
                let around = sorted(star.iter().filter_map(|&c| number(c + (cell - place))));
                if around.len() > most as usize && around[0] == own {
                    add(&around, [0, most.into()], &|_| 1)?;
                }
            }
        }
        for (which, family) in families.iter().enumerate().filter(|_| grid.kind(cell) == 0) {
            let side = |cell: Cell| Some([number(cell)?, number(cell + family.across)?]);
            if let Some(side) = side(cell).filter(|_| rules.fault_free) {
                lines.entry((which, family.line(cell))).or_default().push(side);
            }
            let Some(length) = rules.max_joint.map(|most| most as usize + 1) else { continue };
            let next = |&at: &Cell| Some(puzzle.fold(at + family.along)).filter(|&at| at != cell);
            let run: Vec<Side> =
                successors(Some(cell), next).take(length).map_while(side).collect();
            if run.len() == length {
                add(run.as_flattened(), [0, 2 * length as i64 - 1], &|tile| {
                    run.iter()
                        .filter(|&&[one, other]| tile.covers(one) != tile.covers(other))
                        .count()
                })?;
            }
        }
        for other in grid.neighbours(cell).filter(|&other| other > cell).filter_map(number) {
            for &piece in &shy {
                add(&[own, other], [0, 1], &|tile| {
                    let is_first = tile.piece == piece && tile.ends_at([own, other]);
                    let is_second =
                        rules.keeps_apart(tile.piece, piece) && tile.ends_at([other, own]);
                    usize::from(is_first || is_second)
                })?;
            }
        }
    }
    for mut sides in lines.into_values() {
        sides.sort_unstable();
        add(sides.as_flattened(), [1, NO_LIMIT], &|tile| {
            let from = |cell: &u32| sides.binary_search_by_key(cell, |side| side[0]).ok();
            tile.cells.iter().filter_map(from).any(|side| tile.covers(sides[side][1])).into()
        })?;
    }
    Ok(rows)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
