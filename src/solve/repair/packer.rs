//! The tools of repair, turned to covering as much as can be.

use super::Job;
use super::parts::Plan;
use super::ring::Ring;
use super::stock::Stock;
use super::sweep::Sweep;
use super::tiler::{Found, Tiler};
use super::walk::{Aim, Walk};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};
use crate::solve::SolveOptions;
use crate::solve::floor::{Floor, Mark, Spot};

/// The steps for one bare spot, and for each cell. Many gaps cannot be closed, so they are few.
const PERSISTENCE: u64 = 4_000;
const ALLOWANCE: u64 = 12;
/// The shortest walk from a gap, and the longest.
const WALKS: (u64, u64) = (100, 20_000);
/// The sizes of the patches around a gap that are searched for a reason that it must be there.
const KNOT_SIZES: [usize; 5] = [1, 5, 12, 30, 70];
const KNOT_PATIENCE: u64 = 1_000;

/// Each of its methods leaves a valid cover on the floor, even when it is stopped.
pub(crate) struct Packer<'a>(Job<'a>);

impl<'a> Packer<'a> {
    /// `None` if the pieces are too long or too many. No count may demand a piece.
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        options: &'a SolveOptions,
        floor: &Floor,
        control: &'a Control,
    ) -> Option<Packer<'a>> {
        Job::new(puzzle, options, floor, control).map(Packer)
    }

    /// Covers an empty floor, but for the spots that resist and what is left over at the end.
    pub(crate) fn sweep(&self, floor: &mut Floor) -> Result<(), Stop> {
        let (job, seed) = (&self.0, self.0.seed(0));
        let plan = Plan::new(job, &floor.whole(), job.options.seed.map(|_| seed))?;
        let sweep = Sweep {
            job,
            seed,
            is_random: job.options.seed.is_some(),
            persistence: PERSISTENCE,
            allowance: ALLOWANCE,
            leaves_gaps: true,
        };
        let ending = sweep.run(floor, &plan, &mut job.stock());
        floor.set_optional(job.puzzle.optional());
        ending.map(drop)
    }

    /// Walks the gaps about for some `steps`, or until just `target` required cells are bare.
    pub(crate) fn close_gaps(
        &self,
        floor: &mut Floor,
        target: u64,
        steps: u64,
        round: u32,
    ) -> Result<(), Stop> {
        let gaps = floor.spots_where(|mark| mark == Mark::BARE).collect();
        walk_gaps(&mut self.tiler(floor, round), gaps, Aim::Required, target, steps)
    }

    /// Covers optional cells where there is room, and leaves no more required ones bare.
    pub(crate) fn fill(&self, floor: &mut Floor, steps: u64) -> Result<(), Stop> {
        self.tiler(floor, 0).fill()?;
        let gaps = floor.spots_where(Mark::is_free).collect();
        walk_gaps(&mut self.tiler(floor, 0), gaps, Aim::Optional, 0, steps)
    }

    fn tiler<'f>(&'f self, floor: &'f mut Floor, round: u32) -> Tiler<'f> {
        let strip = floor.whole();
        let stock = self.0.stock().after(&strip);
        Tiler::new(strip, &self.0, stock, Random::new(self.0.seed(round + 1)))
    }

    /// Looks near the `gaps` of some cover for knots: sets of required cells that no tiles cover
    /// all at once, even on an `empty` floor. No two share a cell, so every cover has a gap in
    /// each. Their cells are marked optional.
    pub(crate) fn knots(
        &self,
        empty: &mut Floor,
        gaps: &[Spot],
        steps: u64,
    ) -> Result<Vec<Vec<Spot>>, Stop> {
        let stock = Stock::of(self.0.puzzle.stock().to_vec());
        let mut tiler = Tiler::new(empty.whole(), &self.0, stock, Random::new(0));
        let (mut ring, mut found) = (Ring::new(), Vec::new());
        let mut unexplained = gaps.to_vec();
        for size in KNOT_SIZES {
            for gap in std::mem::take(&mut unexplained) {
                tiler.check()?;
                if tiler.steps > steps {
                    break;
                }
                let mut knot = ring.gather(&mut tiler, gap, size).to_vec();
                knot.retain(|&spot| tiler.strip.mark(spot) == Mark::BARE);
                if is_knot(&mut tiler, &knot) {
                    tighten(&mut tiler, &mut knot);
                    knot.iter().for_each(|&spot| tiler.strip.set_optional(spot, true));
                    found.push(knot);
                } else {
                    unexplained.push(gap);
                }
            }
        }
        Ok(found)
    }
}

fn walk_gaps(
    tiler: &mut Tiler<'_>,
    mut gaps: Vec<Spot>,
    aim: Aim,
    target: u64,
    steps: u64,
) -> Result<(), Stop> {
    let (mut walk, mut bare) = (Walk::new(aim), gaps.len() as u64);
    let length = (steps / bare.max(1) / 4).clamp(WALKS.0, WALKS.1);
    while !gaps.is_empty() {
        tiler.random.shuffle(&mut gaps);
        for gap in std::mem::take(&mut gaps) {
            if bare <= target || tiler.steps >= steps {
                return Ok(());
            }
            if tiler.strip.mark(gap).is_free() {
                bare = bare.saturating_add_signed(-walk.run(tiler, gap, length)?.required);
                gaps.extend(&walk.gaps);
            }
        }
        gaps.sort_unstable();
        gaps.dedup();
    }
    Ok(())
}

/// Whether a complete search finds no tiles that cover all these spots.
fn is_knot(tiler: &mut Tiler<'_>, spots: &[Spot]) -> bool {
    let toward = tiler.any_direction(20);
    tiler.search_toward(spots, toward, KNOT_PATIENCE) == Found::Nothing
}

/// Drops the spots that a knot can do without, so that they can serve in another.
fn tighten(tiler: &mut Tiler<'_>, knot: &mut Vec<Spot>) {
    for place in (0..knot.len()).rev() {
        let spot = knot.remove(place);
        if !is_knot(tiler, knot) {
            knot.insert(place, spot);
        }
    }
}
