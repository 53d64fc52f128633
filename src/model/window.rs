//! A cover of a large model, of which one window at a time is lifted and covered anew.

use rustc_hash::FxHashMap;

use super::prices::{Priced, Prices};
use super::{Choice, Model};
use crate::puzzle::Count;

const BARE: u32 = u32::MAX;

/// A cover of a puzzle's own model.
pub(crate) struct Laying<'a> {
    model: &'a Model,
    /// The option on each cell.
    owners: Vec<u32>,
    /// The copies taken from each stock, and then the uses of each item.
    used: Vec<u64>,
    /// The first option that starts at each cell, and then the number of options.
    starts: Vec<u32>,
}

/// What is left to do once the tiles in a window are lifted, as a model of its own.
pub(crate) struct Window {
    pub(crate) model: Model,
    pub(crate) priced: Priced,
    /// The cost of the lifted tiles.
    pub(crate) cost: i64,
    /// By their numbers in the whole model: the lifted options, and all those of the window.
    lifted: Vec<u32>,
    options: Vec<u32>,
}

impl<'a> Laying<'a> {
    pub(crate) fn new(model: &'a Model, cover: &[u32]) -> Laying<'a> {
        let mut starts = vec![0; model.cells.len() + 1];
        model.options().for_each(|option| starts[option.cells[0] as usize + 1] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let used = vec![0; model.stock.len() + model.items.len()];
        let mut laying = Laying { model, owners: vec![BARE; model.cells.len()], used, starts };
        cover.iter().for_each(|&number| laying.mark(number, number, 1));
        laying
    }

    /// The options, in increasing order.
    pub(crate) fn cover(&self) -> Vec<u32> {
        let starts_here =
            |&(&owner, cell): &(&u32, usize)| owner != BARE && owner >= self.starts[cell];
        self.owners.iter().zip(0..).filter(starts_here).map(|(&owner, _)| owner).collect()
    }

    fn mark(&mut self, number: u32, owner: u32, change: i64) {
        let (option, cells) = (self.model.option(number as usize), self.model.cells.len());
        for row in self.model.rows_of(option) {
            match row.checked_sub(cells) {
                None => self.owners[row] = owner,
                Some(count) => self.used[count] = self.used[count].wrapping_add_signed(change),
            }
        }
    }

    /// The window of these cells, with the whole of each tile that lies on one.
    pub(crate) fn window(&mut self, mut cells: Vec<u32>, priced: &Priced) -> Window {
        let whole = self.model;
        let mut lifted: Vec<u32> = cells.iter().map(|&cell| self.owners[cell as usize]).collect();
        lifted.sort_unstable();
        lifted.dedup();
        lifted.pop_if(|last| *last == BARE);
        cells.extend(lifted.iter().flat_map(|&number| whole.option(number as usize).cells));
        cells.sort_unstable();
        cells.dedup();

        lifted.iter().for_each(|&number| self.mark(number, BARE, -1));
        let (model, options, items) = self.rest(&cells);
        lifted.iter().for_each(|&number| self.mark(number, number, 1));

        let (first_stock, first_item) = (whole.cells.len(), whole.cells.len() + whole.stock.len());
        let items = items.iter().map(|&item| first_item + item as usize);
        let rows =
            cells.iter().map(|&cell| cell as usize).chain(first_stock..first_item).chain(items);
        let rows = rows.map(|row| priced.prices.rows[row]).collect();
        let costs = options.iter().map(|&number| priced.costs[number as usize]).collect();
        let own = Priced::new(&model, Prices { rows, scale: priced.prices.scale }, costs);
        Window { cost: priced.cost_of(&lifted), priced: own, model, lifted, options }
    }

    /// The model of some bare cells, with the whole model's numbers for its options and its items.
    fn rest(&self, cells: &[u32]) -> (Model, Vec<u32>, Vec<u32>) {
        let whole = self.model;
        let left = |count: Count, used: u64| count.less(used).expect("a cover keeps every count");
        let stock = whole.stock.iter().zip(&self.used).map(|(&count, &used)| left(count, used));
        let facts = cells.iter().map(|&c| (whole.cells[c as usize], whole.optional[c as usize]));
        let (coordinates, optional) = facts.unzip();
        let mut model = whole.without_items(coordinates, optional, stock.collect());
        let places: FxHashMap<u32, u32> = cells.iter().copied().zip(0..).collect();
        let (mut options, mut items, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let (mut covered, mut used) = (Vec::new(), Vec::new());
        for number in
            cells.iter().flat_map(|&c| self.starts[c as usize]..self.starts[c as usize + 1])
        {
            let option = whole.option(number as usize);
            covered.clear();
            covered.extend(option.cells.iter().map_while(|cell| places.get(cell)));
            if covered.len() < option.cells.len()
                || model.stock[option.stock as usize].max == Some(0)
            {
                continue;
            }
            used.clear();
            for &item in option.items {
                used.push(*numbers.entry(item).or_insert_with(|| {
                    let used = self.used[whole.stock.len() + item as usize];
                    model.items.push(left(whole.items[item as usize], used));
                    items.push(item);
                    items.len() as u32 - 1
                }));
            }
            used.sort_unstable();
            if model.has_room_for(&used) {
                model.push(Choice { cells: &covered, items: &used, ..option });
                options.push(number);
            }
        }
        (model, options, items)
    }

    /// Lays a cover of the window's model in place of its tiles.
    pub(crate) fn replace(&mut self, window: &Window, cover: &[u32]) {
        window.lifted.iter().for_each(|&number| self.mark(number, BARE, -1));
        for number in cover.iter().map(|&own| window.options[own as usize]) {
            self.mark(number, number, 1);
        }
    }
}
