//! The search: depth first, but a batch of states at a time.
//!
//! One state at a time, a processor spends most of its time on mispredicted branches and on
//! waiting for loads. The states of a batch are independent, so their work overlaps, and none of
//! it branches on whether a move fits.

use std::sync::Arc;

use super::batch::{Batch, Pile, State, Task};
use super::dead_ends::Learner;
use super::engine::{Engine, Sample, Settings};
use super::layout::Layout;
use super::round::Round;
use super::table::{Bits, Table, Window};
use crate::runtime::Random;

pub(super) struct Kernel<W, const WORDS: usize> {
    layout: Arc<Layout>,
    settings: Settings,
    table: Table<WORDS>,
    /// Each move's cells and what it adds to the counters, packed for the inner loop.
    moves: Vec<(W, u64)>,
    round: Box<Round<W, WORDS>>,
    /// How many words of a row are moves.
    move_words: usize,
    /// Batches above `depth` hold the ancestors of its states; those below are empty.
    batches: Vec<Batch<W>>,
    depth: usize,
    /// The states with no empty cell that the last round made.
    finished: Vec<State<W>>,
    seen: Vec<u32>,
    learner: Learner,
    steps: u64,
    ways: u128,
}

impl<W: Window, const WORDS: usize> Kernel<W, WORDS> {
    pub(super) fn new(layout: Arc<Layout>, settings: Settings) -> Self {
        let mut kernel = Kernel {
            settings,
            table: Table::new(&layout),
            moves: layout.moves.iter().map(|step| (W::cut(step.cells), step.takes)).collect(),
            round: Box::new(Round::new()),
            move_words: layout.move_words(),
            batches: (0..layout.depth() + 2).map(|_| Batch::default()).collect(),
            depth: 0,
            finished: Vec::new(),
            seen: Vec::new(),
            learner: Learner::new(&layout),
            steps: 0,
            ways: 0,
            layout,
        };
        kernel.plant();
        kernel
    }

    /// Makes the empty board the only state.
    fn plant(&mut self) {
        let root = State { counters: self.layout.counters.start, ways: 1, ..State::default() };
        let fits = self.table.matches(0, Bits { cells: 0, counters: root.counters });
        let tasks = fits.into_iter().zip((0..).step_by(64)).filter(|&(fits, _)| fits != 0);
        let tasks: Vec<_> =
            tasks.map(|(fits, slot)| Task { fits, state: 0, first_move: slot }).collect();
        self.batches[0].states = Pile { items: vec![root], len: 1 };
        self.batches[0].tasks = Pile { len: tasks.len(), items: tasks };
        self.batches[0].begin();
    }

    /// Tries one more move of each of the last tasks at this depth. The new states that are not
    /// hopeless join the batch below, with their own tasks.
    #[inline(always)]
    fn round(&mut self) {
        let [above, below] = &mut self.batches[self.depth..self.depth + 2] else { return };
        let (round, starts) = (&mut *self.round, &self.layout.starts[..]);
        round.expand(above, &self.moves, self.layout.cells() as u16, &mut self.finished);
        self.table.look_up(round);
        match self.move_words {
            1 if WORDS == 4 => round.sift(1, starts, below),
            2 if WORDS == 4 => round.sift(2, starts, below),
            words => round.sift(words.min(WORDS), starts, below),
        }
        self.steps += round.len as u64;
    }

    #[inline(always)]
    fn search(&mut self, steps: u64, found: &mut Vec<Vec<u32>>) -> bool {
        let (until, known) = (self.steps.saturating_add(steps), found.len());
        while self.steps < until && found.len() == known {
            let has_tasks = self.batches[self.depth].tasks.len > 0;
            let below = &mut self.batches[self.depth + 1];
            let waiting = below.states.len;
            if has_tasks && !below.is_full(self.settings.batch) {
                self.round();
                self.collect(found);
                self.learn(waiting);
            } else if waiting > 0 {
                if !self.settings.lists {
                    below.merge(&mut self.seen);
                }
                below.begin();
                self.depth += 1;
            } else if self.depth > 0 {
                self.batches[self.depth].states.len = 0;
                self.depth -= 1;
                self.batches[self.depth].done = self.batches[self.depth].tried;
            } else {
                return true;
            }
        }
        false
    }

    /// Runs the thinned tree, a level at a time.
    #[inline(always)]
    fn survey(&mut self, width: usize) -> Sample {
        let (mut steps, mut openings) = (0.0, vec![0.0; self.layout.moves_at(0).len()]);
        let (mut random, mut scale) = (Random::new(0), 1.0_f64);
        while self.batches[self.depth].tasks.len > 0 {
            while self.batches[self.depth].tasks.len > 0 {
                self.round();
                self.finished.clear();
            }
            let Batch { states, tasks, .. } = &mut self.batches[self.depth + 1];
            if self.depth == 0 {
                // From here on `ways`, which each state inherits, names its first move.
                states.items.iter_mut().for_each(|state| state.ways = state.last_move.into());
            }
            // Most steps are deep, but there a few lucky first moves own the whole sample. So
            // first moves are compared mostly by the levels that were thinned least.
            let trust = 1.0 / scale.sqrt().sqrt();
            for task in tasks.used() {
                let (first, moves) =
                    (states.items[task.state as usize].ways, task.fits.count_ones());
                steps += scale * f64::from(moves);
                openings[first as usize] += trust * f64::from(moves);
            }
            if tasks.len > width {
                for place in 0..width {
                    tasks.items.swap(place, place + random.below(tasks.len - place));
                }
                scale = (scale * tasks.len as f64 / width as f64).min(1e200);
                tasks.len = width;
            }
            // The next level but one reuses this level's memory.
            let mut spent = std::mem::take(&mut self.batches[self.depth]);
            if let Some(next) = self.batches.get_mut(self.depth + 2) {
                spent.states.len = 0;
                *next = spent;
            }
            self.depth += 1;
        }
        Sample { steps, openings }
    }

    #[cfg(target_arch = "x86_64")]
    fn uses_avx2(&self) -> bool {
        self.settings.vectors
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn survey_with_avx2(&mut self, width: usize) -> Sample {
        self.survey(width)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn search_with_avx2(&mut self, steps: u64, found: &mut Vec<Vec<u32>>) -> bool {
        self.search(steps, found)
    }

    fn collect(&mut self, found: &mut Vec<Vec<u32>>) {
        for state in self.finished.iter().filter(|s| self.layout.counters.allow(s.counters)) {
            // It would take 2^64 steps to overflow.
            self.ways += u128::from(state.ways);
            if self.settings.lists {
                found.push(self.trace(*state));
            }
        }
        self.finished.clear();
    }

    /// The options that led to a state just below the present depth.
    fn trace(&self, mut state: State<W>) -> Vec<u32> {
        let mut options = Vec::with_capacity(self.depth + 1);
        for batch in self.batches[..=self.depth].iter().rev() {
            options.extend(self.layout.moves[usize::from(state.last_move)].option);
            state = batch.states.items[state.parent as usize];
        }
        options
    }

    /// Now and then, examines some states of the last round, which begin at `from`.
    fn learn(&mut self, from: usize) {
        // Neighbours are siblings, and would give the same nogood.
        let mut fresh = self.batches[self.depth + 1].states.used()[from..].iter().step_by(17);
        while self.learner.is_due(self.steps)
            && let Some(state) = fresh.next()
        {
            let bits = Bits { cells: state.window.into(), counters: state.counters };
            self.learner.learn(&self.layout, &mut self.table, state.cell.into(), bits, self.steps);
        }
    }
}

impl<W: Window, const WORDS: usize> Engine for Kernel<W, WORDS> {
    fn advance(&mut self, steps: u64, found: &mut Vec<Vec<u32>>) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self.uses_avx2() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { self.search_with_avx2(steps, found) };
        }
        self.search(steps, found)
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn ways(&self) -> u128 {
        self.ways
    }

    fn fraction(&self) -> f64 {
        self.batches[..=self.depth].iter().rev().fold(1.0, |inner, batch| {
            let begun = (batch.tried - batch.done) as f64;
            (batch.done as f64 + begun * inner) / batch.moves.max(1) as f64
        })
    }

    fn sample(&mut self, width: usize) -> Sample {
        #[cfg(target_arch = "x86_64")]
        if self.uses_avx2() {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { self.survey_with_avx2(width) };
        }
        self.survey(width)
    }
}
