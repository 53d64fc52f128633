//! The states at one depth of the search, and the moves that are still to be tried on them.

use std::hint::select_unpredictable as select;

use super::table::Window;

/// How many states a batch gathers at first. More would fall out of the processor's caches.
pub(super) const FIRST_BATCH: usize = 1024;

/// Some cells covered: all those before `cell`, those of the window, and no others.
#[derive(Clone, Copy, Default)]
pub(super) struct State<W> {
    pub(super) window: W,
    pub(super) counters: u64,
    /// How many partial tilings it stands for. States that were merged into another have 0.
    pub(super) ways: u64,
    /// The state that it came from, in the batch above.
    pub(super) parent: u32,
    /// The first empty cell.
    pub(super) cell: u16,
    /// The move that made it.
    pub(super) last_move: u16,
}

/// Up to 64 moves that fit one state.
#[derive(Clone, Copy, Default)]
pub(super) struct Task {
    pub(super) fits: u64,
    pub(super) state: u32,
    /// The move that bit 0 stands for.
    pub(super) first_move: u32,
}

/// A vector with spare items past its end. The search writes one there whether it is wanted or
/// not, and then moves the end or leaves it, which takes no branch.
#[derive(Default)]
pub(super) struct Pile<T> {
    pub(super) items: Vec<T>,
    pub(super) len: usize,
}

impl<T: Copy + Default> Pile<T> {
    /// Room for `more` items past the end.
    #[inline(always)]
    pub(super) fn spare(&mut self, more: usize) -> &mut [T] {
        if self.items.len() < self.len + more {
            self.items.resize(self.len + more, T::default());
        }
        &mut self.items[self.len..][..more]
    }

    pub(super) fn used(&self) -> &[T] {
        &self.items[..self.len]
    }
}

#[derive(Default)]
pub(super) struct Batch<W> {
    pub(super) states: Pile<State<W>>,
    pub(super) tasks: Pile<Task>,
    /// The moves that it began with, those tried, and those whose subtrees are done.
    pub(super) moves: u64,
    pub(super) tried: u64,
    pub(super) done: u64,
    /// How often its size has been doubled.
    doublings: u32,
}

impl<W: Window> Batch<W> {
    /// Whether it is time to search below it. It is never to hold much over `most` states.
    #[inline(always)]
    pub(super) fn is_full(&self, most: usize) -> bool {
        self.states.len >= most.min(FIRST_BATCH << self.doublings)
    }

    /// Notes the work that a newly filled batch holds.
    #[inline(always)]
    pub(super) fn begin(&mut self) {
        self.moves = self.tasks.used().iter().map(|task| u64::from(task.fits.count_ones())).sum();
        (self.tried, self.done) = (0, 0);
    }

    /// Lets one state stand for all that equal it. `seen` is scratch space. A batch in which
    /// many were equal is let grow, since a bigger one will find more.
    #[inline(always)]
    pub(super) fn merge(&mut self, seen: &mut Vec<u32>) {
        let states = &mut self.states.items[..self.states.len];
        let bits = (4 * states.len()).next_power_of_two().ilog2().max(1);
        seen.clear();
        seen.resize(1 << bits, 0);
        for place in 1..states.len() {
            let state = states[place];
            // A collision only costs a merge, so there is no probing.
            let slot = &mut seen[(hash(&state) >> (u64::BITS - bits)) as usize];
            let earlier = &mut states[*slot as usize];
            let (ways, overflowed) = earlier.ways.overflowing_add(state.ways);
            let same = (earlier.window == state.window)
                & (earlier.counters == state.counters)
                & (earlier.cell == state.cell)
                & !overflowed;
            earlier.ways = select(same, ways, earlier.ways);
            *slot = select(same, *slot, place as u32);
            states[place].ways = select(same, 0, state.ways);
        }
        let mut kept = 0;
        for place in 0..self.tasks.len {
            let task = self.tasks.items[place];
            self.tasks.items[kept] = task;
            kept += usize::from(states[task.state as usize].ways != 0);
        }
        let fruitful = self.tasks.len - kept > self.tasks.len / 24;
        self.doublings += u32::from(fruitful && states.len() >= FIRST_BATCH << self.doublings);
        self.tasks.len = kept;
    }
}

#[inline(always)]
fn hash<W: Window>(state: &State<W>) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let window: u128 = state.window.into();
    let cells = (window as u64 ^ ((window >> 64) as u64).rotate_left(17)).wrapping_mul(ODD);
    let rest = state.counters ^ u64::from(state.cell) << 48;
    (cells.rotate_left(32) ^ rest).wrapping_mul(ODD)
}
