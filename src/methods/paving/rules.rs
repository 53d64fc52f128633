//! Whether a firm tile breaks a rule, or is sure to once the cells around it are covered.

use smallvec::SmallVec;

use super::ground::{Ground, LOOSE, Spot, Tile, WALL};
use super::stamp::Border;

impl Ground<'_> {
    /// `tile` has been laid. `fault_free` speaks of the whole board, and is not looked at here.
    #[inline]
    pub(super) fn keeps_rules(&self, tile: Tile) -> bool {
        self.keeps_apart(tile) && self.keeps_corners(tile) && self.keeps_joints(tile)
    }

    /// `tile` has an ordinary orientation, and need not have been laid.
    #[inline]
    pub(super) fn suits_colours(&self, tile: Tile) -> bool {
        let paints = &self.puzzle.tileset().orientations[tile.orientation as usize].paints;
        let suits = |(own, spot): (&Option<_>, Spot)| {
            own.zip(self.colours[spot as usize]).is_none_or(|(own, ground)| own == ground)
        };
        self.colours.is_empty()
            || paints.is_empty()
            || paints.iter().any(|paint| paint.iter().zip(self.spots(tile)).all(suits))
    }

    /// Whether a firm tile covers a spot, or one will have to.
    #[inline]
    fn will_be_covered(&self, spot: Spot) -> bool {
        let owner = self.owner(spot);
        owner != WALL && (owner < LOOSE || !self.is_optional(spot))
    }

    fn keeps_apart(&self, tile: Tile) -> bool {
        let stamp = &self.stamps[tile.orientation as usize];
        stamp.neighbours.iter().map(|&cell| self.owner(self.step(tile.anchor, cell))).all(|owner| {
            let is_other = owner != WALL && owner < LOOSE && owner != tile.anchor;
            !is_other || !self.puzzle.rules().keeps_apart(stamp.piece, self.piece_at(owner))
        })
    }

    fn keeps_corners(&self, tile: Tile) -> bool {
        let most = self.puzzle.rules().max_meet.unwrap_or(u32::MAX) as usize;
        self.stamps[tile.orientation as usize].corners.iter().all(|others| {
            let mut tiles: SmallVec<[u32; 8]> = SmallVec::from_slice(&[tile.anchor]);
            for spot in others.iter().map(|&cell| self.step(tile.anchor, cell)) {
                // At best, one more tile covers all the cells that are still to be settled.
                let owner = self.owner(spot).min(LOOSE);
                if self.will_be_covered(spot) && !tiles.contains(&owner) {
                    tiles.push(owner);
                }
            }
            tiles.len() <= most
        })
    }

    fn keeps_joints(&self, tile: Tile) -> bool {
        let sides = self.puzzle.board().frame().sides();
        let longest = sides[0].max(sides[1]) as usize;
        let most = self.puzzle.rules().max_joint.map(|most| most as usize);
        let Some(most) = most.filter(|&most| most < longest) else { return true };
        let is_joint = |&[one, other]: &[Spot; 2]| {
            self.owner(one).min(LOOSE) != self.owner(other).min(LOOSE)
                && self.will_be_covered(one)
                && self.will_be_covered(other)
        };
        let run = |mut side: [Spot; 2], along| {
            let mut length = 0;
            while length <= most && is_joint(&side) {
                (side, length) = (side.map(|spot| self.step(spot, along)), length + 1);
            }
            length
        };
        self.stamps[tile.orientation as usize].borders.iter().all(
            |&Border { cells, along, follows }| {
                let side = cells.map(|cell| self.step(tile.anchor, cell));
                let before = side.map(|spot| self.step(spot, -along));
                // Round a ring every side follows another, so none may rely on the one before.
                let is_measured = follows && !self.puzzle.rules().wraps() && is_joint(&before);
                is_measured || !is_joint(&side) || run(before, -along) + run(side, along) <= most
            },
        )
    }
}
