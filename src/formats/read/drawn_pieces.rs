//! Pieces that are drawn one under another, each under an optional name.

use super::draft::Draft;
use super::drawing::{Drawing, Line};
use super::numbers::Variable;
use super::pieces::PieceSpec;
use super::text::plain;
use super::{answer, file};
use crate::puzzle::{Count, Puzzle};
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

const CELLS: [char; 4] = ['#', '█', '■', '⬛'];

/// Whether a puzzle file's string holds such pieces, rather than a list or a grid of letters.
pub(super) fn are_in(text: &str) -> bool {
    let is_row = |line: &str| line.chars().all(|c| CELLS.contains(&c) || ". ".contains(c));
    let is_heading =
        |line: &str| !line.contains(CELLS) && (!is_row(line) || line.trim().is_empty());
    text.trim().lines().any(is_heading)
        && text.contains(CELLS)
        && text.lines().all(|line| is_row(line.trim()) || is_heading(line))
}

/// Whether a line names the rows below it: they are drawn in other marks.
fn is_name(text: &str, below: &[Line<'_>]) -> bool {
    let text = plain(text);
    let rest = text.trim().trim_start_matches("# ");
    let is_drawn = |c: char| below.iter().any(|(_, row)| plain(row).contains(c));
    let is_pair = |marks: &str| {
        rest.chars().all(|c| marks.contains(c) || ",;. \t".contains(c))
            && marks.chars().any(is_drawn)
    };
    let is_word = || rest.chars().any(|c| c.is_alphanumeric() && !rest.starts_with(c));
    let is_new = match below {
        [] => is_word(),
        _ => rest.chars().any(|c| c.is_alphanumeric() && !is_drawn(c)),
    };
    text.contains(':') || is_new && !rest.contains(CELLS) && !is_pair("01") && !is_pair("^v")
}

/// Adds one of each. `place` is the file's name.
pub(super) fn add(
    drawing: Drawing<'_>,
    place: &str,
    draft: &mut Draft,
    n: &Variable,
) -> Result<()> {
    if file::is_toml(drawing.text) || drawing.text.trim_start().starts_with('{') {
        return Err(Error::input(
            "it is a puzzle file; give it as the puzzle, in place of the board",
        ));
    }
    let (lines, before) = (drawing.lines(), draft.pieces.len());
    let paragraphs = lines.split(|(_, text)| text.trim().is_empty());
    let mut heading = None;
    for mut rows in
        paragraphs.flat_map(|lines| lines.chunk_by(|_, next| !next.1.contains([':', '：'])))
    {
        while let [first, below @ ..] = rows
            && is_name(first.1, below)
        {
            if let Some((line, _)) = heading.replace(*first).filter(|_| draft.pieces.len() > before)
            {
                return Err(Error::input(format!(
                    "line {line}: no piece is drawn under this name"
                )));
            }
            rows = below;
        }
        if !rows.is_empty() {
            add_one(heading.take(), rows, place, draft, n)?;
        }
    }
    if draft.pieces.len() == before {
        return Err(Error::input(
            "no piece is drawn in it; write # for a cell, and a blank line between pieces",
        ));
    } else if let Some((line, _)) = heading {
        draft
            .remarks
            .warn(format!("{place}: line {line} is read as a note, with no piece under it"));
    }
    Ok(())
}

fn add_one(
    heading: Option<Line<'_>>,
    rows: &[Line<'_>],
    place: &str,
    draft: &mut Draft,
    n: &Variable,
) -> Result<()> {
    let (grid, first_line) = (draft.board.grid(), rows[0].0);
    let text = rows.iter().map(|row| row.1).collect::<Vec<_>>().join("\n");
    let (cells, warnings) = Drawing { text: &text, first_line, is_embedded: true }.piece(grid)?;
    let (line, heading) = heading.unwrap_or((first_line, ""));
    let (name, count) = heading.split_once([':', '：']).unwrap_or((heading, ""));
    let count = match count.trim() {
        "" => Count::exactly(1),
        count => n.count(count).map_err(|error| error.within(format_args!("line {line}")))?,
    };
    let name = match name.trim().trim_start_matches("# ") {
        "" => format!("piece{}", draft.pieces.len() + 1),
        name => name.to_owned(),
    };
    let parts = answer::parts(grid, &cells).len();
    let apart = (parts > 1).then(|| {
        let parts = plural(parts, "part");
        format!(
            "line {first_line}: {name} is one piece in {parts}; put a blank line between pieces"
        )
    });
    for warning in warnings.into_iter().chain(apart).map(|warning| format!("{place}: {warning}")) {
        if !draft.remarks.warnings.contains(&warning) {
            draft.remarks.warn(warning);
        }
    }
    let place = Some(format!("{place}: line {line}"));
    draft.pieces.push(PieceSpec { count: Some(count), place, ..PieceSpec::new(name, cells) });
    Puzzle::check_tileset(
        draft.pieces.len(),
        draft.pieces.iter().map(|spec| spec.cells.len()).sum(),
    )
}
