//! Moves a gap about at random, until it meets other free cells and a tile fits.
//!
//! A move lays a tile over a gap and lifts the tiles in its way. It is made if it covers about
//! as much as it lays bare, where a spot counts for more the longer it has been a gap. So a gap
//! is pushed out of any trap, and travels through doors and round walls where no window reaches.

use smallvec::SmallVec;

use super::tiler::Tiler;
use crate::model::floor::{Laid, Mark, Spot};
use crate::runtime::Stop;

// What covering a cell is worth, and how much worse a move may be by luck. The unit is the urgency
// that a gap gains while each tile over it is proposed once.
const REQUIRED_WORTH: i64 = 14;
const OPTIONAL_WORTH: i64 = 10;
const LUCK: usize = 8;
const SLOTS: usize = 4096;

/// What a walk is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// To cover its first spot and leave no gap. Other free spots are still to come, so they may
    /// be covered but count for nothing. A walk that fails changes nothing.
    Close,
    /// To cover more of the required cells. A walk that fails leaves its gap where it went.
    Required,
    /// The same for optional cells, with no more required ones bare.
    Optional,
}

/// Cells newly covered, less cells laid bare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gain {
    pub(super) required: i64,
    pub(super) optional: i64,
}

#[derive(Clone, Copy)]
enum Change {
    Laid(Laid),
    Lifted(Laid),
}

/// One walk at a time, with room that the next one uses again.
pub(super) struct Walk {
    aim: Aim,
    /// For each [`slot`], the moves that this walk has proposed over a gap there.
    urgency: Box<[u16; SLOTS]>,
    /// The spots that the walk started on or laid bare, and that are still bare.
    pub(super) gaps: Vec<Spot>,
    /// The changes since the floor was last worth keeping, and the gaps then.
    log: Vec<Change>,
    gaps_before: Vec<Spot>,
}

impl Walk {
    pub(super) fn new(aim: Aim) -> Walk {
        Walk {
            aim,
            urgency: Box::new([0; SLOTS]),
            gaps: Vec::new(),
            log: Vec::new(),
            gaps_before: Vec::new(),
        }
    }

    /// Walks from a free spot until more is covered than before, or for `steps`. The floor is
    /// never left worse, even when the work is stopped.
    pub(super) fn run(
        &mut self,
        tiler: &mut Tiler<'_>,
        start: Spot,
        steps: u64,
    ) -> Result<Gain, Stop> {
        let (mut gain, none) = (Gain::default(), Gain::default());
        self.gaps.clear();
        self.gaps.push(start);
        self.urgency.fill(0);
        self.keep();
        let (limit, mut stopped) = (tiler.steps + steps, Ok(()));
        while tiler.steps < limit && stopped.is_ok() {
            tiler.steps += 1;
            stopped = tiler.check();
            let Some(change) = self.step(tiler) else { continue };
            gain.required += change.required;
            gain.optional += change.optional;
            if gain > none || gain == none && self.aim != Aim::Close {
                self.keep();
            }
            if gain > none || self.gaps.is_empty() {
                break;
            }
        }
        for change in self.log.drain(..).rev() {
            match change {
                Change::Laid(tile) => tiler.lift(tile),
                Change::Lifted(tile) => tiler.lay(tile),
            }
        }
        self.gaps.clone_from(&self.gaps_before);
        stopped.map(|()| gain.max(none))
    }

    fn keep(&mut self) {
        self.log.clear();
        self.gaps_before.clone_from(&self.gaps);
    }

    /// Proposes a move, and makes it or not.
    fn step(&mut self, tiler: &mut Tiler<'_>) -> Option<Gain> {
        let codes = tiler.strip.codes;
        let gap = self.gaps[tiler.random.below(self.gaps.len())];
        self.urgency[slot(gap)] = self.urgency[slot(gap)].saturating_add(1);
        let choices = &tiler.tables.codes[(gap[2] & 1) as usize];
        let tile = codes.tile(gap, *choices.get(tiler.random.below(choices.len().max(1)))?);
        let mut in_the_way: SmallVec<[Laid; 4]> = SmallVec::new();
        let (mut gain, mut urge) = (Gain::default(), 0);
        for (spot, _) in codes.spots(tile) {
            let mark = tiler.strip.mark(spot);
            if mark == Mark::WALL {
                return None;
            }
            if self.aim != Aim::Close || !mark.is_free() || self.gaps.contains(&spot) {
                urge += self.count(&mut gain, spot, mark, 1);
            }
            let other = mark.code().map(|code| codes.tile(spot, code));
            in_the_way.extend(other.filter(|other| !in_the_way.contains(other)));
        }
        let piece = codes.piece(tile.orientation);
        if !tiler.stock.has(piece) && in_the_way.iter().all(|t| codes.piece(t.orientation) != piece)
        {
            return None;
        }
        for (spot, _) in in_the_way.iter().flat_map(|&other| codes.spots(other)) {
            urge += self.count(&mut gain, spot, tiler.strip.mark(spot), -1);
        }
        let worth = gain.required * REQUIRED_WORTH + gain.optional * OPTIONAL_WORTH;
        let luck = tiler.random.below(LUCK * choices.len()) as i64;
        if worth * choices.len() as i64 + urge + luck < 0 {
            return None;
        }
        self.replace(tiler, &in_the_way, tile);
        Some(gain)
    }

    /// Counts a spot as covered, or with `sign` -1 as laid bare. Returns its urgency, so signed.
    #[inline]
    fn count(&self, gain: &mut Gain, spot: Spot, mark: Mark, sign: i64) -> i64 {
        match (mark.is_optional(), self.aim) {
            (false, _) => gain.required += sign,
            (true, Aim::Optional) => gain.optional += sign,
            (true, _) => return 0,
        }
        sign * i64::from(self.urgency[slot(spot)])
    }

    fn replace(&mut self, tiler: &mut Tiler<'_>, old: &[Laid], new: Laid) {
        for &tile in old {
            tiler.lift(tile);
            self.log.push(Change::Lifted(tile));
            self.gaps.extend(tiler.strip.codes.spots(tile).map(|(spot, _)| spot));
        }
        tiler.lay(new);
        self.log.push(Change::Laid(new));
        self.gaps.retain(|&spot| {
            let mark = tiler.strip.mark(spot);
            mark == Mark::BARE || mark.is_free() && self.aim == Aim::Optional
        });
    }
}

/// Spots that share a slot lie far apart, and sharing does no harm but to the speed.
#[inline]
fn slot(spot: Spot) -> usize {
    (spot[0] * 67 + spot[1] * 1033 + spot[2]) as usize % SLOTS
}
