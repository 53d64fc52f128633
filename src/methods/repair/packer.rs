//! The tools of repair, turned to covering as much as can be.

use super::Context;
use super::neighbourhood::Neighbourhood;
use super::parts::Plan;
use super::pass::Pass;
use super::tiler::{Found, Tiler};
use super::walk::{Aim, Walk};
use crate::methods::Look;
use crate::methods::stock::Stock;
use crate::model::floor::{Floor, Mark, Spot};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

/// The steps for one bare spot, and for each cell. Many gaps cannot be closed, so they are few.
const PERSISTENCE: u64 = 4_000;
const ALLOWANCE: u64 = 12;
/// The shortest walk from a gap, and the longest.
const WALKS: (u64, u64) = (100, 20_000);
/// The sizes of the patches around a gap that are searched for a reason that it must be there.
const CORE_SIZES: [usize; 5] = [1, 5, 12, 30, 70];
const CORE_PATIENCE: u64 = 1_000;

/// Each of its methods leaves a valid cover on the floor, even when it is stopped.
pub(super) struct Packer<'a>(Context<'a>);

impl<'a> Packer<'a> {
    /// `None` if the pieces are too long or too many. No count may demand a piece.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        look: &'a Look,
        floor: &Floor,
        control: &'a Control,
    ) -> Option<Packer<'a>> {
        Context::new(puzzle, look, floor, control).map(Packer)
    }

    /// Covers an empty floor, but for the spots that resist and what is left over at the end.
    pub(super) fn pass(&self, floor: &mut Floor) -> Result<(), Stop> {
        let (context, seed) = (&self.0, self.0.seed(0));
        let plan = Plan::new(context, &floor.whole(), context.look.seed.map(|_| seed))?;
        let pass = Pass {
            context,
            seed,
            is_random: context.look.seed.is_some(),
            persistence: PERSISTENCE,
            allowance: ALLOWANCE,
            leaves_gaps: true,
        };
        let ending = pass.run(floor, &plan, &mut context.stock());
        floor.set_optional(context.puzzle.optional());
        ending.map(drop)
    }

    /// Walks the gaps about for some `steps`, or until just `target` required cells are bare.
    pub(super) fn close_gaps(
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
    pub(super) fn fill(&self, floor: &mut Floor, steps: u64) -> Result<(), Stop> {
        self.tiler(floor, 0).fill()?;
        let gaps = floor.spots_where(Mark::is_free).collect();
        walk_gaps(&mut self.tiler(floor, 0), gaps, Aim::Optional, 0, steps)
    }

    fn tiler<'f>(&'f self, floor: &'f mut Floor, round: u32) -> Tiler<'f> {
        let strip = floor.whole();
        let stock = self.0.stock().after(&strip);
        Tiler::new(strip, &self.0, stock, Random::new(self.0.seed(round + 1)))
    }

    /// Looks near the `gaps` of some cover for disjoint cores: sets of required cells that no tiles cover
    /// all at once, even on an `empty` floor. No two share a cell, so every cover has a gap in
    /// each. Their cells are marked optional.
    pub(super) fn cores(
        &self,
        empty: &mut Floor,
        gaps: &[Spot],
        steps: u64,
    ) -> Result<Vec<Vec<Spot>>, Stop> {
        let stock = Stock::of(self.0.puzzle.stock().to_vec());
        let mut tiler = Tiler::new(empty.whole(), &self.0, stock, Random::new(0));
        let (mut neighbourhood, mut found) = (Neighbourhood::new(), Vec::new());
        let mut unexplained = gaps.to_vec();
        for size in CORE_SIZES {
            for gap in std::mem::take(&mut unexplained) {
                tiler.check()?;
                if tiler.steps > steps {
                    break;
                }
                let mut core = neighbourhood.gather(&mut tiler, gap, size).to_vec();
                core.retain(|&spot| tiler.strip.mark(spot) == Mark::BARE);
                if is_core(&mut tiler, &core) {
                    tighten(&mut tiler, &mut core);
                    core.iter().for_each(|&spot| tiler.strip.set_optional(spot, true));
                    found.push(core);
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
fn is_core(tiler: &mut Tiler<'_>, spots: &[Spot]) -> bool {
    let toward = tiler.any_direction(20);
    tiler.search_toward(spots, toward, CORE_PATIENCE) == Found::Nothing
}

/// Drops the spots that a core can do without, so that they can serve in another.
fn tighten(tiler: &mut Tiler<'_>, core: &mut Vec<Spot>) {
    for place in (0..core.len()).rev() {
        let spot = core.remove(place);
        if !is_core(tiler, core) {
            core.insert(place, spot);
        }
    }
}
