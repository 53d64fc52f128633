//! A board with tiles on it, at two bytes a cell. Repair, matching and the best cover all work on
//! one, and it then serves as their answer.

mod codes;
mod strip;

use std::sync::Arc;

pub(crate) use codes::{Codes, Laid};
pub(crate) use strip::{Mark, Strip};

use crate::answer::{Placements, TileSource};
use crate::geometry::{Bounds, Cell, Grid, MAX_STORED_CELLS, Region};
use crate::puzzle::{Placement, Puzzle, Tileset};
use crate::runtime::{Control, Reservation, Stop};

/// Up to this many cells, a frame is kept whole however few of them are on the board.
const SMALL_FRAME: u128 = 1 << 22;

/// A cell's place on a floor, counted from 0 and [`Grid::packed`], so that memory runs along its
/// last axis. Spots sort as their cells do.
pub(crate) type Spot = Cell;

/// The steps to the neighbours of a spot whose last coordinate is even, and odd.
pub(crate) fn neighbour_steps(grid: Grid) -> [Vec<Spot>; 2] {
    [0, 1].map(|parity| {
        let cell = Cell([0, 0, parity % grid.kinds() as i64]);
        grid.neighbours(cell).map(|other| grid.packed(other - cell)).collect()
    })
}

/// The open cells of a puzzle, and the tiles laid on them so far.
pub(crate) struct Floor {
    tileset: Arc<Tileset>,
    codes: Codes,
    frame: Bounds,
    /// One for each cell of the frame, in sorted order.
    marks: Vec<Mark>,
    _memory: Reservation,
}

impl Floor {
    /// A floor with no tile. `None` if the board is too big or too scattered to keep so, or the
    /// pieces have too many cells.
    pub(crate) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Floor>, Stop> {
        let mut frame = puzzle.board().frame();
        if puzzle.grid().kinds() > 1 {
            (frame.min[2], frame.max[2]) = (0, 1);
        }
        let most = MAX_STORED_CELLS.min(puzzle.board().area().saturating_mul(256).max(SMALL_FRAME));
        let Some(codes) =
            Codes::of(puzzle.tileset()).filter(|_| (1..=most).contains(&frame.volume()))
        else {
            return Ok(None);
        };
        let _memory = control.reserve(frame.volume() as u64 * size_of::<Mark>() as u64)?;
        let mut floor =
            Floor { tileset: puzzle.tileset().clone(), codes, frame, marks: Vec::new(), _memory };
        floor.clear(puzzle);
        Ok(Some(floor))
    }

    /// Takes every tile off.
    pub(crate) fn clear(&mut self, puzzle: &Puzzle) {
        let (board, volume) = (puzzle.board(), self.frame.volume() as usize);
        let mark = |open: bool| if open { Mark::BARE } else { Mark::WALL };
        self.marks.clear();
        self.marks.reserve_exact(volume);
        if let Some(bitmap) = board.as_bitmap().filter(|bitmap| bitmap.frame() == self.frame) {
            self.marks.extend((0..volume).map(|index| mark(bitmap.get(index))));
        } else if let Some(holes) = board.holes_in_block(volume / 64)
            && board.frame() == self.frame
        {
            self.marks.resize(volume, Mark::BARE);
            self.set_all(holes, Mark::WALL);
        } else {
            self.marks.resize(volume, Mark::WALL);
            self.set_all(board.cells(), Mark::BARE);
        }
        self.set_all(puzzle.optional().cells(), Mark::BARE.with_optional(true));
        self.set_all(puzzle.placed().iter().flat_map(|&t| puzzle.tileset().cells(t)), Mark::WALL);
    }

    /// Makes just these cells optional.
    pub(crate) fn set_optional(&mut self, optional: &Region) {
        self.marks.iter_mut().for_each(|mark| *mark = mark.with_optional(false));
        for index in optional.cells().filter_map(|cell| self.frame.index(cell)) {
            self.marks[index] = self.marks[index].with_optional(self.marks[index] != Mark::WALL);
        }
    }

    /// The tiles must lie on free cells.
    pub(crate) fn lay_all(&mut self, tiles: impl Iterator<Item = Placement>) {
        for Placement { anchor, orientation } in tiles {
            let anchor = self.spot(anchor);
            self.whole().lay(Laid { anchor, orientation });
        }
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.marks.iter().any(|mark| mark.code().is_some())
    }

    pub(crate) fn count(&self, test: impl Fn(Mark) -> bool) -> u64 {
        self.marks.iter().map(|&mark| u64::from(test(mark))).sum()
    }

    /// In sorted order.
    pub(crate) fn spots_where(&self, test: impl Fn(Mark) -> bool) -> impl Iterator<Item = Spot> {
        let (spots, marks) = (self.spots(), self.marks.iter().enumerate());
        marks.filter(move |&(_, &mark)| test(mark)).map(move |(index, _)| spots.cell_at(index))
    }

    fn set_all(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        let frame = self.frame;
        cells.into_iter().filter_map(|c| frame.index(c)).for_each(|at| self.marks[at] = mark);
    }

    pub(crate) fn grid(&self) -> Grid {
        self.tileset.grid
    }

    pub(crate) fn codes(&self) -> &Codes {
        &self.codes
    }

    /// The cells that [`Floor::marks`] stand for.
    pub(crate) fn frame(&self) -> Bounds {
        self.frame
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn marks_mut(&mut self) -> &mut [Mark] {
        &mut self.marks
    }

    /// Every spot. [`Bounds::index`] gives a spot the same number as the frame gives its cell.
    pub(crate) fn spots(&self) -> Bounds {
        Bounds { min: Cell::ORIGIN, max: self.spot(self.frame.max) }
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.grid().packed(cell - self.frame.min)
    }

    #[inline]
    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.frame.min + self.grid().unpacked(spot)
    }

    pub(crate) fn whole(&mut self) -> Strip<'_> {
        let bounds = self.spots();
        Strip { marks: &mut self.marks, bounds, sides: bounds.sides(), codes: &self.codes }
    }

    /// The floor cut before row `first`, which is not 0, and every `height` rows from there.
    pub(crate) fn strips(&mut self, first: usize, height: usize) -> Vec<Strip<'_>> {
        let mut bounds = self.spots();
        let row = (bounds.sides()[1] * bounds.sides()[2]) as usize;
        let cut = first.saturating_mul(row).min(self.marks.len());
        let (top, rest) = self.marks.split_at_mut(cut);
        let strips = std::iter::once(top).chain(rest.chunks_mut(height.saturating_mul(row)));
        bounds.max[0] = -1;
        strips
            .map(|marks| {
                bounds.min[0] = bounds.max[0] + 1;
                bounds.max[0] += (marks.len() / row) as i64;
                Strip { marks, bounds, sides: bounds.sides(), codes: &self.codes }
            })
            .collect()
    }

    /// The tiles anchored within `spots`, in sorted order.
    fn anchored_in(&self, spots: Bounds) -> impl Iterator<Item = Placement> + Send {
        let all = self.spots();
        let spots = spots.intersection(&all);
        let length = spots.sides()[2] as usize;
        let mut starts = spots;
        starts.max[2] = starts.max[2].min(starts.min[2]);
        starts.cells().flat_map(move |start| {
            let line = all.index(start).map_or(&[][..], |at| &self.marks[at..at + length]);
            line.iter().zip(0..).filter_map(move |(mark, along)| {
                let code = self.codes.all()[mark.code()?];
                let anchor = || self.cell(start + Cell([0, 0, along]));
                (code.step == Cell::ORIGIN)
                    .then(|| Placement { anchor: anchor(), orientation: code.orientation })
            })
        })
    }
}

impl TileSource for Floor {
    fn placements(&self) -> Placements<'_> {
        Box::new(self.anchored_in(self.spots()))
    }

    fn visit(&self, visit: &mut dyn FnMut(&[Placement])) {
        const RUN: usize = 256;
        let codes = self.codes.all();
        let anchors = codes.iter().map(|code| code.step == Cell::ORIGIN);
        let is_anchor: Vec<bool> = [false].into_iter().chain(anchors).collect();
        let (spots, mut places, mut tiles) = (self.spots(), [0; RUN + 1], Vec::new());
        let length = spots.sides()[2] as usize;
        for (line, start) in self.marks.chunks(length).zip((0..).step_by(length)) {
            for (run, from) in line.chunks(RUN).zip((0..).step_by(RUN)) {
                // Anchors come at random, so they are gathered with no branch to mispredict.
                let mut found = 0;
                for (place, mark) in run.iter().enumerate() {
                    places[found] = place;
                    found += usize::from(is_anchor[mark.code().map_or(0, |code| code + 1)]);
                }
                let first = spots.cell_at(start + from);
                tiles.clear();
                tiles.extend(places[..found].iter().map(|&place| Placement {
                    anchor: self.cell(first + Cell([0, 0, place as i64])),
                    orientation: codes[run[place].code().unwrap_or(0)].orientation,
                }));
                visit(&tiles);
            }
        }
    }

    fn tally(&self, tileset: &Tileset) -> Vec<u128> {
        self.codes.tally(&self.marks, tileset.names.len()).into_iter().map(u128::from).collect()
    }

    fn touching<'a>(&'a self, tileset: &'a Tileset, window: Bounds) -> Placements<'a> {
        let window = window.intersection(&self.frame);
        if window.is_empty() {
            return Box::new(std::iter::empty());
        }
        let steps = Bounds::around(self.codes.all().iter().map(|code| code.step));
        let near = Bounds {
            min: self.spot(window.min) - steps.max,
            max: self.spot(window.max) - steps.min,
        };
        let touches =
            move |&tile: &Placement| tileset.cells(tile).any(|cell| window.contains(cell));
        Box::new(self.anchored_in(near).filter(touches))
    }

    fn has_quick_windows(&self) -> bool {
        true
    }
}
