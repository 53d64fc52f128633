//! Counts a board that looks the same from both ends by crossing only half of it.
//!
//! If reversing the order of the cells turns options into options, the options pair off into an
//! earlier and a later half, but for a few at the very centre that are their own mirror images.
//! The two halves share only a *band* of cells. One table then serves for both: a state of the
//! earlier half completes the mirror image of the state that covers the rest of the band.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Plan;
use super::counter::Counter;
use super::digits::Products;
use super::key::{Index, Key};
use super::pass::Pass;
use super::snapshot::Snapshots;
use super::steps::Slot;
use super::table::{Chunk, Pool, Table, records_in};
use crate::model::Model;
use crate::runtime::{Control, Result, Stop, parallel};

/// The states that meet are of one word.
pub(super) const MAX_WIDTH: u32 = 64;
/// With fewer states than this at each step, finding the symmetry costs more than it saves.
const WORTH_HALVING: f64 = 32.0;

/// The earlier half of a symmetric model.
pub(super) struct Half {
    /// Its optional cells are those that the later half, or a central option, may cover.
    model: Model,
    band: Vec<u32>,
    /// The other options that reach the band.
    rest: Model,
    /// The options that are their own mirror images. No two fit together.
    central: Vec<u32>,
}

impl Half {
    pub(super) fn of(plan: &Plan<'_>, control: &Control) -> Result<Option<Half>, Stop> {
        let (whole, area) = (plan.model, plan.model.cells.len());
        let is_fit = plan.width <= MAX_WIDTH
            && whole.items.is_empty()
            && plan.order.cost() >= WORTH_HALVING * area as f64
            && !whole.optional.contains(&true)
            && plan.covering.iter().all(|options| !options.is_empty())
            && plan.counters.fields.iter().flatten().all(Counter::is_exact);
        if !is_fit {
            return Ok(None);
        }
        let _memory = control.reserve(8 * whole.option_bytes())?;
        let Some((earlier, central)) = pair_off(plan) else { return Ok(None) };
        let blank = vec![false; area];
        let mut model = whole.without_options(whole.cells.clone(), blank, &whole.stock);
        let (mut band, mut rest) = (Vec::new(), model.clone());
        let cells = |&number: &u32| whole.option(number as usize).cells;
        earlier.iter().for_each(|&number| model.push(whole.option(number as usize)));
        for &cell in earlier.iter().chain(&central).flat_map(cells) {
            model.optional[mirror(plan, cell) as usize] = true;
        }
        let is_later = |cell: u32| model.optional[cell as usize];
        band.extend((0..area as u32).filter(|&c| is_later(c) && is_later(mirror(plan, c))));
        let in_all = |cell: &u32| central.iter().all(|option| cells(option).contains(cell));
        if band.len() > MAX_WIDTH as usize || !band.iter().any(in_all) {
            return Ok(None);
        }
        let mut near: Vec<u32> =
            band.iter().flat_map(|&cell| &plan.covering[cell as usize]).copied().collect();
        near.retain(|number| earlier.binary_search(number).is_err());
        near.sort_unstable();
        near.dedup();
        near.into_iter().for_each(|number| rest.push(whole.option(number as usize)));
        Ok(Some(Half { model, band, rest, central }))
    }

    /// The number of tilings of the `whole` plan's model.
    pub(super) fn count(
        &self,
        whole: &Plan<'_>,
        snapshots: Option<&mut Snapshots>,
        control: &Control,
    ) -> Result<BigUint> {
        let (plan, area) = (self.plan(whole, control)?, whole.order.cells.len());
        let start = self.band_start(whole);
        let mut pass = Pass::<1>::new(whole, control)?;
        let resumed = pass.resume(snapshots)?;
        pass.expect_to_end_at(area / 2);
        // Up to the band, the two plans have the same options and give cells the same bits.
        pass.run_to(start)?;
        let meets = if resumed.step > start { resumed.is_half } else { plan.width <= MAX_WIDTH };
        if !meets {
            pass.expect_to_end_at(area);
            return pass.count_to(area);
        }
        control.note(|| "the board is symmetric, so one half meets its own image".to_owned());
        pass.follow(&plan)?;
        pass.run_to(plan.stops[0] as usize)?;
        pass.sum(self.pairing(whole, &plan), |table, pool| {
            self.meet(whole, &plan, table, pool, control)
        })
    }

    /// The first step at which the later half may cover a cell.
    pub(super) fn band_start(&self, whole: &Plan<'_>) -> usize {
        let is_later = |&cell: &u32| self.model.optional[cell as usize];
        whole.order.cells.iter().position(is_later).unwrap_or(whole.order.cells.len())
    }

    /// The bits that each central option takes, and what it adds to a counter; and then none at all.
    fn centres(&self, whole: &Plan<'_>, plan: &Plan<'_>) -> Vec<(Key<1>, Option<(Counter, u32)>)> {
        let centre = |&number: &u32| {
            let option = whole.model.option(number as usize);
            let taken = option.cells.iter().fold(Key::EMPTY, |taken, &cell| taken | plan.bit(cell));
            (taken, plan.counters.fields[option.stock as usize].map(|field| (field, option.copies)))
        };
        self.central.iter().map(centre).chain([(Key::EMPTY, None)]).collect()
    }

    /// A label that is the same for any two states that meet.
    pub(super) fn pairing<'a>(
        &self,
        whole: &Plan<'_>,
        plan: &'a Plan<'_>,
    ) -> impl Fn(Key<1>) -> Key<1> + use<'a> {
        // Away from the centre, two states that meet are each the complement of the other.
        let complement = Complement::new(plan, &self.band);
        let mut outer = !Key::EMPTY;
        for (taken, counter) in self.centres(whole, plan) {
            outer = outer & !taken & !counter.map_or(Key::EMPTY, |(field, _)| field.mask());
        }
        move |state| (state & outer).min(complement.of(state) & outer)
    }

    pub(super) fn plan(&self, whole: &Plan<'_>, control: &Control) -> Result<Plan<'_>, Stop> {
        let (model, order) = (&self.model, |_: &[Vec<u32>]| Ok(whole.order.clone()));
        let mut plan =
            Plan::along(model, order, whole.counters.clone(), Some(&self.rest), control)?;
        plan.vectors = whole.vectors;
        // A cell that only a central option covers still needs a bit, for the meeting.
        for &cell in &self.band {
            plan.slots[cell as usize].get_or_insert_with(|| {
                plan.width += 1;
                Slot { bit: plan.width - 1, since: u32::MAX }
            });
        }
        let own_cells = (0..model.cells.len()).filter(|&cell| !model.optional[cell]);
        let placing = (0..model.option_count() as u32).map(|number| plan.step_of_option(number));
        let last = own_cells.map(|cell| plan.order.step_of[cell]).chain(placing).max();
        plan.stops.push(last.map_or(0, |last| last + 1));
        Ok(plan)
    }

    /// Sums the products of the counts of states that complete one another.
    pub(super) fn meet(
        &self,
        whole: &Plan<'_>,
        plan: &Plan<'_>,
        table: Table<1>,
        pool: &Pool,
        control: &Control,
    ) -> Result<BigUint, Stop> {
        let (digits, threads) = (table.digits, control.thread_count().min(table.part_count()));
        let parts = (Key::EMPTY, table.part_count());
        let (states, _) =
            table.split_by(self.pairing(whole, plan), parts, threads, pool, control)?;
        let complement = Complement::new(plan, &self.band);
        let centres = self.centres(whole, plan);
        let partners = |state: Key<1>| {
            let fitting = centres.iter().filter(move |(taken, _)| !state.meets(*taken));
            let filled = fitting.filter_map(move |&(taken, counter)| match counter {
                Some((field, copies)) => field.add(state | taken, copies),
                None => Some(state | taken),
            });
            filled.map(|state| complement.of(state))
        };
        let sums = parallel::try_map(threads, &states.parts, |part| {
            join(part, digits, partners, control)
        })?;
        Ok(sums.into_iter().sum())
    }
}

fn mirror(plan: &Plan<'_>, cell: u32) -> u32 {
    plan.order.cells[plan.order.cells.len() - 1 - plan.order.step_of[cell as usize] as usize]
}

/// The earlier options and the central ones, each in order, if every option has a mirror image.
fn pair_off(plan: &Plan<'_>) -> Option<(Vec<u32>, Vec<u32>)> {
    let last = (plan.order.cells.len() as u32).checked_sub(1)?;
    let (mut earlier, mut central) = (Vec::new(), Vec::new());
    let mut balance: FxHashMap<_, i32> = FxHashMap::default();
    for (option, number) in plan.model.options().zip(0..) {
        let mut steps: Vec<u32> =
            option.cells.iter().map(|&c| plan.order.step_of[c as usize]).collect();
        steps.sort_unstable();
        let image: Vec<u32> = steps.iter().rev().map(|step| last - step).collect();
        // An option is earlier than its image if it starts earlier.
        let (side, steps) = match steps.cmp(&image) {
            std::cmp::Ordering::Equal => (0, steps),
            std::cmp::Ordering::Less => (1, steps),
            std::cmp::Ordering::Greater => (-1, image),
        };
        earlier.extend((side == 1).then_some(number));
        central.extend((side == 0).then_some(number));
        // Pieces that are not counted may stand in for one another.
        let counted =
            plan.counters.fields[option.stock as usize].map(|_| (option.stock, option.copies));
        *balance.entry((steps, counted)).or_default() += side;
    }
    balance.values().all(|&surplus| surplus == 0).then_some((earlier, central))
}

/// Turns a state into the one whose mirror image completes it.
struct Complement<'a> {
    /// For each byte of a state and each of its values, the mirrored bits of its open band cells.
    open: Vec<[u64; 256]>,
    counters: &'a [Option<Counter>],
}

impl<'a> Complement<'a> {
    fn new(plan: &'a Plan<'_>, band: &[u32]) -> Complement<'a> {
        let mut open = vec![[0; 256]; plan.width.div_ceil(8) as usize];
        for &cell in band {
            let (Key([bit]), Key([image])) = (plan.bit(cell), plan.bit(mirror(plan, cell)));
            let (byte, place) = (bit.ilog2() as usize / 8, bit.ilog2() % 8);
            (0..256).filter(|value| value >> place & 1 == 0).for_each(|v| open[byte][v] |= image);
        }
        Complement { open, counters: &plan.counters.fields }
    }

    #[inline]
    fn of(&self, state: Key<1>) -> Key<1> {
        let bytes = self.open.iter().zip(state.0[0].to_le_bytes());
        let cells = Key([bytes.fold(0, |cells, (open, byte)| cells | open[usize::from(byte)])]);
        self.counters.iter().flatten().fold(cells, |key, counter| key | counter.unused(state))
    }
}

/// The sum of the products of each state's count with those of its `partners`.
fn join<I: Iterator<Item = Key<1>>>(
    part: &[Chunk],
    digits: usize,
    partners: impl Fn(Key<1>) -> I,
    control: &Control,
) -> Result<BigUint, Stop> {
    let stride = 1 + digits;
    let _memory =
        control.reserve(records_in(part, stride) as u64 * (48 + Index::<1>::BYTES_A_KEY))?;
    let records: Vec<&[u64]> = part.iter().flat_map(|chunk| chunk.records(stride)).collect();
    let index: Index<1> = records.iter().map(|record| Key::of(record)).collect();
    let mut sum = Products::default();
    for record in &records {
        for partner in partners(Key::of(record)).filter_map(|partner| index.find(partner)) {
            sum.add(&record[1..], &records[partner as usize][1..]);
        }
    }
    control.check().map(|()| sum.value())
}
