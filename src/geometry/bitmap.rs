use super::{Bounds, Cell, MAX_STORED_CELLS, RegionError};

/// A set of cells, as one bit for each cell of a frame.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    frame: Bounds,
    words: Vec<u64>,
}

impl Bitmap {
    /// An empty set. A frame past [`MAX_STORED_CELLS`] is refused before memory is taken.
    pub(crate) fn new(frame: Bounds) -> Result<Bitmap, RegionError> {
        let volume = frame.volume();
        if volume > MAX_STORED_CELLS {
            return Err(RegionError::TooBigToStore(volume));
        }
        Ok(Bitmap { frame, words: vec![0; (volume as usize).div_ceil(64)] })
    }

    pub(crate) fn frame(&self) -> Bounds {
        self.frame
    }

    /// The bits in order of [`Bounds::index`], from the lowest of the first word.
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(crate) fn len(&self) -> u128 {
        self.words.iter().map(|word| u128::from(word.count_ones())).sum()
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.frame.index(cell).is_some_and(|index| self.get(index))
    }

    /// Whether the set has the cell with this [`Bounds::index`].
    #[inline]
    pub(crate) fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    /// Adds the cells from index `start` on whose items pass a test.
    #[inline]
    pub(crate) fn set_run<T: Copy>(&mut self, start: usize, items: &[T], test: impl Fn(T) -> bool) {
        let (head, rest) = items.split_at(items.len().min(start.wrapping_neg() % 64));
        let mut index = start;
        for run in [head].into_iter().chain(rest.chunks(64)).filter(|run| !run.is_empty()) {
            let bits = run.iter().rev().fold(0, |bits, &item| bits << 1 | u64::from(test(item)));
            self.words[index / 64] |= bits << (index % 64);
            index += run.len();
        }
    }

    /// Whether the set has all of so many cells from index `start` on.
    #[inline]
    pub(crate) fn has_run(&self, start: usize, length: usize) -> bool {
        run_masks(start, length).all(|(word, mask)| self.words[word] & mask == mask)
    }

    /// Adds those of so many cells from index `start` on that are out, and removes the others.
    #[inline]
    pub(crate) fn flip_run(&mut self, start: usize, length: usize) {
        run_masks(start, length).for_each(|(word, mask)| self.words[word] ^= mask);
    }

    /// The least index in the set that is not under `start`.
    pub(crate) fn first_from(&self, start: usize) -> Option<usize> {
        run_masks(start, 64 * self.words.len() - start).find_map(|(word, mask)| {
            let bits = self.words[word] & mask;
            (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize)
        })
    }

    /// Whether a set with the same frame shares a cell with this one, from index `start` on.
    pub(crate) fn meets_from(&self, other: &Bitmap, start: usize) -> bool {
        run_masks(start, 64 * self.words.len() - start)
            .any(|(word, mask)| self.words[word] & other.words[word] & mask != 0)
    }

    /// Adds or takes out the cells from `first` to `last` in sorted order, both within the frame.
    pub(crate) fn fill(&mut self, first: Cell, last: Cell, is_in: bool) {
        let ends = self.frame.index(first).zip(self.frame.index(last));
        let Some((first, last)) = ends.filter(|(first, last)| first <= last) else { return };
        for (word, mask) in run_masks(first, last + 1 - first) {
            self.words[word] =
                if is_in { self.words[word] | mask } else { self.words[word] & !mask };
        }
    }

    /// Adds a cell, and tells whether it was new. A cell outside the frame is ignored.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let index = self.frame.index(cell).filter(|&index| !self.get(index));
        index.inspect(|&index| self.set(index)).is_some()
    }

    /// Takes a cell out, and tells whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) -> bool {
        let index = self.frame.index(cell).filter(|&index| self.get(index));
        index.inspect(|&index| self.words[index / 64] ^= 1 << (index % 64)).is_some()
    }
}

/// Each word that a run of bits touches, with its bits there.
#[inline]
fn run_masks(start: usize, length: usize) -> impl Iterator<Item = (usize, u64)> {
    let end = start + length;
    (start / 64..end.div_ceil(64)).map(move |word| {
        let (from, beyond) =
            (start.saturating_sub(64 * word), (64 * word + 64).saturating_sub(end));
        (word, u64::MAX << from & u64::MAX >> beyond)
    })
}
