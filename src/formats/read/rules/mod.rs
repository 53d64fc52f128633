//! Rules and scores as they are stated, and the step from there to a puzzle's own.

mod colours;
mod scores;
mod setters;

use std::str::FromStr;

pub(super) use colours::StatedColours;
pub(super) use scores::{StatedTable, Table};

use super::draft::Sourced;
use super::pieces::{self, PieceSpec};
use super::text::plain;
use super::words::{keyword, quoted, unknown};
use crate::geometry::Region;
use crate::puzzle::{GivenScores, Piece, Puzzle, Remarks, Rules, Score};
use crate::runtime::{Error, Result};

/// The edges of a rectangle that are joined, to make a cylinder or a torus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wrap {
    /// The last row neighbours the first.
    Rows,
    /// The last column neighbours the first.
    Columns,
    /// Both do.
    Both,
}

impl Wrap {
    const ALL: [Wrap; 3] = [Wrap::Rows, Wrap::Columns, Wrap::Both];

    /// The name used in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Wrap::Rows => "rows",
            Wrap::Columns => "columns",
            Wrap::Both => "both",
        }
    }

    /// As [`Rules::wrap`] holds it.
    pub(crate) fn axes(self) -> [bool; 2] {
        [self != Wrap::Columns, self != Wrap::Rows]
    }

    pub(crate) fn of(axes: [bool; 2]) -> Option<Wrap> {
        Wrap::ALL.into_iter().find(|wrap| wrap.axes() == axes)
    }
}

impl FromStr for Wrap {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Wrap> {
        keyword(typed, "a way to wrap", Wrap::ALL, Wrap::name)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Apart {
    Pair([String; 2]),
    /// `A,B` or `same`.
    Typed(String),
}

/// What a piece has besides its shape. The board has the same, but for a `score`.
#[derive(Clone, Debug, Default)]
pub(super) struct Traits {
    pub(super) colours: Option<Sourced<StatedColours>>,
    pub(super) score: Option<Sourced<f64>>,
    pub(super) cell_scores: Option<Sourced<StatedTable>>,
}

impl Traits {
    fn replace_by(&mut self, newer: &Traits) {
        let Traits { colours, score, cell_scores } = newer.clone();
        self.colours = colours.or(self.colours.take());
        self.score = score.or(self.score.take());
        self.cell_scores = cell_scores.or(self.cell_scores.take());
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct StatedRules {
    pub(super) max_meet: Option<u32>,
    pub(super) max_joint: Option<u32>,
    pub(super) fault_free: Option<bool>,
    pub(super) apart: Vec<Sourced<Apart>>,
    pub(super) wrap: Option<Wrap>,
    /// A colour of a piece, and another that it may lie on too.
    pub(super) colour_pairs: Vec<Sourced<[String; 2]>>,
    pub(super) board: Traits,
    /// What replaces the pieces' own, by their names.
    pub(super) pieces: Vec<Sourced<(String, Traits)>>,
}

/// Rules whose names and cells have been looked up.
pub(super) struct CheckedRules {
    rules: Rules,
    scores: Option<Vec<GivenScores>>,
}

impl StatedRules {
    /// Each rule that `newer` states replaces this one's, but pairs to keep apart are added.
    pub(super) fn change(&mut self, newer: &StatedRules) {
        self.max_meet = newer.max_meet.or(self.max_meet);
        self.max_joint = newer.max_joint.or(self.max_joint);
        self.fault_free = newer.fault_free.or(self.fault_free);
        self.apart.extend_from_slice(&newer.apart);
        self.colour_pairs.extend_from_slice(&newer.colour_pairs);
        self.wrap = newer.wrap.or(self.wrap);
        self.board.replace_by(&newer.board);
        self.pieces.extend_from_slice(&newer.pieces);
    }

    /// Whether a piece is more than its shape, so that two of one shape are no slip.
    pub(super) fn tell_pieces_apart(&self, specs: &[PieceSpec]) -> bool {
        let has_traits = |PieceSpec { traits, .. }: &PieceSpec| {
            traits.colours.is_some() || traits.score.is_some() || traits.cell_scores.is_some()
        };
        !self.apart.is_empty() || !self.pieces.is_empty() || specs.iter().any(has_traits)
    }

    /// Also gives `pieces`, which were made from `specs`, their colours.
    pub(super) fn checked(
        &self,
        board: &Region,
        specs: &[PieceSpec],
        pieces: &mut [Piece],
        remarks: &mut Remarks,
    ) -> Result<CheckedRules> {
        let mut traits: Vec<Traits> = specs.iter().map(|spec| spec.traits.clone()).collect();
        for Sourced { place, value: (name, newer) } in &self.pieces {
            traits[number(pieces, name).map_err(|error| error.within(place))?].replace_by(newer);
        }
        let mut apart = Vec::new();
        for Sourced { place, value } in &self.apart {
            apart.extend(pairs(pieces, value).map_err(|error| error.within(place))?);
        }
        let mut palette = colours::Palette::of_board(board, self.board.colours.as_ref())?;
        for ((piece, spec), traits) in pieces.iter_mut().zip(specs).zip(&traits) {
            if let Some(stated) = &traits.colours {
                piece.colours = palette.paint(board.grid(), spec, stated)?;
            }
        }
        for Sourced { place, value } in &self.colour_pairs {
            palette.pair(value).map_err(|error| error.within(place))?;
        }
        let rules = Rules {
            max_meet: self.max_meet,
            max_joint: self.max_joint,
            fault_free: self.fault_free.unwrap_or(false),
            apart,
            wrap: self.wrap.map_or([false; 2], Wrap::axes),
            colours: palette.finish(pieces, remarks),
        };
        let scores = scores::given(board, &self.board, &traits, remarks)?;
        Ok(CheckedRules { rules, scores })
    }
}

impl CheckedRules {
    pub(super) fn impose(self, puzzle: &mut Puzzle) -> Result<()> {
        if self.rules != Rules::default() {
            puzzle.set_rules(self.rules)?;
        }
        self.scores.map_or(Ok(()), |scores| puzzle.set_scores(&scores))
    }
}

fn score(Sourced { place, value }: &Sourced<f64>) -> Result<Score> {
    Score::from_f64(*value).map_err(|error| error.within(place))
}

fn number(pieces: &[Piece], name: &str) -> Result<usize> {
    let names = pieces.iter().map(|piece| piece.name.as_str());
    let found = pieces::position(names.clone(), name);
    let found = found.or_else(|| pieces::position(names.clone(), name.trim()));
    found.ok_or_else(|| unknown(name, "one of the puzzle's pieces", names))
}

fn pairs(pieces: &[Piece], apart: &Apart) -> Result<Vec<[usize; 2]>> {
    let pair = |one: &str, other: &str| Ok(vec![[number(pieces, one)?, number(pieces, other)?]]);
    match apart {
        Apart::Pair([one, other]) => pair(one, other),
        Apart::Typed(text) if plain(text).trim().eq_ignore_ascii_case("same") => {
            Ok((0..pieces.len()).map(|piece| [piece; 2]).collect())
        }
        Apart::Typed(text) => match text.split([',', '，', '、']).collect::<Vec<_>>()[..] {
            [one, other] => pair(one, other),
            _ => Err(Error::input(format!(
                "{} is neither two pieces, as in A,B or A,A, nor the word same",
                quoted(text)
            ))),
        },
    }
}
