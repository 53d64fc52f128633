//! For `fault_free`: how many tiles cross each line.

use std::collections::BTreeMap;

use crate::geometry::{Cell, Lines};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

#[derive(Default)]
pub(super) struct Faults {
    families: Vec<Lines>,
    /// By family and number.
    lines: BTreeMap<(usize, i64), Line>,
    /// The lines that no tile crosses.
    pub(super) count: usize,
}

#[derive(Default)]
struct Line {
    crossings: i32,
    /// Some of the cells that name its sides, spread evenly, and how many there are in all.
    samples: Vec<Cell>,
    sides: usize,
}

const SAMPLES: usize = 32;

impl Faults {
    pub(super) fn new(puzzle: &Puzzle, control: &Control) -> Result<Faults, Stop> {
        if !puzzle.rules().fault_free {
            return Ok(Faults::default());
        }
        let (families, mut random) = (puzzle.grid().lines(), Random::new(0));
        let mut lines: BTreeMap<_, Line> = BTreeMap::new();
        for (cell, seen) in puzzle.cells().filter(|&cell| puzzle.grid().kind(cell) == 0).zip(0u64..)
        {
            if seen % 4096 == 0 {
                control.check()?;
            }
            for (family, Lines { across, height, .. }) in families.iter().enumerate() {
                if puzzle.board().contains(puzzle.fold(cell + *across)) {
                    let line = lines.entry((family, cell.along(*height))).or_default();
                    line.sides += 1;
                    if line.sides <= SAMPLES {
                        line.samples.push(cell);
                    } else if let Some(sample) = line.samples.get_mut(random.below(line.sides)) {
                        *sample = cell;
                    }
                }
            }
        }
        Ok(Faults { families, count: lines.len(), lines })
    }

    /// Counts a tile that crosses the side which `cell` names, or with a `change` of -1 forgets it.
    pub(super) fn cross(&mut self, cell: Cell, family: usize, change: i32) {
        if let Some(line) = self.lines.get_mut(&(family, cell.along(self.families[family].height)))
        {
            self.count -= usize::from(line.crossings == 0);
            line.crossings += change;
            self.count += usize::from(line.crossings == 0);
        }
    }

    /// A cell beside each line that no tile crosses.
    pub(super) fn beside(&self, random: &mut Random) -> Vec<Cell> {
        let faults = self.lines.values().filter(|line| line.crossings == 0);
        faults.map(|line| line.samples[random.below(line.samples.len())]).collect()
    }
}
