use std::path::PathBuf;

use serde_json::{Value, json};

use super::puzzle_args::with_pieces;
use super::{Exit, OutputArgs};
use crate::draw::{self, Format, Scene};
use crate::formats::{PuzzleBuilder, json_text};
use crate::geometry::{Bounds, Cell, Grid, Moves, Shape};
use crate::puzzle::{Orientation, Piece, Puzzle, catalogue};
use crate::runtime::Result;
use crate::runtime::words::joined;

const EXAMPLES: &str = "\
Examples:
  polytile pieces
  polytile pieces --grid hex
  polytile pieces hexominoes -o hexominoes.svg
  polytile pieces L4                 its orientations, with their numbers
  polytile pieces sword --in inventory";

pub(super) const ABOUT: &str = "Draw the built-in pieces and sets";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES)]
pub(super) struct PiecesArgs {
    /// Pieces, sets or files of drawn pieces; one piece is drawn in each of its orientations
    /// [default: every named piece]
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// The kind of cell: square, hex, triangle, cube or ball [default: the first that has these
    /// names]
    #[arg(long)]
    grid: Option<Grid>,

    /// Draw the pieces of this puzzle file or example
    #[arg(long = "in", value_name = "PUZZLE")]
    puzzle: Option<PathBuf>,

    /// Which problem of a BurrTools file, from 1 [default: the first]
    #[arg(long, value_name = "N", requires = "puzzle")]
    problem: Option<usize>,

    #[command(flatten)]
    output: OutputArgs,
}

impl PiecesArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        output.refuse_tiling_flags("a sheet of pieces")?;
        let puzzle = self.with_the_pieces()?;
        let grid = puzzle.grid();
        let is_index = self.names.is_empty() && self.puzzle.is_none();
        if output.format == Format::Json {
            let text = json_text(&json(&puzzle, is_index));
            return output
                .destination
                .write(|out| Ok(writeln!(out, "{text}")?))
                .map(|()| Exit::DONE);
        }
        let scenes = match puzzle.pieces() {
            [piece] => orientations(&puzzle, piece)?,
            _ => sheet(&puzzle, self.puzzle.is_none())?,
        };
        output.destination.write(|out| {
            draw::write(&scenes, output.format, &output.style, out)?;
            if is_index && output.format == Format::Text {
                write!(out, "\n{}", index(grid))?;
            }
            Ok(())
        })?;
        Ok(Exit::DONE)
    }

    fn with_the_pieces(&self) -> Result<Puzzle> {
        let mut builder = match &self.puzzle {
            Some(puzzle) => {
                self.problem.into_iter().fold(PuzzleBuilder::new(puzzle)?, PuzzleBuilder::problem)
            }
            None => {
                let grid = self.grid.unwrap_or_else(|| first_grid_with(&self.names));
                let all: Vec<&str> = catalogue::piece_names(grid).map(|names| names[0]).collect();
                let board = PuzzleBuilder::from_cells([Cell::ORIGIN]).grid(grid);
                if self.names.is_empty() { board.pieces(&all.join(",")) } else { board }
            }
        };
        if let Some(grid) = self.grid {
            builder = builder.grid(grid);
        }
        with_pieces(builder, &self.names)?.build()
    }
}

fn first_grid_with(names: &[String]) -> Grid {
    let Ok(board) = with_pieces(PuzzleBuilder::from_cells([Cell::ORIGIN]), names) else {
        return Grid::default();
    };
    Grid::ALL.into_iter().find(|&grid| board.clone().grid(grid).build().is_ok()).unwrap_or_default()
}

/// Each piece's cells, and those of each orientation that a puzzle file can choose by its number.
fn json(puzzle: &Puzzle, is_index: bool) -> Value {
    let grid = puzzle.grid();
    let cells = |shape: &Shape| {
        let mut corner = Bounds::around(shape.cells()).min;
        corner[2] *= i64::from(grid.has_layers());
        shape.cells().map(|cell| (cell - corner).0[..grid.axes()].to_vec()).collect::<Vec<_>>()
    };
    let piece = |piece: &Piece| {
        let all = piece.shape.orientations(grid, Moves::Free);
        let orientations: Vec<_> = all.iter().map(cells).collect();
        json!({"name": piece.name, "cells": cells(&piece.shape), "orientations": orientations})
    };
    let pieces: Vec<Value> = puzzle.pieces().iter().map(piece).collect();
    let mut json = json!({"version": 1, "grid": grid.name(), "pieces": pieces});
    if is_index {
        json["sets"] = catalogue::set_names(grid).into();
    }
    json
}

/// A piece has the colour that it has in a tiling. One that is `built_in` is shown with all its
/// names.
fn sheet(puzzle: &Puzzle, built_in: bool) -> Result<Vec<Scene>> {
    let grid = puzzle.grid();
    let scene = |(colour, piece): (usize, &Piece)| {
        let names = catalogue::piece_names(grid).find(|names| built_in && names[0] == piece.name);
        let caption = names.map_or(piece.name.clone(), |names| names.join("\n"));
        Ok(Scene::of_piece(puzzle, piece, colour)?.captioned(caption))
    };
    draw::piece_colours(puzzle.tileset()).into_iter().zip(puzzle.pieces()).map(scene).collect()
}

/// Numbered as a puzzle file's `orientations` are.
fn orientations(puzzle: &Puzzle, piece: &Piece) -> Result<Vec<Scene>> {
    let (grid, names) = (puzzle.grid(), &puzzle.rules().colours.names);
    let turns = piece.shape.orientations(grid, Moves::OneSided).len();
    let scene = |(index, orientation): (usize, &Orientation)| {
        let is_mirrored = index >= turns;
        let caption = format!("{}{}", index + 1, if is_mirrored { " mirrored" } else { "" });
        let scene = Scene::of_shape(grid, &orientation.shape, usize::from(is_mirrored))?;
        let scene = scene.tinted(piece).captioned(caption);
        Ok(orientation
            .paints
            .iter()
            .take(1)
            .fold(scene, |scene, paint| scene.painted(paint, names)))
    };
    let orientations = piece.shape.orientations(grid, Moves::Free);
    let free = Piece { moves: Moves::Free, orientations, ..piece.clone() };
    free.orientations(grid, 0).iter().enumerate().map(scene).collect()
}

fn index(grid: Grid) -> String {
    let mut text = format!("Sets: {}\n", catalogue::set_names(grid).join(", "));
    if !grid.has_layers() {
        text +=
            "With one-sided- before it, a set holds mirror images too, and nothing is flipped.\n";
    }
    if grid.has_layers() {
        text += "Bricks and bars: 1x2x4, I7 and so on.\n";
    } else if grid.kinds() == 1 {
        text += "Blocks and bars: 2x3, I7 and so on.\n";
    }
    let others = Grid::ALL.into_iter().filter(|&other| other != grid);
    text + &format!("Other grids: --grid {}\n", joined(others, "or"))
}
