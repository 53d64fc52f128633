//! Files for a laser cutter or a router that make a working puzzle: loose pieces, and a tray.

mod layout;
mod offset;
#[cfg(test)]
mod tests;
mod write;

use std::io::Write;

use super::{CellSize, Format};
use crate::puzzle::Puzzle;
use crate::runtime::{Error, Result};

/// Kerf and clearance are at most this share of a cell, so that no outline folds over.
const WIDEST_GAP: f64 = 0.2;

/// The sizes of the parts that [`Puzzle::cut`] writes.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct CutOptions {
    cell_size: CellSize,
    kerf: f64,
    clearance: f64,
}

impl Default for CutOptions {
    fn default() -> CutOptions {
        let cell_size = CellSize { length: 20.0, ..CellSize::USUAL };
        CutOptions { cell_size, kerf: 0.0, clearance: 0.2 }
    }
}

impl CutOptions {
    /// Cells of 20 mm, no kerf, and a clearance of 0.2 mm.
    pub fn new() -> CutOptions {
        CutOptions::default()
    }

    /// The size of a cell, from the middle of one gap to the middle of the next.
    pub fn cell_size(self, cell_size: CellSize) -> CutOptions {
        CutOptions { cell_size, ..self }
    }

    /// The width that the tool takes away, in millimetres. Each line moves half of it into the waste.
    pub fn kerf(self, millimetres: f64) -> CutOptions {
        CutOptions { kerf: millimetres, ..self }
    }

    /// The gap between two finished pieces, and between a piece and the tray, in millimetres.
    pub fn clearance(self, millimetres: f64) -> CutOptions {
        CutOptions { clearance: millimetres, ..self }
    }

    fn check(&self) -> Result<()> {
        let most = WIDEST_GAP * self.cell_size.millimetres();
        let gaps = [("kerf", self.kerf), ("clearance", self.clearance)];
        match gaps.into_iter().find(|(_, width)| !(0.0..=most).contains(width)) {
            Some((name, width)) => Err(Error::input(format!(
                "the {name} is from 0 to a fifth of a cell, which is {}mm here, not {}mm",
                most as f32, width as f32
            ))),
            None => Ok(()),
        }
    }
}

impl Puzzle {
    /// Writes the parts to cut, as DXF or SVG, or as PDF or PNG to look at. Each piece is a closed
    /// outline. The tray is a frame to glue on a base, which has the board engraved on it.
    ///
    /// ```
    /// # use polytile::{CutOptions, Format, PuzzleBuilder};
    /// let puzzle = PuzzleBuilder::from_name("6x10").pieces("pentominoes").build()?;
    /// let mut file = Vec::new();
    /// puzzle.cut(Format::Dxf, &CutOptions::new().kerf(0.15), &mut file)?;
    /// # Ok::<(), polytile::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` fails, the puzzle is not flat or is too big, or a piece is not in one part.
    pub fn cut(&self, format: Format, options: &CutOptions, out: &mut dyn Write) -> Result<()> {
        self.refuse_room("a cut file")?;
        options.check()?;
        let for_the_player = ["max_meet", "max_joint", "fault_free", "apart"];
        self.refuse_rules(
            &for_the_player,
            "parts are cut flat and plain, so they cannot keep this rule",
        )?;
        write::write(&layout::Layout::of(self, options)?, format, options.cell_size, out)
    }
}
