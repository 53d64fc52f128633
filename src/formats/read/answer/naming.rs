//! Works out which piece each lettered tile is, so that the counts hold if they can.

use std::borrow::Cow;
use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cutting;
use crate::geometry::{Cell, Moves, Shape};
use crate::puzzle::{Count, Puzzle};

type Patch<'a> = (&'a str, Vec<Cell>);
/// A piece's number, and the cells that it covers.
type Named = (usize, Vec<Cell>);

/// The tiles that `patches` show. A tile that is no piece goes by the nearest, for the checker to
/// fault. Unless the grid `is_complete`, more pieces are still to come.
pub(in crate::formats::read) fn identify(
    puzzle: &Puzzle,
    patches: Vec<Patch<'_>>,
    is_complete: bool,
) -> Vec<Named> {
    let namer = Namer::new(puzzle, is_complete);
    let all_named = patches.iter().all(|(word, _)| !namer.called(word).is_empty());
    let mut first = None;
    for reading in [Reading::Whole, Reading::Apart, Reading::Cut] {
        if reading == Reading::Cut && !all_named {
            break;
        }
        let (tiles, holds) = namer.name(namer.tiles(&patches, reading));
        if holds {
            return tiles;
        }
        let all_fit = || tiles.iter().all(|(_, cells)| namer.fits(cells));
        if first.is_none() || reading == Reading::Cut && all_fit() {
            first = Some(tiles);
        }
    }
    first.unwrap_or_default()
}

/// How the cells of one letter become tiles.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    /// One piece if they make one, even in parts.
    Whole,
    /// A piece for each part: the letter is used again.
    Apart,
    /// As many copies as it takes of the piece that the letter names, even where they touch.
    Cut,
}

struct Namer<'a> {
    puzzle: &'a Puzzle,
    is_complete: bool,
    /// The pieces that may lie as each shape.
    owners: FxHashMap<&'a Shape, Vec<usize>>,
    /// The pieces that each name, and each name's first letter, may stand for, in lower case.
    by_word: FxHashMap<String, Vec<usize>>,
}

impl<'a> Namer<'a> {
    fn new(puzzle: &'a Puzzle, is_complete: bool) -> Namer<'a> {
        let (mut owners, mut by_word) =
            (FxHashMap::<_, Vec<_>>::default(), FxHashMap::<_, Vec<_>>::default());
        for orientation in &puzzle.tileset().orientations {
            owners.entry(&orientation.shape).or_default().push(orientation.piece);
        }
        for (piece, name) in
            puzzle.tileset().names.iter().map(|name| name.to_lowercase()).enumerate()
        {
            let initial =
                name.chars().next().filter(|c| c.is_alphabetic() && c.len_utf8() < name.len());
            for word in initial.map(String::from).into_iter().chain([name]) {
                by_word.entry(word).or_default().push(piece);
            }
        }
        Namer { puzzle, is_complete, owners, by_word }
    }

    fn owners(&self, cells: &[Cell]) -> &[usize] {
        self.owners
            .get(&Shape::new(self.puzzle.grid(), cells.iter().copied()))
            .map_or(&[], Vec::as_slice)
    }

    /// Of pieces with one shape, those whose colours match the board's there, if any do.
    fn suited(&self, cells: &[Cell]) -> Cow<'_, [usize]> {
        let (puzzle, owners) = (self.puzzle, self.owners(cells));
        if owners.len() < 2 || puzzle.rules().colours.names.is_empty() {
            return Cow::Borrowed(owners);
        }
        let suits = |&piece: &usize| {
            puzzle.tileset().placement(piece, cells).is_some_and(|tile| puzzle.suits_colours(tile))
        };
        let suited: Vec<usize> = owners.iter().copied().filter(suits).collect();
        if suited.is_empty() { Cow::Borrowed(owners) } else { Cow::Owned(suited) }
    }

    fn fits(&self, cells: &[Cell]) -> bool {
        !self.owners(cells).is_empty()
    }

    fn called(&self, word: &str) -> &[usize] {
        self.by_word.get(&word.to_lowercase()).map_or(&[], Vec::as_slice)
    }

    fn tiles<'w>(&self, patches: &[Patch<'w>], reading: Reading) -> Vec<Patch<'w>> {
        let split = |word: &str, cells: &[Cell]| {
            if reading == Reading::Whole && self.fits(cells) {
                return vec![cells.to_vec()];
            } else if reading == Reading::Cut
                && let Some(tiles) = self.cut(word, cells)
            {
                return tiles;
            }
            let parts = cutting::parts_across(self.puzzle.grid(), cells, |c| self.puzzle.fold(c));
            let is_one = self.fits(cells) && !parts.iter().all(|part| self.fits(part));
            if is_one { vec![cells.to_vec()] } else { parts }
        };
        let tiles = |&(word, ref cells): &Patch<'w>| {
            split(word, cells).into_iter().map(move |tile| (word, tile))
        };
        patches.iter().flat_map(tiles).collect()
    }

    fn cut(&self, word: &str, cells: &[Cell]) -> Option<Vec<Vec<Cell>>> {
        let (tileset, called) = (self.puzzle.tileset(), self.called(word));
        let all: FxHashSet<Cell> = cells.iter().copied().collect();
        let placed =
            self.puzzle.placed().iter().map(|&tile| tileset.cells(tile).collect::<Vec<_>>());
        let mut tiles: Vec<_> =
            placed.filter(|tile| tile.iter().all(|c| all.contains(c))).collect();
        let taken: FxHashSet<Cell> = tiles.iter().flatten().copied().collect();
        let open: Vec<Cell> = all.difference(&taken).copied().collect();
        let orientations =
            tileset.orientations.iter().filter(|orientation| called.contains(&orientation.piece));
        tiles.extend(cutting::into_shapes(
            tileset.grid,
            &open,
            &orientations.map(|orientation| &orientation.shape).collect::<Vec<_>>(),
        )?);
        Some(tiles)
    }

    /// Names each tile, and tells whether every one is a piece and the counts hold.
    fn name(&self, tiles: Vec<Patch<'_>>) -> (Vec<Named>, bool) {
        let (tileset, stock) = (self.puzzle.tileset(), self.puzzle.stock());
        let placed: FxHashMap<Cell, _> =
            self.puzzle.placed().iter().map(|&tile| (tile.anchor, tile)).collect();
        let mut named = Vec::with_capacity(tiles.len());
        // The tiles that are not placed pieces, by the pieces that they could be.
        let mut kinds: FxHashMap<Cow<'_, [usize]>, Vec<usize>> = FxHashMap::default();
        let mut all_fit = true;
        for (word, mut cells) in tiles {
            cells.sort_unstable();
            let given = placed
                .get(&cells[0])
                .filter(|&&tile| tileset.cells(tile).eq(cells.iter().copied()));
            let owners = self.suited(&cells);
            let piece = given.map_or_else(
                || self.likeliest(word, &owners, &cells),
                |&tile| tileset.orientation(tile).piece,
            );
            all_fit &= !owners.is_empty();
            if given.is_none() && !owners.is_empty() {
                kinds.entry(owners).or_default().push(named.len());
            }
            named.push((piece, cells));
        }
        let holds = |named: &[Named]| {
            let mut used = vec![0; stock.len()];
            kinds.values().flatten().for_each(|&tile| used[named[tile].0] += 1);
            let allows = |(count, used): (&Count, u64)| {
                count.allows(used.into()) || !self.is_complete && used < count.min
            };
            stock.iter().zip(used).all(allows)
        };
        if !holds(&named) {
            let mut kinds: Vec<_> =
                kinds.iter().map(|(owners, tiles)| (&owners[..], &tiles[..])).collect();
            kinds.sort_unstable();
            share_out(&kinds, stock, &mut named);
        }
        let holds = all_fit && holds(&named);
        (named, holds)
    }

    fn likeliest(&self, word: &str, owners: &[usize], cells: &[Cell]) -> usize {
        let (pieces, grid) = (self.puzzle.pieces(), self.puzzle.grid());
        let called = if owners.len() == 1 { &[] } else { self.called(word) };
        let exact = owners.iter().find(|&&piece| pieces[piece].name == word);
        let fitting =
            exact.or_else(|| owners.iter().find(|piece| called.contains(piece))).or(owners.first());
        fitting.copied().unwrap_or_else(|| {
            let shape = Shape::new(grid, cells.iter().copied());
            let distance = |&piece: &usize| {
                let size = pieces[piece].size().abs_diff(cells.len());
                let is_moved = size == 0
                    && pieces[piece].shape.orientations(grid, Moves::Free).contains(&shape);
                (!is_moved, size, !called.contains(&piece))
            };
            (0..pieces.len()).min_by_key(distance).unwrap_or(0)
        })
    }
}

/// A matching of tiles to pieces by augmenting paths: first up to each piece's least count, then
/// up to its greatest. A path never lowers a piece's total, so the least counts stay met.
fn share_out(kinds: &[(&[usize], &[usize])], stock: &[Count], named: &mut [Named]) {
    // For each piece, the tiles that it has, by their kind.
    let mut held: Vec<FxHashMap<usize, Vec<usize>>> = vec![FxHashMap::default(); stock.len()];
    let mut totals = vec![0; stock.len()];
    let mut waiting: Vec<&[usize]> = kinds.iter().map(|&(_, tiles)| tiles).collect();
    for room in [|count: Count| count.min, |count: Count| count.max.unwrap_or(u64::MAX)] {
        for (kind, waiting) in waiting.iter_mut().enumerate() {
            while let Some((&tile, rest)) = waiting.split_first()
                && let Some(path) =
                    path(kinds, &held, kind, |piece| totals[piece] < room(stock[piece]))
            {
                totals[path[0].1] += 1;
                for (step, &(kind, piece)) in path.iter().enumerate() {
                    let giver = path
                        .get(step + 1)
                        .and_then(|&(_, giver)| held[giver].get_mut(&kind)?.pop());
                    let tile = giver.unwrap_or(tile);
                    held[piece].entry(kind).or_default().push(tile);
                    named[tile].0 = piece;
                }
                *waiting = rest;
            }
        }
    }
}

/// Steps `(kind, piece)` from a piece with room back to `start`. In each, the piece takes a tile of
/// that kind from the next step's piece.
fn path(
    kinds: &[(&[usize], &[usize])],
    held: &[FxHashMap<usize, Vec<usize>>],
    start: usize,
    has_room: impl Fn(usize) -> bool,
) -> Option<Vec<(usize, usize)>> {
    let mut reached: FxHashMap<usize, (usize, Option<usize>)> = FxHashMap::default();
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((kind, giver)) = queue.pop_front() {
        for &piece in kinds[kind].0 {
            if reached.contains_key(&piece) {
                continue;
            }
            reached.insert(piece, (kind, giver));
            if has_room(piece) {
                let pieces = std::iter::successors(Some(piece), |piece| reached[piece].1);
                return Some(pieces.map(|piece| (reached[&piece].0, piece)).collect());
            }
            let spare = held[piece].iter().filter(|(_, tiles)| !tiles.is_empty());
            queue.extend(spare.map(|(&kind, _)| (kind, Some(piece))));
        }
    }
    None
}
