//! Learns why states are hopeless.
//!
//! A state is hopeless when some empty cell has no move left that covers it. A few covered cells
//! and spent pieces are to blame, and every state that shares those is hopeless too. This finds
//! pockets and awkward nooks alike, on any grid, knowing nothing of their geometry.

use super::layout::Layout;
use super::table::{Bits, Table, ones};

/// A move, as seen from a cell that it covers.
#[derive(Clone, Copy)]
struct Cover {
    start: u32,
    step: u32,
}

/// The steps between two examinations: few at first, when there is most to learn.
const FIRST_PAUSE: u64 = 64;
const LONGEST_PAUSE: u64 = 1024;

pub(super) struct Learner {
    /// For each cell, the moves over it, those that start latest first. Made when first needed.
    covers: Vec<Vec<Cover>>,
    /// For each move over the cell in hand, what stands in its way.
    obstacles: Vec<Bits>,
    /// For each first empty cell, how many dead ends it has been taught.
    nogoods: Vec<usize>,
    next_due: u64,
}

impl Learner {
    pub(super) fn new(layout: &Layout) -> Learner {
        let nogoods = vec![0; layout.cells()];
        Learner { covers: Vec::new(), obstacles: Vec::new(), nogoods, next_due: 0 }
    }

    #[inline(always)]
    pub(super) fn is_due(&self, steps: u64) -> bool {
        self.next_due < steps
    }

    /// Examines a state whose first empty cell is `first`, and adds any dead end to the table.
    /// A cell's newest replaces its oldest, so the table follows the search as it moves on.
    pub(super) fn learn<const WORDS: usize>(
        &mut self,
        layout: &Layout,
        table: &mut Table<WORDS>,
        first: usize,
        state: Bits,
        steps: u64,
    ) {
        let pause = LONGEST_PAUSE.min(FIRST_PAUSE + steps / 1024);
        self.next_due = self.next_due.max(steps.saturating_sub(LONGEST_PAUSE)) + pause;
        let move_words = layout.move_words();
        if table.matches(first, state)[move_words..].iter().any(|&known| known != 0) {
            return;
        } else if self.covers.is_empty() {
            self.covers = covers(layout);
        }
        let reach = (state.cells | 1).ilog2() as usize;
        let mut empty = ones(!state.cells & !1).take_while(|&cell| cell < reach);
        if let Some(cell) = empty.find(|&cell| self.is_shut_in(layout, first, cell, state)) {
            let slot = 64 * move_words + self.nogoods[first] % (64 * (WORDS - move_words));
            table.set(first, slot, self.blame(), Bits { cells: 1 << cell, counters: 0 });
            self.nogoods[first] += 1;
        }
    }

    /// Whether no move can cover `cell`, which counts from `first`.
    fn is_shut_in(&mut self, layout: &Layout, first: usize, cell: usize, state: Bits) -> bool {
        self.obstacles.clear();
        for cover in &self.covers[first + cell] {
            // Every cell before the first is covered, in any state that the nogood is used on.
            let Some(ahead) = (cover.start as usize).checked_sub(first) else { break };
            let step = &layout.moves[cover.step as usize];
            let (cells, counters) =
                (step.cells << ahead & state.cells, step.spent & state.counters);
            if cells == 0 && counters == 0 {
                return false;
            }
            self.obstacles.push(Bits { cells, counters });
        }
        true
    }

    /// Few bits that include one of each move's obstacles. Cells are blamed rather than pieces,
    /// and near cells rather than far ones, since more states share those.
    fn blame(&mut self) -> Bits {
        let mut blame = Bits::default();
        loop {
            self.obstacles
                .retain(|o| o.cells & blame.cells == 0 && o.counters & blame.counters == 0);
            let forced = self.obstacles.iter().filter(|o| o.cells & o.cells.wrapping_sub(1) == 0);
            let before = blame;
            for obstacle in forced {
                if obstacle.cells == 0 {
                    blame.counters |= obstacle.counters;
                } else if obstacle.counters & blame.counters == 0 {
                    blame.cells |= obstacle.cells;
                }
            }
            if blame == before {
                let Some(obstacle) = self.obstacles.first() else { return blame };
                blame.cells |= obstacle.cells & obstacle.cells.wrapping_neg();
            }
        }
    }
}

fn covers(layout: &Layout) -> Vec<Vec<Cover>> {
    let mut covers = vec![Vec::new(); layout.cells()];
    for start in (0..layout.cells()).rev() {
        for step in layout.moves_at(start) {
            let cover = Cover { start: start as u32, step: step as u32 };
            ones(layout.moves[step].cells).for_each(|cell| covers[start + cell].push(cover));
        }
    }
    covers
}
