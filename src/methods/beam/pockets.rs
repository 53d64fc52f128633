//! Tells whether a tile has shut off some spots that no pieces could fill.

use super::layout::{Layout, Stencil};

/// A flood stops at this many spots, or at so many of the smallest piece if that is more.
const LIMIT: (usize, usize) = (24, 4);

pub(super) struct Pockets {
    /// For each size up to the limit, whether pieces add up to it.
    totals: Vec<bool>,
    smallest: usize,
    /// For each spot, the last flood that reached it.
    floods: Vec<u64>,
    flood: u64,
    next: Vec<usize>,
    /// The spots and nodes that were looked at.
    pub(super) work: u64,
}

impl Pockets {
    pub(super) fn new(layout: &Layout) -> Pockets {
        let mut sizes = layout.sizes.clone();
        sizes.sort_unstable();
        sizes.dedup();
        let smallest = sizes.first().copied().unwrap_or(1);
        let mut totals = vec![true];
        for total in 1..=LIMIT.0.max(LIMIT.1 * smallest) {
            totals.push(sizes.iter().any(|&size| size <= total && totals[total - size]));
        }
        let floods = vec![0; layout.spots.len()];
        Pockets { totals, smallest, floods, flood: 0, next: Vec::new(), work: 0 }
    }

    /// The tile is laid in `spots`, and taken from `stock`.
    pub(super) fn are_sound(
        &mut self,
        layout: &Layout,
        (spots, stock): (&[bool], &[u16]),
        first: usize,
        stencil: &Stencil,
    ) -> bool {
        let earlier = self.flood;
        stencil.outline.iter().map(|&step| first.wrapping_add_signed(step)).all(|start| {
            if spots[start] || self.floods[start] > earlier {
                return true;
            }
            let Some((lowest, size)) = self.pocket_at(layout, spots, start, earlier) else {
                return true;
            };
            let mut is_filled = self.totals[size] && size >= 2 * self.smallest;
            if self.totals[size] && !is_filled {
                self.work += layout.fitting(spots, lowest, |stencil| {
                    let Stencil { piece, cells, .. } = &layout.stencils[stencil as usize];
                    is_filled |= stock[*piece] > 0 && cells.len() == size;
                });
            }
            is_filled
        })
    }

    /// Its first spot and its size, unless it is big. So is one that meets a flood since `earlier`.
    fn pocket_at(
        &mut self,
        layout: &Layout,
        spots: &[bool],
        start: usize,
        earlier: u64,
    ) -> Option<(usize, usize)> {
        self.flood += 1;
        self.floods[start] = self.flood;
        self.next.clear();
        self.next.push(start);
        let (mut lowest, mut size) = (start, 1);
        while let Some(spot) = self.next.pop() {
            self.work += 4;
            for &step in &layout.neighbours[usize::from(layout.kinds[spot])] {
                let other = spot.wrapping_add_signed(step);
                if spots[other] || self.floods[other] == self.flood {
                    continue;
                }
                (lowest, size) = (lowest.min(other), size + 1);
                if self.floods[other] > earlier || size == self.totals.len() {
                    return None;
                }
                self.floods[other] = self.flood;
                self.next.push(other);
            }
        }
        Some((lowest, size))
    }
}
