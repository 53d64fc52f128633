//! Grids with a letter, a number or a word on each cell: labels, sets of pieces, and answers.

use rustc_hash::FxHashMap;

use super::layout::{self, Layout, Row, Slot};
use super::{Drawing, Line, fields};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::runtime::{Error, Result};

impl<'a> Slot for &'a str {
    const BLANK: &'a str = "";
}

/// Words with their cells, in reading order.
pub(in crate::formats::read) type Lettering<'a> = Vec<(&'a str, Cell)>;

/// Whether a word says that nothing is there.
pub(in crate::formats::read) fn is_gap(word: &str) -> bool {
    word.chars().all(|c| ".-_·".contains(c))
}

pub(in crate::formats::read) fn is_zero(word: &str) -> bool {
    word.starts_with('0') && word.parse() == Ok(0.0)
}

/// The cells of each word, in the order of their first cells.
pub(in crate::formats::read) fn patches<'a>(
    lettering: impl IntoIterator<Item = (&'a str, Cell)>,
) -> Vec<(&'a str, Vec<Cell>)> {
    let (mut places, mut patches) = (FxHashMap::default(), Vec::new());
    for (word, cell) in lettering {
        let place = *places.entry(word).or_insert_with(|| {
            patches.push((word, Vec::new()));
            patches.len() - 1
        });
        patches[place].1.push(cell);
    }
    patches
}

/// One way to cut a line into slots.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Fields(char),
    Characters,
    /// Words that are lined up at their ends, as numbers are, or else at their starts.
    Aligned {
        at_end: bool,
    },
}

impl Cut {
    fn slots<'a>(self, lines: &[Line<'a>]) -> Vec<Row<&'a str>> {
        let characters = |text: &'a str| {
            text.char_indices().map(|(at, c)| text[at..at + c.len_utf8()].trim()).collect()
        };
        let aligned = |text: &'a str, at_end| {
            let mut slots = Vec::new();
            for word in text.split(char::is_whitespace) {
                let (start, width) = (slots.len(), word.chars().count());
                slots.resize(start + width + 1, "");
                slots[start + if at_end { width.saturating_sub(1) } else { 0 }] = word;
            }
            slots
        };
        let each = |cut: &dyn Fn(&'a str) -> Vec<&'a str>| {
            lines.iter().map(|&(line, text)| Row::new(line, cut(text))).collect()
        };
        match self {
            Cut::Fields(delimiter) => {
                fields::records(lines, delimiter).map(|r| Row::new(r.line, r.fields)).collect()
            }
            Cut::Characters => each(&characters),
            Cut::Aligned { at_end } => each(&|text| aligned(text, at_end)),
        }
    }

    fn rows<'a>(self, lines: &[Line<'a>], grid: Grid) -> Vec<Row<&'a str>> {
        let is_break = |text: &str| grid.has_layers() && layout::is_caption(text);
        let shown = |&(line, text): &Line<'a>| (line, if is_break(text) { "" } else { text });
        let lines: Vec<Line<'a>> = lines.iter().map(shown).collect();
        let mut rows: Vec<_> = self.slots(&lines).into_iter().skip_while(Row::is_empty).collect();
        rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
        let is_positional = !matches!(self, Cut::Fields(_));
        if is_positional && !grid.is_staggered() {
            layout::unspace(&mut rows);
            layout::unindent(&mut rows);
        }
        if grid.has_layers() { layout::stack_layers(rows, is_positional) } else { rows }
    }
}

fn lettering<'a>(
    grid: Grid,
    rows: &[Row<&'a str>],
    flipped: bool,
) -> Result<(Lettering<'a>, Bounds)> {
    let layout = Layout::new(grid, rows, flipped)?;
    let words = layout::slots(rows).map(|(row, column, word)| (word, layout.cell(row, column)));
    Ok((words.collect(), layout.frame()))
}

impl<'a> Drawing<'a> {
    /// A grid that stands by itself, with a character on each cell, or else with `words`.
    pub(in crate::formats::read) fn letters(
        self,
        grid: Grid,
        words: bool,
    ) -> Result<Lettering<'a>> {
        let cut = match grid {
            _ if !words => Cut::Characters,
            _ if grid.is_staggered() => Cut::Aligned { at_end: false },
            _ => Cut::Fields(' '),
        };
        let rows = cut.rows(&self.lines(), grid);
        let belong =
            |one: &str, other: &str| !is_gap(one) && !is_gap(other) && (words || one == other);
        let flipped = grid.alternates() && layout::joins_better_flipped(&rows, belong);
        let (mut lettering, _) = lettering(grid, &rows, flipped)?;
        lettering.retain(|(word, _)| !is_gap(word));
        Ok(lettering)
    }

    /// A grid that is a picture of `board`, gaps included. Of the ways to read it, the one that
    /// fits the board best is taken.
    pub(in crate::formats::read) fn letters_on(self, board: &Region) -> Result<Lettering<'a>> {
        self.best_fit(board).map(|(_, words)| words)
    }

    /// Whether it has a word for each cell of `board`, and no more.
    pub(in crate::formats::read) fn fits(self, board: &Region) -> bool {
        matches!(self.best_fit(board), Ok((0, _)))
    }

    fn best_fit(self, board: &Region) -> Result<(u128, Lettering<'a>)> {
        let lines = self.lines();
        let mut best: Option<(u128, Lettering<'a>)> = None;
        let mut refusal = Error::input("no grid of letters or numbers is in it");
        for (lines, cut) in self
            .parts(&lines, board)
            .into_iter()
            .flat_map(|part| cuts(part, board).map(move |cut| (part, cut)))
        {
            let mut rows = cut.rows(lines, board.grid());
            if !board.grid().has_layers() && rows.len() as u64 > height(board) {
                rows.retain(|row| !row.is_empty());
            }
            for flipped in
                [false, true].into_iter().take(board.grid().kinds()).filter(|_| !rows.is_empty())
            {
                match lettering(board.grid(), &rows, flipped) {
                    Ok((words, frame)) => {
                        let fitted = fit(words, frame, board);
                        if fitted.0 == 0 {
                            return Ok(fitted);
                        }
                        best = best.into_iter().chain([fitted]).min_by_key(|&(misfit, _)| misfit);
                    }
                    Err(error) if cut == Cut::Characters => refusal = error,
                    Err(_) => {}
                }
            }
        }
        best.ok_or(refusal)
    }

    /// All the lines, and then what is left without a title above or a note below.
    fn parts<'l>(self, lines: &'l [Line<'a>], board: &Region) -> Vec<&'l [Line<'a>]> {
        let mut parts = vec![lines];
        if self.is_embedded {
            return parts;
        }
        let outline = |(_, text): &Line<'_>| (text.split_whitespace().count(), text.trim().len());
        let is_blank = |line: &Line<'_>| outline(line).0 == 0;
        let first = lines.iter().take_while(|line| is_blank(line)).count();
        if let [title, rest @ ..] = &lines[first..]
            && (rest.first().map(outline) != Some(outline(title)) || is_heading(title, rest, board))
        {
            parts.push(rest);
        }
        let is_remark =
            |line: &&Line<'_>| is_blank(line) || line.1.starts_with("# ") || line.1.contains(':');
        let remarks = lines.iter().take_while(is_remark).count();
        parts.extend((remarks > first).then(|| &lines[remarks..]));
        let paragraphs: Vec<_> =
            lines.split(is_blank).filter(|part| !part.is_empty()).take(4).collect();
        parts.extend(paragraphs.iter().filter(|_| paragraphs.len() > 1));
        parts
    }
}

/// Whether a first line that looks like a row is one too many, and is a word or the columns'
/// headings.
fn is_heading(line @ (_, title): &Line<'_>, rest: &[Line<'_>], board: &Region) -> bool {
    let rows = rest.iter().filter(|(_, text)| !text.trim().is_empty()).count();
    let marks = || title.chars().filter(|c| c.is_alphanumeric());
    let is_word =
        marks().next().is_some_and(char::is_uppercase) && marks().skip(1).all(char::is_lowercase);
    let counts_up = [',', ';', '\t', ' '].into_iter().any(|gap| {
        fields::records(&[*line], gap).any(|record| fields::counts_up(record.written()))
    });
    rows as u64 == height(board) && (is_word || counts_up)
}

fn height(board: &Region) -> u64 {
    board.frame().sides()[usize::from(!board.grid().is_matrix())]
}

/// The ways to cut these lines, the likeliest first.
fn cuts(lines: &[Line<'_>], board: &Region) -> impl Iterator<Item = Cut> + use<> {
    let words: usize = lines.iter().map(|(_, text)| text.split_whitespace().count()).sum();
    let mut cuts = vec![
        Cut::Characters,
        Cut::Fields(' '),
        Cut::Aligned { at_end: true },
        Cut::Aligned { at_end: false },
    ];
    if words as u128 >= board.area() {
        cuts.rotate_left(1);
    }
    fields::delimiter(lines, "").map(Cut::Fields).into_iter().chain(cuts)
}

/// Whether a word off the board only marks the hole that it stands on.
pub(in crate::formats::read) fn may_mark_hole(word: &str) -> bool {
    word.starts_with('-')
        || is_zero(word)
        || matches!(word, "x" | "X")
        || !word.contains(char::is_alphanumeric)
}

/// Slides the words onto the board, and counts the cells that have no word and the words that
/// have no cell.
fn fit<'a>(mut words: Lettering<'a>, frame: Bounds, board: &Region) -> (u128, Lettering<'a>) {
    let misfit = |step: Cell| {
        let on_board = words.iter().filter(|&&(_, cell)| board.contains(cell + step)).count();
        let is_astray = |&&(word, cell): &&(&str, Cell)| {
            !board.contains(cell + step)
                && (!may_mark_hole(word) || !board.frame().contains(cell + step) && !is_gap(word))
        };
        board.area() - on_board as u128 + words.iter().filter(is_astray).count() as u128
    };
    let mut step = board.frame().min - frame.min;
    let mut least = misfit(step);
    if least > 0 && board.frame().volume() <= 64 * words.len() as u128 {
        // The drawing may leave out, or add, a margin without cells.
        let filled =
            Bounds::around(words.iter().filter(|(word, _)| !is_gap(word)).map(|&(_, cell)| cell));
        let mut other = Bounds::around(board.cells()).min - filled.min;
        other[2] *= i64::from(board.grid().has_layers());
        (least, step) = [(least, step), (misfit(other), other)]
            .into_iter()
            .min_by_key(|&(misfit, _)| misfit)
            .unwrap_or((least, step));
    }
    words.iter_mut().for_each(|(_, cell)| *cell = *cell + step);
    (least, words)
}
