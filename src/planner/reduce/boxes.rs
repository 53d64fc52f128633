//! A region cut into boxes, each filled with copies of small boxes that a short search has tiled.
//!
//! Some pieces, such as the Y pentomino, leave repair too little room, and yet fill a small box.

use std::collections::VecDeque;

use crate::answer::TileSource;
use crate::geometry::{Bounds, Cell, Region};
use crate::methods::{Arena, Attempt, Effort, Entrant, Finding, Task};
use crate::model::area_unit;
use crate::model::floor::Floor;
use crate::model::patchwork::{Motif, Patchwork, sides, split};
use crate::planner::request::{Decide, Request};
use crate::planner::thresholds::reduce::*;
use crate::planner::{Method, table};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

pub(super) const UNDERSTANDS: Features = Features::LATTICES;

/// A first try, with only the small boxes that divide the big ones, and only a search for them.
pub(super) fn attempt(
    puzzle: &Puzzle,
    request: Request<'_>,
    decide: Decide,
    control: &Control,
) -> Result<Finding, Stop> {
    let Some(mut boxes) = Boxes::new(request.task(puzzle), decide) else { return Ok(None.into()) };
    let searching = Request { method: Some(Method::Search), ..Request::within(MOTIF_STEPS) };
    let mut searches = 0;
    while searches < MOTIFS_OFFERED
        && let Some((small, _)) =
            boxes.queue.pop_front().filter(|&(small, _)| boxes.is_divisor(small))
    {
        match boxes.try_motif(small, searching, control)? {
            Some(Attempt::Tiled(tiling)) => return Ok(Finding::Ended(Attempt::Tiled(tiling))),
            tried => searches += usize::from(tried.is_some()),
        }
    }
    Ok(None.into())
}

pub(super) fn entrant<'a>(arena: &'a Arena<'a>, decide: Decide) -> Option<Entrant<'a>> {
    let start = move || Ok(Boxes::new(arena.task, decide));
    UNDERSTANDS
        .contains(arena.task.puzzle.features())
        .then(|| Entrant { delay: MOTIF_STEPS, ..Entrant::new(start) })
}

struct Boxes<'a> {
    task: Task<'a>,
    decide: Decide,
    /// Ways to cut the board into boxes.
    cuts: Vec<Vec<Bounds>>,
    /// The sides of the small boxes to try, each with the number of tries that it has had.
    queue: VecDeque<(Cell, u32)>,
    motifs: Vec<Motif>,
    credit: i64,
}

impl<'a> Boxes<'a> {
    fn new(task: Task<'a>, decide: Decide) -> Option<Boxes<'a>> {
        let (board, unit) = (task.puzzle.board(), u128::from(area_unit(task.puzzle)));
        if board.area() <= MOTIF_CELLS as u128 {
            return None;
        }
        let mut cuts =
            Vec::from_iter([[2, 1, 0], [0, 1, 2]].into_iter().filter_map(|axes| cut(board, axes)));
        cuts.dedup();
        cuts.retain(|cut| cut.iter().all(|space| space.volume().is_multiple_of(unit)));
        let longest =
            cuts.iter().flatten().map(|&space| sides(space)).reduce(|a, b| a.zip(b, i64::max))?;
        let mut small = Vec::new();
        for rows in 1..=longest[0].min(MOTIF_CELLS) {
            for columns in 1..=longest[1].min(MOTIF_CELLS / rows) {
                let depths = 1..=longest[2].min(MOTIF_CELLS / rows / columns);
                small.extend(depths.map(|layers| Cell([rows, columns, layers])));
            }
        }
        let volume = |sides: &Cell| sides.0.iter().product::<i64>();
        small.retain(|sides| (volume(sides) as u128).is_multiple_of(unit));
        let mut boxes =
            Boxes { task, decide, cuts, queue: VecDeque::new(), motifs: Vec::new(), credit: 0 };
        small.sort_by_cached_key(|&sides| (!boxes.is_divisor(sides), volume(&sides)));
        boxes.queue.extend(small.into_iter().map(|sides| (sides, 0)));
        Some(boxes)
    }

    fn is_divisor(&self, small: Cell) -> bool {
        self.cuts.iter().flatten().any(|&space| divides(small, space))
    }

    /// Looks for a tiling of a small box, and then of the board. `None` if the box needed no search.
    fn try_motif(
        &mut self,
        small: Cell,
        request: Request<'_>,
        control: &Control,
    ) -> Result<Option<Attempt>, Stop> {
        let (puzzle, quiet) = (self.task.puzzle, &control.part());
        let frame = Bounds { min: Cell::ORIGIN, max: small - Cell([1; 3]) };
        let Ok(board) = Region::block(puzzle.grid(), frame) else { return Ok(None) };
        let part = puzzle.on_region(board, Region::empty(puzzle.grid()));
        if self.motifs.iter().any(|motif| divides(motif.sides, frame))
            || table::screen(&part, quiet)?.is_some()
        {
            return Ok(None);
        }
        match (self.decide)(&part, request, quiet)? {
            Attempt::Tiled(tiling) => {
                self.motifs.push(Motif { sides: small, tiles: tiling.placements().collect() })
            }
            undecided => return Ok(Some(undecided)),
        }
        let fill = |cut: &Vec<Bounds>| {
            let patches = cut.iter().map(|&space| patches(space, 0b111, &self.motifs));
            patches.collect::<Option<Vec<_>>>()
        };
        let Some(patches) = self.cuts.iter().find_map(fill) else { return Ok(None) };
        let mut work = Patchwork::default();
        patches.into_iter().flatten().for_each(|(space, motif)| work.fill(space, motif));
        if self.task.look.seed.is_none() {
            return Ok(Some(Attempt::Tiled(puzzle.tiling(work))));
        }
        let Some(mut floor) = Floor::new(puzzle, control)? else { return Ok(None) };
        floor.lay_all(work.placements());
        Ok(Some(Attempt::Tiled(table::styled(self.task, floor, control)?)))
    }
}

impl Effort for Boxes<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        self.credit += steps as i64;
        while self.credit > 0 {
            let Some((small, tries)) = self.queue.pop_front() else {
                return Ok(Some(Attempt::GaveUp));
            };
            let steps = MOTIF_STEPS << (2 * tries);
            // What a try took is not known, so each ending is charged what it typically takes.
            self.credit -= match self.try_motif(small, Request::within(steps), control)? {
                tiled @ Some(Attempt::Tiled(_)) => return Ok(tiled),
                Some(Attempt::GaveUp) => {
                    self.queue.extend((tries + 1 < MOTIF_ROUNDS).then_some((small, tries + 1)));
                    4 * steps
                }
                Some(Attempt::Impossible(_)) => steps / 2,
                None => MOTIF_STEPS / 16,
            } as i64;
        }
        Ok(None)
    }
}

fn divides(small: Cell, space: Bounds) -> bool {
    sides(space).zip(small, i64::rem_euclid) == Cell::ORIGIN
}

/// The board as a few boxes. Each grows from the first cell that is left, along `axes` in turn.
fn cut(board: &Region, axes: [usize; 3]) -> Option<Vec<Bounds>> {
    if board.holes_in_block(0).is_some() {
        return Some(vec![board.frame()]);
    }
    let mut left = (board.frame().volume() <= FACTOR_CELLS).then(|| board.stored().ok())??;
    let mut boxes = Vec::new();
    while boxes.len() < MOST_BOXES {
        let Some(first) = left.cells().next() else { return Some(boxes) };
        let mut space = Bounds::between(first, first);
        for axis in axes {
            let mut next = space;
            while {
                (next.min[axis], next.max[axis]) = (space.max[axis] + 1, space.max[axis] + 1);
                next.cells().all(|cell| left.contains(cell))
            } {
                space.max[axis] += 1;
            }
        }
        space.cells().for_each(|cell| _ = left.remove(cell));
        boxes.push(space);
    }
    None
}

/// Fills a box with one motif, or cuts it in two across one of `axes` and goes on with the others.
fn patches(space: Bounds, axes: u8, motifs: &[Motif]) -> Option<Vec<(Bounds, &Motif)>> {
    /// A longer first part is a shorter one and a whole number of motifs, for all but odd sets.
    const THICKEST: [i64; 2] = [64, 16];
    if let Some(motif) = motifs.iter().find(|motif| divides(motif.sides, space)) {
        return Some(vec![(space, motif)]);
    }
    let thickest = THICKEST[usize::from(sides(space)[2] > 1)];
    let cuts = (0..3).filter(|axis| axes >> axis & 1 == 1);
    let mut cuts =
        cuts.flat_map(|axis| (1..sides(space)[axis].min(thickest)).map(move |at| (axis, at)));
    cuts.find_map(|(axis, at)| {
        let ((first, second), others) = (split(space, axis, at), axes ^ 1 << axis);
        Some([patches(first, others, motifs)?, patches(second, others, motifs)?].concat())
    })
}
