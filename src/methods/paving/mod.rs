//! Tiles a large board under rules, in time that grows only as its area does.
//!
//! A front moves across the board, and behind it every tile keeps the rules. Where no tile does,
//! the `paver` lifts a window and searches it. Ahead lies either bare `ground`, which leaves the
//! most freedom, or a draft that ignored the rules. A draft ties each window down on all sides,
//! but then no imbalance can build up and wait in the last corner, as it does with dominoes.

mod faults;
mod ground;
mod paver;
mod rules;
mod stamp;
#[cfg(test)]
mod tests;

use self::ground::{FREE, Ground, Spot};
use self::paver::{Demand, Paver};
use super::{Arena, Attempt, Effort, Entrant, Finding, Offer, Strategy, Task};
use crate::answer::Tiling;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Stop};

/// The steps that one stuck cell is given: so many for each cell of the board, within limits.
const PATIENCE_A_CELL: u64 = 100;
const PATIENCE: (u64, u64) = (2_000, 3_000_000);
/// Later rounds grow more patient, up to this many times.
const MOST_PATIENCE: u64 = 64;

pub(crate) struct Paving;

impl Strategy for Paving {
    fn name(&self) -> &'static str {
        "paving"
    }

    fn understands(&self) -> Features {
        Features::MODELLED
    }

    fn offers(&self, task: Task<'_>) -> Vec<Offer> {
        let offer = Offer::new("a tile at a time, under the rules", 0.9, |task, control| {
            let (tiling, _) = pave(task, None, 0, control)?;
            Ok(Finding::Ended(tiling.map_or(Attempt::GaveUp, Attempt::Tiled)))
        });
        Vec::from_iter(has_rules(task.puzzle).then_some(offer))
    }

    fn entrant<'a>(&self, arena: &'a Arena<'a>) -> Option<Entrant<'a>> {
        let start = || Ok(Some(Restarts { task: arena.task, round: 1, credit: 0 }));
        has_rules(arena.task.puzzle).then(|| Entrant { share: 0.5, ..Entrant::new(start) })
    }

    fn mend(
        &self,
        task: Task<'_>,
        draft: &Tiling,
        control: &Control,
    ) -> Result<Option<Tiling>, Stop> {
        Ok(pave(task, Some(draft), 0, control)?.0)
    }
}

/// With none, repair is several times quicker.
fn has_rules(puzzle: &Puzzle) -> bool {
    !Features::EXACT_COVER.contains(puzzle.features())
}

/// A tiling if one is found, and the steps that were spent.
fn pave(
    task: Task<'_>,
    draft: Option<&Tiling>,
    round: u64,
    control: &Control,
) -> Result<(Option<Tiling>, u64), Stop> {
    let puzzle = task.puzzle;
    let Some(ground) = Ground::new(puzzle, control)? else { return Ok((None, u64::MAX)) };
    if !puzzle.placed().iter().all(|&placed| ground.keeps_rules(ground.tile(placed, true))) {
        return Ok((None, u64::MAX));
    }
    let mut paver = Paver::new(task, ground, round, control);
    for tile in draft.iter().flat_map(|draft| draft.found()) {
        paver.lay(paver.ground.tile(tile, false));
    }
    let patience = (PATIENCE_A_CELL * puzzle.open_area() as u64).clamp(PATIENCE.0, PATIENCE.1);
    let patience = patience * (1 + round).min(MOST_PATIENCE);
    let is_paved = sweep(&mut paver, draft.is_some(), patience, control)?
        && clear_defects(&mut paver, patience)?;
    if is_paved && draft.is_some() && task.look.seed.is_some() {
        stir_seams(&mut paver)?;
    }
    let tiles = is_paved.then(|| paver.ground.placements()).flatten();
    Ok((tiles.map(|tiles| puzzle.tiling(tiles)), paver.tries + paver.ground.owners.len() as u64))
}

/// Moves the front across the board.
fn sweep(
    paver: &mut Paver<'_>,
    is_closed: bool,
    patience: u64,
    control: &Control,
) -> Result<bool, Stop> {
    let spots = paver.ground.owners.len() as Spot;
    for front in 0..spots {
        if front % 4096 == 4095 {
            control.check()?;
            control.report("laying tiles", Some(f64::from(front) / f64::from(spots)));
        }
        let is_settled = match paver.ground.tile_on(front) {
            Some(tile) => tile.is_firm || paver.settle(tile),
            None if paver.ground.owner(front) != FREE || paver.ground.is_optional(front) => true,
            None => paver.cover(front),
        };
        if !is_settled && !paver.mend(front, Demand { front, is_closed, gains: false }, patience)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Lays the copies that are still lacking, and breaks each fault line.
fn clear_defects(paver: &mut Paver<'_>, patience: u64) -> Result<bool, Stop> {
    let spots = paver.ground.owners.len();
    if paver.stock.total_lack() > 0 {
        paver.stock.only_lacking = true;
        for spot in 0..spots as Spot {
            if paver.ground.owner(spot) == FREE && paver.stock.total_lack() > 0 {
                paver.check()?;
                paver.cover(spot);
            }
        }
        paver.stock.only_lacking = false;
    }
    let (gain, mut end) = (Demand { gains: true, ..Demand::ALL_FIRM }, paver.tries + patience);
    while paver.defects() > 0 && paver.tries < end {
        let mut places = paver.ground.faults.beside(&mut paver.random);
        let frame = paver.ground.puzzle.board().frame();
        places.push(frame.cell_at(paver.random.below(frame.volume() as usize)));
        for cell in places {
            if paver.defects() > 0 && paver.mend(paver.ground.spot(cell), gain, PATIENCE.0)? {
                end = paver.tries + patience;
            }
        }
    }
    Ok(paver.defects() == 0)
}

/// No tile of a draft crosses a seam, which would show in an irregular tiling.
fn stir_seams(paver: &mut Paver<'_>) -> Result<(), Stop> {
    let puzzle = paver.ground.puzzle;
    for axis in (0..2).filter(|&axis| puzzle.rules().wrap[axis]) {
        let mut edge = puzzle.board().frame();
        edge.max[axis] = edge.min[axis];
        for cell in edge.cells() {
            paver.retile(cell, 3, Demand::ALL_FIRM, 1)?;
        }
    }
    Ok(())
}

/// Begins again and again, each time with more patience.
struct Restarts<'a> {
    task: Task<'a>,
    round: u64,
    /// Steps granted and not yet spent; negative after a round that ran long.
    credit: i64,
}

impl Effort for Restarts<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        self.credit = self.credit.saturating_add_unsigned(steps);
        while self.credit > 0 {
            match pave(self.task, None, self.round, control)? {
                (Some(tiling), _) => return Ok(Some(Attempt::Tiled(tiling))),
                (None, u64::MAX) => return Ok(Some(Attempt::GaveUp)),
                (None, spent) => self.credit = self.credit.saturating_sub_unsigned(spent),
            }
            self.round += 1;
        }
        Ok(None)
    }
}
