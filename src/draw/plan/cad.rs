//! A plan in DXF, at its real size, with the lists beside it.

use std::io::{self, Write};

use super::floor::{note, side_label};
use super::{Drawn, length, rings};
use crate::draw::CellSize;
use crate::draw::dxf::Dxf;
use crate::draw::palette::INK;
use crate::room::{Corner, sides};

/// Each with its colour number.
const LAYERS: [(&str, u8); 6] =
    [("WALLS", 5), ("TILES", 8), ("CUT_TILES", 1), ("LABELS", 3), ("DIMENSIONS", 4), ("NOTES", 7)];

impl Drawn<'_> {
    pub(super) fn write_dxf(&self, out: &mut impl Write) -> io::Result<()> {
        let ([min, max], survey) = (self.frame(), self.survey);
        let unit: CellSize = format!("1{}", self.unit.name).parse().map_err(io::Error::other)?;
        let mut dxf = Dxf::begin(out, [min[0], max[1]], unit, 1.0, &LAYERS)?;
        for ring in [&survey.corners].into_iter().chain(&survey.obstacles) {
            dxf.polyline("WALLS", ring, true)?;
        }
        for tile in &self.plan.layout {
            for ring in rings(tile) {
                let ring: Vec<Corner> =
                    ring.iter().map(|c| [tile.x + c[0], tile.y + c[1]]).collect();
                dxf.polyline(if tile.cut.is_some() { "CUT_TILES" } else { "TILES" }, &ring, true)?;
            }
        }
        let size = self.shortest_side().map_or((max[0] - min[0]) / 50.0, |side| 0.36 * side);
        self.labels(size, size / 4.0).iter().try_for_each(|label| dxf.text("LABELS", label))?;
        for wall in sides(&survey.corners) {
            let label = side_label(self.unit.taped(length(wall)), wall, size, INK);
            label.iter().try_for_each(|label| dxf.text("DIMENSIONS", label))?;
        }
        if !self.plan.layout.is_empty() {
            let lines = [self.plan.summary(), String::new()].into_iter().chain(self.lines());
            for (line, row) in lines.zip(1..).filter(|(line, _)| !line.is_empty()) {
                let at = [max[0] + 6.0 * size, min[1] + 1.4 * size * f64::from(row)];
                dxf.text("NOTES", &note(line, at, size, INK))?;
            }
        }
        dxf.end()
    }
}
