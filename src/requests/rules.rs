//! The rules and scores that the page edits, and the colours and tables that it only carries along.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::formats::{DescribedPiece, Wrap, plain, shared_table};
use crate::geometry::Grid;
use crate::puzzle::{GivenScores, Piece, Puzzle, Rules, Score, ScoreTable};
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// The keys are those of a puzzle file.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ListedRules {
    max_meet: Option<u32>,
    max_joint: Option<u32>,
    fault_free: bool,
    apart: Vec<[String; 2]>,
    /// Whether each piece is kept from itself, a piece that is added later too.
    apart_same: bool,
    wrap: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ListedPiece {
    #[serde(flatten)]
    pub(super) described: DescribedPiece,
    /// As it was typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<String>,
    /// The source's piece whose colours and cell scores it has, whatever it is now named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    like: Option<String>,
}

impl ListedRules {
    pub(super) fn of(puzzle: &Puzzle) -> ListedRules {
        let rules @ &Rules { max_meet, max_joint, fault_free, ref apart, wrap, colours: _ } =
            puzzle.rules();
        let pieces = puzzle.pieces();
        let apart_same = (0..pieces.len()).all(|piece| rules.keeps_apart(piece, piece));
        let pairs = apart.iter().filter(|[one, other]| !apart_same || one != other);
        ListedRules {
            max_meet,
            max_joint,
            fault_free,
            apart: pairs.map(|pair| pair.map(|piece| pieces[piece].name.clone())).collect(),
            apart_same,
            wrap: Wrap::of(wrap).map(|wrap| wrap.name().to_owned()),
        }
    }

    /// Those that have a meaning on a grid.
    pub(super) fn offered(grid: Grid) -> Vec<&'static str> {
        let samples = [
            Rules { max_meet: Some(1), ..Rules::default() },
            Rules { max_joint: Some(1), ..Rules::default() },
            Rules { fault_free: true, ..Rules::default() },
            Rules { wrap: [true; 2], ..Rules::default() },
        ];
        samples.iter().filter(|rules| rules.check_on(grid).is_ok()).flat_map(Rules::names).collect()
    }

    /// The board's colours stay the source's.
    pub(super) fn impose(&self, puzzle: &mut Puzzle, source: &Puzzle) -> Result<()> {
        let same = (0..puzzle.pieces().len()).filter(|_| self.apart_same).map(|piece| [piece; 2]);
        let pair = |[one, other]: &[String; 2]| Ok([number(puzzle, one)?, number(puzzle, other)?]);
        let wrap = self.wrap.as_deref().map(str::parse).transpose()?;
        let rules = Rules {
            max_meet: self.max_meet,
            max_joint: self.max_joint,
            fault_free: self.fault_free,
            apart: self.apart.iter().map(pair).chain(same.map(Ok)).collect::<Result<_>>()?,
            wrap: wrap.map_or([false; 2], Wrap::axes),
            colours: source.rules().colours.clone(),
        };
        if rules == Rules::default() { Ok(()) } else { puzzle.set_rules(rules) }
    }

    /// Each flag's name, and its value if it takes one.
    pub(super) fn flags(&self) -> impl Iterator<Item = (&'static str, Option<String>)> {
        let valued = [
            ("max-meet", self.max_meet.map(|most| most.to_string())),
            ("max-joint", self.max_joint.map(|most| most.to_string())),
            ("wrap", self.wrap.clone()),
            ("apart", self.apart_same.then(|| "same".to_owned())),
        ];
        let pairs = self.apart.iter().map(|pair| ("apart", Some(pair.join(","))));
        let valued = valued.into_iter().filter(|(_, value)| value.is_some());
        valued.chain(pairs).chain(self.fault_free.then_some(("fault-free", None)))
    }
}

pub(super) fn number(puzzle: &Puzzle, name: &str) -> Result<usize> {
    let found = puzzle.pieces().iter().position(|piece| piece.name == name);
    found.ok_or_else(|| Error::input(format!("no piece is named {name}")))
}

impl ListedPiece {
    pub(super) fn plain(grid: Grid, piece: &Piece) -> ListedPiece {
        ListedPiece { described: DescribedPiece::of(grid, piece), score: None, like: None }
    }

    pub(super) fn all_of(source: &Puzzle) -> Vec<ListedPiece> {
        let listed = |piece: &Piece| {
            let (each, has_table) = (piece.scoring.each, piece.scoring.cells.is_some());
            let is_given = each != 0 || (source.has_scores() && !has_table);
            ListedPiece {
                score: is_given.then(|| source.score(each).to_string()),
                like: (has_table || !piece.colours.is_empty()).then(|| piece.name.clone()),
                ..ListedPiece::plain(source.grid(), piece)
            }
        };
        source.pieces().iter().map(listed).collect()
    }

    /// The same, with its count, moves and cells as the engine writes them.
    pub(super) fn as_read(&self, grid: Grid, piece: &Piece) -> ListedPiece {
        ListedPiece { described: DescribedPiece::of(grid, piece), ..self.clone() }
    }

    fn model<'a>(&self, source: &'a Puzzle) -> Option<&'a Piece> {
        Some(&source.pieces()[number(source, self.like.as_ref()?).ok()?])
    }

    pub(super) fn piece(&self, source: &Puzzle, warnings: &mut Vec<String>) -> Result<Piece> {
        let mut piece = self.described.piece(source.grid())?;
        match self.model(source).filter(|model| !model.colours.is_empty()) {
            Some(model) if model.shape == piece.shape => piece.colours = model.colours.clone(),
            Some(_) => {
                warnings.push(format!("{} was drawn anew, so it has no colours", piece.name))
            }
            None => {}
        }
        Ok(piece)
    }

    pub(super) fn score(&self) -> Result<Option<Score>> {
        let within = |error: Error| error.within(format_args!("piece {}", self.described.name));
        self.score.as_ref().map(|typed| plain(typed).parse().map_err(within)).transpose()
    }
}

/// The source's tables are laid on the board as it now is.
pub(super) fn set_scores(
    puzzle: &mut Puzzle,
    source: &Puzzle,
    listed: &[ListedPiece],
) -> Result<()> {
    let (frame, shared) = (puzzle.board().frame(), shared_table(source));
    let mut tables = FxHashMap::default();
    let mut laid = |table: &Arc<ScoreTable>| {
        let scores = || Arc::new(frame.cells().map(|cell| source.score(table.at(cell))).collect());
        Arc::clone(tables.entry(Arc::as_ptr(table)).or_insert_with(scores))
    };
    let mut given = Vec::new();
    for piece in listed {
        let table = piece.model(source).map_or(shared, |model| model.scoring.cells.as_ref());
        let each = piece.score()?.unwrap_or_default();
        given.push(GivenScores { each, cells: table.map(&mut laid) });
    }
    if !tables.is_empty() {
        let added = puzzle.cells().filter(|&cell| !source.board().contains(cell)).count();
        if added > 0 {
            let added = plural(added, "added cell");
            puzzle.remarks.warn(format!("the file has no score for {added}, so that is 0"));
        }
    } else if listed.iter().all(|piece| piece.score.is_none()) {
        return Ok(());
    }
    puzzle.set_scores(&given)
}
