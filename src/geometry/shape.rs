use std::collections::BTreeSet;
use std::fmt;

use super::{Bounds, Cell, Grid, Symmetry};

/// How a piece may be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// It slides, turns and is flipped over: the default in the plane.
    Free,
    /// It slides and turns: the default for cubes.
    OneSided,
    /// It only slides.
    Fixed,
}

impl Moves {
    pub(crate) const ALL: [Moves; 3] = [Moves::Free, Moves::OneSided, Moves::Fixed];

    /// The name used in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Moves::Free => "free",
            Moves::OneSided => "one-sided",
            Moves::Fixed => "fixed",
        }
    }

    pub(crate) fn symmetries(self, grid: Grid) -> &'static [Symmetry] {
        let all = grid.symmetries();
        match self {
            Moves::Free => all,
            Moves::OneSided => &all[..all.len() / 2],
            Moves::Fixed => &all[..1],
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Some cells, regardless of where they were slid: two shapes are equal exactly when a slide
/// takes one to the other. The first cell in sorted order is the shape's anchor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    /// The [`Grid::kind`] of the anchor.
    kind: usize,
    /// From the anchor to each cell, sorted, so the first is zero.
    steps: Vec<Cell>,
}

impl Shape {
    /// A repeated cell is kept, so that a checker sees it.
    pub(crate) fn new(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Shape {
        let mut steps: Vec<Cell> = cells.into_iter().collect();
        steps.sort_unstable();
        let anchor = steps.first().copied().unwrap_or_default();
        steps.iter_mut().for_each(|cell| *cell = *cell - anchor);
        Shape { kind: grid.kind(anchor), steps }
    }

    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The [`Grid::kind`] of the cells on which the shape can be anchored.
    pub(crate) fn kind(&self) -> usize {
        self.kind
    }

    pub(crate) fn steps(&self) -> &[Cell] {
        &self.steps
    }

    /// The cells in sorted order, with the anchor on a cell of the right kind.
    #[inline]
    pub(crate) fn at(&self, anchor: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.steps.iter().map(move |&step| anchor + step)
    }

    /// The cells, with the anchor by the origin.
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.at(Cell([0, 0, self.kind as i64]))
    }

    pub(crate) fn is_connected(&self, grid: Grid) -> bool {
        let mut left: BTreeSet<Cell> = self.cells().collect();
        let mut reached = Vec::from_iter(left.pop_first());
        while let Some(cell) = reached.pop() {
            reached.extend(grid.neighbours(cell).filter(|other| left.remove(other)));
        }
        left.is_empty()
    }

    /// The steps from the anchor to the cells that it shuts in, in holes of under `size` cells.
    pub(crate) fn holes_under(&self, grid: Grid, size: usize) -> BTreeSet<Cell> {
        let anchor = Cell([0, 0, self.kind as i64]);
        let is_own = |cell: Cell| self.steps.binary_search(&(cell - anchor)).is_ok();
        let (frame, mut open, mut holes) =
            (Bounds::around(self.cells()), BTreeSet::new(), BTreeSet::new());
        let is_outside = |cell: &Cell| {
            (0..grid.dimensions())
                .any(|axis| !(frame.min[axis]..=frame.max[axis]).contains(&cell[axis]))
        };
        for start in
            self.cells().flat_map(|cell| grid.neighbours(cell)).filter(|&cell| !is_own(cell))
        {
            let (mut found, mut next) = (BTreeSet::from([start]), vec![start]);
            while let Some(cell) =
                next.pop_if(|cell| found.len() < size && !is_outside(cell) && !open.contains(cell))
            {
                next.extend(
                    grid.neighbours(cell).filter(|&other| !is_own(other) && found.insert(other)),
                );
            }
            match next.is_empty() {
                true => holes.extend(found.into_iter().map(|cell| cell - anchor)),
                false => open.extend(found),
            }
        }
        holes
    }

    pub(crate) fn moved(&self, grid: Grid, symmetry: &Symmetry) -> Shape {
        Shape::new(grid, self.cells().map(|cell| symmetry.apply(cell)))
    }

    /// The different shapes that `moves` make of this one, in the order of
    /// [`Grid::symmetries`]. So the list for fewer moves is the start of the list for more.
    pub(crate) fn orientations(&self, grid: Grid, moves: Moves) -> Vec<Shape> {
        let mut found = Vec::new();
        for image in moves.symmetries(grid).iter().map(|symmetry| self.moved(grid, symmetry)) {
            if !found.contains(&image) {
                found.push(image);
            }
        }
        found
    }
}
