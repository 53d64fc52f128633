//! Prices on the rows, which show that a tiling costs at least a base plus its tiles' surcharges.

use num_integer::gcd;

use super::system::System;
use super::{Refusal, wrong};
use crate::answer::Certificate;

/// In costs times the certificate's scale. No sum comes near 128 bits: a price has 64, a row's
/// limit 33, and a tiling's cost 50.
pub(super) struct Ledger {
    pub(super) costs: Vec<i128>,
    /// What each tile costs beyond the prices of what it uses. None is negative.
    pub(super) surcharges: Vec<i128>,
    /// The least that the prices of all that a tiling uses can come to.
    pub(super) base: i128,
    /// The claim is that every tiling costs more than this.
    pub(super) limit: i128,
}

impl Ledger {
    pub(super) fn new(
        system: &System,
        costs: &[i128],
        most: i128,
        Certificate { scale, prices, .. }: &Certificate,
    ) -> Result<Ledger, Refusal> {
        let (given, rows) = (prices.len(), system.rows.len());
        if given != 0 && given != rows {
            return wrong(format!(
                "the certificate has {given} prices, and the puzzle {rows} rows"
            ));
        } else if *scale == 0 {
            return wrong("the certificate's scale is 0");
        }
        let price = |row: usize| i128::from(prices.get(row).copied().unwrap_or(0));
        let unit = costs.iter().fold(0, |unit, &cost| gcd(unit, cost)).max(1);
        let limit = most.div_euclid(unit) * unit * i128::from(*scale);
        let costs = Vec::from_iter(costs.iter().map(|cost| cost * i128::from(*scale)));
        let paid = |&(row, amount): &(u32, u32)| price(row as usize) * i128::from(amount);
        let surcharge = |(cost, uses): (&i128, &Vec<_>)| cost - uses.iter().map(paid).sum::<i128>();
        let surcharges: Vec<i128> = costs.iter().zip(&system.uses).map(surcharge).collect();
        if let Some(tile) = surcharges.iter().position(|&surcharge| surcharge < 0) {
            let message =
                format!("by the certificate's prices, tile {tile} has a surcharge below 0");
            let cells = system.cells_of(&system.tiles[tile]);
            return Err(Refusal::Wrong(crate::answer::Fault::new(message, cells)));
        }
        let least = system.rows.iter().enumerate().map(|(number, row)| {
            price(number) * i128::from(if price(number) > 0 { row.min } else { row.max })
        });
        Ok(Ledger { costs, surcharges, base: least.sum(), limit })
    }
}
