//! The pictures in a statement. They hold no words, so they serve every language.

use crate::answer::{Answer, Outcome};
use crate::contest::check::carpet;
use crate::contest::{Case, Format, Problem};
use crate::draw::{self, Scene, Style};
use crate::geometry::{Cell, Grid, Shape};
use crate::methods::{Attempt, construct};
use crate::puzzle::Puzzle;
use crate::runtime::Result;

/// The file of each figure, in the order of [`draw_all`].
pub(super) const NAMES: [&str; 3] = ["pieces.png", "board.png", "tiling.png"];

/// The pieces; the sample's board with each cell's coordinates; and the sample's tiling.
pub(super) fn draw_all(sample: &Case) -> Result<Vec<Vec<u8>>> {
    let puzzle = sample.puzzle()?;
    let tiling = match construct::attempt(&puzzle) {
        Attempt::Tiled(tiling) => tiling,
        _ => unreachable!("every case has a construction"),
    };
    let tiled = Scene::of(&Answer::new(&puzzle, Outcome::Tiled(tiling)))?;
    let figures = [pieces(&sample.problem, &puzzle)?, vec![board(sample, &puzzle)?], vec![tiled]];
    let png = |scenes: &Vec<Scene>| {
        let mut bytes = Vec::new();
        draw::write(scenes, draw::Format::Png, &Style::new(), &mut bytes).map(|()| bytes)
    };
    figures.iter().map(png).collect()
}

fn pieces(problem: &Problem, puzzle: &Puzzle) -> Result<Vec<Scene>> {
    if problem.format != Format::Carpet {
        let shapes = puzzle.pieces()[0].orientations.iter().enumerate();
        return shapes
            .map(|(colour, shape)| Scene::of_shape(puzzle.grid(), shape, colour))
            .collect();
    }
    let numbered = (1..=4).filter_map(|shape| Some((shape, carpet::cells(Cell::ORIGIN, shape)?)));
    let scene = |(number, cells): (i64, [Cell; 3])| {
        let scene =
            Scene::of_shape(Grid::Square, &Shape::new(Grid::Square, cells), number as usize);
        Ok(scene?.captioned(number.to_string()))
    };
    numbered.map(scene).collect()
}

fn board(sample: &Case, puzzle: &Puzzle) -> Result<Scene> {
    let mut scene = Scene::of_puzzle(puzzle)?;
    scene.rulers = false;
    for cell in puzzle.board().cells().chain([sample.hole]) {
        let [first, second] = match sample.problem.format {
            Format::Hexagon => [cell[0], cell[1]],
            _ => sample.problem.convention.notation.numbers(sample.side(), cell),
        };
        scene.write_on(cell, format!("{first},{second}"));
    }
    Ok(scene)
}
