//! Writes a sweep: as a map, a table, CSV, JSON, or a b-file for the OEIS.

mod map;
mod table;

use std::collections::HashMap;
use std::io::Write;

use serde_json::{Value, json};

use super::tile_table::BYTE_ORDER_MARK;
use super::{csv_text, json_text};
use crate::answer::{Case, Status, Sweep, SweepRow};
use crate::draw::{self, Format, Style};
use crate::geometry::Grid;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Error, Result};

const VERSION: u64 = 1;
/// A spreadsheet rounds a longer number.
const SPREADSHEET_DIGITS: usize = 15;
/// The longest line that the OEIS wants in a b-file.
const B_FILE_LINE: usize = 1000;

impl Sweep {
    /// Writes the answers. Text is a map for the positions of a hole, and otherwise a table. SVG,
    /// PNG and HTML draw the map of a hole, of one group of labels, or of `M` and `N`.
    ///
    /// # Errors
    /// If `out` fails, or the format does not suit the sweep.
    pub fn write(&self, format: Format, style: &Style, out: &mut dyn Write) -> Result<()> {
        match format {
            Format::Json => self.write_json(out),
            Format::Csv => self.write_csv(style, out),
            Format::Text if self.is_table() && !self.has_counts => {
                draw::write(&[self.map()?], format, style, out)
            }
            Format::Text if !self.is_holes && self.over.len() == 2 => {
                table::write_crossed(self, out)
            }
            Format::Text if !self.is_holes => self.write_table(out),
            Format::Grid | Format::Dxf => {
                Err(Error::input(format!("a sweep cannot be written as {format}")))
            }
            _ => {
                let mut map = self.map()?;
                // Without colour, a number on a cell hides its shade.
                if format == Format::Text && !style.colour && self.is_numbered() {
                    map.legend.clear();
                }
                draw::write(&[map], format, style, out)
            }
        }
    }

    /// A line for each case, in columns.
    pub(crate) fn write_table(&self, out: &mut dyn Write) -> Result<()> {
        table::write_listed(self, out)
    }

    /// An index and a count on each line. A sequence has no gaps, so it ends at an undecided case.
    pub(crate) fn write_b_file(&self, out: &mut dyn Write) -> Result<()> {
        for (index, row) in self.sequence() {
            let yes = || u8::from(row.status() == Status::Tiled).to_string();
            writeln!(out, "{index} {}", row.count().map_or_else(yes, ToString::to_string))?;
        }
        Ok(())
    }

    /// The rows of a b-file, with their indices. A table is read by falling antidiagonals, as far
    /// as they go, and numbered from its first `M`.
    fn sequence(&self) -> Vec<(u64, &SweepRow)> {
        let decided = |row: &&SweepRow| row.status() != Status::Undecided;
        let Some(Case::MN(top, left)) = self.origin else {
            let index = |row: &SweepRow| if let Case::N(n) = row.case() { *n } else { 0 };
            return self.rows.iter().take_while(decided).map(|row| (index(row), row)).collect();
        };
        let rows: HashMap<&Case, &SweepRow> =
            self.rows.iter().map(|row| (row.case(), row)).collect();
        let steps = (0..).flat_map(|sum| (0..=sum).map(move |down| (down, sum - down)));
        let case = |(down, right)| Some(Case::MN(top.checked_add(down)?, left.checked_add(right)?));
        let found = steps.map_while(|step| rows.get(&case(step)?).copied().filter(decided));
        (top..=u64::MAX).zip(found).collect()
    }

    /// Why the OEIS would not take the b-file as it is, and what it leaves out.
    pub(crate) fn b_file_warnings(&self) -> Vec<String> {
        let (sequence, mut warnings) = (self.sequence(), Vec::new());
        if sequence.windows(2).any(|two| two[1].0 != two[0].0 + 1) {
            warnings.push(
                "the OEIS wants consecutive N; join the shards' files, as with sort -n".to_owned(),
            );
        }
        let is_long = |(index, row): &&(u64, &SweepRow)| {
            index.to_string().len() + 1 + answer(row).len() > B_FILE_LINE
        };
        warnings.extend(sequence.iter().find(is_long).map(|(index, _)| {
            let name = if self.is_table() { "index" } else { "N =" };
            format!("from {name} {index} the lines pass the {B_FILE_LINE} characters that the OEIS wants; end the range before it")
        }));
        if self.is_table() && sequence.len() < self.rows.len() {
            let (held, all) = (grouped(sequence.len()), plural(self.rows.len(), "case"));
            warnings.push(format!("the b-file holds {held} of {all}: it ends where an antidiagonal leaves those that are known"));
        }
        warnings
    }

    /// Whether a spreadsheet would round some count.
    pub(crate) fn has_long_counts(&self) -> bool {
        self.rows.iter().any(|row| answer(row).len() > SPREADSHEET_DIGITS)
    }

    fn write_csv(&self, style: &Style, out: &mut dyn Write) -> Result<()> {
        if style.spreadsheet {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let headings: Vec<String> = self.headings().iter().map(|name| csv_text(name)).collect();
        writeln!(out, "{},{}", headings.join(","), self.answer_heading())?;
        for row in &self.rows {
            let mut fields = self.fields(row);
            if let Case::Labels(_) = row.case() {
                fields.iter_mut().for_each(|label| *label = csv_text(label));
            }
            let mut answer = answer(row);
            if style.spreadsheet && answer.len() > SPREADSHEET_DIGITS {
                // Grouped, it is no number to a spreadsheet, and so is not rounded.
                let digits = answer.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
                answer = digits.collect::<Vec<_>>().join("_");
            }
            writeln!(out, "{},{answer}", fields.join(","))?;
        }
        Ok(())
    }

    /// Counts are strings, because many readers of JSON round a number above 2^53.
    fn write_json(&self, out: &mut dyn Write) -> Result<()> {
        let (grid, over) = (self.puzzle.grid(), json_text(&self.over));
        write!(out, r#"{{"version":{VERSION},"grid":"{grid}","over":{over},"cases":["#)?;
        for (place, row) in self.rows.iter().enumerate() {
            let (comma, case) =
                (if place == 0 { "" } else { "," }, json_text(&case_json(row.case(), grid)));
            write!(out, r#"{comma}{{"case":{case},"status":"{}""#, row.status().name())?;
            row.count().iter().try_for_each(|count| write!(out, r#","count":"{count}""#))?;
            write!(out, "}}")?;
        }
        write!(out, "]")?;
        self.reason()
            .iter()
            .try_for_each(|reason| write!(out, r#","reason":{}"#, json_text(reason)))?;
        Ok(writeln!(out, "}}")?)
    }

    /// The names of the columns that tell the cases apart.
    fn headings(&self) -> Vec<String> {
        if self.is_holes {
            return self.puzzle.grid().axis_names().iter().map(|&axis| axis.to_owned()).collect();
        }
        self.over.clone()
    }

    fn fields(&self, row: &SweepRow) -> Vec<String> {
        match row.case() {
            Case::Hole(cell) => {
                (0..self.puzzle.grid().axes()).map(|k| cell[k].to_string()).collect()
            }
            Case::Labels(labels) => labels.clone(),
            Case::N(n) => vec![n.to_string()],
            Case::MN(m, n) => vec![m.to_string(), n.to_string()],
        }
    }

    fn answer_heading(&self) -> &'static str {
        if self.has_counts { "count" } else { "tileable" }
    }

    /// Such as `9 of 25 cases can be tiled; the counts add up to 128`.
    pub(crate) fn summary(&self) -> String {
        let (cases, tiled) = (self.rows.len(), self.rows_that_are(Status::Tiled));
        let mut summary = format!("{} of {} can be tiled", grouped(tiled), plural(cases, "case"));
        match self.rows_that_are(Status::Undecided) {
            0 if self.has_counts && !self.is_range && tiled > 0 => {
                let total: num_bigint::BigUint = self.rows.iter().flat_map(SweepRow::count).sum();
                summary += &format!("; the counts add up to {}", grouped(total));
            }
            0 => {}
            undecided => summary += &format!("; {} undecided", grouped(undecided)),
        }
        summary
    }
}

fn answer(row: &SweepRow) -> String {
    match (row.count(), row.status()) {
        (Some(count), _) => count.to_string(),
        (None, Status::Tiled) => "yes".to_owned(),
        (None, Status::Impossible) => "no".to_owned(),
        (None, _) => "undecided".to_owned(),
    }
}

/// One value for each thing that varies.
fn case_json(case: &Case, grid: Grid) -> Value {
    match case {
        Case::Hole(cell) => json!([cell.0[..grid.axes()]]),
        Case::Labels(labels) => json!(labels),
        Case::N(n) => json!([n]),
        Case::MN(m, n) => json!([m, n]),
    }
}
