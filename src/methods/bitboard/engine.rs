//! Picks the kernel whose words fit a layout, finds memory for it, and drives it.

use std::sync::Arc;

use super::batch::FIRST_BATCH;
use super::kernel::Kernel;
use super::layout::Layout;
use super::round::ROUND;
use super::table::Cuts;
use crate::model::Model;
use crate::runtime::{Control, Reservation, Stop};

/// The steps between two looks at the clock.
const STRIDE: u64 = 1 << 17;

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    /// The most states to gather at one depth before going deeper.
    pub(super) batch: usize,
    /// Whether each cover is wanted. If not, equal states are merged.
    pub(super) lists: bool,
    /// Whether to use the processor's vector instructions, if it has them.
    pub(super) vectors: bool,
}

impl Settings {
    pub(super) const LISTING: Settings = Settings { batch: 2 * ROUND, lists: true, vectors: true };

    /// A long search may grow its batches far, to find more states to merge.
    pub(super) fn counting(steps: f64) -> Settings {
        let batch = ((steps / 256.0) as usize).clamp(FIRST_BATCH, 1 << 19);
        Settings { batch, lists: false, vectors: true }
    }
}

/// A [`Kernel`] of any size.
pub(super) trait Engine: Send {
    /// Works for about `steps`, or until it has added to `found`. True once the search is over.
    fn advance(&mut self, steps: u64, found: &mut Vec<Vec<u32>>) -> bool;
    /// The moves tried so far.
    fn steps(&self) -> u64;
    /// The covers met so far.
    fn ways(&self) -> u128;
    /// The share of the tree behind us, were all its branches alike.
    fn fraction(&self) -> f64;
    /// Estimates the search, in place of running it. Each level of the tree is thinned at random
    /// to `width` tasks, which stand for the rest (Chen's heuristic sampling).
    fn sample(&mut self, width: usize) -> Sample;
}

/// What a thinned tree says of the whole one.
#[derive(Debug, PartialEq)]
pub(super) struct Sample {
    pub(super) steps: f64,
    /// For each first move, a weight that grows with the steps below it.
    pub(super) openings: Vec<f64>,
}

/// The words in a row of the table: the moves of one cell, and at least two for dead ends.
fn row_words(layout: &Layout) -> usize {
    (layout.move_words() + 2).next_power_of_two().max(4)
}

pub(super) fn engine(layout: Arc<Layout>, settings: Settings) -> Box<dyn Engine> {
    match (layout.span < u64::BITS, row_words(&layout)) {
        (true, 4) => Box::new(Kernel::<u64, 4>::new(layout, settings)),
        (true, 8) => Box::new(Kernel::<u64, 8>::new(layout, settings)),
        (false, 4) => Box::new(Kernel::<u128, 4>::new(layout, settings)),
        (false, 8) => Box::new(Kernel::<u128, 8>::new(layout, settings)),
        _ => Box::new(Kernel::<u128, 16>::new(layout, settings)),
    }
}

/// At most what a kernel takes that holds so many states.
fn bytes(layout: &Layout, states: usize) -> u64 {
    // A vector that has grown by doubling may be half empty.
    let each_state = 2 * (48 + 16 * layout.move_words());
    let tables = Cuts::of(layout).table_bytes(layout, row_words(layout));
    tables + (states * each_state + layout.moves.len() * 160) as u64
}

/// An estimate of the search, and the cost of making it.
pub(super) fn sample(
    layout: &Arc<Layout>,
    width: usize,
    control: &Control,
) -> Result<(Sample, f64), Stop> {
    let _memory = control.reserve(bytes(layout, ROUND + 64 * width))?;
    let mut engine = engine(Arc::clone(layout), Settings::LISTING);
    let mut sample = engine.sample(width);
    // Each chunk of a state is one more look-up, so a step costs more in some orders.
    let cuts = Cuts::of(layout);
    let price = 0.6 + 0.013 * (cuts.all * row_words(layout)) as f64;
    sample.steps *= price;
    let setup = cuts.table_bytes(layout, row_words(layout)) / 48 + 10 * layout.moves.len() as u64;
    Ok((sample, setup as f64 + price * engine.steps() as f64))
}

/// A search under way.
pub(crate) struct Run {
    engine: Box<dyn Engine>,
    /// Covers that have been found and not yet handed out.
    found: Vec<Vec<u32>>,
    exhausted: bool,
    /// The model, if it has rules that a cover may break.
    sieve: Option<Box<Model>>,
    _memory: Reservation,
}

impl Run {
    pub(super) fn new(
        layout: Arc<Layout>,
        mut settings: Settings,
        control: &Control,
    ) -> Result<Run, Stop> {
        let needs = |batch| bytes(&layout, (layout.depth() + 2) * (batch + 2 * ROUND));
        let memory = loop {
            match control.reserve(needs(settings.batch)) {
                Err(_) if settings.batch > ROUND => settings.batch /= 4,
                reserved => break reserved?,
            }
        };
        let exhausted = layout.counters.hopeless;
        let (engine, found) = (engine(layout, settings), Vec::new());
        Ok(Run { engine, found, exhausted, sieve: None, _memory: memory })
    }

    /// Gives only the covers that keep the model's rules. It must list, if there are any.
    pub(super) fn sifted_by(self, model: &Model) -> Run {
        Run { sieve: (!model.items.is_empty()).then(|| Box::new(model.clone())), ..self }
    }

    pub(super) fn count(mut self, control: &Control) -> Result<u128, Stop> {
        let mut sifted = 0;
        while self.next_within(u64::MAX, control)?.is_some() {
            sifted += 1;
        }
        Ok(if self.sieve.is_some() { sifted } else { self.engine.ways() })
    }

    /// The options of another cover, unless there is none or none turns up in about `steps`.
    pub(crate) fn next_within(
        &mut self,
        steps: u64,
        control: &Control,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let until = self.engine.steps().saturating_add(steps);
        while self.found.is_empty() && !self.exhausted && self.engine.steps() < until {
            control.check()?;
            let stride = STRIDE.min(until - self.engine.steps());
            self.exhausted = self.engine.advance(stride, &mut self.found);
            if let Some(model) = &self.sieve {
                self.found.retain(|cover| model.keeps_rules(cover));
            }
            if self.found.is_empty() {
                control.report("counting", Some(self.engine.fraction()));
            }
        }
        Ok(self.found.pop())
    }

    pub(super) fn is_over(&self) -> bool {
        self.exhausted && self.found.is_empty()
    }
}
