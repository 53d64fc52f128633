//! The number of covers from each position whose search is finished.
//!
//! A hash finds an entry, and its whole key confirms it, so a collision costs time and never
//! gives a wrong answer. When the table is full it is emptied.

use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::runtime::{Control, Reservation, Stop};

pub(super) struct Memo {
    entries: FxHashMap<u64, (Range<usize>, BigUint)>,
    keys: Vec<u64>,
    bytes: u64,
    reserved: u64,
    most_bytes: u64,
    memory: Reservation,
}

impl Memo {
    pub(super) fn new(most_bytes: u64, control: &Control) -> Result<Memo, Stop> {
        let (entries, keys, memory) = (FxHashMap::default(), Vec::new(), control.reserve(0)?);
        Ok(Memo { entries, keys, bytes: 0, reserved: 0, most_bytes, memory })
    }

    /// The key and the count stored under `hash`.
    pub(super) fn get(&self, hash: u64) -> Option<(&[u64], &BigUint)> {
        self.entries.get(&hash).map(|(key, covers)| (&self.keys[key.clone()], covers))
    }

    pub(super) fn insert(&mut self, hash: u64, key: &[u64], covers: BigUint) {
        // Tables double as they grow, and hold their old storage while they move.
        let cost = 3 * (size_of_val(key) as u64 + 56) + covers.bits() / 8;
        if self.bytes + cost > self.reserved {
            let wanted = 2 * (self.bytes + cost);
            if wanted <= self.most_bytes && self.memory.resize(wanted).is_ok() {
                self.reserved = wanted;
            } else {
                self.entries.clear();
                self.keys.clear();
                self.bytes = 0;
                return;
            }
        }
        self.bytes += cost;
        self.entries.insert(hash, (self.keys.len()..self.keys.len() + key.len(), covers));
        self.keys.extend_from_slice(key);
    }
}
