//! Proofs in two colours: count the dark cells under the pieces, and on the board.

use num_integer::{Integer, gcd};

use super::system::{Span, System, Weighting, lightest_pieces};
use crate::puzzle::{Count, Puzzle};

/// A board with some classes dark and the rest light.
pub(super) struct TwoColouring<'a> {
    puzzle: &'a Puzzle,
    /// For each piece that fits, how many dark cells it may cover.
    pub(super) spans: Vec<Option<Span>>,
    /// The cells that have to be covered, dark and light, and those that need not be.
    pub(super) required: [i128; 2],
    pub(super) optional: [i128; 2],
}

/// The weight of a dark cell and of a light one.
type Pair = [i64; 2];

/// Two weights that refute the puzzle, one for the classes that pass `is_dark`, if there are any.
pub(super) fn refute(
    puzzle: &Puzzle,
    system: &System,
    is_dark: impl Fn(usize) -> bool,
) -> Option<Weighting> {
    let two_colouring = TwoColouring::new(puzzle, system, &is_dark);
    let is_proof =
        |&pair: &Pair| two_colouring.excess(pair, puzzle.stock()).is_some_and(|gap| gap > 0);
    let (modulus, [dark, light]) = match two_colouring.pairs().find(is_proof) {
        Some(pair) => (None, pair),
        None => two_colouring.other_remainder().map(|(modulus, pair)| (Some(modulus), pair))?,
    };
    let weights = (0..system.classes()).map(|class| if is_dark(class) { dark } else { light });
    Some(Weighting { modulus, weights: weights.collect() })
}

/// The same, with the dark cells chosen by their weights in a proof that has more colours.
pub(super) fn simplify(puzzle: &Puzzle, system: &System, proof: &Weighting) -> Option<Weighting> {
    const MOST_LEVELS: usize = 64;
    let mut levels = proof.weights.clone();
    levels.sort_unstable();
    levels.dedup();
    if !system.is_whole || !(3..=MOST_LEVELS).contains(&levels.len()) {
        return None;
    }
    levels.into_iter().find_map(|level| {
        refute(puzzle, system, |class| proof.weights[class] == level)
            .or_else(|| refute(puzzle, system, |class| proof.weights[class] <= level))
    })
}

impl<'a> TwoColouring<'a> {
    /// Every open cell must have a class in `system`.
    pub(super) fn new(
        puzzle: &'a Puzzle,
        system: &System,
        is_dark: impl Fn(usize) -> bool,
    ) -> TwoColouring<'a> {
        let (mut required, mut optional) = ([0; 2], [0; 2]);
        for class in 0..system.classes() {
            let shade = usize::from(!is_dark(class));
            required[shade] += system.census.required[class] as i128;
            optional[shade] += system.census.optional[class] as i128;
        }
        TwoColouring {
            puzzle,
            spans: system.spans(|class| is_dark(class).into()),
            required,
            optional,
        }
    }

    /// The span, size and count of each piece that fits.
    pub(super) fn pieces(&self) -> impl Iterator<Item = (Span, i64, Count)> {
        let all = self.spans.iter().zip(self.puzzle.pieces()).zip(self.puzzle.stock());
        all.filter_map(|((&span, piece), &count)| Some((span?, piece.size() as i64, count)))
    }

    /// The weights worth trying: those that make some piece's lightest placement weigh just 0.
    fn pairs(&self) -> impl Iterator<Item = Pair> {
        let mut pairs = vec![[-1, 0], [1, 0], [0, -1], [0, 1]];
        for (Span { low, high, .. }, size, _) in self.pieces() {
            for [dark, light] in [[high - size, high], [size - low, -low]] {
                let pair = [dark, light].map(|weight| weight / gcd(dark, light));
                if !pairs.contains(&pair) {
                    pairs.push(pair);
                }
            }
        }
        pairs.into_iter()
    }

    /// By how much the lightest choice of pieces outweighs the heaviest choice of cells.
    fn excess(&self, [dark, light]: Pair, stock: &[Count]) -> Option<i128> {
        let lows = self.spans.iter().zip(self.puzzle.pieces()).map(|(&span, piece)| {
            let darks = if dark < light { span?.high } else { span?.low };
            Some(darks * dark + (piece.size() as i64 - darks) * light)
        });
        let weighed = |shade: usize, weight: i64| {
            let covered = self.required[shade] + if weight > 0 { self.optional[shade] } else { 0 };
            covered.checked_mul(weight.into())
        };
        lightest_pieces(lows, stock)?
            .checked_sub(weighed(0, dark)?)?
            .checked_sub(weighed(1, light)?)
    }

    /// How many cells any cover by `stock` leaves bare: only bare cells make up for the excess.
    pub(super) fn least_bare(&self, stock: &[Count]) -> u128 {
        let bound = |pair: Pair| {
            let relief = Some(-pair[0].min(pair[1])).filter(|&relief| relief > 0)?;
            Some(u128::try_from(self.excess(pair, stock)?).ok()?.div_ceil(relief as u128))
        };
        self.pairs().filter_map(bound).max().unwrap_or(0)
    }

    /// A modulus and weights under which the pieces leave another remainder than the board.
    fn other_remainder(&self) -> Option<(i64, Pair)> {
        // Take one placement of each counted piece off the board. What is left has to be a sum of
        // the other pieces, of optional cells, and of the ways in which a piece's placements differ.
        let (mut darks, mut cells) = (self.required[0], self.required[0] + self.required[1]);
        let mut sums = Lattice::default();
        for (span, size, count) in self.pieces() {
            sums.add(span.step, 0);
            if count.max == Some(count.min) {
                darks -= i128::from(span.low) * i128::from(count.min);
                cells -= i128::from(size) * i128::from(count.min);
            } else {
                sums.add(span.low, size);
            }
        }
        (0..2).filter(|&shade| self.optional[shade] > 0).for_each(|s| sums.add(1 - s as i64, 1));
        let Lattice { step, darks: each, cells: size } = sums;
        let size = size.max(1);
        let is_broken = |&modulus: &i64| {
            let whole = i128::from(modulus * size);
            (darks % whole * i128::from(size) - cells % whole * i128::from(each)) % whole != 0
        };
        let modulus = (2..=step).filter(|modulus| step % modulus == 0).find(is_broken)? * size;
        let pair = [size - each, -each].map(|weight| weight.mod_floor(&modulus));
        let common = gcd(modulus, gcd(pair[0], pair[1]));
        Some((modulus / common, pair.map(|weight| weight / common)))
    }
}

/// The sums of whole multiples of some pairs (dark cells, all cells). They are just the sums of
/// multiples of (`step`, 0) and (`darks`, `cells`).
#[derive(Default)]
struct Lattice {
    step: i64,
    darks: i64,
    cells: i64,
}

impl Lattice {
    fn add(&mut self, mut darks: i64, mut cells: i64) {
        while cells != 0 {
            let times = self.cells / cells;
            let rest = (self.darks - times * darks, self.cells - times * cells);
            (self.darks, self.cells) = (darks, cells);
            (darks, cells) = rest;
        }
        self.step = gcd(self.step, darks);
        if self.step > 0 {
            self.darks = self.darks.mod_floor(&self.step);
        }
    }
}
