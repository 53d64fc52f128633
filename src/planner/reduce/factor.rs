//! When every piece is made of equal blocks of cells, a block can stand for a cell.
//!
//! Take the last cell of each block of the board as its *sample*. Wherever a tile lies, the samples
//! under it have the shape of the small piece. So every tiling gives one of the samples, and that
//! gives a tiling back if each open sample's block is open, and no cell is needed besides.

use num_integer::gcd;

use crate::answer::{Proof, Refutation, Tiling, Weights};
use crate::geometry::{Bounds, Cell, Period, Region, Shape};
use crate::methods::{Attempt, Finding};
use crate::planner::request::{Decide, Request, Scope};
use crate::planner::thresholds::reduce::FACTOR_CELLS;
use crate::puzzle::{Features, Piece, Placement, Puzzle};
use crate::runtime::{Control, Stop};

pub(super) const UNDERSTANDS: Features = Features::SQUARES
    .union(Features::CUBES)
    .union(Features::COUNTS)
    .union(Features::OPTIONAL_CELLS)
    .union(Features::PLACED_PIECES);

/// A puzzle on the blocks of another that are wholly open.
pub(in crate::planner) struct Shrunk {
    pub(in crate::planner) puzzle: Puzzle,
    /// The first cell of the first block, and the sides of a block.
    origin: Cell,
    sides: Cell,
    /// Whether it has a tiling exactly if the big puzzle has.
    is_faithful: bool,
    /// Whether their tilings match one to one.
    pub(in crate::planner) is_same: bool,
}

impl Shrunk {
    /// One that has the same tilings and classes, for a count or a list.
    pub(in crate::planner) fn within(puzzle: &Puzzle, scope: Scope) -> Option<Shrunk> {
        // Scores by place decide which tilings are one class, and are not shrunk.
        let is_scored = scope.up_to.is_some() && puzzle.has_scores_by_place();
        Shrunk::of(puzzle).filter(|shrunk| shrunk.is_same && scope.is_free() && !is_scored)
    }

    /// `None` unless the pieces have a common factor, and the board is quick to look over.
    pub(in crate::planner) fn of(puzzle: &Puzzle) -> Option<Shrunk> {
        let (grid, board) = (puzzle.grid(), puzzle.board());
        let factor = UNDERSTANDS.contains(puzzle.features()).then(|| common_factor(puzzle))??;
        let sides =
            Cell(std::array::from_fn(|axis| if axis < grid.dimensions() { factor } else { 1 }));
        let is_box = board.holes_in_block(0).is_some() && puzzle.placed().is_empty();
        let all_optional = puzzle.optional().area() == board.area();
        let is_uniform = is_box && (all_optional || puzzle.optional().is_empty());
        if !is_uniform && board.frame().volume() > FACTOR_CELLS {
            return None;
        }
        let span = if is_box { board.frame() } else { Bounds::around(board.cells()) };
        let last =
            (span.max - span.min + Cell([1; 3])).zip(sides, |length, side| length / side - 1);
        let (origin, frame) = (span.min, Bounds { min: Cell::ORIGIN, max: last });
        let block = |small| block(origin, sides, small);
        let is_optional = |cell| puzzle.optional().contains(cell);
        let (mut is_faithful, mut required) = (true, 0);
        let (small, optional) = if is_uniform {
            let small = Region::block(grid, frame).ok()?;
            required = if all_optional { 0 } else { small.area() * block(Cell::ORIGIN).volume() };
            (small.clone(), if all_optional { small } else { Region::empty(grid) })
        } else {
            let is_whole = |small| {
                let is_whole = block(small).cells().all(|cell| puzzle.is_open(cell));
                is_faithful &= is_whole || !puzzle.is_open(block(small).max);
                is_whole
            };
            let small = Region::from_fn(grid, frame, is_whole).ok()?;
            let may_stay_empty = |cell| {
                let needed = block(cell)
                    .cells()
                    .filter(|&c| small.contains(cell) && !is_optional(c))
                    .count();
                is_faithful &= needed == 0 || !is_optional(block(cell).max);
                required += needed as u128;
                small.contains(cell) && needed == 0
            };
            let optional = Region::from_fn(grid, frame, may_stay_empty).ok()?;
            (small, optional)
        };
        is_faithful &= required == puzzle.required_area();
        let is_same = is_faithful && puzzle.optional().is_empty() && puzzle.placed().is_empty();
        let shrink = |shape: &Shape| {
            let corners = shape
                .steps()
                .iter()
                .filter(|step| step.zip(sides, i64::rem_euclid) == Cell::ORIGIN);
            Shape::new(grid, corners.map(|step| step.zip(sides, i64::div_euclid)))
        };
        let big = puzzle.on_region(Some(small).filter(|small| !small.is_empty())?, optional);
        let piece = |piece: &Piece| Piece {
            shape: shrink(&piece.shape),
            orientations: piece.orientations.iter().map(shrink).collect(),
            colours: Vec::new(),
            ..piece.clone()
        };
        let puzzle = big.with_pieces(big.pieces().iter().map(piece).collect()).ok()?;
        Some(Shrunk { puzzle, origin, sides, is_faithful, is_same })
    }

    /// The cells that one small cell stands for.
    pub(in crate::planner) fn block(&self, small: Cell) -> Bounds {
        block(self.origin, self.sides, small)
    }

    /// The big tiles for a small tiling. Orientations have the same numbers in both.
    pub(in crate::planner) fn tiles(&self, tiling: &Tiling) -> Vec<Placement> {
        let big = |tile: Placement| Placement { anchor: self.block(tile.anchor).min, ..tile };
        tiling.placements().map(big).collect()
    }

    /// Weights go to the samples. Any other proof speaks of cells that the big board lacks.
    pub(in crate::planner) fn lifted(
        &self,
        Refutation { reason, proof }: Refutation,
    ) -> Refutation {
        let proof = match proof {
            Proof::Weights(weights) => {
                let period = weights.period().map(|p| Cell(p.0).zip(self.sides, |a, b| a * b));
                let sample = |&(cell, weight): &(Cell, i64)| {
                    let sample = self.block(cell).max;
                    (period.map_or(sample, |period| sample.zip(period, i64::rem_euclid)), weight)
                };
                let big = Weights::listed(
                    weights.modulus(),
                    weights.cells().iter().map(sample).collect(),
                );
                Proof::Weights(match period {
                    Some(period) => big.repeated(Period(period.0)),
                    None => big,
                })
            }
            proof @ (Proof::Theorem(_) | Proof::Misfit(_)) => proof,
            _ => Proof::Exhausted,
        };
        let reason = format!(
            "Every piece is made of blocks {} cells on a side, so let one cell of each block stand \
             for it, and count the blocks from 0. {reason}",
            self.sides[0]
        );
        Refutation { reason, proof }
    }
}

fn block(origin: Cell, sides: Cell, small: Cell) -> Bounds {
    let min = origin + small.zip(sides, |along, side| along * side);
    Bounds { min, max: min + sides - Cell([1; 3]) }
}

/// The largest side, above 1, of blocks that every orientation is made of.
fn common_factor(puzzle: &Puzzle) -> Option<i64> {
    let (axes, mut factor) = (puzzle.grid().dimensions(), 0);
    // A shape is made of blocks if all its faces lie a multiple of their side from its first cell.
    for steps in puzzle.tileset().orientations.iter().map(|orientation| orientation.shape.steps()) {
        for (&step, axis) in steps.iter().flat_map(|step| (0..axes).map(move |axis| (step, axis))) {
            for (sign, face) in [(-1, step[axis]), (1, step[axis] + 1)] {
                let mut beside = step;
                beside[axis] += sign;
                if (factor == 0 || face % factor != 0) && steps.binary_search(&beside).is_err() {
                    factor = gcd(factor, face);
                }
            }
            if factor == 1 {
                return None;
            }
        }
    }
    (factor > 1).then_some(factor)
}

pub(super) fn attempt(
    puzzle: &Puzzle,
    request: Request<'_>,
    decide: Decide,
    control: &Control,
) -> Result<Finding, Stop> {
    // The big tiles are stored one by one.
    let is_light = |shrunk: &Shrunk| shrunk.puzzle.open_area() <= FACTOR_CELLS / 4;
    let Some(shrunk) = Shrunk::of(puzzle).filter(|shrunk| shrunk.is_faithful && is_light(shrunk))
    else {
        return Ok(None.into());
    };
    let _memory =
        control.reserve(size_of::<Placement>() as u64 * shrunk.puzzle.open_area() as u64)?;
    control.note(|| format!("the puzzle is made {} times smaller", shrunk.sides[0]));
    Ok(Finding::Ended(match decide(&shrunk.puzzle, request, control)? {
        Attempt::Tiled(tiling) => Attempt::Tiled(puzzle.tiling(shrunk.tiles(&tiling))),
        Attempt::Impossible(refutation) => Attempt::Impossible(shrunk.lifted(refutation)),
        Attempt::GaveUp => Attempt::GaveUp,
    }))
}
