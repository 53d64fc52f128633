//! One tiling of a big board, by pieces that leave room to move.
//!
//! The board is covered a small block at a time by exact search, and tiles may reach into cells
//! that are still to come. Where that gets stuck, tiles are lifted and laid again. It never shows
//! that there is no tiling: it gives up, within a number of steps that grows with its progress.

mod bound;
mod neighbourhood;
mod packer;
mod parts;
mod pass;
mod rows;
mod search;
mod shuffle;
#[cfg(test)]
mod tests;
mod tiler;
mod walk;
mod window;

use self::packer::Packer;
use self::parts::{Blocks, Plan};
use self::pass::Pass;
use self::window::Tables;
use super::{Attempt, CoverStage, Finding, Look, Offer, Strategy, Task};
use crate::geometry::{Bounds, Shape};
use crate::methods::stock::Stock;
use crate::model::Incumbent;
use crate::model::floor::Floor;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::{Control, Random, Stop};

/// The steps for one bare spot in the first round. A small board gets fewer.
const PERSISTENCE: u64 = 50_000;
/// Each round is this many times as patient as the one before.
const ROUND_GROWTH: u64 = 5;
const TIGHT_COPIES: u64 = 40;

pub(crate) struct Repair;

impl Strategy for Repair {
    fn name(&self) -> &'static str {
        "repair"
    }

    fn understands(&self) -> Features {
        Features::EXACT_COVER
    }

    fn offers(&self, Task { puzzle, look, is_forced }: Task<'_>) -> Vec<Offer> {
        if is_tight(puzzle) && !is_forced {
            return Vec::new();
        }
        // A random pass of bricks drifts, and where it ends it must make up for that with a seam.
        // Rows have no drift, but would put a limited piece all in one place.
        let is_level = look.seed.is_some()
            && has_only_bricks(puzzle)
            && !Stock::of(puzzle.stock().to_vec()).is_limited();
        let rows = Offer::new("plain rows", if is_level { 0.3 } else { 1.0 }, rows::in_rows);
        // The bigger the board, the less a complete search can do, and the more rounds there are.
        let rounds =
            if is_tight(puzzle) { 1 } else { puzzle.open_area().max(1).ilog10().clamp(1, 5) };
        let round = |round| {
            let run = move |task: Task<'_>, control: &Control| tile(task, round, control);
            match round {
                0 => Offer::new("a block at a time", 0.4, run),
                _ => Offer::new(
                    "a block at a time, with more patience",
                    50.0 * f64::from(round),
                    run,
                ),
            }
        };
        (0..rounds).map(round).chain([rows]).collect()
    }

    fn cover(
        &self,
        Task { puzzle, look, .. }: Task<'_>,
        best: &mut Incumbent,
        stage: CoverStage,
        control: &Control,
    ) -> Result<bool, Stop> {
        let packer = Packer::new(puzzle, look, &best.floor, control);
        match stage {
            CoverStage::Open if best.is_proved() && best.floor.has_tiles() => {}
            CoverStage::Open => {
                for order in rows::row_orders(puzzle) {
                    if !best.is_proved() {
                        best.compare(puzzle, control, |f| {
                            rows::first_fit(puzzle, &order, f, control)
                        })?;
                    }
                }
                if let Some(packer) =
                    packer.as_ref().filter(|_| look.seed.is_some() || !best.is_proved())
                {
                    best.compare(puzzle, control, |floor| packer.pass(floor))?;
                }
            }
            CoverStage::Improve { round, steps, bounds } => {
                if bounds {
                    let bound =
                        bound::by_parts(puzzle, packer.as_ref(), &best.floor, steps, control)?;
                    best.bound = best.bound.max(bound);
                }
                packer
                    .iter()
                    .try_for_each(|p| p.close_gaps(&mut best.floor, best.bound, steps, round))?;
            }
            CoverStage::Fill { steps } => {
                packer.iter().try_for_each(|p| p.fill(&mut best.floor, steps))?
            }
        }
        Ok(packer.is_some())
    }

    fn restyle(&self, task: Task<'_>, floor: &mut Floor, control: &Control) -> Result<(), Stop> {
        let context = Context::new(task.puzzle, task.look, floor, control);
        context.map_or(Ok(()), |context| context.finish(floor))
    }

    fn stiffness(&self, puzzle: &Puzzle) -> Option<String> {
        let most = window::MAX_REACH as u64 + 1;
        let is_wide =
            |shape: &Shape| Bounds::around(shape.cells()).sides().iter().any(|&s| s > most);
        let wide = puzzle.pieces().iter().find(|piece| is_wide(&piece.shape))?;
        let name = &wide.name;
        Some(format!(
            "{name} is more than {most} cells across, so the layout may be plain rows, whatever the \
         seed and the mix"
        ))
    }
}

/// What stays the same throughout the work on a puzzle.
struct Context<'a> {
    puzzle: &'a Puzzle,
    look: &'a Look,
    control: &'a Control,
    tables: Tables,
    blocks: Blocks,
}

impl<'a> Context<'a> {
    fn new(
        puzzle: &'a Puzzle,
        look: &'a Look,
        floor: &Floor,
        control: &'a Control,
    ) -> Option<Context<'a>> {
        let tables = Tables::new(floor, |piece| puzzle.stock()[piece].max != Some(0))?;
        Some(Context { puzzle, look, control, blocks: Blocks::new(&tables), tables })
    }

    /// The stock before any tile is laid.
    fn stock(&self) -> Stock {
        Stock::new(self.puzzle, self.look)
    }

    fn seed(&self, round: u32) -> u64 {
        Random::stream(self.look.seed.unwrap_or_default(), round.into()).bits()
    }

    /// Shuffles the floor if there is a seed.
    fn finish(&self, floor: &mut Floor) -> Result<(), Stop> {
        self.look.seed.map_or(Ok(()), |seed| shuffle::shuffle(self, floor, seed))
    }
}

/// Whether the pieces are all full boxes, not all dominoes, and with no single cell to fill gaps.
fn has_only_bricks(puzzle: &Puzzle) -> bool {
    let is_brick = |shape: &Shape| Bounds::around(shape.cells()).volume() == shape.len() as u128;
    let shapes = || puzzle.tileset().orientations.iter().map(|orientation| &orientation.shape);
    shapes().all(|shape| shape.len() > 1 && is_brick(shape))
        && shapes().any(|shape| shape.len() > 2)
}

/// Whether there are so few pieces in all that a complete search does better; or so few of each,
/// and none to spare, that the last of them would never fit.
fn is_tight(puzzle: &Puzzle) -> bool {
    let stock = puzzle.stock();
    let copies = stock.iter().try_fold(0u64, |sum, count| sum.checked_add(count.max?));
    let is_a_set = puzzle.optional().is_empty()
        && stock.iter().all(|count| count.max == Some(count.min) && count.min <= 2);
    is_a_set || copies.is_some_and(|copies| copies <= TIGHT_COPIES)
}

/// Tries to tile the puzzle. Each later `round` starts afresh, and is more patient.
fn tile(
    Task { puzzle, look, .. }: Task<'_>,
    round: u32,
    control: &Control,
) -> Result<Finding, Stop> {
    let gave_up = Ok(Finding::Ended(Attempt::GaveUp));
    let Some(mut floor) = Floor::new(puzzle, control)? else { return gave_up };
    let Some(context) = Context::new(puzzle, look, &floor, control) else { return gave_up };
    let (seed, mut stock) = (context.seed(round), context.stock());
    let plan = Plan::new(&context, &floor.whole(), (round > 0).then_some(seed))?;
    let persistence = PERSISTENCE.min(50 * puzzle.open_area() as u64) * ROUND_GROWTH.pow(round);
    let pass = Pass {
        context: &context,
        seed,
        is_random: round > 0 || look.seed.is_some(),
        persistence,
        allowance: persistence / 100,
        leaves_gaps: false,
    };
    if let Some(spot) = pass.run(&mut floor, &plan, &mut stock)? {
        return Ok(Finding::Stuck(floor.cell(spot)));
    }
    if !shuffle::top_up(&context, &mut floor, stock, seed, 10 * persistence)? {
        return gave_up;
    }
    context.finish(&mut floor)?;
    Ok(Finding::Ended(Attempt::Tiled(puzzle.tiling(floor))))
}
