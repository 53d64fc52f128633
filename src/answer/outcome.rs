use std::sync::Arc;

use super::{Certificate, Ground, Placements, Refutation, Scored, Tile, Tiling};
use crate::geometry::{Bounds, Cell, Grid, MAX_STORED_CELLS, Region};
use crate::puzzle::{Labels, Puzzle};
use crate::room::Plan;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// What became of a puzzle.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Tiled(Tiling),
    Partial(Cover),
    Impossible(Refutation),
    /// The text says what ran out.
    Undecided(String),
}

/// Tiles that leave some cells bare.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(crate) tiling: Tiling,
    /// In sorted order.
    pub(crate) bare: Vec<Cell>,
    /// No cover leaves fewer cells bare than this.
    pub(crate) lower_bound: u64,
    pub(crate) proved_best: bool,
}

/// The kind of an [`Answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is a tiling.
    Tiled,
    /// There is a cover with bare cells.
    Partial,
    /// No tiling exists.
    Impossible,
    /// Time or memory ran out. A tiling may or may not exist.
    Undecided,
}

impl Status {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Status::Tiled => "tiled",
            Status::Partial => "partial",
            Status::Impossible => "impossible",
            Status::Undecided => "undecided",
        }
    }
}

/// A tiling, or the reason that there is none, with all that it takes to draw it.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) outcome: Outcome,
    /// For a saved answer that does not say, the cells that it mentions.
    pub(crate) board: Arc<Region>,
    pub(crate) optional: Arc<Region>,
    pub(crate) labels: Labels,
    pub(crate) ground: Ground,
    /// The pieces that the puzzle came with, if there is no tiling to list them.
    pub(crate) placed: Option<Tiling>,
    /// When set, only the tiles that touch it are shown or saved.
    pub(crate) window: Option<Bounds>,
    pub(crate) score: Option<Scored>,
    pub(crate) plan: Option<Arc<Plan>>,
    /// Proves the "no", or the bound.
    pub(crate) certificate: Option<Arc<Certificate>>,
}

impl Answer {
    pub(crate) fn new(puzzle: &Puzzle, outcome: Outcome) -> Answer {
        let untiled = matches!(outcome, Outcome::Impossible(_) | Outcome::Undecided(_));
        Answer {
            placed: (untiled && !puzzle.placed().is_empty()).then(|| puzzle.tiling(Vec::new())),
            outcome,
            board: Arc::clone(puzzle.board()),
            optional: Arc::clone(puzzle.optional()),
            labels: puzzle.labels.clone(),
            ground: Ground::of(puzzle),
            window: None,
            score: None,
            plan: None,
            certificate: None,
        }
    }

    /// The board's frame, cut to the window.
    pub(crate) fn scope(&self) -> Bounds {
        let frame = self.board.frame();
        self.window.map_or(frame, |window| window.intersection(&frame))
    }

    /// At least as many as the board has cells within the window.
    pub(crate) fn shown_area(&self) -> u128 {
        self.board.area().min(self.scope().volume())
    }

    /// The tiling, or else any pieces that were placed.
    pub(crate) fn laid(&self) -> Option<&Tiling> {
        self.tiling().or(self.placed.as_ref())
    }

    /// Those of the laid tiles that touch the window.
    pub(crate) fn shown_tiles(&self) -> Placements<'_> {
        match (self.laid(), self.window) {
            (None, _) => Box::new(std::iter::empty()),
            (Some(tiling), None) => Box::new(tiling.placements()),
            (Some(tiling), Some(window)) => Box::new(tiling.touching(window)),
        }
    }

    /// The grid that the board lies on.
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The kind of answer.
    pub fn status(&self) -> Status {
        match self.outcome {
            Outcome::Tiled(_) => Status::Tiled,
            Outcome::Partial(_) => Status::Partial,
            Outcome::Impossible(_) => Status::Impossible,
            Outcome::Undecided(_) => Status::Undecided,
        }
    }

    /// The tiles of a tiling or a partial cover.
    pub fn tiling(&self) -> Option<&Tiling> {
        match &self.outcome {
            Outcome::Tiled(tiling) | Outcome::Partial(Cover { tiling, .. }) => Some(tiling),
            Outcome::Impossible(_) | Outcome::Undecided(_) => None,
        }
    }

    /// The tiles, or just those that touch the [window](Answer::window).
    ///
    /// # Errors
    ///
    /// If they span more cells than could be held; [`Tiling::tiles`] streams any number.
    pub fn tiles(&self) -> Result<impl Iterator<Item = Tile<'_>>> {
        if self.tiling().is_some() && self.shown_area() > MAX_STORED_CELLS {
            let limit = grouped(MAX_STORED_CELLS);
            return Err(Error::limit(format!("the tiles span over {limit} cells; take a window")));
        }
        Ok(self.shown_tiles().filter_map(|placement| Some(self.tiling()?.tile(placement))))
    }

    /// For a room: its tiles in real lengths, their cuts, and what to buy.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_deref()
    }

    /// The cells that a partial cover leaves.
    pub fn bare(&self) -> &[Cell] {
        if let Outcome::Partial(cover) = &self.outcome { &cover.bare } else { &[] }
    }

    /// For a partial cover, whether it is known that none leaves fewer cells bare. For the best
    /// score, whether it is known that no tiling does better.
    pub fn proved_best(&self) -> Option<bool> {
        match &self.outcome {
            Outcome::Partial(cover) => Some(cover.proved_best),
            _ => self.score.filter(|score| score.bound.is_some()).map(|score| score.proved_best),
        }
    }

    /// The least and the greatest of each coordinate of the board, within the window.
    pub fn corners(&self) -> [Cell; 2] {
        [self.scope().min, self.scope().max]
    }

    /// The part of the answer that touches the cells between two corners.
    ///
    /// # Errors
    ///
    /// If the window misses the board, or what an earlier window left of it.
    pub fn window(&self, one: Cell, other: Cell) -> Result<Answer> {
        let window = Bounds::between(one, other).intersection(&self.scope());
        if self.plan.is_some() {
            return Err(Error::input("a window is of cells, and a room's plan is given whole"));
        } else if !one.is_in_range() || !other.is_in_range() || window.is_empty() {
            let [first, last] = self.corners().map(|cell| self.grid().show(cell));
            return Err(Error::input(format!(
                "the window is off the board, which spans {first}:{last}"
            )));
        }
        Ok(Answer { window: Some(window), ..self.clone() })
    }

    /// Why there is no tiling, or why the puzzle is undecided.
    pub fn reason(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Impossible(Refutation { reason, .. }) | Outcome::Undecided(reason) => {
                Some(reason)
            }
            Outcome::Tiled(_) | Outcome::Partial(_) => None,
        }
    }
}
