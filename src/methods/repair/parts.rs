//! The order in which a floor is covered.
//!
//! The floor is cut into blocks of 64 spots, and each block into its connected parts. The parts
//! of an island form a tree, and are covered leaves first. So what is still bare stays connected,
//! and no pocket is stranded with an area that the pieces cannot make.

use std::collections::{BTreeMap, VecDeque};

use super::Context;
use super::window::{Place, Tables};
use crate::geometry::{Bounds, Cell};
use crate::model::floor::{Spot, Strip};
use crate::runtime::{Control, Reservation, Stop};

/// The rows of blocks in a band. Bands are covered side by side, but for their first and last
/// rows: those gutters, and a path between them, keep the rest connected and are covered last.
pub(super) const BAND_BLOCKS: i64 = 32;
/// Parts that touch in fewer cells than this are joined only if there is no other way.
const WIDE: u32 = 3;
/// For a block, its part, and its places in the queues.
const BYTES_A_BLOCK: u64 = 64;

/// Connected spots within one block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) bits: u64,
    /// The block's place, in blocks.
    block: [u32; 3],
    /// A root is its own parent.
    parent: u32,
    /// Toward the parent: twice the axis, plus 1 if it lies further along that axis.
    pub(super) heading: u8,
    /// Whether it is in a gutter, or on the way from one to the root.
    pub(super) is_late: bool,
}

/// The spots `from` of a block have neighbours at the bits `turn` further on.
struct Link {
    from: u64,
    turn: u32,
}

fn follow(links: &[Link], bits: u64) -> u64 {
    links.iter().fold(0, |reached, link| reached | (bits & link.from).rotate_left(link.turn))
}

/// The shape of a block, and how its spots adjoin.
pub(super) struct Blocks {
    pub(super) sides: Spot,
    /// The spot of each bit, from the block's corner.
    spots: Vec<Spot>,
    /// For each heading, the bits in the order that ends on that side, each with its step from
    /// the corner.
    pub(super) orders: [Vec<(u8, Place)>; 6],
    within: Vec<Link>,
    /// By the step to the other block.
    across: Vec<(Spot, Vec<Link>)>,
}

impl Blocks {
    pub(super) fn new(tables: &Tables) -> Blocks {
        let sides = Cell(if tables.unit[1] == 0 { [8, 1, 8] } else { [4, 4, 4] });
        let block = Bounds { min: Cell::ORIGIN, max: sides - Cell([1; 3]) };
        let spots: Vec<Spot> = block.cells().collect();
        let mut links: BTreeMap<Spot, BTreeMap<u32, u64>> = BTreeMap::new();
        for (bit, &spot) in spots.iter().enumerate() {
            for other in tables.around(spot) {
                let to = block.index(other.zip(sides, i64::rem_euclid)).unwrap_or_default();
                let turns = links.entry(other.zip(sides, i64::div_euclid)).or_default();
                *turns.entry((to + 64 - bit) as u32 % 64).or_default() |= 1 << bit;
            }
        }
        let listed = |turns: BTreeMap<u32, u64>| -> Vec<Link> {
            turns.into_iter().map(|(turn, from)| Link { from, turn }).collect()
        };
        let within = listed(links.remove(&Cell::ORIGIN).unwrap_or_default());
        let across = links.into_iter().map(|(step, turns)| (step, listed(turns))).collect();
        let orders = std::array::from_fn(|heading| {
            let mut bits: Vec<u8> = (0..64).rev().collect();
            let sign = if heading % 2 == 1 { 1 } else { -1 };
            bits.sort_by_key(|&bit| sign * spots[usize::from(bit)][heading / 2]);
            bits.into_iter().map(|bit| (bit, tables.place(spots[usize::from(bit)]))).collect()
        });
        Blocks { sides, spots, orders, within, across }
    }

    pub(super) fn corner(&self, part: &Part) -> Spot {
        Cell(part.block.map(i64::from)).zip(self.sides, |block, side| block * side)
    }

    /// The free spots of the block at `corner`, and the optional ones.
    fn read(&self, strip: &Strip<'_>, corner: Spot) -> (u64, u64) {
        (0..64).step_by(self.sides[2] as usize).fold((0, 0), |(free, optional), bit| {
            let line = strip.line(corner + self.spots[bit], self.sides[2]);
            (free | line.0 << bit, optional | line.1 << bit)
        })
    }

    fn flood(&self, mut reached: u64, open: u64) -> u64 {
        while reached != open {
            let wider = reached | follow(&self.within, reached) & open;
            if wider == reached {
                break;
            }
            reached = wider;
        }
        reached
    }
}

/// The parts, each after its parent.
pub(super) struct Plan {
    pub(super) parts: Vec<Part>,
    memory: Reservation,
}

impl Plan {
    /// The trees grow from the first block, or from one that a seed picks.
    /// An island with optional cells has its root among them, to take up what is left over.
    pub(super) fn new(
        context: &Context<'_>,
        strip: &Strip<'_>,
        seed: Option<u64>,
    ) -> Result<Plan, Stop> {
        let Context { blocks, control, .. } = context;
        let grid = Bounds {
            min: Cell::ORIGIN,
            max: strip.bounds().max.zip(blocks.sides, i64::div_euclid),
        };
        let memory = control.reserve(grid.volume() as u64 * BYTES_A_BLOCK)?;
        let start = (seed.unwrap_or_default() % grid.volume() as u64) as usize;
        let corners = grid.cells().map(|block| block.zip(blocks.sides, |block, side| block * side));
        let (unseen, optional): (Vec<u64>, Vec<u64>) =
            corners.map(|corner| blocks.read(strip, corner)).unzip();
        let plan = Plan { parts: Vec::with_capacity(unseen.len()), memory };
        let mut forest = Forest { blocks, grid, unseen, queues: Default::default(), plan };
        for has_optional in [true, false] {
            for index in (0..optional.len()).map(|index| (index + start) % optional.len()) {
                let wanted = if has_optional { optional[index] } else { u64::MAX };
                while forest.unseen[index] & wanted != 0 {
                    let bit = (forest.unseen[index] & wanted).trailing_zeros();
                    forest.grow(grid.cell_at(index), bit, control)?;
                }
            }
        }
        let mut plan = forest.plan;
        for number in (0..plan.parts.len()).rev() {
            let Part { parent, is_late, .. } = plan.parts[number];
            plan.parts[parent as usize].is_late |= is_late;
        }
        Ok(plan)
    }
}

/// A breadth-first search over parts.
struct Forest<'a> {
    blocks: &'a Blocks,
    grid: Bounds,
    /// For each block, its free spots that are in no part yet.
    unseen: Vec<u64>,
    /// Ways in to a block, whose `bits` are those that the parent touches: into gutters, other
    /// wide ones, and narrow ones. Each queue waits for those before it.
    queues: [VecDeque<Part>; 3],
    plan: Plan,
}

impl Forest<'_> {
    fn grow(&mut self, block: Cell, bit: u32, control: &Control) -> Result<(), Stop> {
        let first = self.plan.parts.len();
        let root = self.way(block, 1 << bit, first, 0);
        self.queues[2].push_back(root);
        while let Some(rank) = self.queues.iter().position(|queue| !queue.is_empty())
            && let Some(way) = self.queues[rank].pop_front()
        {
            self.enter(way, if rank == 2 { 1 } else { WIDE });
            if self.plan.parts.len() % 8192 == 8191 {
                control.check()?;
                let entries = self.unseen.len().max(self.plan.parts.len());
                self.plan.memory.resize(entries as u64 * BYTES_A_BLOCK)?;
            }
        }
        Ok(())
    }

    fn way(&self, block: Cell, bits: u64, parent: usize, heading: u8) -> Part {
        let is_late = self.grid.max[0] >= BAND_BLOCKS && (block[0] + 1) % BAND_BLOCKS < 2;
        Part { bits, block: block.0.map(|b| b as u32), parent: parent as u32, heading, is_late }
    }

    fn enter(&mut self, way: Part, least_contact: u32) {
        let block = Cell(way.block.map(i64::from));
        let Some(index) = self.grid.index(block) else { return };
        let mut contact = way.bits & self.unseen[index];
        while contact != 0 {
            let bits = self.blocks.flood(1 << contact.trailing_zeros(), self.unseen[index]);
            if (bits & contact).count_ones() < least_contact {
                self.queues[2].push_back(Part { bits: bits & contact, ..way });
            } else {
                self.unseen[index] ^= bits;
                self.branch(block, bits);
                self.plan.parts.push(Part { bits, ..way });
            }
            contact &= !bits;
        }
    }

    /// Queues the ways out of the part that is about to be added.
    fn branch(&mut self, block: Cell, bits: u64) {
        for (step, links) in &self.blocks.across {
            let Some(index) = self.grid.index(block + *step) else { continue };
            let contact = follow(links, bits) & self.unseen[index];
            if contact != 0 {
                let axis = step.0.iter().position(|&along| along != 0).unwrap_or_default();
                let heading = 2 * axis as u8 + u8::from(step[axis] < 0);
                let way = self.way(block + *step, contact, self.plan.parts.len(), heading);
                self.queues[usize::from(!way.is_late)].push_back(way);
            }
        }
    }
}
