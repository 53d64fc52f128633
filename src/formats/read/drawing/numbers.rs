//! A table with a number for each cell, as a spreadsheet or a program saves it.

use super::fields::{Record, counting, delimiter, number, records};
use super::{Drawing, literal};
use crate::formats::read::rules::Table;
use crate::formats::read::words::quoted;
use crate::puzzle::Remarks;
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// What stands for no number, as on a hole.
const BLANKS: [&str; 8] = ["", ".", "-", "na", "n/a", "#n/a", "null", "none"];

fn value(field: &str) -> Option<f64> {
    number(field).or_else(|| BLANKS.contains(&&*field.to_lowercase()).then_some(f64::NAN))
}

impl Drawing<'_> {
    /// The size that is `wanted` tells the numbers from a title, headings and notes around them.
    pub(in crate::formats::read) fn numbers(
        self,
        wanted: [usize; 2],
        remarks: &mut Remarks,
    ) -> Result<Table> {
        let mut lines = self.lines();
        lines.retain(|(_, text)| !text.starts_with("# ") && !text.trim().is_empty());
        if let Some(rows) = literal::scan(&lines).filter(|rows| !rows.is_empty()) {
            let blocks = 1 + rows.iter().filter(|(_, fields)| fields.is_empty()).count();
            let rows = rows.into_iter().map(|(line, fields)| Record { line, fields });
            let mut table = table(rows.filter(|row| !row.fields.is_empty()).collect(), ',')?;
            if blocks > 1 || wanted[0] == 1 && self.text.trim_start().starts_with("[[[") {
                table.sides.splice(..1, [blocks, table.sides[0] / blocks]);
            }
            return Ok(table);
        }
        let delimiter = delimiter(&lines, "").unwrap_or(' ');
        let mut rows: Vec<Record<'_>> = records(&lines, delimiter).collect();
        drop_margins(&mut rows, wanted, remarks);
        table(rows, delimiter)
    }
}

fn drop_margins(rows: &mut Vec<Record<'_>>, [height, width]: [usize; 2], remarks: &mut Remarks) {
    let is_row = |row: &Record<'_>| {
        let numbers = row.written().filter(|field| number(field).is_some()).count();
        numbers > 0 && row.fields.len() >= width && 2 * numbers >= row.written().count()
    };
    let has_text = |row: &Record<'_>| row.written().any(|field| value(field).is_none());
    let is_aside = |row: &Record<'_>| !is_row(row) && (has_text(row) || row.written().count() == 0);
    let above = rows.iter().take_while(|row| is_aside(row)).count();
    rows.drain(..above.min(rows.len().saturating_sub(height)));
    while rows.len() > height && rows.pop_if(|row| is_aside(row)).is_some() {}
    if rows.len() > height {
        rows.retain(|row| row.written().count() > 0);
    }
    let counts = |values: Option<Vec<f64>>| matches!(values.as_deref(), Some([0.0 | 1.0, _, ..]));
    if rows.len() == height + 1 && counts(counting(rows[0].written())) {
        remarks.warn(format!(
            "line {} of the scores is read as the columns' numbers",
            rows.remove(0).line
        ));
    }
    for row in rows.iter_mut() {
        while row.fields.len() > width && row.fields.pop_if(|field| field.is_empty()).is_some() {}
    }
    if rows.iter().all(|row| row.fields.len() == width + 1) {
        let firsts = || rows.iter().map(|row| row.fields[0]);
        let are_numbers = counts(counting(firsts()));
        if are_numbers || firsts().all(|first| number(first).is_none()) {
            if are_numbers {
                remarks.warn("the first column of the scores is read as the rows' numbers");
            }
            rows.iter_mut().for_each(|row| _ = row.fields.remove(0));
        }
    }
}

fn may_be_grouped(field: &str, mark: char) -> bool {
    let is_first_group = |whole: &str| (1..=3).contains(&whole.len()) && whole != "0";
    field
        .split_once(mark)
        .is_some_and(|(whole, rest)| is_first_group(whole.trim_matches('-')) && rest.len() == 3)
}

fn table(rows: Vec<Record<'_>>, delimiter: char) -> Result<Table> {
    let width = rows.first().map_or(0, |row| row.fields.len());
    let mut numbers = Vec::with_capacity(rows.len() * width);
    let all = || rows.iter().flat_map(|row| &row.fields);
    // Where a comma may be the decimal sign, a point may stand between thousands.
    let doubts_points = (delimiter == ';' || all().any(|field| field.contains(',')))
        && all().all(|field| !field.contains('.') || may_be_grouped(field, '.'));
    for Record { line, fields } in &rows {
        let refuse = |cause: String| Error::input(cause).within(format_args!("line {line}"));
        for field in fields {
            // With semicolons between the fields, a comma is surely the decimal sign.
            let is_doubtful = delimiter != ';' && may_be_grouped(field, ',');
            if is_doubtful || doubts_points && field.contains('.') {
                let cause =
                    "may have thousands or decimals; leave the mark out, or add a 0 at the end";
                return Err(refuse(format!("{} {cause}", quoted(field))));
            }
            numbers.push(
                value(field).ok_or_else(|| refuse(format!("{} is not a number", quoted(field))))?,
            );
        }
        if fields.len() != width {
            let (found, first) = (plural(fields.len(), "score"), rows[0].line);
            return Err(refuse(format!("it has {found}, and line {first} has {width}")));
        }
    }
    Ok(Table { sides: vec![rows.len(), width], numbers })
}
