//! The order in which the cut passes the cells. The work is exponential in the cut's width, so
//! every straight scan is tried, and one that follows the board's own shape.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::geometry::{Axis, Cell, Grid};
use crate::model::{Choice, Model};
use crate::runtime::{Control, Stop};

/// With fewer states than this at each step, a straight scan is good enough.
const WORTH_GROWING: f64 = 16.0;
/// Growing an order takes time as the square of a piece's size, so it is not tried past this.
const BIG_PIECE: usize = 32;

/// The cells in the order of their steps, with an estimate of the states after each.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) cells: Vec<u32>,
    /// The step of each cell.
    pub(super) step_of: Vec<u32>,
    pub(super) states: Vec<f64>,
}

impl Order {
    /// The order of this rank by estimated cost, from 0 for the cheapest. If the cells have
    /// `levels`, each level comes before the next.
    pub(super) fn choose(
        model: &Model,
        covering: &[Vec<u32>],
        (rank, levels): (usize, &[u32]),
        control: &Control,
    ) -> Result<Order, Stop> {
        let straight = |axes| Order::straight(model, covering, axes, levels);
        let cost = |axes| control.check().map(|()| (straight(axes).cost(), axes));
        let mut ranked = scans(model.grid).into_iter().map(cost).collect::<Result<Vec<_>, _>>()?;
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let chosen = straight(ranked[rank % ranked.len()].1);
        let is_cheap = chosen.cost() < WORTH_GROWING * model.cells.len() as f64;
        let has_big_pieces = model.options().any(|option| option.cells.len() > BIG_PIECE);
        if rank > 0 || !levels.is_empty() || is_cheap || has_big_pieces {
            return Ok(chosen);
        }
        let grown = Order::new(model, covering, grow(model, covering, &chosen, control)?);
        // A ragged cut has more states than its width suggests, so it has to win clearly.
        Ok(if 2.0 * grown.cost() < chosen.cost() { grown } else { chosen })
    }

    /// The cheapest straight scan that runs forward, for a pass too short to repay a wider choice.
    pub(super) fn hasty(model: &Model, covering: &[Vec<u32>]) -> Order {
        let scans =
            model.grid.scans().iter().map(|&axes| Order::straight(model, covering, axes, &[]));
        scans.min_by(|one, other| one.cost().total_cmp(&other.cost())).expect("a grid has scans")
    }

    fn straight(model: &Model, covering: &[Vec<u32>], axes: [Axis; 3], levels: &[u32]) -> Order {
        let mut cells: Vec<u32> = (0..model.cells.len() as u32).collect();
        let heights = |cell: usize| axes.map(|axis| height(axis, model.cells[cell]));
        cells.sort_by_cached_key(|&cell| (levels.get(cell as usize), heights(cell as usize)));
        Order::new(model, covering, cells)
    }

    fn new(model: &Model, covering: &[Vec<u32>], cells: Vec<u32>) -> Order {
        let mut step_of = vec![0; cells.len()];
        cells.iter().zip(0..).for_each(|(&cell, step)| step_of[cell as usize] = step);
        let mut placed = vec![false; model.option_count()];
        // For each cell, the options that have reached it, now and at its last reckoning.
        let (mut reached, mut reckoned) = (vec![0; cells.len()], vec![0; cells.len()]);
        let (mut changed, mut bits) = (Vec::new(), 0.0);
        let mut states = Vec::with_capacity(cells.len());
        for &cell in &cells {
            let options = covering[cell as usize].iter().map(|&number| number as usize);
            for number in options.filter(|&number| !std::mem::replace(&mut placed[number], true)) {
                for other in model.option(number).cells.iter().map(|&other| other as usize) {
                    if reached[other] == reckoned[other] {
                        changed.push(other);
                    }
                    reached[other] += 1;
                }
            }
            for other in changed.drain(..) {
                let before = std::mem::replace(&mut reckoned[other], reached[other]);
                let options = covering[other].len();
                bits += entropy(reached[other], options) - entropy(before, options);
            }
            states.push(power_of_two(bits));
        }
        Order { cells, step_of, states }
    }

    /// The step at which an option may be placed: that of its earliest cell.
    pub(super) fn step_of_option(&self, option: Choice<'_>) -> u32 {
        option.cells.iter().map(|&cell| self.step_of[cell as usize]).fold(u32::MAX, u32::min)
    }

    pub(super) fn cost(&self) -> f64 {
        self.states.iter().sum()
    }
}

/// Roughly the bits that a cell adds to the number of states, once `reached` of the `options`
/// that cover it have had their turn: one when it is as likely covered as not, and less when a
/// tile must reach far to cover it.
fn entropy(reached: usize, options: usize) -> f64 {
    let share = reached as f64 / options as f64;
    (4.0 * share * (1.0 - share)).sqrt().sqrt()
}

/// About 2 to the power `bits`, and at most 2^512. Unlike `exp2`, it rounds alike on every
/// machine, so that all of them choose the same order.
pub(super) fn power_of_two(bits: f64) -> f64 {
    let bits = (bits.clamp(0.0, 512.0) * 1024.0).round() / 1024.0;
    let rest = bits.fract();
    f64::from_bits((1023 + bits as u64) << 52) * (1.0 + rest * (0.66 + 0.34 * rest))
}

fn height(axis: Axis, cell: Cell) -> i128 {
    (0..3).map(|k| i128::from(axis[k]) * i128::from(cell[k])).sum()
}

/// For each straight scan: the direction in which the cut moves, and then those along it.
fn scans(grid: Grid) -> Vec<[Axis; 3]> {
    let back = |axis: Axis| axis.map(|value| -value);
    let ways = |[a, b, c]: [Axis; 3]| {
        [[a, b, c], [a, back(b), c], [back(a), back(b), back(c)], [back(a), b, back(c)]]
    };
    grid.scans().iter().copied().flat_map(ways).collect()
}

/// Takes next the cell on the cut that brings the fewest new cells onto it, the oldest first.
/// That follows corridors and rings, and finishes one island before it begins another.
fn grow(
    model: &Model,
    covering: &[Vec<u32>],
    straight: &Order,
    control: &Control,
) -> Result<Vec<u32>, Stop> {
    let near = neighbours(model, covering, control)?;
    let mut unseen: Vec<usize> = near.iter().map(Vec::len).collect();
    let (mut age, mut done) = (vec![None; near.len()], vec![false; near.len()]);
    let (mut cells, mut queue, mut seen) = (Vec::new(), BinaryHeap::new(), 0);
    for &start in &straight.cells {
        queue.push(Reverse((0, 0, start)));
        while let Some(Reverse((_, _, cell))) = queue.pop() {
            if std::mem::replace(&mut done[cell as usize], true) {
                continue;
            }
            cells.push(cell);
            for &new in &near[cell as usize] {
                if age[new as usize].is_some() {
                    continue;
                }
                seen += 1;
                age[new as usize] = Some(seen);
                for &other in &near[new as usize] {
                    unseen[other as usize] -= 1;
                    if let (Some(age), false) = (age[other as usize], done[other as usize]) {
                        queue.push(Reverse((unseen[other as usize], age, other)));
                    }
                }
            }
        }
    }
    Ok(cells)
}

/// For each cell, the cells that share an option with it, itself among them.
fn neighbours(
    model: &Model,
    covering: &[Vec<u32>],
    control: &Control,
) -> Result<Vec<Vec<u32>>, Stop> {
    let mut listed_for = vec![u32::MAX; covering.len()];
    let of_cell = |(options, cell): (&Vec<u32>, u32)| {
        if cell % 64 == 63 {
            control.check()?;
        }
        let cells = options.iter().flat_map(|&number| model.option(number as usize).cells);
        let is_new =
            |&other: &u32| std::mem::replace(&mut listed_for[other as usize], cell) != cell;
        Ok(cells.copied().filter(is_new).collect())
    };
    covering.iter().zip(0..).map(of_cell).collect()
}
