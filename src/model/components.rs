//! Splits a board into its components, the parts that no placement joins, 64 cells at a time.
//!
//! Cells are numbered as in their bitmap, so an orientation is a list of offsets, and the places
//! where it fits are an AND of shifted copies of the board. Two cells are linked if they follow one
//! another in some placement. A run is a stretch of cells each linked to the next, and a part is a
//! set of runs that the longer links join.

use std::collections::BTreeMap;
use std::ops::Range;

use super::anchors_within;
use crate::geometry::{Bitmap, Bounds, Cell, Shape};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Reservation, Stop};

pub(crate) struct Components {
    /// For each piece, whether it fits somewhere.
    pub(crate) fits: Vec<bool>,
    /// A bit on the first cell of each run, and one on the last.
    starts: Vec<u64>,
    ends: Vec<u64>,
    /// How many runs start before each word.
    ranks: Vec<u32>,
    /// For each run, one that is no later in the same part. A part is named by its first run.
    leaders: Vec<u32>,
    _memory: Reservation,
}

impl Components {
    /// The parts of `open`, which holds the open cells of some or all of the board.
    pub(crate) fn of(
        puzzle: &Puzzle,
        open: &Bitmap,
        control: &Control,
    ) -> Result<Components, Stop> {
        let words = open.words().len();
        let mut memory = control.reserve(0)?;
        let (fits, mut links) = links(puzzle, open, &mut memory, control)?;
        let next = links.remove(&1).unwrap_or_else(|| vec![0; 2 * words + 1]);
        let (mut starts, ends) = (open.words().to_vec(), open.words().iter().zip(&next));
        let ends = ends.map(|(open, next)| open & !next).collect();
        clear_after(&mut starts, &next);
        let mut runs = 0;
        let rank = |word: &u64| {
            runs += word.count_ones();
            runs - word.count_ones()
        };
        let ranks = starts.iter().map(rank).collect();
        memory.resize(bytes(words, links.len()) + 16 * u64::from(runs))?;
        let leaders = (0..runs).collect();
        let mut parts = Components { fits, starts, ends, ranks, leaders, _memory: memory };
        for (distance, link) in links {
            control.check()?;
            parts.join(distance, link, &next);
        }
        for run in 0..parts.leaders.len() {
            parts.leaders[run] = parts.leaders[parts.leaders[run] as usize];
        }
        Ok(parts)
    }

    /// Joins the ends of each link, unless the link beside it joins the same two runs.
    fn join(&mut self, distance: usize, mut link: Vec<u64>, next: &[u64]) {
        link.truncate(self.starts.len());
        let mut parallel = link.clone();
        and_shifted(&mut parallel, next, 0);
        and_shifted(&mut parallel, next, distance);
        clear_after(&mut link, &parallel);
        for index in ones(&link) {
            let [one, other] = [index, index + distance].map(|index| self.find(self.run(index)));
            self.leaders[one.max(other)] = one.min(other) as u32;
        }
    }

    fn find(&mut self, mut run: usize) -> usize {
        while self.leaders[run] as usize != run {
            self.leaders[run] = self.leaders[self.leaders[run] as usize];
            run = self.leaders[run] as usize;
        }
        run
    }

    fn run(&self, index: usize) -> usize {
        let up_to = self.starts[index / 64] << (63 - index % 64);
        (self.ranks[index / 64] + up_to.count_ones() - 1) as usize
    }

    /// The part that holds the open cell with this index.
    pub(crate) fn part(&self, index: usize) -> usize {
        self.leaders[self.run(index)] as usize
    }

    /// Every part's name is less than this.
    pub(crate) fn names(&self) -> usize {
        self.leaders.len()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.leaders.iter().all(|&leader| leader == 0)
    }

    /// The part and the cells of each run, in order.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let cells = ones(&self.starts).zip(ones(&self.ends)).map(|(start, end)| start..end + 1);
        self.leaders.iter().map(|&leader| leader as usize).zip(cells)
    }
}

/// The memory for this many kinds of link, and for the working copies beside them.
fn bytes(words: usize, kinds: usize) -> u64 {
    16 * words as u64 * (kinds as u64 + 4)
}

/// For each distance, the cells that are linked to the cell that much later.
type Links = BTreeMap<usize, Vec<u64>>;

/// Which pieces fit, and the links.
fn links(
    puzzle: &Puzzle,
    open: &Bitmap,
    memory: &mut Reservation,
    control: &Control,
) -> Result<(Vec<bool>, Links), Stop> {
    let (frame, words) = (open.frame(), open.words().len());
    memory.resize(bytes(words, 0))?;
    // No offset is longer than the board, so with this padding no shift runs off the end.
    let padded = 2 * words + 1;
    let mut board = vec![0; padded];
    board[..words].copy_from_slice(open.words());
    let (mut fits, mut links) = (vec![false; puzzle.pieces().len()], Links::new());
    let (mut anchors, mut offsets) = (vec![0; words], Vec::new());
    for orientation in
        puzzle.tileset().orientations.iter().filter(|f| puzzle.stock()[f.piece].max != Some(0))
    {
        if words * orientation.shape.len() > 4096 {
            control.check()?;
        }
        let Some(first) = mark_anchors(puzzle, frame, &orientation.shape, &mut anchors) else {
            continue;
        };
        let base = frame.index(first).unwrap_or(0);
        offsets.clear();
        offsets.extend(orientation.shape.at(first).filter_map(|c| Some(frame.index(c)? - base)));
        offsets.iter().for_each(|&offset| and_shifted(&mut anchors, &board, offset));
        fits[orientation.piece] |= anchors.iter().any(|&word| word != 0);
        for pair in offsets.windows(2) {
            let distance = pair[1] - pair[0];
            if !links.contains_key(&distance) {
                memory.resize(bytes(words, links.len() + 1))?;
            }
            or_shifted(links.entry(distance).or_insert_with(|| vec![0; padded]), &anchors, pair[0]);
        }
    }
    Ok((fits, links))
}

/// Marks just the anchors that keep `shape` in `frame`, and gives the first, if there is one.
fn mark_anchors(puzzle: &Puzzle, frame: Bounds, shape: &Shape, bits: &mut [u64]) -> Option<Cell> {
    let mut anchors = anchors_within(frame, shape);
    if puzzle.grid().kinds() > 1 {
        let kind = shape.kind() as i64;
        (anchors.min[2], anchors.max[2]) = (anchors.min[2].max(kind), anchors.max[2].min(kind));
    }
    if anchors.is_empty() {
        return None;
    }
    bits.fill(0);
    // With one or two layers, a whole row of anchors is one stretch of a repeating pattern.
    let (layers, [_, columns, deep]) = (frame.sides()[2], anchors.sides());
    let pattern = if layers == 2 && deep == 1 {
        0x5555_5555_5555_5555 << (anchors.min[2] - frame.min[2])
    } else {
        u64::MAX
    };
    let mut lines = anchors;
    lines.max[2] = lines.min[2];
    let mut length = deep;
    if layers <= 2 {
        lines.max[1] = lines.min[1];
        length += (columns - 1) * layers;
    }
    for start in lines.cells().filter_map(|cell| frame.index(cell)) {
        let last = start + length as usize - 1;
        for (word, bits) in bits.iter_mut().enumerate().take(last / 64 + 1).skip(start / 64) {
            let from = if word == start / 64 { u64::MAX << (start % 64) } else { u64::MAX };
            let to = if word == last / 64 { u64::MAX >> (63 - last % 64) } else { u64::MAX };
            *bits |= from & to & pattern;
        }
    }
    Some(anchors.min)
}

/// Keeps bit `i` of `bits` only if bit `i + offset` of `other` is set.
fn and_shifted(bits: &mut [u64], other: &[u64], offset: usize) {
    let (other, shift) = (&other[offset / 64..], offset % 64);
    for ((word, low), high) in bits.iter_mut().zip(other).zip(&other[1..]) {
        *word &= low >> shift | high << 1 << (63 - shift);
    }
}

/// Sets bit `i + offset` of `bits` if bit `i` of `other` is set.
fn or_shifted(bits: &mut [u64], other: &[u64], offset: usize) {
    let (bits, shift) = (&mut bits[offset / 64..], offset % 64);
    bits.iter_mut().zip(other).for_each(|(word, low)| *word |= low << shift);
    bits[1..].iter_mut().zip(other).for_each(|(word, high)| *word |= high >> 1 >> (63 - shift));
}

/// Clears bit `i + 1` of `bits` if bit `i` of `other` is set.
fn clear_after(bits: &mut [u64], other: &[u64]) {
    let mut carry = 0;
    for (word, other) in bits.iter_mut().zip(other) {
        *word &= !(other << 1 | carry);
        carry = other >> 63;
    }
}

/// The numbers of the bits that are set.
fn ones(bits: &[u64]) -> impl Iterator<Item = usize> {
    bits.iter().enumerate().flat_map(|(place, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |r| 64 * place + r.trailing_zeros() as usize)
    })
}
