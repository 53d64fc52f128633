//! The count with each cell in turn as the hole, for about the price of one count a row.
//!
//! The minors of one matrix, which its inverse holds, are these counts only for holes on the rim:
//! any other hole takes its ray away, and so changes the signs of the edges to its right. But holes
//! that are close in sorted order agree on most edges. Those are eliminated once for all of them,
//! and the rest for each half of them in turn.

use num_bigint::BigUint;

use super::front::{Front, Solver};
use super::graph::{Edge, Graph, Seams};
use crate::runtime::field::{Field, Lanes};
use crate::runtime::{Control, Stop};

impl Graph {
    /// The holes are vertices in increasing order, and no vertex is without an edge.
    pub(super) fn count_holes(
        &self,
        holes: &[u32],
        control: &Control,
    ) -> Result<Vec<BigUint>, Stop> {
        let _memory = control.reserve(4 * control.thread_count() as u64 * self.front_bytes())?;
        self.exactly(holes.len(), Field::all(), control, |solver, twist| {
            let mut values = Vec::with_capacity(holes.len());
            let nothing = Front::constant(Lanes::all(1.0));
            descend(solver, twist, holes, (&nothing, &self.edges), &mut values)?;
            Ok(values)
        })
    }
}

/// Adds the Pfaffian for each hole, given the front of all the edges but some.
fn descend(
    solver: Solver<'_>,
    twist: Seams,
    holes: &[u32],
    (outside, edges): (&Front, &[Edge]),
    values: &mut Vec<Lanes>,
) -> Result<(), Stop> {
    let (first, last) = (holes[0], holes[holes.len() - 1]);
    let is_settled = |edge: &Edge| {
        let before = |vertex: u32| holes.partition_point(|&hole| hole < vertex);
        let met = before(edge.rays[1]) - before(edge.rays[0]);
        let is_hole = |end: &u32| holes.binary_search(end).is_ok();
        first == last || (met % holes.len() == 0 && !edge.ends.iter().any(is_hole))
    };
    let (mut settled, open): (Vec<Edge>, Vec<Edge>) = edges.iter().copied().partition(is_settled);
    solver.graph.dissect(&mut settled);
    let is_negative = |edge: &Edge| edge.is_negative(twist) ^ edge.is_met_by(first);
    let is_gone = |vertex: u32| first == last && vertex == first;
    let joined = solver.join(outside, &solver.patch(&settled, &is_negative, &is_gone)?, is_gone);
    let front = solver.eliminate(joined, |node| solver.has_all_edges(node))?;
    if first == last {
        values.push(front.value());
        return Ok(());
    }
    let halves = holes.split_at(middle(solver.graph, holes));
    descend(solver, twist, halves.0, (&front, &open), values)?;
    descend(solver, twist, halves.1, (&front, &open), values)
}

/// Where to part the holes: between rows if there are several, since that settles the most edges.
fn middle(graph: &Graph, holes: &[u32]) -> usize {
    let row = |hole: u32| graph.cells[hole as usize][0];
    let half = holes.len() / 2;
    let start = holes.partition_point(|&hole| row(hole) < row(holes[half]));
    let end = holes.partition_point(|&hole| row(hole) <= row(holes[half]));
    let parts = [start, end].into_iter().filter(|&place| 0 < place && place < holes.len());
    parts.min_by_key(|place| place.abs_diff(half)).unwrap_or(half)
}
