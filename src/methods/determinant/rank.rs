//! Finds the matching with a given number, for exact samples on any board.
//!
//! The edges are decided in turn. Those matchings that have the next edge come first, so one exact
//! count tells whether the number is among them. The count needs the front of everything else,
//! which is handed down through the halves of the dissection (after Wilson, 1997).

use std::ops::Range;

use num_bigint::BigUint;

use super::count::primes_for;
use super::front::{Front, Node, Solver};
use super::graph::{Edge, Graph, Seams};
use crate::runtime::field::{Field, LANES, Lanes};
use crate::runtime::modular::Garner;
use crate::runtime::{Control, Stop, parallel};

/// Fewer edges than this are not worth starting threads for.
const SHARED_EDGES: usize = 1024;

struct Descent<'a> {
    graph: &'a Graph,
    fields: &'a [Field],
    control: &'a Control,
    threads: usize,
    /// How many more primes to carry than are needed, in case lanes are lost.
    spare: usize,
    /// For each vertex, the places of its edges.
    incident: Vec<Vec<u32>>,
    is_matched: Vec<bool>,
    chosen: Vec<u32>,
    crossed: Seams,
    /// The number of the matching among those that agree with the edges so far, and how many do.
    rank: BigUint,
    total: BigUint,
    garner: Garner,
}

enum Halt {
    Stopped(Stop),
    TooFewPrimes,
}

impl Graph {
    /// The options of the matching that has this rank among all `total` of them.
    pub(super) fn unrank(
        &self,
        (rank, total): (&BigUint, &BigUint),
        fields: impl Fn(usize) -> Vec<Field>,
        control: &Control,
    ) -> Result<Vec<u32>, Stop> {
        let mut incident = vec![Vec::new(); self.cells.len()];
        for (edge, place) in self.edges.iter().zip(0..) {
            edge.ends.iter().for_each(|&end| incident[end as usize].push(place));
        }
        let needed = primes_for(total.bits() as f64 + 1.0);
        let mut spare = 2 + needed * self.cells.len() / 1_000_000;
        loop {
            let fields = fields((needed + spare).div_ceil(LANES));
            let fronts = fields.len() * self.twists().len();
            let _memory = control.reserve(fronts as u64 * self.front_bytes() / 2)?;
            let mut descent = Descent {
                graph: self,
                fields: &fields,
                control,
                threads: control.thread_count(),
                spare,
                incident: incident.clone(),
                is_matched: vec![false; self.cells.len()],
                chosen: Vec::new(),
                crossed: 0,
                rank: rank.clone(),
                total: total.clone(),
                garner: Garner::default(),
            };
            match descent
                .decide(0..self.edges.len(), &vec![Front::constant(Lanes::all(1.0)); fronts])
            {
                Ok(()) => return Ok(descent.chosen),
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::TooFewPrimes) => spare = 2 * spare + LANES,
            }
        }
    }
}

impl Descent<'_> {
    fn is_open(&self, edge: &Edge) -> bool {
        edge.ends.iter().all(|&end| !self.is_matched[end as usize])
    }

    /// How many of some edges can still be chosen, counting no further than 2.
    fn open_among(&self, edges: &Range<usize>) -> usize {
        self.graph.edges[edges.clone()].iter().filter(|edge| self.is_open(edge)).take(2).count()
    }

    /// Decides some edges, given the fronts of all later ones: for each field, one for each twist.
    fn decide(&mut self, edges: Range<usize>, later: &[Front]) -> Result<(), Halt> {
        let middle = edges.start + edges.len() / 2;
        for (half, rest) in [(edges.start..middle, middle..edges.end), (middle..edges.end, 0..0)] {
            match self.open_among(&half) {
                0 => {}
                1 => self.decide_one(half, rest, later)?,
                _ => {
                    if half.len() >= SHARED_EDGES {
                        let share = half.start as f64 / self.graph.edges.len() as f64;
                        self.control.report("drawing", Some(share));
                    }
                    let fronts = self.fronts(later, rest, &half)?;
                    self.decide(half, &fronts)?;
                }
            }
        }
        Ok(())
    }

    /// Decides the one open edge among some, which are followed by `rest` and then by `later`.
    fn decide_one(
        &mut self,
        mut some: Range<usize>,
        rest: Range<usize>,
        later: &[Front],
    ) -> Result<(), Halt> {
        let edges = &self.graph.edges;
        let Some(place) = some.find(|&place| self.is_open(&edges[place])) else { return Ok(()) };
        let edge = edges[place];
        let is_last_chance = edge.ends.iter().any(|&end| {
            let mut others = self.incident[end as usize].iter().map(|&other| other as usize);
            others.all(|other| other <= place || !self.is_open(&edges[other]))
        });
        self.toggle(edge);
        if !is_last_chance {
            let with_edge = self.count(&self.fronts(later, rest, &(0..0))?)?;
            if self.rank >= with_edge {
                self.rank -= &with_edge;
                self.total -= with_edge;
                self.toggle(edge);
                return Ok(());
            }
            self.total = with_edge;
        }
        self.chosen.push(edge.option);
        Ok(())
    }

    fn toggle(&mut self, edge: Edge) {
        edge.ends.iter().for_each(|&end| self.is_matched[end as usize] ^= true);
        self.crossed ^= edge.seams;
    }

    fn primes_needed(&self) -> usize {
        primes_for(self.total.bits() as f64 + 1.0)
    }

    /// The fronts of `later` and `rest` together, on the vertices of the edges that are `next`. As
    /// the counts shrink, the last fields are dropped.
    fn fronts(
        &self,
        later: &[Front],
        rest: Range<usize>,
        next: &Range<usize>,
    ) -> Result<Vec<Front>, Halt> {
        let twists = self.graph.twists().len();
        let kept = later.len().min((self.primes_needed() + self.spare).div_ceil(LANES) * twists);
        let is_gone = |vertex: u32| self.is_matched[vertex as usize];
        let is_done = |node: Node| {
            !self.incident[node.vertex as usize].iter().any(|&e| next.contains(&(e as usize)))
        };
        let front = |(place, later): (usize, &Front)| {
            let (field, twist) = (&self.fields[place / twists], (place % twists) as Seams);
            let solver = Solver { graph: self.graph, field, control: self.control };
            let edges = &self.graph.edges[rest.clone()];
            let patch = solver.patch(edges, &|edge| edge.is_negative(twist), &is_gone)?;
            solver.eliminate(solver.join(later, &patch, is_gone), is_done)
        };
        self.control.check().map_err(Halt::Stopped)?;
        let later = later[..kept].iter().enumerate();
        let fronts = match next.len() >= SHARED_EDGES {
            true => parallel::try_map(self.threads, later, front),
            false => later.map(front).collect(),
        };
        fronts.map_err(Halt::Stopped)
    }

    fn count(&mut self, fronts: &[Front]) -> Result<BigUint, Halt> {
        let of_field = |(field, fronts): (&Field, &[Front])| {
            let sum = self.graph.twists().zip(fronts).fold(Lanes::ZERO, |sum, (twist, front)| {
                let sign = Lanes::all(Graph::sign_of_twist(twist, self.crossed));
                sum.plus(&front.value().times(&sign))
            });
            field.residues(field.reduce(sum))
        };
        let by_field = self.fields.iter().zip(fronts.chunks(self.graph.twists().len()));
        // A torus sums to twice its count, and the sum has a sign.
        let (mut residues, mut lacking) = (Vec::new(), self.total.bits() as f64 + 2.0);
        for residue in by_field.flat_map(of_field) {
            lacking -= f64::from(residue.prime).log2();
            residues.push(residue);
            if lacking <= 0.0 {
                return Ok(self.graph.count_from(&residues, &mut self.garner));
            }
        }
        Err(Halt::TooFewPrimes)
    }
}
