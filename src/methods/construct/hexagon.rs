//! A tiling of the hexagon, less its centre, by bent pieces of three hexes.
//!
//! Two adjacent rings make a band. Along each of its six sides, two pieces that interlock repeat
//! every three cells. Which two, and how the sides join, depends only on the inner ring's radius
//! modulo 3: so three bands prove them all. With an odd number of rings the first band's inner
//! ring is the centre itself, and the same rule leaves just its two corner pieces.

use std::ops::Range;

use super::Orientations;
use crate::answer::{Placements, TileSource, Tiling};
use crate::geometry::{Bounds, Cell, Grid, Shape};
use crate::puzzle::{Placement, Puzzle, Tileset};

/// To the six neighbours, anticlockwise from 3 o'clock.
const DIRECTIONS: [[i64; 2]; 6] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
/// The cells along a side after which its pieces repeat.
const PERIOD: i64 = 3;

const INNER: i64 = 0;
const OUTER: i64 = 1;

/// A piece's cells, the middle one second, each as its ring and its distance along the side.
type Bend = [(i64, i64); 3];

const ALONG_THEN_OUT: Bend = [(INNER, 0), (INNER, 1), (OUTER, 2)];
const OUT_THEN_ALONG: Bend = [(INNER, 0), (OUTER, 1), (OUTER, 2)];
const IN_THEN_ALONG: Bend = [(OUTER, 0), (INNER, 0), (INNER, 1)];
const ALONG_THEN_IN: Bend = [(OUTER, 0), (OUTER, 1), (INNER, 1)];

/// How one side of a band is laid.
struct Motif {
    /// Whether a piece bends round the outer corner at which the side starts.
    corner_piece: bool,
    first: Bend,
    second: Bend,
    /// How much further along than the first piece the second starts.
    lag: i64,
}

const CORNERED: Motif =
    Motif { corner_piece: true, first: ALONG_THEN_OUT, second: OUT_THEN_ALONG, lag: 2 };
const OUTWARD: Motif =
    Motif { corner_piece: false, first: OUT_THEN_ALONG, second: ALONG_THEN_OUT, lag: 1 };
const INWARD: Motif =
    Motif { corner_piece: false, first: IN_THEN_ALONG, second: ALONG_THEN_IN, lag: 1 };
const INWARD_LATE: Motif =
    Motif { corner_piece: false, first: ALONG_THEN_IN, second: IN_THEN_ALONG, lag: 2 };

/// By the inner radius modulo 3, the motifs of three sides; the opposite sides repeat them.
const MOTIFS: [[Motif; 3]; 3] =
    [[CORNERED, OUTWARD, INWARD], [OUTWARD, OUTWARD, OUTWARD], [CORNERED, INWARD, INWARD_LATE]];

/// `times` steps in one of the [`DIRECTIONS`].
fn towards(direction: usize, times: i64) -> Cell {
    Cell::from(DIRECTIONS[direction % 6].map(|step| step * times))
}

/// The piece whose middle cell is the origin and whose first arm points this way.
fn bend(direction: usize) -> [Cell; 3] {
    [towards(direction, 1), Cell::ORIGIN, towards(direction + 2, 1)]
}

/// The ring that a cell lies on, around the origin.
pub(crate) fn radius(cell: Cell) -> i64 {
    cell[0].abs().max(cell[1].abs()).max((cell[0] + cell[1]).abs())
}

/// Pieces in a line: the two of `pair` in turn, moved on by `step` each time, `len` in all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) pair: [[Cell; 3]; 2],
    pub(crate) step: Cell,
    pub(crate) len: i64,
}

impl Run {
    /// A piece's cells, the middle one second.
    pub(crate) fn piece(&self, number: i64) -> [Cell; 3] {
        let shift = Cell::flat(self.step[0] * (number / 2), self.step[1] * (number / 2));
        self.pair[number as usize % 2].map(|cell| cell + shift)
    }

    /// Numbers that include those of all the pieces that touch `window`, and few others.
    fn near(&self, window: Bounds) -> Range<i64> {
        let reach = Bounds::around(self.pair.into_iter().flatten());
        let mut numbers = 0..self.len;
        for axis in 0..2 {
            // A pair meets the window on this axis when it is moved by `least` to `most`.
            let least = window.min[axis] - reach.max[axis];
            let most = window.max[axis] - reach.min[axis];
            let (first, last) = match self.step[axis] {
                0 if least <= 0 && 0 <= most => continue,
                0 => return 0..0,
                step @ 1.. => (least / step, most / step),
                step => (most / step, least / step),
            };
            numbers = numbers.start.max(2 * first)..numbers.end.min(2 * last + 2);
        }
        numbers
    }
}

/// A hexagon with `side` cells to a side, less its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hexagon {
    pub(crate) centre: Cell,
    pub(crate) side: i64,
}

impl Hexagon {
    /// The puzzle's board, if it is such a hexagon, whether named, drawn or listed.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Hexagon> {
        let (board, frame) = (puzzle.board(), puzzle.board().frame());
        let reach = (frame.max[0] - frame.min[0]) / 2;
        let centre = frame.min + Cell::flat(reach, reach);
        let hexagon = Hexagon { centre, side: reach + 1 };
        let fits = puzzle.grid() == Grid::Hex
            && reach >= 0
            && board.area() == 3 * hexagon.piece_count()
            && !board.contains(centre)
            && (board.holes_in_hexagon().is_some()
                || board.cells().all(|cell| radius(cell - centre) <= reach));
        fits.then_some(hexagon)
    }

    /// The puzzle's tiling, if its board is such a hexagon and its rules allow this tiling.
    pub(crate) fn tiling(puzzle: &Puzzle) -> Option<Tiling> {
        let hexagon = Hexagon::of(puzzle)?;
        let shapes = std::array::from_fn(|direction| Shape::new(Grid::Hex, bend(direction)));
        let orientations = Orientations::find(puzzle, shapes, hexagon.piece_count())?;
        Some(puzzle.tiling(Bands { hexagon, orientations }))
    }

    pub(crate) fn piece_count(&self) -> u128 {
        self.side as u128 * (self.side - 1) as u128
    }

    /// The inner radius of each band, from the centre outward.
    pub(crate) fn bands(&self) -> impl Iterator<Item = i64> + Send + use<> {
        self.bands_with(1, self.side - 1)
    }

    /// The inner radius of each band that has a ring from `nearest` to `farthest`.
    fn bands_with(&self, nearest: i64, farthest: i64) -> impl Iterator<Item = i64> + Send + use<> {
        let nearest = nearest.max(1);
        let first = nearest - (nearest + self.side) % 2;
        (first..=farthest.min(self.side - 2)).step_by(2)
    }

    /// The pieces of the band with this inner radius, anticlockwise from 3 o'clock.
    pub(crate) fn runs(self, inner: i64) -> impl Iterator<Item = Run> + Send {
        let motifs = MOTIFS[(inner % PERIOD) as usize].iter().cycle();
        (0..6).zip(motifs).flat_map(move |(side, motif)| {
            let corner = |ring: i64| self.centre + towards(side, inner + ring);
            let lay = |bend: Bend, start: i64| {
                bend.map(|(ring, along)| corner(ring) + towards(side + 2, start + along))
            };
            // A piece starts wherever the inner ring's side has a cell.
            let copies = |start: i64| (inner - start + PERIOD - 1) / PERIOD;
            let step = towards(side + 2, PERIOD);
            let round_corner = bend(side + 2).map(|cell| corner(OUTER) + cell);
            [
                Run { pair: [round_corner; 2], step, len: motif.corner_piece.into() },
                Run {
                    pair: [lay(motif.first, 0), lay(motif.second, motif.lag)],
                    step,
                    len: copies(0) + copies(motif.lag),
                },
            ]
        })
    }
}

/// The tiling of a whole board. Its orientations are in the order of [`bend`].
struct Bands {
    hexagon: Hexagon,
    orientations: Orientations<6>,
}

impl Bands {
    /// The pieces of a run that have these numbers.
    fn lay(&self, run: Run, numbers: Range<i64>) -> impl Iterator<Item = Placement> + use<> {
        // The sum of its two arms tells which way a piece lies.
        let arms = |[one, middle, other]: [Cell; 3]| (one - middle) + (other - middle);
        let orientations = run.pair.map(|piece| {
            let direction = (0..6).find(|&direction| arms(bend(direction)) == arms(piece));
            self.orientations.0[direction.expect("every piece of a motif is bent")]
        });
        numbers.map(move |number| {
            let [one, middle, other] = run.piece(number);
            Placement {
                anchor: one.min(middle).min(other),
                orientation: orientations[number as usize % 2],
            }
        })
    }
}

impl TileSource for Bands {
    fn motifs(&self) -> Option<Vec<Bounds>> {
        Some(Vec::new())
    }

    fn placements(&self) -> Placements<'_> {
        let runs = self.hexagon.bands().flat_map(|inner| self.hexagon.runs(inner));
        Box::new(runs.flat_map(|run| self.lay(run, 0..run.len)))
    }

    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        self.orientations.tally(tileset, self.hexagon.piece_count())
    }

    fn touching<'a>(&'a self, tileset: &'a Tileset, window: Bounds) -> Placements<'a> {
        let Hexagon { centre, side } = self.hexagon;
        let reach = Cell::flat(side, side);
        let window = window.intersection(&Bounds::between(centre - reach, centre + reach));
        if window.is_empty() {
            return Box::new(std::iter::empty());
        }
        // A ring's radius is the largest of |x|, |y| and |x + y|. Every ring between the nearest
        // and the farthest has a cell in the window, so no band is visited in vain.
        let (min, max) = (window.min - centre, window.max - centre);
        let spans = [(min[0], max[0]), (min[1], max[1]), (min[0] + min[1], max[0] + max[1])];
        let nearest = spans.iter().fold(0, |ring, &(low, high)| ring.max(low).max(-high));
        let bands = self.hexagon.bands_with(nearest, radius(min).max(radius(max)));
        let runs = bands.flat_map(|inner| self.hexagon.runs(inner));
        let near = runs.flat_map(move |run| self.lay(run, run.near(window)));
        Box::new(near.filter(move |&tile| tileset.cells(tile).any(|cell| window.contains(cell))))
    }

    fn has_quick_windows(&self) -> bool {
        true
    }
}
