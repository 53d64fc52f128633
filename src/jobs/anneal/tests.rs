use std::collections::BTreeSet;

use super::*;
use crate::PuzzleBuilder;
use crate::testing::{self, naive};

/// Follows the tiles as it is told, records each tiling, and gives it a scrambled cost.
#[derive(Default)]
struct Follower {
    tiles: BTreeSet<usize>,
    seen: BTreeSet<Vec<usize>>,
    calls: usize,
    fails_at: Option<usize>,
}

fn cost(tiles: impl IntoIterator<Item = usize>) -> f64 {
    tiles.into_iter().map(|tile| (tile * tile * 31 % 17) as f64 - 8.0).sum()
}

impl CostModel for Follower {
    type Error = Error;

    fn change(&mut self, leaving: &[usize], coming: &[usize]) -> Result<f64> {
        self.calls += 1;
        if self.fails_at == Some(self.calls) {
            return Err(Error::input("broken"));
        }
        assert!(leaving.iter().all(|tile| self.tiles.remove(tile) && !coming.contains(tile)));
        assert!(coming.iter().all(|&tile| self.tiles.insert(tile)));
        self.seen.insert(self.tiles.iter().copied().collect());
        Ok(cost(self.tiles.iter().copied()))
    }
}

fn numbers(table: &PlacementTable, tiles: impl Iterator<Item = Placement>) -> Vec<usize> {
    let sorted: BTreeSet<usize> = tiles.map(|tile| table.number(tile).unwrap()).collect();
    sorted.into_iter().collect()
}

#[test]
fn every_proposal_is_a_tiling_and_most_searches_find_the_best() {
    let (mut searches, mut best_found) = (0, 0);
    for seed in testing::seeds(400) {
        let puzzle = testing::random_ruled_puzzle(seed);
        let all = naive::tilings(&puzzle);
        if !(2..300).contains(&all.len()) || puzzle.rules().wraps() {
            continue;
        }
        let table = puzzle.placements().unwrap();
        let whole =
            |tiles: &Vec<Placement>| numbers(&table, tiles.iter().chain(puzzle.placed()).copied());
        let right: BTreeSet<Vec<usize>> = all.iter().map(whole).collect();
        let free: Vec<Placement> =
            all[0].iter().copied().filter(|t| puzzle.is_open(t.anchor)).collect();
        let start = Answer::new(&puzzle, Outcome::Tiled(puzzle.tiling(free)));
        let options = AnnealOptions::new().seed(seed).steps(600).temperatures(8.0, 1.0);
        let mut search = Annealer::new(&puzzle, &start, &options, &Control::new()).unwrap();
        let mut follower = Follower::default();
        search.run(&mut follower).unwrap();
        assert!(follower.seen.is_subset(&right), "{seed}");
        let best = numbers(&table, search.best().unwrap().tiling().unwrap().placements());
        assert_eq!(cost(best), search.cost(), "{seed}");
        searches += 1;
        best_found += usize::from(right.into_iter().all(|tiles| cost(tiles) >= search.cost()));
    }
    assert!(searches >= 20 && 10 * best_found >= 8 * searches, "{best_found} of {searches}");
}

#[test]
fn a_failing_objective_leaves_the_best_so_far() {
    let (puzzle, control) = (PuzzleBuilder::from_name("12x12").build().unwrap(), Control::new());
    let start = solve(&puzzle, &SolveOptions::new().seed(1), &control).unwrap();
    for call in [1, 100, 101, 102] {
        let mut search = Annealer::new(&puzzle, &start, &AnnealOptions::new(), &control).unwrap();
        let mut follower = Follower { fails_at: Some(call), ..Follower::default() };
        assert_eq!(search.run(&mut follower).unwrap_err().to_string(), "broken");
        let best = search.best().unwrap();
        let best = numbers(&puzzle.placements().unwrap(), best.tiling().unwrap().placements());
        let lowest = follower.seen.into_iter().map(cost).fold(f64::INFINITY, f64::min);
        assert_eq!(search.cost(), lowest);
        assert!(call == 1 || cost(best) == lowest);
    }
}

#[test]
fn a_rigid_tiling_ends_the_search_and_a_wrong_start_is_refused() {
    let built = |name| PuzzleBuilder::from_name(name).pieces("domino").build().unwrap();
    let (strip, control, options) = (built("1x8"), Control::new(), AnnealOptions::new());
    let start = solve(&strip, &SolveOptions::new(), &control).unwrap();
    let mut search = Annealer::new(&strip, &start, &options, &control).unwrap();
    search.run(&mut Follower::default()).unwrap();
    assert_eq!(search.proposals(), 0);
    let refusal = Annealer::new(&built("2x8"), &start, &options, &control).err().unwrap();
    assert!(refusal.to_string().starts_with("the start: cell 2,1 is not covered"), "{refusal}");
}
