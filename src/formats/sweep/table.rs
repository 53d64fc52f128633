//! A sweep as text in columns.

use std::collections::HashMap;
use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::answer;
use crate::answer::Sweep;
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

/// One of two groups across and the other down. An excluded pair is left blank.
pub(super) fn write_crossed(sweep: &Sweep, out: &mut dyn Write) -> Result<()> {
    let answers: HashMap<Vec<String>, String> =
        sweep.rows.iter().map(|row| (sweep.fields(row), answer(row))).collect();
    let labels = [0, 1].map(|side| {
        let group = sweep.puzzle.labels.groups.iter().find(|group| group.0 == sweep.over[side]);
        let labels = group.into_iter().flat_map(|group| &group.1);
        labels.filter(|&label| answers.keys().any(|case| case[side] == *label)).collect::<Vec<_>>()
    });
    // The longer group goes down the page.
    let down = usize::from(labels[1].len() > labels[0].len());
    let heading = std::iter::once(&sweep.over[down]).chain(labels[1 - down].iter().copied());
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
