//! Prices on cells, pieces and items, which bound the cost of any cover from below.
//!
//! Charge each option its cost less the prices of what it takes. A cover then costs a fixed *base*,
//! plus those *reduced costs*, plus a little for each count that it does not use to the full. No
//! term is negative, so the base is a bound, and a partial cover's reduced costs tell how far it
//! has already strayed. Any prices do; the linear relaxation finds good ones. All sums are exact.

use super::{Choice, Model};
use crate::puzzle::Count;

/// In units of a cost divided by `scale`.
#[derive(Clone, Debug)]
pub(crate) struct Prices {
    pub(super) scale: i64,
    /// For the cells, then the stocks, then the items. A price is positive only on a count that has
    /// a minimum, and negative only on one that has a maximum.
    pub(super) rows: Vec<i64>,
}

/// A model's costs, seen through some prices.
pub(crate) struct Priced {
    /// Of each option.
    pub(crate) costs: Vec<i64>,
    /// The reduced cost of each option, and of leaving each optional cell bare.
    pub(crate) reduced: Vec<i64>,
    pub(crate) bare: Vec<i64>,
    pub(super) prices: Prices,
    base: i64,
    /// Every cover's cost is a multiple of this.
    unit: i64,
}

impl Model {
    /// What each row of [`Prices`] allows. No maximum is larger than a cover could reach.
    pub(super) fn row_counts(&self) -> impl Iterator<Item = Count> {
        let cells = self.optional.iter().map(|&may| Count { min: u64::from(!may), max: Some(1) });
        let most = self.option_bytes();
        let capped = move |count: &Count| Count {
            min: count.min.min(most),
            max: count.max.filter(|&max| max < most),
        };
        cells.chain(self.stock.iter().chain(&self.items).map(capped))
    }

    /// The rows that an option takes, each once for each use. It stands for one tile.
    #[inline]
    pub(super) fn rows_of(&self, option: Choice<'_>) -> impl Iterator<Item = usize> {
        let (stocks, items) = (self.cells.len(), self.cells.len() + self.stock.len());
        let cells = option.cells.iter().map(|&cell| cell as usize);
        let ruled = option.items.iter().map(move |&item| items + item as usize);
        cells.chain([stocks + option.stock as usize]).chain(ruled)
    }
}

impl Prices {
    /// Rounds prices that are in units of cost. They are kept so small that no sum overflows.
    pub(super) fn rounded(model: &Model, costs: &[i64], prices: &[f64]) -> Prices {
        let rows = (model.option_bytes() + model.cells.len() as u64) as i64;
        let largest = (1 << 58) / (1 + rows);
        let dearest = costs.iter().map(|cost| cost.abs()).max().unwrap_or(0).max(1);
        let scale = (largest / 64 / dearest).clamp(1, 1 << 20);
        let whole = |&price: &f64| ((price * scale as f64) as i64).clamp(-largest, largest);
        Prices { scale, rows: prices.iter().map(whole).collect() }
    }
}

impl Priced {
    /// With no prices to start from.
    pub(crate) fn plain(model: &Model, costs: Vec<i64>) -> Priced {
        let mut prices = vec![0.0; model.row_counts().count()];
        prices[..model.cells.len()].fill(f64::INFINITY);
        for (option, &cost) in model.options().zip(&costs) {
            for &cell in option.cells {
                let price = &mut prices[cell as usize];
                *price = price.min(cost as f64 / option.cells.len() as f64);
            }
        }
        prices.iter_mut().filter(|price| price.is_infinite()).for_each(|price| *price = 0.0);
        Priced::new(model, Prices::rounded(model, &costs, &prices), costs)
    }

    /// The cells' prices are lowered until no reduced cost is negative, and then raised again as
    /// far as that stays so.
    pub(super) fn new(model: &Model, mut prices: Prices, costs: Vec<i64>) -> Priced {
        let (scale, rows) = (prices.scale, &mut prices.rows);
        for (price, Count { min, max }) in rows.iter_mut().zip(model.row_counts()) {
            if (*price > 0 && min == 0) || (*price < 0 && max.is_none()) {
                *price = 0;
            }
        }
        let reduce = |rows: &[i64], option, cost: i64| {
            cost * scale - model.rows_of(option).map(|row| rows[row]).sum::<i64>()
        };
        for (option, &cost) in model.options().zip(&costs) {
            let cut = reduce(rows, option, cost).min(0).div_euclid(option.cells.len() as i64);
            option.cells.iter().for_each(|&cell| rows[cell as usize] += cut);
        }
        let mut reduced: Vec<i64> =
            model.options().zip(&costs).map(|(option, &cost)| reduce(rows, option, cost)).collect();
        for (cell, options) in model.covering().iter().enumerate() {
            let room = options.iter().map(|&number| reduced[number as usize]);
            let rise = room.chain(model.optional[cell].then_some(-rows[cell])).min().unwrap_or(0);
            rows[cell] += rise;
            options.iter().for_each(|&number| reduced[number as usize] -= rise);
        }
        let at_least = |(&price, Count { min, max }): (&i64, Count)| {
            price * if price > 0 { min } else { max.unwrap_or(0) } as i64
        };
        Priced {
            base: rows.iter().zip(model.row_counts()).map(at_least).sum(),
            bare: rows[..model.cells.len()].iter().map(|price| -price).collect(),
            unit: costs.iter().fold(0, |unit, &cost| num_integer::gcd(unit, cost)).max(1),
            costs,
            reduced,
            prices,
        }
    }

    /// The least that a cover can cost, once its reduced costs have come to `strayed`.
    pub(crate) fn bound(&self, strayed: i64) -> i64 {
        let step = i128::from(self.prices.scale) * i128::from(self.unit);
        let least = i128::from(self.base) + i128::from(strayed);
        ((least + step - 1).div_euclid(step) * i128::from(self.unit)) as i64
    }

    /// The most that the reduced costs of a cover can come to, if it costs at most `cost`.
    pub(crate) fn slack(&self, cost: i64) -> i64 {
        cost.div_euclid(self.unit) * self.unit * self.prices.scale - self.base
    }

    /// The bound before it is rounded, to judge progress by.
    pub(crate) fn rough_bound(&self) -> f64 {
        self.base as f64 / self.prices.scale as f64
    }

    /// The scale, the price of each row, and the base.
    pub(crate) fn terms(&self) -> (i64, &[i64], i64) {
        (self.prices.scale, &self.prices.rows, self.base)
    }

    /// Whether these give a higher bound, before it is rounded. Both are for one model.
    pub(crate) fn beats(&self, other: &Priced) -> bool {
        self.base > other.base
    }

    pub(crate) fn cost_of(&self, cover: &[u32]) -> i64 {
        cover.iter().map(|&number| self.costs[number as usize]).sum()
    }
}
