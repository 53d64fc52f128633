//! Counts the perfect matchings of a graph, modulo as many primes as that takes.

use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;

use super::front::Solver;
use super::graph::Graph;
use crate::runtime::field::{Field, LANES, Lanes};
use crate::runtime::modular::{Garner, Residue};
use crate::runtime::{Control, Stop, parallel};

impl Graph {
    pub(super) fn count(&self, control: &Control) -> Result<BigUint, Stop> {
        if self.degrees.contains(&0) || self.surplus != 0 {
            return Ok(BigUint::ZERO);
        }
        let counts = self.exactly(1, Field::all(), control, |solver, twist| {
            Ok(vec![
                solver.patch(&self.edges, &|edge| edge.is_negative(twist), &|_| false)?.value(),
            ])
        })?;
        Ok(counts.into_iter().sum())
    }

    /// The steps of a count.
    pub(super) fn cost(&self) -> f64 {
        let fields = (self.cells.len() / 2 / 24).div_ceil(LANES).max(1) * self.twists().len();
        let (leaves, fronts) = if self.is_dark.is_some() { (8.0, 0.05) } else { (24.0, 0.4) };
        (fields as f64 * (leaves + fronts * self.width as f64) + 5.0) * self.cells.len() as f64
    }

    /// Roughly the most that the fronts of one elimination hold at once.
    pub(super) fn front_bytes(&self) -> u64 {
        let side = self.width as u64 * if self.is_dark.is_some() { 1 } else { 2 } + 16;
        6 * side * side * size_of::<Lanes>() as u64
    }

    /// Some counts, given the Pfaffians of each under any twist and any primes.
    pub(super) fn exactly(
        &self,
        counts: usize,
        mut fields: impl Iterator<Item = Field>,
        control: &Control,
        pfaffians: impl Fn(Solver<'_>, u8) -> Result<Vec<Lanes>, Stop> + Sync,
    ) -> Result<Vec<BigUint>, Stop> {
        let needed = primes_for(self.bits());
        let threads = control.thread_count().min(needed.div_ceil(LANES));
        let results = (counts * (needed + LANES) * 3 * size_of::<Residue>()) as u64;
        let _memory = control.reserve(threads as u64 * self.front_bytes() + results)?;
        let mut residues: Vec<Vec<Residue>> = vec![Vec::new(); counts];
        let finished = AtomicUsize::new(0);
        // A second round makes up for lost lanes.
        while let Some(fewest) = residues.iter().map(Vec::len).min().filter(|&len| len < needed) {
            let round: Vec<Field> =
                fields.by_ref().take((needed - fewest).div_ceil(LANES)).collect();
            if round.is_empty() {
                return Err(Stop::Memory);
            }
            let sums = parallel::try_map(threads, &round, |field| {
                control.check()?;
                let mut sums = vec![Lanes::ZERO; counts];
                for twist in self.twists() {
                    let sign = Lanes::all(Graph::sign_of_twist(twist, 0));
                    let values = pfaffians(Solver { graph: self, field, control }, twist)?;
                    for (sum, value) in sums.iter_mut().zip(values) {
                        *sum = field.reduce(sum.plus(&value.times(&sign)));
                    }
                }
                let primes = LANES * (finished.fetch_add(1, Ordering::Relaxed) + 1);
                control.report("counting", Some((primes as f64 / needed as f64).min(1.0)));
                Ok(sums)
            })?;
            for (field, sums) in round.iter().zip(sums) {
                residues
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(all, sum)| all.extend(field.residues(sum)));
            }
        }
        let mut garner = Garner::default();
        let count =
            |all: &Vec<Residue>| control.check().map(|()| self.count_from(all, &mut garner));
        residues.iter().map(count).collect()
    }

    /// The sum of the twists has one sign for all primes, though not a known one.
    pub(super) fn count_from(&self, residues: &[Residue], garner: &mut Garner) -> BigUint {
        garner.combine(residues).into_parts().1 >> u8::from(self.is_torus)
    }
}

/// How many primes tell apart the numbers of so many bits, and of either sign.
pub(super) fn primes_for(bits: f64) -> usize {
    ((bits + 1.0) / Field::BITS_A_PRIME).ceil() as usize
}
