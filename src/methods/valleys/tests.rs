use super::*;
use crate::formats::PuzzleBuilder;
use crate::geometry::{Grid, Moves};
use crate::testing::{assert_tiles, naive, rectangle, seeds};

fn tiles(puzzle: &Puzzle) -> bool {
    let control = &Control::new();
    let mut finder = Finder::new(puzzle, rack(puzzle).unwrap(), 0, control).unwrap();
    match finder.advance(u64::MAX, control).unwrap().unwrap() {
        Attempt::Tiled(tiling) => assert_tiles(puzzle, &tiling),
        Attempt::Impossible(_) => return false,
        Attempt::GaveUp => panic!("it gave up"),
    }
    true
}

#[test]
fn it_decides_as_the_naive_twin_does() {
    let mut answers = [0; 2];
    for seed in seeds(600) {
        let random = &mut Random::new(seed);
        let [rows, columns] = [3, 4].map(|least| least + random.below(3) as i64);
        let (mut left, mut pieces) = (rows * columns, Vec::new());
        while left > 0 {
            let ([down, across], copies) =
                ([4, 4].map(|most| 1 + random.below(most) as i64), 1 + random.below(2) as i64);
            if down * across * copies <= left && (down * across > 2 || left < 5) {
                let cells = Vec::from_iter(
                    Bounds::between(Cell::ORIGIN, Cell::flat(down - 1, across - 1)).cells(),
                );
                let (moves, count) =
                    ([Moves::Free, Moves::Fixed][random.below(2)], Count::exactly(copies as u64));
                pieces.push(
                    Piece::new(Grid::Square, format!("p{left}"), &cells, moves, count).unwrap(),
                );
                left -= down * across * copies;
            }
        }
        let puzzle = Puzzle::new(rectangle(rows as _, columns as _, &[]), pieces).unwrap();
        let found = tiles(&puzzle);
        assert_eq!(found, !naive::tilings(&puzzle).is_empty(), "{seed}");
        answers[usize::from(found)] += 1;
    }
    assert!(answers.iter().all(|&times| times > 50), "{answers:?}");
}

#[test]
fn the_partridge_puzzle_starts_at_order_8() {
    for order in [4, 5, 8] {
        let (side, pieces) =
            (order * (order + 1) / 2, Vec::from_iter((1..=order).map(|n| format!("{n}x{n}:{n}"))));
        let board = PuzzleBuilder::from_name(&format!("{side}x{side}"));
        assert_eq!(tiles(&board.pieces(&pieces.join(",")).build().unwrap()), order == 8);
    }
}
