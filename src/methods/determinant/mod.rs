//! Counts dominoes and lozenges in polynomial time, as a Pfaffian (Kasteleyn, 1961).
//!
//! `graph` gives the edges their signs. `front` eliminates patches of them by nested dissection,
//! with the dense work in `panel`, and `count` does so modulo enough primes. `holes` and `rank`
//! share that work between the positions of a hole, and between the steps of a sample.

mod count;
mod front;
mod graph;
mod holes;
mod panel;
mod rank;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;

use num_bigint::BigUint;

use self::graph::Graph;
use super::{Ranking, Strategy, Summation};
use crate::model::{Model, Pairs};
use crate::puzzle::Features;
use crate::runtime::field::Field;
use crate::runtime::{Control, Error, Reservation, Result, Stop, parallel};

/// What it takes to find the matching that has a rank, in counts.
const COUNTS_A_DRAW: f64 = 20.0;

pub(crate) struct Determinant;

impl Strategy for Determinant {
    fn name(&self) -> &'static str {
        "determinant"
    }

    fn understands(&self) -> Features {
        Features::GRIDS
            | Features::COUNTS
            | Features::PLACED_PIECES
            | Features::WRAP
            | Features::COLOURS
    }

    fn summation<'a>(
        &self,
        model: &'a Model,
        levels: &[u32],
        control: &Control,
    ) -> Result<Option<Box<dyn Summation + 'a>>, Stop> {
        let Some(Pairs { edges, holes }) = model.pairs().filter(|_| levels.is_empty()) else {
            return Ok(None);
        };
        let _memory = control.reserve(128 * (model.cells.len() + edges.len()) as u64)?;
        let graph = Graph::new(&model.cells, &edges);
        let graph = graph.filter(|graph| holes.is_empty() || !graph.degrees.contains(&0));
        Ok(graph.map(|graph| Box::new(Plan { graph, holes, _memory }) as Box<dyn Summation>))
    }
}

struct Plan {
    graph: Graph,
    /// As in [`Pairs`].
    holes: Vec<(u32, u32)>,
    _memory: Reservation,
}

impl Plan {
    /// The covers that have each of some holes.
    fn with_each(&self, holes: &[(u32, u32)], control: &Control) -> Result<Vec<BigUint>, Stop> {
        let mut vertices: Vec<u32> = holes.iter().map(|&(vertex, _)| vertex).collect();
        vertices.retain(|&vertex| self.graph.is_balanced_without(vertex));
        vertices.sort_unstable();
        vertices.dedup();
        let counts = self.graph.count_holes(&vertices, control)?;
        let count = |(vertex, _): &(u32, u32)| {
            vertices.binary_search(vertex).map_or(BigUint::ZERO, |place| counts[place].clone())
        };
        Ok(holes.iter().map(count).collect())
    }
}

impl Summation for Plan {
    fn cost(&self) -> f64 {
        self.graph.cost() * (1.0 + (self.holes.len() as f64).sqrt() / 2.0)
    }

    fn is_strained(&self) -> bool {
        false
    }

    fn count(&self, _: Option<&Path>, control: &Control) -> Result<BigUint> {
        Ok(match self.holes.is_empty() {
            true => self.graph.count(control)?,
            false => self.with_each(&self.holes, control)?.into_iter().sum(),
        })
    }

    fn count_levels(
        &self,
        _: &Control,
        _: &mut dyn FnMut(usize, BigUint) -> Result<()>,
    ) -> Result<()> {
        Err(Error::internal("a determinant has no plan for nested boards"))
    }

    fn draw_cost(&self) -> f64 {
        if self.holes.is_empty() { COUNTS_A_DRAW * self.cost() } else { f64::INFINITY }
    }

    fn ranking(&self, control: &Control) -> Result<Option<Box<dyn Ranking>>, Stop> {
        if !self.holes.is_empty() {
            return Ok(None);
        }
        let (graph, total) = (self.graph.clone(), self.graph.count(control)?);
        Ok(Some(Box::new(Matchings { graph, total })))
    }

    fn marginals(
        &self,
        options: Range<u32>,
        control: &Control,
    ) -> Result<Option<Vec<BigUint>>, Stop> {
        let mut holes = self.holes.clone();
        holes.retain(|(_, option)| options.contains(option));
        holes.sort_unstable_by_key(|&(_, option)| option);
        (holes.len() == options.len()).then(|| self.with_each(&holes, control)).transpose()
    }
}

struct Matchings {
    graph: Graph,
    total: BigUint,
}

impl Ranking for Matchings {
    fn total(&self) -> &BigUint {
        &self.total
    }

    fn covers(&self, ranks: Vec<BigUint>, control: &Control) -> Result<Vec<Vec<u32>>, Stop> {
        let threads = control.thread_count();
        let each = control.clone().threads((threads / ranks.len().max(1)).max(1));
        parallel::try_map(threads, &ranks, |rank| {
            self.graph.unrank((rank, &self.total), |many| Field::all().take(many).collect(), &each)
        })
    }
}
