//! A sweep as text in columns.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::answer;
use crate::answer::{Case, Sweep, SweepRow};
use crate::draw::words::printable;
use crate::runtime::Result;

/// A longer count is not lined up with the others, which it would push off the screen.
const WIDEST_COLUMN: usize = 60;

/// A line for each case.
pub(super) fn write_listed(sweep: &Sweep, out: &mut dyn Write) -> Result<()> {
    let line = |mut fields: Vec<String>, last: String| {
        fields.push(last);
        fields
    };
    let heading = line(sweep.headings(), sweep.answer_heading().to_owned());
    let rows = sweep.rows.iter().map(|row| line(sweep.fields(row), answer(row)));
    write_columns(std::iter::once(heading).chain(rows).collect(), out)
}

/// One of two groups or variables across and the other down. An excluded pair is left blank.
pub(super) fn write_crossed(sweep: &Sweep, out: &mut dyn Write) -> Result<()> {
    let answers: HashMap<Vec<String>, String> =
        sweep.rows.iter().map(|row| (sweep.fields(row), answer(row))).collect();
    let values = |side: usize| {
        let value = |row: &SweepRow| {
            if let Case::MN(m, n) = *row.case() { Some([m, n][side]) } else { None }
        };
        let values: BTreeSet<u64> = sweep.rows.iter().filter_map(value).collect();
        Vec::from_iter(values.iter().map(u64::to_string))
    };
    let values = [values(0), values(1)];
    let labels = [0, 1].map(|side| {
        let group = sweep.puzzle.labels.groups.iter().find(|group| group.0 == sweep.over[side]);
        let labels = group.into_iter().flat_map(|group| &group.1);
        let used = labels.filter(|&label| answers.keys().any(|case| case[side] == *label));
        used.chain(&values[side]).collect::<Vec<_>>()
    });
    // M goes down the page, as rows do; or else the longer group.
    let down = usize::from(labels[1].len() > labels[0].len() && !sweep.is_table());
    let corner = if sweep.is_table() { "M\\N".to_owned() } else { sweep.over[down].clone() };
    let heading = std::iter::once(&corner).chain(labels[1 - down].iter().copied());
    let mut lines = vec![heading.cloned().collect()];
    for &label in &labels[down] {
        let entry = |&other: &&String| {
            let case = if down == 0 { [label, other] } else { [other, label] }.map(String::clone);
            answers.get(&case[..]).cloned().unwrap_or_default()
        };
        lines.push(
            std::iter::once(label.clone()).chain(labels[1 - down].iter().map(entry)).collect(),
        );
    }
    write_columns(lines, out)
}

fn write_columns(mut lines: Vec<Vec<String>>, out: &mut dyn Write) -> Result<()> {
    let mut widths = vec![0; lines[0].len()];
    for (field, column) in lines.iter_mut().flat_map(|line| line.iter_mut().zip(0..)) {
        *field = printable(field);
        widths[column] = field.width().clamp(widths[column], WIDEST_COLUMN);
    }
    for line in &lines {
        let padded = |(field, width): (&String, &usize)| {
            " ".repeat(width.saturating_sub(field.width())) + field
        };
        let fields: Vec<String> = line.iter().zip(&widths).map(padded).collect();
        writeln!(out, "{}", fields.join("  ").trim_end())?;
    }
    Ok(())
}
