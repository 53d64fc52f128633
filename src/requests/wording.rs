//! The engine's words as the page says them: in its language, and naming its controls.

use crate::answer::{Answer, Outcome, Scored};
use crate::geometry::Bounds;
use crate::language::{Language, Text, text};
use crate::puzzle::{BoardColours, Puzzle};
use crate::runtime::words::grouped;

/// A tally names no more pieces than this.
const NAMED_PIECES: usize = 20;

/// Advice about a flag or a key, and the same about a control: its words before, its name, and its
/// words after.
const ADVICE: [(&str, &str, &str, &str); 17] = [
    ("max_meet", "", "page-max-meet", ""),
    ("max_joint", "", "page-max-joint", ""),
    ("fault_free", "", "page-fault-free", ""),
    ("add --invert", "tick ", "page-invert", ""),
    ("--invert", "", "page-invert", ""),
    ("--cell CHARS", "", "page-marks", ""),
    ("--cell ", "", "page-marks", " "),
    ("add --grid cube", "choose ", "page-cube", ""),
    ("--grid cube", "choosing ", "page-cube", ""),
    ("--grid square", "choosing ", "page-square", ""),
    ("--grid hex", "choosing ", "page-hex", ""),
    ("--grid triangle", "choosing ", "page-triangle", ""),
    ("--problem N", "", "page-problem", ""),
    ("--max-cover", "", "page-cover", ""),
    ("--from ", "", "page-from", " set to "),
    ("--size ", "", "page-size", " set to "),
    ("--numbering shape", "", "page-by-shape", ""),
];

/// A clause about a flag that has no control is left out.
pub(super) fn in_page_words(message: &str, language: Language) -> String {
    let reworded =
        ADVICE.iter().fold(message.to_owned(), |message, &(flag, before, control, after)| {
            message
                .replace(flag, &format!("{before}“{}”{after}", Text::named(control).said(language)))
        });
    let names_flag = |word: &str| {
        word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let mut clauses = reworded.split("; ");
    let cause = clauses.next().into_iter();
    cause
        .chain(clauses.filter(|clause| !clause.split(' ').any(names_flag)))
        .collect::<Vec<_>>()
        .join("; ")
}

/// The engine speaks English, and more fully than a translation can follow.
pub(super) fn translated(
    language: Language,
    english: &str,
    text: impl FnOnce() -> Option<Text>,
) -> String {
    let text = (language != Language::ENGLISH).then(text).flatten();
    text.map_or_else(|| english.to_owned(), |text| text.said(language))
}

/// A word that the engine puts on a picture, such as `dark` in a legend, by the kind of its
/// message.
pub(super) fn word(language: Language, kind: &str, english: &str) -> String {
    language
        .find(&format!("{kind}-{}", english.replace(' ', "-")))
        .unwrap_or_else(|| english.to_owned())
}

/// The board's size, by the cells that it has and its holes. Cells that were erased do not count.
pub(super) fn board(puzzle: &Puzzle, language: Language) -> String {
    let (board, grid) = (puzzle.board(), puzzle.grid());
    let frame = match board.formula_holes() {
        Some(_) => board.frame(),
        None if puzzle.rules().wraps() => board.frame(),
        None => Bounds::around(board.cells().chain(puzzle.remarks.holes.iter().copied())),
    };
    let sides =
        ["rows", "columns", "layers"].into_iter().zip(frame.sides()).take(grid.dimensions());
    let sides: Vec<String> =
        sides.map(|(unit, side)| Text::counted(unit, side).said(language)).collect();
    let size = match grid.is_rectangular() {
        true => sides.join(" × ").into(),
        false => word(language, "board-grid", grid.name()).into(),
    };
    let optional = Some(puzzle.optional().area()).filter(|&area| area > 0);
    let optional = optional.map(|area| text!("board-optional", count = grouped(area)));
    let facts = [size, Text::counted("cells", board.area())].into_iter().chain(optional);
    let facts = Text::joined(facts, "board-facts").said(language);
    match puzzle.remarks.legend.as_ref().filter(|_| language == Language::ENGLISH) {
        Some(legend) => format!("{facts} ({})", legend.split("; --").next().unwrap_or(legend)),
        None => facts,
    }
}

/// The tiles of a tiling or a cover, and what it leaves bare.
pub(super) fn tally(answer: &Answer) -> Option<Text> {
    let (tiling, cover) = match &answer.outcome {
        Outcome::Partial(cover) => (&cover.tiling, Some(cover)),
        _ => (answer.tiling()?, None),
    };
    let used = tiling.tileset().names.iter().zip(tiling.tally()).filter(|&(_, copies)| copies > 0);
    let (used, tiles) = (used.collect::<Vec<_>>(), Text::counted("tiles", tiling.len()));
    let copies =
        |(name, copies): &(&String, u128)| Text::from(format!("{} × {name}", grouped(copies)));
    let tiles = match used[..] {
        [(name, _)] => text!("answer-all", tiles, name = name.as_str()),
        _ if used.is_empty() || used.len() > NAMED_PIECES => text!("sentence", words = tiles),
        _ => text!("answer-tally", tiles, tally = Text::joined(used.iter().map(copies), "list")),
    };
    let gaps = cover.map(|cover| {
        let cells = Text::counted("cells", cover.bare.len());
        match cover.proved_best {
            true => text!("answer-fewest", cells),
            false => text!("answer-bound", cells, bound = grouped(cover.lower_bound)),
        }
    });
    let score = answer.score.map(score);
    Some(Text::joined([tiles].into_iter().chain(gaps).chain(score), "sentences"))
}

fn score(Scored { total, bound, proved_best, is_maximum }: Scored) -> Text {
    let text = match (bound, is_maximum) {
        (None, _) => text!("answer-score"),
        (_, true) if proved_best => text!("answer-highest"),
        (_, false) if proved_best => text!("answer-lowest"),
        (Some(bound), true) => text!("answer-upper", bound = bound.to_string()),
        (Some(bound), false) => text!("answer-lower", bound = bound.to_string()),
    };
    text.with("total", total.to_string())
}

/// The rules that the page has no controls for.
pub(super) fn carried(puzzle: &Puzzle) -> impl Iterator<Item = Text> {
    let has_table = puzzle.pieces().iter().any(|piece| piece.scoring.cells.is_some());
    let has_colours = puzzle.rules().colours.board != BoardColours::None;
    [has_colours.then(|| text!("board-colours")), has_table.then(|| text!("board-cell-scores"))]
        .into_iter()
        .flatten()
}
