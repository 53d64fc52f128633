//! Writes a puzzle as a file that reads back the same.

use toml::Value;

use crate::geometry::{Bounds, Cell, Grid, MAX_STORED_CELLS, Region};
use crate::puzzle::{Count, Labels, Piece, Puzzle};
use crate::runtime::{Error, Result, words::grouped};

/// A block with more holes than this is drawn.
const LISTED_HOLES: usize = 16;
const CELLS_ON_A_LINE: usize = 8;

impl Puzzle {
    /// The puzzle as the text of a puzzle file.
    ///
    /// # Errors
    ///
    /// If a board has too many cells to write out, and is no plain shape.
    pub fn to_toml(&self) -> Result<String> {
        if self.has_costs() {
            return Err(Error::input("a puzzle file cannot hold a cost for each placement"));
        } else if let Some(room) = self.room() {
            return Ok(super::room_file::text(self, room));
        }
        let grid = self.grid();
        // Seams and tables of scores go by the board's frame, even where its edge is all holes.
        let keeps_frame =
            self.rules().wraps() || self.pieces().iter().any(|p| p.scoring.cells.is_some());
        let (mut whole, mut named) = (Region::clone(self.board()), self.remarks.holes.clone());
        named.retain(|&hole| whole.restore(hole));
        let (shape, holes) = board(&whole, keeps_frame)?;
        let mut text = format!("grid = \"{grid}\"\nboard = {shape}\n");
        if !holes.is_empty() || !named.is_empty() {
            text += &format!("holes = {}\n", cell_list(grid, holes.into_iter().chain(named)));
        }
        if !self.optional().is_empty() {
            let is_all = self.optional().area() == self.board().area();
            let cells =
                if is_all { string("all") } else { cell_list(grid, self.optional().cells()) };
            text += &format!("optional = {cells}\n");
        }
        let (rules, traits) = super::puzzle_rules::keys(self);
        text += &(rules + &labels(&whole, &self.labels));
        for (piece, traits) in self.pieces().iter().zip(traits) {
            text += &(piece_table(grid, piece) + &traits);
        }
        for &tile in self.placed() {
            let (name, cells) =
                (string(self.tileset().name(tile)), cell_list(grid, self.tileset().cells(tile)));
            text += &format!("\n[[placed]]\npiece = {name}\ncells = {cells}\n");
        }
        Ok(text)
    }
}

pub(super) fn string(text: &str) -> String {
    Value::from(text).to_string()
}

/// A key is a string on one line, which JSON writes as TOML does.
pub(super) fn key(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\x7f', "\\u007f")
}

fn strings(names: &[String]) -> String {
    Value::from(names.to_vec()).to_string()
}

pub(super) fn cell_list(grid: Grid, cells: impl Iterator<Item = Cell>) -> String {
    let cells: Vec<String> =
        cells.map(|cell| format!("[{}]", grid.show(cell).replace(',', ", "))).collect();
    if cells.len() <= CELLS_ON_A_LINE {
        return format!("[{}]", cells.join(", "));
    }
    let lines = cells.chunks(CELLS_ON_A_LINE).map(|line| format!("    {},\n", line.join(", ")));
    format!("[\n{}]", lines.collect::<String>())
}

/// The value of `board`, and the holes to make in that.
fn board(board: &Region, keeps_frame: bool) -> Result<(String, Vec<Cell>)> {
    let (grid, frame) = (board.grid(), board.frame());
    let starts_at_one =
        grid.has_rows() && frame.min.0[..grid.axes()].iter().all(|&first| first == 1);
    let is_huge = frame.volume() > MAX_STORED_CELLS;
    let most_holes = if is_huge && board.area() > MAX_STORED_CELLS {
        MAX_STORED_CELLS as usize
    } else {
        LISTED_HOLES
    };
    // A drawn board stays one, or its pictures would show the space around it as holes.
    let is_drawn = grid.is_matrix() && board.as_bitmap().is_some();
    let most_holes = if is_drawn { 0 } else { most_holes };
    let sides: Vec<String> =
        frame.sides()[..grid.dimensions()].iter().map(u64::to_string).collect();
    let block =
        || Some((sides.join("x"), board.holes_in_block(most_holes).filter(|_| starts_at_one)?));
    let hexagon = board.holes_in_hexagon().map(|(side, holes)| (format!("hexagon:{side}"), holes));
    match hexagon.or_else(block) {
        Some((shape, holes)) => Ok((string(&shape), holes)),
        None if board.is_empty() => Ok((cell_list(grid, [frame.min].into_iter()), vec![frame.min])),
        None if board.area() > MAX_STORED_CELLS => Err(Error::limit(format!(
            "a board of {} cells is too big to write",
            grouped(board.area())
        ))),
        None if grid.is_matrix() && starts_at_one && frame.volume() <= 16 * board.area() => {
            Ok((drawing(board, frame), Vec::new()))
        }
        None if keeps_frame && Bounds::around(board.cells()) != frame => {
            let holes: Vec<Cell> =
                [frame.min, frame.max].into_iter().filter(|&c| !board.contains(c)).collect();
            let cells = cell_list(grid, board.cells().chain(holes.iter().copied()));
            Ok((cells, holes))
        }
        None => Ok((cell_list(grid, board.cells()), Vec::new())),
    }
}

fn drawing(board: &Region, frame: Bounds) -> String {
    let mut text = "\"\"\"\n".to_owned();
    for cell in frame.cells() {
        text.push(if board.contains(cell) { '#' } else { '.' });
        text.extend((cell[1] == frame.max[1]).then_some('\n'));
    }
    text + "\"\"\""
}

/// A label off the board is left out, and so is every mention of it.
fn labels(board: &Region, labels: &Labels) -> String {
    let on_board = labels.cells.iter().filter(|&&(_, cell)| board.contains(cell));
    let mut named: Vec<(&str, Vec<Cell>)> = Vec::new();
    for (name, cell) in on_board {
        match named.iter_mut().find(|(known, _)| known == name) {
            Some((_, cells)) => cells.push(*cell),
            None => named.push((name, vec![*cell])),
        }
    }
    let is_kept = |name: &String| named.iter().any(|(known, _)| known == name);
    let exclusions = labels.exclusions.iter().filter(|names| names.iter().all(is_kept));
    let exclusions: Vec<String> = exclusions.map(|names| strings(names)).collect();
    let cells =
        named.iter().map(|(name, cells)| (*name, cell_list(board.grid(), cells.iter().copied())));
    let groups = labels.groups.iter().filter(|(_, names)| names.iter().any(is_kept)).map(
        |(group, names)| {
            (
                group.as_str(),
                strings(&names.iter().filter(|name| is_kept(name)).cloned().collect::<Vec<_>>()),
            )
        },
    );
    let exclude =
        (!exclusions.is_empty()).then(|| format!("exclude = [{}]\n", exclusions.join(", ")));
    exclude.unwrap_or_default() + &table("labels", cells) + &table("groups", groups)
}

fn table<'a>(title: &str, entries: impl Iterator<Item = (&'a str, String)>) -> String {
    let lines: String = entries.map(|(name, value)| format!("{} = {value}\n", key(name))).collect();
    if lines.is_empty() { lines } else { format!("\n[{title}]\n{lines}") }
}

fn piece_table(grid: Grid, piece: &Piece) -> String {
    let count = count(piece.count);
    let moves = match piece.chosen_orientations(grid) {
        Some(numbers) => format!("orientations = {numbers:?}"),
        None => format!("moves = \"{}\"", piece.moves),
    };
    let (name, shape) = (string(&piece.name), cell_list(grid, piece.shape.cells()));
    format!("\n[[piece]]\nname = {name}\nshape = {shape}\ncount = {count}\n{moves}\n")
}

pub(super) fn count(count: Count) -> String {
    match count {
        Count::ANY => string("any"),
        Count { min, max } if max == Some(min) => min.to_string(),
        Count { min, max } => {
            format!("\"{min}..{}\"", max.map(|max| max.to_string()).unwrap_or_default())
        }
    }
}
