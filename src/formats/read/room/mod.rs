//! A room as it is stated, and the step from there to a puzzle.

mod setters;

use super::draft::{Draft, Sourced};
use super::numbers::{Variable, compact};
use super::pieces::{self, PieceSpec};
use super::text::plain;
use crate::geometry::{Cell, Grid, Moves, Region};
use crate::puzzle::{Count, Puzzle};
use crate::room::{Length, MILLIMETRE, Outline, Point, Rect, Ring, Room, Size, Unit};
use crate::runtime::{Control, Error, Result};

/// What may be said of a room, besides its walls and its tiles.
pub(super) const SETTINGS: [&str; 6] =
    ["grout", "min_cut", "kerf", "spares", "offset", "max_joint"];
const MAX_SIZES: usize = 100;
/// Tiles that are this many times as long as their room are in another unit.
const MISTAKEN_UNIT: Length = 2;
const USUAL_KERF: Length = 2 * MILLIMETRE;
const USUAL_SPARES: f64 = 10.0;
/// A cut is a sliver, unless it is said otherwise, under one in so many of the shortest side.
const SLIVER_PARTS: Length = 4;

#[derive(Clone, Debug)]
pub(super) struct StatedRoom {
    pub(super) unit: Unit,
    pub(super) corners: Ring,
    pub(super) obstacles: Vec<Ring>,
    /// The file that it stands in.
    pub(super) place: Option<String>,
    /// Each with its width and height. It has no cells yet.
    pub(super) tiles: Vec<(PieceSpec, [Length; 2])>,
    pub(super) settings: Vec<Setting>,
}

/// One of [`SETTINGS`], and its value as it was written.
pub(super) type Setting = Sourced<(&'static str, String)>;

/// What the builder says of a room.
#[derive(Clone, Debug, Default)]
pub(super) struct RoomChanges {
    obstacles: Vec<Vec<[f64; 2]>>,
    settings: Vec<Setting>,
}

impl RoomChanges {
    pub(super) fn refuse_for_board(&self) -> Result<()> {
        let names = self.settings.iter().map(|setting| setting.value.0);
        match names.chain(self.obstacles.first().map(|_| "an obstacle")).next() {
            Some("max_joint") => {
                Err(Error::input("on a board of cells, max_joint is a whole number of cell sides"))
            }
            Some(name) => {
                Err(Error::input(format!("{name} is for a room, and this is a board of cells")))
            }
            None => Ok(()),
        }
    }
}

/// The size in `room:3600x4250`.
pub(super) fn named(name: &str) -> Option<String> {
    let name = plain(name);
    name.split_once(':')
        .filter(|(word, _)| compact(word) == "room")
        .map(|(_, size)| size.to_owned())
}

pub(super) fn ring(unit: Unit, corners: &[[f64; 2]]) -> Result<Ring> {
    corners.iter().map(|&[x, y]| Ok([unit.times(x)?, unit.times(y)?])).collect()
}

impl StatedRoom {
    pub(super) fn new(unit: Unit, corners: Ring) -> StatedRoom {
        let (obstacles, place, tiles, settings) = Default::default();
        StatedRoom { unit, corners, obstacles, place, tiles, settings }
    }

    /// A rectangle. Bare numbers are then in millimetres, or in inches if it is in those or in
    /// feet.
    pub(super) fn of_size(size: &str) -> Result<StatedRoom> {
        let corners = Rect::at([0, 0], Unit::MM.read_size(size)?).ring();
        let is_imperial =
            ["\"", "'", "′", "″", "f", "in"].iter().any(|mark| size.to_lowercase().contains(mark));
        Ok(StatedRoom::new(if is_imperial { "in".parse()? } else { Unit::MM }, corners))
    }

    /// Its board is a stand-in, until the tiles are known.
    pub(super) fn draft(self) -> Result<Draft> {
        let board = Region::from_cells(Grid::Square, &[Cell::flat(1, 1)])?;
        Ok(Draft { room: Some(self), ..Draft::new(board) })
    }

    /// Reads `200x400,400x400:0..30`, looking each name up among the tiles so far first.
    pub(super) fn list(&self, text: &str, n: &Variable) -> Result<Vec<(PieceSpec, [Length; 2])>> {
        let tile = |item: &str| {
            let (name, count) =
                item.rsplit_once(':').map_or((item, None), |(a, b)| (a.trim(), Some(b)));
            let own = pieces::position(self.tiles.iter().map(|tile| tile.0.name.as_str()), name);
            let (spec, sides) =
                own.map_or_else(|| self.tile(name), |own| Ok(self.tiles[own].clone()))?;
            Ok((PieceSpec { count: count.map(|count| n.count(count)).transpose()?, ..spec }, sides))
        };
        let (text, mut tiles) = (plain(text), Vec::new());
        for item in
            text.split([',', '、', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
        {
            // Spaces part the items only where they are no part of a size.
            let spaced =
                |error| item.split_whitespace().map(tile).collect::<Result<_>>().or(Err(error));
            tiles.extend(tile(item).map(|one| vec![one]).or_else(spaced)?);
        }
        Ok(tiles)
    }

    /// A size, which is also its name.
    pub(super) fn tile(&self, size: &str) -> Result<(PieceSpec, [Length; 2])> {
        let sides: Vec<&str> = size.split(['x', 'X', '×', '*']).map(str::trim).collect();
        Ok((PieceSpec::new(sides.join("x"), Vec::new()), self.unit.read_size(size)?))
    }

    pub(super) fn change(&mut self, changes: &RoomChanges) -> Result<()> {
        self.settings.extend_from_slice(&changes.settings);
        for corners in &changes.obstacles {
            self.obstacles.push(ring(self.unit, corners)?);
        }
        Ok(())
    }

    pub(super) fn finish(
        self,
        mut draft: Draft,
        n: &Variable,
        control: &Control,
    ) -> Result<Puzzle> {
        refuse_cell_talk(&draft)?;
        let within = |error: Error| self.place.iter().fold(error, Error::within);
        let mut room = self.room(draft.moves).map_err(within)?;
        let joint = draft.rules.max_joint.take().map(|number| number.to_string());
        let joint =
            joint.map(|text| Sourced { place: "max_joint".into(), value: ("max_joint", text) });
        // A joint's length is read last, since it may be counted in modules.
        let (joints, others): (Vec<_>, Vec<_>) =
            self.settings.iter().chain(&joint).partition(|s| s.value.0 == "max_joint");
        for Sourced { place, value: (key, text) } in others.into_iter().chain(joints) {
            set(&mut room, key, plain(text).trim()).map_err(|error| error.within(place))?;
        }
        let lattice = room.lattices(room.module().map_err(within)?)[0];
        [_, draft.board] = lattice.cells(&room).map_err(within)?;
        if draft.board.is_empty() {
            return Err(within(Error::input("the floor is no wider than the grout")));
        }
        draft.rules.max_joint = room.max_joint.map(|length| lattice.sides_within(length));
        let piece = |((spec, _), size): (&(PieceSpec, _), _)| PieceSpec {
            cells: lattice.cells_of(size).cells().collect(),
            ..spec.clone()
        };
        draft.pieces = self.tiles.iter().zip(&room.sizes).map(piece).collect();
        draft.moves.get_or_insert(Moves::OneSided);
        let mut remarks = draft.remarks.clone();
        if self
            .tiles
            .iter()
            .all(|(spec, _)| spec.count.is_some_and(|count| count == Count::exactly(count.min)))
        {
            remarks.warn(
                "each count is exact; for a stock of 20, of which some may be left, write 0..20",
            );
        }
        let mut puzzle = draft.finish(n, control)?;
        puzzle.remarks = remarks;
        puzzle.set_room(room);
        Ok(puzzle)
    }

    /// With the usual settings.
    fn room(&self, moves: Option<Moves>) -> Result<Room> {
        let unit = self.unit;
        let outline = Outline::new(&self.corners, &self.obstacles, unit)?;
        let size = |(spec, sides): &(PieceSpec, [Length; 2])| Size {
            name: spec.name.clone(),
            sides: *sides,
            may_turn: spec.moves.or(moves) != Some(Moves::Fixed),
            stock: spec.count.and_then(|count| count.max),
        };
        let sizes: Vec<Size> = self.tiles.iter().map(size).collect();
        let Some(shortest) = sizes.iter().flat_map(|size| size.sides).min() else {
            return Err(Error::input(
                "the room has no tiles; give their sizes as its pieces, such as 300x600",
            ));
        };
        let frame = outline.frame().size();
        if sizes.len() > MAX_SIZES {
            return Err(Error::limit(format!("the room is past the limit of {MAX_SIZES} sizes")));
        } else if shortest > MISTAKEN_UNIT * frame[0].max(frame[1]) {
            let (tile, room) = (unit.size(sizes[0].sides), unit.size(frame));
            return Err(Error::input(format!(
                "a tile of {tile} is bigger than the room of {room}; give the room its unit, or \
                 each length its own, as in 300x600mm"
            )));
        }
        let (min_cut, kerf, spares) = (shortest / SLIVER_PARTS, USUAL_KERF, USUAL_SPARES);
        Ok(Room {
            unit,
            outline,
            sizes,
            grout: 0,
            min_cut,
            kerf,
            spares,
            offset: None,
            max_joint: None,
        })
    }
}

fn set(room: &mut Room, key: &str, text: &str) -> Result<()> {
    let unit = room.unit;
    let shortest = room.sizes.iter().flat_map(|size| size.sides).min().unwrap_or(0);
    let under = |most: Length| match unit.read(text)? {
        length if (0..=most).contains(&length) => Ok(length),
        length => Err(Error::input(format!(
            "with these tiles, {key} is from 0 to {}, not {}",
            unit.fine().show(most),
            unit.show(length)
        ))),
    };
    match key {
        "grout" => room.grout = under(shortest / 2)?,
        "min_cut" => room.min_cut = under(shortest)?,
        "kerf" => room.kerf = under(shortest)?,
        "spares" => {
            let share = text.trim_end_matches('%').trim().parse().ok();
            let wrong = || Error::input(format!("{text:?} is not a percentage from 0 to 100"));
            room.spares = share.filter(|share| (0.0..=100.0).contains(share)).ok_or_else(wrong)?;
        }
        "offset" => room.offset = Some(point(unit, text)?),
        _ => room.max_joint = Some(joint(room, text, shortest)?),
    }
    Ok(())
}

fn point(unit: Unit, text: &str) -> Result<Point> {
    let wrong = || Error::input(format!("{text:?} is not a point; write it as right,down"));
    let (x, y) = text.split_once(',').ok_or_else(wrong)?;
    Ok([unit.read(x)?, unit.read(y)?])
}

/// A bare whole number that would be shorter than any tile counts modules, as it does on a board.
fn joint(room: &Room, text: &str, shortest: Length) -> Result<Length> {
    match (room.unit.read(text)?, text.parse::<u16>()) {
        (length, _) if length >= shortest => Ok(length),
        (_, Ok(sides @ 1..)) => {
            let [across, down] = room.module()?;
            Ok(Length::from(sides) * across.max(down) - room.grout)
        }
        _ => Err(Error::input(format!(
            "a joint is at least a tile's side, {}",
            room.unit.show(shortest)
        ))),
    }
}

/// Refuses what only a board of cells can have.
fn refuse_cell_talk(draft: &Draft) -> Result<()> {
    let rules = &draft.rules;
    let traits = || rules.pieces.iter().map(|stated| &stated.value.1).chain([&rules.board]);
    let has_cells = |parts: &[Sourced<super::selection::Selection>]| {
        parts.iter().any(|part| !part.value.is_empty())
    };
    let all = [
        ("holes: it has obstacles", has_cells(&draft.holes)),
        ("optional cells: make an obstacle of what needs no tile", has_cells(&draft.optional)),
        ("placed pieces: its offset says where the pattern starts", !draft.placed.is_empty()),
        ("wrap", rules.wrap.is_some()),
        ("colours", traits().any(|traits| traits.colours.is_some())),
        ("scores", traits().any(|traits| traits.score.is_some() || traits.cell_scores.is_some())),
    ];
    match all.into_iter().find(|(_, is_given)| *is_given) {
        Some((what, _)) => Err(Error::input(format!("a room takes no {what}"))),
        None => Ok(()),
    }
}
