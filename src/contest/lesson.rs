//! The two classic constructions, told step by step.

use crate::answer::{Answer, Outcome, Tiling};
use crate::draw::lesson::{Lesson, Part, Stage, Step};
use crate::geometry::{Cell, Grid};
use crate::language::{Text, text};
use crate::methods::construct::hexagon::Hexagon;
use crate::methods::construct::quadrants::Square;
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Error, Result};

/// Enough for 128 × 128, and for the hexagon of side 100.
const MAX_PIECES: u128 = 10_000;
const QUADRANTS: [&str; 4] =
    ["lesson-top-left", "lesson-top-right", "lesson-bottom-left", "lesson-bottom-right"];

pub(crate) fn lesson(puzzle: &Puzzle) -> Result<Lesson> {
    puzzle.refuse_rules(&[], "the construction that a lesson shows does not keep this rule")?;
    let answer = |tiling: Tiling| match tiling.len() {
        0 => Err(Error::input("this board needs no piece, so there are no steps to show")),
        1..=MAX_PIECES => Ok(Answer::new(puzzle, Outcome::Tiled(tiling))),
        pieces => Err(Error::limit(format!(
            "{} are past a lesson's limit of {}: try 128x128, hexagon:100 or smaller",
            plural(pieces, "piece"),
            grouped(MAX_PIECES)
        ))),
    };
    if let Some((square, tiling)) = Square::of(puzzle).zip(Square::tiling(puzzle)) {
        Ok(of_square(square, answer(tiling)?))
    } else if let Some((hexagon, tiling)) = Hexagon::of(puzzle).zip(Hexagon::tiling(puzzle)) {
        Ok(of_hexagon(hexagon, answer(tiling)?))
    } else {
        Err(Error::input(
            "steps are shown for a square of side 2^k with one hole, in L3, and for a hexagon less \
             its centre, in V3: try 8x8 --hole 3,3 or hexagon:6 --hole 0,0",
        ))
    }
}

fn of_square(whole: Square, answer: Answer) -> Lesson {
    let (side, k) = (whole.side(), whole.level);
    let step = |call: Square| {
        let part = |square: Square| Part {
            cells: square.bounds().cells().collect(),
            hole: Some(square.hole),
        };
        let quadrants = (0..4).map(|quadrant| part(call.quadrant(quadrant)));
        Step {
            caption: call_caption(call),
            stage: (k - call.level) as usize,
            piece: call.centre_piece().collect(),
            parts: if call.level == 1 { vec![part(call)] } else { quadrants.collect() },
        }
    };
    let stages =
        (0..k).map(|depth| Stage { caption: level_caption(depth, side >> depth), part: None });
    let steps: Vec<Step> = whole.calls().map(step).collect();
    let mut first: Vec<Cell> = whole.centre_piece().collect();
    first.sort_unstable();
    let first: Vec<String> =
        first.iter().map(|&cell| format!("({})", Grid::Square.show(cell))).collect();
    let recurrence = "T(k) = 4 T(k − 1) + 1, T(0) = 0; T(k) = (4ᵏ − 1) / 3";
    Lesson {
        title: text!("lesson-square", side),
        introduction: text!("lesson-square-idea", hole = Grid::Square.show(whole.hole)),
        conclusion: text!(
            "lesson-square-done",
            side,
            pieces = Text::counted("pieces", steps.len())
        ),
        answer,
        stage_heading: text!("lesson-level-of"),
        by_stage: text!("lesson-by-level"),
        stages: stages.collect(),
        task: text!("sheet-square-task"),
        questions: vec![
            (text!("sheet-how-many"), format!("({side} × {side} − 1) / 3 = {}", steps.len())),
            (text!("sheet-first-piece"), first.join(" ")),
            (text!("sheet-recurrence"), recurrence.to_owned()),
        ],
        steps,
    }
}

fn call_caption(call: Square) -> Text {
    let [start, hole] = [call.top_left, call.hole].map(|cell| Grid::Square.show(cell));
    let caption = match call.level {
        1 => text!("lesson-last-call"),
        _ => text!("lesson-call", quadrant = Text::named(QUADRANTS[call.gap()])),
    };
    caption.with("side", call.side()).with("start", start).with("hole", hole)
}

fn level_caption(depth: u32, side: i64) -> Text {
    let squares = 1_u64 << (2 * depth);
    let subject = match depth {
        0 => text!("lesson-whole", side),
        _ => text!("lesson-each", squares = grouped(squares), side),
    };
    match side {
        2 => text!("lesson-last-level", subject),
        _ => text!("lesson-level", subject, quadrants = grouped(4 * squares), half = side / 2),
    }
}

fn of_hexagon(hexagon: Hexagon, answer: Answer) -> Lesson {
    let (mut stages, mut steps) = (Vec::new(), Vec::new());
    for (stage, inner) in hexagon.bands().enumerate() {
        let (band, mut cells) = (band_name(inner), Vec::<Cell>::new());
        // Each side has two runs: its corner piece, if it has one, and then the rest.
        for (number, run) in hexagon.runs(inner).enumerate() {
            let caption = match number % 2 {
                0 => text!("lesson-corner", band = band.clone()),
                _ => text!("lesson-side", band = band.clone(), side = 1 + number / 2),
            };
            for piece in (0..run.len).map(|number| run.piece(number).to_vec()) {
                cells.extend(&piece);
                steps.push(Step { caption: caption.clone(), stage, piece, parts: Vec::new() });
            }
        }
        cells.sort_unstable();
        let how = match inner {
            0 => text!("lesson-lone-ring"),
            1..=3 => text!("lesson-first-band"),
            _ => text!("lesson-later-band", radius = inner - 3),
        };
        let pieces = Text::counted("pieces", cells.len() / 3);
        let caption =
            text!("lesson-band", band, cells = Text::counted("cells", cells.len()), pieces, how);
        stages.push(Stage { caption, part: Some(Part { cells, hole: None }) });
    }
    let side = hexagon.side;
    Lesson {
        title: text!("lesson-hexagon", side),
        introduction: text!("lesson-hexagon-idea"),
        conclusion: text!(
            "lesson-hexagon-done",
            side,
            pieces = Text::counted("pieces", steps.len())
        ),
        answer,
        stage_heading: text!("lesson-band-of"),
        by_stage: text!("lesson-by-band"),
        stages,
        task: text!("sheet-hexagon-task"),
        questions: vec![
            (text!("sheet-how-many"), format!("{side} × {side} − {side} = {}", steps.len())),
            (text!("sheet-ring"), "6r; (6r + 6(r + 1)) / 3 = 4r + 2".to_owned()),
        ],
        steps,
    }
}

fn band_name(inner: i64) -> Text {
    if inner == 0 { text!("lesson-ring") } else { text!("lesson-rings", inner, outer = inner + 1) }
}
