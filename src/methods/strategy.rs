//! What the planner may ask of a method. Each ask is declined unless the method says otherwise.
//!
//! Costs are in *steps*, each about 100 ns of work. They never come from the clock, so the same
//! method is chosen on every machine.

use num_bigint::BigUint;

use super::{Arena, Entrant, Sampler, Summation};
use crate::answer::{Certificate, Claim, Proof, Recurrence, Refutation, Tiling};
use crate::geometry::Cell;
use crate::model::floor::Floor;
use crate::model::{Incumbent, Middle, Model, Priced};
use crate::puzzle::{Features, Placement, Puzzle};
use crate::runtime::{Control, Random, Result, Stop};

/// In steps.
pub(crate) const SECOND: f64 = 1e7;

pub(crate) trait Strategy: Sync {
    /// As `--method` and `--verbose` write it.
    fn name(&self) -> &'static str;

    /// It is asked nothing about a puzzle that has any other feature.
    fn understands(&self) -> Features;

    /// Tries at one tiling, or at a proof that there is none, which each end by themselves.
    fn offers(&self, _: Task<'_>) -> Vec<Offer> {
        Vec::new()
    }

    /// The same, as work with no set end, which takes turns with that of other methods.
    fn entrant<'a>(&self, _: &'a Arena<'a>) -> Option<Entrant<'a>> {
        None
    }

    /// A plan to sum over all the covers of a model. If its cells have `levels`, the plan is for
    /// [`Summation::count_levels`].
    fn summation<'a>(
        &self,
        _: &'a Model,
        _levels: &[u32],
        _: &Control,
    ) -> Result<Option<Box<dyn Summation + 'a>>, Stop> {
        Ok(None)
    }

    /// Looks for a model's cheapest cover, among those that cost at most `most`.
    fn cheapest(&self, _: &Model, _: Bargain<'_>, _: &Control) -> Result<Option<Cheapest>, Stop> {
        Ok(None)
    }

    /// The number of tilings, if a theorem gives it.
    fn formula(&self, _: &Puzzle, _: &Control) -> Result<Option<BigUint>, Stop> {
        Ok(None)
    }

    /// A way to draw tilings with no need to count them. There is one only if there is a tiling.
    fn sampler(&self, _: &Puzzle, _: &Control) -> Result<Option<Box<dyn Sampler>>, Stop> {
        Ok(None)
    }

    /// The generating function of some strips, as each takes its turn and then grows by a period.
    fn recurrence(&self, _: &[(Model, Middle)], _: &Control) -> Result<Option<Recurrence>> {
        Ok(None)
    }

    /// Every tiling, found with no model.
    fn lister(&self, _: &Puzzle, _: &Control) -> Result<Option<Box<dyn Lister>>, Stop> {
        Ok(None)
    }

    /// Makes the cover better or its bound higher, and tells whether more steps might do more.
    /// No count of the puzzle demands a piece.
    fn cover(
        &self,
        _: Task<'_>,
        _: &mut Incumbent,
        _: CoverStage,
        _: &Control,
    ) -> Result<bool, Stop> {
        Ok(false)
    }

    /// A tiling made from a `draft`, which is one but for the rules.
    fn mend(&self, _: Task<'_>, _draft: &Tiling, _: &Control) -> Result<Option<Tiling>, Stop> {
        Ok(None)
    }

    /// Gives a covered floor the task's look. No required cell is laid bare, and the counts hold.
    fn restyle(&self, _: Task<'_>, _: &mut Floor, _: &Control) -> Result<(), Stop> {
        Ok(())
    }

    /// A source of small changes to a tiling, whose `tiles` leave out the placed pieces.
    fn retiler(
        &self,
        _: &Puzzle,
        _tiles: &[Placement],
        _: &Control,
    ) -> Result<Option<Box<dyn Retiler>>, Stop> {
        Ok(None)
    }

    /// Why it cannot give this puzzle's tiles a look, if that is so.
    fn stiffness(&self, _: &Puzzle) -> Option<String> {
        None
    }

    /// Why the cells near one cannot be covered, at a cost that does not grow with the board.
    fn refute_near(&self, _: &Puzzle, _: Cell, _: &Control) -> Result<Option<Refutation>, Stop> {
        Ok(None)
    }

    /// A certificate for a claim that is known to be true. Its cause may lie `near` a cell.
    fn certify(
        &self,
        _: &Puzzle,
        _: Claim,
        _near: Option<Cell>,
        _: &Control,
    ) -> Result<Option<Recording>, Stop> {
        Ok(None)
    }

    /// A plainer reason than the one that is known, for a bounded effort.
    fn explain(&self, _: &Puzzle, _: &Proof, _: &Control) -> Result<Option<Refutation>, Stop> {
        Ok(None)
    }
}

/// A puzzle, and the kind of tiling that is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) look: &'a Look,
    /// Whether the user chose the method, which then tries even where it is weak.
    pub(crate) is_forced: bool,
}

/// How a tiling should look. By default any will do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Look {
    /// Asks for an irregular tiling.
    pub(crate) seed: Option<u64>,
    /// The share of each piece, by number. One that is not listed has a share of 1.
    pub(crate) shares: Vec<f64>,
}

impl Look {
    pub(crate) const ANY: &Look = &Look { seed: None, shares: Vec::new() };

    pub(crate) fn share(&self, piece: usize) -> f64 {
        self.shares.get(piece).copied().unwrap_or(1.0)
    }
}

/// What became of a try at a puzzle.
#[derive(Debug)]
pub(crate) enum Attempt {
    Tiled(Tiling),
    Impossible(Refutation),
    /// It does not apply, or it will never know. That says nothing about the puzzle.
    GaveUp,
}

/// What became of a try at a certificate.
pub(crate) enum Recording {
    Done(Certificate),
    /// It found a tiling that the claim denies.
    Disproved,
    /// It would be past the limits of the format.
    TooLong,
    /// Its steps could not be kept in a file.
    Unfiled(std::io::Error),
}

/// The result of an [`Offer`], which may leave something for other methods to do.
pub(crate) enum Finding {
    Ended(Attempt),
    /// A tiling that has yet to be given its look.
    Unstyled(Box<Floor>),
    /// This cell resisted. If there is no tiling, the reason may well lie near it.
    Stuck(Cell),
}

impl From<Option<Refutation>> for Finding {
    fn from(found: Option<Refutation>) -> Finding {
        Finding::Ended(found.map_or(Attempt::GaveUp, Attempt::Impossible))
    }
}

type Run = dyn Fn(Task<'_>, &Control) -> Result<Finding, Stop>;

pub(crate) struct Offer {
    /// What is tried, for `--verbose`.
    pub(crate) what: &'static str,
    /// The steps of a try for each cell, over its chance of success. The cheapest go first.
    pub(crate) cost: f64,
    /// Whether it only looks for a proof, and so quickly that any job can afford it.
    pub(crate) is_screen: bool,
    pub(crate) run: Box<Run>,
}

impl Offer {
    pub(crate) fn new(
        what: &'static str,
        cost: f64,
        run: impl Fn(Task<'_>, &Control) -> Result<Finding, Stop> + 'static,
    ) -> Offer {
        Offer { what, cost, is_screen: false, run: Box::new(run) }
    }
}

/// What [`Strategy::cheapest`] is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Bargain<'a> {
    pub(crate) priced: &'a Priced,
    pub(crate) most: i64,
    /// How many partial covers may be followed at once. A wider search is slower and surer.
    pub(crate) width: usize,
    /// Decides between covers that cost the same.
    pub(crate) seed: u64,
}

pub(crate) struct Cheapest {
    pub(crate) cover: Option<Vec<u32>>,
    /// No cover costs less.
    pub(crate) bound: i64,
    pub(crate) steps: u64,
}

/// A stage of the work on the best cover.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CoverStage {
    /// There may be no tile yet.
    Open,
    /// A round, from 0, of about so many steps. With `bounds`, the lower bound is wanted too.
    Improve { round: u32, steps: u64, bounds: bool },
    /// Optional cells are to be covered where there is room.
    Fill { steps: u64 },
}

/// Gives the tiles of one tiling after another, without the placed pieces.
pub(crate) trait Lister: Send + Sync {
    fn next(&mut self, control: &Control) -> Result<Option<Vec<Placement>>, Stop>;
}

/// Holds a tiling, and changes it a window at a time. Every count and rule is kept.
pub(crate) trait Retiler: Send + Sync {
    /// Tries one window, `near` a cell or anywhere, and makes the change that it finds. Unless it
    /// `may_add` them, no tile is laid on optional cells alone.
    fn propose(
        &mut self,
        near: Option<Cell>,
        may_add: bool,
        random: &mut Random,
    ) -> Option<&Change>;

    /// Takes back the change that was just made.
    fn undo(&mut self);

    /// In sorted order, without the placed pieces.
    fn tiles(&self) -> Vec<Placement>;
}

/// No tile is in both lists.
#[derive(Default)]
pub(crate) struct Change {
    pub(crate) leaving: Vec<Placement>,
    pub(crate) coming: Vec<Placement>,
}
