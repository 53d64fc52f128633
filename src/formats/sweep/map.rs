//! A sweep as a picture: each cell shows the answer when the hole is there, or when its row is
//! `M` and its column `N`.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use crate::answer::{Case, Status, Sweep, SweepRow};
use crate::draw::{Scene, Shade};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::Puzzle;
use crate::runtime::{Error, Result};

/// A longer count is rounded on the map.
const MAX_DIGITS: usize = 6;
/// A map of more cases is only shaded.
const MAX_WRITTEN: usize = 1024;

impl Sweep {
    pub(crate) fn map(&self) -> Result<Scene> {
        Sweep::check_map(self.is_range, self.over.len())?;
        let mut scene = match self.is_table() {
            true => self.blank_table()?,
            false => Scene::of_puzzle(&self.puzzle)?,
        };
        let scale = Scale::of(&self.rows);
        let is_written = self.is_numbered();
        for row in &self.rows {
            let (cells, label) = match row.case() {
                Case::Hole(cell) => (vec![*cell], String::new()),
                Case::Labels(labels) => {
                    (self.puzzle.labels.find(&labels[0]), format!("{}: ", labels[0]))
                }
                &Case::MN(m, n) => (vec![place(m, n)], String::new()),
                Case::N(_) => continue,
            };
            for cell in cells {
                scene.shade(cell, scale.shade(row));
                match row.count() {
                    Some(count) if is_written => {
                        scene.write_on(cell, label.clone() + &short(count))
                    }
                    None if row.status() == Status::Undecided => scene.write_on(cell, "?"),
                    _ => {}
                }
            }
        }
        scale.explain(self, &mut scene);
        let is_rounded = scale.counts.last().is_some_and(|&most| short(most) != most.to_string());
        let exact =
            if is_rounded { " Numbers are rounded here, and exact in the table." } else { "" };
        let what = if self.is_table() {
            "M runs down and N across"
        } else {
            "Each cell in turn is the hole"
        };
        Ok(scene.captioned(format!("{what}: {}.{exact}", self.summary())))
    }

    fn blank_table(&self) -> Result<Scene> {
        let cell = |row: &SweepRow| {
            if let Case::MN(m, n) = *row.case() { Some(place(m, n)) } else { None }
        };
        let board = Region::block(Grid::Square, Bounds::around(self.rows.iter().filter_map(cell)))?;
        Scene::of_puzzle(&Puzzle::new(board, Vec::new())?)
    }

    /// Whether the map has the counts on its cells.
    pub(super) fn is_numbered(&self) -> bool {
        self.has_counts && self.rows.len() <= MAX_WRITTEN
    }

    /// Refuses a sweep whose cases are not cells of one board.
    pub(crate) fn check_map(is_range: bool, groups: usize) -> Result<()> {
        if groups != 1 + usize::from(is_range) {
            return Err(Error::input(
                "only a sweep over one hole, one group, or M and N has a map; use text, csv or json",
            ));
        }
        Ok(())
    }
}

fn place(m: u64, n: u64) -> Cell {
    Cell::flat(m as i64, n as i64)
}

/// `123456`, or `1.23e6`.
fn short(count: &BigUint) -> String {
    let digits = count.to_string();
    if digits.len() <= MAX_DIGITS {
        return digits;
    }
    let leading = (digits[..4].parse().unwrap_or(0u32) + 5) / 10;
    let (leading, carry) = if leading == 1000 { (100, 1) } else { (leading, 0) };
    format!("{}.{:02}e{}", leading / 100, leading % 100, digits.len() - 1 + carry)
}

/// The different counts above 0, in order. Each shade takes an equal share of them.
struct Scale<'a> {
    counts: Vec<&'a BigUint>,
}

impl<'a> Scale<'a> {
    fn of(rows: &'a [SweepRow]) -> Scale<'a> {
        let counts =
            rows.iter().filter(|row| row.status() == Status::Tiled).flat_map(SweepRow::count);
        Scale { counts: counts.collect::<BTreeSet<_>>().into_iter().collect() }
    }

    fn level(&self, count: &BigUint) -> Shade {
        let rank = self.counts.partition_point(|&other| other < count);
        let levels = usize::from(Shade::LEVELS);
        Shade::Level(((2 * rank + 1) * levels / (2 * self.counts.len())) as u8)
    }

    fn shade(&self, row: &SweepRow) -> Shade {
        match (row.status(), row.count()) {
            (Status::Tiled, Some(count)) => self.level(count),
            (Status::Tiled, None) => Shade::Cool,
            (Status::Impossible, _) => Shade::Warm,
            _ => Shade::Plain,
        }
    }

    fn explain(&self, sweep: &Sweep, scene: &mut Scene) {
        if sweep.rows_that_are(Status::Impossible) > 0 {
            scene.explain(Shade::Warm, "no tiling");
        }
        if !sweep.has_counts && sweep.rows_that_are(Status::Tiled) > 0 {
            scene.explain(Shade::Cool, "can be tiled");
        }
        for alike in self.counts.chunk_by(|a, b| self.level(a) == self.level(b)) {
            let (least, most) = (short(alike[0]), short(alike[alike.len() - 1]));
            let range = if least == most { least } else { format!("{least} to {most}") };
            scene.explain(self.level(alike[0]), range);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_counts_are_rounded() {
        let shown = [999_999u64, 1_000_000, 1_235_000, 99_960_000].map(|n| short(&n.into()));
        assert_eq!(shown, ["999999", "1.00e6", "1.24e6", "1.00e8"]);
    }
}
