//! One tiling of a big board, by pieces that leave room to move.
//!
//! The board is covered a small block at a time by exact search, and tiles may reach into cells
//! that are still to come. Where that gets stuck, tiles are lifted and laid again. It never shows
//! that there is no tiling: it gives up, within a number of steps that grows with its progress.

mod packer;
mod parts;
mod ring;
mod rows;
mod search;
mod shuffle;
mod stock;
mod sweep;
#[cfg(test)]
mod tests;
mod tiler;
mod walk;
mod window;

pub(crate) use self::packer::Packer;
use self::parts::{Blocks, Plan};
use self::rows::in_rows;
pub(crate) use self::rows::{first_fit, row_orders};
use self::stock::Stock;
use self::sweep::Sweep;
use self::window::Tables;
use super::floor::Floor;
use super::{Attempt, SolveOptions, refute};
use crate::answer::Tiling;
use crate::geometry::{Bounds, Cell, Shape};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Stop};

/// The steps for one bare spot in the first round. A small board gets fewer.
const PERSISTENCE: u64 = 50_000;
/// Each round is this many times as patient as the one before.
const ROUND_GROWTH: u64 = 5;
const TIGHT_COPIES: u64 = 40;
const SMALL_BOARD: u128 = 1_000;

/// What one round of repair made of a puzzle.
#[derive(Debug)]
enum Round {
    Tiled(Tiling),
    /// This cell resisted. If there is no tiling, the reason may well lie near it.
    Stuck(Cell),
    /// The cells were covered, but some piece is used too little.
    Lacking,
    /// The board is too scattered, or the pieces too long or too many.
    Declined,
}

/// What stays the same throughout the work on a puzzle.
struct Job<'a> {
    puzzle: &'a Puzzle,
    options: &'a SolveOptions,
    control: &'a Control,
    tables: Tables,
    blocks: Blocks,
}

impl<'a> Job<'a> {
    fn new(
        puzzle: &'a Puzzle,
        options: &'a SolveOptions,
        floor: &Floor,
        control: &'a Control,
    ) -> Option<Job<'a>> {
        let tables = Tables::new(floor, |piece| puzzle.stock()[piece].max != Some(0))?;
        Some(Job { puzzle, options, control, blocks: Blocks::new(&tables), tables })
    }

    /// The stock before any tile is laid.
    fn stock(&self) -> Stock {
        Stock::new(self.puzzle, self.options)
    }

    fn seed(&self, round: u32) -> u64 {
        Random::stream(self.options.seed.unwrap_or_default(), round.into()).bits()
    }

    /// Shuffles the floor if there is a seed.
    fn finish(&self, floor: &mut Floor) -> Result<(), Stop> {
        self.options.seed.map_or(Ok(()), |seed| shuffle::shuffle(self, floor, seed))
    }
}

/// A first try, which costs little more than the board's area when it fails.
pub(crate) fn attempt(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    if is_tight(puzzle) && options.method.is_none() {
        return Ok(Attempt::GaveUp);
    }
    // A random sweep of bricks drifts, and where it ends it must make up for that with a seam.
    // Rows have no drift, but would put a limited piece all in one place.
    let is_level = options.seed.is_some()
        && has_only_bricks(puzzle)
        && !Stock::of(puzzle.stock().to_vec()).is_limited();
    if is_level && let Some(tiling) = in_rows(puzzle, options, control)? {
        return Ok(Attempt::Tiled(tiling));
    }
    let tiling = match tile(puzzle, options, 0, control)? {
        Round::Tiled(tiling) => Some(tiling),
        Round::Stuck(cell) => match refute_near(puzzle, cell, control)? {
            Attempt::GaveUp => in_rows(puzzle, options, control)?,
            refuted => return Ok(refuted),
        },
        Round::Lacking | Round::Declined => in_rows(puzzle, options, control)?,
    };
    Ok(tiling.map_or(Attempt::GaveUp, Attempt::Tiled))
}

/// Further tries. The bigger the board, the less a complete search can do, and the more there are.
pub(crate) fn persist(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Attempt, Stop> {
    let rounds = if is_tight(puzzle) { 0 } else { puzzle.open_area().max(1).ilog10().min(5) };
    for round in 1..rounds {
        match tile(puzzle, options, round, control)? {
            Round::Tiled(tiling) => return Ok(Attempt::Tiled(tiling)),
            Round::Stuck(cell) => match refute_near(puzzle, cell, control)? {
                Attempt::GaveUp => {}
                refuted => return Ok(refuted),
            },
            Round::Lacking => {}
            Round::Declined => break,
        }
    }
    Ok(Attempt::GaveUp)
}

/// A small board is left to the methods that look at all of it, and find a plainer reason.
fn refute_near(puzzle: &Puzzle, stuck: Cell, control: &Control) -> Result<Attempt, Stop> {
    control.note(|| format!("repair is stuck at {}", puzzle.grid().show(stuck)));
    if puzzle.open_area() <= SMALL_BOARD {
        return Ok(Attempt::GaveUp);
    }
    refute::around(puzzle, stuck, control).map(Attempt::from)
}

/// Why a seed and a mix may do nothing for this puzzle, if that is so.
pub(crate) fn stiffness(puzzle: &Puzzle) -> Option<String> {
    let most = window::MAX_REACH as u64 + 1;
    let is_wide = |shape: &Shape| Bounds::around(shape.cells()).sides().iter().any(|&s| s > most);
    let wide = puzzle.pieces().iter().find(|piece| is_wide(&piece.shape))?;
    let name = &wide.name;
    Some(format!(
        "{name} is more than {most} cells across, so the layout may be plain rows, whatever the \
         seed and the mix"
    ))
}

/// Whether the pieces are all full boxes, not all dominoes, and with no single cell to fill gaps.
fn has_only_bricks(puzzle: &Puzzle) -> bool {
    let is_brick = |shape: &Shape| Bounds::around(shape.cells()).volume() == shape.len() as u128;
    let shapes = || puzzle.kit().forms.iter().map(|form| &form.shape);
    shapes().all(|shape| shape.len() > 1 && is_brick(shape))
        && shapes().any(|shape| shape.len() > 2)
}

/// Whether there are so few pieces in all that a complete search does better.
fn is_tight(puzzle: &Puzzle) -> bool {
    let copies = puzzle.stock().iter().try_fold(0u64, |sum, count| sum.checked_add(count.max?));
    copies.is_some_and(|copies| copies <= TIGHT_COPIES)
}

/// Tries to tile the puzzle. Each later `round` starts afresh, and is more patient.
fn tile(
    puzzle: &Puzzle,
    options: &SolveOptions,
    round: u32,
    control: &Control,
) -> Result<Round, Stop> {
    let Some(mut floor) = Floor::new(puzzle, control)? else { return Ok(Round::Declined) };
    let Some(job) = Job::new(puzzle, options, &floor, control) else { return Ok(Round::Declined) };
    let (seed, mut stock) = (job.seed(round), job.stock());
    let plan = Plan::new(&job, &floor.whole(), (round > 0).then_some(seed))?;
    let persistence = PERSISTENCE.min(50 * puzzle.open_area() as u64) * ROUND_GROWTH.pow(round);
    let sweep = Sweep {
        job: &job,
        seed,
        is_random: round > 0 || options.seed.is_some(),
        persistence,
        allowance: persistence / 100,
        leaves_gaps: false,
    };
    if let Some(spot) = sweep.run(&mut floor, &plan, &mut stock)? {
        return Ok(Round::Stuck(floor.cell(spot)));
    }
    if !shuffle::top_up(&job, &mut floor, stock, seed, 10 * persistence)? {
        return Ok(Round::Lacking);
    }
    job.finish(&mut floor)?;
    Ok(Round::Tiled(puzzle.tiling(floor)))
}

/// Gives a floor that another method has covered the look that `options` ask for, as far as its
/// pieces have room to move. No required cell is laid bare, and the counts still hold.
pub(crate) fn restyle(
    puzzle: &Puzzle,
    options: &SolveOptions,
    floor: &mut Floor,
    control: &Control,
) -> Result<(), Stop> {
    let job = options.seed.and_then(|_| Job::new(puzzle, options, floor, control));
    job.map_or(Ok(()), |job| job.finish(floor))
}
