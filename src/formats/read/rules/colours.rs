//! The colours of the board and of the pieces, by name.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::formats::read::draft::Sourced;
use crate::formats::read::drawing::Drawing;
use crate::formats::read::drawing::letters::{is_gap, patches};
use crate::formats::read::pieces::PieceSpec;
use crate::formats::read::selection::check_on;
use crate::formats::read::text::plain;
use crate::formats::read::words::quoted;
use crate::geometry::{Cell, Grid, Region};
use crate::puzzle::{BoardColours, CHECKER, Colour, Colours, Paint, Piece, Remarks};
use crate::runtime::words::{joined, plural};
use crate::runtime::{Error, Result};

const MAX_COLOURS: usize = 1000;
/// What else a piece may call each colour of a checker board.
const CHECKER_WORDS: [[&str; 4]; 2] = [["white", "w", "light", "l"], ["black", "b", "dark", "d"]];

#[derive(Clone, Debug)]
pub(in crate::formats::read) enum StatedColours {
    /// `checker`, or a picture with a letter or a word on each cell.
    Typed(String),
    Listed(Vec<(String, Vec<Cell>)>),
}

impl StatedColours {
    fn is_checker(&self) -> bool {
        matches!(self, StatedColours::Typed(text) if plain(text).trim().eq_ignore_ascii_case("checker"))
    }

    /// Each colour's cells. A picture is one of `region`.
    fn listed(&self, region: &Region) -> Result<Vec<(String, Vec<Cell>)>> {
        let text = match self {
            StatedColours::Listed(listed) => return Ok(listed.clone()),
            StatedColours::Typed(text) => plain(text),
        };
        let words = Drawing { text: &text, first_line: 1, is_embedded: true }.letters_on(region)?;
        let shown = words.iter().filter(|&&(_, cell)| region.contains(cell)).count() as u128;
        if shown < region.area() {
            return Err(Error::input(format!(
                "the picture shows {shown} of the {}; write . for a cell with no colour, or give \
                 a table of cells, or \"checker\" on a board",
                plural(region.area(), "cell")
            )));
        }
        let coloured = words.into_iter().filter(|&(word, _)| !is_gap(word) && word != "#");
        Ok(patches(coloured).into_iter().map(|(word, cells)| (word.to_owned(), cells)).collect())
    }
}

/// Numbers the colours as they are met, the board's first.
#[derive(Default)]
pub(super) struct Palette {
    colours: Colours,
    on_board: usize,
}

impl Palette {
    pub(super) fn of_board(
        board: &Region,
        stated: Option<&Sourced<StatedColours>>,
    ) -> Result<Palette> {
        let mut palette = Palette::default();
        let Some(Sourced { place, value }) = stated else { return Ok(palette) };
        if value.is_checker() {
            let names = CHECKER.map(String::from).to_vec();
            palette.colours = Colours { names, board: BoardColours::Checker, pairs: Vec::new() };
        } else {
            // A pattern may run on over the holes.
            let is_on =
                |cell| if board.frame().contains(cell) { Ok(()) } else { check_on(board, cell) };
            let cells = palette.cells(board, value, is_on).map_err(|error| error.within(place))?;
            if !cells.is_empty() {
                palette.colours.board = BoardColours::Cells(Arc::new(cells));
            }
        }
        palette.on_board = palette.colours.names.len();
        Ok(palette)
    }

    pub(super) fn paint(
        &mut self,
        grid: Grid,
        spec: &PieceSpec,
        stated: &Sourced<StatedColours>,
    ) -> Result<Paint> {
        let within =
            |error: Error| error.within(format_args!("piece {}", spec.name)).within(&stated.place);
        if stated.value.is_checker() {
            return Err(within(Error::input(
                "checker is for a board; list its white and black cells",
            )));
        }
        let shape = Region::from_cells(grid, &spec.cells)?;
        let is_on = |cell| {
            let [cell_shown, first] = [cell, spec.cells[0]].map(|cell| grid.show(cell));
            let refusal =
                || format!("cell {cell_shown} is not in its shape, which starts at {first}");
            if shape.contains(cell) { Ok(()) } else { Err(Error::input(refusal())) }
        };
        let cells = self.cells(&shape, &stated.value, is_on).map_err(within)?;
        let paint = shape.cells().map(|cell| cells.get(&cell).copied());
        Ok(if cells.is_empty() { Paint::new() } else { paint.collect() })
    }

    fn cells(
        &mut self,
        region: &Region,
        stated: &StatedColours,
        is_on: impl Fn(Cell) -> Result<()>,
    ) -> Result<FxHashMap<Cell, Colour>> {
        let mut coloured = FxHashMap::default();
        for (name, cells) in stated.listed(region)?.into_iter().filter(|(_, c)| !c.is_empty()) {
            let colour = self.number(&name)?;
            for cell in cells {
                is_on(cell)?;
                if let Some(other) = coloured.insert(cell, colour).filter(|&old| old != colour) {
                    let (cell, other) =
                        (region.grid().show(cell), &self.colours.names[other as usize]);
                    return Err(Error::input(format!("cell {cell} is both {other} and {name}")));
                }
            }
        }
        Ok(coloured)
    }

    fn number(&mut self, name: &str) -> Result<Colour> {
        let Colours { names, board, .. } = &mut self.colours;
        let found = if *board == BoardColours::Checker {
            let word = name.to_lowercase();
            let found = CHECKER_WORDS.iter().position(|words| words.contains(&word.as_str()));
            let refusal = || {
                format!(
                    "{} is not on a checker board, which is white (W) and black (B)",
                    quoted(name)
                )
            };
            found.ok_or_else(|| Error::input(refusal()))?
        } else {
            names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.to_owned());
                names.len() - 1
            })
        };
        if found >= MAX_COLOURS {
            return Err(Error::limit(format!("it is past the limit of {MAX_COLOURS} colours")));
        }
        Ok(found as Colour)
    }

    /// Lets a piece's colour lie on another. Both have been met by now.
    pub(super) fn pair(&mut self, names: &[String; 2]) -> Result<()> {
        let (known, pair) =
            (self.colours.names.len(), [self.number(&names[0])?, self.number(&names[1])?]);
        if let Some(new) = self.colours.names.get(known) {
            return Err(Error::input(format!("no cell has the colour {}", quoted(new))));
        }
        self.colours.pairs.extend((pair[0] != pair[1]).then_some(pair));
        Ok(())
    }

    /// Warns of colours that cannot do what was probably meant.
    pub(super) fn finish(mut self, pieces: &[Piece], remarks: &mut Remarks) -> Colours {
        let (on_board, others) = self.colours.names.split_at(self.on_board);
        self.colours.pairs.sort_unstable();
        self.colours.pairs.dedup();
        let is_paired = |name: &&String| self.colours.named_pairs().any(|pair| pair[0] == *name);
        let others: Vec<&String> = others.iter().filter(|name| !is_paired(name)).collect();
        match (on_board, &others[..]) {
            ([], []) => {}
            ([], _) => remarks.warn("the board has no colours, so those of the pieces rule nothing out"),
            _ if pieces.iter().all(|piece| piece.colours.is_empty()) => {
                remarks.warn("no piece has colours, so those of the board rule nothing out");
            }
            (_, [stray, ..]) => remarks.warn(format!(
                "a piece has the colour {}, which lies only on cells with no colour: the board has {}",
                quoted(stray),
                joined(on_board.iter().take(12).map(|name| quoted(name)), "and")
            )),
            (_, []) => {}
        }
        self.colours
    }
}
