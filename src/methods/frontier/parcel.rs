//! The states that one slab hands to another between two legs, as bytes that any machine can read.
//!
//! A parcel is little-endian words: a header, and then records. It is never stored, and both ends
//! run the same release.

use super::key::Key;
use super::slabs::{slab_of, widened};
use super::table::{Chunk, Pool, Table, Writer};
use super::{digits, with_stride};
use crate::methods::Packed;
use crate::runtime::{Error, Result, Stop};

const HEADER_WORDS: usize = 6;
/// So many records are decoded at once.
const BLOCK: usize = 1024;

/// What the parcels for one leg have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Waybill {
    /// The name of the whole board's plan.
    pub(super) plan: u64,
    pub(super) is_half: bool,
    /// The states are those before this step, and the slabs keep apart `until` that one.
    pub(super) step: usize,
    pub(super) until: usize,
}

pub(super) struct Parcel<'a> {
    pub(super) waybill: Waybill,
    digits: usize,
    top: u64,
    records: &'a [u8],
}

pub(super) fn mismatch() -> Error {
    Error::input("the workers disagree on the count that they share")
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
}

impl Parcel<'_> {
    pub(super) fn open(bytes: &[u8]) -> Result<Parcel<'_>> {
        let (header, records) = bytes.split_at_checked(8 * HEADER_WORDS).ok_or_else(mismatch)?;
        let header = Vec::from_iter(words(header));
        let [is_half, step, until, digits] = std::array::from_fn(|n| header[2 + n] as usize);
        let waybill = Waybill { plan: header[0], is_half: is_half == 1, step, until };
        Ok(Parcel { waybill, digits, top: header[1], records })
    }
}

/// One table of all the parcels' states.
pub(super) fn unpack<const W: usize>(parcels: &[Parcel<'_>], pool: &Pool) -> Result<Table<W>> {
    let most = parcels.iter().map(|parcel| parcel.digits).max().unwrap_or(1);
    let (mut writer, mut block, mut top) = (Writer::default(), Vec::new(), 0);
    for parcel in parcels {
        top |= digits::top_when_widened(parcel.top, most - parcel.digits);
        for bytes in parcel.records.chunks(8 * BLOCK * (W + parcel.digits)) {
            block.clear();
            block.extend(words(bytes));
            for digits in parcel.digits..most {
                block = widened::<W>(&block, digits);
            }
            writer.extend(&block, W + most, pool)?;
        }
    }
    Ok(Table { chunks: writer.finish(), digits: most, top })
}

/// A parcel for each of the `slabs`. States with the same `label` are in the same one.
pub(super) fn pack<const W: usize>(
    table: Table<W>,
    (waybill, slabs): (Waybill, usize),
    label: impl Fn(Key<W>) -> Key<W>,
    pool: &Pool,
) -> Result<Vec<Packed>> {
    let Waybill { plan, is_half, step, until } = waybill;
    let header = [plan, table.top, is_half.into(), step as u64, until as u64, table.digits as u64];
    let mut writers = Vec::from_iter((0..slabs).map(|_| Writer::default()));
    for chunk in table.chunks {
        chunk.prefetch();
        with_stride!(W, table.digits, stride => deal(&chunk, stride, &label, &mut writers, pool))?;
        pool.give(chunk);
    }
    let blocks = |writer: Writer| writer.finish().into_iter().map(Chunk::into_words);
    let packed = |writer| Packed(std::iter::once(header.to_vec()).chain(blocks(writer)).collect());
    Ok(writers.into_iter().map(packed).collect())
}

#[inline(always)]
fn deal<const W: usize>(
    chunk: &Chunk,
    stride: usize,
    label: &impl Fn(Key<W>) -> Key<W>,
    writers: &mut [Writer],
    pool: &Pool,
) -> Result<(), Stop> {
    for record in chunk.records(stride) {
        writers[slab_of(label(Key::of(record)), writers.len())].push(record, pool)?;
    }
    Ok(())
}
