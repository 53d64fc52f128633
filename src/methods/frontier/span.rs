//! How many steps the next circuit should take.
//!
//! A longer circuit moves the table less often, but touches more bits, and so has more nodes to
//! compile and to keep in the cache. A sample of the states tells how many more.

use std::convert::Infallible;
use std::ops::Range;

use super::key::{Index, Key};
use super::steps::Step;
use super::table::{Chunk, Table};
use crate::runtime::{Random, parallel};

const LONGEST: usize = 32;
/// So few states gain nothing from sharing a circuit.
const FEW_STATES: usize = 256;
const MOST_SAMPLES: usize = 2048;
/// A larger table is out of the cache, and not worth reading through for a sample.
const WORTH_SKIMMING: usize = 128 * MOST_SAMPLES;
// A relay's first leg must end at the same step each time that it is taken.
const _: () = assert!(super::WORTH_DEALING <= WORTH_SKIMMING);
const CHUNKS_A_TASK: usize = 256;

/// The costs of moving a state to the next table, and of compiling a node, in about nanoseconds.
const MOVE_COST: f64 = 10.0;
const COMPILE_COST: f64 = 50.0;

/// The first few of the steps allowed, and the bits that they touch. For a table that is to `keep`,
/// it depends on the content alone, never on the order that the threads left it in.
pub(super) fn choose<const W: usize>(
    steps: &[Step<W>],
    Range { start, end: limit }: Range<usize>,
    table: &Table<W>,
    (threads, keep): (usize, bool),
) -> (Range<usize>, Key<W>) {
    let states = table.len();
    let limit = limit.min(start + LONGEST);
    if states <= FEW_STATES {
        return (start..limit, !Key::EMPTY);
    }
    let sample = match keep || states < WORTH_SKIMMING {
        true => sample(table, (states / 32).clamp(64, MOST_SAMPLES), threads),
        false => skim(table),
    };
    cheapest(steps, start..limit, (states, table.digits), |active| patterns(&sample, active))
}

/// Chooses again within `span`, now that all its `inputs` are known, if compiling them would cost
/// much. A sample misses the rare patterns, and with pieces that reach far those are most of them.
pub(super) fn shorten<const W: usize>(
    steps: &[Step<W>],
    (span, active): (Range<usize>, Key<W>),
    inputs: Index<W>,
    (states, digits): (usize, usize),
) -> (Range<usize>, Key<W>, Index<W>) {
    let compiling = COMPILE_COST * nodes(inputs.len() as f64, span.len());
    if states <= FEW_STATES || compiling < 2.0 * MOVE_COST * states as f64 {
        return (span, active, inputs);
    }
    let under = |bits| inputs.keys().iter().map(|&input| input & bits).collect::<Index<W>>();
    let (span, active) = cheapest(steps, span, (states, digits), |bits| under(bits).len() as f64);
    (span, active, under(active))
}

/// `patterns` tells how many of them some bits have.
fn cheapest<const W: usize>(
    steps: &[Step<W>],
    Range { start, end: limit }: Range<usize>,
    (states, digits): (usize, usize),
    patterns: impl Fn(Key<W>) -> f64,
) -> (Range<usize>, Key<W>) {
    let (mut active, mut best) = (Key::EMPTY, (f64::INFINITY, start + 1, !Key::EMPTY));
    let mut inputs = 1.0;
    for end in start + 1..=limit {
        if steps[end - 1].touches.meets(!active) {
            active = active | steps[end - 1].touches;
            inputs = patterns(active).min(states as f64);
        }
        let (length, nodes) = ((end - start) as f64, nodes(inputs, end - start));
        let shared = (MOVE_COST + COMPILE_COST * nodes / states as f64) / length;
        let cost = shared + flow_cost(nodes * digits as f64);
        if cost < best.0 {
            best = (cost, end, active);
        } else if cost > 1.5 * best.0 {
            break;
        }
    }
    (start..best.1, best.2)
}

fn nodes(inputs: f64, steps: usize) -> f64 {
    inputs * (1.0 + steps as f64 / 2.0)
}

/// The cost of one state in one step, which rises as the rows outgrow each cache.
fn flow_cost(row_words: f64) -> f64 {
    (0.3 + (row_words / 30_000.0).sqrt()).min(8.0)
}

/// About `size` of the states, chosen by their hashes.
fn sample<const W: usize>(table: &Table<W>, size: usize, threads: usize) -> Vec<Key<W>> {
    let below = (u64::MAX / table.len() as u64).saturating_mul(size as u64);
    let of_chunks = |chunks: &[Chunk]| {
        let mut sample = Vec::new();
        for chunk in chunks {
            let states = chunk.records(W + table.digits).map(Key::of);
            sample.extend(states.filter(|state| state.hash(0xa076_1d64_78bd_642f) < below));
        }
        Ok::<_, Infallible>(sample)
    };
    let Ok(samples) = parallel::try_map(threads, table.chunks.chunks(CHUNKS_A_TASK), of_chunks);
    samples.concat()
}

/// One state from each of [`MOST_SAMPLES`] equal stretches of the table.
fn skim<const W: usize>(table: &Table<W>) -> Vec<Key<W>> {
    let (stretch, mut random) = (table.len() / MOST_SAMPLES, Random::new(0));
    let (mut sample, mut next, mut passed) = (Vec::new(), 0, 0);
    for chunk in &table.chunks {
        let records = chunk.records(W + table.digits);
        while let Some(record) = records.clone().nth(next - passed) {
            sample.push(Key::of(record));
            next = sample.len() * stretch + random.below(stretch);
        }
        passed += records.len();
    }
    sample
}

/// Chao's estimate of how many patterns the `active` bits have, from those seen once and twice.
fn patterns<const W: usize>(sample: &[Key<W>], active: Key<W>) -> f64 {
    let (mut index, mut times) = (Index::new(), vec![0u32; sample.len()]);
    sample.iter().for_each(|&state| times[index.number(state & active) as usize] += 1);
    let seen = |often| times.iter().filter(|&&times| times == often).count() as f64;
    index.len() as f64 + seen(1) * seen(1) / (2.0 * seen(2) + 0.5)
}
