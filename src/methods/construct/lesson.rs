//! The two classic constructions, told step by step.

use super::hexagon::Hexagon;
use super::quadrants::Square;
use crate::answer::lesson::{Lesson, Part, Stage, Step};
use crate::answer::{Answer, Outcome, Tiling};
use crate::geometry::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Error, Result};

/// Enough for 128 × 128, and for the hexagon of side 100.
const MAX_PIECES: u128 = 10_000;
const QUADRANTS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];

pub(crate) fn lesson(puzzle: &Puzzle) -> Result<Lesson> {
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
    Lesson {
        title: format!("Tiling {side} × {side} around a hole"),
        introduction: format!(
            "Cell {} must stay bare. Cut the board into quadrants, and lay one piece at the centre \
             so that it takes a cell from each quadrant that lacks the hole. Each quadrant then has \
             a hole of its own, shown by a red ring: it is the same problem, half the size.",
            Grid::Square.show(whole.hole)
        ),
        conclusion: format!(
            "Done: ({side} × {side} − 1) / 3 = {}. Each call laid one, so the work is in \
             proportion to the number of cells.",
            plural(steps.len(), "piece")
        ),
        answer,
        stage_name: "level",
        stages: stages.collect(),
        steps,
    }
}

fn call_caption(call: Square) -> String {
    let (side, hole) = (call.side(), Grid::Square.show(call.hole));
    let square = format!("The {side} × {side} square from {}", Grid::Square.show(call.top_left));
    if call.level == 1 {
        return format!("{square} has its hole at {hole}. Its other three cells are one piece.");
    }
    format!(
        "{square} has its hole at {hole}, in its {} quadrant. A piece at its centre gives each of \
         the other three a hole.",
        QUADRANTS[call.gap()]
    )
}

fn level_caption(depth: u32, side: i64) -> String {
    let squares = 1_u64 << (2 * depth);
    let subject = match depth {
        0 => format!("The {side} × {side} board"),
        _ => format!("Each of the {} squares of {side} × {side}", grouped(squares)),
    };
    if side == 2 {
        return format!("{subject} has one hole, and its other three cells are one piece.");
    }
    let (quadrants, half) = (grouped(4 * squares), side / 2);
    format!(
        "{subject} gets a piece at its centre. That leaves {quadrants} squares of {half} × {half}, \
         each with one hole."
    )
}

fn of_hexagon(hexagon: Hexagon, answer: Answer) -> Lesson {
    let (mut stages, mut steps) = (Vec::new(), Vec::new());
    for (stage, inner) in hexagon.bands().enumerate() {
        let (band, mut cells) = (band_name(inner), Vec::<Cell>::new());
        // Each side has two runs: its corner piece, if it has one, and then the rest.
        for (number, run) in hexagon.runs(inner).enumerate() {
            let caption = match number % 2 {
                0 => format!("{band}: a piece bends round a corner."),
                _ => format!("{band}, side {}: two pieces take turns.", 1 + number / 2),
            };
            for piece in (0..run.len).map(|number| run.piece(number).to_vec()) {
                cells.extend(&piece);
                steps.push(Step { caption: caption.clone(), stage, piece, parts: Vec::new() });
            }
        }
        cells.sort_unstable();
        let how = match inner {
            0 => "Left over from the bands, it is two pieces on its own.".to_owned(),
            1..=3 => "Its sides join in one of three ways, by its radius modulo 3.".to_owned(),
            _ => format!("It is the band of radius {}, with two more pieces a side.", inner - 3),
        };
        let caption = format!("{band}: {} cells, {} pieces. {how}", cells.len(), cells.len() / 3);
        stages.push(Stage { caption, part: Some(Part { cells, hole: None }) });
    }
    let side = hexagon.side;
    Lesson {
        title: format!("Tiling the hexagon of side {side} around its centre"),
        introduction: "The centre must stay bare. Take the rings around it two at a time. Along \
            each side of such a band, two pieces interlock and repeat every three cells, so every \
            band is tiled by itself."
            .to_owned(),
        conclusion: format!(
            "Done: {side} × {side} − {side} = {}, with no search.",
            plural(steps.len(), "piece")
        ),
        answer,
        stage_name: "band",
        stages,
        steps,
    }
}

fn band_name(inner: i64) -> String {
    if inner == 0 { "Ring 1".to_owned() } else { format!("Rings {inner} and {}", inner + 1) }
}
