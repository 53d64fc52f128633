//! For each item, the options that still fit, as sparse sets (Knuth and Solnon's dancing cells).
//!
//! An item's live options are a prefix of its list. Removing one swaps it just past that prefix,
//! so undoing a removal only has to lengthen the prefix again.

use std::ops::Range;

/// One item of one option.
#[derive(Clone, Copy)]
struct Node {
    item: u32,
    /// Where this node stands in `Links::lists`.
    slot: u32,
    option: u32,
}

#[derive(Clone, Copy, Default)]
struct List {
    start: u32,
    live: u32,
}

pub(super) struct Links {
    nodes: Vec<Node>,
    /// Where each option's nodes start, and where the last one's end.
    starts: Vec<u32>,
    /// The items' lists of nodes, end to end.
    lists: Vec<u32>,
    items: Vec<List>,
    /// The item of each removal, oldest first.
    trail: Vec<u32>,
}

impl Links {
    pub(super) fn new(
        item_count: usize,
        options: impl Iterator<Item = impl Iterator<Item = u32>>,
    ) -> Links {
        let (mut nodes, mut starts) = (Vec::new(), vec![0]);
        let mut items = vec![List::default(); item_count];
        for (members, option) in options.zip(0..) {
            for item in members {
                let list = &mut items[item as usize];
                nodes.push(Node { item, slot: list.live, option });
                list.live += 1;
            }
            starts.push(nodes.len() as u32);
        }
        let mut next = 0;
        for list in &mut items {
            list.start = next;
            next += list.live;
        }
        let mut lists = vec![0; nodes.len()];
        for (node, number) in nodes.iter_mut().zip(0..) {
            node.slot += items[node.item as usize].start;
            lists[node.slot as usize] = number;
        }
        Links { nodes, starts, lists, items, trail: Vec::new() }
    }

    #[inline]
    pub(super) fn live(&self, item: u32) -> u32 {
        self.items[item as usize].live
    }

    /// The option at `place` among an item's live ones.
    pub(super) fn option_at(&self, item: u32, place: u32) -> u32 {
        self.nodes[self.lists[(self.items[item as usize].start + place) as usize] as usize].option
    }

    #[inline]
    pub(super) fn nodes_of(&self, option: u32) -> Range<usize> {
        self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize
    }

    pub(super) fn item_of(&self, node: usize) -> u32 {
        self.nodes[node].item
    }

    /// Removes the item's live options from every other list. Its own list then stays as it is
    /// until this is undone, so a search can walk along it.
    pub(super) fn close(&mut self, item: u32) {
        let List { start, live } = self.items[item as usize];
        for slot in start..start + live {
            let option = self.nodes[self.lists[slot as usize] as usize].option;
            for number in self.nodes_of(option) {
                let node = self.nodes[number];
                if node.item != item {
                    let list = &mut self.items[node.item as usize];
                    list.live -= 1;
                    let end = list.start + list.live;
                    let last = std::mem::replace(&mut self.lists[end as usize], number as u32);
                    self.lists[node.slot as usize] = last;
                    self.nodes[last as usize].slot = node.slot;
                    self.nodes[number].slot = end;
                    self.trail.push(node.item);
                }
            }
        }
    }

    pub(super) fn mark(&self) -> usize {
        self.trail.len()
    }

    /// The items that have lost an option since `mark`, with repeats.
    pub(super) fn shrunk_since(&self, mark: usize) -> &[u32] {
        &self.trail[mark..]
    }

    pub(super) fn undo(&mut self, mark: usize) {
        for item in self.trail.drain(mark..) {
            self.items[item as usize].live += 1;
        }
    }
}
