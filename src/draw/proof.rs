//! Shows on the board why there is no tiling.

use super::scene::Spot;
use super::{Scene, Shade};
use crate::answer::{Answer, Branch, Certificate, Mark, Outcome, Proof, Refutation};
use crate::geometry::{Bounds, Cell};
use crate::runtime::Result;

/// Numbers could not be read on a board with more cells, so it has only their shades.
const MAX_NUMBERED_CELLS: u128 = 40_000;
/// On a board that spans more, a few marked cells would be lost.
const MAX_WHOLE_CELLS: u128 = 4096;

pub(super) fn show(scene: &mut Scene, proof: &Proof) {
    let (marks, view) = (proof.marks(), scene.view);
    let numbered = view.volume() <= MAX_NUMBERED_CELLS;
    let (mut used, mut has_holes, mut has_blanks) = (Vec::new(), false, false);
    for cell in view.cells() {
        if !scene.is_open(cell) {
            has_holes |= scene.spot(cell) == Spot::Empty(Shade::Hole);
            continue;
        }
        let mark = marks.at(cell);
        let shade = match mark {
            Mark::Plain => {
                has_blanks = true;
                continue;
            }
            Mark::Light => Shade::Light,
            Mark::Dark => Shade::Dark,
            Mark::Number(1..) => Shade::Cool,
            Mark::Number(_) => Shade::Warm,
        };
        scene.shade(cell, shade);
        if let (Mark::Number(weight), true) = (mark, numbered) {
            scene.write_on(cell, weight.to_string());
        }
        if !used.contains(&shade) {
            used.push(shade);
        }
    }
    for (shade, meaning) in [(Shade::Dark, "dark"), (Shade::Light, "light")] {
        if used.contains(&shade) {
            scene.explain(shade, meaning);
        }
    }
    if has_blanks && used.contains(&Shade::Light) {
        scene.explain(Shade::Plain, "the rest");
    }
    // A hole is drawn darker still, and must not be counted among the dark cells.
    if has_holes && used.contains(&Shade::Dark) {
        scene.explain(Shade::Hole, "hole");
    }
}

/// A picture for each case of a short certificate, and then the conclusion.
pub(super) fn argument(answer: &Answer) -> Result<Option<Vec<Scene>>> {
    let is_told = |c: &&Certificate| answer.window.is_none() && !c.argument.is_empty();
    let Some(certificate) = answer.certificate.as_deref().filter(is_told) else { return Ok(None) };
    let picture = |Branch { caption, tiling, empty, cell }: &Branch| {
        let outcome = Outcome::Undecided(String::new());
        let mut scene =
            Scene::of(&Answer { outcome, placed: Some(tiling.clone()), ..answer.clone() })?;
        empty.iter().for_each(|&cell| scene.shade(cell, Shade::Light));
        cell.iter().for_each(|&cell| scene.shade(cell, Shade::Dark));
        scene.legend.clear();
        Ok(scene.captioned(super::words::printable(caption)))
    };
    let mut scenes = certificate.argument.iter().map(picture).collect::<Result<Vec<_>>>()?;
    let images = if certificate.symmetries.is_empty() {
        ""
    } else {
        ", nor are its images under the board's symmetries"
    };
    let has_gaps = certificate.argument.iter().any(|branch| !branch.empty.is_empty());
    let gaps = if has_gaps { " Light cells stay empty." } else { "" };
    scenes.push(Scene::words_alone(format!(
        "{}\nEach case speaks of its dark cell, and has any tiles that were forced. The first tile \
         of a case that failed is not tried again{images}.{gaps}",
        answer.summary()
    )));
    Ok(Some(scenes))
}

/// The part of a big board that shows its proof: the few cells that it marks, or else the start of
/// its pattern, if `is_cramped` says that there is no room for all of that.
pub(crate) fn focus(answer: &Answer, is_cramped: bool) -> Option<Bounds> {
    let Outcome::Impossible(Refutation { proof, .. }) = &answer.outcome else { return None };
    let frame = answer.board.frame();
    if answer.window.is_some() || frame.volume() <= MAX_WHOLE_CELLS {
        return None;
    }
    let period = if let Proof::Weights(weights) = proof { weights.period() } else { None };
    let part = if let Some(period) = period {
        // A hexagon's frame has no cells at its first corner.
        let start =
            if answer.board.holes_in_hexagon().is_some() { Cell::ORIGIN } else { frame.min };
        let sides = period.block().max.zip(Cell([11, 11, 1]), i64::max);
        is_cramped.then_some(Bounds { min: start, max: start + sides })?
    } else {
        let marked = Some(Bounds::around(proof.cells())).filter(|marked| !marked.is_empty())?;
        let margin = Cell([3, 3, 1]);
        Bounds { min: marked.min - margin, max: marked.max + margin }
    };
    Some(part.intersection(&frame)).filter(|part| (1..=MAX_WHOLE_CELLS).contains(&part.volume()))
}
