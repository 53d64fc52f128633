//! One problem of a BurrTools file, as a puzzle.

mod colours;
mod document;

use rustc_hash::FxHashSet;

use self::document::{Document, Problem};
pub(super) use self::document::{GZIP, inflated};
use super::Options;
use super::draft::{Draft, Sourced};
use super::pieces::PieceSpec;
use super::selection::Selection;
use crate::draw::words::{printable, shortened};
use crate::formats::burr::{GRIDS, cell_of, solid_moves};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Count, MAX_PIECE_CELLS, Puzzle};
use crate::runtime::words::{grouped, joined, plural};
use crate::runtime::{Error, Result};

/// In the shapes that one problem uses, empty ones included.
const MAX_VOXELS: u128 = 20_000_000;

#[derive(Clone, Copy)]
struct Voxel {
    cell: Cell,
    is_optional: bool,
    /// From 1, or 0 for none.
    colour: u32,
}

pub(super) fn is_burr(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    start.split('\n').any(|line| line.trim_start().starts_with('<') && line.contains("<puzzle"))
}

pub(super) fn read(text: &str, options: &Options) -> Result<Draft> {
    let document = Document::parse(text)?;
    let grid = grid(&document, options)?;
    let (number, total) = (options.problem.unwrap_or(1), document.problems.len());
    let Some(problem) = document.problems.get(number.wrapping_sub(1)) else {
        return Err(Error::input(match total {
            0 => "it has shapes but no problem; add one on BurrTools' Puzzle tab".to_owned(),
            _ => format!("there is no problem {number}; it has {}", listed(&document)),
        }));
    };
    let mut shapes = Shapes { document: &document, grid, spare: MAX_VOXELS };
    let mut draft =
        shapes.draft(problem).map_err(|error| error.within(format_args!("problem {number}")))?;
    draft.is_one_problem = true;
    let which = if total > 1 { format!(" {number} of {total}") } else { String::new() };
    draft.remarks.legend = Some(format!(
        "BurrTools problem{which}; assemblies are found, but not whether they come apart"
    ));
    if options.problem.is_none() && total > 1 {
        let all = listed(&document);
        draft.remarks.warn(format!("the first is taken of {all}; --problem N takes another"));
    }
    Ok(draft)
}

fn grid(document: &Document, options: &Options) -> Result<Grid> {
    let grid = match GRIDS.get(document.grid_type as usize) {
        Some(&(_, Some(grid))) => grid,
        other => {
            let name = other.map_or(format!("type {}", document.grid_type), |g| g.0.to_owned());
            let message = format!("its grid is {name}, and only cubes and spheres are read");
            return Err(Error::input(message));
        }
    };
    match options.grid {
        Some(asked) if asked != grid => {
            Err(Error::input(format!("it is on the {grid} grid, not the {asked} grid")))
        }
        _ if options.invert || options.marks.is_some() => {
            Err(Error::input("--cell and --invert are for a drawing, not a BurrTools file"))
        }
        _ => Ok(grid),
    }
}

/// How many problems there are, and the names of the first few that have one.
fn listed(document: &Document) -> String {
    let named = document.problems.iter().zip(1..).filter(|(problem, _)| !problem.name.is_empty());
    let entry = |(problem, number): (&Problem, u32)| {
        format!("{number} is \"{}\"", shortened(&printable(&problem.name), 40))
    };
    let (names, total) = (joined(named.take(8).map(entry), "and"), document.problems.len());
    plural(total, "problem") + &if names.is_empty() { names } else { format!(" ({names})") }
}

struct Shapes<'a> {
    document: &'a Document,
    grid: Grid,
    /// How many more voxels may be read.
    spare: u128,
}

impl Shapes<'_> {
    fn draft(&mut self, problem: &Problem) -> Result<Draft> {
        let result = problem.result.filter(|&id| (id as usize) < self.document.shapes.len());
        let result = self.voxels(result.ok_or_else(|| Error::input("it has no result shape"))?)?;
        let cells: Vec<Cell> = result.iter().map(|voxel| voxel.cell).collect();
        let mut draft = Draft::new(Region::from_cells(self.grid, &cells)?);
        if problem.parts.is_empty() {
            return Err(Error::input("it has no pieces"));
        }
        let (mut pieces, mut names) = (Vec::new(), FxHashSet::default());
        Puzzle::check_tileset(problem.parts.len(), 0)?;
        for &[id, min, max] in &problem.parts {
            let voxels = self.voxels(id)?;
            // BurrTools itself shows a shape as S and its number.
            let own = &self.document.shapes[id as usize].name;
            let mut name = if own.is_empty() { format!("S{}", id + 1) } else { own.clone() };
            while !names.insert(name.clone()) {
                name += &format!(" ({})", pieces.len() + 1);
            }
            let spec = self.spec(&name, &voxels, [min, max], &mut draft);
            draft.pieces.push(spec.map_err(|error| error.within(format_args!("piece {name}")))?);
            pieces.push(voxels);
        }
        let optional = result.iter().filter(|voxel| voxel.is_optional).map(|voxel| voxel.cell);
        let optional: Vec<Cell> = optional.collect();
        let max_holes = binding_holes(problem, &mut draft, optional.len());
        colours::add(&mut draft, &result, &pieces, &problem.pairs, max_holes);
        if max_holes.is_none() {
            let value = Selection::Cells(optional.into());
            draft.optional.push(Sourced { place: "the result".to_owned(), value });
        }
        Ok(draft)
    }

    fn spec(
        &self,
        name: &str,
        voxels: &[Voxel],
        count: [u32; 2],
        draft: &mut Draft,
    ) -> Result<PieceSpec> {
        let [min, max] = count.map(u64::from);
        if min > max {
            return Err(Error::input(format!("its min, {min}, is above its max, {max}")));
        } else if voxels.iter().any(|voxel| voxel.is_optional) {
            return Err(Error::input("it has variable voxels, which only a result may have"));
        }
        let cells: Vec<Cell> = voxels.iter().take(MAX_PIECE_CELLS + 1).map(|v| v.cell).collect();
        let moves =
            Some(solid_moves(self.grid, &cells)).filter(|&m| m != self.grid.default_moves());
        if self.grid.is_round() && !is_joined(self.grid, &cells) {
            draft.remarks.warn(format!(
                "the spheres of {name} do not all touch, so BurrTools may find more ways to turn it"
            ));
        }
        Ok(PieceSpec {
            count: Some(Count { min, max: Some(max) }),
            moves,
            ..PieceSpec::new(name, cells)
        })
    }

    /// Those of a shape that are not empty, slid so that rows, columns and layers start at 1.
    fn voxels(&mut self, id: u32) -> Result<Vec<Voxel>> {
        let voxels = self.decoded(id);
        let mut voxels =
            voxels.map_err(|e| e.within(format_args!("shape S{}", u64::from(id) + 1)))?;
        let slide = Cell([1; 3]) - Bounds::around(voxels.iter().map(|voxel| voxel.cell)).min;
        voxels.iter_mut().for_each(|voxel| voxel.cell = voxel.cell + slide);
        Ok(voxels)
    }

    fn decoded(&mut self, id: u32) -> Result<Vec<Voxel>> {
        let refuse = |why: String| Err(Error::input(why));
        let Some(shape) = self.document.shapes.get(id as usize) else {
            return refuse(format!("the file has {}", plural(self.document.shapes.len(), "shape")));
        };
        let [x, y, z] = shape.sides.map(i64::from);
        let volume: u128 = shape.sides.map(u128::from).iter().product();
        self.spare = self.spare.checked_sub(volume).ok_or_else(|| {
            Error::limit(format!("a problem is limited to {} voxels", grouped(MAX_VOXELS)))
        })?;
        let mut marks = shape.marks.chars().filter(|mark| !mark.is_whitespace()).peekable();
        let (mut voxels, mut index) = (Vec::new(), 0);
        while let Some(mark) = marks.next() {
            let digits = std::iter::from_fn(|| marks.next_if(char::is_ascii_digit)?.to_digit(10));
            let colour =
                digits.fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add(digit));
            if !"_#+".contains(mark) {
                return refuse(format!("{mark:?} is no voxel; they are _, # and +"));
            } else if mark != '_' && index < volume as i64 {
                let point = Cell([index % x, index / x % y, index / x / y]);
                let Some(cell) = cell_of(self.grid, point) else {
                    let point = self.grid.show(point);
                    return refuse(format!("there is no sphere at {point}, as x + y + z is odd"));
                };
                if colour > self.document.colours {
                    let known = plural(self.document.colours, "colour");
                    return refuse(format!("it has colour {colour}, and the file has {known}"));
                }
                voxels.push(Voxel { cell, is_optional: mark == '+', colour });
            }
            index += 1;
        }
        match index as u128 == volume {
            false => refuse(format!("it is {x} × {y} × {z}, but has {}", plural(index, "voxel"))),
            true if voxels.is_empty() => refuse("it is empty".to_owned()),
            true => Ok(voxels),
        }
    }
}

/// `maxHoles`, if it rules anything out. BurrTools heeds it only when some count is a range.
fn binding_holes(problem: &Problem, draft: &mut Draft, optional: usize) -> Option<u32> {
    let least =
        |(spec, part): (&PieceSpec, &[u32; 3])| spec.cells.len() as u128 * u128::from(part[1]);
    let least: u128 = draft.pieces.iter().zip(&problem.parts).map(least).sum();
    let possible = draft.board.area().saturating_sub(least).min(optional as u128);
    let most = problem.max_holes.filter(|&most| u128::from(most) < possible)?;
    if problem.parts.iter().all(|&[_, min, max]| min == max) {
        draft.remarks.warn("maxHoles has no effect, as in BurrTools, since no count is a range");
        return None;
    }
    Some(most)
}

fn is_joined(grid: Grid, cells: &[Cell]) -> bool {
    let (mut unseen, mut stack) = (FxHashSet::from_iter(&cells[1..]), vec![cells[0]]);
    while let Some(cell) = stack.pop() {
        stack.extend(grid.neighbours(cell).filter(|next| unseen.remove(next)));
    }
    unseen.is_empty()
}
