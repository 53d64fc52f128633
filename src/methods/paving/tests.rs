use super::*;
use crate::methods::Look;
use crate::puzzle::Rules;
use crate::testing::{assert_tiles, naive, random_ruled_puzzle, seeds};

#[test]
fn it_tiles_most_small_puzzles_that_have_a_tiling_and_no_other() {
    let (control, mut possible, mut paved, mut mended) = (Control::new(), 0, 0, 0);
    for seed in seeds(600) {
        let puzzle = random_ruled_puzzle(seed);
        let look = &Look { seed: Some(seed), shares: Vec::new() };
        let (task, all) =
            (Task { puzzle: &puzzle, look, is_forced: false }, naive::tilings(&puzzle));
        let mut plain = puzzle.clone();
        let draft = plain.set_rules(Rules::default()).ok().and_then(|()| {
            let mut tiles = naive::tilings(&plain).pop()?;
            tiles.retain(|tile| !plain.placed().contains(tile));
            Some(plain.tiling(tiles))
        });
        possible += usize::from(!all.is_empty());
        for (draft, found) in [(None, &mut paved), (draft.as_ref(), &mut mended)] {
            if let (Some(tiling), _) = pave(task, draft, 0, &control).unwrap() {
                let mut tiles = Vec::from_iter(tiling.placements());
                tiles.sort();
                assert!(all.contains(&tiles), "seed {seed}");
                assert_tiles(&puzzle, &tiling);
                *found += 1;
            }
        }
    }
    assert!(4 * paved.min(mended) > 3 * possible, "{paved} and {mended} of {possible}");
}
