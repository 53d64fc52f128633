//! The laid tiles, and a bit for each tile that still fits.

use super::budget::Budget;
use super::order::Order;
use super::table::{Row, Table};

pub(super) struct Position<'a> {
    table: &'a Table,
    budget: &'a Budget,
    pub(super) live: Vec<u64>,
    used: Vec<i64>,
    /// Each word of `live` that a tile changed, with what it was.
    trail: Vec<(u32, u64)>,
    /// Each laid tile, with the length of the trail before it.
    laid: Vec<(u32, usize)>,
    /// The sum of the keys of the covered cells.
    covered: u128,
    pub(super) cost: i64,
    /// The base, and the surcharges of the laid tiles.
    pub(super) charged: i64,
    /// The rows after the cells that have a minimum, and those that have any limit.
    wanting: Vec<usize>,
    limited: Vec<usize>,
}

pub(super) fn tiles_in(word: u32, bits: u64) -> impl Iterator<Item = usize> {
    let rest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&bits| bits != 0);
    let all = std::iter::successors(Some(bits).filter(|&bits| bits != 0), rest);
    all.map(move |bits| 64 * word as usize + bits.trailing_zeros() as usize)
}

impl<'a> Position<'a> {
    pub(super) fn new(table: &'a Table, budget: &'a Budget) -> Position<'a> {
        let mut live = vec![0; budget.surcharges.len().div_ceil(64)];
        for (tile, surcharge) in budget.surcharges.iter().enumerate() {
            live[tile / 64] |= u64::from(budget.base + surcharge <= budget.limit) << (tile % 64);
        }
        let others = |keeps: fn(&Row) -> bool| {
            (table.model.cells.len()..table.rows.len())
                .filter(|&row| keeps(&table.rows[row]))
                .collect()
        };
        Position {
            wanting: others(|row| row.min > 0),
            limited: others(|row| row.min > 0 || row.max.is_some()),
            used: vec![0; table.rows.len()],
            trail: Vec::new(),
            laid: Vec::new(),
            covered: 0,
            cost: 0,
            charged: budget.base,
            live,
            table,
            budget,
        }
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = u32> {
        self.laid.iter().map(|&(tile, _)| tile)
    }

    pub(super) fn lay(&mut self, tile: usize) {
        let (table, option) = (self.table, self.table.model.option(tile));
        self.laid.push((tile as u32, self.trail.len()));
        self.cost += table.costs[tile] * i64::from(self.budget.scale);
        self.charged += self.budget.surcharges[tile];
        for &cell in option.cells {
            let row = &table.rows[cell as usize];
            self.used[cell as usize] = 1;
            self.covered = self.covered.wrapping_add(row.key);
            row.users.iter().for_each(|&(word, bits)| self.remove(word, bits));
        }
        for (number, amount) in table.other_uses(option) {
            let row = &table.rows[number];
            self.used[number] += amount;
            match row.max.map(|max| max - self.used[number]) {
                Some(0) => row.users.iter().for_each(|&(word, bits)| self.remove(word, bits)),
                Some(room) => {
                    let too_big = row.heavy.iter().filter(|&&(_, amount)| i64::from(amount) > room);
                    too_big.for_each(|&(tile, _)| self.remove(tile / 64, 1 << (tile % 64)));
                }
                None => {}
            }
        }
    }

    #[inline]
    fn remove(&mut self, word: u32, bits: u64) {
        let live = &mut self.live[word as usize];
        if *live & bits != 0 {
            self.trail.push((word, *live));
            *live &= !bits;
        }
    }

    /// Lifts the last tile, if there is one.
    pub(super) fn lift(&mut self) -> Option<usize> {
        let (tile, mark) = self.laid.pop()?;
        let (table, tile) = (self.table, tile as usize);
        self.trail.drain(mark..).rev().for_each(|(word, bits)| self.live[word as usize] = bits);
        self.cost -= table.costs[tile] * i64::from(self.budget.scale);
        self.charged -= self.budget.surcharges[tile];
        let option = table.model.option(tile);
        for &cell in option.cells {
            self.used[cell as usize] = 0;
            self.covered = self.covered.wrapping_sub(table.rows[cell as usize].key);
        }
        table.other_uses(option).for_each(|(row, amount)| self.used[row] -= amount);
        Some(tile)
    }

    /// Takes a tile and its images out for good. No tile is laid.
    pub(super) fn ban(&mut self, tile: usize) {
        let orbits = &self.table.orbits;
        for other in (0..orbits.len()).filter(|&other| orbits[other] == orbits[tile]) {
            self.live[other / 64] &= !(1 << (other % 64));
        }
    }

    /// The same for positions that leave the same to do. How much room a row has left matters only
    /// while some tile could use it.
    pub(super) fn key(&self) -> u128 {
        self.limited.iter().fold(self.covered, |key, &number| {
            let (row, used) = (&self.table.rows[number], self.used[number]);
            let is_open = row.max.is_some() && self.has_live(row);
            let state = if is_open { 2 * used + 1 } else { 2 * used.min(row.min) };
            key.wrapping_add(row.key.wrapping_mul(state as u128))
        })
    }

    #[inline]
    fn has_live(&self, row: &Row) -> bool {
        row.users.iter().any(|&(word, bits)| self.live[word as usize] & bits != 0)
    }

    /// How many cases a row has, or `enough` if it has so many.
    #[inline]
    fn cases(&self, row: usize, enough: usize) -> usize {
        let (room, mut cases) = (self.budget.limit - self.charged, 0);
        for &(word, bits) in &self.table.rows[row].users {
            let bits = bits & self.live[word as usize];
            if bits == 0 {
                continue;
            }
            cases += match self.budget.prices.is_empty() {
                true => bits.count_ones() as usize,
                false => {
                    tiles_in(word, bits).filter(|&t| self.budget.surcharges[t] <= room).count()
                }
            };
            if cases >= enough {
                return enough;
            }
        }
        cases
    }

    /// The row to split on, unless none needs a tile. `start` is moved to the first open cell.
    pub(super) fn choose(&self, order: &Order, start: &mut usize) -> Option<usize> {
        let is_open = |&cell: &u32| self.used[cell as usize] == 0;
        *start += order.cells[*start..].iter().take_while(|cell| !is_open(cell)).count();
        let cells = order.cells[*start..].iter().copied().filter(is_open).take(order.sight);
        let need = |row: usize| self.table.rows[row].min - self.used[row];
        let wanting = self.wanting.iter().copied().filter(|&row| need(row) > 0);
        let (mut best, mut fewest) = (None, usize::MAX);
        for row in cells.map(|cell| cell as usize).chain(wanting) {
            // A split on a row that needs several tiles would try them in every order.
            let may_win = best.is_none() || (order.is_greedy && need(row) == 1);
            let cases = self.cases(row, if may_win { fewest } else { 1 });
            if cases == 0 {
                return Some(row);
            } else if may_win && cases < fewest {
                (best, fewest) = (Some(row), cases);
            }
        }
        best
    }
}
