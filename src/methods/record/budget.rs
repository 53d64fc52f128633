//! The prices of a certificate, which tell early that a partial cover costs too much.

use super::table::Table;
use crate::model::Priced;

/// In costs times `scale`. A cover costs at least the base plus its tiles' surcharges.
pub(super) struct Budget {
    pub(super) scale: u32,
    /// For each row, or for none.
    pub(super) prices: Vec<i64>,
    pub(super) surcharges: Vec<i64>,
    pub(super) base: i64,
    /// Every cover is to be shown to cost more.
    pub(super) limit: i64,
}

impl Budget {
    pub(super) fn of(table: &Table, priced: &Priced) -> Budget {
        let (scale, prices, base) = priced.terms();
        let (prices, surcharges) = (prices.to_vec(), priced.reduced.clone());
        Budget {
            scale: scale as u32,
            prices,
            surcharges,
            base,
            limit: base + priced.slack(table.most),
        }
    }

    /// With no costs. If the pieces that have to be used take most of the board, only the rest of
    /// it can go to other pieces or stay empty.
    pub(super) fn of_waste(table: &Table) -> Budget {
        let (model, cells) = (&table.model, table.model.cells.len());
        let mut prices = vec![0; table.rows.len()];
        prices[..cells].fill(-1);
        for option in model.options().filter(|option| model.stock[option.stock as usize].min > 0) {
            prices[cells + option.stock as usize] = option.cells.len() as i64;
        }
        let waste =
            model.options().map(|o| o.cells.len() as i64 - prices[cells + o.stock as usize]);
        let surcharges: Vec<i64> = waste.collect();
        let base: i64 = prices.iter().zip(&table.rows).map(|(price, row)| price * row.min).sum();
        if -2 * base < cells as i64 && surcharges.iter().any(|&waste| waste > 0) {
            return Budget { scale: 1, prices, surcharges, base, limit: 0 };
        }
        Budget {
            scale: 1,
            prices: Vec::new(),
            surcharges: vec![0; surcharges.len()],
            base: 0,
            limit: 0,
        }
    }
}
