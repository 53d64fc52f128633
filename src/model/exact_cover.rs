//! A puzzle as an exact cover, for boards small enough to list every placement.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::items::Sites;
use super::{amounts, anchors_within};
use crate::answer::Tiling;
use crate::geometry::{Cell, Grid};
use crate::puzzle::{Count, Features, Placement, Puzzle};
use crate::runtime::{Control, Reservation, Stop};

/// Choose options so that each cell is covered once, or at most once if it is optional, and so
/// that the copies taken from each stock, and the uses of each item, are within its count. Placed
/// pieces are left out.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) grid: Grid,
    /// Those of the puzzle that it was made from.
    pub(crate) features: Features,
    /// In sorted order. Options name a cell by its place here.
    pub(crate) cells: Vec<Cell>,
    pub(crate) optional: Vec<bool>,
    /// One for each piece.
    pub(crate) stock: Vec<Count>,
    /// What the rules between tiles ask. Each has a minimum or a maximum, never both.
    pub(crate) items: Vec<Count>,
    options: Vec<Entry>,
    /// The cells and then the items of each option, end to end.
    covered: Vec<u32>,
    _memory: Option<Arc<Reservation>>,
}

#[derive(Clone, Debug)]
struct Entry {
    cells: Range<u32>,
    stock: u32,
    copies: u32,
    orientation: u32,
}

/// One option of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice<'a> {
    /// In increasing order, and never empty.
    pub(crate) cells: &'a [u32],
    /// In increasing order, and each once for each use. See [`amounts`].
    pub(crate) items: &'a [u32],
    pub(crate) stock: u32,
    /// How many copies it takes from the stock: 1, unless it stands for a symmetric set of tiles.
    pub(crate) copies: u32,
    /// The orientation that lies on these cells.
    pub(crate) orientation: u32,
}

impl Model {
    /// The options come in order of their first cell, and then of their orientation.
    pub(crate) fn new(puzzle: &Puzzle, control: &Control) -> Result<Model, Stop> {
        const BYTES_A_CELL: u128 = 96;
        let cell_bytes = u64::try_from(puzzle.open_area().saturating_mul(BYTES_A_CELL));
        let cell_bytes = cell_bytes.map_err(|_| Stop::Memory)?;
        let mut memory = control.reserve(cell_bytes)?;
        let cells: Vec<Cell> = puzzle.board().cells().filter(|&c| puzzle.is_open(c)).collect();
        let places: FxHashMap<Cell, u32> = cells.iter().copied().zip(0..).collect();
        let optional = cells.iter().map(|&cell| puzzle.optional().contains(cell)).collect();
        let sites = Sites::new(puzzle, &cells, control)?;
        let mut model = Model {
            items: sites.as_ref().map_or(Vec::new(), |sites| sites.counts.clone()),
            grid: puzzle.grid(),
            features: puzzle.features(),
            cells,
            optional,
            stock: puzzle.stock().to_vec(),
            options: Vec::new(),
            covered: Vec::new(),
            _memory: None,
        };
        // A big piece may lie on many cells before one is found to be off the board.
        let shapes = puzzle.tileset().orientations.iter().map(|orientation| &orientation.shape);
        let anchors = Vec::from_iter(shapes.map(|s| anchors_within(puzzle.board().frame(), s)));
        let (mut covered, mut used) = (Vec::new(), Vec::new());
        for first in 0..model.cells.len() {
            if first % 64 == 63 {
                control.check()?;
                if first % (1 << 16) == 63 {
                    control.report("listing placements", None);
                }
                // A growing vector is held twice while it moves.
                memory.resize(cell_bytes + 3 * model.option_bytes())?;
            }
            let anchor = model.cells[first];
            for (orientation, number) in puzzle.tileset().orientations.iter().zip(0..) {
                if orientation.shape.kind() != model.grid.kind(anchor)
                    || !anchors[number as usize].contains(anchor)
                    || model.stock[orientation.piece].max == Some(0)
                {
                    continue;
                }
                covered.clear();
                covered.extend(orientation.shape.at(anchor).map_while(|cell| places.get(&cell)));
                if covered.len() < orientation.shape.len()
                    || !puzzle.suits_colours(Placement { anchor, orientation: number })
                {
                    continue;
                }
                sites
                    .iter()
                    .for_each(|sites| sites.used_by(orientation.piece, &covered, &mut used));
                if model.covered.len() + covered.len() + used.len() > u32::MAX as usize {
                    return Err(Stop::Memory);
                }
                if model.has_room_for(&used) {
                    let (cells, items, stock) = (&covered, &used, orientation.piece as u32);
                    model.push(Choice { cells, items, stock, copies: 1, orientation: number });
                }
            }
        }
        memory.resize(cell_bytes / 2 + model.option_bytes())?;
        Ok(Model { _memory: Some(Arc::new(memory)), ..model })
    }

    /// At least the [`Model::option_bytes`] of a puzzle's model, without making it.
    pub(crate) fn bytes_for(puzzle: &Puzzle) -> u64 {
        let usable =
            puzzle.tileset().orientations.iter().filter(|f| puzzle.stock()[f.piece].max != Some(0));
        let bytes = usable.map(|orientation| {
            let anchors = anchors_within(puzzle.board().frame(), &orientation.shape).volume();
            let each = size_of::<Entry>() + size_of::<u32>() * orientation.shape.len();
            let places = anchors.min(puzzle.open_area()) / puzzle.grid().kinds() as u128;
            places.saturating_mul(each as u128)
        });
        // Small enough to add and multiply freely, and still beyond any memory.
        bytes.fold(0, u128::saturating_add).min(1 << 52) as u64
    }

    /// The start of a model that is derived from this one, with the same items.
    pub(crate) fn without_options(
        &self,
        cells: Vec<Cell>,
        optional: Vec<bool>,
        stock: &[Count],
    ) -> Model {
        Model { items: self.items.clone(), ..self.without_items(cells, optional, stock.to_vec()) }
    }

    /// The same, with no items yet.
    pub(super) fn without_items(
        &self,
        cells: Vec<Cell>,
        optional: Vec<bool>,
        stock: Vec<Count>,
    ) -> Model {
        let (items, options, covered) = Default::default();
        Model { cells, optional, stock, items, options, covered, _memory: None, ..*self }
    }

    /// Uses beyond an item's minimum are left out, if it has no maximum.
    pub(crate) fn push(&mut self, Choice { cells, items, stock, copies, orientation }: Choice<'_>) {
        let start = self.covered.len() as u32;
        self.covered.extend_from_slice(cells);
        self.options.push(Entry {
            cells: start..self.covered.len() as u32,
            stock,
            copies,
            orientation,
        });
        for (item, amount) in amounts(items) {
            let Count { min, max } = self.items[item as usize];
            let amount = u64::from(amount).min(max.unwrap_or(min));
            self.covered.extend(std::iter::repeat_n(item, amount as usize));
        }
    }

    /// Whether these sorted uses are within every item's maximum. Each option's must be.
    pub(crate) fn has_room_for(&self, used: &[u32]) -> bool {
        amounts(used).all(|(item, amount)| self.items[item as usize].less(amount.into()).is_some())
    }

    /// Whether these options together use each item as its count asks.
    pub(crate) fn keeps_rules(&self, chosen: &[u32]) -> bool {
        let mut used = vec![0u32; self.items.len()];
        let items = chosen.iter().flat_map(|&number| self.option(number as usize).items);
        items.for_each(|&item| used[item as usize] += 1);
        self.items.iter().zip(used).all(|(count, used)| count.allows(used.into()))
    }

    /// Whether some item has a minimum, and no option that uses it.
    pub(crate) fn has_unmet_item(&self) -> bool {
        let mut unmet: Vec<bool> = self.items.iter().map(|count| count.min > 0).collect();
        if !unmet.is_empty() {
            self.options().flat_map(|o| o.items).for_each(|&item| unmet[item as usize] = false);
        }
        unmet.contains(&true)
    }

    /// The memory that the options take, as a yardstick for tables made from them.
    pub(crate) fn option_bytes(&self) -> u64 {
        let items = size_of_val(&self.items[..]);
        (size_of_val(&self.options[..]) + size_of_val(&self.covered[..]) + items) as u64
    }

    pub(crate) fn option_count(&self) -> usize {
        self.options.len()
    }

    #[inline]
    pub(crate) fn option(&self, number: usize) -> Choice<'_> {
        let Entry { ref cells, stock, copies, orientation } = self.options[number];
        let end = match self.options.get(number + 1) {
            _ if self.items.is_empty() => cells.end as usize,
            Some(next) => next.cells.start as usize,
            None => self.covered.len(),
        };
        Choice {
            cells: &self.covered[cells.start as usize..cells.end as usize],
            items: self.covered.get(cells.end as usize..end).unwrap_or_default(),
            stock,
            copies,
            orientation,
        }
    }

    pub(crate) fn options(&self) -> impl ExactSizeIterator<Item = Choice<'_>> + Clone {
        (0..self.options.len()).map(|number| self.option(number))
    }

    /// For each cell, the numbers of the options that cover it.
    pub(crate) fn covering(&self) -> Vec<Vec<u32>> {
        let mut covering = vec![Vec::new(); self.cells.len()];
        for (option, number) in self.options().zip(0..) {
            option.cells.iter().for_each(|&cell| covering[cell as usize].push(number));
        }
        covering
    }

    /// Where an option lies, if it stands for one tile.
    pub(crate) fn placement(&self, number: usize) -> Placement {
        let option = self.option(number);
        Placement { anchor: self.cells[option.cells[0] as usize], orientation: option.orientation }
    }

    /// The options that stand for these tiles, in increasing order.
    pub(crate) fn options_of(&self, tiles: impl Iterator<Item = Placement>) -> Vec<u32> {
        let tiles: FxHashSet<Placement> = tiles.collect();
        let numbers = 0..self.option_count() as u32;
        numbers.filter(|&number| tiles.contains(&self.placement(number as usize))).collect()
    }

    /// The tiling of `puzzle` that the chosen options make.
    pub(crate) fn tiling(&self, puzzle: &Puzzle, chosen: &[u32]) -> Tiling {
        let mut tiles: Vec<_> =
            chosen.iter().map(|&number| self.placement(number as usize)).collect();
        tiles.sort_unstable();
        puzzle.tiling(tiles)
    }
}
