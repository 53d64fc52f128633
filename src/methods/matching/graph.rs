//! A floor as a graph of two colours, and the largest matching in it.

use crate::geometry::Cell;
use crate::model::floor::{Floor, Mark, Spot};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Random, Reservation, Stop};

/// The most ways to cover a cell: each has a bit of a byte.
const MAX_WAYS: usize = 8;
/// No path leads from here to a cell that can be taken.
const FAR: u32 = u32::MAX;
/// The cells to go through between checks of the control.
const STRIDE: usize = 1 << 16;

/// Whether every piece that may be used joins two cells of different colours.
pub(crate) fn applies(puzzle: &Puzzle) -> bool {
    let grid = puzzle.grid();
    let mut usable =
        puzzle.tileset().orientations.iter().filter(|f| puzzle.stock()[f.piece].max != Some(0));
    usable.all(
        |orientation| matches!(orientation.shape.steps(), &[_, step] if grid.two_colour(step) == 1),
    )
}

/// One way to cover a cell.
#[derive(Clone, Copy, Debug)]
struct Way {
    step: Spot,
    /// The same step, between indices.
    offset: isize,
    /// The codes on this cell and on the other.
    codes: [usize; 2],
}

/// Cells are named by their index in the floor's frame, and the matching is the floor's tiles.
pub(super) struct Graph {
    pub(super) floor: Floor,
    ways: Vec<Way>,
    /// For each code, the offset to the other cell of its tile.
    partners: Vec<isize>,
    /// For each open cell, a bit for each way that leads to another.
    edges: Vec<u8>,
    _memory: Reservation,
}

impl Graph {
    /// `None` if matching does not apply, or the board or the pieces are past its limits.
    pub(super) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Graph>, Stop> {
        let usable = |piece: usize| puzzle.stock()[piece].max != Some(0);
        if !applies(puzzle) {
            return Ok(None);
        }
        let Some(floor) = Floor::new(puzzle, control)? else { return Ok(None) };
        let (codes, [_, lines, length]) = (floor.codes(), floor.spots().sides());
        let (mut ways, mut partners) = (Vec::<Way>::new(), Vec::new());
        for (code, entry) in codes.all().iter().enumerate() {
            let mut spots = codes.spots(codes.tile(Cell::ORIGIN, code));
            let (step, other) = spots.find(|&(_, other)| other != code).unwrap_or_default();
            let offset = ((step[0] * lines as i64 + step[1]) * length as i64 + step[2]) as isize;
            partners.push(offset);
            let same = |way: &Way| way.step == step && codes.all()[way.codes[0]].kind == entry.kind;
            if usable(codes.piece(entry.orientation)) && !ways.iter().any(same) {
                ways.push(Way { step, offset, codes: [code, other] });
            }
            if ways.len() > MAX_WAYS {
                return Ok(None);
            }
        }
        // A byte of edges and four of distance for each cell, and the lists of unmatched ones.
        let _memory = control.reserve(6 * floor.marks().len() as u64)?;
        let edges = edges(&floor, &ways, control)?;
        Ok(Some(Graph { floor, ways, partners, edges, _memory }))
    }

    #[inline]
    fn mark(&self, cell: u32) -> Mark {
        self.floor.marks()[cell as usize]
    }

    /// The cells that a tile over `cell` could also cover, each with the number of that way.
    #[inline]
    pub(super) fn neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, usize)> {
        let mut bits = self.edges[cell as usize];
        std::iter::from_fn(move || {
            let way = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some((cell.wrapping_add_signed(self.ways[way].offset as i32), way))
        })
    }

    #[inline]
    pub(super) fn partner(&self, cell: u32) -> Option<u32> {
        self.mark(cell).code().map(|code| cell.wrapping_add_signed(self.partners[code] as i32))
    }

    /// Lays a tile. The cell must be free; its new partner's old one is freed and returned.
    #[inline]
    fn pair(&mut self, cell: u32, (other, way): (u32, usize)) -> Option<u32> {
        let (left, codes) = (self.partner(other), self.ways[way].codes);
        let marks = self.floor.marks_mut();
        if let Some(left) = left {
            marks[left as usize] = marks[left as usize].freed();
        }
        for (cell, code) in [cell, other].into_iter().zip(codes) {
            marks[cell as usize] = marks[cell as usize].covered(code);
        }
        left
    }

    pub(super) fn into_floor(self) -> Floor {
        self.floor
    }

    /// Visits the cells of one colour.
    fn each(&self, wanted: usize, mut visit: impl FnMut(u32, Mark)) {
        let spots = self.floor.spots();
        let length = spots.sides()[2] as usize;
        for (line, start) in self.floor.marks().chunks(length).zip((0..).step_by(length)) {
            let first = wanted ^ self.floor.grid().two_colour(spots.cell_at(start));
            (first..length).step_by(2).for_each(|along| visit((start + along) as u32, line[along]));
        }
    }

    pub(super) fn count(&self, colour: usize, test: impl Fn(Mark) -> bool) -> u64 {
        let mut count = 0;
        self.each(colour, |_, mark| count += u64::from(test(mark)));
        count
    }

    fn cells(&self, colour: usize, test: impl Fn(Mark) -> bool) -> Vec<u32> {
        let mut found = Vec::new();
        self.each(colour, |cell, mark| found.extend(test(mark).then_some(cell)));
        found
    }

    /// Pairs each bare cell with its first free neighbour.
    pub(super) fn pair_in_order(&mut self, control: &Control) -> Result<(), Stop> {
        for start in (0..self.edges.len()).step_by(STRIDE) {
            control.check()?;
            for cell in start as u32..self.edges.len().min(start + STRIDE) as u32 {
                if self.mark(cell) == Mark::BARE
                    && let Some(choice) = { self.free_neighbours(cell).next() }
                {
                    self.pair(cell, choice);
                }
            }
        }
        Ok(())
    }

    /// Pairs bare cells with free neighbours at random. One pass over the cells would leave a
    /// grain that no shuffle removes, so there are several, and each takes a share of them.
    pub(super) fn pair_at_random(
        &mut self,
        mut random: Random,
        control: &Control,
    ) -> Result<(), Stop> {
        for one_in in [8, 6, 4, 3, 2, 1] {
            for cell in 0..self.edges.len() as u32 {
                if (cell as usize).is_multiple_of(STRIDE) {
                    control.check()?;
                }
                if self.mark(cell) == Mark::BARE && random.below(one_in) == 0 {
                    let choice = self.free_neighbours(cell).min_by_key(|_| random.bits());
                    choice.into_iter().for_each(|choice| _ = self.pair(cell, choice));
                }
            }
        }
        Ok(())
    }

    fn free_neighbours(&self, cell: u32) -> impl Iterator<Item = (u32, usize)> {
        self.neighbours(cell).filter(|&(other, _)| self.mark(other).is_free())
    }

    /// Covers as many required cells of one colour as can be, and returns the others. No cell of
    /// the other colour is uncovered, so one call for each colour gives the best for both
    /// (Mendelsohn and Dulmage).
    ///
    /// This is Goldberg and Kennedy's push-relabel method. A bare cell takes the neighbour that
    /// seems nearest to a free cell, whose partner then does the same.
    pub(super) fn saturate(&mut self, colour: usize, control: &Control) -> Result<Vec<u32>, Stop> {
        let (mut active, mut hopeless) = (self.cells(colour, |m| m == Mark::BARE), Vec::new());
        if active.is_empty() {
            return Ok(hopeless);
        }
        // Invariant: no distance is more than the true one.
        let mut distances = vec![0; self.edges.len()];
        let mut ends = self.cells(1 - colour, Mark::is_free);
        ends.extend(self.cells(colour, Mark::is_optional).iter().filter_map(|&c| self.partner(c)));
        let (mut pushes, mut next_measure) = (0, 16 * active.len());
        while !active.is_empty() {
            if pushes >= next_measure {
                control.report("matching", None);
                ends.retain(|&end| self.partner(end).is_none_or(|c| self.mark(c).is_optional()));
                self.measure(&ends, &mut distances, control)?;
                next_measure = pushes + 1 + self.edges.len() / 4;
            }
            if (pushes + active.len()) / STRIDE > pushes / STRIDE {
                control.check()?;
            }
            pushes += active.len();
            active.retain_mut(|cell| {
                let Some(choice) = self.nearest(*cell, &mut distances) else {
                    hopeless.push(*cell);
                    return false;
                };
                let left = self.pair(*cell, choice).filter(|&left| self.mark(left) == Mark::BARE);
                left.inspect(|&left| *cell = left).is_some()
            });
        }
        Ok(hopeless)
    }

    /// The neighbour to take. Whoever takes it next pushes `cell` on to its second choice.
    #[inline]
    fn nearest(&self, cell: u32, distances: &mut [u32]) -> Option<(u32, usize)> {
        // Ties go a different way from cell to cell, or every path would run along one axis.
        let turn = (cell.wrapping_mul(0x9e37_79b9) >> 29) as usize;
        let (mut best, mut least, mut second) = ((0, 0), (FAR, 0), FAR);
        for choice in self.neighbours(cell) {
            let rank = (distances[choice.0 as usize], choice.1 ^ turn);
            second = second.min(rank.0.max(least.0));
            (best, least) = if rank < least { (choice, rank) } else { (best, least) };
        }
        (least.0 < FAR).then(|| {
            distances[best.0 as usize] = second.saturating_add(1);
            best
        })
    }

    /// Makes the distances true, by a breadth-first search from the cells where a path may end.
    fn measure(&self, ends: &[u32], distances: &mut [u32], control: &Control) -> Result<(), Stop> {
        distances.fill(FAR);
        ends.iter().for_each(|&end| distances[end as usize] = 0);
        let (mut level, mut next, mut distance) = (ends.to_vec(), Vec::new(), 0);
        while !level.is_empty() {
            distance += 1;
            if distance % 64 == 0 || level.len() > STRIDE / 64 {
                control.check()?;
            }
            for cell in level.drain(..) {
                for further in self.neighbours(cell).filter_map(|(other, _)| self.partner(other)) {
                    if distances[further as usize] == FAR {
                        distances[further as usize] = distance;
                        next.push(further);
                    }
                }
            }
            std::mem::swap(&mut level, &mut next);
        }
        Ok(())
    }
}

fn edges(floor: &Floor, ways: &[Way], control: &Control) -> Result<Vec<u8>, Stop> {
    let (spots, marks) = (floor.spots(), floor.marks());
    let (length, kinds) = (spots.sides()[2] as i64, floor.grid().kinds());
    let mut edges = vec![0; marks.len()];
    for start in (0..marks.len()).step_by(length as usize) {
        if start % STRIDE < length as usize {
            control.check()?;
        }
        let first = spots.cell_at(start);
        for (number, way) in ways.iter().enumerate() {
            let along = (-way.step[2]).max(0)..length.min(length - way.step[2]);
            let Some(to) = spots.index(first + way.step + Cell([0, 0, along.start])) else {
                continue;
            };
            let kind = usize::from(floor.codes().all()[way.codes[0]].kind);
            let cells = edges[start..].iter_mut().zip(0..).skip(along.start as usize);
            for ((edges, place), &other) in cells.zip(&marks[to..to + along.count()]) {
                *edges |= u8::from((other != Mark::WALL) & (place & (kinds - 1) == kind)) << number;
            }
        }
    }
    Ok(edges)
}
