//! Writes many answers, as `list` and `-n` find them.

use std::io::Write;

use super::tile_table;
use crate::answer::{Answer, Status};
use crate::draw::{self, Format, Scene, Style, TextSheet};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The most pictures on a sheet, and the most cells in all of them.
const MAX_PICTURES: u64 = 2500;
const MAX_SHEET_CELLS: u128 = 1 << 22;

/// JSON, grids, CSV and text are streamed. The other formats make one sheet at the end.
pub(crate) struct Series<'a> {
    format: Format,
    style: Style,
    out: &'a mut dyn Write,
    count: u64,
    /// A lone answer is drawn as it would be outside a series, so the first waits for a second.
    first: Option<Answer>,
    text: TextSheet,
    scenes: Vec<Scene>,
    cells: u128,
}

impl<'a> Series<'a> {
    pub(crate) fn new(format: Format, style: &Style, out: &'a mut dyn Write) -> Series<'a> {
        let text = TextSheet::new(style, true);
        Series {
            format,
            style: *style,
            out,
            count: 0,
            first: None,
            text,
            scenes: Vec::new(),
            cells: 0,
        }
    }

    pub(crate) fn push(&mut self, answer: &Answer) -> Result<()> {
        self.count += 1;
        match self.format {
            _ if answer.plan.is_some() && self.format != Format::Json => {
                if self.count > 1 {
                    return Err(Error::input(format!(
                        "a room's plan takes a whole {} file; use json for several, or try one \
                         --seed after another",
                        self.format
                    )));
                }
                self.first = Some(answer.clone());
                Ok(())
            }
            Format::Csv => tile_table::write(answer, Some(self.count), &self.style, self.out),
            Format::Json | Format::Grid => {
                if self.format == Format::Grid && self.count > 1 {
                    self.out.write_all(b"\n")?;
                }
                answer.write(self.format, &self.style, self.out)
            }
            _ if self.count == 1 => {
                self.first = Some(answer.clone());
                Ok(())
            }
            _ => {
                if let Some(first) = self.first.take() {
                    self.draw(&first, 1)?;
                }
                self.draw(answer, self.count)
            }
        }
    }

    /// Refuses now a series that is sure to be too long for its format.
    pub(crate) fn check_length(format: Format, answers: u64, cells_of_each: u128) -> Result<()> {
        match format {
            Format::Text | Format::Json | Format::Grid | Format::Csv => Ok(()),
            _ if answers < 2 => Ok(()),
            _ => Series::check_sheet(answers, cells_of_each.saturating_mul(answers.into())),
        }
    }

    fn check_sheet(pictures: u64, cells: u128) -> Result<()> {
        if pictures <= MAX_PICTURES && cells <= MAX_SHEET_CELLS {
            return Ok(());
        }
        Err(Error::limit(format!(
            "a sheet is limited to {} pictures and {} cells; ask for fewer tilings, or use json",
            grouped(MAX_PICTURES),
            grouped(MAX_SHEET_CELLS)
        )))
    }

    /// Hands on what has been written so far.
    pub(crate) fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    fn draw(&mut self, answer: &Answer, number: u64) -> Result<()> {
        let caption = match answer.status() {
            Status::Tiled => format!("#{number}"),
            _ => format!("#{number}: {}", answer.summary()),
        };
        let scene = draw::scene_for(answer, self.format, &self.style, caption)?;
        if self.format == Format::Text {
            return Ok(self.text.push(&scene, self.out)?);
        }
        self.cells += scene.view.volume();
        Series::check_sheet(number, self.cells)?;
        self.scenes.push(scene);
        Ok(())
    }

    /// Writes what is left. A series of no answers writes nothing.
    pub(crate) fn finish(mut self) -> Result<()> {
        if let Some(only) = &self.first {
            only.write(self.format, &self.style, self.out)
        } else if self.scenes.is_empty() {
            Ok(self.text.end_row(self.out)?)
        } else {
            draw::write(&self.scenes, self.format, &self.style, self.out)
        }
    }
}
