//! Writes a puzzle as a BurrTools file with one problem.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{GRIDS, solid_moves, voxel_of};
use crate::draw::palette::tile_colour;
use crate::draw::words::xml_text;
use crate::geometry::{Bounds, Cell, Grid, Moves};
use crate::puzzle::{Colour, Count, Orientation, Piece, Puzzle};
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

/// In all the shapes together, empty ones included.
const MAX_VOXELS: u128 = 20_000_000;
/// BurrTools keeps a voxel's colour in six bits.
const MAX_COLOURS: usize = 63;

/// A shape's cells, each with its mark and its colour.
type Voxels = Vec<(Cell, char, Option<Colour>)>;

impl Puzzle {
    /// The content of a BurrTools file, which has one assembly for each tiling. Squares become one
    /// layer of cubes, and placed pieces are cut out of the result.
    ///
    /// ```
    /// # use polytile::PuzzleBuilder;
    /// let file = PuzzleBuilder::from_name("soma").build()?.to_xmpuzzle()?;
    /// let again = PuzzleBuilder::from_bytes("soma.xmpuzzle", file).build()?;
    /// assert_eq!(again.cells().count(), 27);
    /// # Ok::<(), polytile::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If BurrTools lacks the grid, a rule, scores or a piece's moves, or the puzzle is too big.
    pub fn to_xmpuzzle(&self) -> Result<Vec<u8>> {
        self.refuse_room("a BurrTools file")?;
        let (grid, mut spare) = (self.grid(), MAX_VOXELS);
        let grid_type = check(self)?;
        let mark = |cell| if self.optional().contains(cell) { '+' } else { '#' };
        let result = self.cells().filter(|&cell| self.is_open(cell));
        let result = result.map(|cell| (cell, mark(cell), self.colour_at(cell))).collect();
        let (mut shapes, mut parts) =
            (vec![shape(grid, "Result", result, &mut spare)?], Vec::new());
        let left = self.pieces().iter().zip(self.stock());
        for (piece, &count) in left.filter(|(_, count)| count.max != Some(0)) {
            let fitting = (self.open_area() / piece.size() as u128) as u64;
            let (min, max) = (count.min, count.max.unwrap_or(u64::MAX).min(fitting).max(count.min));
            for (name, voxels) in solids(grid, piece, count)? {
                let id = shapes.len();
                shapes.push(shape(grid, &name, voxels, &mut spare)?);
                parts.push(match min == max {
                    true => format!("<shape id=\"{id}\" count=\"{min}\"/>"),
                    false => format!("<shape id=\"{id}\" min=\"{min}\" max=\"{max}\"/>"),
                });
            }
        }
        let [colours, pairs] = colour_lists(self);
        let [colours, shapes, parts, pairs] = [colours, shapes, parts, pairs].map(|l| l.join("\n"));
        let mut file = GzEncoder::new(Vec::new(), Compression::default());
        write!(
            file,
            "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n<gridType type=\"{grid_type}\"/>\n\
             <colors>{colours}</colors>\n<shapes>\n{shapes}\n</shapes>\n<problems>\n\
             <problem state=\"0\">\n<shapes>\n{parts}\n</shapes>\n<result id=\"0\"/>\n\
             <bitmap>{pairs}</bitmap>\n</problem>\n</problems>\n</puzzle>\n"
        )?;
        Ok(file.finish()?)
    }
}

/// Refuses what the format cannot say, and gives the grid's `type`.
fn check(puzzle: &Puzzle) -> Result<usize> {
    puzzle.refuse_room("a BurrTools file")?;
    let (grid, rules) = (puzzle.grid(), puzzle.rules());
    let solid = if grid.is_rectangular() { Grid::Cube } else { grid };
    let Some(grid_type) = GRIDS.iter().position(|known| known.1 == Some(solid)) else {
        let message =
            format!("a BurrTools file holds squares, cubes or balls, not the {grid} grid");
        return Err(Error::input(message));
    };
    let scores = puzzle.has_scores().then_some("score");
    if let Some(name) = rules.names().into_iter().chain(scores).find(|&name| name != "colours") {
        return Err(Error::input("a BurrTools file has no way to say this").within(name));
    } else if rules.colours.names.len() > MAX_COLOURS {
        return Err(Error::limit(format!("a BurrTools file has at most {MAX_COLOURS} colours")));
    } else if puzzle.open_area() == 0 {
        return Err(Error::input("the placed pieces fill the board, so nothing is left to export"));
    } else if puzzle.open_area() > MAX_VOXELS {
        return Err(too_big());
    } else if puzzle.stock().iter().all(|count| count.max == Some(0)) {
        return Err(Error::input("no piece is left to place, so there is nothing to export"));
    }
    Ok(grid_type)
}

fn too_big() -> Error {
    Error::limit(format!("a BurrTools file is limited to {} voxels", grouped(MAX_VOXELS)))
}

/// The solid pieces whose turns are just this one's orientations: itself, and perhaps its mirror
/// image.
fn solids(grid: Grid, piece: &Piece, count: Count) -> Result<Vec<(String, Voxels)>> {
    let cells: Vec<Cell> = piece.shape.cells().collect();
    let voxels = |cells: &[Cell]| {
        let colour = |place: usize| piece.colours.get(place).copied().flatten();
        cells.iter().enumerate().map(|(place, &cell)| (cell, '#', colour(place))).collect()
    };
    let own = piece.orientations(grid, 0);
    let is_same = |moves| {
        let orientations = piece.shape.orientations(grid, moves);
        let orientations: Vec<Orientation> =
            Piece { moves, orientations, ..piece.clone() }.orientations(grid, 0);
        orientations.len() == own.len()
            && orientations.iter().all(|orientation| own.contains(orientation))
    };
    let (moves, name) = (solid_moves(grid, &cells), &piece.name);
    if is_same(moves) {
        return Ok(vec![(name.clone(), voxels(&cells))]);
    } else if is_same(Moves::Free) && count == Count::ANY && piece.colours.is_empty() {
        let mirrored: Vec<Cell> = cells.iter().map(|&cell| Cell::ORIGIN - cell).collect();
        let twin = (format!("{name} mirrored"), voxels(&mirrored));
        return Ok(vec![(name.clone(), voxels(&cells)), twin]);
    }
    Err(Error::input(format!(
        "piece {name}: BurrTools turns a piece every way, as a solid, and never mirrors it; \
         give this one {moves} moves"
    )))
}

/// A `voxel` element. Its size is taken from `spare`.
fn shape(grid: Grid, name: &str, mut cells: Voxels, spare: &mut u128) -> Result<String> {
    let first = cells[0].0;
    cells.iter_mut().for_each(|(cell, ..)| *cell = voxel_of(grid, *cell - first));
    let mut frame = Bounds::around(cells.iter().map(|cell| cell.0));
    if grid.is_round() {
        frame.min[0] -= frame.min.along([1; 3]) & 1;
    }
    *spare = spare.checked_sub(frame.volume()).ok_or_else(too_big)?;
    let [x, y, z] = frame.sides();
    let mut marks = vec![('_', None); frame.volume() as usize];
    for (cell, mark, colour) in cells {
        marks[(cell - frame.min).along([1, x as i64, (x * y) as i64]) as usize] = (mark, colour);
    }
    let name = xml_text(name).replace('"', "&quot;");
    let mut text = format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" name=\"{name}\" type=\"0\">");
    for (mark, colour) in marks {
        text.push(mark);
        text.extend(colour.map(|colour| (colour + 1).to_string()));
    }
    Ok(text + "</voxel>")
}

/// The `color` elements, and the `pair`s, without which not even equal colours match.
fn colour_lists(puzzle: &Puzzle) -> [Vec<String>; 2] {
    let colours = &puzzle.rules().colours;
    let look = |number| {
        let [red, green, blue] = tile_colour(number).0;
        format!("<color red=\"{red}\" green=\"{green}\" blue=\"{blue}\"/>")
    };
    let equal = (0..colours.names.len() as Colour).map(|colour| [colour; 2]);
    let pairs = equal.chain(colours.pairs.iter().copied());
    let pair =
        |[piece, result]: [Colour; 2]| format!("<pair piece=\"{piece}\" result=\"{result}\"/>");
    [(0..colours.names.len()).map(look).collect(), pairs.map(pair).collect()]
}
