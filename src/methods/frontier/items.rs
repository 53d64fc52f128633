//! The fields of a state that count the uses of the rules' items.
//!
//! An item holds its field only from the first step that can use it to the last, and then hands it
//! on. So a state grows with the width of the cut, as it does for cells.

use std::collections::BTreeMap;

use super::counter::Counter;
use super::order::Order;
use crate::model::Model;

/// Roughly the bits that one bit of a field adds to the number of states. Most follow from the
/// cells that are covered, and from one another.
const ENTROPY_A_BIT: f64 = 0.25;

#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    /// For each item that some option uses, its field and the last step that can.
    pub(super) list: Vec<Option<(Counter, u32)>>,
    /// The first bit after them all.
    pub(super) end: u32,
    /// The bits in use after each step. It is empty if there are no items.
    held: Vec<u32>,
}

impl Fields {
    pub(super) fn new(model: &Model, order: &Order, first_bit: u32) -> Fields {
        let mut fields = Fields { end: first_bit, ..Fields::default() };
        if model.items.is_empty() {
            return fields;
        }
        let mut spans: Vec<Option<(u32, u32)>> = vec![None; model.items.len()];
        for option in model.options() {
            let step = order.step_of_option(option);
            for &item in option.items {
                let (first, last) = spans[item as usize].unwrap_or((step, step));
                spans[item as usize] = Some((first.min(step), last.max(step)));
            }
        }
        // At each step fields are taken before any is given back.
        let ends = |(item, span): (usize, &Option<(u32, u32)>)| {
            span.map(|(first, last)| [(first, false, item), (last, true, item)])
        };
        let mut events: Vec<_> = spans.iter().enumerate().filter_map(ends).flatten().collect();
        events.sort_unstable();
        let (mut free, mut held) = (BTreeMap::<u32, Vec<u32>>::new(), 0);
        fields.list = vec![None; spans.len()];
        for (step, is_last, item) in events {
            fields.held.resize(step as usize, held);
            let (count, bits) = (model.items[item], Counter::bits_for(model.items[item]));
            if let (true, Some((counter, last))) = (is_last, &mut fields.list[item]) {
                free.entry(bits).or_default().push(counter.place());
                (*last, held) = (step, held - bits);
            } else {
                let reused = free.get_mut(&bits).and_then(Vec::pop);
                let place = reused.unwrap_or_else(|| Counter::allot(&mut fields.end, bits));
                fields.list[item] = Some((Counter::new(count, place), step));
                held += bits;
            }
        }
        fields
    }

    /// Roughly how many bits these fields add to the number of states after a step.
    pub(super) fn entropy(&self, step: u32) -> f64 {
        ENTROPY_A_BIT * self.held.get(step as usize).map_or(0.0, |&bits| bits.into())
    }
}
