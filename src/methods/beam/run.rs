//! One pass of the beam across the board, a tile at a time.
//!
//! Invariant: in a position every spot before the first free one is covered, and every spot a whole
//! reach beyond it is as it began. So a position holds only the *window* between.

use rustc_hash::FxHashSet;

use super::layout::{Layout, Stencil};
use super::pockets::Pockets;
use crate::puzzle::{Count, Placement};
use crate::runtime::{Control, Random, Reservation, Stop};

/// A score is in this many parts of a cell's side, and each move adds less noise than this.
const SIDE: i32 = 16;
const NOISE: u64 = 8;
/// Many moves leave a pocket or repeat a position, so this many are kept for each place in the beam.
const SPARE_MOVES: usize = 6;
/// The last pieces are the hardest to lay, so the beam grows up to this many times as wide for them.
const FINAL_WIDENING: usize = 24;
const WORK_A_STEP: u64 = 60;
const ROOT: u32 = u32::MAX;

/// What runs find out about each piece.
pub(super) struct Survey {
    /// Whether `ease` is being measured. Pieces that are used up then count too, or the easiest,
    /// which go first, would seem the rarest.
    pub(super) is_practice: bool,
    /// How often it fitted, with a snug fit counting for more.
    pub(super) ease: Vec<f64>,
    /// The share of the last positions of the last run that still had it.
    pub(super) left_over: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Position {
    first: usize,
    /// The free spots that are left.
    area: usize,
    score: i32,
    key: u64,
    /// Its last tile in the trail.
    last: u32,
}

/// Positions with as many tiles each. Their windows and their stocks lie end to end.
#[derive(Default)]
struct Level {
    positions: Vec<Position>,
    windows: Vec<bool>,
    stocks: Vec<u16>,
}

pub(super) struct Run {
    width: usize,
    /// The spots as they began, and a copy in which one position at a time is laid out.
    ground: Vec<bool>,
    spots: Vec<bool>,
    level: Level,
    /// Each tile that was kept: the one before it, its first spot and its stencil.
    trail: Vec<(u32, u32, u32)>,
    /// The last tile of a tiling.
    found: Option<u32>,
    pockets: Pockets,
    random: Random,
    memory: Reservation,
}

/// About 2 to the power of five eighths of `gain`, made from bits so that every machine agrees.
fn snugness(gain: i32) -> f64 {
    let exponent = (5 * i64::from(gain.clamp(-400, 400))) << 49;
    f64::from_bits(1f64.to_bits().wrapping_add_signed(exponent))
}

impl Run {
    pub(super) fn new(
        layout: &Layout,
        width: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Run, Stop> {
        let mut run = Run {
            width,
            ground: layout.spots.clone(),
            spots: Vec::new(),
            level: Level::default(),
            trail: Vec::new(),
            found: None,
            pockets: Pockets::new(layout),
            random: Random::new(random.bits()),
            memory: control.reserve(0)?,
        };
        let mut stock = layout.stock();
        run.lay_round_holes(layout, &mut stock);
        run.spots = run.ground.clone();
        let area = run.spots.iter().filter(|&&is_taken| !is_taken).count();
        let last = run.trail.len().checked_sub(1).map_or(ROOT, |last| last as u32);
        run.keep(layout, Position { first: 0, area, score: 0, key: 0, last }, &stock);
        Ok(run)
    }

    /// A piece with a hole has so few places that the beam would pass them by.
    fn lay_round_holes(&mut self, layout: &Layout, stock: &mut [u16]) {
        let hollow =
            || layout.stencils.iter().zip(0..).filter(|(stencil, _)| !stencil.holes.is_empty());
        let spots = layout.reach..self.ground.len() - layout.reach;
        let mut places = Vec::new();
        for (stencil, number) in
            hollow().filter(|(stencil, _)| layout.counts[stencil.piece].min > 0)
        {
            let is_ringed = |&first: &usize| {
                stencil.holes.iter().all(|&step| self.ground[first.wrapping_add_signed(step)])
            };
            places.extend(spots.clone().filter(is_ringed).map(|first| (first, number)));
        }
        self.random.shuffle(&mut places);
        let mut wanted = Vec::from_iter(layout.counts.iter().map(|count| count.min));
        for (first, number) in places {
            let stencil @ Stencil { piece, kind, cells, .. } = &layout.stencils[number as usize];
            let fits = cells.iter().all(|cell| !self.ground[first + cell]);
            if !fits || wanted[*piece] == 0 || usize::from(layout.kinds[first]) != *kind {
                continue;
            }
            cells.iter().for_each(|cell| self.ground[first + cell] = true);
            if self.pockets.are_sound(layout, (&self.ground, stock), first, stencil) {
                (stock[*piece], wanted[*piece]) = (stock[*piece] - 1, wanted[*piece] - 1);
                let before = self.trail.len().checked_sub(1).map_or(ROOT, |last| last as u32);
                self.trail.push((before, first as u32, number));
            } else {
                cells.iter().for_each(|cell| self.ground[first + cell] = false);
            }
        }
    }

    /// Adds the position that is laid out to the level, or ends the run with it.
    fn keep(&mut self, layout: &Layout, mut position: Position, stock: &[u16]) {
        if position.area == 0 {
            let counts = layout.counts.iter().zip(layout.stock()).zip(stock);
            if counts.into_iter().all(|((count, most), left)| u64::from(most - left) >= count.min) {
                self.found = Some(position.last);
            }
            return;
        }
        position.first += self.spots[position.first..].iter().take_while(|&&taken| taken).count();
        self.level.positions.push(position);
        self.level.windows.extend_from_slice(&self.spots[position.first..][..layout.reach]);
        self.level.stocks.extend_from_slice(stock);
    }

    /// Lays out a position of `level` for `work`, and gives it the stock.
    #[inline]
    fn within(
        &mut self,
        layout: &Layout,
        (level, place): (&Level, usize),
        work: impl FnOnce(&mut Run, &[u16]),
    ) {
        let (first, reach, pieces) =
            (level.positions[place].first, layout.reach, layout.sizes.len());
        self.spots[first - reach..first].fill(true);
        self.spots[first..][..reach].copy_from_slice(&level.windows[place * reach..][..reach]);
        work(self, &level.stocks[place * pieces..][..pieces]);
        let changed = first - reach..first + reach;
        self.spots[changed.clone()].copy_from_slice(&self.ground[changed]);
        self.pockets.work += 20 + (reach + pieces) as u64 / 8;
    }

    /// Lays one more tile in each position, and gives the steps that this took.
    pub(super) fn advance(
        &mut self,
        layout: &Layout,
        worth: &[i32],
        survey: &mut Survey,
        control: &Control,
    ) -> Result<u64, Stop> {
        let level = std::mem::take(&mut self.level);
        let Some(best) = level.positions.first() else { return Ok(1) };
        let tile_size = layout.sizes.iter().sum::<usize>() / layout.sizes.len();
        let width =
            self.width * (2 * FINAL_WIDENING * tile_size / best.area).clamp(1, FINAL_WIDENING);
        let each = 4 * (layout.reach + 2 * worth.len() + size_of::<Position>()) + 64 * SPARE_MOVES;
        self.memory
            .resize((width * each + 32 * self.trail.len() + 16 * self.spots.len()) as u64)?;

        let (mut seen, mut stock) = (FxHashSet::default(), Vec::new());
        for (score, place, number) in
            self.best_moves(layout, &level, (worth, SPARE_MOVES * width), survey, control)?
        {
            if self.level.positions.len() == width || self.found.is_some() {
                break;
            }
            let Position { first, area, key, last, .. } = level.positions[place as usize];
            let stencil @ Stencil { piece, cells, .. } = &layout.stencils[number as usize];
            let is_counted = layout.counts[*piece] != Count::ANY;
            let key = key.wrapping_add(if is_counted { layout.piece_keys[*piece] } else { 0 });
            let key = cells
                .iter()
                .fold(key, |key, cell| key.wrapping_add(layout.spot_keys[first + cell]));
            if !seen.insert(key) {
                continue;
            } else if seen.len().is_multiple_of(1024) {
                control.check()?;
            }
            self.within(layout, (&level, place as usize), |run, before| {
                before.clone_into(&mut stock);
                stock[*piece] -= 1;
                cells.iter().for_each(|cell| run.spots[first + cell] = true);
                if run.pockets.are_sound(layout, (&run.spots, &stock), first, stencil) {
                    run.trail.push((last, first as u32, number));
                    let (area, last) = (area - cells.len(), run.trail.len() as u32 - 1);
                    run.keep(layout, Position { first, area, score: -score, key, last }, &stock);
                }
            });
        }
        if self.has_failed() {
            for ((piece, share), most) in
                survey.left_over.iter_mut().enumerate().zip(layout.stock())
            {
                let left = level.stocks[piece..].iter().step_by(worth.len());
                let count = layout.counts[piece];
                let lacking = left.filter(|&&left| u64::from(most - left) < count.min).count();
                *share = lacking as f64 / level.positions.len() as f64;
            }
        }
        Ok(1 + std::mem::take(&mut self.pockets.work) / WORK_A_STEP)
    }

    /// So many moves, the best first: minus the score, the position and the stencil.
    fn best_moves(
        &mut self,
        layout: &Layout,
        level: &Level,
        (worth, wanted): (&[i32], usize),
        survey: &mut Survey,
        control: &Control,
    ) -> Result<Vec<(i32, u32, u32)>, Stop> {
        let (mut moves, mut worst) = (Vec::new(), i32::MAX);
        for (place, &Position { first, score, .. }) in level.positions.iter().enumerate() {
            if place.is_multiple_of(64) {
                control.check()?;
            }
            self.within(layout, (level, place), |Run { spots, random, pockets, .. }, stock| {
                let mut work = 0;
                let tried = layout.fitting(spots, first, |number| {
                    let Stencil { piece, outline, .. } = &layout.stencils[number as usize];
                    if stock[*piece] == 0 && !survey.is_practice {
                        return;
                    }
                    let contacts =
                        outline.iter().filter(|&&step| spots[first.wrapping_add_signed(step)]);
                    // How much shorter it makes the edge of what is free.
                    let gain = 2 * contacts.count() as i32 - outline.len() as i32;
                    if survey.is_practice {
                        survey.ease[*piece] += snugness(gain);
                        if stock[*piece] == 0 {
                            return;
                        }
                    }
                    let score =
                        score + SIDE / 2 * gain + worth[*piece] + (random.bits() % NOISE) as i32;
                    moves.extend((-score < worst).then_some((-score, place as u32, number)));
                    work += 8 + outline.len() as u64 / 2;
                });
                pockets.work += 2 * tried + work;
            });
            if moves.len() > 2 * wanted {
                worst = moves.select_nth_unstable(wanted).1.0;
                moves.truncate(wanted);
            }
        }
        moves.sort_unstable();
        self.pockets.work += 20 * moves.len() as u64;
        Ok(moves)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.found.is_none() && self.level.positions.is_empty()
    }

    pub(super) fn tiles(&self, layout: &Layout) -> Option<Vec<Placement>> {
        let tile = |place: u32| self.trail.get(place as usize);
        let laid = std::iter::successors(tile(self.found?), |&&(before, ..)| tile(before));
        let mut tiles =
            Vec::from_iter(laid.map(|&(_, first, stencil)| layout.tile(first as usize, stencil)));
        tiles.sort_unstable();
        Some(tiles)
    }
}
