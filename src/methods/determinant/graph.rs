//! Cells as vertices and tiles as edges, with Kasteleyn's signs.
//!
//! In a Pfaffian, a matching has the sign of the number of crossings among its edges when the
//! vertices stand on a line, in sorted order. Slide each vertex there from its place on the board,
//! along a *ray* to the right that passes just above the rest of its row: each edge that it passes
//! changes that number by one. So if an edge has a minus sign for each ray that meets it, a
//! matching has the sign of its crossings on the board, where there are none.
//!
//! An edge between the ends of a row is drawn over the top of the board, and one between the first
//! row and the last round its left side. Two edges cross only if one is of each kind, as on a torus.

use crate::geometry::{Bounds, Cell};

/// The seams that an edge crosses, as bits. As a *twist*, the seams whose edges change sign.
pub(super) type Seams = u8;
const ENDS_OF_ROW: Seams = 1;
const ENDS_OF_COLUMN: Seams = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    /// In increasing order.
    pub(super) ends: [u32; 2],
    /// The vertices from the first of these up to the second have rays that meet it. Its own ends
    /// may be among them, and do not count.
    pub(super) rays: [u32; 2],
    pub(super) seams: Seams,
    pub(super) option: u32,
}

impl Edge {
    pub(super) fn is_met_by(&self, vertex: u32) -> bool {
        (self.rays[0]..self.rays[1]).contains(&vertex)
    }

    /// Whether its entry above the diagonal is -1.
    pub(super) fn is_negative(&self, twist: Seams) -> bool {
        let own = self.ends.iter().filter(|&&end| self.is_met_by(end)).count() as u32;
        (self.rays[1] - self.rays[0] - own + (self.seams & twist).count_ones()) % 2 == 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub(super) cells: Vec<Cell>,
    /// In the order of [`Graph::dissect`].
    pub(super) edges: Vec<Edge>,
    pub(super) degrees: Vec<u32>,
    /// Two colours such that each edge has one of each, if there are such.
    pub(super) is_dark: Option<Vec<bool>>,
    /// How many more dark vertices there are than light; without colours, 1 if the number is odd.
    pub(super) surplus: i64,
    pub(super) is_torus: bool,
    /// About how many vertices a cut across the board meets.
    pub(super) width: usize,
}

impl Graph {
    /// `None` unless the edges can be drawn as above. The cells are sorted, as is each
    /// pair, which comes with its option.
    pub(super) fn new(cells: &[Cell], pairs: &[([u32; 2], u32)]) -> Option<Graph> {
        let axis = (0..3).find(|&axis| cells.iter().any(|cell| cell[axis] != cells[0][axis]))?;
        let mut starts = vec![0];
        let mut row_of = Vec::with_capacity(cells.len());
        for (row, run) in cells.chunk_by(|one, other| one[axis] == other[axis]).enumerate() {
            row_of.resize(row_of.len() + run.len(), row);
            starts.push(row_of.len() as u32);
        }
        let rows = starts.len() - 1;
        let edge = |&(ends @ [first, last], option): &([u32; 2], u32)| {
            let [upper, lower] = ends.map(|end| row_of[end as usize]);
            let (rays, seams) = match lower - upper {
                0 if last == first + 1 => ([0, 0], 0),
                0 if [first, last + 1] == starts[upper..upper + 2] => ([0, last], ENDS_OF_ROW),
                1 => ([starts[lower], last], 0),
                apart if apart == rows - 1 => ([0, first], ENDS_OF_COLUMN),
                _ => return None,
            };
            Some(Edge { ends, rays, seams, option })
        };
        let mut edges: Vec<Edge> = pairs.iter().map(edge).collect::<Option<_>>()?;
        edges.sort_unstable_by_key(|edge| (edge.ends, edge.option));
        let keep_their_order = |seams: Seams| {
            let joins_rows =
                |edge: &&Edge| row_of[edge.ends[0] as usize] != row_of[edge.ends[1] as usize];
            edges
                .iter()
                .filter(joins_rows)
                .filter(|e| e.seams == seams)
                .map(|e| e.ends[1])
                .is_sorted()
        };
        if !keep_their_order(0) || !keep_their_order(ENDS_OF_COLUMN) {
            return None;
        }
        let mut degrees = vec![0; cells.len()];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| degrees[end as usize] += 1);
        let seams = edges.iter().fold(0, |seams, edge| seams | edge.seams);
        let narrowest = rows.min(cells.len().div_ceil(rows));
        let is_dark = two_colours(cells.len(), &edges);
        let graph = Graph {
            cells: cells.to_vec(),
            surplus: match &is_dark {
                Some(colours) => colours.iter().map(|&dark| if dark { 1 } else { -1 }).sum(),
                None => cells.len() as i64 % 2,
            },
            is_dark,
            edges: Vec::new(),
            degrees,
            is_torus: seams == ENDS_OF_ROW | ENDS_OF_COLUMN,
            width: if seams == 0 { narrowest } else { 2 * narrowest },
        };
        graph.dissect(&mut edges);
        Some(Graph { edges, ..graph })
    }

    /// Whether the colours leave any chance of a matching once a vertex is taken out.
    pub(super) fn is_balanced_without(&self, vertex: u32) -> bool {
        let is_dark = self.is_dark.as_ref().is_none_or(|colours| colours[vertex as usize]);
        self.surplus == if is_dark { 1 } else { -1 }
    }

    /// Puts edges in an order in which each half is a compact patch, and so on for their halves.
    pub(super) fn dissect(&self, edges: &mut [Edge]) {
        if edges.len() <= 1 {
            return;
        }
        let place = |edge: &Edge| self.cells[edge.ends[1] as usize];
        let sides = Bounds::around(edges.iter().map(place)).sides();
        let axis = (0..3).max_by_key(|&axis| sides[axis]).unwrap_or(0);
        let middle = edges.len() / 2;
        edges.select_nth_unstable_by_key(middle, |e| (place(e)[axis], e.ends[1], e.option));
        let (first, second) = edges.split_at_mut(middle);
        self.dissect(first);
        self.dissect(second);
    }

    /// The twists whose Pfaffians make up the count.
    pub(super) fn twists(&self) -> std::ops::Range<Seams> {
        0..if self.is_torus { 4 } else { 1 }
    }

    /// The sign of a twist's Pfaffian in the sum, when tiles that are already laid cross the seams
    /// of `crossed` an odd number of times. On a torus the sum is twice the count.
    pub(super) fn sign_of_twist(twist: Seams, crossed: Seams) -> f64 {
        let flips = u32::from(twist == 3) + (twist & crossed).count_ones();
        if flips % 2 == 1 { -1.0 } else { 1.0 }
    }

    /// No such sum has more bits, with or without some of the vertices (Hadamard's inequality).
    pub(super) fn bits(&self) -> f64 {
        let mut pairs: Vec<[u32; 2]> = self.edges.iter().map(|edge| edge.ends).collect();
        pairs.sort_unstable();
        let mut squares = vec![0.0; self.cells.len()];
        for alike in pairs.chunk_by(|one, other| one == other) {
            let square = (alike.len() as f64).powi(2);
            alike[0].iter().for_each(|&end| squares[end as usize] += square);
        }
        squares.iter().map(|sum: &f64| sum.max(1.0).log2() / 4.0).sum::<f64>() + 3.0
    }
}

/// By union and find, in which each vertex knows whether its colour is its parent's.
fn two_colours(vertices: usize, edges: &[Edge]) -> Option<Vec<bool>> {
    let mut parents: Vec<(u32, bool)> = (0..vertices as u32).map(|own| (own, false)).collect();
    let root = |parents: &mut [(u32, bool)], mut vertex: u32| {
        let mut differs = false;
        while let (parent, step) = parents[vertex as usize]
            && parent != vertex
        {
            let (grandparent, next) = parents[parent as usize];
            parents[vertex as usize] = (grandparent, step ^ next);
            (vertex, differs) = (grandparent, differs ^ step ^ next);
        }
        (vertex, differs)
    };
    for edge in edges {
        let [one, other] = edge.ends.map(|end| root(&mut parents, end));
        if one.0 != other.0 {
            parents[one.0.max(other.0) as usize] = (one.0.min(other.0), one.1 == other.1);
        } else if one.1 == other.1 {
            return None;
        }
    }
    Some((0..vertices as u32).map(|vertex| root(&mut parents, vertex).1).collect())
}
