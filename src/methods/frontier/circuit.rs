//! A run of steps, worked out once for the bits that it touches.
//!
//! A few steps touch only a short stretch of the cut: the *active* bits. All the states that
//! agree there behave alike, whatever their other, *passive*, bits. So the hashing and the fit
//! tests are done once for each active pattern, and leave a graph along which counts are added.

use std::ops::Range;

use super::Plan;
use super::digits::MAX_GAIN;
use super::key::{Index, Key};
use super::steps::{ForwardCheck, NO_OPTION, Step};
use crate::runtime::{Control, Reservation, Stop};

/// A pattern that leads nowhere has no node.
pub(super) const DEAD: u32 = u32::MAX;
/// With fewer outputs than this, setting up the forward check costs more than it saves.
const WORTH_PRUNING: usize = 64;
/// A circuit or a table of this size costs next to nothing.
const SMALL: usize = 1024;
/// A table grows about this many times at most in one circuit, so that a pass sees trouble coming.
pub(super) const MOST_GROWTH: usize = 16;

/// A graph whose paths from an input to an output are the ways to take the steps.
///
/// Every edge leads to a higher node. The outputs are the last nodes, and have no edges.
#[derive(Debug)]
pub(super) struct Circuit<const W: usize> {
    pub(super) span: Range<usize>,
    pub(super) active: Key<W>,
    pub(super) inputs: Index<W>,
    /// The node of each input, or [`DEAD`].
    pub(super) entries: Vec<u32>,
    /// Where each inner node's edges begin, and then where the last one's end.
    pub(super) starts: Vec<u32>,
    pub(super) targets: Vec<u32>,
    /// The option that each edge places.
    pub(super) options: Vec<u32>,
    pub(super) outputs: Vec<Key<W>>,
    /// No node is reached by more paths from the inputs.
    pub(super) gain: u64,
    _memory: Reservation,
}

impl<const W: usize> Circuit<W> {
    /// Takes as many of the steps of `span` as it can, and at least one. It takes no more once
    /// it is large beside the table of `states` that it is for, or would enlarge that table
    /// by more than `growth` times.
    pub(super) fn compile(
        (plan, steps): (&Plan<'_>, &[Step<W>]),
        (mut span, active): (Range<usize>, Key<W>),
        inputs: Index<W>,
        (states, growth): (usize, usize),
        control: &Control,
    ) -> Result<Circuit<W>, Stop> {
        let mut draft = Draft::new(&inputs, control)?;
        let most_nodes = 8 * inputs.len() + states / 8 + SMALL;
        let most_outputs = inputs.len() * (growth + SMALL / states);
        for place in span.clone() {
            let step = &steps[place];
            let may_overflow = draft.gain * (step.moves.len() as u64 + 1) > MAX_GAIN;
            let is_large = draft.paths.len() >= most_nodes || draft.layer.len() >= most_outputs;
            if place > span.start && (is_large || may_overflow) {
                span.end = place;
                break;
            }
            draft.take(step, control)?;
        }
        if draft.gain > MAX_GAIN {
            // Steps that close counters can merge more paths than they have moves.
            let shorter = span.start..span.end - 1;
            return match shorter.is_empty() {
                true => Err(Stop::Memory),
                false => Circuit::compile(
                    (plan, steps),
                    (shorter, active),
                    inputs,
                    (states, growth),
                    control,
                ),
            };
        }
        let forward_check = match draft.layer.len() >= WORTH_PRUNING {
            true => ForwardCheck::after(plan, span.clone(), active),
            false => ForwardCheck::default(),
        };
        draft.finish(span, active, inputs, &forward_check)
    }

    pub(super) fn inner_nodes(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn nodes(&self) -> usize {
        self.inner_nodes() + self.outputs.len()
    }

    /// The edges that leave a node.
    #[inline(always)]
    pub(super) fn edges(&self, node: usize) -> Range<usize> {
        match self.starts.get(node..node + 2) {
            Some(ends) => ends[0] as usize..ends[1] as usize,
            None => 0..0,
        }
    }

    /// The node at which a state enters, or [`DEAD`].
    #[inline(always)]
    pub(super) fn entry(&self, state: Key<W>) -> u32 {
        self.inputs.find(state & self.active).map_or(DEAD, |input| self.entries[input as usize])
    }
}

/// A circuit being built, its nodes numbered as they appear. A pattern whose cell is covered
/// keeps its node through a step, so that there is an edge only where a tile is placed.
struct Draft<const W: usize> {
    /// The patterns after the steps so far, and their nodes. No edge leaves those nodes yet.
    layer: Index<W>,
    layer_nodes: Vec<u32>,
    spare: Index<W>,
    /// The nodes that have edges, each after all that lead to it, with the end of its edges.
    expanded: Vec<(u32, u32)>,
    /// The target and the option of each edge.
    edges: Vec<(u32, u32)>,
    /// For each node, the number of paths to it.
    paths: Vec<u64>,
    gain: u64,
    memory: Reservation,
}

impl<const W: usize> Draft<W> {
    fn new(inputs: &Index<W>, control: &Control) -> Result<Draft<W>, Stop> {
        Ok(Draft {
            memory: control.reserve(3 * inputs.len() as u64 * Index::<W>::BYTES_A_KEY)?,
            layer: inputs.clone(),
            layer_nodes: (0..inputs.len() as u32).collect(),
            spare: Index::new(),
            expanded: Vec::new(),
            edges: Vec::new(),
            paths: vec![1; inputs.len()],
            gain: 1,
        })
    }

    fn take(&mut self, step: &Step<W>, control: &Control) -> Result<(), Stop> {
        std::mem::swap(&mut self.layer, &mut self.spare);
        let before = std::mem::replace(&mut self.spare, Index::new());
        let nodes = std::mem::take(&mut self.layer_nodes);
        self.layer.clear();
        let patterns = before.keys().iter().copied().zip(nodes.iter().copied());
        for (pattern, node) in patterns.clone().filter(|(pattern, _)| pattern.meets(step.own)) {
            let Some(next) = step.pass(pattern) else { continue };
            if self.layer.number(next) as usize == self.layer_nodes.len() {
                self.layer_nodes.push(node);
            } else {
                self.link(node, next, NO_OPTION);
                self.expanded.push((node, self.edges.len() as u32));
            }
        }
        let mut next_check = self.edges.len();
        for (pattern, node) in patterns.filter(|(pattern, _)| !pattern.meets(step.own)) {
            if self.edges.len() >= next_check {
                next_check += 4096;
                self.account(before.len(), control)?;
            }
            for way in &step.moves {
                if let Some(next) = step.take(pattern, way) {
                    self.link(node, next, way.option);
                }
            }
            self.expanded.push((node, self.edges.len() as u32));
        }
        self.spare = before;
        Ok(())
    }

    #[inline]
    fn link(&mut self, from: u32, pattern: Key<W>, option: u32) {
        let place = self.layer.number(pattern) as usize;
        if place == self.layer_nodes.len() {
            self.layer_nodes.push(self.paths.len() as u32);
            self.paths.push(0);
        }
        let to = self.layer_nodes[place];
        self.paths[to as usize] += self.paths[from as usize];
        self.gain = self.gain.max(self.paths[to as usize]);
        self.edges.push((to, option));
    }

    fn account(&mut self, earlier_patterns: usize, control: &Control) -> Result<(), Stop> {
        if self.edges.len() + self.paths.len() > i32::MAX as usize {
            return Err(Stop::Memory);
        }
        let patterns = (2 * earlier_patterns + self.layer.len()) as u64;
        let graph = 24 * self.edges.len() + 48 * self.paths.len();
        self.memory.resize(patterns * Index::<W>::BYTES_A_KEY + graph as u64)?;
        control.check()
    }

    /// Drops the nodes that lead to no living output, and numbers the rest in order.
    fn finish(
        mut self,
        span: Range<usize>,
        active: Key<W>,
        inputs: Index<W>,
        forward_check: &ForwardCheck<W>,
    ) -> Result<Circuit<W>, Stop> {
        // Nodes are numbered from the last until it is known how many live.
        let mut from_last = vec![DEAD; self.paths.len()];
        let (mut outputs, mut targets, mut options) = (Vec::new(), Vec::new(), Vec::new());
        for (&pattern, &node) in self.layer.keys().iter().zip(&self.layer_nodes).rev() {
            if !forward_check.fails(pattern) {
                from_last[node as usize] = outputs.len() as u32;
                outputs.push(pattern);
            }
        }
        let mut ends = vec![0];
        for (place, &(node, end)) in self.expanded.iter().enumerate().rev() {
            let start = place.checked_sub(1).map_or(0, |earlier| self.expanded[earlier].1);
            for &(to, option) in &self.edges[start as usize..end as usize] {
                if from_last[to as usize] != DEAD {
                    targets.push(from_last[to as usize]);
                    options.push(option);
                }
            }
            if ends.last() != Some(&(targets.len() as u32)) {
                from_last[node as usize] = (outputs.len() + ends.len() - 1) as u32;
                ends.push(targets.len() as u32);
            }
        }
        let nodes = (outputs.len() + ends.len() - 1) as u32;
        let renumber = |&node: &u32| if node == DEAD { DEAD } else { nodes - 1 - node };
        let patterns = (inputs.len() + outputs.len()) as u64 * Index::<W>::BYTES_A_KEY;
        self.memory.resize(patterns + 8 * targets.len() as u64 + 4 * u64::from(nodes))?;
        Ok(Circuit {
            span,
            active,
            entries: from_last[..inputs.len()].iter().map(renumber).collect(),
            inputs,
            starts: ends.iter().rev().map(|end| targets.len() as u32 - end).collect(),
            targets: targets.iter().rev().map(renumber).collect(),
            options: options.iter().rev().copied().collect(),
            outputs: outputs.iter().rev().copied().collect(),
            gain: self.gain,
            _memory: self.memory,
        })
    }
}
