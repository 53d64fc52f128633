//! The model, with its tiles and rows numbered as a certificate numbers them.

use crate::answer::Claim;
use crate::geometry::Region;
use crate::model::{Choice, Group, Model, amounts};
use crate::puzzle::{Count, Puzzle};
use crate::runtime::{Control, Random, Reservation, Stop};

pub(super) struct Table {
    /// Every cell has to be covered. An option of the last stock leaves its cell empty.
    pub(super) model: Model,
    pub(super) costs: Vec<i64>,
    /// The claim is that no cover costs this or less.
    pub(super) most: i64,
    /// The cells, the stocks and then the items.
    pub(super) rows: Vec<Row>,
    /// Maps of the cells, which generate the symmetries that are used.
    pub(super) symmetries: Vec<Vec<u32>>,
    /// For each tile, the first that those take it to.
    pub(super) orbits: Vec<u32>,
    _memory: Reservation,
}

pub(super) struct Row {
    pub(super) min: i64,
    pub(super) max: Option<i64>,
    /// The tiles that use it, as the numbers of words and their bits.
    pub(super) users: Vec<(u32, u64)>,
    /// Those that use it more than once, with the amount.
    pub(super) heavy: Vec<(u32, u32)>,
    /// Random bits, for the hash of a position.
    pub(super) key: u128,
}

impl Table {
    pub(super) fn new(puzzle: &Puzzle, claim: Claim, control: &Control) -> Result<Table, Stop> {
        // Where any cell may stay empty, the model's items are the certificate's rows.
        let is_cover = matches!(claim, Claim::Bare(_));
        let mut loose = if is_cover { puzzle.without_minima() } else { puzzle.clone() };
        loose.set_optional(Region::clone(puzzle.board()));
        let given = Model::new(&loose, control)?;
        let _memory =
            control.reserve(16 * given.option_bytes() + 256 * given.cells.len() as u64)?;
        let numbers: Vec<u32> = (0..given.cells.len() as u32).collect();
        let is_optional = |cell: u32| puzzle.optional().contains(given.cells[cell as usize]);
        let stock = given.stock.len() as u32;
        let gaps = numbers.chunks(1).filter(|cells| is_cover || is_optional(cells[0]));
        let gaps = gaps.map(|cells| Choice { cells, items: &[], stock, copies: 1, orientation: 0 });
        let mut options: Vec<(Choice<'_>, usize)> = given.options().chain(gaps).zip(0..).collect();
        options.sort_unstable_by_key(|(option, _)| (option.cells, option.stock));
        control.check()?;
        let model = renumbered(&given, &options);

        let counts = |cell: u32| puzzle.required_area() == 0 || !is_optional(cell);
        let sign = if let Claim::Total { is_maximum: true, .. } = claim { -1 } else { 1 };
        let cost = |&(option, number): &(Choice<'_>, usize)| match claim {
            _ if option.stock == stock => 0,
            Claim::NoTiling => 0,
            Claim::Bare(_) => -(option.cells.iter().filter(|&&cell| counts(cell)).count() as i64),
            Claim::Total { .. } => sign * puzzle.tile_score(given.placement(number)),
        };
        let costs: Vec<i64> = options.iter().map(cost).collect();
        let most = match claim {
            Claim::NoTiling => 0,
            Claim::Bare(bare) => {
                bare as i64 - 1 - numbers.iter().filter(|&&c| counts(c)).count() as i64
            }
            Claim::Total { bound, .. } => {
                let placed: i64 = puzzle.placed().iter().map(|&tile| puzzle.tile_score(tile)).sum();
                sign * (bound - placed) - 1
            }
        };
        let (rows, orbits) = (rows(&model), (0..options.len() as u32).collect());
        let mut table = Table { model, costs, most, rows, symmetries: Vec::new(), orbits, _memory };
        // The rows of `apart` tell a side's two cells apart, so a turn does not keep them.
        if puzzle.rules().apart.is_empty() {
            table.find_symmetries(&Group::of(puzzle, &given, control)?, &options, control)?;
        }
        Ok(table)
    }

    /// The rows that a tile uses besides its cells, with the amounts.
    #[inline]
    pub(super) fn other_uses(&self, option: Choice<'_>) -> impl Iterator<Item = (usize, i64)> {
        let stocks = self.model.cells.len();
        let items = stocks + self.model.stock.len();
        let ruled = amounts(option.items).map(move |(item, n)| (items + item as usize, n.into()));
        std::iter::once((stocks + option.stock as usize, 1)).chain(ruled)
    }

    pub(super) fn is_gap(&self, option: Choice<'_>) -> bool {
        option.stock as usize + 1 == self.model.stock.len()
    }

    /// A rule's row that no tile can meet. If there is one, it is the first.
    pub(super) fn unmet_rule(&self) -> Option<usize> {
        let first = self.model.cells.len() + self.model.stock.len();
        self.rows.get(first).filter(|row| row.users.is_empty()).map(|_| first)
    }

    /// Keeps each symmetry that leaves the pieces and the costs as they are, and joins two orbits.
    fn find_symmetries(
        &mut self,
        group: &Group,
        options: &[(Choice<'_>, usize)],
        control: &Control,
    ) -> Result<(), Stop> {
        let (mut places, mut gaps) = (vec![0; options.len()], vec![0; self.model.cells.len()]);
        for (&(option, number), place) in options.iter().zip(0u32..) {
            places[number] = place;
            if self.is_gap(option) {
                gaps[option.cells[0] as usize] = place;
            }
        }
        for member in group.members.iter().filter(|member| member.pieces.is_sorted()) {
            control.check()?;
            let image = |&(option, number): &(Choice<'_>, usize)| match member.options.get(number) {
                Some(&image) => places[image as usize],
                None => gaps[member.cells[option.cells[0] as usize] as usize],
            };
            let images: Vec<u32> = options.iter().map(image).collect();
            if images.iter().zip(&self.costs).any(|(&to, &cost)| self.costs[to as usize] != cost) {
                continue;
            }
            let mut joins = false;
            for (&image, tile) in images.iter().zip(0..) {
                let [one, other] = [tile, image].map(|tile| first_of(&mut self.orbits, tile));
                self.orbits[one.max(other) as usize] = one.min(other);
                joins |= one != other;
            }
            self.symmetries.extend(joins.then(|| member.cells.clone()));
        }
        for tile in 0..options.len() {
            self.orbits[tile] = first_of(&mut self.orbits, tile as u32);
        }
        Ok(())
    }
}

/// The root of a tile's tree in a union–find forest.
fn first_of(parents: &mut [u32], mut tile: u32) -> u32 {
    while parents[tile as usize] != tile {
        parents[tile as usize] = parents[parents[tile as usize] as usize];
        tile = parents[tile as usize];
    }
    tile
}

/// The model of these options. Its items are those that can be broken, sorted by their users.
fn renumbered(given: &Model, options: &[(Choice<'_>, usize)]) -> Model {
    let mut items = Vec::from_iter(given.items.iter().map(|&count| (Vec::new(), count)));
    for ((option, _), tile) in options.iter().zip(0usize..) {
        amounts(option.items).for_each(|(item, n)| items[item as usize].0.push((tile, n)));
    }
    items.retain(|(users, count)| {
        let all: u64 = users.iter().map(|&(_, amount)| u64::from(amount)).sum();
        count.min > 0 || count.max.is_some_and(|max| all > max)
    });
    items.sort_unstable();
    items.dedup();
    let mut used = vec![Vec::new(); options.len()];
    for ((users, _), item) in items.iter().zip(0u32..) {
        users
            .iter()
            .for_each(|&(tile, n)| used[tile].extend(std::iter::repeat_n(item, n as usize)));
    }
    let stock = [&given.stock[..], &[Count::ANY]].concat();
    let mut model =
        given.without_options(given.cells.clone(), vec![false; given.cells.len()], &stock);
    model.items = items.iter().map(|&(_, count)| count).collect();
    options
        .iter()
        .zip(&used)
        .for_each(|(&(option, _), items)| model.push(Choice { items, ..option }));
    model
}

fn rows(model: &Model) -> Vec<Row> {
    const NO_LIMIT: u64 = 1 << 32;
    let mut random = Random::new(0);
    let cells = std::iter::repeat_n(&const { Count::exactly(1) }, model.cells.len());
    let row = |count: &Count| Row {
        min: count.min.min(NO_LIMIT) as i64,
        max: count.max.filter(|&max| max < NO_LIMIT).map(|max| max as i64),
        users: Vec::new(),
        heavy: Vec::new(),
        key: u128::from(random.bits()) << 64 | u128::from(random.bits()),
    };
    let mut rows: Vec<Row> = cells.chain(&model.stock).chain(&model.items).map(row).collect();
    let (stocks, items) =
        (model.cells.len() as u32, (model.cells.len() + model.stock.len()) as u32);
    for (option, tile) in model.options().zip(0u32..) {
        let own = option.cells.iter().copied().chain([stocks + option.stock]).map(|row| (row, 1));
        for (row, amount) in own.chain(amounts(option.items).map(|(item, n)| (items + item, n))) {
            let Row { users, heavy, .. } = &mut rows[row as usize];
            match users.last_mut().filter(|(word, _)| *word == tile / 64) {
                Some((_, bits)) => *bits |= 1 << (tile % 64),
                None => users.push((tile / 64, 1 << (tile % 64))),
            }
            heavy.extend((amount > 1).then_some((tile, amount)));
        }
    }
    rows
}
