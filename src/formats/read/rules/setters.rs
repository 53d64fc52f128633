//! The builder's rules and scores.

use std::sync::Arc;

use super::{Apart, StatedColours, StatedTable, Table, Traits, Wrap};
use crate::formats::read::draft::Sourced;
use crate::formats::{PuzzleBuilder, plain};
use crate::geometry::Cell;

fn from<T>(place: &str, value: T) -> Sourced<T> {
    Sourced { place: place.to_owned(), value }
}

impl PuzzleBuilder {
    /// Lets at most so many tiles touch at any corner of a cell. On squares, 3 is the tatami rule.
    ///
    /// ```
    /// # use polytile::{PuzzleBuilder, Wrap};
    /// let floor = PuzzleBuilder::from_name("6x6").pieces("domino").max_meet(3).wrap(Wrap::Both);
    /// assert!(floor.build()?.reading().contains("at most 3 tiles meet at a corner"));
    /// # Ok::<(), polytile::Error>(())
    /// ```
    pub fn max_meet(mut self, tiles: u32) -> PuzzleBuilder {
        self.rules.max_meet = Some(tiles);
        self
    }

    /// Lets no joint between tiles run straight for more than so many cell sides; or in a room, for
    /// more than a length such as `2m`.
    pub fn max_joint(mut self, length: impl ToString) -> PuzzleBuilder {
        let length = length.to_string();
        let Ok(sides) = plain(&length).trim().parse() else {
            return self.setting("max_joint", &length);
        };
        self.rules.max_joint = Some(sides);
        self
    }

    /// Asks that some tile cross each grid line that runs between cells of the board.
    pub fn fault_free(mut self, fault_free: bool) -> PuzzleBuilder {
        self.rules.fault_free = Some(fault_free);
        self
    }

    /// Lets no tile of one piece share a side with a tile of the other, which may be the same.
    pub fn apart(mut self, one: &str, other: &str) -> PuzzleBuilder {
        self.rules.apart.push(from("apart", Apart::Pair([one, other].map(String::from))));
        self
    }

    /// Lets no two tiles of one piece share a side.
    pub fn apart_same(self) -> PuzzleBuilder {
        self.apart_typed("same")
    }

    /// `A,B` or `same`, as the flag takes it.
    pub(crate) fn apart_typed(mut self, text: &str) -> PuzzleBuilder {
        self.rules.apart.push(from("apart", Apart::Typed(text.to_owned())));
        self
    }

    /// Joins opposite edges of a rectangle of squares.
    pub fn wrap(mut self, wrap: Wrap) -> PuzzleBuilder {
        self.rules.wrap = Some(wrap);
        self
    }

    /// Colours a piece, or with `None` the board, by a picture with a letter on each cell. The
    /// board's may also be `checker`.
    pub fn colours(self, piece: Option<&str>, picture: &str) -> PuzzleBuilder {
        let colours = Some(from("colours", StatedColours::Typed(picture.to_owned())));
        self.with(piece, "colours", Traits { colours, ..Traits::default() })
    }

    /// Colours a piece, or with `None` the board, by each colour's name and its cells.
    pub fn colour_cells<Cells: IntoIterator<Item = impl Into<Cell>>>(
        self,
        piece: Option<&str>,
        colours: impl IntoIterator<Item = (impl Into<String>, Cells)>,
    ) -> PuzzleBuilder {
        let listed = colours.into_iter();
        let listed =
            listed.map(|(name, cells)| (name.into(), cells.into_iter().map(Into::into).collect()));
        let colours = Some(from("colours", StatedColours::Listed(listed.collect())));
        self.with(piece, "colours", Traits { colours, ..Traits::default() })
    }

    /// Lets a piece's colour lie on this other colour of the board too.
    pub fn colour_pair(mut self, piece: &str, board: &str) -> PuzzleBuilder {
        self.rules.colour_pairs.push(from("colour_pairs", [piece, board].map(String::from)));
        self
    }

    /// What each copy of a piece adds to the total. It is taken as the decimal that it prints as.
    pub fn score(self, piece: &str, score: f64) -> PuzzleBuilder {
        let score = Some(from("score", score));
        self.with(Some(piece), "score", Traits { score, ..Traits::default() })
    }

    /// What each cell adds under a piece, or with `None` under any piece that has no table of its
    /// own. `sides` and the order are as for [`PuzzleBuilder::from_mask`].
    pub fn cell_scores(
        self,
        piece: Option<&str>,
        sides: &[usize],
        scores: impl Into<Vec<f64>>,
    ) -> PuzzleBuilder {
        let table = Table { sides: sides.to_vec(), numbers: scores.into() };
        let cell_scores = Some(from("cell_scores", StatedTable::Numbers(Arc::new(table))));
        self.with(piece, "cell_scores", Traits { cell_scores, ..Traits::default() })
    }

    /// The puzzle's table, as a file holds it.
    pub(crate) fn cell_scores_file(mut self, name: &str, bytes: Vec<u8>) -> PuzzleBuilder {
        self.rules.board.cell_scores = Some(from(name, StatedTable::Text(Arc::new(bytes))));
        self
    }

    fn with(mut self, piece: Option<&str>, key: &str, traits: Traits) -> PuzzleBuilder {
        match piece {
            Some(name) => self.rules.pieces.push(from(key, (name.to_owned(), traits))),
            None => self.rules.board.replace_by(&traits),
        }
        self
    }
}
