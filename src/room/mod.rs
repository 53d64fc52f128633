//! Real rooms: lengths, walls, and rectangular tiles that are cut to fit them.
//!
//! The tiles' sizes share a *module*. A [`Lattice`] of such modules, laid over the room, turns it
//! into cells, which are tiled like any board. A [`Plan`] turns the tiles back into lengths.

mod cut;
mod lattice;
mod length;
mod module;
mod offcuts;
mod outline;
mod plan;
mod polygon;

pub(crate) use cut::Remnant;
pub(crate) use lattice::Lattice;
pub(crate) use length::{Length, MILLIMETRE, Unit, decimal};
pub(crate) use offcuts::Blank;
pub(crate) use outline::Outline;
pub(crate) use plan::{Corner, Survey};
pub use plan::{LaidTile, Plan, Purchase, TileCut};
pub(crate) use polygon::{Area, Point, Rect, Ring, sides};

use crate::runtime::words::plural;

/// A floor to be laid, and what it is laid with.
#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) unit: Unit,
    pub(crate) outline: Outline,
    /// In the order of the puzzle's pieces.
    pub(crate) sizes: Vec<Size>,
    pub(crate) grout: Length,
    /// A cut that is narrower is a sliver.
    pub(crate) min_cut: Length,
    /// What the saw takes between two cuts from one tile.
    pub(crate) kerf: Length,
    /// As a percentage of the tiles that are needed.
    pub(crate) spares: f64,
    /// Where some tile's top left corner could lie, if that is not ours to choose.
    pub(crate) offset: Option<Point>,
    pub(crate) max_joint: Option<Length>,
}

/// A kind of tile.
#[derive(Clone, Debug)]
pub(crate) struct Size {
    pub(crate) name: String,
    /// Its width and its height, as it was given.
    pub(crate) sides: [Length; 2],
    pub(crate) may_turn: bool,
    pub(crate) stock: Option<u64>,
}

impl Size {
    /// Its width and height in each way that it may lie.
    pub(crate) fn ways(&self) -> impl Iterator<Item = [Length; 2]> + use<> {
        let [width, height] = self.sides;
        [self.sides].into_iter().chain(self.may_turn.then_some([height, width]))
    }
}

impl Room {
    /// The room as it was understood.
    pub(crate) fn reading(&self) -> String {
        let Room { unit, outline, .. } = self;
        let mut text = format!(
            "a room of {}, {} with {}",
            unit.floor_area(unit.squares(outline.area())),
            unit.size(outline.frame().size()),
            plural(outline.corners.len(), "corner")
        );
        if !outline.obstacles.is_empty() {
            text += &format!(" and {}", plural(outline.obstacles.len(), "obstacle"));
        }
        let fine = unit.fine();
        let grout = if self.grout == 0 { "no".into() } else { fine.show(self.grout) + " of" };
        text += &format!("; {grout} grout; a cut under {} is a sliver", fine.show(self.min_cut));
        if let Some(length) = self.max_joint {
            text += &format!("; no straight joint over {}", unit.show(length));
        }
        if let Some(start) = self.offset {
            text += &format!("; the pattern starts at {}", unit.point(start));
        }
        text
    }
}
