//! Dominoes and lozenges: a tiling is a matching between the cells of two colours.

mod graph;
mod hall;
#[cfg(test)]
mod tests;

use self::graph::Graph;
use super::{CoverStage, Finding, Look, Offer, Strategy, Task};
use crate::model::Incumbent;
use crate::puzzle::Features;
use crate::runtime::{Control, Random, Stop};

pub(crate) struct Matching;

impl Strategy for Matching {
    fn name(&self) -> &'static str {
        "matching"
    }

    fn understands(&self) -> Features {
        Features::EXACT_COVER
    }

    fn offers(&self, task: Task<'_>) -> Vec<Offer> {
        Vec::from_iter(
            graph::applies(task.puzzle).then(|| Offer::new("pairing cells", 0.2, attempt)),
        )
    }

    /// A largest matching is the best cover, unless the counts stand in its way.
    fn cover(
        &self,
        Task { puzzle, look, .. }: Task<'_>,
        best: &mut Incumbent,
        stage: CoverStage,
        control: &Control,
    ) -> Result<bool, Stop> {
        if let CoverStage::Open = stage
            && let Some(mut graph) = Graph::new(puzzle, control)?
        {
            best.bound = best.bound.max(pair_up(&mut graph, look, control)?.len() as u64);
            if puzzle.is_stocked_for(&graph.floor) {
                best.floor = graph.into_floor();
            }
        }
        Ok(false)
    }
}

/// Decides any puzzle whose pieces have two cells of different colours, unless their counts
/// stand in the way of the tiling that it finds.
fn attempt(Task { puzzle, look, .. }: Task<'_>, control: &Control) -> Result<Finding, Stop> {
    let Some(mut graph) = Graph::new(puzzle, control)? else { return Ok(None.into()) };
    if let Some(refutation) = hall::checkerboard(&graph) {
        return Ok(Some(refutation).into());
    }
    let bare = pair_up(&mut graph, look, control)?;
    if !bare.is_empty() {
        return Ok(Some(hall::crowded_set(&graph, &bare, control)?).into());
    }
    let floor = Box::new(graph.into_floor());
    Ok(if puzzle.is_stocked_for(&*floor) { Finding::Unstyled(floor) } else { None.into() })
}

/// Returns the required cells that stay bare, which are as few as can be.
fn pair_up(graph: &mut Graph, look: &Look, control: &Control) -> Result<Vec<u32>, Stop> {
    match look.seed {
        Some(seed) => graph.pair_at_random(Random::new(seed), control)?,
        None => graph.pair_in_order(control)?,
    }
    Ok([graph.saturate(0, control)?, graph.saturate(1, control)?].concat())
}
