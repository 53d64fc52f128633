//! What there is to choose from: examples, problems and pieces.

use std::fmt::Write;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use serde_json::{Value, json};

use super::design::Coordinates;
use super::picture::{Picture, Place, place};
use super::refusal::Refusal;
use super::{Server, contest};
use crate::draw::Scene;
use crate::draw::palette::tile_colour;
use crate::formats::{DescribedPiece, PuzzleBuilder};
use crate::geometry::{Bounds, Cell, Grid, Polygon, Shape};
use crate::puzzle::catalogue::{self, Entry, Member};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::Result;

/// Bigger sets are left to puzzle files.
const MAX_SET: usize = 40;

#[derive(Serialize)]
pub(super) struct ShownPiece {
    piece: DescribedPiece,
    colour: String,
    forms: Vec<Form>,
}

/// A piece in one orientation.
#[derive(Serialize)]
struct Form {
    /// The innermost first: the page holds a piece by the first cell that suits.
    cells: Vec<Coordinates>,
    /// Its cells in SVG, with any layers side by side.
    path: String,
    size: Place,
}

impl ShownPiece {
    pub(super) fn new(grid: Grid, piece: &Piece, colour: usize) -> ShownPiece {
        ShownPiece {
            piece: DescribedPiece::of(grid, piece),
            colour: tile_colour(colour).to_string(),
            forms: piece.orientations.iter().map(|shape| Form::new(grid, shape)).collect(),
        }
    }
}

impl Form {
    fn new(grid: Grid, shape: &Shape) -> Form {
        let stride = Bounds::around(shape.cells()).sides()[1] as i64 + 1;
        let flattened = |cell: Cell| match grid.has_layers() {
            true => Cell::flat(cell[0], cell[1] + cell[2] * stride),
            false => cell,
        };
        let corners = |cell| grid.corners(flattened(cell)).map(Cell::from);
        let extent = Bounds::around(shape.cells().flat_map(corners));
        let place = |corner: Cell| place(grid, [0, 1].map(|axis| corner[axis] - extent.min[axis]));
        let mut path = String::new();
        for cell in shape.cells() {
            path.push('M');
            corners(cell).map(place).for_each(|[x, y]| _ = write!(path, "{x:.2} {y:.2} "));
            path.push('Z');
        }
        let mut cells: Vec<Coordinates> = shape.cells().map(|cell| cell.0).collect();
        let sum = [0, 1, 2].map(|axis| cells.iter().map(|cell| cell[axis]).sum::<i64>());
        let size = cells.len() as i64;
        cells.sort_by_key(|cell| (0..3).map(|a| (size * cell[a] - sum[a]).pow(2)).sum::<i64>());
        Form { cells, path, size: place(extent.max) }
    }
}

pub(super) async fn start(State(server): State<Arc<Server>>) -> Result<Json<Value>, Refusal> {
    let listing = || {
        let examples: Vec<Value> = PuzzleBuilder::examples().map(example).collect::<Result<_>>()?;
        Ok(Json(json!({ "examples": examples, "problems": contest::samples()? })))
    };
    server.slots.run(listing).await
}

/// An example with groups of labels, as a calendar has, opens with a hole in each.
fn example((name, text): (&str, &str)) -> Result<Value> {
    let table = text.parse::<toml::Table>().unwrap_or_default();
    let groups = groups(&PuzzleBuilder::from_name(name).build()?);
    let holes: Vec<_> = groups.iter().filter_map(|cells| cells.first()).collect();
    Ok(
        json!({ "name": name, "title": table.get("title").and_then(|t| t.as_str()), "holes": holes }),
    )
}

/// The cells of each group of labels.
pub(super) fn groups(puzzle: &Puzzle) -> Vec<Vec<Coordinates>> {
    let cells = |name: &String| puzzle.labels.find(name).into_iter().map(|cell| cell.0);
    puzzle.labels.groups.iter().map(|(_, names)| names.iter().flat_map(cells).collect()).collect()
}

pub(super) async fn pieces(
    State(server): State<Arc<Server>>,
    Path(grid): Path<String>,
) -> Result<Json<Value>, Refusal> {
    server.slots.run(move || listing(grid.parse()?).map(Json)).await
}

fn listing(grid: Grid) -> Result<Value> {
    let shown = |members: Vec<Member>, count| -> Result<Vec<ShownPiece>> {
        let shown = |(Member { name, cells }, colour): (Member, usize)| {
            let piece = Piece::new(grid, name, &cells, grid.default_moves(), count)?;
            Ok(ShownPiece::new(grid, &piece, colour % 12))
        };
        members.into_iter().zip(0..).map(shown).collect()
    };
    let mut sets = Vec::new();
    for name in catalogue::set_names(grid) {
        match members(grid, &name) {
            // The sets come in order of size, and the biggest are slow to make.
            members if members.len() > MAX_SET => break,
            members => {
                sets.push(json!({ "name": name, "pieces": shown(members, Count::exactly(1))? }))
            }
        }
    }
    let named = catalogue::piece_names(grid).flat_map(|names| members(grid, names[0]));
    let pad = match grid.polygon() {
        _ if grid.has_layers() => "4x4x4",
        Polygon::Square => "7x7",
        Polygon::Hexagon => "hexagon:4",
        Polygon::Triangle => "hexagon:3",
    };
    let pad = PuzzleBuilder::from_name(pad).grid(grid).build()?;
    let pad = Picture::new(&Scene::of_puzzle(&pad)?, &pad, &[]);
    Ok(json!({ "sets": sets, "pieces": shown(named.collect(), Count::ANY)?, "pad": pad }))
}

fn members(grid: Grid, name: &str) -> Vec<Member> {
    match catalogue::find(grid, name) {
        Some(Entry::Piece(member)) => vec![member],
        Some(Entry::Set { members, .. }) => members,
        None => Vec::new(),
    }
}
