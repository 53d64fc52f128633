//! Dominoes and lozenges: a tiling is a matching between the cells of two colours.

mod graph;
mod hall;
#[cfg(test)]
mod tests;

use self::graph::Graph;
pub(crate) use self::graph::applies;
use super::floor::Floor;
use super::{Attempt, SolveOptions, repair};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

/// Decides any puzzle whose pieces have two cells of different colours, unless their counts
/// stand in the way of the tiling that it finds.
pub(crate) fn attempt(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    let Some(mut graph) = Graph::new(puzzle, control)? else { return Ok(Attempt::GaveUp) };
    if let Some(refutation) = hall::checkerboard(&graph) {
        return Ok(Attempt::Impossible(refutation));
    }
    let bare = pair_up(&mut graph, options, control)?;
    if !bare.is_empty() {
        return hall::crowded_set(&graph, &bare, control).map(Attempt::Impossible);
    }
    let mut floor = graph.into_floor();
    if !puzzle.is_stocked_for(&floor) {
        return Ok(Attempt::GaveUp);
    }
    repair::restyle(puzzle, options, &mut floor, control)?;
    Ok(Attempt::Tiled(puzzle.tiling(floor)))
}

/// A cover with the fewest required cells bare, if matching applies and the counts allow it.
pub(crate) fn fullest(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Option<Floor>, Stop> {
    let Some(mut graph) = Graph::new(puzzle, control)? else { return Ok(None) };
    pair_up(&mut graph, options, control)?;
    Ok(Some(graph.into_floor()).filter(|floor| puzzle.is_stocked_for(floor)))
}

/// Returns the required cells that stay bare, which are as few as can be.
fn pair_up(graph: &mut Graph, options: &SolveOptions, control: &Control) -> Result<Vec<u32>, Stop> {
    match options.seed {
        Some(seed) => graph.pair_at_random(Random::new(seed), control)?,
        None => graph.pair_in_order(),
    }
    Ok([graph.saturate(0, control)?, graph.saturate(1, control)?].concat())
}
