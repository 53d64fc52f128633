//! What a puzzle asks for besides a board and shapes, so that a method can tell whether it applies.

use std::fmt;

use super::{BoardColours, Puzzle, Rules};
use crate::geometry::Grid;
use crate::runtime::words::joined;

bitflags::bitflags! {
    /// A method lists those that it understands, so it declines one that is added later.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Features: u32 {
        const SQUARES = 1;
        const HEXAGONS = 1 << 1;
        const TRIANGLES = 1 << 2;
        const CUBES = 1 << 3;
        const BALLS = 1 << 4;
        const OPTIONAL_CELLS = 1 << 8;
        const PLACED_PIECES = 1 << 9;
        /// Some piece has to be used.
        const MINIMUM_COUNTS = 1 << 10;
        const MAXIMUM_COUNTS = 1 << 11;
        const MAX_MEET = 1 << 16;
        const MAX_JOINT = 1 << 17;
        const FAULT_FREE = 1 << 18;
        const APART = 1 << 19;
        const WRAP = 1 << 20;
        const COLOURS = 1 << 21;
    }
}

impl Features {
    /// The grids whose cells are all alike, so that a box of cells is a box of coordinates.
    pub(crate) const LATTICES: Features =
        Self::SQUARES.union(Self::HEXAGONS).union(Self::CUBES).union(Self::BALLS);
    pub(crate) const GRIDS: Features = Self::LATTICES.union(Self::TRIANGLES);
    pub(crate) const COUNTS: Features = Self::MINIMUM_COUNTS.union(Self::MAXIMUM_COUNTS);
    /// All that says which cells are to be covered, and by how many of each piece.
    pub(crate) const EXACT_COVER: Features =
        Self::GRIDS.union(Self::COUNTS).union(Self::OPTIONAL_CELLS).union(Self::PLACED_PIECES);
    /// The rules that forbid some tiles to lie together.
    pub(crate) const BETWEEN_TILES: Features =
        Self::MAX_MEET.union(Self::MAX_JOINT).union(Self::FAULT_FREE).union(Self::APART);
    /// All that a model holds: some rules are its items, and the rest say which options it has.
    pub(crate) const MODELLED: Features =
        Self::EXACT_COVER.union(Self::BETWEEN_TILES).union(Self::WRAP).union(Self::COLOURS);
}

impl fmt::Display for Features {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.iter_names().map(|(name, _)| name.to_lowercase().replace('_', " "));
        formatter.write_str(&joined(names, "or"))
    }
}

impl Puzzle {
    pub(crate) fn features(&self) -> Features {
        // Every field is named, so that a new one has to be given its feature before this compiles.
        let Puzzle {
            board,
            optional,
            placed,
            stock,
            pieces: _,
            tileset: _,
            taken: _,
            labels: _,
            remarks: _,
            rules: Rules { max_meet, max_joint, fault_free, apart, wrap, colours },
            // Scores only rank the tilings.
            score_places: _,
            // A job turns a room into boards before any method sees it.
            room: _,
        } = self;
        let mut features = match board.grid() {
            Grid::Square => Features::SQUARES,
            Grid::Hex => Features::HEXAGONS,
            Grid::Triangle => Features::TRIANGLES,
            Grid::Cube => Features::CUBES,
            Grid::Ball => Features::BALLS,
        };
        features.set(Features::OPTIONAL_CELLS, !optional.is_empty());
        features.set(Features::PLACED_PIECES, !placed.is_empty());
        features.set(Features::MINIMUM_COUNTS, stock.iter().any(|count| count.min > 0));
        features.set(Features::MAXIMUM_COUNTS, stock.iter().any(|count| count.max.is_some()));
        features.set(Features::MAX_MEET, max_meet.is_some());
        features.set(Features::MAX_JOINT, max_joint.is_some());
        features.set(Features::FAULT_FREE, *fault_free);
        features.set(Features::APART, !apart.is_empty());
        features.set(Features::WRAP, wrap.contains(&true));
        features.set(Features::COLOURS, colours.board != BoardColours::None);
        features
    }
}
