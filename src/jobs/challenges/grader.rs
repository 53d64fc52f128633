//! Finishes a challenge as a careful person would, to see how hard it is.
//!
//! A person makes each forced move: a cell that one tile alone can cover, a piece with one place
//! left, or a rule that one tile alone can satisfy. Failing that, they guess where there are fewest
//! choices, and back out of a dead end.
//! Every wrong choice is followed to its end, so a second solution cannot hide.

use std::ops::Range;

use crate::answer::Grade;
use crate::model::Model;

/// No person lays more wrong tiles than this, so a start that takes more is no challenge.
const MAX_WRONG_TILES: u32 = 10_000;

/// Why a start is no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    SecondSolution,
    TooHard,
}

/// A challenge, as the options of a model.
#[derive(Clone, Debug)]
pub(super) struct Graded {
    pub(super) grade: Grade,
    pub(super) placed: Vec<u32>,
    /// The rest of the solution, in the order found.
    pub(super) steps: Vec<u32>,
}

/// How many more times an item must be used, and may be.
#[derive(Clone, Copy)]
struct Quota {
    need: i32,
    room: i32,
}

pub(super) struct Grader {
    /// The cells, the pieces, and then the items of the rules.
    quotas: Vec<Quota>,
    /// The items of all the options, end to end, and where each option's begin. An item stands once
    /// for each use.
    items: Vec<u32>,
    starts: Vec<u32>,
    /// Whether some option uses an item twice.
    has_repeats: bool,
}

impl Grader {
    pub(super) fn new(model: &Model) -> Grader {
        let small = |number: u64| number.min(1 << 30) as i32;
        let cells =
            model.optional.iter().map(|&optional| Quota { need: (!optional).into(), room: 1 });
        let counted = model.stock.iter().chain(&model.items).map(|count| Quota {
            need: small(count.min),
            room: small(count.max.unwrap_or(u64::MAX)),
        });
        let first_rule = (model.cells.len() + model.stock.len()) as u32;
        let (mut items, mut starts) = (Vec::new(), vec![0]);
        for option in model.options() {
            items.extend(option.cells.iter().chain(&[model.cells.len() as u32 + option.stock]));
            items.extend(option.items.iter().map(|item| first_rule + item));
            starts.push(items.len() as u32);
        }
        let has_repeats =
            model.options().any(|option| option.items.windows(2).any(|w| w[0] == w[1]));
        Grader { quotas: cells.chain(counted).collect(), items, starts, has_repeats }
    }

    #[inline]
    fn items(&self, option: u32) -> &[u32] {
        &self.items
            [self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize]
    }

    /// `placed` is a part of `solution`.
    pub(super) fn grade(&self, solution: &[u32], placed: &[u32]) -> Result<Graded, Flaw> {
        let mut person = Person {
            grader: self,
            quotas: self.quotas.clone(),
            choices: vec![0; self.quotas.len()],
            open: (0..self.starts.len() as u32 - 1).collect(),
            grade: Grade::default(),
            wrong_tiles: 0,
        };
        placed.iter().for_each(|&option| person.lay(option, 1));
        let mut steps = Vec::new();
        loop {
            let all = person.open.len();
            let choice = person.survey(0..all);
            person.open.drain(..all);
            let Some((item, spare)) = choice else { break };
            let on_item = person.move_to_front(0, item);
            let is_right = |option: &u32| solution.contains(option);
            person.open[..on_item].sort_by_key(is_right);
            let wrong = person.open[..on_item].partition_point(|option| !is_right(option));
            person.refute(0..wrong, 1)?;
            // If the solution uses the item more than it has to, another may do without this tile.
            if spare as usize > wrong {
                person.refute(wrong + 1..on_item, 1)?;
            }
            let right = person.open[wrong];
            person.open.drain(..=wrong);
            person.lay(right, 1);
            person.grade.half_effort += 2;
            person.grade.forced += u32::from(spare == 0 || on_item == 1);
            steps.push(right);
        }
        // Nothing more is needed, so each tile that still fits makes another solution.
        if !person.open.is_empty() {
            return Err(Flaw::SecondSolution);
        }
        Ok(Graded { grade: person.grade, placed: placed.to_vec(), steps })
    }
}

struct Person<'a> {
    grader: &'a Grader,
    quotas: Vec<Quota>,
    /// For each item, its options in the latest survey.
    choices: Vec<i32>,
    /// A stack of lists: the options that fit each position on the way to the present one.
    open: Vec<u32>,
    grade: Grade,
    wrong_tiles: u32,
}

impl Person<'_> {
    /// Lays a tile, or takes it back if `times` is -1.
    fn lay(&mut self, option: u32, times: i32) {
        for &item in self.grader.items(option) {
            let quota = &mut self.quotas[item as usize];
            *quota = Quota { need: quota.need - times, room: quota.room - times };
        }
    }

    /// Pushes those of the listed options that still fit. Gives the needed item with the fewest
    /// choices to spare, and how many those are, unless no item is needed.
    fn survey(&mut self, list: Range<usize>) -> Option<(u32, i32)> {
        self.choices.fill(0);
        for place in list {
            let (option, quotas) = (self.open[place], &self.quotas);
            let items = self.grader.items(option);
            let has_room = |same: &[u32]| quotas[same[0] as usize].room >= same.len() as i32;
            if items.iter().fold(true, |fits, &item| fits & (quotas[item as usize].room > 0))
                && (!self.grader.has_repeats || items.chunk_by(u32::eq).all(has_room))
            {
                items.iter().for_each(|&item| self.choices[item as usize] += 1);
                self.open.push(option);
            }
        }
        let items = self.quotas.iter().zip(&self.choices).zip(0..);
        let needed = items.filter(|((quota, _), _)| quota.need > 0);
        needed
            .map(|((quota, choices), item)| (item, choices - quota.need))
            .min_by_key(|pair| pair.1)
    }

    /// Brings the options with this item to the front of the top list, and counts them.
    fn move_to_front(&mut self, start: usize, item: u32) -> usize {
        let mut end = start;
        for place in start..self.open.len() {
            if self.grader.items(self.open[place]).contains(&item) {
                self.open.swap(end, place);
                end += 1;
            }
        }
        end - start
    }

    /// Follows each of these choices in the top list to its dead ends, with `depth` guesses open.
    /// A choice that has failed is left out of those after it.
    fn refute(&mut self, choices: Range<usize>, depth: u32) -> Result<(), Flaw> {
        let end = self.open.len();
        for place in choices {
            self.grade.depth = self.grade.depth.max(depth);
            self.grade.half_effort += u64::from(depth);
            self.wrong_tiles += 1;
            if self.wrong_tiles > MAX_WRONG_TILES {
                return Err(Flaw::TooHard);
            }
            self.lay(self.open[place], 1);
            let (item, spare) = self.survey(place + 1..end).ok_or(Flaw::SecondSolution)?;
            if spare >= 0 {
                let choices = self.move_to_front(end, item).min(spare as usize + 1);
                self.refute(end..end + choices, depth + u32::from(choices > 1))?;
            }
            self.open.truncate(end);
            self.lay(self.open[place], -1);
        }
        Ok(())
    }
}
