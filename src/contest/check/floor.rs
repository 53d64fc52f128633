//! The board under a list of pieces, for the two problems that print a piece a line.

use super::numbers::{Gap, Numbers};
use super::{Checked, Flaw, Kind, Marks, Trio};
use crate::contest::Case;
use crate::geometry::{Bounds, Cell};
use crate::language::{Text, text};

/// The most bare cells that a fault marks.
const MARKED_CELLS: usize = 1000;

pub(super) struct Floor<'a, F> {
    case: &'a Case,
    /// A square that holds the board.
    frame: Bounds,
    width: usize,
    on_board: F,
    /// The hole counts as covered.
    covered: Marks,
    laid: i64,
}

impl<'a, F: Fn(Cell) -> bool> Floor<'a, F> {
    pub(super) fn new(case: &'a Case, frame: Bounds, on_board: F) -> Floor<'a, F> {
        let width = frame.sides()[1] as usize;
        let covered = Marks::below(width * width);
        let mut floor = Floor { case, frame, width, on_board, covered, laid: 0 };
        floor.covered.add(floor.index(case.hole));
        floor
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        let step = cell - self.frame.min;
        step[0] as usize * self.width + step[1] as usize
    }

    /// Reads and lays pieces of `N` numbers, named by `fields`, to the output's end. `cells_of`
    /// makes a piece of them, or finds that its shape is wrong.
    #[inline]
    pub(super) fn lay_all<const N: usize>(
        mut self,
        numbers: &mut impl Numbers,
        fields: [&'static str; N],
        cells_of: impl Fn([i64; N]) -> Checked<Trio>,
        mut on_piece: impl FnMut(Trio),
    ) -> Checked {
        loop {
            let complete = self.laid == self.case.piece_count();
            let (mut piece, mut line) = ([0; N], 0);
            for (place, field) in piece.iter_mut().enumerate() {
                *field = match numbers.next() {
                    Ok(number) => number.into(),
                    Err(Gap::End) if place == 0 => return self.finish(),
                    Err(_) if complete => return Err(Flaw::of_surplus(numbers.line())),
                    Err(gap) => {
                        return Err(Flaw::of_gap(gap, Text::named(fields[place]), numbers.line()));
                    }
                };
                if place == 0 {
                    line = numbers.line();
                }
            }
            let blame =
                |flaw: Box<Flaw>| Box::new(Flaw { surplus: complete, ..*flaw }).on_line(line);
            let cells = cells_of(piece).map_err(blame)?;
            if let Err((kind, place)) = self.lay(cells) {
                // The cells are made afresh, so that the usual path can keep them in registers.
                return Err(blame(self.flaw(kind, place, cells_of(piece)?)));
            }
            on_piece(cells);
        }
    }

    /// Lays a piece, or tells what is wrong with which of its cells.
    #[inline(always)]
    fn lay(&mut self, [a, b, c]: Trio) -> Result<(), (Kind, usize)> {
        let on_board =
            |cell, place| (self.on_board)(cell).then_some(()).ok_or((Kind::OffBoard, place));
        on_board(a, 0).and(on_board(b, 1)).and(on_board(c, 2))?;
        for (place, index) in [self.index(a), self.index(b), self.index(c)].into_iter().enumerate()
        {
            if !self.covered.add(index) {
                return Err((Kind::Overlap, place));
            }
        }
        self.laid += 1;
        Ok(())
    }

    #[cold]
    fn flaw(&self, kind: Kind, place: usize, piece: Trio) -> Box<Flaw> {
        let cell = piece[place];
        let why = match kind {
            Kind::OffBoard => text!("fault-off-board"),
            _ if cell == self.case.hole => text!("fault-on-hole"),
            _ => text!("fault-overlap"),
        };
        let message = why.with("cell", self.case.show(cell));
        Flaw::new(kind, message, [cell].into_iter().chain(piece.into_iter().filter(|&c| c != cell)))
    }

    /// No two pieces overlap, so the board is covered just when their number is right.
    fn finish(&self) -> Checked {
        let needed = self.case.piece_count();
        if self.laid == needed {
            return Ok(());
        }
        let is_bare = |&cell: &Cell| (self.on_board)(cell) && !self.covered.has(self.index(cell));
        let bare: Vec<Cell> = self.frame.cells().filter(is_bare).take(MARKED_CELLS).collect();
        let message = text!("fault-bare", cell = self.case.show(bare[0]), laid = self.laid, needed);
        Err(Flaw::new(Kind::Bare, message, bare))
    }
}
