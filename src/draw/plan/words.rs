//! A plan in words: its summary, its lists, and the text format.

use std::collections::BTreeMap;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Drawn;
use crate::draw::Style;
use crate::draw::words::{printable, wrapped};
use crate::room::{LaidTile, Plan, TileCut, Unit, decimal};
use crate::runtime::words::{grouped, plural};

const TEXT_COLUMNS: usize = 78;

impl Plan {
    pub(crate) fn summary(&self) -> String {
        let unit = self.unit().and_then(|name| name.parse().ok()).unwrap_or(Unit::MM);
        let reused = self.cuts().filter(|(.., cut)| cut.offcut_of.is_some()).count();
        let mut text = plural(self.layout.len(), "tile");
        text += &match (self.cuts().count(), reused) {
            (0, _) => ", none of them cut.".to_owned(),
            (cut, 0) => format!(", {} of them cut.", grouped(cut)),
            (cut, _) => {
                format!(", {} of them cut, {} from offcuts.", grouped(cut), grouped(reused))
            }
        };
        let laid: Option<f64> = self.layout.iter().map(|tile| tile.area).sum();
        if let (Some(waste), Some(laid)) = (self.waste_after_reuse, laid) {
            let [area, floor] = [waste, laid].map(|area| unit.floor_area(area));
            let share = decimal(100.0 * waste / laid, 1);
            text += &format!(" Waste: {area}, or {share}% of the {floor} laid.");
        }
        match self.slivers() {
            0 => text,
            slivers => format!("{text} {} left.", plural(slivers, "sliver")),
        }
    }
}

/// Straight cuts that take one setting of the saw.
pub(super) struct Batch<'a> {
    pub(super) piece: &'a str,
    /// What is kept.
    pub(super) size: String,
    pub(super) tiles: Vec<String>,
}

/// A cut's number, with where it comes from.
pub(super) fn mention(number: usize, cut: &TileCut) -> String {
    let source = cut.offcut_of.map(|source| format!("from\u{a0}{source}"));
    let notes: Vec<String> =
        source.into_iter().chain(cut.sliver.then(|| "sliver".into())).collect();
    if notes.is_empty() {
        number.to_string()
    } else {
        format!("{number}\u{a0}({})", notes.join(", "))
    }
}

impl<'a> Drawn<'a> {
    pub(super) fn size(&self, sides: [f64; 2]) -> String {
        sides.map(|side| self.unit.taped(side)).join(" × ")
    }

    /// The headings, and a row for each size.
    pub(super) fn purchases(&self) -> Vec<[String; 6]> {
        let rows = self.plan.buy.iter().map(|line| {
            let [a, b, c, d, e] =
                [line.whole, line.cut, line.needed, line.spares, line.total].map(grouped);
            [printable(&line.piece), a, b, c, d, e]
        });
        let headings = ["size", "whole", "cut", "needed", "spares", "buy"].map(String::from);
        [headings].into_iter().chain(rows).collect()
    }

    pub(super) fn straight_heading(&self) -> String {
        let unit = self.unit.taped_name();
        format!("Straight cuts, in {unit}. \"9 (from 4)\" is cut from the offcut of tile 4.")
    }

    /// By size, with the widest first.
    pub(super) fn batches(&self) -> Vec<Batch<'a>> {
        let mut batches: BTreeMap<_, (f64, Batch<'a>)> = BTreeMap::new();
        for (number, tile, cut) in self.plan.cuts().filter(|(.., cut)| cut.is_rectangle()) {
            // The tile's shorter side comes first, however it lies.
            let is_turned = (tile.width, cut.height) > (tile.height, cut.width);
            let size = self.size(if is_turned {
                [cut.height, cut.width]
            } else {
                [cut.width, cut.height]
            });
            let place = self.plan.buy.iter().position(|line| line.piece == tile.piece);
            let batch = Batch { piece: &tile.piece, size: size.clone(), tiles: Vec::new() };
            let entry = batches
                .entry((place, &tile.piece, size))
                .or_insert((cut.width * cut.height, batch));
            entry.1.tiles.push(mention(number, cut));
        }
        let mut batches: Vec<_> = batches.into_iter().collect();
        batches.sort_by(|(a, one), (b, other)| {
            (a.0, a.1).cmp(&(b.0, b.1)).then(other.0.total_cmp(&one.0))
        });
        batches.into_iter().map(|(_, (_, batch))| batch).collect()
    }

    pub(super) fn shaped(
        &self,
    ) -> impl Iterator<Item = (usize, &'a LaidTile, &'a TileCut)> + use<'a> {
        self.plan.cuts().filter(|(.., cut)| !cut.is_rectangle())
    }

    /// All but the summary.
    pub(super) fn lines(&self) -> Vec<String> {
        let rows = self.purchases();
        let width = rows.iter().map(|row| row[0].width()).max().unwrap_or(0);
        let padded = |text: &str, width: usize| {
            text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
        };
        let row = |[name, numbers @ ..]: &[String; 6]| {
            padded(name, width) + &numbers.each_ref().map(|n| format!("{n:>8}")).concat()
        };
        let mut lines: Vec<String> = rows.iter().map(row).collect();
        let hang = |lines: &mut Vec<String>, head: String, rest: String| {
            let rest = wrapped(&rest, TEXT_COLUMNS.saturating_sub(head.width()).max(30));
            let heads =
                [head.clone()].into_iter().chain(std::iter::repeat(" ".repeat(head.width())));
            lines.extend(heads.zip(rest).map(|(head, rest)| head + &rest.replace('\u{a0}', " ")));
        };
        let batches = self.batches();
        let kept = batches.iter().map(|batch| batch.size.width()).max().unwrap_or(0);
        if !batches.is_empty() {
            lines.extend([String::new(), self.straight_heading()]);
        }
        for Batch { piece, size, tiles } in batches {
            let head = format!("{} to {}  ", padded(&printable(piece), width), padded(&size, kept));
            hang(&mut lines, head, tiles.join(", "));
        }
        if self.shaped().next().is_some() {
            let heading =
                "Shaped cuts: the corners to keep, across and down from the tile's top left.";
            lines.extend([String::new(), heading.to_owned()]);
        }
        for (number, tile, cut) in self.shaped() {
            let corner = |at: &[f64; 2]| {
                format!("({})", at.map(|n| self.unit.taped(n)).join(",").replace(' ', "\u{a0}"))
            };
            let ring = |ring: &Vec<_>| ring.iter().map(corner).collect::<Vec<_>>().join(" ");
            let rings: Vec<String> = cut.outline.iter().map(ring).collect();
            let (lying, number) = (self.size([tile.width, tile.height]), mention(number, cut));
            let head = format!("{}  ", padded(&printable(&tile.piece), width));
            hang(&mut lines, head, format!("{number}, lying {lying}: {}", rings.join(" and ")));
        }
        lines
    }

    /// A list that is too long for the terminal is cut short.
    pub(super) fn write_text(&self, style: &Style, out: &mut impl Write) -> io::Result<()> {
        if self.plan.layout.is_empty() {
            return writeln!(out, "A room has no picture in text; add -o FILE.svg to see it.");
        }
        let lines = self.lines();
        let most = style.room.map_or(usize::MAX, |[_, rows]| 2 * rows.max(self.plan.buy.len()));
        lines.iter().take(most).try_for_each(|line| writeln!(out, "{line}"))?;
        if lines.len() > most {
            writeln!(
                out,
                "… and {}; add -o FILE.pdf for all",
                plural(lines.len() - most, "more line")
            )?;
        }
        writeln!(out, "\n{}", self.plan.summary())
    }
}
