//! Cuts a part into shards of similar cost.
//!
//! The leaves of the search tree are laid along a line, each as long as it is thought to cost,
//! and each shard takes an equal stretch. A node is opened only if it lies across the end of a
//! stretch, so a shard looks at two paths from the root however many shards there are.
//!
//! The cut is part of the checkpoint format: a shard that was cut another way would add up wrongly
//! with the rest. So nothing here may be tuned, or depend on the machine, the method, the clock or
//! the memory limit. Costs are seeded estimates, worked out by IEEE arithmetic alone, and running
//! out of memory is an error, never a change of plan. A stored sample pins the result.

use super::branch::Item;
use super::{Planned, Shard, Splitter};
use crate::methods::bitboard::Care;
use crate::model::Part;
use crate::planner::thresholds::Dividing;
use crate::runtime::{Control, Stop};

/// The planner's numbers as they were when checkpoint format 1 was fixed.
const FORMAT_1: &Dividing = &Dividing {
    care: Care { share: 0.06, rivals: 8.0, narrowest: 96, widest: 4096 },
    trial_share: 0.015,
    least_gain: 2.0,
    symmetric: (0.5, 1.0),
    max_planned: 400,
    roughly: 0.3,
    endless: 5e14,
};
/// The length of one shard's stretch.
const STRETCH: u64 = 1 << 32;
/// A node shorter than this is not opened, and goes to the shard that holds its middle.
const GRAIN: u64 = STRETCH / 4;
/// Forced moves could otherwise lead all the way across a long board.
const MAX_DEPTH: usize = 64;
/// A shard opens several nodes, so each gets this share of the planning that the shard is worth.
const CARE: f64 = 0.2;
/// The share of a shard's cost, and the most nodes, that go into weighing one node's children.
const WEIGHING_SHARE: f64 = 0.02;
const LONGEST_WEIGHING: f64 = 1e7;

/// A part, and its place on the line.
struct Node {
    part: Part,
    start: u64,
    length: u64,
    depth: usize,
}

/// A node's children, each with its estimated cost.
struct Opened {
    children: Vec<(Part, f64)>,
    /// If each child is just one option on one required cell, all of that cell's options.
    rivals: Option<Vec<u32>>,
}

impl Node {
    /// The shard that holds the point so many halves of the way along the node.
    fn owner(&self, halves: u64, shard: Shard) -> u32 {
        let point = self.start + self.length.saturating_sub(1) * halves / 2;
        (shard.of - 1).min((point / STRETCH) as u32)
    }

    fn is_leaf(&self, shard: Shard) -> bool {
        let within_one = self.owner(0, shard) == self.owner(2, shard);
        within_one || self.length <= GRAIN || self.depth == MAX_DEPTH
    }

    /// The children, end to end over the node's own length.
    fn lay_out(&self, children: Vec<(Part, f64)>) -> Vec<Node> {
        let total: f64 = children.iter().map(|&(_, cost)| cost).sum();
        let (mut before, mut start) = (0.0, 0);
        let place = |(part, cost)| {
            before += cost;
            let end = ((before / total * self.length as f64) as u64).clamp(start, self.length);
            // Even a child of no length lies within its parent, so that its shard comes to it.
            let offset = start.min(self.length - 1);
            let length = end - std::mem::replace(&mut start, end);
            Node { part, start: self.start + offset, length, depth: self.depth + 1 }
        };
        children.into_iter().map(place).collect()
    }
}

/// A cut that is under way. The order in which its nodes are opened does not change its parts.
pub(in crate::planner) struct Cut {
    shard: Shard,
    pending: Vec<Node>,
}

impl Cut {
    pub(in crate::planner) fn new(part: Part, shard: Shard) -> Cut {
        let length = u64::from(shard.of) * STRETCH;
        Cut { shard, pending: vec![Node { part, start: 0, length, depth: 0 }] }
    }

    pub(in crate::planner) fn is_done(&self) -> bool {
        self.pending.is_empty()
    }

    /// Some more parts, unless it is done. It opens as few nodes as it can, since on a large board
    /// each takes most of a second.
    pub(in crate::planner) fn more(
        &mut self,
        splitter: Splitter<'_>,
        control: &Control,
    ) -> Result<Vec<(Part, f64)>, Stop> {
        let (shard, mut parts) = (self.shard, Vec::new());
        while parts.is_empty()
            && let Some(node) = self.pending.pop()
        {
            parts.extend(self.take(node, splitter, control)?);
            let leaves = Vec::from_iter(self.pending.extract_if(.., |node| node.is_leaf(shard)));
            for leaf in leaves.into_iter().rev() {
                parts.extend(self.take(leaf, splitter, control)?);
            }
        }
        Ok(parts)
    }

    /// What the node itself adds to the shard. Its children are left pending.
    fn take(
        &mut self,
        node: Node,
        splitter: Splitter<'_>,
        control: &Control,
    ) -> Result<Option<(Part, f64)>, Stop> {
        let shard = self.shard;
        let share = |length: u64| length as f64 / STRETCH as f64;
        let is_mine = |node: &Node| node.owner(1, shard) == shard.index;
        if !(node.owner(0, shard)..=node.owner(2, shard)).contains(&shard.index) {
            return Ok(None);
        }
        let worth = CARE * (1.0 / share(node.length)).min(1.0);
        let opened = if node.is_leaf(shard) {
            None
        } else {
            Splitter { dividing: FORMAT_1, ..splitter }.open(&node.part, worth, control)?
        };
        let Some(Opened { children, rivals }) = opened else {
            return Ok(is_mine(&node).then_some((node.part, share(node.length))));
        };
        let mut children = node.lay_out(children);
        // Siblings that all fall to this shard are searched as one, with the others banned.
        let joined = rivals.and_then(|mut rivals| {
            let mine: Vec<Node> =
                children.extract_if(.., |c| c.is_leaf(shard) && is_mine(c)).collect();
            rivals.retain(|rival| mine.iter().all(|child| child.part.chosen.last() != Some(rival)));
            let part = Part { banned: [node.part.banned, rivals].concat(), ..node.part };
            let length = mine.iter().map(|child| child.length).sum();
            (!mine.is_empty()).then_some((part, share(length)))
        });
        self.pending.extend(children.into_iter().rev());
        Ok(joined)
    }
}

impl Splitter<'_> {
    /// The parts that make up one shard of `part`, each with its estimated share of that shard.
    pub(in crate::planner) fn cut(
        &self,
        part: Part,
        shard: Shard,
        control: &Control,
    ) -> Result<Vec<(Part, f64)>, Stop> {
        let (mut cut, mut parts) = (Cut::new(part, shard), Vec::new());
        while let Some(node) = cut.pending.pop() {
            parts.extend(cut.take(node, *self, control)?);
        }
        Ok(parts)
    }

    /// Without a good estimate, children that have no cover would get shards of their own.
    fn drop_dead<T>(
        &self,
        children: &mut Vec<T>,
        part: impl Fn(&T) -> &Part,
        control: &Control,
    ) -> Result<(), Stop> {
        if children.len() <= FORMAT_1.max_planned {
            for child in std::mem::take(children) {
                control.check()?;
                if !part(&child).rest(self.model, control)?.is_dead() {
                    children.push(child);
                }
            }
        }
        Ok(())
    }

    /// Spends up to `budget` nodes on closer estimates, since a thin sample of a deep search may
    /// die out and put its cost at nothing.
    fn weigh(
        &self,
        mut plans: Vec<Planned>,
        budget: f64,
        control: &Control,
    ) -> Result<Opened, Stop> {
        let each = budget / plans.len() as f64;
        // Children that place equally many pieces differ far less than their estimates do.
        let are_alike =
            plans.windows(2).all(|two| two[0].part.chosen.len() == two[1].part.chosen.len());
        self.drop_dead(&mut plans, |planned| &planned.part, control)?;
        for Planned { part, plan } in &mut plans {
            if let Some(plan) = plan {
                plan.sharpen(&part.rest(self.model, control)?.model, each, control)?;
            }
        }
        let is_estimated = plans.iter().all(|planned| planned.plan.is_some());
        let child = |planned: Planned| {
            let steps = planned.nodes().filter(|_| is_estimated).unwrap_or(1.0);
            let steps = if are_alike { steps.sqrt() } else { steps };
            // A child that is still symmetric is divided again, and only a share of it searched.
            let cost = steps / planned.part.stabiliser.len() as f64;
            (planned.part, cost)
        };
        Ok(Opened { children: plans.into_iter().map(child).collect(), rivals: None })
    }

    /// Divides a part as the search itself would, so that little is lost by it.
    fn open(&self, part: &Part, worth: f64, control: &Control) -> Result<Option<Opened>, Stop> {
        let mut planned = self.plan(part.clone(), control)?;
        let budget =
            (WEIGHING_SHARE * worth * planned.nodes().unwrap_or(0.0)).min(LONGEST_WEIGHING);
        if let Some(plans) = self.quicker(&mut planned, worth, control)? {
            return self.weigh(plans, budget, control).map(Some);
        } else if part.is_symmetric() {
            let Some(parts) = self.unfold(part, control)? else { return Ok(None) };
            // Among many children, costs even out without being estimated.
            let few = parts.len() <= FORMAT_1.max_planned;
            let plan = |part| {
                if few { self.plan(part, control) } else { Ok(Planned { part, plan: None }) }
            };
            let plans = parts.into_iter().map(plan).collect::<Result<_, _>>()?;
            return self.weigh(plans, budget, control).map(Some);
        }
        let rest = part.rest(self.model, control)?;
        let item = match &mut planned.plan {
            Some(plan) => {
                plan.tune(&rest.model, worth, control)?;
                Item::Cell(plan.first_cell())
            }
            None => match self.telling_cells(part, &rest).first() {
                Some(&cell) => cell,
                None => return Ok(None),
            },
        };
        let Some(mut children) = self.branch(part, &rest, item) else { return Ok(None) };
        if planned.plan.is_none() {
            self.drop_dead(&mut children, |child| child, control)?;
        }
        let cost = |child: &Part| {
            let option = child.chosen.get(part.chosen.len());
            let option = option.and_then(|option| rest.options.binary_search(option).ok());
            // A sample may miss a child, which is then small but seldom nothing.
            const FLOOR: f64 = 0.001;
            let plan = planned.plan.as_ref();
            plan.map_or(1.0, |plan| plan.share_after(option.map(|o| o as u32)) + FLOOR)
        };
        let each_chooses = children.iter().all(|child| child.chosen.len() > part.chosen.len());
        let costs: Vec<f64> = children.iter().map(cost).collect();
        let rivals = each_chooses.then(|| item.options(&rest));
        Ok(Some(Opened { children: children.into_iter().zip(costs).collect(), rivals }))
    }
}
