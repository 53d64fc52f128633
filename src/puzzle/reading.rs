//! Says how a puzzle was understood, so that nobody gets the answer to another question.

use super::{BoardColours, Count, Piece, Puzzle, Rules};
use crate::geometry::{Cell, Grid, Moves};
use crate::runtime::words::{grouped, joined, plural};

/// The most names, and the most rules, that are spelt out.
const SHOWN: usize = 12;

/// What the readers have to say about a puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remarks {
    /// How a drawing's marks were taken.
    pub(crate) legend: Option<String>,
    pub(crate) warnings: Vec<String>,
    /// The cells that were named as holes, in that order, if they are few. A saved puzzle names
    /// them again, and the page can move them.
    pub(crate) holes: Vec<Cell>,
}

impl Remarks {
    pub(crate) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

impl Puzzle {
    /// The board and the rules as they were understood, in one line.
    pub fn reading(&self) -> String {
        let parts = [self.board_reading(), self.pieces_reading()];
        parts.into_iter().chain(self.rules_reading()).collect::<Vec<_>>().join("; ")
    }

    /// Where the input may not mean what its author had in mind, and how to get the other meaning.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }

    fn board_reading(&self) -> String {
        if let Some(room) = self.room() {
            return room.reading();
        }
        let [rows, columns, layers] = self.board().frame().sides();
        let (flat, area) = ([plural(rows, "row"), plural(columns, "column")], self.board().area());
        let (flat, cells) = (flat.join(" × "), plural(area, "cell"));
        let mut text = match self.grid() {
            grid if grid.is_matrix() => format!("{flat}, {cells}"),
            grid if grid.is_rectangular() => {
                format!("{flat} × {}, {cells}", plural(layers, "layer"))
            }
            grid if grid.has_layers() => {
                format!("{grid} grid, {}, {cells}", plural(layers, "layer"))
            }
            grid => format!("{grid} grid, {cells}"),
        };
        if let Some(legend) = &self.remarks.legend {
            text += &format!(" ({legend})");
        }
        match self.optional().area() {
            0 => {}
            optional if optional == area => text += ", any of which may stay empty",
            optional => text += &format!(", {} of which may stay empty", grouped(optional)),
        }
        if !self.placed().is_empty() {
            text += &format!(", {} already placed", plural(self.placed().len(), "piece"));
        }
        text
    }

    fn rules_reading(&self) -> impl Iterator<Item = String> {
        let Rules { max_meet, max_joint, fault_free, apart, wrap, colours } = self.rules();
        let pair = |&[one, other]: &[usize; 2]| match [one, other].map(|p| &self.pieces()[p].name) {
            [name, _] if one == other => format!("{name} from itself"),
            [one, other] => format!("{one} from {other}"),
        };
        let is_same = || apart.iter().copied().eq((0..self.pieces().len()).map(|piece| [piece; 2]));
        let apart = (!apart.is_empty()).then(|| match apart.len() {
            2.. if is_same() => "kept apart: each piece from itself".to_owned(),
            _ => format!("kept apart: {}", a_few(apart.iter().map(pair))),
        });
        let wrapped = ["rows", "columns"].into_iter().zip(wrap).filter(|(_, wraps)| **wraps);
        let wrapped = joined(wrapped.map(|(axis, _)| axis), "and");
        let meet = |most| if most == 1 { "tile lies" } else { "tiles meet" };
        [
            max_meet.map(|most| format!("at most {most} {} at a corner", meet(most))),
            max_joint
                .filter(|_| self.room().is_none())
                .map(|most| format!("no straight joint over {}", plural(most, "cell side"))),
            fault_free.then(|| "fault-free".to_owned()),
            apart,
            (!wrapped.is_empty()).then(|| format!("{wrapped} wrap round")),
            (colours.board != BoardColours::None)
                .then(|| format!("colours must match: {}", a_few(colours.names.iter().cloned()))),
            (!colours.pairs.is_empty()).then(|| {
                let pairs = colours.named_pairs().map(|[own, ground]| format!("{own} on {ground}"));
                format!("also allowed: {}", a_few(pairs))
            }),
            self.has_scores().then(|| self.scores_reading()),
        ]
        .into_iter()
        .flatten()
    }

    fn scores_reading(&self) -> String {
        let scored = self.pieces().iter().filter(|piece| piece.scoring.each != 0);
        let mut parts: Vec<String> = scored
            .map(|piece| format!("{} for {}", self.score(piece.scoring.each), piece.name))
            .collect();
        if self.has_costs() {
            parts.push("a cost for each placement".to_owned());
        }
        if self.pieces().iter().any(|piece| piece.scoring.cells.is_some()) {
            parts.insert(0, "a number for each cell".to_owned());
        }
        format!(
            "scores: {}",
            if parts.is_empty() { "all 0".to_owned() } else { a_few(parts.into_iter()) }
        )
    }

    fn pieces_reading(&self) -> String {
        let mut groups: Vec<(Count, String, Vec<&str>)> = Vec::new();
        for (done, piece) in self.pieces().iter().enumerate() {
            let (count, moves) = match self.room() {
                Some(_) if piece.moves == Moves::Fixed => (piece.count, "not turned".to_owned()),
                Some(_) => (piece.count, "may be turned".to_owned()),
                None => (piece.count, moves_reading(self.grid(), piece)),
            };
            match groups.iter().position(|group| (group.0, &group.1) == (count, &moves)) {
                Some(group) => groups[group].2.push(&piece.name),
                None if groups.len() < SHOWN => groups.push((count, moves, vec![&piece.name])),
                None => {
                    let rest = plural(self.pieces().len() - done, "more piece");
                    return format!("{}; and {rest}", groups_reading(&groups));
                }
            }
        }
        groups_reading(&groups)
    }
}

fn a_few(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().checked_sub(SHOWN + 1).map(|more| format!("{} more", grouped(more + 1)));
    joined(items.take(SHOWN).chain(more), "and")
}

fn groups_reading(groups: &[(Count, String, Vec<&str>)]) -> String {
    let group_reading = |(count, moves, names): &(Count, String, Vec<&str>)| match names[..] {
        [name] => format!("{name}, {count}, {moves}"),
        [first, .., last] if names.len() > SHOWN => {
            format!("{} pieces from {first} to {last}, {count} of each, {moves}", names.len())
        }
        _ => format!("{}, {count} of each, {moves}", joined(names, "and")),
    };
    groups.iter().map(group_reading).collect::<Vec<_>>().join("; ")
}

fn moves_reading(grid: Grid, piece: &Piece) -> String {
    if let Some(numbers) = piece.chosen_orientations(grid) {
        return format!("only in orientation {}", joined(numbers, "or"));
    }
    let words = match (piece.moves, grid.has_layers()) {
        (Moves::Free, true) => "may be turned and mirrored",
        (Moves::OneSided, true) => "may be turned but not mirrored",
        (Moves::Free, _) => "may be flipped",
        (Moves::OneSided, _) => "may be turned but not flipped",
        (Moves::Fixed, _) => "neither turned nor flipped",
    };
    words.to_owned()
}
