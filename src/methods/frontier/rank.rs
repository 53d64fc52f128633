//! Numbers the tilings from 0, and finds the one with any number. A uniform number is then a
//! uniform tiling.
//!
//! The ways to reach a node are numbered in turn: first those that enter the circuit there, and
//! then those along each edge that leads to it. So a number is traced back from the last node.

use num_bigint::BigUint;

use super::digits;
use super::key::{Index, Key};
use super::pass::Record;
use super::replay::{Replay, Stage, gather};
use super::steps::NO_OPTION;
use super::table::part_of;
use crate::methods::Ranking;
use crate::runtime::{Control, Stop, parallel};

/// A tiling that is traced back as far as `state`, and is the way numbered `rank` to reach it.
struct Trail<const W: usize> {
    place: usize,
    state: Key<W>,
    rank: BigUint,
    options: Vec<u32>,
}

impl<const W: usize> Ranking for Record<W> {
    fn total(&self) -> &BigUint {
        &self.total
    }

    fn covers(&self, ranks: Vec<BigUint>, control: &Control) -> Result<Vec<Vec<u32>>, Stop> {
        let trail = |(place, rank)| Trail { place, state: Key::EMPTY, rank, options: Vec::new() };
        let mut trails: Vec<Trail<W>> = ranks.into_iter().enumerate().map(trail).collect();
        let cores = control.thread_count();
        for stage in self.stages.iter().rev() {
            let back = Back::new(stage);
            let passive = |trail: &Trail<W>| trail.state & !stage.circuit.active;
            let part = |trail: &Trail<W>| part_of(passive(trail), stage.table.parts.len());
            trails.sort_by_cached_key(|trail| (part(trail), passive(trail)));
            let parts: Vec<_> = trails.chunk_by_mut(|a, b| part(a) == part(b)).collect();
            parallel::try_map(cores, parts, |trails| back.trace_part(trails, control))?;
        }
        trails.sort_unstable_by_key(|trail| trail.place);
        Ok(trails.into_iter().map(|trail| trail.options).collect())
    }
}

/// A stage, read backward.
struct Back<'a, const W: usize> {
    stage: &'a Stage<W>,
    outputs: Index<W>,
    /// The target, the source and the option of each edge, in sorted order.
    edges: Vec<(u32, u32, u32)>,
}

impl<'a, const W: usize> Back<'a, W> {
    fn new(stage: &'a Stage<W>) -> Back<'a, W> {
        let circuit = &stage.circuit;
        let leaving = |node: usize| {
            let edge =
                move |edge: usize| (circuit.targets[edge], node as u32, circuit.options[edge]);
            circuit.edges(node).map(edge)
        };
        let mut edges: Vec<_> = (0..circuit.inner_nodes()).flat_map(leaving).collect();
        edges.sort_unstable();
        Back { stage, outputs: circuit.outputs.iter().copied().collect(), edges }
    }

    /// Traces trails that all lie in one part of the table, and are sorted by group.
    fn trace_part(&self, trails: &mut [Trail<W>], control: &Control) -> Result<(), Stop> {
        let Stage { circuit, table } = self.stage;
        let passive = |trail: &Trail<W>| trail.state & !circuit.active;
        let groups: Index<W> = trails.iter().map(passive).collect();
        let part = &table.parts[part_of(passive(&trails[0]), table.parts.len())];
        let records = gather(part, table.digits, circuit.active, &groups);
        let mut replay = Replay::new(self.stage, control)?;
        for (trails, records) in trails.chunk_by_mut(|a, b| passive(a) == passive(b)).zip(records) {
            control.check()?;
            replay.run(&records);
            let mut entries: Vec<_> = records
                .into_iter()
                .map(|record| (circuit.entry(Key::of(record)), record))
                .collect();
            entries.sort_unstable_by_key(|&(node, _)| node);
            trails.iter_mut().for_each(|trail| self.trace(trail, &replay, &entries));
        }
        Ok(())
    }

    /// The rank stays under the count of the node that the trail has come back to.
    fn trace(&self, trail: &mut Trail<W>, replay: &Replay<'_, W>, entries: &[(u32, &[u64])]) {
        let circuit = &self.stage.circuit;
        let output = self.outputs.find(trail.state & circuit.active);
        let mut node = circuit.inner_nodes() as u32 + output.expect("every state was an output");
        let mut falls_in = |count: &[u64]| {
            let ways = digits::value(count);
            let is_inside = trail.rank < ways;
            if !is_inside {
                trail.rank -= ways;
            }
            is_inside
        };
        loop {
            if let Ok(place) = entries.binary_search_by_key(&node, |&(node, _)| node)
                && falls_in(&entries[place].1[W..])
            {
                trail.state = Key::of(entries[place].1);
                return;
            }
            let first = self.edges.partition_point(|&(target, ..)| target < node);
            let mut edges = self.edges[first..].iter().take_while(|&&(target, ..)| target == node);
            let edge = edges.find(|&&(_, source, _)| falls_in(replay.count(source as usize)));
            let &(_, source, option) = edge.expect("a node's count is the sum of its sources");
            trail.options.extend((option != NO_OPTION).then_some(option));
            node = source;
        }
    }
}
