use super::*;
use crate::answer::{Outcome, Verdict};
use crate::model::{Laying, Priced, Relaxation};
use crate::testing::{naive, random_ruled_puzzle, seeds};
use crate::{PuzzleBuilder, SolveOptions};

/// Puzzles with scores, each with its tilings' totals.
fn scored(many: u64) -> impl Iterator<Item = (u64, Puzzle, Vec<i64>)> {
    let puzzles = seeds(many).map(|seed| {
        let (mut puzzle, mut random) =
            (random_ruled_puzzle(seed), crate::runtime::Random::new(seed));
        if seed % 5 == 0 && puzzle.placed().is_empty() {
            let model = Model::new(&puzzle, &Control::new()).unwrap();
            let tiles = Vec::from_iter((0..model.option_count()).map(|n| model.placement(n)));
            let costs = Vec::from_iter(tiles.iter().map(|_| random.below(99) as f64 / 8.0 - 4.0));
            puzzle.add_costs(&tiles, &costs).unwrap();
        }
        (seed, puzzle)
    });
    puzzles.filter(|(_, puzzle)| puzzle.has_scores()).map(|(seed, puzzle)| {
        let totals = naive::tilings(&puzzle).iter().map(|t| naive::score(&puzzle, t)).collect();
        (seed, puzzle, totals)
    })
}

#[test]
fn the_best_total_is_that_of_the_naive_twin() {
    for (seed, puzzle, totals) in scored(600) {
        let options = [SolveOptions::new().minimise(), SolveOptions::new().maximise()];
        for (options, best) in options.iter().zip([totals.iter().min(), totals.iter().max()]) {
            let answer = crate::solve(&puzzle, options, &Control::new().threads(1)).unwrap();
            let best = best.map(|&total| puzzle.score(total));
            assert_eq!((answer.score(), answer.bound()), (best, best), "seed {seed}");
            assert!(!matches!(crate::check(&puzzle, &answer), Verdict::Wrong(_)), "seed {seed}");
        }
    }
}

#[test]
fn the_least_cost_of_placements_is_that_of_the_naive_twin() {
    for seed in seeds(200) {
        let (plain, random) = (random_ruled_puzzle(seed), &mut crate::runtime::Random::new(seed));
        let table = plain.placements().unwrap();
        let costs = Vec::from_iter((0..table.len()).map(|_| random.below(20) as f64 - 7.0));
        let total = |tiles: &Vec<Placement>| {
            let own = plain.score(naive::score(&plain, tiles)).to_f64();
            own + tiles.iter().map(|&tile| costs[table.number(tile).unwrap()]).sum::<f64>()
        };
        let least = naive::tilings(&plain).iter().map(total).reduce(f64::min);
        let puzzle = plain.with_costs(&costs).unwrap();
        let answer =
            crate::solve(&puzzle, &SolveOptions::new().minimise(), &Control::new()).unwrap();
        let found = [answer.score(), answer.bound()].map(|score| score.map(|s| s.to_f64()));
        let rounded = |total: Option<f64>| total.map(|total| (total * 1e6).round());
        assert_eq!(found.map(rounded), [rounded(least); 2], "seed {seed}");
        assert!(!matches!(crate::check(&puzzle, &answer), Verdict::Wrong(_)), "seed {seed}");
    }
}

#[test]
fn each_bound_and_each_way_to_improve_is_right_by_itself() {
    let control = &Control::new().threads(1);
    for (seed, puzzle, totals) in scored(900) {
        let Ok(Attempt::Tiled(tiling)) = decide(&puzzle, Request::ANY, control) else { continue };
        let mut best = Best::new(&puzzle, Look::ANY, 1, tiling);
        let least = totals.iter().min().unwrap() - best.placed_cost();
        assert!(best.bound <= least, "seed {seed}");

        let model = &Model::new(&puzzle, control).unwrap();
        let costs = (0..model.option_count()).map(|n| best.tile_cost(model.placement(n)));
        let plain = Priced::plain(model, costs.collect());
        let mut relaxation = Relaxation::new(model, &plain, control).unwrap();
        relaxation.advance(seed % 100, control).unwrap();
        let priced = &relaxation.priced(model, &plain.costs);
        for width in [1, 3, 1 << 20] {
            let bargain = crate::methods::Bargain { priced, most: best.cost, width, seed };
            let found = crate::planner::table::cheapest(model, bargain, control).unwrap().unwrap();
            assert!(priced.bound(0).max(found.bound) <= least, "seed {seed}");
            let cost = found.cover.map(|cover| priced.cost_of(&cover));
            assert!(width < 4 || (cost, found.bound) == (Some(least), least), "seed {seed}");
        }

        let mut laying = Laying::new(model, &model.options_of(best.tiling.found()));
        let window = laying.window((0..model.cells.len() as u32 / 2).collect(), priced);
        let bargain = crate::methods::Bargain {
            priced: &window.priced,
            most: window.cost,
            width: 1 << 20,
            seed,
        };
        let found = crate::planner::table::cheapest(&window.model, bargain, control).unwrap();
        laying.replace(&window, &found.unwrap().cover.unwrap());
        crate::testing::assert_tiles(&puzzle, &model.tiling(&puzzle, &laying.cover()));

        if let Some(mut tallies) = Tallies::new(&best, control).unwrap() {
            tallies.improve(&mut best, 1 << 30, control).unwrap();
            assert_eq!((best.cost, best.bound), (least, least), "seed {seed}");
        }
    }
}

#[test]
fn the_fewest_squares_in_11_by_13_are_six() {
    // Kenyon, "Tiling a rectangle with the fewest squares", 1996.
    let squares = Vec::from_iter((1..=11).map(|side| format!("{side}x{side}")));
    let builder = PuzzleBuilder::from_name("11x13").pieces(&squares.join(","));
    let puzzle = squares.iter().fold(builder, |b, name| b.score(name, 1.0)).build().unwrap();
    let answer = crate::solve(&puzzle, &SolveOptions::new().minimise(), &Control::new()).unwrap();
    assert_eq!([answer.score(), answer.bound()], [Some(puzzle.score(6)); 2]);
}

#[test]
fn the_best_cover_under_rules_is_that_of_the_naive_twin() {
    let ruled = seeds(300).map(random_ruled_puzzle).filter(|p| !p.rules().names().is_empty());
    for puzzle in ruled
        .filter(|puzzle| (1..=10).contains(&puzzle.required_area()) && puzzle.open_area() <= 10)
    {
        let mut loose = puzzle.without_minima();
        loose.set_optional(crate::geometry::Region::clone(puzzle.board()));
        let bare = |tiles: &Vec<Placement>| {
            let covered =
                Vec::from_iter(tiles.iter().flat_map(|&tile| puzzle.tileset().cells(tile)));
            puzzle
                .cells()
                .filter(|c| !covered.contains(c) && !puzzle.optional().contains(*c))
                .count()
        };
        let answer =
            crate::solve(&puzzle, &SolveOptions::new().max_cover(), &Control::new()).unwrap();
        let found =
            (!matches!(answer.outcome, Outcome::Impossible(_))).then(|| answer.bare().len());
        assert_eq!(found, naive::tilings(&loose).iter().map(bare).min(), "{puzzle:?}");
        assert_ne!(answer.proved_best(), Some(false));
    }
}
