//! Coupling from the past (Propp and Wilson, 1996), on hundreds of corners at once.
//!
//! A *sweep* gives each corner that could be at either of two heights one of them, by the toss of a
//! coin. With the same coins, a tiling that is above another stays above it. So if the highest and
//! the lowest tilings have met by now, any tiling that started with them has too, and the result
//! is that of a chain that has run for ever. If not, both start again from further back, with the
//! same coins for the sweeps that they have already had.
//!
//! Neighbours differ by one of two amounts, so a height is kept as its last bit.

use std::ops::Range;

use super::heights::Lattice;
use crate::runtime::{Control, Random, RandomBytes, Stop, vectorised};

const VECTOR: usize = 64;
/// The sweeps of an *epoch* share a stream of coins, and take about this many bytes together.
const EPOCH_BYTES: usize = 1 << 20;

/// A bit for each site. Each class of sites has a plane of bytes, in which its sites fill bit 0 of
/// every byte, then bit 1, and so on: neighbours are whole bytes apart. A margin at each end of the
/// plane repeats the other end, shifted by a bit.
type Planes = Vec<Vec<u8>>;

/// Where a site's neighbour is, from the site's own byte in a plane without margins.
#[derive(Clone, Copy, Debug)]
struct Neighbour {
    plane: usize,
    offset: usize,
    /// All ones if its height is odd when the site is even and can rise.
    flip: u8,
}

#[derive(Debug)]
pub(super) struct Chain {
    lattice: Lattice,
    length: usize,
    margin: usize,
    /// For each class. One with no free site has none.
    neighbours: Vec<Vec<Neighbour>>,
    free: Planes,
    extremes: [Planes; 2],
}

impl Chain {
    pub(super) fn new(lattice: Lattice) -> Chain {
        let (classes, sites) = (lattice.classes, lattice.sides.len());
        let all_sides = lattice.sides.iter().zip(0u32..);
        let reach =
            all_sides.flat_map(|(sides, site)| sides.iter().map(move |s| s.to.abs_diff(site)));
        let margin = (reach.max().unwrap_or(0) as usize / classes + 1).next_multiple_of(VECTOR);
        let length = sites.div_ceil(8 * classes).next_multiple_of(VECTOR).max(margin);
        let of_class = |class: usize| {
            let site = (class..sites).step_by(classes).find(|&site| lattice.is_free(site));
            let sides =
                site.iter().flat_map(|&site| lattice.sides[site].iter().map(move |s| (site, s)));
            let neighbours = sides.map(|(site, side)| Neighbour {
                plane: side.to as usize % classes,
                offset: margin + side.to as usize / classes - site / classes,
                flip: if side.least() % 2 == 0 { u8::MAX } else { 0 },
            });
            neighbours.collect()
        };
        let neighbours = (0..classes).map(of_class).collect();
        let (free, extremes) = Default::default();
        let chain = Chain { lattice, length, margin, neighbours, free, extremes };
        let Lattice { lowest, highest, .. } = &chain.lattice;
        let extremes = [lowest, highest].map(|heights| chain.planes(|site| heights[site] % 2 != 0));
        Chain { free: chain.planes(|site| chain.lattice.is_free(site)), extremes, ..chain }
    }

    /// A site's plane, byte and bit.
    fn place(&self, site: usize) -> (usize, usize, usize) {
        let (plane, index) = (site % self.lattice.classes, site / self.lattice.classes);
        (plane, self.margin + index % self.length, index / self.length)
    }

    fn planes(&self, is_set: impl Fn(usize) -> bool) -> Planes {
        let mut planes = vec![vec![0; self.length + 2 * self.margin]; self.lattice.classes];
        for site in (0..self.lattice.sides.len()).filter(|&site| is_set(site)) {
            let (plane, byte, bit) = self.place(site);
            planes[plane][byte] |= 1 << bit;
        }
        planes.iter_mut().for_each(|plane| self.fill_margins(plane));
        planes
    }

    #[inline(always)]
    fn fill_margins(&self, plane: &mut [u8]) {
        let (before, rest) = plane.as_chunks_mut::<VECTOR>().0.split_at_mut(self.margin / VECTOR);
        let (body, after) = rest.split_at_mut(self.length / VECTOR);
        for (to, from) in before.iter_mut().rev().zip(body.iter().rev()) {
            (0..VECTOR).for_each(|byte| to[byte] = from[byte] << 1);
        }
        for (to, from) in after.iter_mut().zip(body) {
            (0..VECTOR).for_each(|byte| to[byte] = from[byte] >> 1);
        }
    }

    /// The steps of a draw.
    pub(super) fn cost(&self) -> f64 {
        (self.lattice.width as f64).powi(2) * (self.length * self.lattice.classes) as f64 / 50.0
    }

    /// The options of a tiling, drawn exactly uniformly.
    pub(super) fn draw(&self, random: &mut Random, control: &Control) -> Result<Vec<u32>, Stop> {
        // Nearly every board needs more sweeps than this, so fewer are not worth trying.
        let fewest = self.lattice.width.pow(2);
        let sweeps = (EPOCH_BYTES / (self.length * self.lattice.classes)).clamp(1, fewest);
        let (seed, mut epochs) = (random.bits(), (fewest / sweeps) as u64);
        loop {
            let mut states = self.extremes.to_vec();
            for epoch in (0..epochs).rev() {
                control.check()?;
                control.report("coupling", None);
                let coins = RandomBytes::new(&mut Random::stream(seed, epoch));
                match self.lattice.classes {
                    2 => self.run::<4>(&mut states, 0..sweeps, coins),
                    _ => self.run::<6>(&mut states, 0..sweeps, coins),
                }
                states.dedup();
            }
            if let [state] = &states[..] {
                return Ok(self.options(state));
            }
            epochs *= 2;
        }
    }

    fn run<const SIDES: usize>(
        &self,
        states: &mut [Planes],
        sweeps: Range<usize>,
        mut source: RandomBytes,
    ) {
        let mut coins = vec![[0; VECTOR]; self.length / VECTOR];
        vectorised(
            #[inline(always)]
            || {
                for class in sweeps.flat_map(|_| 0..self.lattice.classes) {
                    let Some(neighbours) = self.neighbours[class].first_chunk::<SIDES>() else {
                        continue;
                    };
                    source.fill(&mut coins);
                    for state in &mut *states {
                        let mut plane = std::mem::take(&mut state[class]);
                        let free = &self.free[class][self.margin..];
                        toss(&mut plane[self.margin..], state, neighbours, free, &coins);
                        self.fill_margins(&mut plane);
                        state[class] = plane;
                    }
                }
            },
        );
    }

    fn options(&self, state: &Planes) -> Vec<u32> {
        let bit = |site: usize| {
            let (plane, byte, bit) = self.place(site);
            state[plane][byte] >> bit & 1
        };
        let mut options = Vec::new();
        for (site, sides) in self.lattice.sides.iter().enumerate() {
            let onward = sides.iter().filter(|side| side.to as usize > site);
            let crossed = onward.filter(|s| bit(site) ^ bit(s.to as usize) == s.crossed as u8 & 1);
            options.extend(crossed.filter_map(|side| side.option));
        }
        options
    }
}

/// A site has a choice of heights just when its neighbours all agree on the lower one.
#[inline(always)]
fn toss<const SIDES: usize>(
    plane: &mut [u8],
    others: &Planes,
    neighbours: &[Neighbour; SIDES],
    free: &[u8],
    coins: &[[u8; VECTOR]],
) {
    let vectors = coins.len();
    let (plane, free) = (
        &mut plane.as_chunks_mut::<VECTOR>().0[..vectors],
        &free.as_chunks::<VECTOR>().0[..vectors],
    );
    let mut lines = [coins; SIDES];
    for (line, neighbour) in lines.iter_mut().zip(neighbours) {
        *line = &others[neighbour.plane][neighbour.offset..].as_chunks().0[..vectors];
    }
    let flips = neighbours.map(|neighbour| neighbour.flip);
    for at in 0..vectors {
        let mut next = plane[at];
        for (byte, next) in next.iter_mut().enumerate() {
            let lower = lines[0][at][byte] ^ flips[0];
            let mut has_choice = free[at][byte];
            for side in 1..SIDES {
                has_choice &= !(lines[side][at][byte] ^ flips[side] ^ lower);
            }
            *next ^= has_choice & (*next ^ lower ^ coins[at][byte]);
        }
        plane[at] = next;
    }
}
