//! A board with tiles on it that can be lifted, and the rules that one tile can break.

use crate::geometry::{Bounds, Cell, Grid, Shape};
use crate::puzzle::{Features, Placement, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// What lies on a spot. From `TILE` up, it is `TILE` plus the spot of a tile's anchor.
const OFF: u32 = 0;
const BARE: u32 = 1;
/// A required cell with no tile, which is sure to get one.
const DUE: u32 = 2;
const TILE: u32 = 3;

/// A tile: its anchor's spot, and its orientation.
pub(super) type Laid = (usize, u32);

pub(super) struct Surface {
    pub(super) puzzle: Puzzle,
    /// The board's frame, with room around it for any tile that touches the board. A cell's spot
    /// is its index in this.
    frame: Bounds,
    owners: Vec<u32>,
    /// What each spot holds with no tile on it: `OFF` under a placed piece.
    ground: Vec<u8>,
    /// The orientation that is anchored on each spot.
    orientations: Vec<u32>,
    open: Vec<usize>,
    stencils: Vec<Stencil>,
    /// For each kind of cell.
    neighbours: Vec<Vec<isize>>,
    /// The copies of each piece, without the placed ones.
    used: Vec<i64>,
    has_colours: bool,
    pub(super) largest: usize,
    _memory: Reservation,
}

/// An orientation, as steps from its anchor's spot. It has only what the rules in force need.
struct Stencil {
    piece: usize,
    cells: Vec<isize>,
    /// The cells that a cell of each kind can be, each with a bit for each neighbour in the
    /// orientation.
    by_kind: Vec<Vec<(isize, u32)>>,
    /// For each corner on its outline, the cells around it that are not its own.
    corners: Vec<Vec<isize>>,
    /// Whether it is kept from each piece. It is empty if from none.
    apart: Vec<bool>,
    /// For each side on its outline: the cell inside, the one outside, and the step along it.
    sides: Vec<[isize; 3]>,
}

impl Surface {
    pub(super) fn new(
        puzzle: &Puzzle,
        tiles: &[Placement],
        control: &Control,
    ) -> Result<Surface, Stop> {
        let (grid, tileset, board) = (puzzle.grid(), puzzle.tileset(), puzzle.board().frame());
        let spans = tileset
            .orientations
            .iter()
            .flat_map(|orientation| Bounds::around(orientation.shape.cells()).sides());
        let reach = spans.max().unwrap_or(1) as i64 + 1;
        let margin =
            Cell(std::array::from_fn(|axis| if axis < grid.dimensions() { reach } else { 0 }));
        let mut frame = Bounds { min: board.min - margin, max: board.max + margin };
        if grid.kinds() > 1 {
            (frame.min[2], frame.max[2]) = (0, grid.kinds() as i64 - 1);
        }
        let volume = i32::try_from(frame.volume()).map_err(|_| Stop::Memory)? as usize;
        let _memory = control.reserve(17 * volume as u64)?;
        let [_, second, third] = frame.sides().map(|side| side as i64);
        let step = |by: Cell| ((by[0] * second + by[1]) * third + by[2]) as isize;
        let around = |kind: usize| {
            let cell = Cell([0, 0, kind as i64]);
            grid.neighbours(cell).map(|other| step(other - cell)).collect()
        };
        let mut surface = Surface {
            puzzle: puzzle.clone(),
            frame,
            owners: vec![OFF; volume],
            ground: vec![OFF as u8; volume],
            orientations: vec![0; volume],
            open: Vec::new(),
            stencils: tileset
                .orientations
                .iter()
                .map(|f| Stencil::new(puzzle, f.piece, &f.shape, step))
                .collect(),
            neighbours: (0..grid.kinds()).map(around).collect(),
            used: vec![0; puzzle.pieces().len()],
            has_colours: puzzle.features().contains(Features::COLOURS),
            largest: tileset
                .orientations
                .iter()
                .map(|orientation| orientation.shape.len())
                .max()
                .unwrap_or(1),
            _memory,
        };
        for cell in puzzle.open_cells().cells() {
            let (spot, ground) =
                (surface.spot(cell), if puzzle.optional().contains(cell) { BARE } else { DUE });
            (surface.owners[spot], surface.ground[spot]) = (ground, ground as u8);
            surface.open.push(spot);
        }
        puzzle
            .placed()
            .iter()
            .for_each(|tile| surface.lay((surface.spot(tile.anchor), tile.orientation)));
        surface.used.fill(0);
        tiles.iter().for_each(|tile| surface.lay((surface.spot(tile.anchor), tile.orientation)));
        Ok(surface)
    }

    fn spot(&self, cell: Cell) -> usize {
        self.frame.index(cell).expect("the frame holds the board")
    }

    /// That cell's spot, or else any open one.
    pub(super) fn spot_near(&self, cell: Option<Cell>, random: &mut Random) -> Option<usize> {
        let any = || (!self.open.is_empty()).then(|| self.open[random.below(self.open.len())]);
        cell.and_then(|cell| self.frame.index(cell)).or_else(any)
    }

    pub(super) fn placement(&self, (spot, orientation): Laid) -> Placement {
        Placement { anchor: self.frame.cell_at(spot), orientation }
    }

    /// In sorted order, without the placed ones.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Placement> {
        let anchored = |&spot: &usize| self.tile_on(spot).filter(|tile| tile.0 == spot);
        self.open.iter().filter_map(anchored).map(|tile| self.placement(tile))
    }

    pub(super) fn is_open(&self, spot: usize) -> bool {
        self.ground[spot] != OFF as u8
    }

    pub(super) fn is_due(&self, spot: usize) -> bool {
        self.owners[spot] == DUE
    }

    pub(super) fn is_bare(&self, spot: usize) -> bool {
        self.owners[spot] == BARE
    }

    pub(super) fn tile_on(&self, spot: usize) -> Option<Laid> {
        let anchor = self.owners[spot].checked_sub(TILE)? as usize;
        Some((anchor, self.orientations[anchor]))
    }

    pub(super) fn neighbours(&self, spot: usize) -> impl Iterator<Item = usize> {
        let steps = &self.neighbours[spot % self.neighbours.len()];
        steps.iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    pub(super) fn spots(
        &self,
        (anchor, orientation): Laid,
    ) -> impl DoubleEndedIterator<Item = usize> {
        self.stencils[orientation as usize]
            .cells
            .iter()
            .map(move |&step| anchor.wrapping_add_signed(step))
    }

    pub(super) fn lay(&mut self, (anchor, orientation): Laid) {
        let stencil = &self.stencils[orientation as usize];
        for &step in &stencil.cells {
            self.owners[anchor.wrapping_add_signed(step)] = TILE + anchor as u32;
        }
        self.orientations[anchor] = orientation;
        self.used[stencil.piece] += 1;
    }

    pub(super) fn lift(&mut self, (anchor, orientation): Laid) {
        let stencil = &self.stencils[orientation as usize];
        for spot in stencil.cells.iter().map(|&step| anchor.wrapping_add_signed(step)) {
            self.owners[spot] = self.ground[spot].into();
        }
        self.used[stencil.piece] -= 1;
    }

    /// Whether some piece has fewer copies than its count demands.
    pub(super) fn lacks_pieces(&self) -> bool {
        self.puzzle.stock().iter().zip(&self.used).any(|(count, &used)| (used as u64) < count.min)
    }

    /// Adds each tile that is in stock and fits over a spot.
    pub(super) fn tiles_over(&self, spot: usize, found: &mut Vec<Laid>) {
        let kind = spot % self.neighbours.len();
        let is_free = |spot: usize| matches!(self.owners[spot], BARE | DUE);
        let taken = bits(self.neighbours(spot).map(|next| !is_free(next)));
        for (stencil, orientation) in self.stencils.iter().zip(0..) {
            if self.puzzle.stock()[stencil.piece].max == Some(self.used[stencil.piece] as u64) {
                continue;
            }
            for &(step, own) in &stencil.by_kind[kind] {
                let tile = (spot.wrapping_add_signed(-step), orientation);
                if own & taken == 0
                    && self.spots(tile).rev().all(is_free)
                    && (!self.has_colours || self.puzzle.suits_colours(self.placement(tile)))
                {
                    found.push(tile);
                }
            }
        }
    }

    /// Whether a tile that has just been laid breaks no rule, and is not sure to once the due
    /// spots are covered.
    pub(super) fn keeps_rules(&self, (anchor, orientation): Laid) -> bool {
        let (rules, stencil) = (self.puzzle.rules(), &self.stencils[orientation as usize]);
        let owner = |step: isize| self.owners[anchor.wrapping_add_signed(step)];
        let meeting = |others: &Vec<isize>| {
            let is_new = |(place, &step): (usize, &isize)| {
                owner(step) >= DUE && others[..place].iter().all(|&seen| owner(seen) != owner(step))
            };
            1 + others.iter().enumerate().filter(|&other| is_new(other)).count() as u32
        };
        let is_joint = |one: u32, other: u32| one != other && one.min(other) >= DUE;
        let joint = |&[inside, outside, along]: &[isize; 3]| {
            // The side before this one on the outline has measured the same run.
            if owner(inside - along) == owner(inside)
                && is_joint(owner(inside), owner(outside - along))
            {
                return 0;
            }
            let goes_on = |&by: &isize| is_joint(owner(inside + by), owner(outside + by));
            let onward = (0..).map(|sides| sides * along).take_while(goes_on).count();
            let back = (1..).map(|sides| -sides * along).take_while(|by| onward > 0 && goes_on(by));
            (onward + back.count()) as u32
        };
        let clashes = |side: &[isize; 3]| {
            let other = self.tile_on(anchor.wrapping_add_signed(side[1]));
            other.is_some_and(|(_, orientation)| {
                stencil.apart[self.stencils[orientation as usize].piece]
            })
        };
        rules
            .max_meet
            .is_none_or(|most| stencil.corners.iter().all(|corner| meeting(corner) <= most))
            && (stencil.apart.is_empty() || !stencil.sides.iter().any(clashes))
            && rules
                .max_joint
                .is_none_or(|most| stencil.sides.iter().all(|side| joint(side) <= most))
    }
}

impl Stencil {
    fn new(puzzle: &Puzzle, piece: usize, shape: &Shape, step: impl Fn(Cell) -> isize) -> Stencil {
        let (grid, rules) = (puzzle.grid(), puzzle.rules());
        let own: Vec<Cell> = shape.cells().collect();
        let (to, is_own) =
            (|cell: Cell| step(cell - own[0]), |cell: &Cell| own.binary_search(cell).is_ok());
        let linked = |&cell: &Cell| (to(cell), bits(grid.neighbours(cell).map(|c| is_own(&c))));
        let of_kind = |kind| own.iter().filter(|&&c| grid.kind(c) == kind).map(linked).collect();
        let (mut corners, mut sides) = (Vec::new(), Vec::new());
        for &cell in &own {
            if rules.max_meet.is_some() {
                let others =
                    |ring: Vec<Cell>| ring.into_iter().filter(|c| !is_own(c)).map(to).collect();
                corners.extend(around_corners(grid, cell).into_iter().map(others));
            }
            if rules.max_joint.is_some() || !rules.apart.is_empty() {
                let outside = grid.neighbours(cell).filter(|other| !is_own(other));
                sides.extend(
                    outside.map(|other| [to(cell), to(other), step(along(grid, cell, other))]),
                );
            }
        }
        corners.retain(|others: &Vec<isize>| {
            rules.max_meet.is_some_and(|most| others.len() >= most as usize)
        });
        corners.sort_unstable();
        corners.dedup();
        let cells = own.iter().map(|&cell| to(cell)).collect();
        let others = if rules.apart.iter().any(|pair| pair.contains(&piece)) {
            puzzle.pieces().len()
        } else {
            0
        };
        let apart = (0..others).map(|other| rules.keeps_apart(piece, other)).collect();
        Stencil {
            piece,
            cells,
            by_kind: (0..grid.kinds()).map(of_kind).collect(),
            corners,
            apart,
            sides,
        }
    }
}

fn bits(flags: impl Iterator<Item = bool>) -> u32 {
    flags.fold(0, |bits, flag| bits << 1 | u32::from(flag))
}

/// For each corner of a cell, all the cells that have it.
fn around_corners(grid: Grid, cell: Cell) -> Vec<Vec<Cell>> {
    let layers = if grid.has_layers() {
        vec![[cell[2] - 1, cell[2]], [cell[2], cell[2] + 1]]
    } else {
        vec![[0, grid.kinds() as i64 - 1]]
    };
    let ring = |corner, [low, high]: [i64; 2]| {
        let near = Bounds::between(
            Cell([cell[0] - 1, cell[1] - 1, low]),
            Cell([cell[0] + 1, cell[1] + 1, high]),
        );
        near.cells().filter(|&other| grid.corners(other).any(|point| point == corner)).collect()
    };
    grid.corners(cell)
        .flat_map(|corner| layers.iter().map(move |&layer| ring(corner, layer)))
        .collect()
}

/// The slide that takes the side between two cells to the next one on its line, if there is one.
fn along(grid: Grid, one: Cell, other: Cell) -> Cell {
    let shared = |slide: Cell| -> Vec<_> {
        grid.corners(one + slide)
            .filter(|&point| grid.corners(other + slide).any(|p| p == point))
            .collect()
    };
    let slides = [Cell::flat(1, 0), Cell::flat(0, 1), Cell::flat(1, -1)].into_iter();
    let here = shared(Cell::ORIGIN);
    { slides }
        .find(|&slide| shared(slide).iter().any(|point| here.contains(point)))
        .unwrap_or_default()
}
