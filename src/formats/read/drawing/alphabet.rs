//! What each character of a drawn board means.

use super::Line;
use super::layout::Row;
use crate::formats::read::Options;
use crate::formats::read::text::{plain, plain_char};
use crate::geometry::Grid;
use crate::puzzle::Remarks;
use crate::runtime::Result;

/// How many lines, and characters of each, are looked at to tell how a drawing is written.
const SAMPLE: [usize; 2] = [32, 128];

/// Each has a bit of its own, so that a whole row is searched without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Mark {
    Blank = 0,
    Gap = 1,
    Unknown = 2,
    Cell = 4,
    Optional = 8,
    Up = 16,
    Down = 32,
}

impl Mark {
    #[inline]
    pub(super) fn is_cell(self) -> bool {
        self as u8 >= Mark::Cell as u8
    }

    pub(super) fn is_in(self, rows: &[Row<Mark>]) -> bool {
        let bits = |row: &Row<Mark>| row.slots.iter().fold(0, |bits, &mark| bits | mark as u8);
        rows.iter().any(|row| bits(row) & self as u8 != 0)
    }
}

#[derive(Clone, Debug)]
enum Convention {
    /// `#` and `.`, and their look-alikes.
    Hashes,
    /// The same, with `^` and `v`.
    Triangles,
    Bits,
    /// One mark of the drawing's own beside the usual gaps.
    Guessed(char),
    /// The user's marks; every other is a gap.
    Chosen(String),
}

impl Convention {
    fn mark(&self, c: char) -> Mark {
        use Convention::{Bits, Chosen, Guessed, Hashes, Triangles};
        match (self, c) {
            (Chosen(marks), _) if marks.contains(c) => Mark::Cell,
            _ if c.is_whitespace() => Mark::Blank,
            (Chosen(_), _) => Mark::Gap,
            (_, '?') => Mark::Optional,
            (Bits, '1') => Mark::Cell,
            (Bits, '0') => Mark::Gap,
            (Bits, _) => Mark::Unknown,
            (Guessed(mark), _) if *mark == c => Mark::Cell,
            (_, '.' | '·' | '・' | '□' | '⬜') => Mark::Gap,
            (Hashes | Triangles, '#' | '█' | '■' | '⬛') => Mark::Cell,
            (Triangles, '^' | 'A' | '▲' | '△') => Mark::Up,
            (Triangles, 'v' | 'V' | '▼' | '▽') => Mark::Down,
            _ => Mark::Unknown,
        }
    }

    /// How many marks stand in the lines that it explains in full, if any of them is a cell.
    fn evidence(&self, sample: &[Vec<char>]) -> usize {
        let explained =
            sample.iter().filter(|line| line.iter().all(|&c| self.mark(c) != Mark::Unknown));
        let marks = explained.flatten().map(|&c| self.mark(c)).filter(|&mark| mark != Mark::Blank);
        let has = |wanted| marks.clone().any(|mark| mark == wanted);
        let is_drawn = match self {
            Convention::Triangles => has(Mark::Up) && has(Mark::Down),
            _ => has(Mark::Cell),
        };
        if is_drawn { marks.count() } else { 0 }
    }
}

pub(super) struct Alphabet {
    convention: Convention,
    ascii: [Mark; 256],
}

impl Alphabet {
    pub(super) fn of(lines: &[Line<'_>], options: &Options, remarks: &mut Remarks) -> Alphabet {
        let convention = match &options.marks {
            Some(marks) => Convention::Chosen(plain(marks).into_owned()),
            None => likeliest(lines, options.grid),
        };
        if let Convention::Guessed(mark) = convention {
            remarks.warn(format!(
                "there is no #, so {mark} is read as a cell; --cell chooses other marks"
            ));
        }
        let byte_mark =
            |byte| plain_char(byte as u8 as char).map_or(Mark::Blank, |c| convention.mark(c));
        Alphabet { ascii: std::array::from_fn(byte_mark), convention }
    }

    pub(super) fn marks(&self, text: &str) -> Vec<Mark> {
        if text.is_ascii() {
            return text.bytes().map(|byte| self.ascii[usize::from(byte)]).collect();
        }
        // A row is mostly runs of one character.
        let mut last = ('\0', None);
        let mark = |c: char| {
            if c != last.0 {
                last = (c, plain_char(c).map(|c| self.convention.mark(c)));
            }
            last.1
        };
        let text = if text.contains('…') { plain(text) } else { text.into() };
        text.chars().filter_map(mark).collect()
    }

    pub(super) fn mark(&self, c: char) -> Mark {
        self.convention.mark(c)
    }

    /// Whether the user named the marks, so that none is unknown.
    pub(super) fn is_chosen(&self) -> bool {
        matches!(self.convention, Convention::Chosen(_))
    }

    /// `margin` is the indentation that all the rows share.
    pub(super) fn check(&self, row: &Row<Mark>, text: &str, margin: usize) -> Result<()> {
        if let Some(tab) =
            text.trim_end().get(margin..).and_then(|t| t.find('\t')).filter(|_| !row.is_empty())
        {
            let column = text[..margin + tab].chars().count();
            return Err(row.refuse(column, "a tab has no set width; write . for each gap"));
        } else if !Mark::Unknown.is_in(std::slice::from_ref(row)) {
            return Ok(());
        }
        let column = row.slots.iter().take_while(|&&mark| mark != Mark::Unknown).count();
        let mark = plain(text).chars().nth(column).unwrap_or_default();
        let known = match self.convention {
            Convention::Bits => "1 is a cell, 0 is none".to_owned(),
            Convention::Guessed(cell) => format!("{cell} was taken for a cell, . is none"),
            _ => "# is a cell, . is none".to_owned(),
        };
        let advice = format!("{known} and ? may stay empty; --cell CHARS names the cell marks");
        Err(row.refuse(column, &format!("{mark:?} is not a mark: {advice}")))
    }

    pub(super) fn legend(&self, lines: &[Line<'_>], options: &Options) -> String {
        let mut marks = lines.iter().flat_map(|(_, text)| text.chars().filter_map(plain_char));
        let mark = match &self.convention {
            Convention::Chosen(marks) => format!("{marks:?}"),
            Convention::Triangles => "^ or v".to_owned(),
            convention => marks.find(|&c| convention.mark(c) == Mark::Cell).unwrap_or('#').into(),
        };
        legend(&mark, options)
    }
}

/// Says which way round the marks were read, and how to get the other.
pub(super) fn legend(mark: &str, options: &Options) -> String {
    match options.invert {
        false => format!("{mark} is a cell; --invert for the reverse"),
        true => format!("inverted: {mark} is a gap"),
    }
}

fn likeliest(lines: &[Line<'_>], grid: Option<Grid>) -> Convention {
    if grid.is_some_and(Grid::alternates)
        && lines.iter().any(|(_, text)| text.contains(['^', '▲', '△', '▼', '▽']))
    {
        return Convention::Triangles;
    }
    // The middle of a drawing is the likeliest to have cells, and to be no title.
    let step = lines.len().div_ceil(SAMPLE[0]).max(1);
    let middle = |text: &str| {
        let start = text.floor_char_boundary(text.len().saturating_sub(SAMPLE[1]) / 2);
        text[start..].chars().filter_map(plain_char).take(SAMPLE[1]).collect()
    };
    let sample: Vec<Vec<char>> = lines.iter().step_by(step).map(|(_, text)| middle(text)).collect();
    let usual =
        if grid.is_some_and(Grid::alternates) { Convention::Triangles } else { Convention::Hashes };
    let mut known = vec![Convention::Bits, Convention::Triangles, Convention::Hashes];
    known.retain(|c| !matches!(c, Convention::Triangles) || grid.is_none_or(Grid::alternates));
    let best = |conventions: Vec<Convention>| {
        let scored = conventions.into_iter().map(|c| (c.evidence(&sample), c));
        scored.filter(|&(score, _)| score > 0).max_by_key(|&(score, _)| score).map(|(_, c)| c)
    };
    let guessed = || {
        let is_unknown = |c: &char| usual.mark(*c) == Mark::Unknown;
        let mut marks: Vec<char> =
            sample.iter().filter_map(|line| line.iter().copied().find(is_unknown)).collect();
        marks.sort_unstable();
        marks.dedup();
        let own = |mark| if mark == '0' { Convention::Bits } else { Convention::Guessed(mark) };
        let only_zeros = marks == ['0'];
        best(marks.into_iter().map(own).collect()).or(only_zeros.then_some(Convention::Bits))
    };
    match best(known).or_else(guessed) {
        Some(Convention::Hashes) | None => usual,
        Some(convention) => convention,
    }
}
