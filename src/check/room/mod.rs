//! Checks a room's layout by its lengths alone. It need not lie on any grid.

mod cuts;
mod joints;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use crate::answer::{Answer, Fault, Status, Verdict};
use crate::puzzle::{Piece, Puzzle};
use crate::room::{LaidTile, Length, MILLIMETRE, Plan, Rect, Remnant, Room};
use crate::runtime::words::plural;

/// Lengths that differ by no more are the same, so that a plan may be saved with few decimals.
const TOLERANCE: Length = MILLIMETRE / 20;

/// A layout whose tiles are each of one of the room's sizes, and on its floor.
struct Layout<'a> {
    puzzle: &'a Puzzle,
    room: &'a Room,
    plan: &'a Plan,
    tiles: Vec<Tile>,
    /// For each tile, the others within two joints of it.
    near: Vec<Vec<usize>>,
}

struct Tile {
    size: usize,
    rect: Rect,
    /// Nothing if it is whole.
    remnant: Option<Remnant>,
}

/// Nothing, if neither the puzzle nor the answer is a room's.
pub(super) fn check(puzzle: &Puzzle, answer: &Answer) -> Option<Verdict> {
    let wrong = |message| Some(Verdict::Wrong(Fault::new(message, [])));
    match (puzzle.room(), answer.plan()) {
        (None, None) => None,
        (None, Some(_)) => wrong("the answer is a room's layout, and the puzzle is no room"),
        (Some(room), Some(plan)) => {
            Some(check_plan(puzzle, room, plan).map_or_else(Verdict::Wrong, |()| Verdict::Right))
        }
        _ if answer.status() == Status::Tiled => wrong("the answer to a room has no layout"),
        _ => Some(Verdict::Unverifiable("the answer has no layout".to_owned())),
    }
}

fn check_plan(puzzle: &Puzzle, room: &Room, plan: &Plan) -> Result<(), Fault> {
    if let Some(unit) = plan.unit().filter(|&unit| unit.parse().ok() != Some(room.unit)) {
        let own = room.unit.name;
        return Err(Fault::new(format!("the layout is in {unit}, and the room in {own}"), []));
    }
    let tiles = plan.layout.iter().zip(1..).map(|(laid, number)| Tile::new(room, laid, number));
    let tiles = tiles.collect::<Result<Vec<Tile>, Fault>>()?;
    let mut layout = Layout { puzzle, room, plan, tiles, near: Vec::new() };
    layout.find_neighbours()?;
    layout.check_covered()?;
    layout.check_counts()?;
    layout.check_rules()?;
    layout.check_cuts()
}

impl Tile {
    fn new(room: &Room, laid: &LaidTile, number: usize) -> Result<Tile, Fault> {
        let (unit, rect) = (room.unit, laid.rect(room.unit));
        let refuse = |why: String| Fault::at(format!("tile {number} {why}"), rect);
        let name = &laid.piece;
        let size = room.sizes.iter().position(|size| size.name == *name);
        let size =
            size.ok_or_else(|| refuse(format!("is a {name:?}, which is not a size of the room")))?;
        let fits = |way: [Length; 2]| (0..2).all(|axis| is_close(way[axis], rect.size()[axis]));
        if !room.sizes[size].ways().any(fits) {
            return Err(refuse(format!(
                "is {}, which is no way to lay {name}",
                unit.size(rect.size())
            )));
        }
        let remnant = Remnant::if_cut(rect, &room.outline);
        if remnant.as_ref().is_some_and(|remnant| remnant.area == 0) {
            return Err(refuse("is not on the floor".to_owned()));
        }
        Ok(Tile { size, rect, remnant })
    }
}

fn is_close(one: Length, other: Length) -> bool {
    (one - other).abs() <= TOLERANCE
}

impl Layout<'_> {
    fn has_floor(&self, rect: Rect) -> bool {
        !self.room.outline.clip(rect).is_empty()
    }

    /// Such as `tiles 3 and 7`.
    fn pair(&self, [one, other]: [usize; 2]) -> String {
        format!("tiles {} and {}", one.min(other) + 1, one.max(other) + 1)
    }

    /// Fills `near`, unless two tiles overlap on the floor.
    fn find_neighbours(&mut self) -> Result<(), Fault> {
        let reach = 2 * (self.room.grout + TOLERANCE);
        let longest = self.tiles.iter().flat_map(|tile| tile.rect.size()).max().unwrap_or(0);
        let mut squares: FxHashMap<[i64; 2], Vec<usize>> = FxHashMap::default();
        self.near = vec![Vec::new(); self.tiles.len()];
        for (number, Tile { rect, .. }) in self.tiles.iter().enumerate() {
            let [x, y] = rect.min.map(|at| at.div_euclid(longest + reach));
            let around = (x - 1..=x + 1).flat_map(|x| (y - 1..=y + 1).map(move |y| [x, y]));
            for &other in around.filter_map(|square| squares.get(&square)).flatten() {
                let (theirs, inner) = (self.tiles[other].rect, rect.grown(-TOLERANCE));
                if inner.overlaps(&theirs) && self.has_floor(inner.shared(&theirs)) {
                    let message = format!("{} overlap", self.pair([other, number]));
                    return Err(Fault::at(message, rect.shared(&theirs)));
                } else if rect.grown(reach).overlaps(&theirs) {
                    self.near[number].push(other);
                    self.near[other].push(number);
                }
            }
            squares.entry([x, y]).or_default().push(number);
        }
        Ok(())
    }

    /// Floor that is within a joint of some tile is grouted.
    fn check_covered(&self) -> Result<(), Fault> {
        let grouted = self.tiles.iter().map(|tile| tile.rect.grown(self.room.grout + TOLERANCE));
        let bare = self.room.outline.left_by(grouted);
        let Some(part) = bare.first() else { return Ok(()) };
        let walls = self.room.outline.frame();
        let (place, unit) =
            (Rect::around(&part[0]).grown(TOLERANCE).shared(&walls), self.room.unit);
        let [from, to] = [place.min, place.max].map(|corner| unit.point(corner));
        Err(Fault::at(format!("the floor is bare between {from} and {to}"), place))
    }

    fn check_counts(&self) -> Result<(), Fault> {
        for (size, Piece { name, count, .. }) in self.puzzle.pieces().iter().enumerate() {
            let used = self.tiles.iter().filter(|tile| tile.size == size).count();
            if !count.allows(used as u128) {
                let times = plural(used, "time");
                return Err(Fault::new(format!("{name} is used {times}, not {count}"), []));
            }
        }
        Ok(())
    }
}
