//! A small part of the floor as rows of bits, and tables that tell at once which tiles fit there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::geometry::{Bounds, Cell};
use crate::model::floor::{Codes, Floor, Spot, Strip, neighbour_steps};

/// A window has at most this many spots along each axis.
pub(super) const SIDE: i64 = 64;
/// The furthest that a piece may extend from one of its own cells.
pub(super) const MAX_REACH: i64 = 13;
/// A search keeps a bit for each group.
const MAX_GROUPS: usize = 128;
const LINES: usize = (SIDE * SIDE) as usize;

/// A spot within a window: its line times 64, plus its bit. Steps add, with wrapping.
pub(super) type Place = u32;

/// A bit for each place.
pub(super) struct Plane(Box<[u64; LINES]>);

impl Plane {
    pub(super) fn new() -> Plane {
        Plane(Box::new([0; LINES]))
    }

    #[inline]
    pub(super) fn line(&mut self, place: Place) -> &mut u64 {
        &mut self.0[place as usize / 64 % LINES]
    }

    /// The bits of the line, from this place on.
    #[inline]
    fn from(&self, place: Place) -> u64 {
        self.0[place as usize / 64 % LINES] >> (place % 64)
    }

    #[inline]
    pub(super) fn has(&self, place: Place) -> bool {
        self.from(place) & 1 == 1
    }

    #[inline]
    pub(super) fn toggle(&mut self, place: Place) {
        *self.line(place) ^= 1 << (place % 64);
    }

    #[inline]
    pub(super) fn set(&mut self, place: Place) {
        *self.line(place) |= 1 << (place % 64);
    }
}

/// One way to cover a given cell, with steps from that cell.
pub(super) struct Candidate {
    pub(super) code: usize,
    pub(super) cells: Box<[Place]>,
    /// The cells next to the tile.
    pub(super) halo: Box<[Place]>,
}

/// For each state of eight cells in a line, the candidates that those cells do not block.
struct Probe {
    step: Place,
    allowed: [u64; 256],
}

/// Up to 64 candidates of one piece.
pub(super) struct Group {
    pub(super) piece: usize,
    /// Those that lie latest in sorted order come first. A pass mostly runs from the last spot
    /// to the first, so they keep its front flat.
    pub(super) candidates: Vec<Candidate>,
    /// Those for an even place, and an odd one. They differ only for triangles.
    by_parity: [u64; 2],
    probes: Vec<Probe>,
}

impl Group {
    /// A bit for each candidate that covers `place` and only free cells.
    #[inline]
    pub(super) fn fits(&self, free: &Plane, place: Place) -> u64 {
        self.probes.iter().fold(self.by_parity[place as usize % 2], |fits, probe| {
            fits & probe.allowed[free.from(place.wrapping_add(probe.step)) as usize % 256]
        })
    }
}

/// What is worked out once from the pieces.
pub(super) struct Tables {
    /// The largest pieces come first, and of those the ones that lie in the most ways.
    pub(super) groups: Vec<Group>,
    /// On each axis, the furthest that a tile extends from one of its own cells.
    pub(super) reach: Spot,
    /// 1 on each axis that the grid has.
    pub(super) unit: Spot,
    pub(super) neighbours: [Vec<Spot>; 2],
    /// The codes that can lie on a spot whose last coordinate is even, and odd.
    pub(super) codes: [Vec<usize>; 2],
    /// The lines from one value of the first coordinate to the next.
    pitch: i64,
}

impl Tables {
    /// For the pieces that are `usable`. `None` if they are too long or too many.
    pub(super) fn new(floor: &Floor, usable: impl Fn(usize) -> bool) -> Option<Tables> {
        let (grid, codes) = (floor.grid(), floor.codes());
        let mut by_piece: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (number, code) in codes.all().iter().enumerate() {
            if usable(codes.piece(code.orientation)) {
                by_piece.entry(codes.piece(code.orientation)).or_default().push(number);
            }
        }
        for members in by_piece.values_mut() {
            let last_first = |&code: &usize| steps(codes, code).rev().collect::<Vec<_>>();
            members.sort_by_cached_key(|code| Reverse(last_first(code)));
        }
        let used = || by_piece.values().flatten().copied();
        let reach = Bounds::around(used().flat_map(|code| steps(codes, code))).max;
        let group_count: usize = by_piece.values().map(|codes| codes.len().div_ceil(64)).sum();
        if reach.0.iter().any(|&far| far > MAX_REACH) || !(1..=MAX_GROUPS).contains(&group_count) {
            return None;
        }
        let suits =
            |code: usize, parity| usize::from(codes.all()[code].kind) == parity % grid.kinds();
        let deep = grid.has_layers();
        let mut tables = Tables {
            groups: Vec::new(),
            reach,
            unit: Cell([1, deep.into(), 1]),
            neighbours: neighbour_steps(grid),
            codes: [0, 1].map(|parity| used().filter(|&code| suits(code, parity)).collect()),
            pitch: if deep { SIDE } else { 1 },
        };
        for (&piece, members) in &by_piece {
            for members in members.chunks(64) {
                let those = |test: &dyn Fn(usize) -> bool| {
                    members.iter().rev().fold(0, |set, &code| set << 1 | u64::from(test(code)))
                };
                tables.groups.push(Group {
                    piece,
                    candidates: members.iter().map(|&code| tables.candidate(codes, code)).collect(),
                    by_parity: [0, 1].map(|parity| those(&|code| suits(code, parity))),
                    probes: tables.probes(codes, members),
                });
            }
        }
        tables.groups.sort_by_key(|group| {
            Reverse((group.candidates[0].cells.len(), by_piece[&group.piece].len()))
        });
        Some(tables)
    }

    /// The cells of the largest piece.
    pub(super) fn largest(&self) -> usize {
        self.groups[0].candidates[0].cells.len()
    }

    /// A step between spots, as a step between places.
    #[inline]
    pub(super) fn place(&self, step: Spot) -> Place {
        ((step[0] * self.pitch + step[1]) * SIDE + step[2]) as Place
    }

    #[inline]
    pub(super) fn spot(&self, place: Place) -> Spot {
        let (line, bit) = (i64::from(place) / SIDE, i64::from(place) % SIDE);
        if self.pitch == 1 { Cell([line, 0, bit]) } else { Cell([line / SIDE, line % SIDE, bit]) }
    }

    #[inline]
    pub(super) fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.neighbours[(spot[2] & 1) as usize].iter().map(move |&step| spot + step)
    }

    fn candidate(&self, codes: &Codes, code: usize) -> Candidate {
        let cell = Cell([0, 0, codes.all()[code].kind.into()]);
        let cells: Vec<Spot> = steps(codes, code).collect();
        let mut halo: Vec<Spot> =
            cells.iter().flat_map(|&step| self.around(cell + step)).map(|s| s - cell).collect();
        halo.sort_unstable();
        halo.dedup();
        halo.retain(|step| !cells.contains(step));
        let places = |steps: &[Spot]| steps.iter().map(|&step| self.place(step)).collect();
        Candidate { code, cells: places(&cells), halo: places(&halo) }
    }

    fn probes(&self, codes: &Codes, members: &[usize]) -> Vec<Probe> {
        // For the start of each run of eight cells, the candidates that need each of the eight.
        let mut needs: BTreeMap<Spot, [u64; 8]> = BTreeMap::new();
        for (bit, &code) in members.iter().enumerate() {
            for step in steps(codes, code) {
                let along = (step[2] + self.reach[2]) % 8;
                needs.entry(step - Cell([0, 0, along])).or_default()[along as usize] |= 1 << bit;
            }
        }
        let probe = |(&start, needs): (&Spot, &[u64; 8])| {
            let mut allowed = [u64::MAX; 256];
            for free in (0..255usize).rev() {
                let taken = free.trailing_ones() as usize;
                allowed[free] = allowed[free | 1 << taken] & !needs[taken];
            }
            Probe { step: self.place(start), allowed }
        };
        needs.iter().map(probe).collect()
    }
}

/// From the cell with this code to each cell of its tile.
fn steps(codes: &Codes, code: usize) -> impl DoubleEndedIterator<Item = Spot> {
    codes.spots(codes.tile(Cell::ORIGIN, code)).map(|(spot, _)| spot)
}

/// A copy of which spots are free, around some that are to be covered.
pub(super) struct Window {
    /// The spot at place 0. Its last coordinate is even, so a place has its spot's parity.
    pub(super) origin: Spot,
    pub(super) free: Plane,
    /// Cells for which some tile must still fit, as long as they are free.
    pub(super) watched: Plane,
}

impl Window {
    pub(super) fn new() -> Window {
        Window { origin: Cell::ORIGIN, free: Plane::new(), watched: Plane::new() }
    }

    /// Whether there is room to load `inner`.
    pub(super) fn holds(tables: &Tables, inner: Bounds) -> bool {
        let span = inner.max - inner.min + tables.reach + tables.reach;
        !inner.is_empty() && span.0.iter().all(|&side| side < SIDE - 1)
    }

    /// Loads what a tile over a spot of `inner` could touch, and watches the bare spots of
    /// `inner` if `watch` is set.
    pub(super) fn load(&mut self, strip: &Strip<'_>, tables: &Tables, inner: Bounds, watch: bool) {
        let (mut min, max) = (inner.min - tables.reach, inner.max + tables.reach);
        min[2] &= !1;
        debug_assert!(Window::holds(tables, inner));
        self.origin = min;
        let inner_bits = u64::MAX >> (64 - inner.sides()[2]) << (inner.min[2] - min[2]);
        // The cells next to a tile may lie one line further out, where nothing is watched.
        for first in min[0] - 1..=max[0] + 1 {
            for second in min[1] - tables.unit[1]..=max[1] + tables.unit[1] {
                *self.watched.line(tables.place(Cell([first, second, min[2]]) - min)) = 0;
            }
        }
        for first in min[0]..=max[0] {
            for second in min[1]..=max[1] {
                let start = Cell([first, second, min[2]]);
                let (free, optional) = strip.line(start, max[2] - min[2] + 1);
                let place = tables.place(start - min);
                *self.free.line(place) = free;
                if watch && inner.contains(Cell([first, second, inner.min[2]])) {
                    *self.watched.line(place) = free & !optional & inner_bits;
                }
            }
        }
    }
}
