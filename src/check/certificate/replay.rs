//! Goes through a certificate's steps. Each closes a position: it shows a *floor*, which no tiling
//! that goes on from there costs less than, and which is above the limit.

use rustc_hash::FxHashMap;

use super::prices::Ledger;
use super::system::System;
use super::{Refusal, wrong};
use crate::answer::{Fault, MAX_STEPS, Steps};
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Control, Reservation, Stop};

/// The floor of a position from which no tiling goes on.
const ENDLESS: i128 = 1 << 125;
/// The limits are looked at once in so many steps.
const PACE: usize = 1 << 10;

/// The position of a step, which is that of an earlier step and one more tile.
struct Position {
    step: u32,
    /// By its place among the positions that are kept.
    parent: u32,
    tile: u32,
    is_closed: bool,
    /// Once it is closed, its floor less the cost of its own tiles.
    rest: i128,
}

/// A step whose cases are being gone through.
struct Split<'a> {
    place: usize,
    cases: std::slice::Iter<'a, (u32, u32)>,
    floor: i128,
}

struct Replay<'a> {
    system: &'a System,
    ledger: &'a Ledger,
    /// How much of each row the laid tiles leave.
    room: Vec<i64>,
    cost: i128,
    /// The base, and the surcharges of the laid tiles.
    charged: i128,
    /// The tiles that are known to be in no tiling within the limit.
    banned: Vec<bool>,
    cited: Vec<u64>,
    /// Those that are open or cited, and their parents, in the order of their steps.
    positions: Vec<Position>,
}

pub(super) fn replay(
    puzzle: &Puzzle,
    system: &System,
    ledger: &Ledger,
    images: &[Vec<u32>],
    steps: &Steps,
    control: &Control,
) -> Result<(), Refusal> {
    let mut replay = Replay {
        room: system.rows.iter().map(|row| row.max).collect(),
        banned: ledger.surcharges.iter().map(|more| ledger.base + more > ledger.limit).collect(),
        cited: cited(steps, control)?,
        positions: Vec::new(),
        cost: 0,
        charged: ledger.base,
        system,
        ledger,
    };
    let (mut splits, mut step, mut memory) = (Vec::new(), 0, control.reserve(0)?);
    // The position whose case is open, and the tile of that case.
    let mut open = (ledger.base <= ledger.limit).then_some((0, 0));
    for block in steps.blocks() {
        for text in block.map_err(Refusal::Unread)?.split_ascii_whitespace() {
            let Some((parent, tile)) = open else {
                return wrong(format!(
                    "the certificate goes on at step {step}, after its last case is closed"
                ));
            };
            if step == MAX_STEPS {
                return wrong(format!("the certificate has over {} steps", grouped(MAX_STEPS)));
            } else if step.is_multiple_of(PACE) {
                control.check()?;
                replay.make_room(&mut memory)?;
            }
            let position = Position { step: step as u32, parent, tile, is_closed: false, rest: 0 };
            replay.positions.push(position);
            splits.push(replay.read(text).map_err(|why| replay.fault(puzzle, text, why))?);
            (open, step) = (replay.next_case(&mut splits, images), step + 1);
        }
    }
    match open {
        Some(_) => {
            wrong(format!("the certificate ends before step {step}, with a case still open"))
        }
        None => Ok(()),
    }
}

/// A bit for each step, which is set if another refers to it.
fn cited(steps: &Steps, control: &Control) -> Result<Vec<u64>, Refusal> {
    let mut cited = vec![0; steps.len().min(MAX_STEPS).div_ceil(64)];
    for block in steps.blocks() {
        control.check()?;
        for text in block.map_err(Refusal::Unread)?.split_ascii_whitespace() {
            if let Some(Ok(step)) = text.strip_prefix('@').map(str::parse::<usize>)
                && let Some(word) = cited.get_mut(step / 64)
            {
                *word |= 1 << (step % 64);
            }
        }
    }
    Ok(cited)
}

impl<'a> Replay<'a> {
    /// For the steps up to the next look at the limits. Doubling would waste up to half of it.
    fn make_room(&mut self, memory: &mut Reservation) -> Result<(), Stop> {
        let held = self.positions.len();
        if held + PACE > self.positions.capacity() {
            let more = PACE + held / 8;
            let bytes = size_of::<Position>() * (held + more) + size_of_val(&self.cited[..]);
            memory.resize(bytes as u64)?;
            self.positions.reserve_exact(more);
        }
        Ok(())
    }

    /// The step of the last position.
    fn read(&self, text: &str) -> Result<Split<'a>, &'static str> {
        let place = self.positions.len() - 1;
        let (rows, cells) = (&self.system.rows, self.system.cells.len());
        let floor = if text == "." {
            let is_full = self.room[..cells].iter().all(|&room| room == 0);
            is_full.then_some(self.cost).ok_or("calls the board full, but a cell is open")?
        } else if let Some(earlier) = text.strip_prefix('@') {
            self.cost + self.rest_as_at(earlier.parse().map_err(|_| "is not a step")?)?
        } else {
            let number: usize = text.parse().map_err(|_| "is not a step")?;
            let row = rows.get(number).ok_or("names a row that the puzzle does not have")?;
            if row.max - self.room[number] >= row.min {
                return Err("names a row that needs no more tiles");
            }
            return Ok(Split { place, cases: row.users.iter(), floor: ENDLESS });
        };
        if floor <= self.ledger.limit {
            return Err("does not rule out a tiling");
        }
        Ok(Split { place, cases: [].iter(), floor })
    }

    /// Lays the tile of the next case, and closes each step that has none left.
    fn next_case(
        &mut self,
        splits: &mut Vec<Split<'a>>,
        images: &[Vec<u32>],
    ) -> Option<(u32, u32)> {
        loop {
            let split = splits.last_mut()?;
            for &(tile, _) in split.cases.by_ref().filter(|&&(tile, _)| self.fits(tile)) {
                let charged = self.charged + self.ledger.surcharges[tile as usize];
                if charged <= self.ledger.limit {
                    self.lay(tile, 1);
                    return Some((split.place as u32, tile));
                }
                split.floor = split.floor.min(charged);
            }
            let Split { place, floor, .. } = splits.pop()?;
            let position = &mut self.positions[place];
            (position.is_closed, position.rest) = (true, floor - self.cost);
            let (parent, step, tile) = (splits.last_mut()?, position.step, position.tile);
            let is_cited = self.cited[step as usize / 64] >> (step % 64) & 1 == 1;
            if !is_cited && place + 1 == self.positions.len() {
                self.positions.pop();
            }
            parent.floor = parent.floor.min(floor);
            self.lay(tile, -1);
            if parent.place == 0 {
                self.ban(tile, images);
            }
        }
    }

    fn fits(&self, tile: u32) -> bool {
        let has_room = |&(row, amount): &(u32, u32)| self.room[row as usize] >= amount.into();
        !self.banned[tile as usize] && self.system.uses[tile as usize].iter().all(has_room)
    }

    /// Lays a tile, or with a `sign` of -1 lifts it.
    fn lay(&mut self, tile: u32, sign: i64) {
        for &(row, amount) in &self.system.uses[tile as usize] {
            self.room[row as usize] -= sign * i64::from(amount);
        }
        self.cost += i128::from(sign) * self.ledger.costs[tile as usize];
        self.charged += i128::from(sign) * self.ledger.surcharges[tile as usize];
    }

    /// No tiling within the limit has this tile, so none has an image of it.
    fn ban(&mut self, tile: u32, images: &[Vec<u32>]) {
        let (mut left, mut seen) = (vec![tile], rustc_hash::FxHashSet::default());
        while let Some(tile) = left.pop() {
            if seen.insert(tile) {
                self.banned[tile as usize] = true;
                left.extend(images.iter().map(|image| image[tile as usize]));
            }
        }
    }

    /// What the `earlier` step showed, if all that finishes this position would finish that one.
    fn rest_as_at(&self, earlier: usize) -> Result<i128, &'static str> {
        let place = self.positions.binary_search_by_key(&earlier, |p| p.step as usize).ok();
        let place = place.filter(|&place| self.positions[place].is_closed);
        let place = place.ok_or("refers to a step that is not closed yet")?;
        // How much more of each row was used then than is now. A parent is before its child.
        let mut more: FxHashMap<u32, i64> = FxHashMap::default();
        more.reserve(256);
        let (mut now, mut then) = (self.positions.len() - 1, place);
        while now != then {
            let (later, sign) = if now > then { (&mut now, -1) } else { (&mut then, 1) };
            let Position { parent, tile, .. } = self.positions[*later];
            for &(row, amount) in &self.system.uses[tile as usize] {
                *more.entry(row).or_default() += sign * i64::from(amount);
            }
            *later = parent as usize;
        }
        let is_no_easier = |(&number, &more): (&u32, &i64)| {
            let row = &self.system.rows[number as usize];
            let used_then = row.max - self.room[number as usize] + more;
            match more {
                0 => true,
                ..0 => used_then >= row.min,
                1.. => !row.has_maximum() || !row.users.iter().any(|u| self.fits(u.0)),
            }
        };
        more.iter()
            .all(is_no_easier)
            .then_some(self.positions[place].rest)
            .ok_or("refers to a step with another position")
    }

    /// It marks the tile that was laid last.
    fn fault(&self, puzzle: &Puzzle, text: &str, why: &str) -> Refusal {
        let Position { step, tile, .. } = self.positions[self.positions.len() - 1];
        let text = String::from_iter(text.chars().take(20));
        let tile = (step > 0).then(|| &self.system.tiles[tile as usize]);
        let cells = tile.map_or(Vec::new(), |tile| self.system.cells_of(tile));
        let place = cells.first().map(|&c| format!(" after a tile on {},", puzzle.grid().show(c)));
        let place = place.unwrap_or_default();
        let message = format!("step {step} of the certificate, {text:?},{place} {why}");
        Refusal::Wrong(Fault::new(message, cells))
    }
}
