//! Why no matching covers every required cell: some cells have too few neighbours (Hall).

use rustc_hash::FxHashSet;

use super::graph::Graph;
use crate::answer::{Proof, Refutation, Weights};
use crate::model::floor::Mark;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Control, Stop};

/// The simplest set of all: every cell of one colour.
pub(super) fn checkerboard(graph: &Graph) -> Option<Refutation> {
    let (floor, grid) = (&graph.floor, graph.floor.grid());
    let (dark, required, open) = (0..2).find_map(|dark| {
        let required = graph.count(dark, |mark| mark == Mark::BARE);
        let open = graph.count(1 - dark, Mark::is_free);
        (required > open).then_some((dark, required, open))
    })?;
    let period = grid.two_colour_period();
    let weight = |cell| if grid.two_colour(floor.spot(cell)) == dark { -1 } else { 1 };
    let cells = period.block().cells().map(|cell| (cell, weight(cell))).collect();
    let reason = format!(
        "Every piece covers one dark and one light cell. The board has {} to cover, and only {} \
         light.",
        plural(required, "dark cell"),
        grouped(open),
    );
    Some(Refutation {
        reason,
        proof: Proof::Weights(Weights::listed(None, cells).repeated(period)),
    })
}

/// A small set around one of the cells that a largest matching leaves `bare`.
pub(super) fn crowded_set(
    graph: &Graph,
    bare: &[u32],
    control: &Control,
) -> Result<Refutation, Stop> {
    // All the cells are tried with a small cap before any with a large one, and the larger the
    // cap the fewer are tried, so the search costs a few passes over the board.
    let (area, mut cap) = (graph.floor.marks().len(), 4);
    let (dark, light) = loop {
        let mut best = None;
        for &cell in bare.iter().take(1 + area / cap) {
            control.check()?;
            let most = best.as_ref().map_or(cap, |(dark, _): &(Vec<u32>, _)| dark.len() - 1);
            best = rivals(graph, cell, most).or(best);
        }
        match best {
            Some(set) => break set,
            None => cap *= 16,
        }
    };
    let frame = graph.floor.frame();
    let place = graph.floor.grid().show(frame.cell_at(dark[0] as usize));
    let reason = match dark.len() {
        1 => format!("No piece fits on cell {place}."),
        crowd => format!(
            "A piece that covers a dark cell covers a light one too. There are {} dark cells \
             around {place}, and only {} within their reach.",
            grouped(crowd),
            plural(light.len(), "light cell"),
        ),
    };
    let weighed = |cells: Vec<u32>, weight| {
        cells.into_iter().map(move |cell| (frame.cell_at(cell as usize), weight))
    };
    let cells = weighed(dark, -1).chain(weighed(light, 1)).collect();
    Ok(Refutation { reason, proof: Proof::Weights(Weights::listed(None, cells)) })
}

/// The cells that compete with a bare one, at most `most` with it, and their neighbours, which are
/// one fewer: since the matching is largest, each neighbour has a partner that must be covered.
fn rivals(graph: &Graph, bare: u32, most: usize) -> Option<(Vec<u32>, Vec<u32>)> {
    let (mut dark, mut light, mut seen) = (vec![bare], Vec::new(), FxHashSet::default());
    let mut next = 0;
    while next < dark.len() && dark.len() <= most {
        for (other, _) in graph.neighbours(dark[next]) {
            if seen.insert(other) {
                light.push(other);
                dark.extend(graph.partner(other));
            }
        }
        next += 1;
    }
    (dark.len() <= most).then_some((dark, light))
}
