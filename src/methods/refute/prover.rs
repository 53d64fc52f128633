//! Tries one way of finding weights after another, from the plainest proofs to the dearest.

use super::colouring::{self, Colouring, Surveyor};
use super::modular::Modular;
use super::simplex::Simplex;
use super::system::{System, Weighting};
use super::{Search, Step, explain, pockets, two_colouring};
use crate::answer::{Proof, Refutation, Weights};
use crate::geometry::{Bounds, Cell};
use crate::methods::{Attempt, Effort};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Reservation, Stop};

/// Work is counted in simple operations, of which a step has about this many.
const WORK_A_STEP: u64 = 100;
/// The most cells that each get a weight of their own, and the most cells in their placements.
const MAX_WEIGHED_CELLS: u128 = 2500;
const MAX_ENTRIES: u128 = 1 << 24;
/// The most corners and holes of a big board around which weights are sought.
const MAX_WINDOWS: usize = 32;

#[derive(Clone, Copy)]
enum Task {
    /// One class dark, and the others light.
    TwoColour(Colouring),
    /// The pockets that are too big for [`quick`](super::quick) to see.
    Scan,
    /// A weight for each class.
    Weigh(Colouring),
    /// A weight for each open cell within these bounds.
    WeighCells(Bounds),
}

/// What the classes of a system are.
enum Classes {
    Colours(Colouring),
    Cells(Vec<Cell>),
}

/// A system, and the searches for its weights that are still to finish, the next one last.
struct Weighing {
    system: System,
    classes: Classes,
    searches: Vec<Box<dyn Search>>,
    _memory: Reservation,
}

/// Looks for a weights proof, a little at a time.
pub(crate) struct Prover<'a> {
    puzzle: &'a Puzzle,
    surveyor: Surveyor<'a>,
    tasks: std::iter::Peekable<Box<dyn Iterator<Item = Task> + Send + 'a>>,
    weighing: Option<Weighing>,
    /// Work that was granted and is not yet done. A task starts only when it is paid for.
    credit: i64,
}

impl<'a> Prover<'a> {
    /// Tries everything but what [`quick`](super::quick) does.
    pub(crate) fn new(puzzle: &'a Puzzle) -> Prover<'a> {
        let dear = std::iter::once_with(|| dear_tasks(puzzle)).flatten();
        Prover::of(puzzle, colouring::simple(puzzle).map(Task::TwoColour).chain(dear))
    }

    /// Tries just the repeating patterns of dark and light cells.
    pub(super) fn of_two_colourings(puzzle: &'a Puzzle) -> Prover<'a> {
        Prover::of(puzzle, colouring::simple(puzzle).map(Task::TwoColour))
    }

    /// Tries just weights on the cells near `centre`.
    pub(super) fn around(puzzle: &'a Puzzle, centre: Cell) -> Prover<'a> {
        Prover::of(puzzle, windows(puzzle, centre))
    }

    fn of(puzzle: &'a Puzzle, tasks: impl Iterator<Item = Task> + Send + 'a) -> Prover<'a> {
        let tasks: Box<dyn Iterator<Item = Task> + Send + 'a> = Box::new(tasks);
        let surveyor = Surveyor::new(puzzle);
        Prover { puzzle, surveyor, tasks: tasks.peekable(), weighing: None, credit: 0 }
    }

    /// The proof that it finds within so many steps.
    pub(super) fn run(mut self, steps: u64, control: &Control) -> Result<Option<Refutation>, Stop> {
        Ok(match self.advance(steps, control)? {
            Some(Attempt::Impossible(refutation)) => Some(refutation),
            _ => None,
        })
    }

    /// The work of starting a task, or `None` if it is too big to try.
    fn cost(&self, task: Task) -> Option<u64> {
        match task {
            Task::TwoColour(colouring) | Task::Weigh(colouring) => {
                let entries = colouring.classes() * self.puzzle.tileset().cell_count();
                (entries as u128 <= MAX_ENTRIES).then(|| self.surveyor.cost(colouring))
            }
            Task::Scan => Some(10 * self.puzzle.board().frame().volume() as u64),
            Task::WeighCells(bounds) => {
                let anchors = self.puzzle.reach_of(bounds).volume().min(self.puzzle.open_area());
                let entries = anchors * self.puzzle.tileset().cell_count() as u128;
                (entries <= MAX_ENTRIES).then(|| 15 * entries as u64)
            }
        }
    }

    fn start(&mut self, task: Task, control: &Control) -> Result<Option<Refutation>, Stop> {
        let puzzle = self.puzzle;
        let (system, classes) = match task {
            Task::Scan => return pockets::scan_whole(puzzle, control),
            Task::TwoColour(colouring) => {
                let system = self.surveyor.system(colouring);
                let with_dark =
                    |dark| two_colouring::refute(puzzle, &system, |class| class == dark);
                let proof = (0..system.classes()).find_map(with_dark);
                return Ok(
                    proof.map(|p| refutation(puzzle, &system, &Classes::Colours(colouring), &p))
                );
            }
            Task::Weigh(colouring) => {
                (self.surveyor.system(colouring), Classes::Colours(colouring))
            }
            Task::WeighCells(bounds) => {
                let open = |bounds| puzzle.board().cells_in(bounds).filter(|&c| puzzle.is_open(c));
                let cells: Vec<Cell> = open(bounds).collect();
                let anchors: Vec<Cell> = open(puzzle.reach_of(bounds)).collect();
                (System::of_cells(puzzle, &cells, &anchors), Classes::Cells(cells))
            }
        };
        let fits: Vec<bool> = system.spans(|_| 0).iter().map(Option::is_some).collect();
        if let Some(misfit) = pockets::misfit(puzzle, &fits) {
            return Ok(Some(misfit));
        }
        // Without the memory for this task, a later one may still succeed.
        if let Ok(memory) = control.reserve(Simplex::bytes(&system) + Modular::bytes(&system)) {
            let searches: Vec<Box<dyn Search>> =
                vec![Box::new(Modular::new(&system)), Box::new(Simplex::new(&system))];
            self.weighing = Some(Weighing { system, classes, searches, _memory: memory });
        }
        Ok(None)
    }

    /// Takes one step of a weighing, and keeps the weighing if it has more.
    fn resume(&mut self, mut weighing: Weighing) -> Option<Refutation> {
        match weighing.searches.last_mut()?.step(&weighing.system) {
            Step::Worked(work) => self.credit -= work as i64,
            Step::Done(None) => _ = weighing.searches.pop(),
            Step::Done(Some(proof)) => {
                let proof =
                    two_colouring::simplify(self.puzzle, &weighing.system, &proof).unwrap_or(proof);
                return Some(refutation(self.puzzle, &weighing.system, &weighing.classes, &proof));
            }
        }
        self.weighing = Some(weighing);
        None
    }
}

impl Effort for Prover<'_> {
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop> {
        const WORK_BETWEEN_CHECKS: i64 = 1 << 19;
        let granted = i64::try_from(steps.saturating_mul(WORK_A_STEP)).unwrap_or(i64::MAX);
        self.credit = self.credit.saturating_add(granted);
        let mut checked = self.credit;
        while self.credit > 0 {
            let found = if let Some(weighing) = self.weighing.take() {
                self.resume(weighing)
            } else {
                let Some(&task) = self.tasks.peek() else { return Ok(Some(Attempt::GaveUp)) };
                let cost = self.cost(task).map(|cost| cost as i64);
                if cost.is_some_and(|cost| cost > self.credit) {
                    break;
                }
                self.tasks.next();
                let Some(cost) = cost else { continue };
                self.credit -= cost;
                self.start(task, control)?
            };
            if let Some(refutation) = found {
                return Ok(Some(Attempt::Impossible(refutation)));
            }
            if checked - self.credit > WORK_BETWEEN_CHECKS {
                control.check()?;
                checked = self.credit;
            }
        }
        Ok(None)
    }
}

/// What is left to try once no pattern in two shades has worked.
fn dear_tasks(puzzle: &Puzzle) -> Vec<Task> {
    let (board, frame) = (puzzle.board(), puzzle.board().frame());
    let mut tasks = Vec::new();
    let is_cut = board.formula_holes().is_some_and(|holes| holes.len() + puzzle.placed().len() > 0);
    if is_cut && (pockets::SMALL_FRAME + 1..=pockets::MAX_SCANNED_CELLS).contains(&frame.volume()) {
        tasks.push(Task::Scan);
    }
    tasks.extend(colouring::general(puzzle).into_iter().map(Task::Weigh));
    if board.as_bitmap().is_none() && puzzle.open_area() > MAX_WEIGHED_CELLS / 8 {
        let centres = pockets::landmarks(puzzle).into_iter().take(MAX_WINDOWS);
        tasks.extend(centres.flat_map(|centre| windows(puzzle, centre).take(2)));
        tasks.extend(edges(frame));
    }
    tasks.extend((puzzle.open_area() <= MAX_WEIGHED_CELLS).then_some(Task::WeighCells(frame)));
    tasks
}

/// Strips along the whole of the first row and of the first column, if they are a small part.
fn edges(frame: Bounds) -> impl Iterator<Item = Task> {
    let strips = [(0, 2), (1, 2), (0, 4), (1, 4)].into_iter().map(move |(axis, depth)| {
        let mut strip = frame;
        strip.max[axis] = strip.max[axis].min(strip.min[axis] + depth - 1);
        strip
    });
    let is_small =
        move |strip: &Bounds| strip.volume() <= MAX_WEIGHED_CELLS.min(frame.volume() / 4);
    strips.filter(is_small).map(Task::WeighCells)
}

/// Ever bigger blocks of cells around one.
fn windows(puzzle: &Puzzle, centre: Cell) -> impl Iterator<Item = Task> + Send {
    let radii = if puzzle.grid().has_layers() { [1, 2, 3] } else { [2, 5, 9] };
    let point = Bounds::between(centre, centre);
    radii.into_iter().map(move |radius| Task::WeighCells(puzzle.widened(point, radius)))
}

fn refutation(
    puzzle: &Puzzle,
    system: &System,
    classes: &Classes,
    proof: &Weighting,
) -> Refutation {
    let (weights, colouring) = match *classes {
        Classes::Cells(ref cells) => {
            let listed = cells.iter().copied().zip(proof.weights.iter().copied());
            (Weights::listed(proof.modulus, listed.collect()), None)
        }
        Classes::Colours(colouring) => {
            let period = colouring.period();
            let listed = period.block().cells().map(|c| (c, proof.weights[colouring.class(c)]));
            (Weights::listed(proof.modulus, listed.collect()).repeated(period), Some(colouring))
        }
    };
    let reason = explain::reason(puzzle, system, proof, colouring, weights.dark());
    Refutation { reason, proof: Proof::Weights(weights) }
}
