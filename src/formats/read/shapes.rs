//! Boards by name, such as `8x8` or `hexagon:12`.

use num_integer::Integer;

use super::magnified;
use super::numbers::{Variable, compact, is_number};
use super::words::unknown;
use crate::geometry::{Bounds, Cell, Grid, MAX_STORED_CELLS, Region, RegionError};
use crate::runtime::{Error, Result};

/// Each named shape, as its sizes are written.
pub(super) const FORMS: [&str; 7] =
    ["disc:R", "aztec:N", "hexagon:N", "triangle:N", "benzel:A,B", "pyramid:N", "tetrahedron:N"];

/// Whether `text` is meant as a shape, rightly written or not.
pub(super) fn is_shape(typed: &str) -> bool {
    let text = compact(typed);
    match text.split_once(':') {
        Some((word, _)) => names().any(|name| name == word),
        None => sides(&text).is_some() || magnified::parts(typed).is_some(),
    }
}

fn names() -> impl Iterator<Item = &'static str> + Clone {
    FORMS.into_iter().filter_map(|form| form.split(':').next())
}

/// The sides of `6x10`, `3x4x5` or `2^5`, from compact text.
pub(super) fn sides(text: &str) -> Option<Vec<&str>> {
    let sides: Vec<&str> = text.split(['x', '×', '*']).collect();
    match sides[..] {
        _ if !sides.iter().all(|side| is_number(side)) => None,
        [power] => power.starts_with("2^").then(|| vec![power; 2]),
        _ => Some(sides),
    }
}

/// The cells of a shape, on its own grid unless another is given.
pub(super) fn read(typed: &str, grid: Option<Grid>, n: &Variable) -> Result<Region> {
    let text = compact(typed);
    if let Some((piece, factor)) = magnified::parts(typed) {
        return magnified::board(&piece, n.number(&factor)?, grid);
    }
    let (word, sizes) = match text.split_once(':') {
        Some((word, sizes)) => (word, sizes.split(',').collect()),
        None => ("", sides(&text).ok_or_else(|| unknown(typed, "a shape", FORMS))?),
    };
    let sizes = sizes.into_iter().map(|size| n.number(size)).collect::<Result<Vec<i64>>>()?;
    // A sweep may start from the empty board, as the OEIS does.
    if sizes.iter().any(|&size| size < i64::from(!n.is_used())) {
        return Err(Error::input("each size is at least 1"));
    }
    let usual = match word {
        "" if sizes.len() == 3 => Grid::Cube,
        "" | "disc" | "aztec" => Grid::Square,
        "pyramid" | "tetrahedron" => Grid::Ball,
        _ => Grid::Hex,
    };
    let grid = grid.unwrap_or(usual);
    // With a side of no length, a hexagon of triangles is a parallelogram.
    let may_vanish = usize::from(word == "hexagon" && sizes.len() == 3 && grid == Grid::Triangle);
    if sizes.iter().filter(|&&size| size == 0).count() > may_vanish {
        Ok(Region::empty(grid))
    } else {
        region(word, &sizes, grid)
    }
}

fn region(word: &str, sizes: &[i64], grid: Grid) -> Result<Region> {
    use Grid::{Ball, Hex, Triangle};
    let region = match (word, sizes, grid) {
        ("", &[rows, columns], _) => Region::block(grid, frame(grid, 1, [rows, columns])),
        ("", &[rows, columns, layers], _) if grid.has_layers() => {
            Region::block(grid, Bounds::between(Cell([1; 3]), Cell([rows, columns, layers])))
        }
        ("disc", &[r], _) if grid.has_rows() => centred(grid, r, |a| (4 * r * r - a * a).isqrt()),
        ("aztec", &[n], _) if grid.has_rows() => centred(grid, n, |a| 2 * n - a.abs()),
        ("hexagon", &[side], Hex) => Region::hexagon(side as u64),
        ("hexagon", &[side], Triangle) => {
            Region::from_lines(grid, frame(grid, -side, [side - 1; 2]), |x| {
                [-side - x, side - 1 - x]
            })
        }
        ("hexagon", &[a, b, c], Triangle) => {
            let frame = Bounds::between(Cell([-b, -c, 0]), Cell([a - 1, b - 1, 1]));
            Region::from_fn(grid, frame, |cell| (-c..a).contains(&(cell[0] + cell[1] + cell[2])))
        }
        ("hexagon", &[a, b, c], Hex) => {
            let frame = Bounds::between(Cell::flat(1 - b, 1 - c), Cell::flat(a - 1, b - 1));
            Region::from_fn(grid, frame, |cell| (1 - c..a).contains(&(cell[0] + cell[1])))
        }
        ("triangle", &[side], Hex | Triangle) => {
            Region::from_lines(grid, frame(grid, 0, [side - 1; 2]), |x| [0, side - 1 - x])
        }
        ("pyramid", &[n], Ball) => pile(n, |Cell([r, c, l])| r.max(c) + l <= n + 1),
        // Its layers are rectangles, from one column of balls to one row.
        ("tetrahedron", &[n], Ball) => pile(n, |Cell([r, c, l])| r + l <= n + 1 && c + l > n),
        ("benzel", &[a, b], Hex) => return benzel(a, b),
        _ => return Err(misfit(word, sizes.len(), grid)),
    };
    Ok(region?)
}

fn misfit(word: &str, sizes: usize, grid: Grid) -> Error {
    let form = FORMS.into_iter().find(|form| form.split(':').next() == Some(word));
    match form {
        Some(_) if word == "hexagon" && sizes != 1 && sizes != 3 => {
            Error::input("write it as hexagon:N or hexagon:A,B,C")
        }
        Some(form) if word != "hexagon" && form.split(',').count() != sizes => {
            Error::input(format!("write it as {form}"))
        }
        None if !word.is_empty() => unknown(word, "a shape", names()),
        None if sizes > 3 => Error::input("a board has two sides, or three for cubes and balls"),
        _ => Error::input(format!("this shape is not made on the {grid} grid")),
    }
}

/// The cells from `first,first` to `last`: both kinds of triangle, or one layer of several.
fn frame(grid: Grid, first: i64, last: [i64; 2]) -> Bounds {
    let (low, high) = (i64::from(grid.has_layers()), i64::from(grid.axes() == 3));
    Bounds::between(Cell([first, first, low]), Cell([last[0], last[1], high]))
}

/// The cells of a square of side `2 * radius` whose centres lie within `reach` of its middle column.
/// That, and the row's distance from the middle that it is given, are in half cells.
fn centred(grid: Grid, radius: i64, reach: impl Fn(i64) -> i64) -> Result<Region, RegionError> {
    Region::from_lines(grid, frame(grid, 1, [2 * radius; 2]), |row| {
        let half = (reach(2 * (row - radius) - 1) + 1) / 2;
        [radius + 1 - half, radius + half]
    })
}

fn pile(side: i64, inside: impl Fn(Cell) -> bool) -> Result<Region, RegionError> {
    Region::from_fn(Grid::Ball, Bounds::between(Cell([1; 3]), Cell([side; 3])), inside)
}

/// Propp's benzel: the cells i + j + k = 1 with j − i, k − j and i − k from 1 − a to b − 1.
fn benzel(a: i64, b: i64) -> Result<Region> {
    if a.min(b) < 2 || a.max(b) > 2 * a.min(b) {
        return Err(Error::input("a benzel's sizes are at least 2, and at most twice each other"));
    }
    let reach = (a + b) / 3 + 1;
    let loose = frame(Grid::Hex, -reach, [reach; 2]);
    if loose.volume() > MAX_STORED_CELLS {
        return Err(RegionError::TooBigToStore(loose.volume()).into());
    }
    let ends = |i: i64| {
        let least = (i + 1 - a).max(Integer::div_ceil(&(2 - b - i), &2)).max(2 - a - 2 * i);
        [least, (i + b - 1).min((a - i).div_euclid(2)).min(b - 2 * i)]
    };
    let lines = (-reach..=reach).filter(|&i| ends(i)[0] <= ends(i)[1]);
    let frame = Bounds::around(lines.flat_map(|i| ends(i).map(|j| Cell::flat(i, j))));
    Ok(Region::from_lines(Grid::Hex, frame, ends)?)
}
