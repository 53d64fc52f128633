//! The board as one row of *spots*, across its short side first, and the pieces as offsets in it.
//!
//! A wall ends each line of the board, so a connected piece cannot wrap round to the next.

use std::collections::BTreeSet;

use crate::geometry::{Bounds, Cell, Grid};
use crate::puzzle::{Count, Orientation, Placement, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// No beam is wide enough for more spots, and no more cells of pieces are worth laying out.
const MAX_SPOTS: u128 = 1 << 15;
const MAX_TILESET_CELLS: usize = 1 << 20;
const NONE: u32 = u32::MAX;

/// An orientation, from its first spot.
pub(super) struct Stencil {
    orientation: u32,
    pub(super) piece: usize,
    pub(super) kind: usize,
    pub(super) cells: Vec<usize>,
    /// The spot beyond each side of its outline.
    pub(super) outline: Vec<isize>,
    /// The spots that it shuts in, which no piece could fill.
    pub(super) holes: Vec<isize>,
    /// From the first spot's cell to the orientation's anchor.
    to_anchor: Cell,
}

/// A trie of the stencils, in depth-first order.
#[derive(Clone, Copy)]
struct Node {
    offset: u32,
    /// The first node that is not below this one.
    after: u32,
    stencil: u32,
}

pub(super) struct Layout {
    /// Whether each is a wall or covered. There are walls for a whole `reach` beyond either end.
    pub(super) spots: Vec<bool>,
    pub(super) kinds: Vec<u8>,
    /// For each kind of cell, the steps to its neighbours, the most forward last.
    pub(super) neighbours: Vec<Vec<isize>>,
    pub(super) stencils: Vec<Stencil>,
    tries: Vec<Vec<Node>>,
    /// No stencil, and no neighbour of its cells, is this far from its first spot.
    pub(super) reach: usize,
    pub(super) counts: Vec<Count>,
    pub(super) sizes: Vec<usize>,
    /// Random bits for each spot and each piece, which add up to a position's key.
    pub(super) spot_keys: Vec<u64>,
    pub(super) piece_keys: Vec<u64>,
    axes: Axes,
    _memory: Reservation,
}

struct Axes {
    origin: Cell,
    /// The spot of the origin.
    start: usize,
    strides: [i64; 3],
}

impl Axes {
    fn offset(&self, step: Cell) -> isize {
        step.along(self.strides) as isize
    }

    fn cell(&self, spot: usize) -> Cell {
        let mut axes = [0, 1, 2];
        axes.sort_by_key(|&axis| -self.strides[axis]);
        let (mut cell, mut rest) = (self.origin, (spot - self.start) as i64);
        for axis in axes.into_iter().filter(|&axis| self.strides[axis] > 0) {
            cell[axis] += rest / self.strides[axis];
            rest %= self.strides[axis];
        }
        cell
    }
}

impl Layout {
    /// `None` if the board is too big, or a piece is not connected.
    pub(super) fn new(
        puzzle: &Puzzle,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Layout>, Stop> {
        let (grid, frame, tileset) = (puzzle.grid(), puzzle.board().frame(), puzzle.tileset());
        if frame.volume() > MAX_SPOTS
            || tileset.cell_count() > MAX_TILESET_CELLS
            || !puzzle.pieces().iter().all(|piece| piece.shape.is_connected(grid))
        {
            return Ok(None);
        }
        let _memory =
            control.reserve(128 * (frame.volume() as u64 + tileset.cell_count() as u64))?;
        let (sides, mut order) = (frame.sides(), Vec::from_iter(0..grid.axes()));
        order.sort_by_key(|&axis| (sides[axis], std::cmp::Reverse(axis)));
        let (mut strides, mut length) = ([0; 3], 1);
        for axis in order {
            (strides[axis], length) = (length, length * (sides[axis] as i64 + 1));
        }
        let mut axes = Axes { origin: frame.min, start: 0, strides };

        let sizes = Vec::from_iter(puzzle.pieces().iter().map(|piece| piece.size()));
        let smallest = sizes.iter().copied().min().unwrap_or(1);
        let is_usable = |(orientation, _): &(&Orientation, u32)| {
            let own = Bounds::around(orientation.shape.cells()).sides();
            puzzle.stock()[orientation.piece].max != Some(0)
                && (0..3).all(|axis| own[axis] <= sides[axis])
        };
        let orientations = tileset.orientations.iter().zip(0..).filter(is_usable);
        let mut stencils = Vec::from_iter(
            orientations.map(|orientation| Stencil::new(orientation, grid, &axes, smallest)),
        );
        stencils.sort_by(|one, other| one.cells.cmp(&other.cells));
        let offsets = stencils.iter().flat_map(|stencil| &stencil.outline);
        let reach = 1 + offsets.map(|offset| offset.unsigned_abs()).max().unwrap_or(0);

        axes.start = reach;
        let mut spots = vec![true; length as usize + 2 * reach];
        let mut kinds = vec![0; spots.len()];
        for cell in puzzle.cells().filter(|&cell| puzzle.is_open(cell)) {
            let spot = reach + axes.offset(cell - frame.min) as usize;
            (spots[spot], kinds[spot]) = (false, grid.kind(cell) as u8);
        }
        let neighbours = (0..grid.kinds()).map(|kind| {
            let cell = Cell([0, 0, kind as i64]);
            let steps = grid.neighbours(cell).map(|other| axes.offset(other - cell));
            BTreeSet::from_iter(steps).into_iter().collect()
        });
        Ok(Some(Layout {
            neighbours: neighbours.collect(),
            tries: (0..grid.kinds()).map(|kind| trie(&stencils, kind)).collect(),
            counts: puzzle.stock().to_vec(),
            spot_keys: spots.iter().map(|_| random.bits()).collect(),
            piece_keys: sizes.iter().map(|_| random.bits()).collect(),
            spots,
            kinds,
            stencils,
            reach,
            sizes,
            axes,
            _memory,
        }))
    }

    /// Visits each stencil that fits with its first spot on `first`. Gives the nodes that it tried.
    #[inline]
    pub(super) fn fitting(&self, spots: &[bool], first: usize, mut visit: impl FnMut(u32)) -> u64 {
        let (trie, window) = (&self.tries[usize::from(self.kinds[first])], &spots[first..]);
        let (mut place, mut tried) = (0, 0);
        while let Some(node) = trie.get(place) {
            tried += 1;
            if window[node.offset as usize] {
                place = node.after as usize;
                continue;
            } else if node.stencil != NONE {
                visit(node.stencil);
            }
            place += 1;
        }
        tried
    }

    pub(super) fn tile(&self, first: usize, stencil: u32) -> Placement {
        let Stencil { orientation, to_anchor, .. } = self.stencils[stencil as usize];
        Placement { anchor: self.axes.cell(first) + to_anchor, orientation }
    }

    /// For each piece, the most copies that may be laid. No board has room for `u16::MAX`.
    pub(super) fn stock(&self) -> Vec<u16> {
        let most = |count: &Count| count.max.unwrap_or(u64::MAX).min(u16::MAX.into()) as u16;
        self.counts.iter().map(most).collect()
    }
}

impl Stencil {
    fn new(
        (orientation, number): (&Orientation, u32),
        grid: Grid,
        axes: &Axes,
        smallest: usize,
    ) -> Stencil {
        let own = Vec::from_iter(orientation.shape.cells());
        let first = own.iter().copied().min_by_key(|&cell| axes.offset(cell)).unwrap_or_default();
        let offset = |cell: Cell| axes.offset(cell - first);
        let mut cells = Vec::from_iter(own.iter().map(|&cell| offset(cell) as usize));
        cells.sort_unstable();
        let beside = own.iter().flat_map(|&cell| grid.neighbours(cell));
        let holes = orientation.shape.holes_under(grid, smallest).into_iter();
        Stencil {
            orientation: number,
            piece: orientation.piece,
            kind: grid.kind(first),
            outline: beside.filter(|cell| own.binary_search(cell).is_err()).map(offset).collect(),
            holes: holes.map(|step| offset(own[0] + step)).collect(),
            to_anchor: own[0] - first,
            cells,
        }
    }
}

/// The stencils are sorted. The last cell of each has a node of its own, as two pieces may be
/// alike.
fn trie(stencils: &[Stencil], kind: usize) -> Vec<Node> {
    let (mut nodes, mut path) = (Vec::<Node>::new(), Vec::<usize>::new());
    for (stencil, number) in stencils.iter().zip(0..).filter(|(stencil, _)| stencil.kind == kind) {
        let pairs = path.iter().zip(&stencil.cells[..stencil.cells.len() - 1]);
        let shared =
            pairs.take_while(|&(&node, &cell)| nodes[node].offset as usize == cell).count();
        path.truncate(shared);
        for &cell in &stencil.cells[shared..] {
            path.push(nodes.len());
            nodes.push(Node { offset: cell as u32, after: 0, stencil: NONE });
        }
        let end = nodes.len();
        nodes[end - 1].stencil = number;
        path.iter().for_each(|&node| nodes[node].after = end as u32);
    }
    nodes
}
