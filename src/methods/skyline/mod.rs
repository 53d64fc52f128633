//! Big rectangles, laid into the first free cell. It keeps one bit for each cell of the board and
//! lists no placements, so a piece's size costs it no memory.

mod scan;
#[cfg(test)]
mod tests;

use self::scan::{Event, Scan};
use super::{Arena, Attempt, Effort, Entrant, Lister, Strategy, Task};
use crate::answer::Refutation;
use crate::geometry::Bounds;
use crate::puzzle::{Features, Orientation, Placement, Puzzle};
use crate::runtime::{Control, Random, Stop};

/// With no piece larger, the methods that list placements prune far better.
const BIG_PIECE: usize = 32;
/// A packing starts afresh after this many steps, and a little later each time.
const FIRST_RUN: u64 = 2_000;
const MAX_RESTARTS: u64 = 2_000;

pub(crate) struct Skyline;

impl Strategy for Skyline {
    fn name(&self) -> &'static str {
        "skyline"
    }

    fn understands(&self) -> Features {
        Features::LATTICES | Features::COUNTS | Features::OPTIONAL_CELLS | Features::PLACED_PIECES
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let (Task { puzzle, look, .. }, control) = (arena.task, arena.control);
        let start = move || {
            let random = Random::new(look.seed.unwrap_or_default());
            let finder =
                |scan| Finder { puzzle, scan, random, restarts: 0, next_restart: FIRST_RUN };
            let mut finder = Scan::new(puzzle, control)?.map(finder);
            finder.iter_mut().filter(|_| look.seed.is_some()).for_each(Finder::restart);
            Ok(finder)
        };
        applies(puzzle).then(|| Entrant::new(start))
    }

    fn lister(&self, puzzle: &Puzzle, control: &Control) -> Result<Option<Box<dyn Lister>>, Stop> {
        if !applies(puzzle) || !puzzle.optional().is_empty() {
            return Ok(None);
        }
        Ok(Scan::new(puzzle, control)?.map(|scan| Box::new(scan) as Box<dyn Lister>))
    }
}

fn applies(puzzle: &Puzzle) -> bool {
    let is_box = |orientation: &Orientation| {
        Bounds::around(orientation.shape.cells()).volume() == orientation.shape.len() as u128
    };
    let orientations = &puzzle.tileset().orientations;
    orientations.iter().any(|orientation| orientation.shape.len() > BIG_PIECE)
        && orientations.iter().all(is_box)
}

impl Lister for Scan {
    fn next(&mut self, control: &Control) -> Result<Option<Vec<Placement>>, Stop> {
        Ok((self.advance(u64::MAX, control)? == Event::Found).then(|| self.tiles()))
    }
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    scan: Scan,
    random: Random,
    restarts: u64,
    next_restart: u64,
}

impl Finder<'_> {
    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.scan.steps + FIRST_RUN * (1 + self.restarts / 8);
        self.scan.restart(&mut self.random);
    }
}

impl Effort for Finder<'_> {
    /// Where cells may stay empty the scan skips places, so it restarts and never says "no".
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        let (end, is_exact) = (self.scan.steps + steps, self.puzzle.optional().is_empty());
        while self.scan.steps < end {
            let until = if is_exact { end } else { end.min(self.next_restart) };
            match self.scan.advance(until, control)? {
                Event::Found => {
                    return Ok(Some(Attempt::Tiled(self.puzzle.tiling(self.scan.tiles()))));
                }
                Event::Exhausted if is_exact => {
                    return Ok(Some(Attempt::Impossible(Refutation::exhausted())));
                }
                Event::Exhausted => return Ok(Some(Attempt::GaveUp)),
                Event::Paused if self.restarts == MAX_RESTARTS => return Ok(Some(Attempt::GaveUp)),
                Event::Paused if !is_exact && self.scan.steps >= self.next_restart => {
                    self.restart()
                }
                Event::Paused => {}
            }
        }
        Ok(None)
    }
}
