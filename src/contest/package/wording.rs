//! What a statement says, under the problem's convention.

use super::statement::Statement;
use crate::contest::{Convention, Format, Numbering, Selection};
use crate::language::{Language, Text, text};

const HEADINGS: [&str; 5] = [
    "statement-description",
    "statement-input",
    "statement-output",
    "statement-sample-input",
    "statement-sample-output",
];

pub(super) fn statement(selection: &Selection, language: Language) -> Statement {
    let Selection { problem, smallest, largest } = selection;
    let sizes = format!("${smallest} \\le {} \\le {largest}$", problem.size_name());
    let parts = match problem.format {
        Format::Hexagon => [
            "statement-hexagon",
            "statement-hex-board",
            "statement-hex-axes",
            "statement-hex-input",
            "statement-hex-output",
        ]
        .map(|id| Text::named(id).with("any", text!("statement-any"))),
        format => square(format == Format::Carpet, &problem.convention),
    };
    let [title, board, axes, input, output] =
        parts.map(|part| part.with("sizes", sizes.as_str()).said(language));
    Statement {
        code: language.tag(),
        title,
        headings: HEADINGS.map(|id| Text::named(id).said(language)),
        story: [board, axes, text!("statement-sample").said(language)],
        input,
        output,
    }
}

/// The title, the board, the axes, the input and the output.
fn square(is_carpet: bool, convention: &Convention) -> [Text; 5] {
    let notation = convention.notation;
    let size = if convention.gives_side { "$2^k$" } else { "$k$" };
    let cell = if notation.column_first { "$c\\ r$" } else { "$r\\ c$" };
    let range = ["$0 \\le r, c \\le 2^k - 1$", "$1 \\le r, c \\le 2^k$"][notation.origin as usize];
    let either = |is: bool, yes, no| Text::named(if is { yes } else { no });
    let axes = either(notation.rows_up, "statement-up", "statement-down");
    let input = either(is_carpet, "statement-two-lines", "statement-one-line");
    [
        either(is_carpet, "statement-carpet", "statement-chessboard"),
        text!("statement-square", shapes = either(is_carpet, "statement-shapes", "statement-ways")),
        text!("statement-cell", axes = axes.with("origin", notation.origin), cell),
        input.with("size", size).with("cell", cell).with("range", range),
        if is_carpet {
            text!("statement-list", cell, any = text!("statement-any"))
        } else {
            grid(convention)
        },
    ]
}

fn grid(convention: &Convention) -> Text {
    let any = text!("statement-any");
    let labels = match (convention.numbering, convention.max_label) {
        (Numbering::Rows, _) => text!("statement-by-rows"),
        (Numbering::Shape, _) => text!("statement-by-shape", any),
        (Numbering::Any, 0) => text!("statement-labels", any),
        (Numbering::Any, most) => text!("statement-high-labels", most, any),
    };
    let count = convention.count_line.then(|| text!("statement-count"));
    let board = text!("statement-grid", hole = format!("${}$", convention.hole_label));
    Text::joined(count.into_iter().chain([board, labels]), "sentences")
}
