//! One corpus, run through every method.

use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::answer::{Status, Verdict};
use crate::puzzle::Count;
use crate::runtime::{Control, ErrorKind};
use crate::testing::{self, any_puzzle, naive};

/// The methods that settle every puzzle, given time.
const COMPLETE: [Option<Method>; 3] = [None, Some(Method::Search), Some(Method::Sat)];

#[test]
fn every_method_agrees_with_the_naive_twin() {
    let mut settled = [0; Method::ALL.len()];
    for seed in testing::seeds(800) {
        let puzzle = any_puzzle(seed);
        let all = naive::tilings(&puzzle);
        for method in Method::ALL.map(Some).into_iter().chain([None]) {
            let mut options = SolveOptions { method, ..SolveOptions::new() };
            options.seed = (seed % 3 == 0).then_some(seed);
            let answer = match solve(&puzzle, &options, &Control::new().threads(1)) {
                Ok(answer) => answer,
                Err(error) => {
                    assert!(
                        error.kind() == ErrorKind::Input && all[0].is_empty(),
                        "{seed}: {error}"
                    );
                    continue;
                }
            };
            let verdict = crate::check(&puzzle, &answer);
            if let Some(place) = Method::ALL.iter().position(|&one| Some(one) == method) {
                settled[place] += usize::from(answer.status() != Status::Undecided);
            }
            match answer.status() {
                Status::Tiled => assert_eq!(verdict, Verdict::Right, "{seed} {method:?}"),
                Status::Impossible => {
                    assert!(all.is_empty(), "{seed} {method:?}: {:?}", answer.reason());
                    assert!(
                        !matches!(verdict, Verdict::Wrong(_)),
                        "{seed} {method:?}: {verdict:?}"
                    );
                }
                _ => assert!(!COMPLETE.contains(&method), "{seed} {method:?}"),
            }
        }
    }
    // In the order of `Method::ALL`. A method that gives up on everything is never wrong either.
    let least = [1, 100, 10, 350, 350, 350, 350, 100];
    assert!(settled.iter().zip(least).all(|(&settled, least)| settled >= least), "{settled:?}");
}

#[test]
fn a_seed_gives_its_one_tiling_or_none_whenever_it_is_stopped() {
    let puzzle = crate::PuzzleBuilder::from_name("3x20").pieces("pentominoes").build().unwrap();
    let tiles = |control: &Control| {
        let answer = solve(&puzzle, &SolveOptions::new().seed(2), control).ok()?;
        Some(Vec::from_iter(answer.tiling()?.placements()))
    };
    let whole = tiles(&Control::new());
    for rounds in 1..8 {
        let (control, left) = (Control::new(), AtomicU32::new(rounds));
        let stopped = tiles(&control.clone().on_progress(move |_| {
            if left.fetch_sub(1, Ordering::Relaxed) == 1 {
                control.cancel();
            }
        }));
        assert!(whole.is_some() && (stopped.is_none() || stopped == whole), "{rounds}");
    }
}

#[test]
fn running_out_of_time_or_memory_is_undecided() {
    let puzzle = testing::puzzle(testing::rectangle(12, 12, &[]), &["###/.#"], Count::ANY);
    let options = SolveOptions::new().method(Method::Search);
    for control in [Control::new().memory_limit(100), Control::new().time_limit(Default::default())]
    {
        assert_eq!(solve(&puzzle, &options, &control).unwrap().status(), Status::Undecided);
    }
    let control = Control::new();
    control.cancel();
    assert_eq!(solve(&puzzle, &options, &control).unwrap_err().kind(), ErrorKind::Cancelled);
}
