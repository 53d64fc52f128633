//! Makes graded challenges: ways to start a puzzle that each leave one way to finish it.
//!
//! The planner gives different tilings. From each, tiles come off one by one, which makes a
//! *ladder* of ever harder challenges, and one rung of each ladder is chosen. The planner then
//! confirms that each has no other solution.

mod grader;
mod ladder;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use self::grader::{Graded, Grader};
use self::ladder::Maker;
use super::{Layouts, ListOptions, SolveOptions, list};
use crate::answer::{Answer, Booklet, Challenge, Outcome, Status};
use crate::model::{Group, Model};
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Control, Error, Random, Result, parallel};

const MAX_CHALLENGES: usize = 10_000;
const MAX_CELLS: u128 = 2_500;
/// Even a short booklet has this many ladders to choose from, so that its last challenge is hard.
const FEWEST_LADDERS: usize = 12;
/// When tilings give no challenge, so many are tried before the rest are taken to be alike.
const MAX_TILINGS: usize = 50_000;

/// What [`challenges`] makes.
#[derive(Clone, Debug)]
#[must_use]
pub struct ChallengeOptions {
    number: usize,
    seed: u64,
    title: String,
}

impl Default for ChallengeOptions {
    fn default() -> ChallengeOptions {
        ChallengeOptions { number: 12, seed: 0, title: "Challenges".to_owned() }
    }
}

impl ChallengeOptions {
    /// Twelve challenges, with a seed of 0.
    pub fn new() -> ChallengeOptions {
        ChallengeOptions::default()
    }

    /// How many to make.
    pub fn number(self, number: usize) -> ChallengeOptions {
        ChallengeOptions { number, ..self }
    }

    /// One seed gives one booklet, on every machine.
    pub fn seed(self, seed: u64) -> ChallengeOptions {
        ChallengeOptions { seed, ..self }
    }

    /// What the booklet's first page calls it.
    pub fn title(self, title: &str) -> ChallengeOptions {
        ChallengeOptions { title: title.to_owned(), ..self }
    }
}

/// Ways to start a puzzle, each with exactly one way to finish, spread from easy to hard. No two
/// are the same up to symmetry. If fewer exist than were asked for, the booklet says so.
///
/// ```
/// use polytile::{ChallengeOptions, Control, PuzzleBuilder, challenges};
///
/// let puzzle = PuzzleBuilder::from_name("6x10").pieces("pentominoes").build()?;
/// let booklet = challenges(&puzzle, &ChallengeOptions::new().number(5), &Control::new())?;
/// assert_eq!(booklet.challenges()[0].level(), "starter");
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// If the board or the number is past its limit, time or memory runs out, or the work is cancelled.
pub fn challenges(
    puzzle: &Puzzle,
    options: &ChallengeOptions,
    control: &Control,
) -> Result<Booklet> {
    puzzle.refuse_room("a challenge")?;
    let wanted = options.number;
    if !(1..=MAX_CHALLENGES).contains(&wanted) {
        return Err(Error::limit(format!("ask for 1 to {} challenges", grouped(MAX_CHALLENGES))));
    } else if puzzle.open_area() > MAX_CELLS {
        let (cells, most) = (grouped(puzzle.open_area()), grouped(MAX_CELLS));
        return Err(Error::limit(format!(
            "{cells} cells are past the limit of {most} for challenges"
        )));
    }
    let model = &Model::new(puzzle, control)?;
    let (grader, upright) =
        (Grader::new(model), puzzle.grid().upright(model.cells.iter().copied()));
    let maker = Maker { puzzle, model, grader, upright, control };
    let group = &Group::of(puzzle, model, control)?;
    let seeded = SolveOptions::new().seed(options.seed);
    let layouts = Layouts::new(puzzle, &seeded, control);
    let mut source = Source { layouts, model, seen: Classes::new(group), why_none: None };
    let mut solutions = Vec::new();
    while solutions.len() < wanted.max(FEWEST_LADDERS)
        && let Some(solution) = source.next()?
    {
        control.report("finding solutions", Some(solutions.len() as f64 / wanted as f64));
        solutions.push(solution);
    }
    // With few solutions, each has several ladders.
    let starts = solutions.iter().cycle().zip(0..wanted.max(FEWEST_LADDERS) as u64);
    let ladders = parallel::try_map(control.thread_count(), starts, |(solution, number)| {
        control.report("grading", Some(number as f64 / wanted.max(FEWEST_LADDERS) as f64));
        maker.ladder(solution, Random::stream(options.seed, number))
    })?;
    let mut choice = Choice { chosen: Vec::new(), seen: Classes::new(group), wanted };
    choice.spread(ladders);
    let (mut solutions, mut is_all) = (solutions.into_iter(), true);
    for tried in 0.. {
        if choice.is_full() || tried == MAX_TILINGS {
            is_all = false;
            break;
        }
        let Some(solution) = solutions.next().map_or_else(|| source.next(), |s| Ok(Some(s)))?
        else {
            break;
        };
        is_all &= maker.visit_all(&solution, &mut |graded| {
            choice.offer(graded);
            !choice.is_full()
        })?;
    }
    let found = plural(choice.chosen.len(), "challenge");
    let shortfall = (!choice.is_full()).then(|| match source.why_none {
        Some(reason) => format!("the puzzle has no tiling. {reason}"),
        None if is_all => format!("the puzzle has only {found}, up to symmetry"),
        None => format!("only {found} could be found that a person might solve"),
    });
    choice.chosen.sort_by_key(|graded| graded.grade);
    let confirm = |graded| confirmed(puzzle, model, graded, &control.part().threads(1));
    let challenges = parallel::try_map(control.thread_count(), choice.chosen, confirm)?;
    Ok(Booklet { title: options.title.clone(), puzzle: puzzle.clone(), challenges, shortfall })
}

/// Sets of options, of which no symmetry takes one to another.
struct Classes<'a> {
    group: &'a Group,
    least: FxHashSet<Vec<u32>>,
}

impl<'a> Classes<'a> {
    fn new(group: &'a Group) -> Classes<'a> {
        Classes { group, least: FxHashSet::default() }
    }

    /// Tells whether its class is new.
    fn insert(&mut self, options: &[u32]) -> bool {
        let images =
            self.group.all().into_iter().map(|symmetry| self.group.image(symmetry, options));
        self.least.insert(images.min().unwrap_or_default())
    }
}

/// Every tiling up to symmetry, with irregular ones first.
struct Source<'a> {
    layouts: Layouts<'a>,
    model: &'a Model,
    seen: Classes<'a>,
    why_none: Option<String>,
}

impl Source<'_> {
    fn next(&mut self) -> Result<Option<Vec<u32>>> {
        while self.why_none.is_none()
            && let Some(answer) = self.layouts.next()?
        {
            let reason = answer.reason().unwrap_or_default();
            match answer.tiling().map(|tiling| self.model.options_of(tiling.found())) {
                Some(solution) if self.seen.insert(&solution) => return Ok(Some(solution)),
                Some(_) => {}
                None if answer.status() == Status::Impossible => {
                    self.why_none = Some(reason.to_owned())
                }
                None => return Err(Error::undecided(reason)),
            }
        }
        Ok(None)
    }
}

struct Choice<'a> {
    chosen: Vec<Graded>,
    seen: Classes<'a>,
    wanted: usize,
}

impl Choice<'_> {
    fn is_full(&self) -> bool {
        self.chosen.len() == self.wanted
    }

    /// Takes it if it is new and there is room, and tells whether it did.
    fn offer(&mut self, graded: Graded) -> bool {
        let is_taken = !self.is_full() && self.seen.insert(&graded.placed);
        self.chosen.extend(is_taken.then_some(graded));
        is_taken
    }

    /// Aims at difficulties in even steps, from two forced moves up to the hardest rung. The harder
    /// aims go first, and each takes the nearest rung of a ladder that no other has used.
    fn spread(&mut self, mut ladders: Vec<Vec<Graded>>) {
        const EASIEST: f64 = 2.0;
        let rungs = ladders.iter().flatten();
        let hardest = rungs.map(|rung| rung.grade.difficulty()).fold(EASIEST, f64::max);
        let mut difficulties: Vec<Vec<f64>> = ladders
            .iter()
            .map(|rungs| rungs.iter().map(|r| r.grade.difficulty()).collect())
            .collect();
        for place in (0..self.wanted).rev() {
            let share = if self.wanted > 1 { place as f64 / (self.wanted - 1) as f64 } else { 0.5 };
            let aim = EASIEST + share * (hardest - EASIEST);
            while let Some((ladder, rung)) = nearest(&difficulties, aim) {
                difficulties[ladder].swap_remove(rung);
                if self.offer(ladders[ladder].swap_remove(rung)) {
                    difficulties[ladder].clear();
                    break;
                }
            }
        }
        ladders
            .into_iter()
            .flat_map(|rungs| rungs.into_iter().rev())
            .for_each(|r| _ = self.offer(r));
    }
}

fn nearest(difficulties: &[Vec<f64>], aim: f64) -> Option<(usize, usize)> {
    let misses = difficulties.iter().enumerate().flat_map(|(ladder, rungs)| {
        rungs.iter().enumerate().map(move |(rung, value)| ((value - aim).abs(), (ladder, rung)))
    });
    misses.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, place)| place)
}

/// The challenge, once the planner has listed its solutions and found just the one.
fn confirmed(
    puzzle: &Puzzle,
    model: &Model,
    graded: Graded,
    control: &Control,
) -> Result<Challenge> {
    let (mut start, tile) = (puzzle.clone(), |&option: &u32| model.placement(option as usize));
    for tile in graded.placed.iter().map(tile) {
        start.place(
            puzzle.tileset().orientation(tile).piece,
            &Vec::from_iter(puzzle.tileset().cells(tile)),
        )?;
    }
    let steps: Vec<_> = graded.steps.iter().map(tile).collect();
    let listed = list(&start, &ListOptions::new(), control)?.take(2).collect::<Result<Vec<_>>>()?;
    let sorted = |mut tiles: Vec<_>| {
        tiles.sort_unstable();
        tiles
    };
    let found =
        listed.iter().flat_map(Answer::tiling).map(|tiling| sorted(tiling.found().collect()));
    if !found.eq([sorted(steps.clone())]) {
        return Err(Error::internal("a challenge does not have just the solution that was graded"));
    }
    let solution = Answer::new(&start, Outcome::Tiled(start.tiling(steps)));
    Ok(Challenge { puzzle: start, solution, grade: graded.grade })
}
