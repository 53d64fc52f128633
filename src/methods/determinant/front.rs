//! What a patch of edges means to the rest of the board: a Schur complement on its rim.
//!
//! With two colours, the rows are the dark vertices and the columns the light ones. Otherwise each
//! vertex has both, and the matrix is skew.
//!
//! A vertex is *done* once no more edges will come to it, and is then eliminated as soon as it has
//! a pivot with another such. Signs are those of the order in which vertices are done. That does not
//! depend on the pivots, so it is the same for every prime and twist.

use super::graph::{Edge, Graph};
use super::panel::Panel;
use crate::runtime::field::{Field, Lanes};
use crate::runtime::{Control, Stop, vectorised};

/// A patch of no more edges is written out as one matrix.
const LEAF_EDGES: usize = 24;
/// A front with fewer entries takes well under a millisecond.
const BRIEF_ENTRIES: usize = 400;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) vertex: u32,
    /// How many of its edges the patch has.
    seen: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Front {
    /// Each in order of vertex.
    rows: Vec<Node>,
    columns: Vec<Node>,
    entries: Vec<Lanes>,
    /// The vertices that are done but have found no pivot, in the order in which they were done.
    waiting: Vec<u32>,
    /// The product of the pivots so far. If it is 0, the front has nothing else.
    factor: Lanes,
}

/// What all the fronts of one Pfaffian share.
#[derive(Clone, Copy)]
pub(super) struct Solver<'a> {
    pub(super) graph: &'a Graph,
    pub(super) field: &'a Field,
    pub(super) control: &'a Control,
}

impl Front {
    pub(super) fn constant(factor: Lanes) -> Front {
        let (rows, columns, entries, waiting) = Default::default();
        Front { rows, columns, entries, waiting, factor }
    }

    /// The Pfaffian, once every vertex is done.
    pub(super) fn value(&self) -> Lanes {
        if self.waiting.is_empty() { self.factor } else { self.factor.times(&Lanes::ZERO) }
    }
}

impl Solver<'_> {
    /// The front of some edges in [dissected](Graph::dissect) order, less the vertices that are gone.
    pub(super) fn patch(
        self,
        edges: &[Edge],
        is_negative: &impl Fn(&Edge) -> bool,
        is_gone: &impl Fn(u32) -> bool,
    ) -> Result<Front, Stop> {
        let front = if edges.len() <= LEAF_EDGES {
            self.leaf(edges, is_negative, is_gone)
        } else {
            let (first, second) = edges.split_at(edges.len() / 2);
            let first = self.patch(first, is_negative, is_gone)?;
            self.join(&first, &self.patch(second, is_negative, is_gone)?, is_gone)
        };
        self.eliminate(front, |node| self.has_all_edges(node))
    }

    pub(super) fn has_all_edges(self, node: Node) -> bool {
        node.seen == self.graph.degrees[node.vertex as usize]
    }

    fn leaf(
        self,
        edges: &[Edge],
        is_negative: impl Fn(&Edge) -> bool,
        is_gone: impl Fn(u32) -> bool,
    ) -> Front {
        let mut ends: Vec<u32> = edges.iter().flat_map(|edge| edge.ends).collect();
        ends.retain(|&end| !is_gone(end));
        ends.sort_unstable();
        let [rows, columns] = [true, false].map(|dark| {
            let colours = self.graph.is_dark.as_ref();
            let nodes = ends.chunk_by(|one, other| one == other);
            let nodes = nodes.map(|run| Node { vertex: run[0], seen: run.len() as u32 });
            let mut line = Vec::with_capacity(ends.len());
            line.extend(
                nodes.filter(|node| colours.is_none_or(|is| is[node.vertex as usize] == dark)),
            );
            line
        });
        let mut entries = vec![Lanes::ZERO; rows.len() * columns.len()];
        let find = |line: &[Node], vertex| line.binary_search_by_key(&vertex, |n| n.vertex).ok();
        for edge @ &Edge { ends: [first, last], .. } in edges {
            let sign = if is_negative(edge) { -1.0 } else { 1.0 };
            for (row, column, sign) in [(first, last, sign), (last, first, -sign)] {
                if let Some((row, column)) = find(&rows, row).zip(find(&columns, column)) {
                    let entry = &mut entries[row * columns.len() + column];
                    *entry = entry.plus(&Lanes::all(sign));
                }
            }
        }
        Front { rows, columns, entries, ..Front::constant(Lanes::all(1.0)) }
    }

    /// The front of two patches together, less the vertices that are gone. None of those is done.
    pub(super) fn join(self, one: &Front, other: &Front, is_gone: impl Fn(u32) -> bool) -> Front {
        let factor = self.field.product(one.factor, &other.factor);
        if factor.is_zero() {
            return Front::constant(factor);
        }
        let (rows, row_places) = union([&one.rows, &other.rows], &is_gone);
        let (columns, column_places) = union([&one.columns, &other.columns], &is_gone);
        let mut entries = Vec::new();
        vectorised(
            #[inline(always)]
            || {
                entries.resize(rows.len() * columns.len(), Lanes::ZERO);
                let (first_rows, second_rows) = row_places.split_at(one.rows.len());
                let (first_columns, second_columns) = column_places.split_at(one.columns.len());
                let parts =
                    [(one, first_rows, first_columns), (other, second_rows, second_columns)];
                for (front, to_rows, to_columns) in parts {
                    for (line, row) in front.entries.chunks(to_columns.len().max(1)).zip(to_rows) {
                        let Some(row) = row else { continue };
                        let sums = &mut entries[*row as usize * columns.len()..][..columns.len()];
                        for (entry, column) in line.iter().zip(to_columns) {
                            if let Some(column) = column {
                                let sum = &mut sums[*column as usize];
                                *sum = sum.plus(entry);
                            }
                        }
                    }
                }
            },
        );
        let waiting = [&one.waiting[..], &other.waiting[..]].concat();
        Front { rows, columns, entries, waiting, factor }
    }

    /// Eliminates as many as it can of the vertices that are done, and reduces every entry.
    pub(super) fn eliminate(
        self,
        mut front: Front,
        is_done: impl Fn(Node) -> bool,
    ) -> Result<Front, Stop> {
        let is_skew = self.graph.is_dark.is_none();
        let done = |line: &[Node]| -> Vec<usize> {
            let mut places = Vec::with_capacity(line.len());
            places.extend((0..line.len()).filter(|&place| is_done(line[place])));
            places
        };
        let (mut done_rows, done_columns) = (done(&front.rows), done(&front.columns));
        let entries = std::mem::take(&mut front.entries);
        let Front { rows, columns, waiting, factor, .. } = &mut front;
        let in_rows = done_rows.iter().map(|&row| rows[row].vertex);
        for vertex in in_rows.chain(done_columns.iter().map(|&column| columns[column].vertex)) {
            if !waiting.contains(&vertex) {
                waiting.push(vertex);
            }
        }
        let is_long = entries.len() > BRIEF_ENTRIES;
        let mut panel = Panel::new(self.field, entries, rows.len(), columns.len(), done_rows.len());
        vectorised(
            #[inline(always)]
            || {
                for &column in &done_columns {
                    if is_long {
                        self.control.check()?;
                    }
                    let Some(row) = panel.find_pivot(column, &done_rows) else { continue };
                    let mut pivot = panel.take(row, column);
                    done_rows.retain(|&other| other != row && !(is_skew && other == column));
                    if is_skew {
                        panel.take(column, row);
                    }
                    for vertex in [rows[row].vertex, columns[column].vertex] {
                        let place = waiting.iter().position(|&other| other == vertex).unwrap_or(0);
                        waiting.remove(place);
                        if place % 2 == 1 {
                            pivot = pivot.times(&Lanes::all(-1.0));
                        }
                    }
                    *factor = self.field.product(*factor, &pivot);
                }
                panel.flush();
                Ok(())
            },
        )?;
        let (entries, live_rows, live_columns) = panel.finish();
        keep(rows, &live_rows);
        keep(columns, &live_columns);
        // Vertices that wait have no entries among themselves, so each needs one that is not done.
        let waiting_columns = if is_skew { waiting.len() } else { waiting.len() - done_rows.len() };
        if done_rows.len() + waiting_columns > rows.len().min(columns.len()) {
            return Ok(Front::constant(factor.times(&Lanes::ZERO)));
        }
        Ok(Front { entries, ..front })
    }
}

/// Keeps the nodes at these places, which are in order.
fn keep(line: &mut Vec<Node>, places: &[usize]) {
    places.iter().enumerate().for_each(|(to, &from)| line[to] = line[from]);
    line.truncate(places.len());
}

/// The nodes of both lines, and the place among them of each node of the first and then the second.
fn union(lines: [&[Node]; 2], is_gone: impl Fn(u32) -> bool) -> (Vec<Node>, Vec<Option<u32>>) {
    let total = lines[0].len() + lines[1].len();
    let (mut nodes, mut places) = (Vec::<Node>::with_capacity(total), vec![None; total]);
    let mut next = [0, 0];
    for _ in 0..total {
        let vertex = |side: usize| lines[side].get(next[side]).map_or(u32::MAX, |node| node.vertex);
        let side = usize::from(vertex(1) < vertex(0));
        let node = lines[side][next[side]];
        if !is_gone(node.vertex) {
            match nodes.last_mut().filter(|last| last.vertex == node.vertex) {
                Some(last) => last.seen += node.seen,
                None => nodes.push(node),
            }
            places[side * lines[0].len() + next[side]] = Some(nodes.len() as u32 - 1);
        }
        next[side] += 1;
    }
    (nodes, places)
}
