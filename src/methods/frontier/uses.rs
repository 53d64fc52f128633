//! How many tilings use each option, from one pass forward and one back.
//!
//! The tilings along an edge are the ways to reach its source, times the ways to finish from its
//! target. With a hole as an option, that answers every position of the hole at once.

use std::ops::Range;
use std::sync::Mutex;

use num_bigint::BigUint;

use super::circuit::DEAD;
use super::digits::{self, Products};
use super::key::{Index, Key};
use super::pass::Record;
use super::replay::{Replay, Stage, gather};
use super::table::{Chunk, Pool, Table, Writer, locked, records_in};
use crate::runtime::{Control, Reservation, Stop, parallel};

/// The number of tilings that use each of `options`.
pub(super) fn tally<const W: usize>(
    record: Record<W>,
    options: Range<u32>,
    control: &Control,
) -> Result<Vec<BigUint>, Stop> {
    let Record { mut stages, pool, total, states } = record;
    let mut uses = vec![BigUint::ZERO; options.len()];
    if total == BigUint::ZERO {
        return Ok(uses);
    }
    // From a state that can be reached, there are no more ways to finish than there are tilings.
    let digits = digits::to_hold(&total);
    let (mut ahead, mut done) = (Table::<W>::unit(digits, &pool)?, 0);
    let cores = control.thread_count();
    while let Some(stage) = stages.pop() {
        let (parts, active) = (stage.table.parts.len(), stage.circuit.active);
        let threads = cores.min(parts);
        let (finishes, _) = ahead.split((active, parts), threads, &pool, control)?;
        let queue = Mutex::new(stage.table.parts.iter().zip(finishes.parts));
        let work = || {
            let mut back = Backflow::new(&stage, options.clone(), digits, control)?;
            while let Some((starts, finishes)) = { locked(&queue).next() } {
                back.run_part(starts, &finishes, &pool, control)?;
                finishes.into_iter().for_each(|chunk| pool.give(chunk));
            }
            Ok((back.written, back.products))
        };
        ahead = Table { chunks: Vec::new(), digits, top: 0 };
        for result in parallel::workers(threads, work) {
            let (written, products) = result?;
            ahead.chunks.extend(written.finish());
            uses.iter_mut().zip(products).for_each(|(uses, products)| *uses += products.value());
        }
        drop(queue);
        for part in stage.table.parts {
            done += records_in(&part, W + stage.table.digits);
            part.into_iter().for_each(|chunk| pool.give(chunk));
        }
        control.report("sweeping", Some(done as f64 / states as f64));
    }
    Ok(uses)
}

/// One thread's share of a stage, on the way back.
struct Backflow<'a, const W: usize> {
    stage: &'a Stage<W>,
    replay: Replay<'a, W>,
    outputs: Index<W>,
    options: Range<u32>,
    digits: usize,
    /// For each node that the group reaches, the ways to finish from it. The rest are 0.
    finishes: Vec<u64>,
    products: Vec<Products>,
    written: Writer,
    _memory: Reservation,
}

impl<'a, const W: usize> Backflow<'a, W> {
    fn new(
        stage: &'a Stage<W>,
        options: Range<u32>,
        digits: usize,
        control: &Control,
    ) -> Result<Backflow<'a, W>, Stop> {
        let circuit = &stage.circuit;
        let index_bytes = circuit.outputs.len() as u64 * Index::<W>::BYTES_A_KEY;
        Ok(Backflow {
            _memory: control.reserve(8 * (circuit.nodes() * digits) as u64 + index_bytes)?,
            replay: Replay::new(stage, control)?,
            outputs: circuit.outputs.iter().copied().collect(),
            finishes: vec![0; circuit.nodes() * digits],
            products: vec![Products::default(); options.len()],
            written: Writer::default(),
            stage,
            options,
            digits,
        })
    }

    /// Writes the ways to finish from each state of `starts`, given those from the next states.
    fn run_part(
        &mut self,
        starts: &[Chunk],
        finishes: &[Chunk],
        pool: &Pool,
        control: &Control,
    ) -> Result<(), Stop> {
        let (active, start_digits) = (self.stage.circuit.active, self.stage.table.digits);
        let records = records_in(starts, W + start_digits) + records_in(finishes, W + self.digits);
        let _memory = control.reserve(records as u64 * (96 + Index::<W>::BYTES_A_KEY))?;
        let ends = finishes.iter().flat_map(|chunk| chunk.records(W + self.digits));
        let groups: Index<W> = ends.map(|record| Key::of(record) & !active).collect();
        let starts = gather(starts, start_digits, active, &groups);
        let finishes = gather(finishes, self.digits, active, &groups);
        for (number, (starts, finishes)) in starts.iter().zip(&finishes).enumerate() {
            if number % 64 == 0 {
                control.check()?;
            }
            self.replay.run(starts);
            match self.digits {
                1 => self.run_group(starts, finishes, 1, pool),
                2 => self.run_group(starts, finishes, 2, pool),
                3 => self.run_group(starts, finishes, 3, pool),
                digits => self.run_group(starts, finishes, digits, pool),
            }?;
        }
        Ok(())
    }

    #[inline(always)]
    fn run_group(
        &mut self,
        starts: &[&[u64]],
        ends: &[&[u64]],
        digits: usize,
        pool: &Pool,
    ) -> Result<(), Stop> {
        let Backflow { stage, replay, finishes, options, products, .. } = self;
        let (circuit, row) = (&stage.circuit, |node: usize| node * digits..(node + 1) * digits);
        for record in ends {
            if let Some(output) = self.outputs.find(Key::of(record) & circuit.active) {
                finishes[row(circuit.inner_nodes() + output as usize)]
                    .copy_from_slice(&record[W..]);
            }
        }
        for node in replay.reached.iter().rev().map(|&node| node as usize) {
            let (here, later) = finishes[node * digits..].split_at_mut(digits);
            for edge in circuit.edges(node) {
                let there = &later[row(circuit.targets[edge] as usize - node - 1)];
                here.iter_mut().zip(there).for_each(|(sum, digit)| *sum += digit);
                if options.contains(&circuit.options[edge]) {
                    let option = circuit.options[edge] - options.start;
                    products[option as usize].add(replay.count(node), there);
                }
            }
            digits::settle(here);
        }
        for record in starts {
            let node = circuit.entry(Key::of(record));
            if node != DEAD && finishes[row(node as usize)].iter().any(|&digit| digit != 0) {
                let room = self.written.room(W + digits, pool)?;
                room[..W].copy_from_slice(&record[..W]);
                room[W..].copy_from_slice(&finishes[row(node as usize)]);
                self.written.keep(W + digits);
            }
        }
        replay.reached.iter().for_each(|&node| finishes[row(node as usize)].fill(0));
        Ok(())
    }
}
