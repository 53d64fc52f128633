//! Finds small weights under which the pieces outweigh the board, by linear programming.
//!
//! The program lays fractions of pieces so as to cover `t` copies of the board, with an error of
//! at most 1 on each class, and makes `t` as large as it can. If `t` has no limit, there are no
//! such weights. Otherwise the dual prices are the weights with the least sum of absolute values,
//! which tends to leave most of them 0.
//!
//! This is the revised simplex method with a dense inverse. A library's solver cannot pause after
//! a number of steps. Floating point only suggests: [`System::is_outweighed`] decides.

use smallvec::SmallVec;

use super::system::{Row, System, Weighting};
use super::{Search, Step};
use crate::runtime::Random;

const TOLERANCE: f64 = 1e-9;
const SMALLEST_PIVOT: f64 = 1e-7;
/// It gives up after this many pivots for each equation.
const PATIENCE: usize = 60;
/// The work that may be spent on making a proof's weights smaller.
const TIDYING_WORK: u64 = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
enum Variable {
    /// The number of copies of the board, `t`.
    Copies,
    Placement(usize),
    Error(usize),
}

/// For a class or a piece: its use - `t` × `target` + an error = 0.
struct Equation {
    target: f64,
    /// The error's limits.
    low: f64,
    high: f64,
    /// The error's value while it is not in the basis, which is then one of its limits.
    resting: Option<f64>,
}

pub(super) struct Simplex {
    equations: Vec<Equation>,
    /// The equations of each class, and then of each piece.
    owned: Vec<SmallVec<[usize; 2]>>,
    basis: Vec<(Variable, f64)>,
    /// The inverse of the basis, column after column.
    inverse: Vec<f64>,
    pivots: usize,
    pricing_work: u64,
}

impl Simplex {
    /// An upper bound on the bytes that it takes.
    pub(super) fn bytes(system: &System) -> u64 {
        let equations: usize = ranges(system).map(|(low, high)| sides(low, high).len()).sum();
        8 * (equations as u64 + 16).pow(2)
    }

    pub(super) fn new(system: &System) -> Simplex {
        // Unequal limits keep ties, and so cycling, away.
        let mut random = Random::new(0);
        let (mut equations, mut owned) = (Vec::new(), Vec::new());
        for (owner, (low, high)) in ranges(system).enumerate() {
            let scale = if owner < system.classes() { 1.0 } else { 1.0 / 8.0 };
            let limit = scale * (1.0 + random.below(1 << 20) as f64 / 1e9);
            let first = equations.len();
            equations.extend(sides(low, high).into_iter().map(|(target, below, above)| Equation {
                target: target as f64,
                low: if above { -limit } else { f64::NEG_INFINITY },
                high: if below { limit } else { f64::INFINITY },
                resting: None,
            }));
            owned.push((first..equations.len()).collect());
        }
        let size = equations.len();
        let mut inverse = vec![0.0; size * size];
        inverse.iter_mut().step_by(size + 1).for_each(|entry| *entry = 1.0);
        let basis = (0..size).map(|equation| (Variable::Error(equation), 0.0)).collect();
        Simplex { equations, owned, basis, inverse, pivots: 0, pricing_work: system.size() }
    }

    /// The variable that raises `t` fastest and the way to move it, or else each owner's price.
    fn choose(&self, system: &System) -> Result<(Variable, f64), Vec<f64>> {
        let Some(row) = self.basis.iter().position(|&(basic, _)| basic == Variable::Copies) else {
            return Ok((Variable::Copies, 1.0));
        };
        let duals: Vec<f64> =
            self.inverse[row..].iter().step_by(self.basis.len()).copied().collect();
        let price =
            |owned: &SmallVec<_>| owned.iter().map(|&equation: &usize| duals[equation]).sum();
        let prices: Vec<f64> = self.owned.iter().map(price).collect();
        let (mut best, mut gain) = (None, TOLERANCE);
        for (number, (equation, &dual)) in self.equations.iter().zip(&duals).enumerate() {
            let Some(resting) = equation.resting else { continue };
            let direction = -resting.signum();
            if -direction * dual > gain {
                (best, gain) = (Some((Variable::Error(number), direction)), -direction * dual);
            }
        }
        for (number, row) in system.rows.iter().enumerate() {
            let cost: f64 = owners(system, row).map(|owner| prices[owner]).sum();
            if -cost > gain {
                (best, gain) = (Some((Variable::Placement(number), 1.0)), -cost);
            }
        }
        best.ok_or(prices)
    }

    /// How fast each basic variable falls as `entering` rises.
    fn rates(&self, system: &System, entering: Variable) -> Vec<f64> {
        let size = self.basis.len();
        let mut rates = vec![0.0; size];
        let mut add = |equation: usize, factor: f64| {
            let column = &self.inverse[equation * size..][..size];
            rates.iter_mut().zip(column).for_each(|(rate, entry)| *rate += factor * entry);
        };
        match entering {
            Variable::Copies => (0..size).for_each(|at| add(at, -self.equations[at].target)),
            Variable::Error(equation) => add(equation, 1.0),
            Variable::Placement(number) => owners(system, &system.rows[number])
                .flat_map(|owner| &self.owned[owner])
                .for_each(|&equation| add(equation, 1.0)),
        }
        rates
    }

    fn limits(&self, variable: Variable) -> (f64, f64) {
        match variable {
            Variable::Copies => (f64::NEG_INFINITY, f64::INFINITY),
            Variable::Placement(_) => (0.0, f64::INFINITY),
            Variable::Error(at) => (self.equations[at].low, self.equations[at].high),
        }
    }

    /// Moves `entering` until some variable meets a limit. Gives the work done, or `None` if no
    /// variable ever does.
    fn pivot(&mut self, system: &System, entering: Variable, direction: f64) -> Option<u64> {
        let rates = self.rates(system, entering);
        let (low, high) = self.limits(entering);
        let (mut distance, mut blocker) = (high - low, None);
        for (row, (&(variable, value), rate)) in self.basis.iter().zip(&rates).enumerate() {
            let ((low, high), fall) = (self.limits(variable), direction * rate);
            let limit = if fall > 0.0 { low } else { high };
            let room = ((value - limit) / fall).max(0.0);
            if fall.abs() > SMALLEST_PIVOT && room < distance {
                (distance, blocker) = (room, Some((row, limit)));
            }
        }
        if !distance.is_finite() {
            return None;
        }
        let shift = direction * distance;
        self.basis.iter_mut().zip(&rates).for_each(|((_, value), rate)| *value -= shift * rate);
        let mut value = shift;
        if let Variable::Error(at) = entering {
            let start = self.equations[at].resting?;
            self.equations[at].resting = blocker.is_none().then_some(-start);
            value += start;
        }
        let Some((row, limit)) = blocker else { return Some(0) };
        if let (Variable::Error(at), _) = std::mem::replace(&mut self.basis[row], (entering, value))
        {
            self.equations[at].resting = Some(limit);
        }
        Some(self.update_inverse(row, &rates))
    }

    fn update_inverse(&mut self, row: usize, rates: &[f64]) -> u64 {
        let mut work = 0;
        for column in self.inverse.chunks_exact_mut(rates.len()) {
            let factor = column[row] / rates[row];
            // Rounding errors would otherwise fill in the zeros that keep this quick.
            if column[row].abs() > 1e-13 {
                column.iter_mut().zip(rates).for_each(|(entry, rate)| *entry -= factor * rate);
                column[row] = factor;
                work += rates.len() as u64;
            } else {
                column[row] = 0.0;
            }
        }
        work
    }
}

impl Search for Simplex {
    fn step(&mut self, system: &System) -> Step {
        self.pivots += 1;
        match self.choose(system) {
            Err(prices) => Step::Done(rounded(system, &prices[..system.classes()])),
            Ok(_) if self.pivots > PATIENCE * self.basis.len() => Step::Done(None),
            Ok((entering, direction)) => match self.pivot(system, entering, direction) {
                Some(work) => {
                    Step::Worked(work + 2 * self.pricing_work + 25 * self.basis.len() as u64)
                }
                None => Step::Done(None),
            },
        }
    }
}

/// The classes of a placement, and then its piece, as places in [`Simplex::owned`].
fn owners(system: &System, row: &Row) -> impl Iterator<Item = usize> {
    row.classes.iter().map(|&class| class as usize).chain([system.classes() + row.piece])
}

/// How often each class, and then each piece, may be used.
fn ranges(system: &System) -> impl Iterator<Item = (u128, Option<u128>)> {
    let cells = system.census.required.iter().zip(&system.census.optional);
    let pieces = system.stock.iter().map(|count| (count.min.into(), count.max.map(u128::from)));
    cells.map(|(&required, optional)| (required, Some(required + optional))).chain(pieces)
}

/// A range as equations: a target, and whether it bounds the use from below and from above.
fn sides(low: u128, high: Option<u128>) -> SmallVec<[(u128, bool, bool); 2]> {
    if high == Some(low) {
        return [(low, true, true)].into_iter().collect();
    }
    let below = (low > 0).then_some((low, true, false));
    below.into_iter().chain(high.map(|high| (high, false, true))).collect()
}

/// The smallest whole numbers in about these proportions that are a proof.
fn rounded(system: &System, prices: &[f64]) -> Option<Weighting> {
    let largest = prices.iter().fold(TOLERANCE, |largest, price| price.abs().max(largest));
    let tops = (1..=48).chain((6..=20).map(|power| 1 << power));
    // Rounding up keeps every placement as heavy as it was.
    let ways: [fn(f64) -> f64; 2] = [f64::round, |weight| (weight - 1e-6).ceil()];
    let mut tries = tops.flat_map(|top| ways.map(|way| (f64::from(top) / largest, way)));
    let mut weights = tries.find_map(|(scale, way)| {
        let weights: Vec<i64> = prices.iter().map(|price| way(price * scale) as i64).collect();
        system.is_outweighed(&weights).then_some(weights)
    })?;
    tidy(system, &mut weights);
    Some(Weighting { modulus: None, weights })
}

/// Moves single weights toward 0 while the proof still holds.
fn tidy(system: &System, weights: &mut [i64]) {
    let mut tries = TIDYING_WORK / system.size();
    let mut moved = true;
    while std::mem::take(&mut moved) {
        for class in 0..weights.len() {
            let weight = weights[class];
            for smaller in [0, weight - weight.signum()].into_iter().filter(|&s| s != weight) {
                let Some(left) = tries.checked_sub(1) else { return };
                (tries, weights[class]) = (left, smaller);
                if system.is_outweighed(weights) {
                    moved = true;
                    break;
                }
                weights[class] = weight;
            }
        }
    }
}
