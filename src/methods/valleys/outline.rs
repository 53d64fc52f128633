//! What is filled, as a depth for each column, with the pieces that are left.

use smallvec::SmallVec;

/// A sum of sides is a bit in one number.
pub(super) const MAX_SIDE: usize = 127;
/// An outline costs this for each ledge, and a piece that is left is worth this over its short
/// side.
const LEDGE_COST: i64 = 20;
const FILLER_WORTH: i64 = 105;

/// A piece, lying one way.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) orientation: u32,
    pub(super) piece: usize,
    /// Across and down.
    pub(super) sides: [u8; 2],
}

/// Columns side by side that are filled equally far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Ledge {
    width: u8,
    depth: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    ledges: SmallVec<[Ledge; 16]>,
    copies: SmallVec<[u16; 24]>,
}

impl Outline {
    /// The row and column of a ledge's first free cell.
    pub(super) fn foot(&self, ledge: usize) -> [i64; 2] {
        let before = self.ledges[..ledge].iter().map(|ledge| i64::from(ledge.width));
        [self.ledges[ledge].depth.into(), before.sum()]
    }
}

/// The board and the pieces.
pub(super) struct Rack {
    sides: [u8; 2],
    pub(super) blocks: Vec<Block>,
    /// For each piece, its sides, and whether it may be turned.
    pieces: Vec<([usize; 2], bool)>,
    longest: usize,
}

impl Rack {
    pub(super) fn new(sides: [u8; 2], blocks: Vec<Block>, pieces: usize) -> Rack {
        let piece = |piece| {
            let mut own = blocks.iter().filter(|block| block.piece == piece);
            (own.next().map_or([1; 2], |block| block.sides.map(usize::from)), own.next().is_some())
        };
        let longest = blocks.iter().flat_map(|block| block.sides).max().unwrap_or(0).into();
        Rack { sides, pieces: (0..pieces).map(piece).collect(), blocks, longest }
    }

    pub(super) fn empty(&self, copies: impl Iterator<Item = u16>) -> Outline {
        let ledges = [Ledge { width: self.sides[0], depth: 0 }].into_iter().collect();
        Outline { ledges, copies: copies.collect() }
    }

    /// The narrowest ledge that is shallower than those beside it, unless the board is full.
    pub(super) fn valley(&self, Outline { ledges, .. }: &Outline) -> Option<usize> {
        let is_valley = |&place: &usize| {
            let beside = [place.wrapping_sub(1), place + 1].map(|side| ledges.get(side));
            beside
                .iter()
                .all(|side| side.map_or(self.sides[1], |side| side.depth) > ledges[place].depth)
        };
        (0..ledges.len()).filter(is_valley).min_by_key(|&place| ledges[place].width)
    }

    /// With a block at the foot of the valley, if one is left and it fits.
    pub(super) fn laid(&self, outline: &Outline, valley: usize, block: Block) -> Option<Outline> {
        let (Ledge { width, depth }, [across, down]) = (outline.ledges[valley], block.sides);
        if across > width || depth + down > self.sides[1] || outline.copies[block.piece] == 0 {
            return None;
        }
        let own =
            [Ledge { width: across, depth: depth + down }, Ledge { width: width - across, depth }];
        let mut ledges = SmallVec::<[Ledge; 16]>::from_slice(&outline.ledges[..valley]);
        for &ledge in
            own.iter().chain(&outline.ledges[valley + 1..]).filter(|ledge| ledge.width > 0)
        {
            match ledges.last_mut().filter(|last| last.depth == ledge.depth) {
                Some(last) => last.width += ledge.width,
                None => ledges.push(ledge),
            }
        }
        let mut copies = SmallVec::from_slice(&outline.copies);
        copies[block.piece] -= 1;
        Some(Outline { ledges, copies })
    }

    /// Less is better: few and low steps, with the big pieces used and the small ones kept.
    pub(super) fn cost(&self, Outline { ledges, copies }: &Outline) -> i64 {
        let steps = ledges.windows(2).map(|pair| i64::from(pair[0].depth.abs_diff(pair[1].depth)));
        let left = self.pieces.iter().zip(copies).map(|(&([across, down], _), &copies)| {
            i64::from(copies) * ((across * down) as i64 - FILLER_WORTH / across.min(down) as i64)
        });
        LEDGE_COST * ledges.len() as i64 + steps.sum::<i64>() + left.sum::<i64>()
    }

    /// Each free run, across or down, must be a sum of sides. And the runs up to any length need as
    /// much area in pieces that are no longer (Korf, "Optimal rectangle packing", 2003).
    pub(super) fn may_be_filled(&self, outline: &Outline) -> bool {
        let (mut sums, mut spare) =
            ([1u128; 2], SmallVec::<[[i32; 2]; 32]>::from_elem([0; 2], self.longest + 1));
        for (&(sides, turns), &copies) in self.pieces.iter().zip(&outline.copies) {
            for axis in 0..2 {
                let (own, other) = (sides[axis], sides[axis ^ usize::from(turns)]);
                spare[own.min(other)][axis] += i32::from(copies) * (sides[0] * sides[1]) as i32;
                for _ in 0..copies.min(self.sides[axis].into()) {
                    sums[axis] |= sums[axis] << own | sums[axis] << other;
                }
            }
        }
        let mut is_met = true;
        let mut need = |axis: usize, length: u8, runs: u8| {
            is_met &= sums[axis] >> length & 1 == 1;
            if let Some(spare) = spare.get_mut(usize::from(length)) {
                spare[axis] -= i32::from(length) * i32::from(runs);
            }
        };
        // The runs that are still open on the right, the shallowest last.
        let mut open = SmallVec::<[Ledge; 16]>::new();
        for &Ledge { width, depth } in
            outline.ledges.iter().chain([&Ledge { width: 0, depth: self.sides[1] }])
        {
            need(1, self.sides[1] - depth, width);
            let mut across = 0;
            while let Some(&run) = open.last().filter(|run| run.depth <= depth) {
                open.pop();
                across += run.width;
                let rim = open.last().map_or(depth, |wall| wall.depth.min(depth));
                if rim > run.depth {
                    need(0, across, rim - run.depth);
                }
            }
            open.push(Ledge { width: across + width, depth });
        }
        let mut left = [0; 2];
        is_met
            && spare.iter().all(|spare| {
                left = [left[0] + spare[0], left[1] + spare[1]];
                left[0] >= 0 && left[1] >= 0
            })
    }
}
