//! The linear relaxation of the cheapest cover, solved roughly for its prices.
//!
//! This is the primal-dual hybrid gradient with diagonal steps (Pock and Chambolle), reflected and
//! anchored between restarts (Lu and Yang). An iteration only passes over the options once, so it
//! suits any size and can stop at any time. Rounding can weaken a bound, but never falsify it.

use super::Model;
use super::prices::{Priced, Prices};
use crate::puzzle::Count;
use crate::runtime::{Control, Reservation, Stop};

/// A restart comes after this share of all the iterations so far, and no sooner than so many.
const RESTART_SHARE: u64 = 3;
const SHORTEST_RUN: u64 = 40;

/// A share of each option, and a price for each row.
#[derive(Clone)]
struct Point {
    shares: Vec<f64>,
    prices: Vec<f64>,
}

pub(crate) struct Relaxation {
    /// Each option's rows end to end, less those that allow anything, and where each one's end.
    rows: Vec<u32>,
    ends: Vec<u32>,
    costs: Vec<f64>,
    /// For each row: its least and its most, and how many uses it has.
    limits: Vec<[f64; 3]>,
    point: Point,
    anchor: Point,
    /// One plain step from `point`, which unlike it is within every range.
    stepped: Point,
    /// How much faster the prices move than the shares.
    weight: f64,
    iterations: u64,
    since_restart: u64,
    _memory: Reservation,
}

impl Relaxation {
    pub(crate) fn new(
        model: &Model,
        start: &Priced,
        control: &Control,
    ) -> Result<Relaxation, Stop> {
        let _memory = control.reserve(4 * model.option_bytes() + 128 * model.cells.len() as u64)?;
        let counts: Vec<Count> = model.row_counts().collect();
        let limit =
            |count: &Count| [count.min as f64, count.max.map_or(f64::INFINITY, |m| m as f64), 0.0];
        let mut limits: Vec<[f64; 3]> = counts.iter().map(limit).collect();
        let (mut rows, mut ends) = (Vec::new(), Vec::new());
        for option in model.options() {
            rows.extend(
                model.rows_of(option).filter(|&row| counts[row] != Count::ANY).map(|r| r as u32),
            );
            ends.push(rows.len() as u32);
        }
        rows.iter().for_each(|&row| limits[row as usize][2] += 1.0);
        let scale = start.prices.scale as f64;
        let prices = start.prices.rows.iter().map(|&price| price as f64 / scale).collect();
        let point = Point { shares: vec![0.0; ends.len()], prices };
        let spread: f64 = start.reduced.iter().map(|&cost| cost as f64 / scale).sum();
        Ok(Relaxation {
            costs: start.costs.iter().map(|&cost| cost as f64).collect(),
            weight: (spread / (1 + ends.len()) as f64).max(0.1),
            anchor: point.clone(),
            stepped: point.clone(),
            iterations: 0,
            since_restart: 0,
            rows,
            ends,
            limits,
            point,
            _memory,
        })
    }

    /// The steps of one iteration.
    pub(crate) fn iteration_cost(&self) -> u64 {
        1 + (self.rows.len() + 2 * self.ends.len() + 2 * self.limits.len()) as u64 / 80
    }

    pub(crate) fn advance(&mut self, iterations: u64, control: &Control) -> Result<(), Stop> {
        let mut uses = vec![0.0; self.limits.len()];
        for _ in 0..iterations {
            control.check()?;
            self.iterate(&mut uses);
            self.iterations += 1;
            self.since_restart += 1;
            if self.since_restart >= SHORTEST_RUN.max(self.iterations / RESTART_SHARE) {
                self.restart();
            }
        }
        Ok(())
    }

    /// `uses` is all 0, before and after.
    fn iterate(&mut self, uses: &mut [f64]) {
        let Relaxation { point, anchor, stepped, weight, .. } = self;
        let pull = 1.0 / (self.since_restart + 2) as f64;
        let mut start = 0;
        for (option, &end) in self.ends.iter().enumerate() {
            let rows = &self.rows[std::mem::replace(&mut start, end as usize)..end as usize];
            let paid: f64 = rows.iter().map(|&row| point.prices[row as usize]).sum();
            let (share, reduced) = (point.shares[option], self.costs[option] - paid);
            let next = (share - reduced / (*weight * rows.len() as f64)).clamp(0.0, 1.0);
            let reflected = 2.0 * next - share;
            stepped.shares[option] = next;
            point.shares[option] = reflected + pull * (anchor.shares[option] - reflected);
            rows.iter().for_each(|&row| uses[row as usize] += reflected);
        }
        for (row, &[least, most, size]) in self.limits.iter().enumerate() {
            let (price, step) = (point.prices[row], *weight / size.max(1.0));
            let moved = price - step * std::mem::take(&mut uses[row]);
            let next = (moved + step * least).max(0.0) + (moved + step * most).min(0.0);
            let reflected = 2.0 * next - price;
            stepped.prices[row] = next;
            point.prices[row] = reflected + pull * (anchor.prices[row] - reflected);
        }
    }

    /// Anchors at the last step, and has the shares and the prices move about equally far.
    fn restart(&mut self) {
        let (from, to) = (&self.anchor, &self.stepped);
        let squares = |from: &[f64], to: &[f64]| -> Vec<f64> {
            from.iter().zip(to).map(|(from, to)| (to - from) * (to - from)).collect()
        };
        let size = self.rows.len() as f64 / self.ends.len() as f64;
        let shares = size * squares(&from.shares, &to.shares).iter().sum::<f64>();
        let prices = squares(&from.prices, &to.prices).into_iter().zip(&self.limits);
        let ratio = prices.map(|(square, limit)| square * limit[2]).sum::<f64>() / shares;
        if ratio.is_normal() {
            self.weight = (self.weight * ratio.sqrt()).sqrt();
        }
        self.anchor.clone_from(&self.stepped);
        self.point.clone_from(&self.stepped);
        self.since_restart = 0;
    }

    /// The prices so far, made exact. `model` and `costs` are those that it began with.
    pub(crate) fn priced(&self, model: &Model, costs: &[i64]) -> Priced {
        Priced::new(model, Prices::rounded(model, costs, &self.stepped.prices), costs.to_vec())
    }
}
