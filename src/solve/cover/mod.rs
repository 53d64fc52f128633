//! The cover that leaves the fewest cells bare, with a lower bound on that number.
//!
//! Counts are read as maxima. An optional cell is covered where there is room, but is not counted
//! as bare, unless every cell is optional.

mod bound;
mod exact;
#[cfg(test)]
mod tests;

use super::floor::{Floor, Mark};
use super::portfolio::{self, Request};
use super::repair::{self, Packer};
use super::{Attempt, SolveOptions, construct, matching, refute};
use crate::answer::{Cover, Outcome, Tiling};
use crate::geometry::{Cell, MAX_STORED_CELLS, Region};
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Result, Stop};

/// The largest board that a complete search is tried on.
const SEARCHED_AREA: u128 = 2_500;
/// With no time limit, the rounds on such a board; a larger one gets them while they help.
const ROUNDS: u32 = 6;
/// Only so many of them search, unless the board is so small that a proof is likely.
const SEARCH_ROUNDS: u32 = 3;
const TINY_AREA: u128 = 150;
/// The steps of the first round, for walks and for each complete method. Each round doubles them.
const WALK_STEPS: u64 = 30_000;
const SEARCH_STEPS: u64 = 100_000;
/// Rounds stop growing here, so that no number of them overflows.
const MAX_DOUBLINGS: u32 = 24;

/// With a time limit it goes on until it has proved its cover best, or the time is up.
pub(super) fn best(puzzle: &Puzzle, options: &SolveOptions, control: &Control) -> Result<Outcome> {
    if let Some(tiling) = whole_tiling(puzzle, options, control).or_else(unless_cancelled)? {
        return Ok(Outcome::Tiled(tiling));
    }
    let none = || Region::empty(puzzle.grid());
    let counts_optional = puzzle.required_area() == 0;
    let optional = if counts_optional { none() } else { Region::clone(puzzle.optional()) };
    let loose = exact::loosened(puzzle, optional, None)?;
    let mut best = match Best::new(&loose, control) {
        Ok(Some(best)) => best,
        Ok(None) => return Err(too_big(puzzle)),
        Err(stop) => return Ok(Outcome::Undecided(stop.to_string())),
    };
    best.improve(&loose, options, control).or_else(unless_cancelled)?;
    if !loose.optional().is_empty() {
        let strict = exact::loosened(puzzle, none(), None)?;
        best.fill(&loose, &strict, options, control).or_else(unless_cancelled)?;
    }
    Ok(best.into_outcome(puzzle, control))
}

/// When time or memory runs out, the work so far stands.
fn unless_cancelled<T: Default>(stop: Stop) -> Result<T, Stop> {
    if stop == Stop::Cancelled { Err(stop) } else { Ok(T::default()) }
}

/// A tiny board is soon searched, so it gets few.
fn walk_steps(puzzle: &Puzzle) -> u64 {
    let area = puzzle.open_area() as u64;
    area + WALK_STEPS.min(4 * area * area)
}

fn too_big(puzzle: &Puzzle) -> Error {
    let piece_cells: usize = puzzle.kit().forms.iter().map(|form| form.shape.len()).sum();
    let span = puzzle.board().frame().volume();
    Error::limit(if piece_cells > Mark::MAX_CODES {
        let (cells, limit) = (grouped(piece_cells), grouped(Mark::MAX_CODES));
        format!(
            "the pieces have {cells} cells in all their orientations, past the limit of {limit} \
             for the best cover"
        )
    } else if span > MAX_STORED_CELLS {
        let (span, limit) = (grouped(span), grouped(MAX_STORED_CELLS));
        format!("the board spans {span} cells, past the limit of {limit} for the best cover")
    } else {
        let (cells, span) = (grouped(puzzle.board().area()), grouped(span));
        format!("the board is too scattered for the best cover: its {cells} cells span {span}")
    })
}

/// A tiling of every cell that keeps every count, if one is quickly found.
fn whole_tiling(
    puzzle: &Puzzle,
    options: &SolveOptions,
    control: &Control,
) -> Result<Option<Tiling>, Stop> {
    if let (None, Attempt::Tiled(tiling)) = (options.seed, construct::attempt(puzzle)) {
        return Ok(Some(tiling));
    }
    let mut strict = puzzle.clone();
    strict.set_optional(Region::empty(puzzle.grid()));
    if refute::bounded(&strict, control)?.is_some() || matching::applies(puzzle) {
        return Ok(None);
    }
    let mut attempt = repair::attempt(&strict, options, &control.part())?;
    if matches!(attempt, Attempt::GaveUp) {
        attempt = construct::repeats::attempt(&strict, options, &control.part())?;
    }
    // Whatever else is found may have too few of some piece.
    let demands = puzzle.stock().iter().any(|count| count.min > 0);
    if matches!(attempt, Attempt::GaveUp) && demands && puzzle.open_area() <= SEARCHED_AREA {
        let request = Request { seed: options.seed, method: None, steps: Some(10 * SEARCH_STEPS) };
        attempt = portfolio::decide(&strict, request, &control.part())?;
    }
    Ok(if let Attempt::Tiled(tiling) = attempt { Some(tiling) } else { None })
}

/// The best cover so far. Invariant: the floor holds a valid cover, whatever has been stopped.
struct Best {
    floor: Floor,
    /// No cover leaves fewer required cells bare.
    bound: u64,
}

impl Best {
    fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Best>, Stop> {
        Ok(Floor::new(puzzle, control)?.map(|floor| Best { floor, bound: 0 }))
    }

    fn bare(&self) -> u64 {
        self.floor.count(|mark| mark == Mark::BARE)
    }

    /// Has `work` cover an empty floor, and keeps that if it is no worse.
    fn compare(
        &mut self,
        puzzle: &Puzzle,
        control: &Control,
        work: impl FnOnce(&mut Floor) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some(mut other) = Best::new(puzzle, control)? else { return Ok(()) };
        let ending = work(&mut other.floor);
        if other.bare() <= self.bare() {
            self.floor = other.floor;
        }
        ending
    }

    fn improve(
        &mut self,
        puzzle: &Puzzle,
        options: &SolveOptions,
        control: &Control,
    ) -> Result<(), Stop> {
        let mut orders = repair::row_orders(puzzle);
        // Even with no time at all, some of the board is covered.
        let first = orders.next().unwrap_or_default();
        let ending = repair::first_fit(puzzle, &first, &mut self.floor, control);
        self.bound = refute::least_bare(puzzle, control) as u64;
        ending?;
        if let Some(floor) = matching::fullest(puzzle, options, control)? {
            self.floor = floor;
            self.bound = self.bare();
            return repair::restyle(puzzle, options, &mut self.floor, control);
        }
        for order in orders {
            if self.bare() > self.bound {
                self.compare(puzzle, control, |f| repair::first_fit(puzzle, &order, f, control))?;
            }
        }
        let packer = Packer::new(puzzle, options, &self.floor, control);
        if let Some(packer) =
            packer.as_ref().filter(|_| options.seed.is_some() || self.bare() > self.bound)
        {
            self.compare(puzzle, control, |floor| packer.sweep(floor))?;
        }
        self.refine(puzzle, packer.as_ref(), options, control)?;
        repair::restyle(puzzle, options, &mut self.floor, control)
    }

    /// Closes the difference from both ends, in rounds that grow.
    fn refine(
        &mut self,
        puzzle: &Puzzle,
        packer: Option<&Packer<'_>>,
        options: &SolveOptions,
        control: &Control,
    ) -> Result<(), Stop> {
        let is_small = puzzle.open_area() <= SEARCHED_AREA;
        let is_tiny = puzzle.open_area() <= TINY_AREA;
        let is_patient = control.has_time_limit() && !options.is_one_of_many;
        let first_steps = walk_steps(puzzle);
        for round in 0.. {
            let (before, growth) = (self.bare(), 1 << MAX_DOUBLINGS.min(round));
            control
                .note(|| format!("{before} cells are bare, and at least {} must be", self.bound));
            control.report("improving the cover", None);
            if before > self.bound && round < ROUNDS {
                let bound =
                    bound::by_parts(puzzle, packer, &self.floor, first_steps * growth, control)?;
                self.bound = self.bound.max(bound);
            }
            if let Some(packer) = packer {
                packer.close_gaps(&mut self.floor, self.bound, first_steps * growth, round)?;
            }
            if is_small && (is_patient || is_tiny || round < SEARCH_ROUNDS) {
                self.search(puzzle, options.seed, SEARCH_STEPS * growth, control)?;
            }
            control.check()?;
            let bare = self.bare();
            let goes_on = if is_patient {
                is_small || packer.is_some()
            } else {
                round + 1 < ROUNDS && (is_small || round == 0 || 50 * (before - bare) >= before)
            };
            if bare == self.bound || !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Asks for a better cover until there is none, or the steps do not suffice to tell.
    fn search(
        &mut self,
        puzzle: &Puzzle,
        seed: Option<u64>,
        steps: u64,
        control: &Control,
    ) -> Result<(), Stop> {
        while self.bare() > self.bound {
            match exact::with_fewer_gaps(puzzle, self.bare(), seed, steps, control)? {
                Attempt::Tiled(tiling) => {
                    self.floor.clear(puzzle);
                    self.floor.lay_all(exact::tiles(puzzle, &tiling));
                }
                Attempt::Impossible(_) => self.bound = self.bare(),
                Attempt::GaveUp => break,
            }
        }
        Ok(())
    }

    /// Covers optional cells too. In the `strict` puzzle they count as the others do.
    fn fill(
        &mut self,
        puzzle: &Puzzle,
        strict: &Puzzle,
        options: &SolveOptions,
        control: &Control,
    ) -> Result<(), Stop> {
        if let Some(packer) = Packer::new(puzzle, options, &self.floor, control) {
            packer.fill(&mut self.floor, 4 * walk_steps(puzzle))?;
        }
        let Some(mut other) = Best::new(strict, control)? else { return Ok(()) };
        let ending = other.improve(strict, options, control);
        other.floor.set_optional(puzzle.optional());
        let score = |best: &Best| (best.bare(), best.floor.count(Mark::is_free));
        if score(&other) < score(self) {
            self.floor = other.floor;
        }
        ending
    }

    fn into_outcome(self, puzzle: &Puzzle, control: &Control) -> Outcome {
        let count = self.bare();
        if count == 0 && puzzle.is_stocked_for(&self.floor) {
            return Outcome::Tiled(puzzle.tiling(self.floor));
        }
        if let Err(stop) = control.reserve(count * size_of::<Cell>() as u64) {
            return Outcome::Undecided(stop.to_string());
        }
        let Best { floor, bound } = self;
        let bare = floor.spots_where(|mark| mark == Mark::BARE).map(|s| floor.cell(s)).collect();
        let tiling = puzzle.tiling(floor);
        Outcome::Partial(Cover { tiling, bare, lower_bound: bound, proved_best: count == bound })
    }
}
