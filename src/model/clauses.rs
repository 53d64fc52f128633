//! A model as a formula in conjunctive normal form, for SAT solvers.
//!
//! Variable `n + 1` says that option `n` is chosen. Every further variable is defined by those,
//! so the formula has exactly as many solutions as the model has covers.

use super::Model;
use crate::puzzle::Count;

/// Up to this many options for one cell, forbidding each pair is the smaller encoding.
const PAIRWISE_UP_TO: usize = 12;

/// Clauses end to end, as DIMACS writes them: signed variable numbers, and 0 after each clause.
pub(crate) struct Clauses {
    pub(crate) variables: i32,
    literals: Vec<i32>,
}

impl Clauses {
    /// A bound on the literals of [`Clauses::new`], so that a huge formula is never begun.
    pub(crate) fn size_bound(model: &Model) -> u64 {
        let counts = Vec::from_iter(model.stock.iter().chain(&model.items));
        let mut sizes = vec![0u64; counts.len()];
        for option in model.options() {
            sizes[option.stock as usize] += u64::from(option.copies);
            option.items.iter().for_each(|&item| sizes[model.stock.len() + item as usize] += 1);
        }
        let counters = (sizes.iter().zip(counts))
            .map(|(&options, &count)| options.saturating_mul(16 * counter_width(count, options)));
        counters.fold(6 * model.option_bytes() + 4 * model.cells.len() as u64, u64::saturating_add)
    }

    pub(crate) fn new(model: &Model) -> Clauses {
        let mut clauses = Clauses { variables: model.option_count() as i32, literals: Vec::new() };
        for (options, &optional) in model.covering().iter().zip(&model.optional) {
            let options: Vec<i32> = options.iter().map(|&number| number as i32 + 1).collect();
            clauses.limit(&options, Count { min: u64::from(!optional), max: Some(1) });
        }
        let mut by_stock = vec![Vec::new(); model.stock.len()];
        let mut by_item = vec![Vec::new(); model.items.len()];
        for (option, variable) in model.options().zip(1..) {
            option.items.iter().for_each(|&item| by_item[item as usize].push(variable));
            by_stock[option.stock as usize].extend((0..option.copies).map(|_| variable));
        }
        for (options, &count) in
            by_stock.iter().zip(&model.stock).chain(by_item.iter().zip(&model.items))
        {
            clauses.limit(options, count);
        }
        clauses
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[i32]> {
        self.literals
            .split_inclusive(|&literal| literal == 0)
            .map(|clause| &clause[..clause.len() - 1])
    }

    fn add(&mut self, clause: &[i32]) {
        self.literals.extend(clause);
        self.literals.push(0);
    }

    fn fresh(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// The number of `options` that are true is within `count`.
    fn limit(&mut self, options: &[i32], count: Count) {
        if count.min > options.len() as u64 {
            // Some readers reject an empty clause, so the contradiction takes two.
            let variable = self.fresh();
            self.add(&[variable]);
            return self.add(&[-variable]);
        }
        if count.min == 1 {
            self.add(options);
        }
        if count.max == Some(1) {
            return self.at_most_one(options);
        }
        let at_least = self.counter(options, counter_width(count, options.len() as u64) as usize);
        if count.min > 1 {
            self.add(&[at_least[count.min as usize - 1]]);
        }
        if let Some(&too_many) = count.max.and_then(|max| at_least.get(max as usize)) {
            self.add(&[-too_many]);
        }
    }

    /// A long list is cut into groups, each with a variable that says "one of these is true"
    /// (Klieber and Kwon's commander encoding).
    fn at_most_one(&mut self, options: &[i32]) {
        if options.len() <= PAIRWISE_UP_TO {
            for (place, &one) in options.iter().enumerate() {
                options[..place].iter().for_each(|&other| self.add(&[-one, -other]));
            }
            return;
        }
        let mut commanders = Vec::new();
        for group in options.chunks(4) {
            let commander = self.fresh();
            self.at_most_one(group);
            group.iter().for_each(|&option| self.add(&[-option, commander]));
            self.add(&[group, &[-commander]].concat());
            commanders.push(commander);
        }
        self.at_most_one(&commanders);
    }

    /// Variables that say "at least 1 of `options` is true", "at least 2", and so on up to
    /// `width` (Sinz's sequential counter, defined in both directions).
    fn counter(&mut self, options: &[i32], width: usize) -> Vec<i32> {
        let mut before: Vec<i32> = Vec::new();
        for &option in options {
            let after: Vec<i32> = (0..width.min(before.len() + 1)).map(|_| self.fresh()).collect();
            for (place, &now) in after.iter().enumerate() {
                let (already, one_short) =
                    (before.get(place), place.checked_sub(1).map(|p| before[p]));
                let or_already = |literal: i32| [-now, literal].into_iter().chain(already.copied());
                self.add(&or_already(option).collect::<Vec<_>>());
                if let Some(&already) = already {
                    self.add(&[-already, now]);
                }
                if let Some(one_short) = one_short {
                    self.add(&or_already(one_short).collect::<Vec<_>>());
                    self.add(&[-option, -one_short, now]);
                } else {
                    self.add(&[-option, now]);
                }
            }
            before = after;
        }
        before
    }
}

/// How far a counter over so many options has to count, to tell whether `count` is kept.
fn counter_width(count: Count, options: u64) -> u64 {
    let too_many = count.max.filter(|&max| max < options).map_or(0, |max| max + 1);
    let enough = if count.min > 1 { count.min.min(options) } else { 0 };
    too_many.max(enough)
}
