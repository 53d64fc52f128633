//! The fields of a state that count copies of the pieces whose number matters.

use super::key::Key;
use crate::model::Model;
use crate::puzzle::Count;

/// A field that holds the copies used so far. With no maximum it stops at the minimum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counter {
    count: Count,
    place: u32,
    bits: u32,
}

impl Counter {
    pub(super) fn new(count: Count, place: u32) -> Counter {
        Counter { count, place, bits: Counter::bits_for(count) }
    }

    pub(super) fn bits_for(count: Count) -> u32 {
        count.max.unwrap_or(count.min).max(1).ilog2() + 1
    }

    /// The place of a new field from `end` on, within one word. `end` moves past it.
    pub(super) fn allot(end: &mut u32, bits: u32) -> u32 {
        let place = if *end % 64 + bits > 64 { end.next_multiple_of(64) } else { *end };
        *end = place + bits;
        place
    }

    pub(super) fn place(&self) -> u32 {
        self.place
    }

    /// At least one copy: the field is then a bit, which any number of tiles may set.
    pub(super) fn is_flag(&self) -> bool {
        self.count == Count { min: 1, max: None }
    }

    /// At most one copy: the field is then a bit, which a tile covers just as it covers a cell.
    pub(super) fn is_single(&self) -> bool {
        self.count.max == Some(1)
    }

    pub(super) fn is_exact(&self) -> bool {
        self.count.max == Some(self.count.min)
    }

    /// For an exact count: this field alone, holding the copies that `state` has not used.
    pub(super) fn unused<const W: usize>(&self, state: Key<W>) -> Key<W> {
        Key::field(self.place, self.count.min - self.used(state))
    }

    pub(super) fn mask<const W: usize>(&self) -> Key<W> {
        Key::field(self.place, (1 << self.bits) - 1)
    }

    fn used<const W: usize>(&self, state: Key<W>) -> u64 {
        (state.0[self.place as usize / 64] >> (self.place % 64)) & ((1 << self.bits) - 1)
    }

    /// The state with `copies` more in use, unless that is too many.
    #[inline]
    pub(super) fn add<const W: usize>(&self, state: Key<W>, copies: u32) -> Option<Key<W>> {
        let used = self.used(state) + u64::from(copies);
        let used = match self.count.max {
            Some(max) if used > max => return None,
            Some(_) => used,
            None => used.min(self.count.min),
        };
        Some(state & !self.mask() | Key::field(self.place, used))
    }

    /// The state with this field cleared, unless too few copies were used.
    pub(super) fn close<const W: usize>(&self, state: Key<W>) -> Option<Key<W>> {
        (self.used(state) >= self.count.min).then(|| state & !self.mask())
    }
}

/// The counters of a model, which take the lowest bits of a state.
#[derive(Clone, Debug, Default)]
pub(super) struct Counters {
    /// One for each stock, and a last one for the cells that stay bare.
    pub(super) fields: Vec<Option<Counter>>,
    pub(super) bits: u32,
    /// The pieces that must be placed need more room than there is, or no option meets some item.
    pub(super) is_hopeless: bool,
}

impl Counters {
    pub(super) fn new(model: &Model) -> Counters {
        let area = model.cells.len() as u64;
        // For each stock, the most copies that fit, and the fewest cells that its minimum covers.
        let mut most = vec![0; model.stock.len()];
        let mut needs: Vec<Option<u64>> = vec![None; model.stock.len()];
        for option in model.options() {
            let (stock, size) = (option.stock as usize, option.cells.len() as u64);
            let copies = u64::from(option.copies);
            most[stock] = most[stock].max(area * copies / size);
            let need = model.stock[stock].min.saturating_mul(size) / copies;
            needs[stock] = Some(needs[stock].map_or(need, |least| least.min(need)));
        }
        let needed = needs.into_iter().flatten().fold(0, u64::saturating_add);
        let is_hopeless = needed > area || model.has_unmet_item();
        let mut counters = Counters { is_hopeless, ..Counters::default() };
        for (&count, &most) in model.stock.iter().zip(&most) {
            counters.push(count, most);
        }
        // When every count is exact, the other fields imply this one: it adds no states, and
        // ends those that have left too much bare.
        let is_exact = model.stock.iter().all(|count| count.max == Some(count.min));
        let bare = Count { min: 0, max: is_exact.then(|| area.saturating_sub(needed)) };
        counters.push(bare, model.optional.iter().filter(|&&optional| optional).count() as u64);
        counters
    }

    fn push(&mut self, count: Count, most: u64) {
        self.is_hopeless |= count.min > most;
        let count = Count { min: count.min.min(most), max: count.max.filter(|&max| max < most) };
        let field = |end| Counter::new(count, Counter::allot(end, Counter::bits_for(count)));
        self.fields.push((count != Count::ANY).then_some(&mut self.bits).map(field));
    }

    /// Where each field lies in a state, and how wide it is.
    pub(super) fn layout(&self) -> impl Iterator<Item = u32> {
        self.fields.iter().flat_map(|field| field.map_or([0, 0], |field| [field.place, field.bits]))
    }

    /// Roughly how many bits these fields add to the number of states, part way across the board.
    pub(super) fn entropy(&self, share_passed: f64) -> f64 {
        let pieces = self.fields[..self.fields.len() - 1].iter().flatten();
        let bits: u32 = pieces.map(|counter| counter.bits).sum();
        // The area fixes one combination of the counts.
        f64::from(bits.saturating_sub(1)) * 4.0 * share_passed * (1.0 - share_passed)
    }
}
