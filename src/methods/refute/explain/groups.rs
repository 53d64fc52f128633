//! Pieces that are spoken of together.

use crate::methods::refute::system::Span;
use crate::puzzle::{Count, Puzzle};
use crate::runtime::words::{grouped, joined};

/// With more groups of pieces than this, only their total is given.
pub(super) const LISTED_GROUPS: usize = 12;
/// A bigger group is counted, not named.
const NAMED_PIECES: usize = 4;

/// Pieces that cover alike.
pub(super) struct Group<'a> {
    pub(super) span: Span,
    pub(super) copies: i128,
    pub(super) names: Vec<&'a str>,
}

/// Groups the pieces that fit by their spans. `copies` says how many of each to count.
pub(super) fn groups<'a>(
    puzzle: &'a Puzzle,
    spans: impl Iterator<Item = Option<Span>>,
    copies: impl Fn(Span, Count) -> Option<u64>,
) -> Option<Vec<Group<'a>>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for ((span, piece), &count) in spans.zip(puzzle.pieces()).zip(puzzle.stock()) {
        let Some(span) = span else { continue };
        let copies = i128::from(copies(span, count)?);
        match groups.iter_mut().find(|group| group.span == span) {
            _ if copies == 0 => {}
            Some(group) => {
                group.copies += copies;
                group.names.push(&piece.name);
            }
            None => groups.push(Group { span, copies, names: vec![&piece.name] }),
        }
    }
    Some(groups)
}

impl Group<'_> {
    /// Such as `T4 covers`, `L4 and S4 each cover` or `11 pieces each cover`.
    pub(super) fn does(&self, verb: &str, particle: &str) -> String {
        let copies = grouped(self.copies);
        match self.names[..] {
            [name] if self.copies == 1 => format!("{name} {verb}s{particle}"),
            [name] => format!("{copies} copies of {name} each {verb}{particle}"),
            _ if self.names.len() <= NAMED_PIECES && self.copies == self.names.len() as i128 => {
                format!("{} each {verb}{particle}", joined(&self.names, "and"))
            }
            _ => format!("{copies} pieces each {verb}{particle}"),
        }
    }
}
