//! A lower bound on the bare cells, summed over the parts of the board that no tile joins.

use super::packer::Packer;
use crate::geometry::Bitmap;
use crate::model::floor::{Floor, Mark};
use crate::model::{Components, area_unit};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

#[derive(Clone, Copy, Default)]
struct Part {
    required: u32,
    optional: u32,
    cores: u32,
}

impl Part {
    /// A gap in each core, and more until the area that is covered can be a multiple of `unit`.
    fn least_bare(self, unit: u64) -> u64 {
        let [required, optional, cores] = [self.required, self.optional, self.cores].map(u64::from);
        let over = (required - cores) % unit;
        cores + if over + optional >= unit { 0 } else { over }
    }
}

/// Cores are looked for near the gaps of `cover`, for some `steps`.
pub(super) fn by_parts(
    puzzle: &Puzzle,
    packer: Option<&Packer<'_>>,
    cover: &Floor,
    steps: u64,
    control: &Control,
) -> Result<u64, Stop> {
    let (Some(mut empty), Ok(mut open)) =
        (Floor::new(puzzle, control)?, Bitmap::new(cover.frame()))
    else {
        return Ok(0);
    };
    open.set_run(0, empty.marks(), Mark::is_free);
    let parts = Components::of(puzzle, &open, control)?;
    let _memory = control.reserve((parts.names() * size_of::<Part>()) as u64)?;
    let mut sums = vec![Part::default(); parts.names()];
    for (part, run) in parts.runs() {
        let optional = empty.marks()[run.clone()].iter().filter(|mark| mark.is_optional()).count();
        sums[part].optional += optional as u32;
        sums[part].required += (run.len() - optional) as u32;
    }
    if let Some(packer) = packer {
        let gaps: Vec<_> =
            cover.spots_where(|mark| mark == Mark::BARE).take(steps as usize).collect();
        let cores = packer.cores(&mut empty, &gaps, steps)?;
        let part = |spot| cover.spots().index(spot).map(|index| parts.part(index));
        // A core that could not be drawn tight may lie in several parts, and says nothing of one.
        for core in cores.iter().filter(|core| core.iter().all(|&spot| part(spot) == part(core[0])))
        {
            part(core[0]).into_iter().for_each(|part| sums[part].cores += 1);
        }
    }
    let unit = area_unit(puzzle);
    Ok(sums.into_iter().map(|part| part.least_bare(unit)).sum())
}
