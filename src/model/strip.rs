//! Puzzles that grow along one axis, by the same slab for each step of `N`.

use crate::geometry::{Bounds, Cell, Grid};
use crate::puzzle::{BoardColours, Puzzle};
use crate::runtime::{Error, ErrorKind, Result};

/// The most cells in a cross-section.
const MAX_WIDTH: u128 = 512;
/// The longest step, and the longest part at each end that has holes or is shaped by the rules.
const MAX_STEP: i64 = 64;
const MAX_END: i64 = 200;
/// How many more values of `N` are counted apart, to check a recurrence.
const CHECKS: usize = 3;

/// The puzzles for every `N`, whose [recurrence](crate::recurrence()) is sought. It is made by
/// [`PuzzleBuilder::strip`](crate::PuzzleBuilder::strip).
#[derive(Clone, Debug)]
pub struct Strip {
    /// The least `N` that makes a puzzle.
    pub(crate) first: usize,
    /// The puzzles from there on.
    pub(crate) puzzles: Vec<Puzzle>,
    /// The place of the first of them that has a [`Middle`], as all later ones do.
    pub(crate) regular: usize,
    /// How many steps of `N` add one period: 2 if a step exchanges the colours of a chessboard.
    pub(crate) stride: usize,
    axis: usize,
    /// The length of each end, of a period, and of the longest local rule or piece.
    end: i64,
    period: i64,
    reach: i64,
}

/// A slab of a long strip that is too far from both ends to tell them apart. Every longer strip
/// is this one with the slab repeated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Middle {
    pub(crate) axis: usize,
    /// Its first coordinate along the axis, and its length.
    pub(crate) start: i64,
    pub(crate) period: i64,
    /// The tiles that cover one cell, or that one local rule speaks of, start within this length.
    pub(crate) reach: i64,
}

impl Strip {
    /// `build` gives the puzzle for a value of `N`, and the factor that every `N` in it has, if
    /// they all stand as in `3N+1` with the same one. So each cell that it names keeps its distance
    /// from one end, and is no further from it than the shortest board is long.
    pub(crate) fn new(build: impl Fn(usize) -> Result<(Puzzle, Option<i128>)>) -> Result<Strip> {
        let is_bad =
            |built: &Result<_>| built.as_ref().is_err_and(|e| e.kind() == ErrorKind::Input);
        let first = (0..MAX_END as usize).find(|&n| !is_bad(&build(n))).unwrap_or(MAX_END as usize);
        let factor = build(first)?.1;
        let built = |n| Ok(build(n).map_err(|error| error.within(format_args!("N = {n}")))?.0);
        let (shortest, next) = (built(first + 1)?, built(first + 2)?);
        let [sides, longer] = [&shortest, &next].map(|p| p.board().frame().sides().map(i128::from));
        let growing: Vec<usize> = (0..3).filter(|&axis| sides[axis] != longer[axis]).collect();
        let (&[axis], Some(step)) = (&growing[..], factor) else { return Err(no_strip()) };
        if longer[axis] - sides[axis] != step || step <= 0 {
            return Err(no_strip());
        }
        let width = next.board().frame().volume() / longer[axis] as u128;
        let (span, rules) = (piece_span(&next, axis), next.rules());
        let slant =
            if rules.fault_free && next.grid() == Grid::Triangle { width as i64 } else { 0 };
        let reach = span + 1 + rules.max_joint.map_or(0, i64::from).max(slant);
        if width > MAX_WIDTH
            || step > MAX_STEP.into()
            || sides[axis].max(reach.into()) > MAX_END.into()
        {
            return Err(Error::limit(format!(
                "a strip is limited to {MAX_WIDTH} cells across and {MAX_STEP} for each step of N, and \
                 its pieces, joints and holes to a length of {MAX_END}"
            )));
        }
        let (length, step) = (sides[axis] as i64, step as i64);
        let stride = 1 + usize::from(rules.colours.board == BoardColours::Checker && step % 2 == 1);
        let period = step * stride as i64;
        let end = length + reach + span + stride as i64;
        let regular = 1 + ((2 * end + period - length) as usize).div_ceil(step as usize);
        let puzzles =
            (first..first + regular + stride + CHECKS).map(built).collect::<Result<_>>()?;
        let strip = Strip { first, puzzles, regular, stride, axis, end, period, reach };
        // By then an N that counts across the strip has left the board.
        let far = built(first + regular + stride * (width as usize + 1)).map_err(|_| no_strip())?;
        if strip.stretches_to(&far, length) { Ok(strip) } else { Err(no_strip()) }
    }

    /// `puzzle` is one of the regular ones.
    pub(crate) fn middle(&self, puzzle: &Puzzle) -> Middle {
        let Strip { axis, end, period, reach, .. } = *self;
        Middle { axis, start: puzzle.board().frame().min[axis] + end, period, reach }
    }

    /// Whether a longer puzzle is the first regular one with the slice at some `depth` repeated.
    fn stretches_to(&self, long: &Puzzle, depth: i64) -> bool {
        let (short, axis) = (&self.puzzles[self.regular], self.axis);
        let [from, to] = [long, short].map(|puzzle| puzzle.board().frame());
        let added = (from.sides()[axis] as i64) - (to.sides()[axis] as i64);
        let twin = |mut cell: Cell| {
            let along = cell[axis] - from.min[axis];
            cell[axis] = to.min[axis] + along.min(depth).max(along - added);
            cell
        };
        let facts = |puzzle: &Puzzle, cell| {
            let colours = &puzzle.rules().colours;
            let colour =
                colours.at(puzzle.grid(), cell).filter(|_| colours.board != BoardColours::Checker);
            (puzzle.is_open(cell), puzzle.optional().contains(cell), colour)
        };
        let pieces = |p: &Puzzle| {
            Vec::from_iter(p.pieces().iter().map(|p| (p.orientations.clone(), p.count)))
        };
        pieces(long) == pieces(short)
            && long.rules() == short.rules()
            && from.cells().all(|cell| facts(long, cell) == facts(short, twin(cell)))
    }
}

/// The greatest length of a piece along an axis.
fn piece_span(puzzle: &Puzzle, axis: usize) -> i64 {
    let shapes = puzzle.pieces().iter().flat_map(|piece| &piece.orientations);
    let spans = shapes.map(|shape| Bounds::around(shape.cells()).sides()[axis]);
    spans.max().unwrap_or(1) as i64
}

fn no_strip() -> Error {
    Error::input(
        "the puzzle is no strip, so no recurrence can be proved: N has to lengthen one side of the \
         board by equal steps, as in 4x3N or 3x2N+1, and may stand elsewhere only in cells that \
         keep their distance from the far end",
    )
}
