//! What there is to choose from: examples, problems and pieces.

use std::fmt::Write;

use serde::Serialize;
use serde_json::{Value, json};

use super::contest;
use super::design::Coordinates;
use super::picture::{Picture, Place, place};
use super::rules::ListedPiece;
use super::wording::translated;
use crate::draw::Scene;
use crate::draw::palette::{Rgb, tile_colour};
use crate::formats::PuzzleBuilder;
use crate::geometry::{Bounds, Cell, Grid, Polygon, Shape};
use crate::language::{Language, text};
use crate::puzzle::catalogue::{self, Entry, Member};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::Result;

/// Bigger sets are left to puzzle files.
const MAX_SET: usize = 40;

#[derive(Serialize)]
pub(super) struct ShownPiece {
    piece: ListedPiece,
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
    pub(super) fn new(
        grid: Grid,
        piece: &Piece,
        listed: &ListedPiece,
        colour: usize,
    ) -> ShownPiece {
        ShownPiece {
            piece: listed.as_read(grid, piece),
            colour: piece.tint.map_or(tile_colour(colour), |tint| Rgb(tint.0)).to_string(),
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

/// All that the page needs before it can show itself.
pub(super) fn start(language: Language) -> Result<Value> {
    let boards = PuzzleBuilder::examples().filter(|(_, text)| !text.contains("\nroom = "));
    let examples = boards.map(|(name, text)| example(name, text, language));
    let languages = Language::all().map(|other| (other.tag(), text!("language-name").said(other)));
    Ok(json!({
        "examples": examples.collect::<Result<Value>>()?,
        "problems": contest::samples()?,
        "language": language.tag(),
        "languages": languages.collect::<Vec<_>>(),
        "words": language.templates("page-").collect::<Value>(),
    }))
}

/// An example with groups of labels, as a calendar has, opens with a hole in each.
fn example(name: &str, text: &str, language: Language) -> Result<Value> {
    let table = text.parse::<toml::Table>().unwrap_or_default();
    let title = table.get("title").and_then(|title| title.as_str()).unwrap_or_default();
    let title =
        translated(language, title, || Some(language.find(&format!("example-{name}"))?.into()));
    let puzzle = table.contains_key("groups").then(|| PuzzleBuilder::from_name(name).build());
    let groups = puzzle.transpose()?.as_ref().map(groups).unwrap_or_default();
    let holes: Vec<_> = groups.iter().filter_map(|cells| cells.first()).collect();
    Ok(json!({ "name": name, "title": title, "holes": holes }))
}

/// The cells of each group of labels.
pub(super) fn groups(puzzle: &Puzzle) -> Vec<Vec<Coordinates>> {
    let cells = |name: &String| puzzle.labels.find(name).into_iter().map(|cell| cell.0);
    puzzle.labels.groups.iter().map(|(_, names)| names.iter().flat_map(cells).collect()).collect()
}

pub(super) fn pieces(grid: Grid, language: Language) -> Result<Value> {
    let shown = |members: Vec<Member>, count| -> Result<Vec<ShownPiece>> {
        let shown = |(Member { name, cells }, colour): (Member, usize)| {
            let piece = Piece::new(grid, name, &cells, grid.default_moves(), count)?;
            Ok(ShownPiece::new(grid, &piece, &ListedPiece::plain(grid, &piece), colour % 12))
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
    let pad = Picture::new(&Scene::of_puzzle(&pad)?, &pad, language);
    Ok(json!({ "sets": sets, "pieces": shown(named.collect(), Count::ANY)?, "pad": pad }))
}

fn members(grid: Grid, name: &str) -> Vec<Member> {
    match catalogue::find(grid, name) {
        Some(Entry::Piece(member)) => vec![member],
        Some(Entry::Set { members, .. }) => members,
        None => Vec::new(),
    }
}
