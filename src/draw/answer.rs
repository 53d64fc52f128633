//! Chooses what a picture of an answer shows, given its size and the format.

use std::io::Write;

use super::{Scene, Style, check_size, png, scene, text};
use crate::answer::{Answer, Fault, Outcome, Status};
use crate::draw::{ColourBy, Format};
use crate::geometry::{Bounds, Cell};
use crate::puzzle::Puzzle;
use crate::room::Plan;
use crate::runtime::{Result, check_memory};

/// A fault on a board that spans more cells is shown with only its surroundings.
const WHOLE_BOARD: u128 = 10_000;
/// How far those reach, in a picture and as text.
const SURROUNDINGS: [i64; 2] = [20, 5];

pub(crate) fn write_answer(
    answer: &Answer,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(scenes) = super::proof::argument(answer)? {
        return super::write(&scenes, format, style, out);
    }
    let is_cramped = format == Format::Text || answer.scope().volume() > scene::MAX_CELLS;
    if let Some(part) = super::proof::focus(answer, is_cramped) {
        return write_answer(&Answer { window: Some(part), ..answer.clone() }, format, style, out);
    }
    // A whole tiling speaks for itself, and is more useful as a picture with nothing under it.
    let is_plain = answer.status() == Status::Tiled && answer.window.is_none();
    let captioned = !is_plain || matches!(format, Format::Text | Format::Html);
    let caption = if captioned { answer.summary() } else { String::new() };
    super::write(&[scene_for(answer, format, style, caption)?], format, style, out)
}

/// The answer, or what stands for it when it is too big for the format.
pub(crate) fn scene_for(
    answer: &Answer,
    format: Format,
    style: &Style,
    caption: String,
) -> Result<Scene> {
    // Plain text tells tiles apart by a letter for each colour.
    let by = style
        .colour_by
        .filter(|&by| format != Format::Text || style.colour && by != ColourBy::None);
    let scope = answer.scope();
    let cells = if answer.window.is_some() { 0 } else { answer.board.area() };
    let too_long = scope.sides().iter().any(|&side| side > png::MAX_SIDE);
    match format {
        Format::Text if !text::may_fit(cells, scope.volume(), style) => {
            let hint = text::too_big(answer.grid(), scope);
            Ok(Scene::words_alone(format!("{caption}\n{hint}")))
        }
        Format::Png if !scope.is_empty() && (too_long || scope.volume() > scene::MAX_CELLS) => {
            let overview = Scene::overview(answer, by);
            let caption = format!("{caption}\n{}", overview.caption);
            Ok(overview.captioned(caption))
        }
        _ => {
            check_size(scope.volume(), format)?;
            // What drawing takes for each cell at its peak, as measured.
            let bytes = if format == Format::Png { 13 } else { 120 };
            check_memory(scope.volume() as u64 * bytes, "the picture")?;
            Ok(Scene::coloured_by(answer, by)?.captioned(caption))
        }
    }
}

/// Draws a wrong answer on the puzzle's board, with its fault marked; on a big board, just the
/// part around the fault. The caption names the fault, except in text.
pub(crate) fn write_fault(
    puzzle: &Puzzle,
    answer: &Answer,
    fault: &Fault,
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(room) = puzzle.room() {
        let plan = answer.plan().map_or_else(|| Plan::bare(room), |plan| plan.in_room(room));
        return super::write_plan(&plan, Some(fault), format, style, out);
    }
    let mut scene = Scene::of_fault(puzzle, answer, fault, WHOLE_BOARD, SURROUNDINGS[0])?;
    if format != Format::Text {
        scene.caption = fault.to_string();
    } else if !text::fits(&scene, style) {
        scene = Scene::of_fault(puzzle, answer, fault, 0, SURROUNDINGS[1])?;
    }
    super::write(&[scene], format, style, out)
}

impl Scene {
    /// A board that spans more than `most` cells is cut to within `reach` of the fault.
    pub(crate) fn of_fault(
        puzzle: &Puzzle,
        answer: &Answer,
        fault: &Fault,
        most: u128,
        reach: i64,
    ) -> Result<Scene> {
        let mut shown = Answer::new(puzzle, Outcome::Undecided(String::new()));
        if answer.grid() == puzzle.grid() {
            (shown.outcome, shown.window) = (answer.outcome.clone(), answer.window);
        }
        // Cells that are rightly bare would draw the eye from the fault.
        if let Outcome::Partial(cover) = shown.outcome {
            shown.outcome = Outcome::Tiled(cover.tiling);
        }
        let scope = shown.scope();
        if scope.volume() > most {
            let first = fault.cells().first().copied().unwrap_or(scope.min);
            let focus = first.zip(scope.min, i64::max).zip(scope.max, i64::min);
            let reach = Cell([reach, reach, i64::from(puzzle.grid().axes() == 3)]);
            shown.window = Some(Bounds::between(focus - reach, focus + reach).intersection(&scope));
        }
        let mut scene = Scene::of(&shown)?;
        fault.cells().iter().for_each(|&cell| scene.mark(cell));
        Ok(scene)
    }
}
