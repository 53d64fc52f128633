//! The rules between tiles as items of the exact cover: sites on the board that the tiles together
//! must use often enough, or not too often.
//!
//! Where every cell is covered, a rule says what some tile must do, which is a single clause. Near
//! an optional cell it has to count what the tiles do instead.
//!
//! | rule | site | all covered | some optional |
//! |---|---|---|---|
//! | `max_meet` | a corner | enough of its cells share a tile | few enough tiles touch it |
//! | `max_joint` | a run one too long | a tile crosses it | not every side has two tiles |
//! | `fault_free` | a line | a tile crosses it | the same |
//! | `apart` | a side, and a piece | not both that piece and one it avoids | the same |

use std::iter::{repeat_n, successors};

use rustc_hash::FxHashMap;

use crate::geometry::{Cell, Lines};
use crate::puzzle::{Count, Features, Puzzle};
use crate::runtime::{Control, Reservation, Stop};

const AT_LEAST_ONCE: Count = Count { min: 1, max: None };

/// What a tile on some cell adds to an item. Cells are named by their numbers.
#[derive(Clone, Copy)]
enum Use {
    /// One for each of its cells at this corner but the first.
    Shares,
    /// One, however many cells it has at this corner.
    Touches,
    /// One, if it covers this cell too.
    Joins(u32),
    /// One for each side, if it does not cover this cell.
    Borders(u32),
    /// The same, if it is this piece.
    BordersAs(u32, u32),
    /// The same, if it keeps apart from this piece.
    BordersAgainst(u32, u32),
}

/// The items of a puzzle, and how each tile uses them.
pub(super) struct Sites<'a> {
    puzzle: &'a Puzzle,
    /// The open cells have the model's numbers, and those of the placed pieces follow.
    numbers: FxHashMap<Cell, u32>,
    /// Each has a minimum or a maximum, never both. The placed pieces have had their share.
    pub(super) counts: Vec<Count>,
    uses: Vec<Vec<(u32, Use)>>,
    bytes: u64,
    memory: Reservation,
}

impl<'a> Sites<'a> {
    /// `None` if the puzzle has no rule between tiles.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        open: &[Cell],
        control: &Control,
    ) -> Result<Option<Sites<'a>>, Stop> {
        if !puzzle.features().intersects(Features::BETWEEN_TILES) {
            return Ok(None);
        }
        let (tileset, grid, rules) = (puzzle.tileset(), puzzle.grid(), puzzle.rules());
        let taken = puzzle.placed().iter().flat_map(|&tile| tileset.cells(tile));
        let cells: Vec<Cell> = open.iter().copied().chain(taken).collect();
        let bytes = 128 * cells.len() as u64;
        let mut sites = Sites {
            memory: control.reserve(bytes)?,
            numbers: cells.iter().copied().zip(0..).collect(),
            counts: Vec::new(),
            uses: vec![Vec::new(); cells.len()],
            bytes,
            puzzle,
        };
        let (stars, families) = (grid.stars(), grid.lines());
        let mut shy: Vec<usize> = rules.apart.iter().flatten().copied().collect();
        shy.sort_unstable();
        shy.dedup();
        let mut lines = FxHashMap::default();
        for (&cell, number) in cells.iter().zip(0..) {
            if number % 64 == 63 {
                control.check()?;
                sites.memory.resize(sites.bytes)?;
            }
            if let Some(most) = rules.max_meet {
                stars.iter().for_each(|star| sites.add_corners(cell, star, most));
            }
            for (family, &each) in families.iter().enumerate() {
                let Some([_, other]) = sites.side(cell, each) else { continue };
                if let Some(most) = rules.max_joint {
                    sites.add_run(cell, each, most as usize);
                }
                if rules.fault_free {
                    let line = lines.entry((family, cell.along(each.height)));
                    let item = *line.or_insert_with(|| sites.add_item(AT_LEAST_ONCE));
                    sites.add_use(number, item, Use::Joins(other));
                }
            }
            sites.add_sides(cell, &shy);
        }
        let mut used = Vec::new();
        for &tile in puzzle.placed() {
            let covered: Vec<u32> = tileset.cells(tile).map(|cell| sites.numbers[&cell]).collect();
            sites.used_by(tileset.orientation(tile).piece, &covered, &mut used);
            spend(&mut sites.counts, &used);
        }
        Ok(Some(sites))
    }

    /// The items that a tile on these sorted `cells` uses, in order, each once for each use.
    pub(super) fn used_by(&self, piece: usize, cells: &[u32], used: &mut Vec<u32>) {
        let covers = |cell: u32| cells.binary_search(&cell).is_ok();
        let holds = |&&(_, way): &&(u32, Use)| match way {
            Use::Shares | Use::Touches => true,
            Use::Joins(other) => covers(other),
            Use::Borders(other) => !covers(other),
            Use::BordersAs(other, own) => own as usize == piece && !covers(other),
            Use::BordersAgainst(other, shy) => {
                !covers(other) && self.puzzle.rules().keeps_apart(piece, shy as usize)
            }
        };
        let all = cells.iter().flat_map(|&cell| &self.uses[cell as usize]);
        let mut all: Vec<(u32, Use)> = all.filter(holds).copied().collect();
        all.sort_unstable_by_key(|&(item, _)| item);
        used.clear();
        for same in all.chunk_by(|one, other| one.0 == other.0) {
            let (item, way) = same[0];
            let amount = match way {
                Use::Shares => same.len() - 1,
                Use::Touches | Use::Joins(_) => 1,
                _ => same.len(),
            };
            used.extend(repeat_n(item, amount));
        }
    }

    fn number(&self, cell: Cell) -> Option<u32> {
        self.numbers.get(&self.puzzle.fold(cell)).copied()
    }

    fn may_stay_empty(&self, cell: Cell) -> bool {
        let cell = self.puzzle.fold(cell);
        self.puzzle.optional().contains(cell) && self.puzzle.is_open(cell)
    }

    /// The cells on both sides of the side that `cell` names, if both are on the board.
    fn side(&self, cell: Cell, lines: Lines) -> Option<[u32; 2]> {
        let own = self.number(cell).filter(|_| self.puzzle.grid().kind(cell) == 0)?;
        Some([own, self.number(cell + lines.across)?])
    }

    fn add_item(&mut self, count: Count) -> u32 {
        self.bytes += 2 * size_of::<Count>() as u64;
        self.counts.push(count);
        self.counts.len() as u32 - 1
    }

    fn add_use(&mut self, cell: u32, item: u32, way: Use) {
        self.bytes += 2 * size_of::<(u32, Use)>() as u64;
        self.uses[cell as usize].push((item, way));
    }

    /// The corners of this kind whose first cell on the board is `cell`.
    fn add_corners(&mut self, cell: Cell, star: &[Cell], most: u32) {
        let grid = self.puzzle.grid();
        for place in (0..star.len()).filter(|&place| grid.kind(star[place]) == grid.kind(cell)) {
            let around = star.iter().map(|&member| member + (cell - star[place]));
            if around.clone().take(place).any(|earlier| self.number(earlier).is_some()) {
                continue;
            }
            let mut cells: Vec<u32> = around.clone().filter_map(|c| self.number(c)).collect();
            cells.sort_unstable();
            cells.dedup();
            let excess = (cells.len() as u64).saturating_sub(most.into());
            let (count, way) = match around.into_iter().any(|cell| self.may_stay_empty(cell)) {
                _ if excess == 0 => continue,
                true => (Count { min: 0, max: Some(most.into()) }, Use::Touches),
                false => (Count { min: excess, max: None }, Use::Shares),
            };
            let item = self.add_item(count);
            cells.into_iter().for_each(|cell| self.add_use(cell, item, way));
        }
    }

    /// The run from `first` that is one side longer than `most`, if the board has room for it.
    fn add_run(&mut self, first: Cell, lines: Lines, most: usize) {
        let next = |&cell: &Cell| Some(self.puzzle.fold(cell + lines.along?));
        let run = successors(Some(first), |cell| next(cell).filter(|&cell| cell != first));
        let run = run.take(most + 1).map_while(|cell| Some((cell, self.side(cell, lines)?)));
        let run: Vec<(Cell, [u32; 2])> = run.collect();
        if run.len() <= most {
            return;
        }
        let mut cells = run.iter().flat_map(|&(cell, _)| [cell, cell + lines.across]);
        let is_loose = cells.any(|cell| self.may_stay_empty(cell));
        let all_but_one = Count { min: 0, max: Some(2 * run.len() as u64 - 1) };
        let item = self.add_item(if is_loose { all_but_one } else { AT_LEAST_ONCE });
        for (_, [one, other]) in run {
            if is_loose {
                self.add_use(one, item, Use::Borders(other));
                self.add_use(other, item, Use::Borders(one));
            } else {
                self.add_use(one, item, Use::Joins(other));
            }
        }
    }

    /// For each later neighbour of `cell`, an item for each piece that keeps apart from some.
    fn add_sides(&mut self, cell: Cell, shy: &[usize]) {
        let own = self.numbers[&cell];
        for other in self.puzzle.grid().neighbours(cell).filter(|&other| other > cell) {
            let Some(other) = self.number(other).filter(|&other| other != own) else { continue };
            for &piece in shy {
                let item = self.add_item(Count { min: 0, max: Some(1) });
                self.add_use(own, item, Use::BordersAs(other, piece as u32));
                self.add_use(other, item, Use::BordersAgainst(own, piece as u32));
            }
        }
    }
}

/// Each item of a sorted list, with the number of times that it stands there.
pub(crate) fn amounts(used: &[u32]) -> impl Iterator<Item = (u32, u32)> + Clone {
    used.chunk_by(u32::eq).map(|same| (same[0], same.len() as u32))
}

/// Takes a tile's uses from the counts. If that is too many, an item is added that nothing meets.
pub(super) fn spend(counts: &mut Vec<Count>, used: &[u32]) {
    for (item, amount) in amounts(used) {
        match counts[item as usize].less(amount.into()) {
            Some(left) => counts[item as usize] = left,
            None => counts.push(AT_LEAST_ONCE),
        }
    }
}
