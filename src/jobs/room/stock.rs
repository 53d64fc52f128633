//! Refuses counts that cannot fit a room's area.

use crate::puzzle::Puzzle;
use crate::room::{Area, Length, Rect, Room};
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// Before any work.
pub(super) fn check(puzzle: &Puzzle, room: &Room) -> Result<()> {
    let floor = room.outline.area();
    check_enough(puzzle, room, floor, "the floor is")?;
    let least = puzzle
        .pieces()
        .iter()
        .enumerate()
        .map(|(size, piece)| area(room, size, 0).saturating_mul(piece.count.min.into()));
    let demanded = least.fold(0, Area::saturating_add);
    let reach = room.sizes.iter().flat_map(|size| size.sides).max().unwrap_or(0);
    let beyond = |wall: [_; 2]| {
        Rect::around(&wall).size().map(|side| Area::from(side + reach) * Area::from(reach))
    };
    if demanded > floor + room.outline.walls().flat_map(beyond).sum::<Area>() {
        let [demanded, floor] = [demanded, floor].map(|area| shown(room, area));
        return Err(Error::input(format!(
            "the counts demand {demanded} of tiles, and the floor is {floor}; for a stock, write a \
             count as 0..20"
        )));
    }
    Ok(())
}

/// Once no layout has been found: whether the stock was too little for every offset's board.
pub(super) fn check_with_cuts(puzzle: &Puzzle, room: &Room) -> Result<()> {
    let mut least = Area::MAX;
    for module in room.modules()?.into_iter().filter(|_| stock(puzzle, room).is_some()) {
        for lattice in room.lattices(module) {
            let [_, floor] = lattice.cells(room)?;
            least = least.min(floor.area() as Area * Rect::at([0, 0], module).area());
        }
    }
    check_enough(puzzle, room, least, "with its cuts the floor takes")
}

fn check_enough(puzzle: &Puzzle, room: &Room, wanted: Area, what: &str) -> Result<()> {
    let Some(stock) = stock(puzzle, room).filter(|&stock| stock < wanted) else { return Ok(()) };
    let sizes =
        (0..room.sizes.len()).map(|size| (area(room, size, room.grout), &room.sizes[size].name));
    let (each, name) = sizes.max().expect("a room has sizes");
    let more = plural((wanted - stock - 1) / each + 1, "more tile");
    let [stock, wanted] = [stock, wanted].map(|area| shown(room, area));
    Err(Error::input(format!(
        "too little stock: it covers {stock}, and {what} {wanted}; that needs at least {more} of {name}"
    )))
}

/// What all the tiles cover with their grout, unless some size has no limit.
fn stock(puzzle: &Puzzle, room: &Room) -> Option<Area> {
    puzzle.pieces().iter().enumerate().try_fold(0, |sum: Area, (size, piece)| {
        Some(
            sum.saturating_add(
                area(room, size, room.grout).saturating_mul(piece.count.max?.into()),
            ),
        )
    })
}

fn area(room: &Room, size: usize, joint: Length) -> Area {
    Rect::at([0, 0], room.sizes[size].sides.map(|side| side + joint)).area()
}

fn shown(room: &Room, area: Area) -> String {
    room.unit.floor_area(room.unit.squares(area))
}
