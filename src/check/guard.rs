//! Checks what a method found before it is given, at a small share of the cost of finding it.
//!
//! A tiling is laid on a bitmap, many cells at a time. Whatever that cannot vouch for goes to the
//! full checker, which also words the fault.

use std::sync::Arc;

use super::check;
use crate::answer::{Answer, Outcome, Scored, Tiling, Verdict};
use crate::geometry::{Bitmap, Bounds, Region};
use crate::puzzle::{Features, Orientation, Piece, Placement, Puzzle};
use crate::runtime::{Error, Result};

/// Checks any number of answers to one puzzle.
pub(crate) struct Guard {
    puzzle: Puzzle,
    /// Made when the first tiling comes.
    bits: Option<Option<Bits>>,
}

impl Guard {
    pub(crate) fn new(puzzle: &Puzzle) -> Guard {
        Guard { puzzle: puzzle.clone(), bits: None }
    }

    /// The answer with this outcome and its score, or an internal error if it is wrong.
    pub(crate) fn pass(&mut self, outcome: Outcome) -> Result<Answer> {
        let (puzzle, answer) = (&self.puzzle, Answer::new(&self.puzzle, outcome));
        let refuse = |answer: &Answer| match check(puzzle, answer) {
            Verdict::Wrong(fault) => Err(Error::internal(format!("a wrong answer: {fault}"))),
            Verdict::Right | Verdict::Unverifiable(_) => Ok(()),
        };
        if let Some(windows) = answer.tiling().and_then(Tiling::motifs) {
            let part = |window| Answer { window: Some(window), ..answer.clone() };
            windows.into_iter().try_for_each(|window| refuse(&part(window)))?;
        } else if let Some(tiling) = answer.tiling()
            && let Some(bits) = self.bits.get_or_insert_with(|| Bits::new(puzzle))
            && bits.accept(puzzle, tiling, &answer)
        {
            debug_assert_eq!(check(puzzle, &answer), Verdict::Right);
        } else {
            refuse(&answer)?;
        }
        Ok(Answer {
            score: answer.tiling().and_then(|tiling| Scored::of(puzzle, tiling)),
            ..answer
        })
    }
}

/// The board as bits, numbered as its frame numbers cells.
struct Bits {
    board: Vec<u64>,
    optional: Vec<u64>,
    stamps: Vec<Stamp>,
    uncovered: Vec<u64>,
}

/// An orientation as bits.
struct Stamp {
    /// The anchors that keep it within the frame.
    anchors: Bounds,
    kind: usize,
    piece: usize,
    /// Each run of 64 cells that it touches: how far it starts from the anchor, and which it takes.
    runs: Vec<(usize, u64)>,
}

impl Stamp {
    fn new(frame: Bounds, Orientation { piece, shape, .. }: &Orientation) -> Stamp {
        let reach = Bounds::around(shape.steps().iter().copied());
        let anchors = Bounds { min: frame.min - reach.min, max: frame.max - reach.max };
        let mut runs: Vec<(usize, u64)> = Vec::new();
        let indices: Vec<usize> = shape.at(anchors.min).filter_map(|c| frame.index(c)).collect();
        for offset in indices.iter().map(|index| index - indices[0]) {
            match runs.last_mut().filter(|(start, _)| offset - start < 64) {
                Some((start, bits)) => *bits |= 1 << (offset - *start),
                None => runs.push((offset, 1)),
            }
        }
        Stamp { anchors, kind: shape.kind(), piece: *piece, runs }
    }
}

impl Bits {
    /// `None` if the puzzle has a rule that bits cannot show, or its cells are far apart.
    fn new(puzzle: &Puzzle) -> Option<Bits> {
        let frame = puzzle.board().frame();
        let is_dense = frame.volume() <= puzzle.board().area().saturating_mul(256);
        if !is_dense || !Features::EXACT_COVER.contains(puzzle.features()) {
            return None;
        }
        let (board, optional) = (words(puzzle.board(), frame)?, words(puzzle.optional(), frame)?);
        let stamps = puzzle
            .tileset()
            .orientations
            .iter()
            .map(|orientation| Stamp::new(frame, orientation))
            .collect();
        Some(Bits { board, optional, stamps, uncovered: Vec::new() })
    }

    /// Whether the tiles are surely right. `answer` says which cells they leave bare.
    fn accept(&mut self, puzzle: &Puzzle, tiling: &Tiling, answer: &Answer) -> bool {
        let (frame, grid) = (puzzle.board().frame(), puzzle.grid());
        let placed = puzzle.placed();
        if !Arc::ptr_eq(tiling.tileset(), puzzle.tileset())
            || !tiling.placements().take(placed.len()).eq(placed.iter().copied())
        {
            return false;
        }
        let Bits { board, optional, stamps, uncovered } = self;
        uncovered.clone_from(board);
        let (mut used, mut is_sound) = (vec![0u64; puzzle.pieces().len()], true);
        let mut take = |index: usize, bits: u64| {
            let (wide, pair) =
                (u128::from(bits) << (index % 64), &mut uncovered[index / 64..][..2]);
            let [low, high] = [wide as u64, (wide >> 64) as u64];
            let missing = low & !pair[0] | high & !pair[1];
            (pair[0], pair[1]) = (pair[0] ^ low, pair[1] ^ high);
            missing == 0
        };
        tiling.visit(&mut |tiles| {
            for &Placement { anchor, orientation } in tiles {
                let Stamp { anchors, kind, piece, runs } = &stamps[orientation as usize];
                let is_within = anchors.contains(anchor) && grid.kind(anchor) == *kind;
                let first = frame.index(anchor).filter(|_| is_within);
                is_sound &=
                    first.is_some_and(|at| runs.iter().all(|&(by, bits)| take(at + by, bits)));
                used[*piece] += 1;
            }
        });
        let is_whole = matches!(answer.outcome, Outcome::Tiled(_));
        let is_allowed = |(piece, &used): (&Piece, &u64)| {
            piece.count.allows(used.into()) || !is_whole && used < piece.count.min
        };
        is_sound
            && answer.bare().iter().all(|&cell| frame.index(cell).is_some_and(|at| take(at, 1)))
            && uncovered
                .iter()
                .zip(optional)
                .all(|(uncovered, optional)| uncovered & !*optional == 0)
            && puzzle.pieces().iter().zip(&used).all(is_allowed)
    }
}

/// A region's cells within `frame`, with a word to spare at the end.
fn words(region: &Region, frame: Bounds) -> Option<Vec<u64>> {
    if let Some(bitmap) = region.as_bitmap().filter(|bitmap| bitmap.frame() == frame) {
        return Some([bitmap.words(), &[0]].concat());
    }
    let mut bitmap = Bitmap::new(frame).ok()?;
    match region.holes_in_block(64).filter(|_| region.frame() == frame) {
        Some(holes) => {
            bitmap.flip_run(0, frame.volume() as usize);
            holes.into_iter().for_each(|hole| _ = bitmap.remove(hole));
        }
        None => region.cells().for_each(|cell| _ = bitmap.insert(cell)),
    }
    Some([bitmap.words(), &[0]].concat())
}
