//! Lays small patches afresh all over a floor, so that no trace stays of how it was covered.

use super::neighbourhood::Neighbourhood;
use super::parts::BAND_BLOCKS;
use super::tiler::Tiler;
use super::{Context, has_only_bricks};
use crate::methods::stock::Stock;
use crate::model::floor::{Floor, Mark, Strip};
use crate::runtime::{Random, Stop, parallel};

const PASSES: u64 = 4;
/// Bricks have few ways to fill a patch, so they take longer to forget their rows.
const BRICK_PASSES: u64 = 20;
/// A patch lifts the tiles on as many spots as this many of the largest piece have.
const PATCH_TILES: usize = 8;
/// A small board gets more passes, up to about this many spots in all.
const LEAST_WORK: u64 = 2_000;

/// The strips of each pass are cut at other rows, so their edges leave no trace either.
pub(super) fn shuffle(context: &Context<'_>, floor: &mut Floor, seed: u64) -> Result<(), Stop> {
    let stock = context.stock();
    let height = (BAND_BLOCKS * context.blocks.sides[0]) as usize / 2;
    let passes = if has_only_bricks(context.puzzle) { BRICK_PASSES } else { PASSES };
    let passes = passes.max(LEAST_WORK / floor.marks().len().max(64) as u64);
    let mut random = Random::new(!seed);
    for pass in 0..passes {
        context.control.report("shuffling", Some(pass as f64 / passes as f64));
        let seed = random.bits();
        if stock.is_limited() || floor.spots().sides()[0] <= height as u64 {
            stir(context, floor.whole(), &stock, Random::new(seed))?;
        } else {
            let strips = floor.strips(1 + random.below(height), height).into_iter().zip(0..);
            parallel::try_map(context.control.thread_count(), strips, |(strip, number)| {
                stir(context, strip, &stock, Random::stream(seed, number))
            })?;
        }
    }
    Ok(())
}

/// One pass, in which each spot lies in about one patch. The patches come in no order, or the
/// first rows would make up for every piece that is behind its share, and show as a band.
fn stir(
    context: &Context<'_>,
    strip: Strip<'_>,
    stock: &Stock,
    random: Random,
) -> Result<(), Stop> {
    let mut stock = stock.clone().after(&strip);
    stock.is_picky = true;
    let (spots, size) = (strip.bounds(), PATCH_TILES * context.tables.largest());
    let (mut tiler, mut neighbourhood) =
        (Tiler::new(strip, context, stock, random), Neighbourhood::new());
    let volume = spots.volume() as usize;
    for _ in 0..volume.div_ceil(size) {
        tiler.check()?;
        let centre = spots.cell_at(tiler.random.below(volume));
        if tiler.strip.mark(centre) != Mark::WALL {
            neighbourhood.retile(&mut tiler, centre, size, size as u64);
        }
    }
    Ok(())
}

/// Brings each piece up to the least that its count demands, and tells whether that worked:
/// first on free spots, and then in place of other pieces.
pub(super) fn top_up(
    context: &Context<'_>,
    floor: &mut Floor,
    stock: Stock,
    seed: u64,
    steps: u64,
) -> Result<bool, Stop> {
    if stock.total_lack() == 0 {
        return Ok(true);
    }
    let spots = floor.spots();
    let mut tiler = Tiler::new(floor.whole(), context, stock, Random::new(seed));
    tiler.stock.only_lacking = true;
    tiler.fill()?;
    tiler.stock.only_lacking = false;
    let (mut neighbourhood, limit) = (Neighbourhood::new(), tiler.steps + steps);
    while tiler.stock.total_lack() > 0 && tiler.steps < limit {
        tiler.check()?;
        let centre = spots.cell_at(tiler.random.below(spots.volume() as usize));
        let size = context.tables.largest() * (2 + tiler.random.below(PATCH_TILES));
        neighbourhood.retile(&mut tiler, centre, size, 2 * size as u64);
    }
    Ok(tiler.stock.total_lack() == 0)
}
