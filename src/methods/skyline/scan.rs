//! Backtracking over boxes, on a bitmap of the board.
//!
//! Invariant: every cell before the last frame's is under a tile or has been left empty. A box
//! that is anchored on a cell covers only later ones, so those earlier cells never change.

use crate::geometry::{Bitmap, Bounds, Cell};
use crate::puzzle::{Count, Orientation, Placement, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

/// An orientation, as runs of consecutive cells.
struct Block {
    orientation: u32,
    piece: usize,
    /// From the anchor to the last cell.
    reach: Cell,
    /// Where each run starts, from the anchor. All are `width` long.
    starts: Vec<usize>,
    width: usize,
}

/// A cell to deal with. The choices are the blocks in turn, and then leaving it empty.
struct Frame {
    index: usize,
    tried: usize,
    /// The cells before it that were left empty.
    waste: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Found,
    Exhausted,
    Paused,
}

pub(super) struct Scan {
    frame: Bounds,
    free: Bitmap,
    required: Bitmap,
    blocks: Vec<Block>,
    stock: Vec<Count>,
    used: Vec<u64>,
    /// How many cells may stay empty, if the pieces that must be used are to have room.
    slack: Option<u128>,
    frames: Vec<Frame>,
    /// Where to look for the next free cell, with the waste so far.
    next: Option<(usize, u128)>,
    pub(super) steps: u64,
    memory: Reservation,
}

impl Scan {
    /// Every orientation must be a full box. `None` if the board is too big to store.
    pub(super) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Scan>, Stop> {
        let frame = puzzle.board().frame();
        let (Ok(mut free), Ok(mut required)) = (Bitmap::new(frame), Bitmap::new(frame)) else {
            return Ok(None);
        };
        let memory = control.reserve(frame.volume() as u64 / 4)?;
        for (number, cell) in puzzle.open_cells().cells().enumerate() {
            if number % (1 << 16) == 0 {
                control.check()?;
            }
            free.insert(cell);
            _ = !puzzle.optional().contains(cell) && required.insert(cell);
        }
        let block = |(orientation, number): (&Orientation, u32)| {
            let indices = orientation.shape.at(frame.min).map(|cell| frame.index(cell));
            let indices: Vec<usize> = indices.collect::<Option<_>>()?;
            let width =
                indices.iter().zip(0..).take_while(|&(&index, place)| index == place).count();
            let (starts, reach) =
                (indices.into_iter().step_by(width).collect(), *orientation.shape.steps().last()?);
            Some(Block { orientation: number, piece: orientation.piece, reach, starts, width })
        };
        let mut blocks: Vec<Block> =
            puzzle.tileset().orientations.iter().zip(0..).filter_map(block).collect();
        blocks.sort_by_key(|block| std::cmp::Reverse(block.starts.len() * block.width));
        let needed = puzzle.pieces().iter().zip(puzzle.stock());
        let needed: u128 = needed.map(|(piece, n)| piece.size() as u128 * u128::from(n.min)).sum();
        let (stock, slack) = (puzzle.stock().to_vec(), puzzle.open_area().checked_sub(needed));
        let (used, frames, next) = (vec![0; stock.len()], Vec::new(), Some((0, 0)));
        Ok(Some(Scan {
            frame,
            free,
            required,
            blocks,
            stock,
            used,
            slack,
            frames,
            next,
            steps: 0,
            memory,
        }))
    }

    /// Takes every tile off, and tries the blocks in a new order that tends to put big ones first.
    pub(super) fn restart(&mut self, random: &mut Random) {
        while let Some(frame) = self.frames.pop() {
            self.lift(&frame);
        }
        self.next = Some((0, 0));
        self.blocks.sort_by_cached_key(|block| {
            std::cmp::Reverse(block.starts.len() * block.width * (1 + random.below(64)))
        });
    }

    pub(super) fn tiles(&self) -> Vec<Placement> {
        let tile = |frame: &Frame| {
            let orientation = self.blocks.get(frame.tried.checked_sub(1)?)?.orientation;
            Some(Placement { anchor: self.frame.cell_at(frame.index), orientation })
        };
        self.frames.iter().filter_map(tile).collect()
    }

    /// Goes on until something happens, or [`Scan::steps`] reaches `end`.
    pub(super) fn advance(&mut self, end: u64, control: &Control) -> Result<Event, Stop> {
        let mut next_check = self.steps;
        while self.steps < end {
            if self.steps >= next_check {
                next_check = self.steps + 10_000;
                control.check()?;
                let frames = 3 * size_of::<Frame>() * self.frames.len();
                self.memory.resize(self.frame.volume() as u64 / 4 + frames as u64)?;
            }
            self.steps += 1;
            if let Some((from, waste)) = self.next.take() {
                let is_met =
                    self.stock.iter().zip(&self.used).all(|(count, &used)| used >= count.min);
                let left = self.free.first_from(from);
                if is_met && left.is_none_or(|from| !self.free.meets_from(&self.required, from)) {
                    return Ok(Event::Found);
                }
                let left = left.filter(|_| Some(waste) <= self.slack);
                self.frames.extend(left.map(|index| Frame { index, tried: 0, waste }));
            } else if let Some(frame) = self.frames.pop() {
                self.lift(&frame);
                self.try_next(frame);
            } else {
                return Ok(Event::Exhausted);
            }
        }
        Ok(Event::Paused)
    }

    /// Takes the frame's next choice and stacks it again, if it has one.
    fn try_next(&mut self, mut frame: Frame) {
        let (index, anchor) = (frame.index, self.frame.cell_at(frame.index));
        let may_stay_empty = !self.required.get(index);
        while let Some(block) = self.blocks.get(frame.tried) {
            frame.tried += 1;
            if self.stock[block.piece].max != Some(self.used[block.piece])
                && self.frame.contains(anchor + block.reach)
                && !(may_stay_empty && self.could_slide(block, index, anchor))
                && block.starts.iter().all(|start| self.free.has_run(index + start, block.width))
            {
                self.steps += block.starts.len() as u64 / 16;
                self.used[block.piece] += 1;
                block
                    .starts
                    .iter()
                    .for_each(|start| self.free.flip_run(index + start, block.width));
                self.next = Some((index, frame.waste));
                return self.frames.push(frame);
            }
        }
        if may_stay_empty && frame.tried == self.blocks.len() {
            // A place a cell further on is as bad, unless something beside it changes.
            let skipped = self.like_run(index);
            self.steps += skipped as u64 / 32;
            self.next = Some((index + skipped, frame.waste + skipped as u128));
            self.frames.push(Frame { tried: frame.tried + 1, ..frame });
        }
    }

    /// The distance between cells that are a row apart.
    fn row(&self) -> usize {
        (self.frame.sides()[1] * self.frame.sides()[2]) as usize
    }

    /// Whether the cells just above a block's place were all left empty.
    fn could_slide(&self, block: &Block, index: usize, anchor: Cell) -> bool {
        let mut top = block.starts.iter().take_while(|&&start| start < self.row());
        anchor[0] > self.frame.min[0]
            && top.all(|start| {
                self.free.has_run(index + start - self.row(), block.width.min(self.row()))
            })
    }

    /// How many cells from `index`, in its row, are free and optional, with the same above them.
    fn like_run(&self, index: usize) -> usize {
        let above =
            |index: usize| index.checked_sub(self.row()).is_some_and(|up| self.free.get(up));
        let is_alike = |&next: &usize| {
            self.free.get(next) && !self.required.get(next) && above(next) == above(index)
        };
        (index..(index + 1).next_multiple_of(self.row())).take_while(is_alike).count()
    }

    fn lift(&mut self, frame: &Frame) {
        if let Some(block) = frame.tried.checked_sub(1).and_then(|last| self.blocks.get(last)) {
            self.used[block.piece] -= 1;
            block
                .starts
                .iter()
                .for_each(|start| self.free.flip_run(frame.index + start, block.width));
        }
    }
}
