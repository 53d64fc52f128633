//! Why a puzzle has no tiling.

use crate::geometry::{Cell, Period};

/// Why a puzzle has no tiling: in words for a person, and as a proof for the checker.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    /// A sentence or two.
    pub(crate) reason: String,
    pub(crate) proof: Proof,
}

/// Each kind speaks of what is left to do once the placed pieces are on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// No choice of pieces has as many cells as the board.
    Area,
    /// No placement lies partly on these cells, and no choice of pieces has as many. Sorted.
    Pocket(Vec<Cell>),
    /// The piece with this name has to be used, and fits nowhere.
    Misfit(String),
    Weights(Weights),
    /// However `cell` is covered, nothing can then cover one of the `stranded`, which are sorted.
    Trap {
        cell: Cell,
        stranded: Vec<Cell>,
    },
    /// A published result, by name.
    Theorem(String),
    /// Every possibility was tried. There is no short proof to check.
    Exhausted,
    /// The same, where it was enough to try the cells near this one.
    Stuck(Cell),
}

/// Integer weights on cells. With no modulus, the pieces must weigh more than the board can.
/// With one, they must leave another remainder than the board does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Weights {
    modulus: Option<i64>,
    /// If there is one, `cells` lie in its block, which repeats without end.
    period: Option<Period>,
    /// Sorted, each once, and none weighs 0.
    cells: Vec<(Cell, i64)>,
}

/// How a proof shows a cell. Reasons use the same words: dark, light, or the cell's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Plain,
    Light,
    Dark,
    Number(i64),
}

/// The picture of a proof, cell by cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marks<'a> {
    proof: &'a Proof,
    /// The weight of a dark cell, unless there are too many weights to show as shades.
    dark: Option<i64>,
}

impl Refutation {
    pub(crate) fn exhausted() -> Refutation {
        let reason = "A complete search tried every way to place the pieces, and none fits. \
                      No shorter proof was found.";
        Refutation { reason: reason.to_owned(), proof: Proof::Exhausted }
    }
}

impl Proof {
    /// The cells that it names: for weights that repeat, those of one block.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match self {
            Proof::Weights(weights) => weights.cells.iter().map(|&(cell, _)| cell).collect(),
            Proof::Pocket(cells) => cells.clone(),
            Proof::Trap { cell, stranded } => [&[*cell], &stranded[..]].concat(),
            Proof::Area
            | Proof::Misfit(_)
            | Proof::Theorem(_)
            | Proof::Exhausted
            | Proof::Stuck(_) => Vec::new(),
        }
    }

    pub(crate) fn marks(&self) -> Marks<'_> {
        let dark = if let Proof::Weights(weights) = self { weights.dark() } else { None };
        Marks { proof: self, dark }
    }
}

impl Marks<'_> {
    pub(crate) fn at(&self, cell: Cell) -> Mark {
        match self.proof {
            Proof::Pocket(cells) if cells.binary_search(&cell).is_ok() => Mark::Dark,
            Proof::Trap { cell: trap, .. } if *trap == cell => Mark::Dark,
            Proof::Trap { stranded, .. } if stranded.binary_search(&cell).is_ok() => Mark::Light,
            Proof::Weights(weights) => match (weights.at(cell), self.dark) {
                (0, _) => Mark::Plain,
                (weight, None) => Mark::Number(weight),
                (weight, Some(dark)) if weight == dark => Mark::Dark,
                _ => Mark::Light,
            },
            _ => Mark::Plain,
        }
    }
}

impl Weights {
    /// Unlisted cells weigh 0. No cell may be listed twice.
    pub(crate) fn listed(modulus: Option<i64>, mut cells: Vec<(Cell, i64)>) -> Weights {
        cells.retain(|&(_, weight)| weight != 0);
        cells.sort_unstable();
        Weights { modulus, period: None, cells }
    }

    /// The same weights, which lie in the block of `period`, repeated without end.
    pub(crate) fn repeated(self, period: Period) -> Weights {
        Weights { period: Some(period), ..self }
    }

    pub(crate) fn modulus(&self) -> Option<i64> {
        self.modulus
    }

    pub(crate) fn period(&self) -> Option<Period> {
        self.period
    }

    /// The cells that do not weigh 0, in sorted order: those of one block, if there is a period.
    pub(crate) fn cells(&self) -> &[(Cell, i64)] {
        &self.cells
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> i64 {
        let cell = self.period.map_or(cell, |period| cell.zip(Cell(period.0), i64::rem_euclid));
        let found = self.cells.binary_search_by_key(&cell, |&(listed, _)| listed);
        found.map_or(0, |place| self.cells[place].1)
    }

    /// One or two weights besides 0 are shown as shades. The one further from 0 is dark, and of
    /// two that are as far, the negative.
    pub(crate) fn dark(&self) -> Option<i64> {
        let weights = || self.cells.iter().map(|&(_, weight)| weight);
        let (low, high) = (weights().min()?, weights().max()?);
        let dark = if high.unsigned_abs() > low.unsigned_abs() { high } else { low };
        weights().all(|weight| weight == low || weight == high).then_some(dark)
    }
}
