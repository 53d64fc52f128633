//! A room's plan in the formats besides JSON. In CSV there is a row for each size to buy, and then
//! one for each tile.

use std::io::{BufWriter, Write};

use super::csv_text;
use super::tile_table::BYTE_ORDER_MARK;
use crate::draw::{self, Format, Style};
use crate::room::{Corner, Plan, decimal};
use crate::runtime::Result;

const LENGTHS: [&str; 6] = ["x", "y", "width", "height", "cut_width", "cut_height"];

pub(super) fn write(plan: &Plan, format: Format, style: &Style, out: &mut dyn Write) -> Result<()> {
    if format != Format::Csv || style.cell_size.is_some() {
        return draw::write_plan(plan, None, format, style, out);
    }
    let mut out = BufWriter::new(out);
    let unit = plan.unit().map(|unit| format!("_{unit}")).unwrap_or_default();
    let lengths = LENGTHS.map(|name| csv_text(&format!("{name}{unit}"))).join(",");
    write!(out, "{}", if style.spreadsheet { BYTE_ORDER_MARK } else { "" })?;
    writeln!(out, "item,piece,quantity,spares,tile,{lengths},offcut_of,sliver,outline")?;
    for line in &plan.buy {
        let blanks = ",".repeat(LENGTHS.len() + 4);
        writeln!(out, "buy,{},{},{}{blanks}", csv_text(&line.piece), line.total, line.spares)?;
    }
    let numbers =
        |numbers: &[f64]| Vec::from_iter(numbers.iter().map(|&n| decimal(n, 6))).join(",");
    for (tile, number) in plan.layout.iter().zip(1u64..) {
        let item = if tile.cut.is_some() { "cut" } else { "whole" };
        let place = numbers(&[tile.x, tile.y, tile.width, tile.height]);
        write!(out, "{item},{},1,,{number},{place},", csv_text(&tile.piece))?;
        let Some(cut) = &tile.cut else {
            writeln!(out, ",,,,")?;
            continue;
        };
        let corner = |corner: &Corner| format!("({})", numbers(corner));
        let ring = |ring: &Vec<Corner>| Vec::from_iter(ring.iter().map(corner)).join(" ");
        let outline = Vec::from_iter(cut.outline.iter().map(ring)).join(" and ");
        let source = cut.offcut_of.map(|source| source.to_string()).unwrap_or_default();
        writeln!(
            out,
            "{},{source},{},\"{outline}\"",
            numbers(&[cut.width, cut.height]),
            cut.sliver
        )?;
    }
    Ok(out.flush()?)
}
