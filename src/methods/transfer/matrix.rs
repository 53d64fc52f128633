//! A transfer matrix, kept as the product of a sparse layer for each cell.

use num_bigint::BigUint;

use crate::runtime::field::{Field, Lanes};
use crate::runtime::{Control, Reservation, Stop, vectorised};

/// For each state before a step, the states that it leads to.
#[derive(Clone, Default)]
pub(super) struct Layer {
    ends: Vec<usize>,
    pub(super) targets: Vec<u32>,
}

impl Layer {
    pub(super) fn end_row(&mut self) {
        self.ends.push(self.targets.len());
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.targets[std::mem::replace(&mut start, end)..end])
    }

    /// The ways to reach each of so many states, given those before the step.
    pub(super) fn forward(&self, ways: &[BigUint], states: usize) -> Vec<BigUint> {
        let mut next = vec![BigUint::ZERO; states];
        for (row, ways) in self.rows().zip(ways) {
            row.iter().for_each(|&to| next[to as usize] += ways);
        }
        next
    }
}

/// The count of the strip with n more periods is `head · Tⁿ · tail`, where T is the cycle's product.
pub(super) struct Matrix {
    pub(super) head: Vec<BigUint>,
    cycle: Vec<Layer>,
    pub(super) tail: Vec<BigUint>,
    _memory: Reservation,
}

impl Matrix {
    /// States from which no tiling can be finished are left out.
    pub(super) fn new(
        head: Vec<BigUint>,
        cycle: Vec<Layer>,
        tail: Vec<BigUint>,
        _memory: Reservation,
    ) -> Matrix {
        let mut is_live: Vec<Vec<bool>> =
            cycle.iter().map(|layer| vec![false; layer.ends.len()]).collect();
        is_live[0] = tail.iter().map(|ways| *ways != BigUint::ZERO).collect();
        let next = |place: usize| (place + 1) % cycle.len();
        loop {
            let before = is_live[0].clone();
            for (place, layer) in cycle.iter().enumerate().rev() {
                for (state, row) in layer.rows().enumerate() {
                    let leads_on = row.iter().any(|&to| is_live[next(place)][to as usize]);
                    is_live[place][state] |= leads_on;
                }
            }
            if is_live[0] == before {
                break;
            }
        }
        let trim = |(place, layer): (usize, &Layer)| {
            let (mut kept, mut trimmed) = (0, Layer::default());
            let renumber = |&is_live: &bool| {
                kept += u32::from(is_live);
                is_live.then(|| kept - 1)
            };
            let numbers: Vec<Option<u32>> = is_live[next(place)].iter().map(renumber).collect();
            for (row, _) in layer.rows().zip(&is_live[place]).filter(|&(_, &is_live)| is_live) {
                trimmed.targets.extend(row.iter().filter_map(|&to| numbers[to as usize]));
                trimmed.end_row();
            }
            trimmed
        };
        let [head, tail] = [head, tail].map(|ways| {
            ways.into_iter()
                .zip(&is_live[0])
                .filter_map(|(ways, &is_live)| is_live.then_some(ways))
                .collect()
        });
        Matrix { head, cycle: cycle.iter().enumerate().map(trim).collect(), tail, _memory }
    }

    /// What it takes to multiply a vector of lanes.
    pub(super) fn working_bytes(&self) -> u64 {
        let widest = self.cycle.iter().map(|layer| layer.ends.len()).max().unwrap_or(0);
        6 * (widest * size_of::<Lanes>()) as u64
    }

    /// Multiplies a vector by T. `spare` is room to work in.
    pub(super) fn apply(&self, field: &Field, vector: &mut Vec<Lanes>, spare: &mut Vec<Lanes>) {
        vectorised(
            #[inline(always)]
            || {
                for layer in self.cycle.iter().rev() {
                    spare.clear();
                    for row in layer.rows() {
                        let mut sum = Lanes::ZERO;
                        for &to in row {
                            sum = sum.plus(&vector[to as usize]);
                        }
                        spare.push(field.reduce(sum));
                    }
                    std::mem::swap(vector, spare);
                }
            },
        );
    }

    /// For each power of T up to `last`, a little over the binary logarithm of its largest row sum.
    pub(super) fn norms(&self, last: usize, control: &Control) -> Result<Vec<f64>, Stop> {
        /// A smaller share is rounded up to this, so that none is lost.
        const TINY: f64 = 1e-200;
        let (mut sums, mut bits, mut norms) = (vec![1.0; self.tail.len()], 0.0, vec![0.0]);
        for _ in 0..last {
            control.check()?;
            for layer in self.cycle.iter().rev() {
                sums =
                    layer.rows().map(|row| row.iter().map(|&to| sums[to as usize]).sum()).collect();
                let largest = sums.iter().copied().fold(TINY, f64::max);
                sums.iter_mut().for_each(|sum| *sum = (*sum / largest).max(TINY));
                bits += largest.log2() + 1e-9;
            }
            norms.push(bits);
        }
        Ok(norms)
    }
}
