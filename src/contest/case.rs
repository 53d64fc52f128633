//! One input of a problem.

use std::io::Read;
use std::num::IntErrorKind;

use super::{Format, Problem};
use crate::formats::{guess_text, plain};
use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::language::{Text, text};
use crate::methods::construct::hexagon::Hexagon;
use crate::methods::construct::quadrants::Square;
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::{Error, Result};

/// An input is a few numbers, so anything longer is some other file.
const MAX_INPUT_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) problem: Problem,
    /// k, or the hexagon's N: one of [`Problem::sizes`].
    pub(crate) size: i64,
    /// The bare cell, in the grid's own coordinates.
    pub(crate) hole: Cell,
}

impl Case {
    /// Reads a whole input. Anything after the case is an error.
    pub(crate) fn read(problem: Problem, source: impl Read) -> Result<Case> {
        let mut bytes = Vec::new();
        source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_INPUT_BYTES {
            let expected = Case::fields(&problem).join(" ");
            return Err(Error::limit(format!(
                "the input is over 16 MB; it should be `{expected}`"
            )));
        }
        Case::parse(problem, &guess_text(&bytes))
    }

    pub(crate) fn parse(problem: Problem, text: &str) -> Result<Case> {
        let names = Case::fields(&problem);
        let layout = format!("the input should be `{}`", names.join(" "));
        let text = plain(text);
        let mut words = text.split_whitespace();
        let mut numbers = [0; 3];
        for (number, name) in numbers.iter_mut().zip(&names) {
            let missing = || Error::input(format!("{name} is missing; {layout}"));
            *number = whole_number(name, words.next().ok_or_else(missing)?)?;
        }
        if let Some(extra) = words.next() {
            return Err(Error::input(format!("{} is left over; {layout}", quoted(extra))));
        }
        Case::from_numbers(problem, numbers).map_err(|error| {
            let Some(flags) = flags_that_read(problem, numbers) else { return error };
            Error::input(format!("{error}; it can be read with {flags}"))
        })
    }

    /// The names of the input's numbers, in order.
    pub(crate) fn fields(problem: &Problem) -> Vec<&'static str> {
        let size = if problem.convention.gives_side { "side" } else { problem.size_name() };
        let [first, second] = problem.convention.notation.axes().map(|a| ["row", "column"][a]);
        if problem.format == Format::Hexagon { vec![size] } else { vec![size, first, second] }
    }

    /// The case that an input of these numbers gives. The hexagon has just the first.
    pub(super) fn from_numbers(problem: Problem, [size, first, second]: [i64; 3]) -> Result<Case> {
        let size = checked_size(&problem, size)?;
        if problem.format == Format::Hexagon {
            return Ok(Case { problem, size, hole: Cell::ORIGIN });
        }
        let (notation, side) = (problem.convention.notation, 1 << size);
        let (low, high) = (notation.origin, notation.origin + side - 1);
        for (name, number) in Case::fields(&problem)[1..].iter().zip([first, second]) {
            if !(low..=high).contains(&number) {
                return Err(Error::input(format!(
                    "{name} {number} is off the board, whose {name}s are {low} to {high}"
                )));
            }
        }
        Ok(Case { problem, size, hole: notation.cell(side, [first, second]) })
    }

    /// The inverse of [`Case::from_numbers`].
    pub(super) fn numbers(&self) -> [i64; 3] {
        let convention = self.problem.convention;
        let [first, second] = convention.notation.numbers(self.side(), self.hole);
        [if convention.gives_side { self.side() } else { self.size }, first, second]
    }

    /// The case as a judge would give it.
    pub(crate) fn input(&self) -> String {
        let [size, first, second] = self.numbers();
        match self.problem.format {
            Format::Carpet => format!("{size}\n{first} {second}\n"),
            Format::Grid => format!("{size} {first} {second}\n"),
            Format::Hexagon => format!("{size}\n"),
        }
    }

    /// The cells along one side of the board.
    pub(crate) fn side(&self) -> i64 {
        if self.problem.format == Format::Hexagon { self.size } else { 1 << self.size }
    }

    pub(crate) fn piece_count(&self) -> i64 {
        let side = self.side();
        if self.problem.format == Format::Hexagon { side * side - side } else { side * side / 3 }
    }

    /// How many numbers a right output has.
    pub(crate) fn output_numbers(&self) -> usize {
        let pieces = self.piece_count() as usize;
        match self.problem.format {
            Format::Carpet => 3 * pieces,
            Format::Grid => 3 * pieces + 1 + usize::from(self.problem.convention.count_line),
            Format::Hexagon => 6 * pieces,
        }
    }

    /// The construction for a square problem's board.
    pub(super) fn square(&self) -> Square {
        Square { top_left: Cell::flat(1, 1), level: self.size as u32, hole: self.hole }
    }

    /// The construction for the hexagon problem's board.
    pub(super) fn hexagon(&self) -> Hexagon {
        Hexagon { centre: Cell::ORIGIN, side: self.size }
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        let side = self.side();
        let (mut board, name) = if self.problem.format == Format::Hexagon {
            (Region::hexagon(side as u64)?, "V3")
        } else {
            let frame = Bounds::between(Cell::flat(1, 1), Cell::flat(side, side));
            (Region::block(Grid::Square, frame)?, "L3")
        };
        board.remove(self.hole);
        // The same three cells bend by 90° on squares and by 120° on hexes.
        let cells = [[0, 0], [1, 0], [1, 1]].map(Cell::from);
        let piece = Piece::new(board.grid(), name, &cells, Moves::Free, Count::ANY)?;
        Puzzle::new(board, vec![piece])
    }

    /// A cell in the problem's own numbers, for a message.
    pub(super) fn show(&self, cell: Cell) -> Text {
        if self.problem.format == Format::Hexagon {
            return text!("cell-hex", cell = Grid::Hex.show(cell));
        }
        let [row, column] = self.row_and_column(cell);
        text!("cell-square", row, column)
    }
}

fn whole_number(name: &str, word: &str) -> Result<i64> {
    word.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            Error::limit(format!("{name} is {}, which is far out of range", quoted(word)))
        }
        _ => Error::input(format!("{name} should be a whole number, not {}", quoted(word))),
    })
}

fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    format!("{start:?}{}", if start.len() < word.len() { "..." } else { "" })
}

fn checked_size(problem: &Problem, given: i64) -> Result<i64> {
    let (mut name, (mut low, mut high)) = (problem.size_name(), problem.sizes().into_inner());
    if problem.convention.gives_side {
        (name, low, high) = ("the side", 1 << low, 1 << high);
    }
    if given < low {
        Err(Error::input(format!("{name} is {given}, but must be at least {low}")))
    } else if given > high {
        Err(Error::limit(format!("{name} is {given}, past the limit of {high}")))
    } else if !problem.convention.gives_side {
        Ok(given)
    } else if given.count_ones() == 1 {
        Ok(given.ilog2().into())
    } else {
        Err(Error::input(format!("the side is {given}, which is not a power of 2")))
    }
}

/// The one flag under which these numbers would be a case, if there is one.
fn flags_that_read(problem: Problem, numbers: [i64; 3]) -> Option<String> {
    if problem.format == Format::Hexagon {
        return None;
    }
    let (mut counted, mut sized) = (problem, problem);
    counted.convention.notation.origin ^= 1;
    sized.convention.gives_side ^= true;
    let reads = |other: &Problem| Case::from_numbers(*other, numbers).is_ok();
    let other = [counted, sized].into_iter().find(reads)?;
    Some(other.convention.flags_from(&problem.convention).join(" "))
}
