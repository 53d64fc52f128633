//! Covers a floor part by part, and mends where it gets stuck.

use super::Context;
use super::neighbourhood::{MovingWindow, Neighbourhood};
use super::parts::{BAND_BLOCKS, Part, Plan};
use super::tiler::Tiler;
use super::walk::{Aim, Walk};
use crate::geometry::{Bounds, Cell};
use crate::methods::stock::Stock;
use crate::model::floor::{Floor, Mark, Spot, Strip};
use crate::runtime::{Random, Stop, parallel};

/// The dead ends in a block after which mending is cheaper than searching on.
const BLOCK_PATIENCE: u64 = 20;
/// Neighbourhoods grow by two tiles a round, and start small again after this many rounds.
const GROWTH_ROUNDS: usize = 20;

/// How a pass is made.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) seed: u64,
    /// Whether blocks are covered at random, or in the way that is quickest.
    pub(super) is_random: bool,
    /// The most steps to spend on one bare spot.
    pub(super) persistence: u64,
    /// The most steps to spend on mending, for each cell that the pass has reached.
    pub(super) allowance: u64,
    /// Whether to mark a spot that resists as optional and go on, or to stop there.
    pub(super) leaves_gaps: bool,
}

/// Why a pass ended early.
enum Halt {
    Stuck(Spot),
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stopped(stop)
    }
}

impl Pass<'_> {
    /// Returns the spot where it got stuck, if it did. `stock` is kept true only if it is
    /// limited, in which case one thread does all the work.
    pub(super) fn run(
        &self,
        floor: &mut Floor,
        plan: &Plan,
        stock: &mut Stock,
    ) -> Result<Option<Spot>, Stop> {
        let Context { blocks, control, .. } = self.context;
        let height = BAND_BLOCKS * blocks.sides[0];
        let band = |part: &Part| (blocks.corner(part)[0] / height) as usize;
        let strips = floor.strips(height as usize, height as usize);
        let count = strips.len();
        let mut finished = vec![false; count];
        if count > 1 && !stock.is_limited() {
            let mut early = vec![Vec::new(); count];
            for (part, number) in plan.parts.iter().zip(0u32..).filter(|(part, _)| !part.is_late) {
                early[band(part)].push(number);
            }
            let bands = strips.into_iter().zip(early).zip(1..);
            finished = parallel::try_map(control.thread_count(), bands, |((strip, early), n)| {
                control.report("tiling", Some((n - 1) as f64 / count as f64));
                let parts = early.iter().rev().map(|&number| &plan.parts[number as usize]);
                // The cause of a failure may lie outside the band: the whole floor has another try.
                self.cover(strip, parts, &mut stock.clone(), n).map(|stuck| stuck.is_none())
            })?;
        }
        let rest = plan.parts.iter().rev().filter(|part| part.is_late || !finished[band(part)]);
        self.cover(floor.whole(), rest, stock, 0)
    }

    /// Bands count from 1, and 0 is the whole floor.
    fn cover<'p>(
        &self,
        strip: Strip<'_>,
        mut parts: impl Iterator<Item = &'p Part>,
        stock: &mut Stock,
        band: u64,
    ) -> Result<Option<Spot>, Stop> {
        let mut coverer = Coverer {
            pass: *self,
            tiler: Tiler::new(strip, self.context, stock.clone(), Random::stream(self.seed, band)),
            neighbourhood: Neighbourhood::new(),
            walk: Walk::new(Aim::Close),
            allowed: 4 * self.persistence,
            moves_window: band == 0 && !self.leaves_gaps,
        };
        let result = parts.try_for_each(|part| coverer.cover(part));
        *stock = coverer.tiler.stock;
        match result {
            Ok(()) => Ok(None),
            Err(Halt::Stuck(spot)) => Ok(Some(spot)),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }
}

struct Coverer<'a> {
    pass: Pass<'a>,
    tiler: Tiler<'a>,
    neighbourhood: Neighbourhood,
    walk: Walk,
    /// Mending stops at this many steps.
    allowed: u64,
    /// A moving window that fails leaves its patch bare, so it is only for a pass that then ends.
    moves_window: bool,
}

impl Coverer<'_> {
    fn cover(&mut self, part: &Part) -> Result<(), Halt> {
        self.allowed += self.pass.allowance * u64::from(part.bits.count_ones());
        while !(self.pass.leaves_gaps && self.tiler.stock.is_spent()) {
            self.tiler.check()?;
            self.load(part);
            let reached = self.tiler.search(self.pass.is_random, BLOCK_PATIENCE);
            self.tiler.lay_found();
            let Some(&place) = self.tiler.due.get(reached) else { break };
            self.mend(self.tiler.window.origin + self.tiler.tables.spot(place))?;
        }
        Ok(())
    }

    /// Makes the part's bare spots due, ending on its parent's side, and watches those beyond.
    fn load(&mut self, part: &Part) {
        let Context { tables, blocks, .. } = self.pass.context;
        let Tiler { strip, window, due, steps, .. } = &mut self.tiler;
        let corner = blocks.corner(part);
        let last = corner + blocks.sides - Cell([1; 3]);
        let watched = Bounds { min: corner - tables.unit, max: last + tables.unit };
        window.load(strip, tables, watched, true);
        let start = tables.place(corner - window.origin);
        due.resize(64, 0);
        let mut count = 0;
        for &(bit, step) in &blocks.orders[usize::from(part.heading)] {
            due[count] = start + step;
            count += usize::from((part.bits >> bit & 1 == 1) & window.watched.has(start + step));
        }
        due.truncate(count);
        *steps += 16;
    }

    fn mend(&mut self, gap: Spot) -> Result<(), Halt> {
        if self.close(gap)? || self.moves_window && self.carry_away(gap)? {
            return Ok(());
        }
        if !self.pass.leaves_gaps {
            return Err(Halt::Stuck(gap));
        }
        self.tiler.strip.set_optional(gap, true);
        Ok(())
    }

    /// Covers a spot, by ever wider neighbourhoods and longer walks, and leaves nothing else bare.
    fn close(&mut self, gap: Spot) -> Result<bool, Stop> {
        let Coverer { tiler, neighbourhood, walk, .. } = self;
        let limit = self.allowed.min(tiler.steps + self.pass.persistence);
        let (mut round, mut length) = (0, 50);
        while tiler.steps < limit {
            tiler.check()?;
            let size = tiler.tables.largest() * (3 + 2 * (round % GROWTH_ROUNDS));
            if neighbourhood.retile(tiler, gap, size, 2 * size as u64)
                || walk.run(tiler, gap, length)?.required > 0
            {
                return Ok(true);
            }
            (round, length) = (round + 1, (length + length / 8).min(self.pass.persistence / 8));
        }
        Ok(tiler.cover_spot(gap))
    }

    /// Carries the gap away. If it is not closed on the way, what is left is tried where it is.
    fn carry_away(&mut self, gap: Spot) -> Result<bool, Stop> {
        /// The steps that it takes a moving window to get one cell further, generously.
        const PACE: u64 = 2_000;
        let across: u64 = self.tiler.strip.bounds().sides().iter().sum();
        let limit = self.allowed.min(self.tiler.steps + self.pass.persistence + PACE * across);
        let mut window = MovingWindow::new(gap);
        while self.tiler.steps < limit {
            self.tiler.check()?;
            if window.advance(&mut self.tiler, &mut self.neighbourhood) {
                return Ok(true);
            }
        }
        for spot in window.spots {
            if self.tiler.strip.mark(spot) == Mark::BARE && !self.close(spot)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
