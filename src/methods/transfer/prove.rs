//! Finds a recurrence, and proves it.
//!
//! If a polynomial of degree B in T takes the tail to 0, the counts obey a recurrence of order B.
//! That bound is at most the number of states, and often far less. A recurrence of order L that
//! fits B + L terms then holds for ever, as its errors obey the first and start with B zeros.
//!
//! Both polynomials are found modulo primes, and their coefficients combined. What has to be 0 is
//! then a multiple of every prime, so it is 0 once their product is larger than it could be. No
//! recurrence is shorter over the integers than modulo a prime, so the fraction is in lowest terms.

use num_bigint::{BigInt, BigUint};

use super::growth::largest_root;
use super::massey::Massey;
use super::matrix::Matrix;
use crate::answer::{Recurrence, trimmed};
use crate::runtime::field::{Field, LANES, Lanes};
use crate::runtime::modular::{Garner, Residue};
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Random, Result, parallel, vectorised};

/// The work grows faster than the cube of the order, and the answer as its square.
const MAX_ORDER: usize = 10_000;

/// The terms of the matrices take turns.
pub(super) fn recurrence(matrices: &[Matrix], control: &Control) -> Result<Recurrence> {
    let (stride, threads) = (matrices.len(), control.thread_count() as u64);
    let _memory =
        control.reserve(threads * matrices.iter().map(Matrix::working_bytes).sum::<u64>())?;
    let bounds = matrices.iter().map(|matrix| order_bound(matrix, control));
    let bound = stride * bounds.sum::<Result<usize>>()?;
    let states: usize = matrices.iter().map(|matrix| matrix.tail.len()).sum();
    control
        .note(|| format!("a cut has {states} states, and from there the order is at most {bound}"));
    // Of the largest term that is fitted, and of the growth rate.
    let (mut bits, mut rate_bits) = (0.0f64, 0.0f64);
    let term_bits = |order: usize| {
        for matrix in matrices {
            let norms = matrix.norms((bound + order) / stride + 1, control)?;
            let ends = matrix.head.iter().sum::<BigUint>().bits() + tail_bits(matrix);
            bits = bits.max(norms.iter().copied().fold(0.0, f64::max) + ends as f64);
            let roots = norms.iter().zip(0..).skip(1).map(|(norm, power)| norm / f64::from(power));
            rate_bits = rate_bits.max(roots.fold(f64::INFINITY, f64::min) / stride as f64);
        }
        Ok(bits)
    };
    let image = |field: &Field| fraction(matrices, bound, field, control);
    let [denominator, numerator] =
        lift("fitting the terms", image, term_bits, control)?.map(trimmed);
    let growth_rate = largest_root(&denominator, rate_bits, control)?;
    Ok(Recurrence { numerator, denominator, growth_rate, order_bound: bound })
}

fn tail_bits(matrix: &Matrix) -> u64 {
    matrix.tail.iter().map(BigUint::bits).max().unwrap_or(0)
}

fn order_bound(matrix: &Matrix, control: &Control) -> Result<usize> {
    let vector_bits = |order| {
        let norms = matrix.norms(order, control)?;
        Ok(norms.into_iter().fold(0.0, f64::max) + tail_bits(matrix) as f64)
    };
    let image = |field: &Field| annihilator(matrix, field, control);
    Ok(lift("bounding the order", image, vector_bits, control)?[0].len() - 1)
}

/// A denominator and a numerator, modulo the primes of a field.
type Image = Option<[Vec<Lanes>; 2]>;

/// The least polynomial in T that takes the tail to 0, highest power first. It is guessed from one
/// random sum of the entries, and then tried on the whole vector.
fn annihilator(matrix: &Matrix, field: &Field, control: &Control) -> Result<Image> {
    let tail: Vec<Lanes> = matrix.tail.iter().map(|ways| field.of(ways)).collect();
    let mut random = Random::new(field.residues(Lanes::ZERO).map(|r| u64::from(r.prime)).sum());
    let weights: Vec<Lanes> =
        tail.iter().map(|_| Lanes::all(random.below(1 << 23) as f64)).collect();
    let (mut vector, mut spare, mut massey) = (tail.clone(), Vec::new(), Massey::new(field));
    while massey.terms.len() < 2 * massey.order() + 2 {
        control.check()?;
        massey.push(vectorised(
            #[inline(always)]
            || field.dot(weights.iter().zip(&vector)),
        ));
        matrix.apply(field, &mut vector, &mut spare);
        if massey.order() > MAX_ORDER {
            return Err(Error::undecided(format!(
                "no recurrence was proved: the bound on its order is past the limit of {}",
                grouped(MAX_ORDER)
            )));
        }
    }
    vector.fill(Lanes::ZERO);
    for coefficient in &massey.denominator {
        control.check()?;
        matrix.apply(field, &mut vector, &mut spare);
        vectorised(
            #[inline(always)]
            || {
                for (sum, ways) in vector.iter_mut().zip(&tail) {
                    *sum = field.reduce(sum.plus(&coefficient.times(ways)));
                }
            },
        );
    }
    Ok(vector.iter().all(Lanes::is_zero).then(|| [massey.denominator, Vec::new()]))
}

/// The generating function, given a bound on its order.
fn fraction(matrices: &[Matrix], bound: usize, field: &Field, control: &Control) -> Result<Image> {
    let reduced = |ways: &[BigUint]| Vec::from_iter(ways.iter().map(|ways| field.of(ways)));
    let mut ends: Vec<_> = matrices.iter().map(|m| (reduced(&m.head), reduced(&m.tail))).collect();
    let (mut spare, mut massey) = (Vec::new(), Massey::new(field));
    while massey.terms.len() < bound + massey.order() {
        control.check()?;
        let turn = massey.terms.len() % matrices.len();
        let (head, vector) = &mut ends[turn];
        massey.push(vectorised(
            #[inline(always)]
            || field.dot(head.iter().zip(vector.iter())),
        ));
        matrices[turn].apply(field, vector, &mut spare);
    }
    let numerator = (0..massey.order()).map(|power| massey.product_at(power)).collect();
    Ok(Some([massey.denominator, numerator]))
}

/// Combines the images of the highest order, until the primes outgrow any sum of the denominator's
/// coefficients times numbers of as many bits as `factor_bits` gives for that order.
fn lift(
    stage: &str,
    image: impl Fn(&Field) -> Result<Image> + Sync,
    mut factor_bits: impl FnMut(usize) -> Result<f64>,
    control: &Control,
) -> Result<[Vec<BigInt>; 2]> {
    let (mut fields, mut memory) = (Field::all(), control.reserve(0)?);
    let mut residues: [Vec<Vec<Residue>>; 2] = Default::default();
    let (mut wanted, mut factor, mut garner) = (1, 0.0, Garner::default());
    loop {
        let primes = residues[0].first().map_or(0, Vec::len);
        if primes >= wanted {
            let mut combine = |line: &Vec<Vec<Residue>>| {
                line.iter().map(|all| control.check().map(|()| garner.combine(all))).collect()
            };
            let denominator: Result<Vec<BigInt>, _> = combine(&residues[0]);
            let denominator = denominator?;
            let weight = denominator.iter().map(BigInt::magnitude).sum::<BigUint>().bits() as f64;
            wanted = ((factor + weight + 2.0) / Field::BITS_A_PRIME).ceil() as usize;
            if primes >= wanted {
                return Ok([denominator, combine(&residues[1])?]);
            }
        }
        control.report(stage, (primes > 0).then(|| primes as f64 / wanted as f64));
        let many = (wanted - primes).div_ceil(LANES).min(control.thread_count());
        let round: Vec<Field> = fields.by_ref().take(many).collect();
        if round.is_empty() {
            return Err(Error::undecided("no recurrence was proved: its numbers are too long"));
        }
        for (field, found) in round.iter().zip(parallel::try_map(many, &round, &image)?) {
            let Some(found) = found.filter(|found| found[0].len() >= residues[0].len()) else {
                continue;
            };
            if found[0].len() > residues[0].len() {
                residues = [0, 1].map(|side| vec![Vec::new(); found[side].len()]);
                factor = factor_bits(found[0].len() - 1)?;
                // The coefficients seldom have more than half the bits of the terms.
                wanted = (1.5 * factor / Field::BITS_A_PRIME) as usize + 1;
            }
            // A lane that is lost shows in the first coefficient, and is dropped from all.
            let lost = found[0][0].times(&Lanes::ZERO);
            for (all, value) in residues.iter_mut().flatten().zip(found.iter().flatten()) {
                all.extend(field.residues(value.plus(&lost)));
            }
        }
        memory.resize((4 * size_of::<Residue>() * residues[0].len() * wanted) as u64)?;
    }
}
