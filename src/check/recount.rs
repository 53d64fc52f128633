//! Counts the tilings once more, modulo a prime, in the plainest way that is fast enough: it covers
//! one cell after another, and adds up the ways to reach each position.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::certificate::System;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

/// 2^61 − 1.
pub(crate) const PRIME: u64 = (1 << 61) - 1;

/// The rows that still matter, in increasing order, each once for each use.
type Position = SmallVec<[u32; 16]>;

pub(crate) fn recount(puzzle: &Puzzle, control: &Control) -> Result<u64, Stop> {
    let system = System::new(puzzle, control)?;
    // Backwards along the longest side, so that the cut is short.
    let sides = puzzle.board().frame().sides();
    let mut axes = [0, 1, 2];
    axes[..puzzle.grid().dimensions()].sort_by_key(|&axis| std::cmp::Reverse(sides[axis]));
    let mut order: Vec<usize> = (0..system.cells.len()).collect();
    order.sort_by_key(|&cell| axes.map(|axis| -system.cells[cell][axis]));
    let mut turns = vec![0; order.len()];
    order.iter().enumerate().for_each(|(turn, &cell)| turns[cell] = turn);

    // A tile is laid in the turn of its first cell, and a row is settled in that of its last tile.
    let first =
        |tile: u32| system.tiles[tile as usize].cells.iter().map(|&c| turns[c as usize]).min();
    let mut ends: Vec<Option<usize>> =
        system.rows.iter().map(|row| row.users.iter().filter_map(|u| first(u.0)).max()).collect();
    if system.rows.iter().zip(&ends).any(|(row, end)| row.min > 0 && end.is_none()) {
        return Ok(0);
    }
    ends.iter_mut().zip(&turns).for_each(|(end, &turn)| *end = Some(turn));
    let mut due = vec![Vec::new(); order.len()];
    for (row, end) in ends.iter().enumerate().filter(|&(row, _)| system.rows[row].min > 0) {
        end.iter().for_each(|&end| due[end].push(row as u32));
    }

    let mut memory = control.reserve(0)?;
    let mut ways: FxHashMap<Position, u64> = [(Position::new(), 1)].into_iter().collect();
    for (turn, &cell) in order.iter().enumerate() {
        let users = system.rows[cell].users.iter().map(|&(tile, _)| tile);
        let tiles: Vec<u32> = users.filter(|&tile| first(tile) == Some(turn)).collect();
        let mut next: FxHashMap<Position, u64> = FxHashMap::default();
        for (done, (position, &count)) in ways.iter().enumerate() {
            if done.is_multiple_of(1024) {
                control.check()?;
                let each = 3 * size_of::<(Position, u64)>() + 8 * position.len();
                memory.resize((each * (ways.len() + next.len())) as u64)?;
            }
            let mut reach = |mut after: Position| {
                let is_met = |&row: &u32| used(&after, row) >= system.rows[row as usize].min;
                if due[turn].iter().all(is_met) {
                    after.retain(|row| ends[*row as usize] > Some(turn));
                    let sum = next.entry(after).or_default();
                    *sum = (*sum + count) % PRIME;
                }
            };
            if used(position, cell as u32) > 0 {
                reach(position.clone());
            } else {
                tiles.iter().filter_map(|&tile| with(&system, position, tile)).for_each(reach);
            }
        }
        ways = next;
    }
    Ok(ways.values().fold(0, |sum, count| (sum + count) % PRIME))
}

fn used(position: &Position, row: u32) -> i64 {
    let start = position.partition_point(|&other| other < row);
    position[start..].iter().take_while(|&&other| other == row).count() as i64
}

/// The position once the tile is laid, if there is room for it.
fn with(system: &System, position: &Position, tile: u32) -> Option<Position> {
    let mut added = Position::new();
    for &(number, amount) in &system.uses[tile as usize] {
        let (row, before) = (&system.rows[number as usize], used(position, number));
        let after = Some(before + i64::from(amount)).filter(|&after| after <= row.max)?;
        // With no maximum, uses beyond the minimum make no difference.
        let after = if row.has_maximum() { after } else { after.min(row.min) };
        added.extend((before..after).map(|_| number));
    }
    added.extend_from_slice(position);
    added.sort_unstable();
    Some(added)
}
