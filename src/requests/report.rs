//! What a job tells the page: the puzzle as it was read, any progress, and then the result.

use serde::Serialize;

use super::catalogue::{self, ShownPiece};
use super::command::{Command, file_name};
use super::design::{Coordinates, Design, Placed};
use super::room::ShownPlan;
use super::rules::{ListedPiece, ListedRules};
use super::views::View;
use super::wording::{self, in_page_words};
use crate::contest::Convention;
use crate::draw::piece_colours;
use crate::language::{Language, Text};
use crate::puzzle::Puzzle;
use crate::runtime::Progress;

/// One line of a job's answer. A result or an error is the last.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Message {
    Progress { stage: String, fraction: Option<f64> },
    Puzzle(Box<Reading>),
    Result(Box<Report>),
    Error(String),
}

impl Message {
    pub(crate) fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a message has no map with odd keys");
        line.push(b'\n');
        line
    }
}

impl From<Progress<'_>> for Message {
    fn from(Progress { stage, fraction }: Progress<'_>) -> Message {
        Message::Progress { stage: stage.to_owned(), fraction }
    }
}

#[derive(Serialize)]
pub(crate) struct Reading {
    grid: &'static str,
    /// As the command line says it.
    reading: String,
    /// The board's size, in the page's language.
    size: String,
    warnings: Vec<String>,
    pieces: Vec<ShownPiece>,
    placed: Vec<Placed>,
    rules: ListedRules,
    /// The rules that the grid can have, besides `apart`.
    offered: Vec<&'static str>,
    has_scores: bool,
    /// A sentence for each rule that only a file can change.
    carried: Vec<String>,
    /// The source's own, and then the design's.
    holes: Vec<Coordinates>,
    groups: Vec<Vec<Coordinates>>,
    /// The board, with only the placed pieces on it.
    view: View,
    file_name: String,
    /// It comes before the work, in case that ends the engine.
    #[serde(flatten)]
    command: Command,
}

impl Reading {
    pub(super) fn new(
        design: &Design,
        (puzzle, listed): (&Puzzle, &[ListedPiece]),
        view: View,
        command: Command,
        language: Language,
    ) -> Reading {
        let pieces = puzzle.pieces().iter().zip(listed).zip(piece_colours(puzzle.tileset()));
        let shown = |((piece, listed), hue)| ShownPiece::new(puzzle.grid(), piece, listed, hue);
        Reading {
            grid: puzzle.grid().name(),
            reading: puzzle.reading(),
            size: if design.is_empty() { String::new() } else { wording::board(puzzle, language) },
            warnings: puzzle.warnings().iter().map(|text| in_page_words(text, language)).collect(),
            pieces: pieces.map(shown).collect(),
            rules: ListedRules::of(puzzle),
            offered: ListedRules::offered(puzzle.grid()),
            has_scores: puzzle.has_scores(),
            carried: wording::carried(puzzle).map(|text| text.said(language)).collect(),
            placed: Placed::all_of(puzzle),
            holes: puzzle.remarks.holes.iter().map(|hole| hole.0).collect(),
            groups: catalogue::groups(puzzle),
            view,
            file_name: file_name(design),
            command,
        }
    }
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Tone {
    Yes,
    No,
    /// Neither: the question is undecided, or none was asked.
    #[default]
    Open,
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    pub(super) tone: Tone,
    pub(super) headline: String,
    pub(super) detail: String,
    #[serde(flatten)]
    pub(super) command: Command,
    /// With none, the page shows the bare board.
    pub(super) view: Option<View>,
    /// Where to look, on a board so big that its proof would be lost.
    pub(super) focus: Option<Coordinates>,
    /// The last seed that was tried.
    pub(super) seed: Option<u64>,
    /// A piece for the page to place.
    pub(super) hint: Option<Placed>,
    /// The pieces for the page to start from.
    pub(super) challenge: Option<Vec<Placed>>,
    /// The convention under which a wrong output is right.
    pub(super) accepting: Option<Convention>,
    pub(super) plan: Option<ShownPlan>,
}

impl super::Job<'_> {
    pub(super) fn report(
        &self,
        tone: Tone,
        headline: impl Into<Text>,
        detail: impl Into<Text>,
    ) -> Report {
        let [headline, detail] =
            [headline.into(), detail.into()].map(|text| text.said(self.language));
        Report { tone, headline, detail, ..Report::default() }
    }
}

pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
