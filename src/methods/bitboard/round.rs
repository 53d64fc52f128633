//! One step of a few hundred tasks, in short loops that do not branch on the data.

use super::batch::{Batch, State, Task};
use super::table::{Row, Window};

/// The most tasks that take a step together. Their states and rows stay in the first-level cache.
pub(super) const ROUND: usize = 128;

/// New states, and the patterns that each matches.
pub(super) struct Round<W, const WORDS: usize> {
    pub(super) states: [State<W>; ROUND],
    pub(super) found: [Row<WORDS>; ROUND],
    pub(super) len: usize,
}

impl<W: Window, const WORDS: usize> Round<W, WORDS> {
    pub(super) fn new() -> Self {
        Round { states: [State::default(); ROUND], found: [Row::FULL; ROUND], len: 0 }
    }

    /// Makes one move of each of the last tasks of `batch`, and drops the tasks that have no
    /// more. A state whose first empty cell is `end` is also put in `finished`.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        batch: &mut Batch<W>,
        moves: &[(W, u64)],
        end: u16,
        finished: &mut Vec<State<W>>,
    ) {
        let from = batch.tasks.len.saturating_sub(ROUND);
        let (tasks, parents) = (&mut batch.tasks.items[from..batch.tasks.len], batch.states.used());
        let (mut kept, mut furthest) = (0, 0);
        for (place, state) in self.states[..tasks.len()].iter_mut().enumerate() {
            let task = tasks[place];
            let rest = task.fits & task.fits.wrapping_sub(1);
            tasks[kept] = Task { fits: rest, ..task };
            kept += usize::from(rest != 0);

            let last_move = task.first_move + task.fits.trailing_zeros();
            let (parent, (cells, takes)) =
                (&parents[task.state as usize], moves[last_move as usize]);
            let covered = parent.window + cells;
            let passed = covered.trailing_ones();
            *state = State {
                window: covered >> passed,
                counters: parent.counters + takes,
                ways: parent.ways,
                parent: task.state,
                cell: parent.cell + passed as u16,
                last_move: last_move as u16,
            };
            furthest = state.cell.max(furthest);
        }
        self.len = tasks.len();
        batch.tried += self.len as u64;
        batch.tasks.len = from + kept;
        if furthest == end {
            finished.extend(self.states[..self.len].iter().filter(|state| state.cell == end));
        }
    }

    /// Adds to `batch` the states that have a move and match no dead end. The first `move_words`
    /// of a row are moves, and `starts` says where each cell's begin.
    #[inline(always)]
    pub(super) fn sift(&self, move_words: usize, starts: &[u32], batch: &mut Batch<W>) {
        let (mut alive, mut survivors) = ([0_u8; ROUND], 0);
        for (place, Row(found)) in self.found[..self.len].iter().enumerate() {
            let (mut moves, mut dead_ends) = (0, 0);
            for (word, bits) in found.iter().enumerate() {
                *(if word < move_words { &mut moves } else { &mut dead_ends }) |= bits;
            }
            alive[survivors % ROUND] = place as u8;
            survivors += usize::from((moves != 0) & (dead_ends == 0));
        }
        let numbers = batch.states.len as u32..;
        let (states, tasks) =
            (batch.states.spare(survivors), batch.tasks.spare(survivors * move_words));
        let mut set = 0;
        for ((copy, &place), state) in states.iter_mut().zip(&alive).zip(numbers) {
            let place = usize::from(place) % ROUND;
            *copy = self.states[place];
            let mut first_move = starts[usize::from(copy.cell)];
            for &fits in &self.found[place].0[..move_words] {
                tasks[set] = Task { fits, state, first_move };
                set += usize::from(fits != 0);
                first_move += u64::BITS;
            }
        }
        batch.states.len += survivors;
        batch.tasks.len += set;
    }
}
