//! Balls: shaded in a pile, and as joined discs in a layer.

use std::io;

use crate::draw::Spot;
use crate::draw::figure::{Figure, circle};
use crate::draw::paint::{Canvas, Pen};
use crate::draw::palette::{INK, PAPER, Rgb};
use crate::draw::sheet::Board;

/// Shading is so many discs, each smaller, lighter and nearer the light than the last.
const RINGS: u8 = 9;

pub(super) fn add_ball(
    figure: &mut Figure,
    [x, y]: [f64; 2],
    radius: f64,
    colour: Rgb,
    opacity: f32,
) {
    // Discs that show through one another would add up.
    let rings = if opacity < 1.0 { 1 } else { RINGS };
    for ring in 0..rings {
        let inward = f32::from(ring) / f32::from(RINGS);
        let tone = match inward - 0.33 {
            _ if rings == 1 => colour,
            light if light < 0.0 => colour.toward(INK, -0.7 * light),
            light => colour.toward(PAPER, 1.1 * light),
        };
        let shrunk = radius * f64::from(inward * (0.4 + 0.6 * inward));
        let disc = circle([x - 0.35 * shrunk, y - 0.45 * shrunk], radius - shrunk);
        figure.add_fill(disc, tone, opacity);
    }
    let pen = Pen { colour: INK, opacity: 0.7 * opacity, width: radius / 22.0 };
    figure.add_stroke(vec![circle([x, y], radius)], pen);
}

/// A bar joins the neighbouring balls of a tile.
pub(in crate::draw) fn paint_layer(canvas: &mut impl Canvas, board: &Board<'_>) -> io::Result<()> {
    let Board { scene, layer, scale, .. } = *board;
    let centre = |cell| board.place_between(scene.centre(cell));
    // All the outlines go under all the colour, so that a tile has one line around it.
    for (is_outline, line) in [(true, scale / 24.0), (false, 0.0)] {
        for (cell, spot) in scene.shown(layer) {
            let (name, ink) = match spot {
                Spot::Tile(tile) => (scene.name(tile), INK),
                _ => ("", INK.toward(PAPER, 0.6)),
            };
            let colour = scene.colour(spot).filter(|_| !is_outline).unwrap_or(ink);
            let later =
                scene.grid.neighbours(cell).filter(|&next| next > cell && layer.contains(next));
            let joined = later.filter(|&next| spot >= Spot::Tile(0) && scene.spot(next) == spot);
            let bars: Vec<_> = joined.map(|next| vec![centre(cell), centre(next)]).collect();
            canvas.stroke(&bars, Pen { colour, opacity: 1.0, width: 0.4 * scale + 2.0 * line })?;
            canvas.fill(&[circle(centre(cell), 0.42 * scale + line)], colour, 1.0, name)?;
        }
    }
    Ok(())
}
