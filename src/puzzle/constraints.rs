//! The rules that a tiling keeps, besides covering the board with the right pieces.

use std::sync::Arc;

use super::{BoardColours, Colours, Puzzle, Tileset};
use crate::geometry::{Cell, Grid};
use crate::runtime::{Error, Result};

/// A tile is a piece and a set of cells, so each rule speaks only of which tile covers which cell.
/// A bare cell belongs to no tile. Placed pieces count like any other, and all rules hold across
/// a seam, where neighbours are found by [`Puzzle::fold`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The most tiles among the cells around a corner: 4 squares, 3 hexagons, 6 triangles or
    /// 8 cubes.
    pub(crate) max_meet: Option<u32>,
    /// The most cell sides in a straight run, each between two different tiles. A run goes on
    /// round a seam, and one that closes into a ring is as long as the ring.
    pub(crate) max_joint: Option<u32>,
    /// Each grid line, or plane of cubes, with two neighbouring cells of the board across it has
    /// two such cells in one tile.
    pub(crate) fault_free: bool,
    /// Pairs of pieces whose tiles share no side. Each pair is sorted, and so is the list.
    pub(crate) apart: Vec<[usize; 2]>,
    /// Whether the last row of the board's frame neighbours the first, and the last column.
    pub(crate) wrap: [bool; 2],
    pub(crate) colours: Colours,
}

impl Rules {
    /// The keys of those that are in force.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let Rules { max_meet, max_joint, fault_free, apart, wrap: _, colours } = self;
        let all = [
            ("max_meet", max_meet.is_some()),
            ("max_joint", max_joint.is_some()),
            ("fault_free", *fault_free),
            ("apart", !apart.is_empty()),
            ("wrap", self.wraps()),
            ("colours", colours.board != BoardColours::None),
        ];
        all.into_iter().filter_map(|(name, is_set)| is_set.then_some(name)).collect()
    }

    /// Less the rule with one of those [`Rules::names`].
    pub(crate) fn without(mut self, name: &str) -> Rules {
        match name {
            "max_meet" => self.max_meet = None,
            "max_joint" => self.max_joint = None,
            "fault_free" => self.fault_free = false,
            "apart" => self.apart.clear(),
            "wrap" => self.wrap = [false; 2],
            _ => self.colours.board = BoardColours::None,
        }
        self
    }

    pub(crate) fn wraps(&self) -> bool {
        self.wrap != [false; 2]
    }

    pub(crate) fn keeps_apart(&self, one: usize, other: usize) -> bool {
        self.apart.binary_search(&[one.min(other), one.max(other)]).is_ok()
    }

    /// Refuses a rule that has no meaning on the grid.
    pub(crate) fn check_on(&self, grid: Grid) -> Result<()> {
        let (is_checker, has_cuts) =
            (self.colours.board == BoardColours::Checker, grid.has_straight_cuts());
        let needs = [
            ("max_meet", self.max_meet.is_some(), !grid.is_round(), "corners"),
            (
                "max_joint",
                self.max_joint.is_some(),
                has_cuts && !grid.has_layers(),
                "straight joints",
            ),
            ("fault_free", self.fault_free, has_cuts, "straight lines"),
            ("wrap", self.wraps(), grid.is_matrix(), "rectangles of squares"),
            ("colours", is_checker, grid.is_bipartite(), "checker colouring"),
        ];
        match needs.into_iter().find(|&(_, is_set, is_met, _)| is_set && !is_met) {
            Some((name, _, _, need)) => {
                Err(Error::input(format!("the {grid} grid has no {need}")).within(name))
            }
            None if self.max_meet == Some(0) => {
                Err(Error::input("max_meet: it is at least 1, as a tile touches its own corners"))
            }
            None => Ok(()),
        }
    }
}

impl Puzzle {
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Refuses, by name, a rule in force that is not `honoured`.
    pub(crate) fn refuse_rules(&self, honoured: &[&str], why: &str) -> Result<()> {
        let refused = self.rules.names().into_iter().find(|name| !honoured.contains(name));
        refused.map_or(Ok(()), |name| Err(Error::input(why).within(name)))
    }

    /// Replaces the rules, and makes the tileset anew, since `wrap` adds orientations to it. So a
    /// puzzle that is given other pieces or another frame sets its rules again.
    pub(crate) fn set_rules(&mut self, mut rules: Rules) -> Result<()> {
        rules.check_on(self.grid())?;
        rules.apart.iter_mut().for_each(|pair| pair.sort_unstable());
        rules.apart.sort_unstable();
        rules.apart.dedup();
        let mut tileset = Tileset::of(self.grid(), &self.pieces);
        tileset
            .add_seam_orientations(self.board.frame(), rules.wrap)
            .map_err(|error| error.within("wrap"))?;
        let old = std::mem::replace(&mut self.tileset, Arc::new(tileset));
        self.rules = rules;
        self.taken.clear();
        self.stock = self.pieces.iter().map(|piece| piece.count).collect();
        std::mem::take(&mut self.placed).into_iter().try_for_each(|tile| {
            self.place(old.orientation(tile).piece, &old.cells(tile).collect::<Vec<Cell>>())
        })
    }
}
