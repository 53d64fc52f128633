//! Backtracking on a stack of its own, so that it can pause and go to any depth.

use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::FxHashSet;

use super::memo::Memo;
use super::position::{Branch, Mark, Position};
use crate::model::Model;
use crate::runtime::{Control, Reservation, Stop};

/// About this many changes to the links take one step of an `Effort`.
const CHANGES_A_STEP: usize = 16;
const STEPS_A_CHECK: u64 = 10_000;
/// A search shorter than this is cheaper to do again than to remember.
const WORTH_REMEMBERING: u64 = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Find,
    List,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Found,
    Exhausted,
    Paused,
}

/// A branch on one item, whose alternatives are its live options and then, perhaps, none.
struct Frame {
    item: u32,
    tried: u32,
    alternatives: u32,
    /// The place of the live option that is tried first.
    first: u32,
    before: Mark,
    /// The position with the item closed, and no alternative chosen.
    ready: Mark,
    steps_before: u64,
    covers: BigUint,
}

pub(super) struct Walk {
    position: Position,
    goal: Goal,
    /// The model's numbers for options that are tried before their rivals.
    pub(super) favourites: FxHashSet<u32>,
    frames: Vec<Frame>,
    /// Set when the position is new, to the mark from before the choice that led to it.
    arrived: Option<Mark>,
    total: BigUint,
    memo: Memo,
    key: Vec<u64>,
    pub(super) steps: u64,
    next_check: u64,
    _memory: Reservation,
}

impl Walk {
    pub(super) fn new(
        model: &Model,
        goal: Goal,
        seed: Option<u64>,
        control: &Control,
    ) -> Result<Walk, Stop> {
        let _memory = control.reserve(6 * model.option_bytes() + 200 * model.cells.len() as u64)?;
        // A listing may run for days, and promises a small and steady use of memory.
        let memo_bytes = if goal == Goal::List { 64 << 20 } else { 2 << 30 };
        Ok(Walk {
            position: Position::new(model, seed),
            goal,
            favourites: FxHashSet::default(),
            frames: Vec::new(),
            arrived: Some(Mark::default()),
            total: BigUint::ZERO,
            memo: Memo::new(memo_bytes, control)?,
            key: Vec::new(),
            steps: 0,
            next_check: 0,
            _memory,
        })
    }

    /// Goes on for about `steps`, or until something happens. A count passes over its covers.
    pub(super) fn advance(&mut self, steps: u64, control: &Control) -> Result<Event, Stop> {
        let end = self.steps.saturating_add(steps);
        while self.steps < end {
            if self.steps >= self.next_check {
                self.next_check = self.steps + STEPS_A_CHECK;
                control.check()?;
            }
            if let Some(since) = self.arrived.take() {
                if self.arrive(since) && self.goal != Goal::Count {
                    return Ok(Event::Found);
                }
            } else if self.frames.is_empty() {
                return Ok(Event::Exhausted);
            } else {
                self.try_next();
            }
        }
        Ok(Event::Paused)
    }

    /// Looks at a new position, and tells whether it is a cover.
    fn arrive(&mut self, since: Mark) -> bool {
        self.steps += 2 + (self.position.work_since(since) / CHANGES_A_STEP) as u64;
        if self.goal == Goal::Find && self.position.is_cover() {
            return true;
        }
        let (item, may_stay_empty) = match self.position.branch(since) {
            Branch::Dead => return false,
            Branch::Complete => {
                *self.tally() += 1u32;
                return true;
            }
            Branch::On { item, may_stay_empty } => (item, may_stay_empty),
        };
        if let Some((key, covers)) = self.memo.get(self.position.hash()) {
            self.position.write_key(&mut self.key);
            if key == self.key {
                let covers = covers.clone();
                *self.tally() += covers;
                return false;
            }
        }
        let before = self.position.mark();
        self.position.close(item);
        self.frames.push(Frame {
            item,
            tried: 0,
            alternatives: self.position.links.live(item) + u32::from(may_stay_empty),
            first: self.favourite_place(item),
            before,
            ready: self.position.mark(),
            steps_before: self.steps,
            covers: BigUint::ZERO,
        });
        false
    }

    fn favourite_place(&self, item: u32) -> u32 {
        if self.favourites.is_empty() {
            return 0;
        }
        let links = &self.position.links;
        let number = |place| self.position.number(links.option_at(item, place));
        (0..links.live(item)).find(|&place| self.favourites.contains(&number(place))).unwrap_or(0)
    }

    /// Takes the deepest branch's next alternative, or leaves that branch.
    fn try_next(&mut self) {
        let Some(frame) = self.frames.last_mut() else { return };
        self.position.undo(frame.ready);
        if frame.tried < frame.alternatives {
            frame.tried += 1;
            if frame.choice(&self.position).is_none_or(|option| self.position.choose(option)) {
                // An item of the rules is looked at only when it shrinks, as closing this one may do.
                let is_whole = frame.tried == 1 || self.position.has_rules();
                self.arrived = Some(if is_whole { frame.before } else { frame.ready });
            }
        } else if let Some(Frame { before, steps_before, covers, .. }) = self.frames.pop() {
            self.position.undo(before);
            *self.tally() += &covers;
            let reusable = self.goal == Goal::Count || covers.is_zero();
            if reusable && self.steps - steps_before >= WORTH_REMEMBERING {
                self.position.write_key(&mut self.key);
                self.memo.insert(self.position.hash(), &self.key, covers);
            }
        }
    }

    fn tally(&mut self) -> &mut BigUint {
        self.frames.last_mut().map_or(&mut self.total, |frame| &mut frame.covers)
    }

    /// The model's numbers for the options of the cover just found.
    pub(super) fn chosen(&self) -> Vec<u32> {
        let options = self.frames.iter().filter_map(|frame| frame.choice(&self.position));
        options.map(|option| self.position.number(option)).collect()
    }

    /// The share of the tree behind us, were all branches equally large (Knuth's estimate).
    pub(super) fn fraction_done(&self) -> f64 {
        let shares = self.frames.iter().take(40).rev();
        shares.fold(0.0, |below, frame| {
            (f64::from(frame.tried.saturating_sub(1)) + below) / f64::from(frame.alternatives)
        })
    }

    pub(super) fn into_total(self) -> BigUint {
        self.total
    }
}

impl Frame {
    /// The option being tried, unless the item is being left empty.
    fn choice(&self, position: &Position) -> Option<u32> {
        let (turn, live) = (self.tried - 1, position.links.live(self.item));
        let place = if turn == 0 { self.first } else { turn - u32::from(turn <= self.first) };
        (turn < live).then(|| position.links.option_at(self.item, place))
    }
}
