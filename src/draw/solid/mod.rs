//! Cubes and balls as they stand on a table: shaded, step by step, or to be turned by hand.

mod balls;
mod pile;
mod shaded;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub(super) use balls::paint_layer;
pub(crate) use pile::Pile;
pub(super) use shaded::figure;

use super::{Format, Scene, Shade, Spot, Style, View};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// The most cells in the frame of a shaded picture: 40 × 40 × 40.
const MAX_CELLS: u128 = 64_000;
/// Past this many, a picture has only its layers unless more is asked for.
const USUAL_CELLS: u128 = 4096;
const MAX_STEPS: usize = 200;

/// What a picture of a scene in space is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Parts {
    #[default]
    Layers,
    Shaded,
    Both,
    /// Shaded, with all but this tile pale.
    Step(u32),
}

impl Scene {
    /// Whether it is worth a shaded picture when none is asked for.
    pub(crate) fn is_small_solid(&self) -> bool {
        self.grid.has_layers() && self.view.sides()[2] > 1 && self.view.volume() <= USUAL_CELLS
    }
}

/// The scenes that show these ones in the style's view.
pub(super) fn staged<'a>(
    scenes: &'a [Scene],
    format: Format,
    style: &Style,
) -> Result<Cow<'a, [Scene]>> {
    let has_shading = !matches!(format, Format::Text | Format::Dxf);
    let with = |parts| scenes.iter().map(|scene| scene.clone().with_parts(parts)).collect();
    let Some(view) = style.view else {
        // Marks and words are on the layers, and a real size is for layers alone.
        let is_usual = has_shading && style.cell_size.is_none();
        return Ok(match scenes {
            [scene] if is_usual && scene.is_small_solid() => Cow::Owned(with(Parts::Both)),
            _ => Cow::Borrowed(scenes),
        });
    };
    let refuse = |why: String| Err(Error::input(format!("the {view} view {why}")));
    match (view, scenes) {
        (View::Layers, _) | (_, []) => Ok(Cow::Borrowed(scenes)),
        (_, [scene, ..]) if !scene.grid.has_layers() => {
            refuse(format!("is for cubes and balls, not the {} grid", scene.grid))
        }
        _ if scenes.iter().any(|scene| scene.view.volume() > MAX_CELLS) => Err(Error::limit(
            format!("the {view} view is limited to {} cells; use --window", grouped(MAX_CELLS)),
        )),
        (View::Solid, _) if has_shading => Ok(Cow::Owned(with(Parts::Shaded))),
        (View::Steps, [scene]) if format != Format::Dxf => {
            steps(scene, has_shading).map(Cow::Owned)
        }
        (View::Steps, [_, _, ..]) => refuse("is for one answer at a time".to_owned()),
        _ => refuse(format!("cannot be written as {format}; use svg, png, pdf or html")),
    }
}

/// A scene for each tile, with those that are laid before it.
fn steps(scene: &Scene, has_shading: bool) -> Result<Vec<Scene>> {
    if scene.tiles.len() > MAX_STEPS {
        return Err(Error::limit(format!("the steps view is limited to {MAX_STEPS} tiles")));
    } else if scene.tiles.is_empty() {
        return Ok(vec![scene.clone()]);
    }
    let order = Pile::of(scene).order();
    let step = |(place, &tile): (usize, &u32)| {
        let mut step = scene.clone();
        for (cell, spot) in scene.shown(scene.view) {
            if matches!(spot, Spot::Tile(other) if order[place + 1..].contains(&other)) {
                step.set(cell, Spot::Empty(Shade::Plain));
            }
        }
        let parts = if has_shading { Parts::Step(tile) } else { Parts::Layers };
        step.with_parts(parts).captioned(format!("Step {}: {}", place + 1, scene.name(tile)))
    };
    Ok(order.iter().enumerate().map(step).collect())
}
