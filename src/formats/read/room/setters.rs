//! The builder's rooms. A length is text such as `3`, `3mm` or `1/8in`, in which a bare number is in
//! the room's unit.

use crate::formats::PuzzleBuilder;
use crate::formats::read::draft::Sourced;
use crate::formats::read::source::Source;

impl PuzzleBuilder {
    /// A real room with these corners, as right and down in `mm`, `cm`, `m`, `in` or `ft`. Its
    /// [pieces](PuzzleBuilder::pieces) are sizes, and its answer has a [plan](crate::Answer::plan).
    ///
    /// ```
    /// # use polytile::*;
    /// let room = PuzzleBuilder::from_room("m", [[0.0, 0.0], [2.5, 0.0], [2.0, 1.8], [0.0, 1.8]])
    ///     .obstacle([[1.0, 0.0], [1.4, 0.0], [1.4, 0.2], [1.0, 0.2]])
    ///     .pieces("297x597mm")
    ///     .grout("3mm");
    /// let answer = solve(&room.build()?, &SolveOptions::new(), &Control::new())?;
    /// assert!(answer.plan().is_some_and(|plan| plan.buy[0].total > 22));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn from_room(unit: &str, corners: impl IntoIterator<Item = [f64; 2]>) -> PuzzleBuilder {
        let corners = corners.into_iter().collect();
        PuzzleBuilder::of(Source::Room { unit: unit.to_owned(), corners })
    }

    /// Takes a polygon out of a room's floor.
    pub fn obstacle(mut self, corners: impl IntoIterator<Item = [f64; 2]>) -> PuzzleBuilder {
        self.room.obstacles.push(corners.into_iter().collect());
        self
    }

    /// The width of a room's joints. By default it is 0.
    pub fn grout(self, length: &str) -> PuzzleBuilder {
        self.setting("grout", length)
    }

    /// A cut that is narrower is a sliver. By default it is a quarter of the shortest side.
    pub fn min_cut(self, length: &str) -> PuzzleBuilder {
        self.setting("min_cut", length)
    }

    /// What the saw takes between two cuts from one tile. By default it is 2 mm.
    pub fn kerf(self, length: &str) -> PuzzleBuilder {
        self.setting("kerf", length)
    }

    /// The percentage of tiles to buy besides those that are needed. By default it is 10.
    pub fn spares(self, percentage: f64) -> PuzzleBuilder {
        self.setting("spares", &percentage.to_string())
    }

    /// Where some tile's top left corner could lie, as `right,down`. By default it is chosen.
    pub fn offset(self, point: &str) -> PuzzleBuilder {
        self.setting("offset", point)
    }

    pub(crate) fn setting(mut self, key: &'static str, text: &str) -> PuzzleBuilder {
        self.room.settings.push(Sourced { place: key.to_owned(), value: (key, text.to_owned()) });
        self
    }
}
