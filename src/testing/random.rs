//! Seeded small puzzles that mix every rule.

use crate::geometry::{Bounds, Cell, Grid, Moves, Region};
use crate::puzzle::{Count, Piece, Puzzle};
use crate::runtime::Random;

/// Up to 13 cells on any grid. Many have a tiling, and many are symmetric.
pub(crate) fn random_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed);
    let grid = pick(random, &Grid::ALL);
    let cells = board_cells(grid, random);
    let plain = random.below(4) == 0;
    let pieces = pieces(grid, plain, random);
    let mut puzzle = Puzzle::new(Region::from_cells(grid, &cells).unwrap(), pieces).unwrap();
    if !plain && random.below(2) == 0 {
        let share = pick(random, &[1, 3, 6]);
        let optional: Vec<Cell> =
            cells.iter().copied().filter(|_| random.below(share) == 0).collect();
        puzzle.set_optional(Region::from_cells(grid, &optional).unwrap());
    }
    for _ in 0..if plain { 0 } else { pick(random, &[0, 0, 1, 3]) } {
        let tileset = puzzle.tileset().clone();
        let over: Vec<_> = tileset.placements_over(pick(random, &cells)).collect();
        if !over.is_empty() {
            let tile = pick(random, &over);
            // One that does not fit is simply not placed.
            let _ = puzzle
                .place(tileset.orientation(tile).piece, &tileset.cells(tile).collect::<Vec<_>>());
        }
    }
    puzzle
}

pub(super) fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())]
}

fn board_cells(grid: Grid, random: &mut Random) -> Vec<Cell> {
    let far = match grid {
        Grid::Square | Grid::Hex => {
            pick(random, &[[2, 2, 0], [2, 3, 0], [1, 5, 0], [1, 3, 0], [3, 3, 0]])
        }
        Grid::Triangle => pick(random, &[[1, 2, 1], [1, 1, 1], [0, 5, 1]]),
        Grid::Cube | Grid::Ball => pick(random, &[[1, 1, 1], [1, 2, 1], [2, 0, 2]]),
    };
    let shift = Cell::flat(random.below(7) as i64 - 3, random.below(7) as i64 - 3);
    let mut cells: Vec<Cell> = Bounds::between(shift, shift + Cell(far)).cells().collect();
    random.shuffle(&mut cells);
    let holes = if cells.len() > 12 { 3 } else { 0 } + pick(random, &[0, 0, 0, 1, 2]);
    cells.split_off(holes)
}

fn pieces(grid: Grid, plain: bool, random: &mut Random) -> Vec<Piece> {
    let range = |min, max| Count { min, max };
    let counts = [
        Count::ANY,
        Count::ANY,
        range(1, Some(1)),
        range(2, Some(2)),
        range(0, Some(2)),
        range(1, Some(3)),
        range(1, None),
        range(0, Some(1)),
    ];
    let mut pieces: Vec<Piece> = Vec::new();
    for name in ["a", "b", "c", "d"].into_iter().take(1 + random.below(4)) {
        let moves = pick(random, &[Moves::Free, Moves::Free, Moves::OneSided, Moves::Fixed]);
        let count = if plain { Count::ANY } else { pick(random, &counts) };
        let piece = match pieces.last() {
            // A mirror twin, or the same shape under a second name.
            Some(last) if random.below(6) == 0 => {
                let image = last.shape.moved(grid, &pick(random, grid.symmetries()));
                Piece::new(grid, name, &image.cells().collect::<Vec<_>>(), last.moves, last.count)
            }
            _ => Piece::new(grid, name, &piece_cells(grid, random), moves, count),
        };
        let mut piece = piece.unwrap();
        // Many single cells, or many kinds of them, would make too many tilings to list.
        if piece.size() == 1 {
            piece.count.max = piece.count.max.or(Some(3));
            if pieces.iter().filter(|other| other.size() == 1).count() == 2 {
                continue;
            }
        }
        pieces.push(piece);
    }
    pieces
}

pub(super) fn piece_cells(grid: Grid, random: &mut Random) -> Vec<Cell> {
    let mut cells = vec![Cell([0, 0, random.below(grid.kinds()) as i64])];
    let size = pick(random, &[1, 2, 2, 3, 3, 3, 4, 4]);
    while cells.len() < size {
        let around: Vec<Cell> = grid.neighbours(pick(random, &cells)).collect();
        let next = pick(random, &around);
        if !cells.contains(&next) {
            cells.push(next);
        }
    }
    if size > 2 && random.below(8) == 0 {
        // Pieces need not be connected.
        cells.remove(1);
    }
    cells
}
