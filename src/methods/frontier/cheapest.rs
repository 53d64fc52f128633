//! The cheapest cover: a pass that keeps the cheapest way to each state, in place of their number.
//!
//! A way whose reduced costs exceed the slack leads to nothing cheap enough, and is dropped with no
//! loss. If too many are left, only those that have strayed least go on, as in a beam search. The
//! best of the rest then gives the bound.

use super::Plan;
use super::key::{Index, Key};
use super::steps::{ForwardCheck, NO_OPTION, Steps};
use crate::methods::{Bargain, Cheapest};
use crate::runtime::{Control, Random, Stop};

/// With fewer states than this, setting up the forward check costs more than it saves. Big pieces
/// cost more, and need a state for so many cells of the options over the step's cell.
const WORTH_PRUNING: usize = 48;
const CELLS_A_STATE: usize = 8;
/// About this many moves are tried in a step.
const MOVES_A_STEP: u64 = 10;
const ROOT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Way<const W: usize> {
    state: Key<W>,
    cost: i64,
    strayed: i64,
    /// Its last tile in the trail, and one more that is not there yet.
    last: u32,
    option: u32,
}

pub(super) fn search<const W: usize>(
    plan: &Plan<'_>,
    Bargain { priced, most, width, seed }: Bargain<'_>,
    control: &Control,
) -> Result<Cheapest, Stop> {
    let (mut steps, mut random) = (Steps::<W>::new(plan, control)?, Random::new(seed));
    let (slack, mut memory) = (priced.slack(most), control.reserve(0)?);
    let start = Way { state: Key::EMPTY, cost: 0, strayed: 0, last: ROOT, option: NO_OPTION };
    let mut ways = Vec::from_iter((!plan.counters.is_hopeless && slack >= 0).then_some(start));
    // Each tile of a way that went on, after the tile before it.
    let mut trail: Vec<(u32, u32)> = Vec::new();
    let (mut next, mut index) = (Vec::<Way<W>>::new(), Index::new());
    let (mut bound, mut moves) = (most + 1, 0);
    for (place, step) in steps.list.iter_mut().enumerate() {
        let charge = |option: u32| match option {
            NO_OPTION => (0, priced.bare[plan.order.cells[place] as usize]),
            _ => (priced.costs[option as usize], priced.reduced[option as usize]),
        };
        random.shuffle(&mut step.moves);
        step.moves.sort_by_key(|way| charge(way.option).1);
        let charges: Vec<(i64, i64)> = step.moves.iter().map(|way| charge(way.option)).collect();
        index.clear();
        for some in ways.chunks(1024) {
            control.check()?;
            let held = ways.len() + next.len() + some.len() * step.moves.len();
            let each = 2 * size_of::<Way<W>>() as u64 + Index::<W>::BYTES_A_KEY;
            memory.resize(held as u64 * each + 16 * trail.len() as u64)?;
            let mut offer = |way: Way<W>| match next.get_mut(index.number(way.state) as usize) {
                Some(known) if way.cost < known.cost => *known = way,
                Some(_) => {}
                None => next.push(way),
            };
            for &way in some {
                moves += 2;
                if way.state.meets(step.own) {
                    step.pass(way.state).into_iter().for_each(|state| offer(Way { state, ..way }));
                    continue;
                }
                let near = charges.iter().take_while(|charge| way.strayed + charge.1 <= slack);
                for (&(cost, reduced), choice) in near.zip(&step.moves) {
                    moves += 1;
                    if let Some(state) = step.take(way.state, choice) {
                        let (cost, strayed) = (way.cost + cost, way.strayed + reduced);
                        offer(Way { state, cost, strayed, last: way.last, option: choice.option });
                    }
                }
            }
        }
        let over = plan.covering[plan.order.cells[place] as usize].iter();
        let cells = over.map(|&option| plan.model.option(option as usize).cells.len());
        if next.len() >= WORTH_PRUNING && next.len() * CELLS_A_STATE >= cells.sum() {
            let forward_check = ForwardCheck::after(plan, place..place + 1, !Key::EMPTY);
            moves += 200 + next.len() as u64;
            next.retain(|way| !forward_check.fails(way.state));
        }
        if next.len() > width {
            // States differ, so the cut falls alike on every machine.
            let salt = random.bits() | 1;
            let rank = |way: &Way<W>| (way.strayed, way.state.hash(salt), way.state);
            let cut = *Vec::from_iter(next.iter().map(rank)).select_nth_unstable(width).1;
            bound = bound.min(priced.bound(cut.0));
            moves += 2 * next.len() as u64;
            next.retain(|way| rank(way) < cut);
        }
        for way in next.iter_mut().filter(|way| way.option != NO_OPTION) {
            trail.push((way.last, std::mem::replace(&mut way.option, NO_OPTION)));
            way.last = u32::try_from(trail.len()).map_err(|_| Stop::Memory)? - 1;
        }
        ways.clear();
        std::mem::swap(&mut ways, &mut next);
    }
    let best = ways.first().filter(|way| way.cost <= most);
    let tile = |node: u32| trail.get(node as usize);
    let tiles = |way: &Way<W>| std::iter::successors(tile(way.last), |&&(before, _)| tile(before));
    Ok(Cheapest {
        cover: best.map(|way| tiles(way).map(|&(_, option)| option).collect()),
        bound: best.map_or(bound, |way| bound.min(way.cost)),
        steps: moves / MOVES_A_STEP + 8 * plan.model.option_count() as u64,
    })
}
