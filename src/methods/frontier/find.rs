//! Looks for one tiling, depth first, and never enters the same state twice.
//!
//! A board with few states is settled quickly this way, however many dead ends it has.

use super::key::{Index, Key};
use super::steps::{ForwardCheck, NO_OPTION, Step, Steps};
use super::{Plan, with_words};
use crate::answer::Refutation;
use crate::methods::{Attempt, Effort};
use crate::model::Model;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Reservation, Stop};

/// A board with more states than this is left to other methods, and so is their memory.
const MAX_STATES: u64 = 1 << 24;
/// A step gets a forward check once it has seen this many states.
const WORTH_PRUNING: usize = 256;
/// About this many moves are tried in one step of an [`Effort`].
const MOVES_A_STEP: u64 = 16;

pub(crate) struct Finder<'a>(Box<dyn Effort + 'a>);

impl<'a> Finder<'a> {
    /// `None` if the cut is too wide. A `seed` shuffles the order in which options are tried.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        model: &'a Model,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Option<Finder<'a>>, Stop> {
        let Some(plan) = Plan::new(model, control)? else { return Ok(None) };
        with_words!(plan, W => {
            Ok(Some(Finder(Box::new(Descent::<W>::new(puzzle, plan, seed, control)?))))
        })
    }
}

impl Effort for Finder<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        self.0.advance(steps, control)
    }
}

/// A state whose cell is open, with the number of moves tried from it.
struct Frame<const W: usize> {
    step: usize,
    state: Key<W>,
    tried: usize,
}

struct Descent<'a, const W: usize> {
    puzzle: &'a Puzzle,
    plan: Plan<'a>,
    steps: Steps<W>,
    /// For each step, the states that have reached it. All but the one on the stack have failed.
    seen: Vec<(Index<W>, ForwardCheck<W>)>,
    states: u64,
    stack: Vec<Frame<W>>,
    /// The step and the state that the last move led to.
    next: Option<(usize, Key<W>)>,
    memory: Reservation,
}

impl<'a, const W: usize> Descent<'a, W> {
    fn new(
        puzzle: &'a Puzzle,
        plan: Plan<'a>,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Descent<'a, W>, Stop> {
        let mut steps = Steps::new(&plan, control)?;
        if let Some(mut random) = seed.map(Random::new) {
            steps.list.iter_mut().for_each(|step| random.shuffle(&mut step.moves));
        }
        Ok(Descent {
            memory: control.reserve(Self::bytes(steps.list.len(), 0))?,
            seen: steps.list.iter().map(|_| (Index::new(), ForwardCheck::default())).collect(),
            next: (!plan.counters.is_hopeless).then_some((0, Key::EMPTY)),
            stack: Vec::new(),
            states: 0,
            puzzle,
            plan,
            steps,
        })
    }

    fn bytes(steps: usize, states: u64) -> u64 {
        512 * steps as u64 + states * Index::<W>::BYTES_A_KEY
    }

    /// Goes on to the next open cell, and stacks the state there if it is new. Returns whether
    /// the board is full instead.
    fn enter(&mut self, mut step: usize, mut state: Key<W>) -> bool {
        while let Some(covered) = self.steps.list.get(step).filter(|next| state.meets(next.own)) {
            let Some(passed) = covered.pass(state) else { return false };
            (step, state) = (step + 1, passed);
        }
        let Some((seen, forward_check)) = self.seen.get_mut(step) else { return true };
        let known = seen.len();
        if !forward_check.fails(state) && seen.number(state) as usize == known {
            self.stack.push(Frame { step, state, tried: 0 });
            self.states += 1;
            if known == WORTH_PRUNING {
                let recent = step.saturating_sub(2)..step;
                *forward_check = ForwardCheck::after(&self.plan, recent, !Key::EMPTY);
            }
        }
        false
    }

    /// Takes the top state's next move, or drops the state. Returns the moves tried.
    fn branch(&mut self) -> Option<u64> {
        let frame = self.stack.last_mut()?;
        let (step, before): (&Step<W>, _) = (&self.steps.list[frame.step], frame.tried);
        self.next = step.moves[before..].iter().find_map(|way| {
            frame.tried += 1;
            Some((frame.step + 1, step.take(frame.state, way)?))
        });
        let tried = (frame.tried - before) as u64;
        if self.next.is_none() {
            self.stack.pop();
        }
        Some(tried)
    }

    fn tiling(&self) -> Attempt {
        let option = |frame: &Frame<W>| self.steps.list[frame.step].moves[frame.tried - 1].option;
        let chosen: Vec<u32> = self.stack.iter().map(option).filter(|&o| o != NO_OPTION).collect();
        Attempt::Tiled(self.plan.model.tiling(self.puzzle, &chosen))
    }
}

impl<const W: usize> Effort for Descent<'_, W> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        let (mut work, mut next_check) = (0, 0);
        while work < steps.saturating_mul(MOVES_A_STEP) {
            if work >= next_check {
                next_check = work + 4096 * MOVES_A_STEP;
                control.check()?;
                self.memory.resize(Self::bytes(self.seen.len(), self.states))?;
            }
            if self.next.take().is_some_and(|(step, state)| self.enter(step, state)) {
                return Ok(Some(self.tiling()));
            } else if self.states > MAX_STATES {
                return Ok(Some(Attempt::GaveUp));
            }
            let Some(tried) = self.branch() else {
                return Ok(Some(Attempt::Impossible(Refutation::exhausted())));
            };
            work += tried + MOVES_A_STEP / 2;
        }
        Ok(None)
    }
}
