//! The state of the cut as a few words of bits, and a quick way to number such states.

use std::ops::{BitAnd, BitOr, Not};

/// A bit for each cell on the cut that is already covered, and a field for each counted piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Key<W> {
    pub(super) const EMPTY: Self = Key([0; W]);

    pub(super) fn bit(place: u32) -> Self {
        Self::field(place, 1)
    }

    /// `value` moved up to bit `place`. A field never straddles two words.
    #[inline]
    pub(super) fn field(place: u32, value: u64) -> Self {
        let mut key = Self::EMPTY;
        key.0[place as usize / 64] = value << (place % 64);
        key
    }

    /// The key at the head of a table's record.
    #[inline(always)]
    pub(super) fn of(record: &[u64]) -> Self {
        Key(std::array::from_fn(|word| record[word]))
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    pub(super) fn ones(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// A hash whose high bits are the good ones. Different odd `salt`s give unrelated hashes.
    #[inline(always)]
    pub(super) fn hash(self, salt: u64) -> u64 {
        self.0.iter().fold(0, |hash: u64, &word| (hash.rotate_left(29) ^ word).wrapping_mul(salt))
    }
}

impl<const W: usize> BitAnd for Key<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Key(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Key<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Key(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Not for Key<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Key(self.0.map(|word| !word))
    }
}

/// Numbers keys from 0, in the order in which they are first seen.
///
/// At most a quarter of the buckets are in use, so that nearly every probe is the only one.
#[derive(Clone, Debug)]
pub(super) struct Index<const W: usize> {
    keys: Vec<Key<W>>,
    buckets: Vec<u32>,
    shift: u32,
}

const VACANT: u32 = u32::MAX;

impl<const W: usize> Index<W> {
    /// The most memory that a key takes, while the vectors grow.
    pub(super) const BYTES_A_KEY: u64 = 3 * 8 * W as u64 + 48;

    pub(super) fn new() -> Self {
        Index { keys: Vec::new(), buckets: vec![VACANT; 64], shift: 64 - 6 }
    }

    pub(super) fn keys(&self) -> &[Key<W>] {
        &self.keys
    }

    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// Forgets the keys, and keeps room for about as many again.
    pub(super) fn clear(&mut self) {
        if self.buckets.len() > 64 && self.buckets.len() > 32 * self.keys.len() {
            self.buckets.truncate(self.buckets.len() / 2);
            self.shift += 1;
        }
        self.keys.clear();
        self.buckets.fill(VACANT);
    }

    /// The key's number, or else the vacant bucket where it belongs.
    #[inline(always)]
    fn probe(&self, key: Key<W>) -> Result<u32, usize> {
        let mut bucket = (key.hash(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
        loop {
            let number = self.buckets[bucket];
            match self.keys.get(number as usize) {
                None => return Err(bucket),
                Some(&held) if held == key => return Ok(number),
                Some(_) => bucket = (bucket + 1) & (self.buckets.len() - 1),
            }
        }
    }

    #[inline(always)]
    pub(super) fn find(&self, key: Key<W>) -> Option<u32> {
        self.probe(key).ok()
    }

    /// The key's number. A new key gets the number of keys before it.
    #[inline(always)]
    pub(super) fn number(&mut self, key: Key<W>) -> u32 {
        self.probe(key).unwrap_or_else(|bucket| self.insert(key, bucket))
    }

    #[inline]
    fn insert(&mut self, key: Key<W>, bucket: usize) -> u32 {
        let number = self.keys.len() as u32;
        self.buckets[bucket] = number;
        self.keys.push(key);
        if self.keys.len() * 4 > self.buckets.len() {
            self.grow();
        }
        number
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![VACANT; self.buckets.len() * 2];
        self.shift -= 1;
        for number in 0..self.keys.len() {
            if let Err(bucket) = self.probe(self.keys[number]) {
                self.buckets[bucket] = number as u32;
            }
        }
    }
}

impl<const W: usize> FromIterator<Key<W>> for Index<W> {
    fn from_iter<I: IntoIterator<Item = Key<W>>>(keys: I) -> Self {
        let mut index = Index::new();
        for key in keys {
            index.number(key);
        }
        index
    }
}
