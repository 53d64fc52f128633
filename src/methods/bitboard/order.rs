//! Orders in which to fill the cells, the most promising first.

use super::layout::places;
use crate::geometry::{Axis, Cell};
use crate::model::Model;
use crate::runtime::Random;

const MOST_ORDERS: usize = 24;

/// Scans along each axis and diagonal from each corner. They are ranked by a quick guess, for
/// the caller to measure the best few.
pub(super) fn candidates(model: &Model) -> Vec<Vec<u32>> {
    let mut orders = scans(model);
    orders.sort_unstable();
    orders.dedup();
    let sample = sampled_options(model);
    orders.sort_by_cached_key(|order| guessed_cost(&sample, order));
    orders.truncate(MOST_ORDERS);
    orders
}

fn scans(model: &Model) -> Vec<Vec<u32>> {
    /// A cell's sort key holds its number in the low bits. Cells so far apart that their
    /// coordinates run into one another merely come out in a poor order.
    const FIELD: u32 = 14;
    let origin = model.cells.first().map_or(Cell::ORIGIN, |cell| Cell::flat(cell[0], cell[1]));
    let sorted = |cells: &[Cell], axes: &[Axis; 3]| {
        let key = |(cell, number): (&Cell, i64)| {
            let height =
                |axis: Axis| (0..3).fold(0, |sum, k| (axis[k] * cell[k]).wrapping_add(sum));
            let fields = axes.map(height).into_iter().chain([number]);
            fields.fold(0, |key: i64, field| (key << FIELD).wrapping_add(field))
        };
        let mut keys: Vec<i64> = cells.iter().zip(0..).map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32 % (1 << FIELD)).collect()
    };
    let mut orders = Vec::new();
    for symmetry in model.grid.symmetries() {
        let cells: Vec<Cell> = model.cells.iter().map(|&c| symmetry.apply(c - origin)).collect();
        orders.extend(model.grid.fills().iter().map(|axes| sorted(&cells, axes)));
    }
    orders
}

/// The cells of a few hundred options, which say as much about an order as all of them.
fn sampled_options(model: &Model) -> Vec<&[u32]> {
    let (mut random, options) = (Random::new(0), model.option_count());
    let stride = options.div_ceil(256).max(1);
    let numbers = (0..options / stride).map(|step| step * stride + random.below(stride));
    numbers.map(|number| model.option(number).cells).collect()
}

/// Small when the options start late, which leaves few choices near the root of the search, and
/// when they are short, which shows a bad choice soon.
fn guessed_cost(options: &[&[u32]], order: &[u32]) -> u64 {
    let places = places(order);
    let (mut earliness, mut length) = (0, 0);
    for &cells in options {
        let (mut start, mut end) = (u32::MAX, 0);
        for &cell in cells {
            (start, end) = (start.min(places[cell as usize]), end.max(places[cell as usize]));
        }
        earliness += order.len() as u64 - u64::from(start);
        length += u64::from(end - start);
    }
    earliness * length
}
