//! Finds weights modulo m under which the pieces leave another remainder than the board.
//!
//! The unknowns are each class's weight and, for a piece with an exact count, the remainder that
//! all its placements leave. Each placement is a linear equation in them. Modulo a power of a
//! prime, elimination can keep generators of all the solutions so far, an equation at a time.

use std::collections::BTreeSet;

use num_integer::gcd;

use super::system::{Row, System, Weighting};
use super::{Search, Step};

/// A proof modulo a prime's power is one modulo each higher power, so the highest is tried first.
const HIGHEST_POWER: u16 = 127;
/// With no more generators than this, sums of them are tried for a plainer proof.
const MIXED_GENERATORS: usize = 48;

pub(super) struct Modular {
    /// The moduli still to try, the next one last.
    moduli: Vec<u16>,
    kernel: Option<Kernel>,
    /// A proof modulo a highest power, while the lower ones are tried.
    fallback: Option<Weighting>,
}

impl Modular {
    /// An upper bound on the bytes that it takes.
    pub(super) fn bytes(system: &System) -> u64 {
        2 * ((system.classes() + system.stock.len()) as u64 + 16).pow(2)
    }

    pub(super) fn new(system: &System) -> Modular {
        let sizes: BTreeSet<usize> = system.rows.iter().map(|row| row.classes.len()).collect();
        let is_prime = |&n: &u16| (2..n).all(|divisor| n % divisor != 0);
        let matters = |&n: &u16| n <= 7 || sizes.iter().any(|&s| s > 0 && s % usize::from(n) == 0);
        let primes = (2..=HIGHEST_POWER).rev().filter(matters).filter(is_prime);
        let moduli = primes.filter_map(|prime| powers(prime).last()).collect();
        Modular { moduli, kernel: None, fallback: None }
    }
}

fn powers(prime: u16) -> impl Iterator<Item = u16> {
    let all = std::iter::successors(Some(prime), move |power| power.checked_mul(prime));
    all.take_while(|&power| power <= HIGHEST_POWER)
}

impl Search for Modular {
    fn step(&mut self, system: &System) -> Step {
        let Some(kernel) = &mut self.kernel else {
            let Some(modulus) = self.moduli.pop() else { return Step::Done(self.fallback.take()) };
            self.kernel = Some(Kernel::new(system, modulus));
            return Step::Worked(Modular::bytes(system) / 8);
        };
        if let Some(row) = system.rows.get(kernel.rows_done).filter(|_| kernel.generators > 0) {
            return Step::Worked(kernel.impose(system, row));
        }
        let (modulus, proof) = (kernel.modulus, kernel.proof(system));
        self.kernel = None;
        if proof.is_some() && self.fallback.is_some() {
            return Step::Done(proof);
        }
        if proof.is_some() {
            let prime = (2..modulus).find(|divisor| modulus % divisor == 0).unwrap_or(modulus);
            self.moduli = powers(prime).filter(|&power| power < modulus).collect();
            self.moduli.reverse();
            self.fallback = proof;
        }
        Step::Worked(system.size())
    }
}

/// Generators of the solutions of the first `rows_done` equations.
struct Kernel {
    modulus: u16,
    /// For each class and then each piece, its value in each generator. A piece's value is minus
    /// the remainder of its placements, so that an equation is a plain sum.
    values: Vec<Vec<u16>>,
    generators: usize,
    rows_done: usize,
}

impl Kernel {
    fn new(system: &System, modulus: u16) -> Kernel {
        let cells = system.census.optional.iter().map(|&optional| optional == 0);
        let pieces = system.stock.iter().map(|count| count.min > 0 && count.max == Some(count.min));
        let is_free: Vec<bool> = cells.chain(pieces).collect();
        let generators = is_free.iter().filter(|&&is_free| is_free).count();
        let mut values = vec![vec![0; generators]; is_free.len()];
        let free = values.iter_mut().zip(is_free).filter(|(_, is_free)| *is_free);
        free.enumerate().for_each(|(generator, (values, _))| values[generator] = 1);
        Kernel { modulus, values, generators, rows_done: 0 }
    }

    /// Keeps the solutions that satisfy one more equation, and gives the work done.
    fn impose(&mut self, system: &System, row: &Row) -> u64 {
        self.rows_done += 1;
        let modulus = self.modulus;
        let mut sums = self.values[system.classes() + row.piece].clone();
        for &class in &row.classes {
            for (sum, value) in sums.iter_mut().zip(&self.values[class as usize]) {
                *sum = (*sum + value).min((*sum + value).wrapping_sub(modulus));
            }
        }
        let mut work = 60 + (self.generators * (row.classes.len() + 4) / 4) as u64;
        let failing: Vec<usize> = (0..self.generators).filter(|&at| sums[at] != 0).collect();
        // The sum with the fewest factors of the prime divides all the others.
        let Some(&pivot) = failing.iter().rev().min_by_key(|&&at| gcd(sums[at], modulus)) else {
            return work;
        };
        let common = gcd(sums[pivot], modulus);
        let inverse = (1..modulus).find(|n| n * sums[pivot] % modulus == common).unwrap_or(0);
        let times = |at: usize| (at, modulus - sums[at] / common * inverse % modulus);
        let others: Vec<_> = failing.into_iter().filter(|&at| at != pivot).map(times).collect();
        for values in &mut self.values {
            let value = values[pivot];
            if value != 0 {
                others.iter().for_each(|&(at, n)| values[at] = (values[at] + n * value) % modulus);
                values[pivot] = value * (modulus / common) % modulus;
                work += 3 * others.len() as u64;
            }
            if common == 1 {
                values.swap_remove(pivot);
            }
        }
        self.generators -= usize::from(common == 1);
        work + 4 * self.values.len() as u64
    }

    /// The plainest solution that the board does not satisfy.
    fn proof(&self, system: &System) -> Option<Weighting> {
        let modulus = u64::from(self.modulus);
        let counts = system.census.required.iter().copied();
        let counts = counts.chain(system.stock.iter().map(|count| count.min.into()));
        let counts: Vec<u64> = counts.map(|count| (count % u128::from(modulus)) as u64).collect();
        let is_proof = |solution: &Vec<u64>| {
            solution.iter().zip(&counts).map(|(value, count)| value * count).sum::<u64>() % modulus
                > 0
        };
        let clutter = |solution: &Vec<u64>| {
            let weights = || solution[..system.classes()].iter().filter(|&&weight| weight > 0);
            let colours = weights().fold(0u128, |seen, weight| seen | 1 << weight).count_ones();
            (colours, weights().count(), weights().sum::<u64>())
        };
        let generator = |at: usize| self.values.iter().map(|v| v[at].into()).collect::<Vec<u64>>();
        let mut best = (0..self.generators).map(generator).filter(is_proof).min_by_key(clutter)?;
        let mixed = self.generators.min(MIXED_GENERATORS);
        for other in (0..2 * mixed).map(|turn| generator(turn % mixed)) {
            let sum =
                |times| best.iter().zip(&other).map(|(a, b)| (a + times * b) % modulus).collect();
            best = (0..modulus).map(sum).filter(is_proof).min_by_key(clutter)?;
        }
        let weights = best[..system.classes()].iter().map(|&weight| weight as i64).collect();
        Some(Weighting { modulus: Some(modulus as i64), weights })
    }
}
