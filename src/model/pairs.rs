//! Puzzles whose tiles each have two cells, so that a tiling is a perfect matching.

use super::Model;
use crate::geometry::Shape;
use crate::puzzle::{Count, Puzzle};

/// The options of a model whose covers are just the perfect matchings of a graph.
#[derive(Debug, Default)]
pub(crate) struct Pairs {
    /// Two cells in increasing order, and their option.
    pub(crate) edges: Vec<([u32; 2], u32)>,
    /// If there are any, each cover has just one of these cells, with its option, and matches the
    /// rest. They are in increasing order.
    pub(crate) holes: Vec<(u32, u32)>,
}

impl Model {
    /// `None` if a cell is optional, or a count or an item may rule out a matching.
    pub(crate) fn pairs(&self) -> Option<Pairs> {
        let (mut pairs, mut sizes) = (Pairs::default(), vec![0; self.stock.len()]);
        for (option, number) in self.options().zip(0..) {
            let (stock, size) = (option.stock as usize, option.cells.len());
            let before = std::mem::replace(&mut sizes[stock], size);
            let is_free = self.stock[stock] == Count::ANY;
            match *option.cells {
                _ if (before != 0 && before != size) || (option.copies != 1 && !is_free) => {
                    return None;
                }
                [cell] => pairs.holes.push((cell, number)),
                [first, last] => pairs.edges.push(([first, last], number)),
                _ => return None,
            }
        }
        let mut stock = self.stock.clone();
        let singles: Vec<usize> = (0..sizes.len()).filter(|&piece| sizes[piece] == 1).collect();
        match singles[..] {
            [] => {}
            [piece] if stock[piece].max == Some(1) => {
                if stock[piece].min == 0 && self.cells.len().is_multiple_of(2) {
                    pairs.holes.clear();
                }
                stock[piece] = Count::ANY;
            }
            _ => return None,
        }
        pairs.holes.sort_unstable();
        let tiles = self.cells.len() as u128 / 2;
        let is_idle = never_bind(&stock, |piece| sizes[piece] == 2, tiles);
        (is_idle && self.items.is_empty() && !self.optional.contains(&true)).then_some(pairs)
    }
}

/// The orientations that may be laid, by number; if each has two cells, and no count rules out a
/// matching.
pub(crate) fn pair_orientations(puzzle: &Puzzle) -> Option<Vec<(u32, &Shape)>> {
    let is_used = |piece: usize| puzzle.stock()[piece].max != Some(0);
    let orientations = (0..)
        .zip(&puzzle.tileset().orientations)
        .filter(|(_, orientation)| is_used(orientation.piece));
    let orientations = orientations.map(|(number, orientation)| {
        (orientation.shape.len() == 2).then_some((number, &orientation.shape))
    });
    orientations
        .collect::<Option<_>>()
        .filter(|_| never_bind(puzzle.stock(), is_used, puzzle.open_area() / 2))
}

/// Whether the counts hold however so many tiles are shared among the pieces that are used.
fn never_bind(stock: &[Count], is_used: impl Fn(usize) -> bool, tiles: u128) -> bool {
    let is_alone = (0..stock.len()).filter(|&piece| is_used(piece)).count() == 1;
    stock.iter().enumerate().all(|(piece, count)| match is_used(piece) {
        true => count.allows(tiles) && (is_alone || count.min == 0),
        false => count.min == 0,
    })
}
