//! How many copies of each piece are on the floor, and which piece is wanted next.

use num_integer::gcd;

use crate::methods::Look;
use crate::model::floor::Strip;
use crate::puzzle::{Count, Puzzle};

/// One tile, in the fixed-point unit of shares and debts.
pub(super) const TILE: i64 = 1 << 24;

#[derive(Clone, Debug)]
pub(super) struct Stock {
    counts: Vec<Count>,
    used: Vec<i64>,
    total: i64,
    /// The part of each [`TILE`] that is due to each piece. Empty if any piece will do.
    shares: Vec<i64>,
    /// While set, a piece is to be had only if its count demands more of it.
    pub(super) only_lacking: bool,
    /// While set, the shares count toward the [`Stock::fault`].
    pub(super) is_picky: bool,
}

impl Stock {
    /// With a seed, the pieces are kept in proportion as far as their counts allow.
    /// Limited pieces are always spread over the whole board.
    pub(super) fn new(puzzle: &Puzzle, look: &Look) -> Stock {
        let mut stock = Stock::of(puzzle.stock().to_vec());
        if stock.counts.len() > 1 && (look.seed.is_some() || stock.is_limited()) {
            let shares: Vec<f64> = (0..stock.counts.len()).map(|p| look.share(p)).collect();
            let copies = planned_copies(puzzle, &shares);
            let total: f64 = copies.iter().sum();
            stock.shares =
                copies.iter().map(|n| (n / total * TILE as f64).round() as i64).collect();
            if let Some((piece, max)) = lowered_limit(puzzle, &copies) {
                stock.counts[piece].max = Some(max);
            }
        }
        stock
    }

    /// With just these limits, and no wish for one piece over another.
    pub(super) fn of(counts: Vec<Count>) -> Stock {
        let used = vec![0; counts.len()];
        Stock { counts, used, total: 0, shares: Vec::new(), only_lacking: false, is_picky: false }
    }

    /// This stock, less the tiles that are anchored on a strip.
    pub(super) fn after(mut self, strip: &Strip<'_>) -> Stock {
        for (piece, copies) in strip.tally(self.counts.len()).into_iter().enumerate() {
            self.take(piece, copies as i64);
        }
        self
    }

    pub(super) fn is_limited(&self) -> bool {
        self.counts.iter().any(|&count| count != Count::ANY && count != Count::exactly(0))
    }

    #[inline]
    pub(super) fn has_shares(&self) -> bool {
        !self.shares.is_empty()
    }

    #[inline]
    pub(super) fn has(&self, piece: usize) -> bool {
        let Count { min, max } = self.counts[piece];
        let most = if self.only_lacking { Some(min) } else { max };
        most.is_none_or(|most| (self.used[piece].max(0) as u64) < most)
    }

    pub(super) fn is_spent(&self) -> bool {
        !(0..self.counts.len()).any(|piece| self.has(piece))
    }

    /// Counts tiles laid, or lifted if `copies` is negative.
    #[inline]
    pub(super) fn take(&mut self, piece: usize, copies: i64) {
        self.used[piece] += copies;
        self.total += copies;
    }

    /// How far a piece is behind its share.
    #[inline]
    pub(super) fn debt(&self, piece: usize) -> i64 {
        match self.shares[piece] {
            0 => i64::MIN / 2,
            share => share * self.total - self.used[piece] * TILE,
        }
    }

    /// How many more copies of a piece its count demands.
    pub(super) fn lack(&self, piece: usize) -> u64 {
        self.counts[piece].min.saturating_sub(self.used[piece].max(0) as u64)
    }

    /// What a patch that is laid afresh must not make worse: the copies that are lacking, and
    /// then how far the pieces are from their shares, beyond a little.
    pub(super) fn fault(&self) -> (u64, i64) {
        let pieces = if self.is_picky { 0..self.shares.len() } else { 0..0 };
        let slack = (4 + self.total / 1000) * TILE;
        let stray = |piece: usize| self.shares[piece] * self.total - self.used[piece] * TILE;
        (self.total_lack(), pieces.map(|piece| (stray(piece).abs() - slack).max(0)).sum())
    }

    pub(super) fn total_lack(&self) -> u64 {
        (0..self.counts.len()).map(|piece| self.lack(piece)).fold(0, u64::saturating_add)
    }
}

/// Scales the weights until the copies, each held within its count, fill the board. Only the four
/// basic operations are used, which round alike on every machine.
fn planned_copies(puzzle: &Puzzle, weights: &[f64]) -> Vec<f64> {
    let heaviest = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let copies = |scale: f64| {
        puzzle.stock().iter().zip(weights).map(move |(count, weight)| {
            // A piece with no share is still used when the others run out.
            let wanted = scale * (weight / heaviest).max(1e-12);
            wanted.clamp(count.min as f64, count.max.map_or(f64::MAX, |max| max as f64))
        })
    };
    let area = puzzle.open_area() as f64;
    let (mut low, mut high) = (0.0, area * 1e12);
    for _ in 0..100 {
        let scale = (low + high) / 2.0;
        let cells = copies(scale).zip(puzzle.pieces()).map(|(n, piece)| n * piece.size() as f64);
        if cells.sum::<f64>() < area { low = scale } else { high = scale }
    }
    copies(high).collect()
}

/// The pieces that will run out must leave an area that the others can make. If they do not, this
/// finds one of them and a lower limit for it, with which they do.
fn lowered_limit(puzzle: &Puzzle, copies: &[f64]) -> Option<(usize, u64)> {
    let size = |piece: usize| puzzle.pieces()[piece].size() as u64;
    let runs_out =
        |piece: usize| puzzle.stock()[piece].max.filter(|&max| max as f64 <= copies[piece]);
    let plenty = (0..copies.len()).filter(|&piece| runs_out(piece).is_none());
    let unit = plenty.map(size).reduce(gcd).filter(|_| puzzle.optional().is_empty())?;
    let scarce = || (0..copies.len()).filter_map(|piece| Some((piece, runs_out(piece)?)));
    let rest = scarce().try_fold(puzzle.open_area() as u64, |rest, (piece, max)| {
        rest.checked_sub(max.checked_mul(size(piece))?)
    })?;
    (0..unit).find_map(|fewer| {
        scarce().find_map(|(piece, max)| {
            let max = max.checked_sub(fewer).filter(|&max| max >= puzzle.stock()[piece].min)?;
            (rest + fewer * size(piece)).is_multiple_of(unit).then_some((piece, max))
        })
    })
}
