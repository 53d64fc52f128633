//! How often the chosen options use each item of the rules.
//!
//! Items are numbered here in the order in which they *expire*: an item has expired once the first
//! cell of each of its options is closed. It then has no bearing on the rest of the search, and so
//! is left out of a position's key.

use crate::model::{Model, amounts};
use crate::puzzle::Count;
use crate::runtime::Random;

#[derive(Default)]
pub(super) struct Items {
    counts: Vec<Count>,
    used: Vec<u64>,
    /// A bit for each item that is used at all.
    touched: Vec<u64>,
    /// For each item, the first open cell with which it has expired.
    expiries: Vec<u32>,
    expired: usize,
    salts: Vec<u64>,
    /// Of the items that have not expired.
    hash: u64,
    /// How many are short of their minimum.
    pub(super) unmet: usize,
    /// Each option's items and amounts end to end, and where those of each start.
    uses: Vec<(u32, u32)>,
    starts: Vec<u32>,
}

impl Items {
    /// `places` has each cell's place in the filling order.
    pub(super) fn new(model: &Model, places: &[u32]) -> Items {
        if model.items.is_empty() {
            return Items::default();
        }
        let mut expiries = vec![0; model.items.len()];
        for option in model.options() {
            let first = option.cells.iter().map(|&cell| places[cell as usize]).min().unwrap_or(0);
            for &item in option.items {
                expiries[item as usize] = expiries[item as usize].max(first + 1);
            }
        }
        let mut order: Vec<usize> = (0..expiries.len()).collect();
        order.sort_by_key(|&item| expiries[item]);
        let mut numbers = vec![0; order.len()];
        order.iter().zip(0..).for_each(|(&item, number)| numbers[item] = number);
        let (mut uses, mut starts, mut random) = (Vec::new(), vec![0], Random::new(1));
        for option in model.options() {
            uses.extend(amounts(option.items).map(|(item, many)| (numbers[item as usize], many)));
            starts.push(uses.len() as u32);
        }
        Items {
            counts: order.iter().map(|&item| model.items[item]).collect(),
            used: vec![0; order.len()],
            touched: vec![0; order.len().div_ceil(64)],
            expiries: order.iter().map(|&item| expiries[item]).collect(),
            expired: 0,
            salts: order.iter().map(|_| random.bits()).collect(),
            hash: 0,
            unmet: model.items.iter().filter(|count| count.min > 0).count(),
            uses,
            starts,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.counts.len()
    }

    /// The items of the option with this number in the model, each with its amount.
    #[inline]
    pub(super) fn of(&self, option: u32) -> &[(u32, u32)] {
        match self.starts.get(option as usize..option as usize + 2) {
            Some(ends) => &self.uses[ends[0] as usize..ends[1] as usize],
            None => &[],
        }
    }

    /// How many more uses an item must have.
    #[inline]
    pub(super) fn lack(&self, item: usize) -> u64 {
        self.counts[item].min.saturating_sub(self.used[item])
    }

    pub(super) fn is_full(&self, item: usize) -> bool {
        self.counts[item].max == Some(self.used[item])
    }

    #[inline]
    pub(super) fn has_room_for(&self, option: u32) -> bool {
        self.of(option).iter().all(|&(item, amount)| {
            let used = self.used[item as usize] + u64::from(amount);
            self.counts[item as usize].max.is_none_or(|max| used <= max)
        })
    }

    /// Counts an option's uses, or with a `sign` of -1 takes them back.
    pub(super) fn add(&mut self, option: u32, sign: i64) {
        for place in 0..self.of(option).len() {
            let (item, amount) = self.of(option)[place];
            let item = item as usize;
            let (was_unmet, before) = (self.lack(item) > 0, self.term(item));
            self.used[item] = self.used[item].wrapping_add_signed(sign * i64::from(amount));
            self.unmet = self.unmet + usize::from(self.lack(item) > 0) - usize::from(was_unmet);
            self.touched[item / 64] &= !(1 << (item % 64));
            self.touched[item / 64] |= u64::from(self.used[item] > 0) << (item % 64);
            if item >= self.expired {
                self.hash ^= before ^ self.term(item);
            }
        }
    }

    /// The uses, as far as they bear on what may follow.
    fn significant_use(&self, item: usize) -> u64 {
        self.used[item].min(self.counts[item].max.unwrap_or(self.counts[item].min))
    }

    fn term(&self, item: usize) -> u64 {
        self.salts[item].wrapping_mul(self.significant_use(item))
    }

    /// A hash of the items that have not expired.
    #[inline]
    pub(super) fn hash(&mut self, first_open: usize) -> u64 {
        while self.expiries.get(self.expired).is_some_and(|&from| from as usize <= first_open) {
            self.hash ^= self.term(self.expired);
            self.expired += 1;
        }
        while self.expired > 0 && self.expiries[self.expired - 1] as usize > first_open {
            self.expired -= 1;
            self.hash ^= self.term(self.expired);
        }
        self.hash
    }

    /// Adds the same items to a key, and then how many they are.
    pub(super) fn write_key(&self, first_open: usize, key: &mut Vec<u64>) {
        let (first, start) =
            (self.expiries.partition_point(|&e| e as usize <= first_open), key.len());
        for (word, mut bits) in self.touched.iter().copied().enumerate().skip(first / 64) {
            while bits != 0 {
                let item = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                key.extend(
                    (item >= first).then(|| (item as u64) << 32 | self.significant_use(item)),
                );
            }
        }
        key.extend((self.len() > 0).then_some((key.len() - start) as u64));
    }
}
