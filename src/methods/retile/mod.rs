//! Proposes small changes to a tiling, for a local search on any objective.
//!
//! The tiles around a cell are lifted, and a depth-first search in random order lays other tiles
//! on their cells. Every count and rule holds after each proposal.

mod search;
mod surface;

use std::sync::Arc;

use super::{Change, Retiler, Strategy};
use crate::geometry::Cell;
use crate::model::Crossings;
use crate::puzzle::{Features, Placement, Puzzle};
use crate::runtime::{Control, Random, Stop};
use search::Search;
use surface::{Laid, Surface};

/// A window has at least 2 tiles, and up to this many more at first.
const EXTRA_TILES: usize = 4;
/// After so many windows with no other tiling, they may have one tile more.
const FAILURES_TO_GROW: usize = 4;
const MOST_TILES: usize = 40;
/// The tiles that a search may try, for each that was lifted.
const TRIES_PER_TILE: usize = 24;

pub(crate) struct Retile;

impl Strategy for Retile {
    fn name(&self) -> &'static str {
        "retile"
    }

    fn understands(&self) -> Features {
        let local = Features::MAX_MEET | Features::MAX_JOINT | Features::APART | Features::COLOURS;
        Features::EXACT_COVER | Features::FAULT_FREE | local
    }

    fn retiler(
        &self,
        puzzle: &Puzzle,
        tiles: &[Placement],
        control: &Control,
    ) -> Result<Option<Box<dyn Retiler>>, Stop> {
        let surface = Surface::new(puzzle, tiles, control)?;
        let crossings = puzzle.rules().fault_free.then(|| {
            let mut crossings = Crossings::new(Arc::clone(puzzle.board()));
            crossings.exchange(puzzle.tileset(), &[], &[puzzle.placed(), tiles].concat());
            crossings
        });
        let (window, frontier, lifted, laid, choices, change) = Default::default();
        let failures = 0;
        let retiler = Windows {
            surface,
            crossings,
            window,
            frontier,
            lifted,
            laid,
            choices,
            change,
            failures,
        };
        Ok(Some(Box::new(retiler)))
    }
}

struct Windows {
    surface: Surface,
    crossings: Option<Crossings>,
    /// The spots of the lifted tiles, and the bare ones among them.
    window: Vec<usize>,
    frontier: Vec<usize>,
    lifted: Vec<Laid>,
    laid: Vec<Laid>,
    choices: Vec<Laid>,
    change: Change,
    /// Windows in a row that had no other tiling.
    failures: usize,
}

impl Windows {
    /// Grows a window from one spot, by a random neighbour at a time.
    fn lift_around(&mut self, centre: usize, tiles: usize, random: &mut Random) {
        let Windows { surface, window, frontier, lifted, .. } = self;
        window.clear();
        lifted.clear();
        frontier.clear();
        frontier.push(centre);
        let mut visited = Vec::new();
        while lifted.len() < tiles
            && visited.len() < 2 * tiles * surface.largest
            && !frontier.is_empty()
        {
            // The older of two choices keeps the window round.
            let choice = random.below(frontier.len()).min(random.below(frontier.len()));
            let spot = frontier.remove(choice);
            if !surface.is_open(spot) || visited.contains(&spot) {
                continue;
            }
            visited.push(spot);
            frontier.extend(surface.neighbours(spot));
            if let Some(tile) = surface.tile_on(spot) {
                surface.lift(tile);
                window.extend(surface.spots(tile));
                lifted.push(tile);
            }
        }
        window.extend(visited);
        window.sort_unstable();
        window.dedup();
        lifted.sort_unstable();
    }

    fn restore(&mut self) {
        self.laid.drain(..).for_each(|tile| self.surface.lift(tile));
        self.lifted.drain(..).for_each(|tile| self.surface.lay(tile));
    }
}

impl Retiler for Windows {
    fn propose(
        &mut self,
        near: Option<Cell>,
        may_add: bool,
        random: &mut Random,
    ) -> Option<&Change> {
        let centre = self.surface.spot_near(near, random)?;
        let extra = (EXTRA_TILES + self.failures / FAILURES_TO_GROW).min(MOST_TILES);
        self.lift_around(centre, 2 + random.below(extra), random);
        let Windows { surface, window, lifted, laid, choices, change, .. } = self;
        laid.clear();
        let patience = TRIES_PER_TILE * (lifted.len() + 1);
        let mut is_found =
            Search { surface, window, lifted, laid, choices, random, may_add, patience }.run();
        let only = |these: &[Laid], those: &[Laid], to: &mut Vec<Placement>| {
            to.clear();
            to.extend(
                these.iter().filter(|tile| !those.contains(tile)).map(|&t| surface.placement(t)),
            );
        };
        only(lifted, laid, &mut change.leaving);
        only(laid, lifted, &mut change.coming);
        if let Some(crossings) = self.crossings.as_mut().filter(|_| is_found) {
            crossings.exchange(surface.puzzle.tileset(), &change.leaving, &change.coming);
            is_found = crossings.faults() == 0;
            if !is_found {
                crossings.exchange(surface.puzzle.tileset(), &change.coming, &change.leaving);
            }
        }
        if !is_found {
            self.restore();
        }
        self.failures = if is_found { self.failures / 2 } else { self.failures + 1 };
        is_found.then_some(&self.change)
    }

    fn undo(&mut self) {
        if let Some(crossings) = &mut self.crossings {
            crossings.exchange(
                self.surface.puzzle.tileset(),
                &self.change.coming,
                &self.change.leaving,
            );
        }
        self.restore();
    }

    fn tiles(&self) -> Vec<Placement> {
        self.surface.tiles().collect()
    }
}
