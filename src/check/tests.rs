use super::*;
use crate::answer::Tiling;
use crate::geometry::{Bounds, Cell};
use crate::puzzle::{Count, Placement};
use crate::runtime::Random;
use crate::testing::{self, naive, random_puzzle};

fn answer(puzzle: &Puzzle, tiles: Vec<Placement>) -> Answer {
    Answer::new(puzzle, Outcome::Tiled(Tiling::new(puzzle.tileset().clone(), tiles)))
}

#[test]
fn a_changed_tiling_is_right_exactly_when_the_naive_twin_lists_it() {
    let (mut right, mut wrong) = (0, 0);
    for seed in 0..300 {
        let (puzzle, mut random) = (random_puzzle(seed), Random::new(seed));
        let all = naive::tilings(&puzzle);
        for tiles in all.iter().filter(|tiles| !tiles.is_empty()).take(10) {
            assert_eq!(check(&puzzle, &answer(&puzzle, tiles.clone())), Verdict::Right);
            let (mut changed, place) = (tiles.clone(), random.below(tiles.len()));
            let over: Vec<_> = puzzle.tileset().placements_over(tiles[place].anchor).collect();
            match random.below(3) {
                0 => _ = changed.remove(place),
                1 => changed.push(over[random.below(over.len())]),
                _ => changed[place] = over[random.below(over.len())],
            }
            changed.sort();
            let listed = all.binary_search(&changed).is_ok();
            let found = changed.iter().copied().filter(|tile| !puzzle.placed().contains(tile));
            let found = Outcome::Tiled(puzzle.tiling(found.collect::<Vec<_>>()));
            let is_right = check(&puzzle, &Answer::new(&puzzle, found.clone())) == Verdict::Right;
            let passed = Guard::new(&puzzle).pass(found).map_err(|error| error.kind());
            assert_eq!(passed.err(), (!is_right).then_some(crate::ErrorKind::Internal), "{seed}");
            assert_eq!(
                check(&puzzle, &answer(&puzzle, changed)) == Verdict::Right,
                listed,
                "{seed}"
            );
            *if listed { &mut right } else { &mut wrong } += 1;
        }
    }
    assert!(right > 20 && wrong > 200, "{right} right and {wrong} wrong");
}

#[test]
fn a_window_needs_only_its_own_cells_covered() {
    let puzzle = testing::puzzle(testing::rectangle(2, 6, &[]), &["##/#."], Count::ANY);
    let mut part = answer(&puzzle, naive::tilings(&puzzle)[0][..2].to_vec());
    part.window = Some(Bounds::between(Cell::flat(1, 1), Cell::flat(2, 3)));
    assert_eq!(check(&puzzle, &part), Verdict::Right);
    part.window = Some(Bounds::between(Cell::flat(1, 1), Cell::flat(1, 4)));
    let fault = Fault::new("cell 1,4 is not covered", [Cell::flat(1, 4)]);
    assert_eq!(check(&puzzle, &part), Verdict::Wrong(fault));
}
