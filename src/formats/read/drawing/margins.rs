//! Tells the titles and notes around a drawing from its rows.

use rustc_hash::FxHashSet;

use super::Line;
use super::alphabet::{Alphabet, Mark};
use crate::formats::read::text::plain;
use crate::formats::read::words::quoted;
use crate::puzzle::Remarks;
use crate::runtime::Error;

/// What a line at the edge of a drawing is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Perhaps with a mark that is not known, for which the drawing will be refused.
    Row,
    Words,
    /// More likely words, but it lies where a row would.
    Doubtful,
}

pub(super) fn role(alphabet: &Alphabet, lines: &[Line<'_>], index: usize, marks: &[Mark]) -> Role {
    let is_chosen = alphabet.is_chosen();
    if !is_chosen && !marks.contains(&Mark::Unknown) {
        return Role::Row;
    }
    let text = plain(lines[index].1);
    let beside =
        [index.wrapping_sub(1), index + 1].map(|other| lines.get(other).map(|line| line.1));
    let width = |text: &str| plain(text).trim_end().chars().count();
    let is_aligned = beside.into_iter().flatten().any(|other| width(other) == width(&text));
    let is_letter = |c: char| c.is_alphabetic() && !alphabet.mark(c).is_cell();
    let has_word = text.split(|c| !is_letter(c)).any(is_word);
    let written: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    if is_chosen {
        // Any letter may be a wall, so only a line of another width is taken for words.
        let is_size = written.iter().all(|&c| c.is_ascii_digit() && !alphabet.mark(c).is_cell())
            && !beside.into_iter().flatten().all(|other| other.contains(char::is_numeric));
        return if (has_word || is_size) && !is_aligned { Role::Words } else { Role::Row };
    }
    let known = written.iter().filter(|&&c| alphabet.mark(c) != Mark::Unknown).count();
    let is_compact = !text.trim().contains(' ') || text.split(' ').all(|w| w.chars().count() < 2);
    let is_in_place = is_aligned && is_compact;
    let is_remark = written
        .iter()
        .any(|&c| alphabet.mark(c) == Mark::Unknown && (c.is_ascii_digit() || "=:".contains(c)));
    let kinds = written.iter().collect::<FxHashSet<_>>().len();
    let is_rule = is_rule(&text);
    let is_row = match known {
        _ if has_word => is_compact && known > 1 && (is_aligned || 2 * known >= written.len()),
        0 => !is_rule && !is_remark && kinds < written.len() && (is_in_place || kinds <= 2),
        _ => !is_remark || is_in_place && !text.contains(' ') || 2 * known > written.len(),
    };
    // A tip of the board may be any few marks.
    let is_tip =
        !has_word && !is_remark && is_compact && kinds <= 2 && !(is_rule && written.len() > 2);
    match (is_row, is_in_place || is_tip) {
        (true, _) => Role::Row,
        (false, true) => Role::Doubtful,
        (false, false) => Role::Words,
    }
}

/// Whether it is a line such as `-----`, which underlines a title.
pub(super) fn is_rule(text: &str) -> bool {
    "-=*~─═".chars().any(|rule| text.chars().all(|c| c == rule || c.is_whitespace()))
}

/// A row of marks has few different letters, and Chinese words are short.
fn is_word(letters: &str) -> bool {
    let kinds = letters.chars().take(64).collect::<FxHashSet<char>>().len();
    kinds > 2 || kinds == 2 && !letters.is_ascii() && letters.chars().count() < 4
}

pub(super) fn warn_of_title((line, text): Line<'_>, remarks: &mut Remarks) {
    remarks.warn(format!(
        "line {line}, {}, is read as a title; if it is a row, write it in the marks of the others",
        quoted(text.trim())
    ));
}

pub(super) fn warn_of_note(below: &[Line<'_>], remarks: &mut Remarks) {
    let is_written =
        |(_, text): &&Line<'_>| text.chars().any(|c| !c.is_whitespace() && !",;|\"".contains(c));
    if let Some((line, text)) = below.iter().find(is_written) {
        remarks
            .warn(format!("from line {line}, {}, the text is read as a note", quoted(text.trim())));
    }
}

pub(super) fn no_board(lines: &[Line<'_>]) -> Error {
    let line = lines.iter().find(|(_, text)| !text.trim().is_empty()).map_or(1, |line| line.0);
    Error::input(format!(
        "no board is drawn from line {line} on: write # for a cell and . for none, or name the \
         cells' marks with --cell CHARS"
    ))
}
