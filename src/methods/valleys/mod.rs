//! Rectangles of many sizes that fill a rectangle, as in the partridge puzzle and squared squares.
//!
//! Some tile has its corner at the foot of the narrowest valley of what is filled, so trying each
//! piece there misses no tiling. Only the best outlines go on, in a beam that doubles until it
//! finds a tiling or has had to drop none.

mod outline;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use self::outline::{Block, MAX_SIDE, Outline, Rack};
use super::{Arena, Attempt, Effort, Entrant, Strategy, Task};
use crate::answer::Refutation;
use crate::geometry::{Bounds, Cell};
use crate::puzzle::{Count, Features, Piece, Placement, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// With fewer kinds of piece, the searches that list placements do as well.
const MANY_SIZES: usize = 5;
const FIRST_WIDTH: usize = 64;
const STEPS_A_MOVE: u64 = 3;
/// Up to this much is added to each outline's cost, so that each run is a fresh try.
const NOISE: usize = 16;
const ROOT: u32 = u32::MAX;

pub(crate) struct Valleys;

impl Strategy for Valleys {
    fn name(&self) -> &'static str {
        "valleys"
    }

    fn understands(&self) -> Features {
        Features::SQUARES | Features::COUNTS
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        let rack = rack(puzzle).filter(|_| puzzle.pieces().len() >= MANY_SIZES)?;
        let start =
            move || Finder::new(puzzle, rack, look.seed.unwrap_or_default(), control).map(Some);
        Some(Entrant { share: 4.0, ..Entrant::new(start) })
    }
}

/// `None` unless the board and the pieces are rectangles, and every piece has to be used.
fn rack(puzzle: &Puzzle) -> Option<Rack> {
    let frame = puzzle.board().frame();
    let area = |(piece, count): (&Piece, &Count)| piece.size() as u128 * u128::from(count.min);
    let least: u128 = puzzle.pieces().iter().zip(puzzle.stock()).map(area).sum();
    let sides = |bounds: Bounds| {
        let [rows, columns, _] = bounds.sides();
        (rows.max(columns) <= MAX_SIDE as u64).then_some([columns as u8, rows as u8])
    };
    let board =
        sides(frame).filter(|_| frame.volume() == puzzle.open_area() && frame.volume() == least)?;
    let blocks = puzzle.tileset().orientations.iter().zip(0..).map(|(orientation, number)| {
        let bounds = Bounds::around(orientation.shape.cells());
        let sides = sides(bounds).filter(|_| bounds.volume() == orientation.shape.len() as u128)?;
        Some(Block { orientation: number, piece: orientation.piece, sides })
    });
    Some(Rack::new(board, blocks.collect::<Option<_>>()?, puzzle.pieces().len()))
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    rack: Rack,
    width: usize,
    /// The outlines that are still to be gone on from, each with its last tile in the trail.
    level: Vec<(Outline, u32)>,
    /// Those with one more tile: the cost, the tile before, and that tile.
    next: Vec<(i64, Outline, u32, Placement)>,
    seen: FxHashSet<Outline>,
    trail: Vec<(u32, Placement)>,
    has_dropped: bool,
    random: Random,
    memory: Reservation,
}

impl<'a> Finder<'a> {
    fn new(
        puzzle: &'a Puzzle,
        rack: Rack,
        seed: u64,
        control: &Control,
    ) -> Result<Finder<'a>, Stop> {
        let (level, next, seen, trail) = Default::default();
        let (width, random, memory) = (FIRST_WIDTH / 2, Random::new(seed), control.reserve(0)?);
        Ok(Finder {
            puzzle,
            rack,
            width,
            level,
            next,
            seen,
            trail,
            has_dropped: true,
            random,
            memory,
        })
    }

    fn start_wider(&mut self) {
        let copies = self.puzzle.stock().iter().map(|count| count.min as u16);
        (self.width, self.has_dropped) = (2 * self.width, false);
        self.trail.clear();
        self.level.push((self.rack.empty(copies), ROOT));
    }

    fn choose_level(&mut self) {
        self.has_dropped |= self.next.len() > self.width;
        self.next.sort_by_key(|&(cost, ..)| cost);
        for (_, outline, before, tile) in self.next.drain(..).take(self.width) {
            self.level.push((outline, self.trail.len() as u32));
            self.trail.push((before, tile));
        }
        self.seen.clear();
    }

    fn tiling(&self, last: u32) -> Attempt {
        let tile = |place: u32| self.trail.get(place as usize);
        let laid = std::iter::successors(tile(last), |&&(before, _)| tile(before));
        let mut tiles = Vec::from_iter(laid.map(|&(_, tile)| tile));
        tiles.sort_unstable();
        Attempt::Tiled(self.puzzle.tiling(tiles))
    }
}

impl Effort for Finder<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        let (corner, mut spent) = (self.puzzle.board().frame().min, 0);
        while spent < steps {
            if self.level.len().is_multiple_of(256) {
                control.check()?;
                let each = 4 * (size_of::<Outline>() + self.puzzle.pieces().len()) + 256;
                let outlines = self.level.len() + self.next.len() + 256 * self.rack.blocks.len();
                self.memory.resize((outlines * each + 128 * self.trail.len()) as u64)?;
            }
            let Some((outline, last)) = self.level.pop() else {
                match (self.next.is_empty(), self.has_dropped) {
                    (false, _) => self.choose_level(),
                    (true, true) => self.start_wider(),
                    (true, false) => return Ok(Some(Attempt::Impossible(Refutation::exhausted()))),
                }
                continue;
            };
            let Some(valley) = self.rack.valley(&outline) else {
                return Ok(Some(self.tiling(last)));
            };
            let [row, column] = outline.foot(valley);
            let anchor = corner + Cell::flat(row, column);
            spent += 1;
            for &block in &self.rack.blocks {
                let Some(after) = self.rack.laid(&outline, valley, block) else { continue };
                spent += STEPS_A_MOVE;
                if self.rack.may_be_filled(&after) && self.seen.insert(after.clone()) {
                    let cost = self.rack.cost(&after) + self.random.below(NOISE) as i64;
                    self.next.push((
                        cost,
                        after,
                        last,
                        Placement { anchor, orientation: block.orientation },
                    ));
                }
            }
        }
        Ok(None)
    }
}
