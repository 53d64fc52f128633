//! Says how a puzzle was understood, so that nobody gets the answer to another question.

use super::{Count, Piece, Puzzle};
use crate::geometry::{Grid, Moves};
use crate::runtime::words::{grouped, joined, plural};

/// The most names, and the most rules, that are spelt out.
const SHOWN: usize = 12;

/// What the readers have to say about a puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remarks {
    /// How a drawing's marks were taken.
    pub(crate) legend: Option<String>,
    pub(crate) warnings: Vec<String>,
}

impl Remarks {
    pub(crate) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

impl Puzzle {
    /// The board and the rules as they were understood, in one line.
    pub fn reading(&self) -> String {
        format!("{}; {}", self.board_reading(), self.pieces_reading())
    }

    /// Where the input may not mean what its author had in mind, and how to get the other meaning.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }

    fn board_reading(&self) -> String {
        let [rows, columns, layers] = self.board().frame().sides();
        let (flat, area) = ([plural(rows, "row"), plural(columns, "column")], self.board().area());
        let (flat, cells) = (flat.join(" × "), plural(area, "cell"));
        let mut text = match self.grid() {
            Grid::Square => format!("{flat}, {cells}"),
            Grid::Cube => format!("{flat} × {}, {cells}", plural(layers, "layer")),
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

    fn pieces_reading(&self) -> String {
        let mut groups: Vec<(Count, String, Vec<&str>)> = Vec::new();
        for (done, piece) in self.pieces().iter().enumerate() {
            let (count, moves) = (piece.count, moves_reading(self.grid(), piece));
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
