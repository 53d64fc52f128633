//! What is still open at one point of the search, and where best to branch from there.

use super::items::Items;
use super::links::Links;
use super::order::filling_order;
use crate::model::Model;
use crate::puzzle::Count;
use crate::runtime::Random;

/// How many open cells, from the first, are looked at for a branch.
const WINDOW: usize = 256;

/// Items are the cells in filling order, then the stocks, and then those of the rules.
pub(super) struct Position {
    pub(super) links: Links,
    options: Vec<Pick>,
    optional: Vec<bool>,
    stocks: Vec<Stock>,
    /// The stocks that have a limit.
    limited: Vec<u32>,
    rules: Items,
    /// Some item of the rules has too few options from the start.
    is_hopeless: bool,
    /// A bit for each item that is covered, left empty or used up.
    closed: Vec<u64>,
    /// No cell before this one is open.
    first_open: usize,
    open_cells: u64,
    open_required: u64,
    /// Of the cells and the stocks.
    hash: u64,
    salts: Vec<u64>,
    changes: Vec<Change>,
}

#[derive(Clone, Copy)]
struct Pick {
    number: u32,
    stock: u32,
    copies: u32,
}

struct Stock {
    count: Count,
    used: u64,
    /// Bounds on the cells that one copy covers.
    smallest: u64,
    largest: u64,
}

enum Change {
    Closed(u32),
    Used(Pick),
    Ruled(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    links: usize,
    changes: usize,
}

pub(super) enum Branch {
    Dead,
    /// Nothing more can be placed, and nothing more has to be.
    Complete,
    /// Every cover has exactly one of this item's live options, or none if it may stay empty.
    On {
        item: u32,
        may_stay_empty: bool,
    },
}

impl Position {
    pub(super) fn new(model: &Model, seed: Option<u64>) -> Position {
        let order = filling_order(model);
        let cells = order.len();
        let mut item_of = vec![0; cells];
        order.iter().zip(0..).for_each(|(&cell, item)| item_of[cell as usize] = item);
        let mut stocks: Vec<Stock> = (model.stock.iter())
            .map(|&count| Stock { count, used: 0, smallest: u32::MAX.into(), largest: 0 })
            .collect();
        let mut options = Vec::with_capacity(model.option_count());
        for (option, number) in model.options().zip(0..) {
            let (size, copies) = (option.cells.len() as u64, u64::from(option.copies));
            let stock = &mut stocks[option.stock as usize];
            stock.smallest = stock.smallest.min(size / copies);
            stock.largest = stock.largest.max(size.div_ceil(copies));
            options.push(Pick { number, stock: option.stock, copies: option.copies });
        }
        if let Some(seed) = seed {
            Random::new(seed).shuffle(&mut options);
        }
        let is_limited = |stock: &u32| model.stock[*stock as usize] != Count::ANY;
        let (rules, first_rule) = (Items::new(model, &item_of), (cells + stocks.len()) as u32);
        let members = options.iter().map(|pick| {
            let covered = model.option(pick.number as usize).cells.iter();
            let stock = Some(pick.stock).filter(is_limited).map(|stock| cells as u32 + stock);
            let ruled = rules.of(pick.number).iter().map(move |&(item, _)| first_rule + item);
            covered.map(|&cell| item_of[cell as usize]).chain(stock).chain(ruled)
        });
        let items = cells + stocks.len() + rules.len();
        let mut random = Random::new(0);
        Position {
            links: Links::new(items, members),
            options,
            optional: order.iter().map(|&cell| model.optional[cell as usize]).collect(),
            limited: (0..stocks.len() as u32).filter(is_limited).collect(),
            stocks,
            rules,
            is_hopeless: model.has_unmet_item(),
            closed: vec![0; items.div_ceil(64)],
            first_open: 0,
            open_cells: cells as u64,
            open_required: model.optional.iter().filter(|&&optional| !optional).count() as u64,
            hash: 0,
            salts: (0..items).map(|_| random.bits()).collect(),
            changes: Vec::new(),
        }
    }

    fn cell_count(&self) -> usize {
        self.optional.len()
    }

    fn first_rule(&self) -> usize {
        self.cell_count() + self.stocks.len()
    }

    pub(super) fn has_rules(&self) -> bool {
        self.rules.len() > 0
    }

    /// The same for two positions with the same key, and cheap to keep up.
    pub(super) fn hash(&mut self) -> u64 {
        self.hash ^ self.rules.hash(self.first_open)
    }

    fn is_open(&self, item: usize) -> bool {
        self.closed[item / 64] >> (item % 64) & 1 == 0
    }

    /// The model's number for an option.
    pub(super) fn number(&self, option: u32) -> u32 {
        self.options[option as usize].number
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { links: self.links.mark(), changes: self.changes.len() }
    }

    pub(super) fn work_since(&self, mark: Mark) -> usize {
        self.links.mark() - mark.links
    }

    pub(super) fn close(&mut self, item: u32) {
        let place = item as usize;
        if !self.is_open(place) {
            return;
        }
        self.links.close(item);
        self.closed[place / 64] ^= 1 << (place % 64);
        self.changes.push(Change::Closed(item));
        if let Some(&optional) = self.optional.get(place) {
            self.hash ^= self.salts[place];
            self.open_cells -= 1;
            self.open_required -= u64::from(!optional);
        }
    }

    /// Places an option, unless its stock or an item of the rules has too little left.
    pub(super) fn choose(&mut self, option: u32) -> bool {
        let pick = self.options[option as usize];
        let Stock { count, used, .. } = self.stocks[pick.stock as usize];
        let Some(left) = count.less(used + u64::from(pick.copies)) else { return false };
        if self.has_rules() {
            if !self.rules.has_room_for(pick.number) {
                return false;
            }
            self.rules.add(pick.number, 1);
            self.changes.push(Change::Ruled(pick.number));
        }
        for node in self.links.nodes_of(option) {
            let item = self.links.item_of(node);
            let is_spent = match (item as usize).checked_sub(self.first_rule()) {
                Some(rule) => self.rules.is_full(rule),
                None => (item as usize) < self.cell_count() || left.max == Some(0),
            };
            if is_spent {
                self.close(item);
            }
        }
        if count != Count::ANY {
            self.set_used(pick.stock, used + u64::from(pick.copies));
            self.changes.push(Change::Used(pick));
        }
        true
    }

    fn set_used(&mut self, number: u32, used: u64) {
        let salt = self.salts[self.cell_count() + number as usize];
        let stock = &mut self.stocks[number as usize];
        self.hash ^= salt.wrapping_mul(stock.significant_use());
        stock.used = used;
        self.hash ^= salt.wrapping_mul(stock.significant_use());
    }

    pub(super) fn undo(&mut self, mark: Mark) {
        self.links.undo(mark.links);
        while self.changes.len() > mark.changes
            && let Some(change) = self.changes.pop()
        {
            match change {
                Change::Used(Pick { stock, copies, .. }) => {
                    self.set_used(stock, self.stocks[stock as usize].used - u64::from(copies));
                }
                Change::Ruled(option) => self.rules.add(option, -1),
                Change::Closed(item) => self.reopen(item as usize),
            }
        }
    }

    fn reopen(&mut self, item: usize) {
        self.closed[item / 64] ^= 1 << (item % 64);
        if let Some(&optional) = self.optional.get(item) {
            self.hash ^= self.salts[item];
            self.open_cells += 1;
            self.open_required += u64::from(!optional);
            self.first_open = self.first_open.min(item);
        }
    }

    /// Whether the options chosen so far are a cover as they stand.
    pub(super) fn is_cover(&self) -> bool {
        self.open_required == 0
            && self.rules.unmet == 0
            && self.stocks.iter().all(|stock| stock.used >= stock.count.min)
    }

    /// Writes words that are equal for two positions only if the same work remains in both.
    pub(super) fn write_key(&self, key: &mut Vec<u64>) {
        let (first, cells) = (self.first_open / 64, self.cell_count());
        let beyond = cells - self.open_cells as usize - first * 64;
        key.clear();
        key.push(first as u64);
        key.extend(self.limited.iter().map(|&stock| self.stocks[stock as usize].significant_use()));
        let mut seen = 0;
        // Closed cells cluster by the first open one, so most words of a big board are left out.
        for (place, &word) in self.closed.iter().enumerate().skip(first) {
            if seen >= beyond {
                break;
            }
            // The last word of cells goes on with items that the rest of the key tells of.
            let word =
                if cells < 64 * (place + 1) { word & ((1 << (cells % 64)) - 1) } else { word };
            key.push(word);
            seen += word.count_ones() as usize;
        }
        self.rules.write_key(self.first_open, key);
    }

    /// Chooses the next branch. `since` marks the position before the last choice.
    pub(super) fn branch(&mut self, since: Mark) -> Branch {
        let cells = self.cell_count();
        while self.first_open < cells && !self.is_open(self.first_open) {
            self.first_open += 1;
        }
        let forced = match self.has_rules().then(|| self.branch_on_rule(since)).flatten() {
            Some(Branch::Dead) => return Branch::Dead,
            forced => forced,
        };
        let shrunk = self.links.shrunk_since(since.links).iter().map(|&item| item as usize);
        // A small board is all in the window. On a large one, trouble is likeliest by the last tile.
        let shrunk = shrunk.take(if cells > WINDOW { usize::MAX } else { 0 });
        let shrunk =
            shrunk.filter(|&item| item < cells && self.is_open(item) && !self.optional[item]);
        let window =
            (self.first_open..cells.min(self.first_open + WINDOW)).filter(|&c| self.is_open(c));
        let (mut best, mut fewest) = (None, u32::MAX);
        let (mut first_optional, mut unreachable) = (None, 0);
        for cell in window.chain(shrunk) {
            let live = self.links.live(cell as u32);
            if !self.optional[cell] {
                // With no limit on pieces, a steady scan makes the best use of the memo.
                let urgent = live <= 1 || best.is_none() || !self.limited.is_empty();
                if live < fewest && urgent {
                    (best, fewest) = (Some(cell), live);
                }
            } else if live == 0 {
                unreachable += 1;
            } else {
                first_optional = first_optional.or(Some(cell));
            }
        }
        if fewest == 0 || !self.areas_can_meet(unreachable) {
            return Branch::Dead;
        }
        if let Some(forced) = forced {
            return forced;
        }
        // With no cell to go by, the last copy of a piece is a good branch only while it is
        // short of room: otherwise packing from one corner wastes less.
        if best.is_none() {
            fewest = first_optional.map_or(fewest, |cell| self.links.live(cell as u32) + 1);
        }
        for &number in &self.limited {
            let (Stock { count, used, .. }, item) =
                (&self.stocks[number as usize], cells + number as usize);
            let live = self.links.live(item as u32);
            if *used < count.min && live == 0 {
                return Branch::Dead;
            }
            if count.min == used + 1 && count.max == Some(count.min) && live < fewest {
                (best, fewest) = (Some(item), live);
            }
        }
        let first_open = Some(self.first_open).filter(|&cell| cell < cells);
        match best.or(first_optional).or(first_open.filter(|_| unreachable < self.open_cells)) {
            Some(item) => Branch::On { item: item as u32, may_stay_empty: best.is_none() },
            None if self.is_cover() => Branch::Complete,
            None => Branch::Dead,
        }
    }

    /// A dead end or a forced option, if an item that is short of uses has just run out of options.
    fn branch_on_rule(&self, since: Mark) -> Option<Branch> {
        let mut forced = self.is_hopeless.then_some(Branch::Dead);
        for &item in self.links.shrunk_since(since.links) {
            let Some(rule) = (item as usize).checked_sub(self.first_rule()) else { continue };
            match (self.links.live(item), self.rules.lack(rule)) {
                (0, 1..) => return Some(Branch::Dead),
                (1, 1) => forced = forced.or(Some(Branch::On { item, may_stay_empty: false })),
                _ => {}
            }
        }
        forced
    }

    /// Whether the pieces that must be used have room, and those that may be used suffice.
    fn areas_can_meet(&self, unreachable: u64) -> bool {
        let (mut least, mut most) = (0u64, 0u64);
        for Stock { count, used, smallest, largest } in &self.stocks {
            least = least.saturating_add(count.min.saturating_sub(*used).saturating_mul(*smallest));
            most = most.saturating_add(
                count.max.map_or(u64::MAX, |max| max - used).saturating_mul(*largest),
            );
        }
        least <= self.open_cells - unreachable && most >= self.open_required
    }
}

impl Stock {
    /// The copies used, as far as they bear on what may follow.
    fn significant_use(&self) -> u64 {
        self.used.min(self.count.max.unwrap_or(self.count.min))
    }
}
