//! A laid room as its owner wants it: each tile, each cut, and what to buy.

use serde::{Deserialize, Serialize, Serializer};

use super::offcuts::share_tiles;
use super::{Area, Blank, Point, Rect, Remnant, Ring, Room, Unit};
use crate::runtime::{Error, Result};

/// The tiles of a room, with their cuts and the list for the shop. Lengths and areas are in the
/// room's unit, with x to the right and y down.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Plan {
    #[serde(rename = "room", skip_serializing_if = "Option::is_none")]
    pub(crate) survey: Option<Survey>,
    /// The area of the whole tiles, less the area that is laid. A saved plan may not say.
    #[serde(serialize_with = "optional")]
    pub waste: Option<f64>,
    /// The same, when some cuts come from the offcuts of others.
    #[serde(serialize_with = "optional")]
    pub waste_after_reuse: Option<f64>,
    /// How many of each size to buy.
    pub buy: Vec<Purchase>,
    /// Every tile, row by row. They are numbered from 1 in this order.
    pub layout: Vec<LaidTile>,
}

/// The room, as a plan carries it in order to be drawn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Survey {
    pub(crate) unit: String,
    pub(crate) corners: Vec<Corner>,
    pub(crate) obstacles: Vec<Vec<Corner>>,
    #[serde(serialize_with = "number")]
    pub(crate) grout: f64,
}

pub(crate) type Corner = [f64; 2];

/// One tile of a [`Plan`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LaidTile {
    /// The name of its size.
    pub piece: String,
    /// The left edge of the whole tile, which may lie beyond a wall.
    #[serde(serialize_with = "number")]
    pub x: f64,
    /// Its top edge.
    #[serde(serialize_with = "number")]
    pub y: f64,
    /// The width of the whole tile, as it lies.
    #[serde(serialize_with = "number")]
    pub width: f64,
    /// Its height.
    #[serde(serialize_with = "number")]
    pub height: f64,
    /// How much of it is laid. A saved plan may not say.
    #[serde(default, serialize_with = "optional")]
    pub area: Option<f64>,
    /// How it is cut, unless it is whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<TileCut>,
}

/// What is kept of a tile that meets a wall.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileCut {
    /// The width of the box around it.
    #[serde(serialize_with = "number")]
    pub width: f64,
    /// The height of that box.
    #[serde(serialize_with = "number")]
    pub height: f64,
    /// Its corners, from the whole tile's top left: a ring for each part, and for each hole. Parts
    /// run clockwise, and holes the other way.
    pub outline: Vec<Vec<Corner>>,
    /// Whether it is narrower anywhere than the room's `min_cut`.
    pub sliver: bool,
    /// The number of the tile from whose offcut it comes.
    pub offcut_of: Option<usize>,
}

/// One line of the list for the shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Purchase {
    /// The name of the size.
    pub piece: String,
    /// How many are laid whole.
    pub whole: usize,
    /// How many are laid cut.
    pub cut: usize,
    /// How many tiles those take, when offcuts are used again.
    pub needed: usize,
    /// More, for breakage and repairs, as far as the stock has them.
    pub spares: usize,
    /// What is needed, with the spares.
    pub total: usize,
}

/// Writes a whole number with no point.
fn number<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match value.fract() == 0.0 && value.abs() < 1e15 {
        true => serializer.serialize_i64(*value as i64),
        false => serializer.serialize_f64(*value),
    }
}

fn optional<S: Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => number(value, serializer),
        None => serializer.serialize_none(),
    }
}

impl Plan {
    /// The plan for tiles that are each a size's number and a box.
    pub(crate) fn new(room: &Room, tiles: &[(usize, Rect)]) -> Plan {
        let unit = room.unit;
        let (mut layout, mut laid) = (Vec::with_capacity(tiles.len()), 0);
        let mut blanks: Vec<(Vec<usize>, Vec<Blank>)> =
            room.sizes.iter().map(|_| Default::default()).collect();
        for (number, &(size, rect)) in tiles.iter().enumerate() {
            let remnant = Remnant::if_cut(rect, &room.outline);
            let area = remnant.as_ref().map_or(rect.area(), |remnant| remnant.area);
            laid += area;
            if let Some(remnant) = remnant.as_ref().filter(|remnant| remnant.area > 0) {
                blanks[size].0.push(number);
                blanks[size].1.push(Blank::new(rect, remnant, &room.sizes[size]));
            }
            let [[x, y], [width, height]] =
                [rect.min, rect.size()].map(|p| p.map(|l| unit.count(l)));
            let cut = remnant
                .filter(|remnant| remnant.area > 0)
                .map(|remnant| TileCut::new(room, rect, &remnant));
            let (piece, area) = (room.sizes[size].name.clone(), Some(unit.squares(area)));
            layout.push(LaidTile { piece, x, y, width, height, area, cut });
        }
        let (mut buy, mut bought) = (Vec::new(), 0);
        for (size, (numbers, blanks)) in blanks.iter().enumerate() {
            let laid = tiles.iter().filter(|tile| tile.0 == size).count();
            let mut needed = laid;
            for (&number, source) in numbers.iter().zip(share_tiles(blanks, room.kerf)) {
                if let (Some(cut), Some((first, _))) = (&mut layout[number].cut, source) {
                    cut.offcut_of = Some(numbers[first] + 1);
                    needed -= 1;
                }
            }
            bought += needed as Area * Rect::at([0, 0], room.sizes[size].sides).area();
            let spares = (needed as f64 * room.spares / 100.0 - 1e-9).ceil() as usize;
            let left =
                room.sizes[size].stock.map_or(u64::MAX, |all| all.saturating_sub(needed as u64));
            let spares = left.min(spares as u64) as usize;
            let (piece, cut) = (room.sizes[size].name.clone(), numbers.len());
            buy.push(Purchase {
                piece,
                whole: laid - cut,
                cut,
                needed,
                spares,
                total: needed + spares,
            });
        }
        let whole: Area = tiles.iter().map(|tile| tile.1.area()).sum();
        let [waste, waste_after_reuse] =
            [whole, bought].map(|area| Some(unit.squares(area - laid)));
        Plan { survey: Some(Survey::of(room)), waste, waste_after_reuse, buy, layout }
    }

    /// The room with no tiles in it.
    pub(crate) fn bare(room: &Room) -> Plan {
        Plan { survey: Some(Survey::of(room)), ..Plan::default() }
    }

    /// The same tiles, cut to a room. A saved plan need not hold its room or its cuts.
    pub(crate) fn in_room(&self, room: &Room) -> Plan {
        let placed = |tile: &LaidTile| {
            let size = room.sizes.iter().position(|size| size.name == tile.piece).unwrap_or(0);
            (size, tile.rect(room.unit))
        };
        Plan::new(room, &self.layout.iter().map(placed).collect::<Vec<_>>())
    }

    /// Refuses a saved plan with a length that is past all bounds.
    pub(crate) fn validate(&self) -> Result<()> {
        let unit: Unit = self.unit().unwrap_or("mm").parse()?;
        let walls =
            self.survey.iter().flat_map(|room| room.obstacles.iter().chain([&room.corners]));
        let rings = walls.chain(self.cuts().flat_map(|(.., cut)| &cut.outline));
        let rings: Vec<&Vec<Corner>> = rings.collect();
        if rings.iter().any(|ring| ring.len() < 3) {
            return Err(Error::input("an outline in the plan has fewer than 3 corners"));
        }
        let boxes = self.layout.iter().flat_map(|tile| [tile.x, tile.y, tile.width, tile.height]);
        rings
            .into_iter()
            .flatten()
            .flatten()
            .copied()
            .chain(boxes)
            .try_for_each(|n| unit.times(n).map(drop))
    }

    /// The name of the unit, unless the plan was saved without its room.
    pub fn unit(&self) -> Option<&str> {
        self.survey.as_ref().map(|survey| survey.unit.as_str())
    }

    /// The tiles that are cut, each with its number.
    pub(crate) fn cuts(&self) -> impl Iterator<Item = (usize, &LaidTile, &TileCut)> {
        let numbered = self.layout.iter().zip(1..);
        numbered.filter_map(|(tile, number)| Some((number, tile, tile.cut.as_ref()?)))
    }

    pub(crate) fn slivers(&self) -> usize {
        self.cuts().filter(|(.., cut)| cut.sliver).count()
    }
}

impl LaidTile {
    pub(crate) fn rect(&self, unit: Unit) -> Rect {
        let lengths = |pair: [f64; 2]| pair.map(|number| unit.times(number).unwrap_or(0));
        Rect::at(lengths([self.x, self.y]), lengths([self.width, self.height]))
    }
}

impl TileCut {
    pub(crate) fn new(room: &Room, tile: Rect, remnant: &Remnant) -> TileCut {
        let [width, height] = Rect::around(remnant.corners()).size().map(|l| room.unit.count(l));
        let rings = remnant.parts.iter().flatten();
        TileCut {
            width,
            height,
            outline: rings.map(|ring| measured(ring, tile.min, room.unit)).collect(),
            sliver: remnant.narrowest() < room.min_cut,
            offcut_of: None,
        }
    }

    /// Whether it is just the box around it.
    pub(crate) fn is_rectangle(&self) -> bool {
        let is_square = |[a, b]: [Corner; 2]| a[0] == b[0] || a[1] == b[1];
        matches!(&self.outline[..], [ring] if ring.len() == 4 && super::sides(ring).all(is_square))
    }
}

impl Survey {
    pub(crate) fn of(room: &Room) -> Survey {
        let ring = |ring| measured(ring, [0, 0], room.unit);
        Survey {
            unit: room.unit.name.to_owned(),
            corners: ring(&room.outline.corners),
            obstacles: room.outline.obstacles.iter().map(ring).collect(),
            grout: room.unit.count(room.grout),
        }
    }
}

fn measured(ring: &Ring, origin: Point, unit: Unit) -> Vec<Corner> {
    ring.iter().map(|corner| [0, 1].map(|axis| unit.count(corner[axis] - origin[axis]))).collect()
}
