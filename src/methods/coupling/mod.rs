//! Exactly uniform dominoes and lozenges on a board with no hole, by coupling from the past.

mod chain;
mod heights;

use self::chain::Chain;
use self::heights::Lattice;
use super::{Sampler, Strategy};
use crate::answer::Tiling;
use crate::model::{Model, pair_orientations};
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// The work grows as the square of the cells, and would take days for more.
const MAX_CELLS: u128 = 1 << 23;

pub(crate) struct Coupling;

impl Strategy for Coupling {
    fn name(&self) -> &'static str {
        "coupling"
    }

    fn understands(&self) -> Features {
        Features::SQUARES | Features::TRIANGLES | Features::COUNTS | Features::PLACED_PIECES
    }

    fn sampler(
        &self,
        puzzle: &Puzzle,
        control: &Control,
    ) -> Result<Option<Box<dyn Sampler>>, Stop> {
        if puzzle.open_area() > MAX_CELLS || pair_orientations(puzzle).is_none() {
            return Ok(None);
        }
        let model = Model::new(puzzle, control)?;
        let mut memory = control.reserve(0)?;
        let Some(pairs) = model.pairs() else { return Ok(None) };
        let Some(bytes) = Lattice::bytes_for(&model.cells) else { return Ok(None) };
        memory.resize(bytes)?;
        let chain = Lattice::new(model.grid, &model.cells, &pairs.edges).map(Chain::new);
        Ok(chain
            .map(|chain| Box::new(Coupled { model, chain, _memory: memory }) as Box<dyn Sampler>))
    }
}

struct Coupled {
    model: Model,
    chain: Chain,
    _memory: Reservation,
}

impl Sampler for Coupled {
    fn cost(&self) -> f64 {
        self.chain.cost() + self.model.cells.len() as f64
    }

    fn draw(
        &self,
        puzzle: &Puzzle,
        random: &mut Random,
        control: &Control,
    ) -> Result<Tiling, Stop> {
        Ok(self.model.tiling(puzzle, &self.chain.draw(random, control)?))
    }
}
