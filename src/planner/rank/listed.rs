//! Numbers the tilings by holding them all.

use num_bigint::BigUint;

use crate::methods::Ranking;
use crate::model::{Group, Model};
use crate::planner::list::visit_covers;
use crate::planner::split::Covers;
use crate::planner::thresholds::list::BRIEF_SEARCH;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Reservation, Stop};

/// The most tiles in all the tilings together.
const MAX_TILES: usize = 400_000_000;
/// The same, for a brief search.
const FEW_TILES: usize = 1_000_000;

pub(super) struct Listed {
    /// In sorted order, so that the order in which they were found does not matter.
    covers: Vec<Vec<u32>>,
    tiles: usize,
    total: BigUint,
    memory: Reservation,
}

impl Listed {
    /// Every tiling, or `None` if there are too many.
    pub(super) fn all(
        puzzle: &Puzzle,
        model: &Model,
        control: &Control,
    ) -> Result<Option<Listed>, Stop> {
        let mut listed = Listed::new(control)?;
        let is_whole =
            visit_covers(model, &Group::of(puzzle, model, control)?, control, |cover| {
                listed.push(cover, MAX_TILES)
            })?;
        Ok(is_whole.then(|| listed.sorted()))
    }

    /// Every tiling, if a brief search finds them all.
    pub(super) fn if_few(model: &Model, control: &Control) -> Result<Option<Listed>, Stop> {
        let mut listed = Listed::new(control)?;
        let is_whole = Covers::visit_within(model, BRIEF_SEARCH, control, |cover| {
            listed.push(cover, FEW_TILES)
        })?;
        Ok(is_whole.then(|| listed.sorted()))
    }

    fn new(control: &Control) -> Result<Listed, Stop> {
        Ok(Listed {
            covers: Vec::new(),
            tiles: 0,
            total: BigUint::ZERO,
            memory: control.reserve(0)?,
        })
    }

    /// Returns whether there is room for more.
    fn push(&mut self, mut cover: Vec<u32>, most_tiles: usize) -> Result<bool, Stop> {
        const BYTES_A_COVER: usize = 3 * size_of::<Vec<u32>>() + 16;
        self.tiles += cover.len();
        self.memory.resize((4 * self.tiles + BYTES_A_COVER * self.covers.len()) as u64)?;
        cover.sort_unstable();
        cover.shrink_to_fit();
        self.covers.push(cover);
        Ok(self.tiles <= most_tiles)
    }

    fn sorted(mut self) -> Listed {
        self.covers.sort_unstable();
        Listed { total: self.covers.len().into(), ..self }
    }
}

impl Ranking for Listed {
    fn total(&self) -> &BigUint {
        &self.total
    }

    fn covers(&self, ranks: Vec<BigUint>, _: &Control) -> Result<Vec<Vec<u32>>, Stop> {
        let place = |rank: &BigUint| rank.iter_u64_digits().next().unwrap_or(0) as usize;
        Ok(ranks.iter().map(|rank| self.covers[place(rank)].clone()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{any_puzzle, naive, seeds};

    #[test]
    fn both_ways_of_listing_agree() {
        let control = Control::new();
        for puzzle in seeds(100).map(any_puzzle) {
            let model = Model::new(&puzzle, &control).unwrap();
            let [all, few] =
                [Listed::all(&puzzle, &model, &control), Listed::if_few(&model, &control)].map(
                    |l| {
                        let listed = l.unwrap().unwrap();
                        let total = usize::try_from(listed.total()).unwrap();
                        listed.covers((0..total).map(BigUint::from).collect(), &control).unwrap()
                    },
                );
            assert_eq!((all.len(), &all), (naive::tilings(&puzzle).len(), &few));
        }
    }
}
