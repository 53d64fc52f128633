//! Where a scene's cells are in space when it stands on a table, and the order to build it in.

use serde_json::{Value, json};

use crate::draw::{Scene, Spot};
use crate::geometry::{Axis, Cell, Space};

/// Toward the viewer, to the right, and up. Neighbours are 1 apart.
pub(super) type Vector = [f64; 3];

pub(super) fn dot(one: Vector, other: Vector) -> f64 {
    (0..3).map(|axis| one[axis] * other[axis]).sum()
}

pub(crate) struct Pile<'a> {
    pub(super) scene: &'a Scene,
    pub(super) space: &'static Space,
    /// The cells of the board and of the tiles.
    pub(super) cells: Vec<(Cell, Spot)>,
    upright: Axis,
    /// The level of the cells on the table.
    ground: i64,
    /// The directions of a [`Vector`]'s three parts, before the pile is stood up.
    axes: [Vector; 3],
}

impl<'a> Pile<'a> {
    /// It stands on its widest base. The scene's grid has layers.
    pub(crate) fn of(scene: &'a Scene) -> Pile<'a> {
        let space = scene.grid.space().expect("only a grid with layers is piled");
        let cells: Vec<_> = scene.shown(scene.view).filter(|c| c.1.is_on_board()).collect();
        let steps = cells.iter().map(|&(cell, _)| cell - scene.view.min);
        let upright = scene.grid.upright(steps.clone());
        let ground = steps.map(|step| step.along(upright)).min().unwrap_or(0);
        let ([a, b, c], rise) = (upright.map(|factor| factor as f64), space.rise);
        let up = [a, b, (c - a * rise[0] - b * rise[1]) / rise[2]];
        let up = up.map(|part| part / dot(up, up).sqrt());
        let level_step =
            scene.grid.neighbours(Cell::ORIGIN).filter(|s| s.along(upright) == 0).max();
        let front = in_space(space, level_step.unwrap_or_default());
        let right = [1, 2, 0].map(|k| up[k] * front[(k + 1) % 3] - up[(k + 1) % 3] * front[k]);
        Pile { scene, space, cells, upright, ground, axes: [front, right, up] }
    }

    /// From 0 on the table.
    pub(super) fn level(&self, cell: Cell) -> i64 {
        (cell - self.scene.view.min).along(self.upright) - self.ground
    }

    pub(super) fn centre(&self, cell: Cell) -> Vector {
        let place = in_space(self.space, cell - self.scene.view.min);
        self.axes.map(|axis| dot(axis, place))
    }

    /// The tiles from the bottom up. Where it can be had, each rests on the table or on earlier
    /// ones, and none has to go under an earlier one. Far tiles come before near ones.
    pub(super) fn order(&self) -> Vec<u32> {
        let mut tiles = vec![Footing::default(); self.scene.tiles.len()];
        for &(cell, spot) in &self.cells {
            let Spot::Tile(tile) = spot else { continue };
            let (footing, level) = (&mut tiles[tile as usize], self.level(cell));
            let below = self.scene.grid.neighbours(cell).filter(|&next| self.level(next) < level);
            footing.under.extend(below.filter_map(|next| match self.scene.spot(next) {
                Spot::Tile(other) if other != tile => Some(other as usize),
                _ => None,
            }));
            let [front, right, _] = self.centre(cell);
            footing.lowest = footing.lowest.min((level, (8.0 * (front + right)).round() as i64));
        }
        let (mut order, mut is_laid) = (Vec::new(), vec![false; tiles.len()]);
        loop {
            let awkwardness = |&tile: &usize| {
                let Footing { under, lowest } = &tiles[tile];
                let missing = under.iter().filter(|&&other| !is_laid[other]).count();
                (lowest.0 > 0 && missing == under.len(), missing, *lowest)
            };
            let left = (0..tiles.len()).filter(|&tile| !is_laid[tile]);
            let Some(next) = left.min_by_key(awkwardness) else { return order };
            is_laid[next] = true;
            order.push(next as u32);
        }
    }

    /// What the turning view needs: the tiles in building order, and the cells that have none.
    pub(crate) fn model(&self) -> Value {
        let centres = |wanted: &dyn Fn(Spot) -> bool| -> Vec<Vector> {
            let cells = self.cells.iter().filter(|&&(_, spot)| wanted(spot));
            cells.map(|&(cell, _)| self.centre(cell).map(|x| (x * 1e3).round() / 1e3)).collect()
        };
        let tile = |tile: u32| {
            let colour = self.scene.colour(Spot::Tile(tile)).map(|colour| colour.to_string());
            let cells = centres(&|spot| spot == Spot::Tile(tile));
            json!({ "name": self.scene.name(tile), "colour": colour, "cells": cells })
        };
        json!({
            "round": self.space.is_round,
            "tiles": self.order().into_iter().map(tile).collect::<Value>(),
            "empty": centres(&|spot| matches!(spot, Spot::Empty(_))),
        })
    }
}

#[derive(Clone)]
struct Footing {
    /// The tile under each cell that lies on another.
    under: Vec<usize>,
    /// The level of its lowest cell, and how near the viewer that is.
    lowest: (i64, i64),
}

impl Default for Footing {
    fn default() -> Footing {
        Footing { under: Vec::new(), lowest: (i64::MAX, 0) }
    }
}

fn in_space(space: &Space, step: Cell) -> Vector {
    let [row, column, layer] = step.0.map(|along| along as f64);
    [row + space.rise[0] * layer, column + space.rise[1] * layer, space.rise[2] * layer]
}
