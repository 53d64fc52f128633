//! The shortest recurrence of a sequence, modulo a prime in each lane (Berlekamp and Massey).

use crate::runtime::field::{Field, Lanes};
use crate::runtime::vectorised;

/// A lane is lost once its order would differ from that of the others.
pub(super) struct Massey<'a> {
    field: &'a Field,
    pub(super) terms: Vec<Lanes>,
    /// The denominator so far. It starts with 1, and has one more coefficient than its order.
    pub(super) denominator: Vec<Lanes>,
    /// The one before the order last grew, the negated inverse of its error, and the terms since.
    previous: Vec<Lanes>,
    scale: Lanes,
    since: usize,
}

impl<'a> Massey<'a> {
    pub(super) fn new(field: &'a Field) -> Massey<'a> {
        let (one, scale) = (vec![Lanes::all(1.0)], Lanes::all(-1.0));
        Massey {
            field,
            terms: Vec::new(),
            denominator: one.clone(),
            previous: one,
            scale,
            since: 0,
        }
    }

    pub(super) fn order(&self) -> usize {
        self.denominator.len() - 1
    }

    /// The coefficient of a power in the product of the denominator and the terms.
    #[inline(always)]
    pub(super) fn product_at(&self, power: usize) -> Lanes {
        self.field.dot(self.denominator.iter().zip(self.terms[..=power].iter().rev()))
    }

    pub(super) fn push(&mut self, term: Lanes) {
        vectorised(
            #[inline(always)]
            || {
                let (field, place, order) = (self.field, self.terms.len(), self.order());
                self.terms.push(term);
                self.since += 1;
                let error = self.product_at(place);
                if error.is_zero() {
                    return;
                }
                let old = (2 * order <= place).then(|| self.denominator.clone());
                self.denominator.resize(order.max(place + 1 - order) + 1, Lanes::ZERO);
                let factor = field.product(error, &self.scale);
                for (sum, old) in self.denominator[self.since..].iter_mut().zip(&self.previous) {
                    *sum = field.reduce(sum.plus(&factor.times(old)));
                }
                if let Some(old) = old {
                    let inverse = field.invert(error).1;
                    self.denominator[0] = self.denominator[0].plus(&inverse.times(&Lanes::ZERO));
                    (self.previous, self.since) = (old, 0);
                    self.scale = inverse.times(&Lanes::all(-1.0));
                }
            },
        );
    }
}
