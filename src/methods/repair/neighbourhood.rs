//! Lifts the tiles around a spot, and lays others in their place.

use smallvec::SmallVec;

use super::tiler::{Found, Tiler, along};
use super::window::{Plane, SIDE};
use crate::geometry::{Bounds, Cell};
use crate::model::floor::{Laid, Mark, Spot};

/// A moving window lifts from this many tiles to twice as many in a move.
const MOVED_TILES: usize = 8;
/// A moving window turns after this many moves that fail.
const SETBACKS: usize = 8;

/// The spots nearest to a centre, going round walls, and the tiles that were lifted from them.
pub(super) struct Neighbourhood {
    spots: Vec<Spot>,
    tiles: Vec<Laid>,
    /// The required spots that those tiles covered.
    bared: Vec<Spot>,
    /// Empty between uses.
    seen: Plane,
}

impl Neighbourhood {
    pub(super) fn new() -> Neighbourhood {
        Neighbourhood {
            spots: Vec::new(),
            tiles: Vec::new(),
            bared: Vec::new(),
            seen: Plane::new(),
        }
    }

    /// Lifts the tiles on the `size` spots nearest to `centre`, and lays others at random on all
    /// that they covered, and on `centre`. If none are found, or the stock's fault has grown,
    /// nothing changes.
    pub(super) fn retile(
        &mut self,
        tiler: &mut Tiler<'_>,
        centre: Spot,
        size: usize,
        patience: u64,
    ) -> bool {
        let (fault, was_bare) = (tiler.stock.fault(), tiler.strip.mark(centre) == Mark::BARE);
        self.forget();
        let room = self.lift(tiler, centre, size);
        self.bared.extend(was_bare.then_some(centre));
        let longest = room.0.iter().fold(1, |longest, part| part.abs().max(longest));
        let toward = Cell(room.0.map(|part| 20 * part / longest)) + tiler.any_direction(12);
        if tiler.search_toward(&self.bared, toward, patience) == Found::Cover {
            tiler.lay_found();
            if tiler.stock.fault() <= fault {
                return true;
            }
            tiler.lift_found();
        }
        self.put_back(tiler);
        false
    }

    fn forget(&mut self) {
        self.tiles.clear();
        self.bared.clear();
    }

    /// Returns the direction of the free spots that it met, where a search has room to finish.
    fn lift(&mut self, tiler: &mut Tiler<'_>, centre: Spot, size: usize) -> Spot {
        self.gather(tiler, centre, size);
        let free = self.spots.iter().filter(|&&spot| tiler.strip.mark(spot).is_free());
        let room = free.fold(Cell::ORIGIN, |sum, &spot| sum + (spot - centre));
        for &spot in &self.spots {
            if let Some(tile) = tiler.strip.tile(spot).filter(|&tile| tiler.strip.holds(tile)) {
                tiler.lift(tile);
                self.tiles.push(tile);
                let spots = tiler.strip.codes.spots(tile).map(|(spot, _)| spot);
                self.bared.extend(spots.filter(|&spot| !tiler.strip.mark(spot).is_optional()));
            }
        }
        room
    }

    fn put_back(&self, tiler: &mut Tiler<'_>) {
        self.tiles.iter().for_each(|&tile| tiler.lay(tile));
    }

    /// The `size` spots nearest to `centre`, or a few more.
    pub(super) fn gather(&mut self, tiler: &mut Tiler<'_>, centre: Spot, size: usize) -> &[Spot] {
        let (Neighbourhood { spots, seen, .. }, tables) = (self, tiler.tables);
        // The tiles on these spots, and all that could replace them, fit in one window.
        let radius = tables.reach.zip(tables.unit, |reach, unit| (SIDE / 2 - 1 - 2 * reach) * unit);
        let near = Bounds { min: centre - radius, max: centre + radius };
        let place = |spot: Spot| tables.place(spot - near.min);
        spots.clear();
        spots.push(centre);
        seen.set(place(centre));
        // The last layer is cut short. In a fixed order it would lean one way, and give a grain.
        let mut steps =
            tables.neighbours.each_ref().map(|steps| SmallVec::<[Spot; 6]>::from_slice(steps));
        steps.iter_mut().for_each(|steps| tiler.random.shuffle(steps));
        let mut next = 0;
        while spots.len() < size && next < spots.len() {
            let spot = spots[next];
            for other in steps[(spot[2] & 1) as usize].iter().map(|&step| spot + step) {
                let is_new = near.contains(other) && !seen.has(place(other));
                if is_new && tiler.strip.mark(other) != Mark::WALL {
                    seen.set(place(other));
                    spots.push(other);
                }
            }
            next += 1;
        }
        spots.iter().for_each(|&spot| *seen.line(place(spot)) = 0);
        tiler.steps += spots.len() as u64;
        spots
    }
}

/// A bare patch that cannot be covered where it is, and so travels: tiles are lifted ahead of it
/// and laid behind it. It takes with it whatever is amiss, be that an area that the pieces cannot
/// make, or two patterns along a wall that cannot meet, until it finds a place where that ends.
pub(super) struct MovingWindow {
    /// The spots that are bare because of it.
    pub(super) spots: Vec<Spot>,
    centre: Spot,
    direction: Spot,
    /// The moves that have failed since it last got ahead.
    setbacks: usize,
}

impl MovingWindow {
    pub(super) fn new(gap: Spot) -> MovingWindow {
        MovingWindow {
            spots: vec![gap],
            centre: gap,
            direction: Cell::ORIGIN,
            setbacks: usize::MAX,
        }
    }

    /// Makes one move, and tells whether the patch is now covered.
    pub(super) fn advance(
        &mut self,
        tiler: &mut Tiler<'_>,
        neighbourhood: &mut Neighbourhood,
    ) -> bool {
        if self.setbacks > SETBACKS {
            (self.direction, self.setbacks) = (tiler.any_direction(20), 0);
        }
        let size = tiler.tables.largest() * (MOVED_TILES + tiler.random.below(MOVED_TILES));
        let aim = self.direction + tiler.any_direction(6);
        let near = neighbourhood.gather(tiler, self.centre, size);
        let ahead = near.iter().copied().max_by_key(|&spot| along(spot - self.centre, aim));
        let ahead = ahead.unwrap_or(self.centre);
        neighbourhood.forget();
        if self.setbacks > 0 {
            // The patch may have a shape that nothing covers.
            let spot = self.spots[tiler.random.below(self.spots.len())];
            neighbourhood.lift(tiler, spot, size);
        }
        neighbourhood.lift(tiler, ahead, size);
        neighbourhood.bared.extend(&self.spots);
        if tiler.search_toward(&neighbourhood.bared, aim, 2 * size as u64) == Found::Cover {
            tiler.lay_found();
            return true;
        }
        let behind: Vec<Spot> = neighbourhood
            .bared
            .iter()
            .copied()
            .filter(|spot| !neighbourhood.spots.contains(spot))
            .collect();
        if !behind.is_empty() {
            if tiler.search_toward(&behind, aim, 4 * size as u64) != Found::Cover {
                neighbourhood.put_back(tiler);
                self.setbacks += 1;
                return false;
            }
            tiler.lay_found();
        }
        let got_ahead = along(ahead - self.centre, self.direction) > 0;
        self.setbacks = if got_ahead { 0 } else { self.setbacks + 1 };
        self.centre = ahead;
        self.spots.clone_from(&neighbourhood.bared);
        self.spots.retain(|&spot| tiler.strip.mark(spot).is_free());
        self.spots.is_empty()
    }
}
