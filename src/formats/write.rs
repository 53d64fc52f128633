//! Writes an answer in any format.

use std::io::Write;

use super::{json, numbered, plan_table, tile_table};
use crate::answer::{Answer, Booklet, Fault};
use crate::draw::{self, Format, Style};
use crate::geometry::Grid;
use crate::puzzle::Puzzle;
use crate::room::Plan;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The most cells that are written out one by one: some hundreds of gigabytes.
const MAX_WRITTEN_CELLS: u128 = 20_000_000_000;

impl Answer {
    /// Writes the answer. Tiles are streamed, so a huge tiling is never held in memory.
    ///
    /// # Errors
    ///
    /// If `out` fails; or, before anything is written, if the format does not suit the grid or
    /// the answer is past the format's limit.
    pub fn write(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<()> {
        match format {
            Format::Json => json::write(self, style, out),
            _ if let Some(plan) = &self.plan => plan_table::write(plan, format, style, out),
            Format::Grid => numbered::write(self, out),
            Format::Csv => tile_table::write(self, None, style, out),
            picture => draw::write_answer(self, picture, style, out),
        }
    }
}

impl Format {
    /// Refuses a grid that the format is not for.
    pub(crate) fn check_grid(self, grid: Grid) -> Result<()> {
        if self != Format::Grid || grid.is_matrix() {
            return Ok(());
        }
        Err(Error::input(format!(
            "the grid format is for square boards, and this one is on the {grid} grid; use json or csv"
        )))
    }

    /// Refuses a tiling of so many cells, as writing it would.
    pub(crate) fn check_cells(self, cells: u128) -> Result<()> {
        match self {
            Format::Json | Format::Grid | Format::Csv => check_size(cells),
            picture => draw::check_size(cells, picture),
        }
    }
}

impl Puzzle {
    /// Draws the board, with the pieces that are placed on it.
    ///
    /// # Errors
    ///
    /// If `out` fails, the format is not a picture's, or the board is past the format's limit.
    pub fn draw(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<()> {
        if let Some(room) = self.room() {
            return draw::write_plan(&Plan::bare(room), None, format, style, out);
        }
        draw::write(&[draw::Scene::of_puzzle(self)?], format, style, out)
    }
}

impl Booklet {
    /// Writes the challenges: as pages with a key and solutions, as text, or as a line of JSON each.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the format is for one tiling or for cutting.
    pub fn write(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<()> {
        match format {
            Format::Json if style.poses => {
                Err(Error::input("challenges are written without poses"))
            }
            Format::Json => json::write_booklet(self, out),
            picture => draw::write_booklet(self, picture, style, out),
        }
    }
}

impl Fault {
    /// Draws the answer that has this fault, with the fault marked.
    ///
    /// # Errors
    ///
    /// If `out` fails, or the format is not a picture's.
    pub fn draw(
        &self,
        puzzle: &Puzzle,
        answer: &Answer,
        format: Format,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        draw::write_fault(puzzle, answer, self, format, style, out)
    }
}

/// Refuses output that could never end.
pub(super) fn check_size(cells: u128) -> Result<()> {
    if cells <= MAX_WRITTEN_CELLS {
        return Ok(());
    }
    Err(Error::limit(format!(
        "{} cells are past the limit of {} that can be written out; ask for a part of the board \
         with --window, such as --window 1,1:32,32",
        grouped(cells),
        grouped(MAX_WRITTEN_CELLS)
    )))
}

#[cfg(test)]
mod tests;
