//! The copies used of every limited piece, packed into one word.

use crate::model::Model;

/// One field of the word. It starts at `spent - most`, so that the single bit `spent` comes on
/// when the stock runs out, and a fit test need look at no other.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counter {
    /// What one copy adds, or 0 for a stock that never binds and so has no field.
    pub(super) unit: u64,
    pub(super) spent: u64,
    /// The values of the field, in place, that a finished tiling may have.
    lowest: u64,
    highest: u64,
}

impl Counter {
    /// Whether a tiling has to use the whole stock.
    pub(super) fn is_exact(&self) -> bool {
        self.unit != 0 && self.lowest == self.highest
    }

    fn field(&self) -> u64 {
        (self.spent << 1) - self.unit
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Counters {
    /// One for each stock, and a last one for the cells that are left bare.
    pub(super) each: Vec<Counter>,
    /// The most copies that a tiling can take from each; 0 shuts a stock's options out.
    pub(super) most: Vec<u64>,
    pub(super) start: u64,
    pub(super) bits: u32,
    /// The pieces that must be used do not fit.
    pub(super) hopeless: bool,
}

impl Counters {
    /// `None` if the fields do not fit in a word.
    pub(super) fn new(model: &Model) -> Option<Counters> {
        let cells = model.cells.len() as u64;
        let smallest = smallest_sizes(model);
        // The cells left over once each stock has given its least.
        let slack = model.stock.iter().zip(&smallest).try_fold(cells, |left, (count, size)| {
            let Some(size) = size else { return (count.min == 0).then_some(left) };
            left.checked_sub(count.min.checked_mul(size.cells)? / size.copies)
        });
        let Some(slack) = slack else {
            let (each, most) = (Counter::default(), vec![0; smallest.len() + 1]);
            let each = vec![each; most.len()];
            return Some(Counters { each, most, hopeless: true, ..Counters::default() });
        };
        let mut counters = Counters::default();
        for (count, size) in model.stock.iter().zip(smallest) {
            let Some(size) = size else {
                counters.add(0, 0, false)?;
                continue;
            };
            let own = count.min * size.cells / size.copies;
            let [room, whole] = [own + slack, cells].map(|area| area * size.copies / size.cells);
            let most = count.max.map_or(room, |max| max.min(room));
            counters.add(count.min, most, count.min > 0 || most < whole)?;
        }
        let optional = model.optional.iter().filter(|&&optional| optional).count() as u64;
        counters.add(0, optional.min(slack), slack < optional)?;
        Some(counters)
    }

    fn add(&mut self, least: u64, most: u64, binds: bool) -> Option<()> {
        self.most.push(most);
        self.hopeless |= least > most;
        if !binds || most == 0 {
            self.each.push(Counter::default());
            return Some(());
        }
        // An option of several copies may overshoot `most`, by less than `most`: the field holds it.
        let (shift, top) = (self.bits, most.next_power_of_two());
        self.bits += top.ilog2() + 1;
        if self.bits >= u64::BITS {
            return None;
        }
        self.start += (top - most) << shift;
        let [unit, spent, lowest] = [1, top, top - most + least].map(|value| value << shift);
        self.each.push(Counter { unit, spent, lowest, highest: spent });
        Some(())
    }

    /// Whether a tiling may end with these counts.
    pub(super) fn allow(&self, used: u64) -> bool {
        let within = |c: &Counter| (c.lowest..=c.highest).contains(&(used & c.field()));
        !self.hopeless && self.each.iter().all(within)
    }
}

/// The cells that one copy covers, as a fraction.
#[derive(Clone, Copy)]
struct Size {
    cells: u64,
    copies: u64,
}

/// For each stock, the least that a copy covers, if it has any option.
fn smallest_sizes(model: &Model) -> Vec<Option<Size>> {
    let mut smallest: Vec<Option<Size>> = vec![None; model.stock.len()];
    for option in model.options() {
        let size = Size { cells: option.cells.len() as u64, copies: option.copies.into() };
        let known = &mut smallest[option.stock as usize];
        if known.is_none_or(|known| size.cells * known.copies < known.cells * size.copies) {
            *known = Some(size);
        }
    }
    smallest
}
