//! The family of puzzles that a sweep answers.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::answer::{Case, Status, Sweep, SweepRow};
use crate::geometry::{Cell, Shape};
use crate::puzzle::{Features, Piece, Puzzle};
use crate::runtime::words::{grouped, joined, nearest};
use crate::runtime::{Error, Result};

/// Every cell of a 1,024 × 1,024 board.
const MAX_CASES: u128 = 1 << 20;
/// Each value of N has a puzzle of its own, and all are held at once.
const MAX_VALUES: u64 = 100_000;

/// The puzzles that [`sweep`](crate::sweep()) answers.
#[derive(Clone, Debug)]
pub struct Cases {
    /// The puzzle before any hole is made; or, over a range, one for each case.
    pub(crate) puzzles: Vec<Puzzle>,
    /// What varies: `hole`, `N`, `M` and `N`, or the names of groups.
    pub(crate) over: Vec<String>,
    pub(crate) list: Vec<Case>,
    /// For each thing that varies, the cells of each of its holes. A range has none.
    pub(crate) holes: Vec<Vec<Vec<Cell>>>,
    /// For each case, its hole in each of those lists.
    pub(crate) picks: Vec<Vec<usize>>,
}

impl Cases {
    /// The cases of all the puzzle's [groups](Cases::groups) if it has any, or else of its
    /// [holes](Cases::holes).
    ///
    /// # Errors
    /// As for those two.
    pub fn of(puzzle: &Puzzle) -> Result<Cases> {
        if puzzle.labels.groups.is_empty() {
            Cases::holes(puzzle)
        } else {
            Cases::groups(puzzle, &[])
        }
    }

    /// Each position of one more hole, apart from those under placed pieces.
    ///
    /// # Errors
    /// If there are more than 1,048,576.
    pub fn holes(puzzle: &Puzzle) -> Result<Cases> {
        puzzle.refuse_room("a sweep")?;
        check_size(puzzle.open_area())?;
        let cells: Vec<Cell> = puzzle.open_cells().cells().collect();
        Ok(Cases {
            puzzles: vec![puzzle.clone()],
            over: vec!["hole".to_owned()],
            list: cells.iter().copied().map(Case::Hole).collect(),
            holes: vec![cells.iter().map(|&cell| vec![cell]).collect()],
            picks: (0..cells.len()).map(|pick| vec![pick]).collect(),
        })
    }

    /// Each way to take out one label from each of these groups of the puzzle file, or from all
    /// its groups if none is named. Those that the file excludes are left out.
    ///
    /// # Errors
    /// If a group is unknown or has no label on an open cell, or there are over 1,048,576 ways.
    pub fn groups(puzzle: &Puzzle, names: &[&str]) -> Result<Cases> {
        let mut groups = named_groups(puzzle, names)?;
        // With a month already taken out, the sweep that is meant is over its days.
        if names.is_empty() && groups.iter().any(|(_, members)| puzzle.has_labels(members)) {
            groups.retain(|(_, members)| puzzle.has_labels(members));
        }
        let (mut labels, mut holes): (Vec<Vec<&String>>, Vec<Vec<Vec<Cell>>>) = Default::default();
        for (name, members) in &groups {
            let placed = members.iter().map(|label| (label, puzzle.labels.find(label)));
            let (open, cells): (Vec<_>, Vec<_>) =
                placed.filter(|(_, cells)| cells.iter().all(|&c| puzzle.is_open(c))).unzip();
            if open.is_empty() {
                return Err(Error::input(format!("no label of {name} is on an open cell")));
            }
            labels.push(open);
            holes.push(cells);
        }
        check_size(
            labels.iter().fold(1, |ways, open| open.len() as u128 * ways.min(u64::MAX.into())),
        )?;
        let case = |pick: &[usize]| -> Vec<String> {
            labels.iter().zip(pick).map(|(open, &place)| open[place].clone()).collect()
        };
        let exclusions = exclusions(puzzle);
        let mut picks = product(&holes);
        picks.retain(|pick| {
            let taken: Vec<String> = case(pick).iter().map(|label| label.to_lowercase()).collect();
            let is_excluded = exclusions.iter().any(|set| set.iter().all(|l| taken.contains(l)));
            !is_excluded && !overlap(&holes, pick)
        });
        Ok(Cases {
            puzzles: vec![puzzle.clone()],
            over: groups.iter().map(|(name, _)| name.clone()).collect(),
            list: picks.iter().map(|pick| Case::Labels(case(pick))).collect(),
            holes,
            picks,
        })
    }

    /// The puzzle for each value of `N`, as from [`PuzzleBuilder::n`](crate::PuzzleBuilder::n).
    ///
    /// # Errors
    /// If there are no values or more than 100,000, or `puzzle` fails.
    pub fn range(
        values: RangeInclusive<u64>,
        mut puzzle: impl FnMut(u64) -> Result<Puzzle>,
    ) -> Result<Cases> {
        Cases::check_range(&values)?;
        let built = |n| puzzle(n).map_err(|error| error.within(format_args!("N = {n}")));
        Ok(Cases {
            puzzles: values.clone().map(built).collect::<Result<_>>()?,
            over: vec!["N".to_owned()],
            list: values.map(Case::N).collect(),
            holes: Vec::new(),
            picks: Vec::new(),
        })
    }

    /// The puzzle for each value of [`M`](crate::PuzzleBuilder::m) and of `N`, which runs faster.
    ///
    /// # Errors
    /// If there are no pairs of values or more than 100,000, or `puzzle` fails.
    pub fn table(
        m: RangeInclusive<u64>,
        n: RangeInclusive<u64>,
        mut puzzle: impl FnMut(u64, u64) -> Result<Puzzle>,
    ) -> Result<Cases> {
        let length =
            |values: &RangeInclusive<u64>| (values.end() - values.start()).saturating_add(1);
        if m.is_empty() || n.is_empty() {
            return Err(Error::input("the range of M or of N is empty; put its smaller end first"));
        } else if length(&m).saturating_mul(length(&n)) > MAX_VALUES {
            return Err(Error::limit(format!(
                "the limit is {} pairs of M and N",
                grouped(MAX_VALUES)
            )));
        }
        let pairs = m.flat_map(|m| n.clone().map(move |n| (m, n)));
        let built =
            |(m, n)| puzzle(m, n).map_err(|error| error.within(format_args!("M = {m}, N = {n}")));
        Ok(Cases {
            puzzles: pairs.clone().map(built).collect::<Result<_>>()?,
            over: vec!["M".to_owned(), "N".to_owned()],
            list: pairs.map(|(m, n)| Case::MN(m, n)).collect(),
            holes: Vec::new(),
            picks: Vec::new(),
        })
    }

    /// For each case of a table, the earlier one whose puzzle is its own with rows and columns
    /// exchanged; or else the case itself.
    pub(crate) fn transposes(&self) -> Vec<usize> {
        let places: FxHashMap<&Case, usize> = self.list.iter().zip(0..).collect();
        let twin = |case: usize| {
            let Case::MN(m, n) = self.list[case] else { return None };
            let twin = places.get(&Case::MN(n, m)).copied().filter(|&twin| twin < case);
            twin.filter(|&twin| is_transpose(&self.puzzles[case], &self.puzzles[twin]))
        };
        (0..self.list.len()).map(|case| twin(case).unwrap_or(case)).collect()
    }

    /// Refuses a range that is empty or too long.
    #[doc(hidden)]
    pub fn check_range(values: &RangeInclusive<u64>) -> Result<()> {
        if values.is_empty() {
            return Err(Error::input("the range of N is empty; put its smaller end first"));
        } else if values.end() - values.start() >= MAX_VALUES {
            return Err(Error::limit(format!("the limit is {} values of N", grouped(MAX_VALUES))));
        }
        Ok(())
    }

    /// Every case, in the order of a sweep's rows.
    pub fn list(&self) -> &[Case] {
        &self.list
    }

    /// The sweep with a row for each of these places in the list, with its count or with none if
    /// it is undecided. This is how shards from other machines are joined.
    #[doc(hidden)]
    pub fn answered(
        &self,
        values: impl Iterator<Item = (usize, Option<BigUint>)>,
        has_counts: bool,
    ) -> Sweep {
        let row = |(case, value): (usize, Option<BigUint>)| {
            let status = match &value {
                None => Status::Undecided,
                Some(value) if *value == BigUint::ZERO => Status::Impossible,
                Some(_) => Status::Tiled,
            };
            Some(SweepRow {
                case: self.list.get(case)?.clone(),
                status,
                count: value.filter(|_| has_counts),
            })
        };
        Sweep {
            puzzle: self.base().clone(),
            over: self.over.clone(),
            rows: values.filter_map(row).collect(),
            has_counts,
            is_range: self.is_range(),
            is_holes: matches!(self.list.first(), Some(Case::Hole(_))),
            origin: self.list.first().cloned(),
            reason: None,
        }
    }

    /// The puzzle before any hole is made, or the first of a range.
    pub(crate) fn base(&self) -> &Puzzle {
        &self.puzzles[0]
    }

    pub(crate) fn over(&self) -> &[String] {
        &self.over
    }

    pub(crate) fn is_range(&self) -> bool {
        self.holes.is_empty()
    }

    /// The cells that a case takes out for each of the first `groups` things that vary.
    pub(crate) fn cells(&self, case: usize, groups: usize) -> impl Iterator<Item = Cell> {
        let picked = self.holes.iter().zip(&self.picks[case]).take(groups);
        picked.flat_map(|(holes, &pick)| holes[pick].iter().copied())
    }

    /// The base puzzle less [those cells](Cases::cells).
    pub(crate) fn holed(&self, case: usize, groups: usize) -> Result<Puzzle> {
        let mut puzzle = self.base().clone();
        self.cells(case, groups).try_for_each(|cell| puzzle.remove(cell))?;
        Ok(puzzle)
    }

    pub(crate) fn puzzle(&self, case: usize) -> Result<Cow<'_, Puzzle>> {
        match self.is_range() {
            true => Ok(Cow::Borrowed(&self.puzzles[case])),
            false => self.holed(case, self.holes.len()).map(Cow::Owned),
        }
    }
}

/// Whether two puzzles are plain rectangles, and one is the mirror image of the other in its diagonal.
fn is_transpose(one: &Puzzle, other: &Puzzle) -> bool {
    let across = |Cell([row, column, _]): Cell| Cell::flat(column, row);
    let is_plain = |puzzle: &Puzzle| {
        (Features::SQUARES | Features::COUNTS).contains(puzzle.features())
            && puzzle.board().holes_in_block(0).is_some()
    };
    let is_mirrored = |(piece, twin): (&Piece, &Piece)| {
        let mut images =
            piece.orientations.iter().map(|s| Shape::new(one.grid(), s.cells().map(across)));
        piece.orientations.len() == twin.orientations.len()
            && images.all(|image| twin.orientations.contains(&image))
    };
    let [ours, theirs] = [one, other].map(|puzzle| puzzle.board().frame().sides());
    is_plain(one)
        && is_plain(other)
        && [ours[1], ours[0]] == theirs[..2]
        && one.stock() == other.stock()
        && one.pieces().iter().zip(other.pieces()).all(is_mirrored)
}

fn check_size(cases: u128) -> Result<()> {
    if cases <= MAX_CASES {
        return Ok(());
    }
    let (cases, limit) = (grouped(cases), grouped(MAX_CASES));
    Err(Error::limit(format!("the sweep has {cases} cases, past the limit of {limit}")))
}

fn named_groups<'a>(puzzle: &'a Puzzle, names: &[&str]) -> Result<Vec<&'a (String, Vec<String>)>> {
    let all = &puzzle.labels.groups;
    if all.is_empty() {
        return Err(Error::input("the puzzle has no groups of labels; sweep over hole or N=1..9"));
    } else if names.is_empty() {
        return Ok(all.iter().collect());
    }
    let mut groups: Vec<&(String, Vec<String>)> = Vec::new();
    for name in names {
        let Some(group) = all.iter().find(|group| group.0.to_lowercase() == name.to_lowercase())
        else {
            let known = || all.iter().map(|group| &group.0[..]);
            let hint = match nearest(name, known()) {
                Some(near) => format!("did you mean {near}?"),
                None => format!("it has {}", joined(known(), "and")),
            };
            return Err(Error::input(format!("the puzzle has no group named {name:?}; {hint}")));
        };
        if groups.contains(&group) {
            return Err(Error::input(format!("the group {name} is named twice")));
        }
        groups.push(group);
    }
    Ok(groups)
}

/// The sets of labels that are never taken together, in lower case. A label whose cells are holes
/// already counts as taken.
fn exclusions(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let is_on_board =
        |label: &&String| puzzle.labels.find(label).iter().any(|&c| puzzle.board().contains(c));
    let rest =
        |set: &Vec<String>| set.iter().filter(is_on_board).map(|l| l.to_lowercase()).collect();
    puzzle.labels.exclusions.iter().map(rest).filter(|set: &Vec<String>| !set.is_empty()).collect()
}

/// Each way to pick one from each list, the last list running fastest.
fn product<T>(lists: &[Vec<T>]) -> Vec<Vec<usize>> {
    lists.iter().fold(vec![Vec::new()], |starts, list| {
        let longer =
            |start: Vec<usize>| (0..list.len()).map(move |pick| [&start[..], &[pick]].concat());
        starts.into_iter().flat_map(longer).collect()
    })
}

/// Whether two of the picked holes share a cell, as when two groups share a label.
fn overlap(holes: &[Vec<Vec<Cell>>], pick: &[usize]) -> bool {
    let mut cells: Vec<&Cell> = holes.iter().zip(pick).flat_map(|(list, &at)| &list[at]).collect();
    cells.sort_unstable();
    cells.windows(2).any(|pair| pair[0] == pair[1])
}
