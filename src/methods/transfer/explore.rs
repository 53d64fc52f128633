//! Finds every state that the cut can have in the middle of a strip of any length.

use std::mem::take;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::matrix::{Layer, Matrix};
use super::steps::{State, Steps};
use crate::model::{Middle, Model};
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Reservation, Result};

/// With more states at one cut, a recurrence would take days.
const MAX_STATES: usize = 1_000_000;

/// The states between two steps, numbered as they are found.
#[derive(Default)]
struct Cut {
    numbers: FxHashMap<State, u32>,
    /// The last of them, which have yet to take the next step.
    fresh: Vec<State>,
}

impl Cut {
    fn number(&mut self, state: State) -> u32 {
        let next = self.numbers.len() as u32;
        *self.numbers.entry(state).or_insert_with_key(|state| {
            self.fresh.push(state.clone());
            next
        })
    }
}

struct Explorer<'a> {
    steps: Steps,
    control: &'a Control,
    memory: Reservation,
    bytes: u64,
}

impl Explorer<'_> {
    /// Adds a row to the step's layer for each of some states.
    fn advance(
        &mut self,
        step: usize,
        states: &[State],
        layer: &mut Layer,
        next: &mut Cut,
    ) -> Result<()> {
        for batch in states.chunks(1024) {
            self.control.check()?;
            self.control.report("finding states", None);
            let (edges, known) = (layer.targets.len(), next.numbers.len());
            for state in batch {
                self.steps.take(step, state, |reached| layer.targets.push(next.number(reached)));
                layer.end_row();
            }
            self.bytes += 8 * (layer.targets.len() - edges + batch.len()) as u64;
            self.bytes += cut_bytes(next.numbers.len() - known);
            self.memory.resize(self.bytes)?;
            if next.numbers.len() > MAX_STATES {
                return Err(Error::undecided(format!(
                    "the strip is too wide for a recurrence: a cut across it has over {} states",
                    grouped(MAX_STATES)
                )));
            }
        }
        Ok(())
    }

    /// The layer of a step that is taken only once, and the states after it.
    fn pass(&mut self, step: usize, cut: Cut) -> Result<(Layer, Cut)> {
        let (mut layer, mut next) = Default::default();
        self.advance(step, &cut.fresh, &mut layer, &mut next)?;
        self.bytes = self.bytes.saturating_sub(cut_bytes(cut.numbers.len()));
        Ok((layer, next))
    }
}

fn cut_bytes(states: usize) -> u64 {
    4 * (states * size_of::<State>()) as u64
}

pub(super) fn matrix(model: &Model, middle: Middle, control: &Control) -> Result<Matrix> {
    let memory = control.reserve(16 * model.option_bytes())?;
    let (steps, bytes) = (Steps::new(model, middle), 16 * model.option_bytes());
    let shift = steps.shift().ok_or_else(|| Error::internal("the strip does not repeat"))?;
    let ([before, after, end], mut cut) = (steps.cuts(), Cut::default());
    cut.number(State::new());
    let mut head = vec![BigUint::from(u8::from(!steps.is_hopeless))];
    let mut explorer = Explorer { steps, control, memory, bytes };
    for step in 0..before {
        let layer;
        (layer, cut) = explorer.pass(step, cut)?;
        head = layer.forward(&head, cut.numbers.len());
    }

    // The last layer of the cycle takes each state after the middle to its twin before it.
    let mut cuts: Vec<Cut> =
        [cut].into_iter().chain((before..after).map(|_| Cut::default())).collect();
    let (mut cycle, mut ends) = (vec![Layer::default(); cuts.len()], Vec::new());
    while !cuts[0].fresh.is_empty() {
        for (place, step) in (before..after).enumerate() {
            let states = take(&mut cuts[place].fresh);
            explorer.advance(step, &states, &mut cycle[place], &mut cuts[place + 1])?;
        }
        for state in take(&mut cuts[after - before].fresh) {
            let mut twin: State = state.iter().map(|counter| shift[counter]).collect();
            twin.sort_unstable();
            cycle[after - before].targets.push(cuts[0].number(twin));
            cycle[after - before].end_row();
            ends.push(state);
        }
    }
    head.resize(cuts[0].numbers.len(), BigUint::ZERO);
    explorer.bytes -=
        cuts.drain(..).map(|cut| cut_bytes(cut.numbers.len())).sum::<u64>().min(explorer.bytes);

    let (mut cut, mut layers) = (Cut { fresh: ends, ..Cut::default() }, Vec::new());
    for step in after..end {
        let layer;
        (layer, cut) = explorer.pass(step, cut)?;
        layers.push(layer);
    }
    // All counters are closed by now, so the only state left is the empty one.
    let mut tail = vec![BigUint::from(1u8); cut.numbers.len()];
    for layer in cycle[..after - before].iter().chain(&layers).rev() {
        control.check()?;
        tail = layer.rows().map(|row| row.iter().map(|&to| &tail[to as usize]).sum()).collect();
    }
    Ok(Matrix::new(head, cycle, tail, explorer.memory))
}
