//! Boxes filled with bars or bricks, in one or two slabs (de Bruijn; Klarner).

use num_integer::gcd;

use super::theorem;
use crate::geometry::{Bounds, Cell};
use crate::methods::Attempt;
use crate::model::patchwork::{Motif, Patchwork, sides, split};
use crate::puzzle::{Orientation, Placement, Puzzle};
use crate::runtime::words::{grouped, joined};

/// The most orientations that are tried two by two.
const MAX_BRICKS: usize = 64;

pub(super) fn attempt(puzzle: &Puzzle) -> Option<Attempt> {
    puzzle.board().holes_in_block(0)?;
    let frame = puzzle.board().frame();
    let orientations = puzzle.tileset().orientations.iter().zip(0..);
    let bricks: Vec<Motif> =
        orientations.filter_map(|(f, n)| brick(f, n)).take(MAX_BRICKS).collect();
    let pairs = bricks.iter().flat_map(|one| bricks.iter().map(move |other| (one, other)));
    let tiling = (bricks.iter().map(|brick| (brick, brick)).chain(pairs))
        .flat_map(|(one, other)| (0..3).filter_map(move |axis| slabs(frame, axis, one, other)))
        .find(|work| puzzle.is_stocked_for(work));
    match tiling {
        Some(work) => Some(Attempt::Tiled(puzzle.tiling(work))),
        None => exception(puzzle, &bricks),
    }
}

/// The orientation as a motif, if it is a full box.
fn brick(orientation: &Orientation, number: u32) -> Option<Motif> {
    let space = Bounds::around(orientation.shape.cells());
    let tiles = vec![Placement { anchor: Cell::ORIGIN, orientation: number }];
    (space.volume() == orientation.shape.len() as u128)
        .then(|| Motif { sides: sides(space), tiles })
}

/// A slab of each brick, one after the other along an axis. The second is as thin as can be.
fn slabs(frame: Bounds, axis: usize, one: &Motif, other: &Motif) -> Option<Patchwork> {
    let lengths = sides(frame);
    let spans = |brick: &Motif| (0..3).all(|a| a == axis || lengths[a] % brick.sides[a] == 0);
    if !spans(one) || !spans(other) {
        return None;
    }
    let length = first_part(lengths[axis], one.sides[axis], other.sides[axis])?;
    let (first, second) = split(frame, axis, length);
    let mut work = Patchwork::default();
    work.fill(first, one);
    work.fill(second, other);
    Some(work)
}

/// The largest multiple of `one` that leaves of `length` a multiple of `other`.
fn first_part(length: i64, one: i64, other: i64) -> Option<i64> {
    let parts = (0..one / gcd(one, other)).map(|copies| length - copies * other);
    parts.take_while(|&part| part >= 0).find(|part| part % one == 0)
}

/// The theorems' verdict on a box that the only piece, a brick, does not fill in slabs.
fn exception(puzzle: &Puzzle, bricks: &[Motif]) -> Option<Attempt> {
    let [piece] = puzzle.pieces() else { return None };
    // A wrong area is the simpler reason.
    let applies = puzzle.optional().is_empty()
        && bricks.len() == piece.orientations.len()
        && puzzle.grid().is_rectangular()
        && puzzle.board().area().is_multiple_of(piece.size() as u128);
    let axes = puzzle.grid().dimensions();
    let (brick, lengths) =
        (bricks.first().filter(|_| applies)?.sides, sides(puzzle.board().frame()));
    let (brick, lengths) = (&brick.0[..axes], &lengths.0[..axes]);
    if let Some(side) = brick.iter().find(|&side| lengths.iter().all(|length| length % side != 0)) {
        let why = format!(
            "A brick with a side of {side} fills a box only if {side} divides one of the box's \
             sides, and those are {}.",
            joined(lengths.iter().map(grouped), "and")
        );
        return Some(theorem("de Bruijn's theorem on bricks", why));
    }
    let &[one, other] = brick else { return None };
    let length = lengths.iter().find(|&&length| first_part(length, one, other).is_none())?;
    let why = format!(
        "Each side of the board is made of sides of pieces, and no sum of {one}s and {other}s is {}.",
        grouped(length)
    );
    Some(theorem("Klarner's theorem on rectangles in rectangles", why))
}
