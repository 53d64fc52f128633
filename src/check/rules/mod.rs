//! Checks the rules between tiles, once each is known to be a piece on cells of its own.

mod corners;
mod layings;
mod lines;
mod owners;
mod score;
#[cfg(test)]
mod tests;

pub(super) use corners::stars;
pub(super) use layings::layings;
pub(super) use lines::families;
use owners::Owners;

use crate::answer::{Answer, Fault, Outcome, Tiling};
use crate::geometry::Cell;
use crate::puzzle::{BoardColours, Paint, Placement, Puzzle, Tileset};

/// An answer's tiles, on the puzzle's board.
struct Laid<'a> {
    puzzle: &'a Puzzle,
    tileset: &'a Tileset,
    /// For each of the answer's orientations, the puzzle's piece that it is. An unused orientation
    /// has any.
    pieces: Vec<usize>,
    tiles: Vec<Placement>,
}

/// A window shows too little to judge `fault_free` or the score by. Any other rule that is broken
/// among its tiles is broken in the whole.
pub(super) fn check(puzzle: &Puzzle, answer: &Answer, tiling: &Tiling) -> Result<(), Fault> {
    let (rules, is_whole) = (puzzle.rules(), answer.window.is_none());
    if rules.names().is_empty() && answer.score.is_none() {
        return Ok(());
    }
    let laid = Laid::new(puzzle, tiling.tileset(), answer.shown_tiles().collect());
    let named = |rule: &'static str| {
        move |fault: Fault| Fault::new(format!("{rule} is broken: {fault}"), fault.cells().to_vec())
    };
    laid.check_colours().map_err(named("colours"))?;
    let owners = std::cell::LazyCell::new(|| Owners::new(&laid));
    if let Some(most) = rules.max_meet {
        corners::check_meets(&laid, &owners, most).map_err(named("max_meet"))?;
    }
    if let Some(most) = rules.max_joint {
        lines::check_joints(&laid, &owners, most).map_err(named("max_joint"))?;
    }
    if !rules.apart.is_empty() {
        laid.check_apart(&owners).map_err(named("apart"))?;
    }
    if rules.fault_free && is_whole {
        lines::check_crossed(&laid, &owners).map_err(named("fault_free"))?;
    }
    match answer.score.filter(|_| is_whole) {
        Some(scored) => score::check(&laid, scored, matches!(answer.outcome, Outcome::Tiled(_))),
        None => Ok(()),
    }
}

impl<'a> Laid<'a> {
    fn new(puzzle: &'a Puzzle, tileset: &'a Tileset, tiles: Vec<Placement>) -> Laid<'a> {
        let names = puzzle.pieces().iter().map(|piece| piece.name.as_str());
        let numbers: rustc_hash::FxHashMap<&str, usize> = names.zip(0..).collect();
        let number = |name: &str| numbers.get(name).copied().unwrap_or(0);
        let pieces = tileset
            .orientations
            .iter()
            .map(|orientation| number(&tileset.names[orientation.piece]))
            .collect();
        Laid { puzzle, tileset, pieces, tiles }
    }

    /// Each covered cell, with its tile's place in the list.
    fn cells(&self) -> impl Iterator<Item = (Cell, u32)> {
        let numbered = self.tiles.iter().zip(0..);
        numbered
            .flat_map(|(&tile, number)| self.tileset.cells(tile).map(move |cell| (cell, number)))
    }

    fn piece(&self, tile: Placement) -> usize {
        self.pieces[tile.orientation as usize]
    }

    fn show(&self, cell: Cell) -> String {
        self.tileset.grid.show(cell)
    }

    /// Such as `the L3 at 2,3`.
    fn title(&self, tile: Placement) -> String {
        format!("the {} at {}", self.tileset.name(tile), self.show(tile.anchor))
    }

    fn check_apart(&self, owners: &Owners<'_>) -> Result<(), Fault> {
        for (cell, number) in self.cells() {
            let beside = self.tileset.grid.neighbours(cell).filter_map(|next| owners.at(next));
            let tile = self.tiles[number as usize];
            for other in beside.filter(|&other| other > number) {
                let other = self.tiles[other as usize];
                if self.puzzle.rules().keeps_apart(self.piece(tile), self.piece(other)) {
                    return Err(Fault::new(
                        format!("{} shares a side with {}", self.title(tile), self.title(other)),
                        self.tileset.cells(tile).chain(self.tileset.cells(other)),
                    ));
                }
            }
        }
        Ok(())
    }

    fn check_colours(&self) -> Result<(), Fault> {
        let Laid { puzzle, tileset, .. } = *self;
        if puzzle.rules().colours.board == BoardColours::None {
            return Ok(());
        }
        let mut paints: Vec<Option<Vec<Paint>>> = vec![None; tileset.orientations.len()];
        for &tile in &self.tiles {
            let piece = &puzzle.pieces()[self.piece(tile)];
            let paints = paints[tile.orientation as usize]
                .get_or_insert_with(|| layings(puzzle, piece, &tileset.orientation(tile).shape));
            let clashes = |paint: &Paint| -> Vec<_> {
                let both =
                    |(cell, &own): (Cell, &Option<_>)| Some((cell, own?, puzzle.colour_at(cell)?));
                let coloured = tileset.cells(tile).zip(paint).filter_map(both);
                let pairs = &puzzle.rules().colours.pairs;
                coloured.filter(|&(_, a, b)| a != b && !pairs.contains(&[a, b])).collect()
            };
            let fewest = paints.iter().map(clashes).min_by_key(Vec::len).unwrap_or_default();
            if let Some(&(cell, own, ground)) = fewest.first() {
                let [own, ground] =
                    [own, ground].map(|c| &puzzle.rules().colours.names[c as usize]);
                let (title, cell) = (self.title(tile), self.show(cell));
                return Err(Fault::new(
                    format!("{title} puts {own} on cell {cell}, which is {ground}"),
                    fewest.iter().map(|clash| clash.0),
                ));
            }
        }
        Ok(())
    }
}
